//! Finds out by trying which version builds a file, and whether it is a function
//! or a whole program.
//!
//! A function runs inside a caller from `assets/`, with nothing on stdin. The caller
//! uses these files, in the parent of its working folder:
//!
//! - `arguments`, which it reads: the case, as numbers only.
//! - `load-error`: the first error in the file's top-level code.
//! - `called`: written just before `solution` gets its four arguments. On the JVM, it
//!   has the name of the class.
//! - `returned`: the value.

use super::build::Builder;
use super::{java, Kind, Program, Recipe, Version};
use crate::error::{Error, Result};
use crate::judge::{Runner, Verdict};
use crate::problems::{Bounds, Site};
use crate::scratch::{check_room, Scratch};
use crate::system::Ending;
use crate::text::first_line;

/// More than any build needs.
const ROOM_TO_BUILD: usize = 16 << 20;

/// How far a run on the trial case got.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Progress {
    NeverGotTheCase,
    /// A JavaScript function can be called with more arguments than it declares.
    AnsweredWithOtherParameters,
    GaveNoAnswer,
    WrongAnswer,
    RightAnswer,
}

pub fn from_file(recipe: &Recipe, scratch: &Scratch) -> Result<Program> {
    let builder = Builder::new(recipe, scratch)?;
    let mut refusals: Vec<String> = Vec::new();
    for &version in recipe.versions {
        match function_or_whole(&builder, version) {
            Err(Error::Compile(message)) => refusals.push(message),
            Ok(mut program) if !refusals.is_empty() => {
                let warning = version_warning(recipe, &program, version.1, &refusals[0]);
                program.before_you_submit.push(warning);
                return Ok(program);
            }
            result => return result,
        }
    }
    check_room(&scratch.folder()?, ROOM_TO_BUILD)?;
    // The version with the fewest errors is the one that the file was written for.
    let errors = |message: &String| message.matches("error").count();
    let fewest = refusals.into_iter().rev().min_by_key(errors);
    Err(Error::Compile(fewest.unwrap_or_default()))
}

/// `flag` chose the version that built it. `refusal` is the default version's message.
fn version_warning(recipe: &Recipe, program: &Program, flag: &str, refusal: &str) -> String {
    let default = format!("{}{}", recipe.language.name, recipe.versions[0].0);
    let used = &program.built_as;
    if recipe.problem.is_on_baekjoon() && !flag.is_empty() {
        return format!("choose {used} on the judge, as the file does not build as {default}");
    }
    let error = refusal.lines().find(|line| line.contains("error"));
    let error = first_line(error.unwrap_or(refusal).as_bytes(), 200);
    format!("the file builds as {used}, but the judge may have only {default}; fix {error}")
}

fn function_or_whole(builder: &Builder, version: Version) -> Result<Program> {
    let (language, problem) = (builder.recipe.language, builder.recipe.problem);
    let (Site::Programmers { trial_case, .. }, Some(_)) = (&problem.site, language.caller) else {
        return builder.build(Kind::Whole, version);
    };
    let try_as = |kind| {
        let mut program = builder.build(kind, version)?;
        let progress = try_once(&mut program, builder, trial_case)?;
        Ok((program, progress))
    };
    let (function, as_function) = match try_as(Kind::Function) {
        Ok((function, Progress::RightAnswer)) => return Ok(function),
        // If this fails too, its message is the one shown, as it names no caller.
        Err(Error::Compile(_)) => return builder.build(Kind::Whole, version),
        tried => tried?,
    };
    let is_no_function = as_function == Progress::NeverGotTheCase;
    match try_as(Kind::Whole) {
        Ok((whole, as_whole)) if as_whole > as_function || is_no_function => Ok(whole),
        Ok(_) | Err(Error::Compile(_)) => Ok(function),
        Err(error) => Err(error),
    }
}

/// Also adds the warnings that loading a function shows.
fn try_once(program: &mut Program, builder: &Builder, case: &str) -> Result<Progress> {
    // The two tries together take no longer than one case may.
    let mut limits = builder.recipe.limits;
    limits.time /= 2;
    let mut runner = Runner::start(program, limits, builder.scratch.folder()?)?;
    let trial = runner.try_case(&*program.problem.parse(case, Bounds::Statement)?)?;

    let called = runner.take_file("called");
    if let (Some(class @ [_, ..]), Some(names)) = (called.as_deref(), &program.names) {
        let warnings = java::class_warnings(&String::from_utf8_lossy(class), "Solution", names);
        program.before_you_submit.extend(warnings);
    }
    if let Some(error) = runner.take_file("load-error") {
        let advice = "fix or remove the top-level code that fails, as the judge runs it too";
        let warning = format!("{advice} ({})", first_line(&error, 200));
        program.before_you_submit.push(warning);
    }
    program.has_timed_out = trial.run.ending == Ending::OverTime;
    let got_the_case = match program.kind {
        // A function whose top-level code is slow may not have been called yet.
        Kind::Function => called.is_some() || program.has_timed_out,
        _ => !trial.run.ignored_stdin,
    };
    let has_returned = program.kind == Kind::Function && !trial.answer.is_empty();
    Ok(match trial.verdict {
        Verdict::Accepted => Progress::RightAnswer,
        _ if !got_the_case && has_returned => Progress::AnsweredWithOtherParameters,
        _ if !got_the_case => Progress::NeverGotTheCase,
        Verdict::WrongAnswer if !trial.answer.is_empty() => Progress::WrongAnswer,
        _ => Progress::GaveNoAnswer,
    })
}
