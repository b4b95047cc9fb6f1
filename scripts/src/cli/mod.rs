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
use std::ffi::OsString;
use std::process::ExitCode;

/// What `{judging}` stands for in a help.
const JUDGING: &str = "\
  --sanitize            C, C++ and Rust: find the line of a bad index or an overflow
  --language NAME       one of those below (default: by the file's extension)
  --time-limit SECONDS  wall time for each case (default: the judge's rule)
  --memory-limit MB     memory for each case (default: the judge's); --sanitize raises both
  --jobs N              how many cases to run at once (default: one for each core)
  --edition E           of Rust: 2015, 2018, 2021 or 2024 (default: 2018)";

/// Does a tool's work. `Ok(true)` exits with 0, `Ok(false)` with 1 and an error with 2.
pub type Run = fn(&Arguments) -> Result<bool>;

/// The first argument is a tool's name, or the flag of a helper process. `find` gives a
/// tool's help and its work. A tool takes the options that its help lists.
pub fn main(find: fn(&str) -> Option<(&'static str, Run)>) -> ExitCode {
    let mut args = env::args_os().skip(1);
    let (first, rest): (_, Vec<OsString>) = (args.next().unwrap_or_default(), args.collect());
    let name = first.to_str().unwrap_or_default();
    if let (Some((help, run)), [scripts, rest @ ..]) = (find(name), &rest[..]) {
        let help = help.replace("{judging}", JUDGING);
        let mut own_args = rest.iter().take_while(|&arg| arg != "--");
        if own_args.any(|arg| arg == "--help" || arg == "-h") {
            report::help(&help);
            return ExitCode::SUCCESS;
        }
        let result = Arguments::read(name, &help, scripts, rest).and_then(|it| run(&it));
        let has_passed = result.map_err(|error| report::error(&error));
        return ExitCode::from(has_passed.map_or(2, |it| u8::from(!it)));
    }
    match (name, &rest[..], messages::decode_task(&rest)) {
        ("--own-path", ..) => report::own_path(),
        (CLEANER_FLAG, [folder], _) => scratch::remove_when_stdin_closes(folder.as_ref()),
        (LAUNCHER_FLAG, _, Some(task)) => process::serve(task),
        _ => return ExitCode::from(2),
    }
    ExitCode::SUCCESS
}
