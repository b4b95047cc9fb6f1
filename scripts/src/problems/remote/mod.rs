//! 리모컨, Baekjoon 1107.

pub mod case;
pub mod generate;
mod oracle;
mod picture;

use super::{boxed, Problem, Site};
use case::Request;

pub const PROBLEM: Problem = Problem {
    name: "remote",
    names: &["remote", "1107", "리모컨"],
    site: Site::Baekjoon,
    seconds: 2,
    megabytes: 256,
    parser: |text, bounds| Request::parse(text, bounds).map(boxed),
    example: "5457 / 3 / 6 7 8",
    edge_cases: generate::edge_cases,
    random: |rng, size| boxed(generate::random(rng, size)),
    shapes: generate::SHAPES,
    statement_size: 500_000,
    large_size: 1_000_000_000_000_000,
};
