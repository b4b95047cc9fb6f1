//! What a problem's page says about a sample.

use crate::judge::Verdict;
use std::fs;
use std::path::Path;

/// A row of the page's table of usual mistakes.
pub struct Mistake {
    /// What it is, and how to fix it.
    pub text: String,
    /// Such as `WA` or `RE or TLE`.
    usual_verdicts: String,
}

impl Mistake {
    pub fn usually_gets(&self, verdict: Verdict) -> bool {
        let mut codes = self.usual_verdicts.split(" or ");
        codes.any(|code| code == verdict.code())
    }
}

/// The rows that have a link to the sample `name`.
pub fn mistakes_caught_by(name: &str, page: &Path) -> Vec<Mistake> {
    let page = fs::read_to_string(page).unwrap_or_default();
    let link = format!("[{name}](");
    let mut mistakes = Vec::new();
    for line in page.lines() {
        let cells: Vec<&str> = line.split('|').map(str::trim).collect();
        if let ["", text, usual_verdicts, samples, ""] = cells[..] {
            if samples.contains(&link) {
                mistakes.push(Mistake {
                    text: text.into(),
                    usual_verdicts: usual_verdicts.into(),
                });
            }
        }
    }
    mistakes
}

/// The rest of a line that starts with `> ` and a link to the sample `name`.
pub fn remark_on(name: &str, page: &Path) -> Option<String> {
    let page = fs::read_to_string(page).ok()?;
    let (_, rest) = page.split_once(&format!("\n> [{name}]("))?;
    let (_, remark) = rest.lines().next()?.split_once("): ")?;
    Some(remark.into())
}
