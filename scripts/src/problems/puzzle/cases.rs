//! Inputs: their text, the generator, the shrinker and the benchmark's shapes.

use super::oracle;
use crate::grid::Grid;
use crate::problems::{boxed, Case, Shape, Size};
use crate::rng::Rng;
use std::fmt;
use std::ops::RangeInclusive;

const MAX_SIDE: usize = 50;

pub type Piece = Grid<bool>;

#[derive(Debug)]
pub struct Pair(pub Piece, pub Piece);

impl fmt::Display for Pair {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for piece in [&self.0, &self.1] {
            writeln!(out, "{} {}", piece.height, piece.width)?;
            for row in piece.cells.chunks(piece.width) {
                let row: String = row
                    .iter()
                    .map(|&cell| if cell { '1' } else { '0' })
                    .collect();
                writeln!(out, "{row}")?;
            }
        }
        Ok(())
    }
}

impl Case for Pair {
    fn answer(&self) -> i64 {
        oracle::answer(&self.0, &self.1)
    }

    fn is_legal(&self) -> bool {
        let is_legal =
            |piece: &Piece| piece.height.max(piece.width) <= MAX_SIDE && trimmed(piece) == *piece;
        is_legal(&self.0) && is_legal(&self.1)
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = Box<dyn Case>> + '_> {
        let Pair(first, second) = self;
        let mut firsts = first
            .simpler()
            .map(|piece| Pair(trimmed(&piece), second.clone()))
            .fuse();
        let mut seconds = second
            .simpler()
            .map(|piece| Pair(first.clone(), trimmed(&piece)))
            .fuse();
        let in_turn = std::iter::from_fn(move || match [firsts.next(), seconds.next()] {
            [None, None] => None,
            both => Some(both.into_iter().flatten()),
        });
        // A piece that lies flat takes fewer lines.
        let turned = (1..16).map(|turns| Pair(first.turned(turns % 4), second.turned(turns / 4)));
        Box::new(in_turn.flatten().chain(turned).map(boxed))
    }
}

/// Without its empty edges; a lone cell if it has no cell at all.
fn trimmed(piece: &Piece) -> Piece {
    let (rows, columns): (Vec<usize>, Vec<usize>) = piece.find(true).unzip();
    let bounds = |all: &[usize]| Some((*all.iter().min()?, *all.iter().max()?));
    let Some(((top, bottom), (left, right))) = bounds(&rows).zip(bounds(&columns)) else {
        return Grid::from_fn(1, 1, |_, _| true);
    };
    Grid::from_fn(bottom - top + 1, right - left + 1, |r, c| {
        piece[(top + r, left + c)]
    })
}

pub fn generate(rng: &mut Rng, size: Size) -> Box<dyn Case> {
    boxed(match size {
        Size::Tiny if rng.percent(10) => pair(rng, 1..=1, 30..=MAX_SIDE),
        Size::Tiny => pair(rng, 1..=4, 1..=5),
        Size::Medium if rng.percent(15) => pair(rng, 1..=2, 30..=MAX_SIDE),
        Size::Medium if rng.percent(10) => pair(rng, 1..=MAX_SIDE, 1..=MAX_SIDE),
        Size::Medium => pair(rng, 2..=9, 2..=9),
        Size::Maximum if rng.percent(30) => {
            let shape = &SHAPES[rng.within(0..=SHAPES.len() - 1)];
            return (shape.build)(MAX_SIDE as u64);
        }
        Size::Maximum => pair(rng, MAX_SIDE..=MAX_SIDE, MAX_SIDE..=MAX_SIDE),
    })
}

/// Two pieces of about these sides: unrelated, or made to fit each other.
pub fn pair(rng: &mut Rng, heights: RangeInclusive<usize>, widths: RangeInclusive<usize>) -> Pair {
    let mut sides = || (rng.within(heights.clone()), rng.within(widths.clone()));
    let ((height, width), other) = (sides(), sides());
    let full = rng.pick(&[7, 30, 50, 70, 90, 100]);
    let Pair(first, second) = match rng.within(0..=3) {
        0 => cross(rng, height, width),
        1 => {
            // A jigsaw, which may be spoilt by a mirror that no turn undoes.
            let first = random(rng, height, width, 50);
            let rest = Grid::from_fn(height, width, |r, c| !first[(r, c)]);
            Pair(
                first,
                if rng.percent(30) {
                    rest.mirrored()
                } else {
                    rest
                },
            )
        }
        _ => Pair(
            random(rng, height, width, full),
            random(rng, other.0, other.1, full),
        ),
    };
    let mut finish = |piece: &Piece| trimmed(piece).turned(rng.within(0..=3));
    Pair(finish(&first), finish(&second))
}

fn random(rng: &mut Rng, height: usize, width: usize, full: usize) -> Piece {
    Grid::from_fn(height, width, |_, _| rng.percent(full))
}

/// A band of a frame's rows and a band of its columns, which share out the
/// cells where they meet. The bands are thick, so that little else is as tight.
pub fn cross(rng: &mut Rng, height: usize, width: usize) -> Pair {
    let mut band = |length: usize| {
        let mut margin = || rng.within(1..=1 + length / 8).min((length - 1) / 2);
        margin()..length - margin()
    };
    let (rows, columns) = (band(height), band(width));
    let owner = random(rng, height, width, 50);
    let across = |r: usize, c: usize| rows.contains(&r) && (!columns.contains(&c) || owner[(r, c)]);
    let upright = |r: usize, c: usize| columns.contains(&c) && !across(r, c);
    Pair(
        trimmed(&Grid::from_fn(height, width, across)),
        trimmed(&Grid::from_fn(height, width, upright)),
    )
}

/// Two squares, with `cell(piece, row, column)` telling which cells are filled.
fn squares(side: u64, mut cell: impl FnMut(usize, u64, u64) -> bool) -> Box<dyn Case> {
    let side = side as usize;
    let mut square =
        |piece: usize| Grid::from_fn(side, side, |r, c| cell(piece, r as u64, c as u64));
    boxed(Pair(square(0), square(1)))
}

fn speckled(side: u64, full: usize) -> Box<dyn Case> {
    let mut rng = Rng::new(1);
    // Two opposite corners put a cell on all four edges.
    squares(side, |_, r, c| {
        rng.percent(full) || r + c == 0 || r + c == 2 * side - 2
    })
}

pub const SHAPES: &[Shape] = &[
    Shape {
        name: "solid",
        build: |side| squares(side, |_, _, _| true),
        formula: None,
    },
    Shape {
        name: "half full",
        build: |side| speckled(side, 50),
        formula: None,
    },
    Shape {
        name: "7% full",
        build: |side| speckled(side, 7),
        formula: None,
    },
    Shape {
        name: "late clashes",
        build: |side| squares(side, |_, r, c| r >= side / 2 || r + c == 0),
        // Half a turn lays each solid half on an empty one, and the lone
        // corners then need one more column.
        formula: Some(|side| side * (side + 1)),
    },
    Shape {
        name: "cup and ring",
        build: |side| {
            let is_wall = |i: u64| i == 0 || i == side - 1;
            squares(side, |piece, r, c| {
                is_wall(c) || r == side - 1 || (piece == 1 && r == 0)
            })
        },
        // The ring is as wide as the cup, so wherever they meet it cuts a wall.
        formula: Some(|side| 2 * side * side),
    },
];
