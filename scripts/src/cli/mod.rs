//! The command line: a tool's start, `--help` and exit codes.

mod arguments;
mod attempt;
mod names;
mod options;

pub use arguments::Arguments;
pub use attempt::Attempt;
pub use names::{one_problem_expected, Target};
pub use options::Options;

use crate::error::Result;
use crate::launcher::{messages, process, LAUNCHER_FLAG};
use crate::report;
use crate::scratch::{self, CLEANER_FLAG};
use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

const JUDGING: &str = "\
  --sanitize            C and C++: find the line of a bad index or undefined behaviour
  --language NAME       one of those below (default: by the file's extension)
  --time-limit SECONDS  wall time for each case (default: the judge's rule)
  --memory-limit MB     memory for each case (default: the judge's); --sanitize raises both
  --jobs N              how many cases to run at once (default: one for each core)
  --edition E           of Rust: 2015, 2018, 2021 or 2024 (default: 2018)";

pub struct Tool {
    pub name: &'static str,
    /// It takes the options that this lists. `{judging}` stands for those of `JUDGING`.
    pub help: &'static str,
    /// `Ok(true)` exits with 0, `Ok(false)` with 1 and an error with 2.
    pub run: fn(&Arguments) -> Result<bool>,
}

/// The first argument is a tool's name, or the flag of a helper process.
pub fn main(tools: &[Tool]) -> ExitCode {
    let mut args = env::args_os().skip(1);
    let (first, rest): (_, Vec<OsString>) = (args.next().unwrap_or_default(), args.collect());
    if let (Some(tool), [scripts, rest @ ..]) =
        (tools.iter().find(|it| it.name == first), &rest[..])
    {
        return tool.work(Path::new(scripts), rest);
    }
    match (first.to_str(), &rest[..], messages::decode_task(&rest)) {
        (Some("--own-path"), ..) => report::own_path(),
        (Some(CLEANER_FLAG), [folder], _) => scratch::remove_when_stdin_closes(folder.as_ref()),
        (Some(LAUNCHER_FLAG), _, Some(task)) => process::serve(task),
        _ => return ExitCode::from(2),
    }
    ExitCode::SUCCESS
}

impl Tool {
    fn help(&self) -> String {
        self.help.replace("{judging}", JUDGING)
    }

    fn work(&self, scripts: &Path, args: &[OsString]) -> ExitCode {
        let mut own_args = args.iter().take_while(|&arg| arg != "--");
        if own_args.any(|arg| arg == "--help" || arg == "-h") {
            report::help(&self.help());
            return ExitCode::SUCCESS;
        }
        let mut arguments = Arguments::default();
        let read = arguments.read(self, scripts, args);
        match read.and_then(|()| (self.run)(&arguments)) {
            Ok(true) => ExitCode::SUCCESS,
            Ok(false) => ExitCode::from(1),
            Err(error) => {
                report::error(&error);
                ExitCode::from(2)
            }
        }
    }
}
