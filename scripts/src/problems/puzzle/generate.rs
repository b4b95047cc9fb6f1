//! Cases for stress and for the benchmark.

use super::case::{trimmed, Pair, Piece, MAX_SIDE};
use crate::problems::grid::{spots, Grid};
use crate::problems::{boxed, Case, EdgeCase, Shape, Size};
use crate::Rng;
use std::ops::RangeInclusive;

/// Height and width.
type Sides = (usize, usize);

const FULL: Sides = (MAX_SIDE, MAX_SIDE);
const ROW: Sides = (1, MAX_SIDE);

pub fn edge_cases() -> Vec<EdgeCase> {
    let mut all = solid_pairs();
    all.extend(one_inside_the_other());
    all.extend(long_with_short());
    all.extend(far_along_a_bar());
    all.extend(overlapping_pairs());
    for turns in 0..4 {
        for sides @ (height, width) in [(4, 5), FULL] {
            all.push(edge_case("cross", sides, turns, move |rng| {
                cross(rng, height, width)
            }));
        }
        let thin = (3, MAX_SIDE);
        let reach = if turns < 2 { 45 } else { -45 };
        let build = move |rng: &mut Rng| interlocked(rng, thin, thin, (0, reach));
        all.push(edge_case("thin and interlocked", thin, turns, build));
    }
    all.push(edge_case("mirror images", FULL, 0, |rng| {
        let Pair(first, second) = interlocked(rng, FULL, FULL, (0, 0));
        Pair(first, second.mirrored())
    }));
    for &(name, build) in &SHAPES[1..] {
        let size = Size::Maximum;
        let build = Box::new(move |_: &mut Rng| build(MAX_SIDE as u64));
        all.push(EdgeCase { name, size, build });
    }
    all
}

/// The pair from `build`, given so that the second piece needs `turns` quarter turns
/// to lie as it was built. `largest` has the sides of its larger piece.
fn edge_case(
    name: &'static str,
    largest: Sides,
    turns: usize,
    build: impl Fn(&mut Rng) -> Pair + Send + Sync + 'static,
) -> EdgeCase {
    let is_tiny = largest.0.max(largest.1) < 10;
    let size = if is_tiny { Size::Tiny } else { Size::Maximum };
    EdgeCase::new(name, size, move |rng| {
        let Pair(first, second) = build(rng);
        Pair(trimmed(&first), trimmed(&second).rotated(4 - turns % 4))
    })
}

fn solid_pairs() -> Vec<EdgeCase> {
    let most = MAX_SIDE;
    let tiny = [(1, 1), (1, 2), (2, 1)];
    let large = [(1, 1), ROW, (most, 1), FULL];
    // Every two of the tiny, and every two of the large but the pair of single cells.
    let mut sides: Vec<_> = spots(3, 3).map(|(a, b)| (tiny[a], tiny[b])).collect();
    sides.extend(spots(4, 4).skip(1).map(|(a, b)| (large[a], large[b])));
    sides.push(((most, most - 1), (most - 1, most)));
    sides.push(((2, most), (most, 3)));
    sides.push(((25, most), (most, 25)));
    let mut all = Vec::new();
    for (a, b) in sides {
        let build = move |_: &mut Rng| Pair(solid(a), solid(b));
        all.push(edge_case("solid", a.max(b), 0, build));
    }
    all
}

/// The inner piece lies at each end of the offsets, and comes first or second.
fn one_inside_the_other() -> Vec<EdgeCase> {
    let name = "one inside the other";
    let mut all = Vec::new();
    for (outer, inner) in [
        ((1, 6), (1, 2)),
        (ROW, (1, 2)),
        (FULL, (1, 1)),
        ((MAX_SIDE, MAX_SIDE - 1), (3, 4)),
    ] {
        // A single row must keep its two ends.
        let inset = if outer.0 == 1 { 1 } else { 0 };
        let downs = [0, (outer.0 - inner.0) as i64];
        let rights = [inset, (outer.1 - inner.1) as i64 - inset];
        for turns in 0..4 {
            let (down, right) = (downs[turns / 2], rights[turns % 2]);
            let outer_first = move |rng: &mut Rng| interlocked(rng, outer, inner, (down, right));
            let inner_first = move |rng: &mut Rng| interlocked(rng, inner, outer, (-down, -right));
            all.push(edge_case(name, outer, turns, outer_first));
            all.push(edge_case(name, outer, turns + 1, inner_first));
        }
    }
    all
}

