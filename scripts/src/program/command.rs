//! What follows `--`.

use super::locate::locate;
use super::{Kind, Language, Program, LANGUAGES};
use crate::error::Result;
use crate::problems::Problem;
use crate::text::quoted;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// `script` is how this tool was called, for advice on a call that cannot work.
pub fn command(words: &[OsString], problem: &Problem, script: &Path) -> Result<Program> {
    let first = Path::new(&words[0]);
    let give_the_file = |file: &Path| {
        let (script, file) = (quoted(script.as_os_str()), quoted(file.as_os_str()));
        format!("{script} {} {file}", problem.name)
    };
    let is_bare_source = |file: &PathBuf| {
        Language::of_file(file).is_some()
            && !fs::read(file).is_ok_and(|text| text.starts_with(b"#!"))
    };
    let Some(found) = locate(first).filter(|file| !is_bare_source(file)) else {
        let advice = match (source_meant_by(first), locate(&Path::new(".").join(first))) {
            (_, Some(_)) if Language::of_file(first).is_none() => {
                let file = quoted(Path::new(".").join(first).as_os_str());
                format!(
                    "for the file in this folder, try: {} {} -- {file}",
                    quoted(script.as_os_str()),
                    problem.name
                )
            }
            (Some(source), _) => format!(
                "a source file needs no --, so try: {}",
                give_the_file(&source)
            ),
            _ if first.is_file() => "it is not executable".into(),
            _ => "there is no such command".into(),
        };
        return Err(format!("cannot run {first:?}: {advice}").into());
    };

    let is_preamble =
        |word: &&OsString| Path::new(word).ends_with("env") || word.to_string_lossy().contains('=');
    let runtime = words
        .iter()
        .find(|word| !is_preamble(word))
        .map_or(first, Path::new);
    let mut command = words.to_vec();
    if cfg!(windows) {
        command[0] = found.into(); // std would not find a batch file
    }
    Ok(Program {
        command,
        language: Language::of_runtime(runtime).or_else(|| Language::of_file(runtime)),
        kind: Kind::Command,
        notes: Vec::new(),
        hints: Vec::new(),
        renames: Vec::new(),
    })
}

/// `mine.py`, for either `mine.py` or `mine`.
fn source_meant_by(word: &Path) -> Option<PathBuf> {
    let extensions = LANGUAGES.iter().flat_map(|language| language.extensions);
    let guesses = extensions.map(|extension| word.with_extension(extension));
    let mut files = [word.to_path_buf()].into_iter().chain(guesses);
    files.find(|file| file.is_file() && Language::of_file(file).is_some())
}
