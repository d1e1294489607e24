//! The kernel that solves or multiplies a few right-hand sides, one in each lane, by a lower triangle.
//!
//! It takes a tile's width of unknowns at a time. The product with the earlier ones is the GEMM
//! micro-kernel's loop, and the triangle's own corner is worked through in the same registers.

use super::diagonal::Diagonal;
use crate::cpu::gemm::tile::{Accumulators, Panels, with_largest_tile};
use crate::cpu::kernel::{Entries, Kernel};
use crate::cpu::simd::{Element, Factor, Lanes, unroll};
use crate::cpu::target::Target;
use crate::scalar::Scalar;

pub(super) const SOLVE: usize = 0;
pub(super) const MULTIPLY: usize = 1;

#[derive(Clone, Copy)]
pub(super) struct Panel<T: Scalar> {
    pub order: usize,
    /// Unknown `j` of every right-hand side is in whole vectors at `x + j * x_step`.
    pub x: *mut T,
    pub x_step: isize,
    /// Entry `(j, k)` is at `t + j * row_step + k * col_step`.
    pub t: *const T,
    pub row_step: isize,
    pub col_step: isize,
    pub conj: bool,
    /// `None` for a unit diagonal.
    pub diagonal: Option<*const Diagonal<T>>,
    pub alpha: T,
}

// SAFETY: the triangle is only read, and each thread sets `x` in a copy of its own.
unsafe impl<T: Scalar> Sync for Panel<T> {}

impl<T: Element> Panel<T> {
    /// Works on this many vectors of right-hand sides, at most a tile's height.
    #[inline(always)]
    pub unsafe fn apply(&self, target: Target, solve: bool, vectors: usize) {
        let table = &const { [Self::heights::<MULTIPLY>(), Self::heights::<SOLVE>()] };
        table[usize::from(solve)][vectors - 1][target as usize](self);
    }

    const fn heights<const TASK: usize>() -> [Entries<Self>; 3] {
        [
            <Self as Kernel<T, 1, TASK>>::ENTRIES,
            <Self as Kernel<T, 2, TASK>>::ENTRIES,
            <Self as Kernel<T, 3, TASK>>::ENTRIES,
        ]
    }

    #[inline(always)]
    fn unknown<S: Lanes<T>>(&self, j: usize, vector: usize) -> *mut T {
        self.x.wrapping_offset(j as isize * self.x_step).wrapping_add(vector * S::LEN)
    }

    #[inline(always)]
    unsafe fn entry<S: Lanes<T>>(&self, j: usize, k: usize) -> Factor<S, T> {
        Factor::entry(
            self.t
                .offset(j as isize * self.row_step + k as isize * self.col_step)
                .read()
                .conj_if(self.conj),
        )
    }

    /// The product of the unknowns before `first` with a tile's width of rows from there.
    #[inline(always)]
    unsafe fn earlier<S: Lanes<T>, const MV: usize, const NR: usize>(
        &self,
        first: usize,
    ) -> Accumulators<S, MV, NR> {
        let panels = Panels {
            depth: first,
            a: self.x,
            a_step: self.x_step,
            b: self.t.wrapping_offset(first as isize * self.row_step),
            b_row_step: self.col_step,
            b_col_step: self.row_step,
            conj_a: false,
            conj_b: self.conj,
        };
        let mut acc = [[S::zero(); MV]; NR];
        panels.add_to(&mut acc, None);
        panels.join_components(&mut acc);
        acc
    }

    #[inline(always)]
    unsafe fn solve_tile<S: Lanes<T>, const MV: usize, const NR: usize>(
        &self,
        first: usize,
        count: usize,
    ) {
        let mut x = self.earlier::<S, MV, NR>(first);
        let (alpha, minus) = (Factor::new(self.alpha, false), S::splat((-T::ONE).re()));
        unroll!(j < NR / T::REALS => {
            if j < count {
                unroll!(i < MV => { x[j][i] = alpha.times_add(S::get(self.unknown::<S>(first + j, i)), x[j][i].mul(minus)); });
                unroll!(k < NR / T::REALS => {
                    if k < j {
                        let entry = self.entry::<S>(first + j, first + k);
                        unroll!(i < MV => { x[j][i] = entry.times_sub_from(x[k][i], x[j][i]); });
                    }
                });
                if let Some(diagonal) = self.diagonal {
                    unroll!(i < MV => { x[j][i] = (*diagonal).divide(x[j][i], first + j); });
                }
                unroll!(i < MV => { x[j][i].put(self.unknown::<S>(first + j, i)); });
            }
        });
    }

    #[inline(always)]
    unsafe fn multiply_tile<S: Lanes<T>, const MV: usize, const NR: usize>(
        &self,
        first: usize,
        count: usize,
    ) {
        let mut acc = self.earlier::<S, MV, NR>(first);
        let alpha = Factor::new(self.alpha, false);
        unroll!(k < NR / T::REALS => {
            if k < count {
                let mut x = [S::zero(); MV];
                unroll!(i < MV => { x[i] = S::get(self.unknown::<S>(first + k, i)); });
                unroll!(j < NR / T::REALS => {
                    if k < j && j < count {
                        let entry = self.entry::<S>(first + j, first + k);
                        unroll!(i < MV => { acc[j][i] = entry.times_add(x[i], acc[j][i]); });
                    }
                });
                let own = match self.diagonal {
                    Some(diagonal) => (*diagonal).factor(first + k),
                    None => Factor::new(T::ONE, false),
                };
                unroll!(i < MV => { alpha.times(own.times_add(x[i], acc[k][i])).put(self.unknown::<S>(first + k, i)); });
            }
        });
    }

    /// The one partial tile comes first, where there are no earlier unknowns to read rows for.
    #[inline(always)]
    unsafe fn tiles<
        S: Lanes<T>,
        const MV: usize,
        const TASK: usize,
        const MOST: usize,
        const NR: usize,
    >(
        &self,
    ) {
        if const { MV > MOST } {
            unreachable!("the target has no such tile");
        } else {
            let (order, width) = (self.order, NR / T::REALS);
            let tiles = order.div_ceil(width);
            for turn in 0..tiles {
                let end = order - width * if TASK == SOLVE { tiles - 1 - turn } else { turn };
                let count = end.min(width);
                if const { TASK == SOLVE } {
                    self.solve_tile::<S, MV, NR>(end - count, count);
                } else {
                    self.multiply_tile::<S, MV, NR>(end - count, count);
                }
            }
        }
    }
}

impl<T: Element, const MV: usize, const TASK: usize> Kernel<T, MV, TASK> for Panel<T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        // A copy, so that the stores are known not to change it.
        let this = *self;
        with_largest_tile!(this.tiles::<S, MV, TASK>());
    }
}
