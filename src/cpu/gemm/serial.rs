//! One thread's part of a product: cuts it into blocks that fit the caches, and packs what pays.

use super::Product;
use super::block::{Block, Fetch, SHALLOW};
use super::pack::Packing;
use super::small;
use super::tile::{Panels, Tile};
use crate::cpu::local::chunks;
use crate::cpu::simd::Element;
use crate::cpu::system::{level2_bytes, scratch};
use crate::cpu::target::Target;
use crate::view::Shaped;
use std::ops::Range;

/// The depth of a block, in bytes of one column of `b`. It spreads the cost of updating `c`, and
/// leaves a block of `a` enough rows.
const DEPTH_BYTES: usize = 3072;
/// The depth when an operand streams from memory across its contiguous direction: the number of
/// streams that the hardware prefetches.
const STREAMED_DEPTH: usize = 16;

/// A larger block of `a` saves little more of `b`'s traffic, and crowds out a core's other thread.
const MOST_BLOCK_BYTES: usize = 512 << 10;

/// An operand that spans no more than this sits in the second-level cache as it lies.
const COMPACT_BYTES: usize = 160 << 10;

/// What the whole problem decides. The depth sets the order of the sums, so no thread's share may.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub target: Target,
    pub depth: usize,
    pub packs_a: bool,
    pub packs_b: bool,
    /// `b` could serve as it lies, and is packed only for the many rows of `a` that go over it.
    b_is_optional: bool,
    fetch: Fetch,
}

/// Whether so many lines, a step apart, are more than fit the few sets of the first-level cache that
/// they fall on.
#[inline(always)]
pub(super) fn crowds_sets<T>(step: isize, lines: usize) -> bool {
    let bytes = step.unsigned_abs().wrapping_mul(size_of::<T>());
    bytes.is_multiple_of(1024) && bytes.min(4096).saturating_mul(lines) > 32 << 10
}

/// Whether so many elements are well beyond the second-level cache.
#[inline(always)]
fn is_large<T>(elements: usize) -> bool {
    elements * size_of::<T>() >= 2 * level2_bytes()
}

/// The largest size up to `most` that cuts `len` into even pieces, as a multiple of `grain`.
#[inline(always)]
fn even(len: usize, most: usize, grain: usize) -> usize {
    if len <= most {
        len
    } else {
        len.div_ceil(len.div_ceil(most)).next_multiple_of(grain).min(most)
    }
}

impl Plan {
    /// The product is one of so many `parts` of the depth.
    pub fn new<T: Element>(product: &Product<T>, parts: usize) -> Self {
        let (m, n, k) = product.sizes();
        let target = Target::current().for_runs_of(m * size_of::<T>());
        let (height, width) = Tile::<T>::size(target);
        let (a, b) = (&product.a, &product.b);
        let cached = |elements: usize| elements * size_of::<T>() <= level2_bytes() / 2;

        // An operand is packed unless it is used too few times to repay that, or already lies compactly.
        let compact = |step: isize| step.unsigned_abs() * k * size_of::<T>() <= COMPACT_BYTES;
        let a_usable = !a.is_mirrored() && a.matrix.is_by_columns();
        let a_is_far = m * k * parts * size_of::<T>() > level2_bytes();
        let streams_a = a_usable && n <= 4 * width && m > 4 * height && a_is_far;
        let one_panel = m <= height && a.matrix.col_step <= 2 * height as isize;
        let a_serves = n <= 2 * width
            || one_panel
            || compact(a.matrix.col_step)
                && n <= 32 * width
                && !crowds_sets::<T>(a.matrix.col_step, k);
        let packs_a = !(streams_a || a_usable && a_serves);

        // Columns of `b` serve as they are, since a tile takes one entry of each at a time. But a large
        // `b` that several blocks of `a` go over comes faster from one run of huge pages.
        let full_depth = DEPTH_BYTES / size_of::<T>().max(8);
        let b_repays = packs_a && is_large::<T>(m * k.min(full_depth)) && is_large::<T>(n * k);
        let b_by_rows = !b.is_mirrored() && !b.matrix.is_by_columns();
        let streams_b = b_by_rows && m <= 4 * height && n > 8 * width && !cached(n * k);
        let few_rows = k <= STREAMED_DEPTH && !crowds_sets::<T>(b.matrix.row_step, k);
        let needs_b = b.is_mirrored()
            || b_by_rows
                && !(streams_b || few_rows || m <= 2 * height || compact(b.matrix.row_step));

        let (most, fetch) = match () {
            () if streams_a => (STREAMED_DEPTH, Fetch::RowsOfA),
            () if streams_b => (2 * STREAMED_DEPTH, Fetch::ColumnsOfB),
            () => (full_depth, if packs_a { Fetch::Packed } else { Fetch::Nothing }),
        };

        // Packing conjugates before the sums, not after, which shows in the sign of a zero or a NaN.
        let b_is_optional = b_repays && !needs_b && !(T::COMPLEX && b.matrix.conj);
        let packs_b = needs_b || b_repays;
        Self { target, depth: even(k, most, 8), packs_a, packs_b, b_is_optional, fetch }
    }

