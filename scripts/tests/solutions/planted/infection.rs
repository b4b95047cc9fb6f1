use super::{infection_keys, infection_shortcuts, Catalogue};
use crate::support::numbers;
use std::collections::VecDeque;
use tools::problems::grid::Spot;

pub const CATALOGUE: Catalogue = Catalogue {
    problem: &tools::problems::infection::PROBLEM,
    program,
    largest_answer: 300 * 300,
    usual: USUAL,
    endless: &[],
    rare: RARE,
    combined: Vec::new,
};

const USUAL: &str = "
Spreading from the first source only: first source only
Searching depth-first: depth-first
Marking a seat when it leaves: marks late; marks late, and skips a repeat
Spreading diagonally: diagonals
Never answering -1: never -1
Wrapping from a row's end: wraps at a row's end
Spreading through the immune: through the immune
Counting the last day: counts the day with no new case
Answering -1 when nobody was healthy: -1 when nothing spreads
Swapping m and n: m and n swapped
Joining row and column into one string: joins row and column from 0; joins column and row from 0; joins row and column from 1; joins column and row from 1; joins row and column from 1, and counts the keys
Keeping days in a signed 16-bit: days in 16 bits; the last day in 16 bits
";

const RARE: &str = "
sources marked late
50,000 for infinity
holds 65,535 sick
holds 65,535 immune
holds 10,000 sources
queue of 65,536 in all
queue of 30,000 at once
stride m when both sides pass 255
final scan covers only a square
final scan skips the last row
final scan skips the first seat
arrays of 300 with seats from 1
seats in a byte
stops after m + n days
stops after m * n / 2 days
0 when nothing spreads
never steps up into the first row
never steps left
takes the immune for sorted
immune keyed by row * 100 + column
immune keyed by joined digits
a single row is taken for a column
row -1 is the last row
column -1 is the last column
days in a byte
0 when at most one is healthy
-1 if a source is walled in
-1 if a row is all immune
-1 if a column is all immune
drops the last of many sources
drops the last of many immune
one immune is taken for none
the healthy counted in 16 bits
columns tested against m
stops after 1,000 days
the sick counted twice
the sick counted twice, tested with <=
the immune counted twice
the immune counted twice, tested with <=
blocks nothing: the only immune seat
blocks nothing: the only immune seat, with one source
blocks nothing: the only immune seat, with several sources
blocks nothing: the only immune seat, if it is at the edge
blocks nothing: the only immune seat, if it is not at the edge
skips a source with: 1 sick beside it
skips a source with: 2 sick beside it
skips a source with: 3 sick beside it
skips a source with: 2 immune beside it
skips a source with: 3 immune beside it
skips a source with: the sick on all sides but above
skips a source with: the sick on all sides but below
skips a source with: the sick on all sides but the left
skips a source with: the sick on all sides but the right
looks for the last day: at the edge
looks for the last day: beside the edge or an immune seat
looks for the last day: beside the edge or an immune seat, also diagonally
looks for the healthy: at the edge
looks for the healthy: within two seats of the edge
";

