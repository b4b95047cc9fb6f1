//! Runs cases on several cores, and hands over the results in order.

use super::{Runner, Trial, Verdict};
use crate::launcher::{Kind, STOP_FILE};
use crate::{Ending, Result};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::{fs, thread};

/// The cases that the workers share.
struct Queue {
    next: AtomicUsize,
    count: usize,
    /// One for each worker's launcher.
    stop_files: Vec<PathBuf>,
}

impl Queue {
    fn take_index(&self) -> Option<usize> {
        let index = self.next.fetch_add(1, Relaxed);
        (index < self.count).then_some(index)
    }

    /// No further case starts, and those that are running are stopped.
    fn stop(&self) {
        self.next.store(self.count, Relaxed);
        for file in &self.stop_files {
            let _ = fs::write(file, "");
        }
    }
}

/// Works as `Judge::each` does, until a failure may come from running several cases at
/// once. Gives the index from which the cases must then run alone, or else `count`.
pub(super) fn together(
    runners: &mut [Runner],
    count: usize,
    work: &(impl Fn(&mut Runner, usize) -> Result<Trial> + Sync),
    take: impl FnMut(usize, Result<Trial>) -> Result<bool>,
) -> Result<usize> {
    let stop_file = |runner: &Runner| runner.launcher.folder.join(STOP_FILE);
    let queue = &Queue {
        next: AtomicUsize::new(0),
        count,
        stop_files: runners.iter().map(stop_file).collect(),
    };
    let alone_from = thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for runner in runners {
            let sender = sender.clone();
            scope.spawn(move || {
                while let Some(index) = queue.take_index() {
                    let trial = work(runner, index);
                    if trial.as_ref().is_ok_and(must_run_alone) {
                        queue.stop();
                    } else {
                        let _ = sender.send((index, trial));
                    }
                }
            });
        }
        drop(sender);
        take_in_order(results, queue, take)
    });
    // Only now has every worker seen the request to stop.
    for file in &queue.stop_files {
        let _ = fs::remove_file(file);
    }
    alone_from
}

fn must_run_alone(trial: &Trial) -> bool {
    match trial.run.ending {
        // Signal 9 is sent when the machine runs out of memory.
        Ending::OverTime | Ending::Signal(9) => true,
        // Copies of a user's command run in one folder, and may use the same files.
        _ => trial.program.kind == Kind::Command && trial.verdict != Verdict::Accepted,
    }
}

/// Gives the first index whose result never came, or the count if `take` wants no more.
fn take_in_order(
    results: Receiver<(usize, Result<Trial>)>,
    queue: &Queue,
    mut take: impl FnMut(usize, Result<Trial>) -> Result<bool>,
) -> Result<usize> {
    let mut waiting = BTreeMap::new();
    let mut due = 0;
    for (index, trial) in results {
        waiting.insert(index, trial);
        while let Some(trial) = waiting.remove(&due) {
            let wants_more = take(due, trial);
            if wants_more != Ok(true) {
                queue.stop();
                return wants_more.map(|_| queue.count);
            }
            due += 1;
        }
    }
    Ok(due)
}
