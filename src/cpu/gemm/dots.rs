//! Thin products whose large operand is contiguous along the depth, as dot products.
//!
//! That operand is then read once, where it lies, and every lane is busy however few lines the other has.

use super::dot_tile::{DotTiles, ROWS, most_columns};
use super::plan;
use super::product::Product;
use crate::cpu::kernel::Kernel;
use crate::cpu::local::{chunks, matrix_at};
use crate::cpu::simd::{Element, LINE};
use crate::cpu::system::{scratch, team};
use crate::cpu::target::Target;
use crate::cpu::transfer::Transfer;
use crate::cpu::tuning::tuning;
use crate::view::Matrix;
use std::ops::Range;

/// The rows of `a` are contiguous. They are prefetched if they come `from_memory`.
#[inline(always)]
pub(super) unsafe fn compute<T: Element>(product: Product<T>, from_memory: bool, threads: usize) {
    let ((m, n, k), target, tiles) = (product.sizes(), Target::current(), DotTiles::of(product));
    let most = most_columns::<T>(target);
    let (width, pass) = match n <= most {
        true => (n, tuning().dots_pass_bytes / size_of::<T>()),
        false => (n.div_ceil(n.div_ceil(most)), tuning().dots_pass_vectors * target.len::<T>()),
    };
    if threads == 1 && !from_memory && k <= pass && product.b.matrix.row_step == 1 {
        return tiles.compute(target, width, None);
    }
    let shares = if threads == 1 { 0 } else { plan::shares(&product) };
    team::split(threads, shares, m, ROWS, move |rows| {
        in_passes(&tiles, rows, (width, pass), from_memory)
    });
}

/// Computes `all` these rows in tiles of `width` columns, with at most `pass` terms at a time.
#[inline(never)]
unsafe fn in_passes<T: Element>(
    tiles: &DotTiles<T>,
    all: Range<usize>,
    (width, pass): (usize, usize),
    from_memory: bool,
) {
    let (panels, cols, line) = (&tiles.whole.panels, tiles.whole.cols, LINE / size_of::<T>());
    let step = panels.depth.min(pass).next_multiple_of(line);
    let wanted = if panels.b_row_step == 1 { 0 } else { step * cols };
    scratch::with_room(wanted, |room: *mut T, len| {
        let step = if wanted <= len { step } else { len / cols / line * line };
        for depth in chunks(0..panels.depth, step) {
            let mut tiles = tiles.block(all.clone(), depth.clone());
            let own = &mut tiles.whole.panels;
            if own.b_row_step != 1 {
                let b = matrix_at(own.b, own.depth, cols, own.b_col_step as usize);
                Transfer::plain(Matrix { row_step: own.b_row_step, ..b }, room, step as isize)
                    .call();
                (own.b, own.b_row_step, own.b_col_step) = (room, 1, step as isize);
            }
            for rows in
                chunks(0..all.len(), if cols == width || !from_memory { all.len() } else { ROWS })
            {
                // What is prefetched after the last rows is the first rows at the next depth.
                let after = match rows.end < all.len() {
                    true => rows.len() as isize * panels.a_step,
                    false => depth.len() as isize - rows.start as isize * panels.a_step,
                };
                let after = from_memory.then_some(after);
                tiles.block(rows, 0..depth.len()).compute(Target::current(), width, after);
            }
        }
    });
}
