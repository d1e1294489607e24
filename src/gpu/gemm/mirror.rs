//! A large product with a symmetric or Hermitian factor, as products of general matrices: the kernels
//! that gather such a factor themselves have half the speed. Launches `kernels/mirror.hip`.

use super::problem::Matmul;
use crate::gpu::Gpu;
use crate::gpu::arguments::{Coef, Element, View};
use crate::gpu::kernel::{Kernel, Variant, kernel, mirrored};
use crate::gpu::sweep::{Sweep, THREADS};
use crate::status::Result;
use std::fmt;
use std::ops::Range;

/// Blocks are cut at multiples of this, so that they stay aligned and fill their tiles.
const CUT: u64 = 128;
/// With fewer multiply-adds, the second launch costs more than it saves.
const LEAST_VOLUME: f32 = 3e7;
/// The kernels that gather have no tile with a shorter side.
const LEAST_TILE: u64 = 32;
const RUNS: u32 = 4;

kernel! {
    struct Mirror("mirror", ["sweep.hpp"], Args) {
        element: Element,
        runs: u32,
    }
}

impl fmt::Display for Mirror {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "mirror_{}", self.element.short_name())
    }
}

mirrored! {
    struct Args {
        from: View,
        to: View,
        alpha: Coef,
        sweep: Sweep,
        blocks: u64,
    }
}

impl Mirror {
    fn new(element: Element) -> Self {
        Self { element, runs: RUNS, threads: THREADS, shared_bytes: 0 }
    }
}

pub(super) fn variants() -> [Variant; 4] {
    Element::SCALARS.map(|element| Mirror::new(element).variant())
}

impl Matmul {
    /// Which of [`Self::factors`] is mirrored.
    fn mirrored_factor(&self) -> Option<usize> {
        self.factors().iter().position(View::is_mirrored)
    }

    /// The terms from one block of the factor `at`, which is mirrored. Off its diagonal that block is
    /// a general matrix.
    fn part(&self, at: usize, rows: &Range<u64>, k: &Range<u64>) -> Self {
        let (whole, [m, n, _]) = (self.factors()[at], self.size());
        let part = if at == 0 { self.block(rows, &(0..n)) } else { self.block(&(0..m), rows) };
        let (part, is_stored) = (part.terms(k), (rows.start > k.start) == (whole.highest == 0));
        let mut factors = part.factors();
        if rows != k {
            let stored = if is_stored { whole } else { whole.mirror_image() };
            factors[at] = stored.rows_in(rows).cols_in(k).general();
        }
        part.with_factors(factors)
    }
}

impl Gpu<'_> {
    /// The bytes of a copy of this order, whose columns are aligned.
    fn copy_bytes(&self, element: Element, order: u64) -> usize {
        let entries = (order.next_multiple_of(8) * order).saturating_mul(self.count as u64);
        entries.saturating_mul(element.bytes().into()) as usize
    }

    /// Whether the product has a mirrored factor, and is large enough for this way.
    pub(super) fn suits_mirroring(&self, matmul: &Matmul) -> Result<bool> {
        let (element, [m, n, k]) = (matmul.a.element, matmul.size());
        let volume = [m, n, k].map(|it| it.max(LEAST_TILE) as f32).iter().product::<f32>()
            * self.count as f32;
        let least = self.copy_bytes(element, k.min(CUT));
        Ok(matmul.mirrored_factor().is_some()
            && m.min(n).min(k) > 0
            && volume >= LEAST_VOLUME
            && self.has_workspace(least)?)
    }

    pub(super) fn multiply_mirroring(&self, matmul: &Matmul) -> Result<()> {
        let (element, order) = (matmul.a.element, matmul.a.view.cols);
        let Some(at) = matmul.mirrored_factor() else { return self.multiply_in_math_mode(matmul) };
        let bytes = self.copy_bytes(element, order);
        // The rest of the workspace is for the partial sums.
        if order > CUT && bytes > self.room.bytes / 4 * 3 {
            let middle = order.div_ceil(CUT) / 2 * CUT;
            let halves = [0..middle, middle..order];
            return halves.iter().try_for_each(|k| {
                halves
                    .iter()
                    .try_for_each(|rows| self.multiply_mirroring(&matmul.part(at, rows, k)))
            });
        }
        self.with_workspace(bytes, |start, gpu| {
            let mut factors = matmul.factors();
            let (from, padded) =
                (factors[at], View::contiguous(start, order.next_multiple_of(8), order));
            factors[at] = View { rows: order, conj: from.conj, ..padded };
            let sweep = Sweep::new([order, order], gpu.count, RUNS, 16);
            let (to, alpha, blocks) = (factors[at], matmul.alpha, sweep.blocks());
            gpu.launch(&Mirror::new(element), blocks, &Args { from, to, alpha, sweep, blocks })?;
            gpu.multiply_in_math_mode(&matmul.with_factors(factors))
        })
    }
}
