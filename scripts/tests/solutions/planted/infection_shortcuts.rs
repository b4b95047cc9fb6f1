//! Bugs of infection that leave some seats out of a search that is right otherwise.
//! The name of each is what it does, a colon, and to which seats.

use std::collections::VecDeque;
use tools::problems::grid::{spots, Grid, Spot};

/// A set of seats. It is a grid, as a search of a list for each seat would take minutes.
struct Seats(Grid<bool>);

impl Seats {
    fn new(m: usize, n: usize, list: &[Spot]) -> Seats {
        let mut grid = Grid::filled(m, n, false);
        for &seat in list {
            grid[seat] = true;
        }
        Seats(grid)
    }

    /// `seat` may be outside the office.
    fn has(&self, seat: Spot) -> bool {
        seat.0 < self.0.height && seat.1 < self.0.width && self.0[seat]
    }
}

struct Office<'a> {
    m: usize,
    n: usize,
    sick: &'a [Spot],
    immune: &'a [Spot],
    is_sick: Seats,
    is_immune: Seats,
}

/// `None` if `bug` is not one of these.
pub fn answer(m: usize, n: usize, sick: &[Spot], immune: &[Spot], bug: &str) -> Option<i64> {
    let (shortcut, which) = bug.split_once(": ")?;
    let office = Office {
        m,
        n,
        sick,
        immune,
        is_sick: Seats::new(m, n, sick),
        is_immune: Seats::new(m, n, immune),
    };

    let mut sources = sick.to_vec();
    let mut walls = immune.to_vec();
    // Where it looks after the search.
    let mut for_the_healthy: Vec<Spot> = spots(m, n)
        .filter(|&it| !office.is_immune.has(it))
        .collect();
    let mut for_the_last_day = for_the_healthy.clone();
    match shortcut {
        "blocks nothing" => walls.retain(|&seat| !office.is_taken_for_no_wall(seat, which)),
        "skips a source with" => sources.retain(|&seat| !office.is_crowded(seat, which)),
        "looks for the healthy" => for_the_healthy.retain(|&seat| office.lies(seat, which)),
        "looks for the last day" => for_the_last_day.retain(|&seat| office.lies(seat, which)),
        _ => panic!("{bug}"),
    }

    let days = office.days(sources, &Seats::new(m, n, &walls));
    if for_the_healthy.iter().any(|&seat| days[seat].is_none()) {
        return Some(-1);
    }
    let last_day = for_the_last_day.iter().filter_map(|&seat| days[seat]).max();
    Some(last_day.unwrap_or(0))
}

impl Office<'_> {
    /// The day on which each seat falls sick, if only the `sources` pass it on at first.
    fn days(&self, sources: Vec<Spot>, walls: &Seats) -> Grid<Option<i64>> {
        let mut days = Grid::filled(self.m, self.n, None);
        for &seat in self.sick {
            days[seat] = Some(0);
        }
        let mut queue = VecDeque::from(sources);
        while let Some(seat) = queue.pop_front() {
            let neighbours: Vec<Spot> = days.neighbours(seat).collect();
            for next in neighbours {
                if days[next].is_none() && !walls.has(next) {
                    days[next] = days[seat].map(|day| day + 1);
                    queue.push_back(next);
                }
            }
        }
        days
    }

    fn is_taken_for_no_wall(&self, seat: Spot, which: &str) -> bool {
        // In a narrow office, anyone sees that one seat can be in the way.
        if self.immune.len() > 1 || self.m.min(self.n) < 3 {
            return false;
        }
        match which.trim_start_matches("the only immune seat") {
            "" => true,
            ", with one source" => self.sick.len() == 1,
            ", with several sources" => self.sick.len() > 1,
            ", if it is at the edge" => self.seats_to_the_edge(seat) == 0,
            ", if it is not at the edge" => self.seats_to_the_edge(seat) > 0,
            _ => panic!("{which}"),
        }
    }

    fn is_crowded(&self, seat: Spot, which: &str) -> bool {
        let around = sides_of(seat);
        let sick = around.map(|it| self.is_sick.has(it));
        let sick_count = sick.iter().filter(|&&is_sick| is_sick).count();
        let immune_count = around.iter().filter(|&&it| self.is_immune.has(it)).count();
        match which {
            "1 sick beside it" => sick_count == 1,
            "2 sick beside it" => sick_count == 2,
            "3 sick beside it" => sick_count == 3,
            "2 immune beside it" => immune_count == 2,
            "3 immune beside it" => immune_count == 3,
            "the sick on all sides but above" => sick == [false, true, true, true],
            "the sick on all sides but below" => sick == [true, false, true, true],
            "the sick on all sides but the left" => sick == [true, true, false, true],
            "the sick on all sides but the right" => sick == [true, true, true, false],
            _ => panic!("{which}"),
        }
    }

    fn lies(&self, seat: Spot, place: &str) -> bool {
        let is_at_the_edge = self.seats_to_the_edge(seat) == 0;
        let has_an_immune = |seats: [Spot; 4]| seats.iter().any(|&it| self.is_immune.has(it));
        match place {
            "at the edge" => is_at_the_edge,
            "within two seats of the edge" => self.seats_to_the_edge(seat) < 2,
            "beside the edge or an immune seat" => is_at_the_edge || has_an_immune(sides_of(seat)),
            "beside the edge or an immune seat, also diagonally" => {
                is_at_the_edge || has_an_immune(sides_of(seat)) || has_an_immune(corners_of(seat))
            }
            _ => panic!("{place}"),
        }
    }

    fn seats_to_the_edge(&self, (r, c): Spot) -> usize {
        r.min(c).min(self.m - 1 - r).min(self.n - 1 - c)
    }
}

/// Above, below, left and right. They may be outside the office.
fn sides_of((r, c): Spot) -> [Spot; 4] {
    let (above, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
    [(above, c), (r + 1, c), (r, left), (r, c + 1)]
}

/// The four diagonal neighbours. They may be outside the office.
fn corners_of((r, c): Spot) -> [Spot; 4] {
    let (above, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
    [(above, left), (above, c + 1), (r + 1, left), (r + 1, c + 1)]
}
