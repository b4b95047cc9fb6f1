//! 짠돌이 호석, Baekjoon 21277.

mod cases;
#[cfg(test)]
mod mistakes;
mod oracle;
#[cfg(any(test, feature = "pictures"))]
mod picture;
#[cfg(any(test, feature = "pictures"))]
#[allow(dead_code)] // its `main`
#[clippy::msrv = "1.56"]
#[path = "../../../../puzzle/src/main.rs"]
mod submission;
#[cfg(test)]
mod tests;

use super::Problem;
use crate::runner::Limits;
use std::time::Duration;

pub const PROBLEM: Problem = Problem {
    name: "puzzle",
    limits: Limits {
        time: Duration::from_secs(2),
        megabytes: 512,
    },
    generate: cases::generate,
    shapes: cases::SHAPES,
    sizes: [50, 500],
    #[cfg(any(test, feature = "pictures"))]
    explain: picture::explain,
};
