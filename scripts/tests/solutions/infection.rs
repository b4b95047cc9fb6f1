#[allow(dead_code)] // its `main`
#[clippy::msrv = "1.56"]
#[path = "../../../infection/src/main.rs"]
mod submission;

use crate::support::{default_cases, picture};
use std::io::Read;
use submission::{parse, solution, Seat};
use tools::problems::grid::{spots, Grid, Spot};
use tools::problems::infection::case::Outbreak;
use tools::problems::infection::case::Person::{self, Healthy, Immune, Sick};
use tools::problems::infection::PROBLEM;
use tools::problems::Bounds;
use tools::style::Style;

pub fn answer(input: &mut dyn Read) -> Result<i64, String> {
    parse(input).map(|(m, n, sick, immune)| solution(m, n, &sick, &immune).into())
}

/// The statement, word for word: every day, look at every seat.
fn simulate(office: &Grid<Person>) -> i64 {
    let mut office = office.clone();
    let mut days = 0;
    while office.cells.contains(&Person::Healthy) {
        let exposed = |&seat: &Spot| {
            office
                .neighbours(seat)
                .any(|next| office[next] == Person::Sick)
        };
        let caught: Vec<Spot> = office.find(Person::Healthy).filter(exposed).collect();
        if caught.is_empty() {
            return -1;
        }
        for seat in caught {
            office[seat] = Person::Sick;
        }
        days += 1;
    }
    days
}

fn solved(office: &Grid<Person>) -> i64 {
    let list = |person| -> Vec<Seat> {
        office
            .find(person)
            .map(|(r, c)| [r as u16 + 1, c as u16 + 1])
            .collect()
    };
    solution(office.height, office.width, &list(Sick), &list(Immune)).into()
}

#[test]
fn the_function_takes_the_statements_examples() {
    assert_eq!(solution(2, 4, &[[1, 4], [2, 2]], &[[1, 2]]), 2);
    assert_eq!(solution(3, 3, &[[2, 2]], &[[1, 2], [2, 1], [2, 3]]), -1);
    assert_eq!(solution(2, 2, &[[1, 1], [2, 2]], &[[1, 2], [2, 1]]), 0);
}

#[test]
fn every_office_of_up_to_12_seats() {
    let mut checked = 0;
    for (height, width) in spots(13, 13).filter(|(h, w)| (1..=12).contains(&(h * w))) {
        for code in 0..3usize.pow((height * width) as u32) {
            let digit = |r, c| code / 3usize.pow((r * width + c) as u32) % 3;
            let office = Grid::from_fn(height, width, |r, c| [Healthy, Sick, Immune][digit(r, c)]);
            assert_eq!(solved(&office), simulate(&office), "{office:?}");
            checked += 1;
        }
    }
    assert_eq!(checked, 3_872_523); // the sum of 3^k, once for each divisor of k
}

#[test]
fn day_maps_obey_the_rule_of_spread() {
    let mut checked = 0;
    for case in default_cases(&PROBLEM) {
        let office = Outbreak::parse(&case.to_string(), Bounds::Solution)
            .unwrap()
            .office();
        let (picture, answer) = (case.picture(Style::PLAIN), case.answer());
        assert!(picture.lines().all(|line| line.len() <= 80), "{picture}");
        if picture.contains("scaled down") {
            assert!(office.width > 20, "{picture}");
            continue;
        }
        let rows: Vec<Vec<&str>> = picture
            .lines()
            .map(|line| line.split_whitespace().collect())
            .collect();
        let map = Grid::from_fn(office.height, office.width, |r, c| rows[r][c]);
        let day = |seat| {
            if map[seat] == "S" {
                Some(0)
            } else {
                map[seat].parse::<i64>().ok()
            }
        };
        for seat in spots(office.height, office.width) {
            let expected = match (office[seat], map.neighbours(seat).filter_map(day).min()) {
                (Sick, _) => "S".into(),
                (Immune, _) => "#".into(),
                (Healthy, None) => "x".into(),
                (Healthy, Some(earliest)) => (earliest + 1).to_string(),
            };
            assert_eq!(map[seat], expected, "{picture}");
        }
        let last = spots(office.height, office.width)
            .filter_map(day)
            .max()
            .unwrap();
        assert_eq!(answer, if map.cells.contains(&"x") { -1 } else { last });
        checked += 1;
    }
    assert!(checked > 1_500);
}

#[test]
fn a_scaled_map_shows_the_last_day_of_each_block() {
    // Three seats to a block, and 20 days to a digit. Seat 200 is walled off.
    let picture = picture(&PROBLEM, "1, 200, [[1,1]], [[1,199]]");
    let expected: String = (1..66)
        .map(|block| ((3 * block + 2) / 20).to_string())
        .collect();
    assert_eq!(picture.lines().next().unwrap(), format!("S{expected}x"));
    assert!(picture.contains("each 3 x 3 seats") && picture.contains("steps of 20 days"));
}

#[test]
fn shapes_have_the_answers_that_reasoning_and_simulation_give() {
    let built = |shape: usize, side| (PROBLEM.shapes[shape].1)(side);
    // Open: from corner to corner. Serpentine: each two rows add 301 seats.
    assert_eq!(
        [0, 1].map(|shape| built(shape, 300).answer()),
        [2 * 299, 150 * 301 - 1]
    );
    for (shape, side) in spots(PROBLEM.shapes.len(), 40).filter(|&(_, side)| side > 3) {
        let case = built(shape, side as u64);
        let office = Outbreak::parse(&case.to_string(), Bounds::Solution)
            .unwrap()
            .office();
        assert_eq!(case.answer(), simulate(&office), "{case}");
    }
    assert!(built(2, 300).answer() > 59_500);
}