fn program(input: &str, bug: &str) -> Option<i64> {
    let (sick, immune) = input.split_once("]]")?;
    let (sick, immune) = (numbers(sick), numbers(immune));
    let (mut m, mut n) = (sick[0], sick[1]);
    let seats = |list: &[usize]| -> Vec<(usize, usize)> {
        let most = if bug == "seats in a byte" {
            256
        } else {
            usize::MAX
        };
        list.chunks(2)
            .map(|seat| ((seat[0] - 1) % most, (seat[1] - 1) % most))
            .collect()
    };
    let (mut sick, mut immune) = (seats(&sick[2..]), seats(&immune));
    if let Some(answer) = infection_shortcuts::answer(m, n, &sick, &immune, bug) {
        return Some(answer);
    }
    if let Some(answer) = infection_keys::answer(m, n, &sick, &immune, bug) {
        return Some(answer);
    }
    let healthy = m * n - sick.len() - immune.len();
    let is_walled_in = |&(r, c): &(usize, usize)| {
        let around = [
            (r.wrapping_sub(1), c),
            (r + 1, c),
            (r, c.wrapping_sub(1)),
            (r, c + 1),
        ];
        around
            .iter()
            .all(|seat| seat.0 >= m || seat.1 >= n || immune.contains(seat))
    };
    let is_a_wall = |row: usize| immune.iter().filter(|seat| seat.0 == row).count() == n;
    let is_an_upright_wall = |c: usize| immune.iter().filter(|seat| seat.1 == c).count() == m;
    let mut may_enter_the_immune = false;
    match bug {
        "0 when at most one is healthy" if healthy <= 1 => return Some(0),
        "the sick counted twice" if 2 * sick.len() == m * n => return Some(0),
        "the sick counted twice, tested with <=" if 2 * sick.len() >= m * n => return Some(0),
        "the immune counted twice" if 2 * immune.len() == m * n => return Some(0),
        "the immune counted twice, tested with <=" if 2 * immune.len() >= m * n => return Some(0),
        "the healthy counted in 16 bits" if healthy as i16 <= 0 => return Some(0),
        "-1 if a source is walled in" if healthy > 0 && sick.iter().take(9).any(is_walled_in) => {
            return Some(-1)
        }
        "-1 if a row is all immune" if healthy > 0 && (1..m.min(30) - 1).any(is_a_wall) => {
            return Some(-1)
        }
        "-1 if a column is all immune"
            if healthy > 0 && (1..n.min(30) - 1).any(is_an_upright_wall) =>
        {
            return Some(-1)
        }
        "drops the last of many sources" if sick.len() > 100 => drop(sick.pop()),
        "drops the last of many immune" if immune.len() > 100 => drop(immune.pop()),
        "one immune is taken for none" if immune.len() == 1 && m.min(n) > 1 => immune.clear(),
        "holds 65,535 sick" => sick.truncate(65_535),
        "holds 65,535 immune" => immune.truncate(65_535),
        "holds 10,000 sources" => sick.truncate(10_000),
        "arrays of 300 with seats from 1" if m.max(n) == 300 => return None,
        "a single row is taken for a column" if m == 1 => (m, n) = (n, m),
        "m and n swapped" if sick.iter().chain(&immune).any(|&(r, c)| r >= n || c >= m) => {
            return None
        }
        "m and n swapped" => (m, n) = (n, m),
        "through the immune" => may_enter_the_immune = true,
        "takes the immune for sorted" => {
            let mut highest = (0, 0);
            immune.retain(|&seat| {
                highest = highest.max(seat);
                highest == seat
            });
        }
        _ => {}
    }
    let stride = if bug == "stride m when both sides pass 255" && m.min(n) > 255 {
        m
    } else {
        n
    };
    let (by_hundreds, joined) = (
        bug == "immune keyed by row * 100 + column",
        bug == "immune keyed by joined digits",
    );
    let key = |(r, c): (usize, usize)| match (by_hundreds, joined) {
        (true, _) => r * 100 + c,
        (_, true) => (r + 1) * 10usize.pow((c + 1).ilog10() + 1) + c + 1,
        _ => r * n + c,
    };
    let (mut is_immune, mut is_sick) = (vec![false; key((m, n)) + 301_000], vec![false; m * n]);
    immune.iter().for_each(|&seat| is_immune[key(seat)] = true);
    let (marks_late, skips_a_repeat) = (
        bug.starts_with("marks late"),
        bug.ends_with("skips a repeat"),
    );
    let marked = match bug {
        "sources marked late" => &sick[..1],
        _ if marks_late => &[],
        _ => &sick[..],
    };
    for &(r, c) in marked {
        *is_sick.get_mut(r * stride + c)? = true;
    }
    let most_days = match bug {
        "50,000 for infinity" => 50_000,
        "stops after 1,000 days" => 1_000,
        "stops after m + n days" => m + n,
        "stops after m * n / 2 days" if m.min(n) > 100 => m * n / 2 + m,
        _ => usize::MAX,
    };
    let (most_in_all, most_at_once) = match bug {
        "queue of 65,536 in all" => (65_536, usize::MAX),
        "queue of 30,000 at once" => (usize::MAX, 30_000),
        _ => (5 * m * n + 100_000, usize::MAX),
    };
    let mut queue: VecDeque<_> = sick.iter().map(|&seat| (seat, 0)).collect();
    if bug == "first source only" {
        queue.truncate(1);
    }
    let (mut days, mut taken, is_depth_first) = (0, 0, bug == "depth-first");
    while let Some(((r, c), day)) = if is_depth_first {
        queue.pop_back()
    } else {
        queue.pop_front()
    } {
        (days, taken) = (days.max(day), taken + 1);
        if taken > most_in_all || queue.len() > most_at_once {
            return None;
        }
        if std::mem::replace(is_sick.get_mut(r * stride + c)?, true) && skips_a_repeat {
            continue;
        }
        for (r, c) in neighbours((r, c), (m, n), bug) {
            let is_open = may_enter_the_immune || !is_immune[key((r, c))];
            if day < most_days && is_open && !*is_sick.get(r * stride + c)? {
                is_sick[r * stride + c] = !marks_late;
                queue.push_back(((r, c), day + 1));
            }
        }
    }
    let (first, rows, columns) = match bug {
        "final scan covers only a square" => (0, m.min(n), m.min(n)),
        "final scan skips the last row" => (0, m - 1, n),
        "final scan skips the first seat" => (1, m, n),
        "0 when nothing spreads" if days == 0 => return Some(0),
        "-1 when nothing spreads" if days == 0 => return Some(-1),
        "never -1" => (0, 0, n),
        _ => (0, m, n),
    };
    for (r, c) in (first..rows * columns).map(|i| (i / columns, i % columns)) {
        if !is_immune[key((r, c))] && !*is_sick.get(r * stride + c)? {
            return Some(-1);
        }
    }
    Some(match bug {
        "days in a byte" => days % 256,
        "days in 16 bits" => days.min(i16::MAX as usize),
        "the last day in 16 bits" => return Some(i64::from(days as i16)),
        "counts the day with no new case" => days + 1,
        _ => days,
    } as i64)
}

fn neighbours((r, c): Spot, (m, mut n): (usize, usize), bug: &str) -> impl Iterator<Item = Spot> {
    const OUTSIDE: Spot = (usize::MAX, 0);
    let (above, before) = (r.wrapping_sub(1), c.wrapping_sub(1));
    let [mut up, down, mut left, mut right] = [(above, c), (r + 1, c), (r, before), (r, c + 1)];
    let mut diagonals = None;
    match bug {
        "never steps up into the first row" if r == 1 => up = OUTSIDE,
        "never steps left" => left = OUTSIDE,
        "row -1 is the last row" if r == 0 => up = (m - 1, c),
        "column -1 is the last column" if c == 0 => left = (r, n - 1),
        "wraps at a row's end" if c == 0 => left = (above, n - 1),
        "wraps at a row's end" if c == n - 1 => right = (r + 1, 0),
        "columns tested against m" => n = n.min(m),
        "diagonals" => {
            diagonals = Some([
                (above, before),
                (above, c + 1),
                (r + 1, before),
                (r + 1, c + 1),
            ])
        }
        _ => {}
    }
    let all = [up, down, left, right]
        .into_iter()
        .chain(diagonals.into_iter().flatten());
    all.filter(move |&(r, c)| r < m && c < n)
}
