//! The program behind the four scripts.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod bench;
mod check;
mod explain;
mod stress;

use std::process::ExitCode;

fn main() -> ExitCode {
    tools::cli::main(&[check::TOOL, stress::TOOL, explain::TOOL, bench::TOOL])
}
