use crate::shell::script;
use crate::support::{answer_with_stdin_open, folder, root, run, run_on};
use std::fs;
use std::process::Command;

#[test]
fn it_reads_a_file_or_stdin_and_ends_with_the_answer() {
    let from_file =
        run(script("explain", "puzzle puzzle/cross.in").current_dir(root().join("samples")));
    let from_stdin = run_on(
        &mut script("explain", "puzzle"),
        b"3 3 111 001 111 1 5 11101",
    );
    let out = from_file.expect(0, &[]).out;
    assert!(
        out.ends_with("\nanswer: 15\n") && !out.contains('\x1b'),
        "{out}"
    );
    let read_as = "read as: 3 3 / 111 / 001 / 111 / 1 5 / 11101\n";
    assert_eq!(from_stdin.expect(0, &[]).out, format!("{read_as}{out}"));
    assert_eq!(
        run(&mut script("explain", "puzzle/cross"))
            .expect(0, &[])
            .out,
        out
    );
}

#[test]
fn it_needs_no_ctrl_d() {
    run(&mut script("explain", "--help")).expect(0, &[]); // so that the build is not waited for
    answer_with_stdin_open(&mut script("explain", "remote"), "5457\n3\n6 7 8\n")
        .expect(0, &["answer: 6"]);
}

#[test]
#[ignore = "slow"]
fn it_takes_cases_beyond_the_statement() {
    let solid = format!("500 500\n{}", format!("{}\n", "1".repeat(500)).repeat(500));
    for (problem, case, answer) in [
        ("infection", "1000 1000 2 1 1 1 1 0", "1998"),
        ("remote", "1000000000000000 2 7 7", "16"),
        ("puzzle", "2 3 000 000 3 2 11 11 11", "6"),
        ("puzzle", &solid.repeat(2), "500000"),
    ] {
        run_on(&mut script("explain", problem), case.as_bytes())
            .expect(0, &[&format!("\nanswer: {answer}\n")]);
    }
}

#[test]
fn bad_input_gets_one_line_and_a_line_of_advice_if_it_has_words() {
    for problem in tools::problems::PROBLEMS {
        let refused = run_on(&mut script("explain", problem.name), b"2 99999999")
            .expect(1, &["error: expected ", "found \"99999999\""]);
        assert_eq!((&*refused.out, refused.err.lines().count()), ("", 1));

        let refused = run_on(&mut script("explain", problem.name), b"2 x").expect(
            1,
            &["error: expected ", "found \"x\"", "\ngive only the input"],
        );
        assert_eq!((&*refused.out, refused.err.lines().count()), ("", 2));
    }
}

#[test]
fn a_wrong_call_exits_with_2() {
    run(&mut script("explain", "")).expect(2, &["infection, remote, puzzle"]);
    run(&mut script("explain", "remote no-such-file")).expect(2, &["no-such-file"]);
}

#[test]
fn a_program_is_not_taken_for_a_case() {
    for file in ["scan.py", "Boj1107.java"] {
        let args = format!("1107 attempts/remote/right/{file}");
        run(&mut script("explain", &args)).expect(1, &["a case, not a program"]);
    }
}

const OFFER: &str = "to draw the right answer: ";

#[test]
fn a_wa_that_is_too_large_to_show_gets_a_call_that_draws_it() {
    let folder = folder("too large");
    let ours = root().join("samples/puzzle/down-and-left-50");
    let answer = fs::read_to_string(ours.with_extension("out")).unwrap();
    // The names of these folders look like an option and like a problem.
    for samples in ["my samples", "-x", "puzzle"] {
        fs::create_dir(folder.join(samples)).unwrap();
        for extension in ["in", "out"] {
            let copy = folder.join(samples).join(format!("it's big.{extension}"));
            fs::copy(ours.with_extension(extension), copy).unwrap();
        }
    }
    for args in [
        &["puzzle/down-and-left-50"][..],
        &["puzzle", "--samples", "my samples"],
        &["puzzle", "--samples", "-x"],
        &["puzzle", "--samples", "puzzle", "--time-limit", "60"],
    ] {
        let mut command = script("check", "");
        command.args(args).args(["--", "echo", "7"]);
        let out = run(command.current_dir(&folder))
            .expect(1, &["too large to show", "to look for a small case: "])
            .out;
        let call = out.lines().find_map(|line| line.strip_prefix(OFFER));
        let mut command = Command::new("bash");
        command.args(["-c", call.expect(&out)]).current_dir(&folder);
        run(&mut command).expect(0, &["rotate: ", "offset: ", &format!("answer: {answer}")]);
    }
}

#[test]
fn that_call_is_not_given_for_a_small_sample_or_after_another_verdict() {
    for (args, shown) in [
        ("puzzle/cross -- echo 7", "offset: "),
        ("puzzle/down-and-left-50 -- false", "too large to show"),
    ] {
        let out = run(&mut script("check", args)).expect(1, &[shown]).out;
        assert!(!out.contains("explain.sh"), "{out}");
    }
}
