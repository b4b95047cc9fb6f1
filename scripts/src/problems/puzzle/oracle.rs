//! The best placement, with no bit masks and no search for an overlap.
//!
//! Write each piece as a polynomial with a term for each cell, one of them
//! backwards. Each term of their product then counts the cells that overlap at one
//! offset. So one multiplication tests every offset.

use super::case::{Pair, Piece};
use crate::problems::grid::spots;

/// Where the second piece goes after `turns` clockwise quarter turns, and the frame.
#[derive(Clone, Copy)]
pub struct Placement {
    pub turns: usize,
    pub down: isize,
    pub right: isize,
    pub height: usize,
    pub width: usize,
}

impl Placement {
    pub fn area(&self) -> usize {
        self.height * self.width
    }
}

pub fn best(Pair(first, second): &Pair) -> Placement {
    let side_by_side = place(first, second, 0, 0, first.width as isize);
    let mut best = side_by_side;
    for turns in 0..4 {
        let free = free_placements(first, &second.rotated(turns), turns);
        // Of equal frames, the narrowest is shown, with the second piece furthest left and up.
        let order = |at: &Placement| (at.area(), at.width, at.right, at.down);
        if let Some(least) = free.into_iter().min_by_key(order) {
            if least.area() < best.area() {
                best = least;
            }
        }
    }
    best
}

/// All in which no cells overlap, from touching on one side to touching on the other.
/// `second` has had its `turns`.
fn free_placements(first: &Piece, second: &Piece, turns: usize) -> Vec<Placement> {
    let (rows, columns) = (first.height + second.height, first.width + second.width);
    let overlaps = product(first, &second.rotated(2), columns, rows * columns);
    let mut free = Vec::new();
    for (r, c) in spots(rows + 1, columns + 1) {
        // In row 0 and in column 0, the second piece is above or left of the first.
        if r == 0 || c == 0 || overlaps[(r - 1) * columns + c - 1] == 0 {
            let down = r as isize - second.height as isize;
            let right = c as isize - second.width as isize;
            free.push(place(first, second, turns, down, right));
        }
    }
    free
}

fn place(first: &Piece, second: &Piece, turns: usize, down: isize, right: isize) -> Placement {
    Placement {
        turns,
        down,
        right,
        height: extent(first.height, down, second.height),
        width: extent(first.width, right, second.width),
    }
}

/// The length that two sides cover, when the second starts `offset` after the first.
fn extent(first: usize, offset: isize, second: usize) -> usize {
    let start = offset.min(0);
    let end = (offset + second as isize).max(first as isize);
    end.abs_diff(start)
}

/// Above any count of cells, and with roots of unity for up to 2^23 terms.
const PRIME: u64 = 998_244_353;

/// The product's terms, all multiplied by the same non-zero number. Cell (r, c) is the
/// power `r * stride + c`.
fn product(a: &Piece, b: &Piece, stride: usize, terms: usize) -> Vec<u64> {
    let a = transform(polynomial(a, stride, terms));
    let b = transform(polynomial(b, stride, terms));
    let mut product = transform(a.iter().zip(b).map(|(a, b)| a * b % PRIME).collect());
    product[1..].reverse(); // which makes that transform the inverse one
    product
}

/// The transform needs a length that is a power of two.
fn polynomial(piece: &Piece, stride: usize, terms: usize) -> Vec<u64> {
    let mut polynomial = vec![0; terms.next_power_of_two()];
    for (r, c) in piece.find(true) {
        polynomial[r * stride + c] = 1;
    }
    polynomial
}

/// The number-theoretic transform: a polynomial's values at the roots of unity.
/// This is Stockham's form, which needs no reordering of the terms.
fn transform(mut terms: Vec<u64>) -> Vec<u64> {
    let half = terms.len() / 2;
    let root = root_of_unity(terms.len());
    let powers = std::iter::successors(Some(1), |power| Some(power * root % PRIME));
    let powers: Vec<u64> = powers.take(half).collect();
    let mut next = terms.clone();
    let mut step = half;
    while step > 0 {
        for i in 0..half {
            let start = i & !(step - 1); // i, rounded down to a multiple of step
            let even = terms[start + i];
            let odd = terms[start + i + step] * powers[start] % PRIME;
            next[i] = (even + odd) % PRIME;
            next[i + half] = (even + PRIME - odd) % PRIME;
        }
        std::mem::swap(&mut terms, &mut next);
        step /= 2;
    }
    terms
}

/// `order` is a power of two.
fn root_of_unity(order: usize) -> u64 {
    // This is 3^119. It has order 2^23, and each squaring halves that.
    let mut root = 15_311_432;
    for _ in order.ilog2()..23 {
        root = root * root % PRIME;
    }
    root
}
