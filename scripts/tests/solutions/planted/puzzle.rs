use super::{puzzle_offsets, puzzle_shortcuts, Catalogue, STARTING_BEST};
use tools::problems::grid::Grid;
use tools::problems::puzzle::case::{Pair, Piece};
use tools::problems::Bounds;

pub const CATALOGUE: Catalogue = Catalogue {
    problem: &tools::problems::puzzle::PROBLEM,
    program,
    largest_answer: 5_000,
    usual: USUAL,
    endless: &[],
    rare: RARE,
    combined: || [puzzle_offsets::bugs(), puzzle_shortcuts::bugs()].concat(),
};

const USUAL: &str = "
No negative offsets, with one piece rotated: no negative offsets; no negative offsets, the first moves
No negative offsets, with both pieces rotated: no negative offsets, both turn
No negative offsets, with the pieces rotated and swapped: no negative offsets, both turn and swap
Missing a rotation: no 0 degrees; no 90 degrees; no 180 degrees; no 270 degrees; only 0 and 90 degrees; only 0 degrees
Keeping the sizes from before a rotation: old sizes in the area; old sizes cut the piece; old sizes lead out of range
Taking the range of offsets before rotating: offsets from the unrotated piece; offsets from the unrotated piece, the first moves
Transposing instead of rotating: transposes
Allowing a mirror image: mirrors
Never placing the pieces side by side: never side by side
Never letting the grids overlap: the grids never overlap
Starting the best area at 2,500: best starts at 2,500
Keeping a row in 32 bits: rows in 32 bits
";

const RARE: &str = "
best starts at 4,999
best starts at the sum of the widths times the first height
a huge piece with a tiny one
frame ignores a first piece that sticks out
no turns for a square piece
no clash in the last row
no clash in the last column
no clash in the first cell
no clash past column 32
tests only the outline
tests only the outline, the first moves
shifts wrap at 64 bits
first fit wins
arrays of 49
best starts at the sum of the areas
equal grids fit if their cells do
rows read as numbers
rows in 48 bits
only the first free column of a row
overlaps at most 10 deep, or wholly
least perimeter
offsets from the piece with: a larger area
offsets from the piece with: more 1s
offsets from the piece with: a longer side
no formula for: stacked
no formula for: beside
no formula for: stacked after a turn
no formula for: beside after a turn
";

fn program(input: &str, bug: &str) -> Option<i64> {
    let Pair(first, second) = Pair::parse(input, Bounds::Solution).ok()?;
    let both_turn = |a: &Piece, b: &Piece| {
        (0..4)
            .flat_map(|turns| puzzle_offsets::answer(&a.rotated(turns), b, "no negative offsets"))
            .min()
    };
    if let Some(bug) = bug.strip_suffix(", the first moves") {
        return program(&Pair(second, first).to_string(), bug);
    }
    if let Some(area) = puzzle_offsets::answer(&first, &second, bug) {
        return Some(area);
    }
    if let Some(measure) = bug.strip_prefix("offsets from the piece with: ") {
        return with_the_larger_held_still(&first, &second, measure);
    }
    if let Some(left_out) = bug.strip_prefix("no formula for: ") {
        return with_three_formulas(&first, &second, left_out);
    }
    if let Some((shortcut, turns)) = bug.split_once(": turns ") {
        let area = |form: &Piece| search(&first, form, "only 0 degrees").unwrap();
        return Some(puzzle_shortcuts::answer(
            &first, &second, shortcut, turns, area,
        ));
    }
    match bug {
        "no negative offsets, both turn" => both_turn(&first, &second),
        "no negative offsets, both turn and swap" => {
            both_turn(&first, &second).min(both_turn(&second, &first))
        }
        "old sizes lead out of range" if second.height != second.width => None,
        _ => search(&first, &second, bug),
    }
}

/// Takes all bounds of the offsets from the larger piece. `measure` says what larger means.
fn with_the_larger_held_still(first: &Piece, second: &Piece, measure: &str) -> Option<i64> {
    let size = |piece: &Piece| match measure {
        "a larger area" => piece.height * piece.width,
        "more 1s" => piece.find(true).count(),
        "a longer side" => piece.height.max(piece.width),
        _ => panic!("{measure}"),
    };
    let (fixed, moving) = if size(second) > size(first) {
        (second, first)
    } else {
        (first, second)
    };
    puzzle_offsets::answer(fixed, moving, "offsets from the first piece alone")
}

/// Searches only the offsets at which the grids overlap. For grids that only touch it has
/// formulas, and one of the four is `left_out`.
fn with_three_formulas(first: &Piece, second: &Piece, left_out: &str) -> Option<i64> {
    let (h1, w1, h2, w2) = (first.height, first.width, second.height, second.width);
    let mut best = puzzle_offsets::answer(first, second, "never side by side")?;
    for (placement, area) in [
        ("stacked", (h1 + h2) * w1.max(w2)),
        ("beside", h1.max(h2) * (w1 + w2)),
        ("stacked after a turn", (h1 + w2) * w1.max(h2)),
        ("beside after a turn", h1.max(w2) * (w1 + h2)),
    ] {
        if placement != left_out {
            best = best.min(area as i64);
        }
    }
    Some(best)
}

