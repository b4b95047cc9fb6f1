//! The usual search with a queue, with mistakes to plant in it.

use super::cases::{Outbreak, Person};
use crate::grid::Grid;
use crate::problems::proof::{numbers, Mistake};
use std::collections::VecDeque;
use Slip::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    FirstSourceOnly,
    DepthFirst,
    Diagonals,
    WrapsAtRowEnd,
    NeverMinusOne,
    DaysIn16Bits,
    ThroughTheImmune,
    CountsTheQuietDay,
    MinusOneIfNothingSpreads,
    SidesSwapped,
}

pub const MISTAKES: &[Mistake<Slip>] = &[
    (FirstSourceOnly, "two-sources"),
    (DepthFirst, "two-ways-round"),
    (Diagonals, "diagonal-wall"),
    (WrapsAtRowEnd, "row-end"),
    (NeverMinusOne, "diagonal-wall"),
    (DaysIn16Bits, "serpentine"),
    (ThroughTheImmune, "detour"),
    (CountsTheQuietDay, "one-day"),
    (MinusOneIfNothingSpreads, "nobody-healthy"),
    (SidesSwapped, "one-column"),
];

pub fn read(input: &str) -> Outbreak {
    let (sick, immune) = input.split_once("]]").unwrap();
    let (sick, immune) = (numbers(sick), numbers(immune));
    let mut office = Grid::from_fn(sick[0], sick[1], |_, _| Person::Healthy);
    for (list, person) in [(&sick[2..], Person::Sick), (&immune[..], Person::Immune)] {
        for seat in list.chunks(2) {
            let place = &mut office[(seat[0] - 1, seat[1] - 1)];
            assert_eq!(std::mem::replace(place, person), Person::Healthy);
        }
    }
    Outbreak {
        office,
        shuffled: false,
    }
}

pub fn attempt(input: &str, slip: Option<Slip>) -> Option<i64> {
    let has = |wanted| slip == Some(wanted);
    let mut office = read(input).office;
    let (height, width) = (office.height as i64, office.width as i64);
    let outside = |(r, c)| r >= office.width || c >= office.height;
    if has(SidesSwapped)
        && office
            .find(Person::Sick)
            .chain(office.find(Person::Immune))
            .any(outside)
    {
        return None;
    }
    let sources = office
        .find(Person::Sick)
        .take(if has(FirstSourceOnly) { 1 } else { usize::MAX });
    let mut queue: VecDeque<_> = sources.map(|(r, c)| (r as i64, c as i64, 0)).collect();
    let steps = [
        (0, 1),
        (1, 0),
        (0, -1),
        (-1, 0),
        (1, 1),
        (1, -1),
        (-1, 1),
        (-1, -1),
    ];
    let mut last = 0;
    while let Some((row, column, day)) = if has(DepthFirst) {
        queue.pop_back()
    } else {
        queue.pop_front()
    } {
        last = last.max(if has(DaysIn16Bits) {
            (day as i16).into()
        } else {
            day
        });
        for (down, right) in &steps[..if has(Diagonals) { 8 } else { 4 }] {
            let (row, column) = (row + down, column + right);
            let index = row * width + column;
            if !(0..height * width).contains(&index)
                || !(has(WrapsAtRowEnd) || (0..width).contains(&column))
            {
                continue;
            }
            let person = &mut office.cells[index as usize];
            if *person == Person::Healthy || (*person == Person::Immune && has(ThroughTheImmune)) {
                *person = Person::Sick;
                queue.push_back((index / width, index % width, day + 1));
            }
        }
    }
    let is_stuck = office.cells.contains(&Person::Healthy) && !has(NeverMinusOne);
    if is_stuck || (last == 0 && has(MinusOneIfNothingSpreads)) {
        return Some(-1);
    }
    Some(last + i64::from(has(CountsTheQuietDay)))
}
