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
    mut words: &[OsString],
    command: Option<Vec<OsString>>,
) -> Result<(Vec<Target>, Attempt)> {
    let (mut targets, mut files): (Vec<Target>, _) = (Vec::new(), Vec::new());
    while let [word, after @ ..] = words {
        let (next, path) = (next_target(words), Path::new(word));
        words = next.as_ref().map_or(after, |(_, after)| after);
        match next {
            Some((next, _)) => add(next, &mut targets),
            None if word == "-" || (path.exists() && !path.is_dir()) => files.push(word),
            None => return Err(unknown(word)),
        }
    }
    let attempt = match (&files[..], command) {
        ([], None) => Attempt::Ours,
        ([], Some(command)) => Attempt::Command(command),
        ([file], None) => Attempt::File(file.into()),
        _ => return Err(format!("expected one file or one command, found {files:?}").into()),
    };
    match (&attempt, targets.len()) {
        (Attempt::Ours, 0) => targets.extend(PROBLEMS.iter().copied().map(all_samples)),
        (Attempt::File(_), 0) => targets.push(named_in_path(files[0])?),
        (Attempt::Ours, _) | (_, 1) => {}
        _ => return Err(one_problem_expected()),
    }
    Ok((targets, attempt))
}

/// The samples of one problem make one target.
fn add(next: Target, targets: &mut Vec<Target>) {
    let is_the_same =
        |it: &&mut Target| it.problem.name == next.problem.name && !it.samples.is_empty();
    match targets.iter_mut().find(is_the_same) {
        Some(earlier) if !next.samples.is_empty() => earlier.samples.extend(next.samples),
        _ => targets.push(next),
    }
}

fn all_samples(problem: &'static Problem) -> Target {
    let samples = Vec::new();
    Target { problem, samples }
}

fn next_target(words: &[OsString]) -> Option<(Target, &[OsString])> {
    // A title with a space in it may come without quotes.
    let two = words.get(..2).map(|two| two.join(OsStr::new(" ")));
    match two.and_then(|two| target(&two)) {
        Some(title) if title.samples.is_empty() => Some((title, &words[2..])),
        _ => Some((target(words.first()?)?, &words[1..])),
    }
}

fn target(word: &OsStr) -> Option<Target> {
    let text = word.to_str()?;
    let (name, sample) = text.split_once('/').unwrap_or((text, ""));
    let squeezed = |name: &str| name.replace([' ', '_'], "");
    let is_it = |it: &&&Problem| it.names.iter().any(|it| squeezed(it) == squeezed(name));
    let mut target = all_samples(PROBLEMS.iter().find(is_it)?);
    // Tab completion gives `puzzle/`.
    if sample.is_empty() {
        return Some(target);
    }
    target.samples.push(sample.into());
    let is_a_file = Path::new(word).is_file() || Language::of_file(Path::new(word)).is_some();
    (!is_a_file).then_some(target)
}

fn named_in_path(file: &OsStr) -> Result<Target> {
    let path = file.to_string_lossy();
    let numbers = || path.split(|c: char| !c.is_ascii_digit());
    let is_in_path = |name: &&str| match name.parse::<u32>() {
        Ok(wanted) => numbers().any(|number| number.parse() == Ok(wanted)),
        Err(_) => letters(&path).contains(&letters(name)),
    };
    let named = PROBLEMS.iter().filter(|it| it.names.iter().any(is_in_path));
    let advice = format!("so name the problem too ({})", known());
    match named.collect::<Vec<_>>()[..] {
        [problem] => Ok(all_samples(problem)),
        _ => Err(format!("{file:?} does not name exactly one problem, {advice}").into()),
    }
}

/// In lower case, without spaces or marks. A Hangul syllable becomes its two or three
/// letters, as macOS often stores a file name in that form.
fn letters(text: &str) -> String {
    let mut codes = Vec::new();
    for letter in text.to_lowercase().chars().filter(|c| c.is_alphanumeric()) {
        if ('가'..='힣').contains(&letter) {
            let n = letter as u32 - '가' as u32;
            codes.extend([0x1100 + n / 588, 0x1161 + n % 588 / 28]);
            codes.extend((n % 28 > 0).then_some(0x11a7 + n % 28));
        } else {
            codes.push(letter as u32);
        }
    }
    codes.into_iter().filter_map(char::from_u32).collect()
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
