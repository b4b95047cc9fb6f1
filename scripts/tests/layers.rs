//! No two modules of the tools import each other.

use std::fs;
use std::path::Path;

/// A module uses none that comes after it.
const LOWEST_FIRST: [&str; 8] = [
    "problems", "launcher", "program", "judge", "samples", "stress", "report", "cli",
];

#[test]
fn a_module_uses_only_those_below_it() {
    for (i, module) in LOWEST_FIRST.iter().enumerate() {
        let mut pending = vec![Path::new("src").join(module)];
        while let Some(path) = pending.pop() {
            if path.is_dir() {
                pending.extend(fs::read_dir(path).unwrap().map(|it| it.unwrap().path()));
            } else if path.extension().is_some_and(|it| it == "rs") {
                let text = fs::read_to_string(&path).unwrap();
                for higher in &LOWEST_FIRST[i + 1..] {
                    assert!(
                        !text.contains(&format!("crate::{higher}")),
                        "{path:?} uses {higher}"
                    );
                }
            }
        }
    }
}
