//! 짠돌이 호석, Baekjoon 21277.

pub mod case;
pub mod generate;
mod oracle;
mod picture;

use super::{boxed, Problem, Site};
use case::Pair;

pub const PROBLEM: Problem = Problem {
    name: "puzzle",
    names: &["puzzle", "21277", "짠돌이 호석"],
    site: Site::Baekjoon,
    seconds: 2,
    megabytes: 512,
    parser: |text, bounds| Pair::parse(text, bounds).map(boxed),
    example: "2 2 / 11 / 10 / 1 1 / 1",
    edge_cases: generate::edge_cases,
    random: |rng, size| boxed(generate::random(rng, size)),
    shapes: generate::SHAPES,
    statement_size: 50,
    large_size: 500,
};
