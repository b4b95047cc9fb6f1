//! Finds the error and its calls in the text of a crash. Each form of text has one reader.

use super::place::place;
use crate::program::FileNames;
use crate::text::contains_any;

pub(super) struct Crash<'a> {
    /// The error's line, and the lines that continue it.
    pub error: Vec<&'a str>,
    /// The lines that may name a call, from the innermost call out.
    pub calls: Vec<&'a str>,
}

/// `None` if `text` is not a report of a crash. The program's own prints may come first.
///
/// More than one reader may find something in a text, so their order matters:
///
/// - A sanitizer's report comes first, so that no print can take its place.
/// - A panic comes before `rust_abort`, as it is the cause of an abort that follows it.
/// - Rust and node come before `stack_trace`, which would take their `at` lines too.
/// - The last two need only a few words in one line, which a print may have.
pub(super) fn find<'a>(text: &'a str, names: Option<&FileNames>) -> Option<Crash<'a>> {
    let lines: Vec<&str> = text.lines().collect();
    sanitizer_report(&lines, names)
        .or_else(|| python_traceback(&lines))
        .or_else(|| rust_panic(&lines))
        .or_else(|| rust_abort(&lines))
        .or_else(|| node_uncaught_error(&lines))
        .or_else(|| stack_trace(&lines, names))
        .or_else(|| jvm_error_without_calls(&lines))
        .or_else(|| c_abort(&lines))
}

/// ```text
/// Traceback (most recent call last):
///   File "Main.py", line 2, in <module>
///     print(1 // 0)
/// ZeroDivisionError: integer division or modulo by zero
/// ```
fn python_traceback<'a>(lines: &[&'a str]) -> Option<Crash<'a>> {
    let heading = lines
        .iter()
        .rposition(|line| line.contains("Traceback (most"))?;
    let error = (heading + 1..lines.len()).find(|&i| !is_indented(lines[i]))?;
    Some(Crash {
        error: error_lines(lines[error], &lines[error + 1..]),
        calls: lines[heading..error].iter().copied().rev().collect(),
    })
}

/// The first panic is the cause. A later one may be the `join` of the thread that panicked.
///
/// ```text
/// thread 'main' panicked at Main.rs:9:27:
/// index out of bounds: the len is 3 but the index is 7
/// stack backtrace:
///    3: Main::main
///              at ./Main.rs:9:27
/// ```
fn rust_panic<'a>(lines: &[&'a str]) -> Option<Crash<'a>> {
    const PANIC: &str = " panicked at ";
    let start = lines.iter().position(|line| line.contains(PANIC))?;
    let next_panic = (start + 1..lines.len()).find(|&i| lines[i].contains(PANIC));
    let panic = &lines[start..next_panic.unwrap_or(lines.len())];
    // Before Rust 1.73, the message is on the first line.
    let error = if panic[0].ends_with(':') { 1 } else { 0 };
    Some(Crash {
        error: error_lines(panic.get(error)?, &panic[error + 1..]),
        calls: panic.to_vec(),
    })
}

/// ```text
/// memory allocation of 8000000000000 bytes failed
/// stack backtrace:
///   10: Main::main
///              at ./Main.rs:3:10
/// ```
fn rust_abort<'a>(lines: &[&'a str]) -> Option<Crash<'a>> {
    let starts = ["memory allocation of ", "fatal runtime error: "];
    let (index, error) = last_error(lines, &starts)?;
    Some(Crash {
        error: vec![error],
        calls: lines[index..].to_vec(),
    })
}

/// ```text
/// Main.cjs:2
/// null.x;
///      ^
///
/// TypeError: Cannot read properties of null (reading 'x')
///     at Object.<anonymous> (Main.cjs:2:6)
/// ```
fn node_uncaught_error<'a>(lines: &[&'a str]) -> Option<Crash<'a>> {
    let ends_with_a_line_number = |line: &str| {
        let last_part = line.rsplit_once(':');
        last_part.is_some_and(|(_, number)| number.parse::<u32>().is_ok())
    };
    let is_heading = |three: &[&str]| {
        ends_with_a_line_number(three[0]) && three[2].trim_start().starts_with('^')
    };
    let heading = lines.windows(3).rposition(is_heading)?;
    let error = (heading + 3..lines.len()).find(|&i| !lines[i].is_empty())?;
    let mut calls = lines[error..].to_vec();
    calls.retain(|line| is_at_line(line));
    // A thrown value that is not an Error has no calls. The heading names its line.
    if calls.is_empty() {
        calls.push(lines[heading]);
    }
    Some(Crash {
        error: error_lines(lines[error], &lines[error + 1..]),
        calls,
    })
}

/// From the JVM, or an error that a node program has caught and printed. Of several
/// errors, this takes the last one that has a call in the learner's file.
///
/// ```text
/// Exception in thread "main" java.lang.ExceptionInInitializerError
/// Caused by: java.lang.NegativeArraySizeException: -1
///     at Main.<clinit>(Main.java:4)
/// ```
fn stack_trace<'a>(lines: &[&'a str], names: Option<&FileNames>) -> Option<Crash<'a>> {
    let is_learners_call = |line: &&str| is_at_line(line) && place(line, names).is_some();
    let last_call = lines.iter().rposition(is_learners_call)?;
    let names_an_error = |line: &str| line.contains("Error") || line.contains("Exception");
    let is_error = |line: &&str| !is_indented(line) && names_an_error(line);
    let index = lines[..last_call].iter().rposition(is_error)?;
    let error = from_any(lines[index], &[JVM_START]).unwrap_or(lines[index]);
    Some(Crash {
        error: error_lines(error.trim_start_matches("Caused by: "), &lines[index + 1..]),
        calls: lines[index + 1..=last_call].to_vec(),
    })
}

