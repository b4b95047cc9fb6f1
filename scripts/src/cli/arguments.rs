//! Words, options and a command.

use crate::error::Result;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::thread;

#[derive(Default)]
pub struct Arguments {
    /// The script, as the caller spelt it.
    pub script: PathBuf,
    /// The arguments that are not options.
    pub words: Vec<OsString>,
    pub options: Vec<(String, OsString)>,
    /// What follows `--`.
    pub command: Option<Vec<OsString>>,
}

impl Arguments {
    pub(super) fn parse(script: PathBuf, help: &str, args: Vec<OsString>) -> Result<Arguments> {
        let takes_a_value = |name: &str| {
            let mut rests = help
                .lines()
                .filter_map(|line| line.trim_start().strip_prefix(name));
            rests.find_map(|rest| Some(!rest.strip_prefix(' ')?.starts_with(' ')))
        };
        let mut parsed = Arguments {
            script,
            ..Arguments::default()
        };
        let mut args = args.into_iter();
        while let Some(arg) = args.next() {
            let text = arg.to_string_lossy().into_owned();
            if text == "--" {
                if args.len() == 0 {
                    return Err("expected a command after --".into());
                }
                parsed.command = Some(args.by_ref().collect());
            } else if text.starts_with('-') && text != "-" {
                let (name, joined) = text
                    .split_once('=')
                    .map_or((&*text, None), |(name, value)| (name, Some(value)));
                let value = match (takes_a_value(name).filter(|_| name != "--"), joined) {
                    (Some(false), None) => OsString::new(),
                    (Some(true), Some(value)) => value.into(),
                    (Some(true), None) => args
                        .next()
                        .filter(|value| value != "--")
                        .ok_or(format!("expected a value after {name}"))?,
                    _ => return Err(format!("unknown option {text}; see --help").into()),
                };
                parsed.options.push((name.into(), value));
            } else {
                parsed.words.push(arg);
            }
        }
        Ok(parsed)
    }

    /// A path under the project's root, given the way to it from the caller.
    pub fn path(&self, from_root: impl AsRef<Path>) -> PathBuf {
        let scripts = self.script.parent().unwrap_or(Path::new(""));
        match scripts.parent() {
            Some(root) if scripts.ends_with("scripts") && !scripts.is_symlink() => {
                root.join(from_root)
            }
            _ => scripts.join("..").join(from_root),
        }
    }

    pub fn option(&self, name: &str) -> Option<&OsStr> {
        let last = self.options.iter().rfind(|(given, _)| given == name);
        last.map(|(_, value)| value.as_os_str())
    }

    pub fn number<T>(&self, name: &str, range: RangeInclusive<T>) -> Result<Option<T>>
    where
        T: FromStr + PartialOrd + Display,
    {
        let Some(text) = self.option(name).map(OsStr::to_string_lossy) else {
            return Ok(None);
        };
        let (least, most) = (range.start(), range.end());
        match text.parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => Err(format!(
                "expected a number from {least} to {most} after {name}, found {text:?}"
            )
            .into()),
        }
    }

    pub fn jobs(&self) -> Result<usize> {
        let cores = || {
            thread::available_parallelism()
                .map_or(1, usize::from)
                .min(64)
        };
        Ok(self.number("--jobs", 1..=64)?.unwrap_or_else(cores))
    }
}
