//! `scripts/stress.sh`

use std::time::{Duration, Instant};
use tools::cli::{one_problem_expected, Arguments, Tool};
use tools::judge::{Judge, Runner, Verdict};
use tools::problems::Size;
use tools::report::{self, stress::Find, stress::Shrinking};
use tools::samples::NewSample;
use tools::stress::{self, Sequence};
use tools::{Problem, Result};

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

struct Stress<'a> {
    arguments: &'a Arguments,
    problem: &'static Problem,
    seed: u64,
    sequence: Sequence,
    judge: Judge,
    cases_run: usize,
    warnings: Vec<String>,
}

fn run(arguments: &Arguments) -> Result<bool> {
    let [problem] = arguments.problems()?[..] else {
        return Err(one_problem_expected());
    };
    let options = &arguments.options;
    let new_sample = NewSample::named(arguments.path(problem.samples()), &options.save)?;
    let built = arguments.attempt.prepare(arguments, options, problem);
    let Some(judge) = report::compiled(built)? else {
        return Ok(false);
    };
    let seed = options.seed.unwrap_or(1);
    report::heading(&judge.program);
    report::stress::seed(problem, seed);

    let mut stress = Stress {
        arguments,
        problem,
        seed,
        sequence: Sequence::new(problem, seed, &arguments.path("")),
        warnings: judge.program.before_you_submit.clone(),
        judge,
        cases_run: 0,
    };
    let mut found = stress.search()?;
    match &mut found {
        Some(find) => {
            let shrinking = stress.shrink(find)?;
            // A closed stdout, as after `| head`, ends the run at the next print. So the case
            // is saved first. If that fails, the counterexample is still shown.
            let saved = new_sample.map(|sample| sample.save(&*find.case));
            find.trial.look_for_the_cause();
            stress.report_find(find, shrinking);
            if let Some(saved) = saved {
                report::saved(&saved?);
            }
        }
        None => stress.report_nothing_found(),
    }
    report::before_you_submit(&stress.warnings);
    Ok(found.is_none())
}

impl Stress<'_> {
    /// Runs the cases in order, up to the first that fails.
    fn search(&mut self) -> Result<Option<Find>> {
        let cases_wanted = self.arguments.options.cases;
        let most_cases = cases_wanted.unwrap_or(DEFAULT_CASES);
        let started = Instant::now();
        let mut found = None;
        let work = |runner: &mut Runner, index| runner.try_case(&*self.sequence.case(index));
        self.judge.each(most_cases, work, |index, trial| {
            let trial = trial?;
            let time = started.elapsed();
            self.cases_run = index + 1;
            report::progress(&match cases_wanted {
                Some(count) => format!("case {} of {count}", self.cases_run),
                None => format!(
                    "case {}; {} of at most 60 s",
                    self.cases_run,
                    time.as_secs()
                ),
            });
            trial.add_warnings(&mut self.warnings);
            if trial.verdict != Verdict::Accepted {
                let case = self.sequence.case(index);
                found = Some(Find { index, case, trial });
                return Ok(false);
            }
            Ok(cases_wanted.is_some() || time < DEFAULT_TIME)
        })?;
        report::progress("");
        Ok(found)
    }

    /// Replaces the case and its trial by the smallest found that has the same verdict.
    /// `None` for a TLE or an MLE on a case that is not tiny, which is left as it is.
    fn shrink(&mut self, find: &mut Find) -> Result<Option<Shrinking>> {
        let (_, size) = self.sequence.name_and_size(find.index);
        // Shrunk, such a case would end just over the limit, where it fails only sometimes.
        if find.trial.verdict.is_about_cost() && size != Size::Tiny {
            return Ok(None);
        }
        let bytes_before = find.trial.input.len();
        let others = self.sequence.shrink_first_to(find.index);
        let is_finished = stress::shrink(&mut find.case, others, SHRINK_TIME, |candidate| {
            report::progress(&format!("shrinking: {} bytes", find.trial.input.len()));
            let smaller = self.judge.runner().try_case(candidate)?;
            let still_fails = smaller.verdict == find.trial.verdict;
            if still_fails {
                find.trial = smaller;
            }
            Ok(still_fails)
        })?;
        report::progress("");
        Ok(Some(Shrinking {
            bytes_before,
            stopped_after: if is_finished { None } else { Some(SHRINK_TIME) },
        }))
    }

    fn report_find(&self, find: &Find, shrinking: Option<Shrinking>) {
        let call = self.call_for(self.cases_run);
        let page = self.arguments.path(self.problem.page());
        match shrinking {
            Some(shrinking) => report::stress::shrunk(find, shrinking, &call, &page),
            None => {
                let (kind, _) = self.sequence.name_and_size(find.index);
                report::stress::not_shrunk(find, kind, &call, &page);
            }
        }
    }

    fn report_nothing_found(&self) {
        let most_cases = self.arguments.options.cases.unwrap_or(DEFAULT_CASES);
        if self.cases_run < most_cases {
            let edge_cases_left = self.sequence.opening.len().saturating_sub(self.cases_run);
            report::stress::stopped(DEFAULT_TIME, edge_cases_left, &self.call_for(most_cases));
        }
        report::stress::nothing_found(self.cases_run);
    }

    /// The call that runs the first `cases` of this sequence.
    fn call_for(&self, cases: usize) -> String {
        let seed = self.seed.to_string();
        let options = ["--seed", &seed, "--cases", &cases.to_string()];
        self.arguments.call("stress", self.problem.name, &options)
    }
}
