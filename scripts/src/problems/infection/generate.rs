//! Cases for stress and for the benchmark.

use super::case::Person::{self, Healthy, Immune, Sick};
use super::case::{Outbreak, MAX_SIDE};
use super::oracle::{self, Fate};
use crate::problems::grid::{spots, Grid};
use crate::problems::{boxed, Case, EdgeCase, Shape, Size};
use crate::Rng;

type Office = Grid<Person>;
/// Fills an office of m rows and n columns.
type Layout = fn(&mut Rng, usize, usize) -> Office;

/// These cover the shortest and longest lists, the answers 0, 1, -1 and the largest,
/// and the most new cases on one day.
const LAYOUTS: &[(&str, Layout)] = &[
    ("open", |_, m, n| ends(m, n, [Sick, Healthy, Immune])),
    ("open, from the middle", |_, m, n| {
        let mut office = ends(m, n, [Immune, Healthy, Healthy]);
        office[(m / 2, n / 2)] = Sick;
        office
    }),
    ("all but one sick", |_, m, n| {
        ends(m, n, [Sick, Sick, Immune])
    }),
    ("all but one immune", |_, m, n| {
        ends(m, n, [Sick, Immune, Immune])
    }),
    ("one healthy among the sick", |_, m, n| {
        ends(m, n, [Immune, Sick, Healthy])
    }),
    ("one healthy among the immune", |_, m, n| {
        ends(m, n, [Sick, Immune, Healthy])
    }),
    ("last seat walled in", |_, m, n| {
        walled_in(ends(m, n, [Sick, Healthy, Healthy]))
    }),
    ("one source walled in", |_, m, n| {
        let mut office = walled_in(ends(m, n, [Sick, Healthy, Healthy]));
        office.cells[m * n - 1] = Sick;
        office
    }),
    ("serpentine", |_, m, n| serpentine(m, n)),
    ("diagonal serpentine", |_, m, n| diagonal_serpentine(m, n)),
    ("diagonal serpentine, last seat walled in", |_, m, n| {
        walled_in(diagonal_serpentine(m, n))
    }),
    ("every fifth seat sick", |_, m, n| {
        let is_sick = |r: usize, c: usize| (r + 2 * c) % 5 == 0;
        Grid::from_fn(m, n, |r, c| if is_sick(r, c) { Sick } else { Healthy })
    }),
    ("a crowd, and one source far from it", |_, m, n| {
        let mut office = ends(m, n, [Immune, Healthy, Sick]);
        office.cells[1..m * n * 3 / 4].fill(Sick);
        office
    }),
    ("two rooms, a source in each", |_, m, n| {
        two_rooms(m, n, Sick)
    }),
    ("two rooms, one never reached", |_, m, n| {
        two_rooms(m, n, Healthy)
    }),
    ("maze", |rng, m, n| {
        let mut office = scattered(rng, m, n, 0, 33);
        for _ in 0..3 {
            office.cells[rng.within(0..=m * n - 1)] = Sick;
        }
        all_reachable(office)
    }),
];

pub fn edge_cases() -> Vec<EdgeCase> {
    let mut edge_cases = smallest_offices();
    let most = MAX_SIDE;
    let thin = [(1, most), (most, 1), (2, most), (most, 3)];
    let full = [(most, most), (most, most - 1), (most - 1, most)];
    for (i, (m, n)) in thin.into_iter().chain(full).enumerate() {
        for (j, &(name, layout)) in LAYOUTS.iter().enumerate() {
            // Over all the sizes, each layout gets all four rotations.
            let rotations: &[usize] = if m == n {
                &[0, 2]
            } else if (i + j) % 2 == 0 {
                &[1]
            } else {
                &[3]
            };
            for &turns in rotations {
                let build = move |rng: &mut Rng| rotated_layout(rng, layout, m, n, turns);
                edge_cases.push(EdgeCase::new(name, Size::Maximum, build));
            }
        }
    }
    edge_cases
}

/// Every legal office of two or three seats.
fn smallest_offices() -> Vec<EdgeCase> {
    let mut edge_cases = Vec::new();
    for (m, n) in [(1, 2), (2, 1), (1, 3), (3, 1)] {
        // Each digit of `code`, in base 3, is the person in one seat.
        for code in 0..3usize.pow((m * n) as u32) {
            let digit = |place: usize| code / 3usize.pow(place as u32) % 3;
            let office = Grid::from_fn(m, n, |r, c| [Healthy, Sick, Immune][digit(r * n + c)]);
            if office.cells.contains(&Sick) && office.cells.contains(&Immune) {
                let build = move |_: &mut Rng| Outbreak::of(&office);
                edge_cases.push(EdgeCase::new("smallest", Size::Tiny, build));
            }
        }
    }
    edge_cases
}

/// It has m rows and n columns after the `turns`.
fn rotated_layout(rng: &mut Rng, layout: Layout, m: usize, n: usize, turns: usize) -> Outbreak {
    let (height, width) = if turns % 2 == 0 { (m, n) } else { (n, m) };
    let mut office = layout(rng, height, width);
    if !office.cells.contains(&Immune) {
        office.cells[m * n - 1] = Immune;
    }
    let shuffled = turns >= 2;
    listed(rng, office.rotated(turns), shuffled)
}

