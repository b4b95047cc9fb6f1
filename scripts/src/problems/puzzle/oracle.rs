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
    let extent = |first: usize, offset: isize, second: usize| {
        let end = (offset + second as isize).max(first as isize);
        end.abs_diff(offset.min(0))
    };
    let place = |turns: usize, second: &Piece, down: isize, right: isize| Placement {
        turns,
        down,
        right,
        height: extent(first.height, down, second.height),
        width: extent(first.width, right, second.width),
    };
    let mut best = place(0, second, 0, first.width as isize);
    for turns in 0..4 {
        let second = second.rotated(turns);
        let (rows, columns) = (first.height + second.height, first.width + second.width);
        let overlaps = product(first, &second.rotated(2), columns, rows * columns);
        // Offsets run from touching on one side to touching on the other.
        let (top, left) = (-(second.height as isize), -(second.width as isize));
        let free = spots(rows + 1, columns + 1)
            .filter(|&(r, c)| r == 0 || c == 0 || overlaps[(r - 1) * columns + c - 1] == 0)
            .map(|(r, c)| place(turns, &second, top + r as isize, left + c as isize));
        let least = free.min_by_key(|at| (at.area(), at.width, at.right, at.down));
        best = least.filter(|it| it.area() < best.area()).unwrap_or(best);
    }
    best
}

/// Above any count of cells, and with roots of unity for up to 2^23 terms.
const PRIME: u64 = 998_244_353;

/// The product's terms, all multiplied by the same non-zero number. Cell (r, c) is the
/// power `r * stride + c`.
fn product(a: &Piece, b: &Piece, stride: usize, terms: usize) -> Vec<u64> {
    let [a, b] = [a, b].map(|piece| {
        let mut polynomial = vec![0; terms.next_power_of_two()];
        piece
            .find(true)
            .for_each(|(r, c)| polynomial[r * stride + c] = 1);
        transform(polynomial)
    });
    let mut product = transform(a.iter().zip(b).map(|(a, b)| a * b % PRIME).collect());
    product[1..].reverse(); // which makes that transform the inverse one
    product
}

/// The number-theoretic transform: a polynomial's values at the roots of unity.
fn transform(mut terms: Vec<u64>) -> Vec<u64> {
    let half = terms.len() / 2;
    // 3^119 has order 2^23, and each squaring halves that.
    let root = (terms.len().ilog2()..23).fold(15_311_432, |root, _| root * root % PRIME);
    let powers = std::iter::successors(Some(1), |power| Some(power * root % PRIME));
    let powers: Vec<u64> = powers.take(half).collect();
    let (mut next, mut step) = (terms.clone(), half);
    while step > 0 {
        for i in 0..half {
            let start = i & !(step - 1);
            let even = terms[start + i];
            let odd = terms[start + i + step] * powers[start] % PRIME;
            (next[i], next[i + half]) = ((even + odd) % PRIME, (even + PRIME - odd) % PRIME);
        }
        std::mem::swap(&mut terms, &mut next);
        step /= 2;
    }
    terms
}
