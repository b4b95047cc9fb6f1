//! Text on its way to a person.

use std::ffi::OsStr;

/// `text` without control characters, cut to `lines` lines of `width` characters.
/// Where lines must go, the last stays: a traceback ends with its cause.
pub fn excerpt(text: &[u8], lines: usize, width: usize) -> String {
    let whole = String::from_utf8_lossy(text);
    if whole.trim().is_empty() {
        return "(nothing)".into();
    }
    let mut kept: Vec<&str> = whole
        .trim_end_matches(['\n', '\r'])
        .lines()
        .take(lines + 1)
        .collect();
    let is_cut = kept.len() > lines || kept.iter().any(|line| line.chars().nth(width).is_some());
    if kept.len() > lines {
        kept.truncate(lines - 2);
        kept.extend(
            ["..."]
                .into_iter()
                .chain(whole.trim_end().lines().next_back()),
        );
    }
    let show = |line: &str| line.chars().take(width).map(visible).collect();
    let mut shown: Vec<String> = kept.into_iter().map(show).collect();
    if is_cut {
        shown.push(format!("(cut: {} bytes in all)", text.len()));
    }
    shown.join("\n")
}

/// The first line of `text`, cut to `width` characters. `...` marks what is left out.
pub fn first_line(text: &[u8], width: usize) -> String {
    let whole = String::from_utf8_lossy(text);
    let whole = whole.trim_end();
    let line: String = whole
        .chars()
        .take(width)
        .take_while(|&c| c != '\n')
        .collect();
    match whole.len() {
        0 => "(nothing)".into(),
        length if length > line.len() => printable(line.trim_end()) + "...",
        _ => printable(&line),
    }
}

/// `text` with its control characters written as escapes.
pub fn printable(text: &str) -> String {
    text.chars().map(visible).collect()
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

/// `word` as it must be typed into bash.
pub fn quoted(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let is_plain = |c: char| c.is_alphanumeric() || "_-./=:,+@".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into_owned();
    }
    let inside_quotes = |c: char| match c {
        '\'' => r"'\''".into(),
        _ if c.is_control() => c
            .to_string()
            .bytes()
            .map(|it| format!(r"'$'\x{it:02x}''"))
            .collect(),
        _ => c.to_string(),
    };
    format!("'{}'", word.chars().map(inside_quotes).collect::<String>())
}
