//! The wording of a refusal, which must be true and say what to do.

use super::longer_case;
use super::reading::Reader;
use super::runs::{has_words, is_digit, numbers, Run};
use crate::text::first_line;
use crate::Error;

const NO_CASE: &str = "no case was found";

/// `cause` is why `run` is no case. It may be false of the user's case, if that starts before
/// `run` and has words inside it: `N=999, M=1, 고장난 버튼: 9` is not cut short.
pub fn true_cause(cause: Error, run: &Run, reader: &Reader) -> Error {
    // If the run is a case, then the cause is its layout, and that is true wherever it starts.
    if !may_start_earlier(run) || reader.case_from(run.paste, run.start).is_ok() {
        return cause;
    }
    if run.goes_on_from_words() || longer_case::ends_in(run, reader) {
        return Error::BadCase(NO_CASE.into());
    }
    let first_number = numbers(run.text()).next().unwrap_or_default();
    let start = first_line(first_number.as_bytes(), 20);
    Error::BadCase(format!("{NO_CASE}. If it starts at \"{start}\": {cause}"))
}

fn may_start_earlier(run: &Run) -> bool {
    let before = longer_case::without_words(&run.paste[..run.start]);
    // In `infests = [[1,4]]`, the label names one value of a case.
    before.contains(is_digit) || run.label.ends_with("[[")
}

/// Adds what to do, if `paste` has words.
pub fn with_advice(cause: Error, paste: &str, example: &str) -> Error {
    if !has_words(paste) {
        return cause;
    }
    Error::BadPaste {
        cause: cause.to_string(),
        advice: format!("give only the input of one case, such as {example}"),
    }
}
