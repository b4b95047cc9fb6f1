use super::cases::{self, Pair, Piece};
use super::mistakes::{attempt, read, Slip, MISTAKES};
use super::submission::{self, parse, solve};
use super::{oracle, PROBLEM};
use crate::grid::{spots, Grid};
use crate::problems::{proof, Case};
use crate::rng::Rng;

fn parsed(first: &Piece, second: &Piece) -> (submission::Piece, submission::Piece) {
    parse(&mut Pair(first.clone(), second.clone()).to_string().as_bytes()).unwrap()
}

fn solved(first: &Piece, second: &Piece) -> i64 {
    let (first, second) = parsed(first, second);
    solve(&first, &second).area() as i64
}

/// The oracle's answer holds, also with the pieces swapped, turned or mirrored.
fn assert_solved(pair: &Pair) {
    let (Pair(first, second), expected) = (pair, pair.answer());
    assert_eq!(solved(first, second), expected, "{pair}");
    assert_eq!(solved(second, first), expected, "swapped\n{pair}");
    assert_eq!(solved(&first.turned(1), second), expected, "turned\n{pair}");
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
            let area = solve(our_first, our_second).area() as i64;
            assert_eq!(area, oracle::answer(first, second), "{first:?} {second:?}");
        }
    }
}

#[test]
fn seeded_pairs_up_to_50_by_50() {
    let mut rng = Rng::new(1);
    for (side, count) in [(6, 3_000), (15, 1_000), (50, 300)] {
        for _ in 0..count {
            assert_solved(&cases::pair(&mut rng, 1..=side, 1..=side));
        }
    }
}

#[test]
fn sides_where_words_end() {
    let mut rng = Rng::new(2);
    for sides in [62..=66, 126..=130] {
        for (heights, count) in [(1..=4, 100), (62..=66, 20), (126..=130, 10)] {
            for _ in 0..count {
                assert_solved(&cases::pair(&mut rng, heights.clone(), sides.clone()));
            }
        }
    }
}

#[test]
fn built_crosses_defeat_the_published_shortcut() {
    let shortcut = |input: &str| attempt(input, Some(Slip::NoCrosses)).unwrap();
    assert_eq!(shortcut("3 3 111 001 111 1 5 11101"), 18);
    let mut rng = Rng::new(3);
    let crosses: Vec<Pair> = (0..200)
        .map(|i| cases::cross(&mut rng, 5 + i % 5, 5 + i % 7))
        .collect();
    crosses.iter().for_each(assert_solved);
    let missed = crosses
        .iter()
        .filter(|pair| shortcut(&pair.to_string()) != pair.answer())
        .count();
    assert!(missed > crosses.len() / 2, "{missed}");
}

#[test]
fn samples_match_the_oracle_and_catch_each_mistake() {
    proof::assert_samples_are_true(&PROBLEM, read);
    proof::assert_samples_catch(&PROBLEM, MISTAKES, attempt);
}

#[test]
fn stress_finds_each_mistake() {
    proof::assert_stress_finds(&PROBLEM, MISTAKES, attempt, |_| false);
}

#[test]
fn pictures_are_legal_packings_of_the_stated_area() {
    for case in proof::default_cases(&PROBLEM) {
        let Pair(first, second) = read(&case.to_string());
        let (picture, answer) = proof::picture(&PROBLEM, &case.to_string());
        let (rows, caption) = picture.split_once("\n\n").unwrap();
        let rows: Vec<&[u8]> = rows.lines().map(str::as_bytes).collect();
        let [height, width, degrees, down, right] = proof::numbers(caption)[..] else {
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
        let second = second.turned(degrees / 90);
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
