//! The kernel of a product whose operands are both contiguous along the depth: tiles of dot products.

use super::product::Product;
use super::tile::Tile;
use crate::cpu::kernel::{Entries, Kernel};
use crate::cpu::local::{chunks, store_sums};
use crate::cpu::simd::{Element, LINE, Lanes, Signs, horizontal_sums, prefetch, unroll};
use crate::cpu::target::Target;
use std::ops::Range;

/// The rows of a tile. One of half as many takes the last one or two.
pub(super) const ROWS: usize = 4;

/// The columns of a tile, which has as many accumulators as the largest in `tile.rs`.
#[inline(always)]
pub(super) const fn most_columns<T: Element>(target: Target) -> usize {
    target.tile().0 * target.tile().1 / ROWS / T::REALS
}

/// `c = alpha a b + beta c`, where the rows of `a` and the columns of `b` are contiguous.
#[derive(Clone, Copy)]
pub(super) struct DotTiles<T> {
    /// The whole product. Its `a_step` is from row to row.
    pub whole: Tile<T>,
    c_row_step: isize,
    /// If `a` comes from memory: from its corner to that of the rows to be read after it.
    after: Option<isize>,
}

// SAFETY: `a` and `b` are only read, and each thread takes rows of its own.
unsafe impl<T: Sync> Sync for DotTiles<T> {}

impl<T: Element> DotTiles<T> {
    #[inline(always)]
    pub fn of(product: Product<T>) -> Self {
        let mut whole = product.tile();
        whole.panels.a_step = product.a.matrix.row_step;
        Self { whole, c_row_step: product.c.matrix.row_step, after: None }
    }

    /// The terms of these rows at this depth.
    #[inline(always)]
    pub unsafe fn block(mut self, rows: Range<usize>, depth: Range<usize>) -> Self {
        let (Tile { panels, beta, c, .. }, top) = (&mut self.whole, rows.start as isize);
        panels.a = panels.a.offset(top * panels.a_step).add(depth.start);
        panels.b = panels.b.offset(depth.start as isize * panels.b_row_step);
        (*beta, *c) =
            (if depth.start == 0 { *beta } else { T::ONE }, c.offset(top * self.c_row_step));
        (self.whole.rows, self.whole.panels.depth) = (rows.len(), depth.len());
        self
    }

    /// Goes over all the rows in tiles of `width` columns, and again for any columns that are left.
    #[inline(always)]
    pub unsafe fn compute(mut self, target: Target, width: usize, after: Option<isize>) {
        macro_rules! widths {
            ($($nr:literal)*) => { &const { [$(<Self as Kernel<T, $nr>>::ENTRIES),*] } };
        }
        let kernels: &[Entries<Self, usize>] = widths!(1 2 3 4 5 6);
        self.after = after;
        while self.whole.cols > 0 {
            let done = target.call(&kernels[width.min(self.whole.cols) * T::REALS - 1], &self);
            let Tile { panels, c, c_step, cols, .. } = &mut self.whole;
            panels.b = panels.b.wrapping_offset(done as isize * panels.b_col_step);
            (*c, *cols) = (c.wrapping_offset(done as isize * *c_step), *cols - done);
        }
    }

