//! Runs cases on several cores, and hands over the results in order.

use super::{Runner, Trial, Verdict};
use crate::launcher::{Kind, STOP_FILE};
use crate::{Ending, Result};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::{fs, thread};

/// Works as `Judge::each` does, until a failure may come from running several cases at
/// once. Gives the index from which the cases must then run alone, or else `count`.
pub(super) fn together(
    runners: &mut [Runner],
    count: usize,
    work: &(impl Fn(&mut Runner, usize) -> Result<Trial> + Sync),
    mut take: impl FnMut(usize, Result<Trial>) -> Result<bool>,
) -> Result<usize> {
    // Copies of a user's command run in one folder, and may use the same files.
    let is_command = runners[0].program.kind == Kind::Command;
    let must_run_alone = &|trial: &Trial| match trial.run.ending {
        // Signal 9 is sent when the machine runs out of memory.
        Ending::OverTime | Ending::Signal(9) => true,
        _ => is_command && trial.verdict != Verdict::Accepted,
    };
    let folders = runners.iter().map(|it| &it.launcher.folder);
    let stop_files: Vec<_> = folders.map(|folder| folder.join(STOP_FILE)).collect();
    let next = &AtomicUsize::new(0);
    let stop_all = &|| {
        next.store(count, Relaxed);
        stop_files.iter().for_each(|it| drop(fs::write(it, "")));
    };
    let rest = thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for runner in runners {
            let sender = sender.clone();
            scope.spawn(move || loop {
                let index = next.fetch_add(1, Relaxed);
                match (index < count).then(|| work(runner, index)) {
                    Some(Ok(trial)) if must_run_alone(&trial) => stop_all(),
                    Some(trial) => drop(sender.send((index, trial))),
                    None => break,
                }
            });
        }
        drop(sender);
        let (mut ready, mut due) = (BTreeMap::new(), 0);
        for (index, trial) in results {
            ready.insert(index, trial);
            while let Some(trial) = ready.remove(&due) {
                let goes_on = take(due, trial);
                if goes_on != Ok(true) {
                    stop_all();
                    return goes_on.map(|_| count);
                }
                due += 1;
            }
        }
        Ok(due)
    });
    // Only now has every worker seen the request to stop.
    stop_files.iter().for_each(|it| drop(fs::remove_file(it)));
    rest
}
