//! The three `main.rs`, imported, against oracles; and the tools' own knowledge
//! of each problem.

mod generated;
mod infection;
mod pages;
mod planted;
mod puzzle;
mod reading;
mod remote;
mod support;

use std::io::Read;
use tools::problems::{self, Problem};

/// Reads a case as its `main` does, and solves it.
type Solution = fn(&mut dyn Read) -> Result<i64, String>;

const SOLUTIONS: [(&Problem, Solution); 3] = [
    (&problems::infection::PROBLEM, infection::answer),
    (&problems::remote::PROBLEM, remote::answer),
    (&problems::puzzle::PROBLEM, puzzle::answer),
];
