//! What the reader of pasted cases makes of a text. In each text, `|` is a line break.

use tools::problems::{infection, puzzle, remote};
use tools::samples::paste::{self, OneCase};
use tools::text::one_line;
use tools::{Bounds, Problem, Result, Rng};

/// `C` in a text of remote. Its answer is 670.
const BOARD: &str = "1555 / 8 / 0 1 3 4 5 6 7 9";
/// Its answer is 2.
const OFFICE: &str = "2, 4, [[1,4],[2,2]], [[1,2]]";

fn read(problem: &Problem, text: &str) -> Result<OneCase> {
    let text = text.replace('C', &BOARD.replace(" / ", "|"));
    paste::read(&text.replace('|', "\n"), problem, Bounds::Statement)
}

#[track_caller]
fn assert_read(problem: &Problem, text: &str, case: &str, false_answer: Option<i64>) {
    let read = read(problem, text).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(one_line(&read.case.to_string()), case, "{text}");
    assert_eq!(read.false_answer, false_answer, "{text}");
}

#[track_caller]
fn assert_refused(problem: &Problem, text: &str, cause: &str) {
    match read(problem, text) {
        Ok(read) => panic!("{text}: read as {}", read.case),
        Err(error) => assert!(error.to_string().contains(cause), "{text}: {error}"),
    }
}

#[test]
fn each_case_is_found_under_each_heading_and_above_each_remark() {
    let headings = [
        "",
        "입력: ",
        "예제 2|",
        "예제 입력 3 복사|",
        "Sample Input 1:|",
        "[Input]|",
        "[4]|",
        "2)|",
        "1107번 반례입니다|",
        "98%에서 틀렸습니다|```|",
        "user1234 2년 전|",
        "入力例：|",
    ];
    // `A` is the answer, and `W` is a wrong one.
    let remarks = [
        "",
        "|A",
        " -> A",
        "||답: A",
        "|출력 1|A",
        "|Output #2|A",
        "|출력: W|정답: A",
        "|정답 A|W",
        "|A이 맞는데 W이 나옵니다",
        "|1 0 + + 순서로 누릅니다",
        "||2.|다음 반례는 없습니다",
    ];
    for (problem, case, answer) in [
        (&remote::PROBLEM, "5457 / 3 / 6 7 8", 6),
        (&remote::PROBLEM, "100 / 0", 0),
        (&remote::PROBLEM, "0 / 0", 1),
        (&remote::PROBLEM, "1 / 2 / 0 1", 2),
        (&puzzle::PROBLEM, "2 2 / 11 / 10 / 1 1 / 1", 4),
        (&infection::PROBLEM, OFFICE, 2),
    ] {
        for heading in headings {
            for remark in remarks {
                let remark = remark.replace('A', &answer.to_string());
                let remark = remark.replace('W', &(answer + 1).to_string());
                for line_break in ["|", "||", " "] {
                    let text = format!("{heading}{}{remark}", case.replace(" / ", line_break));
                    assert_read(problem, &text, case, None);
                }
            }
        }
    }
}

#[test]
fn a_number_beside_a_label_is_told_from_the_case_by_the_layout() {
    for (text, case, false_answer) in [
        ("입력 100|0|0", "100 / 0", None),
        ("입력 5457|2|1 3|5", "5457 / 2 / 1 3", Some(5)),
        ("입력|5457|3|6 7 8|6", "5457 / 3 / 6 7 8", None),
        ("입력 1|0|0", "0 / 0", None),
        ("입력 1|0|3|0 1 2|출력 1|9", "0 / 3 / 0 1 2", Some(9)),
        ("반례는 11|1|0|2", "11 / 1 / 0", None),
        ("반례 - 1|2|0|1", "2 / 0", None),
        ("반례 1107|C", BOARD, None),
        ("입력 7 0|5", "7 / 0", Some(5)),
        ("입력 7|0|1", "7 / 0", None),
        ("입력 12|C", BOARD, None),
        ("반례 1107번|C", BOARD, None),
        ("1107번 반례입니다|입력|C", BOARD, None),
        ("입력: 11|1|0", "11 / 1 / 0", None),
        ("입력 〉 11|1|0", "11 / 1 / 0", None),
        ("입력 111|1|0", "111 / 1 / 0", None),
        ("예제 11|1|0", "1 / 0", None),
    ] {
        assert_read(&remote::PROBLEM, text, case, false_answer);
    }
}

