use super::cases::Person::{self, Healthy, Immune, Sick};
use super::mistakes::{attempt, read, Slip, MISTAKES};
use super::submission::{solution, Seat};
use super::{oracle, PROBLEM};
use crate::grid::{spots, Grid};
use crate::problems::proof;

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
            assert_eq!(solved(&office), oracle::simulate(&office), "{office:?}");
            checked += 1;
        }
    }
    assert_eq!(checked, 3_872_523); // the sum of 3^k, once for each divisor of k
}

#[test]
fn the_two_oracles_agree() {
    for case in proof::default_cases(&PROBLEM).take(1_500) {
        let office = read(&case.to_string()).office;
        assert_eq!(oracle::relax(&office), oracle::simulate(&office), "{case}");
    }
}

#[test]
fn samples_match_the_oracle_and_catch_each_mistake() {
    proof::assert_samples_are_true(&PROBLEM, read);
    proof::assert_samples_catch(&PROBLEM, MISTAKES, attempt);
}

#[test]
fn stress_finds_each_mistake() {
    proof::assert_stress_finds(&PROBLEM, MISTAKES, attempt, |slip| {
        slip == Slip::DaysIn16Bits
    });
}

#[test]
fn day_maps_obey_the_rule_of_spread() {
    let mut checked = 0;
    for case in proof::default_cases(&PROBLEM) {
        let office = read(&case.to_string()).office;
        let (picture, answer) = proof::picture(&PROBLEM, &case.to_string());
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
    let (picture, _) = proof::picture(&PROBLEM, "1, 200, [[1,1]], [[1,199]]");
    let expected: String = (1..66)
        .map(|block| ((3 * block + 2) / 20).to_string())
        .collect();
    assert_eq!(picture.lines().next().unwrap(), format!("S{expected}x"));
    assert!(picture.contains("each 3 x 3 seats") && picture.contains("steps of 20 days"));
}
