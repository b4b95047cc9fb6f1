//! What the binaries accept and refuse. In a case, `/` is a line break.

use crate::support::{
    answer_with_stdin_open, binary, folder, piped, root, run, run_on, utf16, Outcome,
};
use std::fs::{self, File};
use std::io::Write;

const CASES: &[(&str, &str, &str)] = &[
    ("infection", "2, 4, [[1,4],[2,2]], [[1,2]]/", "2"),
    (
        "infection",
        "입력값 〉\t2, 4, [[1, 4], [2, 2]], [[1, 2]]/",
        "2",
    ),
    ("infection", "2 4/2/1 4/2 2/1/1 2/", "2"),
    ("infection", "2 4/[ [ 1 4 ]/[ 2 2 ] ]/1/1,2,/", "2"),
    ("remote", "5457/3/6 7 8/", "6"),
    ("remote", "14124/0/", "5"),
    ("puzzle", "3 3/111/001/111/1 5/11101/", "15"),
];

fn lines(case: &str) -> String {
    case.replace('/', "\n")
}

fn answer(problem: &str, input: impl AsRef<[u8]>) -> Outcome {
    run_on(&mut binary(problem), input.as_ref())
}

#[track_caller]
fn assert_answer(outcome: Outcome, expected: &str) {
    let outcome = outcome.expect(0, &[]);
    assert_eq!(
        (outcome.out, outcome.err),
        (format!("{expected}\n"), String::new())
    );
}

#[track_caller]
fn assert_refused(outcome: Outcome, message: &str) {
    let Outcome { out, err, .. } = outcome.expect(1, &["error: expected ", ", found ", message]);
    assert!(
        out.is_empty() && err.lines().count() == 1 && err.len() < 160,
        "{out}{err}"
    );
}

#[test]
fn the_way_a_file_is_saved_does_not_matter() {
    for &(problem, case, expected) in CASES {
        let text = lines(case);
        for variant in [
            text.clone(),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{feff}{text}"),
            text.replace(' ', "\t"),
            text.replace(' ', "\u{a0}").replace('\n', "\u{202f}\n"),
            format!("\n  {}", text.replace(' ', "   ").replace('\n', " \n\n ")),
            text.trim_end().to_string(),
            format!("{text}\x1a"),
            format!("{}\x1a", text.trim_end()),
        ] {
            assert_answer(answer(problem, &variant), expected);
        }
    }
}

#[test]
fn utf16_is_named() {
    for &(problem, case, _) in CASES {
        for text in [lines(case), format!("\u{feff}{}", lines(case))] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_refused(answer(problem, utf16(&text, order)), "UTF-16");
            }
        }
    }
}

#[test]
fn input_with_one_clear_meaning_is_answered() {
    let bar = format!("1 500/{}/", "1".repeat(500));
    for (problem, case, expected) in [
        ("infection", "2, 2, [[1,1]], []", "2"),
        ("infection", "2, 2, [], []", "-1"),
        ("infection", "1 1/0/1/1 1", "0"),
        ("infection", "1, 3, [[1,1],[1,1]], [[1,3],[1,3]]", "1"),
        ("infection", "1 1/3/1 1/1 1/1 1/0", "0"),
        ("infection", "3000, 3000, [[1,1],[3000,3000]], []", "2999"),
        ("remote", "5457/4/6 7 8 7", "6"),
        ("remote", "1000000000000000/0", "16"),
        (
            "remote",
            "1000000000000000/10/0 1 2 3 4 5 6 7 8 9",
            "999999999999900",
        ),
        ("puzzle", "2 2/10/00/1 1/1", "4"),
        ("puzzle", "2 3/000/000/3 2/11/11/11", "6"),
        ("puzzle", &bar.repeat(2), "1000"),
    ] {
        assert_answer(answer(problem, lines(case)), expected);
    }
}

