//! Each `main.rs` as a file to paste.

use crate::support::{folder, root, run};
use std::fs;
use std::process::Command;
use tools::problems::PROBLEMS;

#[test]
fn each_builds_alone_without_a_warning_in_every_edition() {
    // Edition 2024 came with rustc 1.85.
    let version = run(Command::new("rustc").arg("--version")).out;
    let knows_2024 = version.split('.').nth(1).unwrap().parse::<u32>().unwrap() >= 85;
    for edition in &["2015", "2018", "2021", "2024"][..3 + usize::from(knows_2024)] {
        for problem in PROBLEMS {
            let mut rustc = Command::new("rustc");
            rustc
                .args(["--edition", edition, "--emit=metadata"])
                .arg(root().join(problem.source()));
            let built = run(rustc.current_dir(folder("editions"))).expect(0, &[]);
            assert_eq!(built.err, "", "{} as {edition}", problem.name);
        }
    }
}

#[test]
fn all_are_safe_rust_and_end_in_the_same_reader() {
    let mut readers = Vec::new();
    for problem in PROBLEMS {
        let source = fs::read_to_string(root().join(problem.source())).unwrap();
        assert!(!source.contains("unsafe"));
        readers.push(
            source
                .split_once("// ---- The reader")
                .unwrap()
                .1
                .to_string(),
        );
        assert_eq!(readers.last(), readers.first(), "{}", problem.name);
    }
}
