//! The catalogue of bugs. Each is planted in an ordinary solution, to show what the
//! samples and stress catch.

mod infection;
mod infection_keys;
mod infection_shortcuts;
mod puzzle;
mod puzzle_offsets;
mod puzzle_shortcuts;
mod remote;

use crate::support::{cases, in_project, page, samples};
use std::collections::BTreeSet;
use std::time::Duration;
use tools::problems::{Bounds, Case, Problem};
use tools::samples::{mistakes_caught_by, mistakes_to_name, Results, WrongResult};
use tools::stress::{shrink, Sequence};

pub struct Catalogue {
    problem: &'static Problem,
    /// An ordinary solution with the named bug, or with none for "". `None` is a
    /// crash, or a run that never ends.
    program: fn(&str, &str) -> Option<i64>,
    /// No case has a larger answer.
    largest_answer: i64,
    /// A line for each row of the page's table: its first words, a colon, and its
    /// bugs with semicolons between them.
    usual: &'static str,
    /// The usual bugs for which `None` is a run that never ends.
    endless: &'static [&'static str],
    /// One bug on each line.
    rare: &'static str,
    /// More rare bugs, which are too many to list.
    combined: fn() -> Vec<String>,
}

const CATALOGUES: [Catalogue; 3] = [infection::CATALOGUE, remote::CATALOGUE, puzzle::CATALOGUE];

/// The best answer so far, in a program that has found none. Each program has its own.
const STARTING_BEST: i64 = 1_000_000;

impl Catalogue {
    fn wrong_result(&self, bug: &str, input: &str, answer: i64) -> Option<WrongResult> {
        match (self.program)(input, bug) {
            Some(number) if number == answer => None,
            Some(number) => Some(WrongResult::Answer(number.to_string())),
            None if self.endless.contains(&bug) => Some(WrongResult::TimeLimit),
            None => Some(WrongResult::Crash),
        }
    }

    fn in_the_tables_words(&self, result: WrongResult) -> String {
        let largest = self.largest_answer;
        match result {
            WrongResult::Answer(number) if number.parse::<i64>().unwrap() > largest => {
                format!("over {largest}")
            }
            WrongResult::Answer(number) => number,
            WrongResult::TimeLimit => "TLE".into(),
            WrongResult::Crash | WrongResult::Other => "RE".into(),
        }
    }

    /// The first words of each row, and its bugs.
    fn rows(&self) -> Vec<(&str, Vec<&str>)> {
        let rows = self.usual.trim().lines();
        rows.map(|row| row.split_once(": ").unwrap())
            .map(|(start, bugs)| (start, bugs.split("; ").collect()))
            .collect()
    }

    /// What the row with these first words gives on a sample, as check.sh reads it.
    fn results_on_the_page(&self, start: &str, sample: &str) -> BTreeSet<String> {
        let mistakes = mistakes_caught_by(sample, &in_project(&self.problem.page()));
        let row = mistakes.into_iter().find(|it| it.text.starts_with(start));
        row.into_iter().flat_map(|row| row.results).collect()
    }

    fn rare_bugs_that_pass(&self, cases: Vec<(String, i64)>) -> Vec<String> {
        let passes = |bug: &str| {
            let is_right =
                |(input, answer): &(String, i64)| (self.program)(input, bug) == Some(*answer);
            cases.iter().all(is_right)
        };
        assert!(passes(""));
        let mut bugs: Vec<String> = self.rare.trim().lines().map(String::from).collect();
        bugs.extend((self.combined)());
        bugs.retain(|bug| passes(bug));
        bugs
    }
}

#[test]
fn each_row_of_a_pages_table_says_what_its_bugs_give_on_its_samples() {
    for catalogue in CATALOGUES {
        let (page, samples) = (page(catalogue.problem), samples(catalogue.problem));
        let (_, table) = page.rsplit_once("|---|---|\n").unwrap();
        assert_eq!(table.lines().count(), catalogue.rows().len());
        for (row, (start, bugs)) in table.lines().zip(catalogue.rows()) {
            assert!(row.starts_with(&format!("| {start}")), "{start}\n{row}");
            let folder = catalogue.problem.samples();
            let link = |name: &str| format!("[{name}](../{folder}/{name}.in)");
            let linked: Vec<_> = samples
                .iter()
                .filter(|sample| row.contains(&link(&sample.0)))
                .collect();
            assert_eq!(linked.len(), row.matches("](").count(), "{row}");
            let mut caught = BTreeSet::new();
            for (name, input, answer) in linked {
                let mut results = BTreeSet::new();
                for &bug in &bugs {
                    if let Some(result) = catalogue.wrong_result(bug, input, *answer) {
                        results.insert(catalogue.in_the_tables_words(result));
                        caught.insert(bug);
                    }
                }
                let on_the_page = catalogue.results_on_the_page(start, name);
                assert!(!results.is_empty(), "{name}: {start}");
                assert_eq!(on_the_page, results, "{name}: {start}");
            }
            assert_eq!(caught, BTreeSet::from_iter(bugs), "{start}");
        }
    }
}

