//! Linux and macOS. macOS has no `/proc`, so there memory and CPU time are known only
//! after a run, and only the program's process group is stopped.

use super::{Ending, Usage};
use std::ffi::{c_int, c_long};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{self, Child, Command, ExitStatus};
use std::time::Duration;
use std::{fs, io};

const SIGKILL: c_int = 9;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;

const P_PID: c_int = 1;
const WEXITED: c_int = 4;
const WNOWAIT: c_int = if cfg!(target_os = "linux") {
    1 << 24
} else {
    0x20
};

/// `rlim_t`.
#[cfg(target_env = "gnu")]
type Limit = std::ffi::c_ulong;
#[cfg(not(target_env = "gnu"))]
type Limit = u64;

/// `struct rusage`, with spare room at the end.
#[repr(C)]
#[derive(Default)]
struct Rusage {
    /// Seconds and microseconds, in the program and in the kernel.
    times: [[c_long; 2]; 2],
    peak: c_long,
    rest: [c_long; 31],
}

extern "C" {
    fn wait4(id: c_int, status: *mut c_int, options: c_int, usage: *mut Rusage) -> c_int;
    fn waitid(kind: c_int, id: u32, siginfo: *mut [u64; 16], options: c_int) -> c_int;
    fn kill(id: c_int, signal: c_int) -> c_int;
    fn getrlimit(resource: c_int, soft_and_hard: *mut [Limit; 2]) -> c_int;
    fn setrlimit(resource: c_int, soft_and_hard: *const [Limit; 2]) -> c_int;
}

/// After this, the terminal's Ctrl-C does not reach `command`.
pub fn give_own_group(command: &mut Command) {
    command.process_group(0);
}

/// The most stack that the system gives a program. On macOS it is a little under 64 MB.
pub fn most_stack_bytes() -> u64 {
    let mut stack = [Limit::MAX; 2];
    // SAFETY: the pointer is to a live pair of limits.
    unsafe { getrlimit(RLIMIT_STACK, &mut stack) };
    stack[1] as _
}

/// Sets the limits that our programs inherit.
pub fn become_launcher(stack_bytes: u64) {
    let most = most_stack_bytes();
    let stack = [stack_bytes.min(most) as Limit, most as Limit];
    // SAFETY: each pointer is to a live pair of limits.
    unsafe {
        setrlimit(RLIMIT_STACK, &stack);
        setrlimit(RLIMIT_CORE, &[0, 0]); // a crash leaves no file
    }
    #[cfg(target_os = "linux")]
    {
        /// Makes us the parent of every descendant that loses its own.
        const PR_SET_CHILD_SUBREAPER: c_int = 36;
        extern "C" {
            fn prctl(option: c_int, ...) -> c_int;
        }
        // SAFETY: this option takes one integer.
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_long) };
    }
}

/// With a hook, std starts the child by `fork`. Without one, the child shares our
/// address space at first, and our peak memory would be counted as its own.
pub fn keep_memory_apart(command: &mut Command) {
    // SAFETY: the hook does nothing.
    unsafe { command.pre_exec(|| Ok(())) };
}

/// A running program and its children.
pub struct ProcessTree {
    leader: u32,
}

impl ProcessTree {
    pub fn start(command: &mut Command) -> io::Result<(ProcessTree, Child)> {
        give_own_group(command);
        let child = command.spawn()?;
        Ok((ProcessTree { leader: child.id() }, child))
    }

    /// Blocks until the program ends. It is not reaped, so its id stays reserved and
    /// `stop` cannot signal another process.
    pub fn wait(&self, child: &mut Child) -> io::Result<()> {
        // SAFETY: the pointer is to a live value as large as a `siginfo_t`.
        match unsafe { waitid(P_PID, child.id(), &mut [0; 16], WEXITED | WNOWAIT) } {
            0 => Ok(()),
            _ => Err(io::Error::last_os_error()),
        }
    }

    /// Must not be called after `finish`.
    pub fn stop(&self) {
        stop(self.leader);
    }

    /// Kills what the ended program left running, and adds up what all of them used.
    pub fn finish(&self, child: Child) -> io::Result<(Ending, Usage)> {
        self.stop();
        let (status, mut usage) = reap(child.id())?;
        while let Some(&orphan) = children(process::id()).first() {
            stop(orphan);
            let (_, of_the_orphan) = reap(orphan)?;
            usage = usage.and(of_the_orphan);
        }
        let ending = match status.code() {
            Some(code) => Ending::Exit(code),
            None => Ending::Signal(status.signal().unwrap_or(0)),
        };
        Ok((ending, usage))
    }

    pub fn usage_so_far(&self) -> Usage {
        let mut usage = Usage::default();
        let mut pending = children(process::id());
        while let Some(id) = pending.pop() {
            pending.extend(children(id));
            usage = usage.and(usage_of(id).unwrap_or_default());
        }
        usage
    }
}

impl Usage {
    /// The usage of two processes together.
    fn and(self, other: Usage) -> Usage {
        Usage {
            bytes: self.bytes.max(other.bytes),
            cpu: self.cpu + other.cpu,
        }
    }
}

fn reap(id: u32) -> io::Result<(ExitStatus, Usage)> {
    let mut status = 0;
    let mut usage = Rusage::default();
    // SAFETY: both pointers are to live values that are large enough.
    if unsafe { wait4(id as c_int, &mut status, 0, &mut usage) } < 0 {
        return Err(io::Error::last_os_error());
    }
    let mut cpu = Duration::ZERO;
    for [seconds, micros] in usage.times {
        // On macOS the microseconds take 32 bits, and the rest is padding.
        cpu += Duration::new(seconds as u64, micros as u32 * 1_000);
    }
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let bytes = usage.peak as u64 * unit;
    Ok((ExitStatus::from_raw(status), Usage { bytes, cpu }))
}

/// Kills a child that is not yet reaped, and the group that it leads.
fn stop(id: u32) {
    for target in [-(id as c_int), id as c_int] {
        // SAFETY: this takes no pointer.
        unsafe { kill(target, SIGKILL) };
    }
}

fn usage_of(id: u32) -> Option<Usage> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let (_, after_label) = status.split_once("VmRSS:")?;
    let kilobytes: u64 = after_label.split_whitespace().next()?.parse().ok()?;

    let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    let (_, from_field_3) = stat.rsplit_once(')')?;
    // Fields 14 to 17: its own time and its reaped children's, in hundredths of a second.
    let times = from_field_3.split_whitespace().skip(11).take(4);
    let hundredths: u64 = times.flat_map(str::parse::<u64>).sum();
    Some(Usage {
        bytes: kilobytes * 1024,
        cpu: Duration::from_millis(10 * hundredths),
    })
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
