//! Copies factors that `wgmma` cannot take as they lie into the workspace, where it can: launches
//! `kernels/repack.hip`. That is far cheaper than multiplying without TMA.

use super::problem::{Factor, Matmul, Problem};
use super::wgmma::{self, LINE_BYTES};
use crate::gpu::Gpu;
use crate::gpu::arguments::{Coef, Element, Order, View, Wide};
use crate::gpu::kernel::{kernel, mirrored};
use crate::gpu::sweep::{Sweep, THREADS};
use crate::status::Result;
use std::fmt;

/// A factor that does not fit is copied in blocks of a multiple of this many rows: the largest tile's.
const BLOCK_ROWS: u64 = 256;

/// A block that transposes takes so many columns, and so many 16-byte runs of each.
const LINES: u32 = 64;
const PIECES: u32 = 16;

mirrored! {
    pub(super) struct Copying {
        from: View,
        to: View,
        sweep: Sweep,
        transposes: u32,
    }
}

mirrored! {
    pub(super) struct Args {
        copies: [Copying; 2],
        alpha: Coef,
        first_blocks: u64,
        blocks: u64,
    }
}

kernel! {
    pub(super) struct Repack("repack", ["sweep.hpp"], Args) {
        element: Element,
        runs: u32,
    }
}

impl Repack {
    pub fn new(input: Element) -> Self {
        // A copy moves bits, so only the size and alpha's type matter.
        let element = match input {
            Element::Bf16 => Element::F16,
            Element::E5m2 => Element::E4m3,
            other => other,
        };
        Self { element, runs: 2, threads: THREADS, shared_bytes: LINES * (PIECES + 1) * 16 }
    }
}

impl fmt::Display for Repack {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "repack_{}", self.element.short_name())
    }
}

/// Copied lines start at multiples of this many elements, so that a box's lines are whole cache lines.
fn pitch(input: Element) -> u64 {
    (LINE_BYTES / input.bytes()).into()
}

/// Which factors are copied, and how much of each at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Repacking {
    /// The rows that the workspace holds of each factor. Zero for one that is not copied.
    pub heights: [u64; 2],
    row_bytes: u64,
}

impl Repacking {
    /// `None` if the workspace cannot hold even a block of each factor that needs it.
    pub fn of(problem: &Problem) -> Option<Self> {
        let &Problem { size, types: [input, ..], factors, count, workspace, .. } = problem;
        let row_bytes = (size[2].next_multiple_of(pitch(input)) * u64::from(input.bytes()))
            .saturating_mul(count);
        let room = workspace / row_bytes;
        let needs = [0, 1].map(|at| {
            let Factor { tma, order, .. } = factors[at];
            let taken = tma && (order == Order::ByRows || wgmma::transposes(input));
            // Only a copy that lies by columns has its rows padded.
            let padded = order == Order::ByColumns && wgmma::transposes(input);
            if taken { 0 } else { size[at].next_multiple_of(if padded { pitch(input) } else { 2 }) }
        });
        // If both do not fit, the smaller gets what it needs up to half of the room.
        let for_b = needs[1].min((room / 2).max(room.saturating_sub(needs[0])));
        let heights = [block_height(needs[0], room - for_b), block_height(needs[1], for_b)];
        (heights.map(|it| it > 0) == needs.map(|it| it > 0)).then_some(Self { heights, row_bytes })
    }

    pub fn copies(&self) -> bool {
        self.heights != [0, 0]
    }

    pub fn workspace(&self) -> u64 {
        (self.heights[0] + self.heights[1]) * self.row_bytes
    }

    /// The rows and the columns of the largest block of D that is computed at a time.
    fn block(&self, size: [u64; 3]) -> [u64; 2] {
        [0, 1]
            .map(|at| if self.heights[at] == 0 { size[at] } else { self.heights[at].min(size[at]) })
    }

    /// The blocks down and along D.
    pub fn blocks(&self, size: [u64; 3]) -> [u64; 2] {
        [0, 1].map(|at| size[at].div_ceil(self.block(size)[at]))
    }

