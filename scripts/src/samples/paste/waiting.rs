//! Decides whether to wait for another line of a case that is being typed.

use super::reading::Reader;
use super::runs::{without_marks, Run};
use super::{earlier_numbers, run_of_the_case, slashes};
use crate::{Bounds, Error, Problem};

/// Whether the case in `typed` may still be incomplete.
pub fn needs_more(typed: &str, problem: &Problem, bounds: Bounds) -> bool {
    let reader = Reader { problem, bounds };
    let text = slashes::as_line_breaks(without_marks(typed), &reader);
    let Some(run) = run_of_the_case(&text, &reader) else {
        return true;
    };
    match reader.case_in(&run) {
        Ok(_) => false,
        Err(Error::CutShort(_)) => !ends_a_case_with_words_inside(&run, &reader),
        // As in `예제 입력 1 복사` and `입력 1:`.
        Err(_) => run.has_one_number() && !text[run.end..].trim().is_empty(),
    }
}

/// As the 9 does in `N=999, M=1, 고장난 버튼: 9`. The user has finished, and needs the error.
fn ends_a_case_with_words_inside(run: &Run, reader: &Reader) -> bool {
    let mut numbers = earlier_numbers::that_may_start_a_case(run, reader.problem);
    if run.label.is_empty() || numbers.is_empty() {
        return false;
    }
    numbers.push(run.text());
    let case = reader.problem.parse(&numbers.join(" "), reader.bounds);
    case.is_ok()
}
