//! `scripts/stress.sh`

use std::ffi::OsString;
use std::process::ExitCode;
use tools::cli::{Call, Tool};
use tools::problems::{Case, Problem};
use tools::runner::{Compiler, Run, Runner, Unrunnable};
use tools::samples::NewSample;
use tools::stress::Sequence;
use tools::style::{progress, Style};
use tools::text::{counted, excerpt, quoted};
use tools::verdict::{badge, comparison, Verdict};

const HELP: &str = "\
Usage: scripts/stress.sh PROBLEM [OPTION...] [-- COMMAND...]

Compares a solution with an oracle on generated cases, and shrinks the first
case that it fails.

  --seed N              the same seed gives the same run (default: 1)
  --cases N             how many to try (default: 2000)
  --save NAME           keep a find as samples/PROBLEM/NAME.in and .out
  --time-limit SECONDS  for each case (default: the judge's)
  -- COMMAND...         test your own program instead of ours

Exit code: 0 if nothing is found, 1 on a find, 2 for a wrong call.
";

const SHRINK_TIME: std::time::Duration = std::time::Duration::from_secs(20);
/// A find of more bytes is cut when shown.
const LONGEST_SHOWN: usize = 8_000;
/// An explanation of more lines is left out.
const TALLEST_PICTURE: usize = 40;

fn main() -> ExitCode {
    let tool = Tool {
        help: HELP,
        options: &["--seed", "--cases", "--save", "--time-limit"],
        flags: &[],
        run: stress,
    };
    tool.main()
}

/// One case put to the program.
struct Trial {
    input: String,
    expected: String,
    run: Run,
    verdict: Verdict,
}

fn stress(call: &Call) -> Result<bool, String> {
    let problem = call.one_problem()?;
    let seed = call.number("--seed", 0..=u64::MAX)?.unwrap_or(1);
    let count = call.number("--cases", 1..=1_000_000_000)?.unwrap_or(2_000);
    let vacancy = call
        .option("--save")
        .map(|name| NewSample::named(call.path(problem.samples()), &name.to_string_lossy()))
        .transpose()?;
    let style = Style::of_stdout();
    let compiler = Compiler::default();
    let mut runner = match Runner::start(call.program(problem, &compiler), call.limits(problem)?) {
        Ok(runner) => runner,
        Err(Unrunnable::CompileError(message)) => {
            print!("{} {}\n{message}", badge("CE", style), problem.source());
            return Ok(false);
        }
        Err(Unrunnable::Other(message)) => return Err(message),
    };

    let cases = counted(count as usize, "case");
    println!("{}: {cases}, seed {seed}", problem.name);
    let sequence = Sequence::new(problem, seed);
    for number in 1..=count {
        let case = sequence.case(number as usize - 1).case;
        progress(&format!("case {number} of {count}"));
        let trial = try_case(&*case, &mut runner)?;
        if trial.verdict == Verdict::Accepted {
            continue;
        }
        let (case, find, shrinking) = shrink(case, trial, &mut runner)?;
        println!(
            "{} on case {number}, {shrinking}:\n",
            badge(find.verdict.code(), style)
        );
        show(&find);
        println!("\nrepeat: {}", repeat_command(call, problem, seed, count));
        if let Some(vacancy) = vacancy {
            let file = vacancy.save(&*case)?;
            println!("saved: {} and its .out", file.display());
        }
        let picture = format!("{}\nanswer: {}", case.picture(style), find.expected);
        if picture.lines().count() <= TALLEST_PICTURE {
            print!("\n{picture}");
        }
        return Ok(false);
    }
    progress("");
    println!("nothing found in {cases}");
    Ok(true)
}

fn try_case(case: &dyn Case, runner: &mut Runner) -> Result<Trial, String> {
    let (input, expected) = (case.to_string(), format!("{}\n", case.answer()));
    let run = runner.run(input.as_bytes())?;
    let verdict = Verdict::of(&run, expected.as_bytes());
    Ok(Trial {
        input,
        expected,
        run,
        verdict,
    })
}

/// The smallest failure reached from `find`, and how the shrinking went.
fn shrink(
    case: Box<dyn Case>,
    mut find: Trial,
    runner: &mut Runner,
) -> Result<(Box<dyn Case>, Trial, String), String> {
    let before = find.input.len();
    let shrunk = tools::stress::shrink(case, SHRINK_TIME, |candidate| {
        progress(&format!("shrinking: {} bytes", find.input.len()));
        let trial = try_case(candidate, runner)?;
        let verdict = trial.verdict;
        if verdict == find.verdict {
            find = trial;
        }
        Ok(verdict == find.verdict)
    })?;
    progress("");
    let mut account = match find.input.len() {
        after if after < before => format!("shrunk from {before} to {after} bytes"),
        after => format!("{after} bytes"),
    };
    if shrunk.ran_out_of_time {
        account += &format!(" (shrinking stopped after {} s)", SHRINK_TIME.as_secs());
    }
    Ok((shrunk.case, find, account))
}

fn show(find: &Trial) {
    if find.input.len() <= LONGEST_SHOWN {
        println!("{}", find.input);
    } else {
        println!("{}", excerpt(find.input.as_bytes(), 20));
        println!("--save NAME writes all of it to a file\n");
    }
    print!("{}", comparison(&find.run, find.expected.as_bytes()));
}

fn repeat_command(call: &Call, problem: &Problem, seed: u64, count: u64) -> String {
    let script = call.scripts.join("stress.sh").into_os_string();
    let mut words: Vec<OsString> = vec![script, problem.name.into()];
    words.extend(["--seed".into(), seed.to_string().into()]);
    words.extend(["--cases".into(), count.to_string().into()]);
    if let Some(seconds) = call.option("--time-limit") {
        words.extend(["--time-limit".into(), seconds.into()]);
    }
    if let Some(command) = &call.command {
        words.push("--".into());
        words.extend_from_slice(command);
    }
    let words: Vec<String> = words.iter().map(|word| quoted(word)).collect();
    words.join(" ")
}
