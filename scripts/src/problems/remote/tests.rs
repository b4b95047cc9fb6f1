use super::cases::{broken_digits, Request};
use super::mistakes::{attempt, read, MISTAKES};
use super::submission::{parse, solve};
use super::{oracle, PROBLEM};
use crate::problems::proof;
use crate::rng::Rng;
use std::thread;

/// Compares every target up to `last`, under all 1,024 sets of broken digits.
fn sweep(last: usize) {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let check_set = |set: usize| {
        let broken: Vec<u8> = (0..10).filter(|digit| (set >> digit) & 1 == 1).collect();
        let fewest = oracle::sweep(last, &broken);
        let request = Request { target: 0, broken };
        let (_, remote) = parse(&mut request.to_string().as_bytes()).unwrap();
        for (target, &expected) in (0..).zip(&fewest) {
            let presses = solve(target, &remote).presses(target);
            assert_eq!(presses, expected.into(), "{target} {:?}", request.broken);
        }
        fewest.len()
    };
    let checked: usize = thread::scope(|scope| {
        let share = |first| {
            scope.spawn(move || (first..1024).step_by(threads).map(check_set).sum::<usize>())
        };
        let workers: Vec<_> = (0..threads).map(share).collect();
        workers
            .into_iter()
            .map(|worker| worker.join().unwrap())
            .sum()
    });
    assert_eq!(checked, (last + 1) * 1024);
}

#[test]
fn every_input_up_to_11_000() {
    sweep(11_000);
}

#[test]
#[ignore = "512 million inputs: cargo test every_legal_input -- --ignored"]
fn every_legal_input() {
    sweep(500_000);
}

#[test]
fn the_two_oracles_agree() {
    let mut rng = Rng::new(1);
    for _ in 0..100 {
        let broken = broken_digits(&mut rng);
        let fewest = oracle::sweep(120_000, &broken);
        for target in (0..120).chain((0..120).map(|_| rng.within(0..=120_000))) {
            assert_eq!(
                oracle::by_rank(target as u64, &broken),
                fewest[target].into()
            );
        }
    }
}

#[test]
fn targets_around_powers_of_ten_up_to_the_limit() {
    let mut rng = Rng::new(2);
    for power in 6..=15 {
        for _ in 0..1_000 {
            let reach = 10u64.pow(rng.within(1..=power) as u32);
            let centre = 10u64.pow(power as u32) * rng.pick(&[1, 1, 2, 5, 9]);
            let target = (centre - reach + rng.bits() % (2 * reach)).min(10u64.pow(15));
            let broken = broken_digits(&mut rng);
            let expected = oracle::by_rank(target, &broken);
            let request = Request { target, broken };
            assert_eq!(
                proof::picture(&PROBLEM, &request.to_string()).1,
                expected,
                "{request}"
            );
        }
    }
}

#[test]
fn samples_match_the_oracle_and_catch_each_mistake() {
    proof::assert_samples_are_true(&PROBLEM, read);
    proof::assert_samples_catch(&PROBLEM, MISTAKES, attempt);
}

#[test]
fn stress_finds_each_mistake() {
    proof::assert_stress_finds(&PROBLEM, MISTAKES, attempt, |_| false);
}

/// Presses the buttons as written, and gives the channel reached and the count.
fn replay(buttons: &str, broken: &[u8]) -> (u64, u64) {
    if buttons.starts_with("nothing") {
        return (100, 0);
    }
    let mut keys: Vec<&str> = buttons
        .split([' ', ','])
        .filter(|&key| !["", "then"].contains(&key))
        .collect();
    if let [.., key, count, "times"] = keys[..] {
        keys.truncate(keys.len() - 3);
        keys.extend(vec![key; count.parse().unwrap()]);
    }
    let (mut channel, mut typed) = (100, 0);
    for &key in &keys {
        (channel, typed) = match key {
            "+" => (channel + 1, 0),
            "-" => (channel - 1, 0),
            _ => {
                let digit: u8 = key.parse().unwrap();
                assert!(digit < 10 && !broken.contains(&digit), "{buttons}");
                (typed * 10 + u64::from(digit), typed * 10 + u64::from(digit))
            }
        };
    }
    (channel, keys.len() as u64)
}

#[test]
fn every_route_shown_reaches_the_target_at_its_cost() {
    for case in proof::default_cases(&PROBLEM) {
        let Request { target, broken } = read(&case.to_string());
        let (picture, answer) = proof::picture(&PROBLEM, &case.to_string());
        let lines: Vec<&str> = picture.lines().collect();
        let best = lines[0].strip_prefix("press: ").unwrap();
        assert_eq!(replay(best, &broken), (target, answer as u64), "{picture}");
        assert_eq!(lines.len(), 6);
        for route in lines[3..]
            .iter()
            .filter(|line| !line.ends_with("can be typed"))
        {
            let (cost, buttons) = route["nearest below".len()..]
                .trim()
                .split_once("  ")
                .unwrap();
            assert_eq!(
                replay(buttons, &broken),
                (target, cost.parse().unwrap()),
                "{picture}"
            );
        }
    }
}

#[test]
fn a_long_run_is_shortened() {
    let first_line = |input| {
        proof::picture(&PROBLEM, input)
            .0
            .lines()
            .next()
            .unwrap()
            .to_string()
    };
    assert_eq!(first_line("5457 3 6 7 8"), "press: 5 4 5 5 + +");
    assert_eq!(
        first_line("500000 8 0 2 3 4 6 7 8 9"),
        "press: 5 1 1 1 1 1, then - 11111 times"
    );
}
