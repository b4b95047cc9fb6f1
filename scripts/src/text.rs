//! Searching, cutting, escaping and quoting the text of a report.

use std::ffi::OsStr;

pub fn contains_any(text: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| text.contains(part))
}

/// At most `lines` lines of `width` characters, with `...` where text is left out.
/// The last lines are kept too, as a traceback ends with its cause.
pub fn excerpt(text: &[u8], lines: usize, width: usize) -> String {
    let whole = String::from_utf8_lossy(text);
    if whole.trim().is_empty() {
        return "(nothing)".into();
    }
    let all = || whole.trim_end().lines();
    let shown = |line: &str| match line.char_indices().nth(width) {
        Some((end, _)) => printable(&line[..end]) + "...",
        None => printable(line),
    };
    let mut kept: Vec<String> = all().take(lines + 1).map(shown).collect();
    if kept.len() > lines {
        let last: Vec<&str> = all().rev().take(3.min(lines / 2)).collect();
        kept.truncate(lines - last.len() - 1);
        kept.push(format!("... (cut: {} bytes in all)", text.len()));
        kept.extend(last.into_iter().rev().map(shown));
    }
    kept.join("\n")
}

/// The first line of `text`, cut to `width` characters. `...` marks what is left out.
pub fn first_line(text: &[u8], width: usize) -> String {
    let whole = String::from_utf8_lossy(text);
    let whole = whole.trim_end_matches(|c: char| c.is_ascii_whitespace());
    let start = whole.chars().take(width);
    let line: String = start.take_while(|&c| c != '\n').collect();
    match whole.len() {
        0 => "(nothing)".into(),
        length if length > line.len() => printable(line.trim_end()) + "...",
        _ => printable(&line),
    }
}

/// `text` with its control characters written as escapes.
pub fn printable(text: &str) -> String {
    let visible = |c: char| match c != '\t' && (c.is_control() || c == '\u{feff}' || c == '\u{a0}')
    {
        true => c.escape_debug().to_string(),
        false => c.to_string(),
    };
    text.chars().map(visible).collect()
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
    let escape = |byte: u8| format!(r"'$'\x{byte:02x}''");
    let inside_quotes = |c: char| match c {
        '\'' => r"'\''".into(),
        _ if c.is_control() => c.to_string().bytes().map(escape).collect(),
        _ => c.to_string(),
    };
    format!("'{}'", word.chars().map(inside_quotes).collect::<String>())
}
