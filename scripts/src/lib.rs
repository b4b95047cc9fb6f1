//! What the commands in `examples/` share.

pub mod cli;
pub mod error;
pub mod problems;
pub mod rng;
pub mod runner;
pub mod samples;
mod saved;
pub mod stress;
pub mod style;
pub mod text;
pub mod verdict;
