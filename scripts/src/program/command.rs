//! What follows `--`.

use super::locate::locate;
use super::outline::Outline;
use super::{Clues, Kind, Language, Program, LANGUAGES};
use crate::error::Result;
use crate::problems::{Problem, Site};
use crate::text::quoted;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// A larger file is no attempt, and is not searched for clues.
const LARGEST_FILE: u64 = 8 << 20;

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

    let mut clues = Clues::default();
    for word in words {
        let file = Path::new(word);
        let language = Language::of_file(file);
        let is_small = file
            .metadata()
            .is_ok_and(|about| about.is_file() && about.len() <= LARGEST_FILE);
        let is_searched = is_small && Language::of_runtime(file).is_none();
        let bytes = if is_searched {
            fs::read(file).unwrap_or_default()
        } else {
            word.as_encoded_bytes().to_vec()
        };
        let text = String::from_utf8_lossy(&bytes);
        match language {
            Some(language) if is_searched => {
                let outline = Outline::of(&text, language);
                clues.look_at(&outline.without_comments);
                if matches!(problem.site, Site::Programmers { .. }) && outline.defines_solution() {
                    clues.hints.push(format!(
                        "to have its solution called, try: {}",
                        give_the_file(file)
                    ));
                }
            }
            // In a binary, only these two say anything.
            _ => {
                clues.opens_a_file |= text.contains("freopen");
                clues.reopens_stdin |= text.contains("/dev/stdin");
            }
        }
    }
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
        clues,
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
