use crate::shell::{check, check_source, executable, one_sample, our_samples, script};
use crate::support::{binary, folder, run};
use std::fs;

#[test]
fn our_solutions_pass_every_sample_from_any_directory() {
    let samples = our_samples("");
    let out = run(script("check", &samples).current_dir(folder("elsewhere")))
        .expect(0, &[])
        .out;
    let tally = format!("\n{} passed, 0 failed\n", samples.split(' ').count());
    assert!(out.ends_with(&tally), "{out}");
    // With no word, it runs those of every problem, and any that a user has added.
    let all = run(&mut script("check", "")).out;
    assert!(
        samples
            .split(' ')
            .all(|name| all.contains(&format!("AC  {name} "))),
        "{all}"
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
        ("", r"printf '7\r\n'", &["got:      7\n"]),
        ("", "echo ' 6'", &["WA "]),
        ("", "echo; echo 6", &["WA "]),
        ("", "true", &["WA ", "(nothing)"]),
        (
            "",
            "echo 6; echo oops >&2; exit 3",
            &["RE ", "stderr:   oops", "exit:     3"],
        ),
        ("", "kill -9 $$", &["RE ", "signal:   9"]),
        (
            "",
            "kill -SEGV $$",
            &[
                "RE ",
                "11 (SIGSEGV: an index out of range, or too deep a recursion)",
            ],
        ),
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
fn a_wrong_call_exits_with_2() {
    for (args, message) in [
        ("no-such-problem", "known: infection, remote, puzzle"),
        ("--fast", "unknown option --fast"),
        ("--samples", "a value after --samples"),
        ("--time-limit nan", "a number from"),
        ("--memory-limit=0", "a number from"),
        ("--edition 2019", "2019"),
        ("remote --rustc ./no-rustc", "no-rustc"),
        ("remote --edition 2021 -- true", "take no command"),
        ("-- true", "one problem"),
        ("remote mine.py", "is no file"),
        ("remote Cargo.toml", "add --language"),
        ("remote Cargo.toml --language cobol", "known: python, "),
        ("remote --language python", "needs a file"),
        ("remote puzzle check.sh", "one problem"),
        ("remote --sanitize", "needs a C, C++ or Rust file"),
        ("remote --jobs 0", "a number from"),
        ("remote --save x", "--case"),
        ("remote/nothing", "no sample named"),
        ("remote --", "a command after --"),
        ("remote -- no-such-program", "no-such-program"),
    ] {
        assert_eq!(
            run(&mut script("check", args)).expect(2, &[message]).out,
            ""
        );
    }
    run(&mut script("stress", "--help")).expect(0, &["\nLanguages: python, pypy, "]);
    for name in ["check", "stress", "explain", "bench"] {
        run(&mut script(name, "--help")).expect(0, &[&format!("Usage: scripts/{name}.sh")]);
    }
}

#[test]
fn a_command_is_run_as_arguments() {
    let folder = one_sample("arguments");
    fs::write(folder.join("a.in"), "no case").unwrap();
    fs::write(folder.join("a.out"), "$HOME;* --help").unwrap();
    let mut command = script("check", "remote --samples . -- echo $HOME;* --help");
    run(command.current_dir(folder)).expect(0, &["1 passed"]);
}

#[test]
fn numbers_titles_and_samples_name_what_to_check() {
    for (words, line, count) in [
        ("1107/example-1 리모컨/example-2", "AC  remote/example-2", 2),
        ("전염병/detour", "AC  infection/detour", 1),
        ("21277/cross", "AC  puzzle/cross", 1),
    ] {
        run(&mut script("check", words)).expect(0, &[line, &format!("\n{count} passed")]);
    }
    assert!(run(&mut script("check", "짠돌이 호석"))
        .out
        .contains("AC  puzzle/cross"));
}

#[test]
fn copies_of_a_command_that_share_a_file_are_not_blamed() {
    let mut command = script(
        "check",
        &format!("{} --jobs 4 -- sh -c", our_samples("remote")),
    );
    let right = binary("remote");
    command
        .arg(r#"cat > case; sleep 0.02; "$0" < case"#)
        .arg(right.get_program());
    run(command.current_dir(folder("shared file"))).expect(0, &[]);
}

#[test]
fn a_file_given_as_a_command_gets_the_call_that_works() {
    let folder = folder("no command");
    fs::write(folder.join("mine.py"), "print(6)").unwrap();
    fs::write(folder.join("other.cpp"), "").unwrap();
    fs::copy(binary("remote").get_program(), folder.join("built")).unwrap();
    for (word, advice) in [
        ("mine.py", " remote mine.py\n"),
        ("./mine.py", " remote ./mine.py\n"),
        ("other", " remote other.cpp\n"),
        ("built", " remote -- ./built\n"),
    ] {
        run(script("check", "remote --").arg(word).current_dir(&folder)).expect(2, &[advice]);
    }
}

#[test]
fn every_option_in_the_help_is_taken_as_the_help_writes_it() {
    for name in ["check", "stress", "bench"] {
        let help = run(&mut script(name, "--help")).out;
        let options: Vec<&str> = help
            .lines()
            .filter(|line| line.starts_with("  --"))
            .collect();
        assert!(options.len() >= 3);
        for line in options {
            let option = line.trim().split("  ").next().unwrap();
            match option.split_once(' ') {
                Some((option, _)) => {
                    run(&mut script(name, option)).expect(2, &["expected a value"])
                }
                None => {
                    run(&mut script(name, &format!("{option}=1"))).expect(2, &["takes no value"])
                }
            };
        }
    }
    run(&mut script("stress", "remote --large")).expect(2, &["unknown option"]);
}

#[test]
fn a_command_gets_its_runtimes_allowance_after_an_env_prefix_too() {
    let folder = one_sample("runtime");
    executable(&folder.join("python3.99"), "echo 6");
    for prefix in ["", "env", "/usr/bin/env A=1 B=2"] {
        let args = format!("remote --samples . -- {prefix} ./python3.99 6");
        run(script("check", &args).current_dir(&folder)).expect(0, &["Python 3: 8 s, 544 MB"]);
    }
}

#[test]
fn a_path_that_names_one_problem_needs_no_other_word() {
    let folder = folder("named");
    let decomposed = "\u{1105}\u{1175}\u{1106}\u{1169}\u{110f}\u{1165}\u{11ab}.txt";
    let call = |tool, file: &str, text: &str| {
        let path = folder.join(file);
        fs::create_dir_all(path.parent().unwrap())
            .and(fs::write(path, text))
            .unwrap();
        run(script(tool, "").arg(file).current_dir(&folder))
    };
    for file in [
        "1107.txt",
        "BOJ_01107_2.txt",
        "리모컨.txt",
        decomposed,
        "remote/a.txt",
        "RemoteControl",
    ] {
        call("explain", file, "7 0").expect(0, &["press: 7"]);
    }
    call("explain", "짠돌이\u{2005}호석/a.txt", "1 1 1 1 1 1").expect(0, &["answer: 2"]);
    for file in ["11070.txt", "main.txt", "puzzles/1107.txt"] {
        call("explain", file, "7 0").expect(2, &["exactly one problem"]);
    }
    call("check", "1107.rs", "fn main() {}").expect(1, &["WA  remote/example-1"]);
    call("stress", "BOJ_21277.rs", "fn main() {}").expect(1, &["puzzle, seed 1"]);
}

#[test]
fn a_language_that_we_do_not_build_is_told_just_that() {
    for (file, name) in [("a.cs", "C#"), ("a.swift", "Swift"), ("a.GO", "Go")] {
        let parts = [&format!("we do not build {name};"), " remote -- COMMAND"];
        assert!(!check_source("remote", file, "")
            .expect(2, &parts)
            .err
            .contains("--language"));
    }
    check_source("remote --language go", "a.txt", "").expect(2, &["we do not build Go"]);
}

#[test]
fn samples_run_at_the_same_time() {
    // Each copy ends only once the other has started.
    let folder = one_sample("parallel");
    for name in ["b.in", "b.out"] {
        fs::copy(folder.join(name.replace('b', "a")), folder.join(name)).unwrap();
    }
    let program = "touch $$.id; until [ $(ls *.id | wc -l) -ge 2 ]; do sleep 0.05; done; echo 6";
    check(&folder, "--jobs 2 --time-limit 60", program).expect(0, &["2 passed"]);
}

#[test]
fn the_file_may_come_before_the_problem() {
    let file = "attempts/remote/wrong/stops_at_500000.rs";
    let call = |tool, rest| run(&mut script(tool, &format!("{file} {rest}")));
    call("check", "1107/example-1 1107/example-2").expect(0, &["2 passed"]);
    call("stress", "짠돌이 호석").expect(1, &["puzzle, seed 1"]);
    call("check", "remot").expect(2, &["\"remot\" is no file, and no problem"]);
    call("check", "Cargo.toml").expect(2, &["expected one file"]);
    run(&mut script("explain", "../samples/puzzle/cross.in puzzle")).expect(0, &["answer: 15"]);
}
