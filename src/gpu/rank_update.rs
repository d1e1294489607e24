//! Launches `kernels/rank_update.hip`.

use super::{Gpu, knob};
use super::arguments::{Coef, Element, View};
use super::kernel::{Kernel, Variant, kernel, mirrored};
use super::sweep::{Sweep, THREADS};
use crate::backend::RankUpdate;
use crate::scalar::Scalar;
use crate::status::Result;
use std::fmt;

kernel! {
    struct Update("rank_update", ["sweep.hpp"], Args) {
        element: Element,
        mirrored: bool,
        /// A thread's entries.
        rows: u32,
        cols: u32,
    }
}

impl fmt::Display for Update {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "rank{}_update_{}", 1 + u8::from(self.mirrored), self.element.short_name())?;
        write!(f, "_{}x{}", self.rows, self.cols)
    }
}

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
        let (rows, cols) = ((knob(23, 16) as u32 / element.bytes()).max(1), knob(24, 4) as u32);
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
        let sweep = Sweep::new(size, self.count, kernel.rows, knob(25, 128) as u32);
        let args = Args { a, x, y, alpha: alpha.into(), sweep, blocks: sweep.blocks() };
        self.launch(&kernel, args.blocks, &args)
    }
}
