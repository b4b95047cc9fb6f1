use crate::support::{root, run, run_on, script};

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
    assert_eq!(from_stdin.expect(0, &[]).out, out);
}

#[test]
fn bad_input_gets_one_line() {
    for problem in tools::problems::PROBLEMS {
        let refused = run_on(&mut script("explain", problem.name), b"2 x")
            .expect(1, &["error: expected ", "found \"x\""]);
        assert_eq!((&*refused.out, refused.err.lines().count()), ("", 1));
    }
}

#[test]
fn a_wrong_call_exits_with_2() {
    run(&mut script("explain", "")).expect(2, &["infection, remote, puzzle"]);
    run(&mut script("explain", "remote no-such-file")).expect(2, &["no-such-file"]);
}
