//! Text on its way to a person.

use std::ffi::OsStr;

/// `text` without control characters, cut to `lines` lines of 100 characters.
pub fn excerpt(text: &[u8], lines: usize) -> String {
    let whole = String::from_utf8_lossy(text);
    let mut shown = Vec::new();
    let mut is_cut = whole.lines().nth(lines).is_some();
    for line in whole.lines().take(lines) {
        is_cut |= line.chars().nth(100).is_some();
        shown.push(line.chars().take(100).map(visible).collect::<String>());
    }
    if is_cut {
        shown.push(format!("... (cut: {} bytes in all)", text.len()));
    }
    if whole.trim().is_empty() {
        return "(nothing)".into();
    }
    shown.join("\n")
}

fn visible(character: char) -> String {
    if character != '\t' && (character.is_control() || character == '\u{feff}') {
        character.escape_debug().to_string()
    } else {
        character.to_string()
    }
}

/// `label:` and then `text`, with its further lines lined up under the first.
pub fn labelled(label: &str, text: &str) -> String {
    let text = text.replace('\n', &format!("\n{:14}", ""));
    format!("    {:10}{text}\n", format!("{label}:"))
}

/// `1 row`, `2 rows`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `word` as it must be typed into a shell.
pub fn quoted(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    let is_plain = |c: char| c.is_alphanumeric() || "_-./=:,+@".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
