//! The list of problems, and what the tools need from each.

pub mod grid;
pub mod infection;
pub mod puzzle;
pub mod remote;
mod scanner;
mod simpler;

use crate::error::Result;
use crate::rng::Rng;
use crate::style::Style;
use std::fmt::Display;

pub const PROBLEMS: &[&Problem] = &[&infection::PROBLEM, &remote::PROBLEM, &puzzle::PROBLEM];

pub struct Problem {
    /// Also the name of its crate and of its samples folder.
    pub name: &'static str,
    /// Its title, and its number on the judge.
    pub aliases: &'static [&'static str],
    pub site: Site,
    /// The judge's limits, before a language's allowance.
    pub seconds: u64,
    pub megabytes: u64,
    /// Reads all that the solution reads, which is more than the statement allows.
    pub parse: fn(&str) -> Result<Box<dyn Case>>,
    /// The statement's extremes, which every stress run holds.
    pub corners: fn() -> Vec<Corner>,
    /// A case that keeps the statement's promises.
    pub random: fn(&mut Rng, Size) -> Box<dyn Case>,
    /// The benchmark's inputs.
    pub shapes: &'static [Shape],
    /// The size to build shapes at: the statement's maximum, then our own.
    pub sizes: [u64; 2],
}

pub enum Site {
    /// It wants a whole program.
    Baekjoon,
    /// It wants a function.
    Programmers {
        /// A case as the callers in `assets/` read it.
        arguments: fn(&str) -> Result<String>,
        unwrap_paste: fn(&str) -> Result<Paste>,
    },
}

/// The case in text that was copied from a site, and any answer given beside it.
pub type Paste = (String, Option<i64>);

impl Problem {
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

    /// Why that is the answer, drawn from the oracle's witness.
    fn picture(&self, style: Style) -> String;

    /// The first promise of the statement that it breaks.
    fn broken_promise(&self) -> Option<String>;

    /// How large it is, to choose the smallest of several.
    fn bulk(&self) -> u64;

    /// The same in a few words.
    fn figures(&self) -> String;

    /// Cases to try when shrinking, boldest first. They need not be legal.
    fn simpler(&self) -> Box<dyn Iterator<Item = Box<dyn Case>> + '_>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    Tiny,
    Medium,
    Maximum,
}

type Build = dyn Fn(&mut Rng) -> Box<dyn Case> + Send + Sync;

/// A kind of case at some extreme. The seed fills in the rest.
pub struct Corner {
    pub name: &'static str,
    pub size: Size,
    pub build: Box<Build>,
}

impl Corner {
    fn new<C: Case + 'static>(
        name: &'static str,
        size: Size,
        build: impl Fn(&mut Rng) -> C + Send + Sync + 'static,
    ) -> Corner {
        let build = Box::new(move |rng: &mut Rng| boxed(build(rng)));
        Corner { name, size, build }
    }
}

pub struct Shape {
    pub name: &'static str,
    pub build: fn(u64) -> Box<dyn Case>,
}

fn boxed(case: impl Case + 'static) -> Box<dyn Case> {
    Box::new(case)
}
