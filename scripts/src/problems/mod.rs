//! The list of problems, and what the tools need from each.

pub mod grid;
pub mod infection;
pub mod puzzle;
pub mod remote;
mod scanner;
mod simpler;

pub use scanner::Bounds;

use crate::{Error, Result, Rng, Style};
use std::fmt::Display;

pub const PROBLEMS: &[&Problem] = &[&infection::PROBLEM, &remote::PROBLEM, &puzzle::PROBLEM];

pub struct Problem {
    /// Also the name of its crate and of its samples folder.
    pub name: &'static str,
    /// All that a user may call it: its name, its number on the judge, and its title.
    pub names: &'static [&'static str],
    pub site: Site,
    /// The judge's limits, before a language's allowance.
    pub seconds: u64,
    pub megabytes: u64,
    pub parser: fn(&str, Bounds) -> Result<Box<dyn Case>>,
    /// A short case on one line, for a message that shows what to give.
    pub example: &'static str,
    /// The cases at the statement's limits, with which every stress run starts.
    pub edge_cases: fn() -> Vec<EdgeCase>,
    /// A case that meets the statement's conditions.
    pub random: fn(&mut Rng, Size) -> Box<dyn Case>,
    /// The benchmark's inputs.
    pub shapes: &'static [Shape],
    /// The size to build shapes at: the statement's maximum.
    pub statement_size: u64,
    /// The same for `bench.sh --large`.
    pub large_size: u64,
}

pub enum Site {
    /// A whole program is submitted.
    Baekjoon,
    /// A function is submitted.
    Programmers {
        /// A small case that is no example of the statement, and has an uncommon answer.
        /// It shows whether a file is a function or a whole program.
        trial_case: &'static str,
        /// A case as the callers in `assets/` read it.
        arguments: fn(&str) -> Result<String>,
    },
}

impl Problem {
    pub fn parse(&self, text: &str, bounds: Bounds) -> Result<Box<dyn Case>> {
        let case = (self.parser)(text, bounds)?;
        if bounds == Bounds::Statement {
            if let Some(condition) = case.broken_condition() {
                let cause = format!("the statement says that {condition}");
                return Err(Error::BadCase(cause));
            }
        }
        Ok(case)
    }

    pub fn is_on_baekjoon(&self) -> bool {
        matches!(self.site, Site::Baekjoon)
    }

    pub fn page(&self) -> String {
        format!("{}/README.md", self.name)
    }

    pub fn source(&self) -> String {
        format!("{}/src/main.rs", self.name)
    }

    pub fn samples(&self) -> String {
        format!("samples/{}", self.name)
    }
}

/// One input. It displays in the judge's layout.
pub trait Case: Display + Send + Sync {
    /// The oracle's answer.
    fn answer(&self) -> i64;

    /// Why that is the answer, drawn from what the oracle found.
    fn picture(&self, style: Style) -> String;

    /// The first condition of the statement that it breaks.
    fn broken_condition(&self) -> Option<String>;

    /// How large it is, to choose the smallest of several.
    fn size(&self) -> u64;

    /// Its size, in a few words.
    fn size_in_words(&self) -> String;

    /// Cases to try when shrinking, the largest change first. They need not be legal.
    fn simpler(&self) -> Cases<'_>;
}

pub type Cases<'a> = Box<dyn Iterator<Item = Box<dyn Case>> + 'a>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    Tiny,
    Medium,
    Maximum,
}

type Build = dyn Fn(&mut Rng) -> Box<dyn Case> + Send + Sync;

/// A named kind of case. The seed decides its details.
pub struct EdgeCase {
    pub name: &'static str,
    pub size: Size,
    pub build: Box<Build>,
}

impl EdgeCase {
    pub fn new<C: Case + 'static>(
        name: &'static str,
        size: Size,
        build: impl Fn(&mut Rng) -> C + Send + Sync + 'static,
    ) -> EdgeCase {
        let build = Box::new(move |rng: &mut Rng| boxed(build(rng)));
        EdgeCase { name, size, build }
    }
}

/// A benchmark input: its name, and how to build it at a size.
pub type Shape = (&'static str, fn(u64) -> Box<dyn Case>);

fn boxed(case: impl Case + 'static) -> Box<dyn Case> {
    Box::new(case)
}
