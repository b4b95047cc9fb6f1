//! A case as a discussion board gives it: under a label, and followed by remarks.

use super::OneCase;
use crate::error::{Error, Result};
use crate::problems::several_cases;

const INPUT_LABELS: [&str; 4] = ["입력", "input", "반례", "```"];
/// A post may have several, as its 출력 may be a wrong output. The earliest here counts.
const ANSWER_LABELS: [&str; 6] = ["정답", "답", "answer", "ans", "출력", "output"];
/// How many lines of remarks are searched for a second case.
const LINES_SEARCHED: usize = 50;

type Parse<'a> = &'a dyn Fn(&str) -> Result<OneCase>;

pub fn read(text: &str, parse: Parse) -> Result<OneCase> {
    let text = text.to_lowercase().replace("->", ":");
    let lines: Vec<&str> = text.lines().collect();
    // The case starts at the top or under a label, and it has at least two numbers.
    let is_a_start = |&i: &usize| i == 0 || after_label(lines[i], &INPUT_LABELS).is_some();
    let parts = || {
        (0..lines.len())
            .filter(is_a_start)
            .map(|i| under(&lines[i..], &INPUT_LABELS))
    };
    let part = parts().find(|(part, _)| numbers_at_top(part).len() > 1);
    let (part, may_be_numbered) = part.or_else(|| parts().next_back()).unwrap_or_default();

    let (mut read, remarks) = match first_case(&part, parse) {
        with_number if may_be_numbered => either(with_number, first_case(&part[1..], parse))?,
        found => found?,
    };
    let has_a_case = |i: usize| first_case(&under(&remarks[i..], &INPUT_LABELS).0, parse).is_ok();
    if (0..remarks.len()).take(LINES_SEARCHED).any(has_a_case) {
        return Err(several_cases());
    }
    let digits = |text: &str| text.replace(|c: char| !c.is_numeric(), "");
    read.has_left_out = digits(&text) != digits(&read.case.to_string());
    read.claimed = read.claimed.or(claimed(&lines, remarks));
    Ok(read)
}

/// A case, and the lines after it.
type Reading<'a> = (OneCase, &'a [&'a str]);

/// The case ends with the first line at which it is no longer cut short.
fn first_case<'a>(lines: &'a [&'a str], parse: Parse) -> Result<Reading<'a>> {
    let read = |count: usize| parse(&lines[..count].join("\n").replace('`', " "));
    let counts: Vec<usize> = (0..lines.len()).collect();
    let count = counts.partition_point(|&it| matches!(read(it), Err(Error::CutShort(_))));
    Ok((read(count)?, &lines[count..]))
}

/// In `입력 1`, the 1 starts the case only if no other number than its answer is left over.
fn either<'a>(with: Result<Reading<'a>>, without: Result<Reading<'a>>) -> Result<Reading<'a>> {
    let Ok((read, remarks)) = with else {
        return without;
    };
    let cause = "the number after the label may be part of the case; remove the label";
    match (
        [read.case.answer()].starts_with(&numbers_at_top(remarks)),
        without,
    ) {
        (true, Err(_)) => Ok((read, remarks)),
        (false, Ok(without)) => Ok(without),
        _ => Err(Error::BadCase(cause.into())),
    }
}

/// One number alone: under an answer's label, or else straight after the case.
fn claimed(lines: &[&str], remarks: &[&str]) -> Option<i64> {
    let labelled = ANSWER_LABELS.iter().find_map(|&label| {
        let at = lines
            .iter()
            .position(|line| after_label(line, &[label]).is_some())?;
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
        may_be_numbered = (is_short || after_number.starts_with(char::is_alphabetic))
            && !after_number.contains(char::is_numeric)
            && !rest.contains(':');
        lines[0] = from_digit.trim_end_matches(|c: char| !c.is_numeric() && c != ']');
    }
    let first = lines
        .iter()
        .position(|line| line.contains(char::is_numeric));
    (lines.split_off(first.unwrap_or(0)), may_be_numbered)
}

/// The rest of `line`, if it starts with one of `labels`.
fn after_label<'a>(line: &'a str, labels: &[&str]) -> Option<&'a str> {
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric() && !line.starts_with("```"));
    let after_example = line.strip_prefix("예제").map(str::trim_start);
    let rest = labels
        .iter()
        .find_map(|it| after_example.unwrap_or(line).strip_prefix(it))?;
    // In `예제 입력 1`, `답 1:` and `반례 1)`, the number is the label's own.
    let after_number = rest.trim_start().trim_start_matches(char::is_numeric);
    let is_short = rest.trim_start().len() - after_number.len() <= 2;
    let next = after_number.trim();
    let is_closed = labels == INPUT_LABELS && !next.is_empty() && !next.contains(char::is_numeric);
    let is_numbered = after_example.is_some() || next.starts_with(':') || is_closed;
    Some(if is_short && is_numbered {
        after_number
    } else {
        rest
    })
}

/// The numbers above the first line that has a letter.
fn numbers_at_top(lines: &[&str]) -> Vec<i64> {
    let bare = lines
        .iter()
        .take_while(|line| !line.contains(char::is_alphabetic));
    let words = bare.flat_map(|line| line.split(|c: char| !c.is_numeric() && c != '-'));
    words.flat_map(str::parse).collect()
}
