//! Thin products whose large operand is contiguous along the depth, as dot products.
//!
//! That operand is then read once, where it lies, and every lane is busy however few lines the other has.

use super::Product;
use super::cost::Costs;
use super::dot_tile::{DotTiles, ROWS, most_columns};
use super::tile::Tile;
use crate::cpu::local::{chunks, place};
use crate::cpu::simd::{Element, LINE};
use crate::cpu::system::level2_bytes;
use crate::cpu::system::scratch::{self, STACK_BYTES, Stack};
use crate::cpu::target::{Kernel, Target};
use crate::cpu::transfer::Transfer;
use crate::view::Matrix;
use std::ops::Range;

/// The most tiles across `b`. Beyond that, packing is cheaper.
const FEW_TILES: usize = 6;
/// The least depth, in vectors for each tile across, that repays the sums across lanes.
const DEEP: usize = 6;
/// The least rows of `a` that repay transposing `b`.
const MANY: usize = 32;
/// The most depth in one pass, at which `b` stays in the second-level cache.
const PASS_BYTES: usize = 16 << 10;
/// The same in vectors, when several tiles read each row of `a` and it has to stay in the first.
const SHARED_PASS: usize = 64;
/// At less depth, the estimates never choose this way. So a column of a small `c` then gets the same
/// bits however many others there are, which LAPACK's testers compare.
pub(super) const LEAST_DEPTH: usize = 32;
/// The most lines of a small product that are copied to lie along the depth.
pub(super) const MOST_COPIED: usize = 16;

/// `c = alpha a b + beta c`, where the rows of `a` are contiguous and `b` has few columns.
#[derive(Clone, Copy)]
pub(super) struct Dots<T> {
    alpha: T,
    a: Matrix<T>,
    b: Matrix<T>,
    beta: T,
    pub c: Matrix<T>,
}

impl<T: Element> Dots<T> {
    /// The product, or else its transpose, in this form if it suits.
    #[inline(always)]
    pub fn new(&Product { alpha, ref a, ref b, beta, ref c }: &Product<T>) -> Option<Self> {
        let (m, n, k, target) = (c.matrix.rows, c.matrix.cols, a.matrix.cols, Target::current());
        let (len, width) = (target.len::<T>(), most_columns::<T>(target));
        let (a_along, b_along) = (a.matrix.col_step == 1, b.matrix.row_step == 1);
        let costs =
            Costs { target, cols: n, depth: k, a_by_rows: a_along, b_by_rows: !b_along, beta };
        let suits = |few: usize, few_along: bool, many: usize| {
            let is_deep = k * width >= DEEP * len * few.max(width) && (few_along || many >= MANY);
            few <= FEW_TILES * width && is_deep
        };
        let repays = |few: usize| {
            few <= MOST_COPIED && k >= LEAST_DEPTH && costs.dots(m) < costs.straight(m)
        };
        let wastes_lanes = 4 * m <= 3 * ((m + len - 1) & !(len - 1));
        let straight = a_along && (suits(n, b_along, m) || repays(n));
        let transposed =
            b_along && (suits(m, a_along, n) && (a_along || wastes_lanes) || repays(m));
        if !(straight || transposed) || a.is_mirrored() || b.is_mirrored() || c.dense().is_none() {
            return None;
        }
        let dots = Self { alpha, a: a.matrix, b: b.matrix, beta, c: c.matrix };
        Some(if straight && (n <= m || !transposed) { dots } else { dots.transpose() })
    }

    #[inline(always)]
    fn transpose(self) -> Self {
        Self { a: self.b.transpose(), b: self.a.transpose(), c: self.c.transpose(), ..self }
    }

