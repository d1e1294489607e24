//! Double-precision products on the int8 kernels (Ozaki scheme II), for the math mode that asks for it.
//!
//! Each row of A and column of B is scaled by a power of two, and rounded to integers of 55 to 62 bits.
//! Those are multiplied modulo 14 to 16 coprime bytes, by one int8 product each, and the Chinese remainder
//! theorem gives the integers' product exactly. So the only error is that first rounding.
//!
//! Whether it is small enough depends on data that only the GPU sees. So, as in `split_bf16`, both ways
//! are queued, and `kernels/split_int8_choose.hip` gives one of them the coefficients of doing nothing.
//!
//! This file decides whether a product goes this way. `block` cuts it to fit the workspace, and `steps`
//! launches a block's kernels.

mod block;
mod steps;

pub(super) use steps::variants;

use super::planner::Planner;
use super::planning::{Choice, Planning};
use super::problem::{Matmul, Problem};
use super::unit::{Family, Unit};
use crate::gpu::arguments::{Element, View};
use crate::gpu::device::lock;
use crate::gpu::target::Target;
use crate::gpu::{Gpu, MathMode};
use crate::status::Result;
use block::Block;
use std::ops::RangeInclusive;

/// A product whose D holds bytes takes alpha as a modulus, and gives the sums' residues.
pub(in crate::gpu) const RESIDUES: [Element; 3] = [Element::I8; 3];
/// As in `kernels/moduli.hpp`.
const MODULI: RangeInclusive<u32> = 14..=16;
/// From this k on, the mode's bound of 4 √k units of rounding is within a native product's of k.
const LEAST_DEPTH: u64 = 16;
/// A block's launches beside those of its moduli.
const OTHER_LAUNCHES: u32 = 13;

pub(in crate::gpu) fn has_the_mode(target: &Target) -> bool {
    Unit::best(target, [Element::I8; 2], false).family != Family::Fma
}

/// The diagonal blocks of a product whose D is a triangle, and the block beside them.
fn halve_triangle(matmul: &Matmul) -> ([Matmul; 2], Matmul) {
    let order = matmul.size()[0];
    let middle = (order / 2).next_multiple_of(block::PAD);
    let (first, second) = (0..middle, middle..order);
    let (rows, cols) =
        if matmul.d.view.lowest == 0 { (&first, &second) } else { (&second, &first) };
    let mut beside = matmul.block(rows, cols);
    (beside.c, beside.d.view) = (beside.c.map(View::general), beside.d.view.general());
    ([matmul.block(&first, &first), matmul.block(&second, &second)], beside)
}

impl Gpu<'_> {
    pub(super) fn multiply_with_int8(&self, matmul: &Matmul) -> Result<()> {
        let [m, n, k] = matmul.size();
        let suits = matmul.factors().iter().all(View::is_dense)
            && m.min(n) > if matmul.is_triangular() { block::PAD } else { 1 }
            && k >= LEAST_DEPTH
            && has_the_mode(&self.device.target)
            && !lock(self.planning).is_forced();
        let roomy = self.with_large_workspace();
        if suits && matmul.is_triangular() {
            let (diagonal, beside) = halve_triangle(matmul);
            if roomy.block_that_pays(&beside)?.is_some() {
                let mut blocks = diagonal.iter().chain([&beside]);
                return blocks.try_for_each(|block| self.multiply_with_int8(block));
            }
        } else if suits && let Some(block) = roomy.block_that_pays(matmul)? {
            return block.each(matmul, self.count, |part, count| {
                Gpu { count, ..roomy }.multiply_by_residues(part, block.moduli)
            });
        }
        self.multiply(matmul, MathMode::default())
    }

    /// The largest block that the workspace has room for, with the most moduli that still beat the
    /// native kernel.
    fn block_that_pays(&self, matmul: &Matmul) -> Result<Option<Block>> {
        let (tuning, element) = (&self.device.tuning, matmul.a.element);
        let (units, at_any_cost) =
            (self.device.compute_units as f32, lock(self.planning).always_splits());
        let launches = |moduli: u32| (moduli + OTHER_LAUNCHES) as f32 * tuning.split_int8_launch;
        // Small products must not spend their time on planning.
        let terms = matmul.size().iter().map(|len| *len as f32).product::<f32>()
            * self.count as f32
            * if element.is_complex() { 4.0 } else { 1.0 };
        if terms / (units * tuning.fma_rate_f64) < launches(*MODULI.start()) && !at_any_cost {
            return Ok(None);
        }
        let Some(block) = Block::fitting(matmul, self.count, self.room.bytes) else {
            return Ok(None);
        };
        let (first, count) = (block.first(matmul), block.members);
        let layout = block::Layout::of(&first, count);
        let native = self.modelled_time(&first, count)?;
        let each = self.modelled_time(&layout.any_product(), layout.products())?;
        let pays = |moduli: &u32| {
            let rate = units * tuning.split_int8_bytes.min(tuning.memory_bytes);
            let products = *moduli as f32 * each * tuning.split_int8_slowdown;
            at_any_cost || products + layout.traffic(*moduli) / rate + launches(*moduli) < native
        };
        match MODULI.rev().find(pays) {
            Some(moduli) if self.has_workspace(layout.bytes())? => {
                Ok(Some(Block { moduli, ..block }))
            }
            _ => Ok(None),
        }
    }

    /// In cycles.
    fn modelled_time(&self, matmul: &Matmul, count: usize) -> Result<f32> {
        let spare = block::spare_bytes(self.room.bytes) as u64;
        let problem = Problem::of(matmul, count as u64, MathMode::default(), spare);
        let planner = Planner::on(self.device, &problem);
        Ok(match Planning::best(&mut lock(self.planning), &planner)? {
            Choice::Best(plan) => planner.time(&plan),
            _ => f32::INFINITY,
        })
    }
}
