//! Smaller versions of a grid, to try when shrinking a case.

use super::grid::Grid;
use std::iter::successors;
use std::ops::Range;

impl<T: Copy + Default + PartialEq> Grid<T> {
    /// Grids one step simpler, the largest change first: with a band of rows or columns cut
    /// out, then with a run of cells reset to the default.
    pub fn simpler(self) -> impl Iterator<Item = Self> {
        let (height, width, count) = (self.height, self.width, self.cells.len());
        let grid = self.clone();
        let cuts = halvings(height.max(width) / 2).flat_map(move |size| {
            let rows = bands(height, size).map(|rows| (rows, 0..0));
            rows.chain(bands(width, size).map(|columns| (0..0, columns)))
        });
        let runs = halvings(count / 2).flat_map(move |size| bands(count, size));
        let cut = cuts.map(move |(rows, columns)| grid.without(rows, columns));
        cut.chain(runs.filter_map(move |run| self.with_reset(run)))
    }

    fn without(&self, rows: Range<usize>, columns: Range<usize>) -> Self {
        let skip = |i: usize, band: &Range<usize>| if i < band.start { i } else { i + band.len() };
        let cell = |r, c| self[(skip(r, &rows), skip(c, &columns))];
        Grid::from_fn(self.height - rows.len(), self.width - columns.len(), cell)
    }

    /// `None` if that changes nothing.
    fn with_reset(&self, run: Range<usize>) -> Option<Self> {
        run.clone().find(|&i| self.cells[i] != T::default())?;
        let mut grid = self.clone();
        grid.cells[run].fill(T::default());
        Some(grid)
    }
}

/// `size`, its half, and so on down to 1.
fn halvings(size: usize) -> impl Iterator<Item = usize> {
    successors(Some(size), |size| Some(size / 2)).take_while(|&size| size > 0)
}

/// Ranges of `size` that cover `0..length`; none if one would be all of it.
fn bands(length: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    let starts = (0..length).step_by(size).filter(move |_| size < length);
    let ends = starts.map(move |start| length.min(start + size));
    ends.map(move |end| end - size..end)
}
