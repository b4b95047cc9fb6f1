//! Folders of samples, as people keep them.

use crate::shell::{check, one_sample, script};
use crate::support::{folder, root, run, utf16};
use std::fs;

#[test]
fn samples_reach_the_program_as_plain_text_the_shortest_first() {
    let folder = folder("encodings");
    for (name, bytes) in [
        ("case 10.in", utf16("\u{feff}1\r\n2\r\n", u16::to_le_bytes)),
        ("case 10.out", utf16("\u{feff}1-2-\r\n", u16::to_be_bytes)),
        ("case 2.in", "\u{feff}1\r\n2\r\n\x1a".into()),
        ("case 2.ans", "\u{feff}1-2- \r\n\r\n".into()),
        ("case 9.IN", "1\r2\r".into()),
        ("case 9.out", utf16("1-2-", u16::to_le_bytes)),
        ("._case 2.in", "metadata".into()),
        ("notes.txt", "ignored".into()),
    ] {
        fs::write(folder.join(name), bytes).unwrap();
    }
    let out = check(&folder, "", r"tr '\n' -")
        .expect(0, &["3 passed, 0 failed"])
        .out;
    assert!(out.find("case 9") < out.find("case 2"));
}

#[test]
fn it_never_passes_falsely() {
    let folder = folder("false");
    check(&folder, "", "true").expect(1, &["no samples", "0 passed, 1 failed"]);
    check(&folder, "--samples nowhere", "true").expect(1, &["no samples in nowhere"]);
    fs::write(folder.join("a.in"), "1").unwrap();
    check(&folder, "", "true").expect(1, &["a.in has no a.out or a.ans"]);
    fs::write(folder.join("a.out"), "\n").unwrap();
    check(&folder, "", "true").expect(1, &["a.out is empty"]);
    fs::write(folder.join("a.out"), b"\xff\xfe1").unwrap();
    check(&folder, "", "echo 1").expect(1, &["UTF-16 is damaged"]);
}

#[test]
fn input_pairs_with_output() {
    let folder = one_sample("input and output");
    for (input, output) in [
        ("input1.txt", "output1.txt"),
        ("a_input1.txt", "a_output1.txt"),
        ("Input2", "Output2"),
    ] {
        fs::copy(folder.join("a.in"), folder.join(input)).unwrap();
        fs::write(folder.join(output), "6").unwrap();
    }
    // Our solution takes this case, though the statement does not.
    fs::write(folder.join("input3.txt"), "600000\n0\n").unwrap();
    fs::write(folder.join("output3.txt"), "6 \r\n\r\n").unwrap();
    fs::write(folder.join("input.txt"), "notes").unwrap();
    fs::write(folder.join("old input.txt"), "7 0").unwrap();
    fs::write(folder.join("old output.txt"), "").unwrap();
    check(&folder, "", "echo 6").expect(
        0,
        &[
            "AC  remote/a_input1 ",
            "left out: input.txt, old input.txt, old output.txt\n",
            "5 passed",
        ],
    );
}

#[test]
fn a_faulty_sample_is_not_blamed_on_the_program() {
    let folder = folder("faulty");
    fs::write(folder.join("a.out"), "671").unwrap();
    for (input, parts) in [
        (
            "1555\n8\n0 1 3 4 5 6 7 9\n",
            ["ERR remote/a: the sample is wrong", "the answer is 670"],
        ),
        (
            "600000\n0\n",
            ["a judge would not ask this", "N from 0 to 500000"],
        ),
        ("1555\n8\n0 1", ["a judge would not ask this", "cut short"]),
    ] {
        fs::write(folder.join("a.in"), input).unwrap();
        let out = check(&folder, "", "cat >/dev/null; echo 670")
            .expect(1, &parts)
            .out;
        assert!(
            out.ends_with("0 passed, 1 failed\n") && !out.contains("press:"),
            "{out}"
        );
    }
    fs::write(folder.join("a.in"), "1555 8 0 1 3 4 5 6 7 9").unwrap();
    fs::write(folder.join("a.out"), "670").unwrap();
    check(&folder, "", "exit 1").expect(1, &["not in the judge's layout"]);
}

/// Only 1 and 5 work, so the best route types 511111 and presses - 11,111 times.
#[test]
fn a_wrong_answer_is_an_err_even_if_the_program_agrees_with_it() {
    let folder = folder("same mistake");
    fs::write(folder.join("a.in"), "500000\n8\n0 2 3 4 6 7 8 9\n").unwrap();
    fs::write(folder.join("a.out"), "344451\n").unwrap();
    let parts = [
        "ERR remote/a: the sample is wrong",
        "the answer is 11117\n",
        "\n0 passed, 1 failed\n",
    ];
    let mut command = script("check", "remote --samples .");
    command.current_dir(&folder);
    // With no file, it is our own solution, which differs from the sample.
    run(&mut command).expect(1, &parts);
    let same_mistake = root().join("scripts/attempts/remote/wrong/stops_at_500000.rs");
    run(command.arg(same_mistake)).expect(1, &parts);
    check(&folder, "", "echo 344451").expect(1, &parts);
}

