//! The options of all four commands.

use crate::program::{Language, Version, EDITIONS, GNU17, GNU20};
use crate::Result;
use std::ffi::OsString;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::thread;

const MOST_JOBS: usize = 64;

/// Each field is the option of that name.
#[derive(Clone, Default)]
pub struct Options {
    pub case: Option<PathBuf>,
    pub save: Option<String>,
    pub samples: Option<PathBuf>,
    pub seed: Option<u64>,
    pub cases: Option<usize>,
    pub large: bool,
    pub fail_fast: bool,
    pub sanitize: bool,
    pub jobs: Option<usize>,
    pub time_limit: Option<f64>,
    pub memory_limit: Option<u64>,
    pub language: Option<&'static Language>,
    pub edition: Option<Version>,
    /// From `--language c++17` or `c++20`.
    pub standard: Option<Version>,
    pub rustc: Option<PathBuf>,
}

impl Options {
    /// False if `name` is an option that takes a value.
    pub(super) fn turn_on(&mut self, name: &str) -> bool {
        match name {
            "--large" => self.large = true,
            "--fail-fast" => self.fail_fast = true,
            "--sanitize" => self.sanitize = true,
            _ => return false,
        }
        true
    }

    pub(super) fn set(&mut self, name: &str, value: OsString) -> Result<()> {
        let text = value.to_string_lossy().into_owned();
        match name {
            "--case" => self.case = Some(value.into()),
            "--save" => self.save = Some(text),
            "--samples" => self.samples = Some(value.into()),
            "--seed" => self.seed = Some(number(name, &text, 0..=u64::MAX)?),
            "--cases" => self.cases = Some(number(name, &text, 1..=1_000_000_000)?),
            "--jobs" => self.jobs = Some(number(name, &text, 1..=MOST_JOBS)?),
            "--time-limit" => self.time_limit = Some(number(name, &text, 0.001..=86_400.0)?),
            "--memory-limit" => self.memory_limit = Some(number(name, &text, 1..=1_000_000)?),
            "--language" => self.set_language(&text)?,
            "--edition" => self.edition = Some(edition(&text)?),
            "--rustc" => self.rustc = Some(value.into()),
            _ => return Err(format!("{name} takes no value").into()),
        }
        Ok(())
    }

    fn set_language(&mut self, text: &str) -> Result<()> {
        self.standard = match text.to_lowercase().as_str() {
            "c++17" => Some(GNU17),
            "c++20" => Some(GNU20),
            _ => None,
        };
        let name = if self.standard.is_some() { "c++" } else { text };
        self.language = Some(Language::named(name)?);
        Ok(())
    }

    pub fn jobs(&self) -> usize {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        self.jobs.unwrap_or(cores.min(MOST_JOBS))
    }
}

fn number<T>(name: &str, text: &str, range: RangeInclusive<T>) -> Result<T>
where
    T: FromStr + PartialOrd + Display,
{
    let number = text.parse().ok().filter(|number| range.contains(number));
    let wanted = format!("a number from {} to {}", range.start(), range.end());
    Ok(number.ok_or(format!("expected {wanted} after {name}, found {text:?}"))?)
}

fn edition(text: &str) -> Result<Version> {
    let edition = EDITIONS
        .into_iter()
        .find(|edition| edition.name.trim() == text);
    let unknown = format!("expected edition 2015, 2018, 2021 or 2024, found {text:?}");
    Ok(edition.ok_or(unknown)?)
}
