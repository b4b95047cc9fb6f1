//! What one line of a pasted text is.

use crate::Problem;

const FENCE: &str = "```";
const INPUT_LABELS: [&str; 4] = ["입력", "input", "반례", "테스트"];
const ANSWER_LABELS: [(&str, AnswerLabel); 8] = [
    ("기댓값", AnswerLabel::RightAnswer),
    ("기대값", AnswerLabel::RightAnswer),
    ("정답", AnswerLabel::RightAnswer),
    ("답", AnswerLabel::Answer),
    ("answer", AnswerLabel::Answer),
    ("ans", AnswerLabel::Answer),
    ("출력", AnswerLabel::Output),
    ("output", AnswerLabel::Output),
];
/// A number before one of these is never part of a case, as in `입력 1:` and `반례 (100%)`.
const AFTER_A_LABELS_NUMBER: [&str; 6] = [":", "%", "퍼", "프로", "점", "개"];
/// A value follows a word that ends so, as in `반례는 11`. In `입력 예시 1`, none may follow.
const BEFORE_A_VALUE: [&str; 12] = [
    "은", "는", "이", "가", "을", "를", "로", "다", "요", "값", "하나", "is",
];
/// The only words that may stand beside an answer, as in `정답은 7입니다`.
const BESIDE_AN_ANSWER: [&str; 6] = ["은", "는", "값", "is", "입니다", "복사"];

#[derive(Clone)]
pub struct Line<'a> {
    /// As it was pasted.
    pub text: &'a str,
    pub kind: Kind<'a>,
}

#[derive(Clone)]
pub enum Kind<'a> {
    /// It has no letter: numbers, marks or nothing.
    Bare,
    /// A code fence with nothing after it. A case may start under it.
    Fence,
    /// A label such as `입력`. Its value runs from the first number to the last, or is empty.
    Input { value: &'a str, first_number: Role },
    /// A label such as `답`, and the rest of its line.
    Answer { label: AnswerLabel, rest: &'a str },
    /// Any other line with a letter.
    Remark,
}

/// Whether the first number after an input's label is part of the case.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// `입력: 11`, `입력 5457`
    OfTheCase,
    /// `반례는 11`
    ProbablyOfTheCase,
    /// `입력 1`
    Unclear,
    /// `테스트 1 0`
    ShortAndNotAlone,
}

/// The most trusted comes first. A post's 출력 is often the output of a wrong program.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum AnswerLabel {
    RightAnswer,
    Answer,
    Output,
}

impl<'a> Line<'a> {
    pub fn classify(text: &'a str, problem: &Problem) -> Line<'a> {
        let kind = kind_of(text, problem);
        Line { text, kind }
    }

    /// The line without an input's label.
    pub fn value(&self) -> &'a str {
        match self.kind {
            Kind::Input { value, .. } => value,
            _ => self.text,
        }
    }

    pub fn has_a_number(&self) -> bool {
        self.value().contains(is_digit)
    }

    pub fn announces_a_case(&self) -> bool {
        matches!(self.kind, Kind::Input { .. } | Kind::Fence)
    }

    pub fn has_no_letter(&self) -> bool {
        matches!(self.kind, Kind::Bare | Kind::Fence)
    }
}

fn kind_of<'a>(text: &'a str, problem: &Problem) -> Kind<'a> {
    let from_first_word = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    if let Some(rest) = text.strip_prefix(FENCE) {
        return match from_first_word {
            "" => Kind::Fence,
            _ => input(rest, problem),
        };
    }
    let after_example = from_first_word.strip_prefix("예제");
    let start = after_example.map_or(from_first_word, str::trim_start);
    let lower_case = start.to_ascii_lowercase();
    // In `예제 입력 1` and `예제 출력 1`, the number is the example's.
    let after = |label: &str| match after_example {
        Some(_) => without_short_number(&start[label.len()..]),
        None => &start[label.len()..],
    };
    for label in &INPUT_LABELS {
        if lower_case.starts_with(label) {
            return input(after(label), problem);
        }
    }
    for &(word, label) in &ANSWER_LABELS {
        if lower_case.starts_with(word) {
            return Kind::Answer {
                label,
                rest: after(word),
            };
        }
    }
    if text.contains(char::is_alphabetic) {
        Kind::Remark
    } else {
        Kind::Bare
    }
}

/// A text around its first number.
struct Split<'a> {
    before: &'a str,
    number: &'a str,
    after: &'a str,
}

