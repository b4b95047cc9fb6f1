//! `scripts/bench.sh`

use std::time::Duration;
use tools::cli::{Arguments, Attempt, Options, Tool};
use tools::judge::Judge;
use tools::report::{self, bench::Timing, bench::Whose};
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

/// One of the programs that are timed.
struct Contender {
    whose: Whose,
    judge: Judge,
}

fn run(arguments: &Arguments) -> Result<bool> {
    let mut failures = Vec::new();
    let mut all_compiled = true;
    let mut has_header = false;
    for problem in arguments.problems()? {
        let Some(mut contenders) = contenders(arguments, problem)? else {
            all_compiled = false;
            continue;
        };
        let size = if arguments.options.large {
            problem.large_size
        } else {
            problem.statement_size
        };
        for (shape, build) in problem.shapes {
            let shape = format!("{}: {shape}", problem.name);
            report::progress(&shape);
            let timings = time_all(&mut contenders, &*build(size))?;
            report::progress("");
            if !has_header {
                report::bench::header(&timings);
                has_header = true;
            }
            report::bench::row(&shape, &timings);
            for timing in timings {
                if !timing.is_right() {
                    failures.push((shape.clone(), timing));
                }
            }
        }
    }
    for (shape, timing) in &failures {
        let problem = timing.last.program.problem;
        let call = arguments.call("check", problem.name, &[]);
        let page = arguments.path(problem.page());
        report::bench::failed(shape, timing, &call, &page);
    }
    Ok(all_compiled && failures.is_empty())
}

/// The baseline, our solution and then the user's. `None` if any of them does not compile.
fn contenders(arguments: &Arguments, problem: &'static Problem) -> Result<Option<Vec<Contender>>> {
    let start = |whose: Whose, attempt: &Attempt, mut options: Options| -> Result<_> {
        options.time_limit = Some(SECONDS_FOR_A_RUN);
        options.jobs = Some(1);
        let judge = report::compiled(attempt.prepare(arguments, &options, problem))?;
        Ok(judge.map(|judge| Contender { whose, judge }))
    };
    let baseline = Attempt::File(arguments.path("scripts/assets/baseline.rs"));
    let given_options = arguments.options.clone();
    let mut contenders = vec![start(Whose::Baseline, &baseline, Options::default())?];
    if matches!(arguments.attempt, Attempt::Ours) {
        contenders.push(start(Whose::Ours, &Attempt::Ours, given_options)?);
    } else {
        contenders.push(start(Whose::Ours, &Attempt::Ours, Options::default())?);
        contenders.push(start(Whose::Yours, &arguments.attempt, given_options)?);
    }
    Ok(contenders.into_iter().collect())
}

/// A first run of each fills the caches and measures memory. Then they take turns.
fn time_all(contenders: &mut [Contender], case: &dyn Case) -> Result<Vec<Timing>> {
    let input = case.to_string().into_bytes();
    let answer = case.answer();
    let mut timings = Vec::new();
    for Contender { whose, judge } in contenders.iter_mut() {
        let expected = match whose {
            // The baseline prints the length of its input.
            Whose::Baseline => input.len().to_string(),
            Whose::Ours | Whose::Yours => answer.to_string(),
        };
        let first = judge.runner().try_input(input.clone(), expected.into())?;
        timings.push(Timing {
            whose: *whose,
            bytes: first.run.usage.bytes,
            last: first,
            times: Vec::new(),
        });
    }
    let mut order: Vec<usize> = (0..contenders.len()).collect();
    for _ in 0..ROUNDS {
        for &index in &order {
            let timing = &mut timings[index];
            if needs_another_run(timing) {
                contenders[index]
                    .judge
                    .runner()
                    .time_again(&mut timing.last)?;
                timing.times.push(timing.last.run.wall);
            }
        }
        // The first two swap places, so that neither always follows the user's program.
        order.swap(0, 1);
    }
    Ok(timings)
}

fn needs_another_run(timing: &Timing) -> bool {
    let has_time = timing.times.iter().sum::<Duration>() < TIME_FOR_A_SHAPE;
    timing.is_right() && (has_time || timing.times.len() < FEWEST_ROUNDS)
}
