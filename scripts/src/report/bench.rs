//! bench's table.

use super::{failure, megabytes};
use crate::judge::{Trial, Verdict};
use std::path::Path;
use std::time::Duration;

#[derive(Clone, Copy)]
pub enum Whose {
    Baseline,
    Ours,
    Yours,
}

impl Whose {
    fn name(self) -> &'static str {
        match self {
            Whose::Baseline => "baseline",
            Whose::Ours => "ours",
            Whose::Yours => "yours",
        }
    }
}

/// One program's results on one input.
pub struct Timing {
    pub whose: Whose,
    pub last: Trial,
    pub bytes: u64,
    pub times: Vec<Duration>,
}

impl Timing {
    pub fn is_right(&self) -> bool {
        self.last.verdict == Verdict::Accepted
    }

    /// A program that failed has none.
    fn median_milliseconds(&self) -> Option<f64> {
        if !self.is_right() {
            return None;
        }
        let mut times = self.times.clone();
        times.sort();
        Some(times[times.len() / 2].as_secs_f64() * 1e3)
    }
}

pub fn header(timings: &[Timing]) {
    say!("{:31}", "shape");
    for Timing { whose, .. } in timings {
        say!("{}", columns(*whose, whose.name(), "ratio", "memory"));
    }
    say!("\n");
}

/// The baseline comes first in `timings`.
pub fn row(shape: &str, timings: &[Timing]) {
    let baseline = timings[0].median_milliseconds();
    say!("{shape:31}");
    for timing in timings {
        let median = timing.median_milliseconds();
        let time = match median {
            Some(median) => format!("{median:.2} ms"),
            None => timing.last.verdict.code().into(),
        };
        let ratio = match (median, baseline) {
            (Some(median), Some(baseline)) => format!("{:.2}x", median / baseline),
            _ => "-".into(),
        };
        let memory = megabytes(timing.bytes);
        say!("{}", columns(timing.whose, &time, &ratio, &memory));
    }
    say!("\n");
}

pub fn failed(shape: &str, timing: &Timing, call: &str, page: &Path) {
    let code = timing.last.verdict.code();
    let details = failure::details(&timing.last, call, page);
    say!("\n{code} {shape} ({})\n{details}", timing.whose.name());
}

/// The baseline has no ratio.
fn columns(whose: Whose, time: &str, ratio: &str, memory: &str) -> String {
    match whose {
        Whose::Baseline => format!(" {time:>11} {memory:>8}"),
        Whose::Ours | Whose::Yours => format!(" {time:>11} {ratio:>8} {memory:>8}"),
    }
}
