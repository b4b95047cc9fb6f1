use crate::support::{folder, root, run, script, script_in, utf16, Outcome};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

/// A folder that holds one sample, whose answer is 6.
fn one_sample(name: &str) -> PathBuf {
    let folder = folder(name);
    fs::write(folder.join("a.in"), "5457\n3\n6 7 8\n").unwrap();
    fs::write(folder.join("a.out"), "6\n").unwrap();
    folder
}

fn checking(folder: &Path, options: &str, program: &str) -> Command {
    let mut command = script("check", &format!("remote --samples . {options} -- sh -c"));
    command.arg(program).current_dir(folder);
    command
}

fn check(folder: &Path, options: &str, program: &str) -> Outcome {
    run(&mut checking(folder, options, program))
}

#[test]
fn our_solutions_pass_every_sample_from_any_directory() {
    let folders = fs::read_dir(root().join("samples")).unwrap();
    let files: usize = folders
        .flatten()
        .flat_map(|f| fs::read_dir(f.path()))
        .map(Iterator::count)
        .sum();
    let out = run(script("check", "").current_dir(folder("elsewhere")))
        .expect(0, &[])
        .out;
    assert!(
        out.ends_with(&format!("\n{} passed, 0 failed\n", files / 2)),
        "{out}"
    );
    assert!(!out.contains('\x1b'));
}

#[test]
fn each_verdict_is_given() {
    let folder = one_sample("verdicts");
    let hog = "x=x; while :; do x=$x$x; [ ${#x} -gt 60000000 ] && break; done; echo 6";
    for (options, program, parts) in [
        (
            "",
            "echo 7",
            &["WA ", "input:    5457", "expected: 6", "got:      7"][..],
        ),
        ("", "echo ' 6'", &["WA "]),
        ("", "echo; echo 6", &["WA "]),
        ("", "true", &["WA ", "(nothing)"]),
        (
            "",
            "echo 6; echo oops >&2; exit 3",
            &["RE ", "stderr:   oops", "exit:     3"],
        ),
        ("", "kill -9 $$", &["RE ", "signal:   9"]),
        ("--time-limit 0.1", "echo 6; sleep 600", &["TLE"]),
        ("--memory-limit 20 --time-limit 60", hog, &["MLE"]),
        ("--time-limit 60", "yes", &["OLE", "(cut: "]),
        ("--time-limit 60", "yes >&2", &["OLE"]),
    ] {
        check(&folder, options, program)
            .expect(1, parts)
            .expect(1, &["\n0 passed, 1 failed\n"]);
    }
    check(&folder, "", r"printf '6 \t\r\n\n\n'").expect(0, &["AC ", " ms ", " MB\n"]);
    check(&folder, "", "printf 6; echo debug >&2").expect(0, &["AC ", "wrote to stderr"]);
}

#[test]
fn a_large_input_is_cut_and_does_not_count_as_the_programs_memory() {
    let folder = one_sample("large");
    fs::write(folder.join("a.in"), "1 ".repeat(15_000_000)).unwrap();
    let out = check(&folder, "--memory-limit 20", "echo 7")
        .expect(1, &["WA ", "30000000 bytes"])
        .out;
    assert!(out.len() < 1_000);
}

