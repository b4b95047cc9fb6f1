//! 짠돌이 호석, Baekjoon 21277.

pub mod case;
pub mod generate;
mod oracle;
mod picture;

use super::{boxed, Case, Problem, Site};
use crate::style::Style;
use case::Pair;

pub const PROBLEM: Problem = Problem {
    name: "puzzle",
    aliases: &["21277", "짠돌이 호석"],
    site: Site::Baekjoon,
    seconds: 2,
    megabytes: 512,
    parse: |text| Pair::parse(text).map(boxed),
    corners: generate::corners,
    random: |rng, size| boxed(generate::random(rng, size)),
    shapes: generate::SHAPES,
    sizes: [50, 500],
};

impl Case for Pair {
    fn answer(&self) -> i64 {
        oracle::best(self).area() as i64
    }

    fn picture(&self, style: Style) -> String {
        picture::draw(self, &oracle::best(self), style)
    }

    fn broken_promise(&self) -> Option<String> {
        self.check_promises().err()
    }

    fn bulk(&self) -> u64 {
        (self.0.cells.len() + self.1.cells.len()) as u64
    }

    fn figures(&self) -> String {
        let Pair(a, b) = self;
        format!("{}x{} and {}x{}", a.height, a.width, b.height, b.width)
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = Box<dyn Case>> + '_> {
        Box::new(self.smaller().map(boxed))
    }
}
