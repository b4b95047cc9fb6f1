//! What is read and shown of the text that a program wrote.

use crate::judge::Trial;
use crate::launcher::PRINTS_KEPT_BYTES;
use crate::text::excerpt_of_a_part;
use crate::Ending;

/// A report reads only this much from the start of a long text, and this much from its end.
/// The end has room for a crash that lists a thousand calls.
const START_BYTES: usize = 64 << 10;
const END_BYTES: usize = 256 << 10;

/// A program with a buffer writes its output in blocks of at least this size.
const BLOCK_BYTES: usize = 4 << 10;
/// No report shows all of a line that is this long.
const LONG_LINE_BYTES: usize = 1 << 10;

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

/// `bytes` without an unfinished last line that the output limit or a stop may have cut.
/// A long line stays, as it is shown with `...` at its end.
pub(super) fn without_a_cut_line<'a>(trial: &Trial, bytes: &'a [u8]) -> &'a [u8] {
    let may_be_cut = match trial.run.ending {
        // A function goes on when its prints are cut.
        Ending::Exit(_) => bytes.len() as u64 == PRINTS_KEPT_BYTES,
        _ => bytes.len() >= BLOCK_BYTES,
    };
    let mut last_first = bytes.iter().rev().take(LONG_LINE_BYTES);
    match last_first.position(|&byte| byte == b'\n') {
        Some(unfinished) if may_be_cut => &bytes[..bytes.len() - unfinished],
        _ => bytes,
    }
}

/// A few lines of an answer or of prints. The program may have printed an error that has a path.
pub(super) fn shown(trial: &Trial, bytes: &[u8]) -> String {
    let mut text = both_ends(without_a_cut_line(trial, bytes));
    if let Some(names) = &trial.program.names {
        text = names.without_our_folders(&text);
    }
    excerpt_of_a_part(&text, bytes.len(), MOST_LINES, LONGEST_LINE)
}

/// Puts a line in quotes if it is empty or starts with a blank, which a reader would not see.
pub(super) fn with_visible_blanks(text: &str) -> String {
    let mut lines = Vec::new();
    for line in text.lines() {
        if line.is_empty() || line.starts_with([' ', '\t']) {
            lines.push(format!("\"{}\"", line.replace('\t', "\\t")));
        } else {
            lines.push(line.to_string());
        }
    }
    lines.join("\n")
}