const JVM_START: &str = "Exception in thread";

/// ```text
/// Exception in thread "main" java.lang.OutOfMemoryError: Java heap space
/// ```
fn jvm_error_without_calls<'a>(lines: &[&'a str]) -> Option<Crash<'a>> {
    let (_, error) = last_error(lines, &[JVM_START])?;
    Some(Crash {
        error: vec![error],
        calls: Vec::new(),
    })
}

/// An uncaught exception or a failed assertion. If there are both, the earlier is a print.
///
/// ```text
/// terminate called after throwing an instance of 'std::invalid_argument'
///   what():  stoi
/// ```
///
/// ```text
/// Main: Main.cc:3: int main(): Assertion `n == 9' failed.
/// ```
fn c_abort<'a>(lines: &[&'a str]) -> Option<Crash<'a>> {
    let exception = last_error(lines, &["terminate called", "terminating "]);
    let assertion = last_error(lines, &["Assertion ", "assertion "]);
    let failed_assertion = assertion.filter(|(_, error)| error.contains("failed"));
    let both = exception.into_iter().chain(failed_assertion);
    let (index, error) = both.max_by_key(|&(index, _)| index)?;
    Some(Crash {
        error: error_lines(error, &lines[index + 1..]),
        calls: vec![lines[index]],
    })
}

/// ```text
/// ==7==ERROR: AddressSanitizer: heap-use-after-free on address 0x14 at pc 0x40 bp 0x7f
///     #0 0x4011f6 in main Main.c:3
/// ```
///
/// ```text
/// Main.cc:17:22: runtime error: index 500001 out of bounds for type 'int [500001]'
///     #0 0x4014a2 in main Main.cc:17
/// ```
fn sanitizer_report<'a>(lines: &[&'a str], names: Option<&FileNames>) -> Option<Crash<'a>> {
    const STARTS: [&str; 2] = ["ERROR: AddressSanitizer: ", "runtime error: "];
    let (index, _) = last_error(lines, &STARTS)?;
    let calls = sanitizer_calls(&lines[index..])?;
    // A print with no line end may have the same words, earlier in the line.
    let start = STARTS
        .iter()
        .filter_map(|it| lines[index].rfind(it))
        .max()?;
    let error = &lines[index][start..];

    // Of an uncaught exception or a failed assertion, the sanitizer says only `ABRT`.
    // The library's own message comes before that.
    if error.contains(": ABRT ") && !calls_abort_itself(calls, names) {
        if let Some(mut crash) = c_abort(&lines[..index]) {
            crash.calls.extend(calls);
            return Some(crash);
        }
    }
    let registers = error.find(" (pc ").or(error.find(" at pc "));
    Some(Crash {
        error: vec![&error[..registers.unwrap_or(error.len())]],
        calls: calls.to_vec(),
    })
}

/// The lines up to the end of the first list of calls. A later list has the calls that
/// made or freed the memory. `None` if there is no list.
fn sanitizer_calls<'a, 'b>(lines: &'b [&'a str]) -> Option<&'b [&'a str]> {
    let starts_a_list = |line: &&str| line.contains(" #0 ") || line.contains("<empty stack>");
    let first_call = lines.iter().position(starts_a_list)?;
    let end = (first_call..lines.len()).find(|&i| lines[i].is_empty());
    Some(&lines[..end.unwrap_or(lines.len())])
}

/// Whether the learner's file has called `abort`. Then no library has written a message.
fn calls_abort_itself(calls: &[&str], names: Option<&FileNames>) -> bool {
    let is_abort = |call: &str| contains_any(call, &[" in abort", " in __GI_abort"]);
    let is_called_by_the_file = |two: &[&str]| is_abort(two[0]) && place(two[1], names).is_some();
    calls.windows(2).any(is_called_by_the_file)
}

/// `error`, and up to two of the lines `after` it that continue it, such as
/// `  what():  stoi`. They are indented less than a call.
fn error_lines<'a>(error: &'a str, after: &[&'a str]) -> Vec<&'a str> {
    let mut lines = vec![error];
    for line in after.iter().take(2) {
        if !line.starts_with(' ') || line.starts_with("   ") {
            break;
        }
        lines.push(line);
    }
    lines
}

/// The index of the last line that has one of `starts`, and that line from there on.
fn last_error<'a>(lines: &[&'a str], starts: &[&str]) -> Option<(usize, &'a str)> {
    for (index, line) in lines.iter().enumerate().rev() {
        if let Some(error) = from_any(line, starts) {
            return Some((index, error));
        }
    }
    None
}

/// `line` from one of `starts` on. A print with no line end may stand before an error.
fn from_any<'a>(line: &'a str, starts: &[&str]) -> Option<&'a str> {
    let position = starts.iter().find_map(|start| line.find(start))?;
    Some(&line[position..])
}

fn is_at_line(line: &str) -> bool {
    is_indented(line) && line.trim_start().starts_with("at ")
}

fn is_indented(line: &str) -> bool {
    line.starts_with([' ', '\t'])
}
