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

pub struct Tool {
    pub name: &'static str,
    pub help: &'static str,
    /// The names of its options, with spaces between them.
    pub options: &'static str,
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
    fn work(&self, scripts: &Path, args: &[OsString]) -> ExitCode {
        let mut own_args = args.iter().take_while(|&arg| arg != "--");
        if own_args.any(|arg| arg == "--help" || arg == "-h") {
            report::help(self.help, self.options.contains("--language"));
            return ExitCode::SUCCESS;
        }
        let mut arguments = Arguments {
            scripts: scripts.into(),
            tool: self.name,
            ..Arguments::default()
        };
        let read = arguments.read(args, self.options);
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
