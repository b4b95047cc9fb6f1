//! From a source file or a command to something that can be run.

mod build;
mod class_file;
mod command;
mod compiler;
mod file_names;
mod header;
mod java;
mod languages;
mod locate;
mod messages;
mod template;

pub use build::{Builder, Recipe};
pub use command::{from_command, language_of_command};
pub use file_names::FileNames;
pub use java::class_warnings;
pub use languages::{not_built, Language, Version, EDITIONS, GNU17, GNU20, LANGUAGES, RUST};
pub use messages::why_not_called;

use crate::launcher::{Kind, Limits};
use crate::{Problem, Scratch};
use std::ffi::OsString;
use std::sync::Arc;

#[derive(Clone)]
pub struct Program {
    pub command: Vec<OsString>,
    pub kind: Kind,
    pub limits: Limits,
    pub problem: &'static Problem,
    pub language: Option<&'static Language>,
    /// The language and its version, as the report names them.
    pub built_as: String,
    /// What the judge would refuse, and what to change.
    pub before_you_submit: Vec<String>,
    /// The compiler's first warning that usually means a bug.
    pub bug_warning: Option<String>,
    /// Whether it ran out of time on the problem's trial case.
    pub has_timed_out: bool,
    pub is_sanitized: bool,
    /// Whether the call may have `--sanitize`.
    pub takes_sanitize: bool,
    /// A command has none.
    pub names: Option<FileNames>,
    /// Where it was built, and where it runs. The folder stays for as long as the program.
    pub scratch: Arc<Scratch>,
}
