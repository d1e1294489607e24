//! Matrices of which only some diagonals are stored: triangular, symmetric, banded and packed.

use super::{Matrix, Place};
use std::ops::Range;

/// Which triangle of a square matrix is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fill {
    Upper,
    Lower,
}

/// What stands where nothing is stored. It fills a word, as [`super::Conj`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(usize)]
pub(crate) enum Rest {
    /// Nothing: these entries take no part in a product, not even as a zero times a NaN.
    Absent,
    /// As `Absent`, and the main diagonal is ones that are not read.
    UnitDiagonal,
    /// The mirror image of the stored part.
    Symmetric,
    /// The conjugate mirror image, and the main diagonal is real.
    Hermitian,
}

/// One entry of a [`Shaped`] matrix, before the view's own conjugation. Offsets are from its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Absent,
    One,
    At(isize),
    ConjugateAt(isize),
    RealAt(isize),
}

/// A matrix, or a block of one, that stores entry `(i, j)` when `lowest <= j - i <= highest`.
///
/// Band storage is an ordinary strided view whose column step is `ld - 1`. Packed storage is one
/// whose column step grows (upper) or shrinks (lower) by one from each column to the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shaped<T> {
    pub matrix: Matrix<T>,
    pub row_growth: isize,
    pub col_growth: isize,
    pub lowest: isize,
    pub highest: isize,
    /// `j - i` on the main diagonal: zero except in a block cut off it.
    pub diagonal: isize,
    pub rest: Rest,
}

/// Beyond any real diagonal, with room to be shifted by a block's corner.
const UNBOUNDED: isize = isize::MAX / 4;

impl<T> From<Matrix<T>> for Shaped<T> {
    #[inline(always)]
    fn from(matrix: Matrix<T>) -> Self {
        let (lowest, highest, rest) = (-UNBOUNDED, UNBOUNDED, Rest::Absent);
        Self { matrix, row_growth: 0, col_growth: 0, lowest, highest, diagonal: 0, rest }
    }
}

impl<T: Copy> Shaped<T> {
    /// One triangle of a square matrix in full storage.
    #[inline(always)]
    pub fn triangle(matrix: Matrix<T>, fill: Fill, rest: Rest) -> Self {
        match fill {
            Fill::Upper => Self { lowest: 0, rest, ..matrix.into() },
            Fill::Lower => Self { highest: 0, rest, ..matrix.into() },
        }
    }

    /// Band storage, with `below` sub-diagonals and `above` super-diagonals in each stored column.
    #[inline(always)]
    pub fn band(stored: Matrix<T>, below: usize, above: usize, rest: Rest) -> Self {
        let (lowest, highest) = (-(below as isize), above as isize);
        let (place, col_step) = (stored.place.add(highest), stored.col_step - 1);
        Self { lowest, highest, rest, ..Matrix { place, col_step, ..stored }.into() }
    }

    /// One triangle, packed by columns.
    #[inline(always)]
    pub fn packed(place: Place<T>, order: usize, fill: Fill, rest: Rest) -> Self {
        let (col_step, col_growth) = match fill {
            Fill::Upper => (1, 1),
            Fill::Lower => (order as isize - 1, -1),
        };
        let matrix = Matrix::column_major(place, order, order, col_step);
        Self { col_growth, ..Self::triangle(matrix, fill, rest) }
    }

    /// See [`Place::cast`].
    #[inline(always)]
    pub fn cast<U>(self) -> Shaped<U> {
        let Self { matrix, row_growth, col_growth, lowest, highest, diagonal, rest } = self;
        Shaped { matrix: matrix.cast(), row_growth, col_growth, lowest, highest, diagonal, rest }
    }

    #[inline(always)]
    pub fn transpose(self) -> Self {
        Self {
            matrix: self.matrix.transpose(),
            row_growth: self.col_growth,
            col_growth: self.row_growth,
            lowest: -self.highest,
            highest: -self.lowest,
            diagonal: -self.diagonal,
            rest: self.rest,
        }
    }

    #[inline(always)]
    pub fn conj_if(self, conj: bool) -> Self {
        Self { matrix: self.matrix.conj_if(conj), ..self }
    }

    #[inline(always)]
    pub fn block(self, rows: Range<usize>, cols: Range<usize>) -> Self {
        let (i, j) = (rows.start as isize, cols.start as isize);
        let matrix = Matrix {
            place: self.matrix.place.add(self.offset(i, j)),
            rows: rows.len(),
            cols: cols.len(),
            row_step: self.matrix.row_step + self.row_growth * i,
            col_step: self.matrix.col_step + self.col_growth * j,
            conj: self.matrix.conj,
        };
        let (lowest, highest) = (self.lowest + i - j, self.highest + i - j);
        Self { matrix, lowest, highest, diagonal: self.diagonal + i - j, ..self }
    }

    /// The stored side of a triangular or mirrored matrix.
    #[inline(always)]
    pub fn fill(&self) -> Fill {
        if self.highest == self.diagonal { Fill::Lower } else { Fill::Upper }
    }

    #[inline(always)]
    pub fn is_packed(&self) -> bool {
        self.row_growth != 0 || self.col_growth != 0
    }

    /// The plain matrix, if every entry is stored as it is, at constant steps.
    #[inline(always)]
    pub fn dense(&self) -> Option<Matrix<T>> {
        let (first, last) = (1 - self.matrix.rows as isize, self.matrix.cols as isize - 1);
        let special = matches!(self.rest, Rest::UnitDiagonal | Rest::Hermitian)
            && (first..=last).contains(&self.diagonal);
        let whole = self.lowest <= first && self.highest >= last;
        (whole && !special && !self.is_packed()).then_some(self.matrix)
    }

    /// The rows of column `j` that are stored.
    #[inline(always)]
    pub fn stored_rows(&self, j: usize) -> Range<usize> {
        let clamp = |i: isize| i.clamp(0, self.matrix.rows as isize) as usize;
        clamp(j as isize - self.highest)..clamp(j as isize - self.lowest + 1)
    }

    /// Elements from the place to where `(i, j)` would be stored.
    #[inline(always)]
    pub fn offset(&self, i: isize, j: isize) -> isize {
        let along = |at: isize, step: isize, growth: isize| at * step + growth * at * (at - 1) / 2;
        along(i, self.matrix.row_step, self.row_growth)
            + along(j, self.matrix.col_step, self.col_growth)
    }

    #[inline(always)]
    pub fn entry(&self, i: usize, j: usize) -> Entry {
        let (i, j, main) = (i as isize, j as isize, self.diagonal);
        let stored = |diagonal| (self.lowest..=self.highest).contains(&diagonal);
        let mirror = || self.offset(j - main, i + main);
        match self.rest {
            Rest::UnitDiagonal if j - i == main => Entry::One,
            Rest::Hermitian if j - i == main => Entry::RealAt(self.offset(i, j)),
            _ if stored(j - i) => Entry::At(self.offset(i, j)),
            Rest::Symmetric if stored(2 * main + i - j) => Entry::At(mirror()),
            Rest::Hermitian if stored(2 * main + i - j) => Entry::ConjugateAt(mirror()),
            _ => Entry::Absent,
        }
    }
}
