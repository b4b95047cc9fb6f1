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
    let (error, calls) = find(&lines, names)?;
    let line = lines.get(error)?;
    let line = line[start_in(line).unwrap_or(0)..].trim_start_matches("Caused by: ");
    // A sanitizer ends the line with the processor's registers.
    let end = line.find(" (pc ").or(line.find(" at pc "));
    let mut shown = vec![line[..end.unwrap_or(line.len())].to_string()];
    // Such as `  what():  stoi`. A call has a deeper indent.
    let continues = |line: &&&str| line.starts_with(' ') && !line.starts_with("   ");
    let more = lines[error + 1..].iter().take_while(continues);
    shown.extend(more.take(2).map(|it| it.to_string()));
    let mut seen = HashSet::new();
    let places = calls.iter().filter_map(|it| place(it, names));
    let places = places.filter(|it| seen.insert(it.clone()));
    let words = ["at", "called from", "called from"].iter().zip(places);
    shown.extend(words.map(|(words, place)| format!("{words} {place}")));
    Some(shown.join("\n"))
}

/// The index of the error's line, and the lines with its calls, the innermost first.
fn find<'a>(lines: &[&'a str], names: Option<&FileNames>) -> Option<(usize, Vec<&'a str>)> {
    let is_call = |line: &str| place(line, names).is_some();
    let last = |words: &str| lines.iter().rposition(|it| it.contains(words));
    let is_indented = |i: usize| lines[i].starts_with([' ', '\t']);
    if let Some(start) = last("Traceback (most") {
        let error = (start + 1..lines.len()).find(|&i| !is_indented(i))?;
        return Some((error, lines[start..error].iter().copied().rev().collect()));
    } else if let Some(start) = last(" panicked at ") {
        let error = start + usize::from(lines[start].ends_with(':'));
        return Some((error, lines[start..].to_vec()));
    }
    let last_call = lines.iter().rposition(|it| is_call(it));
    let has_a_name =
        |it: &str| last_call.is_some() && (it.contains("Error") || it.contains("Exception"));
    let is_error = |it: &str| start_in(it).is_some() || has_a_name(it);
    let errors = (0..lines.len()).filter(|&i| !is_indented(i) && is_error(lines[i]));
    // A sanitizer also reports the abort that follows an uncaught exception.
    let error = errors.max_by_key(|&i| (Some(i) <= last_call, !lines[i].contains(": ABRT")))?;
    let after = &lines[error.min(last_call.unwrap_or(error))..];
    let calls = after.iter().copied().skip_while(|it| !is_call(it));
    // After a blank line, a sanitizer lists the calls that made the memory.
    Some((error, calls.take_while(|it| !it.is_empty()).collect()))
}

fn start_in(line: &str) -> Option<usize> {
    STARTS.iter().find_map(|start| line.find(start))
}

/// Such as `mine.py:3: day[r] = 0`, if `line` names a line of the learner's file.
fn place(line: &str, names: Option<&FileNames>) -> Option<String> {
    let line = line.replace("\", line ", ":");
    let mut words = line.split([' ', '(', ')', '"', '/', '\\']);
    words.find_map(|word| {
        let (file, rest) = word.split_once(':')?;
        let number: usize = rest.split([':', ',']).next()?.parse().ok()?;
        let Some(names) = names else {
            Language::of_file(Path::new(file))?;
            let is_runtime = RUNTIMES.iter().any(|it| line.contains(it));
            return (!is_runtime).then(|| format!("{file}:{number}"));
        };
        let users = (file == names.ours).then_some(&names.users)?;
        Some(match names.text.lines().nth(number.checked_sub(1)?) {
            Some(code) => format!("{users}:{number}: {}", code.trim()),
            // Kotlin numbers the lines of an inline library function past the file's end.
            None => format!("{users}, in an inline function"),
        })
    })
}
