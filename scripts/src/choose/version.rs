//! Tries the versions of a language in order, until one builds the file. A version that the
//! compiler lacks is skipped. If an earlier version has refused the file, there is a warning.

use super::kind::function_or_whole;
use crate::program::{Builder, Program, Recipe, Version};
use crate::scratch::check_room;
use crate::text::{first_line, printable};
use crate::{Error, Result};

/// More than any build needs.
const ROOM_TO_BUILD: usize = 16 << 20;

pub fn from_file(recipe: &Recipe) -> Result<Program> {
    let file = printable(&recipe.file.to_string_lossy());
    if !recipe.file.is_file() {
        return Err(Error::Compile(format!("{file}\nthere is no such file\n")));
    }
    let builder = Builder::new(recipe)?;
    // The messages of the versions that refuse the file, and of those that the compiler lacks.
    let mut refusals: Vec<String> = Vec::new();
    let mut unsupported = Vec::new();
    for &version in recipe.versions {
        match function_or_whole(&builder, version) {
            Ok(mut program) => {
                if let Some(refusal) = refusals.first() {
                    let warning = version_warning(recipe, &program, version, refusal);
                    program.before_you_submit.push(warning);
                }
                return Ok(program);
            }
            Err(Error::Compile(message)) => refusals.push(message),
            Err(Error::Unsupported(message)) => unsupported.push(message),
            Err(error) => return Err(error),
        }
    }
    check_room(&recipe.scratch.folder()?, ROOM_TO_BUILD)?;
    match with_fewest_errors(&refusals) {
        Some(message) => Err(Error::Compile(format!("{file}\n{message}"))),
        None => Err(Error::Unsupported(unsupported.remove(0))),
    }
}

/// That version is the one that the file was written for. Of equal ones, this is the last.
fn with_fewest_errors(refusals: &[String]) -> Option<&String> {
    let last_first = refusals.iter().rev();
    last_first.min_by_key(|message| message.matches("error").count())
}

/// `version` has built the file. `refusal` is the default version's message.
fn version_warning(recipe: &Recipe, program: &Program, version: Version, refusal: &str) -> String {
    let default = format!("{}{}", recipe.language.name, recipe.versions[0].name);
    let used = &program.built_as;
    let can_be_chosen = recipe.problem.is_on_baekjoon() && !version.flag.is_empty();
    if can_be_chosen {
        return format!("choose {used} on the judge, as the file does not build as {default}");
    }
    let error = refusal.lines().find(|line| line.contains("error"));
    let error = first_line(error.unwrap_or(refusal).as_bytes(), 200);
    format!("the file builds as {used}, but the judge may have only {default}; fix {error}")
}
