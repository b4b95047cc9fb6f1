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
        let (target, broken) = (self.target, &self.broken);
        let places = || (0..6).rev().map(|power| 10u64.pow(power));
        let targets = places()
            .map(move |place| target / place / 10 * place + target % place) // a digit dropped
            .chain(places().map(move |place| target - target % place))
            .chain(places().map(move |place| target.saturating_sub(place)));
        let targets = targets.map(|target| Request::new(target, broken));
        let fewer = (0..broken.len()).map(move |i| [&broken[..i], &broken[i + 1..]].concat());
        let lists = fewer.chain([self.sorted()]);
        let lists = lists.map(move |broken| Request { target, broken });
        Box::new(targets.chain(lists).map(boxed))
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
