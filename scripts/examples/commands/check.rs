//! `scripts/check.sh`

use std::path::{Path, PathBuf};
use tools::cli::{one_problem_expected, Arguments, Attempt, Target, Tool};
use tools::error::{Error, Result};
use tools::judge::{workers, Judge, Runner};
use tools::problems::{Case, Problem};
use tools::report::{self, Listing, Tally};
use tools::samples::{self, NewSample};

pub const TOOL: Tool = Tool {
    name: "check",
    help: HELP,
    options: "--case --save --samples --language \
              --time-limit --memory-limit --jobs --edition --rustc",
    run,
};

const HELP: &str = "\
Usage: scripts/check.sh [PROBLEM...] [OPTION...]
       scripts/check.sh PROBLEM FILE [OPTION...]
       scripts/check.sh PROBLEM [OPTION...] -- COMMAND...

Judges our main.rs, your FILE or your COMMAND over the samples, as the judge would.
In place of a problem, a name such as puzzle/cross picks one sample.

  --case PATH           judge this one case against the oracle, and draw it; - is stdin
  --save NAME           keep that case among the samples; it never overwrites
  --samples DIR         one problem: the files in DIR; several: DIR/PROBLEM/
  --language NAME       one of those below (default: by the file's extension)
  --time-limit SECONDS  exact wall time for each case (default: the judge's rule)
  --memory-limit MB     exact memory for each case (default: the judge's)
  --jobs N              how many cases to run at once (default: one for each core)
  --edition E           of Rust: 2015, 2018, 2021 or 2024 (default: 2018)
  --rustc PATH          the Rust compiler (default: rustc)

Exit code: 0 if all pass, 1 if any fails, 2 for a wrong call.
";

struct Check<'a> {
    arguments: &'a Arguments,
    attempt: Attempt,
    tally: Tally,
}

fn run(arguments: &Arguments) -> Result<bool> {
    let (targets, attempt) = arguments.selection()?;
    let folder = |problem: &Problem| match &arguments.options.samples {
        Some(folder) if targets.len() == 1 => PathBuf::from(folder),
        Some(folder) => Path::new(folder).join(problem.name),
        None => arguments.path(problem.samples()),
    };
    let tally = Tally::default();
    let mut check = Check {
        arguments,
        attempt,
        tally,
    };
    match (&arguments.options.case, &targets[..]) {
        (Some(file), [Target { problem, samples }]) if samples.is_empty() => {
            check.one_case(problem, Path::new(file), folder(problem))?
        }
        (Some(_), _) => return Err(one_problem_expected()),
        (None, _) if arguments.options.save.is_some() => {
            return Err("--save keeps the case that --case gives".into())
        }
        (None, _) => {
            for (target, built) in targets.iter().zip(check.build_all(&targets)?) {
                check.folder(target, &folder(target.problem), built)?;
            }
        }
    }
    Ok(check.tally.finish())
}

impl Check<'_> {
    /// All at once, and before any run is timed.
    fn build_all(&self, targets: &[Target]) -> Result<Vec<Result<Judge>>> {
        let (jobs, mut all) = (self.arguments.options.jobs(), Vec::new());
        let build = |_: &mut (), i: usize| {
            self.attempt
                .prepare(self.arguments, &self.arguments.options, targets[i].problem)
        };
        workers::in_order(
            &mut vec![(); jobs],
            targets.len(),
            build,
            |_| false,
            |_, built| {
                all.push(built);
                Ok(true)
            },
        )?;
        Ok(all)
    }

    fn announce(
        &mut self,
        problem: &'static Problem,
        built: Result<Judge>,
    ) -> Result<Option<Judge>> {
        let judge = report::compiled(&self.attempt.file(self.arguments, problem), built)?;
        match &judge {
            Some(judge) => {
                report::heading(judge);
                self.tally
                    .warnings
                    .extend_from_slice(&judge.program.before_you_submit);
            }
            None => self.tally.count_failure(),
        }
        Ok(judge)
    }

    fn folder(&mut self, target: &Target, path: &Path, built: Result<Judge>) -> Result<()> {
        let problem = target.problem;
        let mut listed = samples::list(problem, path);
        if let Ok(folder) = &mut listed {
            folder.keep(&target.samples)?;
        }
        let Some(mut judge) = self.announce(problem, built)? else {
            return Ok(());
        };
        let folder = match listed {
            Ok(folder) => folder,
            Err(cause) => {
                self.tally.bad_case(problem.name, &cause);
                return Ok(());
            }
        };
        for file in &folder.unpaired {
            self.tally.note(&format!(
                "{} is left out, as it is not a case with its true answer in an output file",
                file.display()
            ));
        }
        let (samples, program) = (&folder.samples, judge.program.clone());
        let mut listing = Listing::new(&mut self.tally, problem, &program, samples.len());
        let work = |runner: &mut Runner, i: usize| {
            let (input, expected) = samples[i].load()?;
            runner.try_input(input, expected)
        };
        judge.each(samples.len(), work, |i, trial| {
            listing.add(&samples[i].name, trial)?;
            Ok(true)
        })?;
        listing.finish()
    }

    fn one_case(&mut self, problem: &'static Problem, file: &Path, folder: PathBuf) -> Result<()> {
        let name = format!("{}/case", problem.name);
        let new_sample = NewSample::named(folder, &self.arguments.options.save)?;
        let read = samples::read_one_case(problem, file)
            .and_then(|read| legal(&*read.case).map(|()| read));
        let read = match read {
            Ok(read) => read,
            Err(error @ Error::Fatal(_)) => return Err(error),
            Err(cause) => {
                self.tally.bad_case(&name, &cause);
                return Ok(());
            }
        };
        let built = self
            .attempt
            .prepare(self.arguments, &self.arguments.options, problem);
        let judge = self.announce(problem, built)?;
        report::claimed_answer(&read);
        if let Some(new_sample) = new_sample {
            report::saved(&new_sample.save(&*read.case)?);
        }
        let Some(mut judge) = judge else {
            return Ok(());
        };
        let trial = judge.runner().try_case(&*read.case)?;
        self.tally.trial(&name, &trial, None, &judge.program);
        report::picture(&*read.case);
        Ok(())
    }
}

fn legal(case: &dyn Case) -> Result<()> {
    let broken = |promise: String| {
        Err(Error::BadCase(format!(
            "it breaks the statement, which says that {promise}"
        )))
    };
    case.broken_condition().map_or(Ok(()), broken)
}
