//! Why a run may have failed, where the verdict does not say.

use crate::judge::{Trial, Verdict};
use crate::program::Program;
use crate::system::Ending;

pub fn causes(
    program: &Program,
    Trial {
        run,
        verdict,
        answer,
        ..
    }: &Trial,
) -> Vec<String> {
    let is_wrong = *verdict == Verdict::WrongAnswer;
    let cause = if run.ignored_stdin && !program.is_function() {
        "it did not read stdin, where the judge gives the case; if it reads a file such as input.txt, read stdin instead"
    } else if is_wrong && program.is_function() && answer.is_empty() {
        "solution returned nothing; the judge wants the answer returned, not printed"
    } else if *verdict == Verdict::TimeLimit
        && program.language.is_some_and(|it| it.key == "python")
        && !program.is_function()
    {
        "Baekjoon also offers PyPy3, which is often faster: give the file with --language pypy"
    } else {
        return program.hints.clone();
    };
    [vec![cause.into()], program.hints.clone()].concat()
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
