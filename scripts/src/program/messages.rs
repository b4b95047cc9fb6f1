//! Picks out what a learner needs from a compiler's message.

use super::{FileNames, Language};
use crate::text::contains_any;

/// Parts of the names of the gcc and clang warnings that usually mean a bug.
const BUG_WARNINGS: &str = "uninitialized] -Wreturn-type] -Warray-bounds -Wformat=] -Wformat] \
    -by-zero] overflow] -Waggressive-loop -Winfinite-recursion] -Wsequence-point] -Wunsequenced]";

/// What gcc prints above a group of messages.
const HEADINGS: [&str; 3] = [": In function", "At top level", "At global scope"];
/// What the linkers say when a variable lies too far from the code that uses it.
const OUT_OF_REACH: [&str; 3] = ["relocation truncated", "GOTPCREL", " out of range"];
/// What they say when there is no `main`.
const NO_MAIN: [&str; 4] = ["`main'", ": main", "\"_main\"", "WinMain"];
/// What rustc says then.
const NO_RUST_MAIN: &str = "error[E0601]";

/// Also leaves out gcc's headings. A warning includes the indented lines and notes after it.
pub(super) fn without_warnings(message: &str) -> String {
    let mut kept = String::new();
    let mut is_in_a_warning = false;
    for line in message.split_inclusive('\n') {
        let continues_a_message = line.starts_with(' ') || line.contains("note:");
        // gcc's own program, cc1, has notes about the flags that it does not know.
        if line.starts_with("cc1") {
            is_in_a_warning = !line.contains("error:");
        } else if !continues_a_message {
            is_in_a_warning = line.contains("warning:") || contains_any(line, &HEADINGS);
        }
        if !is_in_a_warning {
            kept += line;
        }
    }
    kept
}

/// The first warning about the user's file that usually means a bug.
pub(super) fn bug_warning(message: &str, names: &FileNames) -> Option<String> {
    for line in message.lines() {
        let line = line.trim_start_matches("./");
        let means_a_bug = BUG_WARNINGS.split(' ').any(|name| line.contains(name));
        if line.starts_with(&names.ours) && means_a_bug {
            return Some(names.in_users_terms(line));
        }
    }
    None
}

pub(super) fn says_out_of_reach(linkers_message: &str) -> bool {
    contains_any(linkers_message, &OUT_OF_REACH)
}

pub(super) fn says_no_main(linkers_message: &str) -> bool {
    contains_any(linkers_message, &NO_MAIN)
}

pub(super) fn says_no_rust_main(message: &str) -> bool {
    message.lines().any(|line| line.starts_with(NO_RUST_MAIN))
}

/// Why a file for Programmers was taken as a whole program.
pub fn why_not_called(language: &Language) -> String {
    if language.caller.is_some() {
        let cause = "no solution(m, n, infests, vaccinateds) could be called";
        format!("{cause}; check its name and parameters")
    } else {
        "a C or Rust file is judged as a whole program that reads stdin".into()
    }
}
