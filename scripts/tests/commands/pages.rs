//! What the pages show a command to print, it prints.

use crate::shell::{can_build, our_samples};
use crate::support::{root, run};
use std::fs;
use std::process::Command;
use tools::problems::PROBLEMS;

#[test]
fn every_transcript_can_be_repeated() {
    for folder in PROBLEMS.iter().map(|problem| problem.name).chain(["."]) {
        let page = fs::read_to_string(root().join(folder).join("README.md")).unwrap();
        let transcripts: Vec<&str> = page.split("```console\n$ ").skip(1).collect();
        assert!(!transcripts.is_empty(), "{folder}");
        for transcript in transcripts {
            let (line, shown) = transcript
                .split_once("```")
                .unwrap()
                .0
                .split_once('\n')
                .unwrap();
            if !line.contains(".py") || can_build("py") {
                // The transcript is of a fresh clone, to which no sample has been added.
                let ours = format!("check.sh {} ", our_samples("infection"));
                let line = &line.replace("check.sh ", &ours);
                let mut command = Command::new("sh");
                command.args(["-c", line]).env_remove("COLUMNS");
                assert_eq!(run(command.current_dir(root())).out, shown);
            }
        }
    }
}
