//! Runs a failed case once more, to find out why it failed. All that only explains a
//! failure is done here, so that the judged run has nothing of ours inside it.

use super::{Runner, Trial, Verdict};
use crate::launcher::{Kind, Stdin};
use crate::program::Program;
use crate::{Ending, Result};
use std::sync::Arc;
use std::time::Duration;

const MOST_TIME: Duration = Duration::from_secs(3);

/// What the second run has shown.
pub enum Finding {
    /// It crashed before it read stdin, but it ends normally if there is an input.txt.
    NeedsInputTxt,
}

impl Trial {
    /// Sets `finding`, if a second run can explain this failure. The verdict stays.
    pub fn look_for_the_cause(&mut self) {
        // A second run that cannot be started has found nothing.
        self.finding = second_run(self).unwrap_or(None);
    }
}

fn second_run(trial: &Trial) -> Result<Option<Finding>> {
    // In C and C++, a file that is missing gives no message.
    let may_lack_input_txt = trial.verdict == Verdict::RuntimeError
        && trial.program.kind == Kind::Whole
        && trial.run.stdin == Stdin::NeverRead;
    if !may_lack_input_txt {
        return Ok(None);
    }
    let mut runner = Runner::start(Arc::new(with_little_time(&trial.program)))?;
    runner.give(&trial.input)?;
    runner.launcher.write("work/input.txt", &trial.input)?;
    let run = runner.launcher.run(false)?;
    Ok((run.ending == Ending::Exit(0)).then_some(Finding::NeedsInputTxt))
}

fn with_little_time(program: &Program) -> Program {
    let mut program = program.clone();
    program.limits.time = MOST_TIME;
    program.limits.is_wall_time = true;
    program
}
