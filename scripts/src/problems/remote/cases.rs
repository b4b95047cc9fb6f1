//! Inputs: their text, the generator, the shrinker and the benchmark's shapes.

use super::oracle;
use crate::problems::{boxed, Case, Shape, Size};
use crate::rng::Rng;
use std::fmt;

const MAX_TARGET: usize = 500_000;

#[derive(Clone, Debug)]
pub struct Request {
    pub target: u64,
    pub broken: Vec<u8>,
}

impl fmt::Display for Request {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}\n{}", self.target, self.broken.len())?;
        if !self.broken.is_empty() {
            let digits: Vec<String> = self.broken.iter().map(u8::to_string).collect();
            writeln!(out, "{}", digits.join(" "))?;
        }
        Ok(())
    }
}

impl Case for Request {
    fn answer(&self) -> i64 {
        oracle::answer(self.target, &self.broken)
    }

    fn is_legal(&self) -> bool {
        let distinct = (0..10).filter(|digit| self.broken.contains(digit)).count();
        self.target <= MAX_TARGET as u64 && distinct == self.broken.len()
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = Box<dyn Case>> + '_> {
        let (target, broken) = (self.target, &self.broken);
        let places = || (0..6).rev().map(|power| 10u64.pow(power));
        let targets = places()
            .map(move |place| target / place / 10 * place + target % place) // a digit dropped
            .chain(places().map(move |place| target - target % place))
            .chain(places().map(move |place| target.saturating_sub(place)));
        let mended = (0..broken.len()).map(move |i| [&broken[..i], &broken[i + 1..]].concat());
        let sorted = (0..10).filter(|digit| broken.contains(digit)).collect();
        let digits = mended
            .chain([sorted])
            .map(move |digits| request(target, &digits));
        Box::new(targets.map(|target| request(target, broken)).chain(digits))
    }
}

fn request(target: u64, broken: &[u8]) -> Box<dyn Case> {
    let broken = broken.to_vec();
    boxed(Request { target, broken })
}

/// From none to all ten, in any order.
pub fn broken_digits(rng: &mut Rng) -> Vec<u8> {
    let mut digits: Vec<u8> = (0..10).collect();
    rng.shuffle(&mut digits);
    digits.truncate(rng.within(0..=10));
    digits
}

pub fn generate(rng: &mut Rng, size: Size) -> Box<dyn Case> {
    let power = 10usize.pow(rng.within(1..=5) as u32);
    let centre = match (size, rng.within(0..=3)) {
        (Size::Tiny, 0) => rng.pick(&[0, 10, 100]),
        (Size::Tiny, _) => rng.within(0..=200),
        (Size::Medium, 0) => power,
        (Size::Medium, 1) => power * rng.within(1..=5),
        (Size::Medium, 2) => (power - 1) / 9 * rng.within(1..=9), // one digit repeated
        (Size::Medium, _) => rng.within(power..=5 * power),
        (Size::Maximum, 0) => rng.within(400_000..=MAX_TARGET),
        (Size::Maximum, _) => MAX_TARGET,
    };
    let target = rng
        .within(centre.saturating_sub(3)..=centre + 3)
        .min(MAX_TARGET);
    request(target as u64, &broken_digits(rng))
}

pub const SHAPES: &[Shape] = &[
    Shape {
        name: "5 broken",
        build: |target| request(target, &[5]),
        formula: None,
    },
    Shape {
        name: "only 0 works",
        build: |target| request(target, &[1, 2, 3, 4, 5, 6, 7, 8, 9]),
        formula: None,
    },
    Shape {
        name: "0-5 broken",
        build: |target| request(target, &[0, 1, 2, 3, 4, 5]),
        formula: None,
    },
];
