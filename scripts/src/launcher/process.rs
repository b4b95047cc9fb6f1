//! The launcher's own side. For each byte on its stdin, it runs the program once
//! and replies with a line.

use super::waiting::WaitTimer;
use super::{create_anew, messages, Kind, Stdin, Task, OUTPUT_BYTES, PRINTS_KEPT_BYTES, STOP_FILE};
use crate::scratch::unusable_folder;
use crate::system::{self, Ending, ProcessTree, Usage};
use crate::Result;
use std::fs::{self, File, FileTimes};
use std::io::{self, Read, Seek, Write};
use std::process::Command;
use std::sync::{mpsc, Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant, UNIX_EPOCH};

/// How often the watchdog checks the limits. A run's time is not rounded to it.
const TICK: Duration = Duration::from_millis(10);
const COMPILERS_STACK_BYTES: u64 = 8 << 20;

/// The run in progress, shared with the watchdog thread.
static RUNNING: Mutex<Option<Running>> = Mutex::new(None);

struct Running {
    processes: Arc<ProcessTree>,
    since: Instant,
    wait_timer: WaitTimer,
    stopped_for: Option<Ending>,
}

pub fn serve(task: Task) {
    system::become_launcher(match task.kind {
        Kind::Compiler => COMPILERS_STACK_BYTES,
        _ => task.limits.stack_bytes(),
    });
    // Our stdin closes when the tool ends. A thread reads it, so that this is seen during a run.
    let (sender, requests) = mpsc::channel();
    let reader = thread::spawn(move || {
        for request in io::stdin().lock().bytes().map_while(io::Result::ok) {
            let _ = sender.send(request);
        }
    });
    let task = Arc::new(task);
    let watched = Arc::clone(&task);
    thread::spawn(move || watch(&watched, || reader.is_finished()));
    for request in requests {
        let measure_memory = request == 1;
        let reply = run(&task, measure_memory).unwrap_or_else(|error| error.to_string());
        if writeln!(io::stdout(), "{reply}").is_err() {
            break;
        }
    }
}

/// Runs the program once, and gives the reply.
pub fn run(task: &Task, measure_memory: bool) -> Result<String> {
    let (mut command, mut stdin) = command(task).map_err(unusable_folder)?;
    if measure_memory {
        system::keep_memory_apart(&mut command);
    }
    let cannot_run = |error: io::Error| match task.kind {
        Kind::Whole | Kind::Function => unusable_folder(error),
        _ => format!("cannot run {:?}: {error}", task.command[0]).into(),
    };

    let since = Instant::now();
    let (processes, mut child) = ProcessTree::start(&mut command).map_err(cannot_run)?;
    let processes = Arc::new(processes);
    replace_running(Some(Running {
        processes: Arc::clone(&processes),
        since,
        wait_timer: WaitTimer::default(),
        stopped_for: None,
    }));
    let waited = processes.wait(&mut child);
    let wall = since.elapsed();

    let stopped_for = replace_running(None).and_then(|run| run.stopped_for);
    let finished = processes.finish(child);
    waited.map_err(cannot_run)?;
    let (own_ending, mut usage) = finished.map_err(cannot_run)?;
    if !measure_memory {
        usage.bytes = 0;
    }
    let passed = stopped_for.or(limit_passed(task, wall, usage));
    let ending = passed.unwrap_or(own_ending);
    let stdin = use_of(&mut stdin).map_err(unusable_folder)?;
    Ok(messages::encode_run(ending, wall, usage, stdin))
}

/// The command, and a second handle to its stdin that shares the read position.
fn command(task: &Task) -> io::Result<(Command, File)> {
    let stdin = File::open(task.folder.join("stdin"))?;
    let _ = stdin.set_times(FileTimes::new().set_accessed(UNIX_EPOCH));
    let mut command = Command::new(&task.command[0]);
    command.args(&task.command[1..]).stdin(stdin.try_clone()?);
    command.stdout(create_anew(&task.folder.join("stdout"))?);
    command.stderr(create_anew(&task.folder.join("stderr"))?);
    if task.kind != Kind::Command {
        command.current_dir(task.folder.join("work"));
    }
    Ok((command, stdin))
}

/// On Linux, reading `/dev/stdin` or mapping the file leaves its position at 0, and
/// changes only its access time.
fn use_of(stdin: &mut File) -> io::Result<Stdin> {
    if stdin.stream_position()? > 0 {
        return Ok(Stdin::Read);
    }
    if cfg!(unix) && was_accessed(stdin)? {
        return Ok(Stdin::Unknown);
    }
    if cfg!(target_os = "linux") && !records_access(stdin)? {
        return Ok(Stdin::Unknown);
    }
    Ok(Stdin::NeverRead)
}

fn was_accessed(file: &File) -> io::Result<bool> {
    Ok(file.metadata()?.accessed()? != UNIX_EPOCH)
}

/// Some file systems record no access. A read of our own shows whether this one does.
fn records_access(file: &mut File) -> io::Result<bool> {
    let count = file.read(&mut [0])?;
    Ok(count > 0 && was_accessed(file)?)
}

fn replace_running(run: Option<Running>) -> Option<Running> {
    std::mem::replace(&mut RUNNING.lock().expect("no holder panics"), run)
}

/// The watchdog. It stops the program when that passes a limit or waits too long, and
/// when the tool ends.
fn watch(task: &Task, tool_has_ended: impl Fn() -> bool) {
    loop {
        thread::sleep(TICK);
        let mut running = RUNNING.lock().expect("no holder panics");
        let Some(run) = running.as_mut() else {
            continue;
        };
        // Most runs are shorter than this, and measuring them would slow them.
        let wall = run.since.elapsed();
        if wall <= TICK {
            continue;
        }
        let usage = run.processes.usage_so_far();
        let passed = limit_passed(task, wall, usage);
        let only_waits = run
            .wait_timer
            .has_waited_too_long(&task.limits, wall, usage.cpu);
        let is_asked_to_stop = task.folder.join(STOP_FILE).exists();
        if run.stopped_for.is_none() {
            let is_over_time = only_waits || is_asked_to_stop;
            run.stopped_for = passed.or(is_over_time.then_some(Ending::OverTime));
        }
        if run.stopped_for.is_some() || tool_has_ended() {
            run.processes.stop();
        }
    }
}

fn limit_passed(task: &Task, wall: Duration, usage: Usage) -> Option<Ending> {
    for name in ["stdout", "stderr"] {
        let stream = task.folder.join(name);
        if fs::metadata(&stream).is_ok_and(|file| file.len() > OUTPUT_BYTES) {
            if task.kind != Kind::Function {
                return Some(Ending::OverOutput);
            }
            // A function's prints have no limit. They are cut, or they would fill the disk.
            let file = File::options().write(true).open(stream);
            let _ = file.and_then(|file| file.set_len(PRINTS_KEPT_BYTES));
        }
    }
    if usage.bytes > task.limits.megabytes << 20 {
        return Some(Ending::OverMemory);
    }
    let time = task.limits.judged_time(wall, usage.cpu);
    (time > task.limits.time).then_some(Ending::OverTime)
}
