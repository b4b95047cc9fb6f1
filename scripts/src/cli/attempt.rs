//! Whose program is judged, and the options that say how.

use super::{Arguments, Options};
use crate::error::{Error, Result};
use crate::judge::{Judge, Limits};
use crate::problems::Problem;
use crate::program::{self, Language, Recipe, RUST};
use crate::scratch::{self, Scratch};
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// More than any build takes.
const ROOM_TO_BUILD: usize = 16 << 20;

pub enum Attempt {
    /// The problem's own `main.rs`.
    Ours,
    File(PathBuf),
    Command(Vec<OsString>),
}

impl Attempt {
    /// The source file; for a command, its first word.
    pub fn file(&self, arguments: &Arguments, problem: &Problem) -> PathBuf {
        match self {
            Attempt::Ours => arguments.path(problem.source()),
            Attempt::File(file) => file.clone(),
            Attempt::Command(words) => PathBuf::from(&words[0]),
        }
    }

    /// Builds it, if it needs that, and makes it ready to run.
    pub fn prepare(
        &self,
        arguments: &Arguments,
        options: &Options,
        problem: &'static Problem,
    ) -> Result<Judge> {
        let (language, jobs) = (self.language(options)?, options.jobs());
        let is_rust = language.is_some_and(|it| it.key == RUST.key);
        if (options.rustc.is_some() || options.edition.is_some()) && !is_rust {
            return Err(
                "--edition and --rustc build Rust, so they take no command and no other language"
                    .into(),
            );
        }
        if let Attempt::Command(words) = self {
            let mut program =
                program::command(words, problem, &arguments.call(arguments.tool, problem))?;
            program.language = language.or(program.language);
            let limits = limits(options, problem, program.language);
            return Judge::new(program, limits, Scratch::new()?, jobs);
        }

        let (file, limits) = (
            self.file(arguments, problem),
            limits(options, problem, language),
        );
        if !file.is_file() {
            return Err(Error::Compile(format!("there is no {}\n", file.display())));
        }
        let recipe = Recipe {
            file: &file,
            language: language.unwrap_or(&RUST),
            problem,
            edition: options.edition.unwrap_or("2018"),
            compiler: options.rustc.as_ref().map(|path| path.as_os_str()),
            stack_bytes: limits.stack_bytes(),
        };
        let scratch = Scratch::new()?;
        let folder = scratch.folder()?;
        let built = program::build(&recipe, &folder);
        if let Err(Error::Compile(_)) = built {
            scratch::check_room(&folder, ROOM_TO_BUILD)?;
        }
        Judge::new(built?, limits, scratch, jobs)
    }

    /// A command has none unless `--language` gives it one.
    fn language(&self, options: &Options) -> Result<Option<&'static Language>> {
        let known = Language::keys();
        let language = match (self, options.language) {
            (Attempt::Ours, None) => &RUST,
            (Attempt::Ours, Some(_)) => return Err("--language needs a file or a command".into()),
            (_, Some(language)) => language,
            (Attempt::File(file), None) => Language::of_file(file).ok_or(format!(
                "cannot tell the language of {}; add --language ({known}), or give a command after --",
                file.display()
            ))?,
            (Attempt::Command(_), None) => return Ok(None),
        };
        Ok(Some(language))
    }
}

/// The judge's limits, unless an option sets others.
fn limits(options: &Options, problem: &Problem, language: Option<&Language>) -> Limits {
    let judges = Limits::of(problem, language);
    Limits {
        time: options
            .time_limit
            .map_or(judges.time, Duration::from_secs_f64),
        is_wall_time: options.time_limit.is_some(),
        megabytes: options.memory_limit.unwrap_or(judges.megabytes),
    }
}