    /// For a thread that packs for itself and has only so many rows. The sums keep their order.
    #[inline(always)]
    pub fn for_rows<T>(self, rows: usize) -> Self {
        let wasted = self.b_is_optional && !is_large::<T>(rows * self.depth);
        Self { packs_b: self.packs_b && !wasted, ..self }
    }

    /// Whether a block goes as a small product does, whose tiles have more shapes.
    #[inline(always)]
    fn walks<T: Element>(self, block: &Tile<T>) -> bool {
        let (is_narrow, depth) = (block.cols <= small::LARGEST, block.panels.depth);
        let suits = match block.rows <= self.target.len::<T>() {
            true => is_narrow || depth > SHALLOW,
            false => is_narrow && !self.packs_a && block.rows.max(depth) <= small::LARGEST,
        };
        suits && !self.packs_b && matches!(self.fetch, Fetch::Nothing | Fetch::Packed)
    }

    /// The rows of a block of `a`, which takes half of the second-level cache, up to a bound.
    #[inline(always)]
    pub fn most_rows<T: Element>(self) -> usize {
        let height = Tile::<T>::size(self.target).0;
        let bytes = MOST_BLOCK_BYTES.min(level2_bytes() / 2);
        (bytes / size_of::<T>() / (self.depth * height)).max(1) * height
    }

    #[inline(always)]
    fn packings<T: Element>(self) -> (Packing, Packing) {
        let (height, width) = Tile::<T>::size(self.target);
        (Packing::new::<T>(self.target, height), Packing::new::<T>(self.target, width))
    }

    /// The elements that the packed blocks of so many rows and columns take, for each step of depth.
    #[inline(always)]
    fn rooms<T: Element>(self, rows: usize, cols: usize) -> (usize, usize) {
        let ((height, width), (a, b)) = (Tile::<T>::size(self.target), self.packings::<T>());
        (
            if self.packs_a { rows.div_ceil(height) * a.step } else { 0 },
            if self.packs_b { cols.div_ceil(width) * b.step } else { 0 },
        )
    }

    /// Computes these rows and columns of the product.
    #[inline]
    pub unsafe fn compute<T: Element>(
        self,
        product: &Product<T>,
        rows: Range<usize>,
        cols: Range<usize>,
    ) {
        let depth = product.sizes().2;
        if rows.is_empty() || cols.is_empty() {
            return;
        }
        if !self.packs_a && !self.packs_b && depth == self.depth && rows.len() <= 128 {
            let blocking = Blocking::new(self, 0, cols.len(), std::ptr::null_mut(), 0);
            return blocking.compute_block(product, rows, &cols, &(0..depth));
        }
        self.compute_in_blocks(product, rows, cols);
    }

    #[inline(never)]
    unsafe fn compute_in_blocks<T: Element>(
        mut self,
        product: &Product<T>,
        rows: Range<usize>,
        cols: Range<usize>,
    ) {
        let height = Tile::<T>::size(self.target).0;
        let mut most_rows = even(rows.len(), self.most_rows::<T>(), height);
        let (a_room, b_room) = self.rooms::<T>(most_rows, cols.len());
        let wanted = (a_room + b_room) * self.depth;
        scratch::with_room(wanted, |room: *mut T, len| {
            if wanted > len && len * size_of::<T>() == scratch::STACK_BYTES {
                let (a, b) = self.packings::<T>();
                (most_rows, self.depth) = (height, self.depth.min(len / (a.step + b.step)));
            }
            let blocking = Blocking::new(self, most_rows, cols.len(), room, len);
            for cols in chunks(cols, blocking.most_cols) {
                let stored = product.c.rows_in(&cols);
                let rows = rows.start.max(stored.start)..rows.end.min(stored.end);
                for depth in chunks(0..product.sizes().2, self.depth) {
                    if self.packs_b {
                        blocking.pack_b(product, &cols, 0..cols.len(), &depth);
                    }
                    for rows in chunks(rows.clone(), most_rows) {
                        blocking.compute_block(product, rows, &cols, &depth);
                    }
                }
            }
        });
    }
}

/// A plan with room for its packed blocks.
#[derive(Clone, Copy)]
pub(super) struct Blocking<T> {
    plan: Plan,
    /// The columns of a block.
    pub most_cols: usize,
    packings: (Packing, Packing),
    rooms: (*mut T, *mut T),
}

