//! The micro-kernel: one tile of a matrix product, summed in registers.
//!
//! Every size of tile does the same arithmetic on an entry, in the same order. So the bits of a
//! result do not depend on how the matrix was cut into tiles.

use crate::cpu::kernel::{Entries, Kernel, per_type};
use crate::cpu::simd::{
    Element, Factor, Lanes, Signs, opaque_offset, prefetch, prefetch_vectors, unroll,
};
use crate::cpu::target::Target;
use crate::scalar::Scalar;
use crate::view::Matrix;

/// A panel of `a`, whose columns are contiguous, and one of `b`, at any steps.
#[derive(Clone, Copy)]
pub(in crate::cpu) struct Panels<T> {
    pub depth: usize,
    pub a: *const T,
    pub a_step: isize,
    pub b: *const T,
    pub b_row_step: isize,
    pub b_col_step: isize,
    pub conj_a: bool,
    pub conj_b: bool,
}

/// `MV` vectors down and `NR` real columns across. A complex column takes two: one for each
/// component of `b`, so that the inner loop is the real one.
pub(in crate::cpu) type Accumulators<S, const MV: usize, const NR: usize> = [[S; MV]; NR];

impl<T: Element> Panels<T> {
    /// From the first column of `b` to each of the others.
    #[inline(always)]
    pub(super) fn columns<const NR: usize>(&self) -> [isize; NR] {
        let mut offsets = [0; NR];
        unroll!(j < (NR / T::REALS).saturating_sub(1) => { offsets[j + 1] = opaque_offset((j + 1) as isize * self.b_col_step); });
        offsets
    }

    /// Adds the next column of `a`, whose last vector has `mask`, times the next row of `b`, whose
    /// entries are at `columns`.
    #[inline(always)]
    pub(super) unsafe fn step<S: Lanes<T>, const MV: usize, const NR: usize>(
        &mut self,
        acc: &mut Accumulators<S, MV, NR>,
        columns: [isize; NR],
        mask: Option<S::Mask>,
    ) {
        let mut column = [S::zero(); MV];
        unroll!(i < MV => {
            column[i] = S::get_some(self.a.add(i * S::LEN), if i + 1 == MV { mask } else { None });
        });
        unroll!(j < NR => {
            let entry = self.b.offset(columns[j / T::REALS]);
            let component = S::splat(*entry.cast::<T::Real>().add(j % T::REALS));
            unroll!(i < MV => { acc[j][i] = column[i].mul_add(component, acc[j][i]); });
        });
        self.a = self.a.wrapping_offset(self.a_step);
        self.b = self.b.wrapping_offset(self.b_row_step);
    }

    /// Adds the whole product.
    #[inline(always)]
    pub unsafe fn add_to<S: Lanes<T>, const MV: usize, const NR: usize>(
        mut self,
        acc: &mut Accumulators<S, MV, NR>,
        mask: Option<S::Mask>,
    ) {
        let columns = self.columns();
        for _ in 0..self.depth {
            self.step(acc, columns, mask);
        }
    }

    /// The whole product for a tile with too few entries to hide a multiply-add's latency. Each entry has
    /// so many `chains` of accumulators, at most four, which take turns along k. `visit` sees each column of `a`.
    #[inline(always)]
    pub unsafe fn sum_in_chains<S: Lanes<T>, const MV: usize, const NR: usize>(
        mut self,
        chains: usize,
        mask: Option<S::Mask>,
        visit: impl Fn(*const T),
    ) -> Accumulators<S, MV, NR> {
        let (mut all, columns) = ([[[S::zero(); MV]; NR]; 4], self.columns());
        for _ in 0..self.depth / chains {
            unroll!(chain < 4 => {
                if chain < chains {
                    visit(self.a);
                    self.step(&mut all[chain], columns, mask);
                }
            });
        }
        let [mut acc, others @ ..] = all;
        Self { depth: self.depth % chains, ..self }.add_to(&mut acc, mask);
        unroll!(chain < 3 => {
            if chain + 1 < chains {
                unroll!(j < NR => { unroll!(i < MV => { acc[j][i] = acc[j][i].add(others[chain][j][i]); }); });
            }
        });
        acc
    }

    /// Leaves the elements of column `j` in `acc[j]`.
    #[inline(always)]
    pub unsafe fn join_components<S: Lanes<T>, const MV: usize, const NR: usize>(
        &self,
        acc: &mut Accumulators<S, MV, NR>,
    ) {
        if const { T::COMPLEX } {
            let signs = Signs::<S>::new(self.conj_a, self.conj_b);
            unroll!(j < NR / 2 => {
                unroll!(i < MV => { acc[j][i] = signs.of_splats(acc[2 * j][i], acc[2 * j + 1][i]); });
            });
        }
    }
}

/// `c = alpha a b + beta c`, where the columns of `c` are contiguous.
#[derive(Clone, Copy)]
pub(in crate::cpu) struct Tile<T> {
    pub panels: Panels<T>,
    pub alpha: T,
    pub beta: T,
    pub c: *mut T,
    pub c_step: isize,
    pub rows: usize,
    pub cols: usize,
}

macro_rules! widths {
    ($mv:literal) => { widths!($mv: 1 2 3 4 5 6 7 8) };
    ($mv:literal: $($nr:literal)*) => { [$(<Tile<T> as Kernel<T, $mv, $nr>>::ENTRIES),*] };
}

