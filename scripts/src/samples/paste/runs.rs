//! Divides a paste into runs and words.
//!
//! A run is a longest stretch of digits, white space, commas, square brackets, and minus
//! signs before digits. All else is words, and so are the digits in `abc123` and `_000`.

/// The marks of a table, of code, of bold text, and of an escaped bracket.
const MARKDOWN: [char; 4] = ['|', '`', '*', '\\'];
/// The marks of a comment and of a quotation.
const LINE_MARKS: [&str; 3] = ["//", "#", ">"];
const COLONS: [char; 2] = [':', '：'];

/// A run that has a number.
pub struct Run<'a> {
    pub paste: &'a str,
    /// Where its first number starts in the paste.
    pub start: usize,
    /// Where its last number ends, or the last `]` after that number.
    pub end: usize,
    /// What stands before its first number on that line, back to the run before it.
    pub label: &'a str,
    /// Whether words follow it on its last line.
    pub goes_on_with_words: bool,
}

impl<'a> Run<'a> {
    pub fn text(&self) -> &'a str {
        &self.paste[self.start..self.end]
    }

    pub fn has_one_number(&self) -> bool {
        numbers(self.text()).nth(1).is_none()
    }

    pub fn is_one_line(&self) -> bool {
        !self.text().contains('\n')
    }

    /// All that stands before it on its first line.
    pub fn words_before(&self) -> &'a str {
        self.paste[..self.start]
            .rsplit('\n')
            .next()
            .unwrap_or_default()
    }

    /// Whether words stand before it on its first line, and its first number may be theirs.
    /// It is not theirs if they end in `:` or `〉`, but the colon in `12:00` does not count.
    pub fn goes_on_from_words(&self) -> bool {
        let before_a_colon = self.paste[..self.start].strip_suffix(COLONS);
        let is_in_a_time = before_a_colon.is_some_and(|before| before.ends_with(is_digit));
        let label_has_ended = self.label.ends_with(COLONS) || self.label.ends_with('〉');
        !self.label.is_empty() && (is_in_a_time || !label_has_ended)
    }

    /// Its text without a last line that goes on with words, such as `6이 나와야 합니다`.
    pub fn without_a_remark(&self) -> &'a str {
        if self.goes_on_with_words {
            &self.text()[..self.text().rfind('\n').unwrap_or(0)]
        } else {
            self.text()
        }
    }
}

/// Whether the last line of `words` ends with `예제` or `예제 입력`. Baekjoon puts an example's
/// number after these.
pub fn ends_with_an_example(words: &str) -> bool {
    let is_a_blank = |c: char| c.is_whitespace() && c != '\n';
    let words = words.trim_end_matches(is_a_blank);
    let words = words.strip_suffix("입력").unwrap_or(words);
    words.trim_end_matches(is_a_blank).ends_with("예제")
}

/// Without Markdown's marks, and without a mark that starts every line.
pub fn without_marks(paste: &str) -> String {
    let paste = paste.replace(MARKDOWN, " ");
    let lines = || paste.lines().map(str::trim_start);
    for mark in LINE_MARKS {
        if lines().all(|line| line.is_empty() || line.starts_with(mark)) {
            let lines: Vec<&str> = lines().map(|line| line.trim_start_matches(mark)).collect();
            return lines.join("\n");
        }
    }
    paste
}

/// The runs that have a number, in order.
pub fn runs(paste: &str) -> impl Iterator<Item = Run<'_>> {
    std::iter::successors(next_run(paste, 0), |run| next_run(paste, run.end))
}

/// The first run that starts at `from` or later.
fn next_run(paste: &str, from: usize) -> Option<Run<'_>> {
    let first_digit = start_of_next_number(paste, from)?;
    let before = &paste[from..first_digit];
    let before = before.strip_suffix('-').unwrap_or(before);
    let start = from + before.len();

    let whole = &paste[start..start + length_of_run(&paste[start..])];
    let text = whole.trim_end_matches(|c: char| !is_digit(c) && c != ']');
    let has_words_after = start + whole.len() < paste.len();
    Some(Run {
        paste,
        start,
        end: start + text.len(),
        label: before.rsplit('\n').next().unwrap_or_default().trim(),
        goes_on_with_words: has_words_after && !whole[text.len()..].contains('\n'),
    })
}

/// The first digit at `from` or later that is not part of a word.
fn start_of_next_number(paste: &str, from: usize) -> Option<usize> {
    let mut rest = &paste[from..];
    loop {
        let first_digit = paste.len() - rest.len() + rest.find(is_digit)?;
        if !paste[..first_digit].ends_with(is_latin_or_underscore) {
            return Some(first_digit);
        }
        rest = paste[first_digit..].trim_start_matches(is_digit);
    }
}

/// Digits straight after such a character belong to its word. After Hangul they do not, as
/// Korean is often written with no space before a number.
fn is_latin_or_underscore(c: char) -> bool {
    c.is_ascii_alphabetic() || c == '_'
}

/// How many bytes `text` has before its first word.
pub fn length_of_run(text: &str) -> usize {
    for (index, c) in text.char_indices() {
        let is_in_a_run = match c {
            ',' | '[' | ']' => true,
            '-' => text[index + 1..].starts_with(is_digit),
            _ => is_digit(c) || c.is_whitespace(),
        };
        if !is_in_a_run {
            return index;
        }
    }
    text.len()
}

pub fn has_words(text: &str) -> bool {
    length_of_run(text) < text.len()
}

/// Each stretch of digits.
pub fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_digit(c)).filter(|it| !it.is_empty())
}

/// Whether `text` is one digit or two, as the number of a label is.
pub fn is_a_short_number(text: &str) -> bool {
    matches!(text.len(), 1 | 2) && text.chars().all(is_digit)
}

/// A full-width digit counts, so that its line is refused and not skipped as a remark.
pub fn is_digit(c: char) -> bool {
    matches!(c, '0'..='9' | '０'..='９')
}

/// From the next line that is not blank.
pub fn after_first_line(text: &str) -> &str {
    let (_, rest) = text.split_once('\n').unwrap_or_default();
    rest.trim_start()
}
