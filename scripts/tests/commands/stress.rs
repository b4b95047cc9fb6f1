use crate::shell::{attempt, script};
use crate::support::{binary, folder, run};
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
    let mut command = script(
        "stress",
        "remote --seed 5 --jobs 7 --memory-limit 99 -- sh -c",
    );
    let out = run(command.arg("read -r n; echo ${#n} # it's wrong"))
        .expect(1, &["2 s, 99 MB", "WA ", "press: "])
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
fn the_call_to_repeat_keeps_each_option_that_changes_a_verdict() {
    let options = "--language java --time-limit 30 --memory-limit 99";
    let args = format!("remote {options} --jobs 1 -- echo wrong");
    let out = run(&mut script("stress", &args)).expect(1, &["WA "]).out;
    let repeat = out.lines().find(|line| line.starts_with("repeat: "));
    let end = format!(" remote --seed 1 --cases 1 {options} -- echo wrong");
    assert!(repeat.unwrap().ends_with(&end), "{out}");
}

#[test]
fn shrinking_keeps_the_verdict() {
    // A crash from 100,000 on. Below that, a wrong answer once it has crashed.
    let program = r#"read -r n rest; [ "$n" -lt 100000 ] || { touch crashed; exit 1; }
        [ -e crashed ] && echo -1 || { echo "$n"; cat; } | "$0""#;
    let mut command = script("stress", "remote --jobs 1 -- sh -c");
    let right = binary("remote");
    command.arg(program).arg(right.get_program());
    run(command.current_dir(folder("verdict kept"))).expect(1, &["RE ", "\n\n100000\n0\n\n"]);
}

#[test]
fn the_lowest_failing_case_wins_on_any_number_of_cores() {
    // Only the number is compared, as shrinking may stop by the clock.
    let source = attempt("remote/wrong/stops_at_500000.rs").replace("0..=500_000", "0..=100");
    let folder = folder("lowest");
    std::fs::write(folder.join("low.rs"), source).unwrap();
    let number = |jobs: &str| {
        let mut command = script("stress", &format!("remote low.rs --jobs {jobs}"));
        let out = run(command.current_dir(&folder)).expect(1, &["WA "]).out;
        out.split_once(" on case ")
            .unwrap()
            .1
            .split(',')
            .next()
            .unwrap()
            .to_string()
    };
    assert_eq!(number("1"), number("6"));
}

#[test]
fn a_large_case_over_a_limit_is_named_and_not_shrunk() {
    let hog = r#"read -r n; [ "$n" -gt 400000 ] && dd if=/dev/zero of=/dev/null bs=52428800 count=1; { echo "$n"; cat; } | "$0""#;
    let mut command = script("stress", "remote --memory-limit 20 -- sh -c");
    let parts = [
        "MLE on case ",
        "a sample (N = 500000, M = ",
        "), not shrunk",
        "memory:  ",
        "see \"Cost\" in ",
    ];
    run(command.arg(hog).arg(binary("remote").get_program())).expect(1, &parts);
}

#[test]
#[ignore = "takes a minute"]
fn without_a_count_it_stops_after_a_minute() {
    let mut command = script("stress", "remote --jobs 1 --time-limit 30 -- sh -c");
    let parts = [
        "seed 1\nstopped after 60 s, ",
        "\nnothing found in ",
        " before the last edge case",
        "--cases 2000",
    ];
    run(command
        .arg(r#"sleep 1; "$0""#)
        .arg(binary("remote").get_program()))
    .expect(0, &parts);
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