#[test]
fn stress_finds_each_usual_bug_within_40_cases_and_shrinks_it_to_80_bytes() {
    let only_in_large_cases = [
        "days in 16 bits",
        "the last day in 16 bits",
        "best starts at 2,500",
    ];
    for catalogue in CATALOGUES {
        for bug in catalogue.rows().into_iter().flat_map(|(_, bugs)| bugs) {
            let fails = |case: &dyn Case| {
                (catalogue.program)(&case.to_string(), bug) != Some(case.answer())
            };
            for seed in [1, u64::MAX] {
                let found = cases(catalogue.problem, seed, 40).find(|case| fails(&**case));
                let mut case = found.expect(bug);
                if !only_in_large_cases.contains(&bug) {
                    shrink(
                        &mut case,
                        std::iter::empty(),
                        Duration::from_secs(3_600),
                        |case| Ok(fails(case)),
                    )
                    .unwrap();
                    assert!(fails(&*case) && case.broken_condition().is_none());
                    assert!(case.to_string().len() <= 80, "{bug}\n{case}");
                }
            }
        }
    }
}

#[test]
fn the_samples_catch_every_rare_bug() {
    for catalogue in CATALOGUES {
        let samples = samples(catalogue.problem).into_iter();
        let samples = samples.map(|(_, input, answer)| (input, answer)).collect();
        assert_eq!(catalogue.rare_bugs_that_pass(samples), [""; 0]);
    }
}

#[test]
fn the_first_200_cases_catch_every_rare_bug() {
    for catalogue in CATALOGUES {
        for seed in 1..=3 {
            let cases = cases(catalogue.problem, seed, 200);
            let cases = cases
                .map(|case| (case.to_string(), case.answer()))
                .collect();
            assert_eq!(catalogue.rare_bugs_that_pass(cases), [""; 0], "seed {seed}");
        }
    }
}

/// check.sh names no mistake for a program that fails most samples.
#[test]
fn the_page_has_the_smallest_failure_of_each_usual_bug() {
    for catalogue in CATALOGUES {
        let (problem, mut samples) = (catalogue.problem, samples(catalogue.problem));
        let size = |input: &str| problem.parse(input, Bounds::Statement).unwrap().size();
        samples.sort_by_cached_key(|(_, input, _)| size(input));
        let page = in_project(&problem.page());
        for (start, bugs) in catalogue.rows() {
            for bug in bugs {
                let mut results = Results::default();
                let mut smallest = None;
                for (name, input, answer) in &samples {
                    if let Some(result) = catalogue.wrong_result(bug, input, *answer) {
                        results.failed.insert(name.clone(), result);
                        smallest.get_or_insert(name);
                    } else {
                        results.passed.insert(name.clone());
                    }
                }
                let smallest = smallest.expect(bug);
                let passes_most = results.passed.len() > results.failed.len();
                let named = mistakes_to_name(smallest, &results, &page);
                let is_named = named.iter().any(|mistake| mistake.text.starts_with(start));
                assert_eq!(is_named, passes_most, "{bug}: {smallest}");
            }
        }
    }
}

#[test]
fn a_bug_that_a_long_sample_meets_first_still_shrinks_to_a_thin_office() {
    let Catalogue {
        problem, program, ..
    } = infection::CATALOGUE;
    let fails =
        |case: &dyn Case| program(&case.to_string(), "days in a byte") != Some(case.answer());
    let sequence = Sequence::new(problem, 1, &in_project(""));
    let index = (0..40).find(|&it| fails(&*sequence.case(it))).unwrap();
    let (mut case, others) = (sequence.case(index), sequence.shrink_first_to(index));
    shrink(&mut case, others, Duration::from_secs(3_600), |case| {
        Ok(fails(case))
    })
    .unwrap();
    assert!(case.to_string().len() <= 30, "{case}");
}

/// The page says that Baekjoon seems to accept such a program, and says so only of this sample.
#[test]
fn the_shortcut_that_misses_a_cross_fails_no_other_sample() {
    let catalogue = puzzle::CATALOGUE;
    let bug = "no negative offsets, both turn and swap";
    let mut failed = samples(catalogue.problem);
    failed.retain(|(_, input, answer)| catalogue.wrong_result(bug, input, *answer).is_some());
    let names: Vec<&str> = failed.iter().map(|(name, ..)| name.as_str()).collect();
    assert_eq!(names, ["cross"]);
}

/// check.sh shows only a small failure in full.
#[test]
fn a_sample_of_four_seats_catches_each_false_reason_to_answer_minus_1() {
    let Catalogue {
        problem, program, ..
    } = infection::CATALOGUE;
    let mut tiny = samples(problem);
    tiny.retain(|(_, input, _)| problem.parse(input, Bounds::Statement).unwrap().size() <= 4);
    for bug in [
        "-1 if a source is walled in",
        "-1 if a row is all immune",
        "-1 if a column is all immune",
    ] {
        let fails =
            |(_, input, answer): &(String, String, i64)| program(input, bug) != Some(*answer);
        assert!(tiny.iter().any(fails), "{bug}");
    }
}
