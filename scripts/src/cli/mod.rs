//! The command line: a tool's start, `--help` and exit codes.

mod arguments;
mod attempt;
mod names;
mod options;

pub use arguments::Arguments;
pub use attempt::Attempt;
pub use names::{one_problem_expected, Target};
pub use options::Options;

use crate::launcher::{messages, process, LAUNCHER_FLAG};
use crate::scratch::{self, CLEANER_FLAG};
use crate::{report, Result};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::ExitCode;

/// What `{judging}` stands for in a help.
const HELP_ON_JUDGING: &str = "\
  --sanitize            C, C++ and Rust: find the line of a bad index or an overflow
  --language NAME       one of those below (default: by the file's extension)
  --time-limit SECONDS  wall time for each case (default: the judge's rule)
  --memory-limit MB     memory for each case (default: the judge's); --sanitize raises both
  --jobs N              how many cases to run at once (default: one for each core)
  --edition E           of Rust: 2015, 2018, 2021 or 2024 (default: 2018)";

const WRONG_CALL: u8 = 2;

pub struct Tool {
    pub name: &'static str,
    /// The tool takes the options that this lists.
    pub help: &'static str,
    /// `Ok(true)` exits with 0, `Ok(false)` with 1 and an error with 2.
    pub run: fn(&Arguments) -> Result<bool>,
}

/// The first argument is a tool's name, or the flag of a helper process.
pub fn main(tools: &[Tool]) -> ExitCode {
    let args: Vec<OsString> = env::args_os().skip(1).collect();
    let Some((first, rest)) = args.split_first() else {
        return ExitCode::from(WRONG_CALL);
    };
    let tool = tools.iter().find(|tool| first == tool.name);
    match (tool, rest) {
        (Some(tool), [scripts, args @ ..]) => tool.work(Path::new(scripts), args),
        _ => work_as_a_helper(first, rest),
    }
}

fn work_as_a_helper(flag: &OsStr, args: &[OsString]) -> ExitCode {
    match (flag.to_str(), args) {
        (Some("--own-path"), _) => report::own_path(),
        (Some(CLEANER_FLAG), [folder]) => scratch::remove_when_stdin_closes(Path::new(folder)),
        (Some(LAUNCHER_FLAG), _) => match messages::decode_task(args) {
            Some(task) => process::serve(task),
            None => return ExitCode::from(WRONG_CALL),
        },
        _ => return ExitCode::from(WRONG_CALL),
    }
    ExitCode::SUCCESS
}

impl Tool {
    /// `scripts` is the folder of the script, as the user wrote it.
    fn work(&self, scripts: &Path, args: &[OsString]) -> ExitCode {
        let help = self.help.replace("{judging}", HELP_ON_JUDGING);
        let mut own_args = args.iter().take_while(|&arg| arg != "--");
        if own_args.any(|arg| arg == "--help" || arg == "-h") {
            report::help(&help);
            return ExitCode::SUCCESS;
        }
        let arguments = Arguments::read(self.name, &help, scripts, args);
        match arguments.and_then(|arguments| (self.run)(&arguments)) {
            Ok(true) => ExitCode::SUCCESS,
            Ok(false) => ExitCode::from(1),
            Err(error) => {
                report::error(&error);
                ExitCode::from(WRONG_CALL)
            }
        }
    }
}
