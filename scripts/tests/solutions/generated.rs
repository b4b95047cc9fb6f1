//! Samples, stress cases and benchmark shapes: each is legal, and the solution
//! and the oracle agree on it.

use crate::support::{cases, default_cases, in_project, page, samples};
use crate::SOLUTIONS;
use std::time::Duration;
use tools::problems::{remote, Bounds, Problem, Size, PROBLEMS};
use tools::stress::{shrink, Sequence};

#[test]
fn every_problem_has_its_solution_tested() {
    let tested: Vec<&str> = SOLUTIONS.iter().map(|(problem, _)| problem.name).collect();
    assert_eq!(tested, PROBLEMS.iter().map(|p| p.name).collect::<Vec<_>>());
}

#[test]
fn samples_are_legal_and_true() {
    for problem in PROBLEMS {
        for (name, input, expected) in samples(problem) {
            let case = problem.parse(&input, Bounds::Solution).unwrap();
            assert_eq!(
                (case.broken_condition(), case.answer()),
                (None, expected),
                "{name}"
            );
        }
    }
}

#[test]
fn stress_cases_and_shapes_are_legal_and_solved() {
    for (problem, solution) in SOLUTIONS {
        let shapes = problem
            .shapes
            .iter()
            .map(|(_, build)| build(problem.statement_size));
        for case in default_cases(problem)
            .chain(cases(problem, 2, 200))
            .chain(shapes)
        {
            let text = case.to_string();
            assert_eq!(case.broken_condition(), None, "{text}");
            assert_eq!(solution(&mut text.as_bytes()), Ok(case.answer()), "{text}");
            assert_eq!(
                problem.parse(&text, Bounds::Solution).unwrap().to_string(),
                text
            );
        }
    }
}

#[test]
fn a_seed_fixes_the_cases() {
    for problem in PROBLEMS {
        let run = |seed| -> Vec<_> {
            cases(problem, seed, 150)
                .map(|case| case.to_string())
                .collect()
        };
        assert_eq!(run(7), run(7));
        assert_ne!(run(7), run(8));
    }
}

#[test]
fn the_first_200_hold_every_edge_case_with_the_tiny_ones_first() {
    for problem in PROBLEMS {
        let sequence = Sequence::new(problem, 3, &in_project(""));
        let first: Vec<_> = (0..200).map(|i| sequence.name_and_size(i)).collect();
        let edge_cases = first
            .iter()
            .filter(|(name, _)| !["random", "a sample"].contains(name));
        assert_eq!(edge_cases.count(), (problem.edge_cases)().len());
        assert_eq!(first[0].1, Size::Tiny);
        let mut opening = first[..sequence.opening.len()].to_vec();
        opening.retain(|(name, _)| *name != "a sample");
        assert!(opening.windows(2).all(|pair| pair[0].1 <= pair[1].1));
    }
}

/// A page names a sample with a link whose text is the sample's name.
#[test]
fn the_first_40_hold_every_sample_that_the_page_names() {
    for problem in PROBLEMS {
        let page = page(problem);
        let mut named = samples(problem);
        named.retain(|(name, ..)| page.contains(&format!("[{name}](")));
        assert!(!named.is_empty(), "{}", problem.name);
        for seed in [1, u64::MAX] {
            let first: Vec<String> = cases(problem, seed, 40)
                .map(|case| case.to_string())
                .collect();
            for (name, input, _) in &named {
                let case = problem.parse(input, Bounds::Statement).unwrap();
                assert!(first.contains(&case.to_string()), "{}/{name}", problem.name);
            }
        }
    }
}

#[test]
fn a_problem_may_have_few_edge_cases() {
    const WITH_NONE: Problem = Problem {
        edge_cases: Vec::new,
        ..remote::PROBLEM
    };
    let sequence = Sequence::new(&WITH_NONE, 1, &in_project(""));
    let names: Vec<&str> = sequence.opening.iter().map(|case| case.name).collect();
    let (random, samples) = names.split_at(10);
    assert_eq!(random, ["random"; 10]);
    assert!(!samples.is_empty() && samples.iter().all(|name| *name == "a sample"));
    for index in 0..100 {
        assert_eq!(sequence.case(index).broken_condition(), None);
    }
}

#[test]
fn shrinking_stops_when_its_time_is_up() {
    for problem in PROBLEMS {
        let mut case = (problem.shapes[0].1)(problem.statement_size);
        let before = case.to_string();
        assert_eq!(
            shrink(&mut case, std::iter::empty(), Duration::ZERO, |_| Ok(true)),
            Ok(false)
        );
        assert_eq!(case.to_string(), before);
    }
}

#[test]
fn special_targets_meet_each_special_list_on_every_seed() {
    for seed in 1..=3 {
        let first: Vec<String> = cases(&remote::PROBLEM, seed, 200)
            .map(|case| case.to_string())
            .collect();
        for target in [0, 1, 99, 100, 101] {
            let own = target % 10;
            for rest in [
                "0\n".into(),
                "1\n3\n".into(),
                format!("1\n{own}\n"),
                format!("2\n3 {own}\n"),
                "10\n".into(),
            ] {
                let start = format!("{target}\n{rest}");
                assert!(first.iter().any(|case| case.starts_with(&start)), "{start}");
            }
        }
    }
}
