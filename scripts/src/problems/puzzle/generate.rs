//! Cases for stress and for the benchmark.

use super::case::{trimmed, Pair, Piece, MAX_SIDE};
use crate::problems::grid::{spots, Grid};
use crate::problems::{boxed, Case, Corner, Shape, Size};
use crate::rng::Rng;
use std::ops::RangeInclusive;

/// Height and width.
type Sides = (usize, usize);

pub fn corners() -> Vec<Corner> {
    const MOST: usize = MAX_SIDE;
    let mut corners = Vec::new();
    // The pieces come in this order, and the second must be turned `turns` times.
    let mut add = |name, size, turns: usize, build: Box<dyn Fn(&mut Rng) -> Pair + Send + Sync>| {
        corners.push(Corner::new(name, size, move |rng| {
            let Pair(first, second) = build(rng);
            Pair(trimmed(&first), trimmed(&second).turned(4 - turns % 4))
        }));
    };
    let tiny = [(1, 1), (1, 2), (2, 1)];
    let large = [(1, 1), (1, MOST), (MOST, 1), (MOST, MOST)];
    let uneven = [
        ((MOST, MOST - 1), (MOST - 1, MOST)),
        ((2, MOST), (MOST, 3)),
        ((25, MOST), (MOST, 25)),
    ];
    let solids = spots(3, 3).map(|(a, b)| (Size::Tiny, (tiny[a], tiny[b])));
    let solids = solids.chain(
        spots(4, 4)
            .skip(1)
            .map(|(a, b)| (Size::Maximum, (large[a], large[b]))),
    );
    for (size, (a, b)) in solids.chain(uneven.map(|sides| (Size::Maximum, sides))) {
        add(
            "solid",
            size,
            0,
            Box::new(move |_| Pair(solid(a), solid(b))),
        );
    }
    // One piece fits in the other, at each end of the offsets; then with the roles changed.
    for (size, outer, inner) in [
        (Size::Tiny, (1, 6), (1, 2)),
        (Size::Maximum, (1, MOST), (1, 2)),
        (Size::Maximum, (MOST, MOST), (1, 1)),
        (Size::Maximum, (MOST, MOST - 1), (3, 4)),
    ] {
        let (down, right) = ((outer.0 - inner.0) as i64, (outer.1 - inner.1) as i64);
        let inset = i64::from(outer.0 == 1);
        let offsets = [
            (0, inset),
            (0, right - inset),
            (down, inset),
            (down, right - inset),
        ];
        for (turns, (down, right)) in offsets.into_iter().enumerate() {
            let name = "one inside the other";
            add(
                name,
                size,
                turns,
                Box::new(move |rng| interlocked(rng, outer, inner, (down, right))),
            );
            add(
                name,
                size,
                turns + 1,
                Box::new(move |rng| interlocked(rng, inner, outer, (-down, -right))),
            );
        }
    }
    // Each direction in which the second piece can stick out: barely, and nearly whole.
    let (full, far) = ((MOST, MOST), MOST as i64 - 1);
    for (i, (down, right)) in spots(3, 3).enumerate() {
        let (down, right) = (down as i64 - 1, right as i64 - 1);
        let far = if down * right == 0 { far } else { 20 }; // beyond that, side by side is better
        for (turns, reach) in [(i, 1), (i + 1, far), (i + 2, far / 2), (i + 3, 2)] {
            let offset = (down * reach, right * reach);
            add(
                "interlocked",
                Size::Maximum,
                turns,
                Box::new(move |rng| interlocked(rng, full, full, offset)),
            );
        }
    }
    // A perfect fit but for one cell, in each corner and in the middle.
    let last = MOST - 1;
    for (turns, spot) in [(0, 0), (0, last), (last, 0), (last, last), (25, 40)]
        .into_iter()
        .enumerate()
    {
        add(
            "one clash",
            Size::Maximum,
            turns,
            Box::new(move |rng| {
                let Pair(mut first, mut second) = interlocked(rng, full, full, (0, 0));
                (first[spot], second[spot]) = (true, true);
                Pair(first, second)
            }),
        );
    }
    for turns in 0..4 {
        for (size, (height, width)) in [(Size::Tiny, (4, 5)), (Size::Maximum, (MOST, MOST))] {
            add(
                "cross",
                size,
                turns,
                Box::new(move |rng| cross(rng, height, width)),
            );
        }
        add(
            "thin and interlocked",
            Size::Maximum,
            turns,
            Box::new(move |rng| {
                let reach = [45, -45][turns / 2];
                interlocked(rng, (3, MOST), (3, MOST), (0, reach))
            }),
        );
    }
    add(
        "mirror images",
        Size::Maximum,
        0,
        Box::new(move |rng| {
            let Pair(first, second) = interlocked(rng, full, full, (0, 0));
            Pair(first, second.mirrored())
        }),
    );
    for shape in &SHAPES[1..] {
        let build = Box::new(|_: &mut Rng| (shape.build)(MOST as u64));
        corners.push(Corner {
            name: shape.name,
            size: Size::Maximum,
            build,
        });
    }
    corners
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
    let full = rng.pick(&[7, 30, 50, 70, 90, 100]);
    let Pair(first, second) = match rng.within(0..=4) {
        0 => cross(rng, a.0, a.1),
        1 => {
            // A jigsaw, which may be spoilt by a mirror that no turn undoes.
            let Pair(first, rest) = interlocked(rng, a, a, (0, 0));
            Pair(
                first,
                if rng.percent(30) {
                    rest.mirrored()
                } else {
                    rest
                },
            )
        }
        2 => {
            let mut offset = |a: usize, b: usize| rng.within(1..=a + b - 1) as i64 - b as i64;
            let offset = (offset(a.0, b.0), offset(a.1, b.1));
            interlocked(rng, a, b, offset)
        }
        _ => Pair(speckles(rng, a.0, a.1, full), speckles(rng, b.0, b.1, full)),
    };
    let mut finish = |piece: &Piece| trimmed(piece).turned(rng.within(0..=3));
    Pair(finish(&first), finish(&second))
}

