//! What people copy from Programmers: a row of the examples table, or one test
//! of the results pane.

use crate::error::Result;
use crate::problems::scanner::several_cases;
use crate::problems::Paste;

pub fn unwrap(text: &str) -> Result<Paste> {
    let is_labelled = |line: &str| line.trim_start().starts_with("입력값");
    match text.lines().filter(|line| is_labelled(line)).count() {
        0 => Ok(table_row(text)),
        1 => Ok(results_pane(text)),
        _ => Err(several_cases()),
    }
}

fn results_pane(text: &str) -> Paste {
    // A value ends at the next Hangul letter, as that starts the next label.
    let value = |label: &str| {
        let after = text.match_indices(label).find_map(|(at, _)| {
            let starts_a_line = text[..at].rsplit('\n').next()?.trim().is_empty();
            starts_a_line.then(|| &text[at + label.len()..])
        })?;
        let value = after.split(|c| ('가'..='힣').contains(&c)).next()?;
        Some(value.trim().trim_start_matches(['〉', '>']).trim())
    };
    let claimed = value("기댓값").and_then(|answer| answer.parse().ok());
    (value("입력값").unwrap_or_default().into(), claimed)
}

/// Several rows stay as several lines, which the parser then refuses.
fn table_row(text: &str) -> Paste {
    let (mut rows, mut claimed) = (String::new(), None);
    for line in text.lines() {
        // Markdown adds the pipes, and may escape or quote the brackets.
        let line = line.replace('|', " ").replace(['\\', '`'], "");
        let is_heading = line.contains("infests") || line.trim().starts_with("테스트");
        let is_rule = line.chars().all(|c| c.is_whitespace() || "-:".contains(c));
        if is_heading && !line.contains('[') || is_rule {
            continue;
        }
        let (row, result) = line.split_at(line.rfind(']').map_or(line.len(), |end| end + 1));
        let result = result.trim().trim_start_matches(',').trim().parse().ok();
        rows += if result.is_some() { row } else { &line };
        rows += "\n";
        claimed = claimed.or(result);
    }
    (rows, claimed)
}
