//! The best frame, with both pieces in it.

use super::submission::{parse, solve, Piece, Placement};
use crate::style::{Colour, Style};
use crate::text::counted;
use std::io::Read;

pub fn explain(input: &mut dyn Read, style: Style) -> Result<(String, i64), String> {
    let (first, second) = parse(input)?;
    let best = solve(&first, &second);
    let Placement { turns, down, right } = best;
    let second = (0..turns).fold(second, |piece, _| piece.turned());

    let (a, b) = (
        style.paint(Colour::Cyan, "A"),
        style.paint(Colour::Yellow, "B"),
    );
    let mut text = String::new();
    // Rows and columns count from the first piece's top left corner.
    for row in (down.offset.min(0)..).take(down.span) {
        for column in (right.offset.min(0)..).take(right.span) {
            text += if covers(&first, row, column) {
                &a
            } else if covers(&second, row - down.offset, column - right.offset) {
                &b
            } else {
                "."
            };
        }
        text += "\n";
    }
    let way = |offset: isize, unit: &str, [back, forth]: [&str; 2]| {
        let direction = if offset < 0 { back } else { forth };
        format!("{} {direction}", counted(offset.unsigned_abs(), unit))
    };
    text += &format!(
        "\nframe: {} x {}, holding {a} (the first piece) and {b} (the second)\n\
         turn: {b} by {} degrees clockwise\n\
         offset: {b}'s top left is {} and {} from {a}'s\n",
        counted(down.span, "row"),
        counted(right.span, "column"),
        turns * 90,
        way(down.offset, "row", ["up", "down"]),
        way(right.offset, "column", ["left", "right"]),
    );
    Ok((text, best.area() as i64))
}

fn covers(piece: &Piece, row: isize, column: isize) -> bool {
    (0..piece.height as isize).contains(&row)
        && (0..piece.width as isize).contains(&column)
        && piece.get(row as usize, column as usize)
}
