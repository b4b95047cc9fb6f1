//! Runs a program on one input at a time, through a launcher of its own.

use super::launcher::{self, create_afresh, Measures, Orders, LAUNCHER_FLAG};
use super::limits::{Limits, OUTPUT_BYTES};
use super::Verdict;
use crate::error::Result;
use crate::problems::Case;
use crate::program::{Kind, Program};
use crate::scratch::{self, trouble};
use crate::system::{Ending, Usage};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Stdio};
use std::sync::Arc;
use std::time::Duration;

pub struct Run {
    pub ending: Ending,
    pub wall: Duration,
    pub usage: Usage,
    pub ignored_stdin: bool,
    /// What is judged: a program's stdout, or the value that a function returned.
    pub answer: Vec<u8>,
    /// A function's stdout.
    pub printed: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// One case put to the program.
pub struct Trial {
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    pub run: Run,
    pub verdict: Verdict,
}

pub struct Runner {
    program: Arc<Program>,
    folder: PathBuf,
    launcher: Child,
    replies: BufReader<ChildStdout>,
}

impl Runner {
    pub(super) fn start(program: &Arc<Program>, limits: Limits, folder: PathBuf) -> Result<Runner> {
        let orders = Orders {
            folder,
            limits,
            is_users_command: matches!(program.kind, Kind::Command),
            may_print_freely: program.is_function(),
            command: program.command.clone(),
        };
        let mut launcher = scratch::copy_of_the_tool(LAUNCHER_FLAG, &orders.folder)
            .and_then(|mut tool| tool.args(orders.encode()).stdout(Stdio::piped()).spawn())
            .map_err(|error| format!("cannot start a second process: {error}"))?;
        Ok(Runner {
            program: Arc::clone(program),
            folder: orders.folder,
            replies: BufReader::new(launcher.stdout.take().expect("stdout is piped")),
            launcher,
        })
    }

    /// In the judge's layout, against the oracle.
    pub fn try_case(&mut self, case: &dyn Case) -> Result<Trial> {
        self.try_input(
            case.to_string().into(),
            format!("{}\n", case.answer()).into(),
        )
    }

    pub fn try_input(&mut self, input: Vec<u8>, expected: Vec<u8>) -> Result<Trial> {
        let arguments = match self.program.kind {
            Kind::Function(arguments) => Some(arguments(&String::from_utf8_lossy(&input))?),
            _ => None,
        };
        let stdin = arguments.as_ref().map_or(&input[..], String::as_bytes);
        let written =
            create_afresh(&self.folder.join("stdin")).and_then(|mut file| file.write_all(stdin));
        written.map_err(trouble)?;
        let (run, verdict) = self.judge(launcher::MEASURE_MEMORY, &expected)?;
        Ok(Trial {
            input,
            expected,
            run,
            verdict,
        })
    }

    /// Runs the last `trial` again, for the time alone: a start that lets memory
    /// be measured takes about a tenth of a millisecond longer.
    pub fn time_again(&mut self, trial: &mut Trial) -> Result<()> {
        (trial.run, trial.verdict) = self.judge(launcher::TIME_ONLY, &trial.expected)?;
        Ok(())
    }

    fn judge(&mut self, request: u8, expected: &[u8]) -> Result<(Run, Verdict)> {
        let requests = self.launcher.stdin.as_mut().expect("stdin is piped");
        requests.write_all(&[request]).map_err(trouble)?;
        let mut reply = String::new();
        self.replies.read_line(&mut reply).map_err(trouble)?;
        let Measures {
            ending,
            wall,
            usage,
            ignored_stdin,
        } = Measures::decode(&reply)?;
        let mut run = Run {
            ending,
            wall,
            usage,
            ignored_stdin,
            answer: self.stream("stdout").map_err(trouble)?,
            printed: Vec::new(),
            stderr: self
                .program
                .in_users_terms(&self.stream("stderr").map_err(trouble)?),
        };
        if self.program.is_function() {
            let returned = self.stream("returned").unwrap_or_default();
            run.printed = std::mem::replace(&mut run.answer, returned);
        }
        let verdict = Verdict::of(&run, expected);
        if verdict != Verdict::Accepted {
            scratch::check_room(&self.folder, 1 << 16)?;
        }
        if self.program.is_function() {
            let _ = fs::remove_file(self.folder.join("returned"));
        }
        Ok((run, verdict))
    }

    fn stream(&self, name: &str) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let file = File::open(self.folder.join(name))?;
        file.take(OUTPUT_BYTES).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // Waiting closes the launcher's stdin, which is its cue to end.
        let _ = self.launcher.wait();
    }
}
