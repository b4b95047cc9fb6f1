//! The text that passes between the tool and a launcher.

use super::{Kind, Limits, Run, Stdin, Task};
use crate::system::{Ending, Usage};
use std::ffi::OsString;
use std::time::Duration;

/// The launcher's arguments after the folder.
pub(super) fn encode_task(task: &Task) -> Vec<OsString> {
    let Task { kind, limits, .. } = *task;
    let (micros, is_wall_time) = (limits.time.as_micros() as u64, limits.is_wall_time.into());
    let numbers = [kind as u64, micros, is_wall_time, limits.megabytes];
    let numbers = numbers.map(|number| number.to_string().into());
    [&numbers[..], &task.command].concat()
}

pub fn decode_task(args: &[OsString]) -> Option<Task> {
    let number = |i: usize| args.get(i)?.to_str()?.parse::<u64>().ok();
    let kinds = [Kind::Command, Kind::Whole, Kind::Function, Kind::Compiler];
    Some(Task {
        folder: args.first()?.into(),
        kind: *kinds.get(number(1)? as usize)?,
        limits: Limits {
            time: Duration::from_micros(number(2)?),
            is_wall_time: number(3)? == 1,
            megabytes: number(4)?,
        },
        command: args.get(5..)?.to_vec(),
    })
}

/// One line. The output is not in it, as the tool reads that from the files.
pub(super) fn encode_run(ending: Ending, wall: Duration, usage: Usage, stdin: Stdin) -> String {
    let (wall, cpu, bytes) = (wall.as_nanos(), usage.cpu.as_nanos(), usage.bytes);
    format!("{wall} {cpu} {bytes} {} {ending:?}", stdin as u8)
}

/// `None` if the launcher sent an error message instead.
pub fn decode_run(reply: &str) -> Option<Run> {
    let mut words = reply.split([' ', '(', ')']);
    let mut number = || words.next()?.parse::<u64>().ok();
    let [wall, cpu] = [number()?, number()?].map(Duration::from_nanos);
    let bytes = number()?;
    Some(Run {
        wall,
        usage: Usage { cpu, bytes },
        stdin: *[Stdin::Read, Stdin::NeverRead, Stdin::Unknown].get(number()? as usize)?,
        ending: match words.next()? {
            "Exit" => Ending::Exit(words.next()?.parse().ok()?),
            "Signal" => Ending::Signal(words.next()?.parse().ok()?),
            "OverTime" => Ending::OverTime,
            "OverMemory" => Ending::OverMemory,
            "OverOutput" => Ending::OverOutput,
            _ => return None,
        },
        stdout: Vec::new(),
        stderr: Vec::new(),
    })
}
