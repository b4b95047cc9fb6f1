//! The scripts in a changed checkout, or on a machine that is set up otherwise.

use crate::shell::{can_build, checking, one_sample, our_samples, script, script_in, works};
use crate::support::{folder, piped, root, run};
use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Its tools are built without optimisation, which is quicker.
fn copy_of_the_project(name: &str) -> PathBuf {
    let copy = folder(name);
    let parts = fs::read_dir(root())
        .unwrap()
        .flatten()
        .map(|entry| entry.path());
    let parts = parts.filter(|part| !part.ends_with("target") && !part.ends_with(".git"));
    run(Command::new("cp").arg("-R").args(parts).arg(&copy)).expect(0, &[]);
    let manifest = fs::read_to_string(copy.join("Cargo.toml")).unwrap();
    fs::write(
        copy.join("Cargo.toml"),
        manifest.replace("opt-level = 1", "opt-level = 0"),
    )
    .unwrap();
    copy
}

#[test]
#[ignore = "slow"]
fn a_replaced_main_rs_breaks_no_tool_and_cargos_folder_is_used() {
    let (copy, target) = (copy_of_the_project("copy"), folder("copy's target"));
    fs::write(copy.join("remote/src/main.rs"), "fn main() { let }").unwrap();
    let call = |name, args: &str| {
        run(script_in(&copy, name, args)
            .env("CARGO_TARGET_DIR", &target)
            .current_dir(&copy))
    };

    let parts = [
        "CE  ",
        "remote/src/main.rs:1",
        "AC  puzzle/cross",
        ", 1 failed",
    ];
    call("check", &our_samples("")).expect(1, &parts);
    call("stress", "remote").expect(1, &parts[..2]);
    call("bench", "remote").expect(1, &parts[..2]);
    call("explain", "remote/example-1").expect(0, &["press: 5 4 5 5 + +"]);
    fs::write(
        copy.join("remote/src/main.rs"),
        r#"fn main() { println!("-1") }"#,
    )
    .unwrap();
    call("stress", "remote").expect(1, &["press: 0\n"]);
    call("check", &our_samples("remote")).expect(1, &["press: 0\n"]);
    assert!(!copy.join("target").exists());

    // Saving is tried here, where the samples folder is not the project's own.
    for extension in ["in", "out"] {
        let _ = fs::remove_file(copy.join(format!("samples/puzzle/mine.{extension}")));
    }
    let saved = || {
        ["in", "out"]
            .map(|e| fs::read_to_string(copy.join(format!("samples/puzzle/mine.{e}"))).unwrap())
    };
    call("stress", "puzzle --save mine -- echo 0").expect(1, &["saved: ", "\nAB\n"]);
    assert_eq!(saved(), ["1 1\n1\n1 1\n1\n", "2\n"]);
    fs::write(copy.join("samples/puzzle/mine.out"), "edited").unwrap();
    call("stress", "puzzle --save mine -- echo 0").expect(2, &["exists"]);
    assert_eq!(saved()[1], "edited");
}

#[test]
#[ignore = "slow"]
fn a_counterexample_is_saved_if_stdout_is_closed_and_shown_if_saving_fails() {
    let copy = copy_of_the_project("saving");
    let stress = |name: &str, program: &str| {
        let args = format!("puzzle --save {name} --time-limit 60 -- sh -c");
        let mut command = script_in(&copy, "stress", &args);
        command.arg(program).current_dir(&copy);
        command.env("CARGO_TARGET_DIR", copy.join("target"));
        command
    };
    let sample = |file: &str| fs::read_to_string(copy.join("samples/puzzle").join(file)).unwrap();

    // As with `| head -2`. The program answers only after stdout has been closed.
    let waits = "until [ -e closed ]; do sleep 0.02; done; echo 0";
    let mut tool = piped(&mut stress("after-head", waits)).spawn().unwrap();
    let stdout = BufReader::new(tool.stdout.take().unwrap());
    assert_eq!(stdout.lines().take(2).count(), 2);
    fs::write(copy.join("closed"), "").unwrap();
    assert_eq!(tool.wait().unwrap().code(), Some(141));
    assert_eq!(sample("after-head.in"), "1 1\n1\n1 1\n1\n");
    assert_eq!(sample("after-head.out"), "2\n");

    // The name is free when the run starts, and is taken when the case is saved.
    let takes_the_name = "echo mine >samples/puzzle/taken.out; echo 0";
    let parts = ["\n1 1\n1\n1 1\n1\n", "answer: 2\n", "error: cannot save "];
    run(&mut stress("taken", takes_the_name)).expect(2, &parts);
    assert_eq!(sample("taken.out"), "mine\n");
}

#[test]
fn cargo_may_be_set_to_build_for_another_target() {
    let folder = folder("other target");
    let call = || script("check", "remote/example-1");
    run(call().env("CARGO_BUILD_TARGET", "wasm32-unknown-unknown")).expect(0, &["1 passed"]);
    fs::create_dir(folder.join(".cargo")).unwrap();
    fs::write(
        folder.join(".cargo/config.toml"),
        "build.target = 'wasm32-unknown-unknown'",
    )
    .unwrap();
    run(call().current_dir(folder)).expect(0, &["1 passed"]);
}

