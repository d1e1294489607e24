//! Packs a block of an operand into the panels that the tiles read, filling in a mirrored half.

use crate::cpu::kernel::Kernel;
use crate::cpu::local::chunks;
use crate::cpu::simd::Element;
use crate::cpu::target::Target;
use crate::cpu::transfer::Transfer;
use crate::view::{Entry, Fill, Matrix, Rest, Shaped};
use std::ops::Range;

/// The layout of panels of `height` rows: each column takes `step` elements, which is at least one
/// of the vectors that pack it.
#[derive(Clone, Copy)]
pub(in crate::cpu) struct Packing {
    height: usize,
    pub step: usize,
    target: Target,
}

impl Packing {
    #[inline(always)]
    pub fn new<T>(target: Target, height: usize) -> Self {
        let target = target.for_runs_of(height * size_of::<T>());
        Self { height, step: height.max(target.len::<T>()), target }
    }

    /// Packs a plain matrix. Its conjugation is applied.
    #[inline(always)]
    pub unsafe fn dense<T: Element>(self, from: Matrix<T>, to: *mut T) {
        let Self { height, step, target } = self;
        let (panel_step, col_step) = (step * from.cols, step as isize);
        let padded = step & (target.len::<T>() - 1) == 0;
        Transfer { from, to, height, panel_step, col_step, padded, cached: false }.call_on(target);
    }

    /// Packs a block of `a`, which is plain, symmetric or Hermitian. Its conjugation is applied.
    pub unsafe fn block<T: Element>(
        self,
        a: &Shaped<T>,
        rows: Range<usize>,
        cols: Range<usize>,
        to: *mut T,
    ) {
        if !a.is_mirrored() {
            return self.dense(a.matrix.block(rows, cols), to);
        }
        let mirror = a.matrix.transpose().conj_if(a.rest == Rest::Hermitian);
        let (left, right) =
            if a.fill() == Fill::Lower { (a.matrix, mirror) } else { (mirror, a.matrix) };
        if cols.end <= rows.start || rows.end <= cols.start {
            let side = if cols.end <= rows.start { left } else { right };
            return self.dense(side.block(rows, cols), to);
        }
        for (panel, rows) in chunks(rows, self.height).enumerate() {
            let column = |j: usize| to.add((panel * cols.len() + j - cols.start) * self.step);
            let crossed =
                rows.start.clamp(cols.start, cols.end)..rows.end.clamp(cols.start, cols.end);
            self.dense(left.block(rows.clone(), cols.start..crossed.start), column(cols.start));
            self.dense(right.block(rows.clone(), crossed.end..cols.end), column(crossed.end));
            for j in crossed {
                let put = |i: usize, value: T| column(j).add(i - rows.start).write(value);
                (rows.start..j)
                    .for_each(|i| put(i, right.at(i, j).read().conj_if(right.is_conj())));
                (j..rows.end).for_each(|i| put(i, left.at(i, j).read().conj_if(left.is_conj())));
                if let Entry::RealAt(_) = a.entry(j, j) {
                    put(j, T::real((*a.at(j, j)).re()));
                }
            }
        }
    }
}
