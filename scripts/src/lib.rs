//! What the commands in `examples/` share.

pub mod cli;
mod grid;
pub mod problems;
mod rng;
pub mod runner;
pub mod samples;
pub mod search;
pub mod style;
pub mod text;
pub mod verdict;
