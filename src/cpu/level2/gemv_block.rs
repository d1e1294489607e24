//! The kernel of `gemv`: a block whose columns are contiguous, beside contiguous vectors.

use super::group::{AXPYS, BOTH, Columns, DOTS};
use super::walk::{Grouped, SHAPED, WHOLE, WIDEST, starts};
use crate::cpu::kernel::{Entries, Kernel, per_type};
use crate::cpu::level1::each_vector;
use crate::cpu::local::store_sums;
use crate::cpu::simd::{Element, Factor, Lanes, unroll};
use crate::cpu::target::Target;
use crate::cpu::tuning::tuning;
use crate::scalar::Scalar;
use crate::view::{Rest, Vector};

/// A block, with the parts of `x` and `y` that are indexed by its columns.
///
/// Beta scales the `y` of the rows in the form [`AXPYS`], and else that of the columns. For
/// [`BOTH`] the main diagonal is outside the stored part, and is added here.
#[derive(Clone, Copy)]
pub(super) struct GemvBlock<T> {
    pub(super) columns: Columns<T>,
    pub(super) alpha: T,
    pub(super) x: Vector<T>,
    pub(super) beta: T,
    pub(super) y: Vector<T>,
}

per_type! {
    /// By form and by shape.
    fn kernels<T>() -> [[Entries<GemvBlock<T>>; 2]; 3] = [
        [<GemvBlock<T> as Kernel<T, AXPYS, WHOLE>>::ENTRIES, <GemvBlock<T> as Kernel<T, AXPYS, SHAPED>>::ENTRIES],
        [<GemvBlock<T> as Kernel<T, DOTS, WHOLE>>::ENTRIES, <GemvBlock<T> as Kernel<T, DOTS, SHAPED>>::ENTRIES],
        [<GemvBlock<T> as Kernel<T, BOTH, SHAPED>>::ENTRIES; 2],
    ]
}

impl<T: Scalar> GemvBlock<T> {
    #[inline(always)]
    pub(super) unsafe fn compute(&self, form: usize) {
        let (a, matrix) = (&self.columns.a, &self.columns.a.matrix);
        let whole = a.lowest <= -(matrix.rows as isize) && a.highest >= matrix.cols as isize;
        let kernel = &kernels::<T>()[form - 1][usize::from(!whole)];
        self.target(form).call(kernel, self);
    }

    /// Short dot products are mostly the horizontal sum, which is cheaper in 256 bits.
    /// For `AXPYS` the width changes no bit, so it may depend on a thread's share of the rows.
    #[inline(always)]
    pub(super) fn target(&self, form: usize) -> Target {
        let bytes = self.columns.a.matrix.rows * size_of::<T>();
        Target::current().for_runs_of(if form == DOTS { bytes / 4 } else { bytes })
    }
}

impl<T: Element, const FORM: usize, const SHAPE: usize> Grouped<T, FORM, SHAPE> for GemvBlock<T> {
    const WIDTH: (usize, usize) = (WIDEST, FORM.count_ones() as usize);
    const TAKES_THREE: bool = SHAPE == WHOLE && !T::COMPLEX;

    #[inline(always)]
    fn streams(&self) -> bool {
        FORM == BOTH && self.columns.a.matrix.rows * size_of::<T>() >= tuning().symv_streams_bytes
    }

    #[inline(always)]
    unsafe fn group<S: Lanes<T>, const W: usize>(&self, j: usize) {
        let Self { columns, alpha, x, beta, y } = self;
        let mut multipliers = [T::ZERO; W];
        if FORM & AXPYS != 0 {
            unroll!(w < W => { multipliers[w] = alpha.times_one_of::<W>(x.get(j + w)); });
        }
        let rows = columns.a.matrix.rows;
        let mut terms = columns.group::<S, W, FORM, SHAPE>(j, 0..rows, multipliers);
        if FORM == AXPYS {
            return;
        }
        unroll!(w < W => { terms[w] = alpha.times_one_of::<W>(terms[w]); });
        if FORM == BOTH {
            let starts = starts::<T, W>(&columns.a, j);
            unroll!(w < W => {
                let i = (j + w).wrapping_add_signed(-columns.a.diagonal);
                if i < rows {
                    let (entry, by) = (*starts[w].wrapping_add(i), multipliers[w]);
                    let real = !T::COMPLEX || columns.a.rest == Rest::Hermitian;
                    terms[w] = terms[w] + if real { by.scaled(entry.re()) } else { by.product(entry.conj_if(columns.a.matrix.is_conj())) };
                }
            });
        }
        store_sums(terms, W, if FORM == BOTH { T::ONE } else { *beta }, y.at(j), y.step);
    }
}

impl<T: Element, const FORM: usize, const SHAPE: usize> Kernel<T, FORM, SHAPE> for GemvBlock<T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        if FORM & AXPYS != 0 && self.beta != T::ONE {
            let (y, beta, reads) =
                (self.columns.y, Factor::<S, T>::entry(self.beta), self.beta != T::ZERO);
            each_vector::<S, T, S, 1>(
                self.columns.a.matrix.rows,
                [y],
                #[inline(always)]
                |[y], mask| if reads { beta.times(S::get_some(y, mask)) } else { S::zero() },
                #[inline(always)]
                |[y], mask, scaled| scaled.put_some(y, mask),
            );
        }
        Grouped::<T, FORM, SHAPE>::each_group::<S>(self, self.columns.a.matrix.cols, true);
    }
}