fn solid((height, width): Sides) -> Piece {
    Grid::filled(height, width, true)
}

/// Two solid pieces with the second at this offset, which share out by chance the
/// cells where they meet. The smaller gets the first and last, and so keeps its sides.
fn interlocked(rng: &mut Rng, a: Sides, b: Sides, (down, right): (i64, i64)) -> Pair {
    let (mut first, mut second) = (solid(a), solid(b));
    let in_second =
        |(r, c): (usize, usize)| ((r as i64 - down) as usize, (c as i64 - right) as usize);
    let shared = spots(a.0, a.1).map(|spot| (spot, in_second(spot)));
    let shared: Vec<_> = shared.filter(|&(_, (r, c))| r < b.0 && c < b.1).collect();
    for (i, &(ours, theirs)) in shared.iter().enumerate() {
        let is_an_end = i == 0 || i + 1 == shared.len();
        first[ours] = if is_an_end && a != b {
            a.0 * a.1 < b.0 * b.1
        } else {
            rng.percent(50)
        };
        second[theirs] = !first[ours];
    }
    Pair(first, second)
}

fn speckles(rng: &mut Rng, height: usize, width: usize, full: usize) -> Piece {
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
    let owner = speckles(rng, height, width, 50);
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
    },
    Shape {
        name: "half full",
        build: |side| speckled(side, 50),
    },
    Shape {
        name: "7% full",
        build: |side| speckled(side, 7),
    },
    Shape {
        name: "late clashes",
        build: |side| squares(side, |_, r, c| r >= side / 2 || r + c == 0),
    },
    Shape {
        name: "cup and ring",
        build: |side| {
            let is_wall = |i: u64| i == 0 || i == side - 1;
            squares(side, |piece, r, c| {
                is_wall(c) || r == side - 1 || (piece == 1 && r == 0)
            })
        },
    },
];
