//! What the words of a call name: problems, samples and a file.

use super::Attempt;
use crate::program::Language;
use crate::{Error, Problem, Result, PROBLEMS};
use std::ffi::{OsStr, OsString};
use std::path::Path;

pub struct Target {
    pub problem: &'static Problem,
    /// Those named as `puzzle/cross`. With none, all are meant.
    pub samples: Vec<String>,
}

/// The problems that the `words` name, or else all, and whose program is meant. If there
/// is only a file, its path may name the problem.
pub(super) fn read(
    words: &[OsString],
    command: Option<Vec<OsString>>,
) -> Result<(Vec<Target>, Attempt)> {
    let mut targets = Vec::new();
    let mut files = Vec::new();
    let mut next = 0;
    while next < words.len() {
        if let Some(problem) = title_of_two_words(&words[next..]) {
            targets.push(all_samples(problem));
            next += 2;
            continue;
        }
        let word = &words[next];
        match target(word) {
            Some(target) => add(target, &mut targets),
            None if is_a_file_or_stdin(word) => files.push(word),
            None => return Err(unknown(word)),
        }
        next += 1;
    }
    let attempt = match (&files[..], command) {
        ([], None) => Attempt::Ours,
        ([], Some(command)) => Attempt::Command(command),
        ([file], None) => Attempt::File(file.into()),
        _ => return Err(format!("expected one file or one command, found {files:?}").into()),
    };
    match (&attempt, targets.len()) {
        (Attempt::Ours, 0) => targets.extend(PROBLEMS.iter().copied().map(all_samples)),
        (Attempt::File(file), 0) => targets.push(named_in_path(file)?),
        (Attempt::Ours, _) | (_, 1) => {}
        _ => return Err(one_problem_expected()),
    }
    Ok((targets, attempt))
}

/// A pipe, such as that of `<(...)`, counts as a file.
fn is_a_file_or_stdin(word: &OsStr) -> bool {
    let path = Path::new(word);
    word == "-" || (path.exists() && !path.is_dir())
}

/// The samples of one problem make one target.
fn add(next: Target, targets: &mut Vec<Target>) {
    for earlier in targets.iter_mut() {
        let both_name_samples = !earlier.samples.is_empty() && !next.samples.is_empty();
        if both_name_samples && earlier.problem.name == next.problem.name {
            earlier.samples.extend(next.samples);
            return;
        }
    }
    targets.push(next);
}

fn all_samples(problem: &'static Problem) -> Target {
    let samples = Vec::new();
    Target { problem, samples }
}

/// A title with a space in it may come without quotes, as the first two `words`.
fn title_of_two_words(words: &[OsString]) -> Option<&'static Problem> {
    let title = target(&words.get(..2)?.join(OsStr::new(" ")))?;
    title.samples.is_empty().then_some(title.problem)
}

/// `word` is a problem, or a sample such as `puzzle/cross`.
fn target(word: &OsStr) -> Option<Target> {
    let text = word.to_str()?;
    let (name, sample) = text.split_once('/').unwrap_or((text, ""));
    let problem = problem_named(name)?;
    // Tab completion gives `puzzle/`.
    if sample.is_empty() {
        return Some(all_samples(problem));
    }
    // `puzzle/mine.py` is a file.
    let path = Path::new(word);
    if path.is_file() || Language::of_file(path).is_some() {
        return None;
    }
    let samples = vec![sample.to_string()];
    Some(Target { problem, samples })
}

/// Spaces and underscores do not matter.
fn problem_named(word: &str) -> Option<&'static Problem> {
    let joined = |text: &str| text.replace([' ', '_'], "");
    let is_word = |name: &&str| joined(name) == joined(word);
    PROBLEMS
        .iter()
        .copied()
        .find(|problem| problem.names.iter().any(is_word))
}

fn named_in_path(file: &Path) -> Result<Target> {
    let path = file.to_string_lossy();
    let mut named = PROBLEMS.to_vec();
    named.retain(|problem| problem.names.iter().any(|name| path_has(&path, name)));
    if let [problem] = named[..] {
        return Ok(all_samples(problem));
    }
    let advice = format!("so name the problem too ({})", known());
    Err(format!("{file:?} does not name exactly one problem, {advice}").into())
}

/// A problem's number must be a whole number of the path: 01107 is 1107, and 11070 is not.
fn path_has(path: &str, name: &str) -> bool {
    let Ok(wanted) = name.parse::<u32>() else {
        return letters(path).contains(&letters(name));
    };
    let mut numbers = path.split(|c: char| !c.is_ascii_digit());
    numbers.any(|number| number.parse() == Ok(wanted))
}

/// In lower case, without spaces or marks. A Hangul syllable becomes its two or three
/// letters, as macOS often stores a file name in that form.
fn letters(text: &str) -> String {
    let mut codes = Vec::new();
    for letter in text.to_lowercase().chars().filter(|c| c.is_alphanumeric()) {
        if ('가'..='힣').contains(&letter) {
            codes.extend(letters_of_a_syllable(letter));
        } else {
            codes.push(letter as u32);
        }
    }
    codes.into_iter().filter_map(char::from_u32).collect()
}

/// Unicode orders the syllables by first consonant, then vowel, then last consonant.
fn letters_of_a_syllable(syllable: char) -> Vec<u32> {
    const VOWELS: u32 = 21;
    /// The first of them stands for no last consonant.
    const LAST_CONSONANTS: u32 = 28;
    let number = syllable as u32 - '가' as u32;
    let first = number / LAST_CONSONANTS / VOWELS;
    let vowel = number / LAST_CONSONANTS % VOWELS;
    let last = number % LAST_CONSONANTS;
    let mut codes = vec![0x1100 + first, 0x1161 + vowel];
    if last > 0 {
        codes.push(0x11a7 + last);
    }
    codes
}

fn unknown(word: &OsStr) -> Error {
    format!("{word:?} is no file, and no problem (known: {})", known()).into()
}

pub fn one_problem_expected() -> Error {
    format!("expected one problem ({})", known()).into()
}

fn known() -> String {
    let names: Vec<&str> = PROBLEMS.iter().map(|problem| problem.name).collect();
    names.join(", ")
}
