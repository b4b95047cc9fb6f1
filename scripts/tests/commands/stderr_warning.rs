//! The warning for a whole program that passes and writes to stderr.

use crate::shell::{check, check_source, one_sample, our_samples, script, warnings};
use crate::support::{binary, run};

/// Asserts that `out` has one warning, which is about stderr and ends with `quote`.
#[track_caller]
fn assert_quotes(out: &str, quote: &str) {
    let [warning] = warnings(out)[..] else {
        panic!("{out}");
    };
    assert!(warning.starts_with("it wrote to stderr"), "{out}");
    assert!(warning.ends_with(&format!("output: {quote}")), "{out}");
}

#[test]
fn the_first_line_is_quoted_cut_short_and_printable() {
    let folder = one_sample("quoted stderr");
    let cut = format!("\"{}...\"", "0".repeat(80));
    for (prints, quote) in [
        ("echo pause: not found", r#""pause: not found""#),
        ("echo first; echo second", r#""first""#),
        (r"printf '\n \r\n  third\r\n'", r#""third""#),
        (r"printf '\033[31mred\rx'", r#""\u{1b}[31mred\rx""#),
        (r"printf '\377 값'", "\"\u{fffd} 값\""),
        ("printf %05000d 0", &cut),
        ("echo", "only spaces or line breaks"),
    ] {
        let program = format!("echo 6; ({prints}) >&2");
        assert_quotes(&check(&folder, "", &program).expect(0, &[]).out, quote);
    }
}

#[test]
fn there_is_one_warning_even_if_each_case_writes_another_text() {
    let program = r#"read -r n; echo "N is $n" >&2; { echo "$n"; cat; } | "$0""#;
    let output = |tool, args: &str| {
        let mut command = script(tool, &format!("{args} -- sh -c"));
        command.arg(program).arg(binary("remote").get_program());
        run(&mut command).expect(0, &[]).out
    };
    assert_quotes(&output("check", &our_samples("remote")), r#""N is 5457""#);
    let out = output("stress", "remote --cases 40");
    assert_eq!(warnings(&out).len(), 1, "{out}");
    assert!(out.contains(r#"output: "N is "#), "{out}");
}

#[test]
fn the_quote_has_the_users_name_for_the_file() {
    let source = "fn main() { print!(\"6\"); eprintln!(\"at {}\", file!()); }";
    let outcome = check_source("remote/example-1", "mine.rs", source).expect(0, &[]);
    assert_quotes(&outcome.out, r#""at mine.rs""#);
}
