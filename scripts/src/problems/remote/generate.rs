//! Cases for stress and for the benchmark.

use super::case::{Request, MAX_TARGET, START};
use crate::problems::{boxed, EdgeCase, Shape, Size};
use crate::Rng;

pub fn edge_cases() -> Vec<EdgeCase> {
    let mut edge_cases = special_targets();
    let mut add = |name, target: u64, broken: Vec<u64>| {
        let size = if target <= 200 {
            Size::Tiny
        } else {
            Size::Maximum
        };
        edge_cases.push(EdgeCase::new(name, size, move |rng| {
            let mut request = Request::new(target, &broken);
            rng.shuffle(&mut request.broken);
            request
        }));
    };
    for target in [MAX_TARGET - 1, MAX_TARGET] {
        for broken in [vec![], vec![0], all_but(&[0]), all_but(&[])] {
            add("fewest and most buttons", target, broken);
        }
    }
    // Where typing starts to beat + and -, with every button and with few.
    for target in [97, 98, 102, 103, 104] {
        add("near the start", target, vec![]);
    }
    for (target, working) in [
        (49, 0),
        (50, 0),
        (51, 0),
        (96, 9),
        (105, 1),
        (160, 2),
        (5_000, 0),
    ] {
        add("walking against typing", target, all_but(&[working]));
    }
    for digit in 1..10 {
        add("one button broken", digit, vec![digit]);
        add("one button works", MAX_TARGET, all_but(&[digit]));
    }
    for digit in [1, 9] {
        add("far from channel 0", 0, all_but(&[digit]));
    }
    // Where the number of digits changes: the typed channel has as many as N,
    // one fewer or one more, or the two nearest differ only in that.
    for power in (1..=5).map(|exponent| 10u64.pow(exponent)) {
        let nines = power - 1;
        for (target, broken) in [
            (power, vec![]),
            (nines, vec![]),
            (power, vec![1]),
            (power, vec![0]),
            (nines, vec![9]),
            (nines, vec![0, 9]),
            (nines, all_but(&[8, 1])),
            (power / 10 * 8, all_but(&[1])),
            (power * 2, all_but(&[9])),
        ] {
            add("around a power of ten", target, broken);
        }
        // The longest walks up and down that are ever best, for a channel this long.
        let eights = (power - 1) / 9 * 8;
        let halfway = eights + 4 * power;
        for target in [halfway, halfway + 1] {
            add("halfway between two channels", target, all_but(&[8]));
        }
    }
    for (target, broken) in [
        (MAX_TARGET, vec![5]),
        (MAX_TARGET, vec![4, 5]),
        (MAX_TARGET, all_but(&[0, 9])),
        (MAX_TARGET, all_but(&[0, 6])),
        (MAX_TARGET - 1, vec![9]),
        (MAX_TARGET - 1, vec![4]),
        (199_999, vec![9]),
        (200_000, vec![2]),
        (120_345, vec![0]),
        (100_001, all_but(&[0, 1])),
    ] {
        add("a change in every digit", target, broken);
    }
    edge_cases
}

/// Learners write a special case for N = 0 or 100, and get the cases beside it wrong.
/// So each such N is tried with each special list of broken digits.
fn special_targets() -> Vec<EdgeCase> {
    let mut all = Vec::new();
    for target in [0, 1, START - 1, START, START + 1] {
        let own = target % 10;
        let other = if own == 0 { 1 } else { 0 };
        let one_or_none = [vec![], vec![3], vec![own], vec![other]];
        let several = [vec![3, own], vec![own, 3], vec![0, 1, 2], vec![0, 1, 9]];
        let nearly_all = [all_but(&[own]), all_but(&[3]), all_but(&[])];
        for broken in [&one_or_none[..], &several, &nearly_all].concat() {
            let build = move |_: &mut Rng| Request::new(target, &broken);
            all.push(EdgeCase::new("at or beside 0 and 100", Size::Tiny, build));
        }
    }
    all
}

fn all_but(working: &[u64]) -> Vec<u64> {
    (0..10).filter(|digit| !working.contains(digit)).collect()
}

/// From none to all ten, in any order.
pub fn broken_digits(rng: &mut Rng) -> Vec<u64> {
    let mut digits = all_but(&[]);
    rng.shuffle(&mut digits);
    digits.truncate(rng.within(0..=10));
    digits
}

pub fn random(rng: &mut Rng, size: Size) -> Request {
    let power = 10usize.pow(rng.within(1..=5) as u32);
    let most = MAX_TARGET as usize;
    let centre = match (size, rng.within(0..=5)) {
        (Size::Tiny, 0) => rng.pick(&[0, 10, 100]),
        (Size::Tiny, _) => rng.within(0..=200),
        (Size::Medium, 0) => power,
        (Size::Medium, 1) => power * rng.within(1..=9),
        (Size::Medium, 2) => (power - 1) / 9 * rng.within(1..=9), // one digit repeated
        (Size::Medium, _) => rng.within(power..=most.min(10 * power)),
        (Size::Maximum, 0) => most,
        (Size::Maximum, _) => rng.within(400_000..=most),
    };
    let target = rng.within(centre.saturating_sub(3)..=centre + 3).min(most);
    Request::new(target as u64, &broken_digits(rng))
}

pub const SHAPES: &[Shape] = &[
    ("5 broken", |n| boxed(Request::new(n, &[5]))),
    ("only 0 works", |n| boxed(Request::new(n, &all_but(&[0])))),
    ("0-5 broken", |n| {
        boxed(Request::new(n, &[0, 1, 2, 3, 4, 5]))
    }),
];
