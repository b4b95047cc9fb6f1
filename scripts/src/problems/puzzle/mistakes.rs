//! The usual search over offsets, with mistakes to plant in it.

use super::cases::{Pair, Piece};
use super::oracle::{area, overlap};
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
    let stored = |piece: &Piece| {
        Grid::from_fn(piece.height, piece.width, |r, c| match slip {
            Some(GridsNeverOverlap) => true,
            Some(RowsIn32Bits) => piece[(r, c)] && c < 32,
            _ => piece[(r, c)],
        })
    };
    let offsets = |fixed: usize, moving: usize| match slip {
        Some(NoCrosses | NoNegativeOffsets) => 0..=fixed as i64,
        Some(NeverSideBySide) => 1 - moving as i64..=fixed as i64 - 1,
        _ => -(moving as i64)..=fixed as i64,
    };
    let (fixed, moving) = (stored(fixed), stored(moving));
    let mut least = i64::MAX;
    for down in offsets(fixed.height, moving.height) {
        for right in offsets(fixed.width, moving.width) {
            if !overlap(&fixed, &moving, down, right) {
                least = least.min(area(&fixed, &moving, down, right));
            }
        }
    }
    least
}
