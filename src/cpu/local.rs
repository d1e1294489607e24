//! Views that have been resolved to one member of a batch, and so are plain addresses.

use super::simd::{Element, unroll};
use super::system::{fenv, pool};
use crate::backend;
use crate::scalar::{Real, Scalar};
use crate::view::{Batch, Fill, Matrix, Place, Rest, Shaped, Vector};
use std::ops::Range;

// The back end's problems, with coefficients that are plain numbers.
pub(super) type Gemv<T> = backend::Gemv<T, T>;
pub(super) type RankUpdate<T> = backend::RankUpdate<T, T>;
pub(super) type Triangular<T> = backend::Triangular<T, T>;

/// The place at a plain address.
#[inline(always)]
pub(super) unsafe fn place<T>(at: *const T) -> Place<T> {
    Place::new(at, Batch::Strided(0))
}

/// `len` adjacent elements.
#[inline(always)]
pub(super) unsafe fn run_at<T: Copy>(at: *const T, len: usize) -> Vector<T> {
    Vector::new(place(at), len, 1)
}

/// Contiguous columns that are `step` apart.
#[inline(always)]
pub(super) unsafe fn matrix_at<T: Copy>(
    at: *const T,
    rows: usize,
    cols: usize,
    step: usize,
) -> Matrix<T> {
    Matrix::column_major(place(at), rows, cols, step as isize)
}

#[inline(always)]
fn address<T>(place: Place<T>, offset: isize) -> *mut T {
    let (base, start, _) = place.into_raw();
    base.wrapping_offset(start.wrapping_add(offset))
}

impl<T: Copy> Vector<T> {
    #[inline(always)]
    pub(super) fn at(&self, i: usize) -> *mut T {
        address(self.place, i as isize * self.step)
    }

    #[inline(always)]
    pub(super) fn is_contiguous(&self) -> bool {
        self.step == 1 || self.len <= 1
    }

    /// Whether two contiguous vectors of one length share some elements but not all.
    #[inline(always)]
    pub(super) fn is_shift_of(&self, other: &Self) -> bool {
        let apart = self.at(0).addr().abs_diff(other.at(0).addr());
        apart != 0 && apart < self.len * size_of::<T>()
    }

    /// Whether an element of one vector may be a different element of the other, or of itself. Work
    /// on them must then go in order. Neither is empty.
    #[inline(always)]
    pub(super) fn may_alias(&self, other: &Self) -> bool {
        let span = |x: &Self| {
            let (first, last) = (x.at(0).addr(), x.at(x.len - 1).addr());
            first.min(last)..first.max(last) + size_of::<T>()
        };
        let (own, others) = (span(self), span(other));
        let (apart, step) = (own.start.abs_diff(others.start), self.step.unsigned_abs());
        // Two rows of one matrix span the same memory, and share none of it.
        let interleave = || apart == 0 || !(apart / size_of::<T>()).is_multiple_of(step);
        self.step == 0
            || other.step == 0
            || own.start < others.end
                && others.start < own.end
                && !(self.step == other.step && interleave())
    }

    /// The address of the elements side by side: where they are, or else copied to `room`.
    #[inline(always)]
    pub(super) unsafe fn gathered(&self, room: *mut T) -> *mut T {
        if self.is_contiguous() {
            return self.at(0);
        }
        (0..self.len).for_each(|i| room.add(i).write(*self.at(i)));
        room
    }
}

impl<T: Scalar> Vector<T> {
    #[inline(always)]
    pub(super) unsafe fn get(&self, i: usize) -> T {
        if self.is_conj() { self.at(i).read().conj() } else { self.at(i).read() }
    }

    /// The real and imaginary components as vectors of reals: one if they are contiguous, else two.
    #[inline(always)]
    pub(super) unsafe fn reals(&self, contiguous: bool) -> impl Iterator<Item = Vector<T::Real>> {
        let (start, each) = (self.at(0).cast::<T::Real>(), 1 + usize::from(T::COMPLEX));
        let (count, len, step) = match contiguous {
            true => (1, self.len * each, 1),
            false => (each, self.len, self.step * each as isize),
        };
        (0..count).map(move |at| Vector { step, ..run_at(start.wrapping_add(at), len) })
    }
}

impl<T: Copy> Matrix<T> {
    #[inline(always)]
    pub(super) fn at(&self, i: usize, j: usize) -> *mut T {
        address(self.place, i as isize * self.row_step + j as isize * self.col_step)
    }

