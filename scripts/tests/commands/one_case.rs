//! `--case`, and what people paste into it and into explain.

use crate::shell::script;
use crate::support::{folder, piped, run, run_on, utf16, Outcome};
use std::io::Write;
use std::time::Duration;
use std::{fs, thread};

const CASE: &str = "2, 4, [[1,4],[2,2]], [[1,2]]";
const HEADER: &str = "m\tn\tinfests\tvaccinateds\tresult\n";
const ROW: &str = "2\t4\t[[1,4],[2,2]]\t[[1,2]]\t2\n";
const PANE: &str = "테스트 1\n입력값 〉\t2, 4, [[1, 4], [2, 2]], [[1, 2]]\n기댓값 〉\t2\n\
                    실행 결과 〉\t실행한 결괏값 3이 기댓값 2과 다릅니다.\n출력 〉\t[1, 2]\n7\n";

/// A program that answers 2 only if it gets `CASE` in the judge's layout.
fn check(paste: impl AsRef<[u8]>) -> Outcome {
    let mut command = script("check", "infection --case - -- sh -c");
    command.arg(format!(
        r#"read -r line && [ "$line" = "{CASE}" ] && echo 2"#
    ));
    run_on(&mut command, paste.as_ref())
}

fn explain(paste: &str) -> Outcome {
    run_on(&mut script("explain", "infection"), paste.as_bytes())
}

#[test]
fn every_form_of_a_case_reaches_the_program_in_the_judges_layout() {
    let piped = |row: &str| format!("| {} |\n", row.trim().replace('\t', " | "));
    for paste in [
        CASE.into(),
        "2 4\n2\n1 4\n2 2\n1\n1 2".into(),
        ROW.into(),
        format!("{HEADER}{ROW}"),
        piped(ROW),
        piped(ROW).replace('[', "\\[").replace(']', "\\]"),
        format!("{}|---|:-:|---|---|---|\n{}", piped(HEADER), piped(ROW)),
        PANE.into(),
        format!("{PANE}{CASE}\n"),
        format!("테스트 1\n{CASE}"),
        format!("입력값 〉 {CASE} 기댓값 〉 2"),
        format!("{CASE}, 2"),
        PANE.replace('\t', "\n").replace('\n', "\r\n"),
    ] {
        let out = check(&paste)
            .expect(0, &["2 # 1 S\n", "\nanswer: 2\n", "1 passed, 0 failed"])
            .out;
        assert!(!out.contains("note"), "{out}");
        explain(&paste).expect(0, &["2 # 1 S\n", "\nanswer: 2\n"]);
    }
    check(utf16(&format!("\u{feff}{PANE}"), u16::to_le_bytes)).expect(0, &[]);
}

#[test]
fn a_false_answer_in_a_paste_is_pointed_out() {
    for paste in [
        ROW.replace("\t2\n", "\t-1\n"),
        PANE.replace("〉\t2\n", "〉\t-1\n"),
    ] {
        check(&paste).expect(0, &["gives -1 as the answer, but it is 2"]);
        explain(&paste).expect(0, &["gives -1 as the answer, but it is 2"]);
    }
}

#[test]
fn several_cases_are_refused_as_such() {
    let other = |paste: &str| paste.replacen("[[1,", "[[2,", 1);
    for paste in [
        format!("{HEADER}{ROW}{}", other(ROW)),
        format!("{PANE}{}", other(PANE)),
        format!("{CASE}\n{}\n", other(CASE)),
    ] {
        check(&paste).expect(1, &["ERR ", "several cases"]);
        explain(&paste).expect(1, &["several cases"]);
    }
}

#[test]
fn a_bad_case_is_never_the_programs_fault() {
    for (problem, case, cause) in [
        ("infection", "2, 4, [[1,4]], [[1,", "cut short"),
        (
            "infection",
            "2, 4, [[1,4]], []",
            "vaccinateds has at least one seat",
        ),
        (
            "infection",
            "2, 4, [[1,4],[1,4]], [[1,1]]",
            "infests may not repeat [1, 4]",
        ),
        (
            "infection",
            "301, 4, [[1,4]], [[1,1]]",
            "m from 1 to 300, found",
        ),
        ("infection", "2, 4, [[1,4]], [[1,4]]", "both lists"),
        ("infection", "2, 4, [[1,4]], [[1,1]] 2 3", "found \"2 3\""),
        ("remote", "5457 3 6 7", "cut short"),
        ("remote", "5457 2 6 6", "twice"),
        ("remote", "500001 0", "N from 0 to 500000, found"),
        ("remote", "x", "N from 0 to 500000, found"),
        ("puzzle", "0 1", "from 1 to 50, found"),
        ("infection", "2 4 9", "a count from 1 to 8, found"),
        (
            "puzzle",
            "1 1 1 1 2 10",
            "piece 2 has a 1 on each of its four edges",
        ),
        ("puzzle", "1 1 1 2 2 11 1", "row 2 of piece 2"),
    ] {
        let mut command = script("check", &format!("{problem} --case - -- echo 0"));
        let out = run_on(&mut command, case.as_bytes())
            .expect(1, &[cause, "0 passed, 1 failed"])
            .out;
        assert!(out.starts_with("ERR "), "{out}");
    }
}

#[test]
fn a_case_is_saved_once() {
    let folder = folder("saved case");
    let save = || {
        let mut command = script(
            "check",
            "remote --case - --save board --samples . -- echo 671",
        );
        run_on(command.current_dir(&folder), b"1555 8 0 1 3 4 5 6 7 9")
    };
    save().expect(
        1,
        &[
            "WA ",
            "expected: 670",
            "saved: ",
            "press: 8 8 8, then + 667 times",
        ],
    );
    save().expect(2, &["exists"]);
    let saved =
        ["board.in", "board.out"].map(|name| fs::read_to_string(folder.join(name)).unwrap());
    assert_eq!(saved, ["1555\n8\n0 1 3 4 5 6 7 9\n", "670\n"]);
}

