//! Finds out by trying which version builds a file, and whether it is a function
//! or a whole program.
//!
//! A function runs inside a caller from `assets/`, with nothing on stdin. The caller
//! uses these files, in the parent of its working folder:
//!
//! - `arguments`, which it reads: the case, as numbers only.
//! - `load-error`: the first error in the file's top-level code.
//! - `called`: written just before `solution` is called. On the JVM, it has the name of
//!   the class. Python removes it again if `solution` does not take four arguments.
//! - `few-parameters`: a JavaScript `solution` declares fewer than four. It is still called.
//! - `private`: on the JVM, `solution` is private. It is still called.
//! - `returned`: the value.

use crate::judge::{Runner, Trial, Verdict};
use crate::launcher::{Kind, Stdin};
use crate::program::{class_warnings, Builder, Program, Recipe, Version};
use crate::scratch::check_room;
use crate::text::{first_line, printable};
use crate::{Bounds, Case, Error, Result, Site};
use std::sync::Arc;

/// More than any build needs.
const ROOM_TO_BUILD: usize = 16 << 20;
const ONLY_A_FUNCTION: &str = "Programmers takes only a function";
const NOT_FOUND: &str = "was not found with its four parameters";
const SLOW_TO_LOAD: &str = "was not called, as the top-level code ran out of time";

/// How far a run on the trial case got.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Progress {
    NotCalled,
    CalledWithFewParameters,
    RanOutOfTime,
    GaveNoAnswer,
    WrongAnswer,
    RightAnswer,
}

pub fn from_file(recipe: &Recipe) -> Result<Program> {
    let file = printable(&recipe.file.to_string_lossy());
    if !recipe.file.is_file() {
        return Err(Error::Compile(format!("{file}\nthere is no such file\n")));
    }
    let builder = Builder::new(recipe)?;
    let (mut refusals, mut unsupported) = (Vec::new(), None);
    for &version in recipe.versions {
        match function_or_whole(&builder, version) {
            Err(Error::Compile(message)) => refusals.push(message),
            Err(error @ Error::Unsupported(_)) => unsupported = unsupported.or(Some(error)),
            Ok(mut program) if !refusals.is_empty() => {
                let warning = version_warning(recipe, &program, version.flag, &refusals[0]);
                program.before_you_submit.push(warning);
                return Ok(program);
            }
            result => return result,
        }
    }
    check_room(&recipe.scratch.folder()?, ROOM_TO_BUILD)?;
    // The version with the fewest errors is the one that the file was written for.
    let errors = |message: &String| message.matches("error").count();
    let fewest = refusals.into_iter().rev().min_by_key(errors);
    let error = fewest.map(|message| Error::Compile(format!("{file}\n{message}")));
    Err(error.or(unsupported).expect("there is a version"))
}

/// `flag` chose the version that built it. `refusal` is the default version's message.
fn version_warning(recipe: &Recipe, program: &Program, flag: &str, refusal: &str) -> String {
    let default = format!("{}{}", recipe.language.name, recipe.versions[0].name);
    let used = &program.built_as;
    if recipe.problem.is_on_baekjoon() && !flag.is_empty() {
        return format!("choose {used} on the judge, as the file does not build as {default}");
    }
    let error = refusal.lines().find(|line| line.contains("error"));
    let error = first_line(error.unwrap_or(refusal).as_bytes(), 200);
    format!("the file builds as {used}, but the judge may have only {default}; fix {error}")
}