    /// The product is one of so many `parts` of the depth.
    #[inline(never)]
    pub unsafe fn compute(&self, rows: Range<usize>, parts: usize) {
        let is_far = self.a.rows * self.a.cols * size_of::<T>() * parts > level2_bytes() / 2;
        let (cols, depth, target) = (self.b.cols, self.b.rows, Target::current());
        let pass = match cols <= most_columns::<T>(target) {
            true => PASS_BYTES / size_of::<T>(),
            false => SHARED_PASS * target.len::<T>(),
        };
        let line = LINE / size_of::<T>();
        if self.b.row_step == 1 {
            return chunks(0..depth, pass).for_each(|depth| {
                self.pass(&rows, &depth, self.b.block(depth.clone(), 0..cols), is_far)
            });
        }
        let step = depth.min(pass).next_multiple_of(line);
        scratch::with_room(step * cols, |room: *mut T, len| {
            let step = if step * cols <= len { step } else { len / cols / line * line };
            for depth in chunks(0..depth, step) {
                let b = copied(self.b.block(depth.clone(), 0..cols), room, step);
                self.pass(&rows, &depth, b, is_far);
            }
        });
    }

    /// For a `b` with contiguous columns. Rows that would not fill a tile's height go across it.
    #[inline(always)]
    unsafe fn compute_in_cache(self, target: Target) {
        let (rows, width) = (self.c.rows, most_columns::<T>(target));
        let fills = rows.is_multiple_of(if target.is_roomy() { ROWS / 2 } else { ROWS });
        let turns = !fills && rows <= width && self.c.cols >= 2 * ROWS;
        let Self { alpha, a, b, beta, c } = if turns { self.transpose() } else { self };
        DotTiles::of(alpha, a, b, beta, c).compute(target, width, None);
    }

    /// `b` is the part at this depth, with contiguous columns.
    #[inline(always)]
    unsafe fn pass(&self, all: &Range<usize>, depth: &Range<usize>, b: Matrix<T>, is_far: bool) {
        let (target, beta) = (Target::current(), if depth.start == 0 { self.beta } else { T::ONE });
        let width = b.cols.div_ceil(b.cols.div_ceil(most_columns::<T>(target)));
        for rows in chunks(all.clone(), if b.cols == width { all.len() } else { ROWS }) {
            // The last rows are followed by the first, further along.
            let after = match rows.end < all.end {
                true => rows.len() as isize * self.a.row_step,
                false => depth.len() as isize - (rows.start - all.start) as isize * self.a.row_step,
            };
            let (a, c) = (self.a.block(rows.clone(), depth.clone()), self.c.block(rows, 0..b.cols));
            DotTiles::of(self.alpha, a, b, beta, c).compute(target, width, is_far.then_some(after));
        }
    }
}

/// A copy in `room` with contiguous columns, which are `step` apart.
#[inline(always)]
unsafe fn copied<T: Element>(from: Matrix<T>, room: *mut T, step: usize) -> Matrix<T> {
    Transfer::plain(from, room, step as isize).call();
    Matrix::column_major(place(room), from.rows, from.cols, step as isize)
}

/// Computes a small product, of which one operand may have up to [`MOST_COPIED`] lines to copy.
#[inline(never)]
pub(super) unsafe fn compute_small<T: Element>(whole: &Tile<T>, a_row_step: isize) {
    let (a, b, c) = whole.operands(a_row_step);
    let (dots, target) =
        (Dots { alpha: whole.alpha, a, b, beta: whole.beta, c }, Target::current());
    if a.col_step == 1 && b.row_step == 1 {
        dots.compute_in_cache(target);
    } else {
        copy_and_compute(&dots, target);
    }
}

#[inline(never)]
unsafe fn copy_and_compute<T: Element>(&Dots { alpha, a, b, beta, c }: &Dots<T>, target: Target) {
    let (mut room, copies_a) = (Stack::<STACK_BYTES>::new(), a.col_step != 1);
    let (lines, line) = (if copies_a { a.rows } else { b.cols }, LINE / size_of::<T>());
    let most = (STACK_BYTES / size_of::<T>()) >> lines.next_power_of_two().ilog2();
    for depth in chunks(0..a.cols, most) {
        let (beta, step) =
            (if depth.start == 0 { beta } else { T::ONE }, depth.len().next_multiple_of(line));
        let (a, b) = (a.block(0..a.rows, depth.clone()), b.block(depth, 0..b.cols));
        let (a, b) = match copies_a {
            true => (copied(a.transpose(), room.start(), step).transpose(), b),
            false => (a, copied(b, room.start(), step)),
        };
        Dots { alpha, a, b, beta, c }.compute_in_cache(target);
    }
}
