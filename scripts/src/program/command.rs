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
    limits: impl Fn(Option<&Language>) -> Limits,
    call: &str,
    scratch: &Arc<Scratch>,
) -> Result<Program> {
    let first = Path::new(&words[0]);
    let is_script = |file: &Path| fs::read(file).is_ok_and(|text| text.starts_with(b"#!"));
    let found = locate(first).filter(|file| Language::of_file(file).is_none() || is_script(file));
    let found = found.ok_or_else(|| format!("cannot run {first:?}: {}", advice(first, call)))?;

    // In `env NAME=VALUE python3 mine.py`, the runtime is python3.
    let is_prefix = |word: &&Path| word.ends_with("env") || word.to_string_lossy().contains('=');
    let runtime = words.iter().map(Path::new).find(|word| !is_prefix(word));
    let runtime = runtime.unwrap_or(first);
    if first.file_stem() == Some("java".as_ref()) {
        compiler::check_java(&words[..1], scratch)?;
    }
    let guess = Language::of_runtime(runtime).or(Language::of_file(runtime));
    let language = language.or(guess);
    let mut command = words.to_vec();
    if cfg!(windows) {
        command[0] = found.into(); // std would not find a batch file
    }
    Ok(Program {
        command,
        kind: Kind::Command,
        limits: limits(language),
        problem,
        language,
        built_as: language.map_or("Command", |it| it.name).into(),
        before_you_submit: Vec::new(),
        bug_warning: None,
        has_timed_out: false,
        is_sanitized: false,
        names: None,
        scratch: Arc::clone(scratch),
    })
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
