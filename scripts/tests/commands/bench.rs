use crate::shell::script;
use crate::support::run;

#[test]
fn a_command_gets_a_column_and_its_answers_are_checked() {
    // Right for the first shape alone: 499999 is typed, and + pressed once.
    let out = run(&mut script("bench", "remote -- echo 7"))
        .expect(1, &["(yours)", "got:      7"])
        .out;
    let table: Vec<&str> = out.lines().take(4).collect();
    assert!(
        table[0].contains("baseline") && table[0].contains(" ours") && table[0].contains("yours")
    );
    let count = |part| -> Vec<usize> {
        table[1..]
            .iter()
            .map(|row| row.matches(part).count())
            .collect()
    };
    assert_eq!(count(" ms"), [3, 2, 2], "{out}");
    assert_eq!(count("x "), [2, 1, 1], "{out}");
    assert_eq!(count(" WA"), [0, 1, 1], "{out}");
}

#[test]
#[ignore = "slow"]
fn a_ratio_is_the_time_over_the_baselines() {
    // A scan of half a million channels is far from 1x, where both ways round agree.
    let out = run(&mut script(
        "bench",
        "1107 attempts/remote/wrong/stops_at_500000.rs",
    ))
    .expect(1, &[])
    .out;
    let row = out.lines().nth(1).unwrap()[31..].replace('x', "");
    let figures: Vec<f64> = row.split_whitespace().flat_map(str::parse).collect();
    let [baseline, _, _, _, _, yours, ratio, _] = figures[..] else {
        panic!("{out}");
    };
    assert!((ratio * baseline / yours - 1.0).abs() < 0.05, "{out}");
}

#[test]
fn a_wrong_call_exits_with_2() {
    run(&mut script("bench", "-- true")).expect(2, &["one problem"]);
    run(&mut script("bench", "remote -- no-such-program")).expect(2, &["no-such-program"]);
}
