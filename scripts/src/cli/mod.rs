//! The command line: a tool's start, `--help` and exit codes.

mod arguments;
mod attempt;
mod names;

pub use arguments::Arguments;
pub use attempt::Attempt;
pub use names::{one_problem_expected, unknown_problem, Target};

use crate::error::Result;
use crate::judge::launcher::{self, Orders, LAUNCHER_FLAG};
use crate::program::Language;
use crate::scratch::{self, SWEEPER_FLAG};
use crate::system;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::ExitCode;

pub struct Tool {
    pub script: &'static str,
    /// Its lines that start with `--` declare the options. One takes a value if a
    /// word follows it after a single space.
    pub help: &'static str,
    /// `Ok(true)` exits with 0, `Ok(false)` with 1 and an error with 2.
    pub run: fn(&Arguments) -> Result<bool>,
}

impl Tool {
    /// The first argument is the `scripts` folder, or a part for this process to play.
    pub fn main(&self) -> ExitCode {
        let mut args = env::args_os().skip(1);
        let first = args.next().unwrap_or_default();
        let args: Vec<OsString> = args.collect();
        let mut own_args = args.iter().take_while(|&arg| arg != "--");
        match (first.to_str(), args.first()) {
            (Some("--own-path"), _) => {
                println!("{}", env::current_exe().unwrap_or_default().display())
            }
            (Some(SWEEPER_FLAG), Some(folder)) => scratch::sweep(Path::new(folder)),
            (Some(LAUNCHER_FLAG), _) => Orders::decode(&args).into_iter().for_each(launcher::serve),
            _ if own_args.any(|arg| arg == "--help" || arg == "-h") => {
                println!("{}\nProblems: {}", self.help, names::with_aliases());
                if self.help.contains("--language") {
                    println!("Languages: {}", Language::keys());
                }
            }
            _ => return self.work(first, args),
        }
        ExitCode::SUCCESS
    }

    fn work(&self, scripts: OsString, args: Vec<OsString>) -> ExitCode {
        system::end_quietly_on_closed_pipe();
        // With a slash on Windows too, as it is shown for typing into bash.
        let script = [scripts, self.script.into()].join(OsStr::new("/")).into();
        match Arguments::parse(script, self.help, args).and_then(|arguments| (self.run)(&arguments))
        {
            Ok(true) => ExitCode::SUCCESS,
            Ok(false) => ExitCode::from(1),
            Err(error) => {
                eprintln!("error: {error}");
                ExitCode::from(2)
            }
        }
    }
}
