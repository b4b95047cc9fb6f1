//! Whose program is judged, and the options that say how.

use super::Arguments;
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

    /// Builds it, if it needs that, and makes it ready to run on `jobs` cores.
    pub fn prepare(&self, arguments: &Arguments, problem: &Problem, jobs: usize) -> Result<Judge> {
        let (compiler, edition) = (arguments.option("--rustc"), arguments.option("--edition"));
        let language = self.language(arguments)?;
        if compiler.or(edition).is_some() && language.map(|it| it.key) != Some(RUST.key) {
            return Err(
                "--edition and --rustc build Rust, so they take no command and no other language"
                    .into(),
            );
        }
        let edition = edition.map_or("2018".into(), |edition| edition.to_string_lossy());
        if !["2015", "2018", "2021", "2024"].contains(&&*edition) {
            return Err(
                format!("expected edition 2015, 2018, 2021 or 2024, found {edition:?}").into(),
            );
        }
        let limits = |language| limits(arguments, problem, language);
        if let Attempt::Command(words) = self {
            let mut program = program::command(words, problem, &arguments.script)?;
            program.language = language.or(program.language);
            let limits = limits(program.language)?;
            return Judge::new(program, limits, Scratch::new()?, jobs);
        }

        let (file, limits) = (self.file(arguments, problem), limits(language)?);
        if !file.is_file() {
            return Err(Error::Compile(format!("there is no {}\n", file.display())));
        }
        let recipe = Recipe {
            file: &file,
            language: language.unwrap_or(&RUST),
            problem,
            edition: &edition,
            compiler,
            stack_bytes: limits.stack_bytes(),
        };
        let scratch = Scratch::new()?;
        let folder = scratch.folder("build")?;
        let built = program::build(&recipe, &folder);
        if let Err(Error::Compile(_)) = built {
            scratch::check_room(&folder, ROOM_TO_BUILD)?;
        }
        Judge::new(built?, limits, scratch, jobs)
    }

    /// A command has none unless `--language` gives it one.
    fn language(&self, arguments: &Arguments) -> Result<Option<&'static Language>> {
        let known = Language::keys();
        let language = match (self, arguments.option("--language")) {
            (Attempt::Ours, None) => &RUST,
            (Attempt::Ours, Some(_)) => return Err("--language needs a file or a command".into()),
            (_, Some(name)) => Language::named(&name.to_string_lossy()).ok_or(format!("unknown language {name:?}; known: {known}"))?,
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
fn limits(arguments: &Arguments, problem: &Problem, language: Option<&Language>) -> Result<Limits> {
    let judges = Limits::of(problem, language);
    let seconds = arguments.number("--time-limit", 0.001..=86_400.0)?;
    let megabytes = arguments.number("--memory-limit", 1..=1_000_000)?;
    Ok(Limits {
        time: seconds.map_or(judges.time, Duration::from_secs_f64),
        is_wall_time: seconds.is_some(),
        megabytes: megabytes.unwrap_or(judges.megabytes),
    })
}
