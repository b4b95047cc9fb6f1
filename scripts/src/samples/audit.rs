//! Checks a sample before its verdict counts. A program that agrees with a wrong answer must
//! not pass, and one that differs from it must not be blamed.

use crate::judge::Trial;
use crate::text::first_line;
use crate::{Bounds, Error, Problem, Result};

/// An error if the sample's answer is wrong, and a remark if the judge would never
/// give this input. The answer to an input that breaks the statement is not checked.
pub fn audit(problem: &Problem, trial: &Trial) -> Result<Option<String>> {
    let input = String::from_utf8_lossy(&trial.input);
    let case = match problem.parse(&input, Bounds::Statement) {
        Ok(case) => case,
        Err(cause) => return Ok(Some(format!("a judge would not ask this: {cause}"))),
    };
    let answer = case.answer();
    if String::from_utf8_lossy(&trial.expected).trim_end() != answer.to_string() {
        let given = first_line(&trial.expected, 20);
        let cause =
            format!("the sample is wrong: it expects {given:?}, but the answer is {answer}");
        return Err(Error::BadCase(cause));
    }
    if layout(&input) != layout(&case.to_string()) {
        let remark = "the sample is not in the judge's layout; --case FILE converts it";
        return Ok(Some(remark.into()));
    }
    Ok(None)
}

/// The lines of a case, without the spaces that make no difference to a program.
fn layout(text: &str) -> Vec<String> {
    let without_spaces = |line: &str| line.trim_end().replace(", ", ",");
    text.trim_end().lines().map(without_spaces).collect()
}
