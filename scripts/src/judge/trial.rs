//! One judged run.

use super::{Finding, Verdict};
use crate::launcher::{Kind, Run};
use crate::program::Program;
use crate::text::first_line;
use std::sync::Arc;
use std::time::Duration;

/// Programmers fails a test for too many prints. Its limit is not known, so this size is our choice.
const MANY_BYTES: usize = 100 << 10;
const STDERR: &str = "it wrote to stderr, which a judge may count as a runtime error; \
                      remove the code that causes this output";
/// In characters. A longer line of stderr is cut.
const LONGEST_QUOTE: usize = 80;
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
        // Each case may write another text to stderr. Only the first is quoted.
        if !warnings.iter().any(|warning| warning.starts_with(STDERR)) {
            warnings.extend(self.warning_about_stderr());
        }
        let others = [self.warning_about_prints(), self.warning_about_the_type()];
        for warning in others.into_iter().flatten() {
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

    /// For a whole program. It quotes the first line that is not blank, as the text may not be
    /// the program's own: after `system("pause")`, it is the shell's.
    fn warning_about_stderr(&self) -> Option<String> {
        let printed = self.printed_to_stderr();
        if self.program.kind == Kind::Function || printed.is_empty() {
            return None;
        }
        let text = String::from_utf8_lossy(printed);
        let Some(line) = text.lines().find(|line| !line.trim().is_empty()) else {
            return Some(format!("{STDERR}: only spaces or line breaks"));
        };
        let line = match &self.program.names {
            Some(names) => names.with_users_paths(line),
            None => line.into(),
        };
        let quote = first_line(line.trim().as_bytes(), LONGEST_QUOTE);
        Some(format!("{STDERR}: \"{quote}\""))
    }

    fn warning_about_prints(&self) -> Option<String> {
        let printed = self.run.stdout.len() + self.printed_to_stderr().len();
        let has_many_prints = self.program.kind == Kind::Function && printed > MANY_BYTES;
        has_many_prints.then(|| MANY_PRINTS.into())
    }

    /// A failed run has its traceback on stderr, which is no print of the learner's.
    fn printed_to_stderr(&self) -> &[u8] {
        match self.verdict {
            Verdict::Accepted => &self.run.stderr,
            _ => &[],
        }
    }
}
