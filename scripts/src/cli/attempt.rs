//! Whose program is judged, and the options that say how.

use super::{Arguments, Options};
use crate::judge::Judge;
use crate::launcher::Limits;
use crate::program::{from_command, not_built, Language, Recipe, RUST};
use crate::{choose, Problem, Result, Scratch};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::slice;
use std::sync::Arc;
use std::time::Duration;

#[derive(Default)]
pub enum Attempt {
    /// The problem's own `main.rs`.
    #[default]
    Ours,
    File(PathBuf),
    Command(Vec<OsString>),
}

impl Attempt {
    /// Builds it, if it needs that, and makes it ready to run.
    pub fn prepare(
        &self,
        arguments: &Arguments,
        options: &Options,
        problem: &'static Problem,
    ) -> Result<Judge> {
        let call = arguments.start_of_call(&arguments.tool, problem.name);
        let language = self.language(options, &call)?;
        let is_rust = language.is_some_and(|it| it.key == "rust");
        if (options.rustc.is_some() || options.edition.is_some()) && !is_rust {
            return Err("--edition and --rustc take no command, and only Rust".into());
        }
        let is_c = language.is_some_and(Language::is_c);
        let can_sanitize = matches!(self, Attempt::File(_)) && (is_c || is_rust);
        if options.sanitize && !can_sanitize {
            return Err("--sanitize needs a C, C++ or Rust file".into());
        }
        let scratch = Arc::new(Scratch::new()?);
        let limits = |language: Option<&Language>| limits(options, problem, language);
        let build = |file: &Path| {
            let language = language.unwrap_or(&RUST);
            let of_the_judge = match problem.is_on_baekjoon() {
                true => language.on_baekjoon,
                false => language.on_programmers,
            };
            // A version that the user names gets no second try.
            let named = options.edition.or(options.standard);
            let recipe = Recipe {
                file,
                language,
                versions: named.as_ref().map_or(of_the_judge, slice::from_ref),
                sanitize: options.sanitize,
                compiler: options.rustc.as_deref(),
                problem,
                limits: limits(Some(language)),
                scratch: &scratch,
            };
            choose::from_file(&recipe)
        };
        let program = match self {
            Attempt::Ours => build(&arguments.path(problem.source()))?,
            Attempt::File(file) => build(file)?,
            Attempt::Command(words) => {
                from_command(words, language, problem, limits, &call, &scratch)?
            }
        };
        Judge::new(program, options.jobs())
    }

    /// A command has none unless `--language` gives it one.
    fn language(&self, options: &Options, call: &str) -> Result<Option<&'static Language>> {
        let file = match (self, options.language) {
            (Attempt::Ours, None) => return Ok(Some(&RUST)),
            (Attempt::Ours, Some(_)) => return Err("--language needs a file or a command".into()),
            (Attempt::File(file), None) => file,
            (_, given) => return Ok(given),
        };
        let keys = Language::keys();
        let advice = format!("add --language ({keys}), or use: {call} -- COMMAND");
        let unknown = format!("cannot tell the language of {file:?}; {advice}");
        let extension = file.extension().unwrap_or_default().to_string_lossy();
        let error = not_built(&extension, call).unwrap_or(unknown);
        Ok(Some(Language::of_file(file).ok_or(error)?))
    }
}

/// The judge's limits, unless an option sets others.
fn limits(options: &Options, problem: &Problem, language: Option<&Language>) -> Limits {
    let mut limits = language.map_or(Limits::of(problem), |it| it.limits(problem));
    if let Some(seconds) = options.time_limit {
        (limits.time, limits.is_wall_time) = (Duration::from_secs_f64(seconds), true);
    }
    limits.megabytes = options.memory_limit.unwrap_or(limits.megabytes);
    if options.sanitize {
        limits = limits.with_sanitizers();
    }
    limits
}
