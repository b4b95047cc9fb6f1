//! A command line, split into words, options and a command.

use super::{Attempt, Options};
use crate::error::Result;
use crate::text::quoted;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Arguments {
    /// The `scripts` folder, as the user wrote it.
    pub scripts: PathBuf,
    /// The arguments that are not options.
    pub words: Vec<OsString>,
    pub options: Options,
    /// What follows `--`.
    pub command: Option<Vec<OsString>>,
    /// The name of the script that was run.
    pub tool: &'static str,
}

impl Arguments {
    /// `allowed` has the names of the script's options, with spaces between them.
    pub(super) fn read(&mut self, args: &[OsString], allowed: &str) -> Result<()> {
        let mut args = args.iter().cloned();
        while let Some(arg) = args.next() {
            let text = arg.to_string_lossy().into_owned();
            let name = text.split('=').next().unwrap_or_default();
            if text == "--" && args.len() == 0 {
                return Err("expected a command after --".into());
            } else if text == "--" {
                self.command = Some(args.by_ref().collect());
            } else if text == "-" || !text.starts_with('-') {
                self.words.push(arg);
            } else if !allowed.split(' ').any(|option| option == name) {
                return Err(format!("unknown option {text}; see --help").into());
            } else if let Some((_, value)) = text.split_once('=') {
                self.options.set(name, value.into())?;
            } else if !self.options.turn_on(name) {
                let value = args.next().filter(|value| value != "--");
                let value = value.ok_or(format!("expected a value after {name}"))?;
                self.options.set(name, value)?;
            }
        }
        Ok(())
    }

    /// The path from the user's folder to a file of the project.
    pub fn path(&self, from_root: impl AsRef<Path>) -> PathBuf {
        let is_plain = self.scripts.ends_with("scripts") && !self.scripts.is_symlink();
        match self.scripts.parent() {
            Some(root) if is_plain => root.join(from_root),
            _ => self.scripts.join("..").join(from_root),
        }
    }

    /// A script and a problem or sample, as they are typed. Bash needs `/` on Windows too.
    pub fn call(&self, tool: &str, target: &str) -> String {
        let script = format!("{}/{tool}.sh", self.scripts.display());
        format!("{} {}", quoted(script), quoted(target))
    }

    /// The line that runs `tool` on `target` with `more` options, and judges `attempt`
    /// as this call does.
    pub fn full_call(&self, tool: &str, target: &str, attempt: &Attempt, more: &str) -> String {
        let mut words = vec![self.call(tool, target)];
        if let Attempt::File(file) = attempt {
            words.push(quoted(file));
        }
        words.extend((!more.is_empty()).then(|| more.into()));
        words.extend(self.options.for_judging());
        if let Attempt::Command(command) = attempt {
            words.push("--".into());
            words.extend(command.iter().map(quoted));
        }
        words.join(" ")
    }
}
