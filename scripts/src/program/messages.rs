//! Picks out what a learner needs from a compiler's message.

use super::{FileNames, Language};

/// Parts of the names of the gcc and clang warnings that usually mean a bug.
const BUG_WARNINGS: &str = "uninitialized] -Wreturn-type] -Warray-bounds -Wformat=] -Wformat] \
    -by-zero] overflow] -Waggressive-loop -Winfinite-recursion] -Wsequence-point] -Wunsequenced]";

/// Also leaves out gcc's headings. A warning includes the indented lines and notes after it.
pub(super) fn without_warnings(message: &str) -> String {
    let mut is_in_a_warning = false;
    let is_kept = |line: &&str| {
        // gcc's own program, cc1, has notes about the flags that it does not know.
        if line.starts_with("cc1") {
            is_in_a_warning = !line.contains("error:");
        } else if !line.starts_with(' ') && !line.contains("note:") {
            let headings = [": In function", "At top level", "At global scope"];
            is_in_a_warning =
                line.contains("warning:") || headings.iter().any(|it| line.contains(it));
        }
        !is_in_a_warning
    };
    message.split_inclusive('\n').filter(is_kept).collect()
}

pub(super) fn bug_warning(message: &str, names: &FileNames) -> Option<String> {
    let means_a_bug = |line: &&str| BUG_WARNINGS.split(' ').any(|name| line.contains(name));
    let lines = message.lines().map(|line| line.trim_start_matches("./"));
    let mut about_the_file = lines.filter(|line| line.starts_with(&names.ours));
    Some(names.in_users_terms(about_the_file.find(means_a_bug)?))
}

/// Why a file for Programmers was taken as a whole program.
pub fn why_not_called(language: &Language) -> String {
    match language.caller {
        Some(_) => "no solution(m, n, infests, vaccinateds) could be called; check its name and parameters".into(),
        None => format!("we do not call a function in {}, so the file needs a main that reads the case from stdin", language.name),
    }
}
