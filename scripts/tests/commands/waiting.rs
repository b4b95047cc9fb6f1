//! The advice after a TLE for waiting. These tests are slow, as a program is stopped for
//! waiting only under the default limit.

use crate::shell::{can_build, check, check_source, one_sample, script};
use crate::support::run;

const COST: &str = "see \"Cost\" in ";
const NOT_ENDED: &str = "the answer is right, but the program did not end";
const WAITED: &str = "it waited, or this machine is busy";

/// Asserts that `out` is the report of a TLE, and that `expected` is all of its advice.
#[track_caller]
fn assert_advice(out: &str, expected: &[&str]) {
    let mut given = vec![COST, NOT_ENDED, WAITED];
    given.retain(|advice| out.contains(advice));
    assert!(out.contains("TLE"), "{out}");
    assert_eq!(given, expected, "{out}");
}

#[test]
#[ignore = "slow"]
fn a_program_that_waits_is_not_sent_to_the_cost() {
    for program in ["sleep 15", "echo 7; sleep 15", "echo 6; echo 6; sleep 15"] {
        let out = check(&one_sample("only waits"), "", program).out;
        assert_advice(&out, &[WAITED]);
    }
}

#[test]
#[ignore = "slow"]
fn a_program_that_waits_on_a_large_sample_is_sent_to_stress() {
    let out = run(&mut script("check", "puzzle/solid-50 -- sleep 15"))
        .expect(1, &["to look for a small case: "])
        .out;
    assert_advice(&out, &[WAITED]);
}

#[test]
#[ignore = "slow"]
fn a_program_that_prints_the_answer_and_computes_without_end_is_sent_to_the_cost() {
    let out = check(&one_sample("computes"), "", "echo 6; while :; do :; done").out;
    assert_advice(&out, &[COST]);
}

#[test]
#[ignore = "slow"]
fn a_program_that_prints_the_answer_and_waits_is_told_that_it_did_not_end() {
    let out = check(&one_sample("answers and waits"), "", "echo 6; sleep 15").out;
    assert_advice(&out, &[NOT_ENDED]);
}

#[test]
#[ignore = "slow"]
fn an_answer_that_is_still_in_pythons_buffer_is_called_right() {
    if can_build("py") {
        let source = "import time\nprint(6)\ntime.sleep(40)";
        let out = check_source("remote/example-1", "a.py", source)
            .expect(1, &["got:      6\n", "at a.py:3: time.sleep"])
            .out;
        assert_advice(&out, &[NOT_ENDED]);
    }
}

/// The file waits only on `example-2`, whose n is 3 and whose answer is -1. So the try on the
/// small case is quick.
#[test]
#[ignore = "slow"]
fn a_function_is_called_right_for_what_it_returned_and_not_for_what_it_printed() {
    let returns = "threading.Timer(45, int).start(); return -1";
    let prints = "print(-1); time.sleep(45)";
    if can_build("py") {
        for (body, advice) in [(returns, NOT_ENDED), (prints, WAITED)] {
            let source = format!(
                "import threading, time
def solution(m, n, a, b):
    if n == 3: {body}
    return 0"
            );
            let out = check_source("infection/example-2", "a.py", source).out;
            assert_advice(&out, &[advice]);
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_value_of_a_cpp_function_is_kept_if_a_destructor_waits() {
    let source = "#include <unistd.h>
#include <vector>
using namespace std;
struct Waiter { int seconds; ~Waiter() { sleep(seconds); } } waiter;
int solution(int m, int n, vector<vector<int>> a, vector<vector<int>> b) {
    if (n == 3) waiter.seconds = 45;
    return -1;
}";
    if can_build("cpp") {
        let out = check_source("infection/example-2", "a.cpp", source).out;
        assert_advice(&out, &[NOT_ENDED]);
    }
}
