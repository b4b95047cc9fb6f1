//! The answer found cell by cell, with no bit masks.

use crate::grid::Grid;

pub fn answer(first: &Grid<bool>, second: &Grid<bool>) -> i64 {
    let mut least = i64::MAX;
    for turns in 0..4 {
        let second = second.turned(turns);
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
fn area(first: &Grid<bool>, second: &Grid<bool>, down: i64, right: i64) -> i64 {
    let rows = [0, first.height as i64, down, down + second.height as i64];
    let columns = [0, first.width as i64, right, right + second.width as i64];
    let extent = |mut edges: [i64; 4]| {
        edges.sort_unstable();
        edges[3] - edges[0]
    };
    extent(rows) * extent(columns)
}

fn overlap(first: &Grid<bool>, second: &Grid<bool>, down: i64, right: i64) -> bool {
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
