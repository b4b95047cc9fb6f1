//! What is read and shown of the text that a program wrote.

use crate::judge::Trial;
use crate::text::excerpt_of_a_part;

/// A report reads only this much from the start of a long text, and this much from its end.
/// The end has room for a crash that lists a thousand calls.
const START_BYTES: usize = 64 << 10;
const END_BYTES: usize = 256 << 10;

const MOST_LINES: usize = 3;
const LONGEST_LINE: usize = 100;

/// All of a short text. Of a long one, the start and the end with `...` between them.
pub(super) fn both_ends(bytes: &[u8]) -> String {
    if bytes.len() <= START_BYTES + END_BYTES {
        return String::from_utf8_lossy(bytes).into_owned();
    }
    let start = String::from_utf8_lossy(&bytes[..START_BYTES]);
    let end = String::from_utf8_lossy(&bytes[bytes.len() - END_BYTES..]);
    // The `...` must not start a line, or it could be taken for the error of a traceback.
    format!("{}...{end}", start.trim_end())
}

/// A few lines of an answer or of prints. The program may have printed an error that has a path.
pub(super) fn shown(trial: &Trial, bytes: &[u8]) -> String {
    let mut text = both_ends(bytes);
    if let Some(names) = &trial.program.names {
        text = names.without_our_folders(&text);
    }
    excerpt_of_a_part(&text, bytes.len(), MOST_LINES, LONGEST_LINE)
}