impl<T: Element> Blocking<T> {
    /// `rows` of `a` take the start of the `len` elements at `room`, and up to `cols` of `b` the rest.
    #[inline(always)]
    pub unsafe fn new(plan: Plan, rows: usize, cols: usize, room: *mut T, len: usize) -> Self {
        let (packings, width) = (plan.packings::<T>(), Tile::<T>::size(plan.target).1);
        let a_room = plan.rooms::<T>(rows, cols).0;
        let most_cols = match plan.packs_b {
            true => even(cols, (len / plan.depth - a_room) / packings.1.step * width, width),
            false => cols,
        };
        Self { plan, most_cols, packings, rooms: (room, room.add(a_room * plan.depth)) }
    }

    pub fn with_room_for_a(self, room: *mut T) -> Self {
        Self { rooms: (room, self.rooms.1), ..self }
    }

    /// Packs a `part` of these columns of `b`, counted from the first. It starts where a panel does.
    #[inline(always)]
    pub unsafe fn pack_b(
        &self,
        product: &Product<T>,
        cols: &Range<usize>,
        part: Range<usize>,
        depth: &Range<usize>,
    ) {
        let to = self.rooms.1.add(self.plan.rooms::<T>(0, part.start).1 * depth.len());
        let part = cols.start + part.start..cols.start + part.end;
        self.packings.1.block(&product.b.transpose(), part, depth.clone(), to);
    }

    /// Adds one block's terms. If `b` is to be packed, it has been.
    #[inline(always)]
    pub unsafe fn compute_block(
        &self,
        product: &Product<T>,
        rows: Range<usize>,
        cols: &Range<usize>,
        depth: &Range<usize>,
    ) {
        if self.plan.packs_a {
            self.packings.0.block(&product.a, rows.clone(), depth.clone(), self.rooms.0);
        }
        let mut block = self.block(product, &rows, cols, depth);
        let part: Shaped<T> = product.c.block(rows, cols.clone());
        match part.dense() {
            Some(_) if self.plan.walks(&block.whole) => {
                small::walk(&mut block.whole, self.plan.target);
            }
            Some(_) => block.compute(self.plan.target),
            None => block.compute_stored(self.plan.target, &part),
        }
    }

    #[inline(always)]
    fn block(
        &self,
        product: &Product<T>,
        rows: &Range<usize>,
        cols: &Range<usize>,
        depth: &Range<usize>,
    ) -> Block<T> {
        let (a, b, c) = (&product.a.matrix, &product.b.matrix, &product.c.matrix);
        let beta = if depth.start == 0 { product.beta } else { T::ONE };
        let whole = Tile::of(
            product.alpha,
            a.block(rows.clone(), depth.clone()),
            b.block(depth.clone(), cols.clone()),
            beta,
            c.block(rows.clone(), cols.clone()),
        );
        let mut block =
            Block { fetch: self.plan.fetch, ..Block::unpacked(whole, self.plan.target) };
        let panels = &mut block.whole.panels;
        if self.plan.packs_a {
            let a_step = self.packings.0.step as isize;
            *panels = Panels { a: self.rooms.0, a_step, conj_a: false, ..*panels };
            block.a_next = a_step * depth.len() as isize;
        }
        if self.plan.packs_b {
            let b_row_step = self.packings.1.step as isize;
            *panels =
                Panels { b: self.rooms.1, b_row_step, b_col_step: 1, conj_b: false, ..*panels };
            block.b_next = b_row_step * depth.len() as isize;
        }
        block
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Complex64;
    use crate::view::{Batch, Matrix, Place};

    /// The terms underflow, so only the signs of the zeros tell how they were summed.
    #[test]
    fn a_thread_s_share_of_rows_does_not_change_the_bits() {
        let (order, depth, share) = (1400, 192, 4);
        let a = vec![Complex64::from(-1e-200); order * depth];
        let b = vec![Complex64::from(1e-200); depth * order];
        let view = |start: *const Complex64, rows: usize, cols| {
            // SAFETY: each vector has the size of its view.
            let place = unsafe { Place::new(start, Batch::Strided(0)) };
            Shaped::from(Matrix::column_major(place, rows, cols, rows as isize))
        };
        let mut c = vec![Complex64::ONE; order * order];
        for conj in [false, true] {
            let [whole, shared] = [order, share].map(|rows| {
                let product = Product {
                    alpha: Complex64::ONE,
                    a: view(a.as_ptr(), order, depth),
                    b: view(b.as_ptr(), depth, order).conj_if(conj),
                    beta: Complex64::ZERO,
                    c: view(c.as_mut_ptr(), order, order),
                };
                let plan = Plan::new(&product, 1).for_rows::<Complex64>(rows);
                // SAFETY: the rows and the column lie within `c`, which overlaps no factor.
                unsafe { plan.compute(&product, 0..share, 0..1) };
                (c[0].re.to_bits(), c[0].im.to_bits())
            });
            assert_eq!(whole, shared, "conjugated: {conj}");
        }
    }
}
