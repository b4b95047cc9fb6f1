//! Our copy of the user's file, and messages about it in the user's terms.

use crate::text::contains_any;
use std::path::PathBuf;

/// A line with one of these is about a caller or the runtime, or says nothing new.
const NOT_THE_USERS: [&str; 4] = ["JudgeCaller.", "node:internal", "Node.js v", "(Use `node"];
const SEPARATORS: [char; 2] = ['/', '\\'];

#[derive(Clone)]
pub struct FileNames {
    /// Our temporary folder. Each build and each run has a `run-N/work` inside it.
    pub scratch: PathBuf,
    /// The folder of the copy.
    pub folder: PathBuf,
    /// The name of the copy.
    pub ours: String,
    /// The path that the user gave.
    pub users: String,
    pub text: String,
}

impl FileNames {
    /// Whether a compiler's `message` has an error at a line of the file.
    pub(super) fn has_error(&self, message: &str) -> bool {
        let is_error = |line: &str| line.contains(&self.ours) && line.contains(": error");
        message.lines().any(is_error)
    }

    /// As `with_users_paths`, and without the lines about our callers.
    pub fn in_users_terms(&self, message: &str) -> String {
        let is_users = |line: &&str| !contains_any(line, &NOT_THE_USERS);
        let kept: String = message.split_inclusive('\n').filter(is_users).collect();
        self.with_users_paths(&kept)
    }

    /// With the user's name for the file, and without our folders.
    pub fn with_users_paths(&self, message: &str) -> String {
        let message = self.without_our_folders(message);
        message.replace(&self.ours, &self.users)
    }

    /// Turns `SCRATCH/run-2/work/input.txt` into `input.txt`.
    pub fn without_our_folders(&self, message: &str) -> String {
        let scratch = self.scratch.to_string_lossy();
        // On Windows, Python's errors double each backslash of a path.
        let message = message.replace(&scratch.replace('\\', r"\\"), &scratch);
        let mut parts = message.split(&*scratch);
        let mut text = parts.next().unwrap_or_default().to_string();
        for after_scratch in parts {
            text += without_run_folder(after_scratch);
        }
        text
    }
}

/// `text` without `/run-N/work/` at its start, or as much of that as it has.
fn without_run_folder(text: &str) -> &str {
    let text = text.trim_start_matches(SEPARATORS);
    let Some(text) = text.strip_prefix("run-") else {
        return text;
    };
    let text = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let text = text.trim_start_matches(SEPARATORS);
    let text = text.strip_prefix("work").unwrap_or(text);
    text.trim_start_matches(SEPARATORS)
}
