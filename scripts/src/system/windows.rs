//! A job object holds the program and its children. Closing it stops them, so they
//! end even if we are killed.

use super::{Ending, Usage};
use std::ffi::c_void;
use std::mem::size_of;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle as Handle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;
use std::{io, thread};

const CREATE_SUSPENDED: u32 = 0x4;
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
const NO_CRASH_DIALOG: u32 = 0x400;
const NO_ERROR_DIALOGS: u32 = 0x1 | 0x2;
const KILL_ON_JOB_CLOSE: u32 = 0x2000;
const QUERY_AND_READ: u32 = 0x1000 | 0x10;

/// `JOBOBJECT_BASIC_ACCOUNTING_INFORMATION`, class 1. Times are in 100 ns.
#[repr(C)]
#[derive(Default)]
struct Accounts {
    times: [u64; 4],
    faults_and_total: [u32; 2],
    active_processes: u32,
    terminated: u32,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, class 3.
#[repr(C)]
#[derive(Default)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`, class 9.
#[repr(C)]
#[derive(Default)]
struct JobLimits {
    times: [u64; 2],
    flags: u32,
    working_set_to_affinity: [usize; 4],
    classes: [u32; 2],
    io: [u64; 6],
    memory: [usize; 4],
}

/// `PROCESS_MEMORY_COUNTERS`.
#[repr(C)]
#[derive(Default)]
struct Memory {
    size_and_faults: [u32; 2],
    peak_working_set: usize,
    rest: [usize; 7],
}

#[link(name = "kernel32")]
extern "system" {
    fn CreateJobObjectW(security: *mut c_void, name: *mut u16) -> Handle;
    fn SetInformationJobObject(job: Handle, class: u32, from: *const JobLimits, size: u32) -> i32;
    fn QueryInformationJobObject(
        job: Handle,
        class: u32,
        to: *mut c_void,
        size: u32,
        written: *mut u32,
    ) -> i32;
    fn AssignProcessToJobObject(job: Handle, process: Handle) -> i32;
    fn TerminateJobObject(job: Handle, code: u32) -> i32;
    fn TerminateProcess(process: Handle, code: u32) -> i32;
    fn SetErrorMode(mode: u32) -> u32;
    fn OpenProcess(access: u32, inherit: i32, id: u32) -> Handle;
    fn K32GetProcessMemoryInfo(process: Handle, to: *mut Memory, size: u32) -> i32;
}

#[link(name = "ntdll")]
extern "system" {
    /// std keeps no handle to the thread that `ResumeThread` would need.
    fn NtResumeProcess(process: Handle) -> i32;
}

/// After this, the console's Ctrl-C does not reach `command`.
pub fn give_own_group(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// What node.exe is linked with.
pub fn most_stack_bytes() -> u64 {
    8 << 20
}

/// The stack cannot be set here: its size is fixed when a program is linked.
pub fn become_launcher(_stack_bytes: u64) {
    // SAFETY: this takes no pointer. The programs that we start inherit it.
    unsafe { SetErrorMode(NO_ERROR_DIALOGS) };
}

/// No process here inherits its parent's peak.
pub fn keep_memory_apart(_: &mut Command) {}

/// A running program and its children.
pub struct ProcessTree {
    job: OwnedHandle,
    leader: OwnedHandle,
    /// The highest peak seen so far, as a child cannot be asked once it has ended.
    peak: AtomicU64,
}

impl ProcessTree {
    pub fn start(command: &mut Command) -> io::Result<(ProcessTree, Child)> {
        // It starts suspended, so that it starts no child before it is in the job.
        let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        match ProcessTree::around(&child) {
            Ok(processes) => Ok((processes, child)),
            Err(error) => {
                child.kill()?;
                child.wait()?;
                Err(error)
            }
        }
    }

    fn around(child: &Child) -> io::Result<ProcessTree> {
        let limits = JobLimits {
            flags: KILL_ON_JOB_CLOSE | NO_CRASH_DIALOG,
            ..JobLimits::default()
        };
        let leader = std::os::windows::io::AsHandle::as_handle(child).try_clone_to_owned()?;
        // SAFETY: the handles are open, and `limits` has the size that is given.
        unsafe {
            let job = owned(CreateJobObjectW(null_mut(), null_mut()))?;
            let (raw_job, raw_leader) = (job.as_raw_handle(), leader.as_raw_handle());
            let size = size_of::<JobLimits>() as u32;
            succeeded(SetInformationJobObject(raw_job, 9, &limits, size))?;
            succeeded(AssignProcessToJobObject(raw_job, raw_leader))?;
            if NtResumeProcess(raw_leader) < 0 {
                return Err(io::Error::other("it could not be resumed"));
            }
            let peak = AtomicU64::new(0);
            Ok(ProcessTree { job, leader, peak })
        }
    }

    /// Blocks until the program itself ends.
    pub fn wait(&self, child: &mut Child) -> io::Result<()> {
        child.wait().map(drop)
    }

    pub fn stop(&self) {
        // SAFETY: both handles are open. The second call is for when the first fails.
        unsafe {
            TerminateJobObject(self.job.as_raw_handle(), 1);
            TerminateProcess(self.leader.as_raw_handle(), 1);
        }
    }

    /// Kills what the ended program left running, and gives what all of them used.
    pub fn finish(&self, mut child: Child) -> io::Result<(Ending, Usage)> {
        let usage = self.usage_so_far();
        self.stop();
        // Until they are gone, they hold their files open.
        for _ in 0..1_000 {
            if self.accounts().active_processes == 0 {
                break;
            }
            thread::sleep(Duration::from_millis(2));
        }
        Ok((Ending::Exit(child.wait()?.code().unwrap_or(1)), usage))
    }

    /// Memory is the working set, as on a judge. The job's own peak counts what is
    /// committed, and a JVM with the judge's flags commits a gigabyte at once.
    pub fn usage_so_far(&self) -> Usage {
        // SAFETY: class 3 is `Members`.
        let members: Members = unsafe { self.query(3) };
        let mut bytes = peak_of(&self.leader);
        for &id in members.ids.iter().take(members.listed as usize) {
            // SAFETY: the handle is new, and has no other owner.
            let member = unsafe { owned(OpenProcess(QUERY_AND_READ, 0, id as u32)) };
            bytes = bytes.max(member.map_or(0, |member| peak_of(&member)));
        }
        let [user, kernel, ..] = self.accounts().times;
        Usage {
            bytes: self.peak.fetch_max(bytes, Relaxed).max(bytes),
            cpu: Duration::from_nanos((user + kernel) * 100),
        }
    }

    fn accounts(&self) -> Accounts {
        // SAFETY: class 1 is `Accounts`.
        unsafe { self.query(1) }
    }

    /// Zeros, if the call fails.
    ///
    /// # Safety
    /// `T` is the structure that Windows defines for `class`.
    unsafe fn query<T: Default>(&self, class: u32) -> T {
        let mut reply = T::default();
        let to = (&mut reply as *mut T).cast();
        let size = size_of::<T>() as u32;
        QueryInformationJobObject(self.job.as_raw_handle(), class, to, size, null_mut());
        reply
    }
}

fn peak_of(process: &OwnedHandle) -> u64 {
    let mut memory = Memory::default();
    let size = size_of::<Memory>() as u32;
    // SAFETY: the handle is open, and `memory` has the size that is given.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut memory, size) };
    memory.peak_working_set as u64
}

/// # Safety
/// `handle` is null, or open and owned by no one else.
unsafe fn owned(handle: Handle) -> io::Result<OwnedHandle> {
    if handle.is_null() {
        return Err(io::Error::last_os_error());
    }
    Ok(OwnedHandle::from_raw_handle(handle))
}

fn succeeded(result: i32) -> io::Result<()> {
    match result {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}
