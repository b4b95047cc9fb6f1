//! `scripts/explain.sh`

use std::path::PathBuf;
use tools::cli::{one_problem_expected, Arguments, Attempt, Tool};
use tools::{report, samples, Bounds, Error, Result};

pub const TOOL: Tool = Tool {
    name: "explain",
    help: HELP,
    run,
};

const HELP: &str = "\
Usage: scripts/explain.sh PROBLEM [FILE]
       scripts/explain.sh PROBLEM/SAMPLE

Reads one case from FILE, a sample or stdin, and draws why it has its answer.

Exit code: 0 if answered, 1 for bad input, 2 for a wrong call.
";

fn run(arguments: &Arguments) -> Result<bool> {
    let [target] = &arguments.targets[..] else {
        return Err(one_problem_expected());
    };
    let file = match (&target.samples[..], &arguments.attempt) {
        ([], Attempt::Ours) => PathBuf::from("-"),
        ([], Attempt::File(file)) => file.clone(),
        ([_], Attempt::Ours) => {
            let path = arguments.path(target.problem.samples());
            let mut folder = samples::list(target.problem, &path)?;
            folder.keep(&target.samples)?;
            folder.samples.remove(0).input
        }
        _ => return Err("expected a problem and at most one file, or a sample's name".into()),
    };
    report::waiting_for_a_case(&file);
    let after_stdin = report::end_the_pasted_line;
    match samples::read_one_case(target.problem, Bounds::Solution, &file, after_stdin) {
        Ok(read) => {
            report::as_read(&read);
            report::picture(&*read.case);
        }
        Err(error @ Error::Fatal(_)) => return Err(error),
        Err(cause) => {
            report::error(&cause);
            return Ok(false);
        }
    }
    Ok(true)
}