/// A short piece fits into the middle of a long one. The long one is upright or flat,
/// and comes first or second.
fn long_with_short() -> Vec<EdgeCase> {
    let mut all = Vec::new();
    for long in [(1, 8), (2, 8), (2, MAX_SIDE)] {
        let (height, width) = long;
        let offset = (0, width as i64 / 2 - 1);
        for turns in 0..4 {
            for is_long_first in [true, false] {
                let build = move |rng: &mut Rng| {
                    let Pair(long, short) = interlocked(rng, long, (height, 2), offset);
                    if is_long_first {
                        Pair(long.rotated(turns), short)
                    } else {
                        Pair(short, long.rotated(turns))
                    }
                };
                all.push(edge_case("a long piece with a short one", long, 0, build));
            }
        }
    }
    all
}

/// The best placement has an offset of 4, which is more than every side but the bar's length.
/// So it is missed if the range of offsets uses another side in place of that length.
///
/// ```text
/// ....BBB.
/// ....BBB.
/// AAAAAABA
/// ```
fn far_along_a_bar() -> Vec<EdgeCase> {
    let mut all = Vec::new();
    // Flat and upright. Both keep the bar's gap at its far end.
    for turns in [0, 1] {
        for is_bar_first in [true, false] {
            let build = move |_: &mut Rng| {
                let bar = Grid::from_fn(1, 8, |_, c| c != 6).rotated(turns);
                let block = Grid::from_fn(3, 3, |r, c| r < 2 || c == 2).rotated(turns);
                if is_bar_first {
                    Pair(bar, block)
                } else {
                    Pair(block, bar)
                }
            };
            all.push(EdgeCase::new("far along a bar", Size::Tiny, build));
        }
    }
    all
}

fn overlapping_pairs() -> Vec<EdgeCase> {
    let last = MAX_SIDE - 1;
    let mut all = Vec::new();
    // The second piece sticks out in each direction, by a little and by a lot.
    for (i, (down, right)) in spots(3, 3).enumerate() {
        let (down, right) = (down as i64 - 1, right as i64 - 1);
        // On a diagonal, side by side is better than any offset beyond 20.
        let far = if down * right == 0 { last as i64 } else { 20 };
        for (turns, reach) in (i..).zip([1, far, far / 2, 2]) {
            let offset = (down * reach, right * reach);
            let build = move |rng: &mut Rng| interlocked(rng, FULL, FULL, offset);
            all.push(edge_case("interlocked", FULL, turns, build));
        }
    }
    // The pieces fit except for one cell, in a corner or in the middle.
    for (turns, spot) in (0..).zip([(0, 0), (0, last), (last, 0), (last, last), (25, 40)]) {
        all.push(edge_case("one cell overlaps", FULL, turns, move |rng| {
            let Pair(mut first, mut second) = interlocked(rng, FULL, FULL, (0, 0));
            first[spot] = true;
            second[spot] = true;
            Pair(first, second)
        }));
    }
    all
}

pub fn random(rng: &mut Rng, size: Size) -> Pair {
    match size {
        Size::Tiny => pair(rng, 1..=4, 1..=5),
        Size::Medium if rng.percent(15) => pair(rng, 1..=3, 5..=MAX_SIDE),
        Size::Medium if rng.percent(10) => pair(rng, 1..=MAX_SIDE, 1..=MAX_SIDE),
        Size::Medium => pair(rng, 2..=9, 2..=9),
        Size::Maximum => pair(rng, 45..=MAX_SIDE, 45..=MAX_SIDE),
    }
}

