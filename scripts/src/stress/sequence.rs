//! The cases of a seed, in order.

use crate::problems::{Case, Corner, Problem, Size};
use crate::rng::Rng;

/// How many random tiny cases come between the tiny corners and the large ones.
const WARM_UP: usize = 10;

pub struct Sequence {
    problem: &'static Problem,
    seed: u64,
    /// What starts every run. Small cases are first, as a find among them is
    /// quick to reach and to shrink.
    opening: Vec<Corner>,
}

pub struct Drawn {
    pub case: Box<dyn Case>,
    pub shape: &'static str,
    pub size: Size,
}

impl Sequence {
    pub fn new(problem: &'static Problem, seed: u64) -> Sequence {
        let mut opening = (problem.corners)();
        opening.extend((0..WARM_UP).map(|_| random(problem, Size::Tiny)));
        opening.sort_by_key(|corner| corner.size);
        Sequence {
            problem,
            seed,
            opening,
        }
    }

    /// How many cases it takes to meet every corner.
    pub fn corners_end(&self) -> usize {
        self.opening.len()
    }

    /// The case at `index`, from 0. It depends on no other, so any worker can make it.
    pub fn case(&self, index: usize) -> Drawn {
        let rng = &mut Rng::new(Rng::new(self.seed).bits().wrapping_add(index as u64));
        let size = match index % 50 {
            0 => Size::Maximum,
            1..=20 => Size::Tiny,
            _ => Size::Medium,
        };
        let random = random(self.problem, size);
        let corner = self.opening.get(index).unwrap_or(&random);
        Drawn {
            case: (corner.build)(rng),
            shape: corner.name,
            size: corner.size,
        }
    }
}

fn random(problem: &'static Problem, size: Size) -> Corner {
    Corner {
        name: "random",
        size,
        build: Box::new(move |rng| (problem.random)(rng, size)),
    }
}
