//! Our own folder inside the temporary folder. A second copy of the tool, the
//! cleaner, removes it when the tool ends, even if the tool is killed.

use crate::{system, Error, Result};
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, io, thread};

pub const CLEANER_FLAG: &str = "--cleaner";

pub struct Scratch {
    pub path: PathBuf,
    cleaner: Child,
}

impl Scratch {
    pub fn new() -> Result<Scratch> {
        let temporary = temporary_folder().map_err(unusable_folder)?;
        let name = format!("judge-{}", process::id());
        let path = new_folder(&temporary, &name)?;
        let mut tool = copy_of_the_tool(CLEANER_FLAG, &path)?;
        let cleaner = tool.stdout(Stdio::null()).spawn().map_err(|error| {
            let _ = fs::remove_dir(&path);
            format!("cannot start a second process: {error}")
        })?;
        Ok(Scratch { path, cleaner })
    }

    /// Makes a new folder inside.
    pub fn folder(&self) -> Result<PathBuf> {
        new_folder(&self.path, "run")
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Waiting closes the cleaner's stdin, and the cleaner then does its work.
        let _ = self.cleaner.wait();
    }
}

/// Its whole path, as a traceback shows it.
fn temporary_folder() -> io::Result<PathBuf> {
    let path = env::current_dir()?.join(env::temp_dir());
    if cfg!(unix) {
        fs::canonicalize(path)
    } else {
        Ok(path)
    }
}

/// A helper process. Ctrl-C does not reach it, and its stdin closes when we end.
pub fn copy_of_the_tool(flag: &str, folder: &Path) -> Result<Command> {
    let missing = |error| format!("cannot start a second process: {error}");
    let mut tool = Command::new(env::current_exe().map_err(missing)?);
    tool.arg(flag).arg(folder).stdin(Stdio::piped());
    system::give_own_group(&mut tool);
    Ok(tool)
}

/// What the cleaner process does.
pub fn remove_when_stdin_closes(folder: &Path) {
    let _ = io::copy(&mut io::stdin(), &mut io::sink());
    // After a Ctrl-C, a program may still be using the folder for a moment.
    for _ in 0..200 {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            break;
        }
        thread::sleep(Duration::from_millis(50));
    }
}

/// Called before a failure is reported, as a right program fails on a full disk.
pub fn check_room(folder: &Path, bytes: usize) -> Result<()> {
    let probe = folder.join("probe");
    let written = fs::write(&probe, vec![1; bytes]);
    let removed = fs::remove_file(probe);
    written.and(removed).map_err(unusable_folder)
}

pub fn unusable_folder(error: io::Error) -> Error {
    let setting = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    let advice = format!("set {setting} to a folder with free space, in which programs may run");
    let folder = env::temp_dir();
    format!("cannot work in {}: {error}; {advice}", folder.display()).into()
}

/// Makes `NAME-0` in `parent`, or the next number if that exists.
fn new_folder(parent: &Path, name: &str) -> Result<PathBuf> {
    let mut number = 0;
    loop {
        let folder = parent.join(format!("{name}-{number}"));
        match fs::create_dir(&folder) {
            Ok(()) => return Ok(folder),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(unusable_folder(error)),
        }
    }
}
