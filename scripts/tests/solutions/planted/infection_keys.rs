//! Bugs of infection that join a seat's row and column into one string, with nothing
//! between them. Then (1, 11) and (11, 1) have the same key.

use std::collections::{HashSet, VecDeque};
use tools::problems::grid::{spots, Grid, Spot};

/// `None` if `bug` is not one of these.
pub fn answer(m: usize, n: usize, sick: &[Spot], immune: &[Spot], bug: &str) -> Option<i64> {
    const COUNTS: &str = ", and counts the keys";
    let key: fn(Spot) -> String = match bug.strip_prefix("joins ")?.trim_end_matches(COUNTS) {
        "row and column from 0" => |(r, c)| format!("{r}{c}"),
        "column and row from 0" => |(r, c)| format!("{c}{r}"),
        "row and column from 1" => |(r, c)| format!("{}{}", r + 1, c + 1),
        "column and row from 1" => |(r, c)| format!("{}{}", c + 1, r + 1),
        _ => panic!("{bug}"),
    };
    let office = Grid::filled(m, n, ());
    let mut seen: HashSet<String> = sick.iter().chain(immune).map(|&seat| key(seat)).collect();
    let mut queue: VecDeque<(Spot, i64)> = sick.iter().map(|&seat| (seat, 0)).collect();
    let mut last_day = 0;
    while let Some((seat, day)) = queue.pop_front() {
        last_day = day;
        for next in office.neighbours(seat) {
            if seen.insert(key(next)) {
                queue.push_back((next, day + 1));
            }
        }
    }
    let has_seen_all = if bug.ends_with(COUNTS) {
        seen.len() == m * n
    } else {
        spots(m, n).all(|seat| seen.contains(&key(seat)))
    };
    Some(if has_seen_all { last_day } else { -1 })
}
