//! Why a run may have failed, where the verdict does not say.

use crate::judge::{Trial, Verdict};
use crate::program::Program;

pub(super) fn notes(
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
