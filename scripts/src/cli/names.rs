//! What the words of a call name: problems, samples and a file.

use super::{Arguments, Attempt};
use crate::error::{Error, Result};
use crate::problems::{Problem, PROBLEMS};
use crate::program::Language;
use std::ffi::{OsStr, OsString};
use std::path::Path;

pub struct Target {
    pub problem: &'static Problem,
    /// Those named as `puzzle/cross`. With none, all are meant.
    pub samples: Vec<String>,
}

impl Arguments {
    /// The problem that the words start with, and the words after it.
    pub fn first_target(&self) -> Option<(Target, &[OsString])> {
        next_target(&self.words)
    }

    /// The problems named, or else all, and whose program to judge on them.
    pub fn selection(&self) -> Result<(Vec<Target>, Attempt)> {
        let (mut targets, mut rest): (Vec<Target>, _) = (Vec::new(), &self.words[..]);
        while let Some((next, after)) = next_target(rest) {
            let has_samples_too =
                |it: &&mut Target| it.problem.name == next.problem.name && !it.samples.is_empty();
            match targets.iter_mut().find(has_samples_too) {
                Some(earlier) if !next.samples.is_empty() => earlier.samples.extend(next.samples),
                _ => targets.push(next),
            }
            rest = after;
        }
        let attempt = match (rest, &self.command) {
            ([], None) => Attempt::Ours,
            ([], Some(command)) => Attempt::Command(command.clone()),
            ([word, ..], _) if targets.is_empty() => return Err(unknown_problem(word)),
            ([file], None) if Path::new(file).is_file() => Attempt::File(file.into()),
            ([word], None) => {
                let known = known_problems();
                return Err(format!(
                    "{word:?} is no file, and no problem ({known}); check its name and folder"
                )
                .into());
            }
            _ => {
                return Err(
                    format!("expected one file or a command after --, found {rest:?}").into(),
                )
            }
        };
        if targets.len() != 1 && !matches!(attempt, Attempt::Ours) {
            return Err(one_problem_expected());
        }
        if targets.is_empty() {
            targets.extend(PROBLEMS.iter().map(|&problem| Target {
                problem,
                samples: Vec::new(),
            }));
        }
        Ok((targets, attempt))
    }

    /// The same for a tool that uses no samples.
    pub fn problems(&self) -> Result<(Vec<&'static Problem>, Attempt)> {
        let (targets, attempt) = self.selection()?;
        match targets.iter().find_map(|target| target.samples.first()) {
            Some(name) => {
                Err(format!("expected a problem or a file, found the sample {name:?}").into())
            }
            None => Ok((
                targets.iter().map(|target| target.problem).collect(),
                attempt,
            )),
        }
    }
}

fn next_target(words: &[OsString]) -> Option<(Target, &[OsString])> {
    // A title with a space in it may come without quotes.
    let title = words
        .get(..2)
        .and_then(|two| target(&two.join(OsStr::new(" "))));
    match title.filter(|title| title.samples.is_empty()) {
        Some(title) => Some((title, &words[2..])),
        None => Some((target(words.first()?)?, &words[1..])),
    }
}

fn target(word: &OsStr) -> Option<Target> {
    let text = word.to_str()?;
    let (name, sample) = text.split_once('/').unwrap_or((text, "")); // `puzzle/` is from tab completion
    let is_a_file = Path::new(word).is_file() || Language::of_file(Path::new(word)).is_some();
    let squeezed = |name: &str| name.replace([' ', '_'], "");
    let is_it = |problem: &&&Problem| {
        problem.name == name
            || problem
                .aliases
                .iter()
                .any(|alias| squeezed(alias) == squeezed(name))
    };
    let problem = *PROBLEMS
        .iter()
        .find(is_it)
        .filter(|_| sample.is_empty() || !is_a_file)?;
    let samples = Some(sample.to_string()).filter(|name| !name.is_empty());
    Some(Target {
        problem,
        samples: samples.into_iter().collect(),
    })
}

pub fn unknown_problem(word: &OsStr) -> Error {
    format!(
        "unknown problem {word:?}; known: {}. The problem comes first",
        known_problems()
    )
    .into()
}

pub fn one_problem_expected() -> Error {
    format!("expected one problem ({})", known_problems()).into()
}

pub(super) fn with_aliases() -> String {
    let name = |problem: &&Problem| format!("{} ({})", problem.name, problem.aliases.join(", "));
    PROBLEMS.iter().map(name).collect::<Vec<_>>().join(", ")
}

fn known_problems() -> String {
    let names: Vec<&str> = PROBLEMS.iter().map(|problem| problem.name).collect();
    names.join(", ")
}
