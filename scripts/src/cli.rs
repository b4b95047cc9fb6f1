//! The command line: arguments, `--help` and exit codes.

use crate::problems::{Problem, PROBLEMS};
use crate::runner::{self, Compiler, Limits, Program};
use std::env;
use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::str::FromStr;
use std::time::Duration;

pub struct Tool {
    pub help: &'static str,
    /// Options that take a value.
    pub options: &'static [&'static str],
    /// Options that take none.
    pub flags: &'static [&'static str],
    /// `Ok(true)` exits with 0, `Ok(false)` with 1 and an error with 2.
    pub run: fn(&Call) -> Result<bool, String>,
}

#[derive(Default)]
pub struct Call {
    /// The `scripts` folder, as the caller spelt it.
    pub scripts: PathBuf,
    /// The arguments that are not options.
    pub words: Vec<OsString>,
    options: Vec<(String, OsString)>,
    /// What follows `--`.
    pub command: Option<Vec<OsString>>,
}

impl Tool {
    pub fn main(&self) -> ExitCode {
        let mut args = env::args_os().skip(1);
        let scripts = args.next().unwrap_or_default();
        if scripts == runner::LAUNCHER_FLAG {
            return runner::serve(args.collect());
        }
        if scripts == "--own-path" {
            println!("{}", env::current_exe().unwrap_or_default().display());
            return ExitCode::SUCCESS;
        }
        runner::end_quietly_on_closed_pipe();
        let args: Vec<OsString> = args.collect();
        let mut own_args = args.iter().take_while(|&arg| arg != "--");
        if own_args.any(|arg| arg == "--help" || arg == "-h") {
            print!("{}", self.help);
            println!("\nProblems: {}", known_problems());
            return ExitCode::SUCCESS;
        }
        match self.parse(scripts, args).and_then(|call| (self.run)(&call)) {
            Ok(true) => ExitCode::SUCCESS,
            Ok(false) => ExitCode::from(1),
            Err(message) => {
                eprintln!("error: {message}");
                ExitCode::from(2)
            }
        }
    }

    fn parse(&self, scripts: OsString, args: Vec<OsString>) -> Result<Call, String> {
        let mut call = Call {
            scripts: scripts.into(),
            ..Call::default()
        };
        let mut args = args.into_iter();
        while let Some(arg) = args.next() {
            let text = arg.to_string_lossy().into_owned();
            let joined = text.split_once('=');
            if text == "--" {
                if args.len() == 0 {
                    return Err("expected a command after --".into());
                }
                call.command = Some(args.by_ref().collect());
            } else if self.flags.contains(&text.as_str()) {
                call.options.push((text, OsString::new()));
            } else if self.options.contains(&text.as_str()) {
                let value = args.next().filter(|value| value != "--");
                let value = value.ok_or(format!("expected a value after {text}"))?;
                call.options.push((text, value));
            } else if let Some((name, value)) = joined.filter(|j| self.options.contains(&j.0)) {
                call.options.push((name.into(), value.into()));
            } else if text.starts_with('-') && text != "-" {
                return Err(format!("unknown option {text}; see --help"));
            } else {
                call.words.push(arg);
            }
        }
        Ok(call)
    }
}

impl Call {
    /// A path under the project's root, given the way to it from the caller.
    pub fn path(&self, from_root: impl AsRef<Path>) -> PathBuf {
        match self.scripts.parent() {
            Some(root) if self.scripts.ends_with("scripts") => root.join(from_root),
            _ => self.scripts.join("..").join(from_root),
        }
    }

    pub fn option(&self, name: &str) -> Option<&OsStr> {
        let last = self.options.iter().rfind(|(given, _)| given == name);
        last.map(|(_, value)| value.as_os_str())
    }

    pub fn number<T>(&self, name: &str, range: RangeInclusive<T>) -> Result<Option<T>, String>
    where
        T: FromStr + PartialOrd + std::fmt::Display,
    {
        let Some(text) = self.option(name).map(OsStr::to_string_lossy) else {
            return Ok(None);
        };
        match text.parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => Err(format!(
                "expected a number from {} to {} after {name}, found {text:?}",
                range.start(),
                range.end()
            )),
        }
    }

    /// The problems named, or all of them. A user's command needs exactly one.
    pub fn problems(&self) -> Result<Vec<&'static Problem>, String> {
        if self.command.is_some() {
            Ok(vec![self.one_problem()?])
        } else if self.words.is_empty() {
            Ok(PROBLEMS.to_vec())
        } else {
            self.words.iter().map(|word| problem(word)).collect()
        }
    }

    pub fn one_problem(&self) -> Result<&'static Problem, String> {
        match &self.words[..] {
            [word] => problem(word),
            words => Err(format!(
                "expected one problem ({}), found {words:?}; a command goes after --",
                known_problems()
            )),
        }
    }

    /// The user's command, or else our solution.
    pub fn program<'a>(&'a self, problem: &Problem, compiler: &'a Compiler) -> Program<'a> {
        match &self.command {
            Some(command) => Program::Command(command),
            None => Program::Source(self.path(problem.source()), compiler),
        }
    }

    /// The judge's limits, unless an option sets others.
    pub fn limits(&self, problem: &Problem) -> Result<Limits, String> {
        let seconds = self.number("--time-limit", 0.001..=86_400.0)?;
        let megabytes = self.number("--memory-limit", 1..=1_000_000)?;
        Ok(Limits {
            time: seconds.map_or(
                Duration::from_secs(problem.seconds),
                Duration::from_secs_f64,
            ),
            megabytes: megabytes.unwrap_or(problem.megabytes),
        })
    }
}

pub fn problem(word: &OsStr) -> Result<&'static Problem, String> {
    let word = word.to_string_lossy();
    let name = word.trim_end_matches('/'); // as tab completion leaves it
    let found = PROBLEMS.iter().find(|problem| problem.name == name);
    let unknown = || format!("unknown problem {word:?}; known: {}", known_problems());
    found.copied().ok_or_else(unknown)
}

pub fn known_problems() -> String {
    let names: Vec<&str> = PROBLEMS.iter().map(|problem| problem.name).collect();
    names.join(", ")
}
