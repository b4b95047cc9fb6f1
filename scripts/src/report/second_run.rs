//! What the second run adds to the report of a TLE.

use super::place::learners_lines;
use super::{crash, stderr};
use crate::judge::{Finding, Trial};
use crate::launcher::Kind;
use crate::text::excerpt;

/// What the report shows as `got`. A whole program's answer may still have been in Python's
/// buffer when the judged run was stopped. A function's prints are not its answer.
pub(super) fn answer_so_far(trial: &Trial) -> &[u8] {
    match trial.program.kind {
        Kind::Function => &trial.answer,
        _ => most_printed(trial, &trial.answer),
    }
}

/// `judged`, or what the second run printed if that is more.
pub(super) fn most_printed<'a>(trial: &'a Trial, judged: &'a [u8]) -> &'a [u8] {
    match &trial.finding {
        Some(Finding::Unfinished { printed, .. } | Finding::RecursionError { printed, .. })
            if printed.len() > judged.len() =>
        {
            printed
        }
        _ => judged,
    }
}

/// The error with which the second run ended, and the learner's lines.
pub(super) fn recursion_error(trial: &Trial) -> Option<String> {
    let Some(Finding::RecursionError { traceback, .. }) = &trial.finding else {
        return None;
    };
    let names = trial.program.names.as_ref();
    let error = stderr::error_and_lines(&crash::find(traceback, names)?, names);
    Some(cut(&format!("a second run ended with {error}")))
}

/// The learner's lines at which the second run was stopped. Each thread has a stack, and
/// the newest thread comes first.
///
/// ```text
/// Thread 0x00007f96cc1d4b80 (most recent call first):
///   File "Main.py", line 10 in search
///   File "Main.py", line 12 in <module>
/// ```
pub(super) fn running_at(trial: &Trial) -> Option<String> {
    let Some(Finding::Unfinished {
        stopped_after,
        stacks,
        ..
    }) = &trial.finding
    else {
        return None;
    };
    let seconds = stopped_after.as_secs_f64();
    for stack in stacks.split("(most recent call first)") {
        let stack: Vec<&str> = stack.lines().collect();
        let lines = learners_lines(&stack, trial.program.names.as_ref()).join("\n");
        if !lines.is_empty() {
            return Some(cut(&format!(
                "a second run was stopped after {seconds} s, while it was\n{lines}"
            )));
        }
    }
    None
}

fn cut(note: &str) -> String {
    excerpt(note.as_bytes(), 4, 200)
}
