//! 리모컨, Baekjoon 1107.

pub mod case;
pub mod generate;
mod oracle;
mod picture;

use super::{boxed, Case, Problem, Site};
use crate::style::Style;
use case::Request;

pub const PROBLEM: Problem = Problem {
    name: "remote",
    aliases: &["1107", "리모컨"],
    site: Site::Baekjoon,
    seconds: 2,
    megabytes: 256,
    parse: |text| Request::parse(text).map(boxed),
    corners: generate::corners,
    random: |rng, size| boxed(generate::random(rng, size)),
    shapes: generate::SHAPES,
    sizes: [500_000, 1_000_000_000_000_000],
};

impl Case for Request {
    fn answer(&self) -> i64 {
        oracle::routes(self).best.presses(self.target) as i64
    }

    fn picture(&self, style: Style) -> String {
        picture::draw(self.target, &oracle::routes(self), style)
    }

    fn broken_promise(&self) -> Option<String> {
        self.check_promises().err()
    }

    fn bulk(&self) -> u64 {
        self.target
    }

    fn figures(&self) -> String {
        format!("N = {}, M = {}", self.target, self.broken.len())
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = Box<dyn Case>> + '_> {
        Box::new(self.smaller().map(boxed))
    }
}
