//! From a program and an input to a verdict.

mod runner;
mod second_run;
mod trial;
mod verdict;
mod workers;

pub use runner::Runner;
pub use second_run::Finding;
pub use trial::Trial;
pub use verdict::Verdict;

use crate::program::Program;
use crate::Result;
use std::sync::Arc;

/// One program, ready to be run on several cores.
pub struct Judge {
    pub program: Arc<Program>,
    runners: Vec<Runner>,
}

impl Judge {
    pub fn new(program: Program, jobs: usize) -> Result<Judge> {
        // A TLE among parallel runs is run again alone, which would double the wait.
        let jobs = if program.has_timed_out { 1 } else { jobs };
        let program = Arc::new(program);
        let mut runners = Vec::new();
        for _ in 0..jobs {
            runners.push(Runner::start(Arc::clone(&program))?);
        }
        Ok(Judge { program, runners })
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
        let mut alone_from = 0;
        if self.runners.len() > 1 && count > 1 {
            alone_from = workers::together(&mut self.runners, count, &work, &mut take)?;
        }
        for index in alone_from..count {
            let trial = work(self.runner(), index);
            let wants_more = take(index, trial)?;
            if !wants_more {
                break;
            }
        }
        Ok(())
    }
}
