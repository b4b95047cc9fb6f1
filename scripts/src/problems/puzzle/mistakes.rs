//! The usual search over offsets, with mistakes to plant in it.

use super::cases::{Pair, Piece};
use crate::grid::Grid;
use crate::problems::proof::Mistake;
use Slip::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    /// The published shortcut: no negative offsets, but both pieces turn and swap.
    NoCrosses,
    NoNegativeOffsets,
    TurnMissed(usize),
    Mirroring,
    NeverSideBySide,
    GridsNeverOverlap,
    RowsIn32Bits,
}

pub const MISTAKES: &[Mistake<Slip>] = &[
    (NoCrosses, "cross"),
    (NoNegativeOffsets, "negative-offset"),
    (TurnMissed(0), "no-turn"),
    (TurnMissed(1), "quarter-turn"),
    (TurnMissed(2), "half-turn"),
    (TurnMissed(3), "three-quarter-turn"),
    (Mirroring, "mirror-would-fit"),
    (NeverSideBySide, "side-by-side"),
    (GridsNeverOverlap, "inside-a-ring"),
    (RowsIn32Bits, "wider-than-32"),
];

pub fn read(input: &str) -> Pair {
    let mut words = input.split_whitespace();
    let mut piece = || {
        let [height, width] = [(); 2].map(|()| words.next().unwrap().parse().unwrap());
        let rows: Vec<&str> = words.by_ref().take(height).collect();
        Grid::from_fn(height, width, |r, c| rows[r].as_bytes()[c] == b'1')
    };
    Pair(piece(), piece())
}

pub fn attempt(input: &str, slip: Option<Slip>) -> Option<i64> {
    let Pair(first, second) = read(input);
    let turns = |piece: &Piece| -> Vec<Piece> {
        let kept = (0..4).filter(|&turns| slip != Some(TurnMissed(turns)));
        kept.map(|turns| piece.turned(turns)).collect()
    };
    let mut trials = vec![(first.clone(), turns(&second))];
    match slip {
        Some(Mirroring) => trials.push((first, turns(&second.mirrored()))),
        Some(NoCrosses) => {
            trials.extend(
                turns(&first)
                    .into_iter()
                    .map(|fixed| (fixed, turns(&second))),
            );
            trials.extend(
                turns(&second)
                    .into_iter()
                    .map(|fixed| (fixed, turns(&first))),
            );
        }
        _ => {}
    }
    let pairs = trials
        .iter()
        .flat_map(|(fixed, turned)| turned.iter().map(move |moving| (fixed, moving)));
    pairs
        .map(|(fixed, moving)| slide(fixed, moving, slip))
        .min()
}

fn slide(fixed: &Piece, moving: &Piece, slip: Option<Slip>) -> i64 {
    let masks = |piece: &Piece| -> Vec<u128> {
        let mask = |row: &[bool]| {
            row.iter()
                .rfold(0, |mask, &cell| mask * 2 + u128::from(cell))
        };
        let stored = piece.cells.chunks(piece.width).map(|row| match slip {
            Some(GridsNeverOverlap) => (1 << row.len()) - 1,
            Some(RowsIn32Bits) => (mask(row) as u32).into(),
            _ => mask(row),
        });
        stored.collect()
    };
    // Where each piece starts along one axis, and the frame's length.
    let starts = |fixed: usize, moving: usize| {
        let offsets = match slip {
            Some(NoCrosses | NoNegativeOffsets) => moving..=moving + fixed,
            Some(NeverSideBySide) => 1..=moving + fixed - 1,
            _ => 0..=moving + fixed,
        };
        offsets.map(move |offset| {
            let (a, b) = (moving.saturating_sub(offset), offset.saturating_sub(moving));
            (a, b, (a + fixed).max(b + moving))
        })
    };
    let (fixed_rows, moving_rows) = (masks(fixed), masks(moving));
    let mut least = i64::MAX;
    for (fixed_top, moving_top, height) in starts(fixed.height, moving.height) {
        for (fixed_left, moving_left, width) in starts(fixed.width, moving.width) {
            let mut rows = fixed_rows[moving_top..]
                .iter()
                .zip(&moving_rows[fixed_top..]);
            if rows.all(|(a, b)| (a << fixed_left) & (b << moving_left) == 0) {
                least = least.min((height * width) as i64);
            }
        }
    }
    least
}
