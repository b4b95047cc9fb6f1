//! `scripts/check.sh`

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use tools::cli::{Call, Tool};
use tools::problems::Problem;
use tools::runner::{Compiler, Runner, Unrunnable};
use tools::samples::{self, Sample};
use tools::style::Style;
use tools::text::{excerpt, labelled};
use tools::verdict::{badge, comparison, Verdict};

const HELP: &str = "\
Usage: scripts/check.sh [PROBLEM...] [OPTION...] [-- COMMAND...]

Builds each main.rs alone, as a judge would, and judges it over the samples.

  --samples DIR         one problem: the files in DIR; several: DIR/PROBLEM/
  --time-limit SECONDS  for each case (default: the judge's)
  --memory-limit MB     for each case (default: the judge's)
  --edition E           2015, 2018, 2021 or 2024 (default: 2018)
  --rustc PATH          the compiler (default: rustc)
  -- COMMAND...         judge your own program instead, on one problem

Exit code: 0 if all pass, 1 if any fails, 2 for a wrong call.
";

fn main() -> ExitCode {
    let tool = Tool {
        help: HELP,
        options: &[
            "--samples",
            "--time-limit",
            "--memory-limit",
            "--edition",
            "--rustc",
        ],
        flags: &[],
        run: check,
    };
    tool.main()
}

struct Tally {
    style: Style,
    passed: usize,
    failed: usize,
}

fn check(call: &Call) -> Result<bool, String> {
    let problems = call.problems()?;
    let compiler = compiler(call)?;
    let mut tally = Tally {
        style: Style::of_stdout(),
        passed: 0,
        failed: 0,
    };
    for problem in &problems {
        let folder = match call.option("--samples") {
            Some(folder) if problems.len() == 1 => PathBuf::from(folder),
            Some(folder) => Path::new(folder).join(problem.name),
            None => call.path(problem.samples()),
        };
        match Runner::start(call.program(problem, &compiler), call.limits(problem)?) {
            Ok(mut runner) => tally.judge_folder(problem, &folder, &mut runner)?,
            Err(Unrunnable::CompileError(message)) => {
                tally.record("CE", &problem.source());
                print!("{message}");
            }
            Err(Unrunnable::Other(message)) => return Err(message),
        }
    }
    println!("{} passed, {} failed", tally.passed, tally.failed);
    Ok(tally.failed == 0)
}

fn compiler(call: &Call) -> Result<Compiler, String> {
    let (rustc, edition) = (call.option("--rustc"), call.option("--edition"));
    if call.command.is_some() && rustc.or(edition).is_some() {
        return Err("--edition and --rustc build a main.rs, so they take no command".into());
    }
    let default = Compiler::default();
    let edition = edition.map_or(default.edition, Into::into);
    if !["2015", "2018", "2021", "2024"]
        .iter()
        .any(|&e| edition == e)
    {
        return Err(format!(
            "expected edition 2015, 2018, 2021 or 2024, found {edition:?}"
        ));
    }
    let rustc = rustc.map_or(default.rustc, Into::into);
    Ok(Compiler { rustc, edition })
}

impl Tally {
    fn judge_folder(
        &mut self,
        problem: &Problem,
        folder: &Path,
        runner: &mut Runner,
    ) -> Result<(), String> {
        match samples::list(folder) {
            Ok(samples) => {
                for sample in &samples.samples {
                    self.judge(&format!("{}/{}", problem.name, sample.name), sample, runner)?;
                }
            }
            Err(cause) => self.record("ERR", &format!("{}: {cause}", problem.name)),
        }
        Ok(())
    }

    fn judge(&mut self, name: &str, sample: &Sample, runner: &mut Runner) -> Result<(), String> {
        let (input, expected) = match sample.load() {
            Ok(files) => files,
            Err(cause) => {
                self.record("ERR", &format!("{name}: {cause}"));
                return Ok(());
            }
        };
        let run = runner.run(&input)?;
        let verdict = Verdict::of(&run, &expected);
        let (time, memory) = (run.time.as_secs_f64() * 1e3, run.memory());
        self.record(
            verdict.code(),
            &format!("{name:36} {time:7.1} ms {memory:>9}"),
        );
        if verdict != Verdict::Accepted {
            print!("{}", labelled("input", &excerpt(&input, 20)));
            print!("{}", comparison(&run, &expected));
        } else if !run.stderr.is_empty() {
            let note = "it wrote to stderr, which a judge may count as a runtime error";
            print!("{}", labelled("note", note));
        }
        Ok(())
    }

    fn record(&mut self, code: &str, text: &str) {
        println!("{} {text}", badge(code, self.style));
        if code == Verdict::Accepted.code() {
            self.passed += 1;
        } else {
            self.failed += 1;
        }
    }
}
