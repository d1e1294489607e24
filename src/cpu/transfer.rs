//! Copies a matrix into panels whose columns are contiguous, transposing it in registers if need be.

use super::kernel::Kernel;
use super::local::chunks;
use super::simd::{
    Element, Factor, Float, Lanes, load_transposed, opaque_add, prefetch, transpose, unroll,
};
use super::target::Target;
use super::tuning::tuning;
use crate::view::Matrix;
use std::ops::Range;

/// Columns read side by side in a straight copy: few enough for the hardware to prefetch each.
const STREAMS: usize = 8;
/// How many panels ahead the copy is asked for. Its few lines in each are no stream that the hardware sees.
const PANEL_LEAD: usize = 2;
/// The elements of a line that are copied singly before the next line, while both stay in L1.
const RUN: usize = 128;

/// The cycles that a transposing copy of these sizes takes by squares, and one element at a time.
#[inline(always)]
fn ways<T>(target: Target, rows: usize, cols: usize) -> (usize, usize) {
    let (len, squares) = (target.len::<T>(), target.vectors::<T>(rows) * target.vectors::<T>(cols));
    (squares * len * (len.ilog2() as usize + 2), rows * cols)
}

/// An estimate of the cycles that a transposing copy takes, with its call.
#[inline(always)]
pub(super) fn cycles<T>(target: Target, rows: usize, cols: usize) -> usize {
    let (by_squares, one_by_one) = ways::<T>(target, rows, cols);
    tuning().copy_cycles + by_squares.min(one_by_one)
}

/// `range` in pieces of `len`. If it `overlaps` the one before it, the last is whole too, and needs no mask.
#[inline(always)]
fn strips(range: Range<usize>, len: usize, overlaps: bool) -> impl Iterator<Item = Range<usize>> {
    let last = if overlaps { range.start.max(range.end.saturating_sub(len)) } else { range.end };
    chunks(range, len).map(move |strip| strip.start.min(last)..strip.end)
}

/// Entry `(p * height + i, j)` of `from` goes to `to + p * panel_step + i + j * col_step`. Some are copied
/// twice, so this cannot conjugate in place.
#[derive(Clone, Copy)]
pub(super) struct Transfer<T> {
    pub from: Matrix<T>,
    pub to: *mut T,
    pub height: usize,
    pub panel_step: usize,
    pub col_step: isize,
    /// Each column of a panel may be filled up to a whole vector, with quiet NaNs.
    pub padded: bool,
    /// The source is likely to be in cache, where prefetches only hold up a transposing copy.
    pub cached: bool,
}

impl<T: Element> Transfer<T> {
    /// One panel, with nothing written outside it.
    #[inline(always)]
    pub fn plain(from: Matrix<T>, to: *mut T, col_step: isize) -> Self {
        Self { from, to, height: from.rows, panel_step: 0, col_step, padded: false, cached: false }
    }

    #[inline(always)]
    unsafe fn put<S: Lanes<T>>(&self, vector: S, to: *mut T, rows: usize) {
        let conj = T::COMPLEX && self.from.is_conj();
        let vector = if conj { Factor::new(T::ONE, true).times(vector) } else { vector };
        vector.put_some(to, (rows < S::LEN && !self.padded).then_some(S::leading(rows)));
    }

    #[inline(always)]
    unsafe fn straight<S: Lanes<T>>(&self) {
        let Matrix { rows, cols, .. } = self.from;
        for cols in chunks(0..cols, STREAMS) {
            for (panel, rows) in chunks(0..rows, self.height).enumerate() {
                let to = self
                    .to
                    .add(panel * self.panel_step)
                    .offset(cols.start as isize * self.col_step);
                for strip in strips(rows.clone(), S::LEN, !self.padded) {
                    let (from, to) =
                        (self.from.at(strip.start, cols.start), to.add(strip.start - rows.start));
                    if strip.len() == S::LEN && cols.len() == STREAMS {
                        self.strip::<S>(from, to, S::LEN, STREAMS);
                    } else {
                        self.strip::<S>(from, to, strip.len(), cols.len());
                    }
                }
            }
        }
    }

