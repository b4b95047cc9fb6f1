//! What is read and shown of the text that a program wrote.

use crate::judge::Trial;
use crate::launcher::PRINTS_KEPT_BYTES;
use crate::text::{excerpt_of_a_part, without_blanks_at_the_end};
use crate::Ending;

/// A report reads only this much from the start of a long text, and this much from its end.
/// The end has room for a crash that lists a thousand calls.
const START_BYTES: usize = 64 << 10;
const END_BYTES: usize = 256 << 10;
/// Far more than a report shows, as lines about our own files may be left out later.
const LINES_AT_AN_END: usize = 1_000;

/// A program with a buffer writes its output in blocks of at least this size.
const BLOCK_BYTES: usize = 4 << 10;
/// No report shows all of a line that is this long.
const LONG_LINE_BYTES: usize = 1 << 10;

const MOST_LINES: usize = 3;
const LONGEST_LINE: usize = 100;

/// All of a short text. Of a long one, the start and the end with `...` between them.
/// Blanks at the end are left out first.
pub(super) fn both_ends(bytes: &[u8]) -> String {
    let last = bytes.iter().rposition(|byte| !byte.is_ascii_whitespace());
    let bytes = &bytes[..last.map_or(0, |last| last + 1)];
    if bytes.len() <= START_BYTES + END_BYTES {
        return String::from_utf8_lossy(bytes).into_owned();
    }
    let start = String::from_utf8_lossy(&bytes[..START_BYTES]);
    let end = String::from_utf8_lossy(&bytes[bytes.len() - END_BYTES..]);
    // The `...` must not start a line, or it could be taken for the error of a traceback.
    format!("{}...{end}", start.trim_end())
}

/// The first lines and the last lines of a text that is to be shown, with a line `...` for
/// those between them. `both_ends` would join the ends of two long lines into one line.
pub(super) fn lines_at_both_ends<'a>(
    mut lines: impl DoubleEndedIterator<Item = &'a str>,
) -> String {
    let mut kept: Vec<&str> = lines.by_ref().take(LINES_AT_AN_END).collect();
    let last_first: Vec<&str> = lines.by_ref().rev().take(LINES_AT_AN_END).collect();
    if lines.next().is_some() {
        kept.push("...\n");
    }
    kept.extend(last_first.into_iter().rev());

    let mut shortened = String::new();
    for line in kept {
        match line.char_indices().nth(LONG_LINE_BYTES) {
            Some((end, _)) => shortened += &format!("{}...\n", &line[..end]),
            None => shortened += line,
        }
    }
    shortened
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
    let whole = String::from_utf8_lossy(without_a_cut_line(trial, bytes));
    let mut text = lines_at_both_ends(without_blanks_at_the_end(&whole).split_inclusive('\n'));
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
