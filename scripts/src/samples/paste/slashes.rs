//! Our reports write a case on one line, with ` / ` for each line break. This reads that form.

use super::reading::Reader;
use super::runs::{has_words, runs, Run};

const SLASH: &str = " / ";
/// As long as `SLASH`, so that a position is the same before and after the change.
const LINE_BREAK: &str = " \n ";

/// `paste` with a line break for each ` / `, if its first line with a number then starts a
/// case. Other slashes, as in `통과 3 / 5`, are left alone.
pub fn as_line_breaks(paste: String, reader: &Reader) -> String {
    let Some(first) = runs(&paste).next() else {
        return paste;
    };
    let line = paste[first.start..].lines().next().unwrap_or_default();
    if !line.contains(SLASH) {
        return paste;
    }
    let end_of_line = first.start + line.len();
    let changed = replace_all(&paste);
    let line_starts_a_case = runs(&changed)
        .take_while(|run| run.start < end_of_line)
        .any(|run| starts_a_case(&run, end_of_line, reader));
    // A line such as `5457 / 3 / 6 7` is a case with a fault, and its error should name that.
    let is_only_that_line = paste.trim() == line.trim() && !has_words(&changed);
    if line_starts_a_case || is_only_that_line {
        changed
    } else {
        paste
    }
}

pub fn replace_all(paste: &str) -> String {
    paste.replace(SLASH, LINE_BREAK)
}

/// After words, the whole case must be on the line: `통과 1 / 1` with a 7 under it is no case.
fn starts_a_case(run: &Run, end_of_line: usize, reader: &Reader) -> bool {
    let Ok(reading) = reader.case_from(run.paste, run.start) else {
        return false;
    };
    let end_of_case = run.start + reading.text().len();
    end_of_case <= end_of_line || run.label.is_empty()
}
