//! Solves one column by a large triangle whose own columns are contiguous, a few of them at a time.
//!
//! Such a triangle comes from memory. Halving it would read most columns in short pieces, and leave
//! one thread the large blocks on the diagonal.

use super::Problem;
use crate::cpu::level1::axpby;
use crate::cpu::level2::{self, Product};
use crate::cpu::simd::Element;
use crate::view::{Fill, Matrix, Shaped};

/// The columns of a block on the diagonal, which one thread solves while the others wait.
const WIDTH: usize = 128;
/// Up to this length of column, the threads' pieces would be too short to be prefetched.
const SHORT_BYTES: usize = 6 << 10;

#[inline(always)]
pub(super) fn suits<T: Copy>(solve: bool, t: &Shaped<T>, b: &Matrix<T>) -> bool {
    solve
        && b.cols == 1
        && b.rows > SHORT_BYTES / size_of::<T>()
        && (t.matrix.row_step, b.row_step) == (1, 1)
        && t.highest - t.lowest >= b.rows as isize - 1
        && !t.is_packed()
}

#[inline(never)]
pub(super) unsafe fn solve<T: Element>(&Problem { alpha, ref t, ref b, .. }: &Problem<T>) {
    let (x, mut left) = (b.column(0), 0..b.rows);
    if alpha != T::ONE {
        axpby(T::ZERO, x, alpha, x);
    }
    while !left.is_empty() {
        // Rows are left in multiples of the width, so that the threads' pieces need no masks.
        let width = (left.len() - 1) % WIDTH + 1;
        let cols;
        (cols, left) = match t.fill() {
            Fill::Lower => (left.start..left.start + width, left.start + width..left.end),
            Fill::Upper => (left.end - width..left.end, left.start..left.end - width),
        };
        let (solved, y) = (x.part(cols.clone()), x.part(left.clone()));
        level2::on_column(true, T::ONE, &t.block(cols.clone(), cols.clone()), solved);
        if !left.is_empty() {
            let a = t.matrix.block(left.clone(), cols).into();
            level2::tall_gemv(&Product { alpha: -T::ONE, a, x: solved, beta: T::ONE, y });
        }
    }
}
