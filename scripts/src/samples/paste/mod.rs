//! A case as a discussion board or a judge's site gives it: among labels and remarks.
//!
//! The case is found by its layout, so most words around it are skipped without being read.
//! Only a few labels are known: `예제` in `runs`, those of an answer in `answer`, and those
//! of Programmers' results pane. Words inside a case are never read.

mod answer;
mod longer_case;
mod reading;
mod refusal;
mod runs;
mod slashes;
mod waiting;

pub use waiting::needs_more;

use crate::{Bounds, Case, Error, Problem, Result};
use reading::{has_the_judges_layout, Reader, Reading};
use runs::{after_first_line, numbers, runs, without_marks, Run};

/// A search for another case tries this many starts at most, so that it stays quick.
const MOST_STARTS: usize = 50;

pub struct OneCase {
    pub case: Box<dyn Case>,
    /// The answer that was pasted with it, if that is not the true one.
    pub false_answer: Option<i64>,
    /// Whether the text was the case alone, in the judge's layout.
    pub is_line_for_line: bool,
}

/// A text that is a case under the input rules is that case. Any other text is searched.
pub fn read(text: &str, problem: &Problem, bounds: Bounds) -> Result<OneCase> {
    let parsers_error = match problem.parse(text, bounds) {
        Ok(case) => {
            return Ok(OneCase {
                false_answer: None,
                is_line_for_line: has_the_judges_layout(text, &*case),
                case,
            })
        }
        Err(error) => error,
    };
    let reader = Reader { problem, bounds };
    let text = slashes::as_line_breaks(without_marks(text), &reader);
    let found = match run_of_the_case(&text, &reader) {
        Some(run) => one_case_in(&run, &reader),
        None => Err(parsers_error),
    };
    found.map_err(|cause| refusal::with_advice(cause, &text, problem.example))
}

fn one_case_in(run: &Run, reader: &Reader) -> Result<OneCase> {
    let reading = reader
        .case_in(run)
        .map_err(|cause| refusal::true_cause(cause, run, reader))?;
    if has_a_different_case(&reading, reader) {
        let cause = "this holds several cases; give one at a time";
        return Err(Error::BadCase(cause.into()));
    }
    longer_case::refuse_a_part(&reading, run, reader)?;
    Ok(OneCase {
        false_answer: answer::false_answer(&reading),
        is_line_for_line: false,
        case: reading.case,
    })
}

/// The case is in the first run with two numbers or more. A run in a sentence is skipped if it
/// is no case. `None` if `text` has no number.
fn run_of_the_case<'a>(text: &'a str, reader: &Reader) -> Option<Run<'a>> {
    for run in runs(text) {
        if run.has_one_number() {
            continue;
        }
        // As in `26, 31번째 줄` and `틀린 테스트 3, 5, 7`.
        let is_beside_words = run.goes_on_from_words() || run.goes_on_with_words;
        let is_in_a_sentence = run.is_one_line() && is_beside_words;
        if is_in_a_sentence && reader.case_from(text, run.start).is_err() {
            continue;
        }
        return Some(run);
    }
    // There is no case. The error is about the run that has the most numbers.
    runs(text).max_by_key(|run| numbers(run.text()).count())
}

/// Whether a different case stands after `first`.
fn has_a_different_case(first: &Reading, reader: &Reader) -> bool {
    let first_text = first.case.to_string();
    let remarks = without_prints(first.after());
    // If words follow the first case on its line, they may follow a second one too.
    // Otherwise a line such as `1 0 + +` is a remark.
    let rest_of_line = remarks.lines().next().unwrap_or_default();
    let words_may_follow = !rest_of_line.trim().is_empty();

    for run in runs(&remarks) {
        let mut lines = if words_may_follow {
            run.text()
        } else {
            run.without_a_remark()
        };
        // `출력 1` with a 0 under it is no case.
        if answer::has_a_label(run.label) {
            lines = after_first_line(lines);
        }
        if starts_a_different_case(lines, &first_text, reader) {
            return true;
        }
    }
    false
}

/// Whether one of the first `lines` starts a case that is not `first_text`.
fn starts_a_different_case(mut lines: &str, first_text: &str, reader: &Reader) -> bool {
    for _ in 0..MOST_STARTS {
        if lines.is_empty() {
            break;
        }
        lines = match reader.case_from(lines, 0) {
            Ok(same) if same.case.to_string() == first_text => after_first_line(same.after()),
            Ok(_) => return true,
            Err(_) => after_first_line(lines),
        };
    }
    false
}

/// In Programmers' results pane, a test ends with the program's prints, which may look like
/// a case. They go on up to the input of the next test.
fn without_prints(remarks: &str) -> String {
    let Some((before, prints)) = remarks.split_once("출력 〉") else {
        return remarks.into();
    };
    let next_test = prints.find("입력값").unwrap_or(prints.len());
    format!("{before}{}", &prints[next_test..])
}
