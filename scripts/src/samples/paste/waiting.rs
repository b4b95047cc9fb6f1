//! Decides whether to wait for another line of a case that is being typed.

use super::reading::Reader;
use super::runs::without_marks;
use super::{longer_case, run_of_the_case, slashes};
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
        // After `N=999, M=1, 고장난 버튼: 9` the user has finished, and needs the error.
        Err(Error::CutShort(_)) => run.label.is_empty() || !longer_case::ends_in(&run, &reader),
        // As in `예제 입력 1 복사` and `입력 1:`.
        Err(_) => run.has_one_number() && !text[run.end..].trim().is_empty(),
    }
}
