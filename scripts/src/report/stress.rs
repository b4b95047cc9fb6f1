//! stress's report.

use super::{badge, failure};
use crate::judge::Trial;
use crate::problems::{Case, Problem};
use crate::text::{counted, excerpt};
use std::path::PathBuf;
use std::time::Duration;

/// A counterexample of more bytes is shown cut.
const LONGEST_SHOWN: usize = 8_000;
/// A picture of more lines is left out.
const TALLEST_PICTURE: usize = 40;

pub enum Shrinking {
    Skipped {
        kind: &'static str,
        page: PathBuf,
    },
    Done {
        bytes_before: usize,
        stopped_after: Option<Duration>,
    },
}

pub fn seed(problem: &Problem, seed: u64) {
    say!("{}, seed {seed}\n", problem.name);
}

pub fn nothing_found(cases: usize) {
    say!("nothing found in {}\n", counted(cases, "case"));
}

pub fn stopped(after: Duration, edge_cases_left: usize, call: &str) {
    let left = match edge_cases_left {
        0 => String::new(),
        _ => format!(
            ", {} before the last edge case",
            counted(edge_cases_left, "case")
        ),
    };
    say!(
        "stopped after {} s{left}; to run more: {call}\n",
        after.as_secs()
    );
}

pub fn counterexample(number: usize, case: &dyn Case, trial: &Trial, how: Shrinking, call: &str) {
    let bytes = trial.input.len();
    say!("{} on case {number}, ", badge(trial.verdict));
    match &how {
        Shrinking::Skipped { kind, .. } => say!("{kind} ({}), not shrunk", case.size_in_words()),
        Shrinking::Done { bytes_before, .. } if bytes < *bytes_before => {
            say!("shrunk from {bytes_before} to {bytes} bytes")
        }
        Shrinking::Done { .. } => say!("{bytes} bytes"),
    }
    if let Shrinking::Done {
        stopped_after: Some(time),
        ..
    } = how
    {
        say!(" (shrinking stopped after {} s)", time.as_secs());
    }
    if bytes <= LONGEST_SHOWN {
        say!(":\n\n{case}\n");
    } else {
        say!(":\n\n{}\n", excerpt(&trial.input, 20, 100));
        say!("--save NAME writes all of it to a file\n\n");
    }
    say!("{}\nrepeat: {call}\n", failure::details(trial, call));
    let picture = failure::picture(case, trial);
    if let Shrinking::Skipped { page, .. } = how {
        say!("{}", failure::about_cost(&page));
    }
    if bytes <= LONGEST_SHOWN && picture.lines().count() <= TALLEST_PICTURE {
        say!("\n{picture}");
    }
}
