//! Estimates the cycles of each route to compute a thin product whose operands are in cache.
//!
//! A multiply-add takes one cycle in 512 bits, and half of one in less.

use super::deep;
use super::dot_tile::ROWS;
use crate::cpu::simd::{Element, LINE};
use crate::cpu::target::Target;
use crate::cpu::transfer;
use crate::cpu::tuning::tuning;

/// What the estimates need to know of a product, apart from its number of rows.
#[derive(Clone, Copy)]
pub(super) struct Costs<T> {
    pub target: Target,
    pub cols: usize,
    pub depth: usize,
    pub a_by_rows: bool,
    pub b_by_rows: bool,
    pub beta: T,
}

impl<T: Element> Costs<T> {
    #[inline(always)]
    fn multiply_adds(&self, count: usize) -> usize {
        if self.target.vector_bytes() == LINE { count } else { count / 2 }
    }

    #[inline(always)]
    fn tiles(&self, rows: usize, cols: usize) -> usize {
        let (target, bytes, tuning) = (self.target, rows * size_of::<T>(), tuning());
        // Half a vector's multiply-add waits for its load, and so takes more than half the time.
        let (eighths, store) = match target.for_runs_of(bytes) == target {
            true => {
                (8 * target.vectors::<T>(rows), tuning.store_cycles * target.vectors::<T>(rows))
            }
            false => {
                (5, if bytes == 32 { tuning.store_cycles / 2 } else { tuning.masked_store_cycles })
            }
        };
        let is_deep = cols == self.cols && deep::suits::<T>(target, rows, cols, self.depth);
        let least = tuning.latency_cycles >> u32::from(is_deep);
        self.multiply_adds(eighths * cols * T::REALS).max(8 * least) * self.depth / 8 + store * cols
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
    pub fn swapped(&self, rows: usize) -> usize {
        let copies = 1 + usize::from(self.beta != T::ZERO);
        tuning().setup_cycles + self.tiles(self.cols, rows) + copies * self.copy(rows, self.cols)
    }

    /// For at most one operand that is to be copied.
    #[inline(always)]
    pub fn dots(&self, rows: usize) -> usize {
        let copy = match (self.a_by_rows, self.b_by_rows) {
            (true, false) => 0,
            (true, true) => self.copy(self.cols, self.depth),
            (false, _) => self.copy(rows, self.depth),
        };
        // Half a row and half a column more stand for the loads, which bound a thin tile.
        let (rows, vectors) =
            (rows.next_multiple_of(ROWS / 2), self.target.vectors::<T>(self.depth));
        let steps = (2 * rows + 1) * (2 * self.cols * T::REALS + 1) * vectors / 4;
        tuning().setup_cycles
            + copy
            + self.multiply_adds(steps)
            + tuning().sum_cycles * T::REALS * T::REALS * rows * self.cols
    }
}
