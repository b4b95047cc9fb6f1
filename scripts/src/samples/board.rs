//! A case as a discussion board gives it: with labels, and followed by its answer.

use crate::error::{Error, Result};
use crate::problems::several_cases;

const INPUT_LABELS: [&str; 3] = ["입력", "input", "반례"];
/// A post may have several, as its 출력 may be a wrong output. The earliest here counts.
const ANSWER_LABELS: [&str; 6] = ["정답", "답", "answer", "ans", "출력", "output"];

pub struct Post {
    pub input: String,
    /// The input without its first line, if that line may be the label's own number.
    pub other_reading: Option<String>,
    pub answer: Option<i64>,
}

/// The text from one label to the next.
#[derive(Default)]
struct Section {
    label: &'static str,
    text: String,
    may_start_with_its_number: bool,
}

/// `None` if no line starts with a label.
pub fn split(text: &str) -> Result<Option<Post>> {
    let mut sections = vec![Section::default()];
    for line in text.lines() {
        match (labelled(line), sections.last_mut()) {
            (None, Some(section)) => section.text += &format!("{line}\n"),
            (section, _) => sections.extend(section),
        }
    }
    if sections.len() == 1 {
        return Ok(None);
    }
    sections.retain(|section| section.text.contains(|c: char| c.is_ascii_digit()));
    let (answers, mut inputs): (Vec<_>, Vec<_>) = sections
        .into_iter()
        .partition(|it| ANSWER_LABELS.contains(&it.label));
    let input = inputs.pop().unwrap_or_default();
    let with_label = |label: &'static str| answers.iter().filter(move |it| it.label == label);
    if !inputs.is_empty() || ANSWER_LABELS.iter().any(|it| with_label(it).count() > 1) {
        return Err(several_cases());
    }
    let answer = ANSWER_LABELS.iter().find_map(|it| with_label(it).next());
    let rest = input.text.split_once('\n').map(|(_, rest)| rest.into());
    Ok(Some(Post {
        other_reading: rest.filter(|_| input.may_start_with_its_number),
        input: input.text,
        answer: answer.map(one_number).transpose()?,
    }))
}

/// The section that `line` starts, if it starts with a label.
fn labelled(line: &str) -> Option<Section> {
    let line = line.to_lowercase().replace("->", ":");
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let after_example = line.strip_prefix("예제").map(str::trim_start);
    let mut labels = INPUT_LABELS.into_iter().chain(ANSWER_LABELS);
    let (label, rest) =
        labels.find_map(|it| Some((it, after_example.unwrap_or(line).strip_prefix(it)?)))?;

    // In `예제 입력 1` and `입력 1:`, the number belongs to the label. In `입력 1` it may.
    let after_number = rest.trim_start().trim_start_matches(char::is_numeric);
    let is_numbered = after_example.is_some() || after_number.trim_start().starts_with(':');
    let value = if is_numbered { after_number } else { rest };
    let value = value.trim_start_matches(|c: char| !c.is_ascii_digit() && c != '-');
    Some(Section {
        label,
        text: format!("{value}\n"),
        may_start_with_its_number: !is_numbered
            && !value.is_empty()
            && !after_number.contains(char::is_numeric),
    })
}

fn one_number(section: &Section) -> Result<i64> {
    let Section { label, text, .. } = section;
    let words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
    match words.flat_map(str::parse).collect::<Vec<i64>>()[..] {
        [answer] => Ok(answer),
        [_, answer] if section.may_start_with_its_number => Ok(answer),
        _ => Err(Error::BadCase(format!("expected one number after {label}"))),
    }
}
