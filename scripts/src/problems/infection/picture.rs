//! The office, with the day on which each seat falls sick.

use super::submission::{parse, solution, Case, Office};
use crate::grid::{spots, Grid};
use crate::style::{Colour, Style};
use crate::text::counted;
use std::io::Read;

/// In rising order of claim to stand for a block of a scaled-down map.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    #[default]
    Immune,
    SickOn(usize),
    Source,
    Unreached,
}

pub fn explain(input: &mut dyn Read, style: Style) -> Result<(String, i64), String> {
    let case = parse(input)?;
    let (fates, last_day) = fates(&case);
    let cell_width = last_day.to_string().len();
    let mut text = if case.n * (cell_width + 1) - 1 <= style.columns {
        map(&fates, cell_width, " ", style) + "\nnumber: the day on which the seat falls sick\n"
    } else {
        scaled_map(&fates, last_day, style)
    };
    let [source, immune, unreached] =
        [Fate::Source, Fate::Immune, Fate::Unreached].map(|fate| symbol(fate, 1, style));
    text +=
        &format!("{source}: sick from the start   {immune}: immune   {unreached}: never reached\n");
    let answer = solution(case.m, case.n, &case.infests, &case.vaccinateds);
    Ok((text, answer.into()))
}

/// Watches the solution's own office, up to the last day with a new case.
fn fates(case: &Case) -> (Grid<Fate>, usize) {
    let mut fates = Grid::from_fn(case.m, case.n, |_, _| Fate::Unreached);
    for &[row, column] in &case.vaccinateds {
        fates[(usize::from(row) - 1, usize::from(column) - 1)] = Fate::Immune;
    }
    let mut office = Office::new(case.m, case.n, &case.infests, &case.vaccinateds);
    let mut day = 0;
    loop {
        for seat in office.today.seats() {
            let fate = if day == 0 {
                Fate::Source
            } else {
                Fate::SickOn(day)
            };
            fates[(seat / office.stride - 1, seat % office.stride - 1)] = fate;
        }
        office.pass_day();
        if office.today.seats().next().is_none() {
            return (fates, day);
        }
        day += 1;
    }
}

fn scaled_map(fates: &Grid<Fate>, last_day: usize, style: Style) -> String {
    let side = fates.width.div_ceil(style.columns);
    let days = last_day / 10 + 1;
    let (height, width) = (fates.height.div_ceil(side), fates.width.div_ceil(side));
    let mut blocks = Grid::from_fn(height, width, |_, _| Fate::Immune);
    for (row, column) in spots(fates.height, fates.width) {
        let block = &mut blocks[(row / side, column / side)];
        *block = (*block).max(match fates[(row, column)] {
            Fate::SickOn(day) => Fate::SickOn(day / days),
            fate => fate,
        });
    }
    format!(
        "{}\nscaled down to fit: one character for each {side} x {side} seats\n\
         a block shows x if it has one, else S, else its last day, else #\n\
         digit: that day, in steps of {} (the last of all is day {last_day})\n",
        map(&blocks, 1, "", style),
        counted(days, "day"),
    )
}

fn map(fates: &Grid<Fate>, cell_width: usize, gap: &str, style: Style) -> String {
    let line = |row: &[Fate]| {
        let cells: Vec<String> = row
            .iter()
            .map(|&fate| symbol(fate, cell_width, style))
            .collect();
        cells.join(gap) + "\n"
    };
    fates.cells.chunks(fates.width).map(line).collect()
}

fn symbol(fate: Fate, width: usize, style: Style) -> String {
    let (colour, letter) = match fate {
        Fate::SickOn(day) => return format!("{day:>width$}"),
        Fate::Source => (Colour::Red, "S"),
        Fate::Immune => (Colour::Cyan, "#"),
        Fate::Unreached => (Colour::Yellow, "x"),
    };
    style.paint(colour, &format!("{letter:>width$}"))
}
