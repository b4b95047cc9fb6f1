//! bench's table.

use crate::judge::Verdict;

/// One program on one shape.
pub struct Cell {
    /// The median in milliseconds. A program that failed has a verdict instead.
    pub time: Result<f64, Verdict>,
    pub memory: String,
}

/// The first of `names` is the floor's.
pub fn header(names: &[&str]) -> String {
    let cells = names.iter().enumerate();
    let cells = cells.map(|(i, name)| columns(name, (i > 0).then_some("ratio"), "memory"));
    format!("{:31}{}\n", "shape", cells.collect::<String>())
}

pub fn row(shape: &str, cells: &[Cell]) -> String {
    let mut line = format!("{shape:31}");
    for (i, cell) in cells.iter().enumerate() {
        let time = cell.time.map_or_else(
            |verdict| verdict.code().into(),
            |time| format!("{time:.2} ms"),
        );
        let ratio = match (cell.time, cells[0].time) {
            (Ok(time), Ok(floor)) => format!("{:.2}x", time / floor),
            _ => "-".into(),
        };
        line += &columns(&time, (i > 0).then_some(&ratio), &cell.memory);
    }
    line
}

fn columns(time: &str, ratio: Option<&str>, memory: &str) -> String {
    let ratio = ratio.map_or(String::new(), |ratio| format!(" {ratio:>8}"));
    format!(" {time:>11}{ratio} {memory:>8}")
}
