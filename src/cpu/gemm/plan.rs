//! Chooses how a product is computed. Nothing here touches an operand.
//!
//! A call takes one route for all its entries, so they are all summed in the same order. Whatever sets
//! that order depends on the sizes and layouts alone, never on the thread count.

use super::block::Prefetch;
use super::blocked::{Blocks, even};
use super::cost::Costs;
use super::product::Product;
use super::tile::Tile;
use super::{deep, dot_tile, unpacked};
use crate::cpu::local::slices_within;
use crate::cpu::simd::Element;
use crate::cpu::system::{level2_bytes, pool, scratch};
use crate::cpu::target::Target;
use crate::cpu::tuning::{FEW_STEPS, TILE_DEPTH, TINY_SIZE, tuning};
use crate::scalar::Scalar;
use crate::view::Matrix;

#[derive(Clone, Copy)]
pub(super) enum Route {
    /// There are no terms.
    Scale,
    /// `c` is one column, or if `transposed` one row.
    Gemv { transposed: bool },
    /// Tiles of dot products with the rows of `a`, or if `transposed` with the columns of `b`.
    Dots { transposed: bool, from_memory: bool },
    /// The transposed product in a copy of `c`, unpacked or by blocks.
    Swapped(Option<Blocks>),
    /// One small tile, with several accumulators for each entry.
    Deep,
    /// Tiles on the operands where they lie, with no scratch block and no threads.
    Unpacked,
    /// Tiles on blocks that fit the caches, packed where that pays.
    Blocked(Blocks),
}

#[derive(Clone, Copy)]
pub(in crate::cpu) struct Plan {
    pub(super) route: Route,
    /// Over one for split-K. The route is then that of each k-slice.
    pub(super) k_slices: usize,
    pub(super) threads: usize,
}

/// What the entry point does with a product.
pub(super) enum Start {
    /// It is too small to be worth a plan: its route could only be [`Route::Unpacked`].
    OneTile(Target),
    Tiny(Target),
    Planned,
}

/// The columns of `c` are contiguous.
#[inline(always)]
pub(super) fn start<T: Scalar>(product: &Product<T>) -> Start {
    let ((m, n, k), a, b) = (product.sizes(), &product.a.matrix, &product.b.matrix);
    if !product.is_plain() || product.c.matrix.row_step != 1 || product.alpha == T::ZERO {
        return Start::Planned;
    }
    let target = unpacked::target::<T>(m, k);
    let ((height, width), fits) =
        (Tile::<T>::size(target), |size: usize, most| size.wrapping_sub(1) < most);
    let is_tiny = fits(m, TINY_SIZE - 1) && fits(n, TINY_SIZE - 1) && fits(k, TINY_SIZE - 1);
    if fits(m, height) && fits(n, width) && fits(k, TILE_DEPTH) && a.row_step == 1 {
        Start::OneTile(target)
    } else if is_tiny && (b.row_step == 1 || !may_beat_tiles(a, b)) {
        Start::Tiny(target)
    } else {
        Start::Planned
    }
}

/// In cache, another route wins only if tiles need a copy of `a`, or leave half a vector empty for
/// longer than it takes to start.
#[inline(always)]
fn may_beat_tiles<T>(a: &Matrix<T>, b: &Matrix<T>) -> bool {
    let len = Target::current().len::<T>();
    let wastes_lanes = (1..=len / 2).contains(&(a.rows & (len - 1)));
    // Only dot products can take a `b` that is contiguous along k, and they need more depth.
    let least_depth = if b.row_step == 1 { TINY_SIZE } else { FEW_STEPS };
    let is_long = a.cols >= least_depth && b.cols * a.cols >= 4 * TINY_SIZE;
    if a.row_step == 1 { wastes_lanes && is_long } else { is_long || a.cols >= TINY_SIZE }
}

/// From one k-slice's copy of `c` to the next, which starts on a cache line of its own.
pub(super) fn slice_stride(m: usize, n: usize) -> usize {
    (m * n).next_multiple_of(16)
}

/// A thin product counts as four lines wider, for it waits on memory. Updating `c` is four more terms.
#[inline(always)]
fn work<T: Element>(product: &Product<T>) -> usize {
    let ((m, n, k), c) = (product.sizes(), &product.c);
    let entries = if c.lowest == 0 || c.highest == 0 { m * n / 2 } else { m * n };
    let terms = (entries + 4 * (m + n)).saturating_mul(k * T::REALS);
    terms.saturating_add(4 * entries).saturating_mul(size_of::<T>())
}

