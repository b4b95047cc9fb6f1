//! Whole files, with the real compilers.

use crate::shell::{attempt, can_build, check_source, our_samples, script};
use crate::support::{folder, root, run, run_on, utf16};
use std::fs;
use std::process::Command;
use tools::problems::PROBLEMS;

/// Each problem's attempts of one `kind`: the problem, and the path from `scripts/`.
fn attempts(kind: &str) -> Vec<(&'static str, String)> {
    let mut all = Vec::new();
    for problem in PROBLEMS {
        let folder = format!("attempts/{}/{kind}", problem.name);
        for file in fs::read_dir(root().join("scripts").join(&folder))
            .into_iter()
            .flatten()
        {
            all.push((
                problem.name,
                format!(
                    "{folder}/{}",
                    file.as_ref().unwrap().file_name().to_str().unwrap()
                ),
            ));
        }
    }
    all.retain(|(_, file)| can_build(file));
    all
}

#[test]
#[ignore = "slow"]
fn every_right_attempt_passes() {
    for (problem, file) in attempts("right") {
        run(&mut script(
            "check",
            &format!("{} {file}", our_samples(problem)),
        ))
        .expect(0, &[" passed, 0 failed"]);
    }
    if can_build("pypy") {
        let args = "infection attempts/infection/right/solution.py --language pypy --cases 20";
        run(&mut script("stress", args)).expect(0, &["PyPy3: 10 s, 640 MB"]);
    }
}

#[test]
#[ignore = "slow"]
fn every_wrong_attempt_gets_a_counterexample() {
    for (problem, file) in attempts("wrong") {
        // This one's smallest case is large, and shrinking it would take the full 20 s.
        let is_slow = file.ends_with("StartsAt2500.java");
        // What a bad index does is undefined, so only its failure is certain.
        let verdict = if file.ends_with("small_array.cpp") {
            " on case "
        } else {
            "WA "
        };
        let tool = if is_slow { "check" } else { "stress" };
        run(&mut script(tool, &format!("{problem} {file}"))).expect(1, &[verdict, "expected: "]);
    }
}

#[test]
fn each_language_has_its_allowance() {
    use tools::program::Language;
    let limits = |problem: usize, key| {
        let limits = Language::named(key).unwrap().limits(PROBLEMS[problem]);
        (limits.time.as_secs(), limits.megabytes)
    };
    for (key, runtime, remote) in [
        ("c", None, (2, 256)),
        ("c++", None, (2, 256)),
        ("rust", None, (2, 272)),
        ("python", Some("/usr/bin/python3.11"), (8, 544)),
        ("pypy", Some("pypy3"), (8, 640)),
        ("java", Some("java"), (5, 528)),
        ("kotlin", Some("kotlin"), (5, 528)),
        ("javascript", Some("node.exe"), (8, 512)),
    ] {
        assert_eq!(limits(1, key), remote, "{key}");
        assert_eq!(limits(0, key), (10, remote.1), "{key}");
        if let Some(runtime) = runtime {
            assert_eq!(Language::of_runtime(runtime.as_ref()).unwrap().key, key);
        }
    }
}

#[test]
fn rust_is_optimised_and_of_the_edition_asked_for() {
    let source =
        r#"async fn unused() {} fn main() { println!("{}", 6 + cfg!(debug_assertions) as u8) }"#;
    check_source("remote/example-1", "flags.rs", source).expect(0, &["Rust 2018: 2 s, 272 MB"]);
    check_source("remote/example-1 --edition 2015", "flags.rs", source)
        .expect(1, &["CE  flags.rs"]);
}

#[test]
fn a_program_finds_nothing_of_an_earlier_run() {
    let litter = r#"assert!(std::fs::read_dir(".")?.count() == 1); std::fs::write("litter", "")?; let mut input"#;
    let source = attempt("remote/wrong/stops_at_500000.rs").replace("let mut input", litter);
    check_source(
        "remote/example-1 remote/example-2 --jobs 1",
        "litter.rs",
        source,
    )
    .expect(0, &["2 passed"]);
}

