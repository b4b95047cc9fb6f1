//! Versions, compiler messages, and compilers that differ from the judge's.

use crate::shell::{attempt, can_build, check_source, executable, script, warnings};
use crate::support::{eventually, folder, run, run_on};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

const SAMPLE: &str = "remote/example-1";
const JAVA: &str =
    "public class Main { public static void main(String[] a) { System.out.println(6); } }";

/// check.sh in `folder`, with the `tools` folder first on the PATH.
fn with_tools(tools: &Path, folder: &Path, args: &str) -> Command {
    let mut command = script("check", args);
    let path = format!("{}:{}", tools.display(), env::var("PATH").unwrap());
    command.env("PATH", path).current_dir(folder);
    command
}

#[test]
fn a_later_rust_edition_is_tried_and_named_unless_one_is_given() {
    let source = r#"fn main() { println!("{}", u8::try_from(6u32).unwrap()) }"#;
    let out = check_source(SAMPLE, "new.rs", source)
        .expect(0, &["Rust 2021: "])
        .out;
    assert_eq!(
        warnings(&out),
        ["choose Rust 2021 on the judge, as the file does not build as Rust 2018"]
    );
    for (option, code, part) in [
        ("--edition 2018", 1, "CE "),
        ("--language rust", 0, "choose Rust 2021"),
    ] {
        check_source(&format!("{SAMPLE} {option}"), "new.rs", source).expect(code, &[part]);
    }
}

#[test]
#[ignore = "slow"]
fn what_the_judge_would_refuse_gets_a_warning_and_nothing_else_does() {
    let cpp =
        "#include <bit>\n#include <cstdio>\nint main() { printf(\"%d\", std::popcount(63u)); }";
    let text_block = JAVA.replace('6', "\"\"\"\n6\"\"\"");
    for (file, source, expected) in [
        ("v.cpp", cpp.into(), &["choose C++20 on the judge"][..]),
        ("v.java", JAVA.into(), &[]),
        (
            "v.java",
            format!("// package a; public class B\nclass A {{ int main; }}\n{JAVA}"),
            &[],
        ),
        ("v.java", text_block, &["choose Java 15 on the judge"]),
        (
            "v.java",
            format!("{JAVA} record P(int x) {{}}"),
            &["the judge may have only Java 11; fix v.java:1: error"],
        ),
        (
            "v.java",
            format!("package a.b; {JAVA}"),
            &["remove the line `package a.b`"],
        ),
        (
            "v.java",
            JAVA.replace("public class Main", "class B"),
            &["rename class B to Main"],
        ),
        (
            "v.java",
            JAVA.replace("public class", "public class B {} class"),
            &["remove `public` from class B"],
        ),
        (
            "v.java",
            format!(
                "class B {{ {} }}",
                JAVA.replace("public class", "static class")
            ),
            &["top-level class named Main"],
        ),
    ] {
        if can_build(file) {
            let out = check_source(SAMPLE, file, source).expect(0, &[]).out;
            assert_eq!(warnings(&out).len(), expected.len(), "{out}");
            assert!(expected.iter().all(|part| out.contains(part)), "{out}");
        }
    }
    if can_build("cpp") {
        check_source(&format!("{SAMPLE} --language c++17"), "v.cpp", cpp).expect(1, &["CE "]);
        let out = check_source(SAMPLE, "v.cpp", cpp.replace("printf", "prinf"))
            .expect(1, &["prinf"])
            .out;
        assert!(
            !out.contains("C++20") && !out.contains("error: ‘popcount"),
            "{out}"
        );
    }
    if can_build("java") {
        let switch = JAVA.replace('6', "switch (a.length) { default -> 6; }");
        check_source(&format!("{SAMPLE} --language java"), "v.java", switch)
            .expect(0, &["choose Java 15"]);
        let out = run(&mut script(
            "stress",
            "remote attempts/remote/right/Boj1107.java --cases 2",
        ))
        .expect(0, &[])
        .out;
        assert_eq!(warnings(&out).len(), 2);
    }
}

