//! A case as a discussion board or a judge's site gives it: under a label or in a table,
//! and followed by remarks.

use super::line::{is_digit, numbers_of_an_answer, only_numbers, AnswerLabel, Kind, Line, Role};
use crate::{Bounds, Case, Error, Problem, Result};
use std::ops::Range;

/// How many lines of remarks are searched for the start of a second case.
const LINES_SEARCHED: usize = 50;
/// A second case of more lines is not noticed. puzzle's longest has 1,002.
const LONGEST_SECOND_CASE: usize = 1_100;
/// The marks of a table, of code, and of an escaped bracket.
const MARKDOWN: [char; 3] = ['|', '`', '\\'];

pub struct OneCase {
    pub case: Box<dyn Case>,
    /// The answer that was pasted with it, if that is not the true one.
    pub false_answer: Option<i64>,
    /// Whether the text had a number that is not in the case.
    pub has_left_out: bool,
}

struct Paste<'a> {
    lines: Vec<Line<'a>>,
    problem: &'a Problem,
    bounds: Bounds,
    /// Whether it comes from Programmers' results pane.
    is_a_pane: bool,
}

/// A case, and the lines that it takes.
struct Found {
    case: Box<dyn Case>,
    lines: Range<usize>,
}

pub fn read(text: &str, problem: &Problem, bounds: Bounds) -> Result<OneCase> {
    let mut lines = Vec::new();
    for line in text.lines() {
        let (row, result) = split_off_result(line);
        lines.push(Line::classify(row, problem));
        lines.extend(result.map(|result| Line::classify(result, problem)));
    }
    let is_a_pane = text.contains("기댓값");
    let paste = Paste {
        lines,
        problem,
        bounds,
        is_a_pane,
    };

    let found = find_case(&paste)?;
    refuse_second_case(&paste, &found)?;
    Ok(OneCase {
        false_answer: find_false_answer(&paste, &found),
        has_left_out: digits(text).ne(digits(&found.case.to_string())),
        case: found.case,
    })
}

/// In a row of Programmers' examples table, the result follows the last list.
fn split_off_result(line: &str) -> (&str, Option<&str>) {
    let Some(bracket) = line.rfind(']') else {
        return (line, None);
    };
    let (row, rest) = line.split_at(bracket + 1);
    if rest.contains(char::is_alphabetic) || each_number(rest).count() <= 1 {
        (row, Some(rest))
    } else {
        (line, None)
    }
}

fn find_case(paste: &Paste) -> Result<Found> {
    let start = start_of_case(&paste.lines);
    let role = match paste.lines.get(start).map(|line| &line.kind) {
        Some(Kind::Input { first_number, .. }) => *first_number,
        _ => Role::OfTheCase,
    };
    let with_number = case_from(paste, start, usize::MAX);
    match role {
        Role::OfTheCase => with_number,
        Role::ShortAndNotAlone => unless_the_rest_is_a_case(paste, with_number?),
        Role::ProbablyOfTheCase | Role::Unclear => {
            let without_number = case_from(paste, start + 1, usize::MAX);
            match with_number {
                Ok(with_number) => the_one_that_fits(paste, with_number, without_number, role),
                Err(_) => without_number,
            }
        }
    }
}

/// A case starts at the first number of the text, or at the first after a label or a
/// fence. Of those places, this is the first that has two numbers, or else the last.
fn start_of_case(lines: &[Line]) -> usize {
    let mut start = 0;
    let mut is_expected = true;
    for (index, line) in lines.iter().enumerate() {
        if line.announces_a_case() {
            start = index;
            is_expected = true;
        }
        if is_expected && line.has_a_number() {
            start = index;
            is_expected = false;
            if starts_with_two_numbers(&lines[index..]) {
                break;
            }
        }
    }
    start
}

fn starts_with_two_numbers(lines: &[Line]) -> bool {
    let first = lines[0].value();
    if first.contains(char::is_alphabetic) {
        return false;
    }
    let next = without_letters(&lines[1..]).iter().map(Line::value);
    let all = [first].into_iter().chain(next);
    all.flat_map(each_number).nth(1).is_some()
}

/// The case that starts at line `start`, and has at most `most_lines`. It ends with the
/// first line at which it is no longer cut short.
fn case_from(paste: &Paste, start: usize, most_lines: usize) -> Result<Found> {
    let rest = paste.lines.get(start..).unwrap_or_default();
    let rest = &rest[..rest.len().min(most_lines)];
    let read = |count: usize| {
        let text = text_of_a_case(&rest[..count]);
        let case = paste.problem.parse(&text, paste.bounds)?;
        Ok(Found {
            case,
            lines: start..start + count,
        })
    };
    // Usually the case goes on up to the next line with a letter.
    let usual_count = rest
        .get(1..)
        .map_or(0, |next| 1 + without_letters(next).len());
    match read(usual_count) {
        Ok(found) => Ok(found),
        // With that line too, the error quotes what stands in place of the missing part.
        Err(Error::CutShort(_)) => read(rest.len().min(usual_count + 1)),
        Err(_) => {
            let counts: Vec<usize> = (0..usual_count).collect();
            let is_cut_short = |&count: &usize| matches!(read(count), Err(Error::CutShort(_)));
            read(counts.partition_point(is_cut_short))
        }
    }
}

/// Only the first line may have a label.
fn text_of_a_case(lines: &[Line]) -> String {
    let mut texts: Vec<&str> = lines.iter().map(|line| line.text).collect();
    if let Some(first) = lines.first() {
        texts[0] = first.value();
    }
    texts.join("\n").replace(MARKDOWN, " ")
}