fn function_or_whole(builder: &Builder, version: Version) -> Result<Program> {
    let (recipe, problem) = (builder.recipe, builder.recipe.problem);
    let caller = recipe.language.caller;
    let (Site::Programmers { trial_case, .. }, Some(_)) = (&problem.site, caller) else {
        return builder.build(Kind::Whole, version);
    };
    let case = problem.parse(trial_case, Bounds::Statement)?;
    let start = |it: &Program| Runner::start(Arc::new(it.clone()));
    let as_whole = |mut whole: Program, what: &str| {
        let warning = format!("{ONLY_A_FUNCTION}, and solution({trial_case}) {what}");
        whole.before_you_submit.push(warning);
        Ok(whole)
    };
    let build = |kind| builder.build(kind, version);
    let mut function = match build(Kind::Function) {
        // If this fails too, its message is the one shown, as it names no caller.
        Err(Error::Compile(_)) => return as_whole(build(Kind::Whole)?, NOT_FOUND),
        built => built?,
    };
    let (as_function, what_it_did) = try_once(&mut start(&function)?, &mut function, &*case)?;
    if as_function == Progress::RightAnswer {
        return Ok(function);
    }
    let mut whole = match build(Kind::Whole) {
        Err(Error::Compile(_)) => return Ok(function),
        built => built?,
    };
    let runner = &mut start(&whole)?;
    let (progress, _) = try_once(runner, &mut whole, &*case)?;
    let is_whole = as_function == Progress::NotCalled
        || progress == Progress::RightAnswer
        || (progress > as_function && reads_stdin(runner, &*case)?);
    match is_whole {
        true => as_whole(whole, &what_it_did),
        false => Ok(function),
    }
}

/// Gives how far the run got, and what `solution` did. It also adds the caller's warnings.
fn try_once(
    runner: &mut Runner,
    program: &mut Program,
    case: &dyn Case,
) -> Result<(Progress, String)> {
    let (trial, warnings) = (runner.try_case(case)?, &mut program.before_you_submit);
    let called = runner.take_file("called");
    if let (Some(class @ [_, ..]), Some(names)) = (called.as_deref(), &program.names) {
        let class = String::from_utf8_lossy(class);
        warnings.extend(class_warnings(&class, "Solution", names));
    }
    if runner.take_file("private").is_some() {
        warnings.push("remove `private` from solution, or the judge cannot call it".into());
    }
    if let (Some(error), Some(names)) = (runner.take_file("load-error"), &program.names) {
        let error = names.with_users_paths(&String::from_utf8_lossy(&error));
        let advice = "fix or remove the top-level code that fails, as the judge runs it too";
        warnings.push(format!("{advice} ({})", first_line(error.as_bytes(), 200)));
    }
    program.has_timed_out = trial.verdict == Verdict::TimeLimit;
    let is_not_called = program.kind == Kind::Function && called.is_none();
    let has_few_parameters = runner.take_file("few-parameters").is_some();
    let [answer, expected] = [&trial.answer, &trial.expected].map(|it| first_line(it, 20));
    let returned = format!("returned {answer} instead of {expected}");
    let (progress, words) = match trial.verdict {
        Verdict::Accepted => (Progress::RightAnswer, ""),
        Verdict::TimeLimit if is_not_called => (Progress::NotCalled, SLOW_TO_LOAD),
        _ if is_not_called => (Progress::NotCalled, NOT_FOUND),
        _ if has_few_parameters => (Progress::CalledWithFewParameters, NOT_FOUND),
        Verdict::TimeLimit => (Progress::RanOutOfTime, "ran out of time"),
        Verdict::WrongAnswer if trial.answer.is_empty() => (Progress::GaveNoAnswer, &*returned),
        Verdict::WrongAnswer => (Progress::WrongAnswer, &*returned),
        _ => (Progress::GaveNoAnswer, "crashed"),
    };
    Ok((progress, words.into()))
}

/// A program that reads `/dev/stdin` does not move the read position. But it gives
/// the same result for the same case, and another result for no input.
fn reads_stdin(runner: &mut Runner, case: &dyn Case) -> Result<bool> {
    let (first, second) = (runner.try_case(case)?, runner.try_case(case)?);
    let result = |it: &Trial| (it.answer.clone(), it.run.stderr.clone(), it.run.ending);
    let is_as_first = |it: &Trial| result(it) == result(&first);
    Ok(first.run.stdin == Stdin::Read
        || (is_as_first(&second) && !is_as_first(&runner.try_input(Vec::new(), Vec::new())?)))
}
