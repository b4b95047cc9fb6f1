//! check's report: a line for each case, and then one failure in full.

use super::{badge, before_you_submit, failure, megabytes, output};
use crate::judge::{Trial, Verdict};
use crate::samples::{Mistake, Size};
use crate::text::{counted, excerpt, first_line, labelled, one_line, printable};
use crate::{Bounds, Case, Error, Style};
use std::path::{Path, PathBuf};

/// The height of a small terminal.
const SCREEN: usize = 24;
/// An input or a picture with more lines, or a longer line, is too large to read.
const MOST_LINES: usize = 16;
const LONGEST_LINE: usize = 100;
const MOST_NAMES: usize = 10;

/// What is printed after the last case.
#[derive(Default)]
pub struct Summary {
    pub passed: usize,
    pub failed: usize,
    pub not_run: usize,
    pub failure: Option<Failure>,
    /// The stress.sh call for the same program.
    pub next_step: Option<String>,
    pub warnings: Vec<String>,
}

/// The failure with the lowest rank is shown.
#[derive(PartialEq, PartialOrd)]
pub struct Rank {
    /// Whether the judge would not give this sample.
    pub is_illegal: bool,
    pub size: Size,
}

pub struct Failure {
    /// Its name, without the problem's.
    pub sample: String,
    pub rank: Rank,
    pub trial: Trial,
    /// The mistakes on the problem's page that give the same results as the program.
    pub mistakes: Vec<Mistake>,
    /// Why the judge would not give this input, or what the page says about it.
    pub note: Option<String>,
    /// The call that runs this sample alone.
    pub call: String,
    pub stress_call: String,
    /// The call that draws this sample's answer.
    pub explain_call: String,
    pub page: PathBuf,
}

pub fn case_line(name: &str, trial: &Trial) {
    let run = &trial.run;
    let milliseconds = trial.time_shown().as_secs_f64() * 1e3;
    let badge = badge(trial.verdict);
    let name = printable(name);
    let memory = megabytes(run.usage.bytes);
    say!("{badge} {name:36} {milliseconds:7.1} ms {memory:>9}");
    match (trial.verdict, failure::ending(run)) {
        (Verdict::WrongAnswer, _) => {
            let expected = first_line(&trial.expected, 20);
            let got = output::with_visible_blanks(&first_line(&trial.answer, 20));
            say!("  expected {expected}, got {got}\n");
        }
        (Verdict::RuntimeError, Some((label, value))) => say!("  {label} {value}\n"),
        _ => say!("\n"),
    }
}

pub fn bad_case(name: &str, error: &Error) {
    let (cause, advice) = match error {
        Error::BadPaste { cause, advice } => (cause.clone(), format!("{advice}\n")),
        _ => (error.to_string(), String::new()),
    };
    let text = printable(&format!("{name}: {cause}"));
    say!("{} {text}\n{advice}", badge(Verdict::BadCase));
}

pub fn unused_files(names: &[String]) {
    let mut list = printable(&names[..names.len().min(MOST_NAMES)].join(", "));
    if names.len() > MOST_NAMES {
        list += &format!(" and {} more", names.len() - MOST_NAMES);
    }
    let rule = "a sample is NAME.in with NAME.out, \
                or a case in input1.txt with its true answer in output1.txt";
    say!("{}", labelled("note", &format!("left out: {list}\n{rule}")));
}

/// The case of `--case`, which is drawn at any size.
pub fn one_case(case: &dyn Case, trial: &Trial, call: &str, page: &Path) {
    if trial.verdict != Verdict::Accepted {
        let details = failure::details(trial, call, page);
        let offer = failure::offer_to_sanitize(trial, call);
        say!("{}{details}{offer}", input(&trial.input));
    }
    say!("\n{}\n", failure::picture(case, trial));
}

