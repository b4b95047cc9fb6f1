//! What a problem's page says about a sample.

use crate::judge::{Trial, Verdict};
use std::fs;
use std::path::Path;

/// A row of the page's table of usual mistakes, for one of its samples.
pub struct Mistake {
    /// What it is, and how to fix it.
    pub text: String,
    /// What it may give on that sample: a number, `RE` or `TLE`. Other words, such as
    /// `its starting best`, stand for a number that depends on the program.
    pub results: Vec<String>,
}

impl Mistake {
    pub fn gives_the_result_of(&self, trial: &Trial) -> bool {
        let result = match trial.verdict {
            Verdict::WrongAnswer => number_given(trial),
            // The page's RE is a crash under the judge's flags. A sanitizer or an overflow
            // check stops a program for other reasons.
            Verdict::RuntimeError if trial.program.is_sanitized => None,
            verdict => Some(verdict.code().to_string()),
        };
        result.is_some_and(|result| self.results.contains(&result))
    }
}

/// `None` unless the answer is one number, with nothing before it.
fn number_given(trial: &Trial) -> Option<String> {
    let answer = std::str::from_utf8(&trial.answer).ok()?.trim_end();
    answer.parse::<i64>().is_ok().then(|| answer.to_string())
}

/// The rows that have a link to the sample `name`. A row has this form:
///
/// ```text
/// | Swapping m and n. | [tall](tall.in): -1 or RE<br>[wide](wide.in): 3 |
/// ```
pub fn mistakes_caught_by(name: &str, page: &Path) -> Vec<Mistake> {
    let page = fs::read_to_string(page).unwrap_or_default();
    let link = format!("[{name}](");
    let mut mistakes = Vec::new();
    for line in page.lines() {
        let cells: Vec<&str> = line.split('|').map(str::trim).collect();
        let ["", text, samples, ""] = cells[..] else {
            continue;
        };
        let sample = samples.split("<br>").find(|it| it.starts_with(&link));
        if let Some((_, results)) = sample.and_then(|it| it.split_once("): ")) {
            mistakes.push(Mistake {
                text: text.into(),
                results: results.split(" or ").map(String::from).collect(),
            });
        }
    }
    mistakes
}

/// The rest of a line that starts with `> ` and a link to the sample `name`.
pub fn remark_on(name: &str, page: &Path) -> Option<String> {
    let page = fs::read_to_string(page).ok()?;
    let (_, rest) = page.split_once(&format!("\n> [{name}]("))?;
    let (_, remark) = rest.lines().next()?.split_once("): ")?;
    Some(remark.into())
}
