//! Programmers calls a Java or Kotlin `solution` from compiled code. So the compiler's rules
//! decide which method is called, and what its value means.

use crate::functions::{assert_pass, right};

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
