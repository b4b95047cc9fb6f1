//! Runs a program on one input at a time, and gives each run a verdict.

use super::{Trial, Verdict};
use crate::launcher::{Kind, Launcher, Task};
use crate::program::Program;
use crate::scratch::{self, unusable_folder};
use crate::{Case, Result, Site};
use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

/// If this much cannot be written, a full disk may be the cause of a failure.
const ROOM_TO_RUN: usize = 1 << 16;

pub struct Runner {
    /// First, so that it has ended when the program's folder is removed.
    pub(super) launcher: Launcher,
    pub(super) program: Arc<Program>,
}

impl Runner {
    pub fn start(program: Arc<Program>) -> Result<Runner> {
        Runner::start_with(program, &[])
    }

    /// With more environment variables, which only a second run may have.
    pub(super) fn start_with(program: Arc<Program>, variables: &[(&str, &str)]) -> Result<Runner> {
        let task = Task {
            folder: program.scratch.folder()?,
            kind: program.kind,
            limits: program.limits,
            command: program.command.clone(),
        };
        let launcher = Launcher::start(task, variables)?;
        Ok(Runner { program, launcher })
    }

    /// The program gets the case in the judge's layout, and the oracle gives the answer.
    pub fn try_case(&mut self, case: &dyn Case) -> Result<Trial> {
        let expected = format!("{}\n", case.answer());
        self.try_input(case.to_string().into(), expected.into())
    }

    pub fn try_input(&mut self, input: Vec<u8>, expected: Vec<u8>) -> Result<Trial> {
        self.give(&input)?;
        self.judge(input, expected, true)
    }

    /// Repeats this runner's last `trial` for its time, without measuring memory.
    pub fn time_again(&mut self, trial: &mut Trial) -> Result<()> {
        self.clear_work_folder()?;
        let input = std::mem::take(&mut trial.input);
        *trial = self.judge(input, trial.expected.clone(), false)?;
        Ok(())
    }

    /// Makes the folder ready for a run on `input`.
    pub(super) fn give(&self, input: &[u8]) -> Result<()> {
        self.clear_work_folder()?;
        match (self.program.kind, &self.program.problem.site) {
            (Kind::Function, Site::Programmers { arguments, .. }) => {
                let arguments = arguments(&String::from_utf8_lossy(input))?;
                self.launcher.write("arguments", arguments.as_bytes())
            }
            _ => self.launcher.write("stdin", input),
        }
    }

    fn clear_work_folder(&self) -> Result<()> {
        clear(&self.launcher.folder.join("work")).map_err(unusable_folder)
    }

    fn judge(&mut self, input: Vec<u8>, expected: Vec<u8>, measure_memory: bool) -> Result<Trial> {
        let mut run = self.launcher.run(measure_memory)?;
        let (answer, number_type) = match self.program.kind {
            Kind::Function => (
                self.take_file("returned").unwrap_or_default(),
                self.take_file("number-type"),
            ),
            _ => (std::mem::take(&mut run.stdout), None),
        };
        let verdict = Verdict::of(run.ending, &answer, &expected);
        let mut file_written = None;
        if verdict != Verdict::Accepted {
            scratch::check_room(&self.launcher.folder, ROOM_TO_RUN)?;
            file_written = first_file(&self.launcher.folder.join("work"));
        }
        Ok(Trial {
            program: Arc::clone(&self.program),
            input,
            expected,
            answer,
            number_type,
            run,
            verdict,
            file_written,
            finding: None,
        })
    }

    /// Reads a file that a function's caller wrote, and removes it before the next run.
    pub fn take_file(&self, name: &str) -> Option<Vec<u8>> {
        let bytes = self.launcher.read(name).ok();
        let _ = fs::remove_file(self.launcher.folder.join(name));
        bytes
    }
}

/// The first in the order of their names.
fn first_file(folder: &Path) -> Option<String> {
    let entries = fs::read_dir(folder).ok()?.flatten();
    let files = entries.filter(|entry| entry.path().is_file());
    let name = files.map(|file| file.file_name()).min()?;
    Some(name.to_string_lossy().into_owned())
}

/// Removes what the last run left in its working folder. On Unix the folder has one
/// entry, a link that makes `./dev/stdin` work as it does on Baekjoon.
fn clear(work: &Path) -> io::Result<()> {
    let entries_when_clean = if cfg!(unix) { 1 } else { 0 };
    let is_clean = fs::read_dir(work).is_ok_and(|entries| entries.count() == entries_when_clean);
    if !is_clean {
        let _ = fs::remove_dir_all(work);
        fs::create_dir_all(work)?;
        #[cfg(unix)]
        std::os::unix::fs::symlink("/dev", work.join("dev"))?;
    }
    Ok(())
}
