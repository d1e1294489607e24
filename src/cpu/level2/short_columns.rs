//! The kernels of `gemv` for a plain matrix whose columns are a few vectors long.
//!
//! The walk by groups would spend its time on setting up each group, and on taking `y` through memory.

use super::gemv_block::GemvBlock;
use super::group::{AXPYS, DOTS};
use crate::cpu::gemm::tile::Tile;
use crate::cpu::kernel::{Entries, Kernel, per_type};
use crate::cpu::local::{chunks, matrix_at, run_at, store_sums};
use crate::cpu::simd::{Element, Lanes, Signs, horizontal_sums, opaque_offset, prefetch, unroll};
use crate::cpu::system::scratch::Stack;
use crate::scalar::Scalar;
use crate::view::{Matrix, Vector};
use std::ops::Range;

/// The columns of one pass take about this much, so that cache lines shared by two strips of rows stay in L1.
const PASS_BYTES: usize = 16 << 10;
/// The most of `x` that one pass takes.
const X_BYTES: usize = 4 << 10;
/// The least that dot products prefetch ahead, if they do.
const AHEAD_BYTES: usize = 4 << 10;

/// The accumulators that take turns at each entry of `y`, to hide a multiply-add's latency. They fill half
/// the registers in the call's tallest strip. Its other strips have as many, to sum in the same order.
const fn chain_count<S: Lanes<T>, T: Element>(tallest: usize) -> usize {
    let count = if S::TARGET.has_32_registers() { 16 } else { 8 } / (tallest * T::REALS);
    if count < 4 { count } else { 4 }
}

pub(super) struct ShortColumns<T>(pub GemvBlock<T>);

/// The variants of a kernel without and with prefetches.
const PLAIN: usize = 0;
const PREFETCHING: usize = 1;

per_type! {
    fn kernels<T>() -> [[Entries<ShortColumns<T>>; 2]; 2] = [
        [<ShortColumns<T> as Kernel<T, AXPYS, PLAIN>>::ENTRIES, <ShortColumns<T> as Kernel<T, DOTS, PLAIN>>::ENTRIES],
        [<ShortColumns<T> as Kernel<T, AXPYS, PREFETCHING>>::ENTRIES, <ShortColumns<T> as Kernel<T, DOTS, PREFETCHING>>::ENTRIES],
    ]
}

impl<T: Scalar> ShortColumns<T> {
    #[inline(always)]
    pub(super) unsafe fn compute(&self, form: usize) {
        let kernels = &kernels::<T>()[usize::from(self.0.columns.prefetches)];
        self.0.target(form).call(&kernels[form - 1], self);
    }
}

impl<T: Element> ShortColumns<T> {
    /// Adds the terms of these columns to `rows` of `y`, which take `MV` vectors. `x` has their
    /// multipliers, alpha included.
    #[inline(always)]
    unsafe fn strip<S: Lanes<T>, const MV: usize, const TALLEST: usize, const MODE: usize>(
        &self,
        rows: Range<usize>,
        cols: Range<usize>,
        x: Vector<T>,
    ) {
        let GemvBlock { columns, beta, .. } = &self.0;
        let mask = Some(S::leading(rows.len() - (MV - 1) * S::LEN));
        let beta = if cols.start == 0 { *beta } else { T::ONE };
        let y = matrix_at(columns.y.add(rows.start), rows.len(), 1, 0);
        let x = Matrix { row_step: x.step, conj: x.conj, ..matrix_at(x.at(0), x.len, 1, 0) };
        let tile = Tile::of(T::ONE, columns.a.matrix.block(rows, cols), x, beta, y);
        let (panels, chains) = (tile.panels, chain_count::<S, T>(TALLEST));
        let next_pass = panels.depth as isize * panels.a_step;
        let fetch = |column: *const T| {
            if MODE == PREFETCHING {
                unroll!(i < MV => { prefetch::<false>(column.wrapping_offset(next_pass).wrapping_add(i * S::LEN)); });
            }
        };
        if const { T::COMPLEX } {
            tile.epilogue(panels.sum_in_chains::<S, MV, 2>(chains, mask, fetch), mask);
        } else {
            tile.epilogue(panels.sum_in_chains::<S, MV, 1>(chains, mask, fetch), mask);
        }
    }

