//! What a problem's page says about a sample.

use std::fs;
use std::path::Path;

/// The first cell of each row of the table that has a link to the sample `name`.
pub fn mistakes_caught_by(name: &str, page: &Path) -> Vec<String> {
    let page = fs::read_to_string(page).unwrap_or_default();
    let rows = page
        .lines()
        .filter_map(|it| it.strip_prefix("| ")?.split_once(" | "));
    let rows = rows.filter(|(_, samples)| samples.contains(&format!("[{name}](")));
    rows.map(|(sentences, _)| sentences.into()).collect()
}

/// The rest of a line that starts with `> ` and a link to the sample `name`.
pub fn remark_on(name: &str, page: &Path) -> Option<String> {
    let page = fs::read_to_string(page).ok()?;
    let line = page
        .lines()
        .find(|it| it.starts_with(&format!("> [{name}](")))?;
    Some(line.split_once("): ")?.1.into())
}
