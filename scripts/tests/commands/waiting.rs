//! The advice after a TLE for waiting. These tests are slow, as a program is stopped for
//! waiting only under the default limit.

use crate::shell::{check, one_sample, script};
use crate::support::run;

const COST: &str = "see \"Cost\" in ";
const WAITED: &str = "it waited, or this machine is busy";

/// Asserts that `out` is the report of a TLE, and that `expected` is all of its advice.
#[track_caller]
fn assert_advice(out: &str, expected: &[&str]) {
    let mut given = vec![COST, WAITED];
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
