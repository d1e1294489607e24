//! Solves with tiny factors for one right-hand side, one number at a time.

use super::swaps::swap_entries;
use crate::cpu::level2;
use crate::cpu::simd::Element;
use crate::panel::{Factored, Factors};
use crate::view::Matrix;

#[inline(always)]
pub(super) unsafe fn solve<T: Element>(factors: Factors<T>, b: Matrix<T>) {
    let (pivots_of, [first, second]) =
        (|form| factors.pivots.filter(|_| factors.form == form), factors.triangles());
    if let Some(pivots) = pivots_of(Factored::Lu) {
        swap_entries(b.column(0), pivots, 1);
    }
    level2::solve(&first, b.column(0));
    level2::solve(&second, b.column(0));
    if let Some(pivots) = pivots_of(Factored::TransposedLu) {
        swap_entries(b.column(0), pivots, -1);
    }
}
