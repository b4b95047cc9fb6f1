//! The cases of a seed, in order.

use crate::problems::{Bounds, Case, EdgeCase, Problem, Size};
use crate::samples::{self, mistakes_caught_by, read_case, Sample};
use crate::Rng;
use std::path::Path;

/// How many random tiny cases come between the tiny edge cases and the large ones.
const RANDOM_TINY_CASES: usize = 10;
/// The samples that catch the mistakes on a problem's page end at this case.
const USUAL_MISTAKES_WITHIN: usize = 40;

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
        for (name, size) in [("random", Size::Tiny); RANDOM_TINY_CASES] {
            let build = Box::new(move |rng: &mut Rng| (problem.random)(rng, size));
            opening.push(EdgeCase { name, size, build });
        }
        opening.sort_by_key(|case| case.size);
        let samples = samples_on_the_page(problem, root);
        let at = USUAL_MISTAKES_WITHIN.saturating_sub(samples.len());
        opening.splice(at..at, samples);
        Sequence {
            problem,
            seed,
            opening,
        }
    }

    /// The case at `index`, from 0. It depends on no other, so any worker can make it.
    pub fn case(&self, index: usize) -> Box<dyn Case> {
        let rng = &mut Rng::new(Rng::new(self.seed).bits().wrapping_add(index as u64));
        match self.opening.get(index) {
            Some(edge_case) => (edge_case.build)(rng),
            None => (self.problem.random)(rng, self.name_and_size(index).1),
        }
    }

    /// For a long sample at `index`: the later edge cases, as one may fail too and be shorter.
    pub fn shrink_first_to(&self, index: usize) -> impl Iterator<Item = Box<dyn Case>> + '_ {
        let is_long = index < USUAL_MISTAKES_WITHIN && self.case(index).to_string().len() > 1_000;
        let later = (index + 1..self.opening.len()).filter(move |_| is_long);
        later.map(|it| self.case(it))
    }

    pub fn name_and_size(&self, index: usize) -> (&'static str, Size) {
        match (self.opening.get(index), index % 50) {
            (Some(edge_case), _) => (edge_case.name, edge_case.size),
            (None, 0) => ("random", Size::Maximum),
            (None, 1..=20) => ("random", Size::Tiny),
            (None, _) => ("random", Size::Medium),
        }
    }
}

fn samples_on_the_page(problem: &'static Problem, root: &Path) -> Vec<EdgeCase> {
    let folder = samples::list(problem, &root.join(problem.samples()));
    let mut samples = folder.map_or(Vec::new(), |it| it.samples);
    samples.retain(|it| !mistakes_caught_by(&it.name, &root.join(problem.page())).is_empty());
    samples.sort_by_key(|it| it.size);
    let edge_case = |sample: &Sample| {
        let case = read_case(problem, &sample.input, Bounds::Statement)?;
        let (name, text, is_tiny) = ("a sample", case.to_string(), case.size() <= 200);
        let size = if is_tiny { Size::Tiny } else { Size::Maximum };
        let parse = move || problem.parse(&text, Bounds::Statement);
        let build = Box::new(move |_: &mut Rng| parse().expect("it has been read"));
        Some(EdgeCase { name, size, build })
    };
    samples.iter().filter_map(edge_case).collect()
}
