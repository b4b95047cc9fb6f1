//! Work shared between cores, with the results of doing it in order on one.

use crate::error::Result;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

/// Hands `take` the result for each index below `count`, until it returns false.
/// A doubtful result ends the sharing: it and all that is left are done alone.
pub fn in_order<W: Send, T: Send>(
    workers: &mut [W],
    count: usize,
    work: impl Fn(&mut W, usize) -> T + Sync,
    is_doubtful: impl Fn(&T) -> bool + Sync,
    mut take: impl FnMut(usize, T) -> Result<bool>,
) -> Result<()> {
    let (mut ready, mut due) = (BTreeMap::new(), 0);
    let next = AtomicUsize::new(0);
    let halt = || next.store(count, Relaxed);
    let mut go_on = Ok(true);
    if workers.len().min(count) > 1 {
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for worker in workers.iter_mut() {
                let (sender, work, is_doubtful, next) =
                    (sender.clone(), &work, &is_doubtful, &next);
                scope.spawn(move || loop {
                    let index = next.fetch_add(1, Relaxed);
                    match (index < count).then(|| work(worker, index)) {
                        Some(result) if !is_doubtful(&result) => drop(sender.send((index, result))),
                        _ => break halt(),
                    }
                });
            }
            drop(sender);
            for (index, result) in results {
                ready.insert(index, result);
                while let Some(result) = ready.remove(&due) {
                    go_on = take(due, result);
                    due += 1;
                    if go_on != Ok(true) {
                        return halt();
                    }
                }
            }
        });
    }
    while go_on? && due < count {
        let result = ready
            .remove(&due)
            .unwrap_or_else(|| work(&mut workers[0], due));
        go_on = take(due, result);
        due += 1;
    }
    Ok(())
}
