//! Finds out by trying how a file is to be built: with which version of its language,
//! and as which kind of program.

mod kind;
mod version;

pub use version::from_file;
