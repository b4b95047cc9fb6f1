//! Programs with one rare bug each, to measure what the samples and stress catch.

mod infection;
mod puzzle;
mod remote;

use crate::support::{cases, samples};
use tools::problems::{self, Problem};

/// An ordinary solution with the named bug, or with none for "". `None` is a crash.
type Program = fn(&str, &str) -> Option<i64>;

/// `bugs` has one name on each line.
fn assert_caught(problem: &'static Problem, program: Program, bugs: &str) {
    let bugs: Vec<&str> = bugs.trim().lines().collect();
    let missed_by = |cases: Vec<(String, i64)>| -> Vec<&str> {
        let passes = |bug: &str| {
            cases
                .iter()
                .all(|(input, answer)| program(input, bug) == Some(*answer))
        };
        assert!(passes(""));
        bugs.iter().copied().filter(|bug| passes(bug)).collect()
    };
    let missed = missed_by(
        samples(problem)
            .into_iter()
            .map(|sample| (sample.1, sample.2))
            .collect(),
    );
    println!(
        "{}: of {} bugs, the samples miss {missed:?}",
        problem.name,
        bugs.len()
    );
    let by_stress = [1, 2, 3].map(|seed| {
        missed_by(
            cases(problem, seed, 200)
                .map(|case| (case.to_string(), case.answer()))
                .collect(),
        )
    });
    assert!(
        by_stress.iter().all(Vec::is_empty),
        "stress misses {by_stress:?}"
    );
    assert!(missed.len() * 10 <= bugs.len());
}

#[test]
fn infection_bugs_are_caught() {
    assert_caught(
        &problems::infection::PROBLEM,
        infection::program,
        infection::BUGS,
    );
}

#[test]
fn remote_bugs_are_caught() {
    assert_caught(&problems::remote::PROBLEM, remote::program, remote::BUGS);
}

#[test]
fn puzzle_bugs_are_caught() {
    assert_caught(&problems::puzzle::PROBLEM, puzzle::program, puzzle::BUGS);
}