#[test]
fn the_answer_of_a_sample_is_checked_at_any_size() {
    let solid = format!("50 50\n{}", format!("{}\n", "1".repeat(50)).repeat(50));
    let long_office = root().join("samples/infection/diagonal-serpentine.in");
    for (problem, input, answer) in [
        ("puzzle", solid.repeat(2), 5_000),
        (
            "infection",
            fs::read_to_string(long_office).unwrap(),
            59_603,
        ),
    ] {
        let folder = folder("large and wrong");
        fs::write(folder.join("a.in"), input).unwrap();
        fs::write(folder.join("a.out"), "7").unwrap();
        let mut command = script("check", &format!("{problem} --samples . -- echo 7"));
        run(command.current_dir(folder)).expect(1, &["ERR ", &format!("the answer is {answer}\n")]);
    }
}

#[test]
fn the_answer_to_an_input_that_breaks_the_statement_is_not_checked() {
    let folder = folder("beyond the statement");
    fs::write(folder.join("a.in"), "600000\n0\n").unwrap();
    fs::write(folder.join("a.out"), "7").unwrap();
    check(&folder, "", "echo 7").expect(0, &["AC ", "1 passed, 0 failed"]);
}

#[test]
fn an_input_and_output_pair_needs_a_case_and_its_true_answer() {
    for (name, input, output) in [
        ("input.txt", "5457\n3\n6 7 8\n", "5"),
        ("input.txt", "", "6"),
        ("input.txt", "600000\n0\n", "7"),
        ("gen_input.py", "print(1)", "print(2)"),
    ] {
        let folder = one_sample("no pair");
        fs::write(folder.join(name), input).unwrap();
        fs::write(folder.join(name.replace("input", "output")), output).unwrap();
        check(&folder, "", "echo 6").expect(0, &[name, "1 passed, 0 failed"]);
    }
}

#[test]
fn an_escape_character_in_a_name_is_never_printed_raw() {
    let folder = one_sample("escape");
    for (name, text) in [
        ("\x1bb.in", "7\n0\n"),
        ("\x1bb.out", "1"),
        ("\x1bc.in", ""),
        ("\x1binput", ""),
        ("\x1bd.rs", "x"),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }
    for (tool, args) in [
        ("check", "remote --samples . -- echo 6"),
        ("check", "remote --samples \x1b -- echo 6"),
        (
            "check",
            "remote --case \x1bb.in --samples . --save \x1be \x1bd.rs",
        ),
        ("explain", "remote \x1b"),
    ] {
        let outcome = run(script(tool, args).current_dir(&folder));
        let all = outcome.out + &outcome.err;
        assert!(all.contains("\\u{1b}") && !all.contains('\x1b'), "{all:?}");
    }
    let out = run(&mut script("stress", "remote -- echo \x1b'"))
        .expect(1, &[])
        .out;
    let repeat = out.lines().find_map(|line| line.strip_prefix("repeat: "));
    assert!(!out.contains('\x1b'));
    assert_eq!(
        run(std::process::Command::new("bash").args(["-c", repeat.unwrap()])).out,
        out
    );
}

#[test]
fn samples_of_one_size_run_in_the_order_of_their_numbers() {
    let folder = one_sample("numbered");
    for name in ["a10.in", "a10.out", "a2.in", "a2.out"] {
        let original = folder
            .join("a")
            .with_extension(name.split_once('.').unwrap().1);
        fs::copy(original, folder.join(name)).unwrap();
    }
    let out = check(&folder, "", "echo 6")
        .expect(0, &["/a2 ", "/a10 "])
        .out;
    assert!(out.find("/a2 ") < out.find("/a10 "), "{out}");
}

#[test]
fn an_unusual_space_in_a_sample_is_a_plain_one() {
    let folder = one_sample("spaces");
    for space in ['\u{a0}', '\u{2009}', '\u{202f}', '\u{3000}'] {
        fs::write(folder.join("a.in"), format!("5457\n3\n6{space}7 8\n")).unwrap();
        fs::write(folder.join("a.out"), format!("6{space}\n{space}")).unwrap();
        check(&folder, "", "tail -n 1 | cut -d' ' -f1").expect(0, &["1 passed"]);
    }
    check(&folder, "", r"printf '6\302\240'").expect(1, &[r"expected 6, got 6\u{a0}"]);
}

#[test]
fn a_sample_that_the_judge_would_not_give_is_shown_only_if_no_other_fails() {
    let folder = one_sample("ranked");
    fs::write(folder.join("smaller.in"), "7 0").unwrap();
    fs::write(folder.join("smaller.out"), "1").unwrap();
    check(&folder, "", "echo 9").expect(1, &["The smallest failure is WA  remote/a:"]);
    check(&folder, "", "echo 6").expect(1, &["is WA  remote/smaller:", "judge's layout"]);
}
