//! What the commands in `examples/` share.
//!
//! Data goes one way: arguments (`cli`) name a `program` and some cases
//! (`problems`, `samples`, `stress`), the `judge` gives verdicts, and `report`
//! prints them. The `launcher` starts every process, for `program` and `judge` alike.
//! `choose` uses both, to find out how a file is to be built.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod choose;
pub mod cli;
pub mod error;
pub mod judge;
pub mod launcher;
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

pub use error::{Error, Result};
pub use problems::{Bounds, Case, Problem, Site, PROBLEMS};
pub use rng::Rng;
pub use scratch::Scratch;
pub use style::{Colour, Style};
pub use system::Ending;
