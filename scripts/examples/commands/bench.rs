//! `scripts/bench.sh`

use std::time::Duration;
use tools::cli::{Arguments, Attempt, Options, Tool};
use tools::judge::{Judge, Verdict};
use tools::report::{self, bench::Timing};
use tools::{Case, Problem, Result};

pub const TOOL: Tool = Tool {
    name: "bench",
    help: HELP,
    run,
};

const HELP: &str = "\
Usage: scripts/bench.sh [PROBLEM...] [OPTION...]
       scripts/bench.sh [PROBLEM] FILE [OPTION...]
       scripts/bench.sh PROBLEM [OPTION...] -- COMMAND...

Times each solution on inputs of the statement's maximum size, against a baseline:
a Rust program that only reads the input and prints a number. Your FILE or
COMMAND gets columns of its own.

  --large               use ten times the side, and N = 10^15
  --language NAME       one of those below (default: by the file's extension)
  --edition E           of your Rust file: 2015, 2018, 2021 or 2024 (default: 2018)

Exit code: 0 if every run gives the right answer, 1 if not, 2 for a wrong call.
";

const ROUNDS: usize = 400;
/// A program skips the later rounds once it has had this much time on a shape, and
/// `FEWEST_ROUNDS` runs.
const TIME_FOR_A_SHAPE: Duration = Duration::from_millis(2_500);
const FEWEST_ROUNDS: usize = 3;
/// No lower than any judge's limit, so that a slow program still gets a time.
const SECONDS_FOR_A_RUN: f64 = 10.0;

fn run(arguments: &Arguments) -> Result<bool> {
    let (mut failures, mut all_compiled, mut has_header) = (Vec::new(), true, false);
    for problem in arguments.problems()? {
        let Some(mut judges) = contenders(arguments, problem)? else {
            all_compiled = false;
            continue;
        };
        let size = problem.sizes[usize::from(arguments.options.large)];
        for (shape, build) in problem.shapes {
            let shape = format!("{}: {shape}", problem.name);
            report::progress(&shape);
            let timings = time_all(&mut judges, &*build(size))?;
            report::progress("");
            if !std::mem::replace(&mut has_header, true) {
                report::bench::header(judges.len());
            }
            report::bench::row(&shape, &timings);
            for (i, Timing { last, .. }) in timings.into_iter().enumerate() {
                if last.verdict != Verdict::Accepted {
                    failures.push((shape.clone(), i, last));
                }
            }
        }
    }
    for (shape, contender, trial) in &failures {
        let problem = trial.program.problem;
        let call = arguments.call("check", problem.name, &[]);
        let page = arguments.path(problem.page());
        report::bench::failed(shape, *contender, trial, &call, &page);
    }
    Ok(all_compiled && failures.is_empty())
}

/// The baseline, our solution and then the user's, unless one does not compile.
fn contenders(arguments: &Arguments, problem: &'static Problem) -> Result<Option<Vec<Judge>>> {
    let start = |attempt: &Attempt, mut options: Options| {
        (options.time_limit, options.jobs) = (Some(SECONDS_FOR_A_RUN), Some(1));
        report::compiled(attempt.prepare(arguments, &options, problem))
    };
    let baseline = Attempt::File(arguments.path("scripts/assets/baseline.rs"));
    let mut judges = vec![start(&baseline, Options::default())?];
    if !matches!(arguments.attempt, Attempt::Ours) {
        judges.push(start(&Attempt::Ours, Options::default())?);
    }
    judges.push(start(&arguments.attempt, arguments.options.clone())?);
    Ok(judges.into_iter().collect())
}

/// A first run of each fills the caches and measures memory. Then they take turns.
fn time_all(judges: &mut [Judge], case: &dyn Case) -> Result<Vec<Timing>> {
    let (input, answer) = (case.to_string().into_bytes(), case.answer());
    let mut timings = Vec::new();
    for (i, judge) in judges.iter_mut().enumerate() {
        // The baseline prints the length of its input.
        let expected = if i == 0 { input.len() as i64 } else { answer }.to_string();
        let last = judge.runner().try_input(input.clone(), expected.into())?;
        let (bytes, times) = (last.run.usage.bytes, Vec::new());
        timings.push(Timing { last, bytes, times });
    }
    for round in 0..ROUNDS {
        // The first two swap places, so that neither always follows the user's program.
        for &i in &[round % 2, 1 - round % 2, 2][..judges.len()] {
            let Timing { last, times, .. } = &mut timings[i];
            let has_time = times.iter().sum::<Duration>() < TIME_FOR_A_SHAPE;
            if last.verdict == Verdict::Accepted && (has_time || times.len() < FEWEST_ROUNDS) {
                judges[i].runner().time_again(last)?;
                times.push(last.run.wall);
            }
        }
    }
    timings.iter_mut().for_each(|timing| timing.times.sort());
    Ok(timings)
}
