//! The list of problems, and what the tools need from each.

mod infection;
mod puzzle;
mod remote;

#[cfg(test)]
mod proof;

use crate::rng::Rng;
use crate::runner::Limits;
use std::fmt::Display;

pub const PROBLEMS: &[&Problem] = &[&infection::PROBLEM, &remote::PROBLEM, &puzzle::PROBLEM];

pub struct Problem {
    /// Also the name of its crate and of its samples folder.
    pub name: &'static str,
    /// The judge's.
    pub limits: Limits,
    /// A random case that keeps the statement's promises.
    pub(crate) generate: fn(&mut Rng, Size) -> Box<dyn Case>,
    /// The benchmark's inputs.
    pub shapes: &'static [Shape],
    /// The size to build shapes at: the statement's maximum, then our own.
    pub sizes: [u64; 2],
    #[cfg(any(test, feature = "pictures"))]
    pub explain: Explain,
}

/// Reads a case with the solution's reader, and gives its picture and answer.
pub type Explain = fn(&mut dyn std::io::Read, crate::style::Style) -> Result<(String, i64), String>;

impl Problem {
    pub fn source(&self) -> String {
        format!("{}/src/main.rs", self.name)
    }

    pub fn samples(&self) -> String {
        format!("samples/{}", self.name)
    }
}

/// One input. It displays as the text that a program reads.
pub trait Case: Display {
    /// The oracle's answer.
    fn answer(&self) -> i64;

    /// Whether it keeps every promise of the statement.
    fn is_legal(&self) -> bool;

    /// Cases to try when shrinking, boldest first. They need not be legal.
    fn simpler(&self) -> Box<dyn Iterator<Item = Box<dyn Case>> + '_>;
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Size {
    Tiny,
    Medium,
    Maximum,
}

pub struct Shape {
    pub name: &'static str,
    build: fn(u64) -> Box<dyn Case>,
    /// The answer by reasoning, where the oracle is too slow at the large size.
    formula: Option<fn(i64) -> i64>,
}

impl Shape {
    /// The input at `size`, and its answer.
    pub fn at(&self, size: u64) -> (String, i64) {
        let case = (self.build)(size);
        let answer = self
            .formula
            .map_or_else(|| case.answer(), |formula| formula(size as i64));
        (case.to_string(), answer)
    }
}

fn boxed(case: impl Case + 'static) -> Box<dyn Case> {
    Box::new(case)
}
