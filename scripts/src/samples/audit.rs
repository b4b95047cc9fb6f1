//! Before a program is blamed for a sample, a look at the sample.

use crate::error::{Error, Result};
use crate::problems::Problem;

/// An error if the sample is wrong, and a note if no judge would ask it this way.
pub fn audit(problem: &Problem, input: &[u8], expected: &[u8]) -> Result<Option<String>> {
    let (input, expected) = (
        String::from_utf8_lossy(input),
        String::from_utf8_lossy(expected),
    );
    let case = match (problem.parse)(&input) {
        Ok(case) => case,
        Err(error) => {
            return Ok(Some(format!(
                "this is no case of {}: {error}",
                problem.name
            )))
        }
    };
    if let Some(promise) = case.broken_condition() {
        return Ok(Some(format!(
            "a judge would not ask this, as the statement says that {promise}"
        )));
    }
    let (answer, said) = (case.answer(), expected.trim_end());
    if said != answer.to_string() {
        let said: String = said.chars().take(20).collect();
        let cause = format!("the sample is wrong: it expects {said:?}, but the answer is {answer}");
        return Err(Error::BadCase(cause));
    }
    let layout = |text: &str| -> Vec<String> {
        let lines = text.trim_end().lines();
        lines
            .map(|line| line.trim_end().replace(", ", ","))
            .collect()
    };
    let note = "the sample is not in the judge's layout; --case FILE would put it so";
    Ok((layout(&input) != layout(&case.to_string())).then(|| note.into()))
}
