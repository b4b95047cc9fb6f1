//! The cases of a seed, in order.

use crate::problems::{Case, EdgeCase, Problem, Size};
use crate::rng::Rng;

/// How many random tiny cases come between the tiny edge cases and the large ones.
const RANDOM_TINY_CASES: usize = 10;

pub struct Sequence {
    problem: &'static Problem,
    seed: u64,
    /// The first cases of every run. The small ones come first, as a failure
    /// among them is quick to reach and to shrink.
    pub opening: Vec<EdgeCase>,
}

impl Sequence {
    pub fn new(problem: &'static Problem, seed: u64) -> Sequence {
        let mut opening = (problem.edge_cases)();
        opening.extend((0..RANDOM_TINY_CASES).map(|_| EdgeCase {
            name: "random",
            size: Size::Tiny,
            build: Box::new(|rng| (problem.random)(rng, Size::Tiny)),
        }));
        opening.sort_by_key(|case| case.size);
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

    pub fn name_and_size(&self, index: usize) -> (&'static str, Size) {
        match (self.opening.get(index), index % 50) {
            (Some(edge_case), _) => (edge_case.name, edge_case.size),
            (None, 0) => ("random", Size::Maximum),
            (None, 1..=20) => ("random", Size::Tiny),
            (None, _) => ("random", Size::Medium),
        }
    }
}