pub fn summary(summary: &Summary) {
    if summary.not_run > 0 {
        say!("{} not run\n", counted(summary.not_run, "sample"));
    }
    if let Some(failure) = &summary.failure {
        say!("{}", to_fit(failure, summary.warnings.len() + 1));
    }
    if let Some(call) = &summary.next_step {
        say!("next, try many more cases: {call}\n");
    }
    before_you_submit(&summary.warnings);
    say!("{} passed, {} failed\n", summary.passed, summary.failed);
}

/// To fit the screen, drops the blank lines, and then puts the input on one line.
fn to_fit(failure: &Failure, lines_after: usize) -> String {
    let fits = |text: &str| text.lines().count() + lines_after <= SCREEN;
    let without_blanks = |text: &str| text.trim_start().replace("\n\n", "\n");
    let whole = in_full(failure, &failure.trial.input);
    if fits(&whole) {
        return whole;
    }
    let without_blank_lines = without_blanks(&whole);
    if fits(&without_blank_lines) {
        return without_blank_lines;
    }
    let input = one_line(&String::from_utf8_lossy(&failure.trial.input));
    let shortest = without_blanks(&in_full(failure, input.as_bytes()));
    // A long line is shown cut, which is of no use if the report still does not fit.
    if is_readable(&input) || fits(&shortest) {
        shortest
    } else {
        without_blank_lines
    }
}

fn in_full(failure: &Failure, shown_input: &[u8]) -> String {
    let trial = &failure.trial;
    let text = String::from_utf8_lossy(&trial.input);
    let mut input = input(shown_input);
    let mut last_part = String::new();
    let case = trial.program.problem.parse(&text, Bounds::Statement);
    match case {
        Ok(case) if !failure.rank.is_illegal => {
            if is_readable(&text) && has_a_readable_picture(&*case) {
                last_part = failure::picture(&*case, trial);
            } else {
                input = labelled("input", &(case.size_in_words() + "; too large to show"));
                last_part = advice_for_a_large_case(failure);
            }
        }
        // An input that the judge would not give has no picture.
        _ => {}
    }

    let name = printable(&format!(
        "{}/{}",
        trial.program.problem.name, failure.sample
    ));
    let mut report = format!(
        "\nThe smallest failure is {} {name}:\n",
        badge(trial.verdict)
    );
    report += &input;
    report += &failure::details(trial, &failure.call, &failure.page);
    if let Some(note) = &failure.note {
        report += &labelled("note", note);
    }
    for mistake in &failure.mistakes {
        report += &format!("a usual mistake gives the same result: {}\n", mistake.text);
    }
    // --sanitize is not offered if a usual mistake gives exactly this number, as that mistake
    // is the more likely cause.
    let may_be_an_overflow = failure.mistakes.iter().any(Mistake::gives_any_large_number);
    if failure.mistakes.is_empty() || may_be_an_overflow {
        report += &failure::offer_to_sanitize(trial, &failure.call);
    }
    report + "\n" + &last_part
}

/// In place of the picture, for a sample that is too large to show.
fn advice_for_a_large_case(failure: &Failure) -> String {
    let stress = format!("to look for a small case: {}\n", failure.stress_call);
    match failure.trial.verdict {
        // Its details have pointed to the page already.
        Verdict::TimeLimit if !failure.trial.was_stopped_for_waiting() => String::new(),
        Verdict::MemoryLimit => failure::about_cost(&failure.page),
        // The program may fail no small case. Then the picture shows best what it has missed.
        Verdict::WrongAnswer => {
            format!(
                "to draw the right answer: {}\n{stress}",
                failure.explain_call
            )
        }
        _ => stress,
    }
}

fn has_a_readable_picture(case: &dyn Case) -> bool {
    let unscaled = Style {
        columns: usize::MAX,
        ..Style::PLAIN
    };
    is_readable(&case.picture(unscaled))
}

fn input(text: &[u8]) -> String {
    labelled("input", &excerpt(text, MOST_LINES, LONGEST_LINE))
}

fn is_readable(text: &str) -> bool {
    text.lines().count() <= MOST_LINES && text.lines().all(|line| line.len() <= LONGEST_LINE)
}
