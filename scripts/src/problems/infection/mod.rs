//! 전염병. No limits are published for it, so these are our choice.

mod cases;
#[cfg(test)]
mod mistakes;
mod oracle;
#[cfg(any(test, feature = "pictures"))]
mod picture;
#[cfg(any(test, feature = "pictures"))]
#[allow(dead_code)] // its `main`
#[clippy::msrv = "1.56"]
#[path = "../../../../infection/src/main.rs"]
mod submission;
#[cfg(test)]
mod tests;

use super::Problem;
use crate::runner::Limits;
use std::time::Duration;

pub const PROBLEM: Problem = Problem {
    name: "infection",
    limits: Limits {
        time: Duration::from_secs(2),
        megabytes: 256,
    },
    generate: cases::generate,
    shapes: cases::SHAPES,
    sizes: [300, 3_000],
    #[cfg(any(test, feature = "pictures"))]
    explain: picture::explain,
};
