//! Launches `kernels/factor_rows.hip`: LU and Cholesky in registers.

use super::Gpu;
use super::arguments::{Element, View};
use super::integers::Integers;
use super::kernel::{Kernel, Variant, kernel, mirrored};
use crate::status::Result;
use std::fmt;

/// A thread takes a row.
pub(super) const MOST_ROWS: usize = 256;
/// The widths that are compiled. A row of the last fills most of a thread's registers.
const WIDTHS: [u32; 4] = [4, 8, 16, 32];
pub(super) const MOST_COLS: usize = WIDTHS[3] as usize;

mirrored! {
    struct Args {
        a: View,
        pivots: Integers,
        info: Integers,
        blocks: u64,
        members: u64,
        team_log: u32,
    }
}

kernel! {
    struct FactorRows("factor_rows", ["elements.hpp", "division.hpp", "pivots.hpp", "lanes.hpp", "team.hpp"], Args) {
        element: Element,
        cholesky: bool,
        cols: u32,
    }
}

impl fmt::Display for FactorRows {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let routine = if self.cholesky { "potrf" } else { "getrf" };
        write!(f, "{routine}_{}_{}", self.element.short_name(), self.cols)
    }
}

impl FactorRows {
    fn new(element: Element, cholesky: bool, cols: u32) -> Self {
        let threads = MOST_ROWS as u32;
        let shared_bytes = 2 * threads / cols * (cols * element.bytes() + 16);
        Self { element, cholesky, cols, threads, shared_bytes }
    }
}

pub(super) fn variants() -> impl Iterator<Item = Variant> {
    let of_type = |element| {
        let both = move |cols| [false, true].map(|it| FactorRows::new(element, it, cols).variant());
        WIDTHS.into_iter().flat_map(both)
    };
    Element::SCALARS.into_iter().flat_map(of_type)
}

impl Gpu<'_> {
    /// For a panel that is not empty, and is within [`MOST_ROWS`] and [`MOST_COLS`].
    pub(super) fn factor_rows(
        &self,
        element: Element,
        cholesky: bool,
        a: View,
        [pivots, info]: [Integers; 2],
    ) -> Result<()> {
        let (rows, cols) = (a.rows as u32, (a.cols as u32).next_power_of_two().max(WIDTHS[0]));
        let kernel = FactorRows::new(element, cholesky, cols);
        let team =
            if rows <= cols { cols } else { rows.next_power_of_two().max(self.device.target.warp) };
        let (members, team_log) = (self.count as u64, team.ilog2());
        let blocks = members.div_ceil((kernel.threads / team).into());
        self.launch(&kernel, blocks, &Args { a, pivots, info, blocks, members, team_log })
    }
}
