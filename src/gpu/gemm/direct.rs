//! Launches `kernels/gemm_direct.hip`.

use super::Product;
use crate::gpu::Gpu;
use crate::gpu::arguments::{Element, View, Wide};
use crate::gpu::kernel::{Source, Variant, source};
use crate::gpu::output::Output;
use crate::status::Result;

static DIRECT: Source =
    source!("gemm_direct", ["output.hpp"], ["IN", "OUT", "ROWS", "COLS", "DEPTH", "WIDE"]);
const THREADS: u32 = 128;

#[repr(C)]
struct Args {
    a: View,
    b: View,
    output: Output,
    blocks: u64,
    threads: u64,
    row_threads: u64,
    col_threads: u64,
}

/// A thread's rows and columns of C, and the terms that it loads at a time.
fn shape(input: Element) -> [u32; 3] {
    [input.accumulator().per_access().max(2), 2, 4]
}

pub(super) fn variant(input: Element, out: Element, wide: bool) -> Variant {
    let [rows, cols, depth] = shape(input);
    Variant::new(&DIRECT, &[input as u32, out as u32, rows, cols, depth, wide.into()], THREADS, 0)
}

impl Gpu<'_> {
    /// Computes a product of general factors with no tiles.
    pub(super) fn multiply_directly(&self, product: &Product) -> Result<()> {
        let &Product { input, out, a, b, output } = product;
        let [rows, cols, _] = shape(input);
        let runs = a.suits_runs(input, rows).and(output.c.suits_runs(out, rows));
        let wide = runs == Wide::Yes && output.c.is_dense();
        let (row_threads, col_threads) =
            (a.rows.div_ceil(rows.into()), b.rows.div_ceil(cols.into()));
        let threads = row_threads * col_threads * self.count as u64;
        let blocks = threads.div_ceil(THREADS.into());
        let args = Args { a, b, output, blocks, threads, row_threads, col_threads };
        self.launch(&variant(input, out, wide), blocks, &args)
    }
}
