//! The kernels of `gemv` for a plain matrix whose columns are a few vectors long.
//!
//! The walk by groups would spend its time on setting up each group, and on taking `y` through memory.

use super::group::{ACROSS, DOWN, NEAR_BYTES};
use super::stretch::{Stretch, update};
use crate::cpu::compiled::compiled;
use crate::cpu::local::{chunks, run_at};
use crate::cpu::simd::{Element, Factor, Lanes, Signs, prefetch, sums, unrelated, unroll};
use crate::cpu::system::{is_intel, scratch::Stack};
use crate::cpu::target::{Entries, Kernel};
use crate::scalar::Scalar;
use crate::view::Vector;
use std::ops::Range;

/// Longer columns repay the walk by groups, which aligns them.
pub(super) const LOW_VECTORS: usize = 16;
/// The most vectors of `y` that are held in registers.
const STRIP: usize = 4;
/// What the strips go over in turn, so that the lines which they share stay in the first cache.
const PASS_BYTES: usize = 16 << 10;
/// The most of `x` that one pass takes.
const X_BYTES: usize = 4 << 10;
/// The least that dot products prefetch ahead, if they do.
const AHEAD_BYTES: usize = 4 << 10;
/// Independent sums, which hide the latency of a multiply-add.
const SUMS: usize = 8;

/// Whether the kernels prefetch in a matrix of so many bytes. From memory, AMD's cores otherwise read the
/// shortest columns at a third of the rate. Sums of columns start later, since prefetches cost them a
/// tenth or more in the third-level cache.
#[inline(always)]
pub(super) fn is_far(ways: usize, bytes: usize) -> bool {
    bytes >= NEAR_BYTES * if ways == DOWN { 3 } else { 1 } && !is_intel()
}

pub(in crate::cpu) struct Low<T>(pub(super) Stretch<T>);

/// The variants of a kernel without and with prefetches.
const NEAR: usize = 0;
const FAR: usize = 1;

/// The kernels, by whether they prefetch and by ways.
pub(in crate::cpu) type Lows<T> = [[Entries<Low<T>>; 2]; 2];

pub(in crate::cpu) const fn lows<T: Element>() -> Lows<T> {
    [
        [<Low<T> as Kernel<T, DOWN, NEAR>>::ENTRIES, <Low<T> as Kernel<T, ACROSS, NEAR>>::ENTRIES],
        [<Low<T> as Kernel<T, DOWN, FAR>>::ENTRIES, <Low<T> as Kernel<T, ACROSS, FAR>>::ENTRIES],
    ]
}

impl<T: Scalar> Low<T> {
    #[inline(always)]
    pub(super) unsafe fn compute(&self, ways: usize) {
        let kernels = &compiled::<T>().lows[usize::from(self.0.columns.from_memory)];
        self.0.target(ways).call(&kernels[ways - 1], self);
    }
}

impl<T: Element> Low<T> {
    /// Adds the terms of these columns to `rows` of `y`, which take `MV` vectors. `x` has their
    /// multipliers, alpha included.
    #[inline(always)]
    unsafe fn strip<S: Lanes<T>, const MV: usize, const REACH: usize>(
        &self,
        rows: Range<usize>,
        cols: Range<usize>,
        x: Vector<T>,
    ) {
        let Stretch { columns, beta, .. } = &self.0;
        let last = S::leading(rows.len() - (MV - 1) * S::LEN);
        let mask = |i: usize| (i + 1 == MV).then_some(last);
        let a = &columns.a.matrix;
        let (mut column, mut entry) = (a.at(rows.start, cols.start), x.at(0));
        let mut chains = [[[S::zero(); 2]; MV]; 4];
        let next_pass = cols.len() as isize * a.col_step;
        macro_rules! add_column {
            ($chain:expr) => {
                unroll!(i < MV => {
                    if REACH == FAR {
                        prefetch::<false>(column.wrapping_offset(next_pass).wrapping_add(i * S::LEN));
                    }
                    let vector = S::get_some(column.add(i * S::LEN), mask(i));
                    unroll!(part < T::PARTS => {
                        let by = S::splat(*entry.cast::<T::Real>().add(part));
                        $chain[i][part] = vector.mul_add(by, $chain[i][part]);
                    });
                });
                (column, entry) = (column.wrapping_offset(a.col_step), entry.wrapping_offset(x.step));
            };
        }
        for _ in 0..cols.len() / chain_count::<T>(MV) {
            unroll!(chain < chain_count::<T>(MV) => { add_column!(chains[chain]); });
        }
        for _ in 0..cols.len() % chain_count::<T>(MV) {
            add_column!(chains[0]);
        }

        let (y, beta) = (columns.y.add(rows.start), if cols.start == 0 { *beta } else { T::ONE });
        let [mut totals, others @ ..] = chains;
        unroll!(i < MV => {
            unroll!(chain < chain_count::<T>(MV) - 1 => {
                unroll!(part < T::PARTS => { totals[i][part] = totals[i][part].add(others[chain][i][part]); });
            });
            let [by_re, by_im] = totals[i];
            let mut total = if T::COMPLEX { Signs::new(a.conj, x.conj).of_splats(by_re, by_im) } else { by_re };
            let y = y.add(i * S::LEN);
            if beta != T::ZERO {
                total = Factor::new(beta, false).times_add(S::get_some(y, mask(i)), total);
            }
            total.put_some(y, mask(i));
        });
    }

