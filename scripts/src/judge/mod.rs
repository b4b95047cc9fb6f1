//! From a program and an input to a verdict.

pub mod launcher;
mod limits;
mod messages;
mod runner;
mod verdict;
pub mod workers;

pub use limits::Limits;
pub use runner::{Run, Runner, Trial};
pub use verdict::Verdict;

use crate::error::Result;
use crate::program::{Kind, Program};
use crate::scratch::Scratch;
use crate::system::Ending;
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
        let program = Arc::new(program);
        let start = |job: usize| Runner::start(&program, limits, scratch.folder(&job.to_string())?);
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
    /// order, until that says no. A failure that company may have caused is tried again alone.
    pub fn each(
        &mut self,
        count: usize,
        work: impl Fn(&mut Runner, usize) -> Result<Trial> + Sync,
        take: impl FnMut(usize, Result<Trial>) -> Result<bool>,
    ) -> Result<()> {
        // Copies of a user's command share the user's folder, and may share files.
        let is_command = matches!(self.program.kind, Kind::Command);
        let is_doubtful = |trial: &Result<Trial>| {
            trial.as_ref().is_ok_and(|trial| match trial.run.ending {
                Ending::OverTime | Ending::Signal(9) => true, // 9: the machine ran out of memory
                _ => is_command && trial.verdict != Verdict::Accepted,
            })
        };
        workers::in_order(&mut self.runners, count, work, is_doubtful, take)
    }
}
