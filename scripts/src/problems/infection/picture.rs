//! The office, with the day on which each seat falls sick.

use super::oracle::{self, Fate};
use crate::problems::grid::{spots, Grid};
use crate::text::counted;
use crate::{Colour, Style};

pub fn draw(fates: &Grid<Fate>, style: Style) -> String {
    let last_day = oracle::last_day(fates);
    let cell_width = last_day.to_string().len();
    let text = if fates.width * (cell_width + 1) - 1 <= style.columns {
        map(fates, cell_width, " ", style) + "\nnumber: the day on which the seat falls sick\n"
    } else {
        scaled_map(fates, last_day, style)
    };
    let source = symbol(Fate::Source, 1, style);
    let immune = symbol(Fate::Immune, 1, style);
    let unreached = symbol(Fate::Unreached, 1, style);
    text + &format!(
        "{source}: sick from the start   {immune}: immune   {unreached}: never reached\n"
    )
}

fn scaled_map(fates: &Grid<Fate>, last_day: u32, style: Style) -> String {
    let side = fates.width.div_ceil(style.columns);
    let days_per_digit = last_day / 10 + 1;
    let (height, width) = (fates.height.div_ceil(side), fates.width.div_ceil(side));
    let mut blocks = Grid::filled(height, width, Fate::Immune);
    for (row, column) in spots(fates.height, fates.width) {
        let fate = match fates[(row, column)] {
            Fate::SickOn(day) => Fate::SickOn(day / days_per_digit),
            fate => fate,
        };
        let block = (row / side, column / side);
        blocks[block] = blocks[block].max(fate);
    }
    format!(
        "{}\nscaled down to fit: one character for each {side} x {side} seats\n\
         a block shows x if it has one, else S, else its last day, else #\n\
         digit: that day, in steps of {} (the last of all is day {last_day})\n",
        map(&blocks, 1, "", style),
        counted(days_per_digit as usize, "day"),
    )
}

fn map(fates: &Grid<Fate>, cell_width: usize, gap: &str, style: Style) -> String {
    let line = |row: &[Fate]| {
        let cells = row.iter().map(|&fate| symbol(fate, cell_width, style));
        cells.collect::<Vec<_>>().join(gap) + "\n"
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