    #[inline(always)]
    unsafe fn down<S: Lanes<T>, const MODE: usize>(&self) {
        let (a, alpha) = (&self.0.columns.a.matrix, self.0.alpha);
        let mut room = Stack::<X_BYTES>::new();
        let is_one_pass = 2 * a.rows * a.cols * size_of::<T>() <= 3 * PASS_BYTES;
        let pass = if is_one_pass { X_BYTES } else { (PASS_BYTES / a.rows).min(X_BYTES) };
        for cols in chunks(0..a.cols, pass / size_of::<T>()) {
            // As in the reference, alpha meets `x` first: `a x` alone may be out of range.
            let mut x = self.0.x.part(cols.clone());
            if alpha != T::ONE {
                let scaled = room.start::<T>();
                (0..x.len).for_each(|j| scaled.add(j).write(alpha.times(x.get(j))));
                x = run_at(scaled, x.len);
            }
            for rows in chunks(0..a.rows, 4 * S::LEN) {
                match (rows.len().div_ceil(S::LEN), rows.start) {
                    (1, 0) => self.strip::<S, 1, 1, MODE>(rows, cols.clone(), x),
                    (2, 0) => self.strip::<S, 2, 2, MODE>(rows, cols.clone(), x),
                    (1, _) => self.strip::<S, 1, 4, MODE>(rows, cols.clone(), x),
                    (2, _) => self.strip::<S, 2, 4, MODE>(rows, cols.clone(), x),
                    (3, _) => self.strip::<S, 3, 4, MODE>(rows, cols.clone(), x),
                    _ => self.strip::<S, 4, 4, MODE>(rows, cols.clone(), x),
                }
            }
        }
    }

    /// Takes the dot products of `W` columns at a time, from `j` and while so many are left.
    #[inline(always)]
    unsafe fn across<S: Lanes<T>, const W: usize, const MODE: usize>(&self, mut j: usize) -> usize {
        let GemvBlock { columns, alpha, beta, y, .. } = self.0;
        let a = columns.a.matrix;
        let last = (a.rows - 1) / S::LEN * S::LEN;
        let mask = Some(S::leading(a.rows - last));
        let last_x = S::get_or_zero(columns.x.add(last), mask);
        let last_x = [last_x, last_x.swap_pairs()];
        let signs = Signs::<S>::new(columns.conj_dots.1, columns.conj_dots.0);
        let mut offsets = [0; W];
        unroll!(w < W - 1 => { offsets[w + 1] = opaque_offset((w + 1) as isize * a.col_step); });
        let ahead =
            if MODE == PREFETCHING { (AHEAD_BYTES / size_of::<T>() / a.rows).max(W) } else { 0 };
        let fetch = |at: *mut T| {
            if MODE == PREFETCHING {
                prefetch::<false>(at.wrapping_offset(ahead as isize * a.col_step));
            }
        };
        let mut end = a.at(last, j);
        while j + W <= a.cols {
            let mut dots = [[S::zero(); 2]; W];
            unroll!(w < W => {
                fetch(end.offset(offsets[w]));
                let vector = S::get_or_zero(end.offset(offsets[w]), mask);
                unroll!(component < T::REALS => { dots[w][component] = vector.mul(last_x[component]); });
            });
            let mut i = 0;
            while i < last {
                let (x, row) = (
                    S::get(columns.x.add(i)),
                    end.offset(opaque_offset(i as isize - last as isize)),
                );
                i += S::LEN;
                let x = [x, x.swap_pairs()];
                unroll!(w < W => {
                    fetch(row.offset(offsets[w]));
                    let vector = S::get(row.offset(offsets[w]));
                    unroll!(component < T::REALS => { dots[w][component] = vector.mul_add(x[component], dots[w][component]); });
                });
            }
            let mut terms = [S::zero(); W];
            unroll!(w < W => {
                terms[w] = if T::COMPLEX { signs.of_vectors(dots[w][0], dots[w][1]) } else { dots[w][0] };
            });
            let mut terms = horizontal_sums::<S, T, W>(terms);
            if const { !T::COMPLEX && W == S::LEN } && y.step == 1 {
                let mut new = S::get(terms.as_ptr()).mul(S::splat(alpha.re()));
                if beta != T::ZERO {
                    new = new.add(S::get(y.at(j)).mul(S::splat(beta.re())));
                }
                new.put(y.at(j));
            } else {
                unroll!(w < W => { terms[w] = alpha.times(terms[w]); });
                store_sums(terms, W, beta, y.at(j), y.step);
            }
            (j, end) = (j + W, end.wrapping_offset(W as isize * a.col_step));
        }
        j
    }
}

impl<T: Element, const FORM: usize, const MODE: usize> Kernel<T, FORM, MODE> for ShortColumns<T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        if const { FORM == AXPYS } {
            return self.down::<S, MODE>();
        }
        let done = if const { T::COMPLEX } {
            self.across::<S, 4, MODE>(0)
        } else {
            self.across::<S, 8, MODE>(0)
        };
        self.across::<S, 1, PLAIN>(done);
    }
}
