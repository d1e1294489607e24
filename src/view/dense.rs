//! Vectors and general matrices.

use super::Place;
use std::ops::Range;

/// Whether a view's elements are the conjugates of those in memory. Never so in an output.
///
/// It fills a word. The padding after a `bool` is copied in overlapping pieces, each of which waits for
/// the last store, and that shows in a tiny call.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Conj(usize);

impl Conj {
    pub const NO: Self = Self(0);
}

/// Element `i` is at `place + i * step`. The step may be negative or, in level 1, zero.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Vector<T> {
    pub place: Place<T>,
    pub len: usize,
    pub step: isize,
    pub conj: Conj,
}

/// Element `(i, j)` is at `place + i * row_step + j * col_step`.
///
/// Unless it is a single row or column, one step is 1 and neither is negative.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Matrix<T> {
    pub place: Place<T>,
    pub rows: usize,
    pub cols: usize,
    pub row_step: isize,
    pub col_step: isize,
    pub conj: Conj,
}

impl<T: Copy> Vector<T> {
    /// A BLAS vector: a negative increment walks it from its far end.
    #[inline(always)]
    pub fn new(place: Place<T>, len: usize, increment: isize) -> Self {
        let last = len.saturating_sub(1) as isize;
        let first = if increment < 0 { last.wrapping_mul(increment).wrapping_neg() } else { 0 };
        Self { place: place.add(first), len, step: increment, conj: Conj::NO }
    }

    #[inline(always)]
    pub fn is_conj(self) -> bool {
        self.conj.0 != 0
    }

    #[inline(always)]
    pub fn conj_if(self, conj: bool) -> Self {
        Self { conj: Conj(self.conj.0 ^ usize::from(conj)), ..self }
    }

    #[inline(always)]
    pub fn part(self, range: Range<usize>) -> Self {
        Self { place: self.place.add(range.start as isize * self.step), len: range.len(), ..self }
    }

    /// The same elements as a matrix of one column.
    #[inline(always)]
    pub fn as_column(self) -> Matrix<T> {
        let Self { place, len, step, conj } = self;
        Matrix { place, rows: len, cols: 1, row_step: step, col_step: 1, conj }
    }
}

impl<T: Copy> Matrix<T> {
    #[inline(always)]
    pub fn column_major(place: Place<T>, rows: usize, cols: usize, ld: isize) -> Self {
        Self { place, rows, cols, row_step: 1, col_step: ld, conj: Conj::NO }
    }

    /// See [`Place::cast`].
    #[inline(always)]
    pub fn cast<U>(self) -> Matrix<U> {
        let Self { place, rows, cols, row_step, col_step, conj } = self;
        Matrix { place: place.cast(), rows, cols, row_step, col_step, conj }
    }

    #[inline(always)]
    pub fn transpose(self) -> Self {
        let Self { rows, cols, row_step, col_step, .. } = self;
        Self { rows: cols, cols: rows, row_step: col_step, col_step: row_step, ..self }
    }

    #[inline(always)]
    pub fn is_conj(self) -> bool {
        self.conj.0 != 0
    }

    #[inline(always)]
    pub fn conj_if(self, conj: bool) -> Self {
        Self { conj: Conj(self.conj.0 ^ usize::from(conj)), ..self }
    }

    #[inline(always)]
    pub fn block(self, rows: Range<usize>, cols: Range<usize>) -> Self {
        let corner = rows.start as isize * self.row_step + cols.start as isize * self.col_step;
        Self { place: self.place.add(corner), rows: rows.len(), cols: cols.len(), ..self }
    }

    /// Of a square.
    pub fn diagonal(self) -> Vector<T> {
        Vector { step: self.row_step + self.col_step, ..self.column(0) }
    }

    #[inline(always)]
    pub fn column(self, j: usize) -> Vector<T> {
        let place = self.place.add(j as isize * self.col_step);
        Vector { place, len: self.rows, step: self.row_step, conj: self.conj }
    }
}
