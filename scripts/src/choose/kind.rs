//! Tells a function from a whole program, by trying the file both ways on one small case.
//!
//! A function runs inside a caller from `assets/`, with nothing on stdin. The caller
//! uses these files, in the parent of its working folder:
//!
//! - `arguments`, which it reads: the case, as numbers only.
//! - `load-error`: the first error in the file's top-level code.
//! - `called`: written just before `solution` is called. On the JVM, it has the name of
//!   the class. Python removes it again if `solution` does not take four arguments. It also
//!   writes it if a `def solution` that can take four fails, as that is a crash of the function.
//! - `not-loaded`: a JavaScript file has failed before its `const solution` got a value.
//! - `few-parameters`: a JavaScript `solution` declares fewer than four. It is still called.
//! - `private`: on the JVM, `solution` is private. It is still called.
//! - `returned`: the value.
//! - `number-type`: the type of a Python value that is a number, but no `int` or `float`.

use crate::judge::{Runner, Trial, Verdict};
use crate::launcher::{Kind, Stdin};
use crate::program::{class_warnings, Builder, FileNames, Program, Version};
use crate::text::first_line;
use crate::{Bounds, Case, Error, Result, Site};
use std::sync::Arc;

const NOT_FOUND: &str = "was not found with its four parameters";

/// How far a run on the trial case got, from worst to best. The two tries are compared by
/// the order of these variants, so that order decides between function and whole program.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Progress {
    NotCalled,
    NotLoaded,
    CalledWithFewParameters,
    RanOutOfTime,
    GaveNoAnswer,
    WrongAnswer,
    RightAnswer,
}

/// What the try as a function has shown.
struct FunctionTry {
    trial: Trial,
    progress: Progress,
    warnings: Vec<String>,
}

/// The file is tried as a function first. If that answer is not right, it is tried as a whole
/// program, and is judged as one in these cases:
///
/// - It has no `solution` that could be called.
/// - As a whole program, it gave the right answer.
/// - As a whole program, it read stdin and made more `Progress`.
///
/// A language with no caller, which is C or Rust, is always a whole program. Any other file that
/// is judged as one gets a warning, which says what its `solution` did on the small case.
pub(super) fn function_or_whole(builder: &Builder, version: Version) -> Result<Program> {
    let problem = builder.recipe.problem;
    let Site::Programmers { trial_case, .. } = problem.site else {
        return builder.build(Kind::Whole, version);
    };
    if builder.recipe.language.caller.is_none() {
        return builder.build(Kind::Whole, version);
    }
    let case = problem.parse(trial_case, Bounds::Statement)?;

    let Some(mut function) = unless_a_ce(builder.build(Kind::Function, version))? else {
        // If this fails too, its message is the one shown, as it names no caller.
        let mut whole = builder.build(Kind::Whole, version)?;
        whole
            .before_you_submit
            .push(only_a_function(trial_case, NOT_FOUND));
        return Ok(whole);
    };
    let as_function = try_function(&function, &*case)?;
    function.has_timed_out = as_function.trial.verdict == Verdict::TimeLimit;
    function
        .before_you_submit
        .extend_from_slice(&as_function.warnings);
    if as_function.progress == Progress::RightAnswer {
        return Ok(function);
    }

    let Some(mut whole) = unless_a_ce(builder.build(Kind::Whole, version))? else {
        return Ok(function);
    };
    let mut runner = Runner::start(Arc::new(whole.clone()))?;
    let as_whole = runner.try_case(&*case)?;
    let is_whole = as_function.progress == Progress::NotCalled
        || progress_of(&as_whole) == Progress::RightAnswer
        || (progress_of(&as_whole) > as_function.progress && reads_stdin(&mut runner, &*case)?);
    if !is_whole {
        return Ok(function);
    }
    whole.has_timed_out = as_whole.verdict == Verdict::TimeLimit;
    let warning = only_a_function(trial_case, &what_solution_did(&as_function));
    whole.before_you_submit.push(warning);
    Ok(whole)
}