    /// One panel that is no higher than a tile. Setting up [`Self::straight`] would take as long.
    #[inline(always)]
    unsafe fn low<S: Lanes<T>>(&self) {
        let (rows, mut from, mut to) = (self.from.rows, self.from.at(0, 0).cast_const(), self.to);
        let (whole, rest) = (rows / S::LEN, rows % S::LEN);
        for _ in 0..self.from.cols {
            prefetch::<true>(from.wrapping_add(2 * rows - 1));
            unroll!(i < S::TARGET.tile().0 => {
                if i < whole {
                    self.put(S::get(from.add(i * S::LEN)), to.add(i * S::LEN), S::LEN);
                }
            });
            if rest > 0 && whole > 0 && !self.padded {
                self.put(S::get(from.add(rows - S::LEN)), to.add(rows - S::LEN), S::LEN);
            } else if rest > 0 {
                let vector = S::get_some(from.add(rows - rest), Some(S::leading(rest)));
                self.put(vector, to.add(rows - rest), rest);
            }
            (from, to) =
                (from.wrapping_offset(self.from.col_step), to.wrapping_offset(self.col_step));
        }
    }

    /// Copies up to a vector of rows from up to [`STREAMS`] columns.
    #[inline(always)]
    unsafe fn strip<S: Lanes<T>>(&self, from: *const T, to: *mut T, rows: usize, cols: usize) {
        let mask = (rows < S::LEN).then_some(S::leading(rows));
        let (mut from, mut to) = (from.cast_mut(), to);
        let lead = PANEL_LEAD * self.panel_step;
        for _ in 0..cols {
            prefetch::<true>(from.wrapping_offset(STREAMS as isize * self.from.col_step));
            prefetch::<false>(to.wrapping_add(lead));
            self.put(S::get_some(from, mask), to, rows);
            from = opaque_add(from, self.from.col_step as usize);
            to = opaque_add(to, self.col_step as usize);
        }
    }

    #[inline(always)]
    unsafe fn transposing<S: Lanes<T>>(&self) {
        for (panel, rows) in chunks(0..self.from.rows, self.height).enumerate() {
            for strip in strips(rows.clone(), S::LEN, !self.padded) {
                let to = self.to.add(panel * self.panel_step + strip.start - rows.start);
                for cols in strips(0..self.from.cols, S::LEN, true) {
                    let from = self.from.at(strip.start, cols.start);
                    let to = to.offset(cols.start as isize * self.col_step);
                    if strip.len() == S::LEN && cols.len() == S::LEN {
                        self.square::<S>(from, to, S::LEN, S::LEN);
                    } else {
                        self.square::<S>(from, to, strip.len(), cols.len());
                    }
                }
            }
        }
    }

    /// Transposes one cached panel by squares, of which the last may overlap. Setting up
    /// [`Self::transposing`] would take half as long as a square does.
    #[inline(always)]
    unsafe fn whole_squares<S: Lanes<T>>(&self) {
        let starts = |len: usize| (0..len).step_by(S::LEN).map(move |at| at.min(len - S::LEN));
        for row in starts(self.from.rows) {
            for col in starts(self.from.cols) {
                let square = load_transposed::<S, T>(self.from.at(row, col), self.from.row_step);
                let mut to = self.to.add(row).offset(col as isize * self.col_step);
                unroll!(half < S::LEN.div_ceil(8) => {
                    unroll!(j < S::LEN => {
                        self.put(square[8 * half + j], to, S::LEN);
                        to = opaque_add(to, self.col_step as usize);
                    });
                });
            }
        }
    }

