use std::path::{Path, PathBuf};
use tools::problems::Bounds;
use tools::problems::{Case, Problem};
use tools::stress::Sequence;
use tools::style::Style;

/// Every run of digits in `text`.
pub fn numbers(text: &str) -> Vec<usize> {
    let words = text.split(|c: char| !c.is_ascii_digit());
    words.flat_map(str::parse).collect()
}

pub fn cases(
    problem: &'static Problem,
    seed: u64,
    count: usize,
) -> impl Iterator<Item = Box<dyn Case>> {
    let sequence = Sequence::new(problem, seed, &in_project(""));
    (0..count).map(move |index| sequence.case(index))
}

pub fn default_cases(problem: &'static Problem) -> impl Iterator<Item = Box<dyn Case>> {
    cases(problem, 1, 2_000)
}

pub fn picture(problem: &Problem, input: &str) -> String {
    problem
        .parse(input, Bounds::Solution)
        .unwrap()
        .picture(Style::PLAIN)
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// Name, input and answer, shortest first. The samples that a user has added are left out.
pub fn samples(problem: &Problem) -> Vec<(String, String, i64)> {
    let folder = tools::samples::list(problem, &in_project(&problem.samples())).unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let load = |sample: tools::samples::Sample| {
        let (input, expected) = sample.load().unwrap();
        (
            sample.name,
            text(input),
            text(expected).trim().parse().unwrap(),
        )
    };
    let ours: Vec<&str> = include_str!("../samples.txt").lines().collect();
    let is_ours =
        |it: &tools::samples::Sample| ours.contains(&&*format!("{}/{}", problem.name, it.name));
    let mut samples: Vec<_> = folder
        .samples
        .into_iter()
        .filter(is_ours)
        .map(load)
        .collect();
    samples.sort_by_key(|sample| sample.1.len());
    samples
}

pub fn page(problem: &Problem) -> String {
    std::fs::read_to_string(in_project(&format!("{}/README.md", problem.name))).unwrap()
}
