//! Searching, cutting, escaping and quoting the text of a report.

use std::ffi::OsStr;

pub fn contains_any(text: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| text.contains(part))
}

/// At most `lines` lines of `width` characters, with `...` where text is left out.
/// The last lines are kept too, as a traceback ends with its cause.
pub fn excerpt(text: &[u8], lines: usize, width: usize) -> String {
    excerpt_of_a_part(&String::from_utf8_lossy(text), text.len(), lines, width)
}

/// As `excerpt`, for a `part` of a text that has `bytes_in_all`.
pub fn excerpt_of_a_part(part: &str, bytes_in_all: usize, lines: usize, width: usize) -> String {
    let part = without_blanks_at_the_end(part);
    if part.is_empty() {
        return "(nothing)".into();
    }
    let mut kept: Vec<String> = part
        .lines()
        .take(lines + 1)
        .map(|line| cut(line, width))
        .collect();
    if kept.len() > lines {
        let last_first: Vec<&str> = part.lines().rev().take(3.min(lines / 2)).collect();
        kept.truncate(lines - last_first.len() - 1);
        kept.push(format!("... (cut: {bytes_in_all} bytes in all)"));
        for line in last_first.into_iter().rev() {
            kept.push(cut(line, width));
        }
    }
    kept.join("\n")
}

fn cut(line: &str, width: usize) -> String {
    match line.char_indices().nth(width) {
        Some((end, _)) => printable(&line[..end]) + "...",
        None => printable(line),
    }
}

/// The first line of `text`, cut to `width` characters. `...` marks what is left out.
pub fn first_line(text: &[u8], width: usize) -> String {
    let whole = String::from_utf8_lossy(text);
    let whole = without_blanks_at_the_end(&whole);
    let start = whole.chars().take(width);
    let line: String = start.take_while(|&c| c != '\n').collect();
    if whole.is_empty() {
        "(nothing)".into()
    } else if line.len() < whole.len() {
        printable(without_blanks_at_the_end(&line)) + "..."
    } else {
        printable(&line)
    }
}

/// With ` / ` for each line break.
pub fn one_line(text: &str) -> String {
    text.trim_end().replace('\n', " / ")
}

/// A judge ignores these blanks. It does not ignore another space, such as a no-break one.
pub fn without_blanks_at_the_end(text: &str) -> &str {
    text.trim_end_matches(|c: char| c.is_ascii_whitespace())
}

/// `text` with its control characters and its unusual spaces written as escapes.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        let is_invisible =
            c.is_control() || c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}');
        if is_invisible && c != '\t' && c != ' ' {
            shown.extend(c.escape_debug());
        } else {
            shown.push(c);
        }
    }
    shown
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
    let mut inside = String::new();
    for c in word.chars() {
        // These are written outside the quotes, which end before them and start again.
        if c == '\'' {
            inside += r"'\''";
        } else if c.is_control() {
            for byte in c.to_string().bytes() {
                inside += &format!(r"'$'\x{byte:02x}''");
            }
        } else {
            inside.push(c);
        }
    }
    format!("'{inside}'")
}
