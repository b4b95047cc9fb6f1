//! What was observed about a failed run, beyond its verdict.

use crate::judge::{Stdin, Trial, Verdict};
use crate::program::{why_not_called, Kind, Program};
use crate::text::printable;

const STDIN: &str = "it did not read stdin, where the judge gives the case; \
                     if it reads a file such as input.txt, read stdin instead";
const FUNCTION_AS_COMMAND: &str = "if it is a function, give its source file without --";
const NO_RETURN: &str = "solution returned nothing; return the answer, do not print it";
const DEBUG_PRINT: &str =
    "the right answer is there among other text; a debugging print may be left";
const WAITED: &str = "its CPU time is under the limit, so it waited, or this machine is busy";
const PYPY: &str =
    "Baekjoon also offers PyPy3, which is often faster: give the file with --language pypy";

pub(super) fn notes(program: &Program, trial: &Trial) -> Vec<String> {
    let Trial { run, verdict, .. } = trial;
    let on_baekjoon = program.problem.is_on_baekjoon();
    let mut notes: Vec<String> = Vec::new();
    if run.stdin == Stdin::NeverRead && program.kind != Kind::Function {
        notes.push(STDIN.into());
        match (program.kind, program.language) {
            _ if on_baekjoon => {}
            (Kind::Whole, Some(language)) => notes.push(why_not_called(language)),
            _ => notes.push(FUNCTION_AS_COMMAND.into()),
        }
    }
    // A program that computes all the time has a little less CPU time than wall time.
    let has_waited = run.usage.cpu < trial.limits.time.min(run.wall * 4 / 5);
    let may_try_pypy = on_baekjoon && program.language.is_some_and(|it| it.key == "python");
    let note = match (verdict, program.kind) {
        (Verdict::WrongAnswer, Kind::Function) => trial.answer.is_empty().then_some(NO_RETURN),
        (Verdict::WrongAnswer, _) => has_answer_and_more(trial).then_some(DEBUG_PRINT),
        (Verdict::TimeLimit, _) if has_waited => Some(WAITED),
        (Verdict::TimeLimit, _) if may_try_pypy => Some(PYPY),
        _ => None,
    };
    notes.extend(note.map(String::from));
    notes.extend(program.bug_warning.as_deref().map(printable));
    notes
}

fn has_answer_and_more(trial: &Trial) -> bool {
    let [output, expected] = [&trial.answer, &trial.expected].map(|it| String::from_utf8_lossy(it));
    let mut numbers = output.split(|c: char| !c.is_ascii_digit() && c != '-' && c != '.');
    output.trim() != expected.trim() && numbers.any(|number| number == expected.trim())
}
