//! Thin products whose large operand is contiguous along the depth, as dot products.
//!
//! That operand is then read once, where it lies, and every lane is busy however few lines the other has.

use super::dot_tile::{DotTiles, ROWS, most_columns};
use super::product::Product;
use crate::cpu::kernel::Kernel;
use crate::cpu::local::{chunks, place};
use crate::cpu::simd::{Element, LINE};
use crate::cpu::system::scratch;
use crate::cpu::target::Target;
use crate::cpu::transfer::Transfer;
use crate::cpu::tuning::tuning;
use crate::view::Matrix;
use std::ops::Range;

/// Computes these rows of `c`, given that those of `a` are contiguous, or if `transposed` these columns,
/// given that those of `b` are. That operand is prefetched if it comes `from_memory`.
#[inline(never)]
pub(super) unsafe fn compute<T: Element>(
    product: &Product<T>,
    transposed: bool,
    from_memory: bool,
    all: Range<usize>,
) {
    let (&Product { alpha, beta, .. }, target) = (product, Target::current());
    let (a, b, c) = (&product.a.matrix, &product.b.matrix, &product.c.matrix);
    let (a, b, c) =
        if transposed { (b.transpose(), a.transpose(), c.transpose()) } else { (*a, *b, *c) };
    let (most, line) = (most_columns::<T>(target), LINE / size_of::<T>());
    let (width, pass) = match b.cols <= most {
        true => (b.cols, tuning().dots_pass_bytes / size_of::<T>()),
        false => {
            (b.cols.div_ceil(b.cols.div_ceil(most)), tuning().dots_pass_vectors * target.len::<T>())
        }
    };
    let step = b.rows.min(pass).next_multiple_of(line);
    let wanted = if b.row_step == 1 { 0 } else { step * b.cols };
    scratch::with_room(wanted, |room: *mut T, len| {
        let step = if wanted <= len { step } else { len / b.cols / line * line };
        for depth in chunks(0..b.rows, step) {
            let (mut b, beta) =
                (b.block(depth.clone(), 0..b.cols), if depth.start == 0 { beta } else { T::ONE });
            if b.row_step != 1 {
                Transfer::plain(b, room, step as isize).call();
                b = Matrix::column_major(place(room), b.rows, b.cols, step as isize);
            }
            for rows in
                chunks(all.clone(), if b.cols == width || !from_memory { all.len() } else { ROWS })
            {
                // What is prefetched after the last rows is the first rows at the next depth.
                let after = match rows.end < all.end {
                    true => rows.len() as isize * a.row_step,
                    false => depth.len() as isize - (rows.start - all.start) as isize * a.row_step,
                };
                let (a, c) = (a.block(rows.clone(), depth.clone()), c.block(rows, 0..b.cols));
                DotTiles::of(alpha, a, b, beta, c).compute(
                    target,
                    width,
                    from_memory.then_some(after),
                );
            }
        }
    });
}
