//! The usual mistakes, each planted in the usual search over turns and offsets.

use super::case::{Pair, Piece};
use crate::problems::grid::Grid;
use crate::problems::{Mistake, Outcome};
use Flaw::*;

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        sentence: "No negative offsets, with one piece turned. The moving piece must also start above and left of the other.",
        samples: &["negative-offset", "far-corner-50"],
        models: &[|input| search(input, NoNegatives), |input| search(input, NoNegativesFirstMoves)],
    },
    Mistake {
        sentence: "No negative offsets, with both pieces turned. Turning does not make up for them, so start at minus the moving piece's size.",
        samples: &["negative-offset"],
        models: &[|input| search(input, NoNegativesBothTurn)],
    },
    Mistake {
        sentence: "No negative offsets, with the pieces turned and swapped. That misses crosses, so start at minus the moving piece's size.",
        samples: &["cross"],
        models: &[|input| search(input, NoNegativesBothTurnAndSwap)],
    },
    Mistake {
        sentence: "Missing a turn. Try 0, 90, 180 and 270 degrees.",
        samples: &["no-turn", "quarter-turn", "half-turn", "three-quarter-turn"],
        models: &[
            |input| search(input, Turns(&[1, 2, 3])),
            |input| search(input, Turns(&[0, 2, 3])),
            |input| search(input, Turns(&[0, 1, 3])),
            |input| search(input, Turns(&[0, 1, 2])),
            |input| search(input, Turns(&[0, 1])),
            |input| search(input, Turns(&[0])),
        ],
    },
    Mistake {
        sentence: "Keeping the sizes from before a turn. A quarter turn swaps height and width.",
        samples: &["upright-and-flat"],
        models: &[
            |input| search(input, OldSizesInTheArea),
            |input| search(input, OldSizesThroughout),
            |input| search(input, OldSizesOutOfRange),
        ],
    },
    Mistake {
        sentence: "Transposing instead of turning. Reverse the rows first, or the piece is only mirrored.",
        samples: &["half-turn"],
        models: &[|input| search(input, Transposes)],
    },
    Mistake {
        sentence: "Allowing a mirror image. A piece may only be turned.",
        samples: &["mirror-would-fit"],
        models: &[|input| search(input, Mirrors)],
    },
    Mistake {
        sentence: "Offsets that stop short of side by side. Include those at which the grids only touch.",
        samples: &["side-by-side"],
        models: &[|input| search(input, NeverSideBySide)],
    },
    Mistake {
        sentence: "Never letting the grids overlap. Only two 1s clash.",
        samples: &["inside-a-ring"],
        models: &[|input| search(input, GridsNeverOverlap)],
    },
    Mistake {
        sentence: "A best area that starts at 2,500. Two full pieces need 5,000, so start higher.",
        samples: &["solid-50"],
        models: &[|input| search(input, StartsAt2500)],
    },
    Mistake {
        sentence: "Keeping a row in 32 bits. It has up to 50 cells, and 100 once it is shifted.",
        samples: &["wider-than-32"],
        models: &[|input| search(input, RowsIn32Bits)],
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    NoNegatives,
    NoNegativesFirstMoves,
    NoNegativesBothTurn,
    NoNegativesBothTurnAndSwap,
    Turns(&'static [usize]),
    OldSizesInTheArea,
    /// In a roomy array, where they cut the turned piece.
    OldSizesThroughout,
    /// In lists, where they lead out of range.
    OldSizesOutOfRange,
    Transposes,
    Mirrors,
    NeverSideBySide,
    GridsNeverOverlap,
    StartsAt2500,
    RowsIn32Bits,
}

fn search(input: &str, flaw: Flaw) -> Outcome {
    let Pair(first, second) = Pair::parse(input).expect("models get legal input");
    let (height, width) = (second.height, second.width);
    let turns = |piece: &Piece| -> Vec<Piece> { (0..4).map(|turns| piece.turned(turns)).collect() };
    let cut = |piece: &Piece| {
        Grid::from_fn(height, width, |r, c| {
            r < piece.height && c < piece.width && piece[(r, c)]
        })
    };
    let (fixed, moving) = match flaw {
        OldSizesOutOfRange if height != width => return Outcome::NoAnswer,
        OldSizesThroughout => (vec![first], turns(&second).iter().map(cut).collect()),
        NoNegativesFirstMoves => (vec![second], turns(&first)),
        NoNegativesBothTurn | NoNegativesBothTurnAndSwap => (turns(&first), turns(&second)),
        Turns(tried) => (
            vec![first],
            tried.iter().map(|&turns| second.turned(turns)).collect(),
        ),
        Transposes => (vec![first], vec![second.turned(1).mirrored(), second]),
        Mirrors => (
            vec![first],
            [turns(&second), turns(&second.mirrored())].concat(),
        ),
        _ => (vec![first], turns(&second)),
    };
    let mut best = if flaw == StartsAt2500 {
        2_500
    } else {
        i64::MAX
    };
    for fixed in &fixed {
        for moving in &moving {
            let sides = match flaw {
                OldSizesInTheArea => (height, width),
                _ => (moving.height, moving.width),
            };
            best = slide(fixed, moving, sides, flaw, best);
            if flaw == NoNegativesBothTurnAndSwap {
                best = slide(moving, fixed, (fixed.height, fixed.width), flaw, best);
            }
        }
    }
    match best {
        i64::MAX => Outcome::NoAnswer,
        _ => Outcome::Answer(best),
    }
}

/// The `best` area after every offset, when `moving` is taken to have these `sides`.
fn slide(fixed: &Piece, moving: &Piece, sides: (usize, usize), flaw: Flaw, mut best: i64) -> i64 {
    let masks = |piece: &Piece| -> Vec<u128> {
        let mask = |row: &[bool]| {
            row.iter()
                .rfold(0, |mask, &cell| mask * 2 + u128::from(cell))
        };
        let stored = piece.cells.chunks(piece.width).map(|row| match flaw {
            GridsNeverOverlap => (1 << row.len()) - 1,
            RowsIn32Bits => (mask(row) as u32).into(),
            _ => mask(row),
        });
        stored.collect()
    };
    let offsets = |fixed: usize, moving: usize| match flaw {
        NoNegatives | NoNegativesFirstMoves | NoNegativesBothTurn | NoNegativesBothTurnAndSwap => {
            0..=fixed as i64
        }
        NeverSideBySide => 1 - moving as i64..=fixed as i64 - 1,
        _ => -(moving as i64)..=fixed as i64,
    };
    let span = |fixed: usize, offset: i64, moving: usize| {
        (offset + moving as i64).max(fixed as i64) - offset.min(0)
    };
    let (fixed_rows, moving_rows) = (masks(fixed), masks(moving));
    for down in offsets(fixed.height, moving.height) {
        let (ours, theirs) = (
            &fixed_rows[down.max(0) as usize..],
            &moving_rows[(-down).max(0) as usize..],
        );
        for right in offsets(fixed.width, moving.width) {
            let area = span(fixed.height, down, sides.0) * span(fixed.width, right, sides.1);
            let is_clear =
                |(a, b): (&u128, &u128)| (a << (-right).max(0)) & (b << right.max(0)) == 0;
            if area < best && ours.iter().zip(theirs).all(is_clear) {
                best = area;
            }
        }
    }
    best
}
