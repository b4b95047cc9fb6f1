//! What a failed run did.

use super::notes::{has_answer_and_more, notes};
use super::{explanation, megabytes, output, second_run, stderr};
use crate::judge::{Trial, Verdict};
use crate::launcher::{Kind, Run};
use crate::program::Language;
use crate::text::{excerpt, labelled, printable};
use crate::{Case, Ending};
use std::path::Path;

/// The expected answer, what the program gave and wrote, and the notes. `call` is the
/// command that repeats the run, and `page` is the problem's page.
pub(super) fn details(trial: &Trial, call: &str, page: &Path) -> String {
    let program = &trial.program;
    let mut text = labelled("expected", &excerpt(&trial.expected, 3, 100));
    let got = output::shown(trial, second_run::answer_so_far(trial));
    if program.kind == Kind::Function {
        text += &labelled("got", &got);
        let printed = second_run::most_printed(trial, &trial.run.stdout);
        if !printed.is_empty() {
            text += &labelled("printed", &output::shown(trial, printed));
        }
    } else {
        text += &labelled("got", &output::with_visible_blanks(&got));
    }
    if !trial.run.stderr.is_empty() {
        text += &labelled("stderr", &stderr::shown(trial));
    }
    if let Some((label, value)) = ending(&trial.run) {
        text += &match usual_cause(trial.run.ending) {
            Some(cause) => labelled(label, &format!("{value} ({cause})")),
            None => labelled(label, &value),
        };
    }
    for note in notes(trial) {
        text += &labelled("note", &note);
    }
    let is_a_c_file = program.names.is_some() && program.language.is_some_and(Language::is_c);
    if is_a_c_file && !program.is_sanitized && matches!(trial.run.ending, Ending::Signal(_)) {
        text += &format!("to find the line: {call} --sanitize\n");
    }
    if trial.verdict == Verdict::TimeLimit && !trial.was_stopped_for_waiting() {
        text += &about_cost(page);
    }
    text
}

/// After a WA of a C, C++ or Rust file, one line with the `call` and `--sanitize`.
pub(super) fn offer_to_sanitize(trial: &Trial, call: &str) -> String {
    let program = &trial.program;
    // MinGW has no sanitizers.
    let is_mingw = cfg!(windows) && program.language.is_some_and(Language::is_c);
    let can_be_added = program.takes_sanitize && !program.is_sanitized && !is_mingw;
    if trial.verdict == Verdict::WrongAnswer && can_be_added {
        format!("to look for a bad index or an overflow: {call} --sanitize\n")
    } else {
        String::new()
    }
}

/// Ends with `answer: N`. The picture is left out unless the program gave one answer.
pub(super) fn picture(case: &dyn Case, trial: &Trial) -> String {
    let has_answered = matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer);
    if has_answered && !trial.answer.is_empty() && !has_answer_and_more(trial) {
        explanation(case)
    } else {
        format!("answer: {}\n", case.answer())
    }
}

/// For a TLE, unless the program was stopped for waiting. Also for an MLE on a sample that is too
/// large to show, or on a counterexample that is not shrunk. An MLE with `--case` does not get it.
pub(super) fn about_cost(page: &Path) -> String {
    let page = printable(&page.to_string_lossy());
    format!("for what a solution may cost, and what is too slow: see \"Cost\" in {page}\n")
}

/// A label and a value that say how the run ended, unless it ended normally.
pub(super) fn ending(run: &Run) -> Option<(&'static str, String)> {
    let (wall, cpu) = (run.wall.as_secs_f64(), run.usage.cpu.as_secs_f64());
    Some(match run.ending {
        Ending::Exit(0) | Ending::OverOutput => return None,
        Ending::Exit(code @ 0..) => ("exit", code.to_string()),
        // The code of a crash on Windows, which is known by its hexadecimal form.
        Ending::Exit(code) => ("exit", format!("{code:#X}")),
        Ending::Signal(signal) => ("signal", signal.to_string()),
        Ending::OverTime => (
            "time",
            format!("{wall:.2} s on the clock, {cpu:.2} s of CPU"),
        ),
        Ending::OverMemory => ("memory", megabytes(run.usage.bytes)),
    })
}

fn usual_cause(ending: Ending) -> Option<&'static str> {
    const BUS_ERROR: i32 = if cfg!(target_os = "linux") { 7 } else { 10 };
    Some(match ending {
        Ending::Signal(11) => "SIGSEGV: an index out of range, or too deep a recursion",
        Ending::Signal(BUS_ERROR) => "SIGBUS: an index out of range",
        Ending::Signal(6) => "SIGABRT: an uncaught exception, a failed assertion or damaged memory",
        Ending::Signal(8) => "SIGFPE: a division by zero",
        Ending::Signal(4 | 5) => "a trap instruction: often a function that returns no value",
        Ending::Signal(9) => "SIGKILL: killed, as when the machine runs out of memory",
        Ending::Signal(_) => "stopped by another process, or by the system",
        Ending::OverMemory => "too much data is stored, or a recursion never ends",
        // Windows gives a crash as an exit code.
        Ending::Exit(code) => match code as u32 {
            0xC000_0005 => "an index out of range",
            0xC000_00FD => "too deep a recursion",
            0xC000_0094 => "a division by zero",
            _ => return None,
        },
        _ => return None,
    })
}