/// How many times its work repays a thread.
pub(super) fn shares<T: Element>(product: &Product<T>) -> usize {
    work(product) / tuning().gemm_thread_work
}

impl Plan {
    /// The columns of `c` are contiguous.
    #[inline(always)]
    pub fn new<T: Element>(product: &Product<T>) -> Self {
        let ((m, n, k), Product { a, b, .. }, tuning) = (product.sizes(), product, tuning());
        let alone = |route| Self { route, k_slices: 1, threads: 1 };
        if m == 0 || n == 0 || k == 0 || product.alpha == T::ZERO {
            return alone(Route::Scale);
        }
        let work = work(product);
        let is_small = match m.max(n).max(k) <= tuning.cached_size {
            true => m * n * k * size_of::<T>() * T::REALS < tuning.threaded_gemm_work,
            false => m > 1 && n > 1 && work < tuning.threaded_gemm_work,
        };
        let is_small = is_small && product.is_plain();
        if !is_small && n == 1 && m.max(k) > TILE_DEPTH && b.dense().is_some() {
            return alone(Route::Gemv { transposed: false });
        }
        if !is_small && m == 1 && n.max(k) > TILE_DEPTH && a.dense().is_some() {
            return alone(Route::Gemv { transposed: true });
        }
        let k_slices = k_slices(product, work);
        let first = &if k_slices == 1 { *product } else { product.k_slice(k_slices, 0) };
        let route = thin_route(first, k_slices, is_small);
        let route = if let Some(route) = route { route } else { tiles(first, k_slices, is_small) };
        let is_serial = is_small || work < tuning.threaded_gemm_work;
        let threads = if is_serial { 1 } else { pool::threads_for(work, tuning.gemm_thread_work) };
        Self { route, k_slices, threads }
    }
}

#[inline(always)]
fn k_slices<T: Element>(product: &Product<T>, work: usize) -> usize {
    let ((m, n, k), tuning) = (product.sizes(), tuning());
    let is_mirrored = product.a.is_mirrored() || product.b.is_mirrored();
    let is_deep = k >= 2 * tuning.split_k_depth && m * n <= tuning.split_k_entries;
    // A few columns times a large `a`, whose columns are too short to cut among threads.
    let is_streamed = m * k >= tuning.split_streamed_bytes / size_of::<T>()
        && m <= tuning.split_streamed_column_bytes / size_of::<T>()
        && n <= tuning.streamed_tiles * Tile::<T>::size(Target::current()).1
        && m > n * tuning.split_streamed_depth
        && product.a.matrix.row_step == 1;
    if is_mirrored || !is_deep && !is_streamed {
        return 1;
    }
    let most = (scratch::BLOCK_BYTES / size_of::<T>() / slice_stride(m, n)).min(64);
    if is_streamed {
        return slices_within(
            (k / (n * tuning.split_streamed_depth).max(2 * tuning.streamed_kc)).min(most).min(32),
        );
    }
    // Each k-slice starts its streams from memory afresh, so there are many only if they are long.
    let threads = work / tuning.gemm_thread_work;
    let worth = threads.min(8).max(threads / 4);
    slices_within((k / tuning.split_k_depth.max(2 * m.max(n))).min(worth).min(most))
}

/// The route by tiles down the columns of `c`. A small product is plain, and too little for threads.
#[inline(always)]
fn tiles<T: Element>(product: &Product<T>, k_slices: usize, is_small: bool) -> Route {
    let ((m, n, k), a) = (product.sizes(), &product.a.matrix);
    let target = unpacked::target::<T>(m, k);
    let is_crowded = crowds_sets::<T>(a.col_step, k) && n > 6 * Tile::<T>::size(target).1;
    let copy_fits = target.vectors::<T>(m) * k * target.vector_bytes() <= scratch::STACK_BYTES;
    match a.row_step {
        1 if is_small && deep::suits::<T>(target, m, n, k) => Route::Deep,
        1 if is_small && !is_crowded => Route::Unpacked,
        2.. if is_small && copy_fits => Route::Unpacked,
        _ => Route::Blocked(blocks(product, k_slices)),
    }
}

