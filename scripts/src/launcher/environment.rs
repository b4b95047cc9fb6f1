//! The environment variables of a compiler or a program.

use super::Kind;
use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

/// These would put colour codes into the output.
const COLOUR: [&str; 3] = ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS"];
/// These would add modules or options that the judge does not have. So would Python's.
const NOT_ON_THE_JUDGE: [&str; 12] = [
    "NODE_PATH",
    "NODE_OPTIONS",
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "CLASSPATH",
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "JDK_JAVAC_OPTIONS",
    "RUST_BACKTRACE",
    "RUST_LIB_BACKTRACE",
];

/// Except for a user's command, what is started runs in a folder inside `folder`.
pub fn set_environment(command: &mut Command, kind: Kind, folder: &Path) -> io::Result<()> {
    for name in COLOUR {
        command.env_remove(name);
    }
    if kind == Kind::Command {
        return Ok(());
    }
    for (name, _) in env::vars_os() {
        if is_not_on_the_judge(&name.to_string_lossy()) {
            command.env_remove(name);
        }
    }
    if kind == Kind::Compiler {
        for name in ["TMPDIR", "TMP", "TEMP"] {
            command.env(name, folder);
        }
    }
    // For --sanitize. A judge does not count a memory leak as a fault.
    command.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
    command.env("UBSAN_OPTIONS", "print_stacktrace=1");
    command.env("MallocNanoZone", "0"); // or on macOS, the sanitizer prints a line on stderr
    imitate_the_judges_system(command, folder)
}

fn is_not_on_the_judge(name: &str) -> bool {
    NOT_ON_THE_JUDGE.contains(&name) || (name.starts_with("PYTHON") && name != "PYTHONHOME")
}

/// The judge runs Linux, with UTF-8.
fn imitate_the_judges_system(command: &mut Command, folder: &Path) -> io::Result<()> {
    command.env("PYTHONUTF8", "1");
    if cfg!(target_os = "linux") {
        command.env("LC_ALL", "C.UTF-8"); // without it, a Java class cannot have a Hangul name
    } else {
        let preload = include_str!("../../assets/preload.cjs");
        fs::write(folder.join("preload.cjs"), preload)?;
        command.env("NODE_OPTIONS", "--require ../preload.cjs");
    }
    if cfg!(windows) {
        let preload = include_str!("../../assets/sitecustomize.py");
        fs::write(folder.join("sitecustomize.py"), preload)?;
        command.env("PYTHONPATH", folder);
    }
    Ok(())
}
