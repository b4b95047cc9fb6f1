//! One judged run.

use super::{Finding, Verdict};
use crate::launcher::{Kind, Run};
use crate::program::Program;
use crate::text::first_line;
use std::sync::Arc;
use std::time::Duration;

const MANY_BYTES: usize = 100 << 10;
const STDERR: &str =
    "it wrote to stderr, which a judge may count as a runtime error; remove that output";
const MANY_PRINTS: &str = "it printed over 100 KB on one case, \
                           which Programmers may fail with 출력 크기 초과; remove the prints";

/// One input, and what the program did with it.
pub struct Trial {
    pub program: Arc<Program>,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    /// What is judged: a program's stdout, or the value that a function returned.
    pub answer: Vec<u8>,
    /// The name of the type, if Python returned a number that is no `int` or `float`.
    pub number_type: Option<Vec<u8>>,
    pub run: Run,
    pub verdict: Verdict,
    /// A file that a failed run left in its working folder.
    pub file_written: Option<String>,
    /// Only the failure that is shown has a second run.
    pub finding: Option<Finding>,
}

impl Trial {
    /// Whether this is a TLE whose judged time is within the limit. That never happens with
    /// `--time-limit`, as the wall time is then the judged time.
    pub fn was_stopped_for_waiting(&self) -> bool {
        self.verdict == Verdict::TimeLimit && self.judged_time() <= self.program.limits.time
    }

    pub fn time_shown(&self) -> Duration {
        if self.was_stopped_for_waiting() {
            self.run.wall
        } else {
            self.judged_time()
        }
    }

    fn judged_time(&self) -> Duration {
        let limits = &self.program.limits;
        limits.judged_time(self.run.wall, self.run.usage.cpu)
    }

    /// Adds what the judge may refuse in this run, unless `warnings` has it.
    pub fn add_warnings(&self, warnings: &mut Vec<String>) {
        let about_prints = self.warning_about_prints().map(String::from);
        for warning in about_prints
            .into_iter()
            .chain(self.warning_about_the_type())
        {
            if !warnings.contains(&warning) {
                warnings.push(warning);
            }
        }
    }

    /// The site writes the result as JSON, and Python cannot write such a number.
    fn warning_about_the_type(&self) -> Option<String> {
        let name = first_line(self.number_type.as_ref()?, 40);
        Some(format!(
            "solution returned a number of type {name}, which Programmers may refuse; return int(...)"
        ))
    }

    fn warning_about_prints(&self) -> Option<&'static str> {
        // A failed run has its traceback on stderr, which is no print of the learner's.
        let printed_to_stderr = match self.verdict {
            Verdict::Accepted => self.run.stderr.len(),
            _ => 0,
        };
        if self.program.kind == Kind::Function {
            let printed = self.run.stdout.len() + printed_to_stderr;
            (printed > MANY_BYTES).then_some(MANY_PRINTS)
        } else {
            (printed_to_stderr > 0).then_some(STDERR)
        }
    }
}