/// Waits for something that another process does soon.
fn eventually(happened: impl Fn() -> bool) -> bool {
    (0..3_000).any(|_| {
        sleep(Duration::from_millis(20));
        happened()
    })
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_outlives_a_run() {
    let folder = one_sample("children");
    let spawn = "sleep 600 & a=$!; setsid sleep 600 & echo $$ $a $! > new; mv new ids";
    let all_gone = || {
        let ids = fs::read_to_string(folder.join("ids")).unwrap();
        ids.split_whitespace()
            .all(|id| !Path::new("/proc").join(id).exists())
    };
    check(&folder, "--time-limit 1", &format!("{spawn}; wait")).expect(1, &["TLE"]);
    assert!(all_gone());
    check(&folder, "", &format!("{spawn}; echo 6")).expect(0, &["AC "]);
    assert!(all_gone());
}

#[test]
fn killing_the_checker_stops_the_program_and_leaves_no_files() {
    let (folder, temporary) = (one_sample("killed"), folder("killed-temporary"));
    let mut command = checking(&folder, "--time-limit 600", "touch started; sleep 600");
    let mut checker = command
        .env("TMPDIR", &temporary)
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    assert!(eventually(|| folder.join("started").exists()));
    let scratch = || fs::read_dir(&temporary).unwrap().count();
    assert_eq!(scratch(), 1);
    checker.kill().unwrap();
    checker.wait().unwrap();
    assert!(eventually(|| scratch() == 0)); // which comes after the program's end
}

#[test]
fn samples_reach_the_program_as_plain_text_in_natural_order() {
    let folder = folder("encodings");
    for (name, bytes) in [
        ("case 10.in", utf16("\u{feff}1\r\n2\r\n", u16::to_le_bytes)),
        ("case 10.out", utf16("\u{feff}1-2-\r\n", u16::to_be_bytes)),
        ("case 2.in", "\u{feff}1\r\n2\r\n\x1a".into()),
        ("case 2.ans", "\u{feff}1-2- \r\n\r\n".into()),
        ("case 9.IN", "1\r2\r".into()),
        ("case 9.out", utf16("1-2-", u16::to_le_bytes)),
        ("._case 2.in", "metadata".into()),
        ("notes.txt", "ignored".into()),
    ] {
        fs::write(folder.join(name), bytes).unwrap();
    }
    let out = check(&folder, "", r"tr '\n' -")
        .expect(0, &["3 passed, 0 failed"])
        .out;
    assert!(out.find("case 2") < out.find("case 9") && out.find("case 9") < out.find("case 10"));
}

#[test]
fn it_never_passes_falsely() {
    let folder = folder("false");
    check(&folder, "", "true").expect(1, &["no samples", "0 passed, 1 failed"]);
    check(&folder, "--samples nowhere", "true").expect(1, &["no samples in nowhere"]);
    fs::write(folder.join("a.in"), "1").unwrap();
    check(&folder, "", "true").expect(1, &["a.in has no a.out or a.ans"]);
    fs::write(folder.join("a.out"), "\n").unwrap();
    check(&folder, "", "true").expect(1, &["a.out is empty"]);
    fs::write(folder.join("a.out"), b"\xff\xfe1").unwrap();
    check(&folder, "", "echo 1").expect(1, &["UTF-16 is damaged"]);
}

#[test]
fn a_wrong_call_exits_with_2() {
    for (args, message) in [
        ("tv", "known: infection, remote, puzzle"),
        ("--fast", "unknown option --fast"),
        ("--samples", "a value after --samples"),
        ("--time-limit nan", "a number from"),
        ("--memory-limit=0", "a number from"),
        ("--edition 2019", "2019"),
        ("remote --rustc ./no-rustc", "no-rustc"),
        ("remote --edition 2021 -- true", "take no command"),
        ("-- true", "one problem"),
        ("remote --", "a command after --"),
        ("remote -- no-such-program", "no-such-program"),
    ] {
        assert_eq!(
            run(&mut script("check", args)).expect(2, &[message]).out,
            ""
        );
    }
    for name in ["check", "stress", "explain", "bench"] {
        run(&mut script(name, "--help")).expect(0, &[&format!("Usage: scripts/{name}.sh")]);
    }
}

#[test]
fn a_command_is_run_as_arguments() {
    let folder = one_sample("arguments");
    fs::write(folder.join("a.out"), "$HOME;* --help").unwrap();
    let mut command = script("check", "remote --samples . -- echo $HOME;* --help");
    run(command.current_dir(folder)).expect(0, &["1 passed"]);
}

#[test]
fn a_main_rs_that_does_not_compile_is_a_ce_and_breaks_no_tool() {
    let copy = folder("copy");
    let parts = [
        "Cargo.toml",
        "Cargo.lock",
        "infection",
        "remote",
        "puzzle",
        "samples",
        "scripts",
    ];
    run(Command::new("cp")
        .arg("-R")
        .args(parts)
        .arg(&copy)
        .current_dir(root()))
    .expect(0, &[]);
    let manifest = fs::read_to_string(copy.join("Cargo.toml")).unwrap();
    let quick_to_build = manifest.replace("opt-level = 2", "opt-level = 0");
    fs::write(copy.join("Cargo.toml"), quick_to_build).unwrap();
    fs::write(copy.join("remote/src/main.rs"), "fn main() { let }").unwrap();
    let parts = [
        "CE  remote/src/main.rs",
        "--> Main.rs:1",
        "AC  puzzle/cross",
        ", 1 failed",
    ];
    run(&mut script_in(&copy, "check", "")).expect(1, &parts);
    run(&mut script_in(&copy, "stress", "remote")).expect(1, &parts[..2]);
    run(&mut script_in(&copy, "bench", "remote")).expect(1, &["CE remote/src/main.rs"]);

    // Saving is tried here, where the samples folder is not the project's own.
    let save = || {
        run(&mut script_in(
            &copy,
            "stress",
            "puzzle --save mine -- echo 0",
        ))
    };
    let saved = || {
        ["in", "out"]
            .map(|e| fs::read_to_string(copy.join(format!("samples/puzzle/mine.{e}"))).unwrap())
    };
    save().expect(1, &["saved: "]);
    assert_eq!(saved(), ["1 1\n1\n1 1\n1\n", "2\n"]);
    fs::write(copy.join("samples/puzzle/mine.out"), "edited").unwrap();
    save().expect(2, &["exists"]);
    assert_eq!(saved()[1], "edited");
}
