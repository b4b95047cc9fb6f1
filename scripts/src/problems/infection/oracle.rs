//! Answers found without a queue or a frontier.

use super::cases::Person;
use crate::grid::{spots, Grid, Spot};

pub fn answer(office: &Grid<Person>) -> i64 {
    if office.cells.len() <= 400 {
        simulate(office)
    } else {
        relax(office)
    }
}

/// The statement, word for word: every day, look at every seat.
pub fn simulate(office: &Grid<Person>) -> i64 {
    let mut office = office.clone();
    let mut days = 0;
    while office.cells.contains(&Person::Healthy) {
        let exposed = |&seat: &Spot| {
            office
                .neighbours(seat)
                .any(|next| office[next] == Person::Sick)
        };
        let caught: Vec<Spot> = office.find(Person::Healthy).filter(exposed).collect();
        if caught.is_empty() {
            return -1;
        }
        for seat in caught {
            office[seat] = Person::Sick;
        }
        days += 1;
    }
    days
}

/// For offices too large to simulate. A seat falls sick one day after its
/// earliest neighbour: apply that, forwards and backwards, until nothing changes.
pub fn relax(office: &Grid<Person>) -> i64 {
    const NEVER: i32 = i32::MAX - 1;
    let (height, width) = (office.height, office.width);
    let start = |r: usize, c: usize| {
        if office[(r, c)] == Person::Sick {
            0
        } else {
            NEVER
        }
    };
    let mut day = Grid::from_fn(height, width, start);
    loop {
        let before = day.clone();
        let seats = spots(height, width).chain(spots(height, width).rev());
        seats
            .filter(|&seat| office[seat] == Person::Healthy)
            .for_each(|seat| {
                let earliest = office.neighbours(seat).map(|next| day[next]).min();
                day[seat] = day[seat].min(earliest.unwrap_or(NEVER) + 1);
            });
        if day == before {
            break;
        }
    }
    match office.find(Person::Healthy).map(|seat| day[seat]).max() {
        Some(NEVER) => -1,
        last => last.unwrap_or(0).into(),
    }
}
