//! `scripts/bench.sh`

use std::process::ExitCode;
use std::time::Duration;
use tools::cli::{Call, Tool};
use tools::problems::Problem;
use tools::runner::{Compiler, Limits, Program, Run, Runner, Unrunnable};
use tools::style::progress;
use tools::verdict::{comparison, Verdict};

const HELP: &str = "\
Usage: scripts/bench.sh [PROBLEM...] [--large] [-- COMMAND...]

Times each solution on inputs of the statement's maximum size, against a floor:
a Rust program that only reads the input and prints a number.

  --large        use ten times the side, and N = 10^15
  -- COMMAND...  time your own program beside ours, on one problem

Exit code: 0 if every run gives the right answer, 1 if not, 2 for a wrong call.
";

const ROUNDS: usize = 400;
/// A slow program sits out the later rounds, once it has had this much time on
/// a shape and `FEWEST_ROUNDS` runs.
const TIME_SHARE: Duration = Duration::from_millis(2_500);
const FEWEST_ROUNDS: usize = 3;
/// Above the judge's limit, so that a slow program still gets a figure.
const TIME_LIMIT: Duration = Duration::from_secs(10);

const CONTENDERS: [&str; 3] = ["floor", "ours", "yours"];

fn main() -> ExitCode {
    let tool = Tool {
        help: HELP,
        options: &[],
        flags: &["--large"],
        run: bench,
    };
    tool.main()
}

/// One program's results on one shape.
struct Entry {
    expected: String,
    memory: String,
    times: Vec<Duration>,
    failure: Option<(Verdict, Run)>,
}

fn bench(call: &Call) -> Result<bool, String> {
    let problems = call.problems()?;
    let is_large = call.option("--large").is_some();
    let mut failures = String::new();
    let mut header = Some(header(call.command.is_some()));
    for problem in problems {
        let mut runners = match start(call, problem) {
            Ok(runners) => runners,
            Err(Unrunnable::CompileError(message)) => {
                failures += &format!("\nCE {}\n{message}", problem.source());
                continue;
            }
            Err(Unrunnable::Other(message)) => return Err(message),
        };
        for shape in problem.shapes {
            let name = format!("{}: {}", problem.name, shape.name);
            progress(&name);
            let case = (shape.build)(problem.sizes[usize::from(is_large)]);
            let (input, answer) = (case.to_string(), case.answer());
            let entries = race(&mut runners, &input, answer)?;
            progress("");
            print!("{}", header.take().unwrap_or_default());
            println!("{}", row(&name, &entries));
            for (who, entry) in CONTENDERS.iter().zip(&entries) {
                if let Some((verdict, run)) = &entry.failure {
                    let details = comparison(run, entry.expected.as_bytes());
                    failures += &format!("\n{} {name} ({who})\n{details}", verdict.code());
                }
            }
        }
    }
    print!("{failures}");
    Ok(failures.is_empty())
}

/// The runners, in the order of `CONTENDERS`.
fn start(call: &Call, problem: &Problem) -> Result<Vec<Runner>, Unrunnable> {
    let compiler = Compiler::default();
    let limits = Limits {
        time: TIME_LIMIT,
        megabytes: problem.megabytes,
    };
    let sources = [
        call.scripts.join("assets/floor.rs"),
        call.path(problem.source()),
    ];
    let built = sources.map(|source| Program::Source(source, &compiler));
    let programs = built
        .into_iter()
        .chain(call.command.as_deref().map(Program::Command));
    programs
        .map(|program| Runner::start(program, limits))
        .collect()
}

/// A first run warms the caches and gives the memory; then they take turns.
fn race(runners: &mut [Runner], input: &str, answer: i64) -> Result<Vec<Entry>, String> {
    let mut entries = Vec::new();
    for (i, runner) in runners.iter_mut().enumerate() {
        let run = runner.run(input.as_bytes())?;
        // The floor prints the length of its input.
        let expected = if i == 0 { input.len() as i64 } else { answer };
        let mut entry = Entry {
            expected: expected.to_string(),
            memory: run.memory(),
            times: Vec::new(),
            failure: None,
        };
        entry.judge(run);
        entries.push(entry);
    }
    for round in 0..ROUNDS {
        let mut order: Vec<usize> = (0..entries.len()).collect();
        if round % 2 == 1 {
            order.swap(0, 1); // so that neither always follows the user's program
        }
        for i in order {
            if entries[i].wants_a_turn() {
                let run = runners[i].time_again()?;
                entries[i].times.push(run.time);
                entries[i].judge(run);
            }
        }
    }
    Ok(entries)
}

impl Entry {
    fn judge(&mut self, run: Run) {
        let verdict = Verdict::of(&run, self.expected.as_bytes());
        if verdict != Verdict::Accepted {
            self.failure = Some((verdict, run));
        }
    }

    fn wants_a_turn(&self) -> bool {
        let spent: Duration = self.times.iter().sum();
        self.failure.is_none() && (self.times.len() < FEWEST_ROUNDS || spent < TIME_SHARE)
    }

    /// In milliseconds. A program that failed has a verdict instead.
    fn median(&self) -> Result<f64, Verdict> {
        if let Some((verdict, _)) = self.failure {
            return Err(verdict);
        }
        let mut times = self.times.clone();
        times.sort_unstable();
        Ok(times[times.len() / 2].as_secs_f64() * 1e3)
    }
}

fn header(has_command: bool) -> String {
    let mut line = format!("{:31}", "shape");
    for (i, who) in CONTENDERS[..2 + usize::from(has_command)]
        .iter()
        .enumerate()
    {
        line += &columns(who, (i > 0).then_some("ratio"), "memory");
    }
    line + "\n"
}

fn row(name: &str, entries: &[Entry]) -> String {
    let mut line = format!("{name:31}");
    for (i, entry) in entries.iter().enumerate() {
        let time = match entry.median() {
            Ok(time) => format!("{time:.2} ms"),
            Err(verdict) => verdict.code().into(),
        };
        let ratio = match (entry.median(), entries[0].median()) {
            (Ok(time), Ok(floor)) => format!("{:.2}x", time / floor),
            _ => "-".into(),
        };
        line += &columns(&time, (i > 0).then_some(&ratio), &entry.memory);
    }
    line
}

fn columns(time: &str, ratio: Option<&str>, memory: &str) -> String {
    let ratio = ratio.map_or(String::new(), |ratio| format!(" {ratio:>8}"));
    format!(" {time:>11}{ratio} {memory:>8}")
}
