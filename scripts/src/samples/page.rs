//! What a problem's page says about a sample.

use crate::judge::{Trial, Verdict};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// In bytes. A longer output is not taken for a number.
const LONGEST_NUMBER: usize = 400;
/// In a table, `over N` stands for any number that is larger than N.
const OVER: &str = "over ";
/// A row is not named for a crash if the program passed this many of the row's samples.
const PASSES_THAT_RULE_OUT_A_CRASH: usize = 2;

/// How a program failed a sample.
pub enum WrongResult {
    /// What a WA gave, without the blanks at its end.
    Answer(String),
    Crash,
    TimeLimit,
    /// A failure that no table lists.
    Other,
}

impl WrongResult {
    pub fn of(trial: &Trial) -> WrongResult {
        match trial.verdict {
            Verdict::WrongAnswer if trial.answer.len() <= LONGEST_NUMBER => {
                WrongResult::Answer(String::from_utf8_lossy(&trial.answer).trim_end().into())
            }
            // The page's RE is a crash under the judge's flags. A sanitizer or an overflow
            // check stops a program for other reasons.
            Verdict::RuntimeError if !trial.program.is_sanitized => WrongResult::Crash,
            Verdict::TimeLimit => WrongResult::TimeLimit,
            _ => WrongResult::Other,
        }
    }

    /// `listed` is one result in a table: a number, `over N`, `RE` or `TLE`.
    fn is(&self, listed: &str) -> bool {
        match self {
            WrongResult::Answer(answer) => match listed.strip_prefix(OVER) {
                Some(limit) => is_over(answer, limit),
                None => answer == listed && answer.parse::<i64>().is_ok(),
            },
            WrongResult::Crash => listed == "RE",
            WrongResult::TimeLimit => listed == "TLE",
            WrongResult::Other => false,
        }
    }
}

/// A program may start its best answer at a float, and print `1000000000.0` or `inf`.
fn is_over(answer: &str, limit: &str) -> bool {
    match (answer.parse::<f64>(), limit.parse::<f64>()) {
        (Ok(answer), Ok(limit)) => answer > limit,
        _ => false,
    }
}

/// The samples of one problem that a program was run on, by name.
#[derive(Default)]
pub struct Results {
    pub passed: BTreeSet<String>,
    pub failed: BTreeMap<String, WrongResult>,
}

/// A row of the page's table of usual mistakes, for one of its samples.
pub struct Mistake {
    /// What it is, and how to fix it.
    pub text: String,
    /// What it may give on that sample.
    pub results: Vec<String>,
}

impl Mistake {
    /// Whether its result is `over N`. An overflow often gives such a number too.
    pub fn gives_any_large_number(&self) -> bool {
        self.results.iter().any(|listed| listed.starts_with(OVER))
    }

    fn may_give(&self, result: &WrongResult) -> bool {
        self.results.iter().any(|listed| result.is(listed))
    }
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

/// The mistakes to name for a run. Each gives the program's result on the `smallest` failure,
/// and on each of its other samples that the program failed. The program may still have a
/// different mistake, so the report says only that the result is the same.
pub fn mistakes_to_name(smallest: &str, results: &Results, page: &Path) -> Vec<Mistake> {
    // A program that fails most samples probably has none of the usual mistakes.
    if results.passed.len() <= results.failed.len() {
        return Vec::new();
    }
    let mut named = mistakes_caught_by(smallest, page);
    for (sample, result) in &results.failed {
        for mistake in mistakes_caught_by(sample, page) {
            if !mistake.may_give(result) {
                named.retain(|it| it.text != mistake.text);
            }
        }
    }
    // A crash has no number to compare, so any other cause of a crash would match too.
    if matches!(results.failed.get(smallest), Some(WrongResult::Crash)) {
        named.retain(|it| samples_passed(it, results, page) < PASSES_THAT_RULE_OUT_A_CRASH);
    }
    named
}

/// How many of the samples in the row of `mistake` the program passed.
fn samples_passed(mistake: &Mistake, results: &Results, page: &Path) -> usize {
    let is_in_the_row = |sample: &&String| {
        let rows = mistakes_caught_by(sample, page);
        rows.iter().any(|row| row.text == mistake.text)
    };
    results.passed.iter().filter(is_in_the_row).count()
}

/// Whether the page has a link that shows the sample's `name`, in its table or elsewhere.
pub fn is_linked(name: &str, page: &Path) -> bool {
    let page = fs::read_to_string(page).unwrap_or_default();
    page.contains(&format!("[{name}]("))
}

/// The rest of a line that starts with `> ` and a link to the sample `name`.
pub fn remark_on(name: &str, page: &Path) -> Option<String> {
    let page = fs::read_to_string(page).ok()?;
    let (_, rest) = page.split_once(&format!("\n> [{name}]("))?;
    let (_, remark) = rest.lines().next()?.split_once("): ")?;
    Some(remark.into())
}
