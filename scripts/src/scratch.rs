//! A folder of our own in the temporary one. A second copy of the tool, the
//! sweeper, removes it when the tool ends, however that comes about.

use crate::error::{Error, Result};
use crate::system;
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, io, thread};

pub const SWEEPER_FLAG: &str = "--sweeper";

pub struct Scratch {
    path: PathBuf,
    sweeper: Child,
}

impl Scratch {
    pub fn new() -> Result<Scratch> {
        let path = new_folder().map_err(trouble)?;
        let started = copy_of_the_tool(SWEEPER_FLAG, &path)
            .and_then(|mut tool| tool.stdout(Stdio::null()).spawn());
        match started {
            Ok(sweeper) => Ok(Scratch { path, sweeper }),
            Err(error) => {
                let _ = fs::remove_dir(path);
                Err(format!("cannot start a second process: {error}").into())
            }
        }
    }

    /// Makes a folder inside.
    pub fn folder(&self, name: &str) -> Result<PathBuf> {
        let folder = self.path.join(name);
        fs::create_dir(&folder).map_err(trouble)?;
        Ok(folder)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Waiting closes the sweeper's stdin, which is its cue.
        let _ = self.sweeper.wait();
    }
}

/// A helper process that outlives a Ctrl-C, and sees its stdin close when we end.
pub fn copy_of_the_tool(flag: &str, folder: &Path) -> io::Result<Command> {
    let mut tool = Command::new(env::current_exe()?);
    tool.arg(flag).arg(folder).stdin(Stdio::piped());
    system::give_own_group(&mut tool);
    Ok(tool)
}

/// The sweeper's life.
pub fn sweep(folder: &Path) {
    let _ = io::copy(&mut io::stdin(), &mut io::sink());
    // After a Ctrl-C, a program may still be using it for a moment.
    for _ in 0..200 {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            break;
        }
        thread::sleep(Duration::from_millis(50));
    }
}

/// Called before a failure is believed: on a full disk, a right program fails too.
pub fn check_room(folder: &Path, bytes: usize) -> Result<()> {
    let probe = folder.join("probe");
    let written = fs::write(&probe, vec![1; bytes]);
    written.and(fs::remove_file(probe)).map_err(trouble)
}

pub fn trouble(error: io::Error) -> Error {
    let (folder, setting) = (
        env::temp_dir(),
        if cfg!(windows) { "TMP" } else { "TMPDIR" },
    );
    let advice = format!("set {setting} to a folder with room, in which programs may run");
    format!("cannot work in {}: {error}; {advice}", folder.display()).into()
}

fn new_folder() -> io::Result<PathBuf> {
    let mut temporary = env::current_dir()?.join(env::temp_dir());
    if cfg!(unix) {
        temporary = temporary.canonicalize()?; // as a traceback will spell it
    }
    let mut attempt = 0;
    loop {
        let folder = temporary.join(format!("judge-{}-{attempt}", process::id()));
        match fs::create_dir(&folder) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => attempt += 1,
            created => return created.map(|()| folder),
        }
    }
}
