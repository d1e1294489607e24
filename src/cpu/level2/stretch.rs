//! The kernel of `gemv`: a block whose columns are contiguous, beside contiguous vectors.

use super::group::{ACROSS, BOTH, Columns, DOWN};
use super::walk::{Grouped, SHAPED, WHOLE, WIDEST, starts};
use crate::cpu::compiled::compiled;
use crate::cpu::level1::each_vector;
use crate::cpu::simd::{Element, Factor, Lanes, unroll};
use crate::cpu::target::{Entries, Kernel, Target};
use crate::scalar::Scalar;
use crate::view::{Rest, Vector};

/// A mirrored matrix whose columns are this long comes from memory.
const STREAM_BYTES: usize = 12 << 10;

/// A block, with the parts of `x` and `y` that are indexed by its columns.
///
/// Beta scales the `y` of the rows if the work goes [`DOWN`], and else that of the columns. For
/// [`BOTH`] the main diagonal is outside the stored part, and is added here.
#[derive(Clone, Copy)]
pub(in crate::cpu) struct Stretch<T> {
    pub(super) columns: Columns<T>,
    pub(super) alpha: T,
    pub(super) x: Vector<T>,
    pub(super) beta: T,
    pub(super) y: Vector<T>,
}

/// The kernels, by ways and by shape.
pub(in crate::cpu) type Stretches<T> = [[Entries<Stretch<T>>; 2]; 3];

pub(in crate::cpu) const fn stretches<T: Element>() -> Stretches<T> {
    macro_rules! of {
        ($ways:ident, $shape:ident) => {
            <Stretch<T> as Kernel<T, $ways, $shape>>::ENTRIES
        };
    }
    [
        [of!(DOWN, WHOLE), of!(DOWN, SHAPED)],
        [of!(ACROSS, WHOLE), of!(ACROSS, SHAPED)],
        [of!(BOTH, SHAPED); 2],
    ]
}

impl<T: Scalar> Stretch<T> {
    #[inline(always)]
    pub(super) unsafe fn compute(&self, ways: usize) {
        let (a, matrix) = (&self.columns.a, &self.columns.a.matrix);
        let whole = a.lowest <= -(matrix.rows as isize) && a.highest >= matrix.cols as isize;
        let kernel = &compiled::<T>().stretches[ways - 1][usize::from(!whole)];
        self.target(ways).call(kernel, self);
    }

    /// Short dot products are mostly the sum across lanes, which is cheaper in a narrow vector.
    /// Which rows a thread has changes nothing in a sum that goes down.
    #[inline(always)]
    pub(super) fn target(&self, ways: usize) -> Target {
        let bytes = self.columns.a.matrix.rows * size_of::<T>();
        Target::current().for_runs_of(if ways == ACROSS { bytes / 4 } else { bytes })
    }
}

impl<T: Element, const WAYS: usize, const SHAPE: usize> Grouped<T, WAYS, SHAPE> for Stretch<T> {
    const WIDTH: (usize, usize) = (WIDEST, WAYS.count_ones() as usize);
    const TAKES_THREE: bool = SHAPE == WHOLE && !T::COMPLEX;

    #[inline(always)]
    fn streams(&self) -> bool {
        WAYS == BOTH && self.columns.a.matrix.rows * size_of::<T>() >= STREAM_BYTES
    }

    #[inline(always)]
    unsafe fn group<S: Lanes<T>, const W: usize>(&self, j: usize) {
        let Self { columns, alpha, x, beta, y } = self;
        let mut multipliers = [T::ZERO; W];
        if WAYS & DOWN != 0 {
            unroll!(w < W => { multipliers[w] = alpha.times(x.get(j + w)); });
        }
        let rows = columns.a.matrix.rows;
        let mut terms = columns.group::<S, W, WAYS, SHAPE>(j, 0..rows, multipliers);
        if WAYS == DOWN {
            return;
        }
        unroll!(w < W => { terms[w] = alpha.times(terms[w]); });
        if WAYS == BOTH {
            let starts = starts::<T, W>(&columns.a, j);
            unroll!(w < W => {
                let i = (j + w).wrapping_add_signed(-columns.a.diagonal);
                if i < rows {
                    let (entry, by) = (*starts[w].wrapping_add(i), multipliers[w]);
                    let real = !T::COMPLEX || columns.a.rest == Rest::Hermitian;
                    terms[w] = terms[w] + if real { by.scaled(entry.re()) } else { by * entry.conj_if(columns.a.matrix.conj) };
                }
            });
        }
        let beta = if WAYS == BOTH { T::ONE } else { *beta };
        if y.step == 1 {
            update(y.at(j), 1, beta, terms);
        } else {
            update(y.at(j), y.step, beta, terms);
        }
    }
}

#[inline(always)]
pub(super) unsafe fn update<T: Element, const W: usize>(
    y: *mut T,
    step: isize,
    beta: T,
    mut terms: [T; W],
) {
    if beta != T::ZERO {
        unroll!(w < W => { terms[w] = terms[w] + beta.times(*y.offset(w as isize * step)); });
    }
    unroll!(w < W => { *y.offset(w as isize * step) = terms[w]; });
}

impl<T: Element, const WAYS: usize, const SHAPE: usize> Kernel<T, WAYS, SHAPE> for Stretch<T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        if WAYS & DOWN != 0 && self.beta != T::ONE {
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
        Grouped::<T, WAYS, SHAPE>::each_group::<S>(self, self.columns.a.matrix.cols, true);
    }
}
