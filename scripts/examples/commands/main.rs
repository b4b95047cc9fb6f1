//! The program behind the four scripts.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod bench;
mod check;
mod explain;
mod stress;

use std::process::ExitCode;

fn main() -> ExitCode {
    tools::cli::main(|name| match name {
        "check" => Some((check::HELP, check::run)),
        "stress" => Some((stress::HELP, stress::run)),
        "explain" => Some((explain::HELP, explain::run)),
        "bench" => Some((bench::HELP, bench::run)),
        _ => None,
    })
}
