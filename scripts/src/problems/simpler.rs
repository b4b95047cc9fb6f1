//! Smaller versions of a grid, to try when shrinking a case.

use super::grid::Grid;
use std::iter::successors;
use std::ops::Range;

enum Step {
    CutRows(Range<usize>),
    CutColumns(Range<usize>),
    Reset(Range<usize>),
}

impl<T: Copy + Default + PartialEq> Grid<T> {
    /// Grids one step simpler, the largest change first: with a band of rows or columns cut
    /// out, then with a run of cells reset to the default.
    pub fn simpler(self) -> impl Iterator<Item = Self> {
        let (height, width, count) = (self.height, self.width, self.cells.len());
        let cuts = halvings(height.max(width) / 2).flat_map(move |size| {
            let rows = bands(height, size).map(Step::CutRows);
            rows.chain(bands(width, size).map(Step::CutColumns))
        });
        let resets = halvings(count / 2).flat_map(move |size| bands(count, size).map(Step::Reset));
        cuts.chain(resets).filter_map(move |step| self.after(step))
    }

    /// `None` if the step changes nothing.
    fn after(&self, step: Step) -> Option<Self> {
        let skip = |i: usize, band: &Range<usize>| if i < band.start { i } else { i + band.len() };
        let (height, width) = (self.height, self.width);
        Some(match step {
            Step::CutRows(band) => {
                Grid::from_fn(height - band.len(), width, |r, c| self[(skip(r, &band), c)])
            }
            Step::CutColumns(band) => {
                Grid::from_fn(height, width - band.len(), |r, c| self[(r, skip(c, &band))])
            }
            Step::Reset(run) => {
                self.cells[run.clone()]
                    .iter()
                    .find(|&&cell| cell != T::default())?;
                let mut grid = self.clone();
                grid.cells[run].fill(T::default());
                grid
            }
        })
    }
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