per_type! {
    /// By vectors down and real columns across.
    fn kernels<T>() -> [[Entries<Tile<T>>; 8]; 4] = [widths!(1), widths!(2), widths!(3), widths!(4)]
}

impl<T: Scalar> Tile<T> {
    pub const REALS: usize = size_of::<T>() / size_of::<T::Real>();

    /// The columns of `a` and `c` must be contiguous.
    #[inline(always)]
    pub fn of(alpha: T, a: Matrix<T>, b: Matrix<T>, beta: T, c: Matrix<T>) -> Self {
        let panels = Panels {
            depth: a.cols,
            a: a.at(0, 0),
            a_step: a.col_step,
            b: b.at(0, 0),
            b_row_step: b.row_step,
            b_col_step: b.col_step,
            conj_a: a.is_conj(),
            conj_b: b.is_conj(),
        };
        Self { panels, alpha, beta, c: c.at(0, 0), c_step: c.col_step, rows: c.rows, cols: c.cols }
    }

    /// The most rows and columns in one tile.
    #[inline(always)]
    pub fn size(target: Target) -> (usize, usize) {
        (target.tile().0 * target.len::<T>(), target.tile().1 / Self::REALS)
    }

    #[inline(always)]
    pub fn vectors(&self, target: Target) -> usize {
        target.vectors::<T>(self.rows)
    }

    /// Computes a tile that is not empty, and within [`Target::most_columns`].
    #[inline(always)]
    pub unsafe fn compute(&self, target: Target) {
        target.call(&kernels::<T>()[self.vectors(target) - 1][self.cols * Self::REALS - 1], self);
    }
}

impl<T: Element> Tile<T> {
    /// Prefetches a column of another tile of the same `c`.
    #[inline(always)]
    pub(super) fn prefetch_column<S: Lanes<T>, const MV: usize>(
        &self,
        corner: *const T,
        col: usize,
    ) {
        let c = corner.wrapping_offset(col as isize * self.c_step);
        prefetch_vectors::<S, MV>(c);
        prefetch::<false>(c.wrapping_add(MV * S::LEN - 1));
    }

    /// Applies alpha and beta to the accumulators, and stores them in `c`.
    #[inline(always)]
    pub unsafe fn epilogue<S: Lanes<T>, const MV: usize, const NR: usize>(
        &self,
        mut acc: Accumulators<S, MV, NR>,
        mask: Option<S::Mask>,
    ) {
        let (c, c_step) = (self.c, self.c_step);
        let at =
            |i: usize, j: usize| c.wrapping_offset(j as isize * c_step).wrapping_add(i * S::LEN);
        let mask = |i: usize| if i + 1 == MV { mask } else { None };
        self.panels.join_components(&mut acc);
        // All loads come before any store: one that overlaps a masked store would wait for it.
        if self.beta == T::ONE {
            let alpha = Factor::new(self.alpha, false);
            unroll!(j < NR / T::REALS => {
                unroll!(i < MV => { acc[j][i] = alpha.times_add(acc[j][i], S::get_some(at(i, j), mask(i))); });
            });
        } else {
            if self.alpha != T::ONE {
                let alpha = Factor::new(self.alpha, false);
                unroll!(j < NR / T::REALS => {
                    unroll!(i < MV => { acc[j][i] = alpha.times(acc[j][i]); });
                });
            }
            if self.beta != T::ZERO {
                let beta = Factor::entry(self.beta);
                unroll!(j < NR / T::REALS => {
                    unroll!(i < MV => { acc[j][i] = beta.times_add(S::get_some(at(i, j), mask(i)), acc[j][i]); });
                });
            }
        }
        unroll!(j < NR / T::REALS => {
            unroll!(i < MV => { acc[j][i].put_some(at(i, j), mask(i)); });
        });
    }

    #[inline(always)]
    unsafe fn whole<S: Lanes<T>, const MV: usize, const NR: usize>(&self, mask: Option<S::Mask>) {
        let mut acc = [[S::zero(); MV]; NR];
        self.panels.add_to(&mut acc, mask);
        self.epilogue(acc, mask);
    }
}

impl<T: Element, const MV: usize, const NR: usize> Kernel<T, MV, NR> for Tile<T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        if const { NR > S::TARGET.most_columns(MV) || !NR.is_multiple_of(T::REALS) } {
            unreachable!("the target has no such tile");
        } else if self.rows == MV * S::LEN {
            self.whole::<S, MV, NR>(None);
        } else {
            self.whole::<S, MV, NR>(Some(S::leading(self.rows - (MV - 1) * S::LEN)));
        }
    }
}

/// Calls `$value.$method::<S, .., MV, NR>()` with the largest tile of `S`'s target.
macro_rules! with_largest_tile {
    ($value:ident.$method:ident::<$S:ty, $($constant:ident),*>()) => {
        if const { <$S>::TARGET.tile().1 == 8 } {
            $value.$method::<$S, $($constant,)* 3, 8>()
        } else if const { <$S>::TARGET.tile().1 == 6 } {
            $value.$method::<$S, $($constant,)* 2, 6>()
        } else {
            $value.$method::<$S, $($constant,)* 2, 4>()
        }
    };
}
pub(in crate::cpu) use with_largest_tile;
