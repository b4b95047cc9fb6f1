//! Bugs of puzzle that leave out a rotation for a reason that holds on most pairs.
//!
//! The name of each is its shortcut, and then the clockwise quarter turns of its loop in
//! order, as in `if the moving piece is square: turns 03`.

use tools::problems::puzzle::case::Piece;

/// A loop rotates in either direction, and before or after it tries a form.
const WHOLE_LOOPS: [&str; 4] = ["0123", "0321", "1230", "3210"];
/// These miss the half turn of each form that they try. That does no harm if a piece is the
/// same after a half turn.
const HALF_LOOPS: [&str; 4] = ["01", "03", "12", "32"];
/// These are too short even for such a piece.
const SHORTER_LOOPS: [&str; 4] = ["0", "1", "3", "02"];

type Test = (&'static str, fn(&Piece) -> bool);

/// A piece that passes one of these is the same after a half turn.
const HALF_TURN_TESTS: [Test; 4] = [
    ("is the same after a half turn", |it| it.rotated(2) == *it),
    ("is square, and the same after a half turn", |it| {
        is_square(it) && it.rotated(2) == *it
    }),
    ("is the same in both mirrors", |it| {
        it.mirrored() == *it && upside_down(it) == *it
    }),
    ("is solid", |it| !it.cells.contains(&false)),
];

/// A piece that passes one of these may still have four different forms.
const WEAKER_TESTS: [Test; 16] = [
    ("is the same in a mirror", |it| it.mirrored() == *it),
    ("is the same upside down", |it| upside_down(it) == *it),
    ("is the same when transposed", |it| transposed(it) == *it),
    ("is symmetric about its other diagonal", |it| {
        transposed(it).rotated(2) == *it
    }),
    ("is square", is_square),
    ("is square, and the same in a mirror", |it| {
        is_square(it) && it.mirrored() == *it
    }),
    ("is square, and the same upside down", |it| {
        is_square(it) && upside_down(it) == *it
    }),
    ("is one row", |it| it.height == 1),
    ("is one column", |it| it.width == 1),
    ("has equal end rows", has_equal_end_rows),
    ("has equal end columns", |it| {
        has_equal_end_rows(&transposed(it))
    }),
    ("has four equal corners", |it| {
        (1..4).all(|turns| it.rotated(turns).cells[0] == it.cells[0])
    }),
    ("has symmetric row counts", has_symmetric_counts),
    ("has symmetric column counts", |it| {
        has_symmetric_counts(&transposed(it))
    }),
    ("has symmetric row and column counts", |it| {
        has_symmetric_counts(it) && has_symmetric_counts(&transposed(it))
    }),
    ("has the same joined rows after a quarter turn", |it| {
        it.rotated(1).cells == it.cells
    }),
];

/// Whether a form is taken for one that has been tried.
type Likeness = (&'static str, fn(&Piece, &Piece) -> bool);

const LIKENESSES: [Likeness; 7] = [
    ("skips a mirror image", |a, b| a.mirrored() == *b),
    ("skips an image upside down", |a, b| upside_down(a) == *b),
    ("skips a transposed form", |a, b| transposed(a) == *b),
    ("skips the same joined rows", |a, b| a.cells == b.cells),
    ("skips the same first row", |a, b| rows(a)[0] == rows(b)[0]),
    ("skips the same row counts", |a, b| counts(a) == counts(b)),
    ("skips the same rows in another order", |a, b| {
        sorted_rows(a) == sorted_rows(b)
    }),
];

/// What a loop knows when it has come to a form.
struct Step {
    /// Of the earlier forms.
    best: i64,
    /// No frame for this form can be smaller.
    bound: i64,
    area: i64,
}

/// Whether the loop ends with this form.
type Stop = (&'static str, fn(&Step) -> bool);

const STOPS: [Stop; 5] = [
    ("stops at a bound over the best", |it| it.bound > it.best),
    ("stops at a bound as large as the best", |it| {
        it.bound >= it.best
    }),
    ("stops at a worse form", |it| it.area > it.best),
    ("stops at a form that is no better", |it| it.area >= it.best),
    ("stops when a form meets its bound", |it| {
        it.area == it.bound
    }),
];

const EQUAL_PIECES: &str = "if the pieces are equal";

pub fn bugs() -> Vec<String> {
    let mut bugs = Vec::new();
    let mut add = |shortcut: &str, loops: &[&str]| {
        for turns in loops {
            bugs.push(format!("{shortcut}: turns {turns}"));
            bugs.push(format!("{shortcut}: turns {turns}, the first moves"));
        }
    };
    let short_loops = [HALF_LOOPS, SHORTER_LOOPS].concat();
    for piece in ["moving", "fixed"] {
        for (test, _) in HALF_TURN_TESTS {
            add(&format!("if the {piece} piece {test}"), &SHORTER_LOOPS);
        }
        for (test, _) in WEAKER_TESTS {
            add(&format!("if the {piece} piece {test}"), &short_loops);
        }
    }
    add(EQUAL_PIECES, &short_loops);
    for (shortcut, _) in LIKENESSES {
        add(shortcut, &WHOLE_LOOPS);
    }
    for (shortcut, _) in STOPS {
        add(shortcut, &WHOLE_LOOPS);
    }
    bugs
}

/// `area_of` gives the least frame for the `fixed` piece and one form of the `moving` one.
pub fn answer(
    fixed: &Piece,
    moving: &Piece,
    shortcut: &str,
    mut turns: &str,
    area_of: impl Fn(&Piece) -> i64,
) -> i64 {
    if shortcut.starts_with("if ") && !holds(shortcut, fixed, moving) {
        turns = WHOLE_LOOPS[0];
    }
    let is_alike = named(&LIKENESSES, shortcut).unwrap_or(|_, _| false);
    let stops = named(&STOPS, shortcut).unwrap_or(|_| false);

    let mut best = i64::MAX;
    let mut tried: Vec<Piece> = Vec::new();
    for digit in turns.bytes() {
        let form = moving.rotated(usize::from(digit - b'0'));
        if tried.iter().any(|earlier| is_alike(earlier, &form)) {
            continue;
        }
        let bound = (fixed.height.max(form.height) * fixed.width.max(form.width)) as i64;
        let area = area_of(&form);
        let step = Step { best, bound, area };
        best = best.min(area);
        if stops(&step) {
            break;
        }
        tried.push(form);
    }
    best
}

fn holds(condition: &str, fixed: &Piece, moving: &Piece) -> bool {
    if condition == EQUAL_PIECES {
        return fixed == moving;
    }
    let (which, test) = condition.split_once(" piece ").unwrap();
    let piece = if which.ends_with("fixed") {
        fixed
    } else {
        moving
    };
    let test = named(&HALF_TURN_TESTS, test).or(named(&WEAKER_TESTS, test));
    test.unwrap()(piece)
}

fn named<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|row| row.0 == name).map(|row| row.1)
}

fn is_square(piece: &Piece) -> bool {
    piece.height == piece.width
}

fn upside_down(piece: &Piece) -> Piece {
    piece.rotated(2).mirrored()
}

fn transposed(piece: &Piece) -> Piece {
    piece.rotated(1).mirrored()
}

fn rows(piece: &Piece) -> Vec<&[bool]> {
    piece.cells.chunks(piece.width).collect()
}

fn sorted_rows(piece: &Piece) -> Vec<&[bool]> {
    let mut rows = rows(piece);
    rows.sort();
    rows
}

fn has_equal_end_rows(piece: &Piece) -> bool {
    rows(piece).first() == rows(piece).last()
}

/// How many 1s each row has.
fn counts(piece: &Piece) -> Vec<usize> {
    let count = |row: &[bool]| row.iter().filter(|&&cell| cell).count();
    rows(piece).into_iter().map(count).collect()
}

fn has_symmetric_counts(piece: &Piece) -> bool {
    counts(piece) == counts(&upside_down(piece))
}
