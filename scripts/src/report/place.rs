//! From the calls of a crash or a stack to the lines of the learner's file.

use crate::program::{FileNames, Language};
use crate::text::contains_any;
use std::path::Path;

/// The innermost line, and two that called it.
const MOST_PLACES: usize = 3;
/// We do not know a command's files. So a call is the learner's, unless it has one of these.
const RUNTIMES: [&str; 5] = ["at java.", "at kotlin.", "/lib/py", r"\Lib\", "/rustc/"];

/// An `at` line and then `called from` lines. `calls` start with the innermost.
pub(super) fn learners_lines(calls: &[&str], names: Option<&FileNames>) -> Vec<String> {
    let mut places = Vec::new();
    let mut lines = Vec::new();
    for place in calls.iter().filter_map(|call| place(call, names)) {
        if places.contains(&place) {
            continue;
        }
        let words = if places.is_empty() {
            "at"
        } else {
            "called from"
        };
        lines.push(format!("{words} {place}"));
        places.push(place);
        if places.len() == MOST_PLACES {
            break;
        }
    }
    lines
}

/// Such as `mine.py:3: day[r] = 0`, if `call` names a line of the learner's file.
pub(super) fn place(call: &str, names: Option<&FileNames>) -> Option<String> {
    // Python writes `File "Main.py", line 3`, and the others `Main.java:3`.
    let call = call.replace("\", line ", ":");
    let words = call.split([' ', '(', ')', '"', '/', '\\']);
    let mut named = words.filter_map(file_and_line_number);
    let Some(names) = names else {
        let (file, number) =
            named.find(|(file, _)| Language::of_file(Path::new(file)).is_some())?;
        let is_in_a_runtime = contains_any(&call, &RUNTIMES);
        return (!is_in_a_runtime).then(|| format!("{file}:{number}"));
    };
    let (_, number) = named.find(|(file, _)| *file == names.ours)?;
    let file = &names.users;
    match names.text.lines().nth(number.checked_sub(1)?) {
        Some(code) => Some(format!("{file}:{number}: {}", code.trim())),
        // Kotlin numbers the lines of an inline library function past the file's end.
        None => Some(format!("{file}, in an inline function")),
    }
}

/// From `Main.rs:9:27` or `Main.py:3,`.
fn file_and_line_number(word: &str) -> Option<(&str, usize)> {
    let (file, rest) = word.split_once(':')?;
    let number = rest.split([':', ',']).next()?;
    Some((file, number.parse().ok()?))
}
