//! The answer that was pasted with a case. A number that may be something else is ignored.

use super::reading::Reading;
use super::runs::{is_a_short_number, is_digit, numbers};

/// A label comes before a shorter one that it starts with.
const LABELS: [(&str, Label); 10] = [
    ("기댓값", Label::RightAnswer),
    ("기대값", Label::RightAnswer),
    ("정답은", Label::RightAnswer),
    ("정답", Label::RightAnswer),
    ("답", Label::Answer),
    ("answer", Label::Answer),
    ("ans", Label::Answer),
    ("출력값", Label::Output),
    ("출력", Label::Output),
    ("output", Label::Output),
];
/// These may touch an answer, as in `->7`.
const SEPARATORS: [char; 7] = [':', '=', '>', '〉', '→', '/', ','];
/// These may stand beside an answer. They may not touch it, as `#2` and `(2)` may be headings.
const MARKS: [char; 6] = ['-', '#', '(', ')', '[', ']'];

/// The most trusted comes first. A post's 출력 is often the output of a wrong program.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Label {
    RightAnswer,
    Answer,
    Output,
}

/// A line that starts with a label.
struct Labelled<'a> {
    label: Label,
    /// Whether `예제` stands before the label.
    is_of_an_example: bool,
    rest_of_line: &'a str,
    below: &'a str,
}

/// A number that the paste gives as the answer.
struct Claim {
    number: i64,
    /// Whether it is the only number after a label of the right answer.
    is_called_right: bool,
}

/// The pasted answer, if it is not the true one.
pub fn false_answer(reading: &Reading) -> Option<i64> {
    let (above, below) = (reading.before(), reading.after());
    let claim = find_claim(above, below)?;
    let answer = reading.case.answer();
    // A post that has the true answer too is probably showing a wrong output beside it.
    // But a wrong number that a line below the case calls the right answer is always pointed out.
    let digits = answer.unsigned_abs().to_string();
    let has_the_answer = numbers(above).chain(numbers(below)).any(|it| it == digits);
    let is_false = claim.number != answer && (claim.is_called_right || !has_the_answer);
    is_false.then_some(claim.number)
}

/// Whether `words` have the label of an answer anywhere.
pub fn has_a_label(words: &str) -> bool {
    let words = words.to_lowercase();
    LABELS.iter().any(|(label, _)| words.contains(label))
}

/// After a label `below` the case, or else straight after the case, or else after a label
/// `above` it.
fn find_claim(above: &str, below: &str) -> Option<Claim> {
    if let Some(line) = most_trusted_label(below) {
        return claim_of(&line, above);
    }
    let number = match only_number("", below) {
        Some(number) => number,
        None => claim_of(&most_trusted_label(above)?, "")?.number,
    };
    Some(Claim {
        number,
        is_called_right: false,
    })
}

/// Of several lines with the same label, the first.
fn most_trusted_label(text: &str) -> Option<Labelled<'_>> {
    let mut all = Vec::new();
    let mut below = text;
    for line in text.split_inclusive('\n') {
        below = &below[line.len()..];
        all.extend(labelled(line, below));
    }
    all.into_iter().min_by_key(|line| line.label)
}

/// `None` unless `line` starts with a label, or with `예제` and a label.
fn labelled<'a>(line: &'a str, below: &'a str) -> Option<Labelled<'a>> {
    let from_first_word = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let after_example = from_first_word.strip_prefix("예제");
    let line = after_example.map_or(from_first_word, str::trim_start);
    let starts_the_line = |word: &str| {
        let start = line.get(..word.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(word))
    };
    let (word, label) = LABELS.into_iter().find(|(word, _)| starts_the_line(word))?;
    Some(Labelled {
        label,
        is_of_an_example: after_example.is_some(),
        rest_of_line: line[word.len()..].trim_end(),
        below,
    })
}

/// `None` if the line is a sentence, such as `답변 2개`. `above` is the text above the case.
fn claim_of(line: &Labelled, above: &str) -> Option<Claim> {
    // In `답-6`, the dash may be a sign or not.
    if line.rest_of_line.starts_with('-') && !line.rest_of_line.starts_with("->") {
        return None;
    }
    let after_own_number = after_the_labels_own_number(line, above);
    let rest = after_own_number.unwrap_or(line.rest_of_line);
    // As in `정답은 7입니다.`, and in Baekjoon's `예제 출력 1 복사`.
    let rest = rest.trim_end_matches(['.', ')']);
    let rest = rest.trim_end_matches("입니다").trim_end_matches("복사");
    Some(Claim {
        number: only_number(rest, line.below)?,
        is_called_right: line.label == Label::RightAnswer && after_own_number.is_none(),
    })
}

/// The rest of the line, if the label may have a number of its own, as in `출력 1`.
fn after_the_labels_own_number<'a>(line: &Labelled<'a>, above: &str) -> Option<&'a str> {
    let rest = line.rest_of_line.trim_start();
    let from_number = rest.trim_start_matches('#');
    let after = from_number.trim_start_matches(is_digit);
    let number = &from_number[..from_number.len() - after.len()];
    if !is_a_short_number(number) {
        return None;
    }
    let is_marked = rest.starts_with('#') || after.trim_start().starts_with([':', ']', ')']);
    let is_the_inputs_number = numbers(above).any(|it| it == number);
    let may_have_an_output_below =
        line.label == Label::Output && after.is_empty() && line.below.contains(is_digit);
    let is_own =
        line.is_of_an_example || is_marked || is_the_inputs_number || may_have_an_output_below;
    is_own.then_some(after)
}

/// The one number in `rest_of_line` and the lines `below`, up to a line with a letter.
/// `None` if there is anything else, such as `33%` or a second number: with `정답: 3` above
/// a line that has only `0`, it is not clear which is the answer.
fn only_number(rest_of_line: &str, below: &str) -> Option<i64> {
    let has_no_letter = |line: &&str| !line.contains(char::is_alphabetic);
    let lines = [rest_of_line]
        .into_iter()
        .chain(below.lines().take_while(has_no_letter));
    let parts =
        lines.flat_map(|line| line.split(|c: char| c.is_whitespace() || SEPARATORS.contains(&c)));
    let mut parts = parts.filter(|part| !part.trim_matches(MARKS).is_empty());
    match (parts.next(), parts.next()) {
        (Some(number), None) => number.parse().ok(),
        _ => None,
    }
}
