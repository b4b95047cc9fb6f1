//! `scripts/stress.sh`

use std::time::{Duration, Instant};
use tools::cli::{one_problem_expected, Arguments, Tool};
use tools::error::Result;
use tools::judge::{Judge, Trial, Verdict};
use tools::problems::{Case, Size};
use tools::report::{self, badge};
use tools::samples::NewSample;
use tools::stress::{self, Sequence};
use tools::style::progress;
use tools::text::{counted, excerpt};

pub const TOOL: Tool = Tool {
    name: "stress",
    help: HELP,
    options: "--seed --cases --save --language --time-limit --memory-limit --jobs --edition",
    run,
};

const HELP: &str = "\
Usage: scripts/stress.sh PROBLEM [FILE] [OPTION...]
       scripts/stress.sh PROBLEM [OPTION...] -- COMMAND...

Compares our main.rs, your FILE or your COMMAND with an oracle on generated cases,
and shrinks the first case that it fails.

  --seed N              fixes the sequence of cases (default: 1)
  --cases N             run its first N, however long it takes (default: 2000, or 60 s)
  --save NAME           keep a find in samples/PROBLEM/; it never overwrites
  --language NAME       one of those below (default: by the file's extension)
  --time-limit SECONDS  exact wall time for each case (default: the judge's rule)
  --memory-limit MB     exact memory for each case (default: the judge's)
  --jobs N              how many cases to run at once (default: one for each core)
  --edition E           of Rust: 2015, 2018, 2021 or 2024 (default: 2018)

Exit code: 0 if nothing is found, 1 on a find, 2 for a wrong call.
";

const DEFAULT_CASES: usize = 2_000;
const DEFAULT_TIME: Duration = Duration::from_secs(60);
const SHRINK_TIME: Duration = Duration::from_secs(20);
/// A find of more bytes is cut when shown.
const LONGEST_SHOWN: usize = 8_000;

fn run(arguments: &Arguments) -> Result<bool> {
    let (problems, attempt) = arguments.problems()?;
    let [problem] = problems[..] else {
        return Err(one_problem_expected());
    };
    let options = &arguments.options;
    let (seed, count) = (options.seed.unwrap_or(1), options.cases);
    let new_sample = NewSample::named(arguments.path(problem.samples()), &options.save)?;
    let built = attempt.prepare(arguments, options, problem);
    let Some(mut judge) = report::compiled(&attempt.file(arguments, problem), built)? else {
        return Ok(false);
    };
    print!("{}", report::heading(&judge));
    println!("{}, seed {seed}", problem.name);

    let sequence = Sequence::new(problem, seed);
    let again = |cases: usize| {
        arguments.stress_call(
            problem,
            &attempt,
            &[format!("--seed {seed} --cases {cases}")],
        )
    };
    let (ran, failure) = first_failure(&mut judge, &sequence, count)?;
    let Some(trial) = failure else {
        println!("nothing found in {}", counted(ran, "case"));
        if ran < count.unwrap_or(DEFAULT_CASES) {
            let edge_cases = sequence.opening.len();
            let lack = if ran < edge_cases {
                format!(", before the last edge case (case {edge_cases})")
            } else {
                String::new()
            };
            println!(
                "stopped after {} s{lack}; to run more: {}",
                DEFAULT_TIME.as_secs(),
                again(DEFAULT_CASES)
            );
        }
        return Ok(true);
    };

    let (case, find, account) = shrink(&mut judge, &sequence, ran - 1, trial)?;
    println!("{} on case {ran}, {account}:\n", badge(find.verdict));
    if find.input.len() <= LONGEST_SHOWN {
        println!("{case}");
    } else {
        println!(
            "{}\n--save NAME writes all of it to a file\n",
            excerpt(&find.input, 20, 100)
        );
    }
    print!(
        "{}{}",
        report::comparison(&find),
        report::notes(&judge.program, &find)
    );
    println!("\nrepeat: {}", again(ran));
    if let Some(new_sample) = new_sample {
        println!("saved: {} and its .out", new_sample.save(&*case)?.display());
    }
    if let Some(picture) =
        report::short_explanation(&*case).filter(|_| find.input.len() <= LONGEST_SHOWN)
    {
        print!("\n{picture}");
    }
    Ok(false)
}

/// How many cases ran, and the last of them if it failed.
fn first_failure(
    judge: &mut Judge,
    sequence: &Sequence,
    count: Option<usize>,
) -> Result<(usize, Option<Trial>)> {
    let (started, most) = (Instant::now(), count.unwrap_or(DEFAULT_CASES));
    let (mut ran, mut failure) = (0, None);
    judge.each(
        most,
        |runner, index| runner.try_case(&*sequence.case(index)),
        |index, trial| {
            ran = index + 1;
            progress(&format!("case {ran} of {most}"));
            failure = Some(trial?).filter(|trial| trial.verdict != Verdict::Accepted);
            Ok(failure.is_none() && (count.is_some() || started.elapsed() < DEFAULT_TIME))
        },
    )?;
    progress("");
    Ok((ran, failure))
}

/// The smallest failure reached from `find`, and how the shrinking went.
fn shrink(
    judge: &mut Judge,
    sequence: &Sequence,
    index: usize,
    mut find: Trial,
) -> Result<(Box<dyn Case>, Trial, String)> {
    let (mut case, (shape, size)) = (sequence.case(index), sequence.name_and_size(index));
    // Shrinking would only walk it to the edge of the limit, where it no longer repeats.
    if matches!(find.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) && size != Size::Tiny {
        let account = format!("{} ({}), not shrunk", shape, case.size_in_words());
        return Ok((case, find, account));
    }
    let before = find.input.len();
    let shrunk = stress::shrink(&mut case, SHRINK_TIME, |candidate| {
        progress(&format!("shrinking: {} bytes", find.input.len()));
        let trial = judge.runner().try_case(candidate)?;
        let still_fails = trial.verdict == find.verdict;
        if still_fails {
            find = trial;
        }
        Ok(still_fails)
    })?;
    progress("");
    let mut account = match find.input.len() {
        after if after < before => format!("shrunk from {before} to {after} bytes"),
        after => format!("{after} bytes"),
    };
    if !shrunk {
        account += &format!(" (shrinking stopped after {} s)", SHRINK_TIME.as_secs());
    }
    Ok((case, find, account))
}