    /// Transposes one panel of too few rows or columns to fill squares, along its longer side.
    #[inline(always)]
    unsafe fn one_by_one(&self) {
        let Matrix { rows, cols, row_step, col_step, .. } = self.from;
        let (down, across) = ((rows, row_step, 1), (cols, col_step, self.col_step));
        let (long, short) = if rows > cols { (down, across) } else { (across, down) };
        for part in chunks(0..long.0, RUN) {
            for line in 0..short.0 as isize {
                let first = part.start as isize;
                let mut from = self.from.at(0, 0).offset(first * long.1 + line * short.1);
                let mut to = self.to.offset(first * long.2 + line * short.2);
                for _ in part.clone() {
                    to.write(from.read().conj_if(self.from.is_conj()));
                    (from, to) = (from.wrapping_offset(long.1), to.wrapping_offset(long.2));
                }
            }
        }
    }

    #[inline(always)]
    unsafe fn square<S: Lanes<T>>(&self, from: *const T, to: *mut T, rows: usize, cols: usize) {
        let mut square = [S::splat(T::Real::NAN); 16];
        let mask = (cols < S::LEN).then_some(S::leading(cols));
        unroll!(half < S::LEN.div_ceil(8) => {
            unroll!(i < S::LEN => {
                if 8 * half + i < rows {
                    let from = from.offset((8 * half + i) as isize * self.from.row_step);
                    square[8 * half + i] = S::get_some(from, mask);
                    if !self.cached {
                        prefetch::<true>(from.wrapping_offset(S::LEN as isize * self.from.row_step));
                    }
                }
            });
        });
        transpose::<S, T>(&mut square);
        unroll!(half < S::LEN.div_ceil(8) => {
            unroll!(j < S::LEN => {
                if 8 * half + j < cols {
                    self.put(square[8 * half + j], to.offset((8 * half + j) as isize * self.col_step), rows);
                }
            });
        });
    }
}

impl<T: Element> Kernel<T> for Transfer<T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        // A copy, so that the stores are known not to change it.
        let this = *self;
        if !this.from.is_by_columns() {
            let Matrix { rows, cols, .. } = this.from;
            let (by_squares, one_by_one) = ways::<T>(S::TARGET, rows, cols);
            let has_squares =
                rows.min(cols) >= S::LEN && (!this.padded || rows.is_multiple_of(S::LEN));
            if this.cached && rows <= this.height && has_squares {
                this.whole_squares::<S>();
            } else if !this.padded && rows <= this.height && one_by_one < by_squares {
                this.one_by_one();
            } else {
                this.transposing::<S>();
            }
        } else if (1..=this.height.min(S::TARGET.tile().0 * S::LEN)).contains(&this.from.rows) {
            this.low::<S>();
        } else {
            this.straight::<S>();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpu::local::place;
    use num_complex::Complex;

    fn transposes_whole_squares<T: Element>(entry: impl Fn(f32) -> T, conj: bool) {
        let (rows, cols, from_step, to_step) = (33, 46, 51, 35);
        let entries: Vec<_> = (0..rows * from_step).map(|i| entry(1.0 + i as f32)).collect();
        let mut copy = vec![T::ZERO; cols * to_step];
        // SAFETY: both matrices lie within their entries.
        unsafe {
            let from =
                Matrix::column_major(place(entries.as_ptr()), cols, rows, from_step as isize);
            let from = from.transpose().conj_if(conj);
            Transfer { cached: true, ..Transfer::plain(from, copy.as_mut_ptr(), to_step as isize) }
                .call();
        }
        for (at, got) in copy.into_iter().enumerate() {
            let (i, j) = (at % to_step, at / to_step);
            let expected =
                if i < rows { entries[i * from_step + j].conj_if(conj) } else { T::ZERO };
            assert!(got == expected, "entry ({i}, {j})");
        }
    }

    #[test]
    fn cached_squares_are_transposed_in_every_type() {
        transposes_whole_squares(|it| it, false);
        transposes_whole_squares(f64::from, false);
        for conj in [false, true] {
            transposes_whole_squares(|it| Complex::new(it, -it), conj);
            transposes_whole_squares(|it| Complex::new(f64::from(it), 0.5), conj);
        }
    }
}
