//! What was observed about a failed run, beyond its verdict.

use crate::judge::{Trial, Verdict};
use crate::problems::Site;
use crate::program::{why_not_called, Kind, Program};
use crate::text::printable;

const STDIN: &str = "it did not read stdin, where the judge gives the case; \
                     if it reads a file such as input.txt, read stdin instead";
const FUNCTION_AS_COMMAND: &str = "if it is a function, give its source file without --";
const NOTHING_RETURNED: &str = "solution returned nothing; return the answer, do not print it";
const DEBUG_PRINT: &str =
    "the right answer is there among other text; a debugging print may be left";
const WAITED: &str = "its CPU time is under the limit, so it waited, or this machine is busy";
const PYPY: &str =
    "Baekjoon also offers PyPy3, which is often faster: give the file with --language pypy";

pub(super) fn notes(program: &Program, trial: &Trial) -> Vec<String> {
    let Trial { run, verdict, .. } = trial;
    let on_baekjoon = matches!(program.problem.site, Site::Baekjoon);
    let mut notes: Vec<String> = Vec::new();
    if run.ignored_stdin && program.kind != Kind::Function {
        notes.push(STDIN.into());
        match (program.kind, program.language) {
            _ if on_baekjoon => {}
            (Kind::Whole, Some(language)) => notes.push(why_not_called(language)),
            _ => notes.push(FUNCTION_AS_COMMAND.into()),
        }
    }
    // A program that computes all the time has a little less CPU time than wall time.
    let has_waited = run.usage.cpu < trial.limits.time.min(run.wall * 4 / 5);
    match (verdict, program.kind) {
        (Verdict::WrongAnswer, Kind::Whole | Kind::Command) if has_answer_and_more(trial) => {
            notes.push(DEBUG_PRINT.into())
        }
        (Verdict::TimeLimit, _) if has_waited => notes.push(WAITED.into()),
        (Verdict::WrongAnswer, Kind::Function) if trial.answer.is_empty() => {
            notes.push(NOTHING_RETURNED.into())
        }
        (Verdict::TimeLimit, _)
            if on_baekjoon && program.language.is_some_and(|it| it.key == "python") =>
        {
            notes.push(PYPY.into())
        }
        _ => {}
    }
    notes.extend(program.bug_warning.as_deref().map(printable));
    notes
}

fn has_answer_and_more(trial: &Trial) -> bool {
    let [output, expected] = [&trial.answer, &trial.expected].map(|it| String::from_utf8_lossy(it));
    let mut numbers = output.split(|c: char| !c.is_ascii_digit() && c != '-' && c != '.');
    output.trim() != expected.trim() && numbers.any(|number| number == expected.trim())
}
