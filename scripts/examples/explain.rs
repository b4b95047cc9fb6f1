//! `scripts/explain.sh`

use std::path::Path;
use std::process::ExitCode;
use tools::cli::{self, Call, Tool};
use tools::error::Error;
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
    let file = call.words.get(1).map_or(Path::new("-"), Path::new);
    let read = tools::samples::read_one_case(problem, file).map(|one| one.case);
    match &read {
        Ok(case) => println!(
            "{}\nanswer: {}",
            case.picture(Style::of_stdout()),
            case.answer()
        ),
        Err(Error::Trouble(message)) => return Err(message.clone()),
        Err(message) => eprintln!("error: {message}"),
    }
    Ok(read.is_ok())
}