    /// The problem of the largest block, once its factors are copied.
    pub fn block_problem(&self, problem: &Problem) -> Problem {
        let [m, n] = self.block(problem.size);
        let factors = [0, 1].map(|at| match problem.factors[at] {
            factor if self.heights[at] == 0 => factor,
            Factor { order, .. } => {
                let order = if wgmma::transposes(problem.types[0]) { order } else { Order::ByRows };
                Factor {
                    order,
                    wide: Wide::Yes,
                    tma: true,
                    line_alignment: LINE_BYTES,
                    shared: false,
                }
            }
        });
        let workspace = problem.workspace - self.workspace();
        Problem { size: [m, n, problem.size[2]], factors, workspace, ..*problem }
    }
}

/// Cuts `rows` into equal blocks of at most `most`, and gives their height.
fn block_height(rows: u64, most: u64) -> u64 {
    if rows <= most {
        return rows;
    }
    match most / BLOCK_ROWS * BLOCK_ROWS {
        0 => 0,
        most => rows.div_ceil(rows.div_ceil(most)).next_multiple_of(BLOCK_ROWS),
    }
}

impl Gpu<'_> {
    /// Has `multiply` compute each block of D, from factors that are copied as `repacking` says.
    pub(super) fn run_repacked(
        &self,
        repacking: &Repacking,
        matmul: &Matmul,
        multiply: impl Fn(&Gpu, &Matmul) -> Result<()>,
    ) -> Result<()> {
        if !repacking.copies() {
            return multiply(self, matmul);
        }
        let (kernel, size) = (Repack::new(matmul.a.element), matmul.size());
        let (block, blocks) = (repacking.block(size), repacking.blocks(size));
        let range =
            |at: usize, number: u64| number * block[at]..size[at].min((number + 1) * block[at]);
        self.with_workspace(repacking.workspace() as usize, |start, gpu| {
            let places =
                [start, start.wrapping_add((repacking.heights[0] * repacking.row_bytes) as usize)];
            let mut held = [None; 2];
            for (down, step) in
                (0..blocks[0]).flat_map(|down| (0..blocks[1]).map(move |step| (down, step)))
            {
                // Going back the other way starts with the block of B that is there.
                let wanted = [down, if down % 2 == 0 { step } else { blocks[1] - 1 - step }];
                let block = matmul.block(&range(0, wanted[0]), &range(1, wanted[1]));
                let (mut factors, mut due) = (block.factors(), [None; 2]);
                for at in (0..2).filter(|at| repacking.heights[*at] > 0) {
                    let copying;
                    (factors[at], copying) = gpu.place(&kernel, factors[at], places[at]);
                    due[at] = (held[at].replace(wanted[at]) != Some(wanted[at])).then_some(copying);
                }
                gpu.repack(&kernel, due, matmul.alpha)?;
                multiply(gpu, &block.with_factors(factors))?;
            }
            Ok(())
        })
    }

    /// A factor's copy at `start`, and how to make it.
    fn place(&self, kernel: &Repack, factor: View, start: *mut u8) -> (View, Copying) {
        let along_k = factor.is_by_rows() || !wgmma::transposes(kernel.element);
        let from = if along_k { factor.transpose() } else { factor };
        let padded =
            View::contiguous(start, from.rows.next_multiple_of(pitch(kernel.element)), from.cols);
        let (to, each) =
            (View { rows: from.rows, ..padded }, kernel.runs * kernel.element.per_access());
        let transposes = from.row_step != 1;
        let sweep = match transposes {
            true => {
                let blocks_down = from.rows.div_ceil((PIECES * kernel.element.per_access()).into());
                let size = [from.cols.max(LINES.into()), blocks_down * u64::from(THREADS / LINES)];
                Sweep::new(size, self.count, 1, LINES)
            }
            false => Sweep::new([from.rows, from.cols], self.count, each, 32),
        };
        (
            if along_k { to.transpose() } else { to },
            Copying { from, to, sweep, transposes: transposes.into() },
        )
    }

    fn repack(&self, kernel: &Repack, due: [Option<Copying>; 2], alpha: Coef) -> Result<()> {
        let Some(any) = due[0].or(due[1]) else { return Ok(()) };
        let [first_blocks, others] = due.map(|copy| copy.map_or(0, |copy| copy.sweep.blocks()));
        let (copies, blocks) = (due.map(|copy| copy.unwrap_or(any)), first_blocks + others);
        self.launch(kernel, blocks, &Args { copies, alpha, first_blocks, blocks })
    }
}
