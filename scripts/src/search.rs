//! Finding a case that a program fails, and making it small.

use crate::problems::{Case, Problem, Size};
use crate::rng::Rng;
use crate::verdict::Verdict;
use std::collections::hash_map::RandomState;
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::{Duration, Instant};

pub const DEFAULT_SEED: u64 = 1;
pub const DEFAULT_CASES: u64 = 2_000;
pub const SHRINK_TIME: Duration = Duration::from_secs(20);

/// The cases of a run. Small ones come first, since a find among them is quick
/// to shrink; one in fifty, at the end, has the statement's maximum size.
pub fn cases(problem: &Problem, seed: u64, count: u64) -> impl Iterator<Item = Box<dyn Case>> + '_ {
    let mut rng = Rng::new(seed);
    (1..=count).map(move |number| {
        let size = match (number * 100).div_ceil(count) {
            0..=50 => Size::Tiny,
            51..=98 => Size::Medium,
            _ => Size::Maximum,
        };
        (problem.generate)(&mut rng, size)
    })
}

pub struct Shrunk {
    pub case: Box<dyn Case>,
    pub ran_out_of_time: bool,
}

/// Moves to a simpler legal case for as long as one gets the same `verdict`.
pub fn shrink(
    mut case: Box<dyn Case>,
    verdict: Verdict,
    time: Duration,
    mut judge: impl FnMut(&dyn Case) -> Result<Verdict, String>,
) -> Result<Shrunk, String> {
    let deadline = Instant::now() + time;
    let (mut tried, hasher) = (HashSet::new(), RandomState::new());
    loop {
        let current = case.to_string();
        let (mut next, mut ran_out_of_time) = (None, false);
        for candidate in case.simpler().filter(|candidate| candidate.is_legal()) {
            if Instant::now() >= deadline {
                ran_out_of_time = true;
                break;
            }
            // Shorter, or as long and earlier in text order: so shrinking ends.
            let text = candidate.to_string();
            if (text.len(), &text) < (current.len(), &current)
                && tried.insert(hasher.hash_one(&text))
                && judge(&*candidate)? == verdict
            {
                next = Some(candidate);
                break;
            }
        }
        match next {
            Some(simpler) => case = simpler,
            None => {
                return Ok(Shrunk {
                    case,
                    ran_out_of_time,
                })
            }
        }
    }
}
