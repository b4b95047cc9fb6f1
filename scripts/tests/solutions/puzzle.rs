#[allow(dead_code)] // its `main`
#[clippy::msrv = "1.56"]
#[path = "../../../puzzle/src/main.rs"]
mod submission;

use crate::support::{default_cases, numbers};
use std::io::Read;
use submission::{parse, solve};
use tools::problems::grid::{spots, Grid};
use tools::problems::puzzle::case::{Pair, Piece};
use tools::problems::puzzle::{generate, PROBLEM};
use tools::problems::Bounds;
use tools::problems::Case;
use tools::rng::Rng;
use tools::style::Style;

pub fn answer(input: &mut dyn Read) -> Result<i64, String> {
    parse(input).map(|(first, second)| solve(&first, &second) as i64)
}

/// The answer found cell by cell.
fn by_cells(first: &Piece, second: &Piece) -> i64 {
    let mut least = i64::MAX;
    for turns in 0..4 {
        let second = second.rotated(turns);
        for down in -(second.height as i64)..=first.height as i64 {
            for right in -(second.width as i64)..=first.width as i64 {
                let area = area(first, &second, down, right);
                if area < least && !overlap(first, &second, down, right) {
                    least = area;
                }
            }
        }
    }
    least
}

/// The frame's area, with the second grid's corner at (`down`, `right`).
fn area(first: &Piece, second: &Piece, down: i64, right: i64) -> i64 {
    let rows = [0, first.height as i64, down, down + second.height as i64];
    let columns = [0, first.width as i64, right, right + second.width as i64];
    let extent = |mut edges: [i64; 4]| {
        edges.sort_unstable();
        edges[3] - edges[0]
    };
    extent(rows) * extent(columns)
}

fn overlap(first: &Piece, second: &Piece, down: i64, right: i64) -> bool {
    for row in down.max(0)..(first.height as i64).min(down + second.height as i64) {
        for column in right.max(0)..(first.width as i64).min(right + second.width as i64) {
            let own = ((row - down) as usize, (column - right) as usize);
            if first[(row as usize, column as usize)] && second[own] {
                return true;
            }
        }
    }
    false
}

fn parsed(first: &Piece, second: &Piece) -> (submission::Piece, submission::Piece) {
    parse(&mut Pair(first.clone(), second.clone()).to_string().as_bytes()).unwrap()
}

fn solved(first: &Piece, second: &Piece) -> i64 {
    let (first, second) = parsed(first, second);
    solve(&first, &second) as i64
}

/// Both oracles' answer holds, also with the pieces swapped, rotated or mirrored.
fn assert_solved(pair: &Pair) {
    let (Pair(first, second), expected) = (pair, pair.answer());
    assert_eq!(by_cells(first, second), expected, "{pair}");
    assert_eq!(solved(first, second), expected, "{pair}");
    assert_eq!(solved(second, first), expected, "swapped\n{pair}");
    assert_eq!(
        solved(&first.rotated(1), second),
        expected,
        "rotated\n{pair}"
    );
    assert_eq!(
        solved(&first.mirrored(), &second.mirrored()),
        expected,
        "mirrored\n{pair}"
    );
}

#[test]
fn every_pair_of_pieces_up_to_3_by_3() {
    let mut pieces = Vec::new();
    for (height, width) in spots(3, 3).map(|(h, w)| (h + 1, w + 1)) {
        for code in 0..1 << (height * width) {
            let piece = Grid::from_fn(height, width, |r, c| (code >> (r * width + c)) & 1 == 1);
            pieces.push((parsed(&piece, &piece).0, piece));
        }
    }
    assert_eq!(pieces.len(), 682); // those with empty edges too
    for (our_first, first) in &pieces {
        for (our_second, second) in &pieces {
            let area = solve(our_first, our_second) as i64;
            assert_eq!(area, by_cells(first, second), "{first:?} {second:?}");
        }
    }
}

#[test]
fn seeded_pairs_up_to_50_by_50() {
    let mut rng = Rng::new(1);
    for (side, count) in [(6, 3_000), (15, 1_000), (50, 300)] {
        for _ in 0..count {
            assert_solved(&generate::pair(&mut rng, 1..=side, 1..=side));
        }
    }
}

#[test]
fn sides_where_words_end() {
    let mut rng = Rng::new(2);
    for sides in [62..=66, 126..=130] {
        for (heights, count) in [(1..=4, 100), (62..=66, 20), (126..=130, 10)] {
            for _ in 0..count {
                assert_solved(&generate::pair(&mut rng, heights.clone(), sides.clone()));
            }
        }
    }
}

#[test]
fn pictures_are_legal_packings_of_the_stated_area() {
    for case in default_cases(&PROBLEM) {
        let Pair(first, second) = Pair::parse(&case.to_string(), Bounds::Solution).unwrap();
        let (picture, answer) = (case.picture(Style::PLAIN), case.answer());
        let (rows, caption) = picture.split_once("\n\n").unwrap();
        let rows: Vec<&[u8]> = rows.lines().map(str::as_bytes).collect();
        let [height, width, degrees, down, right] = numbers(caption)[..] else {
            panic!("{caption}");
        };
        assert_eq!((height * width) as i64, answer);

        // Draw it again from the caption alone.
        let corners = |offset, back| {
            if caption.contains(back) {
                (offset, 0)
            } else {
                (0, offset)
            }
        };
        let (tops, lefts) = (corners(down, " up and"), corners(right, " left from"));
        let mut frame = vec![vec![b'.'; width]; height];
        let second = second.rotated(degrees / 90);
        for (piece, top, left, letter) in [
            (first, tops.0, lefts.0, b'A'),
            (second, tops.1, lefts.1, b'B'),
        ] {
            for (r, c) in piece.find(true) {
                assert_eq!(
                    std::mem::replace(&mut frame[top + r][left + c], letter),
                    b'.'
                );
            }
        }
        assert_eq!(frame, rows, "{case}");
    }
}

#[test]
fn shapes_have_the_answers_that_reasoning_and_the_cells_give() {
    for side in [4, 10, 50] {
        let cases: Vec<_> = PROBLEM
            .shapes
            .iter()
            .map(|(_, build)| build(side as u64))
            .collect();
        for case in &cases {
            assert_solved(&Pair::parse(&case.to_string(), Bounds::Solution).unwrap());
        }
        // Solid: side by side. Late clashes: half a turn lays each solid half on an
        // empty one, and the lone corners need one more column. Cup and ring:
        // they are equally wide, so wherever they meet a wall is cut.
        let reasoned = [2 * side * side, side * (side + 1), 2 * side * side];
        assert_eq!([0, 3, 4].map(|shape| cases[shape].answer()), reasoned);
    }
}
