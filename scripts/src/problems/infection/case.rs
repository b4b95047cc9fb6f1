//! An input: its text, the statement's conditions, and its simpler versions.

use super::{oracle, picture};
use crate::problems::grid::{spots, Grid, Spot};
use crate::problems::scanner::{Bounds, Scanner};
use crate::problems::{boxed, Case, Cases};
use crate::{Error, Result, Style};
use std::fmt::{self, Write};

pub const MAX_SIDE: usize = 300;
/// What the solution takes.
const MAX_SIDE_READ: u64 = 3_000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Person {
    #[default]
    Healthy,
    Sick,
    Immune,
}

pub struct Outbreak {
    pub m: usize,
    pub n: usize,
    pub sick: Vec<Spot>,
    pub immune: Vec<Spot>,
}

/// Who has a seat, and where that seat is in their list.
#[derive(Clone, Copy, Default, PartialEq)]
struct Listed {
    person: Person,
    position: usize,
}

impl Outbreak {
    /// With both lists in reading order.
    pub fn of(office: &Grid<Person>) -> Outbreak {
        Outbreak {
            m: office.height,
            n: office.width,
            sick: office.find(Person::Sick).collect(),
            immune: office.find(Person::Immune).collect(),
        }
    }

    /// With both lists in the order of their positions.
    fn of_listed(office: &Grid<Listed>) -> Outbreak {
        let list_of = |person: Person| {
            let seats = spots(office.height, office.width);
            let mut list: Vec<Spot> = seats
                .filter(|&seat| office[seat].person == person)
                .collect();
            list.sort_by_key(|&seat| office[seat].position);
            list
        };
        Outbreak {
            m: office.height,
            n: office.width,
            sick: list_of(Person::Sick),
            immune: list_of(Person::Immune),
        }
    }

    pub fn office(&self) -> Grid<Person> {
        let mut office = Grid::filled(self.m, self.n, Person::Healthy);
        for (list, person) in [(&self.sick, Person::Sick), (&self.immune, Person::Immune)] {
            for &seat in list {
                office[seat] = person;
            }
        }
        office
    }

    pub fn parse(text: &str, bounds: Bounds) -> Result<Outbreak> {
        let outbreak = Scanner::whole(text, bounds, true, |scanner| {
            if scanner.accept("입력값") && !scanner.accept("〉") {
                return Err(scanner.expected("\"〉\""));
            }
            let most = scanner.limit(MAX_SIDE as u64, MAX_SIDE_READ);
            let m = scanner.number("a row count m", 1..=most)? as usize;
            let n = scanner.number("a column count n", 1..=most)? as usize;
            let sick = seats(scanner, m, n)?;
            let immune = seats(scanner, m, n)?;
            Ok(Outbreak { m, n, sick, immune })
        })?;
        let office = outbreak.office();
        for &(r, c) in &outbreak.sick {
            if office[(r, c)] == Person::Immune {
                let seat = [r + 1, c + 1];
                let cause = format!("expected no seat in both lists, found {seat:?}");
                return Err(Error::BadCase(cause));
            }
        }
        Ok(outbreak)
    }

    /// Numbers alone: the sides, then for each list its length and its pairs.
    pub fn in_count_form(&self) -> String {
        let mut text = format!("{} {}", self.m, self.n);
        for list in [&self.sick, &self.immune] {
            text += &format!(" {}", list.len());
            for (row, column) in list {
                let _ = write!(text, " {} {}", row + 1, column + 1);
            }
        }
        text + "\n"
    }
}

impl Case for Outbreak {
    fn answer(&self) -> i64 {
        oracle::answer(&oracle::fates(&self.office()))
    }

    fn picture(&self, style: Style) -> String {
        picture::draw(&oracle::fates(&self.office()), style)
    }

    fn size(&self) -> u64 {
        (self.m * self.n) as u64
    }

    fn size_in_words(&self) -> String {
        let (sick, immune) = (self.sick.len(), self.immune.len());
        format!("{}x{}, {sick} sick, {immune} immune", self.m, self.n)
    }

    fn broken_condition(&self) -> Option<String> {
        if self.m.max(self.n) > MAX_SIDE {
            return Some(format!("m and n are at most {MAX_SIDE}"));
        }
        for (name, list) in [("infests", &self.sick), ("vaccinateds", &self.immune)] {
            if list.is_empty() {
                return Some(format!("{name} has at least one seat"));
            }
            let mut seen = Grid::filled(self.m, self.n, false);
            for &(r, c) in list {
                if seen[(r, c)] {
                    return Some(format!("{name} may not repeat [{}, {}]", r + 1, c + 1));
                }
                seen[(r, c)] = true;
            }
        }
        None
    }

    /// First the same case with sorted lists. Then smaller offices, whose lists keep their order.
    fn simpler(&self) -> Cases<'_> {
        let mut office = Grid::filled(self.m, self.n, Listed::default());
        for (list, person) in [(&self.sick, Person::Sick), (&self.immune, Person::Immune)] {
            for (position, &seat) in list.iter().enumerate() {
                office[seat] = Listed { person, position };
            }
        }
        let smaller = office.simpler().map(|office| Outbreak::of_listed(&office));
        let sorted = Outbreak::of(&self.office());
        Box::new([sorted].into_iter().chain(smaller).map(boxed))
    }
}

/// Reads `[[1,4],[2,2]]`, or the same list as `2 1 4 2 2`.
fn seats(scanner: &mut Scanner, m: usize, n: usize) -> Result<Vec<Spot>> {
    let seat = |scanner: &mut Scanner| -> Result<Spot> {
        let row = scanner.number("a row", 1..=m as u64)? as usize;
        let column = scanner.number("a column", 1..=n as u64)? as usize;
        Ok((row - 1, column - 1))
    };
    if !scanner.accept("[") {
        let range = scanner.limit(1..=(m * n) as u64, 0..=MAX_SIDE_READ.pow(2));
        let count = scanner.number("\"[\" or a count", range)?;
        return (0..count).map(|_| seat(scanner)).collect();
    }
    let mut seats = Vec::new();
    while scanner.accept("[") {
        seats.push(seat(scanner)?);
        if !scanner.accept("]") {
            return Err(scanner.expected("\"]\" after a column"));
        }
    }
    if !scanner.accept("]") {
        return Err(scanner.expected("\"[\" or \"]\" in a list"));
    }
    Ok(seats)
}

impl fmt::Display for Outbreak {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}, {}", self.m, self.n)?;
        for list in [&self.sick, &self.immune] {
            write!(out, ", [")?;
            for (i, (row, column)) in list.iter().enumerate() {
                let comma = if i == 0 { "" } else { "," };
                write!(out, "{comma}[{},{}]", row + 1, column + 1)?;
            }
            write!(out, "]")?;
        }
        writeln!(out)
    }
}