/// For `입력 1`, where the 1 may be the label's number or the start of the case.
fn the_one_that_fits(
    paste: &Paste,
    with_number: Found,
    without_number: Result<Found>,
    role: Role,
) -> Result<Found> {
    let fits = is_followed_only_by_its_answer(paste, &with_number);
    let Ok(without_number) = without_number else {
        return if fits {
            Ok(with_number)
        } else {
            Err(unclear_number())
        };
    };
    // If both readings end on one line, what follows that line speaks for neither.
    let end_together = with_number.lines.end == without_number.lines.end;
    if role == Role::ProbablyOfTheCase && (fits || end_together) {
        Ok(with_number)
    } else if fits {
        Err(unclear_number())
    } else {
        Ok(without_number)
    }
}

/// For `테스트 1 0`, which may be the case `1 0`, or test 1 and a longer case that starts with 0.
fn unless_the_rest_is_a_case(paste: &Paste, found: Found) -> Result<Found> {
    if is_followed_only_by_its_answer(paste, &found) {
        return Ok(found);
    }
    let mut lines = paste.lines.clone();
    let first = &mut lines[found.lines.start];
    *first = Line::classify(first.value().trim_start_matches(is_digit), paste.problem);
    match case_from(&Paste { lines, ..*paste }, found.lines.start, usize::MAX) {
        Ok(other) if other.lines.end > found.lines.end => Err(unclear_number()),
        _ => Ok(found),
    }
}

/// Up to the next line with a letter, there is no number, or only the case's answer.
fn is_followed_only_by_its_answer(paste: &Paste, found: &Found) -> bool {
    let lines = without_letters(&paste.lines[found.lines.end..]);
    let numbers: Vec<i64> = lines
        .iter()
        .flat_map(|line| each_number(line.text))
        .collect();
    numbers.is_empty() || numbers == [found.case.answer()]
}

fn unclear_number() -> Error {
    let cause = "the number after the label may be part of the case; remove the label";
    Error::BadCase(cause.into())
}

fn refuse_second_case(paste: &Paste, first: &Found) -> Result<()> {
    // A pane ends with the program's prints, which may look like a case.
    let mut may_start = !paste.is_a_pane;
    for index in first.lines.end..paste.lines.len() {
        let line = &paste.lines[index];
        may_start |= line.announces_a_case();
        if !may_start || !line.has_a_number() {
            continue;
        }
        if case_from(paste, index, LONGEST_SECOND_CASE).is_ok() {
            let cause = "this holds several cases; give one at a time";
            return Err(Error::BadCase(cause.into()));
        }
        if index + 1 >= first.lines.end + LINES_SEARCHED {
            break;
        }
    }
    Ok(())
}

/// The claimed answer is one number alone: under the most trusted label of an answer, or
/// else straight after the case.
fn find_false_answer(paste: &Paste, found: &Found) -> Option<i64> {
    let (label, on_the_label, first_below) = match most_trusted_answer(&paste.lines) {
        Some(line) => (line.label, numbers_of_an_answer(line.rest)?, line.index + 1),
        None => (AnswerLabel::Output, Vec::new(), found.lines.end),
    };
    let claimed = one_number(on_the_label, &paste.lines[first_below..])?;

    let answer = found.case.answer();
    // A post that has the true answer too is probably showing a wrong output beside it.
    let may_be_an_output = label != AnswerLabel::RightAnswer;
    if claimed == answer || (may_be_an_output && remarks_have(paste, found, answer)) {
        return None;
    }
    Some(claimed)
}

struct AnswerLine<'a> {
    index: usize,
    label: AnswerLabel,
    rest: &'a str,
}

/// Of several with the same label, the first.
fn most_trusted_answer<'a>(lines: &[Line<'a>]) -> Option<AnswerLine<'a>> {
    let mut answers = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if let Kind::Answer { label, rest } = line.kind {
            answers.push(AnswerLine { index, label, rest });
        }
    }
    answers.into_iter().min_by_key(|answer| answer.label)
}

/// The only number among `on_the_label` and the first `lines`, as far as they have no letter.
fn one_number(on_the_label: Vec<i64>, lines: &[Line]) -> Option<i64> {
    let mut all = on_the_label;
    for line in without_letters(lines) {
        all.extend(only_numbers(line.text)?);
        if all.len() > 1 {
            return None;
        }
    }
    match all[..] {
        [number] => Some(number),
        _ => None,
    }
}

fn remarks_have(paste: &Paste, found: &Found, answer: i64) -> bool {
    let above = &paste.lines[..found.lines.start];
    let below = &paste.lines[found.lines.end..];
    let digits = answer.unsigned_abs().to_string();
    let has_it = |line: &Line| {
        line.text
            .split(|c| !is_digit(c))
            .any(|number| number == digits)
    };
    above.iter().chain(below).any(has_it)
}

/// The first of `lines`, up to one that has a letter.
fn without_letters<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    let end = lines.iter().position(|line| !line.has_no_letter());
    &lines[..end.unwrap_or(lines.len())]
}

fn each_number(text: &str) -> impl Iterator<Item = i64> + '_ {
    let words = text.split(|c: char| !is_digit(c) && c != '-');
    words.flat_map(str::parse)
}

fn digits(text: &str) -> impl Iterator<Item = u8> + '_ {
    text.bytes().filter(u8::is_ascii_digit)
}
