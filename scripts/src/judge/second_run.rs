//! Runs a failed case once more, to find out why it failed. All that only explains a
//! failure is done here, so that the judged run has nothing of ours inside it.

use super::{Runner, Trial, Verdict};
use crate::launcher::{Kind, Launcher, Stdin};
use crate::program::{Language, Program};
use crate::{Ending, Result};
use std::sync::Arc;
use std::time::Duration;

const MOST_TIME: Duration = Duration::from_secs(3);
/// Python is asked for its line this soon, so that it has the time to answer.
const PYTHON_STOPS_AFTER: Duration = Duration::from_millis(2_500);

/// What the second run has shown.
pub enum Finding {
    /// It crashed before it read stdin, but it ends normally if there is an input.txt.
    NeedsInputTxt,
    /// Its stderr, when Rust or node is asked to list more of a crash's calls.
    MoreCalls(Vec<u8>),
    /// What a Python file was doing when it ran out of time.
    Unfinished {
        /// With Python's buffer turned off.
        printed: Vec<u8>,
        stopped_after: Duration,
        /// Of each thread, when it was stopped. It may be empty.
        stacks: String,
    },
    /// A Python file ended with this error, which Python 3.13 is slow to print.
    RecursionError { printed: Vec<u8>, traceback: String },
}

impl Trial {
    /// Sets `finding`, if a second run can explain this failure. The verdict stays.
    pub fn look_for_the_cause(&mut self) {
        // A second run that cannot be started has found nothing.
        self.finding = second_run(self).unwrap_or(None);
    }
}

/// A command after `--` has no second run. For a file, it depends on the failure:
///
/// - After a TLE in Python or PyPy, it finds what was printed, and the line that was running.
/// - After a crash in Rust or node, it lists more of the calls.
/// - After a crash before stdin was read, it has the case in `input.txt` too.
fn second_run(trial: &Trial) -> Result<Option<Finding>> {
    let program = &trial.program;
    let (Some(language), Kind::Whole | Kind::Function) = (program.language, program.kind) else {
        return Ok(None);
    };
    match trial.verdict {
        Verdict::TimeLimit if language.is_python() => after_a_python_tle(trial),
        Verdict::RuntimeError => after_a_crash(trial, language),
        // A thread may have crashed, or the program may have printed an error that it caught.
        Verdict::WrongAnswer if !trial.run.stderr.is_empty() => after_a_crash(trial, language),
        _ => Ok(None),
    }
}

/// No error but a RecursionError is a finding. The judged run did not end with an error,
/// so the second run itself may be the cause of one.
fn after_a_python_tle(trial: &Trial) -> Result<Option<Finding>> {
    let stopped_after = trial.program.limits.time.min(PYTHON_STOPS_AFTER);
    let program = with_little_time(&trial.program);
    let mut runner = Runner::start_with(Arc::new(program), &[("PYTHONPATH", "..")])?;
    runner.give(&trial.input)?;
    add_the_line_finder(&runner.launcher, stopped_after)?;
    let run = runner.launcher.run(false)?;

    let read = |name: &str| {
        let bytes = runner.take_file(name).unwrap_or_default();
        String::from_utf8_lossy(&bytes).into_owned()
    };
    let (printed, traceback, stacks) = (run.stdout, read("recursion"), read("stacks"));
    if !traceback.is_empty() {
        return Ok(Some(Finding::RecursionError { printed, traceback }));
    }
    let has_ended_by_itself = matches!(run.ending, Ending::Exit(_)) && stacks.is_empty();
    if has_ended_by_itself {
        return Ok(None);
    }
    Ok(Some(Finding::Unfinished {
        printed,
        stopped_after,
        stacks,
    }))
}

/// Python loads a `sitecustomize` before the file. On Windows there is one already, which
/// imitates the judge, so we add to it.
fn add_the_line_finder(launcher: &Launcher, stop_after: Duration) -> Result<()> {
    launcher.write("FindLine.py", include_bytes!("../../assets/FindLine.py"))?;
    let mut start_up = launcher.read("sitecustomize.py").unwrap_or_default();
    let seconds = stop_after.as_secs_f64();
    start_up.extend(format!("import FindLine\nFindLine.start({seconds})\n").bytes());
    launcher.write("sitecustomize.py", &start_up)
}

fn after_a_crash(trial: &Trial, language: &Language) -> Result<Option<Finding>> {
    // In C and C++, a file that is missing gives no message.
    let may_lack_input_txt = trial.verdict == Verdict::RuntimeError
        && trial.program.kind == Kind::Whole
        && trial.run.stdin == Stdin::NeverRead;
    let can_list_more_calls = matches!(language.key, "rust" | "javascript");
    if !may_lack_input_txt && !can_list_more_calls {
        return Ok(None);
    }

    let mut program = with_little_time(&trial.program);
    if language.key == "javascript" {
        // The command ends with the script to run, and node's options come before that.
        let script = program.command.len() - 1;
        program
            .command
            .insert(script, "--stack-trace-limit=99".into());
    }
    let mut runner = Runner::start_with(Arc::new(program), &[("RUST_BACKTRACE", "1")])?;
    runner.give(&trial.input)?;
    if may_lack_input_txt {
        runner.launcher.write("work/input.txt", &trial.input)?;
    }
    let run = runner.launcher.run(false)?;

    if may_lack_input_txt && run.ending == Ending::Exit(0) {
        return Ok(Some(Finding::NeedsInputTxt));
    }
    Ok(can_list_more_calls.then_some(Finding::MoreCalls(run.stderr)))
}

fn with_little_time(program: &Program) -> Program {
    let mut program = program.clone();
    program.limits.time = MOST_TIME;
    program.limits.is_wall_time = true;
    program
}
