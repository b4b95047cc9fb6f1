//! `scripts/check.sh`

use std::collections::BTreeMap;
use std::io::{stdout, IsTerminal};
use std::path::{Path, PathBuf};
use std::thread;
use tools::cli::{one_problem_expected, Arguments, Attempt, Target, Tool};
use tools::judge::{Judge, Runner, Trial, Verdict};
use tools::report::{self, check::Failure, check::Rank, check::Summary};
use tools::samples::{self, NewSample, Results, Sample, WrongResult};
use tools::{Bounds, Error, Problem, Result};

pub const TOOL: Tool = Tool {
    name: "check",
    help: HELP,
    run,
};

const HELP: &str = "\
Usage: scripts/check.sh [PROBLEM...] [OPTION...]
       scripts/check.sh [PROBLEM] FILE [OPTION...]
       scripts/check.sh PROBLEM [OPTION...] -- COMMAND...

Judges our main.rs, your FILE or your COMMAND over the samples, as the judge would.
PROBLEM may be left out if FILE's path has its name, number or title.
In place of a problem, a name such as puzzle/cross picks one sample.

  --case PATH           judge this one case against the oracle, and draw it; - is stdin
  --save NAME           keep that case among the samples; it never overwrites
  --samples DIR         one problem: the files in DIR; several: DIR/PROBLEM/
  --fail-fast           stop at the first failure (a terminal also stops at the first TLE)
  {judging}
  --rustc PATH          the Rust compiler (default: rustc)

Exit code: 0 if all pass, 1 if any fails, 2 for a wrong call.
";

struct Check<'a> {
    arguments: &'a Arguments,
    summary: Summary,
    /// By the name of the problem.
    results: BTreeMap<&'static str, Results>,
    has_tle_at_a_terminal: bool,
}

fn run(arguments: &Arguments) -> Result<bool> {
    let mut check = Check {
        arguments,
        summary: Summary::default(),
        results: BTreeMap::new(),
        has_tle_at_a_terminal: false,
    };
    if let Some(file) = &arguments.options.case {
        match &arguments.targets[..] {
            [target] if target.samples.is_empty() => check.one_case(target.problem, file)?,
            _ => return Err(one_problem_expected()),
        }
    } else if arguments.options.save.is_some() {
        return Err("--save keeps the case that --case gives".into());
    } else {
        for (target, built) in arguments.targets.iter().zip(build_all(arguments)) {
            check.folder(target, built)?;
        }
    }
    let mut summary = check.summary;
    if let Some(failure) = &mut summary.failure {
        failure.trial.look_for_the_cause();
        // The page says nothing about the samples of another folder.
        if arguments.options.samples.is_none() {
            let results = &check.results[failure.trial.program.problem.name];
            add_what_the_page_says(failure, results);
        }
    }
    report::check::summary(&summary);
    Ok(summary.failed == 0)
}

fn samples_folder(arguments: &Arguments, problem: &Problem) -> PathBuf {
    match &arguments.options.samples {
        Some(folder) if arguments.targets.len() == 1 => folder.clone(),
        Some(folder) => folder.join(problem.name),
        None => arguments.path(problem.samples()),
    }
}

fn build(arguments: &Arguments, problem: &'static Problem) -> Result<Judge> {
    let attempt = &arguments.attempt;
    attempt.prepare(arguments, &arguments.options, problem)
}

/// At the same time, and before any run is timed.
fn build_all(arguments: &Arguments) -> Vec<Result<Judge>> {
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for target in &arguments.targets {
            threads.push(scope.spawn(|| build(arguments, target.problem)));
        }
        let mut judges = Vec::new();
        for thread in threads {
            judges.push(thread.join().expect("no build panics"));
        }
        judges
    })
}

