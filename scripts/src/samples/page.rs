//! What a problem's page says about a sample.

use std::fs;
use std::path::Path;

/// The first cell of each row of the table that has a link to the sample `name`.
pub fn mistakes_caught_by(name: &str, page: &Path) -> Vec<String> {
    let page = fs::read_to_string(page).unwrap_or_default();
    let rows = page.lines().filter(|it| it.contains(&format!("[{name}](")));
    let first_cell = |row: &str| Some(row.strip_prefix("| ")?.split_once(" | ")?.0.into());
    rows.filter_map(first_cell).collect()
}

/// The rest of a line that starts with `> ` and a link to the sample `name`.
pub fn remark_on(name: &str, page: &Path) -> Option<String> {
    let page = fs::read_to_string(page).ok()?;
    let (_, rest) = page.split_once(&format!("\n> [{name}]("))?;
    Some(rest.lines().next()?.split_once("): ")?.1.into())
}
