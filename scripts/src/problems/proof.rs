//! The tests that every problem takes.

use super::{Case, Problem, Size, PROBLEMS};
use crate::rng::Rng;
use crate::search::{self, DEFAULT_CASES, DEFAULT_SEED};
use crate::style::Style;
use crate::verdict::Verdict;
use std::fmt::Debug;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A planted mistake, and the sample that the crate's README says catches it.
pub type Mistake<Slip> = (Slip, &'static str);

/// A typical solution, with at most one mistake. `None` is a crash.
pub type Attempt<Slip> = fn(&str, Option<Slip>) -> Option<i64>;

/// Every run of digits in `text`.
pub fn numbers(text: &str) -> Vec<usize> {
    let words = text.split(|c: char| !c.is_ascii_digit());
    words.flat_map(str::parse).collect()
}

pub fn default_cases(problem: &Problem) -> impl Iterator<Item = Box<dyn Case>> + '_ {
    search::cases(problem, DEFAULT_SEED, DEFAULT_CASES)
}

pub fn picture(problem: &Problem, input: &str) -> (String, i64) {
    (problem.explain)(&mut input.as_bytes(), Style::PLAIN).unwrap()
}

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// Name, input and answer.
fn samples(problem: &Problem) -> Vec<(String, String, i64)> {
    let samples = crate::samples::list(&in_project(&problem.samples())).unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let load = |sample: &crate::samples::Sample| {
        let (input, expected) = sample.load().unwrap();
        (
            sample.name.clone(),
            text(input),
            text(expected).trim().parse().unwrap(),
        )
    };
    samples.iter().map(load).collect()
}

pub fn assert_samples_are_true<C: Case>(problem: &Problem, read: fn(&str) -> C) {
    for (name, input, expected) in samples(problem) {
        assert!(read(&input).is_legal(), "{name}");
        assert_eq!(read(&input).answer(), expected, "{name}");
    }
}

pub fn assert_samples_catch<Slip: Copy + Debug>(
    problem: &Problem,
    mistakes: &[Mistake<Slip>],
    attempt: Attempt<Slip>,
) {
    let samples = samples(problem);
    for (name, input, expected) in &samples {
        assert_eq!(attempt(input, None), Some(*expected), "no mistake, {name}");
    }
    let readme = in_project(&format!("{}/README.md", problem.name));
    let readme = std::fs::read_to_string(readme).unwrap();
    for &(slip, name) in mistakes {
        let (_, input, expected) = samples.iter().find(|sample| sample.0 == name).expect(name);
        assert_ne!(attempt(input, Some(slip)), Some(*expected), "{slip:?}");
        assert!(
            readme.contains(&format!("/{name}.in")),
            "README lacks {name}"
        );
    }
}

/// The default run, and runs with a few other seeds, find each mistake and
/// shrink it to 80 bytes, unless it `needs_large_input`.
pub fn assert_stress_finds<Slip: Copy + Debug>(
    problem: &Problem,
    mistakes: &[Mistake<Slip>],
    attempt: Attempt<Slip>,
    needs_large_input: fn(Slip) -> bool,
) {
    let judge = |case: &dyn Case, slip| match attempt(&case.to_string(), slip) {
        None => Verdict::RuntimeError,
        Some(answer) if answer == case.answer() => Verdict::Accepted,
        Some(_) => Verdict::WrongAnswer,
    };
    for case in default_cases(problem) {
        assert_eq!(
            judge(&*case, None),
            Verdict::Accepted,
            "no mistake:\n{case}"
        );
    }
    for (&(slip, _), seed) in mistakes
        .iter()
        .flat_map(|m| (0..4).map(move |i| (m, DEFAULT_SEED + i)))
    {
        let (verdict, case) = search::cases(problem, seed, DEFAULT_CASES)
            .map(|case| (judge(&*case, Some(slip)), case))
            .find(|(verdict, _)| *verdict != Verdict::Accepted)
            .unwrap_or_else(|| panic!("{slip:?} was not found with seed {seed}"));
        if needs_large_input(slip) {
            continue;
        }
        let an_hour = Duration::from_secs(3_600);
        let shrunk = search::shrink(case, verdict, an_hour, |case| Ok(judge(case, Some(slip))));
        let case = shrunk.unwrap().case;
        assert!(
            case.is_legal() && case.to_string().len() <= 80,
            "{slip:?}, seed {seed}:\n{case}"
        );
        assert_eq!(judge(&*case, Some(slip)), verdict);
    }
}

