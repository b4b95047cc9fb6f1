#[allow(dead_code)] // its `main`
#[clippy::msrv = "1.56"]
#[path = "../../../remote/src/main.rs"]
mod submission;

use crate::support::{default_cases, picture};
use std::io::Read;
use std::thread;
use submission::{parse, solve};
use tools::problems::remote::{case::Request, generate::broken_digits, PROBLEM};
use tools::problems::Bounds;
use tools::problems::Case;
use tools::rng::Rng;
use tools::style::Style;

pub fn answer(input: &mut dyn Read) -> Result<i64, String> {
    parse(input).map(|(target, remote)| solve(target, &remote) as i64)
}

/// The fewest presses to every channel up to `last`, as shortest paths: a digit
/// extends what is typed, and + and - join neighbours.
fn shortest_paths(last: usize, broken: &[u64]) -> Vec<u32> {
    const NEVER: u32 = u32::MAX / 2;
    let works: Vec<bool> = (0..10).map(|digit| !broken.contains(&digit)).collect();
    // From any higher channel, the walk down is longer than the walk from 100.
    let top = 2 * last + 100;
    let mut presses = vec![NEVER; top + 1];
    for channel in (0..=top).filter(|channel| works[channel % 10]) {
        presses[channel] = 1 + if channel < 10 {
            0
        } else {
            presses[channel / 10]
        };
    }
    presses[100] = 0;
    for channel in 1..=top {
        presses[channel] = presses[channel].min(presses[channel - 1] + 1);
    }
    for channel in (0..top).rev() {
        presses[channel] = presses[channel].min(presses[channel + 1] + 1);
    }
    presses.truncate(last + 1);
    presses
}

/// Compares every target up to `last`, under all 1,024 sets of broken digits.
fn sweep(last: usize) {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let check_set = |set: usize| {
        let broken: Vec<u64> = (0..10).filter(|digit| (set >> digit) & 1 == 1).collect();
        let fewest = shortest_paths(last, &broken);
        let request = Request { target: 0, broken };
        let (_, remote) = parse(&mut request.to_string().as_bytes()).unwrap();
        for (target, &expected) in (0..).zip(&fewest) {
            let presses = solve(target, &remote);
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
fn the_oracle_agrees_with_shortest_paths() {
    let mut rng = Rng::new(1);
    for _ in 0..100 {
        let broken = broken_digits(&mut rng);
        let fewest = shortest_paths(120_000, &broken);
        for target in (0..120).chain((0..120).map(|_| rng.within(0..=120_000))) {
            assert_eq!(
                Request::new(target as u64, &broken).answer(),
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
            let request = Request { target, broken };
            assert_eq!(
                answer(&mut request.to_string().as_bytes()),
                Ok(request.answer()),
                "{request}"
            );
        }
    }
}

/// Presses the buttons as written, and gives the channel reached and the count.
fn replay(buttons: &str, broken: &[u64]) -> (u64, u64) {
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
                let digit: u64 = key.parse().unwrap();
                assert!(digit < 10 && !broken.contains(&digit), "{buttons}");
                (typed * 10 + digit, typed * 10 + digit)
            }
        };
    }
    (channel, keys.len() as u64)
}

#[test]
fn every_route_shown_reaches_the_target_at_its_cost() {
    for case in default_cases(&PROBLEM) {
        let Request { target, broken } =
            Request::parse(&case.to_string(), Bounds::Solution).unwrap();
        let (picture, answer) = (case.picture(Style::PLAIN), case.answer());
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
    let first_line = |input| picture(&PROBLEM, input).lines().next().unwrap().to_string();
    assert_eq!(first_line("5457 3 6 7 8"), "press: 5 4 5 5 + +");
    assert_eq!(
        first_line("500000 8 0 2 3 4 6 7 8 9"),
        "press: 5 1 1 1 1 1, then - 11111 times"
    );
}

#[test]
fn shapes_have_the_answers_that_reasoning_gives() {
    let answers: Vec<i64> = PROBLEM
        .shapes
        .iter()
        .map(|(_, build)| build(500_000).answer())
        .collect();
    // Type 499999 and go up; walk all the way; type 666666 and go down.
    assert_eq!(answers, [6 + 1, 499_900, 6 + 166_666]);
}
