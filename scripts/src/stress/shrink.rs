//! Making a failing case small.

use crate::{Case, Result};
use std::collections::hash_map::RandomState;
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::{Duration, Instant};

/// Replaces `case` by a simpler legal one for as long as there is one that
/// `still_fails`. The `others` are tried first. Returns false if the `time` ran out.
pub fn shrink(
    case: &mut Box<dyn Case>,
    mut others: impl Iterator<Item = Box<dyn Case>>,
    time: Duration,
    mut still_fails: impl FnMut(&dyn Case) -> Result<bool>,
) -> Result<bool> {
    let deadline = Instant::now() + time;
    // Hashes, as the texts of all the candidates may take much memory.
    let mut tried = HashSet::new();
    let hasher = RandomState::new();
    loop {
        let current = case.to_string();
        let mut next = None;
        for candidate in others.by_ref().chain(case.simpler()) {
            if candidate.broken_condition().is_some() {
                continue;
            }
            if Instant::now() >= deadline {
                return Ok(false);
            }
            let text = candidate.to_string();
            if !is_simpler(&text, &current) {
                continue;
            }
            let is_new = tried.insert(hasher.hash_one(&text));
            if !is_new {
                continue;
            }
            if still_fails(&*candidate)? {
                next = Some(candidate);
                break;
            }
        }
        match next {
            Some(simpler) => *case = simpler,
            None => return Ok(true),
        }
    }
}

/// Each step makes the text shorter or earlier in order, so shrinking ends.
fn is_simpler(text: &str, current: &str) -> bool {
    (text.len(), text) < (current.len(), current)
}