#[test]
fn c_and_cpp_are_optimised_and_node_has_a_large_stack() {
    let optimised = "#include <stdio.h>\nint main() { printf(\"%d\", 5 + __OPTIMIZE__); }";
    let deep = "const depth = (n) => n && 1 + depth(n - 1); console.log(depth(200000) - 199994);";
    for (file, source) in [("o.c", optimised), ("o.cpp", optimised), ("deep.js", deep)] {
        if can_build(file) {
            check_source(SAMPLE, file, source).expect(0, &[]);
        }
    }
}

#[test]
fn a_ce_shows_the_error_and_a_failure_shows_a_warning_that_means_a_bug() {
    if can_build("c") {
        let noisy: String = (0..20)
            .map(|i| format!("void f{i}(void) {{ int unused; }}\n"))
            .collect();
        let out = check_source(SAMPLE, "w.c", format!("{noisy}int main() {{ return x; }}"))
            .expect(1, &["w.c:21:"])
            .out;
        assert!(!out.contains("unused") && out.lines().count() < 10, "{out}");
        let out = check_source(SAMPLE, "w.c", "int a[10]\nint main() {}")
            .expect(1, &["error"])
            .out;
        assert!(
            !out.contains("-Wno-") && !out.contains("permissive"),
            "{out}"
        );
        let source = format!("{noisy}int main() {{ int x; return x; }}");
        let out = check_source(SAMPLE, "w.c", source)
            .expect(1, &["note:     w.c:21:", "uninitialized"])
            .out;
        assert!(!out.contains("unused"), "{out}");
    }
}

