//! Runs a failed case once more, to find out why it failed. All that only explains a
//! failure is done here, so that the judged run has nothing of ours inside it.

use super::{Runner, Trial, Verdict};
use crate::launcher::{Kind, Stdin};
use crate::program::{Language, Program};
use crate::{Ending, Result};
use std::ffi::OsString;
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
    MoreCalls(String),
    /// What a Python file was doing when it ran out of time.
    Unfinished {
        /// With Python's buffer turned off.
        printed: Vec<u8>,
        /// Its stacks when it was stopped, or the traceback of its error. It may be empty.
        calls: String,
    },
}

impl Trial {
    /// Sets `finding`, if a second run can explain this failure. The verdict stays.
    pub fn look_for_the_cause(&mut self) {
        // A second run that cannot be started has found nothing.
        self.finding = second_run(self).unwrap_or(None);
    }
}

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

fn after_a_python_tle(trial: &Trial) -> Result<Option<Finding>> {
    let seconds = trial.program.limits.time.min(PYTHON_STOPS_AFTER);
    let seconds = seconds.as_secs_f64().to_string();
    let mut program = with_little_time(&trial.program);
    insert_before_the_script(&mut program, &["-u", "../FindLine.py", &seconds]);
    let mut runner = Runner::start(Arc::new(program))?;
    runner.give(&trial.input)?;
    let finder = include_bytes!("../../assets/FindLine.py");
    runner.launcher.write("FindLine.py", finder)?;
    let run = runner.launcher.run(false)?;
    if run.ending == Ending::Exit(0) {
        return Ok(None);
    }
    let calls = runner.take_file("calls").unwrap_or_default();
    Ok(Some(Finding::Unfinished {
        printed: run.stdout,
        calls: String::from_utf8_lossy(&calls).into_owned(),
    }))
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
        insert_before_the_script(&mut program, &["--stack-trace-limit=99"]);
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
    let stderr = String::from_utf8_lossy(&run.stderr).into_owned();
    Ok(can_list_more_calls.then_some(Finding::MoreCalls(stderr)))
}

fn with_little_time(program: &Program) -> Program {
    let mut program = program.clone();
    program.limits.time = MOST_TIME;
    program.limits.is_wall_time = true;
    program
}

/// For Python and node, whose command ends with the script to run.
fn insert_before_the_script(program: &mut Program, words: &[&str]) {
    let script = program.command.pop();
    program.command.extend(words.iter().map(OsString::from));
    program.command.extend(script);
}