#[test]
fn an_examples_number_follows_its_label_directly() {
    for text in ["예제 10|1|0", "예제 입력 10|1|0", "예제입력10|1|0"] {
        assert_read(&remote::PROBLEM, text, "1 / 0", None);
    }
    let text = "예제는 다 맞는데 10|1|0";
    assert_refused(&remote::PROBLEM, text, r#""10 / 1 / 0" or "1 / 0""#);
}

#[test]
fn a_number_that_could_start_the_case_is_never_dropped() {
    for (text, longer, shorter) in [
        ("N = 10|M = 1|0|답: 2", "10 / 1 / 0", "1 / 0"),
        ("10 (목표 채널)|1|0", "10 / 1 / 0", "1 / 0"),
        (
            "10번 채널|이 반례를|보세요||입력|1|0",
            "10 / 1 / 0",
            "1 / 0",
        ),
        ("예제 입력|10번|1|0", "10 / 1 / 0", "1 / 0"),
        ("예제 입력 100번|1|0", "100 / 1 / 0", "1 / 0"),
        ("채널 100번, 고장 2개|1 0", "100 / 2 / 1 0", "1 / 0"),
        ("N=2718 M=3 2 7 8", "2718 / 3 / 2 7 8", "3 / 2 / 7 8"),
        ("input5457|1|0", "5457 / 1 / 0", "1 / 0"),
        ("N(5457)|2|1 3", "5457 / 2 / 1 3", "2 / 1 / 3"),
        ("채널은 10.|1|0", "10 / 1 / 0", "1 / 0"),
        ("채널-100번|고장-2개|1 0", "100 / 2 / 1 0", "1 / 0"),
        (
            "Sample Input7312 2 1 3Sample Output17",
            "7312 / 2 / 1 3",
            "2 / 1 / 3",
        ),
        ("통과 1 / 1|7|0", "1 / 1 / 7", "7 / 0"),
    ] {
        let both = format!("the case is {longer:?} or {shorter:?}");
        assert_refused(&remote::PROBLEM, text, &both);
    }
}

#[test]
fn no_mark_and_no_word_shows_that_a_number_is_not_n() {
    for (heading, number) in [
        ("1107번 반례", 1107),
        ("반례 1107번", 1107),
        ("반례 (100%)", 100),
        ("반례: 100%", 100),
        ("2% 반례", 2),
        ("반례 2:", 2),
        ("입력 예시 1:", 1),
        ("2. 반례", 2),
        ("2) 반례", 2),
        ("반례 3)", 3),
        ("[2] 반례", 2),
        ("[10]", 10),
        ("채널 10,", 10),
        ("N10", 10),
        ("abc123", 123),
        ("10 abc123", 123),
    ] {
        let both = format!(r#""{number} / 1 / 0" or "1 / 0""#);
        assert_refused(&remote::PROBLEM, &format!("{heading}|1|0"), &both);
        assert_read(&remote::PROBLEM, &format!("{heading}|C"), BOARD, None);
    }
    let text = "반례 2번|1 1|1|1 1|1";
    let both = r#""2 1 / 1 / 1 / 1 1 / 1" or "1 1 / 1 / 1 1 / 1""#;
    assert_refused(&puzzle::PROBLEM, text, both);
}

#[test]
fn a_number_that_cannot_start_the_case_is_dropped() {
    for heading in ["예제 2 복사", "예제 입력 2 복사", "600000번"] {
        assert_read(&remote::PROBLEM, &format!("{heading}|1|0"), "1 / 0", None);
    }
    assert_read(&remote::PROBLEM, "10번째 줄|2|0", "2 / 0", None);
}

#[test]
fn a_longer_case_that_starts_inside_the_reading_needs_the_judges_layout() {
    for (text, longer, shorter) in [
        (
            "정답: 2||1|9|1 2 3 4 5 6 7 8 9",
            "1 / 9 / 1 2 3 4 5 6 7 8 9",
            "2 / 1 / 9",
        ),
        ("반례 1|0 / 1 / 0", "0 / 1 / 0", "1 / 0"),
    ] {
        let both = format!("the case is {longer:?} or {shorter:?}");
        assert_refused(&remote::PROBLEM, text, &both);
    }
    for text in ["100|0|1 0 + +", "100|0|답: 1|0"] {
        assert_read(&remote::PROBLEM, text, "100 / 0", None);
    }
}

#[test]
fn a_longer_case_with_words_in_it_is_found_after_the_reading_too() {
    for text in [
        "답 1|0|N=5457, M=3, 고장난 버튼: 6 7 8",
        "답 1|0|출력 5|N=5457, M=3, 고장난 버튼: 6 7 8",
    ] {
        assert_refused(&remote::PROBLEM, text, r#""5457 / 3 / 6 7 8" or "1 / 0""#);
    }
}

#[test]
fn a_true_answer_does_not_take_the_place_of_a_number() {
    for (text, meant, read) in [
        ("N = 10|M = 1|1|2", "10 / 1 / 1", "1 / 1 / 2"),
        ("N = 100|M = 0|0", "100 / 0", "0 / 0"),
        ("N = 100|M = 0|0|입니다", "100 / 0", "0 / 0"),
        ("100%에서 틀림|0|0", "100 / 0", "0 / 0"),
        ("user5678 3년 전|1|1|1", "3 / 1 / 1", "1 / 1 / 1"),
    ] {
        let both = format!("the case is {meant:?} or {read:?}");
        assert_refused(&remote::PROBLEM, text, &both);
    }
    for (text, case) in [
        // The answer of `1 / 0` is not 0, and that of `3 / 1 / 1` is not 2.
        ("반례 1:|0|0", "0 / 0"),
        ("3년 전|1|1|2", "1 / 1 / 2"),
        // A number follows.
        ("100%에서 틀림|0|0|1", "0 / 0"),
        ("100%에서 틀림|0|0|답: 1", "0 / 0"),
    ] {
        assert_read(&remote::PROBLEM, text, case, None);
    }
}

#[test]
fn for_explain_a_longer_case_may_be_over_the_limits_but_may_not_repeat_a_digit() {
    let read = |text| paste::read(text, &remote::PROBLEM, Bounds::Solution);
    let refusal = read("input600000\n1\n0").err().unwrap().to_string();
    assert!(
        refusal.contains(r#""600000 / 1 / 0" or "1 / 0""#),
        "{refusal}"
    );
    let case = read("user5678 3년 전\n1\n1\n1\n2").unwrap().case;
    assert_eq!(case.to_string(), "1\n1\n1\n");
}

/// Without their brackets, these numbers would be an office whose lists each start with a count.
#[test]
fn the_numbers_around_a_case_with_lists_make_no_other_case_with_it() {
    let office = "2, 2, [[1,2],[2,1]], [[1,1]]";
    let text = format!("테스트 2|입력값 〉 {office}|기댓값 〉 1");
    assert_read(&infection::PROBLEM, &text, office, None);
}

#[test]
fn digits_straight_after_a_latin_letter_or_an_underscore_belong_to_the_word() {
    for heading in ["abc123", "user10 님", "case1", "MAX = 1_000_000"] {
        assert_read(&remote::PROBLEM, &format!("{heading}|C"), BOARD, None);
    }
    assert_read(&remote::PROBLEM, "INF = 100_000|7|0", "7 / 0", None);
}

#[test]
fn the_colon_in_a_time_does_not_end_a_label() {
    assert_read(&remote::PROBLEM, "오늘 12:00|C", BOARD, None);
    assert_read(&remote::PROBLEM, "오늘 12:30|0|0", "0 / 0", None);
    assert_refused(
        &remote::PROBLEM,
        "오늘 12:30|1|0",
        "may be part of the case",
    );
    assert_read(&remote::PROBLEM, "입력 1: 30|1|0", "30 / 1 / 0", None);
}

#[test]
fn any_layout_is_read_after_a_label_that_cannot_own_a_number() {
    for label in [
        "입력|",
        "입력: ",
        "입력 〉 ",
        "예제 입력 1|",
        "예제 ",
        "예제 1번 입력 ",
    ] {
        for case in ["5457 3|6 7 8", "5457|3 6 7 8", "5457|3|6 7 8|6|7"] {
            let text = format!("{label}{case}");
            assert_read(&remote::PROBLEM, &text, "5457 / 3 / 6 7 8", None);
        }
        let text = format!("{label}3141|4|1 4 9||6");
        assert_refused(&remote::PROBLEM, &text, "not in the judge's layout");
    }
    for label in ["입력|", "입력: ", "예제 입력 1|"] {
        for office in ["2|4|[[1,4],[2,2]]|[[1,2]]", "2, 4,|[[1,4],|[2,2]],|[[1,2]]"] {
            assert_read(
                &infection::PROBLEM,
                &format!("{label}{office}"),
                OFFICE,
                None,
            );
        }
    }
    assert_refused(
        &remote::PROBLEM,
        "입력 5457 3|6 7 8",
        "not in the judge's layout",
    );
    assert_refused(
        &remote::PROBLEM,
        "입력 5457|3|6 7 8|6|7",
        "more numbers after it",
    );
}

#[test]
fn numbers_at_the_end_of_a_sentence_are_skipped_if_they_are_no_case() {
    assert_read(&remote::PROBLEM, "틀린 테스트 3, 5, 7|입력|C", BOARD, None);
    let text = format!("틀린 테스트 3, 5, 7|입력|{OFFICE}");
    assert_read(&infection::PROBLEM, &text, OFFICE, None);
    // These labels say that the case follows, so its fault is reported.
    for text in ["입력: 600000 0|다른 입력|C", "입력 〉 600000 0|다른 입력|C"] {
        assert_refused(&remote::PROBLEM, text, "N from 0 to 500000");
    }
}

#[test]
fn a_case_is_read_as_our_reports_write_it() {
    for (problem, case) in [
        (&remote::PROBLEM, "100 / 2 / 1 0"),
        (&remote::PROBLEM, "999 / 1 / 9"),
        (&remote::PROBLEM, "10 / 1 / 0"),
        (&remote::PROBLEM, "0 / 0"),
        (&puzzle::PROBLEM, "2 2 / 11 / 10 / 1 1 / 1"),
    ] {
        for label in ["", "read as: ", "    input:    ", "반례 2: ", "입력|"] {
            for remark in ["", "|    expected: 4|    got:      5"] {
                assert_read(problem, &format!("{label}{case}{remark}"), case, None);
            }
        }
    }
    assert_read(&remote::PROBLEM, "5457 / 3|6 7 8", "5457 / 3 / 6 7 8", None);
    assert_refused(&remote::PROBLEM, "7 / 0|8 / 0", "several cases");
    assert_refused(&remote::PROBLEM, "5457 / 3 / 6 7", "cut short");
    assert_refused(&remote::PROBLEM, "600000 / 0", "N from 0 to 500000");
}

#[test]
fn other_slashes_are_no_line_breaks() {
    for text in ["통과 3 / 5|7|0", "7|0|통과 5 / 0"] {
        assert_read(&remote::PROBLEM, text, "7 / 0", None);
    }
}

/// The cause of the refusal of `text`, which must end with the line of advice.
#[track_caller]
fn cause_before_the_advice(problem: &Problem, text: &str) -> String {
    let message = read(problem, text).err().expect(text).to_string();
    let (cause, advice) = message.split_once('\n').expect(text);
    let start = "give only the input of one case, such as ";
    let example = advice.strip_prefix(start).expect(text);
    assert_read(problem, example, example, None);
    cause.into()
}

#[test]
fn a_case_with_words_inside_it_is_not_blamed_for_a_fault_that_it_lacks() {
    for (problem, text) in [
        (&remote::PROBLEM, "N=999, M=1, 고장난 버튼: 9"),
        (&remote::PROBLEM, "N(999) M(1) 9"),
        (&remote::PROBLEM, "N=1107|M=1|9"),
        (&remote::PROBLEM, "5457 (채널)|3|6 7 8"),
        (&remote::PROBLEM, "input5457|3|6 7 8"),
        (&remote::PROBLEM, "input5457|3|6 7 8|6"),
        (&remote::PROBLEM, "채널은 5457.|3|6 7 8"),
        (&remote::PROBLEM, "채널: 5457|고장: 3|6 7 8"),
        (&puzzle::PROBLEM, "N1=2 M1=2|11|10|N2=1 M2=1|1"),
        (
            &infection::PROBLEM,
            "m = 2|n = 4|infests = [[1,4],[2,2]]|vaccinateds = [[1,2]]",
        ),
        (&infection::PROBLEM, "infests = [[1,4],[2,2]]|m = 2"),
    ] {
        assert_eq!(cause_before_the_advice(problem, text), "no case was found");
    }
}

#[test]
fn each_refusal_of_a_paste_with_words_ends_with_what_to_do() {
    for (text, cause) in [
        ("반례입니다", "found \"반례입니다\""),
        ("입력|5457|3|6 7", "cut short"),
        (
            "1107번 반례|5457|3|6 7",
            "If it starts at \"5457\": the case is cut short",
        ),
        (
            "2년 전 0개|5457|3|6 7",
            "If it starts at \"5457\": the case is cut short",
        ),
        ("입력 7|3|6 7 8 9", "found \"9\""),
        (
            "26번째 줄|600000|0",
            "If it starts at \"600000\": expected a channel N",
        ),
        ("26번째 줄|반례는 11|1|0", "remove the label"),
        ("N = 10|M = 1|0", "may be part of the case"),
        ("입력|7|0|입력|8|0", "several cases"),
    ] {
        let given = cause_before_the_advice(&remote::PROBLEM, text);
        assert!(given.contains(cause), "{text}: {given}");
    }
    for text in ["5457|3|6 7", "7|0|8|0"] {
        let message = read(&remote::PROBLEM, text).err().unwrap().to_string();
        assert!(!message.contains("give only"), "{text}: {message}");
    }
}

#[test]
fn an_examples_number_is_not_taken_for_an_earlier_start_of_a_faulty_case() {
    let cause = cause_before_the_advice(&remote::PROBLEM, "예제 입력 1 복사|5457|3|6 7");
    assert!(cause.starts_with("the case is cut short"), "{cause}");
}

fn needs_more(problem: &Problem, lines: &[&str]) -> bool {
    paste::needs_more(&(lines.join("\n") + "\n"), problem, Bounds::Statement)
}

#[test]
fn a_typed_case_is_waited_for_until_its_last_line() {
    let headings = [
        "",
        "입력",
        "입력 1",
        "입력 1:",
        "예제 입력 1 복사",
        "예제 입력 2",
        "Sample Input 1:",
        "1107번 반례입니다",
        "98%에서 틀렸습니다|```",
        "user1234 2년 전",
    ];
    for (problem, case) in [
        (&remote::PROBLEM, "5457|3|6 7 8"),
        (&remote::PROBLEM, "100|0"),
        (&puzzle::PROBLEM, "2 2|11|10|1 1|1"),
        (&infection::PROBLEM, OFFICE),
    ] {
        for heading in headings {
            let text = format!("{heading}|{case}");
            let lines: Vec<&str> = text.split('|').collect();
            for count in 1..lines.len() {
                assert!(needs_more(problem, &lines[..count]), "{text}: {count}");
            }
            assert!(!needs_more(problem, &lines), "{text}");
        }
    }
}

/// `98 / 0` is a case too, but a number alone on its line is more likely the start of one.
#[test]
fn more_is_waited_for_after_a_first_line_that_could_also_end_a_case() {
    assert!(needs_more(&remote::PROBLEM, &["98%에서 틀림", "0"]));
}

#[test]
fn a_typed_text_that_no_line_can_correct_is_not_waited_for() {
    for text in [
        "600000",
        "입력|5457|11",
        "입력: 600000 0",
        "N=999, M=1, 고장난 버튼: 9",
        "1107번 반례|N=999, M=1, 고장난 버튼: 9",
    ] {
        let lines: Vec<&str> = text.split('|').collect();
        assert!(!needs_more(&remote::PROBLEM, &lines), "{text}");
    }
}

#[test]
fn marks_are_ignored() {
    for text in [
        "// 7|// 0|// 답 1",
        "# 7||# 0",
        "> 반례|> 7|> 0",
        "**7**|**0**",
        "`7 0`",
        "```text|7|0|```",
    ] {
        assert_read(&remote::PROBLEM, text, "7 / 0", None);
    }
}

#[test]
fn a_pasted_answer_is_called_false_only_if_it_is_clearly_the_answer() {
    for (text, false_answer) in [
        ("C|671", Some(671)),
        ("C -> 671", Some(671)),
        ("C (답: 671)", Some(671)),
        ("C|-> 671", Some(671)),
        ("C||// 671", Some(671)),
        ("C|출력 7", Some(7)),
        ("C|출력 1|7", Some(7)),
        ("C|Output #1|7", Some(7)),
        ("C|오답: 670|정답: 671", Some(671)),
        ("답: 671|입력|C", Some(671)),
        ("1107번입니다|```text|C|```|출력|```|671|```", Some(671)),
        ("C|출력: 671|기대값: 670", None),
        ("C|답: 671|사실은 670이네요", None),
        ("C|답변 2개", None),
        ("C|답-670", None),
        ("C|출력 초과는 아니고 33%에서 틀립니다", None),
        ("C|33%", None),
        ("C|답 670 (888 + 667)", None),
        ("C|답 6 7", None),
        ("C|671|672", None),
        ("C|제 코드는 671", None),
        ("C|입력하면 671이 나옵니다", None),
        ("C|정답: 671|670", None),
        ("C|정답: 670|오답: 671", None),
        ("C|정답: 670 / 오답: 671", None),
        ("C|출력 1|671이 나옵니다", None),
        ("C|Output #1", None),
        ("C|#2", None),
        ("C|(2)", None),
        ("C|+ 3", None),
        ("입력 1|C|출력 1", None),
        ("입력 1|C|정답 1|670입니다", None),
        ("정답: 3|입력|C|답 670", None),
    ] {
        assert_read(&remote::PROBLEM, text, BOARD, false_answer);
    }
}

#[test]
fn an_unclear_text_is_refused_with_its_cause() {
    for (text, cause) in [
        ("5457|3|6 7 8 6", "found \"6\""),
        (
            "5457|3|6 7|답|6",
            "a broken digit from 0 to 9, found \"답\"",
        ),
        ("입력|5457|3|6 7 8 6|답 6", "found \"6\""),
        ("반례는 5457 3 6 7 입니다", "found \"입니다\""),
        ("입력 600000|1|0", "N from 0 to 500000"),
        ("입력 1|600000|1|0", "N from 0 to 500000"),
        ("예제 입력 600000|1|0", "N from 0 to 500000"),
        ("입력 5457|2|1", "cut short"),
        ("입력 1|0|3|0 1", "cut short"),
        ("```|600000|1|0|```|7", "N from 0 to 500000"),
        ("입력: ５４５７|1|0", "a channel N"),
        ("입력: -7|0", "a channel N"),
        (
            "반례는 11|1|0",
            "\"11 / 1 / 0\" or \"1 / 0\"; remove the label",
        ),
        ("반례는 11|1|0|답: 2", "may be part of the case"),
        ("입력 10|1|1|2", "may be part of the case"),
        ("입력 1|1|0", "may be part of the case"),
        ("입력 예시 1|1|0", "may be part of the case"),
        ("반례 1107|1|0", "may be part of the case"),
        ("반례|3141|4|1 4 9||6", "not in the judge's layout"),
        ("테스트 1 0|3|4 6 9", "more numbers after it"),
        ("N = 100|M = 2|1 0", r#""100 / 2 / 1 0" or "1 / 0""#),
        ("반례|> 100|> 2|> 1 0", r#""100 / 2 / 1 0" or "1 / 0""#),
    ] {
        assert_refused(&remote::PROBLEM, text, cause);
    }
}

#[test]
fn a_different_case_after_the_first_is_refused_and_the_same_one_is_not() {
    for text in [
        "7|0|8|0",
        "7|0|1||8|0|1",
        "7|0|7|0|8|0",
        "입력|7|0|8|0",
        "입력|7|0|입력|8|0",
        "입력 1|7|0|입력 2|8|1|3",
        "7|0|답 1|8|0|답 1",
        "7 0 -> 1|8 0 -> 1",
    ] {
        assert_refused(&remote::PROBLEM, text, "several cases");
    }
    assert_read(
        &remote::PROBLEM,
        "5|1|0|다시 씁니다|5|1|0",
        "5 / 1 / 0",
        None,
    );
}

#[test]
fn a_case_of_programmers_is_found_in_a_call_and_above_a_panes_prints() {
    let prints = "출력 〉\t2 4 [[2,2]] [[1,2]]";
    for (text, false_answer) in [
        (format!("print(solution({OFFICE})) # 2"), None),
        (format!("print(solution({OFFICE})) # 3"), Some(3)),
        (format!("입출력 예 #1|{OFFICE}"), None),
        (format!("[{OFFICE}]"), None),
        (format!("입력값 〉\t{OFFICE}|기댓값 〉\t2|{prints}"), None),
    ] {
        assert_read(&infection::PROBLEM, &text, OFFICE, false_answer);
    }
}

#[test]
fn a_call_may_go_on_in_a_second_line() {
    let text = "print(solution(3, 3, [[2, 2], [1, 1]],|      [[1, 2], [2, 1], [2, 3]]))";
    let office = "3, 3, [[2,2],[1,1]], [[1,2],[2,1],[2,3]]";
    assert_read(&infection::PROBLEM, text, office, None);
    assert_read(&infection::PROBLEM, &format!("{text} # 4"), office, Some(4));

    let lines: Vec<&str> = text.split('|').collect();
    assert!(needs_more(&infection::PROBLEM, &lines[..1]));
    assert!(!needs_more(&infection::PROBLEM, &lines));
}

#[test]
fn a_case_that_ends_with_a_list_may_have_a_line_break_after_any_comma() {
    for (before, after) in [
        ("print(solution(", "))"),
        ("solution(", ",|)"),
        ("입력 ", ""),
        ("입력 ", ","),
        ("입력: ", ""),
        ("입력|", "|2"),
    ] {
        for (comma, _) in OFFICE.match_indices(',') {
            let (first_line, second_line) = OFFICE.split_at(comma + 1);
            let text = format!("{before}{first_line}|{second_line}{after}");
            assert_read(&infection::PROBLEM, &text, OFFICE, None);
        }
        let text = format!("{before}{}{after}", OFFICE.replace(',', ",|"));
        assert_read(&infection::PROBLEM, &text, OFFICE, None);
    }
}

#[test]
fn the_layout_of_an_office_without_brackets_is_checked() {
    let text = "입력 2 4 2 1 4 2 2|1 1 2";
    assert_refused(&infection::PROBLEM, text, "not in the judge's layout");
}

#[test]
fn a_wrapped_case_with_a_labels_number_on_its_line_is_refused() {
    let text = "테스트 1 2, 4, [[1,4],[2,2]],|[[1,2]]";
    assert_refused(&infection::PROBLEM, text, "give only the input");
}

/// The lines of a case of remote. Small numbers are frequent, as the end of such a case is
/// often a case too.
fn lines_of_a_random_case(rng: &mut Rng) -> Vec<String> {
    let largest = rng.pick(&[10, 100, 1_000, 500_000]);
    let channel = rng.within(0..=largest);
    let most_broken = rng.pick(&[3, 10]);
    let count = rng.within(0..=most_broken);
    let mut digits: Vec<String> = (0..10).map(|digit| digit.to_string()).collect();
    rng.shuffle(&mut digits);

    let mut lines = vec![channel.to_string(), count.to_string()];
    if count > 0 {
        lines.push(digits[..count].join(" "));
    }
    lines
}

#[test]
fn a_case_with_words_around_its_lines_is_read_as_itself_or_refused() {
    let before = [
        "N = ",
        "M=",
        "고장: ",
        "채널 ",
        "버튼은 ",
        "input",
        "N",
        "채널",
        "N(",
        "(",
        "[",
    ];
    let after = [
        "개",
        "번",
        " (채널)",
        " 입니다",
        " // 고장",
        "Output",
        "]",
        ":",
        ".",
        ")",
        "%",
    ];
    let mut rng = Rng::new(1);
    let mut read_with_words = 0;
    let mut read_as_another = Vec::new();
    for _ in 0..12_000 {
        let lines = lines_of_a_random_case(&mut rng);
        let mut text = String::new();
        for line in &lines {
            let mut words = |choices| {
                if rng.percent(30) {
                    rng.pick(choices)
                } else {
                    ""
                }
            };
            text += &format!("{}{line}{}|", words(&before), words(&after));
        }
        if rng.percent(40) {
            let case = remote::PROBLEM.parse(&lines.join("\n"), Bounds::Statement);
            let label = rng.pick(&["", "", "답: ", "출력|"]);
            text += &format!("{label}{}|", case.unwrap().answer());
        }
        match read(&remote::PROBLEM, &text) {
            Ok(read) if read.is_line_for_line => {}
            Ok(read) if one_line(&read.case.to_string()) == lines.join(" / ") => {
                read_with_words += 1
            }
            Ok(_) => read_as_another.push(text),
            Err(_) => {}
        }
    }
    assert!(
        read_as_another.is_empty(),
        "{} {read_as_another:?}",
        read_as_another.len()
    );
    // Words before the first line and after the last one do no harm. A case has two lines or three,
    // so at least 0.7^4 - 0.7^6 of the pastes, or 12%, have words only there.
    assert!(read_with_words > 12_000 / 10, "{read_with_words}");
}

/// If the time grew with the square of the size, this test would take minutes.
#[test]
fn a_case_is_found_beside_100_000_remarks() {
    for remark in ["7번째 줄|", "671|", "3 4 번 ", "답: 1 2|", "C|"] {
        let remarks = remark.repeat(100_000);
        assert_read(&remote::PROBLEM, &format!("C|{remarks}"), BOARD, None);
    }
    for remark in ["7번째 줄|", "3 4 번 "] {
        let remarks = remark.repeat(100_000);
        let text = format!("{}{remarks}|C", "|".repeat(100_000));
        assert_read(&remote::PROBLEM, &text, BOARD, None);
    }
}
