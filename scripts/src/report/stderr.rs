//! What is shown of a failed run's stderr.

use super::crash::{self, Crash};
use super::output::{both_ends, lines_at_both_ends, without_a_cut_line};
use super::place::learners_lines;
use crate::judge::{Finding, Trial};
use crate::program::FileNames;
use crate::text::excerpt_of_a_part;

const MOST_LINES: usize = 6;
const LONGEST_LINE: usize = 200;

/// Of a crash, only the error and the learner's lines. Other text is cut to a few lines.
pub(super) fn shown(trial: &Trial) -> String {
    let names = trial.program.names.as_ref();
    let bytes = without_a_cut_line(trial, &trial.run.stderr);
    let stderr = both_ends(bytes);
    let second_stderr = match &trial.finding {
        Some(Finding::MoreCalls(stderr)) => both_ends(stderr),
        _ => String::new(),
    };
    let text = match crash::find(&stderr, names) {
        Some(crash) => error_and_lines(&with_more_calls(crash, &second_stderr, names), names),
        None => lines_with_words(&String::from_utf8_lossy(bytes), names),
    };
    excerpt_of_a_part(&text, trial.run.stderr.len(), MOST_LINES, LONGEST_LINE)
}

/// The second run's calls are used only if it had the same error.
fn with_more_calls<'a>(
    crash: Crash<'a>,
    second_stderr: &'a str,
    names: Option<&FileNames>,
) -> Crash<'a> {
    match crash::find(second_stderr, names) {
        Some(again) if again.error == crash.error => again,
        _ => crash,
    }
}

pub(super) fn error_and_lines(crash: &Crash, names: Option<&FileNames>) -> String {
    let mut error = crash.error.join("\n");
    if let Some(names) = names {
        error = names.with_users_paths(&error);
    }
    let mut lines = vec![error];
    lines.extend(learners_lines(&crash.calls, names));
    lines.join("\n")
}

/// Leaves out blank lines, and those that only point at the line above.
fn lines_with_words(stderr: &str, names: Option<&FileNames>) -> String {
    let has_words = |line: &&str| line.contains(|c: char| !" \t\r\n^~".contains(c));
    let text = lines_at_both_ends(stderr.split_inclusive('\n').filter(has_words));
    match names {
        Some(names) => names.in_users_terms(&text),
        None => text,
    }
}
