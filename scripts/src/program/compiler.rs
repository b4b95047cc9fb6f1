//! Finding a compiler and running it.

use super::locate::locate;
use super::Language;
use crate::launcher::{Kind, Launcher, Limits, Task};
use crate::scratch::{unusable_folder, Scratch};
use crate::{Ending, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

const LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    is_wall_time: true,
    megabytes: 8_000,
};

/// What a compiler, or another program that we ask, has done.
pub struct Outcome {
    pub has_succeeded: bool,
    /// All that it printed.
    pub message: String,
}

/// A new, empty folder for one build.
pub fn new_work_folder(scratch: &Scratch) -> Result<PathBuf> {
    let work = scratch.folder()?.join("work");
    fs::create_dir(&work).map_err(unusable_folder)?;
    Ok(work)
}

/// The language's compiler, or the one `given` in its place.
pub fn find(language: &Language, given: Option<&Path>, scratch: &Scratch) -> Result<PathBuf> {
    let name = given.unwrap_or(Path::new(language.compiler));
    let found = if language.is_python() {
        find_python(language, scratch)?
    } else {
        locate(name)
    };
    found.ok_or_else(|| not_found(name, language).into())
}

/// Python is asked for its real path. The command on the PATH may be a version
/// manager's slow script, or on Windows a link to the Microsoft Store.
fn find_python(language: &Language, scratch: &Scratch) -> Result<Option<PathBuf>> {
    let names = match language.key {
        "python" if cfg!(windows) => vec!["python", "py", "python3"],
        _ => vec![language.compiler],
    };
    for python in names.into_iter().map(Path::new).filter_map(locate) {
        let question = "import sys; sys.stdout.buffer.write(sys.executable.encode() + b'\\n')";
        let words = vec![python.into(), "-c".into(), question.into()];
        // It runs in the user's folder, where a version manager may find its setting.
        let reply = run(words, Kind::Command, &new_work_folder(scratch)?)?;
        let path = reply.message.lines().next().unwrap_or_default();
        if let Some(real) = locate(Path::new(path)) {
            return Ok(Some(real));
        }
    }
    Ok(None)
}

/// The `java` beside the real `compiler`, as another may be too old for its classes.
/// Kotlin has none beside it, and uses `JAVA_HOME` or else the PATH.
pub fn find_java(compiler: &Path) -> PathBuf {
    let real_compiler = match compiler.canonicalize() {
        Ok(real) if cfg!(unix) => real,
        _ => compiler.to_path_buf(),
    };
    let mut places = vec![real_compiler.with_file_name("java")];
    if let Some(home) = env::var_os("JAVA_HOME") {
        places.push(Path::new(&home).join("bin/java"));
    }
    places.push("java".into());
    let found = places.iter().find_map(|place| locate(place));
    found.unwrap_or("java".into())
}

/// On macOS, `java` exists even when it is not installed. `words` are it and its options.
pub fn check_java(words: &[OsString], scratch: &Scratch) -> Result<()> {
    let question = [words, &["-version".into()]].concat();
    let said = match run(question, Kind::Command, &new_work_folder(scratch)?) {
        Ok(reply) if reply.has_succeeded => return Ok(()),
        Ok(reply) => reply.message,
        Err(error) => error.to_string(),
    };
    let advice = "install a JDK, or set JAVA_HOME";
    Err(format!("{:?} does not start; {advice}. It said:\n{said}", words[0]).into())
}

fn not_found(name: &Path, language: &Language) -> String {
    let package = language.package;
    format!("{name:?} was not found; install {package}, and put it on the PATH")
}

/// `work` is a folder from `new_work_folder`.
pub fn run(command: Vec<OsString>, kind: Kind, work: &Path) -> Result<Outcome> {
    let compiler = command[0].clone();
    let task = Task {
        folder: work.with_file_name(""),
        kind,
        limits: LIMITS,
        command,
    };
    let mut launcher = Launcher::start(task, &[])?;
    let run = launcher.run(false)?;
    if run.ending == Ending::OverTime {
        let cause = format!("it had not finished in {} s", LIMITS.time.as_secs());
        return Err(format!("{compiler:?} was stopped, as {cause}").into());
    }
    Ok(Outcome {
        has_succeeded: run.ending == Ending::Exit(0),
        message: String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into(),
    })
}