/// Two pieces of about these sides: unrelated, or made to fit each other.
pub fn pair(rng: &mut Rng, heights: RangeInclusive<usize>, widths: RangeInclusive<usize>) -> Pair {
    let mut sides = || (rng.within(heights.clone()), rng.within(widths.clone()));
    let (a, b) = (sides(), sides());
    let percent_full = rng.pick(&[7, 30, 50, 70, 90, 100]);
    let Pair(first, second) = match rng.within(0..=4) {
        0 => cross(rng, a.0, a.1),
        1 => {
            // Two parts of one rectangle. If one is mirrored, they may no longer fit.
            let Pair(first, rest) = interlocked(rng, a, a, (0, 0));
            let is_mirrored = rng.percent(30);
            Pair(first, if is_mirrored { rest.mirrored() } else { rest })
        }
        2 => {
            let mut offset = |a: usize, b: usize| rng.within(1..=a + b - 1) as i64 - b as i64;
            let offset = (offset(a.0, b.0), offset(a.1, b.1));
            interlocked(rng, a, b, offset)
        }
        _ => Pair(
            random_piece(rng, a.0, a.1, percent_full),
            random_piece(rng, b.0, b.1, percent_full),
        ),
    };
    let mut finish = |piece: &Piece| trimmed(piece).rotated(rng.within(0..=3));
    Pair(finish(&first), finish(&second))
}

fn solid((height, width): Sides) -> Piece {
    Grid::filled(height, width, true)
}

/// Two solid pieces, the second at this offset. Each cell where they overlap goes to
/// one of them at random. The smaller gets the first and last, so it keeps its size.
fn interlocked(rng: &mut Rng, a: Sides, b: Sides, (down, right): (i64, i64)) -> Pair {
    let (mut first, mut second) = (solid(a), solid(b));
    // Each cell where they overlap, as a spot of the first and as a spot of the second.
    let mut shared = Vec::new();
    for in_first @ (r, c) in spots(first.height, first.width) {
        let (row, column) = (r as i64 - down, c as i64 - right);
        if (0..second.height as i64).contains(&row) && (0..second.width as i64).contains(&column) {
            shared.push((in_first, (row as usize, column as usize)));
        }
    }
    for (i, &(in_first, in_second)) in shared.iter().enumerate() {
        let is_an_end = i == 0 || i + 1 == shared.len();
        let goes_to_first = if is_an_end && a != b {
            first.cells.len() < second.cells.len()
        } else {
            rng.percent(50)
        };
        first[in_first] = goes_to_first;
        second[in_second] = !goes_to_first;
    }
    Pair(first, second)
}

fn random_piece(rng: &mut Rng, height: usize, width: usize, percent_full: usize) -> Piece {
    Grid::from_fn(height, width, |_, _| rng.percent(percent_full))
}

/// A band of a frame's rows and a band of its columns. Each cell where they overlap
/// goes to one of them. The bands are thick, so other placements need a larger frame.
pub fn cross(rng: &mut Rng, height: usize, width: usize) -> Pair {
    let mut band = |length: usize| {
        let mut margin = || rng.within(1..=1 + length / 8).min((length - 1) / 2);
        margin()..length - margin()
    };
    let (rows, columns) = (band(height), band(width));
    let owner = random_piece(rng, height, width, 50);
    let across = |r: usize, c: usize| rows.contains(&r) && (!columns.contains(&c) || owner[(r, c)]);
    let upright = |r: usize, c: usize| columns.contains(&c) && !across(r, c);
    let first = Grid::from_fn(height, width, across);
    let second = Grid::from_fn(height, width, upright);
    Pair(trimmed(&first), trimmed(&second))
}

/// Two squares, with `cell(piece, row, column)` telling which cells are filled.
fn squares(side: u64, mut cell: impl FnMut(usize, u64, u64) -> bool) -> Box<dyn Case> {
    let side = side as usize;
    let mut square =
        |piece: usize| Grid::from_fn(side, side, |r, c| cell(piece, r as u64, c as u64));
    boxed(Pair(square(0), square(1)))
}

fn random_squares(side: u64, percent_full: usize) -> Box<dyn Case> {
    let mut rng = Rng::new(1);
    // Two opposite corners put a cell on all four edges.
    squares(side, |_, r, c| {
        rng.percent(percent_full) || r + c == 0 || r + c == 2 * side - 2
    })
}

pub const SHAPES: &[Shape] = &[
    ("solid", |side| squares(side, |_, _, _| true)),
    ("half full", |side| random_squares(side, 50)),
    ("7% full", |side| random_squares(side, 7)),
    ("late clashes", |side| {
        squares(side, |_, r, c| r >= side / 2 || r + c == 0)
    }),
    ("cup and ring", |side| {
        let is_wall = |i: u64| i == 0 || i == side - 1;
        squares(side, |piece, r, c| {
            is_wall(c) || r == side - 1 || (piece == 1 && r == 0)
        })
    }),
];