#[test]
fn a_script_works_through_symbolic_links() {
    let folder = folder("links");
    symlink(root().join("scripts"), folder.join("scripts")).unwrap();
    for (name, args) in [
        ("check", "remote/example-1"),
        ("explain", "remote/example-1"),
        ("stress", "-h"),
        ("bench", "-h"),
    ] {
        let (near, far) = (format!("{name} 1"), folder.join(name));
        symlink(format!("scripts/{name}.sh"), folder.join(&near)).unwrap();
        symlink(&near, &far).unwrap();
        run(Command::new(far).args(args.split(' '))).expect(0, &[]);
    }
}

#[test]
fn a_missing_temporary_folder_is_named() {
    let mut command = checking(&one_sample("no temporary"), "", "echo 6");
    run(&mut script("check", "--help")).expect(0, &[]);
    run(command.env("TMPDIR", "/no/such/folder")).expect(2, &["cannot work in /no/such/folder"]);
}

/// Runs its arguments with a new file system as the `temporary` folder, if this machine can.
fn mounted(temporary: &Path, options: &str) -> Option<Command> {
    let command = || {
        let mut command = Command::new("unshare");
        let mount = format!(r#"mount -t tmpfs -o {options} none "$TMPDIR" && exec "$@""#);
        command
            .args(["-rm", "sh", "-c", &mount, "sh"])
            .env("TMPDIR", temporary);
        command
    };
    works(command().arg("true"), "a TMPDIR that needs unshare").then(command)
}

#[test]
#[ignore = "slow"]
fn a_function_is_told_from_a_whole_program_without_access_times() {
    let folder = folder("noatime");
    fs::create_dir(folder.join("tmp")).unwrap();
    let function = "def solution(m, n, a, b):\n    return 1 // (m == 1)\n";
    for (rest, how) in [
        ("print(solution(1, 1, [], []))", "what solution returns"),
        ("print(len(open('/dev/stdin').read()))", "a whole program"),
    ] {
        fs::write(folder.join("a.py"), format!("{function}{rest}")).unwrap();
        if let Some(mut command) =
            mounted(&folder.join("tmp"), "noatime").filter(|_| can_build("py"))
        {
            command.arg(root().join("scripts/check.sh"));
            run(command.arg("infection/example-1").arg(folder.join("a.py"))).expect(1, &[how]);
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_full_or_noexec_temporary_folder_is_named_and_not_blamed_on_the_program() {
    let temporary = folder("mounted");
    run(&mut script("check", "--help")).expect(0, &[]);
    // No room to build; room for the input but not the output; no right to run.
    for (options, args) in [("size=1m", ""), ("size=4k", "-- echo 6"), ("noexec", "")] {
        let Some(mut command) = mounted(&temporary, options) else {
            return;
        };
        command
            .arg(root().join("scripts/check.sh"))
            .arg("remote/example-1")
            .args(args.split_whitespace());
        let out = run(&mut command)
            .expect(2, &[&format!("cannot work in {}", temporary.display())])
            .out;
        assert!(out.lines().count() <= 1, "{out}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_stdout_is_an_error_and_a_closed_one_ends_the_tool_quietly() {
    let full = || fs::File::create("/dev/full").unwrap();
    for (tool, args) in [
        ("check", "remote/example-1"),
        ("explain", "remote/example-1"),
        ("stress", "-h"),
    ] {
        run(script(tool, args).stdout(full())).expect(2, &["error: cannot write the report"]);
        run(script(tool, args).stdout(full()).stderr(full())).expect(2, &[]);
    }
    let mut tool = piped(&mut script("check", "remote")).spawn().unwrap();
    drop(tool.stdout.take());
    assert_eq!(tool.wait_with_output().unwrap().stderr, b"");
}

#[test]
fn in_git_bash_a_path_with_brackets_is_given_in_its_windows_form() {
    let folder = folder("[백준]");
    symlink(root().join("scripts"), folder.join("scripts")).unwrap();
    // Stand-ins for Git Bash's pwd, for cargo, and for the tool, which prints its arguments.
    let pwd = r#"pwd() { [ "${1-}" != -W ] || printf C:; builtin pwd; }"#;
    let cargo =
        r#"cargo() { case "$*" in -vV) ;; *"-path C:/"*) echo echo;; *) return 1;; esac; }"#;
    fs::write(folder.join("git-bash"), format!("{pwd}\n{cargo}")).unwrap();
    let mut command = script_in(&folder, "check", "1107 [a].py");
    command
        .arg(folder.join("a.py"))
        .env("BASH_ENV", "./git-bash");
    let path = folder.display();
    let expected = format!("check C:{path}/scripts 1107 [a].py C:{path}/a.py\n");
    assert_eq!(
        run(command.current_dir(&folder)).expect(0, &[]).out,
        expected
    );
}
