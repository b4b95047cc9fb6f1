//! What check prints when a program fails, and how soon.

use crate::shell::{can_build, check, check_source, one_sample, our_samples, script};
use crate::support::{binary, eventually, folder, run, Outcome};
use std::fs;
use std::io::Write;
use std::process::Command;

/// check.sh on remote with a shell `program`, in which `$0` is our solution.
fn check_with(options: &str, program: &str) -> Outcome {
    let mut command = script(
        "check",
        &format!("{} {options} -- sh -c", our_samples("remote")),
    );
    run(command.arg(program).arg(binary("remote").get_program()))
}

/// A right program, except that it runs `wrong` on the cases that match `pattern`.
fn wrong_on(pattern: &str, wrong: &str) -> String {
    format!(r#"c=$(cat); case $(echo $c) in {pattern}) {wrong};; *) echo "$c" | "$0";; esac"#)
}

fn ending(out: &str) -> &str {
    &out[out.find("The smallest failure").expect(out)..]
}

fn without_figures(out: &str) -> Vec<String> {
    let line = |line: &str| match line.split_once(" MB") {
        Some((start, end)) if start.contains(" ms ") => format!("{}{end}", &start[..40]),
        _ => line.into(),
    };
    out.lines().map(line).collect()
}

#[test]
fn the_examples_come_first_and_then_the_smallest() {
    let out = check_with("", "\"$0\"").expect(0, &[]).out;
    let names = out
        .lines()
        .filter_map(|line| line.strip_prefix("AC  remote/")?.split(' ').next());
    let names: Vec<&str> = names.collect();
    assert_eq!(
        names[..7],
        [1, 2, 3, 4, 5, 6, 7].map(|n| format!("example-{n}"))
    );
    let target = |name: &&str| -> u32 {
        let input = fs::read_to_string(format!("../samples/remote/{name}.in")).unwrap();
        input.lines().next().unwrap().parse().unwrap()
    };
    let targets: Vec<u32> = names[7..].iter().map(target).collect();
    assert!(targets.len() > 15 && targets.windows(2).all(|pair| pair[0] <= pair[1]));
    let next = out.lines().rev().nth(1).unwrap();
    assert!(
        next.starts_with("next, ")
            && next.contains("stress.sh")
            && next.contains(" remote -- sh -c "),
        "{out}"
    );
}

#[test]
fn the_smallest_failure_is_shown_once_whatever_its_verdict_and_fits_a_screen() {
    let crash = "seq 50 >&2; seq 50; exit 3";
    let program = wrong_on(&format!("'0 1 0') {crash};; 5457*|1000*"), "echo 9");
    let report = |jobs| {
        check_with(jobs, &program)
            .expect(1, &["  expected 6, got 9\n", "  exit 3\n"])
            .out
    };
    let out = report("--jobs 1");
    assert!(
        ending(&out).contains("RE  remote/zero-broken") && ending(&out).lines().count() <= 24,
        "{out}"
    );
    for label in ["input:", "expected:", "got:", "stderr:", "answer: "] {
        assert_eq!(
            (out.matches(label).count(), ending(&out).contains(label)),
            (1, true),
            "{out}"
        );
    }
    assert_eq!(without_figures(&out), without_figures(&report("--jobs 5")));
}

/// The usual mistakes that a report names.
fn mistakes(out: &str) -> Vec<&str> {
    out.lines()
        .filter_map(|line| line.strip_prefix("a usual mistake gives the same result: "))
        .collect()
}

/// The sample `walk-down-to-0`.
const ALL_BROKEN: &str = "0 10 3 1 4 0 5 9 2 6 8 7";

#[test]
fn a_mistake_is_named_only_if_it_gives_the_programs_result() {
    let page = fs::read_to_string("../remote/README.md").unwrap();
    for (case, wrong, expected) in [
        // It passes the three other samples of the row about a third line.
        ("0 0", "exit 1", &[][..]),
        ("0 0", "echo 0", &["Getting channel 0", "A special case"]),
        ("0 0", "echo 2", &["Getting channel 0"]),
        ("0 0", "echo 9", &[]),
        ("0 0", "echo -100", &[]),
        ("0 0", "echo 0; echo 0", &[]),
        ("0 0", "echo RE", &[]),
        ("0 0", "yes", &[]),
        ("1000 1 1", "echo 900", &["Looking on only", "Leaving out"]),
        ("1000 1 1", "echo 5", &["Counting the digits"]),
        ("1000 1 1", "exit 1", &[]),
        // Here the page has only `over 499900`, RE and TLE.
        (ALL_BROKEN, "echo 1000000", &["Not always comparing"]),
        (ALL_BROKEN, "echo 499901", &["Not always comparing"]),
        (
            ALL_BROKEN,
            "echo 100000000000000000000",
            &["Not always comparing"],
        ),
        (ALL_BROKEN, "echo 1000000000.0", &["Not always comparing"]),
        (ALL_BROKEN, "echo inf", &["Not always comparing"]),
        (ALL_BROKEN, "echo 499900", &[]),
        (ALL_BROKEN, "echo 1000000; echo 1000000", &[]),
        (ALL_BROKEN, "echo over 499900", &[]),
    ] {
        let program = wrong_on(&format!("'{case}'"), wrong);
        let out = check_with("", &program).expect(1, &[", 1 failed"]).out;
        assert_eq!(mistakes(&out).len(), expected.len(), "{out}");
        for (mistake, start) in mistakes(&out).into_iter().zip(expected) {
            assert!(mistake.starts_with(start), "{out}");
            assert!(page.contains(&format!("| {mistake} | ")), "{out}");
        }
    }
}

/// Three rows give 3 on `equally-near`. The first of them gives 114 on `longer-channel`.
#[test]
fn a_mistake_is_not_named_if_another_of_its_samples_fails_with_a_different_result() {
    for (on_longer_channel, is_named) in [
        ("echo 114", true),
        ("echo 5", true), // the right answer
        ("echo 4", false),
        ("exit 1", false),
    ] {
        let wrong = format!("echo 3;; '999 1 9') {on_longer_channel}");
        let out = check_with("", &wrong_on("'10 1 0'", &wrong))
            .expect(1, &["is WA  remote/equally-near"])
            .out;
        assert_eq!(out.contains("more or fewer digits"), is_named, "{out}");
        assert!(out.contains("Counting the digits of N"), "{out}");
    }
}

/// The row about a third line has the samples `0 0`, `7 0`, `100 0` and `14124 0`.
#[test]
fn a_mistake_is_not_named_for_a_crash_if_two_of_its_samples_pass() {
    for (crashes_on, options, is_named) in [
        ("'0 0'|'7 0'|'100 0'|'14124 0'", "", true),
        // As a program does that answers N = 100 before it reads a third line.
        ("'0 0'|'7 0'|'14124 0'", "", true),
        ("'0 0'|'100 0'|'14124 0'", "", true),
        ("'0 0'|'14124 0'", "", false),
        // It crashes whenever N has one digit.
        ("?' '*", "", false),
        ("'7 0'", "", false),
        // A sample that was not run has not passed.
        ("'14124 0'", "--fail-fast", true),
    ] {
        let out = check_with(options, &wrong_on(crashes_on, "exit 1"))
            .expect(1, &["is RE "])
            .out;
        assert_eq!(out.contains("Reading a third line"), is_named, "{out}");
    }
}

#[test]
fn no_mistake_is_named_for_a_program_that_fails_most_samples() {
    let parts = ["is WA  remote/zero-with-none-broken"];
    let out = check_with("", "echo 2").expect(1, &parts).out;
    assert!(mistakes(&out).is_empty(), "{out}");
}

/// Three samples. The first is `0 0`, and the answer of the other two is 0.
const FROM_ZERO: &str = "remote/zero-with-none-broken remote/example-2 remote/example-4";

#[test]
fn no_mistake_is_named_after_an_overflow_check_has_stopped_the_program() {
    let reads_n = "fn main() {
        let input = std::io::read_to_string(std::io::stdin()).unwrap();
        let n: usize = input.lines().next().unwrap().parse().unwrap();";
    let crashes = format!("{reads_n} print!(\"{{}}\", n.checked_sub(100).unwrap()); }}");
    let out = check_source(FROM_ZERO, "a.rs", crashes).expect(1, &[]).out;
    assert_eq!(mistakes(&out).len(), 1, "{out}");

    let overflows = format!("{reads_n} print!(\"{{}}\", n - 100); }}");
    let out = check_source(&format!("{FROM_ZERO} --sanitize"), "a.rs", overflows)
        .expect(1, &["with overflow", "2 passed, 1 failed"])
        .out;
    assert!(mistakes(&out).is_empty(), "{out}");
}

const OFFER: &str = "to look for a bad index or an overflow: ";

#[test]
fn a_wa_with_no_mistake_named_offers_a_call_that_finds_an_overflow() {
    let folder = one_sample("offer");
    let source = "fn main() {\nprint!(\"{}\", std::env::args().count() - 2); }";
    fs::write(folder.join("my file.rs"), source).unwrap();
    for (tool, args) in [
        ("check", "remote/example-1"),
        ("check", "remote --case a.in"),
        ("stress", "remote"),
    ] {
        let out = run(script(tool, args).arg("my file.rs").current_dir(&folder))
            .expect(1, &["WA "])
            .out;
        let call = out.lines().find_map(|line| line.strip_prefix(OFFER));
        let mut command = Command::new("sh");
        command.args(["-c", call.expect(&out)]).current_dir(&folder);
        run(&mut command).expect(1, &["with overflow", "at my file.rs:2"]);
    }
}

#[test]
fn sanitize_is_still_offered_beside_a_mistake_that_gives_any_large_number() {
    let underflows = "fn main() {
        let input = std::io::read_to_string(std::io::stdin()).unwrap();
        let n: usize = input.lines().next().unwrap().parse().unwrap();
        print!(\"{}\", n - 100);
    }";
    let samples = "remote/walk-down-to-0 remote/example-2 remote/example-4";
    check_source(samples, "a.rs", underflows).expect(1, &["Not always comparing", OFFER]);
}

#[test]
fn sanitize_is_offered_only_where_it_can_be_added_and_no_mistake_is_named() {
    let sanitized = format!("{FROM_ZERO} --sanitize");
    let rust = |answer: i32| format!("fn main() {{ print!(\"{answer}\"); }}");
    let c = "#include <stdio.h>\nint main() { puts(\"9\"); }";
    for (args, file, source, is_offered) in [
        (FROM_ZERO, "a.c", c.into(), true),
        (FROM_ZERO, "a.py", "print(9)".into(), false),
        (&sanitized, "a.rs", rust(9), false),
        // Two usual mistakes give 0 on the sample that this fails.
        (FROM_ZERO, "a.rs", rust(0), false),
    ] {
        if can_build(file) {
            let out = check_source(args, file, source).expect(1, &["WA "]).out;
            assert_eq!(out.contains(OFFER), is_offered, "{out}");
        }
    }
    let out = check(&one_sample("no offer"), "--language c", "echo 9").out;
    assert!(out.contains("WA ") && !out.contains(OFFER), "{out}");
}

#[test]
fn a_large_failure_is_not_drawn_and_points_to_stress() {
    let out = run(script("check", "infection/open-300 -- sh -c").arg("cat >/dev/null; echo 1"))
        .expect(1, &["300x300", "stress.sh", "got:      1"])
        .out;
    assert!(out.lines().count() < 12 && !out.contains("scaled"), "{out}");
}

#[test]
fn cut_text_is_marked_and_a_debugging_print_is_pointed_out() {
    let folder = one_sample("debugging");
    for (program, gist, is_noted) in [
        ("cat; echo 6", "got 5457...\n", true),
        ("cat >/dev/null; echo best=6", "got best=6\n", true),
        (
            "cat >/dev/null; echo -6 16 6.5 111111111111111",
            "got -6 16 6.5 1111111111...\n",
            false,
        ),
        ("cat >/dev/null; echo ' 6'", "got \" 6\"\n", false),
        ("cat >/dev/null; echo 6n", "got 6n\n", false),
        ("cat >/dev/null; echo '[ 6 ]'", "got [ 6 ]\n", false),
        ("cat >/dev/null; echo 'Some(6)'", "got Some(6)\n", false),
        ("cat >/dev/null; echo ---; echo 6", "got ---...\n", true),
    ] {
        let out = check(&folder, "", program).expect(1, &[gist]).out;
        assert_eq!(out.contains("debugging print"), is_noted, "{out}");
        assert_eq!(out.contains("press:"), !is_noted, "{out}");
    }
}

#[test]
fn a_blank_that_makes_an_answer_wrong_can_be_seen() {
    for (printed, shown) in [
        (" 6", r#"" 6""#),
        ("\t6", r#""\t6""#),
        ("\n6", "\"\"\n              6"),
        ("6\u{a0}", r"6\u{a0}"),
        ("\u{3000}6", r"\u{3000}6"),
        ("6\u{200b}", r"6\u{200b}"),
    ] {
        check(&one_sample("blank"), "", &format!("echo '{printed}'"))
            .expect(1, &[&format!("got:      {shown}\n")]);
    }
}

#[test]
fn a_long_output_is_shown_by_its_ends_and_its_whole_size() {
    // The numbers from 100,000 to 999,999 take 7 bytes each.
    let program = "cat >/dev/null; seq 100000 999999; seq 100000 999999 >&2";
    let out = check(&one_sample("long output"), "", program).out;
    for part in [":      100000\n", "stderr:   100000\n"] {
        assert!(out.contains(part), "{out}");
    }
    for part in ["(cut: 6300000 bytes in all)\n", " 999999\n"] {
        assert_eq!(out.matches(part).count(), 2, "{out}");
    }
}

#[test]
fn no_line_between_two_long_lines_is_left_out_without_a_mark() {
    let long = "long() { printf $1; head -c 700000 /dev/zero | tr '\\0' x; echo; }";
    for (prints, line_starts) in [
        ("long A; long B", &["Axx", "Bxx"][..]),
        ("long A; echo 7; long B", &["Axx", "7", "Bxx"]),
        ("long A; seq 50; long B", &["Axx", "... (cut: ", "Bxx"]),
        ("seq 200000; long B", &["... (cut: ", "Bxx"]),
    ] {
        for stream in ["", ">&2"] {
            let program = format!("cat >/dev/null; {long}; ({prints}) {stream}");
            let out = check(&one_sample("long lines"), "", &program).out;
            let (_, shown) = ending(&out).split_once("got:").unwrap();
            let shown = shown.replace("stderr:", "");
            for start in line_starts {
                let is_shown = shown.lines().any(|line| line.trim().starts_with(start));
                assert!(is_shown, "{prints} {stream}: {start}\n{out}");
            }
        }
    }
}

const BLANK_LINES: &str = "blanks() { yes '' | head -n 2000; }";

#[test]
fn blanks_at_the_end_of_an_output_are_left_out_with_no_mark() {
    for (prints, shown) in [
        ("echo 5; blanks", "5\n"),
        ("printf '5%2000s' ''", "5\n"),
        ("seq 3; blanks", "1\n 2\n 3\n"),
        ("seq 5; blanks", "1\n ... (cut: 2010 bytes in all)\n 5\n"),
    ] {
        let program = format!("cat >/dev/null; {BLANK_LINES}; {prints}");
        let shown = shown.replace("\n ", "\n              ");
        check(&one_sample("blank end"), "", &program).expect(1, &[&format!("got:      {shown}\n")]);
    }
}

#[test]
fn text_on_stderr_is_shown_between_any_number_of_blank_lines() {
    let prints = "blanks; echo bad; blanks; echo state; blanks";
    let program = format!("cat >/dev/null; {BLANK_LINES}; ({prints}) >&2; exit 1");
    let shown = "stderr:   bad\n              state\n    exit:";
    check(&one_sample("blank stderr"), "", &program).expect(1, &[shown]);
}

#[test]
fn an_error_that_only_blank_lines_follow_is_not_marked_as_cut() {
    let source = "raise ValueError('bad state' + '\\n' * 400_000)";
    if can_build("py") {
        check_source("remote/example-1", "a.py", source).expect(1, &["ValueError: bad state\n"]);
    }
}

#[test]
fn a_line_that_a_limit_or_a_stop_has_cut_is_not_shown() {
    // Neither 16 MB nor 8,192 bytes is a whole number of these lines.
    let one_block = "yes 123456789 | head -c 8192";
    for (options, program, last_line) in [
        ("--time-limit 60", "yes 123456789".into(), "123456789"),
        ("--time-limit 60", "yes 123456789 >&2".into(), "123456789"),
        (
            "--time-limit 1",
            format!("{one_block}; sleep 600"),
            "123456789",
        ),
        ("", format!("{one_block}; kill -SEGV $$"), "123456789"),
        // The program itself ends its output there.
        ("", one_block.into(), "12"),
    ] {
        let out = check(&one_sample("cut line"), options, &program).out;
        let (_, after_the_cut) = out.split_once(" bytes in all)\n").expect(&out);
        let shown = after_the_cut.lines().map(str::trim);
        let shown = shown.take_while(|line| line.starts_with('1'));
        assert_eq!(shown.last(), Some(last_line), "{out}");
    }
}

#[test]
fn a_line_that_is_cut_from_a_functions_prints_is_not_shown() {
    // One write passes the output limit, and nothing is printed after it.
    let source = "def solution(m, n, a, b):
    print('123456789\\n' * 1_677_722, end='')
    return 9";
    if can_build("py") {
        check_source("infection/example-1", "a.py", source)
            .expect(1, &["bytes in all)\n              123456789\n"]);
    }
}

/// On the first sample's line.
fn milliseconds_shown(out: &str) -> f64 {
    let (before, _) = out.split_once(" ms").unwrap();
    before.rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
#[ignore = "slow"]
fn the_time_shown_is_the_one_that_was_judged() {
    let shown = |options| {
        let outcome = check(&one_sample("time shown"), options, "sleep 1; echo 6");
        milliseconds_shown(&outcome.expect(0, &[]).out)
    };
    assert!(shown("") < 1_000.0 && shown("--time-limit 600") >= 1_000.0);
}

#[test]
#[ignore = "slow"]
fn a_program_that_computes_and_then_waits_is_shown_with_its_wall_time() {
    let program = "python3 -c 'import time\nwhile time.process_time() < 0.15: pass'; sleep 15";
    if can_build("py") {
        let out = check(&one_sample("computes and waits"), "", program)
            .expect(1, &["TLE"])
            .out;
        assert!(milliseconds_shown(&out) > 6_000.0, "{out}");
    }
}

#[test]
#[ignore = "slow"]
fn a_program_that_waits_and_then_computes_too_long_is_shown_with_its_cpu_time() {
    let program = "sleep 1; while :; do :; done";
    let out = check(&one_sample("waits and computes"), "", program)
        .expect(1, &["TLE"])
        .out;
    let (before, _) = out.split_once(" s of CPU").unwrap();
    let cpu_seconds: f64 = before.rsplit(' ').next().unwrap().parse().unwrap();
    // The CPU time is rounded to 10 ms. The wall time is about 1,000 ms more.
    let difference = milliseconds_shown(&out) - 1_000.0 * cpu_seconds;
    assert!(difference.abs() < 10.0, "{out}");
}

#[test]
fn files_that_are_not_used_are_named_in_one_note() {
    for (folder, code) in [(one_sample("unused"), 0), (folder("only unused"), 1)] {
        for name in ["in1.txt", "입력1.txt", "b.out", ".DS_Store"] {
            fs::write(folder.join(name), "7 0").unwrap();
        }
        let out = check(&folder, "", "echo 6")
            .expect(code, &["left out: b.out, in1.txt, 입력1.txt\n"])
            .out;
        assert_eq!(out.matches("note:").count(), 1);
    }
}

#[test]
fn fail_fast_gives_the_same_report_on_any_number_of_cores() {
    // A later sample never ends, and is not waited for.
    let program = wrong_on("14124*) sleep 0.2; echo 9;; 80000*", "sleep 600");
    let report = |jobs: &str| {
        let options = format!("--fail-fast --jobs {jobs} --time-limit 60");
        check_with(&options, &program)
            .expect(1, &[" samples not run\n", "\n4 passed, 1 failed\n"])
            .out
    };
    assert_eq!(without_figures(&report("1")), without_figures(&report("2")));
}

#[test]
fn a_stop_reaches_a_worker_that_is_still_preparing_its_input() {
    // Reading b.in, which is a pipe, takes until a's failure has been reported.
    let folder = one_sample("preparing");
    fs::write(folder.join("b.out"), "1").unwrap();
    run(Command::new("mkfifo").arg(folder.join("b.in"))).expect(0, &[]);
    let source = format!(
        r#"fn main() {{
            let is_b = std::io::read_to_string(std::io::stdin()).unwrap().starts_with('7');
            while is_b || !std::path::Path::new({:?}).exists() {{
                std::thread::sleep(std::time::Duration::from_millis(20));
            }}
        }}"#,
        folder.join("go").to_str().unwrap()
    );
    fs::write(folder.join("waits.rs"), source).unwrap();
    let report = folder.join(".report");
    let mut command = script(
        "check",
        "remote waits.rs --samples . --fail-fast --jobs 2 --time-limit 120",
    );
    command
        .current_dir(&folder)
        .stdout(fs::File::create(&report).unwrap());
    let mut tool = command.spawn().unwrap();
    let mut pipe = fs::File::create(folder.join("b.in")).unwrap();
    fs::write(folder.join("go"), "").unwrap();
    let has = |part: &str| fs::read_to_string(&report).unwrap().contains(part);
    assert!(eventually(|| has("WA ")));
    pipe.write_all(b"7\n0\n").unwrap();
    drop(pipe);
    let has_ended = eventually(|| has("0 passed, 1 failed"));
    tool.kill().and(tool.wait()).unwrap();
    assert!(has_ended);
}

#[cfg(target_os = "linux")]
#[test]
fn only_at_a_terminal_does_the_first_tle_end_the_run() {
    use crate::shell::works;
    let folder = one_sample("terminal");
    for name in ["b.in", "b.out"] {
        fs::copy(folder.join(name.replace('b', "a")), folder.join(name)).unwrap();
    }
    check(&folder, "--time-limit 0.1", "sleep 600").expect(1, &["0 passed, 2 failed"]);
    if works(
        Command::new("script").arg("--version"),
        "a terminal, which needs script",
    ) {
        let line = r#""$CHECK" remote --samples . --time-limit 0.1 -- sleep 600"#;
        let mut command = Command::new("script");
        command
            .args(["-qec", line, "/dev/null"])
            .env("CHECK", script("check", "").get_program());
        run(command.current_dir(folder)).expect(1, &["1 sample not run", "0 passed, 1 failed"]);
    }
}

#[test]
fn a_tall_input_goes_on_one_line_to_fit_the_screen() {
    let mut command = script("check", "puzzle/example-1 -- sh -c");
    let parts = [
        "input:    5 5 / 11111 / 10000 / ",
        " / 111\n",
        "answer: 30\n",
    ];
    let out = run(command.arg("cat >&2; echo 1")).expect(1, &parts).out;
    assert!(ending(&out).lines().count() <= 24, "{out}");
}

#[test]
fn a_right_answer_with_another_exit_code_than_0_is_called_right() {
    for (answer, is_noted) in [(6, true), (7, false)] {
        let program = format!("echo {answer}; exit 1");
        let out = check(&one_sample("exit code"), "", &program)
            .expect(1, &["RE "])
            .out;
        assert_eq!(out.contains("the answer is right"), is_noted, "{out}");
    }
}

#[test]
fn a_large_sample_over_a_limit_points_to_the_cost_and_to_no_other_mistake() {
    let samples = "infection/example-1 infection/example-2 infection/serpentine";
    let mut command = script("check", &format!("{samples} --memory-limit 20 -- sh -c"));
    let hog = "dd if=/dev/zero of=/dev/null bs=52428800 count=1";
    command.arg(format!(
        r#"c=$(cat); [ ${{#c}} -lt 999 ] || {hog}; echo "$c" | "$0""#
    ));
    let out = run(command.arg(binary("infection").get_program()))
        .expect(
            1,
            &[
                "MLE infection/serpentine:",
                "see \"Cost\" in ",
                "infection/README.md\n",
            ],
        )
        .out;
    assert!(
        !out.contains("stress.sh") && mistakes(&out).is_empty(),
        "{out}"
    );
    for problem in tools::problems::PROBLEMS {
        let page = fs::read_to_string(format!("../{}", problem.page())).unwrap();
        assert_eq!(page.matches("**Cost.**").count(), 1);
    }
}

#[test]
fn only_the_cross_is_said_to_be_stricter_than_the_judge() {
    for (args, is_noted) in [
        ("puzzle/cross", true),
        ("puzzle/example-1", false),
        ("puzzle/cross --samples ../samples/puzzle", false),
    ] {
        let out = run(&mut script("check", &format!("{args} -- echo 18")))
            .expect(1, &[])
            .out;
        assert_eq!(
            out.contains("note:     Baekjoon seems to accept"),
            is_noted,
            "{out}"
        );
    }
}

#[test]
fn a_tle_under_a_given_time_limit_points_to_the_cost_once() {
    let folder = one_sample("cost");
    for (tool, args) in [
        ("check", "remote/example-1"),
        ("check", "infection/open-300"),
        ("check", "remote --case a.in"),
        ("stress", "remote"),
    ] {
        let mut command = script(tool, &format!("{args} --time-limit 0.05 -- sleep 600"));
        let out = run(command.current_dir(&folder)).expect(1, &["TLE"]).out;
        assert_eq!(out.matches("see \"Cost\" in ").count(), 1, "{out}");
    }
    let page = fs::read_to_string("../infection/README.md").unwrap();
    let cost = page
        .split_once("**Cost.**")
        .unwrap()
        .1
        .split_once("\n## ")
        .unwrap()
        .0;
    assert!(cost.contains("shift()") && cost.contains("`in` on a list"));
}
