//! Inputs: their text, the generator, the shrinker and the benchmark's shapes.

use super::oracle;
use crate::grid::{Grid, Spot};
use crate::problems::{boxed, Case, Shape, Size};
use crate::rng::Rng;
use std::fmt;
use Person::{Healthy, Immune, Sick};

const MAX_SIDE: usize = 300;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Person {
    #[default]
    Healthy,
    Sick,
    Immune,
}

pub struct Outbreak {
    pub office: Grid<Person>,
    /// Whether the lists are out of reading order.
    pub shuffled: bool,
}

impl fmt::Display for Outbreak {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}, {}", self.office.height, self.office.width)?;
        for person in [Sick, Immune] {
            let mut seats: Vec<Spot> = self.office.find(person).collect();
            if self.shuffled {
                Rng::new(seats.len() as u64).shuffle(&mut seats);
            }
            write!(out, ", [")?;
            for (i, (row, column)) in seats.iter().enumerate() {
                let comma = if i == 0 { "" } else { "," };
                write!(out, "{comma}[{},{}]", row + 1, column + 1)?;
            }
            write!(out, "]")?;
        }
        writeln!(out)
    }
}

impl Case for Outbreak {
    fn answer(&self) -> i64 {
        oracle::answer(&self.office)
    }

    fn is_legal(&self) -> bool {
        let Grid {
            height,
            width,
            cells,
        } = &self.office;
        *height.max(width) <= MAX_SIDE && cells.contains(&Sick) && cells.contains(&Immune)
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = Box<dyn Case>> + '_> {
        let in_order = outbreak(self.office.clone(), false);
        let smaller = self
            .office
            .simpler()
            .map(|office| outbreak(office, self.shuffled));
        Box::new([in_order].into_iter().chain(smaller))
    }
}

fn outbreak(office: Grid<Person>, shuffled: bool) -> Box<dyn Case> {
    boxed(Outbreak { office, shuffled })
}

pub fn generate(rng: &mut Rng, size: Size) -> Box<dyn Case> {
    let (height, width) = match size {
        Size::Tiny => (rng.within(1..=4), rng.within(2..=4)),
        Size::Medium if rng.percent(15) => (rng.within(1..=2), rng.within(250..=MAX_SIDE)),
        Size::Medium => (rng.within(1..=20), rng.within(2..=20)),
        Size::Maximum => (MAX_SIDE, MAX_SIDE),
    };
    let mut office = match rng.within(0..=5) {
        0 | 1 if size != Size::Tiny => serpentine(height, width),
        0 | 2 => scattered(rng, height, width, 0, 0),
        3 => {
            let (sick, immune) = rng.pick(&[(50, 50), (60, 35), (90, 5), (10, 60)]);
            scattered(rng, height, width, sick, immune)
        }
        _ => {
            let (sick, immune) = (rng.pick(&[0, 1, 5, 20]), rng.pick(&[2, 10, 25]));
            scattered(rng, height, width, sick, immune)
        }
    };
    // The statement promises someone in each list.
    while let Some(&missing) = [Sick, Immune].iter().find(|p| !office.cells.contains(p)) {
        office.cells[rng.within(0..=height * width - 1)] = missing;
    }
    outbreak(office.turned(rng.within(0..=3)), rng.percent(50))
}

/// Each seat is sick or immune by chance, in per cent.
fn scattered(
    rng: &mut Rng,
    height: usize,
    width: usize,
    sick: usize,
    immune: usize,
) -> Grid<Person> {
    Grid::from_fn(height, width, |_, _| match rng.within(1..=100) {
        roll if roll <= sick => Sick,
        roll if roll <= sick + immune => Immune,
        _ => Healthy,
    })
}

/// One corridor that winds through the whole office, from a source at its start.
fn serpentine(height: usize, width: usize) -> Grid<Person> {
    Grid::from_fn(height, width, |row, column| match row % 4 {
        _ if (row, column) == (0, 0) => Sick,
        1 if column != width - 1 => Immune,
        3 if column != 0 => Immune,
        _ => Healthy,
    })
}

pub const SHAPES: &[Shape] = &[
    Shape {
        name: "open",
        build: |side| {
            let mut office = Grid::from_fn(side as usize, side as usize, |_, _| Healthy);
            office.cells[0] = Sick;
            office.cells[side as usize - 1] = Immune;
            outbreak(office, false)
        },
        formula: None,
    },
    Shape {
        name: "serpentine",
        build: |side| outbreak(serpentine(side as usize, side as usize), false),
        // Each two rows add side + 1 seats to the corridor; the first is sick already.
        formula: Some(|side| side / 2 * (side + 1) - 1),
    },
    Shape {
        name: "scattered",
        build: |side| {
            let side = side as usize;
            outbreak(scattered(&mut Rng::new(1), side, side, 5, 2), true)
        },
        formula: None,
    },
    Shape {
        name: "all but one listed",
        build: |side| {
            let side = side as usize;
            let mut office = scattered(&mut Rng::new(1), side, side, 50, 50);
            office.cells[..2].copy_from_slice(&[Sick, Healthy]);
            outbreak(office, true)
        },
        formula: None,
    },
];
