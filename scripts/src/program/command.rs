//! What follows `--`.

use super::locate::locate;
use super::{compiler, Language, Program, LANGUAGES};
use crate::launcher::{Kind, Limits};
use crate::text::quoted;
use crate::{Problem, Result, Scratch};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// `call` is the script and the problem as they are typed, for use in advice.
pub fn from_command(
    words: &[OsString],
    language: Option<&'static Language>,
    problem: &'static Problem,
    limits: Limits,
    call: &str,
) -> Result<Program> {
    let scratch = Arc::new(Scratch::new()?);
    let first = Path::new(&words[0]);
    let Some(found) = locate(first).filter(|file| !is_only_source(file)) else {
        return Err(format!("cannot run {first:?}: {}", advice(first, call)).into());
    };
    if first.file_stem() == Some("java".as_ref()) {
        compiler::check_java(&words[..1], &scratch)?;
    }
    let mut command = words.to_vec();
    if cfg!(windows) {
        command[0] = found.into(); // std would not find a batch file
    }
    Ok(Program {
        command,
        kind: Kind::Command,
        limits,
        problem,
        language,
        built_as: language.map_or("Command", |language| language.name).into(),
        before_you_submit: Vec::new(),
        bug_warning: None,
        has_timed_out: false,
        is_sanitized: false,
        takes_sanitize: false,
        names: None,
        scratch,
    })
}

/// The language whose runtime the command starts. In `env NAME=VALUE python3 mine.py`,
/// the runtime is python3.
pub fn language_of_command(words: &[OsString]) -> Option<&'static Language> {
    let is_prefix = |word: &Path| word.ends_with("env") || word.to_string_lossy().contains('=');
    let runtime = words.iter().map(Path::new).find(|word| !is_prefix(word))?;
    Language::of_runtime(runtime).or(Language::of_file(runtime))
}

/// A source file with no `#!` line cannot be started, even if it is marked as executable.
fn is_only_source(file: &Path) -> bool {
    Language::of_file(file).is_some() && !fs::read(file).is_ok_and(|text| text.starts_with(b"#!"))
}

/// Why `word` cannot be run, or the call that was probably meant.
fn advice(word: &Path, call: &str) -> String {
    let here = Path::new(".").join(word);
    if Language::of_file(word).is_none() && locate(&here).is_some() {
        let here = quoted(here);
        format!("for the file in this folder, try: {call} -- {here}")
    } else if let Some(source) = source_meant_by(word).map(quoted) {
        format!("a source file needs no --, so try: {call} {source}")
    } else if word.is_file() {
        "it is not executable".into()
    } else {
        "there is no such command".into()
    }
}

/// `mine.py`, for either `mine.py` or `mine`.
fn source_meant_by(word: &Path) -> Option<PathBuf> {
    let extensions = LANGUAGES.iter().flat_map(|language| language.extensions);
    let guesses = extensions.map(|extension| word.with_extension(extension));
    let mut files = [word.to_path_buf()].into_iter().chain(guesses);
    files.find(|file| file.is_file() && Language::of_file(file).is_some())
}