#[test]
fn anything_else_is_refused() {
    for (problem, case, message) in [
        (
            "infection",
            "",
            "a row count m from 1 to 3000, found the end",
        ),
        ("infection", "0, 4, [], []", "found \"0, 4"),
        (
            "infection",
            "2, 3001, [], []",
            "a column count n from 1 to 3000",
        ),
        ("infection", "입력값 2, 4, [], []", "\"〉\""),
        ("infection", "2, 4, [[1,4]]", "found the end"),
        (
            "infection",
            "2, 4, [[1,1],[3,1]], [[1,2]]",
            "a row from 1 to 2, found \"3",
        ),
        (
            "infection",
            "2, 4, [[1,1],[1,0]], [[1,2]]",
            "a column from 1 to 4, found \"0",
        ),
        (
            "infection",
            "2, 4, [[1,1],[1,00015]], []",
            "a column from 1 to 4",
        ),
        ("infection", "2, 4, [[-1,1]], []", "found \"-1"),
        ("infection", "2, 4, [[1,1,1]], []", "\"]\" after a column"),
        ("infection", "2, 4, [[1,4], [[1,2]]", "a row"),
        (
            "infection",
            "2, 4, [[1,4]], [[1,2]",
            "\"[\" or \"]\" in a list",
        ),
        (
            "infection",
            "2, 4, [[1,4]], [[1,2]]]",
            "the end of the input, found \"]\"",
        ),
        (
            "infection",
            "2, 4, [[1,4],[2,2]], [[2,2]]",
            "both lists, found [2, 2]",
        ),
        (
            "infection",
            "2 4/4000000000/1 1",
            "a count from 0 to 9000000",
        ),
        (
            "remote",
            "5457/3/6 7",
            "a broken digit from 0 to 9, found the end",
        ),
        ("remote", "-5/0", "found \"-5\""),
        ("remote", "54.5/0", "found \".5\""),
        (
            "remote",
            "1000000000000001/0",
            "a channel N from 0 to 1000000000000000",
        ),
        ("remote", "18446744073709551621/0", "a channel N"),
        ("remote", "5/11", "a count M from 0 to 10"),
        ("remote", "5/1/10", "a broken digit"),
        ("remote", "5/0/7", "the end of the input, found \"7\""),
        ("remote", "5/\x1a0", "found \"\\u{1a}0\""),
        ("puzzle", "501 1", "a height from 1 to 500"),
        ("puzzle", "1 0", "a width from 1 to 500"),
        (
            "puzzle",
            "2 3/111/11/1 1/1",
            "row 2 of piece 1, found only 2",
        ),
        (
            "puzzle",
            "1 1/1/1 3/1111",
            "row 1 of piece 2, found a longer row",
        ),
        ("puzzle", "1 3/1 1 1/1 1/1", "found only 1"),
        ("puzzle", "1 3/121/1 1/1", "found \"21\""),
        ("puzzle", "1 1/1/2 1/1", "found the end"),
    ] {
        assert_refused(answer(problem, lines(case)), message);
    }
}

#[test]
fn a_file_reads_the_same_wherever_the_buffer_ends() {
    let file = folder("buffer").join("case");
    let from_file = |problem, text: String| {
        fs::write(&file, text).unwrap();
        run(binary(problem).stdin(File::open(&file).unwrap()))
    };
    for &(problem, case, expected) in CASES {
        let source = fs::read_to_string(root().join(problem).join("src/main.rs")).unwrap();
        let (_, shift) = source.split_once("const CHUNK: usize = 1 << ").unwrap();
        let chunk: usize = 1 << shift.split_once(';').unwrap().0.parse::<u32>().unwrap();
        let text = lines(&case.replacen(", ", ",\u{a0}", 1));
        for shift in 0..=text.len() {
            let padded = " ".repeat(chunk - shift) + &text;
            assert_refused(from_file(problem, format!("{padded}x")), "found \"x\"");
            assert_answer(from_file(problem, padded), expected);
        }
        let far = format!("{text}{}x", "\n".repeat(100_000));
        assert_refused(from_file(problem, far), "found \"x\"");
    }
}

#[test]
fn the_answer_comes_while_stdin_is_still_open() {
    for &(problem, case, expected) in CASES {
        assert_answer(
            answer_with_stdin_open(&mut binary(problem), &lines(case)),
            expected,
        );
    }
}

#[test]
fn endless_input_is_refused_before_it_ends() {
    for (problem, start, repeated, message) in [
        ("remote", "", "0", "a channel N"),
        ("remote", "", "7", "a channel N"),
        ("remote", "5 0 ", "x", "the end of the input"),
        ("puzzle", "1 500 ", "1", "a longer row"),
        ("infection", "2, 2, ", "[", "a row"),
        ("infection", "2, 2, [", "[1,1],", "at most 9000000 seats"),
    ] {
        let mut child = piped(&mut binary(problem)).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(start.as_bytes()).unwrap();
        let block = repeated.repeat(100_000);
        assert!((0..200).any(|_| stdin.write_all(block.as_bytes()).is_err()));
        assert_refused(child.wait_with_output().unwrap().into(), message);
    }
}

#[cfg(unix)]
#[test]
fn a_read_error_is_reported() {
    let folder = File::open(folder("unreadable")).unwrap();
    assert_refused(run(binary("remote").stdin(folder)), "a read error");
}