/// The route that beats tiles down the columns of `c`, if one does.
#[inline(always)]
fn thin_route<T: Element>(product: &Product<T>, k_slices: usize, is_small: bool) -> Option<Route> {
    let ((m, n, k), &Product { ref a, ref b, beta, ref c, .. }) = (product.sizes(), product);
    let is_general = !a.is_mirrored() && !b.is_mirrored() && c.is_plain();
    if !is_general || is_small && !may_beat_tiles(&a.matrix, &b.matrix) {
        return None;
    }
    let (target, tuning) = (Target::current(), tuning());
    let (len, width) = (target.len::<T>(), dot_tile::most_columns::<T>(target));
    // Whether each operand is contiguous along k.
    let (a_along, b_along) = (a.matrix.col_step == 1, b.matrix.row_step == 1);
    let costs = Costs { target, cols: n, depth: k, a_by_rows: a_along, b_by_rows: !b_along, beta };
    let most_swapped = match n.max(k) <= tuning.cached_size {
        true => tuning.cached_size,
        false => tuning.streamed_tiles.min(8) * Tile::<T>::size(target).1,
    };
    let swaps =
        !b_along && b.matrix.col_step == 1 && m <= most_swapped && k >= tuning.swapped_depth;
    let (tiles, swapped) = (costs.straight(m), if swaps { costs.swapped(m) } else { usize::MAX });

    // Dot products go across `few` lines of one operand, and down `many` of the other.
    let dots_win = k >= tuning.dots_depth && costs.dots(m) < tiles.min(swapped);
    let in_cache =
        |few| dots_win && (few <= tuning.dots_copied_lines || is_small && a_along && b_along);
    let streams = |few: usize, few_along: bool, many: usize| {
        let is_deep = k * width >= tuning.dots_vectors * len * few.max(width);
        !is_small
            && few <= tuning.dots_tiles * width
            && is_deep
            && (few_along || many >= tuning.dots_rows)
    };
    let wastes_lanes = 4 * m <= 3 * target.vectors::<T>(m) * len;
    let by_rows = a_along && (in_cache(n) || streams(n, b_along, m));
    let by_columns =
        b_along && (in_cache(m) || streams(m, a_along, n) && (a_along || wastes_lanes));
    if by_rows || by_columns {
        // In cache, rows that fill their tiles are not turned: `c` is then stored by columns.
        let stays = n <= m || is_small && (m > width || m.is_multiple_of(dot_tile::ROWS));
        let transposed = !by_rows || by_columns && !stays;
        let bytes = if transposed { n } else { m } * k * k_slices * size_of::<T>();
        return Some(Route::Dots {
            transposed,
            from_memory: !is_small && bytes > level2_bytes() / 2,
        });
    }
    (swapped < tiles)
        .then(|| Route::Swapped((!is_small).then(|| blocks(&product.transpose(), k_slices))))
}

/// Whether so many lines, a step apart, are more than fit the few sets of L1 that they fall on.
#[inline(always)]
fn crowds_sets<T>(step: isize, lines: usize) -> bool {
    let bytes = step.unsigned_abs().wrapping_mul(size_of::<T>());
    bytes.is_multiple_of(1024) && bytes.min(4096).saturating_mul(lines) > 32 << 10
}

/// Whether so many elements are well beyond L2.
#[inline(always)]
fn is_large<T>(elements: usize) -> bool {
    elements * size_of::<T>() >= 2 * level2_bytes()
}

