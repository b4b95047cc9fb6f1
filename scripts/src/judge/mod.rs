//! From a program and an input to a verdict.

pub mod launcher;
mod limits;
mod runner;
mod verdict;
pub mod workers;

pub use launcher::{Run, Stdin};
pub use limits::Limits;
pub use runner::{Runner, Trial};
pub use verdict::Verdict;

use crate::error::Result;
use crate::program::{Kind, Program};
use crate::scratch::Scratch;
use crate::system::Ending;
use launcher::STOP_FILE;
use std::fs;
use std::sync::Arc;

/// One program, ready to be run on several cores.
pub struct Judge {
    pub program: Arc<Program>,
    pub limits: Limits,
    runners: Vec<Runner>,
    /// Last, so that it is removed after the runners have ended.
    _scratch: Scratch,
}

impl Judge {
    pub fn new(program: Program, limits: Limits, scratch: Scratch, jobs: usize) -> Result<Judge> {
        // A TLE among parallel runs is run again alone, which would double the wait.
        let jobs = if program.has_timed_out { 1 } else { jobs };
        let program = Arc::new(program);
        let start = |_| Runner::start(&program, limits, scratch.folder()?);
        Ok(Judge {
            runners: (0..jobs).map(start).collect::<Result<_>>()?,
            program,
            limits,
            _scratch: scratch,
        })
    }

    /// For running one case at a time.
    pub fn runner(&mut self) -> &mut Runner {
        &mut self.runners[0]
    }

    /// Does `work` for each index below `count`, and hands the results to `take` in
    /// order, until `take` returns false. A failure that may come from running several
    /// cases at once is run again alone.
    pub fn each(
        &mut self,
        count: usize,
        work: impl Fn(&mut Runner, usize) -> Result<Trial> + Sync,
        mut take: impl FnMut(usize, Result<Trial>) -> Result<bool>,
    ) -> Result<()> {
        let folders = self.runners.iter().map(|it| &it.launcher.task.folder);
        let stop_files: Vec<_> = folders.map(|folder| folder.join(STOP_FILE)).collect();
        // Without this, we would wait for every other run that never ends.
        let stop_all = || stop_files.iter().for_each(|it| drop(fs::write(it, "")));
        // Copies of a user's command run in one folder, and may use the same files.
        let is_command = self.program.kind == Kind::Command;
        let needs_a_rerun = |trial: &Result<Trial>| {
            let is_needed = trial.as_ref().is_ok_and(|trial| match trial.run.ending {
                // Signal 9 is sent when the machine runs out of memory.
                Ending::OverTime | Ending::Signal(9) => true,
                _ => is_command && trial.verdict != Verdict::Accepted,
            });
            if is_needed {
                stop_all();
            }
            is_needed
        };
        let take = |index, trial| {
            let goes_on = take(index, trial);
            if goes_on != Ok(true) {
                stop_all();
            }
            goes_on
        };
        workers::in_order(&mut self.runners, count, work, needs_a_rerun, take)
    }
}
