//! `scripts/explain.sh`

use std::fs::File;
use std::io::{self, Read};
use std::process::ExitCode;
use tools::cli::{self, Call, Tool};
use tools::style::Style;

const HELP: &str = "\
Usage: scripts/explain.sh PROBLEM [FILE]

Reads one case from FILE or stdin, and draws why it has its answer.

Exit code: 0 if answered, 1 for bad input, 2 for a wrong call.
";

fn main() -> ExitCode {
    let tool = Tool {
        help: HELP,
        options: &[],
        flags: &[],
        run: explain,
    };
    tool.main()
}

fn explain(call: &Call) -> Result<bool, String> {
    if !(1..=2).contains(&call.words.len()) || call.command.is_some() {
        let known = cli::known_problems();
        return Err(format!(
            "expected a problem ({known}), then at most one file"
        ));
    }
    let problem = cli::problem(&call.words[0])?;
    let mut input: Box<dyn Read> = match call.words.get(1).filter(|&file| file != "-") {
        Some(file) => {
            Box::new(File::open(file).map_err(|error| format!("cannot read {file:?}: {error}"))?)
        }
        None => Box::new(io::stdin()),
    };
    let explained = (problem.explain)(&mut input, Style::of_stdout());
    match &explained {
        Ok((picture, answer)) => println!("{picture}\nanswer: {answer}"),
        Err(message) => eprintln!("error: {message}"),
    }
    Ok(explained.is_ok())
}
