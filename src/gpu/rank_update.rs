//! Launches `kernels/rank_update.hip`.

use super::Gpu;
use super::arguments::{Coef, Element, View};
use super::kernel::{Kernel, Variant, kernel, mirrored};
use super::sweep::{Sweep, THREADS};
use crate::backend::RankUpdate;
use crate::scalar::Scalar;
use crate::status::Result;
use std::fmt;

kernel! {
    struct Update("rank_update", ["elements.hpp", "sweep.hpp"], Args) {
        element: Element,
        mirrored: bool,
        /// A thread's entries.
        rows: u32,
        cols: u32,
    }
}

impl fmt::Display for Update {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "rank{}_update_{}", 1 + u8::from(self.mirrored), self.element.short_name())
    }
}

/// With more threads down a column, too many of a block would lie outside a triangle.
const LANES: u32 = 64;

mirrored! {
    struct Args {
        a: View,
        x: View,
        y: View,
        alpha: Coef,
        sweep: Sweep,
        blocks: u64,
    }
}

impl Update {
    fn new(element: Element, mirrored: bool) -> Self {
        // Registers bound the bytes of a column.
        let (rows, cols) =
            (if mirrored && element == Element::C64 { 1 } else { 32 / element.bytes() }, 4);
        Self { element, mirrored, rows, cols, threads: THREADS, shared_bytes: 0 }
    }
}

pub(super) fn variants() -> impl Iterator<Item = Variant> {
    Element::SCALARS
        .into_iter()
        .flat_map(|element| [false, true].map(|both| Update::new(element, both).variant()))
}

impl Gpu<'_> {
    pub(super) fn update_rank<T: Scalar>(&self, update: RankUpdate<T>) -> Result<()> {
        let RankUpdate { alpha, x, y, mirrored, a } = update;
        let (mut a, mut x, mut y) = (View::from(a), View::from(x), View::from(y));
        if a.rows == 0 || a.cols == 0 {
            return Ok(());
        }
        if a.is_by_rows() {
            (a, x, y) = (a.transpose(), y, x);
        }
        let kernel = Update::new(Element::of::<T>(), mirrored);
        let size = [a.rows, a.cols.div_ceil(kernel.cols.into())];
        let sweep = Sweep::new(size, self.count, kernel.rows, LANES);
        let args = Args { a, x, y, alpha: alpha.into(), sweep, blocks: sweep.blocks() };
        self.launch(&kernel, args.blocks, &args)
    }
}
