//! Smaller versions of a grid, to try when shrinking a case.

use super::grid::Grid;
use std::iter::successors;
use std::ops::Range;

/// A change that makes a grid simpler.
enum Step {
    CutRows(Range<usize>),
    CutColumns(Range<usize>),
    /// These cells, in reading order, become the default.
    Reset(Range<usize>),
}

impl<T: Copy + Default + PartialEq> Grid<T> {
    /// Grids one step simpler, the largest change first.
    pub fn simpler(self) -> impl Iterator<Item = Self> {
        let mut steps = Vec::new();
        for size in halvings(self.height.max(self.width) / 2) {
            steps.extend(bands(self.height, size).into_iter().map(Step::CutRows));
            steps.extend(bands(self.width, size).into_iter().map(Step::CutColumns));
        }
        let count = self.cells.len();
        for size in halvings(count / 2) {
            steps.extend(bands(count, size).into_iter().map(Step::Reset));
        }
        steps.into_iter().filter_map(move |step| match step {
            Step::CutRows(rows) => Some(self.without(rows, 0..0)),
            Step::CutColumns(columns) => Some(self.without(0..0, columns)),
            Step::Reset(cells) => self.with_reset(cells),
        })
    }

    fn without(&self, rows: Range<usize>, columns: Range<usize>) -> Self {
        let skip = |i: usize, band: &Range<usize>| if i < band.start { i } else { i + band.len() };
        let cell = |r, c| self[(skip(r, &rows), skip(c, &columns))];
        Grid::from_fn(self.height - rows.len(), self.width - columns.len(), cell)
    }

    /// `None` if that changes nothing.
    fn with_reset(&self, cells: Range<usize>) -> Option<Self> {
        if cells.clone().all(|i| self.cells[i] == T::default()) {
            return None;
        }
        let mut grid = self.clone();
        grid.cells[cells].fill(T::default());
        Some(grid)
    }
}

/// `size`, its half, and so on down to 1.
fn halvings(size: usize) -> impl Iterator<Item = usize> {
    successors(Some(size), |size| Some(size / 2)).take_while(|&size| size > 0)
}

/// Ranges of `size` that cover `0..length`; none if one would be all of it.
/// The last may overlap the one before it.
fn bands(length: usize, size: usize) -> Vec<Range<usize>> {
    let mut bands = Vec::new();
    if size < length {
        for start in (0..length).step_by(size) {
            let end = length.min(start + size);
            bands.push(end - size..end);
        }
    }
    bands
}
