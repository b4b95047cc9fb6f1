//! The cases of a seed, in order.

use crate::problems::{Bounds, Case, EdgeCase, Problem, Size};
use crate::samples::{self, is_linked, read_case, Folder, Sample};
use crate::Rng;
use std::path::Path;

/// How many random tiny cases come between the tiny edge cases and the large ones.
const RANDOM_TINY_CASES: usize = 10;
/// The samples that a problem's page names end at this case, or before.
const USUAL_MISTAKES_WITHIN: usize = 40;
/// A sample up to this `Case::size` counts as tiny.
const LARGEST_TINY_SAMPLE: u64 = 200;
/// A case of more bytes is long.
const LONGEST_SHORT_CASE: usize = 1_000;

pub struct Sequence {
    problem: &'static Problem,
    seed: u64,
    /// The first cases of every run. The small ones come first, as a failure
    /// among them is quick to reach and to shrink.
    pub opening: Vec<EdgeCase>,
}

impl Sequence {
    /// `root` is the project's folder.
    pub fn new(problem: &'static Problem, seed: u64, root: &Path) -> Sequence {
        let mut opening = (problem.edge_cases)();
        for _ in 0..RANDOM_TINY_CASES {
            opening.push(EdgeCase {
                name: "random",
                size: Size::Tiny,
                build: Box::new(|rng| (problem.random)(rng, Size::Tiny)),
            });
        }
        opening.sort_by_key(|case| case.size);
        let samples = samples_on_the_page(problem, root);
        let cases_before = USUAL_MISTAKES_WITHIN.saturating_sub(samples.len());
        let at = cases_before.min(opening.len());
        opening.splice(at..at, samples);
        Sequence {
            problem,
            seed,
            opening,
        }
    }

    /// The case at `index`, from 0. It depends on no other, so any worker can make it.
    pub fn case(&self, index: usize) -> Box<dyn Case> {
        let seed_of_case_0 = Rng::new(self.seed).bits();
        let rng = &mut Rng::new(seed_of_case_0.wrapping_add(index as u64));
        match self.opening.get(index) {
            Some(edge_case) => (edge_case.build)(rng),
            None => (self.problem.random)(rng, random_size(index)),
        }
    }

    /// For a long sample at `index`: the later edge cases, as one may fail too and be shorter.
    pub fn shrink_first_to(&self, index: usize) -> impl Iterator<Item = Box<dyn Case>> + '_ {
        let is_long = self.case(index).to_string().len() > LONGEST_SHORT_CASE;
        let later = if index < USUAL_MISTAKES_WITHIN && is_long {
            index + 1..self.opening.len()
        } else {
            0..0
        };
        later.map(|index| self.case(index))
    }

    pub fn name_and_size(&self, index: usize) -> (&'static str, Size) {
        match self.opening.get(index) {
            Some(edge_case) => (edge_case.name, edge_case.size),
            None => ("random", random_size(index)),
        }
    }
}

/// The size of a case after the opening.
fn random_size(index: usize) -> Size {
    match index % 50 {
        0 => Size::Maximum,
        1..=20 => Size::Tiny,
        _ => Size::Medium,
    }
}

/// The samples that the problem's page names, from the smallest up.
fn samples_on_the_page(problem: &'static Problem, root: &Path) -> Vec<EdgeCase> {
    let Ok(Folder { mut samples, .. }) = samples::list(problem, &root.join(problem.samples()))
    else {
        return Vec::new();
    };
    let page = root.join(problem.page());
    samples.retain(|sample| is_linked(&sample.name, &page));
    samples.sort_by_key(|sample| sample.size);
    let edge_case = |sample| as_edge_case(problem, sample);
    samples.iter().filter_map(edge_case).collect()
}

/// `None` if the sample is no legal case.
fn as_edge_case(problem: &'static Problem, sample: &Sample) -> Option<EdgeCase> {
    let case = read_case(problem, &sample.input, Bounds::Statement)?;
    let is_tiny = case.size() <= LARGEST_TINY_SAMPLE;
    let text = case.to_string();
    Some(EdgeCase {
        name: "a sample",
        size: if is_tiny { Size::Tiny } else { Size::Maximum },
        build: Box::new(move |_| {
            let case = problem.parse(&text, Bounds::Statement);
            case.expect("it has been read before")
        }),
    })
}
