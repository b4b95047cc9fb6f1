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
    let (mut tried, hasher) = (HashSet::new(), RandomState::new());
    loop {
        let (current, mut next) = (case.to_string(), None);
        let candidates = others.by_ref().chain(case.simpler());
        for candidate in candidates.filter(|it| it.broken_condition().is_none()) {
            if Instant::now() >= deadline {
                return Ok(false);
            }
            // Each step makes the text shorter or earlier in order, so shrinking ends.
            let text = candidate.to_string();
            let is_simpler = (text.len(), &text) < (current.len(), &current);
            if is_simpler && tried.insert(hasher.hash_one(&text)) && still_fails(&*candidate)? {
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
