//! Programmers functions, as people leave them after trying them at home.

use crate::shell::{attempt, can_build, check_source};

const SAMPLES: &str = "infection/example-1 infection/example-2";

fn right(file: &str) -> String {
    attempt(&format!("infection/right/{file}"))
}

#[test]
fn its_own_prints_tests_and_main_change_nothing() {
    // Each counts its calls, and is right only in the first.
    let python = right("solution.py").replace(
        "    day = [[",
        "    calls.append(print('day', 'x' * 20_000_000))\n    m *= len(calls)\n    day = [[",
    ) + "calls = []\n";
    let js = right("solution.js").replace(
        "  const day",
        "  console.log('day'); m *= ++calls;\n  const day",
    ) + "let calls = 0;\n";
    let arrow = js.replace(
        "function solution(m, n, infests, vaccinateds)",
        "const solution = (m, n, infests, vaccinateds) =>",
    );
    let test = "solution(1, 3, [[1, 1]], [[1, 3]])";
    for (file, source) in [
        (
            "own.py",
            format!("{python}result = {test}\nprint(result)\nassert {test} == 9\n"),
        ),
        (
            "own.py",
            format!("{python}def main():\n    print(solution(*eval(input())))\nmain()\n"),
        ),
        (
            "own.py",
            format!("{python}m, n = map(int, input().split())\nprint(m * n)\nexit()\n"),
        ),
        (
            "own.py",
            format!("{python}if __name__ == '__main__':\n    1 // 0\n"),
        ),
        ("own.js", format!("{js}require('assert').equal({test}, 9);")),
        (
            "own.js",
            format!(
                "// function solution(m, n) {{}}\n{}console.log({test}); process.exit(3);",
                arrow.replace("const solution", "  const solution")
            ),
        ),
        (
            "own.js",
            format!("{js}solution(...JSON.parse(require('fs').readFileSync(0)));"),
        ),
        (
            "own.cpp",
            right("solution.cpp").replace("int last", r#"__builtin_puts("day"); int last"#)
                + "int main() { return 3; }",
        ),
        (
            "own.java",
            "package a.b;".to_string()
                + &right("Solution.java")
                    .replace(
                        "public int",
                        "public static void main(String[] a) { System.exit(3); }\nstatic int",
                    )
                    .replace("int last", "System.out.println(7); int last"),
        ),
        (
            "own.kt",
            "package a.b\n".to_string()
                + &right("Solution.kt")
                    .replace("class Solution {", "fun main() = println(7)")
                    .replace("    }\n}", "    }"),
        ),
    ] {
        if can_build(file) {
            check_source(SAMPLES, file, source).expect(0, &["what solution returns", "2 passed"]);
        }
    }
}

#[test]
fn a_function_that_returns_nothing_is_told_so_and_its_prints_are_shown() {
    for (file, source) in [
        ("none.py", "def solution(m, n, a, b):\n    print(m * n)"),
        ("none.js", "function solution(m, n, a, b) { console.log(m * n); }"),
        ("none.java", "class Solution { void solution(int m, int n, int[][] a, int[][] b) { System.out.println(m * n); } }"),
        ("none.cpp", "#include <iostream>\nvoid solution(int m, int n, auto a, auto b) { std::cout << m * n; }"),
    ] {
        if can_build(file) {
            let args = if file == "none.cpp" { "--language c++20" } else { "" };
            check_source(&format!("{SAMPLES} {args}"), file, source).expect(1, &["WA ", "printed:  8", "returned nothing"]);
        }
    }
    if can_build("cpp") {
        let source = right("solution.cpp").replace("return last;", "");
        let out = check_source("infection/one-day", "falls.cpp", source).out;
        assert!(
            out.contains("may return nothing, at falls.cpp:") || out.contains("1 passed"),
            "{out}"
        );
    }
}

#[test]
fn a_function_fails_as_it_would_on_the_site() {
    for (file, source, part) in [
        ("fails.py", "def solution(m, n, a, b):\n    return '2'", "got:      '2'"),
        ("fails.py", "def solution(m, n, a, b):\n    return a[9]", "\"fails.py\", line 2"),
        ("fails.py", "import no_such\ndef solution(m, n, a, b):\n    return 2", "no_such"),
        ("fails.js", "function solution(m, n, a, b) {\n  return a[9][0];\n}", "fails.js:2"),
        ("fails.java", "class Solution {\nint solution(int m, int n, int[][] a, int[][] b) { return a[9][0]; } }", "(fails.java:2)"),
    ] {
        if can_build(file) {
            let out = check_source("infection/example-1", file, source).expect(1, &[part]).out;
            assert!(!out.contains("Caller"), "{out}");
        }
    }
}

#[test]
fn any_other_file_is_a_whole_program() {
    if can_build("py") {
        let source = right("solution.py")
            .replace("def solution", "# def solution(m, n, a, b)\ndef search")
            + "def solution():\n    print(search(*eval(input())))\nsolution()\n";
        check_source(SAMPLES, "whole.py", source).expect(0, &["544 MB\n"]);
    }
}