    /// Whether each column is contiguous. If not, each row is.
    #[inline(always)]
    pub(super) fn is_by_columns(&self) -> bool {
        self.row_step == 1 || (self.rows == 1 && self.col_step != 1)
    }
}

impl<T: Copy> Shaped<T> {
    /// Where `(i, j)` would be stored.
    #[inline(always)]
    pub(super) fn at(&self, i: usize, j: usize) -> *mut T {
        address(self.matrix.place, self.offset(i as isize, j as isize))
    }

    /// Whether the stored part of each column is contiguous. If not, that of each row is.
    #[inline(always)]
    pub(super) fn is_by_columns(&self) -> bool {
        self.col_growth != 0 || (self.row_growth == 0 && self.matrix.is_by_columns())
    }

    #[inline(always)]
    pub(super) fn is_mirrored(&self) -> bool {
        matches!(self.rest, Rest::Symmetric | Rest::Hermitian)
    }

    /// Whether this was made from a general matrix. Unlike `dense`, it is a constant in an entry point.
    #[inline(always)]
    pub(super) fn is_plain(&self) -> bool {
        let general = Self::from(self.matrix);
        self.lowest == general.lowest
            && self.highest == general.highest
            && self.rest == general.rest
    }

    /// What is stored, less a main diagonal that is a unit one or a mirror's.
    #[inline(always)]
    pub(super) fn without_special_diagonal(self) -> Self {
        match (self.rest, self.fill()) {
            (Rest::Absent, _) => self,
            (_, Fill::Lower) => Self { highest: self.highest - 1, ..self },
            (_, Fill::Upper) => Self { lowest: self.lowest + 1, ..self },
        }
    }

    /// The rows that are stored in any of these columns, of which there is at least one.
    #[inline(always)]
    pub(super) fn rows_in(&self, cols: &Range<usize>) -> Range<usize> {
        self.stored_rows(cols.start).start..self.stored_rows(cols.end - 1).end
    }

    /// The rows whose entry on the main diagonal is in this block, each with that entry's column.
    #[inline(always)]
    pub(super) fn main_diagonal(&self) -> impl Iterator<Item = (usize, usize)> + use<T> {
        let (rows, cols, main) =
            (self.matrix.rows as isize, self.matrix.cols as isize, self.diagonal);
        ((-main).max(0)..rows.min(cols - main)).map(move |i| (i as usize, (i + main) as usize))
    }

    /// How many entries are stored.
    #[inline]
    pub(super) fn entries(&self) -> usize {
        let (rows, cols) = (self.matrix.rows as i128, self.matrix.cols as i128);
        if self.lowest as i128 <= -rows && self.highest as i128 >= cols {
            return (rows * cols) as usize;
        }
        let wedge = |side: i128| (side.max(0) * (side + 1)) >> 1;
        let from = |diagonal: isize| {
            let first = (diagonal as i128).clamp(-rows, cols);
            wedge(cols - first) - wedge(cols - first - rows) - wedge(-first)
        };
        (from(self.lowest) - from(self.highest + 1)).max(0) as usize
    }

    /// As [`pool::piece`] of the columns, but so that the pieces store equally many entries.
    pub(super) fn column_piece(&self, grain: usize, pieces: usize, index: usize) -> Range<usize> {
        let Matrix { rows, cols, .. } = self.matrix;
        let total = self.entries();
        if pieces == 1 || total == rows * cols {
            return pool::piece(cols, grain, pieces, index);
        }
        let edge = |index: usize| {
            let (mut low, mut high) = (0, cols.div_ceil(grain));
            while low < high {
                let middle = (low + high) / 2;
                let left = self.block(0..rows, 0..(middle * grain + grain / 2).min(cols));
                if left.entries() < total / pieces * index {
                    low = middle + 1
                } else {
                    high = middle
                }
            }
            if index == pieces { cols } else { (low * grain).min(cols) }
        };
        edge(index)..edge(index + 1)
    }
}

/// `range` in consecutive pieces of `size`, of which the last may be shorter.
#[inline(always)]
pub(super) fn chunks(range: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    let mut start = range.start;
    std::iter::from_fn(move || {
        let chunk = start..range.end.min(start.saturating_add(size));
        start = chunk.end;
        (!chunk.is_empty()).then_some(chunk)
    })
}

/// The largest power of two that is at most `count`, or one. Sums are cut into such a number of
/// slices, whatever the thread count, because it divides evenly among the usual ones.
#[inline(always)]
pub(super) fn slices_within(count: usize) -> usize {
    1 << count.max(1).ilog2()
}

