//! Bugs of puzzle that leave out some offsets.
//!
//! Which offsets such a bug loses depends on how the program sees the pair. So each bug is
//! planted in every layout, under a name such as `offsets use h1 for w1: layout 5`.

use super::STARTING_BEST;
use std::ops::RangeInclusive;
use tools::problems::puzzle::case::Piece;

/// The height and width of each piece. Twelve bugs use one of these in place of another.
const SIZES: [&str; 4] = ["h1", "w1", "h2", "w2"];

const OTHER_BUGS: [&str; 17] = [
    "no negative offsets",
    "never side by side",
    "never above or below",
    "offsets from the unrotated piece",
    "offsets from the shorter piece",
    "offsets within the first piece's longer side",
    "offsets from the first piece alone",
    "offsets from -25",
    "offsets up to 25",
    "board of 100",
    "never up and right at once",
    "never down and left at once",
    "never up and left at once",
    "skips offset 0, 0",
    "no offset of -49",
    "no offset of 49",
    "no row offset of 49 either way",
];

/// How a program sees the pair. It holds its first piece in place, and moves its second.
#[derive(Clone, Copy, Default)]
struct Layout {
    /// As in a bit mask, whose lowest bit is the last column.
    is_mirrored: bool,
    is_upside_down: bool,
    is_transposed: bool,
    is_swapped: bool,
    /// Otherwise it rotates the piece that it moves.
    rotates_the_first: bool,
}

/// Every combination of the five choices in a `Layout`.
const LAYOUTS: usize = 32;

impl Layout {
    /// Each bit of `number` makes one choice.
    fn numbered(number: usize) -> Layout {
        Layout {
            is_mirrored: number & 1 != 0,
            is_upside_down: number & 2 != 0,
            is_transposed: number & 4 != 0,
            is_swapped: number & 8 != 0,
            rotates_the_first: number & 16 != 0,
        }
    }

    fn view_of(self, piece: &Piece) -> Piece {
        let mut view = piece.clone();
        if self.is_mirrored {
            view = view.mirrored();
        }
        if self.is_upside_down {
            view = view.rotated(2).mirrored();
        }
        if self.is_transposed {
            view = view.rotated(1).mirrored();
        }
        view
    }
}

/// Each bug in each layout.
pub fn bugs() -> Vec<String> {
    let mut bugs = Vec::new();
    for bug in bugs_without_a_layout() {
        for layout in 0..LAYOUTS {
            bugs.push(format!("{bug}: layout {layout}"));
        }
    }
    bugs
}

fn bugs_without_a_layout() -> Vec<String> {
    let mut bugs = Vec::from(OTHER_BUGS.map(String::from));
    for meant in SIZES {
        for used in SIZES.into_iter().filter(|&used| used != meant) {
            bugs.push(format!("offsets use {used} for {meant}"));
        }
    }
    bugs
}

/// `None` if `bug` is not one of these. A name with no layout is for the pair as it is given.
pub fn answer(first: &Piece, second: &Piece, bug: &str) -> Option<i64> {
    let (bug, layout) = match bug.split_once(": layout ") {
        Some((bug, number)) => (bug, Layout::numbered(number.parse().unwrap())),
        None if OTHER_BUGS.contains(&bug) => (bug, Layout::default()),
        None => return None,
    };
    let (mut first, mut second) = (layout.view_of(first), layout.view_of(second));
    if layout.is_swapped {
        (first, second) = (second, first);
    }
    let unrotated = sizes(&first, &second);
    let mut best = STARTING_BEST;
    for _ in 0..4 {
        best = best.min(least_area(&first, &second, unrotated, bug));
        if layout.rotates_the_first {
            first = first.rotated(1);
        } else {
            second = second.rotated(1);
        }
    }
    Some(best)
}

/// In the order of `SIZES`.
fn sizes(first: &Piece, second: &Piece) -> [i64; 4] {
    [first.height, first.width, second.height, second.width].map(|size| size as i64)
}

/// For one rotation.
fn least_area(first: &Piece, second: &Piece, unrotated: [i64; 4], bug: &str) -> i64 {
    let sizes @ [h1, w1, h2, w2] = sizes(first, second);
    let (downs, rights) = ranges(sizes, unrotated, bug);
    let is_skipped = skipped_offsets(bug);
    let mut best = STARTING_BEST;
    for down in downs {
        for right in rights.clone() {
            let height = h1.max(down + h2) - down.min(0);
            let width = w1.max(right + w2) - right.min(0);
            let is_tried = height * width < best && !is_skipped(down, right);
            if is_tried && !overlap(first, second, down, right) {
                best = height * width;
            }
        }
    }
    best
}

fn overlap(first: &Piece, second: &Piece, down: i64, right: i64) -> bool {
    let [h1, w1, h2, w2] = sizes(first, second);
    for row in down.max(0)..h1.min(down + h2) {
        for column in right.max(0)..w1.min(right + w2) {
            let in_second = ((row - down) as usize, (column - right) as usize);
            if first[(row as usize, column as usize)] && second[in_second] {
                return true;
            }
        }
    }
    false
}

/// The offsets down, and those to the right.
type Ranges = (RangeInclusive<i64>, RangeInclusive<i64>);

fn ranges(sizes: [i64; 4], unrotated: [i64; 4], bug: &str) -> Ranges {
    let [h1, w1, h2, w2] = match bug.strip_prefix("offsets use ") {
        Some(names) => with_one_size_for_another(sizes, names),
        None if bug == "offsets from the unrotated piece" => unrotated,
        None => sizes,
    };
    match bug {
        "no negative offsets" => (0..=h1, 0..=w1),
        "never side by side" => (1 - h2..=h1 - 1, 1 - w2..=w1 - 1),
        "never above or below" => (1 - h2..=h1 - 1, -w2..=w1),
        "offsets from the shorter piece" => (-h2.min(h1)..=h1, -w2.min(w1)..=w1),
        "offsets within the first piece's longer side" => {
            (-h2.min(h1.max(w1))..=h1, -w2.min(h1.max(w1))..=w1)
        }
        "offsets from the first piece alone" => (-h1..=h1, -w1..=w1),
        "offsets from -25" => (-25..=h1, -25..=w1),
        "offsets up to 25" => (-h2..=25, -w2..=25),
        "board of 100" => (-h2..=50 - h2, -w2..=50 - w2),
        _ => (-h2..=h1, -w2..=w1),
    }
}

/// `names` are such as "h1 for w1".
fn with_one_size_for_another(mut sizes: [i64; 4], names: &str) -> [i64; 4] {
    let index = |name: &str| SIZES.iter().position(|it| *it == name).unwrap();
    let (used, meant) = names.split_once(" for ").unwrap();
    sizes[index(meant)] = sizes[index(used)];
    sizes
}

fn skipped_offsets(bug: &str) -> fn(i64, i64) -> bool {
    match bug {
        "never up and right at once" => |down, right| down < 0 && right > 0,
        "never down and left at once" => |down, right| down > 0 && right < 0,
        "never up and left at once" => |down, right| down < 0 && right < 0,
        "skips offset 0, 0" => |down, right| down == 0 && right == 0,
        "no offset of -49" => |down, right| down == -49 || right == -49,
        "no offset of 49" => |down, right| down == 49 || right == 49,
        "no row offset of 49 either way" => |down, _| down.abs() == 49,
        _ => |_, _| false,
    }
}