    #[inline(always)]
    unsafe fn down<S: Lanes<T>, const REACH: usize>(&self) {
        let (a, alpha) = (&self.0.columns.a.matrix, self.0.alpha);
        let mut room = Stack::<X_BYTES>::new();
        for cols in chunks(0..a.cols, (PASS_BYTES / a.rows).min(X_BYTES) / size_of::<T>()) {
            // As in the reference, alpha meets `x` first: `a x` alone may be out of range.
            let mut x = self.0.x.part(cols.clone());
            if alpha != T::ONE {
                let scaled = room.start::<T>();
                (0..x.len).for_each(|j| scaled.add(j).write(alpha.times(x.get(j))));
                x = run_at(scaled, x.len);
            }
            for rows in chunks(0..a.rows, STRIP * S::LEN) {
                match rows.len().div_ceil(S::LEN) {
                    1 => self.strip::<S, 1, REACH>(rows, cols.clone(), x),
                    2 => self.strip::<S, 2, REACH>(rows, cols.clone(), x),
                    3 => self.strip::<S, 3, REACH>(rows, cols.clone(), x),
                    _ => self.strip::<S, STRIP, REACH>(rows, cols.clone(), x),
                }
            }
        }
    }

    /// Takes the dot products of `W` columns at a time, from `j` and while so many are left.
    #[inline(always)]
    unsafe fn across<S: Lanes<T>, const W: usize, const REACH: usize>(
        &self,
        mut j: usize,
    ) -> usize {
        let Stretch { columns, alpha, beta, y, .. } = self.0;
        let a = columns.a.matrix;
        let last = (a.rows - 1) / S::LEN * S::LEN;
        let mask = Some(S::leading(a.rows - last));
        let last_x = S::get_some(columns.x.add(last), mask);
        let last_x = [last_x, last_x.swap_pairs()];
        let signs = Signs::<S>::new(columns.conj_across.1, columns.conj_across.0);
        let mut offsets = [0; W];
        unroll!(w < W - 1 => { offsets[w + 1] = unrelated((w + 1) as isize * a.col_step); });
        let ahead = if REACH == FAR { (AHEAD_BYTES / size_of::<T>() / a.rows).max(W) } else { 0 };
        let fetch = |at: *mut T| {
            if REACH == FAR {
                prefetch::<false>(at.wrapping_offset(ahead as isize * a.col_step));
            }
        };
        let mut end = a.at(last, j);
        while j + W <= a.cols {
            let mut dots = [[S::zero(); 2]; W];
            unroll!(w < W => {
                fetch(end.offset(offsets[w]));
                let vector = S::get_some(end.offset(offsets[w]), mask);
                unroll!(part < T::PARTS => { dots[w][part] = vector.mul(last_x[part]); });
            });
            let mut i = 0;
            while i < last {
                let (x, row) =
                    (S::get(columns.x.add(i)), end.offset(unrelated(i as isize - last as isize)));
                i += S::LEN;
                let x = [x, x.swap_pairs()];
                unroll!(w < W => {
                    fetch(row.offset(offsets[w]));
                    let vector = S::get(row.offset(offsets[w]));
                    unroll!(part < T::PARTS => { dots[w][part] = vector.mul_add(x[part], dots[w][part]); });
                });
            }
            let mut terms = [S::zero(); W];
            unroll!(w < W => {
                terms[w] = if T::COMPLEX { signs.of_vectors(dots[w][0], dots[w][1]) } else { dots[w][0] };
            });
            let mut terms = sums::<S, T, W>(terms);
            unroll!(w < W => { terms[w] = alpha.times(terms[w]); });
            if y.step == 1 {
                update(y.at(j), 1, beta, terms);
            } else {
                update(y.at(j), y.step, beta, terms);
            }
            (j, end) = (j + W, end.wrapping_offset(W as isize * a.col_step));
        }
        j
    }
}

/// The columns that take turns in a strip of so many vectors. Loads bound the lowest ones at four.
const fn chain_count<T: Element>(vectors: usize) -> usize {
    let count = SUMS / (vectors * T::PARTS);
    if count < 4 { count } else { 4 }
}

impl<T: Element, const WAYS: usize, const REACH: usize> Kernel<T, WAYS, REACH> for Low<T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        if const { WAYS == DOWN } {
            return self.down::<S, REACH>();
        }
        let done = if const { T::COMPLEX } {
            self.across::<S, { SUMS / 2 }, REACH>(0)
        } else {
            self.across::<S, SUMS, REACH>(0)
        };
        self.across::<S, 1, NEAR>(done);
    }
}
