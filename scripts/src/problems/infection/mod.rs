//! 전염병, Programmers. No memory limit is published, so that one is our choice.

pub mod case;
pub mod generate;
pub mod oracle;
mod picture;

use super::{boxed, Bounds, Problem, Site};
use case::Outbreak;

pub const PROBLEM: Problem = Problem {
    name: "infection",
    names: &["infection", "전염병"],
    site: Site::Programmers {
        trial_case: "3, 5, [[1,5]], [[1,4],[2,4],[3,1]]",
        arguments: |text| Ok(Outbreak::parse(text, Bounds::Solution)?.in_count_form()),
    },
    seconds: 10,
    megabytes: 256,
    parser: |text, bounds| Outbreak::parse(text, bounds).map(boxed),
    example: "2, 4, [[1,4],[2,2]], [[1,2]]",
    edge_cases: generate::edge_cases,
    random: |rng, size| boxed(generate::random(rng, size)),
    shapes: generate::SHAPES,
    statement_size: 300,
    large_size: 3_000,
};
