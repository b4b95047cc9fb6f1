//! `scripts/bench.sh`

use std::time::Duration;
use tools::cli::{Arguments, Attempt, Options, Tool};
use tools::error::Result;
use tools::judge::{Judge, Trial, Verdict};
use tools::problems::{Case, Problem};
use tools::report::{self, table};
use tools::style::progress;

pub const TOOL: Tool = Tool {
    name: "bench",
    help: HELP,
    options: "--large --language --edition",
    run,
};

const HELP: &str = "\
Usage: scripts/bench.sh [PROBLEM...] [OPTION...]
       scripts/bench.sh PROBLEM FILE [OPTION...]
       scripts/bench.sh PROBLEM [OPTION...] -- COMMAND...

Times each solution on inputs of the statement's maximum size, against a floor:
a Rust program that only reads the input and prints a number. Your FILE or
COMMAND gets columns of its own.

  --large               use ten times the side, and N = 10^15
  --language NAME       one of those below (default: by the file's extension)
  --edition E           of your Rust file: 2015, 2018, 2021 or 2024 (default: 2018)

Exit code: 0 if every run gives the right answer, 1 if not, 2 for a wrong call.
";

const ROUNDS: usize = 400;
/// A slow program sits out the later rounds, once it has had this much time on
/// a shape and `FEWEST_ROUNDS` runs.
const TIME_SHARE: Duration = Duration::from_millis(2_500);
const FEWEST_ROUNDS: usize = 3;
/// No lower than any judge's limit, so that a slow program still gets a figure.
const SECONDS_FOR_A_RUN: f64 = 10.0;

const CONTENDERS: [&str; 3] = ["floor", "ours", "yours"];

/// One program's results on one shape.
struct Entry {
    last: Trial,
    memory: String,
    times: Vec<Duration>,
}

fn run(arguments: &Arguments) -> Result<bool> {
    let (problems, attempt) = arguments.problems()?;
    let is_large = arguments.options.large;
    let (mut failures, mut all_compiled, mut has_header) = (String::new(), true, false);
    for problem in problems {
        let Some(mut judges) = start(arguments, problem, &attempt)? else {
            all_compiled = false;
            continue;
        };
        for (shape, build) in problem.shapes {
            let name = format!("{}: {shape}", problem.name);
            progress(&name);
            let entries = race(&mut judges, &*build(problem.sizes[usize::from(is_large)]))?;
            progress("");
            if !std::mem::replace(&mut has_header, true) {
                print!("{}", table::header(&CONTENDERS[..judges.len()]));
            }
            println!(
                "{}",
                table::row(&name, &entries.iter().map(Entry::cell).collect::<Vec<_>>())
            );
            for ((who, judge), Entry { last, .. }) in CONTENDERS.iter().zip(&judges).zip(&entries) {
                if last.verdict != Verdict::Accepted {
                    failures += &format!("\n{} {name} ({who})\n", last.verdict.code());
                    failures += &(report::comparison(last) + &report::notes(&judge.program, last));
                }
            }
        }
    }
    print!("{failures}");
    Ok(all_compiled && failures.is_empty())
}

/// The judges, in the order of `CONTENDERS`, unless a program does not compile.
fn start(
    arguments: &Arguments,
    problem: &'static Problem,
    attempt: &Attempt,
) -> Result<Option<Vec<Judge>>> {
    let for_timing = |options: Options| Options {
        time_limit: Some(SECONDS_FOR_A_RUN),
        jobs: Some(1),
        ..options
    };
    let floor = Attempt::File(arguments.path("scripts/assets/floor.rs"));
    let mut contenders = vec![
        (&floor, Options::default()),
        (attempt, arguments.options.clone()),
    ];
    if !matches!(attempt, Attempt::Ours) {
        contenders.insert(1, (&Attempt::Ours, Options::default()));
    }
    let start = |(attempt, options): (&Attempt, Options)| {
        let built = attempt.prepare(arguments, &for_timing(options), problem);
        report::compiled(&attempt.file(arguments, problem), built)
    };
    contenders.into_iter().map(start).collect()
}

/// A first run warms the caches and gives the memory; then they take turns.
fn race(judges: &mut [Judge], case: &dyn Case) -> Result<Vec<Entry>> {
    let (input, answer) = (case.to_string(), case.answer());
    let mut entries = Vec::new();
    for (i, judge) in judges.iter_mut().enumerate() {
        // The floor prints the length of its input.
        let expected = if i == 0 { input.len() as i64 } else { answer };
        let last = judge
            .runner()
            .try_input(input.clone().into(), expected.to_string().into())?;
        let (memory, times) = (report::memory(&last.run), Vec::new());
        entries.push(Entry {
            last,
            memory,
            times,
        });
    }
    for round in 0..ROUNDS {
        let mut order: Vec<usize> = (0..entries.len()).collect();
        if round % 2 == 1 {
            order.swap(0, 1); // so that neither always follows the user's program
        }
        for i in order {
            let entry = &mut entries[i];
            if entry.wants_a_turn() {
                judges[i].runner().time_again(&mut entry.last)?;
                entry.times.push(entry.last.run.wall);
            }
        }
    }
    Ok(entries)
}

impl Entry {
    fn wants_a_turn(&self) -> bool {
        let spent: Duration = self.times.iter().sum();
        self.last.verdict == Verdict::Accepted
            && (self.times.len() < FEWEST_ROUNDS || spent < TIME_SHARE)
    }

    fn cell(&self) -> table::Cell {
        let mut times = self.times.clone();
        times.sort_unstable();
        table::Cell {
            time: match self.last.verdict {
                Verdict::Accepted => Ok(times[times.len() / 2].as_secs_f64() * 1e3),
                verdict => Err(verdict),
            },
            memory: self.memory.clone(),
        }
    }
}
