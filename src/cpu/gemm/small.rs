//! Products so small that they are computed where they lie, with no scratch block and no threads.

use super::block::{Block, SHALLOW};
use super::cost::{Costs, LEAST_SAVING, Way};
use super::deep::{self, Deep};
use super::tile::Tile;
use super::{Product, SAME_AS_TILES, SHARE, dots, flipped, serial, work};
use crate::cpu::compiled::compiled;
use crate::cpu::local::place;
use crate::cpu::simd::Element;
use crate::cpu::system::scratch::{STACK_BYTES, Stack};
use crate::cpu::target::{Kernel, Target};
use crate::cpu::transfer::Transfer;
use crate::scalar::Scalar;
use crate::view::Matrix;

/// Up to this size, a power of two, the operands are taken to be in cache.
pub(super) const LARGEST: usize = 128;
/// Up to this depth, a low tile's time goes to its call and its stores.
const FEW_STEPS: usize = 8;

/// Computes the product if it is small and plain, and says whether it did. This is inlined into the
/// entry points, where most of it folds away.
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
    let narrows = c.rows * size_of::<T>() == 32 || a.cols > FEW_STEPS;
    let target =
        Target::current().for_runs_of(if narrows { c.rows * size_of::<T>() } else { usize::MAX });
    let (height, width) = Tile::<T>::size(target);
    let last = (c.rows.wrapping_sub(1), c.cols.wrapping_sub(1), a.cols.wrapping_sub(1));
    if last.0 < height && last.1 < width && last.2 < SAME_AS_TILES && a.row_step == 1 {
        Tile::of(alpha, a, b, beta, c).compute(target);
        return true;
    }
    // No size is zero, and their product does not overflow.
    (last.0 | last.1 | last.2) < 1 << (usize::BITS / 3 - 3)
        && (compiled::<T>().several_tiles)(&mut Tile::of(alpha, a, b, beta, c), a.row_step, target)
}

/// `tile` is the whole product, and `a_row_step` the step that its `a` has from row to row.
pub(in crate::cpu) unsafe fn several_tiles<T: Element>(
    tile: &mut Tile<T>,
    a_row_step: isize,
    target: Target,
) -> bool {
    let (cols, depth) = (tile.cols, tile.panels.depth);
    let is_tiny = (tile.rows | cols | depth) < dots::LEAST_DEPTH
        && (tile.panels.b_row_step == 1 || cols * depth < LEAST_SAVING);
    if !is_tiny {
        return choose_and_compute(tile, a_row_step, target);
    }
    if a_row_step == 1 {
        walk(tile, target)
    } else {
        transpose_and_compute(tile, a_row_step, target)
    }
    true
}

#[inline(never)]
unsafe fn choose_and_compute<T: Element>(
    tile: &mut Tile<T>,
    a_row_step: isize,
    target: Target,
) -> bool {
    let (m, n, k, a_by_rows) = (tile.rows, tile.cols, tile.panels.depth, a_row_step != 1);
    let is_small = match m.max(n).max(k) <= LARGEST {
        true => m * n * k * size_of::<T>() * T::PARTS < 2 * SHARE,
        false => m > 1 && n > 1 && work::<T>(m * n, (m, n, k)) < 2 * SHARE,
    };
    if !is_small
        || serial::crowds_sets::<T>(tile.panels.a_step, k) && n > 6 * Tile::<T>::size(target).1
    {
        return false;
    }
    let (b_by_rows, beta) = (tile.panels.b_row_step != 1, tile.beta);
    let costs = Costs { target: Target::current(), cols: n, depth: k, a_by_rows, b_by_rows, beta };
    let diverted = costs.diverted(m);
    tile.rows -= diverted.map_or(0, |(rows, _)| rows);
    if a_by_rows
        && target.vectors::<T>(tile.rows) * k > STACK_BYTES >> target.vector_bytes().ilog2()
    {
        return false;
    }
    if let Some((rows, way)) = diverted {
        let mut last = Tile { rows, c: tile.c.add(tile.rows), ..*tile };
        last.panels.a = tile.panels.a.offset(tile.rows as isize * a_row_step);
        match way {
            Way::Flipped => flipped::compute_small(&last, a_row_step),
            Way::Dots => dots::compute_small(&last, a_row_step),
        }
    }
    match (tile.rows, a_by_rows) {
        (0, _) => {}
        (_, true) => transpose_and_compute(tile, a_row_step, target),
        (_, false) => by_tiles(tile, target),
    }
    true
}

#[inline(never)]
unsafe fn transpose_and_compute<T: Element>(tile: &mut Tile<T>, a_row_step: isize, target: Target) {
    let mut room = Stack::<STACK_BYTES>::new();
    let from = Matrix { conj: false, ..tile.operands(a_row_step).0 };
    let step = target.vectors::<T>(tile.rows) * target.len::<T>();
    (tile.panels.a, tile.panels.a_step) = (room.start(), step as isize);
    Transfer {
        padded: true,
        cached: true,
        ..Transfer::plain(from, room.start(), tile.panels.a_step)
    }
    .call_on(target);
    by_tiles(tile, target);
}

impl<T: Element> Tile<T> {
    /// `a`, `b` and `c` of a product that is given as for [`several_tiles`].
    #[inline(always)]
    pub(super) unsafe fn operands(&self, a_row_step: isize) -> (Matrix<T>, Matrix<T>, Matrix<T>) {
        let Self { panels, c, c_step, rows, cols, .. } = *self;
        let a = Matrix::column_major(place(panels.a), rows, panels.depth, panels.a_step);
        let b = Matrix::column_major(place(panels.b), panels.depth, cols, panels.b_col_step);
        (
            Matrix { row_step: a_row_step, conj: panels.conj_a, ..a },
            Matrix { row_step: panels.b_row_step, conj: panels.conj_b, ..b },
            Matrix::column_major(place(c), rows, cols, c_step),
        )
    }
}

/// Computes a product whose `a` has contiguous columns.
#[inline(always)]
pub(super) unsafe fn by_tiles<T: Element>(whole: &mut Tile<T>, target: Target) {
    let (Tile { rows, cols, .. }, depth) = (*whole, whole.panels.depth);
    let shallow = if rows <= target.len::<T>() { FEW_STEPS } else { SHALLOW };
    let is_long = rows > LARGEST || cols > LARGEST && rows <= Tile::<T>::size(target).0;
    if deep::suits::<T>(target, rows, cols, depth) {
        Deep(whole).compute(target);
    } else if depth <= shallow && is_long {
        in_runs(whole, target);
    } else {
        walk(whole, target);
    }
}

#[inline(never)]
unsafe fn in_runs<T: Element>(whole: &Tile<T>, target: Target) {
    Block::unpacked(*whole, target).compute(target);
}

/// Goes across a row of tiles before the next, so that the rows of `a` stay in the first cache.
#[inline(always)]
pub(super) unsafe fn walk<T: Element>(tile: &mut Tile<T>, target: Target) {
    let (len, usual) = (target.len::<T>(), target.tile().0);
    let (mut rows, cols, b, mut c) = (tile.rows, tile.cols, tile.panels.b, tile.c);
    while rows > 0 {
        // A low tile loads more for each multiply-add, so up to two tall ones take up what is over.
        let left = target.vectors::<T>(rows);
        let is_tall = target.is_roomy() && (left == usual + 1 || left == 2 * (usual + 1));
        let vectors = left.min(usual + usize::from(is_tall));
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
