//! Process control that std lacks. `unix.rs` and `windows.rs` have the same functions.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod native;

pub use native::*;

use std::time::Duration;

/// What a program and its children have used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// The resident memory of the largest process.
    pub bytes: u64,
    pub cpu: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exit(i32),
    Signal(i32),
    OverTime,
    OverMemory,
    OverOutput,
}
