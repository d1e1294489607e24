//! The kernel of a product whose operands are both contiguous along the depth: tiles of dot products.

use crate::cpu::kernel::{Entries, Kernel};
use crate::cpu::local::chunks;
use crate::cpu::simd::{Element, LINE, Lanes, Signs, horizontal_sums, prefetch, unroll};
use crate::cpu::target::Target;
use crate::view::Matrix;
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
    alpha: T,
    a: *const T,
    a_step: isize,
    b: *const T,
    b_step: isize,
    conj: (bool, bool),
    beta: T,
    c: *mut T,
    c_steps: (isize, isize),
    rows: usize,
    cols: usize,
    depth: usize,
    /// If `a` comes from memory: from its corner to that of the rows to be read after it.
    after: Option<isize>,
}

impl<T: Element> DotTiles<T> {
    #[inline(always)]
    pub fn of(alpha: T, a: Matrix<T>, b: Matrix<T>, beta: T, c: Matrix<T>) -> Self {
        Self {
            alpha,
            a: a.at(0, 0),
            a_step: a.row_step,
            b: b.at(0, 0),
            b_step: b.col_step,
            conj: (a.conj, b.conj),
            beta,
            c: c.at(0, 0),
            c_steps: (c.row_step, c.col_step),
            rows: c.rows,
            cols: c.cols,
            depth: a.cols,
            after: None,
        }
    }

    /// Goes over all the rows in tiles of `width` columns, and again for any columns that are left.
    #[inline(always)]
    pub unsafe fn compute(mut self, target: Target, width: usize, after: Option<isize>) {
        macro_rules! widths {
            ($($nr:literal)*) => { &const { [$(<Self as Kernel<T, $nr>>::ENTRIES),*] } };
        }
        let kernels: &[Entries<Self, usize>] = widths!(1 2 3 4 5 6);
        self.after = after;
        while self.cols > 0 {
            let done = target.call(&kernels[width.min(self.cols) * T::REALS - 1], &self);
            self.b = self.b.wrapping_offset(done as isize * self.b_step);
            self.c = self.c.wrapping_offset(done as isize * self.c_steps.1);
            self.cols -= done;
        }
    }

    /// Computes up to `MR` rows of the columns from `j`, which take `NR` accumulators for each row.
    #[inline(always)]
    unsafe fn tile<S: Lanes<T>, const MR: usize, const NR: usize>(
        &self,
        rows: Range<usize>,
        j: usize,
    ) {
        // In a tile that is not full, the missing rows are copies of the last, and are not stored.
        let mut lines = ([self.a; MR], [self.b; NR]);
        unroll!(i < MR => { lines.0[i] = self.a.offset((rows.start + i).min(rows.end - 1) as isize * self.a_step); });
        unroll!(col < NR / T::REALS => { lines.1[col] = self.b.offset((j + col) as isize * self.b_step); });
        let mut acc = [[S::zero(); MR]; NR];
        let (depth, len) = (self.depth as isize, S::LEN as isize);
        // As in a lone dot product, starting at an aligned address changes no bit.
        let mut k = if depth > 16 * len { -(S::misalignment(lines.1[0]) as isize) } else { 0 };
        if k < 0 {
            Self::step(&mut acc, lines, k, None, Some(S::span(-k, len)));
            k += len;
        }
        if let Some(after) = self.after {
            let next = Some(match rows.end < self.rows {
                true => ROWS as isize * self.a_step,
                false => after - rows.start as isize * self.a_step,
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

        let signs = Signs::new(self.conj.1, self.conj.0);
        let (row_step, col_step) = self.c_steps;
        let corner = self.c.offset(rows.start as isize * row_step + j as isize * col_step);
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
                    unroll!(i < MR => { own[i] = dots[col * MR + i]; });
                    if rows.len() == MR && row_step == 1 {
                        self.update(to, 1, MR, own);
                    } else {
                        self.update(to, row_step, rows.len(), own);
                    }
                }
            });
        });
    }

    #[inline(always)]
    unsafe fn update<const MR: usize>(
        &self,
        c: *mut T,
        step: isize,
        count: usize,
        mut dots: [T; MR],
    ) {
        unroll!(i < MR => { dots[i] = self.alpha.times_one_of::<MR>(dots[i]); });
        if self.beta != T::ZERO {
            unroll!(i < MR => {
                if i < count {
                    dots[i] = dots[i] + self.beta.times_one_of::<MR>(*c.offset(i as isize * step));
                }
            });
        }
        unroll!(i < MR => {
            if i < count {
                *c.offset(i as isize * step) = dots[i];
            }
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
            let cols = self.cols / width * width;
            for rows in chunks(0..self.rows, ROWS) {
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
