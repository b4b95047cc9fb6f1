//! Making a failing case small.

use crate::error::Result;
use crate::problems::Case;
use std::collections::hash_map::RandomState;
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::{Duration, Instant};

pub struct Shrunk {
    pub case: Box<dyn Case>,
    pub ran_out_of_time: bool,
}

/// Moves to a simpler legal case for as long as there is one that `still_fails`.
pub fn shrink(
    mut case: Box<dyn Case>,
    time: Duration,
    mut still_fails: impl FnMut(&dyn Case) -> Result<bool>,
) -> Result<Shrunk> {
    let deadline = Instant::now() + time;
    let (mut tried, hasher) = (HashSet::new(), RandomState::new());
    loop {
        let current = case.to_string();
        let (mut next, mut ran_out_of_time) = (None, false);
        for candidate in case
            .simpler()
            .filter(|case| case.broken_promise().is_none())
        {
            if Instant::now() >= deadline {
                ran_out_of_time = true;
                break;
            }
            // Shorter, or as long and earlier in text order: so shrinking ends.
            let text = candidate.to_string();
            if (text.len(), &text) < (current.len(), &current)
                && tried.insert(hasher.hash_one(&text))
                && still_fails(&*candidate)?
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
