//! The program behind the four scripts.

mod bench;
mod check;
mod explain;
mod stress;

use std::process::ExitCode;
use tools::cli::{self, Tool};

fn main() -> ExitCode {
    let tool = |name, help, run| Tool { name, help, run };
    cli::main(&[
        tool("check", check::HELP, check::run),
        tool("stress", stress::HELP, stress::run),
        tool("explain", explain::HELP, explain::run),
        tool("bench", bench::HELP, bench::run),
    ])
}
