use crate::support::{binary, folder, run, script};
use std::process::Command;

#[test]
fn nothing_is_found_in_our_solutions() {
    for problem in tools::problems::PROBLEMS {
        let args = format!("{} --cases 50 --seed 9", problem.name);
        run(&mut script("stress", &args)).expect(0, &["seed 9", "nothing found in 50 cases"]);
    }
}

#[test]
fn a_find_is_shrunk_explained_and_repeatable() {
    // Always types the target, which fails first where its digit is broken.
    let mut command = script("stress", "remote --seed 5 -- sh -c");
    let out = run(command.arg("read -r n; echo ${#n} # it's wrong"))
        .expect(1, &["WA ", "press: "])
        .out;
    let [_, input, verdict, repeat, ..] = out.split("\n\n").collect::<Vec<_>>()[..] else {
        panic!("{out}");
    };
    assert!(input.len() <= 8, "{out}");
    let expected = verdict.split_whitespace().nth(1).unwrap();
    assert!(out.ends_with(&format!("\nanswer: {expected}\n")), "{out}");
    let again = run(Command::new("sh")
        .arg("-c")
        .arg(repeat.strip_prefix("repeat: ").unwrap()));
    assert_eq!(again.expect(1, &[]).out, out);
}

#[test]
fn shrinking_keeps_the_verdict() {
    // A crash from 100,000 on. Below that, a wrong answer once it has crashed.
    let program = r#"read -r n rest; [ "$n" -lt 100000 ] || { touch crashed; exit 1; }
        [ -e crashed ] && echo -1 || { echo "$n"; cat; } | "$0""#;
    let mut command = script("stress", "remote -- sh -c");
    let right = binary("remote");
    command.arg(program).arg(right.get_program());
    run(command.current_dir(folder("verdict kept"))).expect(1, &["RE ", "\n\n100000\n0\n\n"]);
}

#[test]
fn a_wrong_call_exits_with_2() {
    for (args, message) in [
        ("", "one problem"),
        ("remote puzzle", "one problem"),
        ("remote --cases 0", "--cases"),
        ("remote --seed x", "--seed"),
        ("remote --save ../up", "a plain name"),
        ("remote --save example-1", "exists"),
        ("remote -- no-such-program", "no-such-program"),
    ] {
        run(&mut script("stress", args)).expect(2, &[message]);
    }
}
