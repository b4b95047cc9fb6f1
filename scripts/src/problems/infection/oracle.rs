//! The day on which each seat falls sick, by a plain breadth-first search.

use super::case::Person;
use crate::problems::grid::Grid;
use std::collections::VecDeque;

/// A block of a scaled-down map shows the greatest of its seats, in this order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    #[default]
    Immune,
    SickOn(u32),
    Source,
    Unreached,
}

pub fn fates(office: &Grid<Person>) -> Grid<Fate> {
    let mut fates = Grid::from_fn(office.height, office.width, |r, c| match office[(r, c)] {
        Person::Healthy => Fate::Unreached,
        Person::Sick => Fate::Source,
        Person::Immune => Fate::Immune,
    });
    let mut queue: VecDeque<_> = office.find(Person::Sick).map(|seat| (seat, 0)).collect();
    while let Some((seat, day)) = queue.pop_front() {
        for next in office.neighbours(seat) {
            if fates[next] == Fate::Unreached {
                fates[next] = Fate::SickOn(day + 1);
                queue.push_back((next, day + 1));
            }
        }
    }
    fates
}

/// The last day with a new case.
pub fn last_day(fates: &Grid<Fate>) -> u32 {
    let day = |fate: &Fate| match *fate {
        Fate::SickOn(day) => day,
        _ => 0,
    };
    fates.cells.iter().map(day).max().unwrap_or(0)
}

pub fn answer(fates: &Grid<Fate>) -> i64 {
    if fates.cells.contains(&Fate::Unreached) {
        -1
    } else {
        last_day(fates).into()
    }
}
