//! Runs a program on an input, under a judge's limits.
//!
//! A second copy of the tool, the launcher, starts the program. A child's peak
//! memory includes what its parent held when it was born, so that parent must be
//! small; and the launcher outlives a Ctrl-C, to stop the program and clean up.

mod compiler;
mod launcher;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

pub use compiler::Compiler;
pub use launcher::serve;
pub use system::end_quietly_on_closed_pipe;

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Child, ChildStdout, Command, Stdio};
use std::time::Duration;

pub const LAUNCHER_FLAG: &str = "--launcher";

/// The most that a program may write to stdout, or to stderr.
const OUTPUT_LIMIT: u64 = 16 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exit(i32),
    Signal(i32),
    OverTime,
    OverMemory,
    OverOutput,
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub peak_bytes: Option<u64>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Run {
    pub fn memory(&self) -> String {
        match self.peak_bytes {
            Some(bytes) => format!("{:.1} MB", bytes as f64 / f64::from(1 << 20)),
            None => "not measured".into(),
        }
    }
}

pub enum Program<'a> {
    /// A Rust file, to build alone as a judge would.
    Source(PathBuf, &'a Compiler),
    Command(&'a [OsString]),
}

/// Why a program cannot be run.
pub enum Unrunnable {
    /// The compiler's message.
    CompileError(String),
    Other(String),
}

impl From<io::Error> for Unrunnable {
    fn from(error: io::Error) -> Unrunnable {
        Unrunnable::Other(trouble(error))
    }
}

pub struct Runner {
    /// Holds the binary and the three streams. The launcher removes it.
    scratch: PathBuf,
    launcher: Child,
    replies: BufReader<ChildStdout>,
}

impl Runner {
    pub fn start(program: Program, limits: Limits) -> Result<Runner, Unrunnable> {
        let scratch = new_scratch_folder()?;
        let mut launcher = Command::new(env::current_exe()?);
        launcher.arg(LAUNCHER_FLAG).arg(&scratch);
        launcher.arg(limits.time.as_micros().to_string());
        launcher.arg(limits.megabytes.to_string());
        match program {
            Program::Source(..) => launcher.arg(compiler::binary_in(&scratch)),
            Program::Command(command) => launcher.args(command),
        };
        system::give_own_group(&mut launcher);
        launcher.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut launcher = launcher.spawn()?;
        let replies = BufReader::new(launcher.stdout.take().expect("stdout is piped"));
        let runner = Runner {
            scratch,
            launcher,
            replies,
        };
        if let Program::Source(source, compiler) = program {
            compiler.build(&source, &runner.scratch)?;
        }
        Ok(runner)
    }

    pub fn run(&mut self, input: &[u8]) -> Result<Run, String> {
        let written =
            create_afresh(&self.scratch.join("stdin")).and_then(|mut f| f.write_all(input));
        written.map_err(trouble)?;
        self.ask(launcher::MEASURE_MEMORY)
    }

    /// Runs on the last input again, for the time alone: a start that lets
    /// memory be measured takes about a tenth of a millisecond longer.
    pub fn time_again(&mut self) -> Result<Run, String> {
        self.ask(launcher::TIME_ONLY)
    }

    fn ask(&mut self, request: u8) -> Result<Run, String> {
        let requests = self.launcher.stdin.as_mut().expect("stdin is piped");
        requests.write_all(&[request]).map_err(trouble)?;
        let mut reply = String::new();
        self.replies.read_line(&mut reply).map_err(trouble)?;
        let (ending, time, peak_bytes) = launcher::decode(&reply)?;
        Ok(Run {
            ending,
            time,
            peak_bytes,
            stdout: self.stream("stdout").map_err(trouble)?,
            stderr: self.stream("stderr").map_err(trouble)?,
        })
    }

    fn stream(&self, name: &str) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let file = File::open(self.scratch.join(name))?;
        file.take(OUTPUT_LIMIT).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // Waiting closes the launcher's stdin, which is its cue to clean up.
        let _ = self.launcher.wait();
    }
}

fn new_scratch_folder() -> io::Result<PathBuf> {
    let temporary = env::current_dir()?.join(env::temp_dir());
    let mut attempt = 0;
    loop {
        let folder = temporary.join(format!("judge-{}-{attempt}", process::id()));
        match fs::create_dir(&folder) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => attempt += 1,
            created => return created.map(|()| folder),
        }
    }
}

/// Truncating a file instead would make some file systems flush it to disk.
fn create_afresh(path: &Path) -> io::Result<File> {
    let _ = fs::remove_file(path);
    File::create(path)
}

fn trouble(error: io::Error) -> String {
    format!("cannot work in {}: {error}", env::temp_dir().display())
}
