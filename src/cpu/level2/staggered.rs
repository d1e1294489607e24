//! Dot products with columns that start at different places in a cache line.
//!
//! A group of adjacent columns can align only its first, and a load from two lines of the
//! second-level cache takes half as long again. So a group is made of columns that are aligned alike.

use super::group::{ACROSS, NEAR_BYTES};
use super::stretch::Stretch;
use super::walk::LONG_BYTES;
use crate::cpu::simd::LINE;
use crate::cpu::system::is_intel;
use crate::cpu::target::Target;
use crate::scalar::Scalar;
use crate::view::{Matrix, Vector};

/// A smaller matrix stays in the first-level cache.
const LEAST_BYTES: usize = 48 << 10;
/// A narrower group keeps several sums for each column, which would change the bits.
const NARROWEST: usize = 4;

/// How far apart the columns are that are aligned alike.
#[inline(always)]
fn period<T>(a: &Matrix<T>) -> usize {
    LINE >> ((a.col_step as usize).wrapping_mul(size_of::<T>()) | LINE).trailing_zeros()
}

/// Whether a plain matrix of these sizes is for this path, in place of the kernel for low matrices.
/// That one sums in another order, so the leading dimension must have no say.
#[inline(always)]
pub(super) fn takes<T: Scalar>(rows: usize, cols: usize, is_low: bool) -> bool {
    let column = rows.saturating_mul(size_of::<T>());
    column >= LONG_BYTES as usize
        && (LEAST_BYTES..NEAR_BYTES).contains(&column.saturating_mul(cols))
        // Only in real doubles does this beat the kernel for low matrices.
        && (!is_low || !T::COMPLEX && size_of::<T>() == 8)
        && Target::current().vector_bytes() == LINE
        && is_intel()
}

/// Whether it beats groups of adjacent columns. It does not if over a quarter of them are left over.
#[inline(always)]
pub(super) fn pays<T>(a: &Matrix<T>) -> bool {
    period(a) > 1 && a.cols & (period(a) * NARROWEST - 1) <= a.cols / 4
}

/// Computes a plain block, with the same bits as by groups of adjacent columns.
#[inline(never)]
pub(super) unsafe fn compute<T: Scalar>(whole: &Stretch<T>) {
    let a = whole.columns.a.matrix;
    let period = period(&a);
    let each = a.cols / (period * NARROWEST) * NARROWEST;
    let compute = |first: usize, cols: usize, apart: usize| {
        let (mut part, y) = (*whole, whole.y.part(first..first + cols));
        let a = a.block(0..a.rows, first..first + cols);
        part.columns.a = Matrix { col_step: a.col_step * apart as isize, ..a }.into();
        part.y = Vector { step: y.step * apart as isize, ..y };
        part.compute(ACROSS);
    };
    if each > 0 {
        (0..period).for_each(|first| compute(first, each, period));
    }
    if period * each < a.cols {
        compute(period * each, a.cols - period * each, 1);
    }
}
