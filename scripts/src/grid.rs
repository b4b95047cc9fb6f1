//! A plain rectangle of cells, for generators, shrinkers and oracles.

use std::iter::successors;
use std::ops::{Index, IndexMut, Range};

/// `(row, column)`, both counted from 0.
pub type Spot = (usize, usize);

#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T> {
    pub height: usize,
    pub width: usize,
    pub cells: Vec<T>,
}

impl<T: Copy + Default + PartialEq> Grid<T> {
    pub fn from_fn(height: usize, width: usize, mut cell: impl FnMut(usize, usize) -> T) -> Self {
        let cells = spots(height, width).map(|(r, c)| cell(r, c)).collect();
        Grid {
            height,
            width,
            cells,
        }
    }

    /// Where `value` stands, in reading order.
    pub fn find(&self, value: T) -> impl Iterator<Item = Spot> + '_ {
        spots(self.height, self.width).filter(move |&spot| self[spot] == value)
    }

    /// The spots that share a side with this one.
    pub fn neighbours(&self, (r, c): Spot) -> impl Iterator<Item = Spot> + '_ {
        let around = [
            (r.wrapping_sub(1), c),
            (r + 1, c),
            (r, c.wrapping_sub(1)),
            (r, c + 1),
        ];
        around
            .into_iter()
            .filter(|&(r, c)| r < self.height && c < self.width)
    }

    /// After `turns` clockwise quarter turns.
    pub fn turned(&self, turns: usize) -> Self {
        (0..turns).fold(self.clone(), |old, _| {
            Grid::from_fn(old.width, old.height, |r, c| old[(old.height - 1 - c, r)])
        })
    }

    pub fn mirrored(&self) -> Self {
        Grid::from_fn(self.height, self.width, |r, c| {
            self[(r, self.width - 1 - c)]
        })
    }

    /// Grids one step simpler, boldest first: with a band of rows or columns cut
    /// out, then with a run of cells reset to the default.
    pub fn simpler(&self) -> impl Iterator<Item = Self> + '_ {
        let skip = |i: usize, band: &Range<usize>| if i < band.start { i } else { i + band.len() };
        let longest = self.height.max(self.width);
        let cuts = halvings(longest / 2).flat_map(move |size| {
            let rows = bands(self.height, size).map(move |band| {
                Grid::from_fn(self.height - size, self.width, |r, c| {
                    self[(skip(r, &band), c)]
                })
            });
            let columns = bands(self.width, size).map(move |band| {
                Grid::from_fn(self.height, self.width - size, |r, c| {
                    self[(r, skip(c, &band))]
                })
            });
            rows.chain(columns)
        });
        let count = self.cells.len();
        let resets = halvings(count / 2)
            .flat_map(move |size| bands(count, size))
            .filter(|run| {
                self.cells[run.clone()]
                    .iter()
                    .any(|&cell| cell != T::default())
            })
            .map(|run| {
                let mut grid = self.clone();
                grid.cells[run].fill(T::default());
                grid
            });
        cuts.chain(resets)
    }
}

impl<T> Index<Spot> for Grid<T> {
    type Output = T;

    fn index(&self, (row, column): Spot) -> &T {
        &self.cells[row * self.width + column]
    }
}

impl<T> IndexMut<Spot> for Grid<T> {
    fn index_mut(&mut self, (row, column): Spot) -> &mut T {
        &mut self.cells[row * self.width + column]
    }
}

pub fn spots(height: usize, width: usize) -> impl DoubleEndedIterator<Item = Spot> {
    (0..height).flat_map(move |row| (0..width).map(move |column| (row, column)))
}

/// `size`, its half, and so on down to 1.
fn halvings(size: usize) -> impl Iterator<Item = usize> {
    successors(Some(size), |size| Some(size / 2)).take_while(|&size| size > 0)
}

/// Ranges of `size` that cover `0..length`; none if one would be all of it.
fn bands(length: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    let ends = (0..length)
        .step_by(size)
        .map(move |start| length.min(start + size));
    ends.filter(move |_| size < length)
        .map(move |end| end - size..end)
}
