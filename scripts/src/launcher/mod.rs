//! A launcher is a second copy of the tool, which starts a program for it.
//!
//! There are two reasons for it. A child's peak memory includes what its parent held
//! when it started, so the parent must be small. And a Ctrl-C does not reach the
//! launcher, so it can stop the program when the tool has ended.

mod environment;
mod limits;
pub mod messages;
pub mod process;
mod waiting;

pub use limits::{Allowance, Limits, PRINTS_KEPT_BYTES};

use crate::scratch::{self, unusable_folder};
use crate::system::{Ending, Usage};
use crate::Result;
use environment::set_environment;
use limits::OUTPUT_BYTES;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::time::Duration;

pub const LAUNCHER_FLAG: &str = "--launcher";
/// While this file is in the folder, every run is stopped, and ends as a TLE.
pub const STOP_FILE: &str = "stop";

/// What a launcher runs, once for each request.
pub struct Task {
    /// Has the files `stdin`, `stdout` and `stderr`, and the working folder `work`.
    pub folder: PathBuf,
    pub kind: Kind,
    pub limits: Limits,
    pub command: Vec<OsString>,
}

/// What a launcher runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The user's own command, in the user's folder.
    Command,
    /// A whole program that we built from a file.
    Whole,
    /// A caller from `assets/`, which calls the file's `solution`.
    Function,
    Compiler,
}

pub struct Run {
    pub ending: Ending,
    pub wall: Duration,
    pub usage: Usage,
    pub stdin: Stdin,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// What is known of a program's use of its stdin.
#[derive(Clone, Copy, PartialEq)]
pub enum Stdin {
    /// The read position has moved.
    Read,
    NeverRead,
    Unknown,
}

pub struct Launcher {
    pub folder: PathBuf,
    process: Child,
}

impl Launcher {
    /// `variables` are added to the environment that the judge would give.
    pub fn start(task: Task, variables: &[(&str, &str)]) -> Result<Launcher> {
        let mut tool = scratch::copy_of_the_tool(LAUNCHER_FLAG, &task.folder)?;
        set_environment(&mut tool, task.kind, &task.folder).map_err(unusable_folder)?;
        tool.envs(variables.iter().copied());
        fs::write(task.folder.join("stdin"), "").map_err(unusable_folder)?;
        tool.args(messages::encode_task(&task));
        tool.stdout(Stdio::piped());
        Ok(Launcher {
            process: tool.spawn().map_err(unusable_folder)?,
            folder: task.folder,
        })
    }

    /// Writes a file in the task's folder.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let mut file = create_anew(&self.folder.join(name)).map_err(unusable_folder)?;
        file.write_all(bytes).map_err(unusable_folder)
    }

    /// Reads a file in the task's folder, up to the output limit.
    pub fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let file = File::open(self.folder.join(name))?;
        file.take(OUTPUT_BYTES).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Measuring memory adds about a tenth of a millisecond to the time.
    pub fn run(&mut self, measure_memory: bool) -> Result<Run> {
        let requests = self.process.stdin.as_mut().expect("stdin is piped");
        let request = u8::from(measure_memory);
        requests.write_all(&[request]).map_err(unusable_folder)?;
        let replies = self.process.stdout.as_mut().expect("stdout is piped");
        let Some(Ok(reply)) = BufReader::new(replies).lines().next() else {
            return Err("the process that runs the program was killed".into());
        };
        let mut run = messages::decode_run(&reply).ok_or(reply)?;
        run.stdout = self.read("stdout").map_err(unusable_folder)?;
        run.stderr = self.read("stderr").map_err(unusable_folder)?;
        Ok(run)
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        // Waiting closes the launcher's stdin, and the launcher then ends.
        let _ = self.process.wait();
    }
}

/// Truncating the old file would make some file systems write it to disk. On Unix
/// the new one is in append mode, so that it stays short after it has been cut.
fn create_anew(path: &Path) -> io::Result<File> {
    let _ = fs::remove_file(path);
    let mut options = File::options();
    options.write(true).append(cfg!(unix)).create_new(true);
    options.open(path)
}