#[test]
fn an_endless_file_is_refused() {
    run(&mut script("check", "remote --case /dev/zero")).expect(1, &["ERR ", "256 MB or more"]);
}

#[test]
fn a_case_from_a_discussion_board_is_read_with_its_answer() {
    // `/` is a line break. Each claims 7, where the answer is 6.
    for post in [
        "5457/3/6 7 8/7",
        "5457/3/6 7 8//답: 7/",
        "입력/5457/3/6 7 8/출력/7",
        "예제 입력 1 복사/5457/3/6 7 8/예제 출력 1 복사/7",
        "[Input 2]/5457/3/6 7 8/[Output 2]/7",
        "반례입니다/입력: 5457/3/6 7 8/출력: 9/정답은 7입니다",
        "input 5457/3/6 7 8/ans -> 7",
        "입력 1:/5457/3/6 7 8/answer 1: 7",
        "입력 1/5457/3/6 7 8/출력 1/7",
        "Input #1/5457/3/6 7 8/Output #1/7",
    ] {
        for (tool, args) in [
            ("check", "remote --case - -- echo 6"),
            ("explain", "remote"),
        ] {
            run_on(&mut script(tool, args), post.replace('/', "\n").as_bytes())
                .expect(0, &["gives 7 as the answer, but it is 6", "answer: 6"]);
        }
    }
    for post in [format!("{CASE}\n-1"), format!("입력\n{CASE}\n답 -1")] {
        check(post).expect(0, &["gives -1 as the answer"]);
    }
    let post = "예제 입력 1\n1 1\n1\n1 1\n1\n예제 출력 1\n2\n";
    assert!(!run_on(&mut script("explain", "puzzle"), post.as_bytes())
        .expect(0, &["answer: 2"])
        .out
        .contains("note"));
}

#[test]
fn the_case_is_shown_unless_the_paste_is_that_case_line_for_line() {
    for (post, start) in [
        ("7\n0\n", "press: 7\n"),
        ("\n 7 \r\n\r\n0", "press: 7\n"),
        ("7 0", "read as: 7 / 0\n"),
        ("```\n7\n0\n```", "read as: 7 / 0\n"),
        ("안녕하세요\n\n7\n0\n감사합니다", "read as: 7 / 0\n"),
        ("3141\n4\n1 4 9\n\n6", "read as: 3141 / 4 / 1 4 9 6\n"),
    ] {
        let out = run_on(&mut script("explain", "remote"), post.as_bytes()).out;
        assert!(out.starts_with(start), "{post}\n{out}");
    }
    check(format!("```\n{CASE}\n```\n-> 3")).expect(0, &["read as: 2, 4, ", "gives 3 as"]);
}

#[test]
fn a_post_with_two_readings_is_an_err_that_shows_both() {
    let mut command = script("check", "remote --case - -- echo 6");
    run_on(&mut command, "반례는 11\n1\n0".as_bytes())
        .expect(1, &["ERR ", r#""11 / 1 / 0" or "1 / 0"; remove the label"#]);
}

#[test]
fn the_advice_after_a_refusal_has_its_own_line() {
    let refusal = "no case was found\ngive only the input of one case, such as ";
    let paste = "m = 2\nn = 4\ninfests = [[1,4],[2,2]]\nvaccinateds = [[1,2]]";
    check(paste).expect(
        1,
        &["ERR ", &format!("{refusal}{CASE}\n0 passed, 1 failed")],
    );
    explain(paste).expect(1, &[&format!("{refusal}{CASE}\n")]);
}

#[test]
fn a_case_that_is_typed_slowly_under_a_label_is_waited_for() {
    run(&mut script("explain", "--help")).expect(0, &[]); // so that the build is not waited for
    for label in ["입력 1", "입력 1:", "예제 입력 1 복사"] {
        let mut child = piped(&mut script("explain", "remote")).spawn().unwrap();
        let mut keyboard = child.stdin.take().unwrap();
        for line in ["반례입니다", label, "5457", "3", "6 7 8"] {
            keyboard.write_all(format!("{line}\n").as_bytes()).unwrap();
            thread::sleep(Duration::from_millis(400));
        }
        drop(keyboard);
        Outcome::from(child.wait_with_output().unwrap()).expect(0, &["answer: 6"]);
    }
}

#[test]
fn a_label_of_the_results_pane_counts_only_at_the_start_of_a_line() {
    let pane = format!("입력값 〉\t{CASE}\n실행 결과 〉\t기댓값 7과 다릅니다.\n");
    assert!(!explain(&pane)
        .expect(0, &["answer: 2"])
        .out
        .contains("note"));
}

#[cfg(target_os = "linux")]
#[test]
fn at_a_terminal_a_last_line_with_no_newline_is_read_too() {
    use crate::{shell::works, support::answer_with_stdin_open};
    use std::process::Command;
    run(&mut script("explain", "--help")).expect(0, &[]); // so that the build is not waited for
    if works(
        Command::new("script").arg("--version"),
        "a terminal, which needs script",
    ) {
        let mut command = Command::new("script");
        command
            .args(["-qec", r#""$EXPLAIN" remote; stty -a"#, "/dev/null"])
            .env("EXPLAIN", script("explain", "").get_program());
        answer_with_stdin_open(&mut command, "5457\n3\n6 7 8\nans: 7")
            .expect(0, &["gives 7 as the answer", "\nread as: ", " icanon"]);
    }
}
