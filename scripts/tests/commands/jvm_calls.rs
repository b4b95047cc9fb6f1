//! Programmers calls a Java or Kotlin `solution` from compiled code. So the compiler's rules
//! decide which method is called, and what its value means.

use crate::functions::{assert_pass, right};
use crate::shell::{can_build, check_source, warnings};
use crate::support::{folder, run};
use std::process::Command;
use std::{fs, thread};

/// Calls `solution` on the first example, and tells whether the value is its answer.
const CALL: &str = "class Call {
    public static void main(String[] args) {
        int[][] infests = {{1, 4}, {2, 2}}, vaccinateds = {{1, 2}};
        double value = new Solution().solution(2, 4, infests, vaccinateds);
        System.out.print(value == 2 ? \"AC\" : \"WA\");
    }
}";

/// In `classes`, `LISTS` stands for the last two parameters, and `ANSWER` for the right answer.
fn java_file(classes: &str) -> String {
    let search = right("Solution.java")
        .replace("class Solution", "class Search")
        .replace("solution(", "days(");
    let classes = classes
        .replace("LISTS", "int[][] a, int[][] b")
        .replace("ANSWER", "new Search().days((int) m, (int) n, a, b)");
    search + &classes
}

fn verdict_of_a_compiled_call(source: &str) -> String {
    let test = thread::current().name().unwrap().replace(':', " ");
    let folder = folder(&format!("call {test}"));
    fs::write(folder.join("Solution.java"), source).unwrap();
    fs::write(folder.join("Call.java"), CALL).unwrap();
    let in_the_folder = |program: &str, args: &[&str]| {
        run(Command::new(program).args(args).current_dir(&folder)).expect(0, &[])
    };
    in_the_folder(
        "javac",
        &["-encoding", "UTF-8", "Solution.java", "Call.java"],
    );
    in_the_folder("java", &["-cp", ".", "Call"]).out
}

/// A compiled call gives `verdict` for the Java `classes`. So does check.sh, with no warning.
#[track_caller]
fn assert_both_give(verdict: &str, classes: &str) {
    if !can_build("java") {
        return;
    }
    let source = java_file(classes);
    assert_eq!(verdict_of_a_compiled_call(&source), verdict, "{classes}");
    let out = check_source("infection/example-1", "a.java", &source).out;
    let has_the_verdict = out.lines().any(|line| line.starts_with(verdict));
    assert!(has_the_verdict, "{classes}\n{out}");
    assert_eq!(warnings(&out), [""; 0], "{classes}");
}

#[test]
#[ignore = "slow"]
fn a_whole_double_or_float_from_java_is_that_number() {
    for (verdict, kind, value) in [
        ("AC", "double", "ANSWER"),
        ("AC", "float", "ANSWER"),
        ("AC", "Double", "(double) ANSWER"),
        ("AC", "Float", "(float) ANSWER"),
        ("WA", "double", "ANSWER + 0.5"),
        ("WA", "float", "ANSWER + 0.5f"),
        ("WA", "double", "Math.nextUp((double) ANSWER)"),
        ("WA", "double", "ANSWER + 4294967296.0"),
        ("WA", "double", "Double.NaN"),
        ("WA", "double", "Double.POSITIVE_INFINITY"),
    ] {
        let method = format!("public {kind} solution(int m, int n, LISTS) {{ return {value}; }}");
        assert_both_give(verdict, &format!("class Solution {{ {method} }}"));
    }
}

/// The right Kotlin solution, with its class renamed to `Search`, and then `classes`.
fn kotlin_file(classes: &str) -> String {
    let search = right("Solution.kt")
        .replace("class Solution", "class Search")
        .replace("solution(", "days(");
    let classes = classes
        .replace(
            "CASE",
            "m: Int, n: Int, a: Array<IntArray>, b: Array<IntArray>",
        )
        .replace("ANSWER", "Search().days(m, n, a, b)");
    search + &classes
}

#[test]
#[ignore = "slow"]
fn a_whole_double_or_float_from_kotlin_is_that_number() {
    let returning =
        |rest: &str| kotlin_file(&format!("class Solution {{ fun solution(CASE){rest} }}"));
    assert_pass(&[
        ("a.kt", returning(": Double = ANSWER.toDouble()"), &[]),
        ("a.kt", returning(": Float? = ANSWER.toFloat()"), &[]),
    ]);
    if can_build("kt") {
        check_source("infection/example-1", "a.kt", returning(" = ANSWER + 0.5"))
            .expect(1, &["WA ", "expected 2, got 2.5\n"]);
    }
}

/// The right Java solution with these `sides`, after another method of its class.
fn java_with_sides(sides: &str, other_method: &str) -> String {
    right("Solution.java")
        .replace("int m, int n", sides)
        .replace("new int[m][n]", "new int[(int) m][(int) n]")
        .replace("public int", &format!("{other_method}\n    public int"))
}

#[test]
#[ignore = "slow"]
fn each_side_of_a_java_function_may_be_int_or_long() {
    for sides in ["long m, long n", "int m, long n", "long m, int n"] {
        assert_pass(&[("a.java", java_with_sides(sides, ""), &[])]);
    }
    let private = java_with_sides("long m, long n", "").replace("public int", "private int");
    assert_pass(&[("a.java", private, &["remove `private`"])]);
}

