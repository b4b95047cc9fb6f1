use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{self, Command, Output, Stdio};
use std::sync::{mpsc, Once};
use std::thread;
use std::time::Duration;
use tools::problems::PROBLEMS;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// An empty folder, with a space and Hangul in its path.
pub fn folder(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("연습 폴더")
        .join(name);
    let _ = fs::remove_dir_all(&path);
    fs::create_dir_all(&path).unwrap();
    path
}

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Outcome {
        Outcome {
            code: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Outcome {
    /// Asserts the exit code, and that stdout and stderr hold each of `parts`.
    #[track_caller]
    pub fn expect(self, code: i32, parts: &[&str]) -> Outcome {
        let all = format!("{}{}", self.out, self.err);
        assert_eq!(self.code, Some(code), "{all}");
        for part in parts {
            assert!(all.contains(part), "no {part:?} in:\n{all}");
        }
        self
    }
}

/// Waits for something that another process does soon.
#[cfg(unix)]
pub fn eventually(happened: impl Fn() -> bool) -> bool {
    (0..3_000).any(|_| {
        thread::sleep(Duration::from_millis(20));
        happened()
    })
}

pub fn run(command: &mut Command) -> Outcome {
    command.output().unwrap().into()
}

pub fn piped(command: &mut Command) -> &mut Command {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
}

pub fn run_on(command: &mut Command, input: &[u8]) -> Outcome {
    let mut child = piped(command).spawn().unwrap();
    let _ = child.stdin.take().unwrap().write_all(input); // it may refuse early
    child.wait_with_output().unwrap().into()
}

/// Types `input` a line at a time, and no Ctrl-D. It fails if no answer comes.
pub fn answer_with_stdin_open(command: &mut Command, input: &str) -> Outcome {
    let mut child = piped(command).spawn().unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    for line in input.split_inclusive('\n') {
        keyboard.write_all(line.as_bytes()).unwrap();
    }
    let (sender, ended) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
    let output = ended.recv_timeout(Duration::from_secs(60));
    output.expect("it waits for more input").into()
}

/// Builds a solution alone in `folder` with the judge's command.
fn build(problem: &str, folder: &Path) -> Outcome {
    fs::copy(
        root().join(problem).join("src/main.rs"),
        folder.join("Main.rs"),
    )
    .unwrap();
    let binary = format!("Main{EXE_SUFFIX}");
    let args = ["--edition", "2018", "-O", "-o", &binary, "Main.rs"];
    run(Command::new("rustc").args(args).current_dir(folder))
}

/// A solution's binary, as a judge would build it.
pub fn binary(problem: &str) -> Command {
    static BUILT: Once = Once::new();
    let path =
        |name: &str| Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}{EXE_SUFFIX}"));
    BUILT.call_once(|| {
        // Moved into place whole, as another test process may be running it.
        let own = folder(&format!("build {}", process::id()));
        for problem in PROBLEMS {
            build(problem.name, &own).expect(0, &[]);
            fs::rename(own.join(format!("Main{EXE_SUFFIX}")), path(problem.name)).unwrap();
        }
        fs::remove_dir_all(own).unwrap();
    });
    Command::new(path(problem))
}

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}
