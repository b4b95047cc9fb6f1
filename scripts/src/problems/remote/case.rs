//! An input: its text, the statement's conditions, and its simpler versions.

use super::{oracle, picture};
use crate::problems::scanner::{Bounds, Scanner};
use crate::problems::{boxed, Case, Cases};
use crate::{Result, Style};
use std::fmt;

pub const START: u64 = 100;
pub const MAX_TARGET: u64 = 500_000;
/// What the solution takes.
const MAX_TARGET_READ: u64 = 1_000_000_000_000_000;

#[derive(Clone, Debug)]
pub struct Request {
    pub target: u64,
    pub broken: Vec<u64>,
}

impl Request {
    pub fn new(target: u64, broken: &[u64]) -> Request {
        let broken = broken.to_vec();
        Request { target, broken }
    }

    pub fn parse(text: &str, bounds: Bounds) -> Result<Request> {
        Scanner::whole(text, bounds, false, |scanner| {
            let most = scanner.limit(MAX_TARGET, MAX_TARGET_READ);
            let target = scanner.number("a channel N", 0..=most)?;
            let count = scanner.number("a count M", 0..=10)?;
            let digits = (0..count).map(|_| scanner.number("a broken digit", 0..=9));
            let broken = digits.collect::<Result<_>>()?;
            Ok(Request { target, broken })
        })
    }

    /// The broken digits in order, each once.
    fn sorted(&self) -> Vec<u64> {
        let is_broken = |digit: &u64| self.broken.contains(digit);
        (0..10).filter(is_broken).collect()
    }
}

impl Case for Request {
    fn answer(&self) -> i64 {
        oracle::routes(self).best.presses(self.target) as i64
    }

    fn picture(&self, style: Style) -> String {
        picture::draw(self.target, &oracle::routes(self), style)
    }

    fn size(&self) -> u64 {
        self.target
    }

    fn size_in_words(&self) -> String {
        format!("N = {}, M = {}", self.target, self.broken.len())
    }

    fn broken_condition(&self) -> Option<String> {
        if self.target > MAX_TARGET {
            Some(format!("N is at most {MAX_TARGET}"))
        } else if self.sorted().len() < self.broken.len() {
            Some("no broken digit is listed twice".into())
        } else {
            None
        }
    }

    fn simpler(&self) -> Cases<'_> {
        let target = self.target;
        let places = [100_000, 10_000, 1_000, 100, 10, 1];
        let digit_dropped = places.map(|place| target / place / 10 * place + target % place);
        let rounded_down = places.map(|place| target - target % place);
        let lowered = places.map(|place| target.saturating_sub(place));
        let mut requests = Vec::new();
        for smaller in [digit_dropped, rounded_down, lowered].concat() {
            requests.push(Request::new(smaller, &self.broken));
        }
        for index in 0..self.broken.len() {
            let mut with_one_fewer = self.clone();
            with_one_fewer.broken.remove(index);
            requests.push(with_one_fewer);
        }
        requests.push(Request::new(target, &self.sorted()));
        Box::new(requests.into_iter().map(boxed))
    }
}

impl fmt::Display for Request {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}\n{}", self.target, self.broken.len())?;
        if !self.broken.is_empty() {
            let digits: Vec<String> = self.broken.iter().map(u64::to_string).collect();
            writeln!(out, "{}", digits.join(" "))?;
        }
        Ok(())
    }
}
