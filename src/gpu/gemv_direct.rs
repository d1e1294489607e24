//! Launches `kernels/gemv_direct.hip`: small matrices, bands and other shapes times a vector.

use super::Gpu;
use super::arguments::{Element, View};
use super::epilogue::Epilogue;
use super::gemv::{Types, floor};
use super::kernel::{Kernel, Variant, kernel, mirrored, suffix};
use super::sweep::{Sweep, THREADS};
use crate::status::Result;
use std::fmt;

/// The threads that keep a compute unit busy.
const FILLING: u64 = 1024;

kernel! {
    struct Direct("gemv_direct", ["elements.hpp", "epilogue.hpp", "lanes.hpp", "sweep.hpp"], Args) {
        element: Element,
        output: Element,
        shaped: bool,
    }
}

impl fmt::Display for Direct {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let types = Types { element: self.element, output: self.output };
        write!(f, "gemv_{types}_direct{}", suffix(self.shaped, "_shaped"))
    }
}

mirrored! {
    struct Args {
        a: View,
        x: View,
        epilogue: Epilogue,
        sweep: Sweep,
        blocks: u64,
    }
}

impl Direct {
    fn new(Types { element, output }: Types, shaped: bool) -> Self {
        let shared_bytes = THREADS * element.accumulator().bytes();
        Self { element, output, shaped, threads: THREADS, shared_bytes }
    }
}

pub(super) fn variants() -> impl Iterator<Item = Variant> {
    let shaped = Element::SCALARS.map(|element| Direct::new(element.into(), true).variant());
    Types::all().map(|types| Direct::new(types, false).variant()).chain(shaped)
}

impl Gpu<'_> {
    pub(super) fn multiply_directly(
        &self,
        types: Types,
        a: View,
        x: View,
        epilogue: Epilogue,
    ) -> Result<()> {
        let shaped = !a.is_dense();
        let diagonals = (a.highest - a.lowest) as u64 * (1 + u64::from(a.is_mirrored())) + 1;
        let (width, rows) = (a.cols.min(diagonals), a.rows * self.count as u64);
        // So many make a warp's accesses fill their sectors.
        let coalescing = match () {
            () if shaped => (width * u64::from(types.element.bytes()) / 48).min(8),
            () if a.is_by_rows() => (width / 8).max((width / 2).min(4)).min(32),
            () => (16 / a.rows).min(width / 4),
        };
        let filling = (FILLING * u64::from(self.device.compute_units) / rows).min(width / 2);
        let lanes = floor(coalescing.max(filling)).min(THREADS.into());
        let sweep = Sweep::new([lanes, a.rows], self.count, 1, THREADS);
        let blocks = sweep.blocks();
        self.launch(&Direct::new(types, shaped), blocks, &Args { a, x, epilogue, sweep, blocks })
    }
}
