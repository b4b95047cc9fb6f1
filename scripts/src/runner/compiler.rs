//! Builds a file the way Baekjoon does.

use super::Unrunnable;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

pub struct Compiler {
    pub rustc: OsString,
    pub edition: OsString,
}

impl Default for Compiler {
    fn default() -> Compiler {
        Compiler {
            rustc: "rustc".into(),
            edition: "2018".into(),
        }
    }
}

impl Compiler {
    /// Copies `source` into the empty `folder` as `Main.rs`, and builds it there.
    pub(super) fn build(&self, source: &Path, folder: &Path) -> Result<(), Unrunnable> {
        fs::copy(source, folder.join("Main.rs")).map_err(|error| {
            Unrunnable::CompileError(format!("cannot read {}: {error}\n", source.display()))
        })?;
        let mut rustc = PathBuf::from(&self.rustc);
        if rustc.components().count() > 1 {
            rustc = env::current_dir()?.join(rustc);
        }
        let output = Command::new(rustc)
            .arg("--edition")
            .arg(&self.edition)
            .args(["-O", "-o"])
            .arg(binary_in(Path::new("")))
            .arg("Main.rs")
            .current_dir(folder)
            .output()
            .map_err(|error| Unrunnable::Other(format!("cannot run {:?}: {error}", self.rustc)))?;
        if output.status.success() && binary_in(folder).exists() {
            return Ok(());
        }
        let message = String::from_utf8_lossy(&output.stderr);
        Err(Unrunnable::CompileError(message.into_owned()))
    }
}

pub(super) fn binary_in(folder: &Path) -> PathBuf {
    folder.join(format!("Main{}", env::consts::EXE_SUFFIX))
}
