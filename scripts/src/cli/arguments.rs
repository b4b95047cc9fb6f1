//! A command line, read into targets, an attempt and options.

use super::{names, Attempt, Options, Target};
use crate::text::quoted;
use crate::{Problem, Result};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// The options that change a verdict, and those that say where check's cases are.
const JUDGING: &str = "--sanitize --language --edition --time-limit --memory-limit";
const OF_CHECK: &str = "--samples --case";

#[derive(Default)]
pub struct Arguments {
    /// The `scripts` folder, as the user wrote it.
    scripts: PathBuf,
    /// The name of the script that was run.
    pub(super) tool: String,
    /// The problems named, or else all.
    pub targets: Vec<Target>,
    pub attempt: Attempt,
    pub options: Options,
    /// Each option's name and value, as they were typed.
    typed: Vec<(String, Option<OsString>)>,
}

impl Arguments {
    pub(super) fn read(tool: &str, help: &str, scripts: &OsStr, args: &[OsString]) -> Result<Self> {
        let mut read = Arguments::default();
        (read.tool, read.scripts) = (tool.into(), scripts.into());
        let (mut args, mut words, mut command) = (args.iter().cloned(), Vec::new(), None);
        while let Some(arg) = args.next() {
            let text = arg.to_string_lossy().into_owned();
            let name = text.split('=').next().unwrap_or_default();
            if text == "--" && args.len() == 0 {
                return Err("expected a command after --".into());
            } else if text == "--" {
                command = Some(args.by_ref().collect());
            } else if text == "-" || !text.starts_with('-') {
                words.push(arg);
            } else if !help.contains(&format!("\n  {name} ")) {
                return Err(format!("unknown option {text}; see --help").into());
            } else if text == name && read.options.turn_on(name) {
                read.typed.push((text, None));
            } else {
                let value = text.split_once('=').map(|(_, value)| value.into());
                let value = value.or_else(|| args.next().filter(|value| value != "--"));
                let value = value.ok_or(format!("expected a value after {name}"))?;
                read.options.set(name, value.clone())?;
                read.typed.push((name.into(), Some(value)));
            }
        }
        (read.targets, read.attempt) = names::read(&words, command)?;
        Ok(read)
    }

    /// For a tool that uses no samples.
    pub fn problems(&self) -> Result<Vec<&'static Problem>> {
        if let Some(name) = self.targets.iter().find_map(|it| it.samples.first()) {
            return Err(format!("expected a problem or a file, found the sample {name:?}").into());
        }
        Ok(self.targets.iter().map(|it| it.problem).collect())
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
    pub(super) fn start_of_call(&self, tool: &str, target: &str) -> String {
        let script = format!("{}/{tool}.sh", self.scripts.display());
        format!("{} {}", quoted(script), quoted(target))
    }

    /// The line that runs `tool` on `target` with `more` options, and judges as this call does.
    pub fn call(&self, tool: &str, target: &str, more: &[&str]) -> String {
        let mut words = vec![self.start_of_call(tool, target)];
        if let Attempt::File(file) = &self.attempt {
            words.push(quoted(file));
        }
        words.extend(more.iter().map(quoted));
        for (name, value) in &self.typed {
            let is_in = |list: &str| list.split(' ').any(|it| it == name);
            if is_in(JUDGING) || (tool == "check" && is_in(OF_CHECK)) {
                words.push(name.clone());
                words.extend(value.iter().map(quoted));
            }
        }
        if let Attempt::Command(command) = &self.attempt {
            words.push("--".into());
            words.extend(command.iter().map(quoted));
        }
        words.join(" ")
    }
}
