use crate::support::numbers;
use std::collections::VecDeque;

pub const BUGS: &str = "
sources marked late
50,000 for infinity
holds 65,535 sick
holds 65,535 immune
holds 10,000 sources
queue of 65,536 in all
queue of 30,000 at once
stride m when both sides pass 255
last look covers only a square
last look skips the last row
last look skips the first seat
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
drops the last of many sources
drops the last of many immune
one immune is taken for none
the healthy counted in 16 bits
columns tested against m
stops after 1,000 days
";

pub fn program(input: &str, bug: &str) -> Option<i64> {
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
    match bug {
        "0 when at most one is healthy" if healthy <= 1 => return Some(0),
        "the healthy counted in 16 bits" if healthy as i16 <= 0 => return Some(0),
        "-1 if a source is walled in" if healthy > 0 && sick.iter().take(9).any(is_walled_in) => {
            return Some(-1)
        }
        "-1 if a row is all immune" if healthy > 0 && (1..m.min(30) - 1).any(is_a_wall) => {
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
    let marked = if bug == "sources marked late" {
        &sick[..1]
    } else {
        &sick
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
        _ => (usize::MAX, usize::MAX),
    };
    let (no_top, no_left) = (
        bug == "never steps up into the first row",
        bug == "never steps left",
    );
    let mut queue: VecDeque<_> = sick.iter().map(|&seat| (seat, 0)).collect();
    let (mut days, mut taken) = (0, 0);
    while let Some(((r, c), day)) = queue.pop_front() {
        (days, taken) = (day, taken + 1);
        if taken > most_in_all || queue.len() > most_at_once {
            return None;
        }
        *is_sick.get_mut(r * stride + c)? = true;
        let up = if no_top && r == 1 {
            m
        } else {
            r.wrapping_sub(1)
        };
        let left = if no_left { n } else { c.wrapping_sub(1) };
        let up = if r == 0 && bug == "row -1 is the last row" {
            m - 1
        } else {
            up
        };
        let left = if c == 0 && bug == "column -1 is the last column" {
            n - 1
        } else {
            left
        };
        let n = if bug == "columns tested against m" {
            n.min(m)
        } else {
            n
        };
        for (r, c) in [(up, c), (r + 1, c), (r, left), (r, c + 1)] {
            if r < m
                && c < n
                && day < most_days
                && !is_immune[key((r, c))]
                && !*is_sick.get(r * stride + c)?
            {
                is_sick[r * stride + c] = true;
                queue.push_back(((r, c), day + 1));
            }
        }
    }
    let (first, rows, columns) = match bug {
        "last look covers only a square" => (0, m.min(n), m.min(n)),
        "last look skips the last row" => (0, m - 1, n),
        "last look skips the first seat" => (1, m, n),
        "0 when nothing spreads" if days == 0 => return Some(0),
        _ => (0, m, n),
    };
    for (r, c) in (first..rows * columns).map(|i| (i / columns, i % columns)) {
        if !is_immune[key((r, c))] && !*is_sick.get(r * stride + c)? {
            return Some(-1);
        }
    }
    Some(if bug == "days in a byte" {
        days % 256
    } else {
        days
    } as i64)
}