impl Check<'_> {
    fn must_stop(&self) -> bool {
        self.has_tle_at_a_terminal || (self.arguments.options.fail_fast && self.summary.failed > 0)
    }

    /// Reports the CE or the heading.
    fn begin(&mut self, built: Result<Judge>) -> Result<Option<Judge>> {
        let Some(judge) = report::compiled(built)? else {
            self.summary.failed += 1;
            return Ok(None);
        };
        report::heading(&judge.program);
        let warnings = &judge.program.before_you_submit;
        self.summary.warnings.extend_from_slice(warnings);
        Ok(Some(judge))
    }

    /// Gives ERR, unless the error is one that ends the run.
    fn bad_case(&mut self, name: &str, cause: Error) -> Result<()> {
        if let Error::Fatal(_) = cause {
            return Err(cause);
        }
        self.summary.failed += 1;
        report::check::bad_case(name, &cause);
        Ok(())
    }

    fn count(&mut self, name: &str, trial: &Trial) {
        report::check::case_line(name, trial);
        self.has_tle_at_a_terminal = trial.verdict == Verdict::TimeLimit && stdout().is_terminal();
        if trial.verdict == Verdict::Accepted {
            self.summary.passed += 1;
        } else {
            self.summary.failed += 1;
        }
        trial.add_warnings(&mut self.summary.warnings);
    }

    fn folder(&mut self, target: &Target, built: Result<Judge>) -> Result<()> {
        let problem = target.problem;
        let path = samples_folder(self.arguments, problem);
        let mut listed = samples::list(problem, &path);
        if let Ok(folder) = &mut listed {
            folder.keep(&target.samples)?;
        }
        if self.must_stop() {
            self.summary.not_run += listed.map_or(0, |folder| folder.samples.len());
            return Ok(());
        }
        let Some(mut judge) = self.begin(built)? else {
            return Ok(());
        };
        let folder = match listed {
            Ok(folder) => folder,
            Err(cause) => return self.bad_case(problem.name, cause),
        };
        if !folder.unused.is_empty() {
            report::check::unused_files(&folder.unused);
        }
        if folder.samples.is_empty() {
            let cause = format!("no samples in {}: expected NAME.in", path.display());
            return self.bad_case(problem.name, Error::BadCase(cause));
        }
        self.samples(&mut judge, &folder.samples)?;
        if self.summary.failed == 0 && !matches!(self.arguments.attempt, Attempt::Ours) {
            self.summary.next_step = Some(self.arguments.call("stress", problem.name, &[]));
        }
        Ok(())
    }

    fn samples(&mut self, judge: &mut Judge, samples: &[Sample]) -> Result<()> {
        let problem = judge.program.problem;
        let work = |runner: &mut Runner, index: usize| {
            let (input, expected) = samples[index].load()?;
            runner.try_input(input, expected)
        };
        self.summary.not_run += samples.len();
        judge.each(samples.len(), work, |index, trial| {
            self.summary.not_run -= 1;
            let sample = &samples[index];
            let name = format!("{}/{}", problem.name, sample.name);
            if let Err(cause) = trial.and_then(|trial| self.record(&name, sample, trial)) {
                self.bad_case(&name, cause)?;
            }
            Ok(!self.must_stop())
        })
    }

    /// Counts the trial of a sample, and keeps it if it is the smallest failure so far.
    fn record(&mut self, name: &str, sample: &Sample, trial: Trial) -> Result<()> {
        let problem = trial.program.problem;
        // If our own solution passes, the sample's answer is right. Not asking the oracle
        // keeps a plain check.sh quick.
        let is_ours = matches!(self.arguments.attempt, Attempt::Ours);
        let why_illegal = if is_ours && trial.verdict == Verdict::Accepted {
            None
        } else {
            samples::audit(problem, &trial)?
        };
        self.count(name, &trial);
        let Results { passed, failed } = self.results.entry(problem.name).or_default();
        if trial.verdict == Verdict::Accepted {
            passed.insert(sample.name.clone());
            return Ok(());
        }
        failed.insert(sample.name.clone(), WrongResult::of(&trial));

        let rank = Rank {
            is_illegal: why_illegal.is_some(),
            size: sample.size,
        };
        let smallest = self.summary.failure.as_ref();
        if smallest.is_some_and(|smallest| smallest.rank <= rank) {
            return Ok(());
        }
        self.summary.failure = Some(Failure {
            sample: sample.name.clone(),
            rank,
            trial,
            note: why_illegal,
            mistakes: Vec::new(),
            call: self.arguments.call("check", name, &[]),
            stress_call: self.arguments.call("stress", problem.name, &[]),
            explain_call: self.arguments.explain_call(problem, &sample.input),
            page: self.arguments.path(problem.page()),
        });
        Ok(())
    }

    fn one_case(&mut self, problem: &'static Problem, file: &Path) -> Result<()> {
        let name = format!("{}/case", problem.name);
        let folder = samples_folder(self.arguments, problem);
        let new_sample = NewSample::named(folder, &self.arguments.options.save)?;
        report::waiting_for_a_case(file);
        let after_stdin = report::end_the_pasted_line;
        let read = match samples::read_one_case(problem, Bounds::Statement, file, after_stdin) {
            Ok(read) => read,
            Err(cause) => return self.bad_case(&name, cause),
        };
        let judge = self.begin(build(self.arguments, problem))?;
        report::as_read(&read);
        if let Some(new_sample) = new_sample {
            report::saved(&new_sample.save(&*read.case)?);
        }
        if let Some(mut judge) = judge {
            let mut trial = judge.runner().try_case(&*read.case)?;
            self.count(&name, &trial);
            trial.look_for_the_cause();
            let call = self.arguments.call("check", problem.name, &[]);
            let page = self.arguments.path(problem.page());
            report::check::one_case(&*read.case, &trial, &call, &page);
        }
        Ok(())
    }
}

fn add_what_the_page_says(failure: &mut Failure, results: &Results) {
    let (sample, page) = (&failure.sample, &failure.page);
    failure.mistakes = samples::mistakes_to_name(sample, results, page);
    if failure.note.is_none() {
        failure.note = samples::remark_on(sample, page);
    }
}
