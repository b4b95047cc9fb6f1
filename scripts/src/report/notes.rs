//! What was observed about a failed run, beyond its verdict.

use super::output::both_ends;
use super::{crash, second_run};
use crate::judge::{Finding, Trial, Verdict};
use crate::launcher::{Kind, Run, Stdin};
use crate::program::{why_not_called, Language};
use crate::text::{contains_any, printable};
use crate::{Ending, Problem};
use std::time::Duration;

const STDIN: &str = "it did not read stdin, where the judge gives the case";
const FILE: &str = "if it reads a file such as input.txt, read stdin instead";
/// How the runtimes say that a file is missing.
const NO_FILE: [&str; 4] = ["FileNotFound", "NoSuchFile", "o such file", ": NotFound"];
const NO_RETURN: &str = "solution returned nothing; return the answer, do not print it";
const NO_FLUSH: &str =
    "it printed nothing; if it uses a BufferedWriter or a PrintWriter, call flush() at the end";
const DEBUG_PRINT: &str =
    "the right answer is there among other text; a debugging print may be left";
const BAD_ENDING: &str =
    "the answer is right, but a judge also needs the program to end with exit code 0";
const NOT_ENDED: &str = "the answer is right, but the program did not end";
const WAITED: &str = "its CPU time is under the limit, so it waited, or this machine is busy";
const PYPY: &str =
    "Baekjoon also offers PyPy3, which is often faster: give the file with --language pypy";

pub(super) fn notes(trial: &Trial) -> Vec<String> {
    let mut notes = Vec::new();
    notes.extend(about_stdin(trial));
    match trial.verdict {
        Verdict::WrongAnswer => notes.extend(about_a_wrong_answer(trial)),
        Verdict::RuntimeError if has_the_right_answer(trial) => notes.push(BAD_ENDING.into()),
        Verdict::TimeLimit => notes.extend(about_a_tle(trial)),
        _ => {}
    }
    notes.extend(trial.program.bug_warning.as_deref().map(printable));
    notes
}

fn has_the_right_answer(trial: &Trial) -> bool {
    let answer = second_run::answer_so_far(trial);
    Verdict::of(Ending::Exit(0), answer, &trial.expected) == Verdict::Accepted
}

fn about_a_wrong_answer(trial: &Trial) -> Option<String> {
    if trial.program.kind == Kind::Function {
        return trial.answer.is_empty().then(|| NO_RETURN.into());
    }
    if trial.answer.iter().all(u8::is_ascii_whitespace) {
        return about_no_output(trial);
    }
    has_answer_and_more(trial).then(|| DEBUG_PRINT.into())
}

/// For a whole program that ended normally and printed nothing. The note names a file that it
/// wrote. If it wrote none, Java and Kotlin are told that a writer may need a flush.
fn about_no_output(trial: &Trial) -> Option<String> {
    let program = &trial.program;
    // After a crash in a thread, the exit code may still be 0.
    let stderr = both_ends(&trial.run.stderr);
    if crash::find(&stderr, program.names.as_ref()).is_some() {
        return None;
    }
    if let Some(file) = &trial.file_written {
        let file = printable(file);
        return Some(format!(
            "it printed nothing, and wrote the file {file}; the judge reads only stdout"
        ));
    }
    // Such a file was probably meant as a function, and `about_stdin` says so.
    if !program.problem.is_on_baekjoon() && trial.run.stdin == Stdin::NeverRead {
        return None;
    }
    let is_on_the_jvm = program.language.is_some_and(Language::is_on_the_jvm);
    is_on_the_jvm.then(|| NO_FLUSH.into())
}

fn about_a_tle(trial: &Trial) -> Vec<String> {
    // The error is the cause, so there is no advice about speed.
    if let Some(error) = second_run::recursion_error(trial) {
        return vec![error];
    }
    let Trial { program, run, .. } = trial;
    let mut notes = Vec::from_iter(second_run::running_at(trial));
    // A thread pool or a timer that is left open keeps a program waiting after its answer.
    let about_time = if trial.was_stopped_for_waiting() && has_the_right_answer(trial) {
        Some(NOT_ENDED)
    } else {
        about_cpu_time(run, program.limits.time, program.language, program.problem)
    };
    notes.extend(about_time.map(String::from));
    notes
}

