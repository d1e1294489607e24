//! Products so small that they are computed where they lie, with no scratch block and no threads.

use super::tile::Tile;
use super::{Product, SHARE, dots, serial};
use crate::cpu::compiled::compiled;
use crate::cpu::local::place;
use crate::cpu::simd::{Element, LINE};
use crate::cpu::system::scratch::{STACK_BYTES, Stack};
use crate::cpu::target::{Kernel, Target};
use crate::cpu::transfer::Transfer;
use crate::scalar::Scalar;
use crate::view::Matrix;

/// The largest size. It is a power of two, and no more than one block's depth in any type.
pub(super) const LARGEST: usize = 128;
/// The most that `a` may take, so that it stays in the first cache.
const A_BYTES: usize = 32 << 10;
/// The largest height and depth of a transposed `a`, whose copy must fit the stack.
const LARGEST_TRANSPOSED: usize = (STACK_BYTES / 16).isqrt();

/// Computes the product if it is small and plain, and says whether it did. It leaves a low, wide and
/// deep one to `dots`. This is inlined into the entry points, where most of it folds away.
#[inline(always)]
pub(in crate::cpu) unsafe fn gemm<T: Scalar>(Product { alpha, a, b, beta, c }: Product<T>) -> bool {
    if !(a.is_plain() && b.is_plain() && c.is_plain()) {
        return false;
    }
    let (a, b, c) = (a.matrix, b.matrix, c.matrix);
    let (a, b, c) =
        if c.row_step == 1 { (a, b, c) } else { (b.transpose(), a.transpose(), c.transpose()) };
    if c.row_step != 1 || alpha == T::ZERO {
        return false;
    }
    // AVX2's masked stores are slow, so a partly filled vector is narrowed only for a deep sum.
    let narrows = c.rows * size_of::<T>() == 32 || a.cols > 8;
    let target =
        Target::current().for_runs_of(if narrows { c.rows * size_of::<T>() } else { usize::MAX });
    let (height, width) = Tile::<T>::size(target);
    let last = (c.rows.wrapping_sub(1), c.cols.wrapping_sub(1), a.cols.wrapping_sub(1));
    if last.0 < height && last.1 < width && last.2 < LARGEST && a.row_step == 1 {
        Tile::of(alpha, a, b, beta, c).compute(target);
        return true;
    }
    if last.0 | last.2 >= if a.row_step == 1 { LARGEST } else { LARGEST_TRANSPOSED }
        || last.1 >= LARGEST
        || a.rows * a.cols * size_of::<T>() > A_BYTES
        || c.rows * c.cols * a.cols * size_of::<T>() * Tile::<T>::PARTS >= 2 * SHARE
        || serial::crowds_sets::<T>(a.col_step, a.cols) && c.cols > 6 * width
        || c.rows * size_of::<T>() <= 32
            && c.cols >= dots::MANY
            && a.cols * size_of::<T>() >= dots::DEEP * LINE
    {
        return false;
    }
    (compiled::<T>().several_tiles)(&mut Tile::of(alpha, a, b, beta, c), a.row_step, target);
    true
}

/// `tile` is the whole product, and `a_row_step` the step that its `a` has from row to row.
pub(in crate::cpu) unsafe fn several_tiles<T: Element>(
    tile: &mut Tile<T>,
    a_row_step: isize,
    target: Target,
) {
    if a_row_step == 1 { walk(tile, target) } else { transpose_and_walk(tile, a_row_step, target) }
}

#[inline(never)]
unsafe fn transpose_and_walk<T: Element>(tile: &mut Tile<T>, a_row_step: isize, target: Target) {
    let mut room = Stack::<STACK_BYTES>::new();
    let from = Matrix::column_major(place(tile.panels.a), tile.panels.depth, tile.rows, a_row_step)
        .transpose();
    let spare = target.len::<T>() - 1;
    (tile.panels.a, tile.panels.a_step) = (room.start(), ((tile.rows + spare) & !spare) as isize);
    Transfer { padded: true, ..Transfer::plain(from, room.start(), tile.panels.a_step) }
        .call_on(target);
    walk(tile, target);
}

/// Goes across a row of tiles before the next, so that the rows of `a` stay in the first cache.
#[inline(always)]
pub(super) unsafe fn walk<T: Element>(tile: &mut Tile<T>, target: Target) {
    let (len, usual) = (target.len::<T>(), target.tile().0);
    let (mut rows, cols, b, mut c) = (tile.rows, tile.cols, tile.panels.b, tile.c);
    while rows > 0 {
        // A low tile loads more for each multiply-add, so up to two tall ones take up what is over.
        let left = (rows + len - 1) >> len.trailing_zeros();
        let is_tall = target.is_roomy() && (left == usual + 1 || left == 2 * (usual + 1));
        let vectors = usual + usize::from(is_tall);
        let width = target.most_columns(vectors) / T::PARTS;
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