/// The forms of the moving piece that are tried.
fn forms(piece: &Piece, bug: &str) -> Vec<Piece> {
    let turns: &[usize] = match bug {
        "no 0 degrees" => &[1, 2, 3],
        "no 90 degrees" => &[0, 2, 3],
        "no 180 degrees" => &[0, 1, 3],
        "no 270 degrees" => &[0, 1, 2],
        "only 0 and 90 degrees" => &[0, 1],
        "only 0 degrees" => &[0],
        "no turns for a square piece" if piece.height == piece.width => &[0],
        _ => &[0, 1, 2, 3],
    };
    let rotated = turns.iter().map(|&turns| piece.rotated(turns));
    let cut = |form: Piece| {
        Grid::from_fn(piece.height, piece.width, |r, c| {
            r < form.height && c < form.width && form[(r, c)]
        })
    };
    match bug {
        "transposes" => vec![piece.clone(), piece.rotated(1).mirrored()],
        "mirrors" => rotated.flat_map(|form| [form.mirrored(), form]).collect(),
        "old sizes cut the piece" => rotated.map(cut).collect(),
        "tests only the outline" => rotated.map(|form| outline(&form)).collect(),
        _ => rotated.collect(),
    }
}

/// The piece without each 1 that has a 1 on all four sides.
fn outline(piece: &Piece) -> Piece {
    Grid::from_fn(piece.height, piece.width, |r, c| {
        let is_on_an_edge = r == 0 || c == 0 || r == piece.height - 1 || c == piece.width - 1;
        let is_inside = !is_on_an_edge
            && piece[(r - 1, c)]
            && piece[(r + 1, c)]
            && piece[(r, c - 1)]
            && piece[(r, c + 1)];
        piece[(r, c)] && !is_inside
    })
}

fn search(first: &Piece, second: &Piece, bug: &str) -> Option<i64> {
    let sides = |piece: &Piece| (piece.height as i64, piece.width as i64);
    let masks = |piece: &Piece| -> Vec<u128> {
        let mask = |row: &[bool]| {
            row.iter()
                .rfold(0, |mask, &cell| mask * 2 + u128::from(cell))
        };
        let stored = |row: &[bool]| match bug {
            "the grids never overlap" => (1 << row.len()) - 1,
            "rows in 32 bits" => mask(row) & 0xffff_ffff,
            _ => mask(row),
        };
        piece.cells.chunks(piece.width).map(stored).collect()
    };
    let ((h1, w1), unrotated, mut ours) = (sides(first), sides(second), masks(first));
    match bug {
        "equal grids fit if their cells do"
            if (h1, w1) == unrotated
                && (first.find(true).count() + second.find(true).count()) as i64 <= h1 * w1 =>
        {
            return Some(h1 * w1)
        }
        "rows read as numbers" => ours
            .iter_mut()
            .filter(|row| **row > 0)
            .for_each(|row| *row >>= row.trailing_zeros()),
        "rows in 48 bits" => ours.iter_mut().for_each(|row| *row &= (1 << 48) - 1),
        "arrays of 49" if h1.max(w1) == 50 => return None,
        "a huge piece with a tiny one" if h1 * w1 > 1_000 * unrotated.0 * unrotated.1 => {
            return Some(h1 * w1)
        }
        "no clash in the last row" if h1 > 1 => *ours.last_mut()? = 0,
        "no clash in the last column" if w1 > 1 => {
            ours.iter_mut().for_each(|row| *row &= !(1 << (w1 - 1)))
        }
        "no clash in the first cell" if h1 * w1 > 1 => ours[0] &= !1,
        "no clash past column 32" => ours.iter_mut().for_each(|row| *row &= 0xffff_ffff),
        _ => {}
    }
    let mut best = match bug {
        "best starts at 2,500" => 2_500,
        "best starts at the sum of the areas" => h1 * w1 + unrotated.0 * unrotated.1,
        "best starts at 4,999" => 4_999,
        "best starts at the sum of the widths times the first height" => (w1 + unrotated.1) * h1,
        _ => STARTING_BEST,
    };
    let mut least_perimeter = i64::MAX;
    for second in forms(second, bug) {
        let ((h2, w2), theirs) = (sides(&second), masks(&second));
        let (short_frame, wraps) = (
            bug == "frame ignores a first piece that sticks out",
            bug == "shifts wrap at 64 bits",
        );
        for down in -h2..=h1 {
            for right in -w2..=w1 {
                let end = if short_frame && right > 0 {
                    right + w2
                } else {
                    w1.max(right + w2)
                };
                let (bottom, end) = match bug {
                    "old sizes in the area" => {
                        (h1.max(down + unrotated.0), w1.max(right + unrotated.1))
                    }
                    _ => (h1.max(down + h2), end),
                };
                let area = (bottom - down.min(0)) * (end - right.min(0));
                let depth =
                    (h1.min(down + h2) - down.max(0)).min(w1.min(right + w2) - right.max(0));
                let perimeter = h1.max(down + h2) - down.min(0) + end - right.min(0);
                let is_left_out = match bug {
                    "overlaps at most 10 deep, or wholly" => {
                        depth > 10 && area > (h1 * w1).max(h2 * w2)
                    }
                    "least perimeter" => perimeter > least_perimeter,
                    _ => false,
                };
                let is_clear = |row: i64| {
                    let a = ours[row as usize] << (-right).max(0);
                    let b = theirs[(row - down) as usize] << right.max(0);
                    a & (if wraps { b | b >> 64 } else { b }) == 0
                };
                let stops = bug == "only the first free column of a row" && right > -w2;
                let is_tried = !is_left_out && (area < best || stops || bug == "least perimeter");
                if is_tried && (down.max(0)..h1.min(down + h2)).all(is_clear) {
                    best = if bug == "least perimeter" && perimeter < least_perimeter {
                        area
                    } else {
                        best.min(area)
                    };
                    least_perimeter = least_perimeter.min(perimeter);
                    if stops {
                        break;
                    }
                }
            }
        }
        if bug == "first fit wins" && best < (h1.max(h2) * (w1 + w2)).min((h1 + h2) * w1.max(w2)) {
            break;
        }
    }
    Some(best)
}
