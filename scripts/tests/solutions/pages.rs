//! The problems' pages say what the code does.

use crate::support::{in_project, page};
use std::fs;
use tools::problems::PROBLEMS;

/// Another test judges every file in that folder.
#[test]
fn the_plain_solution_is_one_of_the_right_attempts() {
    for problem in PROBLEMS {
        let page = page(problem);
        let shown = page
            .split_once("```python\n")
            .unwrap()
            .1
            .split_once("```")
            .unwrap()
            .0;
        let files = fs::read_dir(in_project(&format!(
            "scripts/attempts/{}/right",
            problem.name
        )));
        let mut texts = files
            .unwrap()
            .map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
        assert!(texts.any(|text| text == shown), "{}", problem.name);
    }
}
