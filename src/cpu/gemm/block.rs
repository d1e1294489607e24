//! Walks the tiles of one block of `c`, whose operands are in cache.

use super::column::Column;
use super::crossing::Crossing;
use super::streaming::Streaming;
use super::tile::Tile;
use crate::cpu::local::chunks;
use crate::cpu::simd::Element;
use crate::cpu::system::scratch::Stack;
use crate::cpu::target::{Kernel, Target};
use crate::view::Shaped;
use std::ops::Range;

/// What the tiles of a block prefetch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::cpu) enum Fetch {
    Nothing,
    /// The packed `a`, and the next panel of `b`.
    Packed,
    /// Later rows of an `a` that lies in memory.
    RowsOfA,
    /// Later columns of a `b` that lies in memory by rows.
    ColumnsOfB,
}

/// How many tiles ahead an operand in memory is fetched.
const LEAD: isize = 4;
/// A block of up to so many tiles down, and so deep, has too little in a column of tiles to repay a call.
const LOW_TILES: usize = 4;
pub(super) const SHALLOW: usize = 32;
/// The tiles across before the next row of them, for which `b` has to stay in the first cache.
const RUN: usize = 8;
/// A block of `c` that spans less is taken to be in cache, where fetching it takes the slots of its loads.
const FAR_BYTES: usize = 4 << 20;

/// A product of any height and width, whose operands are sequences of panels.
#[derive(Clone, Copy)]
pub(in crate::cpu) struct Block<T> {
    /// The whole block, as if it were one tile.
    pub whole: Tile<T>,
    /// From one panel of `a` to the one below it.
    pub a_next: isize,
    /// From one panel of `b` to the one on its right.
    pub b_next: isize,
    pub fetch: Fetch,
}

impl<T: Element> Block<T> {
    /// A block whose operands are used where they lie.
    #[inline(always)]
    pub fn unpacked(whole: Tile<T>, target: Target) -> Self {
        let (height, width) = Tile::<T>::size(target);
        let b_next = width as isize * whole.panels.b_col_step;
        Self { whole, a_next: height as isize, b_next, fetch: Fetch::Nothing }
    }

    #[inline(always)]
    pub unsafe fn compute(&self, target: Target) {
        let (mut tile, rows) = (self.whole, self.whole.rows);
        let (height, width) = Tile::<T>::size(target);
        let is_low = rows <= LOW_TILES * height && tile.panels.depth <= SHALLOW;
        let done = if is_low { self.compute_across(target) } else { 0 };
        for (j, cols) in (done..).zip(chunks(done * width..tile.cols, width)) {
            let (mut top, mut turn) = (0, 0);
            while top < rows {
                let end = rows.min(top + self.height_at_once(target, rows - top));
                let next_c = self.aim(&mut tile, target, j, &(top..end), &cols);
                self.compute_tiles(target, &tile, next_c, turn);
                (top, turn) = (end, turn + 1);
            }
        }
    }

    /// Computes the whole panels of columns by rows of tiles, and gives their number.
    #[inline(always)]
    unsafe fn compute_across(&self, target: Target) -> usize {
        let (mut tile, (height, width)) = (self.whole, Tile::<T>::size(target));
        let count = tile.cols / width;
        for panels in chunks(0..count, if tile.rows <= height { count } else { RUN }) {
            for rows in chunks(0..self.whole.rows, height) {
                let left = panels.start * width;
                self.aim(&mut tile, target, panels.start, &rows, &(left..left + width));
                self.across(&tile, panels.len()).compute(target);
            }
        }
        count
    }

    #[inline(always)]
    fn c_is_far(&self) -> bool {
        self.whole.c_step.unsigned_abs().saturating_mul(self.whole.cols)
            >= FAR_BYTES / size_of::<T>()
    }

