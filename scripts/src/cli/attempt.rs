//! Whose program is judged, and the options that say how.

use super::{Arguments, Options};
use crate::judge::Judge;
use crate::launcher::Limits;
use crate::program::{
    from_command, language_of_command, not_built, Language, Program, Recipe, RUST,
};
use crate::{choose, Problem, Result, Scratch};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::slice;
use std::sync::Arc;
use std::time::Duration;

pub enum Attempt {
    /// The problem's own `main.rs`.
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
        let call = arguments.start_of_call(arguments.tool, problem.name);
        let mut program = match self {
            Attempt::Ours => {
                if options.language.is_some() {
                    return Err("--language needs a file or a command".into());
                }
                self.check_options(options, Some(&RUST))?;
                build(&arguments.path(problem.source()), &RUST, options, problem)?
            }
            Attempt::File(file) => {
                let language = language_of(file, options, &call)?;
                self.check_options(options, Some(language))?;
                build(file, language, options, problem)?
            }
            Attempt::Command(words) => {
                self.check_options(options, options.language)?;
                let language = options.language.or_else(|| language_of_command(words));
                from_command(
                    words,
                    language,
                    problem,
                    limits(options, problem, language),
                    &call,
                )?
            }
        };
        program.takes_sanitize = self.takes_sanitize(program.language);
        Judge::new(program, options.jobs())
    }

    /// Refuses an option that does not apply to this attempt.
    fn check_options(&self, options: &Options, language: Option<&Language>) -> Result<()> {
        let is_rust = language.is_some_and(|language| language.key == "rust");
        if (options.rustc.is_some() || options.edition.is_some()) && !is_rust {
            return Err("--edition and --rustc take no command, and only Rust".into());
        }
        if options.sanitize && !self.takes_sanitize(language) {
            return Err("--sanitize needs a C, C++ or Rust file".into());
        }
        Ok(())
    }

    fn takes_sanitize(&self, language: Option<&Language>) -> bool {
        let is_c_or_rust = language.is_some_and(|it| it.is_c() || it.key == "rust");
        matches!(self, Attempt::File(_)) && is_c_or_rust
    }
}

/// `call` is the script and the problem as they are typed, for use in advice.
fn language_of(file: &Path, options: &Options, call: &str) -> Result<&'static Language> {
    if let Some(language) = options.language.or(Language::of_file(file)) {
        return Ok(language);
    }
    let extension = file.extension().unwrap_or_default().to_string_lossy();
    if let Some(message) = not_built(&extension, call) {
        return Err(message.into());
    }
    let keys = Language::keys();
    let advice = format!("add --language ({keys}), or use: {call} -- COMMAND");
    Err(format!("cannot tell the language of {file:?}; {advice}").into())
}

fn build(
    file: &Path,
    language: &'static Language,
    options: &Options,
    problem: &'static Problem,
) -> Result<Program> {
    // A version that the user names gets no second try.
    let named = options.edition.or(options.standard);
    let versions = match &named {
        Some(version) => slice::from_ref(version),
        None if problem.is_on_baekjoon() => language.on_baekjoon,
        None => language.on_programmers,
    };
    choose::from_file(&Recipe {
        file,
        language,
        versions,
        sanitize: options.sanitize,
        compiler: options.rustc.as_deref(),
        problem,
        limits: limits(options, problem, Some(language)),
        scratch: &Arc::new(Scratch::new()?),
    })
}

/// The judge's limits, unless an option sets others.
fn limits(options: &Options, problem: &Problem, language: Option<&Language>) -> Limits {
    let mut limits = match language {
        Some(language) => language.limits(problem),
        None => Limits::of(problem),
    };
    if let Some(seconds) = options.time_limit {
        limits.time = Duration::from_secs_f64(seconds);
        limits.is_wall_time = true;
    }
    limits.megabytes = options.memory_limit.unwrap_or(limits.megabytes);
    if options.sanitize {
        limits = limits.with_sanitizers();
    }
    limits
}
