//! The one run that explains the failure that is shown.

use crate::shell::{can_build, check_source, one_sample, script};
use crate::support::{folder, run};
use std::fs;

/// The report on a C program that does `body` before it reads, and how often it was started.
fn report_and_starts(args: &str, body: &str) -> (String, usize) {
    let folder = folder("starts");
    let log = folder.join("log");
    let source = format!(
        r#"#include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        char *volatile memory;
        int main() {{
            FILE *log = fopen("{}", "a"); fputc('x', log); fclose(log);
            {body}
        }}"#,
        log.display()
    );
    fs::write(folder.join("a.c"), source).unwrap();
    let args = format!("remote/example-1 remote/example-2 a.c --jobs 1 {args}");
    let out = run(script("check", &args).current_dir(folder))
        .expect(1, &[])
        .out;
    (out, fs::read(log).unwrap().len())
}

#[test]
#[ignore = "slow"]
fn input_txt_is_tried_once_and_only_after_a_crash() {
    if !can_build("c") {
        return;
    }
    let hog = "memory = malloc(50 << 20); memset(memory, 1, 50 << 20);";
    for (args, without_the_file, verdict, starts) in [
        ("", "abort();", "RE ", 3),
        ("--time-limit 1", "for (;;);", "TLE", 2),
        ("--memory-limit 20", hog, "MLE", 2),
    ] {
        let body = format!(r#"if (!fopen("input.txt", "r")) {{ {without_the_file} }}"#);
        let (out, started) = report_and_starts(args, &body);
        assert!(out.contains(&format!("failure is {verdict}")), "{out}");
        assert!(out.ends_with("0 passed, 2 failed\n"), "{out}");
        assert_eq!(started, starts, "{out}");
        assert_eq!(out.contains("input.txt"), verdict == "RE ", "{out}");
    }
    // A second run that never ends is stopped, and has found nothing.
    let endless = r#"if (fopen("input.txt", "r")) for (;;); abort();"#;
    let (out, _) = report_and_starts("--time-limit 86400", endless);
    assert!(!out.contains("note:"), "{out}");
}

/// The report has each of `parts`, and fits a screen.
fn assert_tle(args: &str, source: &str, parts: &[&str]) -> String {
    let out = check_source(&format!("{args} --time-limit 1"), "a.py", source)
        .expect(1, parts)
        .expect(1, &["failure is TLE", "0 passed, 1 failed"])
        .out;
    let closing_block = out.split_once("The smallest").unwrap().1;
    assert!(closing_block.lines().count() <= 24, "{out}");
    assert!(
        !out.contains("FindLine") && !out.contains("Caller"),
        "{out}"
    );
    out
}

const LOOPS: &str = "def go():\n    print('goal is', 7)\n    while True: pass\ngo()";
const ONE_LONG_CALL: &str = "print('goal is', 7)\nmin(range(10**13))";

#[test]
fn a_python_tle_shows_the_prints_and_the_line() {
    if can_build("py") {
        let parts = [
            "got:      goal is 7",
            "a second run was stopped after 1 s, while it was\n",
            "at a.py:2: min(range(10**13))\n",
        ];
        assert_tle("remote/example-1", ONE_LONG_CALL, &parts);
    }
}

#[test]
#[ignore = "slow"]
fn so_does_a_tle_in_a_function_in_a_thread_and_on_pypy() {
    let function = LOOPS
        .replace("def go()", "def solution(m, n, a, b)")
        .replace("\ngo()", "");
    let in_a_thread = LOOPS.replace(
        "\ngo()",
        "\nimport threading\nt = threading.Thread(target=go)\nt.start()\nt.join()",
    );
    let line = "at a.py:3: while True: pass\n";
    for (compiler, language) in [("py", "python"), ("pypy", "pypy")] {
        if !can_build(compiler) {
            continue;
        }
        let whole = format!("remote/example-1 --language {language}");
        assert_tle(
            &whole,
            LOOPS,
            &["got:      goal is 7", line, "called from a.py:4: go()\n"],
        );
        assert_tle(&whole, ONE_LONG_CALL, &["got:      goal is 7"]);
        let out = assert_tle(&whole, &in_a_thread, &[line]);
        assert!(!out.contains("called from"), "{out}");
        let args = format!("infection/example-1 --language {language}");
        assert_tle(
            &args,
            &function,
            &["got:      (nothing)", "printed:  goal is 7", line],
        );
    }
}

#[test]
#[ignore = "slow"]
fn stress_and_one_case_have_the_second_run_too() {
    if !can_build("py") {
        return;
    }
    let folder = one_sample("second run");
    fs::write(folder.join("a.py"), LOOPS).unwrap();
    for (tool, args) in [("check", "--case a.in"), ("stress", "--cases 1")] {
        let args = format!("remote a.py --time-limit 0.5 {args}");
        run(script(tool, &args).current_dir(&folder)).expect(1, &["goal is 7", "at a.py:3: "]);
    }
}

/// Python 3.13 is that slow after an endless recursion. Here a hook of the file's own waits.
#[test]
#[ignore = "slow"]
fn an_error_that_python_is_slow_to_print_stays_a_tle_and_shows_its_line() {
    let source = "import sys, time
if sys.excepthook is sys.__excepthook__: sys.excepthook = lambda *_: time.sleep(600)
sys.setrecursionlimit(5000)
def go(n): return go(n + 1) + 1
go(0)";
    if can_build("py") {
        let parts = [
            "a second run ended with RecursionError",
            "at a.py:4: def go",
        ];
        let out = assert_tle("remote/example-1", source, &parts);
        assert_eq!(out.matches("note:").count(), 1, "{out}");
    }
}

#[test]
fn an_error_in_a_thread_that_python_is_slow_to_print_shows_its_line_too() {
    let source = "import sys, threading, time
if not sys.stdout.write_through: threading.excepthook = lambda _: time.sleep(600)
sys.setrecursionlimit(1000)
def go(n): return go(n + 1) + 1
threading.Thread(target=go, args=[0]).start()";
    if can_build("py") {
        let parts = [
            "a second run ended with RecursionError",
            "at a.py:4: def go",
        ];
        assert_tle("remote/example-1", source, &parts);
    }
}

#[test]
#[ignore = "slow"]
fn a_second_run_that_ends_normally_or_with_an_error_changes_nothing() {
    let waits_if_judged = "import sys, time\nif not sys.stdout.write_through: time.sleep(600)";
    if can_build("py") {
        for ending in ["print(6)", "print(6)\n1 // 0", "print(6)\nsys.exit(3)"] {
            let source = format!("{waits_if_judged}\n{ending}");
            let out = assert_tle("remote/example-1", &source, &["got:      (nothing)"]);
            assert!(!out.contains("second run"), "{out}");
        }
    }
}

#[test]
fn the_second_run_starts_the_file_as_the_judged_run_does() {
    let source = "import io, os, sys
__builtins__.input = sys.stdin.readline
out = io.BufferedWriter(sys.stdout.buffer.raw)
assert sys._getframe().f_back is None
assert vars(sys.modules['__main__']) is globals()
assert os.path.samefile(sys.path[0], os.path.dirname(__file__))
print(7, end='')
while True: pass";
    for (compiler, language) in [("py", "python"), ("pypy", "pypy")] {
        if can_build(compiler) {
            let args = format!("remote/example-1 --language {language}");
            assert_tle(&args, source, &["got:      7\n", "at a.py:8: while True"]);
        }
    }
}

#[test]
fn a_wa_after_a_panic_in_a_thread_has_a_second_run_for_its_calls() {
    let source = "fn at(i: usize) -> u8 { vec![1][i] }
fn solve() { print!(\"{}\", at(std::env::args().count())) }
fn main() { let _ = std::thread::spawn(solve).join(); }";
    let parts = ["failure is WA", "at a.rs:1: ", "called from a.rs:2: "];
    check_source("remote/example-1", "a.rs", source).expect(1, &parts);
}

#[test]
fn only_the_second_run_lists_more_calls_and_its_other_error_is_not_shown() {
    let rust = r#"fn main() { panic!("{}", std::env::var("RUST_BACKTRACE").map_or("judged", |_| "second")) }"#;
    let node = "throw new Error(Error.stackTraceLimit === 10 ? 'judged' : 'second');";
    for (file, source) in [("a.rs", rust), ("a.js", node)] {
        if can_build(file) {
            let folder = folder("two errors");
            fs::write(folder.join(file), source).unwrap();
            let mut command = script("check", &format!("remote/example-1 {file}"));
            run(command.env("RUST_BACKTRACE", "1").current_dir(folder)).expect(1, &[" judged\n"]);
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_longest_report_of_a_tle_fits_a_screen() {
    let source = "import sys
def a():
    for i in range(50): print(i); print(i, file=sys.stderr)
    while True: pass
def b(): a()
b()";
    if can_build("py") {
        let samples = folder("tall_sample");
        let piece = format!("7 10\n{}", "1111111111\n".repeat(7));
        fs::write(samples.join("a.in"), piece.repeat(2)).unwrap();
        fs::write(samples.join("a.out"), "140").unwrap();
        let parts = ["called from a.py:6", "stderr:", "\"Cost\"", "answer: 140"];
        let args = "puzzle --samples ../tall_sample";
        assert_tle(args, source, &parts);
    }
}
