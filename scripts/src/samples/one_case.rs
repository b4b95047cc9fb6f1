//! One case from a file or the keyboard, as it was typed or pasted.

use super::paste::{self, OneCase};
use super::stdin;
use crate::program::Language;
use crate::{text_file, Bounds, Error, Problem, Result};
use std::path::Path;

/// `-` is stdin. `after_stdin` gets what was read from there, before it is parsed.
pub fn read_one_case(
    problem: &Problem,
    bounds: Bounds,
    file: &Path,
    after_stdin: fn(&[u8]),
) -> Result<OneCase> {
    if file != Path::new("-") {
        return from_file(problem, bounds, file);
    }
    let needs_more = |so_far: &[u8]| match text_of(so_far) {
        Ok(typed) => paste::needs_more(&typed, problem, bounds),
        Err(_) => false,
    };
    let bytes = stdin::read(needs_more)?;
    after_stdin(&bytes);
    paste::read(&text_of(&bytes)?, problem, bounds)
}

fn text_of(bytes: &[u8]) -> Result<String> {
    let text = text_file::plain(bytes.to_vec())?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}

fn from_file(problem: &Problem, bounds: Bounds, file: &Path) -> Result<OneCase> {
    let bytes = text_file::read(file)?;
    let text = String::from_utf8_lossy(&bytes);
    // A comment in a program may hold a case.
    if Language::of_file(file).is_some() && problem.parse(&text, bounds).is_err() {
        let cause = "explain.sh and --case take a case, not a program; check.sh judges a program";
        return Err(Error::BadCase(cause.into()));
    }
    paste::read(&text, problem, bounds)
}
