//! stress's report.

use super::{badge, failure};
use crate::judge::{Trial, Verdict};
use crate::text::{counted, excerpt};
use crate::{Case, Problem};
use std::path::Path;
use std::time::Duration;

/// A counterexample of more bytes is shown cut.
const LONGEST_SHOWN: usize = 8_000;
/// A picture of more lines is left out.
const TALLEST_PICTURE: usize = 40;

/// A case that the program fails.
pub struct Find {
    /// In the sequence, from 0.
    pub index: usize,
    pub case: Box<dyn Case>,
    pub trial: Trial,
}

pub struct Shrinking {
    pub bytes_before: usize,
    pub stopped_after: Option<Duration>,
}

pub fn seed(problem: &Problem, seed: u64) {
    say!("{}, seed {seed}\n", problem.name);
}

pub fn nothing_found(cases: usize) {
    say!("nothing found in {}\n", counted(cases, "case"));
}

pub fn stopped(after: Duration, edge_cases_left: usize, call: &str) {
    say!("stopped after {} s", after.as_secs());
    if edge_cases_left > 0 {
        let left = counted(edge_cases_left, "case");
        say!(", {left} before the last edge case");
    }
    say!("; to run more: {call}\n");
}

pub fn shrunk(find: &Find, how: Shrinking, call: &str, page: &Path) {
    let bytes = find.trial.input.len();
    let mut text = if bytes < how.bytes_before {
        format!("shrunk from {} to {bytes} bytes", how.bytes_before)
    } else {
        format!("{bytes} bytes")
    };
    if let Some(time) = how.stopped_after {
        text += &format!(" (shrinking stopped after {} s)", time.as_secs());
    }
    counterexample(find, &text, call, page, "");
}

/// For a large case, of this `kind`, that is over a limit.
pub fn not_shrunk(find: &Find, kind: &str, call: &str, page: &Path) {
    let size = find.case.size_in_words();
    let how = format!("{kind} ({size}), not shrunk");
    let advice = match find.trial.verdict {
        Verdict::MemoryLimit => failure::about_cost(page),
        _ => String::new(),
    };
    counterexample(find, &how, call, page, &advice);
}

fn counterexample(find: &Find, how: &str, call: &str, page: &Path, advice: &str) {
    let Find { index, case, trial } = find;
    say!("{} on case {}, {how}:\n\n", badge(trial.verdict), index + 1);
    let is_short = trial.input.len() <= LONGEST_SHOWN;
    if is_short {
        say!("{case}\n");
    } else {
        say!("{}\n", excerpt(&trial.input, 20, 100));
        say!("--save NAME writes all of it to a file\n\n");
    }
    let details = failure::details(trial, call, page);
    let offer = failure::offer_to_sanitize(trial, call);
    say!("{details}{offer}{advice}\nrepeat: {call}\n");
    let picture = failure::picture(&**case, trial);
    if is_short && picture.lines().count() <= TALLEST_PICTURE {
        say!("\n{picture}");
    }
}