/// `.ci/run` also runs this with clang and libc++, and with gcc 15.
#[test]
#[ignore = "slow"]
fn what_the_judges_gcc_takes_builds_with_any_compiler() {
    let old_c = "#include <stdio.h>\n#include <stddef.h>
        void qsort(void *, size_t, size_t, int (*)(const void *, const void *));
        int order(int *a, int *b) { return *a - *b; }
        int nothing() { return; }
        main() { int a[] = {9, -6}; qsort(a, 2, sizeof *a, order); printf(\"%d\", abs(a[0])); }";
    let bits = attempt("remote/right/local_array.cpp").replace("<iostream>", "<bits/stdc++.h>");
    let no_return =
        "int f(int n) { if (n < 9) return 7; }\nint main(int n, char **) { return f(n); }";
    if can_build("cpp") {
        check_source(SAMPLE, "old.c", old_c).expect(0, &[]);
        let narrows = "#include <cstdio>\nint main(int n, char **) { struct { int a; } p = {n * sizeof(char)}; printf(\"%d\", p.a + 5); }";
        check_source(SAMPLE, "narrows.cpp", narrows).expect(0, &[]);
        check_source(SAMPLE, "bits.cpp", bits).expect(0, &[]);
        check_source(SAMPLE, "falls.cpp", no_return)
            .expect(1, &["note:     falls.cpp:1:", "-Wreturn-type"]);
        let function = attempt("infection/right/solution.cpp").replace("return last", "return 7")
            + "int main() {}";
        let out = check_source("infection/example-1", "f.cpp", function)
            .expect(1, &["got:      7"])
            .out;
        assert!(!out.contains("note:"), "{out}");
    }
}

#[test]
fn java_comes_from_the_jdk_that_compiled_and_jdk_8_needs_no_release_flag() {
    let folder = folder("two jdks");
    let (jdk, on_path) = (folder.join("jdk"), folder.join("bin"));
    fs::create_dir(&jdk).and(fs::create_dir(&on_path)).unwrap();
    let javac = "case $1 in --release*) echo javac: invalid flag: $1; exit 2;; esac";
    executable(&jdk.join("javac"), javac);
    executable(&jdk.join("java"), "echo 6");
    executable(&on_path.join("java"), "exit 1");
    std::os::unix::fs::symlink(jdk.join("javac"), on_path.join("javac")).unwrap();
    fs::write(folder.join("Main.java"), JAVA).unwrap();
    for args in ["Main.java", "Main.java --language java"] {
        let out = run(&mut with_tools(
            &on_path,
            &folder,
            &format!("{SAMPLE} {args}"),
        ))
        .expect(0, &[])
        .out;
        assert!(warnings(&out).is_empty(), "{out}");
    }
}

fn with_a_hanging_compiler(folder: &Path) -> Command {
    let id = folder.join("id");
    executable(
        &folder.join("gcc"),
        &format!(
            "echo $$ > '{0}.new'; mv '{0}.new' '{0}'; exec sleep 600",
            id.display()
        ),
    );
    fs::write(folder.join("a.c"), "").unwrap();
    with_tools(folder, folder, "remote a.c")
}

#[test]
fn a_compiler_is_stopped_with_the_tool() {
    let folder = folder("compiler killed");
    let mut tool = with_a_hanging_compiler(&folder).spawn().unwrap();
    assert!(eventually(|| folder.join("id").exists()));
    tool.kill().and(tool.wait()).unwrap();
    let ask = format!("kill -0 {}", fs::read_to_string(folder.join("id")).unwrap());
    assert!(eventually(|| run(Command::new("sh").args(["-c", &ask]))
        .code
        != Some(0)));
}

#[test]
#[ignore = "takes two minutes"]
fn a_compiler_that_hangs_is_stopped() {
    run(&mut with_a_hanging_compiler(&folder("compiler hangs")))
        .expect(2, &["had not finished in 120 s"]);
}

#[test]
fn a_missing_compiler_is_not_a_ce() {
    run(&mut script("check", "remote --rustc no-such-rustc"))
        .expect(2, &["not found; install Rust"]);
    run(&mut script("check", "remote --rustc false")).expect(2, &["does not work; install Rust"]);
}

#[test]
#[ignore = "slow"]
fn sanitize_shows_the_line_of_a_fault_and_blames_no_right_program() {
    if !can_build("cpp") {
        return;
    }
    let function = attempt("infection/right/solution.cpp").replace("r < m", "r <= m");
    let freed =
        "#include <stdlib.h>\nint main(int n) { int *p = malloc(8); free(p);\nreturn p[n]; }";
    for (sample, file, source, part) in [
        (
            SAMPLE,
            "s.cpp",
            attempt("remote/wrong/small_array.cpp"),
            "at s.cpp:17",
        ),
        (SAMPLE, "s.c", freed.into(), "at s.c:3"),
        ("infection/example-1", "s.cpp", function, "at s.cpp:25"),
    ] {
        let out = check_source(&format!("{sample} --sanitize"), file, source)
            .expect(1, &["RE ", part])
            .out;
        assert!(out.lines().count() < 25 && !out.contains("Caller"), "{out}");
    }
    // It leaks memory, and with the sanitizers it needs more than these 3 MB. It also
    // needs the variable that keeps the sanitizer quiet on macOS.
    let leaks = attempt("remote/right/scan.c").replace(
        "    return 0;\n}",
        "    return !malloc(9) || !getenv(\"MallocNanoZone\");\n}",
    );
    check_source(
        &format!("{SAMPLE} --sanitize --memory-limit 3"),
        "s.c",
        leaks,
    )
    .expect(0, &[]);
}

/// A `compiler` that runs the shell code `before`, and then the real one.
fn stand_in(folder: &Path, compiler: &str, before: &str) {
    let real = format!(r#"PATH=${{PATH#*:}} exec {compiler} "$@""#);
    executable(&folder.join(compiler), &format!("{before}\n{real}"));
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
#[ignore = "slow"]
fn global_arrays_that_do_not_link_are_a_short_ce() {
    let arrays = "int seen[1000000][1000];\nint other[10];\n";
    let main = "#include <stdio.h>\nint main(int n, char **words) { seen[n][1] = 6; printf(\"%d\", seen[1][n] + other[n]); }";
    for (sample, file, rest) in [
        (SAMPLE, "huge.c", main.into()),
        (SAMPLE, "huge.cpp", main.into()),
        (
            "infection/example-1",
            "huge.cpp",
            attempt("infection/right/solution.cpp")
                .replace("return last", "return seen[m][n] + other[n]"),
        ),
    ] {
        if can_build(file) {
            let out = check_source(sample, file, format!("{arrays}{rest}"))
                .expect(1, &["CE ", "global arrays are too large"])
                .out;
            assert_eq!(out.lines().count(), 3, "{out}");
        }
    }
}

#[test]
fn a_machine_that_cannot_link_statically_builds_without_that() {
    if can_build("c") {
        let folder = folder("no static");
        let refuse = r#"case "$*" in *-static*) echo "ld: cannot find -lc"; exit 1;; esac"#;
        stand_in(&folder, "gcc", refuse);
        fs::write(folder.join("a.c"), attempt("remote/right/scan.c")).unwrap();
        run(&mut with_tools(&folder, &folder, "remote/example-1 a.c")).expect(0, &["1 passed"]);
        fs::write(
            folder.join("a.c"),
            "int missing(); int main() { missing(); }",
        )
        .unwrap();
        run(&mut with_tools(&folder, &folder, "remote/example-1 a.c"))
            .expect(1, &["CE ", "missing"]);
    }
}

#[test]
fn only_text_that_is_not_utf8_is_called_so() {
    for (text, is_noted) in [(&b"7 \xb0\xa1"[..], true), ("7 가".as_bytes(), false)] {
        let of_a_source = check_source(SAMPLE, "a.rs", text).expect(1, &["CE "]).out;
        let of_a_case = run_on(&mut script("explain", "remote"), text)
            .expect(1, &[])
            .err;
        for report in [of_a_source, of_a_case] {
            assert_eq!(report.contains("not UTF-8"), is_noted, "{report}");
        }
    }
}

#[test]
fn a_version_or_a_sanitizer_that_the_compiler_lacks_is_never_the_files_fault() {
    if !can_build("cpp") {
        return;
    }
    let folder = folder("old gcc");
    let old = r#"case "$*" in
        *gnu++2a*) echo "g++: error: unrecognized command line option '-std=gnu++2a'"; exit 1;;
        *sanitize*) grep -q unused Main.c && echo "Main.c:1:9: warning: unused variable"
            echo "ld: cannot find -lasan"; exit 1;;
    esac"#;
    stand_in(&folder, "g++", old);
    stand_in(&folder, "gcc", old);
    let check = |args: &str, file: &str, source: &str| {
        fs::write(folder.join(file), source).unwrap();
        run(with_tools(&folder, &folder, args).arg(file))
    };
    let out = check(SAMPLE, "a.cpp", "int main() { int n\n n = x; y; }")
        .expect(1, &["a.cpp:2:"])
        .out;
    assert!(!out.contains("gnu++"), "{out}");
    let function = attempt("infection/right/solution.cpp");
    let out = check("infection/example-1", "a.cpp", &function)
        .expect(0, &["C++17: "])
        .out;
    assert!(warnings(&out).is_empty(), "{out}");
    check("remote --language c++20", "a.cpp", "int main() {}").expect(2, &["gnu++2a"]);
    check("remote --sanitize", "a.c", "int main() { int unused; }")
        .expect(2, &["has no sanitizers"]);
}

#[test]
#[ignore = "slow"]
fn a_function_is_called_by_a_compiler_that_knows_only_cpp11() {
    if can_build("cpp") {
        let folder = folder("c++11");
        stand_in(&folder, "g++", r#"set -- "$@" -std=c++11 -pedantic-errors"#);
        fs::write(
            folder.join("a.cpp"),
            attempt("infection/right/solution.cpp"),
        )
        .unwrap();
        run(&mut with_tools(
            &folder,
            &folder,
            "infection/example-1 a.cpp",
        ))
        .expect(0, &[]);
        let list = "std::vector<std::vector<int>>";
        for (rest, code, part) in [
            ("int solution(ALL) { return 2; }", 0, "AC "),
            ("void solution(ALL) {}", 1, "returned nothing"),
        ] {
            let source = format!("#include <vector>\n{rest}")
                .replace("ALL", &format!("int, int, {list}, {list}"));
            fs::write(folder.join("a.cpp"), source).unwrap();
            run(&mut with_tools(
                &folder,
                &folder,
                "infection/example-1 a.cpp",
            ))
            .expect(code, &[part]);
        }
    }
}

#[test]
fn a_java_that_does_not_start_is_a_missing_tool() {
    let folder = folder("java stub");
    let (stubs, kotlin, jdk) = (
        folder.join("stubs"),
        folder.join("kotlin"),
        folder.join("jdk"),
    );
    for made in [&stubs, &kotlin, &jdk.join("bin")] {
        fs::create_dir_all(made).unwrap();
    }
    executable(
        &stubs.join("java"),
        "echo Unable to locate a Java Runtime. >&2; exit 1",
    );
    executable(&stubs.join("javac"), "true");
    executable(&kotlin.join("kotlinc-jvm"), "true");
    std::os::unix::fs::symlink(kotlin.join("kotlinc-jvm"), stubs.join("kotlinc-jvm")).unwrap();
    executable(&jdk.join("bin/java"), "echo 6");
    fs::write(folder.join("a.kt"), "")
        .and(fs::write(folder.join("a.java"), ""))
        .unwrap();
    let call = |args| with_tools(&stubs, &folder, &format!("{SAMPLE} {args}"));
    for args in ["a.kt", "a.java", "-- java Main"] {
        run(call(args).env_remove("JAVA_HOME")).expect(2, &["does not start", "Unable to locate"]);
    }
    run(call("a.kt").env("JAVA_HOME", jdk)).expect(0, &["1 passed"]);
}

/// The stand-in starts any `main`, as JDK 25 does.
#[test]
#[ignore = "slow"]
fn a_main_that_only_a_newer_java_starts_gets_a_warning() {
    if !can_build("java") {
        return;
    }
    let folder = folder("jdk 25");
    stand_in(&folder, "javac", "");
    executable(&folder.join("java"), "echo 6");
    let constants = "static long big = 1L << 40; static double half = 0.5; Runnable r = () -> {};";
    for (class, is_usual) in [
        ("class Main { CONSTANTS static void main() {} }", false),
        ("class Main { CONSTANTS static void main(String[] a) {} }", false),
        ("class Main { CONSTANTS public void main(String[] a) {} }", false),
        ("class Main { CONSTANTS public static void main() {} }", false),
        ("class Main { CONSTANTS public static int main(String[] a) { return 0; } }", false),
        ("class Main { CONSTANTS static public final void main(String... a) throws Exception {} }", true),
        ("class Main implements Cloneable { void main() {} public static void main(String a[]) {} }", true),
        ("class A { public static void main(String[] a) {} } class Main extends A { int main; }", true),
        ("class A { public static void main(String[] a) {} } class Main extends A {}", true),
    ] {
        fs::write(folder.join("a.java"), class.replace("CONSTANTS", constants)).unwrap();
        let mut command = with_tools(&folder, &folder, "remote/example-1 a.java");
        let out = run(&mut command).expect(0, &[]).out;
        assert_eq!(warnings(&out).len(), usize::from(!is_usual), "{class}\n{out}");
        assert_eq!(out.contains("declare `public static void main("), !is_usual);
    }
}

#[test]
#[ignore = "slow"]
fn a_class_main_with_no_main_method_is_not_started() {
    let source = "class Main {}
        class Start { public static void main(String[] a) { System.out.println(6); } }";
    if can_build("java") {
        check_source("remote/example-1", "a.java", source)
            .expect(0, &["1 passed", "rename class Start to Main"]);
    }
}

#[test]
#[ignore = "slow"]
fn sanitize_fills_unset_variables_where_the_compiler_can() {
    if !can_build("c") {
        return;
    }
    let folder = folder("unset");
    // Without the filling, the array has the zeros that the first call left there.
    let source = "#include <stdio.h>
        __attribute__((noinline)) int sum(int is_set) {
            volatile int seen[10];
            for (int i = 0; i < 10 && is_set; i++) seen[i] = 0;
            return seen[3] != 0;
        }
        int main() { sum(1); printf(\"%d\", 6 + sum(0)); }";
    fs::write(folder.join("a.c"), source).unwrap();
    let check = |args: &str| {
        run(&mut with_tools(
            &folder,
            &folder,
            &format!("{SAMPLE} {args}"),
        ))
    };
    check("a.c").expect(0, &[]);
    check("a.c --sanitize").expect(1, &["got:      7"]);

    let gcc_11 =
        r#"case "$*" in *auto-var-init*) echo "gcc: error: unrecognized option"; exit 1;; esac"#;
    stand_in(&folder, "gcc", gcc_11);
    fs::write(
        folder.join("b.c"),
        "int a[2];\nint main(int n) { return a[n + 1]; }",
    )
    .unwrap();
    check("b.c --sanitize").expect(1, &["RE ", "at b.c:2"]);
    fs::write(folder.join("c.c"), "int main() { return x; }").unwrap();
    check("c.c --sanitize").expect(1, &["CE ", "c.c:1:"]);
}
