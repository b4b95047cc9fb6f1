//! The program behind the four scripts.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod bench;
mod check;
mod explain;
mod stress;

use std::process::ExitCode;
use tools::cli::Tool;

const TOOLS: [Tool; 4] = [check::TOOL, stress::TOOL, explain::TOOL, bench::TOOL];

fn main() -> ExitCode {
    tools::cli::main(&TOOLS)
}