pub fn random(rng: &mut Rng, size: Size) -> Outbreak {
    let (m, n) = match size {
        Size::Tiny => (rng.within(1..=4), rng.within(2..=5)),
        Size::Medium if rng.percent(10) => (rng.within(1..=4), rng.within(20..=MAX_SIDE)),
        Size::Medium => (rng.within(2..=20), rng.within(2..=20)),
        Size::Maximum => (rng.within(20..=MAX_SIDE), rng.within(100..=MAX_SIDE)),
    };
    let office = if size != Size::Tiny && rng.percent(30) {
        let (_, layout) = rng.pick(LAYOUTS);
        layout(rng, m, n)
    } else {
        let sparse = (rng.pick(&[0, 1, 5, 20]), rng.pick(&[0, 2, 10, 25]));
        let crowded = rng.pick(&[(50, 50), (60, 35), (90, 5), (10, 60)]);
        let (sick, immune) = if rng.percent(75) { sparse } else { crowded };
        scattered(rng, m, n, sick, immune)
    };
    let mut office = with_both_lists(rng, office);
    if rng.percent(40) {
        office = all_reachable(office);
    }
    let turns = rng.within(0..=3);
    let shuffled = rng.percent(50);
    listed(rng, office.rotated(turns), shuffled)
}

fn listed(rng: &mut Rng, office: Office, shuffled: bool) -> Outbreak {
    let mut outbreak = Outbreak::of(&with_both_lists(rng, office));
    if shuffled {
        rng.shuffle(&mut outbreak.sick);
        rng.shuffle(&mut outbreak.immune);
    }
    outbreak
}

/// The statement says that neither list is empty.
fn with_both_lists(rng: &mut Rng, mut office: Office) -> Office {
    let last = office.cells.len() - 1;
    loop {
        let missing = if !office.cells.contains(&Sick) {
            Sick
        } else if !office.cells.contains(&Immune) {
            Immune
        } else {
            return office;
        };
        office.cells[rng.within(0..=last)] = missing;
    }
}

/// One person in the first seat, one in the last, and one kind in all the rest.
fn ends(m: usize, n: usize, [first, rest, last]: [Person; 3]) -> Office {
    let mut office = Grid::filled(m, n, rest);
    office.cells[0] = first;
    office.cells[m * n - 1] = last;
    office
}

fn walled_in(mut office: Office) -> Office {
    let last = (office.height - 1, office.width - 1);
    for seat in office.clone().neighbours(last) {
        office[seat] = Immune;
    }
    office[last] = Healthy;
    office
}

/// A slanting wall, with a source at one end of the office and `last` at the other.
fn two_rooms(m: usize, n: usize, last: Person) -> Office {
    let mut office = ends(m, n, [Sick, Healthy, last]);
    for seat in spots(m, n).filter(|(r, c)| r + c == (m + n) / 3) {
        office[seat] = Immune;
    }
    office
}

/// Makes immune those who are never reached. Otherwise nearly every answer is -1.
fn all_reachable(mut office: Office) -> Office {
    for seat in oracle::fates(&office).find(Fate::Unreached) {
        office[seat] = Immune;
    }
    office
}

/// Each seat is sick or immune by chance, in per cent.
fn scattered(rng: &mut Rng, m: usize, n: usize, sick: usize, immune: usize) -> Office {
    Grid::from_fn(m, n, |_, _| match rng.within(1..=100) {
        roll if roll <= sick => Sick,
        roll if roll <= sick + immune => Immune,
        _ => Healthy,
    })
}

/// One corridor that winds through the office, from a source at its start.
fn serpentine(m: usize, n: usize) -> Office {
    Grid::from_fn(m, n, |row, column| match row % 4 {
        _ if (row, column) == (0, 0) => Sick,
        1 if column != n - 1 => Immune,
        3 if column != 0 => Immune,
        _ => Healthy,
    })
}

/// The longest corridor that we know. Every third diagonal is a wall, open at alternate
/// ends. The corridor has two thirds of the seats, and a serpentine has half.
fn diagonal_serpentine(m: usize, n: usize) -> Office {
    Grid::from_fn(m, n, |row, column| match (row + column) % 6 {
        _ if (row, column) == (0, 0) => Sick,
        2 if row != 0 && column != n - 1 => Immune,
        5 if column != 0 && row != m - 1 => Immune,
        _ => Healthy,
    })
}

fn square(side: u64, layout: Layout, shuffled: bool) -> Box<dyn Case> {
    let rng = &mut Rng::new(1);
    let office = layout(rng, side as usize, side as usize);
    boxed(listed(rng, office, shuffled))
}

pub const SHAPES: &[Shape] = &[
    ("open", |side| {
        let (m, n) = (side as usize, side as usize);
        let (sick, immune) = (vec![(0, 0)], vec![(0, n - 1)]);
        boxed(Outbreak { m, n, sick, immune })
    }),
    ("serpentine", |side| {
        square(side, |_, m, n| serpentine(m, n), false)
    }),
    ("diagonal serpentine", |side| {
        square(side, |_, m, n| diagonal_serpentine(m, n), false)
    }),
    ("scattered", |side| {
        square(side, |rng, m, n| scattered(rng, m, n, 5, 2), true)
    }),
    ("all but one listed", |side| {
        let layout: Layout = |rng, m, n| {
            let mut office = scattered(rng, m, n, 50, 50);
            office.cells[..2].copy_from_slice(&[Sick, Healthy]);
            office
        };
        square(side, layout, true)
    }),
];
