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

use crate::error::{Error, Result};
use crate::judge::{Runner, Trial, Verdict};
use crate::launcher::{Kind, Stdin};
use crate::problems::{Bounds, Case, Site};
use crate::program::{class_warnings, Builder, Program, Recipe, Version};
use crate::scratch::{check_room, Scratch};
use crate::text::first_line;

/// More than any build needs.
const ROOM_TO_BUILD: usize = 16 << 20;

const NOT_FOUND: &str = "solution(m, n, infests, vaccinateds) was not found";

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

/// A program, and its run on the trial case.
struct Tried {
    program: Program,
    runner: Runner,
    trial: Trial,
    progress: Progress,
}

pub fn from_file(recipe: &Recipe, scratch: &Scratch) -> Result<Program> {
    let builder = Builder::new(recipe, scratch)?;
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
    check_room(&scratch.folder()?, ROOM_TO_BUILD)?;
    // The version with the fewest errors is the one that the file was written for.
    let errors = |message: &String| message.matches("error").count();
    let fewest = refusals
        .into_iter()
        .rev()
        .min_by_key(errors)
        .map(Error::Compile);
    Err(fewest.or(unsupported).expect("there is a version"))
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
    let (language, problem) = (builder.recipe.language, builder.recipe.problem);
    let (Site::Programmers { trial_case, .. }, Some(_)) = (&problem.site, language.caller) else {
        return builder.build(Kind::Whole, version);
    };
    let case = problem.parse(trial_case, Bounds::Statement)?;
    let try_as = |kind| Tried::new(builder.build(kind, version)?, builder, &*case);
    let function = match try_as(Kind::Function) {
        Ok(function) if function.progress == Progress::RightAnswer => return Ok(function.program),
        // If this fails too, its message is the one shown, as it names no caller.
        Err(Error::Compile(_)) => {
            return Ok(as_whole(builder.build(Kind::Whole, version)?, NOT_FOUND))
        }
        tried => tried?,
    };
    let mut whole = match try_as(Kind::Whole) {
        Err(Error::Compile(_)) => return Ok(function.program),
        tried => tried?,
    };
    let is_whole = function.progress == Progress::NotCalled
        || whole.progress == Progress::RightAnswer
        || (whole.progress > function.progress && whole.reads_stdin(&*case)?);
    Ok(match is_whole {
        true => as_whole(whole.program, &function.what_solution_did()),
        false => function.program,
    })
}

fn as_whole(mut program: Program, what_solution_did: &str) -> Program {
    let warning = format!("Programmers takes only a function, and {what_solution_did}");
    program.before_you_submit.push(warning);
    program
}

impl Tried {
    /// Also adds the warnings that loading a function shows.
    fn new(mut program: Program, builder: &Builder, case: &dyn Case) -> Result<Tried> {
        let mut runner = Runner::start(&program, builder.recipe.limits, builder.scratch.folder()?)?;
        let trial = runner.try_case(case)?;
        let called = runner.take_file("called");
        if let (Some(class @ [_, ..]), Some(names)) = (called.as_deref(), &program.names) {
            let warnings = class_warnings(&String::from_utf8_lossy(class), "Solution", names);
            program.before_you_submit.extend(warnings);
        }
        if runner.take_file("private").is_some() {
            let warning = "remove `private` from solution, or the judge cannot call it";
            program.before_you_submit.push(warning.into());
        }
        if let Some(error) = runner.take_file("load-error") {
            let advice = "fix or remove the top-level code that fails, as the judge runs it too";
            let warning = format!("{advice} ({})", first_line(&error, 200));
            program.before_you_submit.push(warning);
        }
        program.has_timed_out = trial.verdict == Verdict::TimeLimit;
        let progress = match trial.verdict {
            Verdict::Accepted => Progress::RightAnswer,
            _ if program.kind == Kind::Function && called.is_none() => Progress::NotCalled,
            _ if runner.take_file("few-parameters").is_some() => Progress::CalledWithFewParameters,
            Verdict::TimeLimit => Progress::RanOutOfTime,
            Verdict::WrongAnswer if !trial.answer.is_empty() => Progress::WrongAnswer,
            _ => Progress::GaveNoAnswer,
        };
        Ok(Tried {
            program,
            runner,
            trial,
            progress,
        })
    }

    fn what_solution_did(&self) -> String {
        let Trial {
            input,
            expected,
            answer,
            verdict,
            ..
        } = &self.trial;
        let [case, expected, answer] = [input, expected, answer].map(|it| first_line(it, 40));
        match (self.progress, verdict) {
            (Progress::NotCalled, Verdict::TimeLimit) => {
                "the top-level code ran out of time before solution was called".into()
            }
            (Progress::NotCalled | Progress::CalledWithFewParameters, _) => NOT_FOUND.into(),
            (Progress::RanOutOfTime, _) => format!("solution ran out of time on {case}"),
            (_, Verdict::WrongAnswer) => {
                format!("solution returned {answer} for {case}; the answer is {expected}")
            }
            _ => format!("solution crashed on {case}"),
        }
    }

    /// A program that reads `/dev/stdin` does not move the read position. But it gives
    /// the same result for the same case, and another result for no input.
    fn reads_stdin(&mut self, case: &dyn Case) -> Result<bool> {
        let result = |it: &Trial| (it.answer.clone(), it.run.stderr.clone(), it.run.ending);
        Ok(self.trial.run.stdin == Stdin::Read
            || (result(&self.runner.try_case(case)?) == result(&self.trial)
                && result(&self.runner.try_input(Vec::new(), Vec::new())?) != result(&self.trial)))
    }
}
