//! From a source file or a command to something that can be run.

mod build;
mod command;
mod languages;
mod locate;
mod outline;

pub use build::{build, Recipe};
pub use command::command;
pub use languages::{Language, LANGUAGES, RUST};

use crate::problems::Problem;
use std::ffi::OsString;
use std::process::Command;

pub struct Program {
    pub command: Vec<OsString>,
    pub language: Option<&'static Language>,
    pub kind: Kind,
    pub problem: &'static Problem,
    /// What its author should hear, whatever the verdict.
    pub notes: Vec<String>,
    /// Shown under any failure.
    pub hints: Vec<String>,
    /// Paths and names of ours, and what to show in their place.
    renames: Vec<(String, String)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The user's own command, run in the user's folder.
    Command,
    /// Built from a file, and run in an empty folder.
    Whole,
    /// The same, but a caller from `assets/` calls its `solution`.
    Function,
}

impl Kind {
    pub const ALL: [Kind; 3] = [Kind::Command, Kind::Whole, Kind::Function];
}

impl Program {
    pub fn is_function(&self) -> bool {
        self.kind == Kind::Function
    }

    /// A compiler's message or a traceback, with the user's name for the file and
    /// without the frames of the caller and the runtime.
    pub fn in_users_terms(&self, message: &[u8]) -> Vec<u8> {
        const NOISE: [&str; 5] = [
            "JudgeCaller.",
            "node:internal",
            ".internal.reflect.",
            "java.lang.reflect.",
            "Node.js v",
        ];
        if matches!(self.kind, Kind::Command) {
            return message.to_vec();
        }
        let is_noise = |line: &str| {
            let is_frame = ["at ", "In file included", "Node.js"]
                .iter()
                .any(|start| line.trim().starts_with(start));
            is_frame && NOISE.iter().any(|noise| line.contains(noise))
        };
        let text = String::from_utf8_lossy(message);
        let kept: String = text
            .split_inclusive('\n')
            .filter(|line| !is_noise(line))
            .collect();
        let renamed = self
            .renames
            .iter()
            .fold(kept, |text, (ours, theirs)| text.replace(ours, theirs));
        renamed.into_bytes()
    }
}

/// Keeps from `command` the caller's settings that would change what it prints.
pub fn set_environment(command: &mut Command, kind: Kind) {
    for name in ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS"] {
        command.env_remove(name);
    }
    if kind == Kind::Command {
        return;
    }
    // A JVM announces the first three on stderr; the last slows every print.
    for name in [
        "JAVA_TOOL_OPTIONS",
        "_JAVA_OPTIONS",
        "JDK_JAVA_OPTIONS",
        "PYTHONUNBUFFERED",
    ] {
        command.env_remove(name);
    }
    command.env("PYTHONUTF8", "1");
    if cfg!(target_os = "linux") {
        command.env("LC_ALL", "C.UTF-8"); // or Java cannot name a class in Hangul
    }
}
