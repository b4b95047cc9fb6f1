//! 전염병, Programmers. No memory limit is published, so that one is our choice.

pub mod case;
pub mod generate;
pub mod oracle;
mod paste;
mod picture;

use super::{boxed, Case, Problem, Site};
use crate::style::Style;
use case::Outbreak;

pub const PROBLEM: Problem = Problem {
    name: "infection",
    aliases: &["전염병"],
    site: Site::Programmers {
        arguments: |text| Ok(Outbreak::parse(text)?.in_count_form()),
        unwrap_paste: paste::unwrap,
    },
    seconds: 10,
    megabytes: 256,
    parse: |text| Outbreak::parse(text).map(boxed),
    corners: generate::corners,
    random: |rng, size| boxed(generate::random(rng, size)),
    shapes: generate::SHAPES,
    sizes: [300, 3_000],
};

impl Case for Outbreak {
    fn answer(&self) -> i64 {
        oracle::answer(&oracle::fates(&self.office()))
    }

    fn picture(&self, style: Style) -> String {
        picture::draw(&oracle::fates(&self.office()), style)
    }

    fn broken_promise(&self) -> Option<String> {
        self.check_promises().err()
    }

    fn bulk(&self) -> u64 {
        (self.m * self.n) as u64
    }

    fn figures(&self) -> String {
        let (sick, immune) = (self.sick.len(), self.immune.len());
        format!("{}x{}, {sick} sick, {immune} immune", self.m, self.n)
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = Box<dyn Case>> + '_> {
        Box::new(self.smaller().map(boxed))
    }
}
