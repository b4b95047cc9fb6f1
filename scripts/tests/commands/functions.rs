//! Files for Programmers, as people leave them after trying them at home.

use crate::shell::{attempt, can_build, check_source, warnings};
use crate::support::run;
use std::process::Command;

const SAMPLES: &str = "infection/example-1 infection/example-2";
const AS_A_FUNCTION: &str = "judged on what solution returns";
const AS_A_WHOLE: &str = "judged as a whole program";
/// Its answer is 1.
const TEST: &str = "solution(1, 3, [[1, 1]], [[1, 3]])";

pub fn right(file: &str) -> String {
    attempt(&format!("infection/right/{file}"))
}

/// Each file passes as a function, with the warnings that have these parts.
pub fn assert_pass(files: &[(&str, String, &[&str])]) {
    for (file, source, parts) in files.iter().filter(|(file, ..)| can_build(file)) {
        let out = check_source(SAMPLES, file, source)
            .expect(0, &[AS_A_FUNCTION, "2 passed"])
            .out;
        assert_eq!(warnings(&out).len(), parts.len(), "{source}\n{out}");
        for (warning, part) in warnings(&out).iter().zip(*parts) {
            assert!(warning.contains(part), "{source}\n{out}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn python_is_loaded_as_it_is_and_an_error_in_that_is_a_warning() {
    let py = right("solution.py");
    let with_inf = py.replace("return -1", "return -INF // INF");
    let noisy = py.replace("    day = [[", "    print('x' * 20_000_000)\n    day = [[");
    assert_pass(&[
        ("a.py", noisy.replace("20_000_000", "102_399"), &[]),
        (
            "a.py",
            noisy.replace("20_000_000", "102_400"),
            &["over 100 KB"],
        ),
        (
            "a.py",
            format!("import sys\ninput, INF = sys.stdin.readline, 10**9\n{with_inf}"),
            &[],
        ),
        (
            "a.py",
            format!("{py}got = []\ngot.append({TEST})\nassert got == [1]\n"),
            &[],
        ),
        (
            "a.py",
            format!("{noisy}if __name__ == '__main__':\n    1 // 0\n"),
            &["출력 크기 초과"],
        ),
        (
            "a.py",
            format!("from __future__ import annotations\nx: Unknown = 1\n{py}"),
            &[],
        ),
        (
            "a.py",
            format!("assert open('/dev/stdin').read() == ''\n{py}"),
            &[],
        ),
        (
            "a.py",
            format!("\ninput = sys.stdin.readline\n{py}"),
            &["line 2: NameError"],
        ),
        (
            "a.py",
            format!("n = int(input())\nprint(n)\n{py}"),
            &["line 1: EOFError"],
        ),
        (
            "a.py",
            format!("{py}assert {TEST} == 9\n"),
            &["AssertionError"],
        ),
        ("a.py", format!("{py}exit()\n"), &["SystemExit"]),
        (
            "a.py",
            format!("def unused(m, n, a, b=INF): pass\n{py}"),
            &["line 1: NameError"],
        ),
    ]);
}

#[test]
#[ignore = "slow"]
fn javascript_is_loaded_as_it_is_and_an_error_in_that_is_a_warning() {
    let js = right("solution.js");
    let assigned = js.replace("function solution", "const dx = [1], solution = function");
    assert_pass(&[
        (
            "a.js",
            format!("{js}if (require.main !== module) return;\nnull.x;"),
            &["Illegal return"],
        ),
        ("a.js", format!("{assigned}return;"), &["Illegal return"]),
        (
            "a.js",
            format!("const fs = require('fs');\n{assigned}console.log({TEST});"),
            &[],
        ),
        (
            "a.js",
            format!("#!/usr/bin/env node\n{js}module.exports = {{ solution }};"),
            &[],
        ),
        (
            "a.js",
            format!("{js}if (require.main === module) null.x;"),
            &[],
        ),
        (
            "a.js",
            format!("'use strict';\n{js}").replace("\nconst STEPS", "\nvar STEPS") + "total = 0;",
            &["ReferenceError: total"],
        ),
        (
            "a.js",
            format!("{assigned}process.exit(3);"),
            &["line 24: Error: process.exit"],
        ),
    ]);
}

#[test]
#[ignore = "slow"]
fn compiled_functions_pass_with_their_own_main_and_macros() {
    let (cpp, java, kt) = (
        right("solution.cpp"),
        right("Solution.java"),
        right("Solution.kt"),
    );
    let after_includes =
        |text: &str| cpp.replace("using namespace", &format!("{text}\nusing namespace"));
    let main = "public static void main(String[] a) { new Solution().solution(0, 0, null, null); }";
    let top_level = kt
        .replace("class Solution {", "fun main() = println(7)")
        .replace("    }\n}", "    }");
    assert_pass(&[
        (
            "a.cpp",
            after_includes("#define int long long") + "signed main() { return 3; }",
            &[],
        ),
        (
            "a.cpp",
            after_includes("#define value v\n#define file 1").replace(">> infests", ">>& infests")
                + "int main(void) {}",
            &[],
        ),
        ("a.cpp", format!("{cpp}#define int long long\n"), &[]),
        (
            "a.cpp",
            after_includes("#include <bit>\nint two = std::popcount(3u);"),
            &[],
        ),
        (
            "a.cpp",
            after_includes("int concept;"),
            &["builds as C++17, but the judge may have only C++20"],
        ),
        (
            "a.java",
            format!("{java}class Test {{ {main} }}")
                .replace("class Solution", "public class Solution"),
            &[],
        ),
        (
            "a.java",
            format!("{java}public class Test {{ {main} }}"),
            &["remove `public` from class Test"],
        ),
        (
            "a.java",
            format!("package a.b;{java}class A {{ {main} }}").replace("Solution", "Pro"),
            &["`package a.b`", "rename class Pro to Solution"],
        ),
        (
            "a.java",
            java.replace("public int", "private int"),
            &["remove `private`"],
        ),
        ("a.java", java.replace("public int", "int"), &[]),
        (
            "a.kt",
            format!("package a.b\n{top_level}").replace("fun solution", "private fun solution"),
            &["`package a.b`", "class named Solution", "remove `private`"],
        ),
    ]);
}

#[test]
#[ignore = "slow"]
fn a_whole_program_passes_and_is_told_what_its_solution_did() {
    let (py, js) = (right("solution.py"), right("solution.js"));
    let needs_a_global = py.replace("return max(", "return ZERO + max(");
    let parse = "JSON.parse(`[${require('fs').readFileSync('/dev/stdin')}]`)";
    let in_main = "if __name__ == '__main__':\n    ZERO = 0\n    print(solution(*eval(input())))\n";
    let cpp =
        "#include <cstdio>\nint main() { int m; scanf(\"%d\", &m); puts(m == 2 ? \"2\" : \"3\"); }";
    for (file, source, what) in [
        ("whole.py", format!("{needs_a_global}{in_main}"), "solution(3, 5, [[1,5]], [[1,4],[2,4],[3,1]]) crashed"),
        ("whole.py", py.replace("return max(", "return 1 + max(") + &in_main.replace("print(", "print(-1 + "), "returned 9 instead of 8"),
        ("whole.py", py.replace("return max(max(line) for line in day)", "print(max(map(max, day)))") + "solution(*eval(input()))", "returned (nothing)"),
        ("whole.py", py.replace("def solution", "def search") + "def solution():\n    print(search(*eval(input())))\nsolution()\n", "was not found"),
        ("whole.js", js.replace("solution", "search") + &format!("function solution(x) {{ return search(...x); }} console.log(solution({parse}));"), "was not found"),
        ("whole.cpp", cpp.into(), "was not found"),
    ] {
        if can_build(file) {
            let out = check_source("infection/example-1", file, source).expect(0, &[AS_A_WHOLE]).out;
            assert!(matches!(warnings(&out)[..], [only] if only.contains(what)), "{out}");
        }
    }
}

/// Each file fails, and its report has these parts and nothing about a caller.
fn assert_fail(files: &[(&str, &str, &[&str])]) {
    for (file, source, parts) in files.iter().filter(|(file, ..)| can_build(file)) {
        let out = check_source("infection/example-1", file, source)
            .expect(1, parts)
            .out;
        assert!(!out.contains("Caller") && !out.contains("judge_"), "{out}");
    }
}

#[test]
#[ignore = "slow"]
fn a_wrong_script_is_taken_in_the_way_that_got_further() {
    let keeps_state = right("solution.py").replace(
        "    day = [[",
        "    calls.append(1)\n    m *= len(calls)\n    day = [[",
    ) + &format!("calls = []\nprint({TEST})\n");
    assert_fail(&[
        ("b.py", &keeps_state, &[AS_A_FUNCTION, "WA "]),
        ("b.py", "def solution(m, n, a, b):\n    return '2'", &["got:      '2'"]),
        ("b.js", "function solution(m, n, a, b) { return '2'; }", &["WA ", "got:      '2'"]),
        ("b.py", "def solution(m, n, a, b):\n    print(m * n)", &["printed:  8", "returned nothing"]),
        ("b.py", "def solution(m, n, a, b):\n    return a[9]\nprint(2)", &[AS_A_FUNCTION, "at b.py:2"]),
        ("b.py", "import no_such\ndef solution(m, n, a, b):\n    return no_such.x", &["RE ", "line 1: ModuleNotFoundError"]),
        ("b.py", "def solution(m, n, a):\n    return 2", &[AS_A_WHOLE, "could be called"]),
        ("b.py", "import functools\n@functools.lru_cache(None)\ndef solution(m, n, a, b):\n    return 2", &[AS_A_FUNCTION, "TypeError: unhashable type: 'list'"]),
        ("b.py", "import functools\n@functools.lru_cache(None)\ndef solution(m, n):\n    return 2", &[AS_A_WHOLE, "could be called"]),
        ("b.py", "solution = 2", &[AS_A_WHOLE, "could be called"]),
        ("b.py", "def solution():\n    input()\n    1 // 0\nsolution()", &[AS_A_WHOLE, "ZeroDivisionError"]),
        ("b.js", "null.x;", &[AS_A_WHOLE, "TypeError", "was not found"]),
        ("b.js", "function solution(m, n, a, b) {\n  return a[9][0];\n}", &["b.js:2"]),
        ("b.js", "function solution(m, n, a, b = []) { return 7; }", &[AS_A_FUNCTION, "got:      7"]),
        ("b.js", "function solution(m, n, a, b = []) { return a[9][0]; }", &[AS_A_FUNCTION, "TypeError"]),
        ("b.js", "function solution(...all) { return all[0] > 1 ? null.x : 0; } console.log(solution(1), Math.random());", &[AS_A_FUNCTION, "TypeError"]),
        ("b.js", "function solution() { require('fs').readFileSync('/dev/stdin', 'utf8').length && null.x; } solution();", &[AS_A_WHOLE, "TypeError"]),
        // Both ways get equally far, and the judge's way is used.
        ("b.py", "def solution(m, n, a, b):\n    return 7\nprint(solution(*eval(input())) + 2)", &[AS_A_FUNCTION, "got:      7"]),
        ("b.py", "def solution(m, n, a, b):\n    return a[9]\nint(input())", &[AS_A_FUNCTION, "IndexError"]),
        ("b.js", "'use strict';\nfunction solution(m, n, a, b) { x = 2; return x; }", &["RE ", "x is not defined"]),
        ("b.js", "function solution(x) { return 7; } console.log(solution(require('fs').readFileSync(0)));", &[AS_A_WHOLE]),
    ]);
}

#[test]
#[ignore = "slow"]
fn no_message_about_a_compiled_function_points_into_a_caller() {
    let cpp = "#include <vector>\nusing List = std::vector<std::vector<int>>;\n";
    let java =
        "class Solution {\n int solution(int m, int n, int[][] a, int[][] b) { return a[9][0]; } }";
    assert_fail(&[
        ("c.java", java, &["at c.java:2"]),
        ("c.java", &java.replace("int solution", "void solution").replace("return a[9][0]", "System.out.println(8)"), &["printed:  8", "returned nothing"]),
        ("c.cpp", &format!("{cpp}void solution(int m, int n, List a, List b) {{}}"), &["returned nothing"]),
        ("c.cpp", &format!("{cpp}int solution(int m, int n, List a, List b) {{ return x; }}"), &["CE ", "c.cpp:3:"]),
        ("c.cpp", &format!("{cpp}int solution(int m, int n, List a) {{ return 2; }}"), &["CE ", "could be called"]),
        ("c.cpp", &format!("{cpp}int main() {{}}\nint solution(int m, int n, List a, List b) {{ if (m < 9) return 7; }}"), &["note:     c.cpp:4:", "-Wreturn-type"]),
        ("c.c", "int solution(int m, int n, int **a, int **b) { return 2; }", &["CE ", WHOLE_PROGRAM]),
    ]);
}

/// The file is a function with an RE. Its report has these `parts`, and this many warnings.
#[track_caller]
fn assert_fails_to_load(file: &str, source: &str, parts: &[&str], warning_count: usize) {
    let out = check_source("infection/example-1", file, source)
        .expect(1, &[AS_A_FUNCTION, "RE "])
        .expect(1, parts)
        .out;
    assert_eq!(warnings(&out).len(), warning_count, "{out}");
    assert!(
        !out.contains("was not found") && !out.contains("Caller"),
        "{out}"
    );
}

#[test]
fn a_def_of_solution_that_fails_is_a_crash_of_the_function() {
    if !can_build("py") {
        return;
    }
    let def = "def solution(m, n, a, b):\n    return 2\n";
    let decorated = format!("@cache\n{def}");
    assert_fails_to_load("a.py", &decorated, &["NameError", "at a.py:1"], 0);
    let with_a_default = def.replace("b)", "b, most=INF)");
    assert_fails_to_load("a.py", &with_a_default, &["'INF'", "at a.py:1"], 0);
    let after_an_error = format!("from math import INF\n{with_a_default}");
    assert_fails_to_load("a.py", &after_an_error, &["line 1: ImportError"], 1);

    // From Python 3.14 on, a `def` does not evaluate its type hints.
    let with_a_hint = def.replace("b)", "b: List[List[int]])");
    if run(Command::new("python3").args(["-c", &with_a_hint])).code != Some(0) {
        assert_fails_to_load("a.py", &with_a_hint, &["'List'", "at a.py:1"], 0);
    }
}

#[test]
fn a_def_that_fails_after_other_errors_crashes_with_the_first() {
    if !can_build("py") {
        return;
    }
    for (first_line, error) in [
        ("from math import INF", "stderr:   ImportError"),
        ("exit()", "stderr:   SystemExit"),
    ] {
        let source = format!("{first_line}\n1 // 0\ndef solution(m, n, a, b, most=INF): pass");
        assert_fails_to_load("a.py", &source, &[error, "at a.py:1"], 1);
    }
}

#[test]
fn a_def_that_fails_is_the_function_only_if_it_can_take_four_arguments() {
    if !can_build("py") {
        return;
    }
    for (parameters, kind) in [
        ("a=A", AS_A_WHOLE),
        ("m, n, a=A", AS_A_WHOLE),
        ("m, n, a, b, c, d=A", AS_A_WHOLE),
        ("m, n, a, *, b=A", AS_A_WHOLE),
        ("m, n, a, b=A, *, c", AS_A_WHOLE),
        ("m, n, a, b=A", AS_A_FUNCTION),
        ("m, n, /, a, b=A", AS_A_FUNCTION),
        ("m=A, *rest", AS_A_FUNCTION),
        ("m, n, a, b, *, c=A", AS_A_FUNCTION),
    ] {
        // As a function it has no input, so `A` gets no value.
        let source = format!("A = eval(input())\ndef solution({parameters}): pass\nA[9]");
        let out = check_source("infection/example-1", "a.py", source)
            .expect(1, &[kind, "RE "])
            .out;
        assert_eq!(out.contains("IndexError"), kind == AS_A_WHOLE, "{out}");
    }
}

#[test]
#[ignore = "slow"]
fn an_error_before_a_javascript_solution_has_its_value_is_a_crash_of_the_function() {
    if !can_build("js") {
        return;
    }
    for word in ["const", "let", "var"] {
        let source = format!("new Queue();\n{word} solution = (m, n, a, b) => 2;");
        assert_fails_to_load("a.js", &source, &["Queue is not defined", "at a.js:1"], 1);
    }
    // This fails in the same way with an input, as the case is one line. So on Linux, where
    // `/dev/stdin` is opened anew, nothing shows that it has read the case.
    if cfg!(target_os = "linux") {
        let source =
            "`${require('fs').readFileSync('/dev/stdin')}`.trim().split('\\n')[1].trim();\n\
                      const solution = (input) => 2;";
        let warning = "top-level code that fails, as the judge runs it too (line 1: TypeError";
        assert_fails_to_load("a.js", source, &[warning], 1);
    }
    // This fails as a function only because stdin is empty then.
    let whole = "JSON.parse(require('fs').readFileSync(0, 'utf8')[0]);\n\
                 const solution = () => null.x;\nsolution();";
    let parts = [AS_A_WHOLE, "TypeError", "as the top-level code failed"];
    check_source("infection/example-1", "a.js", whole).expect(1, &parts);
}

#[test]
fn a_whole_program_whose_def_needs_the_input_still_passes() {
    let def = right("solution.py").replace(
        "m: int, n: int, infests: list, vaccinateds: list",
        "m=M, n=N, infests=A, vaccinateds=B",
    );
    let source = format!("M, N, A, B = eval(input())\n{def}print(solution())");
    if can_build("py") {
        check_source(SAMPLES, "a.py", source).expect(0, &[AS_A_WHOLE, "2 passed"]);
    }
}

const WHOLE_PROGRAM: &str = "a C or Rust file is judged as a whole program that reads stdin";

#[test]
fn a_rust_file_with_no_main_is_told_that_it_is_judged_as_a_whole_program() {
    let function = "pub fn solution(m: i32, n: i32) -> i32 { m + n }";
    for (sample, source, has_the_note) in [
        ("infection/example-1", function, true),
        ("infection/example-1", "fn main() { missing(); }", false),
        ("remote/example-1", function, false),
    ] {
        let out = check_source(sample, "a.rs", source).expect(1, &["CE "]).out;
        assert_eq!(out.contains(WHOLE_PROGRAM), has_the_note, "{out}");
    }
}

#[test]
fn a_value_from_an_earlier_case_is_not_taken_for_a_later_one() {
    // Both samples have the answer 0.
    let source = "def solution(m, n, a, b):\n    if n == 2:\n        return 0";
    if can_build("py") {
        let args = "infection/nobody-healthy infection/neighbouring-sources --jobs 1";
        let later = source.replace("== 2", "== 3");
        for source in [source, &later] {
            check_source(args, "stale.py", source).expect(1, &["1 passed, 1 failed"]);
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_try_that_runs_out_of_time_does_not_make_the_file_a_function() {
    let sample = "infection/example-1 --time-limit 2";
    if can_build("py") {
        // A function's stdin is empty, so only that try never ends.
        let loops = "import sys\ns = sys.stdin.read()\nwhile s == '': pass\n1 // 0";
        let parts = [
            AS_A_WHOLE,
            "RE ",
            "ZeroDivisionError",
            "top-level code ran out of time",
        ];
        check_source(sample, "loops.py", loops).expect(1, &parts);

        // Here the function is called, and the whole program gets further.
        let both = "def solution(m, n, a, b):\n    while True: pass\n\
                    if __name__ == '__main__':\n    input()\n    print(7)";
        let parts = [AS_A_WHOLE, "WA ", "[3,1]]) ran out of time"];
        check_source(sample, "both.py", both).expect(1, &parts);
    }
    if can_build("js") {
        let loops = "const s = require('fs').readFileSync(0, 'utf8');\nwhile (s === '');\nnull.x;";
        check_source(sample, "loops.js", loops).expect(1, &[AS_A_WHOLE, "RE ", "TypeError"]);
    }
}

#[test]
fn false_is_not_zero() {
    for (file, source) in [
        ("f.py", "def solution(m, n, a, b):\n    return False"),
        ("f.js", "function solution(m, n, a, b) { return false; }"),
    ] {
        if can_build(file) {
            check_source("infection/nobody-healthy", file, source).expect(1, &["WA ", "alse\n"]);
        }
    }
}

#[test]
fn only_a_whole_number_is_taken_for_the_answer() {
    // The answer is 2.
    for (file, source) in [
        ("f.py", "def solution(m, n, a, b):\n    return VALUE"),
        ("f.js", "function solution(m, n, a, b) { return VALUE; }"),
    ] {
        if can_build(file) {
            let check =
                |value| check_source("infection/example-1", file, source.replace("VALUE", value));
            check("2.0").expect(0, &["1 passed"]);
            check("2.5").expect(1, &["WA ", "expected 2, got 2.5\n"]);
        }
    }
}

#[test]
fn a_python_number_that_is_no_int_or_float_passes_with_a_warning() {
    let returning = |value: &str| {
        let search = right("solution.py").replace("def solution", "def search");
        let def =
            format!("def solution(m, n, a, b):\n    days = search(m, n, a, b)\n    return {value}");
        format!("from fractions import Fraction\n{search}{def}")
    };
    let warning = "type Fraction, which Programmers may refuse; return int(...)";
    assert_pass(&[
        ("a.py", returning("Fraction(days)"), &[warning]),
        // Of the cases that are run, only the first example has two rows.
        (
            "a.py",
            returning("Fraction(days) if m == 2 else days"),
            &[warning],
        ),
        (
            "a.py",
            returning("print('x' * 200_000) or Fraction(days)"),
            &["over 100 KB", warning],
        ),
        ("a.py", returning("int(Fraction(days))"), &[]),
        ("a.py", returning("float(days)"), &[]),
    ]);
}

#[test]
#[ignore = "slow"]
fn a_negative_zero_is_zero() {
    let cpp = "#include <vector>\nusing List = std::vector<std::vector<int>>;\n\
               double solution(int m, int n, List a, List b) { return -0.0; }";
    let java =
        "class Solution { double solution(int m, int n, int[][] a, int[][] b) { return -0.0; } }";
    let kt = "class Solution { fun solution(m: Int, n: Int, a: Array<IntArray>, b: Array<IntArray>) = -0.0 }";
    for (file, source) in [
        ("f.py", "def solution(m, n, a, b):\n    return -0.0"),
        ("f.js", "function solution(m, n, a, b) { return -0; }"),
        ("f.cpp", cpp),
        ("f.java", java),
        ("f.kt", kt),
    ] {
        if can_build(file) {
            check_source("infection/nobody-healthy", file, source).expect(0, &["1 passed"]);
        }
    }
}
