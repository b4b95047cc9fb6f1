//! Reads the case in one run, and tells a label's number from the case's by the layout.

use super::runs::{
    after_first_line, ends_with_an_example, is_a_short_number, is_digit, length_of_run, numbers,
    Run,
};
use crate::text::{first_line, one_line};
use crate::{Bounds, Case, Error, Problem, Result};

/// The problem and the limits that a case is read under.
pub struct Reader<'a> {
    pub problem: &'a Problem,
    pub bounds: Bounds,
}

/// A case, and where it stands in the paste.
pub struct Reading<'a> {
    pub case: Box<dyn Case>,
    paste: &'a str,
    pub start: usize,
    pub end: usize,
}

impl<'a> Reading<'a> {
    pub fn before(&self) -> &'a str {
        &self.paste[..self.start]
    }

    pub fn text(&self) -> &'a str {
        &self.paste[self.start..self.end]
    }

    pub fn after(&self) -> &'a str {
        &self.paste[self.end..]
    }

    fn is_one_line(&self) -> bool {
        !self.text().contains('\n')
    }

    /// Whether it ends with `]`, apart from the commas and blanks that infection allows there.
    fn ends_with_a_list(&self) -> bool {
        let is_a_separator = |c: char| c == ',' || c.is_whitespace();
        self.text().trim_end_matches(is_a_separator).ends_with(']')
    }

    /// Whether its last line is one number where the judge's layout has more. Then the case
    /// may lack a number, and that line may be the answer.
    fn may_end_with_an_answer(&self) -> bool {
        let pasted = numbers_on_each_line(self.text()).last();
        let of_the_judge = numbers_on_each_line(&self.case.to_string()).last();
        pasted == Some(1) && of_the_judge != Some(1)
    }

    /// What follows it in `run`, apart from a remark.
    fn rest_of(&self, run: &Run) -> &'a str {
        let end = run.start + run.without_a_remark().len();
        &self.paste[self.end..end.max(self.end)]
    }

    fn is_followed_by_a_wrong_number(&self, run: &Run) -> bool {
        numbers(self.rest_of(run)).any(|number| number != self.case.answer().to_string())
    }
}

impl Reader<'_> {
    /// The case in `run`. If its first number may be a label's, both readings are tried.
    pub fn case_in<'a>(&self, run: &Run<'a>) -> Result<Reading<'a>> {
        let has_words_before = !run.paste[..run.start].trim_start().is_empty();
        if !has_words_before {
            return self.case_from(run.paste, run.start);
        }
        if !self.may_start_with_the_labels_number(run) {
            return self.case_after_words(run, run.start);
        }
        let second_line = run.end - after_first_line(run.text()).len();
        let without_number = self.case_after_words(run, second_line);
        // The site numbers its examples, so that number is always the label's.
        if ends_with_an_example(run.label) {
            return without_number;
        }
        let with_number = self.case_after_words(run, run.start);
        match (with_number, without_number) {
            (Ok(with), Ok(without)) => the_one_that_fits(run, with, without),
            (Ok(only), Err(_)) | (Err(_), Ok(only)) => Ok(only),
            (Err(with), Err(without)) => Err(error_of_both(with, without)),
        }
    }

    /// As in `입력 1` and `반례 1107`, but not in `입력: 1`, `입력 1 0` or `입력 5457`.
    fn may_start_with_the_labels_number(&self, run: &Run) -> bool {
        if !run.goes_on_from_words() {
            return false;
        }
        let first_line = run.text().lines().next().unwrap_or_default();
        let number = first_line.trim_end_matches(|c| !is_digit(c));
        is_a_short_number(number) || self.problem.names.contains(&number)
    }

    /// The case at `start`, unless its layout suggests that it has a number that is not its own.
    ///
    /// After a label on a line of its own, or one that ends in `:` or `〉` or has `예제`, only
    /// the last line is checked. After other words the first number may be theirs, so the check
    /// is strict: the judge's layout or one line, and one number at most after the case.
    ///
    /// A case that ends with a list may have any layout, as brackets show where each list ends.
    fn case_after_words<'a>(&self, run: &Run<'a>, start: usize) -> Result<Reading<'a>> {
        let reading = self.case_from(run.paste, start)?;
        let is_strict = run.goes_on_from_words() && !run.words_before().contains("예제");
        let has_a_wrong_layout = if reading.ends_with_a_list() {
            false
        } else if is_strict {
            !reading.is_one_line() && !has_the_judges_layout(reading.text(), &*reading.case)
        } else {
            reading.may_end_with_an_answer()
        };
        let fault = if has_a_wrong_layout {
            "is not in the judge's layout"
        } else if is_strict && numbers(reading.rest_of(run)).count() > 1 {
            "has more numbers after it; if there are several cases, give one at a time"
        } else {
            return Ok(reading);
        };
        let case = quoted(&*reading.case);
        Err(Error::BadCase(format!("{case} {fault}")))
    }

    /// The case that starts at `start`. It ends with the first line at which it is complete.
    pub fn case_from<'a>(&self, paste: &'a str, start: usize) -> Result<Reading<'a>> {
        let text = &paste[start..];
        let (case, length) = match self.problem.parse(text, self.bounds) {
            Err(Error::TextAfterCase { cause, bytes_left }) => {
                let length = length_of_case(text, bytes_left).ok_or(Error::BadCase(cause))?;
                (self.problem.parse(&text[..length], self.bounds)?, length)
            }
            whole => (whole?, text.trim_end().len()),
        };
        Ok(Reading {
            case,
            paste,
            start,
            end: start + length,
        })
    }
}

