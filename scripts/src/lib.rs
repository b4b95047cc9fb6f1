//! What the commands in `examples/` share.
//!
//! Data goes one way: arguments (`cli`) name a `program` and some cases
//! (`problems`, `samples`, `stress`), the `judge` gives verdicts, and `report`
//! prints them.
#![deny(clippy::print_stdout, clippy::print_stderr)]

pub mod cli;
pub mod error;
pub mod judge;
pub mod problems;
pub mod program;
pub mod report;
pub mod rng;
pub mod samples;
pub mod scratch;
pub mod stress;
pub mod style;
pub mod system;
pub mod text;
mod text_file;
