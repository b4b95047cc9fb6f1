//! The launcher process. For each byte on its stdin it runs the program once,
//! and replies with a line: the ending, nanoseconds and peak bytes.

use super::{create_afresh, system, Ending, Limits, OUTPUT_LIMIT};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

pub(super) const MEASURE_MEMORY: u8 = b'm';
pub(super) const TIME_ONLY: u8 = b't';

/// How often the watchdog looks. The timing itself never waits for it.
const TICK: Duration = Duration::from_millis(10);

type Report = (Ending, Duration, Option<u64>);

struct Launcher {
    scratch: PathBuf,
    limits: Limits,
    command: Vec<OsString>,
    running: Mutex<Option<Running>>,
}

struct Running {
    id: u32,
    since: Instant,
    stopped_for: Option<Ending>,
}

/// `args` are the scratch folder, microseconds, megabytes and the command.
pub fn serve(args: Vec<OsString>) -> ExitCode {
    let number = |i: usize| args.get(i)?.to_str()?.parse::<u64>().ok();
    let (Some(micros), Some(megabytes), Some(_)) = (number(1), number(2), args.get(3)) else {
        return ExitCode::from(2);
    };
    let time = Duration::from_micros(micros);
    let launcher = Arc::new(Launcher {
        scratch: PathBuf::from(&args[0]),
        limits: Limits { time, megabytes },
        command: args[3..].to_vec(),
        running: Mutex::new(None),
    });
    system::adopt_orphans();
    let (watchdog, tool) = (Arc::clone(&launcher), system::parent());
    thread::spawn(move || watchdog.watch(tool));
    let mut request = [0];
    while io::stdin().read_exact(&mut request).is_ok() {
        let reply = match launcher.run(request[0] == MEASURE_MEMORY) {
            Ok(report) => encode(report),
            Err(error) => format!("cannot run {:?}: {error}", launcher.command[0]),
        };
        if writeln!(io::stdout(), "{reply}").is_err() {
            break;
        }
    }
    let _ = fs::remove_dir_all(&launcher.scratch);
    ExitCode::SUCCESS
}

impl Launcher {
    fn run(&self, measure_memory: bool) -> io::Result<Report> {
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .stdin(File::open(self.scratch.join("stdin"))?)
            .stdout(create_afresh(&self.scratch.join("stdout"))?)
            .stderr(create_afresh(&self.scratch.join("stderr"))?);
        system::give_own_group(&mut command);
        if measure_memory {
            system::keep_memory_apart(&mut command);
        }

        let since = Instant::now();
        let child = command.spawn()?;
        let id = child.id();
        self.replace_running(Some(Running {
            id,
            since,
            stopped_for: None,
        }));
        let (ending, peak) = system::wait(child)?;
        let time = since.elapsed();

        let stopped_for = self.replace_running(None).and_then(|run| run.stopped_for);
        let peak = peak.max(system::stop_leftovers(id));
        let peak = peak.filter(|_| measure_memory);
        let excess = stopped_for.or_else(|| self.excess(time, peak));
        Ok((excess.unwrap_or(ending), time, peak))
    }

    fn replace_running(&self, run: Option<Running>) -> Option<Running> {
        std::mem::replace(&mut self.running.lock().expect("no holder panics"), run)
    }

    /// Stops the program once it passes a limit, or once the `tool` has gone.
    fn watch(&self, tool: u32) {
        loop {
            thread::sleep(TICK);
            let mut running = self.running.lock().expect("no holder panics");
            if let Some(run) = running.as_mut().filter(|run| run.since.elapsed() > TICK) {
                let excess = self.excess(run.since.elapsed(), system::memory_in_use());
                run.stopped_for = run.stopped_for.or(excess);
                if run.stopped_for.is_some() || system::parent() != tool {
                    system::stop(run.id);
                }
            }
        }
    }

    fn excess(&self, time: Duration, memory: Option<u64>) -> Option<Ending> {
        let size = |name: &str| fs::metadata(self.scratch.join(name)).map_or(0, |file| file.len());
        if size("stdout").max(size("stderr")) > OUTPUT_LIMIT {
            Some(Ending::OverOutput)
        } else if memory > Some(self.limits.megabytes << 20) {
            Some(Ending::OverMemory)
        } else if time > self.limits.time {
            Some(Ending::OverTime)
        } else {
            None
        }
    }
}

fn encode((ending, time, peak): Report) -> String {
    let (kind, code) = match ending {
        Ending::Exit(code) => ("exit", code),
        Ending::Signal(signal) => ("signal", signal),
        Ending::OverTime => ("time", 0),
        Ending::OverMemory => ("memory", 0),
        Ending::OverOutput => ("output", 0),
    };
    let peak = peak.map_or("-".into(), |bytes| bytes.to_string());
    format!("{kind} {code} {} {peak}", time.as_nanos())
}

/// The report in a reply, or the error that came in its place.
pub(super) fn decode(reply: &str) -> Result<Report, String> {
    let words: Vec<&str> = reply.split_whitespace().collect();
    let report = || {
        let code = words.get(1)?.parse().ok()?;
        let ending = match words[0] {
            "exit" => Ending::Exit(code),
            "signal" => Ending::Signal(code),
            "time" => Ending::OverTime,
            "memory" => Ending::OverMemory,
            "output" => Ending::OverOutput,
            _ => return None,
        };
        let time = Duration::from_nanos(words.get(2)?.parse().ok()?);
        Some((ending, time, words.get(3)?.parse().ok()))
    };
    report().ok_or_else(|| match reply.trim_end() {
        "" => "the process that runs the program was killed".into(),
        error => error.into(),
    })
}
