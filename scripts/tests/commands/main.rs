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
mod compilers;
#[cfg(unix)]
mod crashes;
#[cfg(unix)]
mod explain;
#[cfg(unix)]
mod functions;
#[cfg(unix)]
mod jvm_calls;
#[cfg(unix)]
mod languages;
#[cfg(unix)]
mod limits;
#[cfg(unix)]
mod one_case;
#[cfg(unix)]
mod pages;
#[cfg(unix)]
mod plain_run;
#[cfg(unix)]
mod report;
#[cfg(unix)]
mod samples;
#[cfg(unix)]
mod second_run;
#[cfg(unix)]
mod shell;
#[cfg(unix)]
mod stderr_warning;
#[cfg(unix)]
mod stress;
#[cfg(unix)]
mod surroundings;
#[cfg(unix)]
mod waiting;