/// For a message.
pub fn quoted(case: &dyn Case) -> String {
    let case = one_line(&case.to_string());
    format!("\"{}\"", first_line(case.as_bytes(), 60))
}

/// The length of the case at the start of `text`, which has `bytes_left` after the case.
/// `None` if the case's last line has a number too many.
fn length_of_case(text: &str, bytes_left: usize) -> Option<usize> {
    let case = text[..text.len() - bytes_left].trim_end_matches(|c: char| !is_digit(c) && c != ']');
    let after = &text[case.len()..];
    let rest_of_line = after[..length_of_run(after)].lines().next();
    let extra_numbers = numbers(rest_of_line.unwrap_or_default()).count();
    // In a row of Programmers' examples table, the result follows the last list.
    let results = if case.ends_with(']') { 1 } else { 0 };
    (extra_numbers <= results).then_some(case.len())
}

/// Whether `text` and the judge's layout of `case` have as many numbers on each line.
pub fn has_the_judges_layout(text: &str, case: &dyn Case) -> bool {
    numbers_on_each_line(text).eq(numbers_on_each_line(&case.to_string()))
}

/// Blank lines are left out.
fn numbers_on_each_line(text: &str) -> impl Iterator<Item = usize> + '_ {
    let counts = text.lines().map(|line| numbers(line).count());
    counts.filter(|&count| count > 0)
}

/// Of the cases `with` and `without` the number after the label, the one that has no wrong
/// number after it.
fn the_one_that_fits<'a>(
    run: &Run,
    with: Reading<'a>,
    without: Reading<'a>,
) -> Result<Reading<'a>> {
    let with_fits = !with.is_followed_by_a_wrong_number(run);
    let without_fits = !without.is_followed_by_a_wrong_number(run);
    match (with_fits, without_fits) {
        (true, false) => Ok(with),
        (false, true) => Ok(without),
        _ => Err(Error::BadCase(format!(
            "the number after the label may be part of the case, so the case is {} or {}; \
             remove the label",
            quoted(&*with.case),
            quoted(&*without.case)
        ))),
    }
}

/// When there is no case `with` the number after the label, and none `without` it.
fn error_of_both(with: Error, without: Error) -> Error {
    let both = format!("with the number after the label: {with}. Without that number: {without}");
    match (with, without) {
        (cut_short @ Error::CutShort(_), Error::CutShort(_)) => cut_short,
        // The rest may not have been typed yet.
        (Error::CutShort(_), _) | (_, Error::CutShort(_)) => Error::CutShort(both),
        _ => Error::BadCase(both),
    }
}
