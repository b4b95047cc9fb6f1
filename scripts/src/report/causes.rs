//! Why a run may have failed, where the verdict does not say.

use crate::judge::{Run, Trial, Verdict};
use crate::program::{Kind, Program};
use crate::system::Ending;

/// Whether it took its input from a file, and so never saw the case.
pub fn reads_a_file(program: &Program, run: &Run) -> bool {
    const NO_SUCH_FILE: [&str; 4] = ["FileNotFound", "NoSuchFile", "ENOENT", "kind: NotFound"];
    let stderr = String::from_utf8_lossy(&run.stderr);
    let missed_one = NO_SUCH_FILE.iter().any(|words| stderr.contains(words));
    // With an error of another kind, it may not have come as far as reading.
    let has_other_error = matches!(run.ending, Ending::Exit(1..)) && !stderr.is_empty();
    let seems_to = program.clues.opens_a_file && !program.clues.reopens_stdin && !has_other_error;
    !run.has_read_stdin && (missed_one || seems_to)
}

pub fn causes(program: &Program, Trial { run, verdict, .. }: &Trial) -> Vec<String> {
    let is_wrong = *verdict == Verdict::WrongAnswer;
    let cause = if reads_a_file(program, run) {
        "it reads a file instead of stdin, so it never saw the case; remove the line that opens the file"
    } else if is_wrong && program.is_function() && run.answer.is_empty() {
        "solution returned nothing; the judge wants the answer returned, not printed"
    } else if is_wrong && !run.has_read_stdin && !program.clues.reopens_stdin {
        "it seems not to read stdin, where the case is; does it read a file instead?"
    } else if *verdict == Verdict::TimeLimit
        && program.language.is_some_and(|it| it.key == "python")
        && !program.is_function()
    {
        "Baekjoon also offers PyPy3, which is often faster: give the file with --language pypy"
    } else if matches!(program.kind, Kind::Command)
        && String::from_utf8_lossy(&run.stderr).contains("StackOverflowError")
    {
        "the judge runs Java with -Xss512m; add that, or give the source file without --"
    } else {
        return program.clues.hints.clone();
    };
    [vec![cause.into()], program.clues.hints.clone()].concat()
}

pub(super) fn in_words(ending: Ending) -> Option<&'static str> {
    const BUS_ERROR: i32 = if cfg!(target_os = "linux") { 7 } else { 10 };
    Some(match ending {
        Ending::Signal(11) => "SIGSEGV: an index out of range, or too deep a recursion",
        Ending::Signal(BUS_ERROR) => "SIGBUS: an index out of range",
        Ending::Signal(6) => "SIGABRT: an uncaught exception, a failed assertion or damaged memory",
        Ending::Signal(8) => "SIGFPE: a division by zero",
        Ending::Signal(4 | 5) => "a trap: often a function that ends without returning its value",
        Ending::Signal(9) => "SIGKILL: killed, as when the machine runs out of memory",
        Ending::Signal(_) => "stopped by another process, or by the system",
        Ending::OverMemory => "too much is kept, or a recursion never ends",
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
