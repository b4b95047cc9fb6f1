//! Selects what a learner needs from stderr: the error, and the calls in the learner's file.

use crate::program::{FileNames, Language};
use crate::text::excerpt;
use std::collections::HashSet;
use std::path::Path;

/// An error starts with one of these, perhaps after other text on its line.
const STARTS: [&str; 7] = [
    "Exception in thread",
    "runtime error: ",
    "ERROR: AddressSanitizer: ",
    "Assertion ",
    "assertion ",
    "terminate called",
    "terminating ",
];
/// We do not know a command's files. So a call is the learner's, unless it has one of these.
const RUNTIMES: [&str; 5] = ["at java.", "at kotlin.", "/lib/py", r"\Lib\", "/rustc/"];

pub(super) fn from_stderr(stderr: &[u8], names: Option<&FileNames>) -> String {
    let text = String::from_utf8_lossy(stderr).into_owned();
    let text = selected(&text, names).unwrap_or_else(|| {
        let text = names.map_or(text.clone(), |it| it.in_users_terms(&text));
        let has_words = |line: &&str| line.contains(|c: char| !" \t\r\n^~".contains(c));
        text.split_inclusive('\n').filter(has_words).collect()
    });
    excerpt(text.as_bytes(), 6, 200)
}

/// `None` if `text` is not a report of a crash.
fn selected(text: &str, names: Option<&FileNames>) -> Option<String> {
    let lines: Vec<&str> = text.lines().collect();
    let last = |words: &str| lines.iter().rposition(|it| it.contains(words));
    let (error, calls) = if let Some(start) = last("Traceback (most") {
        // Python gives the innermost call last, and then the error.
        let error = (start + 1..lines.len()).find(|&i| !lines[i].starts_with(' '))?;
        (error, lines[start..error].iter().copied().rev().collect())
    } else if let Some(start) = last(" panicked at ") {
        (
            start + usize::from(lines[start].ends_with(':')),
            lines[start..].to_vec(),
        )
    } else {
        let last_call = lines.iter().rposition(|it| place(it, names).is_some());
        let has_a_name = |line: &str| line.contains("Error") || line.contains("Exception");
        let is_error =
            |line: &str| start_in(line).is_some() || (last_call.is_some() && has_a_name(line));
        let errors =
            (0..lines.len()).filter(|&i| !lines[i].starts_with([' ', '\t']) && is_error(lines[i]));
        // A sanitizer also reports the abort that follows an uncaught exception.
        let error = errors.max_by_key(|&i| (Some(i) <= last_call, !lines[i].contains(": ABRT")))?;
        // After a blank line, a sanitizer lists the calls that made the memory.
        let after = lines[error.min(last_call.unwrap_or(error))..]
            .iter()
            .copied();
        let after = after.skip_while(|it| place(it, names).is_none());
        (error, after.take_while(|it| !it.is_empty()).collect())
    };
    let line = lines.get(error)?;
    let mut shown = line[start_in(line).unwrap_or(0)..]
        .split(" (pc ")
        .next()?
        .split(" at pc ")
        .next()?
        .to_string();
    // Such as `  what():  stoi`. A call has a deeper indent.
    let continues = |line: &&&str| line.starts_with(' ') && !line.starts_with("   ");
    shown.extend(
        lines[error + 1..]
            .iter()
            .take_while(continues)
            .take(2)
            .map(|it| format!("\n{it}")),
    );
    let mut seen = HashSet::new();
    let places = calls
        .iter()
        .filter_map(|it| place(it, names))
        .filter(|it| seen.insert(it.clone()));
    for (words, place) in ["at", "called from", "called from"].iter().zip(places) {
        shown += &format!("\n{words} {place}");
    }
    Some(shown)
}

fn start_in(line: &str) -> Option<usize> {
    STARTS.iter().find_map(|start| line.find(start))
}

/// Such as `mine.py:3: day[r] = 0`, if `line` names a line of the learner's file.
fn place(line: &str, names: Option<&FileNames>) -> Option<String> {
    let line = line.replace("\", line ", ":");
    let in_word = |word: &str| {
        let (file, rest) = word.split_once(':')?;
        let number: usize = rest.split([':', ',']).next()?.parse().ok()?;
        let Some(names) = names else {
            let is_runtime = RUNTIMES.iter().any(|it| line.contains(it));
            return Language::of_file(Path::new(file))
                .filter(|_| !is_runtime)
                .map(|_| format!("{file}:{number}"));
        };
        // Kotlin numbers the lines of an inline library function past the file's end.
        let code = names.text.lines().nth(number.checked_sub(1)?);
        let place = code.map_or(", in an inline function".into(), |it| {
            format!(":{number}: {}", it.trim())
        });
        (file == names.ours).then(|| format!("{}{place}", names.users))
    };
    line.split([' ', '(', ')', '"', '/', '\\'])
        .find_map(in_word)
}
