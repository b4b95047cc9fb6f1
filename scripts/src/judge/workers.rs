//! Does work on several cores, and hands over the results in order.

use crate::error::Result;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

/// Hands `take` the result for each index below `count`, until it returns false.
/// After a result that `needs_a_rerun`, that index and the rest are done one at a time.
pub fn in_order<W: Send, T: Send>(
    workers: &mut [W],
    count: usize,
    work: impl Fn(&mut W, usize) -> T + Sync,
    needs_a_rerun: impl Fn(&T) -> bool + Sync,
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
                let (sender, work, needs_a_rerun, next) =
                    (sender.clone(), &work, &needs_a_rerun, &next);
                scope.spawn(move || loop {
                    let index = next.fetch_add(1, Relaxed);
                    match (index < count).then(|| work(worker, index)) {
                        Some(result) if !needs_a_rerun(&result) => {
                            drop(sender.send((index, result)))
                        }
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