#[test]
#[ignore = "slow"]
fn neither_its_name_nor_the_way_it_was_saved_matters() {
    for (file, comment) in [
        ("scan.py", "# -*- coding: cp949 -*- "),
        ("scan.c", "// "),
        ("Boj1107.java", "// "),
        ("scan.js", "// "),
    ] {
        if can_build(file) {
            let source = attempt(&format!("remote/right/{file}"))
                .replace("Boj1107", "리모컨")
                .replace('\n', "\r\n");
            let name = format!(
                "리모컨 \"$(1)' 2.{}",
                file.rsplit('.').next().unwrap().to_uppercase()
            );
            for saved in [
                format!("\u{feff}{source}").into_bytes(),
                [
                    comment.as_bytes(),
                    b"\xb8\xae\xb8\xf0\xc4\xc1 \xb8\xf0\xb0\xa1\xb0\xe1\xb0\xa1\n",
                    source.as_bytes(),
                ]
                .concat(),
                utf16(&format!("\u{feff}{source}"), u16::to_le_bytes),
            ] {
                let out = check_source("1107/example-1", &name, saved)
                    .expect(0, &[])
                    .out;
                assert_eq!(
                    out.contains("rename class 리모컨 to Main"),
                    file.ends_with("java"),
                    "{out}"
                );
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn errors_are_told_once_with_the_users_name_and_line() {
    for (file, source, verdict, place) in [
        ("mine.py", "\nprint(", "CE  mine.py", "\"mine.py\", line 2"),
        ("mine.py", "\nprint(1 // 0)", "RE ", "at mine.py:2"),
        ("mine.js", "\nlet = = 1", "CE  mine.js", "\nmine.js:2"),
        ("mine.js", "\nnull.x", "RE ", " mine.js:2"),
        ("mine.c", "\nint main() { x }", "CE  mine.c", "\nmine.c:2:"),
        (
            "mine.cpp",
            "\nint main() { x }",
            "CE  mine.cpp",
            "\nmine.cpp:2:",
        ),
        (
            "mine.java",
            "\nclass Main { x }",
            "CE  mine.java",
            "\nmine.java:2:",
        ),
        (
            "mine.java",
            "\npublic class A { public static void main(String[] a) { a[0] = null; } }",
            "RE ",
            "at mine.java:2",
        ),
        ("mine.rs", "\nfn main() { x }", "CE  mine.rs", " mine.rs:2:"),
        (
            "mine.rs",
            "fn main() { let _: u8 = 256; [1][2]; let _ = '\\xff'; }",
            "CE  mine.rs",
            "out of range",
        ),
    ] {
        if can_build(file) {
            let out = check_source("remote/example-1", file, source)
                .expect(1, &[verdict, place])
                .out;
            assert_eq!(
                out.matches("expected:").count(),
                usize::from(verdict == "RE "),
                "{out}"
            );
            assert!(
                !out.contains("judge-") && out.lines().count() <= 2 + 24,
                "{out}"
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_program_that_reads_a_file_is_told_to_read_stdin() {
    const NOTE: &str = "did not read stdin";
    let folder = folder("reads a file");
    fs::write(folder.join("input.txt"), "5457\n3\n6 7 8\n").unwrap();
    let from_file = format!(
        "import sys\nsys.stdin = open({:?})\n",
        folder.join("input.txt").to_str().unwrap()
    );
    for (file, source) in [
        ("file.py", from_file + &attempt("remote/right/scan.py")),
        (
            "file.cpp",
            attempt("remote/right/local_array.cpp").replace(
                "    cin >> target",
                r#"target = count = 0; freopen("input.txt", "r", stdin); cin >> target"#,
            ),
        ),
        (
            "file.java",
            attempt("remote/right/Boj1107.java").replace(
                "args) {",
                r#"args) throws Exception { System.setIn(new java.io.FileInputStream("in"));"#,
            ),
        ),
        (
            "file.js",
            attempt("remote/right/scan.js").replace("===", "!=="),
        ),
    ] {
        if can_build(file) {
            fs::write(folder.join(file), source).unwrap();
            for (tool, target) in [("check", "remote/example-2"), ("stress", "remote")] {
                run(script(tool, target).arg(file).current_dir(&folder)).expect(1, &[NOTE]);
            }
        }
    }
}

#[test]
fn only_a_program_that_never_read_stdin_is_told_so() {
    run(&mut script("check", "remote/example-1 -- echo 7")).expect(1, &["did not read stdin"]);
    // These do read stdin, and are wrong for another reason.
    for (file, source) in [
        ("stdin.js", attempt("remote/right/scan.js").replace("log(best)", "log(-1)")),
        ("stdin.c", attempt("remote/right/scan.c").replace("    int target", "#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\nint target").replace(", best)", ", -1)")),
    ] {
        if can_build(file) {
            let out = check_source("remote/example-1", file, source).expect(1, &["press:"]).out;
            assert!(!out.contains("note:"), "{out}");
        }
    }
}

#[test]
fn dev_stdin_works_without_its_first_slash() {
    for path in ["./dev/stdin", "dev/stdin"] {
        if can_build("js") {
            let source = attempt("remote/right/scan.js").replace("/dev/stdin", path);
            check_source(
                "remote/example-1 remote/example-2 --jobs 1",
                "dev.js",
                source,
            )
            .expect(0, &[]);
        }
    }
}

#[test]
fn a_module_on_a_search_path_is_not_found() {
    let folder = folder("search path");
    let modules = folder.join("modules");
    fs::create_dir(&modules).unwrap();
    for (file, variable, source, module) in [
        (
            "a.py",
            "PYTHONPATH",
            "import helper",
            ("helper.py", "print(6)"),
        ),
        (
            "a.js",
            "NODE_PATH",
            "require('helper')",
            ("helper.js", "console.log(6)"),
        ),
        (
            "a.c",
            "CPATH",
            "#include <helper.h>",
            ("helper.h", "int main() { puts(\"6\"); }"),
        ),
    ] {
        if can_build(file) {
            fs::write(folder.join(file), source).unwrap();
            fs::write(modules.join(module.0), module.1).unwrap();
            let mut command = script("check", &format!("remote/example-1 {file}"));
            run(command.env(variable, &modules).current_dir(&folder)).expect(1, &["helper"]);
        }
    }
}

#[test]
fn the_preloads_for_other_systems_read_stdin() {
    if can_build("js") {
        let program = "Object.defineProperty(process, 'platform', { value: 'win32' });
            require('./assets/preload.cjs');
            console.log(process.platform, require('fs').readFileSync('./dev/stdin', 'utf8'))";
        let mut node = Command::new("node");
        run_on(node.args(["-e", program]), b"7").expect(0, &["linux 7"]);
    }
    if can_build("py") {
        let mut python = Command::new("python3");
        let program = "print(open('./dev/stdin').read())";
        python.args(["-B", "-c", program]);
        run_on(python.env("PYTHONPATH", "assets"), b"7").expect(0, &["7"]);
    }
}

#[test]
#[ignore = "slow"]
fn the_advice_about_input_txt_is_given_only_where_a_file_can_be_the_cause() {
    let c = |body: &str| format!("#include <stdio.h>\nint main() {{ int n; {body} }}");
    for (sample, file, source, is_given) in [
        ("remote", "a.py", "input = sys.stdin.readline".into(), false),
        ("remote", "a.py", "def main():\n    input()".into(), false),
        ("remote", "a.py", "open('1107.txt')".into(), true),
        (
            "remote",
            "a.rs",
            r#"fn main() { std::fs::read("in").unwrap(); }"#.into(),
            true,
        ),
        ("remote", "a.c", c("*(volatile int *)0 = 1;"), false),
        (
            "remote",
            "a.c",
            c(r#"fscanf(fopen("input.txt", "r"), "%d", &n);"#),
            true,
        ),
        (
            "infection",
            "a.py",
            "def soluton(m, n, a, b): return 9\nprint(soluton(1, 1, 1, 1))".into(),
            false,
        ),
    ] {
        if can_build(file) {
            let out = check_source(&format!("{sample}/example-1"), file, source)
                .expect(1, &[])
                .out;
            assert_eq!(out.contains("such as input.txt"), is_given, "{out}");
            assert_eq!(
                out.contains("check its name"),
                sample == "infection",
                "{out}"
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_program_that_prints_nothing_is_told_of_its_file_or_of_a_flush() {
    const FILE: &str = "wrote the file out.txt";
    const FLUSH: &str = "call flush()";
    let java = |body: &str| {
        format!("import java.io.*; class Main {{ public static void main(String[] a) throws Exception {{ System.in.read(); {body} }} }}")
    };
    for (file, source, note) in [
        ("a.c", "#include <stdio.h>\nint main() { getchar(); freopen(\"out.txt\", \"w\", stdout); puts(\"6\"); }".into(), Some(FILE)),
        ("a.py", "input()\nprint(6, file=open('out.txt', 'w'))".into(), Some(FILE)),
        ("a.py", "input()\nopen('out.txt', 'w')\nprint(7)".into(), None),
        ("a.py", "input()".into(), None),
        ("a.java", java("new PrintWriter(\"out.txt\").print(6);"), Some(FILE)),
        ("a.java", java("System.err.print(1); new PrintWriter(System.out).print(6);"), Some(FLUSH)),
        ("a.java", java("new Thread(() -> a[0] = null).start();"), None),
        ("a.java", java("System.exit(1);"), None),
        ("a.kt", "fun main() { readln(); System.out.bufferedWriter().write(\"6\") }".into(), Some(FLUSH)),
    ] {
        if can_build(file) {
            let out = check_source("remote/example-1", file, source).expect(1, note.as_slice()).out;
            assert_eq!(out.matches("note:").count(), note.iter().count(), "{out}");
        }
    }
}
