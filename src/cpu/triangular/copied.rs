//! Multiplies one column by a large triangle as a `gemv` from a copy, which threads can share.

use crate::cpu::level1::axpby;
use crate::cpu::level2;
use crate::cpu::local::{Gemv, Triangular, run_at};
use crate::cpu::simd::Element;
use crate::cpu::system::scratch;
use crate::cpu::tuning::tuning;
use crate::scalar::Scalar;
use crate::view::{Matrix, Shaped};

#[inline(always)]
pub(super) fn suits<T: Scalar>(solve: bool, t: &Shaped<T>, b: &Matrix<T>) -> bool {
    let (bytes, width) = (b.rows.saturating_mul(size_of::<T>()), t.highest.abs_diff(t.lowest));
    !solve
        && b.cols == 1
        && bytes.saturating_mul(width.min(b.rows / 2)) >= tuning().trmv_copied_bytes
        && bytes <= scratch::BLOCK_BYTES
        && (b.row_step == 1 || b.rows <= level2::COLUMN_ORDER)
}

#[inline(never)]
pub(super) unsafe fn multiply<T: Element>(&Triangular { alpha, t, b, .. }: &Triangular<T>) {
    let y = b.column(0);
    let Some(block) = scratch::Block::take() else { return level2::on_column(false, alpha, &t, y) };
    let x = run_at(block.start(), y.len);
    axpby(T::ONE, y, T::ZERO, x);
    level2::gemv(&Gemv { alpha, a: t, x, beta: T::ZERO, y });
}