fn unless_a_ce(built: Result<Program>) -> Result<Option<Program>> {
    match built {
        Ok(program) => Ok(Some(program)),
        Err(Error::Compile(_)) => Ok(None),
        Err(error) => Err(error),
    }
}

fn try_function(function: &Program, case: &dyn Case) -> Result<FunctionTry> {
    let mut runner = Runner::start(Arc::new(function.clone()))?;
    let trial = runner.try_case(case)?;
    let called = runner.take_file("called");
    let has_few_parameters = runner.take_file("few-parameters").is_some();
    let is_not_loaded = runner.take_file("not-loaded").is_some();
    let progress = match progress_of(&trial) {
        Progress::RightAnswer => Progress::RightAnswer,
        _ if is_not_loaded => Progress::NotLoaded,
        _ if called.is_none() => Progress::NotCalled,
        _ if has_few_parameters => Progress::CalledWithFewParameters,
        progress => progress,
    };
    let names = function
        .names
        .as_ref()
        .expect("a function is built from a file");
    let warnings = callers_warnings(&runner, &called.unwrap_or_default(), names);
    Ok(FunctionTry {
        trial,
        progress,
        warnings,
    })
}

/// `class` is the text of the file `called`.
fn callers_warnings(runner: &Runner, class: &[u8], names: &FileNames) -> Vec<String> {
    let mut warnings = Vec::new();
    if !class.is_empty() {
        warnings.extend(class_warnings(
            &String::from_utf8_lossy(class),
            "Solution",
            names,
        ));
    }
    if runner.take_file("private").is_some() {
        warnings.push("remove `private` from solution, or the judge cannot call it".into());
    }
    if let Some(error) = runner.take_file("load-error") {
        let error = names.with_users_paths(&String::from_utf8_lossy(&error));
        let advice = "fix or remove the top-level code that fails, as the judge runs it too";
        warnings.push(format!("{advice} ({})", first_line(error.as_bytes(), 200)));
    }
    warnings
}

fn progress_of(trial: &Trial) -> Progress {
    match trial.verdict {
        Verdict::Accepted => Progress::RightAnswer,
        Verdict::WrongAnswer if !trial.answer.is_empty() => Progress::WrongAnswer,
        Verdict::TimeLimit => Progress::RanOutOfTime,
        _ => Progress::GaveNoAnswer,
    }
}

fn what_solution_did(
    FunctionTry {
        trial, progress, ..
    }: &FunctionTry,
) -> String {
    match (progress, trial.verdict) {
        (Progress::NotCalled, Verdict::TimeLimit) => {
            "was not called, as the top-level code ran out of time".into()
        }
        (Progress::NotLoaded, _) => "was not called, as the top-level code failed".into(),
        (Progress::NotCalled | Progress::CalledWithFewParameters, _) => NOT_FOUND.into(),
        (_, Verdict::TimeLimit) => "ran out of time".into(),
        (_, Verdict::WrongAnswer) => {
            let answer = first_line(&trial.answer, 20);
            let expected = first_line(&trial.expected, 20);
            format!("returned {answer} instead of {expected}")
        }
        _ => "crashed".into(),
    }
}

fn only_a_function(trial_case: &str, what_it_did: &str) -> String {
    format!("Programmers takes only a function, and solution({trial_case}) {what_it_did}")
}

/// A program that reads `/dev/stdin` does not move the read position. But it gives
/// the same result for the same case, and another result for no input.
fn reads_stdin(runner: &mut Runner, case: &dyn Case) -> Result<bool> {
    let first = runner.try_case(case)?;
    if first.run.stdin == Stdin::Read {
        return Ok(true);
    }
    let again = runner.try_case(case)?;
    if !have_the_same_result(&first, &again) {
        return Ok(false);
    }
    let with_no_input = runner.try_input(Vec::new(), Vec::new())?;
    Ok(!have_the_same_result(&first, &with_no_input))
}

fn have_the_same_result(a: &Trial, b: &Trial) -> bool {
    a.answer == b.answer && a.run.stderr == b.run.stderr && a.run.ending == b.run.ending
}
