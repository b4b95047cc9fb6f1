//! check's lines: one for each case, and the first few failures in full.

use super::failure::{details, ending};
use super::{badge, megabytes};
use crate::error::Error;
use crate::judge::{Trial, Verdict};
use crate::program::{Kind, Program};
use crate::text::{excerpt, labelled, printable};
use std::collections::HashSet;

const FAILURES_IN_FULL: usize = 3;

#[derive(Default)]
pub struct Tally {
    passed: usize,
    failed: usize,
    shown_in_full: usize,
    pub warnings: Vec<String>,
    /// A note is given once.
    noted: HashSet<String>,
}

impl Tally {
    /// `remark` is about the sample itself.
    pub fn trial(&mut self, name: &str, trial: &Trial, remark: Option<&str>, program: &Program) {
        let Trial { run, verdict, .. } = trial;
        let (time, memory) = (run.wall.as_secs_f64() * 1e3, megabytes(run.usage.bytes));
        let name = printable(name);
        let line = format!("{} {name:36} {time:7.1} ms {memory:>9}", badge(*verdict));
        if *verdict == Verdict::Accepted {
            self.passed += 1;
            println!("{line}");
            if !run.stderr.is_empty() && program.kind != Kind::Function {
                self.note("it wrote to stderr, which a judge may count as a runtime error");
            }
            return;
        }
        self.failed += 1;
        if self.shown_in_full < FAILURES_IN_FULL {
            self.shown_in_full += 1;
            print!(
                "{line}\n{}{}",
                labelled("input", &excerpt(&trial.input, 12, 100)),
                details(program, trial)
            );
        } else {
            println!("{line}  {}", gist(trial));
        }
        print!(
            "{}",
            remark.map_or(String::new(), |remark| labelled("note", remark))
        );
    }

    /// For a program that did just what it did in `first` on all `count` samples.
    pub fn all_alike(&mut self, problem: &str, count: usize, first: &Trial, program: &Program) {
        self.failed += count;
        println!(
            "{} {problem}: the same on all {count} samples",
            badge(first.verdict)
        );
        print!("{}", details(program, first));
    }

    pub fn bad_case(&mut self, name: &str, cause: &Error) {
        self.failed += 1;
        println!(
            "{} {}",
            badge(Verdict::BadCase),
            printable(&format!("{name}: {cause}"))
        );
    }

    /// For a failure that has been reported already.
    pub fn count_failure(&mut self) {
        self.failed += 1;
    }

    pub fn note(&mut self, note: &str) {
        if self.noted.insert(note.into()) {
            print!("{}", labelled("note", &printable(note)));
        }
    }

    /// Prints the last line, and tells whether all passed.
    pub fn finish(self) -> bool {
        super::before_you_submit(&self.warnings);
        println!("{} passed, {} failed", self.passed, self.failed);
        self.failed == 0
    }
}

/// A failure in a few words.
fn gist(trial: &Trial) -> String {
    let brief = |text: &[u8]| {
        excerpt(text, 3, 20)
            .lines()
            .next()
            .unwrap_or_default()
            .to_string()
    };
    match ending(&trial.run) {
        Some((label, words)) => {
            format!("{label}: {words}")
        }
        None => format!(
            "expected {}, got {}",
            brief(&trial.expected),
            brief(&trial.answer)
        ),
    }
}
