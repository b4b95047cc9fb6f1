//! A command line, read into targets, an attempt and options.

use super::{names, Attempt, Options, Target};
use crate::text::quoted;
use crate::{Problem, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The options that change a verdict. Every call that we print repeats them.
const OPTIONS_OF_A_VERDICT: [&str; 5] = [
    "--sanitize",
    "--language",
    "--edition",
    "--time-limit",
    "--memory-limit",
];
/// The options that say where check's cases are. A call of check repeats them.
const OPTIONS_OF_THE_CASES: [&str; 2] = ["--samples", "--case"];

pub struct Arguments {
    /// The `scripts` folder, as the user wrote it.
    scripts: PathBuf,
    /// The name of the script that was run.
    pub(super) tool: &'static str,
    /// The problems named, or else all.
    pub targets: Vec<Target>,
    pub attempt: Attempt,
    pub options: Options,
    typed: Vec<TypedOption>,
}

/// An option as it was typed.
struct TypedOption {
    name: String,
    value: Option<OsString>,
}

impl Arguments {
    pub(super) fn read(
        tool: &'static str,
        help: &str,
        scripts: &Path,
        args: &[OsString],
    ) -> Result<Self> {
        let (own_args, command) = match args.iter().position(|arg| arg == "--") {
            Some(dashes) => (&args[..dashes], Some(args[dashes + 1..].to_vec())),
            None => (args, None),
        };
        let mut words = Vec::new();
        let mut options = Options::default();
        let mut typed = Vec::new();
        let mut remaining = own_args.iter().cloned();
        while let Some(arg) = remaining.next() {
            let text = arg.to_string_lossy();
            if text.starts_with('-') && text != "-" {
                typed.push(read_option(&text, &mut remaining, help, &mut options)?);
            } else {
                words.push(arg);
            }
        }
        if command.as_ref().is_some_and(Vec::is_empty) {
            return Err("expected a command after --".into());
        }
        let (targets, attempt) = names::read(&words, command)?;
        Ok(Arguments {
            scripts: scripts.into(),
            tool,
            targets,
            attempt,
            options,
            typed,
        })
    }

    /// For a tool that uses no samples.
    pub fn problems(&self) -> Result<Vec<&'static Problem>> {
        let mut problems = Vec::new();
        for target in &self.targets {
            if let Some(name) = target.samples.first() {
                return Err(
                    format!("expected a problem or a file, found the sample {name:?}").into(),
                );
            }
            problems.push(target.problem);
        }
        Ok(problems)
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
        for TypedOption { name, value } in &self.typed {
            let changes_a_verdict = OPTIONS_OF_A_VERDICT.contains(&name.as_str());
            let finds_the_cases = tool == "check" && OPTIONS_OF_THE_CASES.contains(&name.as_str());
            if changes_a_verdict || finds_the_cases {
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

    /// The line that draws the case in `file`. It does not use a sample's name, as explain.sh
    /// has no `--samples`.
    pub fn explain_call(&self, problem: &Problem, file: &Path) -> String {
        let start = self.start_of_call("explain", problem.name);
        let looks_like_an_option = file.to_string_lossy().starts_with('-');
        let prefix = if looks_like_an_option { "./" } else { "" };
        format!("{start} {prefix}{}", quoted(file))
    }
}

/// Sets the option in `text`. Its value follows a `=`, or is the next of the `remaining` arguments.
fn read_option(
    text: &str,
    remaining: &mut impl Iterator<Item = OsString>,
    help: &str,
    options: &mut Options,
) -> Result<TypedOption> {
    let (name, value) = match text.split_once('=') {
        Some((name, value)) => (name.to_string(), Some(OsString::from(value))),
        None => (text.to_string(), None),
    };
    if !help.contains(&format!("\n  {name} ")) {
        return Err(format!("unknown option {text}; see --help").into());
    }
    if value.is_none() {
        let is_a_switch = options.turn_on(&name);
        if is_a_switch {
            return Ok(TypedOption { name, value });
        }
    }
    let Some(value) = value.or_else(|| remaining.next()) else {
        return Err(format!("expected a value after {name}").into());
    };
    options.set(&name, value.clone())?;
    Ok(TypedOption {
        name,
        value: Some(value),
    })
}