fn about_cpu_time(
    run: &Run,
    limit: Duration,
    language: Option<&Language>,
    problem: &Problem,
) -> Option<&'static str> {
    // A program that computes all the time has a little less CPU time than wall time.
    if run.usage.cpu < limit.min(run.wall * 4 / 5) {
        return Some(WAITED);
    }
    let is_cpython = language.is_some_and(|language| language.key == "python");
    (is_cpython && problem.is_on_baekjoon()).then_some(PYPY)
}

/// A crash before the first read usually has another cause, and then there is no note.
fn about_stdin(trial: &Trial) -> Option<String> {
    let program = &trial.program;
    if program.kind == Kind::Function || trial.run.stdin != Stdin::NeverRead {
        return None;
    }
    let stderr = both_ends(&trial.run.stderr);
    let needs_input_txt = matches!(trial.finding, Some(Finding::NeedsInputTxt));
    if needs_input_txt || contains_any(&stderr, &NO_FILE) {
        return Some(format!("{STDIN}; {FILE}"));
    }
    if trial.verdict != Verdict::WrongAnswer || !trial.run.stderr.is_empty() {
        return None;
    }
    if !program.problem.is_on_baekjoon() {
        return Some(match (program.kind, program.language) {
            (Kind::Whole, Some(language)) => why_not_called(language),
            _ => format!("{STDIN}; if it is a function, give its source file without --"),
        });
    }
    if trial.answer.is_empty() {
        Some(STDIN.into())
    } else {
        // It may have taken its case from a file that exists.
        Some(format!("{STDIN}; {FILE}"))
    }
}

/// Whether the output has the right answer and another word or number, as `best=6` has.
/// `6n` and `[6]` are the answer alone, in a wrong form.
pub(super) fn has_answer_and_more(trial: &Trial) -> bool {
    let output = both_ends(&trial.answer);
    let expected = String::from_utf8_lossy(&trial.expected);
    let mut numbers = output.split(|c: char| !c.is_ascii_digit() && c != '-' && c != '.');
    let has_the_answer = numbers.any(|number| number == expected.trim());
    let parts = output.split(|c: char| c.is_whitespace() || "=:,".contains(c));
    let words = parts.filter(|part| part.contains(char::is_alphanumeric));
    let has_another_word = words.count() > 1;
    let has_another_line = output.trim().contains('\n');
    has_the_answer && (has_another_word || has_another_line)
}

/// These make no real run, as on a busy machine every run would get the note that it waited.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::{infection, puzzle, remote};
    use crate::system::Usage;
    use std::path::Path;

    /// For a TLE of `file` that computed until it was stopped.
    fn note_on_a_busy_tle(problem: &Problem, file: &str) -> Option<&'static str> {
        let limit = Duration::from_secs(problem.seconds);
        let time = limit + Duration::from_millis(10);
        let run = Run {
            ending: Ending::OverTime,
            wall: time,
            usage: Usage {
                bytes: 0,
                cpu: time,
            },
            stdin: Stdin::Read,
            stdout: Vec::new(),
            stderr: Vec::new(),
        };
        about_cpu_time(&run, limit, Language::of_file(Path::new(file)), problem)
    }

    #[test]
    fn python_that_uses_up_its_cpu_time_is_told_of_pypy() {
        for problem in [&remote::PROBLEM, &puzzle::PROBLEM] {
            assert_eq!(note_on_a_busy_tle(problem, "a.py"), Some(PYPY));
        }
    }

    #[test]
    fn pypy_is_not_advised_for_programmers_or_for_another_language() {
        assert_eq!(note_on_a_busy_tle(&infection::PROBLEM, "a.py"), None);
        assert_eq!(note_on_a_busy_tle(&remote::PROBLEM, "a.java"), None);
    }
}