#[test]
fn generated_cases_are_legal_and_solved() {
    for problem in PROBLEMS {
        for case in default_cases(problem) {
            assert!(case.is_legal(), "{case}");
            assert_eq!(
                picture(problem, &case.to_string()).1,
                case.answer(),
                "{case}"
            );
        }
    }
}

#[test]
fn a_seed_fixes_the_cases() {
    for problem in PROBLEMS {
        let run = |seed| -> Vec<_> {
            search::cases(problem, seed, 50)
                .map(|case| case.to_string())
                .collect()
        };
        assert_eq!(run(7), run(7));
        assert_ne!(run(7), run(8));
    }
}

#[test]
fn shrinking_stops_when_its_time_is_up() {
    for problem in PROBLEMS {
        let case = (problem.generate)(&mut Rng::new(1), Size::Maximum);
        let before = case.to_string();
        let verdict = Verdict::WrongAnswer;
        let shrunk = search::shrink(case, verdict, Duration::ZERO, |_| Ok(verdict)).unwrap();
        assert!(shrunk.ran_out_of_time);
        assert_eq!(shrunk.case.to_string(), before);
    }
}

#[test]
fn benchmark_shapes_are_legal_and_their_formulas_match_the_oracle() {
    for problem in PROBLEMS {
        for shape in problem.shapes {
            for size in [4, 10, 32, problem.sizes[0]] {
                let case = (shape.build)(size);
                assert_eq!(shape.at(size).1, case.answer(), "{} at {size}", shape.name);
            }
            assert!((shape.build)(problem.sizes[0]).is_legal(), "{}", shape.name);
        }
    }
}

/// Hands over one byte at a time.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fn mutate(rng: &mut Rng, input: &mut Vec<u8>) {
    let extras = [
        "0",
        "1",
        "9",
        "-",
        " ",
        "\n",
        "\r",
        ",",
        "[",
        "]",
        "\u{a0}",
        "\u{feff}",
        "\x1a",
        "입력값 〉",
        "99999999999999999999",
    ];
    let at = rng.within(0..=input.len());
    let end = input.len().min(at + rng.within(0..=2));
    let new = match rng.within(0..=9) {
        0 => return input.truncate(at),
        1 => vec![rng.bits() as u8],
        2 | 3 => Vec::new(),
        _ => rng.pick(&extras).into(),
    };
    input.splice(at..end, new);
}

#[test]
fn mutated_input_never_panics_and_reads_the_same_a_byte_at_a_time() {
    let mut rng = Rng::new(1);
    for problem in PROBLEMS {
        let read = |source: &mut dyn Read| (problem.explain)(source, Style::PLAIN);
        let (mut answered, mut refused) = (0, 0);
        for _ in 0..20_000 {
            let mut input = (problem.generate)(&mut rng, Size::Tiny)
                .to_string()
                .into_bytes();
            for _ in 0..rng.within(0..=3) {
                mutate(&mut rng, &mut input);
            }
            let whole = read(&mut &input[..]);
            let mut trickle = Trickle(&input);
            let trickled = read(&mut trickle);
            match &whole {
                Ok(_) => answered += 1,
                Err(message) => {
                    assert!(message.starts_with("expected ") && message.contains(", found "));
                    assert!(!message.contains(char::is_control), "{message:?}");
                    refused += 1;
                }
            }
            if trickled != whole {
                // Like a terminal, a trickle is not read past the case's last line.
                let (taken, rest) = input.split_at(input.len() - trickle.0.len());
                assert!(taken.ends_with(b"\n") && !rest.is_empty(), "{input:?}");
                assert!(whole
                    .unwrap_err()
                    .starts_with("expected the end of the input"));
                assert_eq!(trickled, read(&mut &taken[..]), "{input:?}");
            }
        }
        assert!(answered > 2_000 && refused > 2_000, "{}", problem.name);
    }
}
