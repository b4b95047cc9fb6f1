//! No two modules of the tools import each other.

use std::fs;
use std::path::{Path, PathBuf};

/// A module uses none that comes after it.
const LOWEST_FIRST: [&str; 16] = [
    "error",
    "rng",
    "style",
    "system",
    "text",
    "text_file",
    "scratch",
    "problems",
    "launcher",
    "program",
    "judge",
    "choose",
    "samples",
    "stress",
    "report",
    "cli",
];

#[test]
fn a_module_uses_only_those_below_it() {
    for file in rust_files(Path::new("src")) {
        let first_part = file.iter().nth(1).unwrap().to_str().unwrap();
        let module = first_part.trim_end_matches(".rs");
        if module == "lib" {
            continue;
        }
        let Some(level) = LOWEST_FIRST.iter().position(|name| *name == module) else {
            panic!("add {module} to the list");
        };
        let higher = &LOWEST_FIRST[level + 1..];
        for name in names_after_crate(&fs::read_to_string(&file).unwrap()) {
            assert!(!higher.contains(&name), "{file:?} uses {name}");
        }
    }
}

#[test]
fn each_form_of_import_is_seen() {
    for (text, names) in [
        ("use crate::report::check;", &["report"][..]),
        ("use crate::{report, Result};", &["report", "Result"]),
        (
            "use crate::{\n    text::{a, b},\n    cli::c,\n};\nf(d, e);",
            &["text", "cli"],
        ),
        (
            "crate::report::error(a, b); crate::cli::c()",
            &["report", "cli"],
        ),
    ] {
        assert_eq!(names_after_crate(text), names);
    }
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension() == Some("rs".as_ref()) {
            files.push(path);
        }
    }
    files
}

/// The name that follows each `crate::`, or the first name of each path in its braces.
fn names_after_crate(text: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for rest in text.split("crate::").skip(1) {
        if !rest.starts_with('{') {
            names.push(first_name(rest));
            continue;
        }
        let mut depth = 0;
        for (index, c) in rest.char_indices() {
            match c {
                '{' => depth += 1,
                '}' => depth -= 1,
                _ => {}
            }
            if depth == 0 {
                break;
            }
            if depth == 1 && (c == '{' || c == ',') {
                names.push(first_name(&rest[index + 1..]));
            }
        }
    }
    // A comma may come last in the braces.
    names.retain(|name| !name.is_empty());
    names
}

fn first_name(text: &str) -> &str {
    let ends_a_name = |c: char| !c.is_alphanumeric() && c != '_';
    text.trim_start().split(ends_a_name).next().unwrap()
}
