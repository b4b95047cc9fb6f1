//! The text that passes between the tool and a launcher. Each variant has a word of its own.

use super::{Kind, Limits, Run, Stdin, Task};
use crate::system::{Ending, Usage};
use std::ffi::OsString;
use std::time::Duration;

/// The launcher's arguments after the folder.
pub(super) fn encode_task(task: &Task) -> Vec<OsString> {
    let kind = match task.kind {
        Kind::Command => "command",
        Kind::Whole => "whole",
        Kind::Function => "function",
        Kind::Compiler => "compiler",
    };
    let mut args: Vec<OsString> = vec![
        kind.into(),
        task.limits.time.as_micros().to_string().into(),
        task.limits.is_wall_time.to_string().into(),
        task.limits.megabytes.to_string().into(),
    ];
    args.extend_from_slice(&task.command);
    args
}

pub fn decode_task(args: &[OsString]) -> Option<Task> {
    let [folder, kind, micros, is_wall_time, megabytes, command @ ..] = args else {
        return None;
    };
    let kind = match kind.to_str()? {
        "command" => Kind::Command,
        "whole" => Kind::Whole,
        "function" => Kind::Function,
        "compiler" => Kind::Compiler,
        _ => return None,
    };
    let limits = Limits {
        time: Duration::from_micros(micros.to_str()?.parse().ok()?),
        is_wall_time: is_wall_time.to_str()?.parse().ok()?,
        megabytes: megabytes.to_str()?.parse().ok()?,
    };
    Some(Task {
        folder: folder.into(),
        kind,
        limits,
        command: command.to_vec(),
    })
}

/// One line. The output is not in it, as the tool reads that from the files.
pub(super) fn encode_run(ending: Ending, wall: Duration, usage: Usage, stdin: Stdin) -> String {
    let stdin = match stdin {
        Stdin::Read => "read",
        Stdin::NeverRead => "never-read",
        Stdin::Unknown => "unknown",
    };
    let ending = match ending {
        Ending::Exit(code) => format!("exit {code}"),
        Ending::Signal(number) => format!("signal {number}"),
        Ending::OverTime => "over-time".into(),
        Ending::OverMemory => "over-memory".into(),
        Ending::OverOutput => "over-output".into(),
    };
    let wall = wall.as_nanos();
    let cpu = usage.cpu.as_nanos();
    format!("{wall} {cpu} {} {stdin} {ending}", usage.bytes)
}

/// `None` if the launcher sent an error message instead.
pub fn decode_run(reply: &str) -> Option<Run> {
    let words: Vec<&str> = reply.split(' ').collect();
    let [wall, cpu, bytes, stdin, ending @ ..] = &words[..] else {
        return None;
    };
    let stdin = match *stdin {
        "read" => Stdin::Read,
        "never-read" => Stdin::NeverRead,
        "unknown" => Stdin::Unknown,
        _ => return None,
    };
    let ending = match ending {
        ["exit", code] => Ending::Exit(code.parse().ok()?),
        ["signal", number] => Ending::Signal(number.parse().ok()?),
        ["over-time"] => Ending::OverTime,
        ["over-memory"] => Ending::OverMemory,
        ["over-output"] => Ending::OverOutput,
        _ => return None,
    };
    Some(Run {
        ending,
        wall: Duration::from_nanos(wall.parse().ok()?),
        usage: Usage {
            cpu: Duration::from_nanos(cpu.parse().ok()?),
            bytes: bytes.parse().ok()?,
        },
        stdin,
        stdout: Vec::new(),
        stderr: Vec::new(),
    })
}
