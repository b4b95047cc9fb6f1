//! The part of `unix.rs` that Windows allows with std: no memory figures, and
//! children are stopped only along with a program that passes a limit.

use super::Ending;
use std::io;
use std::process::{Child, Command};

pub fn end_quietly_on_closed_pipe() {}

pub fn adopt_orphans() {}

/// Unknown, and not needed: Ctrl-C reaches every process of a console.
pub fn parent() -> u32 {
    0
}

pub fn give_own_group(_: &mut Command) {}

pub fn keep_memory_apart(_: &mut Command) {}

pub fn wait(mut child: Child) -> io::Result<(Ending, Option<u64>)> {
    Ok((Ending::Exit(child.wait()?.code().unwrap_or(1)), None))
}

pub fn stop(id: u32) {
    let args = ["/F", "/T", "/PID", &id.to_string()];
    let _ = Command::new("taskkill").args(args).output();
}

pub fn stop_leftovers(_: u32) -> Option<u64> {
    None
}

pub fn memory_in_use() -> Option<u64> {
    None
}
