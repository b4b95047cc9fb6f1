//! Process control that std lacks, on Unix. Linux adds `/proc`; without it,
//! memory is judged only after a run, and a process group is all that is stopped.

use super::Ending;
use std::ffi::{c_int, c_long};
use std::os::unix::process::{parent_id, CommandExt, ExitStatusExt};
use std::process::{self, Child, Command, ExitStatus};
use std::{fs, io};

const SIGKILL: c_int = 9;
const SIGPIPE: c_int = 13;
const DEFAULT_ACTION: usize = 0;

/// `struct rusage`, with room to spare.
#[repr(C)]
#[derive(Default)]
struct Usage {
    times: [c_long; 4],
    peak: c_long,
    rest: [c_long; 31],
}

extern "C" {
    fn wait4(id: c_int, status: *mut c_int, options: c_int, usage: *mut Usage) -> c_int;
    fn kill(id: c_int, signal: c_int) -> c_int;
    fn signal(signal: c_int, action: usize) -> usize;
}

/// Lets `| head` end a tool, where printing would otherwise panic.
pub fn end_quietly_on_closed_pipe() {
    // SAFETY: this installs no handler.
    unsafe { signal(SIGPIPE, DEFAULT_ACTION) };
}

/// Makes this process the parent of every descendant that loses its own.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    {
        const PR_SET_CHILD_SUBREAPER: c_int = 36;
        extern "C" {
            fn prctl(option: c_int, ...) -> c_int;
        }
        // SAFETY: this option takes one integer.
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_long) };
    }
}

pub fn parent() -> u32 {
    parent_id()
}

pub fn give_own_group(command: &mut Command) {
    command.process_group(0);
}

/// Any hook makes std fork. Its usual start lends the child our whole address
/// space, and all of that would count towards the child's peak.
pub fn keep_memory_apart(command: &mut Command) {
    // SAFETY: the hook does nothing.
    unsafe { command.pre_exec(|| Ok(())) };
}

/// Blocks until `child` ends, and gives its peak memory in bytes.
pub fn wait(child: Child) -> io::Result<(Ending, Option<u64>)> {
    let (status, peak) = reap(child.id())?;
    let signalled = Ending::Signal(status.signal().unwrap_or(0));
    Ok((status.code().map_or(signalled, Ending::Exit), Some(peak)))
}

fn reap(id: u32) -> io::Result<(ExitStatus, u64)> {
    let (mut status, mut usage) = (0, Usage::default());
    // SAFETY: both pointers are to live values that are large enough.
    if unsafe { wait4(id as c_int, &mut status, 0, &mut usage) } < 0 {
        return Err(io::Error::last_os_error());
    }
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    Ok((ExitStatus::from_raw(status), usage.peak as u64 * unit))
}

/// Kills a child that is not yet reaped, and the group that it leads.
pub fn stop(id: u32) {
    send_kill(-(id as c_int));
    send_kill(id as c_int);
}

/// Kills what the ended program `id` left running, and gives the highest peak.
pub fn stop_leftovers(id: u32) -> Option<u64> {
    send_kill(-(id as c_int));
    let mut peak = None;
    while let Some(&orphan) = children(process::id()).first() {
        stop(orphan);
        let Ok((_, bytes)) = reap(orphan) else { break };
        peak = peak.max(Some(bytes));
    }
    peak
}

fn send_kill(target: c_int) {
    // SAFETY: this takes no pointer.
    unsafe { kill(target, SIGKILL) };
}

/// The resident bytes of our largest descendant.
pub fn memory_in_use() -> Option<u64> {
    let mut largest = None;
    let mut pending = children(process::id());
    while let Some(id) = pending.pop() {
        pending.extend(children(id));
        largest = largest.max(resident_bytes(id));
    }
    largest
}

fn resident_bytes(id: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let kilobytes = status.split_once("VmRSS:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<u64>().ok()? * 1024)
}

fn children(id: u32) -> Vec<u32> {
    let mut ids = Vec::new();
    let threads = fs::read_dir(format!("/proc/{id}/task"));
    for thread in threads.into_iter().flatten().flatten() {
        let list = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        ids.extend(list.split_whitespace().flat_map(str::parse::<u32>));
    }
    ids
}
