//! `scripts/stress.sh`

use std::time::{Duration, Instant};
use tools::cli::{one_problem_expected, Arguments, Tool};
use tools::judge::{Judge, Runner, Verdict};
use tools::problems::Size;
use tools::report::{self, stress::Find, stress::Shrinking};
use tools::samples::NewSample;
use tools::stress::{self, Sequence};
use tools::Result;

pub const TOOL: Tool = Tool {
    name: "stress",
    help: HELP,
    run,
};

const HELP: &str = "\
Usage: scripts/stress.sh PROBLEM [OPTION...]
       scripts/stress.sh [PROBLEM] FILE [OPTION...]
       scripts/stress.sh PROBLEM [OPTION...] -- COMMAND...

Compares our main.rs, your FILE or your COMMAND with an oracle on generated cases,
and shrinks the first case that it fails.

  --seed N              fixes the sequence of cases (default: 1)
  --cases N             run its first N, however long it takes (default: 2000, or 60 s)
  --save NAME           keep the counterexample as a sample; it never overwrites
  {judging}

Exit code: 0 if nothing is found, 1 for a counterexample, 2 for a wrong call.
";

const DEFAULT_CASES: usize = 2_000;
const DEFAULT_TIME: Duration = Duration::from_secs(60);
const SHRINK_TIME: Duration = Duration::from_secs(20);

fn run(arguments: &Arguments) -> Result<bool> {
    let [problem] = arguments.problems()?[..] else {
        return Err(one_problem_expected());
    };
    let options = &arguments.options;
    let new_sample = NewSample::named(arguments.path(problem.samples()), &options.save)?;
    let built = arguments.attempt.prepare(arguments, options, problem);
    let Some(mut judge) = report::compiled(built)? else {
        return Ok(false);
    };
    let seed = options.seed.unwrap_or(1);
    report::heading(&judge.program);
    report::stress::seed(problem, seed);

    let sequence = Sequence::new(problem, seed, &arguments.path(""));
    let call_for = |cases: usize| {
        let (seed, cases) = (seed.to_string(), cases.to_string());
        arguments.call(
            "stress",
            problem.name,
            &["--seed", &seed, "--cases", &cases],
        )
    };
    let mut warnings = judge.program.before_you_submit.clone();
    let (started, most) = (Instant::now(), options.cases.unwrap_or(DEFAULT_CASES));
    let (mut ran, mut found) = (0, None);
    let work = |runner: &mut Runner, index| runner.try_case(&*sequence.case(index));
    judge.each(most, work, |index, trial| {
        let (trial, time) = (trial?, started.elapsed());
        ran = index + 1;
        report::progress(&match options.cases {
            Some(count) => format!("case {ran} of {count}"),
            None => format!("case {ran}; {} of at most 60 s", time.as_secs()),
        });
        trial.add_warning(&mut warnings);
        if trial.verdict != Verdict::Accepted {
            let case = sequence.case(index);
            found = Some(Find { index, case, trial });
        }
        Ok(found.is_none() && (options.cases.is_some() || time < DEFAULT_TIME))
    })?;
    report::progress("");

    if let Some(find) = &mut found {
        let page = arguments.path(problem.page());
        let (kind, size) = sequence.name_and_size(find.index);
        // Shrunk, such a case would end just over the limit, where it fails only sometimes.
        if find.trial.verdict.is_about_cost() && size != Size::Tiny {
            find.trial.look_for_the_cause();
            report::stress::not_shrunk(find, kind, &call_for(ran), &page);
        } else {
            let shrinking = shrink(&mut judge, &sequence, find)?;
            find.trial.look_for_the_cause();
            report::stress::shrunk(find, shrinking, &call_for(ran), &page);
        }
        if let Some(new_sample) = new_sample {
            report::saved(&new_sample.save(&*find.case)?);
        }
    } else {
        if ran < most {
            let edge_cases_left = sequence.opening.len().saturating_sub(ran);
            report::stress::stopped(DEFAULT_TIME, edge_cases_left, &call_for(most));
        }
        report::stress::nothing_found(ran);
    }
    report::before_you_submit(&warnings);
    Ok(found.is_none())
}

/// Replaces the case and its trial by the smallest found that has the same verdict.
fn shrink(judge: &mut Judge, sequence: &Sequence, find: &mut Find) -> Result<Shrinking> {
    let (others, trial) = (sequence.shrink_first_to(find.index), &mut find.trial);
    let bytes_before = trial.input.len();
    let is_finished = stress::shrink(&mut find.case, others, SHRINK_TIME, |candidate| {
        report::progress(&format!("shrinking: {} bytes", trial.input.len()));
        let smaller = judge.runner().try_case(candidate)?;
        let still_fails = smaller.verdict == trial.verdict;
        if still_fails {
            *trial = smaller;
        }
        Ok(still_fails)
    })?;
    report::progress("");
    Ok(Shrinking {
        bytes_before,
        stopped_after: (!is_finished).then_some(SHRINK_TIME),
    })
}
