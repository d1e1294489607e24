//! Products so small that tiles take the operands where they lie.

use super::tile::Tile;
use crate::cpu::kernel::Kernel;
use crate::cpu::local::matrix_at;
use crate::cpu::simd::Element;
use crate::cpu::system::scratch::{STACK_BYTES, Stack};
use crate::cpu::target::Target;
use crate::cpu::transfer::Transfer;
use crate::cpu::tuning::FEW_STEPS;
use crate::view::Matrix;

/// Rows that fit 256 bits go to AVX2, unless its slow masked stores would dominate a shallow product.
#[inline(always)]
pub(super) fn target<T>(rows: usize, depth: usize) -> Target {
    let bytes = rows * size_of::<T>();
    Target::current().for_runs_of(if bytes == 32 || depth > FEW_STEPS { bytes } else { usize::MAX })
}

/// `whole` is the whole product, and `a_row_step` the step that its `a` has from row to row. Unless that
/// is one, a copy of `a` must fit the stack's room.
pub(super) unsafe fn compute<T: Element>(whole: &mut Tile<T>, a_row_step: isize, target: Target) {
    if a_row_step == 1 {
        walk(whole, target)
    } else {
        transpose_and_compute(whole, a_row_step, target)
    }
}

#[inline(never)]
unsafe fn transpose_and_compute<T: Element>(tile: &mut Tile<T>, row_step: isize, target: Target) {
    let (mut room, panels) = (Stack::<STACK_BYTES>::new(), &mut tile.panels);
    let from =
        Matrix { row_step, ..matrix_at(panels.a, tile.rows, panels.depth, panels.a_step as usize) };
    (panels.a, panels.a_step) =
        (room.start(), (target.vectors::<T>(tile.rows) * target.len::<T>()) as isize);
    Transfer { padded: true, cached: true, ..Transfer::plain(from, room.start(), panels.a_step) }
        .call_on(target);
    compute(tile, 1, target);
}

/// Goes across a row of tiles before the next, so that the rows of `a` stay in L1.
#[inline(always)]
unsafe fn walk<T: Element>(tile: &mut Tile<T>, target: Target) {
    let (len, usual) = (target.len::<T>(), target.tile().0);
    let (mut rows, cols, b, mut c) = (tile.rows, tile.cols, tile.panels.b, tile.c);
    while rows > 0 {
        // A last tile of one or two vectors would be bound by loads, so tiles of four take them up.
        let left = target.vectors::<T>(rows);
        let is_tall = target.has_32_registers() && (left == usual + 1 || left == 2 * (usual + 1));
        let vectors = left.min(usual + usize::from(is_tall));
        let width = target.most_columns(vectors) / T::REALS;
        tile.rows = rows.min(vectors * len);

        let mut done = 0;
        while done < cols {
            let left = cols - done;
            tile.cols = if left > width && left < 2 * width { left / 2 } else { left.min(width) };
            tile.panels.b = b.offset(done as isize * tile.panels.b_col_step);
            tile.c = c.offset(done as isize * tile.c_step);
            done += tile.cols;
            tile.compute(target);
        }
        (rows, c) = (rows - tile.rows, c.add(tile.rows));
        tile.panels.a = tile.panels.a.add(tile.rows);
    }
}
