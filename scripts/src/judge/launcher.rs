//! The launcher, a second copy of the tool, which starts the program. A child's
//! peak memory includes what its parent held when it was born, so that parent must
//! be small; and the launcher outlives a Ctrl-C, to stop the program.
//!
//! For each byte on its stdin it runs the program once, and replies with a line.

use super::limits::{Limits, OUTPUT_BYTES};
use crate::error::Result;
use crate::program::set_environment;
use crate::scratch::trouble;
use crate::system::{self, Ending, ProcessTree, Usage};
use std::ffi::OsString;
use std::fs::{self, File, FileTimes};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant, UNIX_EPOCH};

pub const LAUNCHER_FLAG: &str = "--launcher";
pub(super) const MEASURE_MEMORY: u8 = b'm';
pub(super) const TIME_ONLY: u8 = b't';

/// How often the watchdog looks. The timing itself never waits for it.
const TICK: Duration = Duration::from_millis(10);

pub struct Orders {
    /// Holds the three streams, and `work`, in which a built program runs.
    pub folder: PathBuf,
    pub limits: Limits,
    pub is_users_command: bool,
    /// A function's prints are not judged, so they have no limit.
    pub may_print_freely: bool,
    pub command: Vec<OsString>,
}

pub struct Measures {
    pub ending: Ending,
    pub wall: Duration,
    pub usage: Usage,
    pub ignored_stdin: bool,
}

pub struct Launcher {
    orders: Orders,
    running: Mutex<Option<Running>>,
}

struct Running {
    processes: Arc<ProcessTree>,
    since: Instant,
    stopped_for: Option<Ending>,
}

/// The launcher's life.
pub fn serve(orders: Orders) {
    let tool_has_gone = system::become_launcher(orders.limits.stack_bytes());
    let launcher = Arc::new(Launcher::new(orders));
    let watchdog = Arc::clone(&launcher);
    thread::spawn(move || watchdog.watch(tool_has_gone));
    let mut request = [0];
    while io::stdin().read_exact(&mut request).is_ok() {
        let reply = launcher.run(request[0] == MEASURE_MEMORY);
        let reply = reply.map_or_else(|error| error.to_string(), |measures| measures.encode());
        if writeln!(io::stdout(), "{reply}").is_err() {
            break;
        }
    }
}

impl Launcher {
    pub fn new(orders: Orders) -> Launcher {
        let running = Mutex::new(None);
        Launcher { orders, running }
    }

    pub fn run(&self, measure_memory: bool) -> Result<Measures> {
        let (mut command, mut stdin) = self.command().map_err(trouble)?;
        if measure_memory {
            system::keep_memory_apart(&mut command);
        }
        let cannot_run = |error: io::Error| match self.orders.is_users_command {
            true => format!("cannot run {:?}: {error}", self.orders.command[0]).into(),
            false => trouble(error),
        };

        let since = Instant::now();
        let (processes, mut child) = ProcessTree::start(&mut command).map_err(cannot_run)?;
        let processes = Arc::new(processes);
        self.replace_running(Some(Running {
            processes: Arc::clone(&processes),
            since,
            stopped_for: None,
        }));
        let ended = processes.wait(&mut child);
        let wall = since.elapsed();

        let stopped_for = self.replace_running(None).and_then(|run| run.stopped_for);
        let (ending, mut usage) = ended.and(processes.finish(child)).map_err(cannot_run)?;
        if !measure_memory {
            usage.bytes = 0;
        }
        Ok(Measures {
            ending: stopped_for
                .or_else(|| self.excess(wall, usage))
                .unwrap_or(ending),
            wall,
            usage,
            ignored_stdin: was_never_read(&mut stdin).map_err(trouble)?,
        })
    }

    /// With a handle that shares its place in stdin.
    fn command(&self) -> io::Result<(Command, File)> {
        let Orders {
            folder,
            command: words,
            ..
        } = &self.orders;
        let stdin = File::open(folder.join("stdin"))?;
        let _ = stdin.set_times(FileTimes::new().set_accessed(UNIX_EPOCH));
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(stdin.try_clone()?)
            .stdout(create_afresh(&folder.join("stdout"))?)
            .stderr(create_afresh(&folder.join("stderr"))?);
        set_environment(&mut command, self.orders.is_users_command);
        if !self.orders.is_users_command {
            let work = folder.join("work");
            if !fs::read_dir(&work).is_ok_and(|mut files| files.next().is_none()) {
                let _ = fs::remove_dir_all(&work);
                fs::create_dir_all(&work)?;
            }
            command.current_dir(work);
        }
        Ok((command, stdin))
    }

    fn replace_running(&self, run: Option<Running>) -> Option<Running> {
        std::mem::replace(&mut self.running.lock().expect("no holder panics"), run)
    }

    /// Stops the program once it passes a limit, or once the tool has gone.
    fn watch(&self, tool_has_gone: impl Fn() -> bool) {
        loop {
            thread::sleep(TICK);
            let mut running = self.running.lock().expect("no holder panics");
            if let Some(run) = running.as_mut().filter(|run| run.since.elapsed() > TICK) {
                let excess = self.excess(run.since.elapsed(), run.processes.usage_so_far());
                run.stopped_for = run.stopped_for.or(excess);
                if run.stopped_for.is_some() || tool_has_gone() {
                    run.processes.stop();
                }
            }
        }
    }

    fn excess(&self, wall: Duration, usage: Usage) -> Option<Ending> {
        for stream in ["stdout", "stderr"].map(|name| self.orders.folder.join(name)) {
            if fs::metadata(&stream).is_ok_and(|file| file.len() > OUTPUT_BYTES) {
                if !self.orders.may_print_freely {
                    return Some(Ending::OverOutput);
                }
                // Only the start is ever shown, and the rest would fill the disk.
                let _ = File::options()
                    .write(true)
                    .open(stream)
                    .and_then(|file| file.set_len(1 << 16));
            }
        }
        let limits = &self.orders.limits;
        if usage.bytes > limits.megabytes << 20 {
            Some(Ending::OverMemory)
        } else {
            limits
                .is_over_time(wall, usage.cpu)
                .then_some(Ending::OverTime)
        }
    }
}

/// True only if that is certain. On Linux, reading `/dev/stdin` or mapping the file
/// leaves its position at 0, and changes only its access time.
fn was_never_read(stdin: &mut File) -> io::Result<bool> {
    let was_accessed = |file: &File| io::Result::Ok(file.metadata()?.accessed()? != UNIX_EPOCH);
    if stdin.stream_position()? > 0 || (cfg!(unix) && was_accessed(stdin)?) {
        return Ok(false);
    }
    // Some file systems record no access. A read of our own shows whether this one does.
    Ok(!cfg!(target_os = "linux") || (stdin.read(&mut [0])? == 1 && was_accessed(stdin)?))
}

/// Truncating a file instead would make some file systems flush it to disk. On
/// Unix it is appended to, so that it stays short once it has been cut.
pub(super) fn create_afresh(path: &Path) -> io::Result<File> {
    let _ = fs::remove_file(path);
    File::options()
        .write(true)
        .append(cfg!(unix))
        .create_new(true)
        .open(path)
}
