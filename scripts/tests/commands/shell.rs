//! Ways to call the scripts.

use crate::support::{folder, root, run, Outcome};
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::{env, fs, thread};

/// One of the scripts, with `args` split at spaces.
pub fn script(name: &str, args: &str) -> Command {
    script_in(root(), name, args)
}

pub fn script_in(project: &Path, name: &str, args: &str) -> Command {
    let mut command = Command::new(project.join(format!("scripts/{name}.sh")));
    command.args(args.split_whitespace());
    command
}

/// The project's own samples of `problem`, or of all for "", as words for check.sh.
/// A test that names them is not changed by the samples that a user has added.
pub fn our_samples(problem: &str) -> String {
    let names = include_str!("../samples.txt").lines();
    let names: Vec<&str> = names.filter(|name| name.starts_with(problem)).collect();
    names.join(" ")
}

/// A folder that holds one sample of remote, whose answer is 6.
pub fn one_sample(name: &str) -> PathBuf {
    let folder = folder(name);
    fs::write(folder.join("a.in"), "5457\n3\n6 7 8\n").unwrap();
    fs::write(folder.join("a.out"), "6\n").unwrap();
    folder
}

/// check.sh on the samples in `folder`, with a shell `program`.
pub fn checking(folder: &Path, options: &str, program: &str) -> Command {
    let mut command = script("check", &format!("remote --samples . {options} -- sh -c"));
    command.arg(program).current_dir(folder);
    command
}

pub fn check(folder: &Path, options: &str, program: &str) -> Outcome {
    run(&mut checking(folder, options, program))
}

/// Saves `source` as `file` in a folder of its own, and checks it from there.
pub fn check_source(args: &str, file: &str, source: impl AsRef<[u8]>) -> Outcome {
    let folder = folder(&format!(
        "source {}",
        thread::current().name().unwrap().replace(':', " ")
    ));
    fs::write(folder.join(file), &source).unwrap();
    let outcome = run(script("check", args).arg(file).current_dir(&folder));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read(folder.join(file)).unwrap(), source.as_ref());
    outcome
}

pub fn attempt(name: &str) -> String {
    fs::read_to_string(root().join("scripts/attempts").join(name)).unwrap()
}

/// Whether this machine has what `file`, or the language named, is built with.
pub fn can_build(file: &str) -> bool {
    let (compiler, flag) = match file.rsplit('.').next().unwrap() {
        "py" => ("python3", "--version"),
        "pypy" => ("pypy3", "--version"),
        "c" => ("gcc", "--version"),
        "cpp" => ("g++", "--version"),
        "java" => ("javac", "-version"),
        "kt" => ("kotlinc-jvm", "-help"),
        "js" => ("node", "--version"),
        _ => ("rustc", "--version"),
    };
    static KNOWN: Mutex<BTreeMap<&str, bool>> = Mutex::new(BTreeMap::new());
    let ask = || {
        works(
            Command::new(compiler).arg(flag),
            &format!("what needs {compiler}"),
        )
    };
    *KNOWN.lock().unwrap().entry(compiler).or_insert_with(ask)
}

/// If it does not, says that `what` is skipped, or fails under `FAIL_ON_SKIP`.
pub fn works(command: &mut Command, what: &str) -> bool {
    let works = command.output().is_ok_and(|output| output.status.success());
    if !works {
        assert!(env::var_os("FAIL_ON_SKIP").is_none(), "cannot test {what}");
        // Unlike eprintln, this is not hidden when the test passes.
        io::stderr()
            .write_all(format!("skipped {what}\n").as_bytes())
            .unwrap();
    }
    works
}

/// Writes a shell script. A child process does it, as a file that this process holds
/// open for writing could not be run by another test's child.
pub fn executable(path: &Path, body: &str) {
    let write = r#"printf '#!/bin/sh\n%s\n' "$1" > "$0" && chmod +x "$0""#;
    run(Command::new("sh").args(["-c", write]).arg(path).arg(body)).expect(0, &[]);
}

/// The `before you submit` lines, which must come last or just above the tally.
pub fn warnings(out: &str) -> Vec<&str> {
    let lines = out
        .lines()
        .rev()
        .skip_while(|line| line.ends_with(" failed"));
    let mut warnings: Vec<&str> = lines
        .map_while(|line| line.strip_prefix("before you submit: "))
        .collect();
    assert_eq!(
        warnings.len(),
        out.matches("before you submit").count(),
        "{out}"
    );
    warnings.reverse();
    warnings
}
