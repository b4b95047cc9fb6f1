//! What the tool and its launcher tell each other, as text.

use super::launcher::{Measures, Orders};
use super::Limits;
use crate::error::Result;
use crate::system::{Ending, Usage};
use std::ffi::OsString;
use std::time::Duration;

impl Orders {
    /// The launcher's arguments after the folder.
    pub(super) fn encode(&self) -> impl Iterator<Item = OsString> + '_ {
        let numbers = [
            self.limits.time.as_micros() as u64,
            self.limits.is_wall_time.into(),
            self.limits.megabytes,
            self.is_users_command.into(),
            self.may_print_freely.into(),
        ];
        let numbers = numbers.into_iter().map(|number| number.to_string().into());
        numbers.chain(self.command.iter().cloned())
    }

    pub fn decode(args: &[OsString]) -> Option<Orders> {
        let number = |i: usize| args.get(i)?.to_str()?.parse::<u64>().ok();
        Some(Orders {
            folder: args.first()?.into(),
            limits: Limits {
                time: Duration::from_micros(number(1)?),
                is_wall_time: number(2)? == 1,
                megabytes: number(3)?,
            },
            is_users_command: number(4)? == 1,
            may_print_freely: number(5)? == 1,
            command: args.get(6).map(|_| args[6..].to_vec())?,
        })
    }
}

impl Measures {
    pub(super) fn encode(&self) -> String {
        let (kind, code) = match self.ending {
            Ending::Exit(code) => ("exit", code),
            Ending::Signal(signal) => ("signal", signal),
            Ending::OverTime => ("time", 0),
            Ending::OverMemory => ("memory", 0),
            Ending::OverOutput => ("output", 0),
        };
        let (wall, cpu) = (self.wall.as_nanos(), self.usage.cpu.as_nanos());
        format!(
            "{kind} {code} {wall} {cpu} {} {}",
            self.usage.bytes, self.ignored_stdin
        )
    }

    /// The measures in a reply, or the error that came in their place.
    pub(super) fn decode(reply: &str) -> Result<Measures> {
        let words: Vec<&str> = reply.split_whitespace().collect();
        let number = |i: usize| words.get(i)?.parse::<u64>().ok();
        let measures = || {
            let code = words.get(1)?.parse().ok()?;
            Some(Measures {
                ending: match words[0] {
                    "exit" => Ending::Exit(code),
                    "signal" => Ending::Signal(code),
                    "time" => Ending::OverTime,
                    "memory" => Ending::OverMemory,
                    "output" => Ending::OverOutput,
                    _ => return None,
                },
                wall: Duration::from_nanos(number(2)?),
                usage: Usage {
                    cpu: Duration::from_nanos(number(3)?),
                    bytes: number(4)?,
                },
                ignored_stdin: words.get(5)?.parse().ok()?,
            })
        };
        measures().ok_or_else(|| match reply.trim_end() {
            "" => "the process that runs the program was killed".into(),
            error => error.into(),
        })
    }
}
