//! An input: its text, the statement's conditions, and its simpler versions.

use super::{oracle, picture};
use crate::problems::grid::{spots, Grid};
use crate::problems::scanner::{Bounds, Scanner};
use crate::problems::{boxed, Case, Cases};
use crate::{Result, Style};
use std::fmt;

pub const MAX_SIDE: usize = 50;
/// What the solution takes.
const MAX_SIDE_READ: u64 = 500;

pub type Piece = Grid<bool>;

#[derive(Debug)]
pub struct Pair(pub Piece, pub Piece);

impl Pair {
    pub fn parse(text: &str, bounds: Bounds) -> Result<Pair> {
        Scanner::whole(text, bounds, false, |scanner| {
            Ok(Pair(piece(scanner, 1)?, piece(scanner, 2)?))
        })
    }
}

impl Case for Pair {
    fn answer(&self) -> i64 {
        oracle::best(self).area() as i64
    }

    fn picture(&self, style: Style) -> String {
        picture::draw(self, &oracle::best(self), style)
    }

    fn size(&self) -> u64 {
        (self.0.cells.len() + self.1.cells.len()) as u64
    }

    fn size_in_words(&self) -> String {
        let Pair(a, b) = self;
        format!("{}x{} and {}x{}", a.height, a.width, b.height, b.width)
    }

    fn broken_condition(&self) -> Option<String> {
        for (which, piece) in [(1, &self.0), (2, &self.1)] {
            if piece.height.max(piece.width) > MAX_SIDE {
                return Some(format!("the sides of piece {which} are at most {MAX_SIDE}"));
            } else if trimmed(piece) != *piece {
                return Some(format!("piece {which} has a 1 on each of its four edges"));
            }
        }
        None
    }

    fn simpler(&self) -> Cases<'_> {
        let Pair(first, second) = self;
        let firsts = simpler_pieces(first).map(|piece| Pair(piece, second.clone()));
        let seconds = simpler_pieces(second).map(|piece| Pair(first.clone(), piece));
        // A rotated piece may take fewer lines.
        let turns = spots(4, 4).skip(1);
        let rotated = turns.map(|(b, a)| Pair(first.rotated(a), second.rotated(b)));
        Box::new(in_turn(firsts, seconds).chain(rotated).map(boxed))
    }
}

fn simpler_pieces(piece: &Piece) -> impl Iterator<Item = Piece> {
    piece.clone().simpler().map(|simpler| trimmed(&simpler))
}

/// One of each in turn, until both have ended.
fn in_turn<T>(
    mut firsts: impl Iterator<Item = T>,
    mut seconds: impl Iterator<Item = T>,
) -> impl Iterator<Item = T> {
    let mut is_firsts_turn = false;
    std::iter::from_fn(move || {
        is_firsts_turn = !is_firsts_turn;
        if is_firsts_turn {
            firsts.next().or_else(|| seconds.next())
        } else {
            seconds.next().or_else(|| firsts.next())
        }
    })
}

fn piece(scanner: &mut Scanner, which: usize) -> Result<Piece> {
    let most = scanner.limit(MAX_SIDE as u64, MAX_SIDE_READ);
    let height = scanner.number("a height", 1..=most)? as usize;
    let width = scanner.number("a width", 1..=most)? as usize;
    let mut rows = Vec::new();
    for row in 1..=height {
        let cells = scanner.digits(b'1', |cells| (cells.len() == width).then_some(cells));
        let wanted = || format!("{width} cells of 0 or 1 in row {row} of piece {which}");
        rows.push(cells.ok_or_else(|| scanner.expected(&wanted()))?.as_bytes());
    }
    Ok(Grid::from_fn(height, width, |r, c| rows[r][c] == b'1'))
}

/// Without its empty edges; a 1x1 piece if it is all empty.
pub(super) fn trimmed(piece: &Piece) -> Piece {
    let (rows, columns): (Vec<usize>, Vec<usize>) = piece.find(true).unzip();
    let ends = |all: &[usize]| Some((*all.iter().min()?, *all.iter().max()?));
    let (Some((top, bottom)), Some((left, right))) = (ends(&rows), ends(&columns)) else {
        return Grid::filled(1, 1, true);
    };
    Grid::from_fn(bottom - top + 1, right - left + 1, |r, c| {
        piece[(top + r, left + c)]
    })
}

impl fmt::Display for Pair {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for piece in [&self.0, &self.1] {
            writeln!(out, "{} {}", piece.height, piece.width)?;
            for row in piece.cells.chunks(piece.width) {
                let digit = |&cell: &bool| if cell { '1' } else { '0' };
                let row: String = row.iter().map(digit).collect();
                writeln!(out, "{row}")?;
            }
        }
        Ok(())
    }
}