    /// So many tiles, each to the right of the last.
    #[inline(always)]
    fn across<'a>(&self, tile: &'a Tile<T>, count: usize) -> Streaming<'a, T> {
        let (b_next, c_next) = (self.b_next, tile.cols as isize * tile.c_step);
        let b_is_far = self.fetch == Fetch::ColumnsOfB;
        let ahead = b_is_far.then_some(tile.panels.b.wrapping_offset(LEAD * b_next));
        Streaming {
            tile,
            count,
            a_next: 0,
            b_next,
            c_next,
            c_is_far: self.c_is_far(),
            ahead,
            ahead_step: tile.panels.b_row_step,
        }
    }

    /// So many tiles, each below the last.
    #[inline(always)]
    fn down<'a>(&self, tile: &'a Tile<T>, count: usize) -> Streaming<'a, T> {
        let (a_next, c_next) = (self.a_next, tile.rows as isize);
        let a_is_far = self.fetch == Fetch::RowsOfA;
        let ahead = a_is_far.then_some(tile.panels.a.wrapping_offset(LEAD * a_next));
        Streaming {
            tile,
            count,
            a_next,
            b_next: 0,
            c_next,
            c_is_far: self.c_is_far(),
            ahead,
            ahead_step: tile.panels.a_step,
        }
    }

    /// Computes only the part that `c` stores.
    pub unsafe fn compute_stored(&self, target: Target, c: &Shaped<T>) {
        let (mut tile, (height, width)) = (self.whole, Tile::<T>::size(target));
        for (j, cols) in chunks(0..tile.cols, width).enumerate() {
            let stored = c.rows_in(&cols);
            let inside = c.stored_rows(cols.end - 1).start..c.stored_rows(cols.start).end;
            let (mut top, mut turn) = (stored.start & !(target.len::<T>() - 1), 0);
            while top < stored.end {
                let end = match inside.contains(&top) && top.is_multiple_of(height) {
                    true => top + self.height_at_once(target, inside.end - top),
                    false => (top + 1).next_multiple_of(height),
                };
                let rows = top..end.min(stored.end);
                let next_c = self.aim(&mut tile, target, j, &rows, &cols);
                if inside.start <= rows.start && rows.end <= inside.end {
                    self.compute_tiles(target, &tile, next_c, turn);
                } else {
                    let shift = rows.start as isize - cols.start as isize;
                    let diagonals = (c.lowest + shift, c.highest + shift);
                    self.compute_crossing(target, &tile, next_c, turn, diagonals);
                }
                (top, turn) = (rows.end, turn + rows.len().div_ceil(height));
            }
        }
    }

    /// The rows that one call of a kernel takes, when so many are left.
    #[inline(always)]
    fn height_at_once(&self, target: Target, rows: usize) -> usize {
        let height = Tile::<T>::size(target).0;
        if self.fetch != Fetch::ColumnsOfB && rows > height {
            rows / height * height
        } else {
            height
        }
    }

    /// Makes `tile` these rows of the `j`th panel of columns, and gives the corner of the next tile of `c`.
    #[inline(always)]
    fn aim(
        &self,
        tile: &mut Tile<T>,
        target: Target,
        j: usize,
        rows: &Range<usize>,
        cols: &Range<usize>,
    ) -> *const T {
        let (whole, height) = (&self.whole, Tile::<T>::size(target).0);
        let a = (rows.start / height) as isize * self.a_next + (rows.start % height) as isize;
        tile.panels.a = whole.panels.a.wrapping_offset(a);
        tile.panels.b = whole.panels.b.wrapping_offset(j as isize * self.b_next);
        tile.c = whole.c.wrapping_offset(rows.start as isize + cols.start as isize * whole.c_step);
        (tile.rows, tile.cols) = (rows.len(), cols.len());
        match rows.end < whole.rows {
            true => tile.c.wrapping_add(rows.len()),
            false => whole.c.wrapping_offset(cols.end as isize * whole.c_step),
        }
    }

    /// The tile that comes `turn`th in its column fetches that share of the next panel of `b`.
    #[inline(always)]
    unsafe fn compute_tiles(&self, target: Target, tile: &Tile<T>, next_c: *const T, turn: usize) {
        let Tile { panels, rows, cols, .. } = tile;
        let (height, width) = Tile::<T>::size(target);
        let is_packed = self.fetch == Fetch::Packed;
        if *rows >= height && (self.fetch == Fetch::RowsOfA || *cols < width) {
            self.down(&Tile { rows: height, ..*tile }, rows / height).compute(target);
        } else if *rows > height || is_packed && *rows == height {
            let share =
                if panels.b_row_step == 1 { panels.b_col_step } else { panels.depth as isize };
            let ahead = panels.b.wrapping_offset(self.b_next + share * turn as isize);
            Column {
                tiles: tile,
                a_next: self.a_next,
                next_c,
                c_is_far: self.c_is_far(),
                ahead,
                ahead_step: share,
            }
            .compute(target, is_packed);
        } else if self.fetch == Fetch::ColumnsOfB && *cols == width {
            self.across(tile, 1).compute(target);
        } else {
            tile.compute(target);
        }
    }

    /// A tile that the diagonal crosses is computed in a copy, by the same kernel as any other.
    #[inline(always)]
    unsafe fn compute_crossing(
        &self,
        target: Target,
        tile: &Tile<T>,
        next_c: *const T,
        turn: usize,
        diagonals: (isize, isize),
    ) {
        let mut room = Stack::<{ 3 * 8 * 64 }>::new();
        let (c, c_step) = (room.start(), Tile::<T>::size(target).0 as isize);
        let sums = Tile { alpha: T::ONE, beta: T::ZERO, c, c_step, ..*tile };
        self.compute_tiles(target, &sums, next_c, turn);
        Crossing { tile, sums: c, diagonals }.call_on(target);
    }
}
