//! Estimates the cycles of each way to compute a thin product whose operands are in cache.
//!
//! A multiply-add takes one cycle in 512 bits, and half of one in less.

use super::dot_tile::ROWS;
use super::{deep, dots, flipped};
use crate::cpu::simd::{Element, LINE};
use crate::cpu::target::Target;
use crate::cpu::transfer;

/// A step of a tile that has too few sums to hide a multiply-add's latency.
const LATENCY: usize = 4;
/// Storing a vector of `c`, and a part of one with AVX2's masks.
const STORE: usize = 2;
const MASKED_STORE: usize = 6;
/// Adding up the lanes of a real dot product, and storing it.
const SUM: usize = 3;
/// Setting out on a way other than the tiles'.
const SETUP: usize = 60;
/// With fewer entries in `b`, a vector of rows takes less than setting out does.
pub(super) const LEAST_SAVING: usize = 2 * SETUP;

/// All that matters of a product but its rows.
#[derive(Clone, Copy)]
pub(super) struct Costs<T> {
    pub target: Target,
    pub cols: usize,
    pub depth: usize,
    pub a_by_rows: bool,
    pub b_by_rows: bool,
    pub beta: T,
}

/// How some rows are computed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Flipped,
    Dots,
}

impl<T: Element> Costs<T> {
    #[inline(always)]
    fn multiply_adds(&self, count: usize) -> usize {
        if self.target.vector_bytes() == LINE { count } else { count / 2 }
    }

    #[inline(always)]
    fn tiles(&self, rows: usize, cols: usize) -> usize {
        let (target, bytes) = (self.target, rows * size_of::<T>());
        // Half a vector's multiply-add waits for its load, and so takes more than half the time.
        let (eighths, store) = match target.for_runs_of(bytes) == target {
            true => (8 * target.vectors::<T>(rows), STORE * target.vectors::<T>(rows)),
            false => (5, if bytes == 32 { STORE / 2 } else { MASKED_STORE }),
        };
        let least =
            if deep::suits::<T>(target, rows, cols, self.depth) { LATENCY / 2 } else { LATENCY };
        self.multiply_adds(eighths * cols * T::PARTS).max(8 * least) * self.depth / 8 + store * cols
    }

    #[inline(always)]
    fn copy(&self, rows: usize, cols: usize) -> usize {
        transfer::cycles::<T>(self.target, rows, cols)
    }

    #[inline(always)]
    pub fn straight(&self, rows: usize) -> usize {
        self.tiles(rows, self.cols) + if self.a_by_rows { self.copy(rows, self.depth) } else { 0 }
    }

    #[inline(always)]
    pub fn flipped(&self, rows: usize) -> usize {
        let copies = 1 + usize::from(self.beta != T::ZERO);
        SETUP + self.tiles(self.cols, rows) + copies * self.copy(rows, self.cols)
    }

    /// For at most one operand that is to be copied.
    #[inline(always)]
    pub fn dots(&self, rows: usize) -> usize {
        let copy = match (self.a_by_rows, self.b_by_rows) {
            (true, false) => 0,
            (true, true) => self.copy(self.cols, self.depth),
            (false, _) => self.copy(rows, self.depth),
        };
        // A low or a narrow tile waits for its loads.
        let (rows, vectors) =
            (rows.next_multiple_of(ROWS / 2), self.target.vectors::<T>(self.depth));
        let steps = (2 * rows + 1) * (2 * self.cols * T::PARTS + 1) * vectors / 4;
        SETUP + copy + self.multiply_adds(steps) + SUM * T::PARTS * T::PARTS * rows * self.cols
    }

    /// The fastest of the other ways that can take so many rows.
    #[inline(always)]
    fn other(&self, rows: usize) -> (usize, Way) {
        let copied = match (self.a_by_rows, self.b_by_rows) {
            (true, false) => 0,
            (true, true) => self.cols,
            (false, false) => rows,
            (false, true) => usize::MAX,
        };
        let has_dots = self.depth >= dots::LEAST_DEPTH && copied <= dots::MOST_COPIED;
        let dots = if has_dots { self.dots(rows) } else { usize::MAX / 2 };
        let flipped = if self.b_by_rows { self.flipped(rows) } else { usize::MAX / 2 };
        if flipped < dots { (flipped, Way::Flipped) } else { (dots, Way::Dots) }
    }

    /// The last rows that are faster another way: all, or those that do not fill a vector.
    #[inline(always)]
    pub fn diverted(&self, rows: usize) -> Option<(usize, Way)> {
        let len = self.target.len::<T>();
        let over = rows & (len - 1);
        let least_depth = if self.b_by_rows { flipped::LEAST_DEPTH } else { dots::LEAST_DEPTH };
        // Unless tiles need a copy of `a`, the other ways only fill the spare lanes.
        let has_spare = (1..=len / 2).contains(&over) && self.cols * self.depth >= LEAST_SAVING;
        if self.depth < least_depth || !(has_spare || self.a_by_rows) {
            return None;
        }
        let (straight, (all, way)) = (self.straight(rows), self.other(rows));
        if over > 0 && over < rows {
            let (last, way) = self.other(over);
            if self.straight(rows - over) + last < straight.min(all) {
                return Some((over, way));
            }
        }
        (all < straight).then_some((rows, way))
    }
}
