//! bench's table.

use super::{failure, megabytes};
use crate::judge::{Trial, Verdict};
use std::path::Path;
use std::time::Duration;

const CONTENDERS: [&str; 3] = ["baseline", "ours", "yours"];

/// One program's results on one input.
pub struct Timing {
    pub last: Trial,
    pub bytes: u64,
    /// Sorted, once the runs are over.
    pub times: Vec<Duration>,
}

pub fn header(contenders: usize) {
    let names = CONTENDERS[..contenders].iter().enumerate();
    let cells = names.map(|(i, name)| columns(i, name, "ratio", "memory"));
    say!("{:31}{}\n", "shape", cells.collect::<String>());
}

pub fn row(shape: &str, timings: &[Timing]) {
    let median = |timing: &Timing| {
        let is_right = timing.last.verdict == Verdict::Accepted;
        is_right.then(|| timing.times[timing.times.len() / 2].as_secs_f64() * 1e3)
    };
    say!("{shape:31}");
    for (i, timing) in timings.iter().enumerate() {
        let code = timing.last.verdict.code();
        let time = median(timing).map_or(code.into(), |ms| format!("{ms:.2} ms"));
        let both = median(timing).zip(median(&timings[0]));
        let ratio = both.map_or("-".into(), |(ms, base)| format!("{:.2}x", ms / base));
        say!("{}", columns(i, &time, &ratio, &megabytes(timing.bytes)));
    }
    say!("\n");
}

pub fn failed(shape: &str, contender: usize, trial: &Trial, call: &str, page: &Path) {
    let (code, who) = (trial.verdict.code(), CONTENDERS[contender]);
    let details = failure::details(trial, call, page);
    say!("\n{code} {shape} ({who})\n{details}");
}

/// The baseline, which comes first, has no ratio.
fn columns(contender: usize, time: &str, ratio: &str, memory: &str) -> String {
    match contender {
        0 => format!(" {time:>11} {memory:>8}"),
        _ => format!(" {time:>11} {ratio:>8} {memory:>8}"),
    }
}
