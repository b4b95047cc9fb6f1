//! The numbers among the words before a case. One of them may be the start of the case.
//!
//! The end of a case of remote is often a case too, as `1 / 0` is the end of `10 / 1 / 0`.
//! So a reading is refused if the numbers before it make a longer case with it.

use super::reading::{quoted, Reader, Reading};
use super::runs::{ends_with_an_example, is_a_short_number, is_digit, is_latin_or_underscore, Run};
use crate::{Case, Error, Problem, Result};

/// A number with one of these straight after it is a heading or a percentage.
const MARKS_AFTER_A_NUMBER: [char; 6] = [':', '：', '.', ')', ']', '%'];

/// A stretch of digits, and the paste on each side of it.
struct Number<'a> {
    before: &'a str,
    digits: &'a str,
    after: &'a str,
}

impl Number<'_> {
    /// As in `abc123`. One letter, as in `N10`, may be the name of a value of the case.
    fn is_part_of_a_word(&self) -> bool {
        let before_its_word = self.before.trim_end_matches(is_latin_or_underscore);
        let letters = &self.before[before_its_word.len()..];
        letters.len() > 1 || letters == "_"
    }

    /// Not so for the problem's number, an example's number, `2)` or `98%`.
    fn may_start_a_case(&self, problem: &Problem) -> bool {
        let is_an_examples = is_a_short_number(self.digits) && ends_with_an_example(self.before);
        let is_the_problems = problem.names.contains(&self.digits);
        let is_marked = self.after.starts_with(MARKS_AFTER_A_NUMBER);
        !is_an_examples && !is_the_problems && !is_marked
    }
}

/// An error that shows both cases, if `reading` of `run` may be the end of a longer case.
pub fn refuse_an_end(reading: &Reading, run: &Run, reader: &Reader) -> Result<()> {
    let longer =
        with_two_numbers(reading, run, reader).or_else(|| with_one_number(reading, run, reader));
    match longer {
        None => Ok(()),
        Some(longer) => Err(Error::BadCase(format!(
            "a number among the words may be part of the case, so the case is {} or {}",
            quoted(&*longer),
            quoted(&*reading.case)
        ))),
    }
}

/// A reading of one line may be the last line, as `1 0` is in `채널 100번, 고장 2개` / `1 0`.
fn with_two_numbers(reading: &Reading, run: &Run, reader: &Reader) -> Option<Box<dyn Case>> {
    if !reading.is_one_line() {
        return None;
    }
    let mut last_first = numbers_before(run.paste, reading.before().len());
    let (second, first) = (last_first.next()?, last_first.next()?);
    let longer = format!("{} {} {}", first.digits, second.digits, reading.text());
    reader.problem.parse(&longer, reader.bounds).ok()
}

/// As in `10 (목표 채널)` / `1` / `0`, at any distance.
fn with_one_number(reading: &Reading, run: &Run, reader: &Reader) -> Option<Box<dyn Case>> {
    // A number beside the label has been tried already, and the layout decided against it.
    if reading.before().len() > run.start {
        return None;
    }
    let number = numbers_before(run.paste, run.start).next()?;
    if !number.may_start_a_case(reader.problem) {
        return None;
    }
    let longer = format!("{} {}", number.digits, reading.text());
    reader.problem.parse(&longer, reader.bounds).ok()
}

/// The numbers before `run` that may be part of the case, in order.
pub fn that_may_start_a_case<'a>(run: &Run<'a>, problem: &Problem) -> Vec<&'a str> {
    let mut found: Vec<&str> = numbers_before(run.paste, run.start)
        .filter(|number| number.may_start_a_case(problem))
        .map(|number| number.digits)
        .collect();
    found.reverse();
    found
}

/// The numbers in the first `length` bytes of `paste`, from the last to the first.
fn numbers_before(paste: &str, length: usize) -> impl Iterator<Item = Number<'_>> {
    let previous = |number: &Number| last_digits(paste, number.before.len());
    let all = std::iter::successors(last_digits(paste, length), previous);
    all.filter(|number| !number.is_part_of_a_word())
}

fn last_digits(paste: &str, length: usize) -> Option<Number<'_>> {
    let up_to_its_end = paste[..length].trim_end_matches(|c| !is_digit(c));
    if up_to_its_end.is_empty() {
        return None;
    }
    let before = up_to_its_end.trim_end_matches(is_digit);
    Some(Number {
        before,
        digits: &up_to_its_end[before.len()..],
        after: &paste[up_to_its_end.len()..],
    })
}
