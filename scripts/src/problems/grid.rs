//! A plain rectangle of cells, for cases, oracles and pictures.

use std::ops::{Index, IndexMut};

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
        let mut grid = Grid::filled(height, width, T::default());
        for (r, c) in spots(height, width) {
            grid[(r, c)] = cell(r, c);
        }
        grid
    }

    pub fn filled(height: usize, width: usize, cell: T) -> Self {
        let cells = vec![cell; height * width];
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
        let (above, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
        let around = [(above, c), (r + 1, c), (r, left), (r, c + 1)].into_iter();
        around.filter(|&(r, c)| r < self.height && c < self.width)
    }

    /// After `turns` clockwise quarter turns.
    pub fn rotated(&self, turns: usize) -> Self {
        let mut grid = self.clone();
        for _ in 0..turns {
            grid = Grid::from_fn(grid.width, grid.height, |r, c| {
                grid[(grid.height - 1 - c, r)]
            });
        }
        grid
    }

    pub fn mirrored(&self) -> Self {
        Grid::from_fn(self.height, self.width, |r, c| {
            self[(r, self.width - 1 - c)]
        })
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

pub fn spots(height: usize, width: usize) -> impl Iterator<Item = Spot> {
    (0..height).flat_map(move |row| (0..width).map(move |column| (row, column)))
}
