//! One case from a file or the keyboard, as it was typed or pasted.

use super::board::{self, OneCase};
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
    let parse = |bytes: &[u8]| {
        let text = text_file::plain(bytes.to_vec())?;
        board::read(&String::from_utf8_lossy(&text), problem, bounds)
    };
    let bytes = stdin::read(|so_far| matches!(parse(so_far), Err(Error::CutShort(_))))?;
    after_stdin(&bytes);
    parse(&bytes)
}

fn from_file(problem: &Problem, bounds: Bounds, file: &Path) -> Result<OneCase> {
    let text = text_file::read(file)?;
    let read = board::read(&String::from_utf8_lossy(&text), problem, bounds);
    // A comment in a program may hold a case.
    let is_only_a_case = read.as_ref().is_ok_and(|read| !read.has_left_out);
    if Language::of_file(file).is_some() && !is_only_a_case {
        let cause = "explain.sh and --case take a case, not a program; check.sh judges a program";
        return Err(Error::BadCase(cause.into()));
    }
    read
}
