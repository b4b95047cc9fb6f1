//! Tests of the real binaries and scripts, run as a user runs them.

mod input_rules;
mod submissions;
mod support;

// These stand in for users' programs with `sh`.
#[cfg(unix)]
mod bench;
#[cfg(unix)]
mod check;
#[cfg(unix)]
mod explain;
#[cfg(unix)]
mod stress;
