//! The best frame, with both pieces in it.

use super::case::{Pair, Piece};
use super::oracle::Placement;
use crate::text::counted;
use crate::{Colour, Style};

pub fn draw(Pair(first, second): &Pair, placement: &Placement, style: Style) -> String {
    let (down, right) = (placement.down, placement.right);
    let second = second.rotated(placement.turns);
    let a = style.paint(Colour::Cyan, "A");
    let b = style.paint(Colour::Yellow, "B");
    let mut text = String::new();
    // Rows and columns count from the first piece's top left corner.
    for row in (down.min(0)..).take(placement.height) {
        for column in (right.min(0)..).take(placement.width) {
            text += if covers(first, row, column) {
                &a
            } else if covers(&second, row - down, column - right) {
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
         rotate: {b} by {} degrees clockwise\n\
         offset: {b}'s top left is {} and {} from {a}'s\n",
        counted(placement.height, "row"),
        counted(placement.width, "column"),
        placement.turns * 90,
        way(down, "row", ["up", "down"]),
        way(right, "column", ["left", "right"]),
    );
    text
}

fn covers(piece: &Piece, row: isize, column: isize) -> bool {
    (0..piece.height as isize).contains(&row)
        && (0..piece.width as isize).contains(&column)
        && piece[(row as usize, column as usize)]
}
