//! From a program and an input to a verdict.

pub mod launcher;
mod limits;
mod runner;
mod verdict;
pub mod workers;

pub use launcher::Run;
pub use limits::Limits;
pub use runner::{Runner, Trial};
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
        take: impl FnMut(usize, Result<Trial>) -> Result<bool>,
    ) -> Result<()> {
        // Copies of a user's command share the user's folder, and may share files.
        let is_command = matches!(self.program.kind, Kind::Command);
        let needs_a_rerun = |trial: &Result<Trial>| {
            trial.as_ref().is_ok_and(|trial| match trial.run.ending {
                Ending::OverTime | Ending::Signal(9) => true, // 9: the machine ran out of memory
                _ => is_command && trial.verdict != Verdict::Accepted,
            })
        };
        workers::in_order(&mut self.runners, count, work, needs_a_rerun, take)
    }
}
