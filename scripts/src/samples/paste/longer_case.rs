//! Looks for another case, usually a longer one, near the one that was read.
//!
//! A part of a case of remote is often a case too, as `1 / 0` is in `10 / 1 / 0`. So with words
//! among its numbers, a case can be read as a part of itself. The words do not tell which numbers
//! belong to the case, so every number is tried, apart from an example's.
//!
//! The other case may also be as long as the reading, if its answer was read as a part of it.

use super::reading::{has_the_judges_layout, quoted, Reader, Reading};
use super::runs::{ends_with_an_example, is_a_short_number, is_digit, numbers, Run};
use super::{slashes, MOST_STARTS};
use crate::{Bounds, Error, Result};
use std::ops::Range;

/// How many numbers are tried before a reading. A case of remote has 12 numbers at most, so one
/// that starts earlier cannot reach the reading.
const MOST_BEFORE: usize = 12;
/// How many are tried from the reading's start on. To stay quick, a search tries 50 starts at
/// most, and that leaves 38.
const MOST_FROM_THE_START: usize = MOST_STARTS - MOST_BEFORE;

/// An error that shows both cases, if the `reading` of `run` may be a part of another case.
pub fn refuse_a_part(reading: &Reading, run: &Run, reader: &Reader) -> Result<()> {
    // The brackets of infection's lists show where its case starts and ends.
    if reading.text().contains('[') {
        return Ok(());
    }
    let search = Search {
        reading,
        run,
        reader,
        without_words: without_words(run.paste),
        with_words: slashes::replace_all(run.paste),
    };
    let other = search
        .longer_case_before()
        .or_else(|| search.longer_case_inside())
        .or_else(|| search.longer_case_after())
        .or_else(|| search.case_whose_answer_ends_the_reading());
    match other {
        Some(other) => Err(Error::BadCase(format!(
            "other numbers in the text may be part of the case, so the case is {} or {}",
            quoted(&*other.case),
            quoted(&*reading.case)
        ))),
        None => Ok(()),
    }
}

/// The searches around one reading. A number has the same position in both forms of the paste.
struct Search<'a> {
    reading: &'a Reading<'a>,
    run: &'a Run<'a>,
    reader: &'a Reader<'a>,
    without_words: String,
    with_words: String,
}

impl Search<'_> {
    /// As `10 / 1 / 0` in `N = 10, M = 1` above `0`, which is read as `1 / 0`.
    fn longer_case_before(&self) -> Option<Reading<'_>> {
        let was_tried =
            |it: &Reading| it.start == self.run.start && is_decided_by_the_layout(self.run);
        self.cases(&self.without_words, 0..self.reading.start)
            .find(|it| !was_tried(it) && self.is_longer(it))
    }

    /// The end of a case and a remark often make a case, as in `100 / 0 / 1 0 + +`.
    /// So one that starts here must have no words inside it, and the judge's layout.
    fn longer_case_inside(&self) -> Option<Reading<'_>> {
        self.cases(&self.with_words, self.reading.start..self.reading.end)
            .find(|it| self.is_longer(it) && has_the_judges_layout(it.text(), &*it.case))
    }

    /// As a case with words inside it, below a remark whose numbers make a short case.
    fn longer_case_after(&self) -> Option<Reading<'_>> {
        self.cases(
            &self.without_words,
            self.reading.end..self.without_words.len(),
        )
        .find(|it| self.is_longer(it))
    }

    /// As `100 / 0` in `N = 100, M = 0` above its answer 0, which is read as `0 / 0`.
    /// Without a true answer this would also refuse `반례 1:` above `0 / 0`.
    fn case_whose_answer_ends_the_reading(&self) -> Option<Reading<'_>> {
        let Reading { start, end, .. } = *self.reading;
        let ends_inside = |it: &Reading| start < it.end && it.end < end;
        let has_only_its_answer_after_it =
            |it: &Reading| numbers(it.after()).eq([it.case.answer().to_string()]);
        self.cases(&self.without_words, 0..start)
            .find(|it| ends_inside(it) && has_only_its_answer_after_it(it))
    }

    /// The cases in `text` that start near the reading, at a position in `range`.
    fn cases<'a>(
        &'a self,
        text: &'a str,
        range: Range<usize>,
    ) -> impl Iterator<Item = Reading<'a>> {
        starts_near(&self.without_words, self.reading.start)
            .filter(move |start| range.contains(start))
            .filter_map(|start| self.reader.case_from(text, start).ok())
            .filter(|it| may_be_meant(it, self.reader))
    }

    fn is_longer(&self, other: &Reading) -> bool {
        numbers(other.text()).count() > numbers(self.reading.text()).count()
    }
}

/// Whether `Reader::case_in` could try a case both with and without the first number of `run`.
/// It could for `입력 10`. It could not for `[10]`, as a case has no bracket there.
fn is_decided_by_the_layout(run: &Run) -> bool {
    let first_line = run.text().lines().next().unwrap_or_default();
    first_line.chars().all(is_a_digit_or_a_blank)
}

/// explain.sh also takes a case that breaks the statement. Someone may want one that is over
/// the statement's limits, but hardly one that lists a digit twice.
fn may_be_meant(other: &Reading, reader: &Reader) -> bool {
    let is_over_the_limits = (reader.problem.parser)(other.text(), Bounds::Statement).is_err();
    is_over_the_limits || other.case.broken_condition().is_none()
}

/// Whether a case starts before `run` and ends in it, as in `N=999, M=1, 고장난 버튼: 9`.
pub fn ends_in(run: &Run, reader: &Reader) -> bool {
    let text = without_words(&run.paste[..run.end]);
    let earlier = starts_near(&text, run.start).take_while(|&start| start < run.start);
    let mut cases = earlier.filter_map(|start| reader.case_from(&text, start).ok());
    cases.any(|case| case.end > run.start)
}

/// `paste` with line breaks in place of its words, its marks and the numbers of its examples.
/// Every other number keeps its position.
pub fn without_words(paste: &str) -> String {
    let mut text = String::new();
    for c in paste.chars() {
        if is_a_digit_or_a_blank(c) {
            text.push(c);
        } else {
            text += &"\n".repeat(c.len_utf8());
        }
    }
    for (start, number) in starts_of_numbers(paste).zip(numbers(paste)) {
        if is_a_short_number(number) && ends_with_an_example(&paste[..start]) {
            text.replace_range(start..start + number.len(), &"\n".repeat(number.len()));
        }
    }
    text
}

fn is_a_digit_or_a_blank(c: char) -> bool {
    is_digit(c) || c.is_ascii_whitespace()
}

/// Where the numbers near `position` start, in order.
fn starts_near(text: &str, position: usize) -> impl Iterator<Item = usize> + '_ {
    let count_before = numbers(&text[..position]).count();
    starts_of_numbers(text)
        .take(count_before + MOST_FROM_THE_START)
        .skip(count_before.saturating_sub(MOST_BEFORE))
}

fn starts_of_numbers(text: &str) -> impl Iterator<Item = usize> + '_ {
    let digits = text.match_indices(is_digit).map(|(index, _)| index);
    digits.filter(|&index| !text[..index].ends_with(is_digit))
}