impl Split<'_> {
    fn at_first_number(text: &str) -> Option<Split<'_>> {
        let (before, from_number) = text.split_at(text.find(is_digit)?);
        let after = from_number.trim_start_matches(is_digit);
        Some(Split {
            before,
            number: &from_number[..from_number.len() - after.len()],
            after,
        })
    }

    /// Labels are counted with one digit or two.
    fn is_short(&self) -> bool {
        self.number.len() <= 2
    }

    fn comes_first(&self) -> bool {
        self.before.trim().is_empty()
    }

    fn is_alone(&self) -> bool {
        !self.after.contains(is_digit)
    }

    fn is_number_of(&self, problem: &Problem) -> bool {
        problem.names.contains(&self.number)
    }

    /// As in `반례 3)` and `[Input 2]`.
    fn ends_a_heading(&self) -> bool {
        self.is_short() && self.comes_first() && self.is_alone() && !self.after.trim().is_empty()
    }
}

/// `rest` is what follows an input's label. The label's own numbers are left out.
fn input<'a>(mut rest: &'a str, problem: &Problem) -> Kind<'a> {
    while let Some(split) = Split::at_first_number(rest) {
        if !is_the_labels_own(&split, problem) {
            // A minus sign stays, so that -7 is refused and not read as 7.
            let start = split.before.strip_suffix('-').unwrap_or(split.before).len();
            return Kind::Input {
                value: rest[start..].trim_end_matches(|c: char| !is_digit(c) && c != ']'),
                first_number: role(&split, problem),
            };
        }
        rest = split.after;
    }
    Kind::Input {
        value: "",
        first_number: Role::OfTheCase,
    }
}

fn is_the_labels_own(split: &Split, problem: &Problem) -> bool {
    let after = split.after.trim_start();
    AFTER_A_LABELS_NUMBER
        .iter()
        .any(|word| after.starts_with(word))
        || (split.is_short() && split.comes_first() && after.starts_with("->"))
        || (split.is_number_of(problem) && after.starts_with('번'))
        || split.ends_a_heading()
}

fn role(split: &Split, problem: &Problem) -> Role {
    let before = split.before.trim().to_lowercase();
    if before.contains(':') || before.contains("->") {
        return Role::OfTheCase;
    }
    if !split.is_alone() {
        return if split.is_short() {
            Role::ShortAndNotAlone
        } else {
            Role::OfTheCase
        };
    }
    if before.ends_with(['(', '[', '#']) || split.after.starts_with(char::is_alphabetic) {
        return Role::Unclear;
    }
    if split.is_number_of(problem) {
        return Role::ProbablyOfTheCase;
    }
    if !split.is_short() {
        return Role::OfTheCase;
    }
    let follows_a_mark = before.ends_with(|c: char| !c.is_alphabetic() && c != '.');
    if follows_a_mark || BEFORE_A_VALUE.iter().any(|ending| before.ends_with(ending)) {
        Role::ProbablyOfTheCase
    } else {
        Role::Unclear
    }
}

/// `rest` is what follows an answer's label. `None` if the line is a sentence: `답변 2개`.
pub fn numbers_of_an_answer(mut rest: &str) -> Option<Vec<i64>> {
    // In `답-6`, the dash may be a sign or not.
    if rest.starts_with('-') && !rest.starts_with("->") {
        return None;
    }
    // In `answer 1: 7` and `[Output 2]`, the first number is the label's own.
    let after_number = without_short_number(rest);
    if after_number.trim_start().starts_with([':', ']', ')']) {
        rest = after_number;
    }
    let mut rest = rest.to_lowercase();
    for word in BESIDE_AN_ANSWER {
        rest = rest.replace(word, " ");
    }
    only_numbers(&rest)
}

/// The numbers of `text`. `None` if it has a word too, or a number such as `33%`.
pub fn only_numbers(text: &str) -> Option<Vec<i64>> {
    let parts = text.split(|c: char| c.is_whitespace() || ":=>〉()[]*`|/,".contains(c));
    let words = parts.filter(|part| part.contains(char::is_alphanumeric));
    words
        .map(|word| word.trim_end_matches('.').parse().ok())
        .collect()
}

/// `text` without a number of one or two digits at its start.
fn without_short_number(text: &str) -> &str {
    match Split::at_first_number(text) {
        Some(split) if split.comes_first() && split.is_short() => split.after,
        _ => text,
    }
}

/// A full-width digit counts, so that its line is refused and not skipped as a remark.
pub fn is_digit(c: char) -> bool {
    matches!(c, '0'..='9' | '０'..='９')
}
