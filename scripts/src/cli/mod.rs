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
use crate::judge::launcher::{messages, process, LAUNCHER_FLAG};
use crate::program::Language;
use crate::scratch::{self, CLEANER_FLAG};
use crate::{report, system};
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
    let args: Vec<OsString> = env::args_os().skip(1).collect();
    match (args.first().and_then(|first| first.to_str()), args.get(1..)) {
        (Some("--own-path"), _) => {
            report::line(&env::current_exe().unwrap_or_default().to_string_lossy())
        }
        (Some(CLEANER_FLAG), Some([folder])) => {
            scratch::remove_when_stdin_closes(Path::new(folder))
        }
        (Some(LAUNCHER_FLAG), Some(rest)) => messages::decode_task(rest)
            .into_iter()
            .for_each(process::serve),
        (Some(name), Some([scripts, rest @ ..])) => {
            let tool = tools.iter().find(|tool| tool.name == name);
            return tool.map_or(ExitCode::from(2), |tool| {
                tool.work(Path::new(scripts), rest)
            });
        }
        _ => return ExitCode::from(2),
    }
    ExitCode::SUCCESS
}

impl Tool {
    fn work(&self, scripts: &Path, args: &[OsString]) -> ExitCode {
        system::end_quietly_on_closed_pipe();
        if args
            .iter()
            .take_while(|&arg| arg != "--")
            .any(|arg| arg == "--help" || arg == "-h")
        {
            report::line(&format!(
                "{}\nProblems: {}",
                self.help,
                names::with_other_names()
            ));
            if self.options.contains("--language") {
                report::line(&format!("Languages: {}", Language::keys()));
            }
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
