//! The problems' pages say what the code does.

use crate::support::in_project;
use std::fs;
use tools::problems::{Problem, PROBLEMS};

fn page(problem: &Problem) -> String {
    fs::read_to_string(in_project(&format!("{}/README.md", problem.name))).unwrap()
}

#[test]
fn the_table_of_mistakes_has_the_tools_sentences() {
    for problem in PROBLEMS {
        let link = |name: &&str| format!("[{name}](../samples/{}/{name}.in)", problem.name);
        let mut table =
            "| Mistake, and its cure | Sample that catches it |\n|---|---|\n".to_string();
        for mistake in problem.mistakes {
            let links: Vec<String> = mistake.samples.iter().map(link).collect();
            table += &format!("| {} | {} |\n", mistake.sentence, links.join(", "));
        }
        assert!(
            page(problem).ends_with(&table),
            "the page should end with:\n{table}"
        );
    }
}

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
