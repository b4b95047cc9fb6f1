//! A case as a discussion board or a judge's site gives it: under a label or in a table,
//! and followed by remarks.

use crate::{Case, Error, Result};

const INPUT_LABELS: [&str; 5] = ["입력", "input", "반례", "테스트", "```"];
/// A post may have several, as its 출력 may be a wrong output. The earliest here counts.
const ANSWER_LABELS: [&str; 7] = ["기댓값", "정답", "답", "answer", "ans", "출력", "output"];
/// How many lines of remarks are searched for a second case.
const LINES_SEARCHED: usize = 50;

pub struct OneCase {
    pub case: Box<dyn Case>,
    /// The answer that was pasted with it.
    pub claimed: Option<i64>,
    /// Whether the text had a number that is not in the case.
    pub has_left_out: bool,
}

type Parse<'a> = &'a dyn Fn(&str) -> Result<Box<dyn Case>>;
/// A case, and the lines after it.
type Reading<'a> = (Box<dyn Case>, &'a [&'a str]);

pub fn read(text: &str, parse: Parse) -> Result<OneCase> {
    let text = text.to_lowercase().replace("->", ":");
    let lines: Vec<&str> = text.lines().flat_map(split_off_result).collect();
    // The case starts at the top or under a label, and it has at least two numbers.
    let starts = (0..lines.len()).filter(|&i| i == 0 || has_input_label(lines[i]));
    let mut parts = starts.map(|i| under(&lines[i..], &INPUT_LABELS));
    let part = parts.clone().find(|it| numbers_at_top(&it.0).len() > 1);
    let (part, may_be_numbered) = part.or_else(|| parts.next_back()).unwrap_or_default();
    let (case, remarks) = match first_case(&part, parse) {
        with_number if may_be_numbered => either(with_number, first_case(&part[1..], parse))?,
        found => found?,
    };
    // Programmers' results pane ends with the program's prints, which may look like a case.
    let may_start = |&i: &usize| has_input_label(remarks[i]) || !text.contains("기댓값");
    let mut starts = (0..remarks.len().min(LINES_SEARCHED)).filter(may_start);
    if starts.any(|i| first_case(&under(&remarks[i..], &INPUT_LABELS).0, parse).is_ok()) {
        let cause = "this holds several cases; give one at a time";
        return Err(Error::BadCase(cause.into()));
    }
    let digits = |text: &str| text.replace(|c: char| !c.is_numeric(), "");
    Ok(OneCase {
        claimed: claimed(&lines, remarks),
        has_left_out: digits(&text) != digits(&case.to_string()),
        case,
    })
}

/// In a row of Programmers' examples table, the result follows the last list.
fn split_off_result(line: &str) -> Vec<&str> {
    match line.split_at(line.rfind(']').map_or(0, |end| end + 1)) {
        (row, rest) if !row.is_empty() && numbers_at_top(&[rest]).len() <= 1 => vec![row, rest],
        _ => vec![line],
    }
}

/// The case ends with the first line at which it is no longer cut short.
fn first_case<'a>(lines: &'a [&'a str], parse: Parse) -> Result<Reading<'a>> {
    const MARKDOWN: [char; 3] = ['`', '|', '\\'];
    let read = |count: usize| parse(&lines[..count].join("\n").replace(MARKDOWN, " "));
    if let Ok(case) = read(lines.len()) {
        return Ok((case, &[]));
    }
    let counts: Vec<usize> = (0..lines.len()).collect();
    let count = counts.partition_point(|&it| matches!(read(it), Err(Error::CutShort(_))));
    Ok((read(count)?, &lines[count..]))
}

/// In `입력 1`, the 1 starts the case only if no other number than its answer is left over.
fn either<'a>(with: Result<Reading<'a>>, without: Result<Reading<'a>>) -> Result<Reading<'a>> {
    let Ok((case, remarks)) = with else {
        return without;
    };
    let fits = [case.answer()].starts_with(&numbers_at_top(remarks));
    let cause = "the number after the label may be part of the case; remove the label";
    match without {
        Err(_) if fits => Ok((case, remarks)),
        Ok(without) if !fits => Ok(without),
        _ => Err(Error::BadCase(cause.into())),
    }
}

/// One number alone: under an answer's label, or else straight after the case.
fn claimed(lines: &[&str], remarks: &[&str]) -> Option<i64> {
    let labelled = ANSWER_LABELS.iter().find_map(|&label| {
        let at = (0..lines.len()).find(|&i| after_label(lines[i], &[label]).is_some())?;
        Some(under(&lines[at..], &[label]))
    });
    let (lines, may_be_numbered) = labelled.unwrap_or((remarks.into(), false));
    match (&numbers_at_top(&lines)[..], may_be_numbered) {
        (&[answer], _) | (&[_, answer], true) => Some(answer),
        _ => None,
    }
}

/// `lines` from their first digit on, without a label at their start. The second value
/// is true if their first number may be the label's own.
fn under<'a>(lines: &[&'a str], labels: &[&str]) -> (Vec<&'a str>, bool) {
    let (mut lines, mut may_be_numbered) = (lines.to_vec(), false);
    if let Some(rest) = lines.first().and_then(|line| after_label(line, labels)) {
        let from_digit = rest.trim_start_matches(|c: char| !c.is_numeric() && c != '-');
        let after_number = from_digit.trim_start_matches(char::is_numeric);
        let is_short = matches!(from_digit.len() - after_number.len(), 1 | 2);
        let is_alone = !has_digit(after_number) && !rest.contains(':');
        may_be_numbered = is_alone && (is_short || after_number.starts_with(char::is_alphabetic));
        lines[0] = from_digit.trim_end_matches(|c: char| !c.is_numeric() && c != ']');
    }
    let first = lines.iter().position(|line| has_digit(line));
    (lines.split_off(first.unwrap_or(0)), may_be_numbered)
}

/// The rest of `line`, if it starts with one of `labels`.
fn after_label<'a>(line: &'a str, labels: &[&str]) -> Option<&'a str> {
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric() && !line.starts_with("```"));
    let after_example = line.strip_prefix("예제").map(str::trim_start);
    let line = after_example.unwrap_or(line);
    let rest = labels.iter().find_map(|it| line.strip_prefix(it))?.trim();
    // In `예제 입력 1`, `답 1:` and `반례 1)`, the number is the label's own.
    let next = rest.trim_start_matches(char::is_numeric);
    let is_closed = labels == INPUT_LABELS && !next.is_empty() && !has_digit(next);
    let is_numbered = after_example.is_some() || next.trim().starts_with(':') || is_closed;
    let is_short = rest.len() - next.len() <= 2;
    Some(if is_short && is_numbered { next } else { rest })
}

fn has_input_label(line: &str) -> bool {
    after_label(line, &INPUT_LABELS).is_some()
}

fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// The numbers above the first line that has a letter.
fn numbers_at_top(lines: &[&str]) -> Vec<i64> {
    let is_bare = |line: &&&str| !line.contains(char::is_alphabetic);
    let bare = lines.iter().take_while(is_bare);
    let words = bare.flat_map(|line| line.split(|c: char| !c.is_numeric() && c != '-'));
    words.flat_map(str::parse).collect()
}
