//! The macro-kernel: loops over the tiles of one block of `c`.

use super::column::Column;
use super::crossing::Crossing;
use super::streaming::Streaming;
use super::tile::{Panels, Tile};
use crate::cpu::kernel::Kernel;
use crate::cpu::local::chunks;
use crate::cpu::simd::Element;
use crate::cpu::system::{scratch::Stack, team};
use crate::cpu::target::Target;
use crate::cpu::tuning::tuning;
use crate::view::Shaped;
use std::ops::Range;

/// What the tiles of a block prefetch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::cpu) enum Prefetch {
    Nothing,
    /// The packed `a`, and the next panel of `b`.
    Packed,
    /// Later rows of an `a` that lies in memory.
    RowsOfA,
    /// Later columns of a `b` that lies in memory by rows.
    ColumnsOfB,
}

/// How many tiles ahead an operand in memory is prefetched.
const LEAD: isize = 4;
const SHORT_RUN: usize = 8 * LEAD as usize;
/// Going by rows of tiles, this many panels of `b` are taken at a time, so that they stay in L1.
const RUN: usize = 8;

/// A product of any height and width, whose operands are sequences of panels.
#[derive(Clone, Copy)]
pub(in crate::cpu) struct Block<T> {
    /// The whole block, as if it were one tile.
    pub whole: Tile<T>,
    /// From one panel of `a` to the one below it.
    pub a_next: isize,
    /// From one panel of `b` to the one on its right.
    pub b_next: isize,
    pub prefetch: Prefetch,
    /// The block of `c` spans too much to be in cache.
    pub c_from_memory: bool,
}

// SAFETY: `a` and `b` are only read, and each thread takes columns of its own.
unsafe impl<T: Sync> Sync for Block<T> {}

impl<T: Element> Block<T> {
    /// As [`Self::compute`], with the help of any threads that are idle.
    #[inline(always)]
    pub unsafe fn compute_with_helpers(&self, target: Target, c: &Shaped<T>) {
        let (rows, width) = (self.whole.rows, Tile::<T>::size(target).1);
        let stored = c.transpose().rows_in(&(0..rows));
        let first = stored.start / width;
        team::offer_turns(stored.end.div_ceil(width).saturating_sub(first), |turns| {
            let (mut part, panel) = (*self, first + turns.start);
            let cols = panel * width..part.whole.cols.min((first + turns.end) * width);
            let Tile { panels, c: corner, c_step, .. } = &mut part.whole;
            panels.b = panels.b.wrapping_offset(panel as isize * part.b_next);
            *corner = corner.wrapping_offset(cols.start as isize * *c_step);
            part.whole.cols = cols.len();
            part.compute(target, &c.block(0..rows, cols));
        });
    }

    /// Computes only the part that `c` stores.
    pub unsafe fn compute(&self, target: Target, c: &Shaped<T>) {
        let (mut tile, (height, width)) = (self.whole, Tile::<T>::size(target));
        let is_low = tile.rows <= tuning().shallow_tiles * height
            && tile.panels.depth <= tuning().shallow_depth;
        let done = if is_low && c.dense().is_some() { self.compute_across(target) } else { 0 };
        for (j, cols) in (done..).zip(chunks(done * width..tile.cols, width)) {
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

    /// Computes the full-width panels, a row of tiles in each call, and gives their number.
    #[inline(always)]
    unsafe fn compute_across(&self, target: Target) -> usize {
        let (mut tile, (height, width)) = (self.whole, Tile::<T>::size(target));
        let count = tile.cols / width;
        for panels in chunks(0..count, if tile.rows <= height { count } else { RUN }) {
            for rows in chunks(0..self.whole.rows, height) {
                let left = panels.start * width;
                self.aim(&mut tile, target, panels.start, &rows, &(left..left + width));
                self.compute_run(target, &tile, panels.len(), false);
            }
        }
        count
    }

    /// Computes so many tiles, each below the last if `down`, and else to its right.
    #[inline(always)]
    unsafe fn compute_run(&self, target: Target, tile: &Tile<T>, count: usize, down: bool) {
        let Panels { a, a_step, b, b_row_step, .. } = tile.panels;
        let (a_next, b_next, c_next, streamed, start, ahead_step) = match down {
            true => (self.a_next, 0, tile.rows as isize, Prefetch::RowsOfA, a, a_step),
            false => (
                0,
                self.b_next,
                tile.cols as isize * tile.c_step,
                Prefetch::ColumnsOfB,
                b,
                b_row_step,
            ),
        };
        // In a short run, much of what lies ahead is another thread's. Then the next lines come instead.
        let lead = match count < SHORT_RUN {
            true if down => tile.panels.depth as isize * ahead_step,
            _ => LEAD * (a_next + b_next),
        };
        let ahead = (self.prefetch == streamed).then_some(start.wrapping_offset(lead));
        let c_from_memory = self.c_from_memory;
        Streaming { tile, count, a_next, b_next, c_next, c_from_memory, ahead, ahead_step }
            .compute(target);
    }

    /// The rows that one call of a kernel takes, when so many are left.
    #[inline(always)]
    fn height_at_once(&self, target: Target, rows: usize) -> usize {
        let height = Tile::<T>::size(target).0;
        if self.prefetch != Prefetch::ColumnsOfB && rows > height {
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

    /// The tiles of a column share the prefetching of the next panel of `b`; `turn` counts those above.
    #[inline(always)]
    unsafe fn compute_tiles(&self, target: Target, tile: &Tile<T>, next_c: *const T, turn: usize) {
        let Tile { panels, rows, cols, .. } = tile;
        let (height, width) = Tile::<T>::size(target);
        let is_packed = self.prefetch == Prefetch::Packed;
        if *rows >= height && (self.prefetch == Prefetch::RowsOfA || *cols < width) {
            self.compute_run(target, &Tile { rows: height, ..*tile }, rows / height, true);
        } else if *rows > height || is_packed && *rows == height {
            let share =
                if panels.b_row_step == 1 { panels.b_col_step } else { panels.depth as isize };
            let ahead = panels.b.wrapping_offset(self.b_next + share * turn as isize);
            let (a_next, is_deep) = (self.a_next, panels.depth >= tuning().unrolled_depth);
            let prefetches_c = !is_deep && self.c_from_memory;
            Column { tiles: tile, a_next, next_c, prefetches_c, ahead, ahead_step: share }
                .compute(target, is_packed && is_deep);
        } else if self.prefetch == Prefetch::ColumnsOfB && *cols == width {
            self.compute_run(target, tile, 1, false);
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
        Crossing { tile, sums: c, step: c_step as usize, diagonals }.call_on(target);
    }
}
