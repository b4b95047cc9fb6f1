//! Crashes by language and kind. Each report has the error and the learner's lines.

use crate::shell::{can_build, check_source, script};
use crate::support::{folder, run};
use std::fs;

const WHOLE: &str = "remote/example-1";
const FUNCTION: &str = "infection/example-1";
const SANITIZED: &str = "remote/example-1 --sanitize";

/// The arguments, the file's text, a part of the error, and the lines of its calls from
/// the innermost out.
type Crash<'a> = (&'a str, &'a str, &'a str, &'a [usize]);

/// The first of the `crashes` is also given to stress.sh.
fn assert_reported(file: &str, crashes: &[Crash]) {
    if !can_build(file) {
        return;
    }
    let folder = folder(&format!("crash {file}"));
    let (args, first, error, lines) = crashes[0];
    let stress = (&*args.replace("/example-1", ""), first, error, lines);
    let calls = crashes.iter().map(|crash| ("check", crash));
    for (tool, (args, source, error, lines)) in calls.chain([("stress", &stress)]) {
        fs::write(folder.join(file), source).unwrap();
        let out = run(script(tool, args).arg(file).current_dir(&folder))
            .expect(1, &[])
            .out;
        let stderr = out.split_once("stderr:").expect(&out).1;
        let (message, calls) = stderr.split_once("  at ").expect(&out);
        assert!(message.contains(error), "{source}\n{out}");
        let shown: Vec<&str> = calls
            .lines()
            .map(|line| line.trim().trim_start_matches("called from "))
            .filter(|line| line.starts_with(file))
            .collect();
        let code = |number: usize| source.lines().nth(number - 1).unwrap().trim();
        let expected: Vec<String> = lines
            .iter()
            .map(|&it| format!("{file}:{it}: {}", code(it)))
            .collect();
        assert_eq!(shown, expected, "{out}");
        assert_eq!(out.matches("called from").count(), lines.len() - 1, "{out}");
        for unwanted in [
            "Caller",
            "judge-",
            "java.base",
            "to find the line",
            "press:",
            "S: sick",
            "node:",
            "/rustc/",
            "/lib/",
            "stdin,",
        ] {
            assert!(!out.contains(unwanted), "{unwanted}\n{out}");
        }
        assert!(
            out.contains("\nanswer: ") && out.lines().count() <= 24,
            "{out}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn python() {
    assert_reported("mine.py", &[
        (WHOLE, "input = sys.stdin.readline", "NameError: name 'sys'", &[1]),
        (WHOLE, "def a():\n    return [][1]\ndef b():\n    a()\ndef c():\n    b()\nc()", "IndexError: list index", &[2, 4, 6]),
        (WHOLE, "def go(n):\n    return go(n + 1)\ngo(0)", "RecursionError: maximum", &[2, 3]),
        (WHOLE, "import json\njson.loads('[1,')", "JSONDecodeError: Expecting value", &[2]),
        (WHOLE, "def key(x):\n    return 1 // x\nsorted([0, 1], key=key)", "ZeroDivisionError", &[2, 3]),
        (WHOLE, "import sys\nsys.stderr.write('Error?\\n' * 50 + 'x' * 500)\nnext(iter([]))", "StopIteration", &[3]),
        (WHOLE, "try:\n    int('x')\nexcept ValueError:\n    {}[3]", "KeyError: 3", &[4]),
        (WHOLE, "import threading\ndef main():\n    [].pop()\nthreading.Thread(target=main).start()", "IndexError: pop from", &[3]),
        (FUNCTION, "import statistics\ndef solution(m, n, a, b):\n    return statistics.mean([])", "StatisticsError: mean", &[3]),
        (FUNCTION, "def solution(m, n, a, b):\n    return m + a", "TypeError: unsupported", &[2]),
    ]);
}

#[test]
#[ignore = "slow"]
fn javascript() {
    assert_reported("mine.js", &[
        (FUNCTION, "function solution(m, n, a) {\n  a.forEach(() =>\n    [1].forEach(() =>\n      a[9][0]));\n}", "TypeError: Cannot read", &[4, 3, 2]),
        (WHOLE, "\nfs.readFileSync(0);", "ReferenceError: fs is not", &[2]),
        (WHOLE, "const a = () => new Array(-1);\nconst b = () => a();\nconst c = () => b();\nc();", "RangeError: Invalid array length", &[1, 2, 3]),
        (WHOLE, "const go = (n) => go(n + 1) + 1;\ngo(0);", "RangeError: Maximum call stack", &[1]),
        (WHOLE, "\nrequire('path').join(7);", "TypeError [ERR_INVALID_ARG_TYPE]", &[2]),
        (WHOLE, "for (let i = 0; i < 50; i++) console.error('Error?');\nnull.x;", "TypeError: Cannot read", &[2]),
        (WHOLE, "require('readline').createInterface({ input: process.stdin }).on('line', (line) => {\n  line.nothing();\n});", "TypeError: line.nothing", &[2]),
        (WHOLE, "\nthrow new Error('mine');", "Error: mine", &[2]),
        (WHOLE, "\nthrow 'a text';", "a text", &[2]),
        (WHOLE, "const go = (n) => n ? go(n - 1) : null.x;\ngo(30);", "TypeError: Cannot read", &[1, 2]),
        (WHOLE, "\nJSON.parse('');", "SyntaxError: Unexpected end", &[2]),
        (WHOLE, "try {\n  null.x;\n} catch (error) { console.error(error); }", "TypeError: Cannot read", &[2]),
    ]);
}

#[test]
#[ignore = "slow"]
fn java() {
    let main = |body: &str| {
        format!("import java.util.*;\npublic class Main {{ public static void main(String[] a) {{\n{body} }} }}")
    };
    assert_reported("Mine.java", &[
        (WHOLE, &main("at(9); }\nstatic void at(int i) { new ArrayList<Integer>().get(i);"), "IndexOutOfBoundsException: Index 9", &[4, 3]),
        (WHOLE, &main("Integer.parseInt(\"6 7\");"), "NumberFormatException: For input string", &[3]),
        (WHOLE, &main("Arrays.asList(0).stream().map(\nx -> 1 / x)\n.forEach(x -> {});"), "ArithmeticException: / by zero", &[4, 5]),
        (WHOLE, &main("for (int i = 0; i < 500; i++) System.err.print(i);\nnew LinkedList<Integer>().pop();"), "NoSuchElementException", &[4]),
        (WHOLE, &main("}\nstatic int[] all = new int[-1]; static {"), "NegativeArraySizeException", &[4]),
        (WHOLE, &main("new Thread(null, () -> go(), \"\", 1 << 20).start(); }\nstatic void go() { go();"), "StackOverflowError", &[4]),
        (FUNCTION, "class Solution {\nint solution(int m, int n, int[][] a, int[][] b) { return new java.util.ArrayDeque<Integer>().poll(); } }", "NullPointerException", &[2]),
    ]);
}

#[test]
#[ignore = "slow"]
fn kotlin() {
    assert_reported("mine.kt", &[
        (WHOLE, "fun read() = \"x\".toInt()\nfun main() = println(read())", "NumberFormatException", &[1, 2]),
        (FUNCTION, "class Solution { fun solution(m: Int, n: Int, a: Array<IntArray>, b: Array<IntArray>): Int {\na.forEach {\nArrayDeque<Int>().removeFirst() }\nreturn 0 } }", "NoSuchElementException: ArrayDeque is empty", &[3]),
    ]);
}

#[test]
fn rust() {
    assert_reported("mine.rs", &[
        (WHOLE, "fn at(i: usize) -> u8 { vec![1][i] }\nfn main() { print!(\"{}\", at(std::env::args().count())) }", "index out of bounds", &[1, 2]),
        (WHOLE, "fn main() {\neprint!(\"{}\", \"Error\\n\".repeat(50));\n\"x\".parse::<u8>().unwrap(); }", "ParseIntError", &[3]),
        (WHOLE, "fn main() {\nprint!(\"{:?}\", vec![0u64; usize::MAX / std::env::args().count()]); }", "capacity overflow", &[2]),
        (WHOLE, "fn main() { std::thread::spawn(solve).join().unwrap(); }\nfn solve() { print!(\"{}\", vec![1][std::env::args().count()]) }", "index out of bounds", &[2]),
        (WHOLE, "fn main() {\nprint!(\"{:?}\", vec![1u8; std::env::args().count() << 62]); }", "memory allocation of 4611686018427387904 bytes failed", &[2]),
    ]);
}

/// `.ci/run` also runs this with clang and libc++, and with gcc 15.
#[test]
#[ignore = "slow"]
fn cpp_with_any_compilers_sanitizers() {
    let main = |body: &str| {
        format!("#include <bits/stdc++.h>\nint main(int n, char **) {{ std::string s;\n{body} }}")
    };
    assert_reported(
        "mine.cpp",
        &[
            (SANITIZED, &main("return std::stoi(s);"), "stoi", &[3]),
            (
                SANITIZED,
                &main("std::cerr << std::string(500, 'x'); return s.at(n);"),
                "out_of_range",
                &[3],
            ),
            (
                SANITIZED,
                &main("return 7 / (n - 1);"),
                "division by zero",
                &[3],
            ),
            (
                SANITIZED,
                &main("int *p = new int[2]; delete[] p;\nreturn p[n];"),
                "heap-use-after-free",
                &[4],
            ),
            (SANITIZED, &main("assert(n == 9);"), "n == 9", &[3]),
            (SANITIZED, &main("abort();"), "ABRT", &[3]),
            (
                SANITIZED,
                &main("std::vector<int> v(n * 1000000000000L);\nreturn v[n];"),
                "requested allocation size",
                &[3],
            ),
            (SANITIZED, &main("return s[n + 2];"), "<= size()", &[3]),
        ],
    );
}

#[test]
#[ignore = "slow"]
fn with_any_compiler_no_print_takes_the_place_of_a_sanitizers_error() {
    let prints = [
        "terminating search\n",
        "Assertion 1 failed\n",
        "Traceback (most recent call last):\nError\n",
        "thread 'main' panicked at 7\n",
        "memory allocation of 5 rows\n",
        "Exception in thread 1\n",
        "runtime error: not yet ",
    ];
    let print = format!("fputs({:?}, stderr);", prints.concat());
    let main = |body: &str| {
        format!(
            "#include <bits/stdc++.h>\nint all[9];\nint main(int n, char **) {{ {print}\n{body} }}"
        )
    };
    assert_reported(
        "printed.cpp",
        &[
            (
                SANITIZED,
                &main("return all[n + 8];"),
                "   runtime error: index 9 out of bounds",
                &[4],
            ),
            (
                SANITIZED,
                &main("int *p = new int[2]; delete[] p; return p[n];"),
                "heap-use-after-free",
                &[4],
            ),
            (
                SANITIZED,
                &main("return std::string().at(n);"),
                "out_of_range",
                &[4],
            ),
            (SANITIZED, &main("assert(n == 9);"), "n == 9", &[4]),
            (SANITIZED, &main("abort();"), "ABRT", &[4]),
        ],
    );
}

#[test]
fn a_commands_crash_is_selected_too() {
    let folder = folder("crash of a command");
    fs::write(folder.join("mine.py"), "import json\n\njson.loads('[1,')").unwrap();
    if can_build("py") {
        let out = run(script("check", "remote/example-1 -- python3 mine.py").current_dir(folder))
            .expect(1, &["JSONDecodeError", "  at mine.py:3\n    exit:"])
            .out;
        assert!(!out.contains("decoder.py"), "{out}");
    }
}

#[test]
#[ignore = "slow"]
fn a_signal_in_c_gets_the_command_that_finds_the_line() {
    if !can_build("c") {
        return;
    }
    let folder = crate::shell::one_sample("to sanitize");
    fs::write(
        folder.join("my file.c"),
        "int main(int n) {\n*(volatile int *)(n - 1L) = 1; }",
    )
    .unwrap();
    for (tool, args) in [
        ("check", "remote"),
        ("check", "remote --samples ."),
        ("check", "remote --case a.in"),
        ("stress", "remote"),
    ] {
        let out = run(script(tool, args).arg("my file.c").current_dir(&folder))
            .expect(1, &["SIGSEGV"])
            .out;
        let call = out
            .lines()
            .find_map(|line| line.strip_prefix("to find the line: "))
            .expect(&out);
        let out = run(std::process::Command::new("sh")
            .args(["-c", call])
            .current_dir(&folder))
        .expect(1, &["at my file.c:2"])
        .out;
        assert!(!out.contains("to find the line"), "{out}");
    }
}

#[test]
fn an_error_with_no_call_in_the_file_is_shown_alone() {
    for (file, source, error) in [
        (
            "stream.js",
            "require('fs').createReadStream('case.txt');",
            "Error: ENOENT: no such file or directory, open 'case.txt'",
        ),
        (
            "promise.js",
            "Promise.reject(new TypeError('mine').message);",
            "UnhandledPromiseRejection",
        ),
    ] {
        if can_build(file) {
            let out = check_source(WHOLE, file, source).expect(1, &[]).out;
            let mut lines = out.split_once("stderr:   ").expect(&out).1.lines();
            assert!(lines.next().unwrap().contains(error), "{out}");
            assert_eq!(lines.next(), Some("    exit:     1"), "{out}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn no_error_shows_a_path_in_our_temporary_folder() {
    let beside = "import os\nopen(os.path.dirname(__file__) + '/in.txt')\n";
    let function = format!("{beside}def solution(m, n, a, b):\n    return 7");
    for (sample, file, source, part) in [
        (WHOLE, "a.py", beside, "directory: 'in.txt'"),
        (WHOLE, "a.py", "import os\nopen(os.path.abspath('../in.txt'))", "directory: 'in.txt'"),
        (WHOLE, "a.py", "import sys\nsys.exit(__file__)", "stderr:   a.py\n"),
        (FUNCTION, "a.py", &function, "directory: 'in.txt')"),
        (WHOLE, "a.js", "require('fs').readFileSync(__dirname + '/in.txt');", "open 'in.txt'"),
        (WHOLE, "a.js", "try { require('fs').readFileSync(process.cwd() + '/in.txt'); } catch (e) { console.log(e.message); }", "open 'in.txt'"),
        (WHOLE, "a.c", "int missing(); int main() { missing(); }", "missing"),
    ] {
        if can_build(file) {
            let out = check_source(sample, file, source).expect(1, &[part]).out;
            assert!(!out.contains("judge-") && !out.contains("run-"), "{out}");
        }
    }
}

#[test]
fn only_sanitize_stops_an_overflow_in_rust() {
    let source = "fn main() {\nlet below_zero = std::env::args().count() - 2;\nprintln!(\"{}\", below_zero.wrapping_add(7)); }";
    check_source(WHOLE, "a.rs", source).expect(0, &[]);
    let parts = [
        "RE ",
        "attempt to subtract with overflow",
        "at a.rs:2: let below_zero",
    ];
    check_source(SANITIZED, "a.rs", source).expect(1, &parts);
}

#[test]
fn a_crash_is_found_before_or_after_a_long_output() {
    let prints = "sys.stderr.write('1\\n' * 1_000_000)";
    let crash = "def main(): [].pop()";
    let in_a_thread = "t = threading.Thread(target=main); t.start(); t.join()";
    for body in [
        format!("{prints}\nmain()"),
        format!("{in_a_thread}\n{prints}"),
    ] {
        if can_build("py") {
            let source = format!("import sys, threading\n{crash}\n{body}");
            check_source(WHOLE, "a.py", source).expect(1, &["stderr:   IndexError", "at a.py:2"]);
        }
    }
}
