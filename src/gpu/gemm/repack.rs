//! Copies 16-bit factors that Hopper's copy engine cannot take into the workspace, where it can:
//! launches `kernels/repack.hip`. That is far cheaper than multiplying without the engine.

use super::Product;
use super::hopper::engine_takes;
use crate::gpu::Gpu;
use crate::gpu::arguments::{Coef, View};
use crate::gpu::kernel::{Source, Variant, source};
use crate::gpu::sweep::{Sweep, THREADS};
use crate::status::Result;

static REPACK: Source = source!("repack", ["sweep.hpp"], ["RUNS"]);
const RUNS: u32 = 2;
/// Copied lines start at multiples of this many elements, so that a box's lines are whole cache lines.
const PITCH: u64 = 64;
/// A factor that does not fit is copied in parts of a multiple of this many rows: the largest tile's.
const PART: u64 = 256;

#[repr(C)]
#[derive(Clone, Copy)]
struct Copying {
    from: View,
    to: View,
    sweep: Sweep,
}

#[repr(C)]
struct Args {
    copies: [Copying; 2],
    alpha: Coef,
    first_blocks: u64,
    blocks: u64,
}

pub(super) fn variant() -> Variant {
    Variant::new(&REPACK, &[RUNS], THREADS, 0)
}

/// Cuts `rows` into equal parts of at most `most`, and gives their height.
fn part_height(rows: u64, most: u64) -> u64 {
    if rows <= most {
        return rows;
    }
    match most / PART * PART {
        0 => 0,
        most => rows.div_ceil(rows.div_ceil(most)).next_multiple_of(PART),
    }
}

impl Gpu<'_> {
    /// Gives `false`, having done nothing, if the workspace cannot hold even a part of each factor.
    pub(super) fn multiply_repacked(&self, product: &Product) -> Result<bool> {
        let Product { a, b, output, .. } = *product;
        let row_bytes = (a.cols.next_multiple_of(PITCH) * 2).saturating_mul(self.count as u64);
        let room = self.room.bytes as u64 / row_bytes;
        let need = |factor: &View| {
            if engine_takes(factor) { 0 } else { factor.rows.next_multiple_of(PITCH) }
        };
        // If both do not fit, the smaller gets what it needs up to half of the room.
        let for_b = need(&b).min((room / 2).max(room.saturating_sub(need(&a))));
        let heights = [part_height(need(&a), room - for_b), part_height(need(&b), for_b)];
        if [&a, &b].iter().zip(heights).any(|(factor, height)| height == 0 && need(factor) > 0) {
            return Ok(false);
        }
        let [a_bytes, b_bytes] = heights.map(|height| (height * row_bytes) as usize);
        let parts = |factor: View, height: u64, backwards: bool| {
            let height = if height == 0 { factor.rows } else { height };
            let count = factor.rows.div_ceil(height);
            (0..count).map(move |part| {
                let top = if backwards { count - 1 - part } else { part } * height;
                top..factor.rows.min(top + height)
            })
        };
        self.with_workspace(a_bytes + b_bytes, |start, gpu| {
            let mut held = [0..0, 0..0];
            for (round, rows) in parts(a, heights[0], false).enumerate() {
                // Going back the other way starts with the part of B that is there.
                for cols in parts(b, heights[1], round % 2 == 1) {
                    let (a, copy_a) = gpu.place(a.rows_in(&rows), start);
                    let (b, copy_b) = gpu.place(b.rows_in(&cols), start.wrapping_add(a_bytes));
                    let due =
                        [copy_a.filter(|_| held[0] != rows), copy_b.filter(|_| held[1] != cols)];
                    gpu.repack(due, output.alpha)?;
                    let mut part = Product { a, b, ..*product };
                    part.output.c = output.c.rows_in(&rows).cols_in(&cols);
                    gpu.multiply(&part)?;
                    held = [rows.clone(), cols];
                }
            }
            Ok(())
        })
    }

    /// The factor itself if the engine takes it, else a copy at `start` and how to make that.
    fn place(&self, factor: View, start: *mut u8) -> (View, Option<Copying>) {
        if engine_takes(&factor) {
            return (factor, None);
        }
        let from = factor.by_columns();
        let to = View {
            rows: from.rows,
            ..View::contiguous(start, from.rows.next_multiple_of(PITCH), from.cols)
        };
        let sweep = Sweep::new([from.rows, from.cols], self.count, RUNS * 8, 32);
        (if factor.is_by_rows() { to.transpose() } else { to }, Some(Copying { from, to, sweep }))
    }

    fn repack(&self, due: [Option<Copying>; 2], alpha: Coef) -> Result<()> {
        let Some(any) = due[0].or(due[1]) else { return Ok(()) };
        let [first_blocks, others] = due.map(|copy| copy.map_or(0, |copy| copy.sweep.blocks()));
        let (copies, blocks) = (due.map(|copy| copy.unwrap_or(any)), first_blocks + others);
        self.launch(&variant(), blocks, &Args { copies, alpha, first_blocks, blocks })
    }
}