/// `y = sums + beta y`, for the first `count` of them. Adjacent ones may go as one vector.
#[inline(always)]
pub(super) unsafe fn store_sums<T: Element, const N: usize>(
    sums: [T; N],
    count: usize,
    beta: T,
    y: *mut T,
    step: isize,
) {
    let store = std::convert::identity(
        #[inline(always)]
        |mut sums: [T; N], count: usize, step: isize| {
            let at = |i: usize| y.offset(i as isize * step);
            if beta == T::ONE && step == 1 {
                unroll!(i < N => { if i < count { sums[i] = sums[i] + *at(i); } });
            } else if beta != T::ZERO {
                unroll!(i < N => { if i < count { sums[i] = sums[i] + beta.times_one_of::<N>(*at(i)); } });
            }
            unroll!(i < N => { if i < count { *at(i) = sums[i]; } });
        },
    );
    if count == N && step == 1 { store(sums, N, 1) } else { store(sums, count, step) }
}

/// Makes the main diagonal real if the matrix is Hermitian.
#[inline(always)]
pub(super) unsafe fn clear_imaginary_diagonal<T: Scalar>(a: &Shaped<T>) {
    if T::COMPLEX && a.rest == Rest::Hermitian {
        let mut diagonal = a.main_diagonal().peekable();
        let Some(mut entry) = diagonal.peek().map(|&(i, j)| a.at(i, j)) else { return };
        for (i, j) in diagonal {
            entry.cast::<T::Real>().add(1).write(T::ZERO.re());
            let growth = a.row_growth * i as isize + a.col_growth * j as isize;
            entry = entry.wrapping_offset(a.matrix.row_step + a.matrix.col_step + growth);
        }
    }
}

/// As [`holding_flags`], and makes a Hermitian diagonal real.
#[inline(always)]
pub(super) unsafe fn update_stored<T: Scalar>(a: &Shaped<T>, discards: bool, work: impl FnOnce()) {
    holding_flags(
        a,
        discards,
        #[inline(always)]
        || {
            work();
            clear_imaginary_diagonal(a);
        },
    );
}

/// Runs `work`, which updates the stored part of `a`. If it `discards` numbers that may be out of range,
/// those raise no flag.
#[inline(always)]
pub(super) unsafe fn holding_flags<T: Scalar>(a: &Shaped<T>, discards: bool, work: impl FnOnce()) {
    let held = discards.then(fenv::HeldFlags::new);
    work();
    if let Some(held) = held {
        held.release(|| find_exceptional(a));
    }
}

/// Whether `a` stores a NaN, and whether it stores that or what an overflow leaves.
#[cold]
unsafe fn find_exceptional<T: Scalar>(a: &Shaped<T>) -> (bool, bool) {
    let largest = if size_of::<T::Real>() == 4 { f32::MAX.into() } else { f64::MAX };
    let entries = (0..a.matrix.cols).flat_map(|j| a.stored_rows(j).map(move |i| *a.at(i, j)));
    let sizes = entries.flat_map(|it| [it.re(), it.im()]).map(|it| it.to_f64().abs().to_bits());
    // Magnitudes sort as their bits do, with NaNs last.
    let most = sizes.max().unwrap_or(0);
    (most > f64::INFINITY.to_bits(), most >= largest.to_bits())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Entry;

    fn nowhere(rows: usize, cols: usize) -> Matrix<f64> {
        // SAFETY: nothing looks through the view.
        Matrix::column_major(unsafe { place(std::ptr::null()) }, rows, cols, 1000)
    }

    #[test]
    fn entries_counts_what_is_stored() {
        let band = Shaped::band(nowhere(9, 14), 2, 3, Rest::Absent);
        let upper = Shaped::triangle(nowhere(12, 12), Fill::Upper, Rest::Absent);
        for a in [band, band.block(5..9, 0..2), upper, upper.block(1..4, 2..12), upper.transpose()]
        {
            let all =
                (0..a.matrix.rows).flat_map(|i| (0..a.matrix.cols).map(move |j| a.entry(i, j)));
            assert_eq!(a.entries(), all.filter(|entry| *entry != Entry::Absent).count());
        }
    }

    #[test]
    fn pieces_of_a_triangle_cover_it_in_equal_shares() {
        let a = Shaped::triangle(nowhere(999, 999), Fill::Lower, Rest::Absent);
        let pieces: Vec<_> = (0..5).map(|index| a.column_piece(8, 5, index)).collect();
        assert!(pieces.iter().cloned().flatten().eq(0..999));
        for cols in pieces {
            assert!(a.block(0..999, cols).entries().abs_diff(a.entries() / 5) < 8 * 999);
        }
    }
}
