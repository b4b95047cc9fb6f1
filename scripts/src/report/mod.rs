//! Prints all that a person reads. No other module prints.

/// In place of `print!`, which panics if stdout is full or closed.
macro_rules! say {
    ($($text:tt)*) => { $crate::report::write(&format!($($text)*)) };
}

pub mod bench;
pub mod check;
mod crash;
mod failure;
mod notes;
mod output;
mod place;
mod second_run;
mod stderr;
pub mod stress;

use crate::judge::{Judge, Verdict};
use crate::launcher::Kind;
use crate::program::{Language, Program};
use crate::samples::paste::OneCase;
use crate::style::{takes_escapes, Colour, Style};
use crate::text::{first_line, one_line, printable};
use crate::{Case, Error, Result, PROBLEMS};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::{env, process};

fn write(text: &str) {
    match io::stdout().write_all(text.as_bytes()) {
        Ok(()) => {}
        // After `| head`. A shell gives this code for SIGPIPE.
        Err(cause) if cause.kind() == ErrorKind::BrokenPipe => process::exit(141),
        Err(cause) => {
            error(&format!("cannot write the report: {cause}").into());
            process::exit(2)
        }
    }
}

/// For run-tool.sh.
pub fn own_path() {
    say!("{}\n", env::current_exe().unwrap_or_default().display());
}

pub fn help(text: &str) {
    let mut problems = Vec::new();
    for problem in PROBLEMS {
        let other_names = problem.names[1..].join(", ");
        problems.push(format!("{} ({other_names})", problem.name));
    }
    say!("{text}\nProblems: {}\n", problems.join(", "));
    if text.contains("--language") {
        say!("Languages: {}\n", Language::keys());
    }
}

pub fn error(error: &Error) {
    let lines: Vec<String> = error.to_string().lines().map(printable).collect();
    let _ = writeln!(io::stderr(), "error: {}", lines.join("\n"));
}

/// `-` is stdin.
pub fn waiting_for_a_case(file: &Path) {
    if file == Path::new("-") && io::stdin().is_terminal() {
        let advice = "type or paste it, and press Enter";
        let _ = writeln!(io::stderr(), "waiting for one case: {advice}");
    }
}

/// After a paste with no final line end, a terminal's cursor is still on the paste's last line.
pub fn end_the_pasted_line(paste: &[u8]) {
    let is_open = !paste.is_empty() && !paste.ends_with(b"\n");
    if is_open && io::stdin().is_terminal() {
        let _ = writeln!(io::stderr());
    }
}

/// Shows a line of progress on a terminal. An empty `text` removes it.
pub fn progress(text: &str) {
    if takes_escapes(io::stderr()) {
        let _ = write!(io::stderr(), "\r{text:60}\r");
    }
}

/// Prints the CE, if `built` is one. Otherwise it gives back the judge or the error.
pub fn compiled(built: Result<Judge>) -> Result<Option<Judge>> {
    match built {
        Ok(judge) => Ok(Some(judge)),
        Err(Error::Compile(file_and_message)) => {
            say!("{} {file_and_message}", badge(Verdict::CompileError));
            Ok(None)
        }
        Err(error) => Err(error),
    }
}

/// The language and its limits.
pub fn heading(program: &Program) {
    let seconds = program.limits.time.as_secs_f64();
    let megabytes = program.limits.megabytes;
    say!("{}: {seconds} s, {megabytes} MB", program.built_as);
    if program.is_sanitized {
        say!(" with --sanitize");
    }
    match program.kind {
        Kind::Function => say!(", judged on what solution returns"),
        Kind::Whole if !program.problem.is_on_baekjoon() => say!(", judged as a whole program"),
        _ => {}
    }
    say!("\n");
}

pub fn before_you_submit(warnings: &[String]) {
    for warning in warnings {
        let label = Style::of_stdout().paint(Colour::Yellow, "before you submit:");
        say!("{label} {warning}\n");
    }
}

pub fn saved(file: &Path) {
    let file = printable(&file.to_string_lossy());
    say!("saved: {file} and its .out\n");
}

/// The case, unless the paste was that case line for line, and a note if it came with a wrong answer.
pub fn as_read(read: &OneCase) {
    if !read.is_line_for_line {
        let case = one_line(&read.case.to_string());
        say!("read as: {}\n", first_line(case.as_bytes(), 200));
    }
    if let Some(claimed) = read.false_answer {
        let answer = read.case.answer();
        say!("note: the paste gives {claimed} as the answer, but it is {answer}\n");
    }
}

pub fn picture(case: &dyn Case) {
    say!("{}", explanation(case));
}

fn explanation(case: &dyn Case) -> String {
    let picture = case.picture(Style::of_stdout());
    format!("{picture}\nanswer: {}\n", case.answer())
}

/// A verdict's code, three columns wide: green for AC, and otherwise red.
fn badge(verdict: Verdict) -> String {
    let is_good = verdict == Verdict::Accepted;
    let colour = if is_good { Colour::Green } else { Colour::Red };
    Style::of_stdout().paint(colour, &format!("{:3}", verdict.code()))
}

fn megabytes(bytes: u64) -> String {
    match bytes {
        0 => "-".into(),
        _ => format!("{:.1} MB", bytes as f64 / f64::from(1 << 20)),
    }
}