/// What is packed and prefetched, and KC, for a product that is one of so many k-slices.
#[inline(always)]
fn blocks<T: Element>(product: &Product<T>, k_slices: usize) -> Blocks {
    let ((m, n, k), Product { a, b, .. }, tuning) = (product.sizes(), product, tuning());
    let target = Target::current().for_runs_of(m * size_of::<T>());
    let ((height, width), thin) = (Tile::<T>::size(target), tuning.streamed_tiles);

    // An operand is packed unless it is used too few times to repay that, or already lies compactly.
    let compact = |step: isize| step.unsigned_abs() * k * size_of::<T>() <= tuning.compact_bytes;
    let (a_usable, a_step) = (!a.is_mirrored() && a.matrix.is_by_columns(), a.matrix.col_step);
    let a_bytes = m * k * k_slices * size_of::<T>();
    let streams_a = a_usable && n <= thin * width && m > thin * height && a_bytes > level2_bytes();
    let a_serves = n <= tuning.unpacked_tiles * width
        || m <= height && a_step <= 2 * height as isize
        || compact(a_step) && n <= tuning.compact_tiles * width && !crowds_sets::<T>(a_step, k);
    let packs_a = !(streams_a || a_usable && a_serves);

    // Columns of `b` serve as they are, since a tile takes one entry of each at a time. But a large
    // `b` that several blocks of `a` go over comes faster from one run of huge pages.
    let kc = tuning.kc_bytes / size_of::<T>().max(8);
    let b_repays = packs_a && is_large::<T>(m * k.min(kc)) && is_large::<T>(n * k);
    let (b_by_rows, b_step) = (!b.is_mirrored() && !b.matrix.is_by_columns(), b.matrix.row_step);
    let b_from_memory = n * k * size_of::<T>() > level2_bytes() / 2;
    let streams_b = b_by_rows && m <= thin * height && n > 2 * thin * width && b_from_memory;
    let b_serves = m <= tuning.unpacked_tiles * height
        || k <= tuning.streamed_kc && !crowds_sets::<T>(b_step, k)
        || compact(b_step);
    let needs_b = b.is_mirrored() || b_by_rows && !(streams_b || b_serves);

    let (kc, prefetch) = match () {
        () if streams_a && a_bytes < tuning.streamed_cached_bytes => {
            (4 * tuning.streamed_kc, Prefetch::RowsOfA)
        }
        () if streams_a => (tuning.streamed_kc, Prefetch::RowsOfA),
        () if streams_b => (2 * tuning.streamed_kc, Prefetch::ColumnsOfB),
        () => (kc, if packs_a { Prefetch::Packed } else { Prefetch::Nothing }),
    };
    // Packing conjugates before the sums, not after, which shows in the sign of a zero or a NaN.
    let b_is_optional = b_repays && !needs_b && !(T::COMPLEX && b.matrix.is_conj());
    let (packs_b, kc) = (needs_b || b_repays, even(k, kc, 8));
    Blocks { target, kc, packs_a, packs_b, b_is_optional, prefetch }
}

/// The rectangles of `c` down and across, and the blocks for one, which keep the order of the sums.
pub(super) fn grid<T: Element>(
    product: &Product<T>,
    blocks: Blocks,
    threads: usize,
) -> (usize, usize, Blocks) {
    let ((m, n, _), target) = (product.sizes(), blocks.target);
    let (a, width) = (&product.a, Tile::<T>::size(target).1);
    let a_serves =
        !a.is_mirrored() && a.matrix.is_by_columns() && !(T::COMPLEX && a.matrix.is_conj());
    let is_crowded = crowds_sets::<T>(a.matrix.col_step, blocks.kc);
    let unpacked_tiles = tuning().unpacked_tiles.min(if is_crowded { 1 } else { usize::MAX });
    let rectangle = |down: usize| {
        let (rows, across) = (m.div_ceil(down).next_multiple_of(target.len::<T>()), threads / down);
        let cols = n.div_ceil(across).next_multiple_of(width);
        let packs_b = blocks.packs_b && (!blocks.b_is_optional || is_large::<T>(rows * blocks.kc));
        let packs_a = blocks.packs_a && (!a_serves || cols > unpacked_tiles * width);
        // Its time: its entries, and reading its rows of `a` and columns of `b`.
        let read = |packs: bool, lines: &Matrix<T>| match packs {
            false => tuning().reading_cost,
            true if lines.is_by_columns() => tuning().packing_cost,
            true => tuning().transposing_cost,
        };
        let shared_lines = if down > 1 { cols * tuning().shared_line_cost / blocks.kc } else { 0 };
        let time = shared_lines
            + rows * cols
            + rows * read(packs_a, &a.matrix)
            + cols * read(packs_b, &product.b.matrix.transpose());
        let prefetch = match blocks.prefetch {
            Prefetch::Packed if !packs_a => Prefetch::Nothing,
            planned => planned,
        };
        (time, (down, across, Blocks { packs_a, packs_b, prefetch, ..blocks }))
    };
    (1..=threads).map(rectangle).min_by_key(|it| it.0).map_or((1, 1, blocks), |it| it.1)
}