    /// Computes up to `MR` rows of the columns from `j`, which take `NR` accumulators for each row.
    #[inline(always)]
    unsafe fn tile<S: Lanes<T>, const MR: usize, const NR: usize>(
        &self,
        rows: Range<usize>,
        j: usize,
    ) {
        let Tile { panels, alpha, beta, c, c_step, .. } = &self.whole;
        // In a tile that is not full, the missing rows are copies of the last, and are not stored.
        let mut lines = ([panels.a; MR], [panels.b; NR]);
        unroll!(i < MR => { lines.0[i] = panels.a.offset((rows.start + i).min(rows.end - 1) as isize * panels.a_step); });
        unroll!(col < NR / T::REALS => { lines.1[col] = panels.b.offset((j + col) as isize * panels.b_col_step); });
        let mut acc = [[S::zero(); MR]; NR];
        let (depth, len) = (panels.depth as isize, S::LEN as isize);
        // As in a lone dot product, starting at an aligned address changes no bit.
        let mut k = if depth > 16 * len { -(S::misalignment(lines.1[0]) as isize) } else { 0 };
        if k < 0 {
            Self::step(&mut acc, lines, k, None, Some(S::span(-k, len)));
            k += len;
        }
        if let Some(after) = self.after {
            let next = Some(match rows.end < self.whole.rows {
                true => ROWS as isize * panels.a_step,
                false => after - rows.start as isize * panels.a_step,
            });
            while k + (LINE / size_of::<T>()) as isize <= depth {
                unroll!(turn < LINE / size_of::<S>() => {
                    Self::step(&mut acc, lines, k, next.filter(|_| turn == 0), None);
                    k += len;
                });
            }
        }
        while k + len <= depth {
            Self::step(&mut acc, lines, k, None, None);
            k += len;
        }
        if k < depth {
            Self::step(&mut acc, lines, k, None, Some(S::leading((depth - k) as usize)));
        }

        let signs = Signs::new(panels.conj_b, panels.conj_a);
        let (row_step, col_step) = (self.c_row_step, *c_step);
        let corner = c.offset(rows.start as isize * row_step + j as isize * col_step);
        // Eight horizontal sums at once take the fewest shuffles.
        unroll!(batch < (NR / T::REALS * MR).div_ceil(8) => {
            let (first, mut vectors) = (batch * 8 / MR, [S::zero(); 8]);
            unroll!(at < 8 => {
                let (i, col) = (at % MR, first + at / MR);
                if col < NR / T::REALS {
                    let (straight, crossed) = (acc[col * T::REALS][i], acc[(col + 1) * T::REALS - 1][i]);
                    vectors[at] = if T::COMPLEX { signs.of_vectors(straight, crossed) } else { straight };
                }
            });
            let dots = horizontal_sums::<S, T, 8>(vectors);
            unroll!(col < 8 / MR => {
                if first + col < NR / T::REALS {
                    let (to, mut own) = (corner.offset((first + col) as isize * col_step), [T::ZERO; MR]);
                    unroll!(i < MR => { own[i] = alpha.times_one_of::<MR>(dots[col * MR + i]); });
                    store_sums(own, rows.len(), *beta, to, row_step);
                }
            });
        });
    }

    /// Adds a vector of terms from `k`, and prefetches the one `next` further for each row. A complex
    /// column has a straight and a crossed accumulator.
    #[inline(always)]
    unsafe fn step<S: Lanes<T>, const MR: usize, const NR: usize>(
        acc: &mut [[S; MR]; NR],
        (rows, cols): ([*const T; MR], [*const T; NR]),
        k: isize,
        next: Option<isize>,
        mask: Option<S::Mask>,
    ) {
        // Only `b` is held in registers: with 16 of them, a tile has fewer columns than rows.
        let mut b = [S::zero(); NR];
        unroll!(j < NR => {
            b[j] = match j.is_multiple_of(T::REALS) {
                true => S::get_or_zero(cols[j / T::REALS].wrapping_offset(k), mask),
                false => b[j.saturating_sub(1)].swap_pairs(),
            };
        });
        unroll!(i < MR => {
            let a = S::get_or_zero(rows[i].wrapping_offset(k), mask);
            if let Some(next) = next {
                prefetch::<true>(rows[i].wrapping_offset(k + next));
            }
            unroll!(j < NR => { acc[j][i] = a.mul_add(b[j], acc[j][i]).ordered(); });
        });
    }
}

impl<T: Element, const NR: usize> Kernel<T, NR> for DotTiles<T> {
    /// The columns that whole tiles covered.
    type Out = usize;

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) -> usize {
        if const { NR > most_columns::<T>(S::TARGET) * T::REALS || !NR.is_multiple_of(T::REALS) } {
            unreachable!("the target has no such tile");
        } else {
            let width = NR / T::REALS;
            let cols = self.whole.cols / width * width;
            for rows in chunks(0..self.whole.rows, ROWS) {
                for cols in chunks(0..cols, width) {
                    if rows.len() > ROWS / 2 {
                        self.tile::<S, ROWS, NR>(rows.clone(), cols.start);
                    } else {
                        self.tile::<S, { ROWS / 2 }, NR>(rows.clone(), cols.start);
                    }
                }
            }
            cols
        }
    }
}