#[test]
#[ignore = "slow"]
fn of_several_java_methods_the_one_that_the_compiler_would_choose_is_called() {
    for (sides, other) in [
        ("int m, int n", "public int solution(long m, long n, LISTS)"),
        ("int m, int n", "public int solution(int m, long n, LISTS)"),
        (
            "long m, int n",
            "public int solution(long m, long n, LISTS)",
        ),
        (
            "long m, long n",
            "private int solution(int m, int n, LISTS)",
        ),
        ("long m, long n", "int solution(double m, double n, LISTS)"),
        ("long m, long n", "int solution(int m, int n, int r, int c)"),
        ("long m, long n", "int solution(int m, int n, int[][] day)"),
    ] {
        let wrong = other.replace("LISTS", "int[][] a, int[][] b") + " { return 7; }";
        assert_pass(&[("a.java", java_with_sides(sides, &wrong), &[])]);
    }
}

#[test]
#[ignore = "slow"]
fn a_side_of_a_java_function_may_also_be_float_double_or_integer() {
    for sides in [
        "long m, int n",
        "float m, double n",
        "double m, float n",
        "Integer m, Integer n",
        "int m, Integer n",
        "Integer m, long n",
    ] {
        let method = format!("public int solution({sides}, LISTS) {{ return ANSWER; }}");
        assert_both_give("AC", &format!("class Solution {{ {method} }}"));
    }
}

#[test]
#[ignore = "slow"]
fn a_narrower_side_is_preferred_and_a_boxed_one_comes_last() {
    for (preferred, other) in [
        ("long m, long n", "float m, long n"),
        ("float m, float n", "float m, double n"),
        ("double m, double n", "Integer m, Integer n"),
        ("double m, double n", "int m, Integer n"),
        ("Integer m, int n", "Integer m, long n"),
    ] {
        let wrong = format!("int solution({other}, LISTS) {{ return 7; }}");
        let right = format!("int solution({preferred}, LISTS) {{ return ANSWER; }}");
        assert_both_give("AC", &format!("class Solution {{ {wrong} {right} }}"));
    }
}

#[test]
#[ignore = "slow"]
fn a_java_solution_may_be_inherited() {
    for classes in [
        "class Base { public RIGHT } class Solution extends Base {}",
        "class Base { public RIGHT } public class Solution extends Base {}",
        "class Base { static RIGHT } class Solution extends Base {}",
        "abstract class Base { RIGHT } class Solution extends Base {}",
        "class A { protected RIGHT } class B extends A {} class Solution extends B {}",
        "interface Base { default RIGHT } class Solution implements Base {}",
        // The instance is a `Solution`, whichever class has the method.
        "class Base { int extra() { return 7; }
             int solution(int m, int n, LISTS) { return ANSWER + extra(); } }
         class Solution extends Base { int extra() { return 0; } }",
    ] {
        let right = "int solution(int m, int n, LISTS) { return ANSWER; }";
        assert_both_give("AC", &classes.replace("RIGHT", right));
    }
}

#[test]
#[ignore = "slow"]
fn the_choice_is_among_the_inherited_java_methods_too() {
    let (int, long) = (
        "int solution(int m, int n, LISTS)",
        "int solution(long m, long n, LISTS)",
    );
    let private_int = &format!("private {int}")[..];
    // The verdict is for a right method in `Base` and a wrong one in `Solution`.
    for (verdict, in_base, in_solution) in [
        ("AC", int, long),
        ("WA", long, int),
        ("WA", int, int),
        ("AC", long, private_int),
        ("WA", private_int, long),
    ] {
        let base = format!("class Base {{ {in_base} {{ return ANSWER; }} }}");
        let solution = format!("class Solution extends Base {{ {in_solution} {{ return 7; }} }}");
        assert_both_give(verdict, &(base + &solution));
    }
}

#[test]
#[ignore = "slow"]
fn a_kotlin_solution_may_be_inherited() {
    let classes = "abstract class Base { fun solution(CASE) = ANSWER }\nclass Solution : Base()";
    assert_pass(&[("a.kt", kotlin_file(classes), &[])]);
}

#[test]
#[ignore = "slow"]
fn the_constructor_runs_before_a_static_java_solution_too() {
    let classes = "class Solution {
        static int extra = 7;
        Solution() { extra = 0; }
        static int solution(int m, int n, LISTS) { return ANSWER + extra; }
    }";
    assert_both_give("AC", classes);
}

#[test]
#[ignore = "slow"]
fn a_static_java_solution_needs_no_constructor_without_arguments() {
    let classes = "class Solution {
        Solution(int day) {}
        static int solution(int m, int n, LISTS) { return ANSWER; }
    }";
    assert_pass(&[("a.java", java_file(classes), &[])]);
}

/// Standard classes that a caller uses, and the caller's own class.
const NAMES_IN_THE_CALLERS: &str = "Number Object Class String Integer Double Float Exception \
                                    NoSuchMethodException Any JudgeCaller";

fn classes_with_the_callers_names() -> String {
    let mut classes = String::new();
    for name in NAMES_IN_THE_CALLERS.split(' ') {
        classes += &format!("class {name} {{}}\n");
    }
    classes
}

#[test]
#[ignore = "slow"]
fn a_learners_class_may_have_a_name_that_the_caller_uses() {
    let classes = classes_with_the_callers_names();
    assert_pass(&[
        ("a.java", right("Solution.java") + &classes, &[]),
        ("a.kt", right("Solution.kt") + &classes, &[]),
    ]);
}
