//! `kernels/gemm_direct.hip`, which has no tiles: its variants, and its launch.

use super::problem::{Matmul, signature};
use crate::gpu::Gpu;
use crate::gpu::arguments::{Element, View, Wide};
use crate::gpu::epilogue::Epilogue;
use crate::gpu::kernel::{Kernel, Variant, kernel, mirrored, suffix};
use crate::status::Result;
use std::fmt;

mirrored! {
    pub(super) struct Args {
        a: View,
        b: View,
        epilogue: Epilogue,
        blocks: u64,
        threads: u64,
        row_threads: u64,
        col_threads: u64,
    }
}

kernel! {
    pub(super) struct Direct("gemm_direct", ["epilogue.hpp"], Args) {
        input_a: Element,
        input_b: Element,
        output: Element,
        /// A thread's rows and columns of D, and the terms that it loads at a time.
        rows: u32,
        cols: u32,
        depth: u32,
        wide: bool,
    }
}

impl fmt::Display for Direct {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let signature = signature([self.input_a, self.input_b, self.output], None);
        write!(f, "gemm_{signature}_direct{}", suffix(self.wide, "_wide"))
    }
}

fn rows(input: Element) -> u32 {
    input.accumulator().per_access().max(2)
}

pub(super) fn can_be_wide(&Matmul { a, c, d, .. }: &Matmul) -> bool {
    let operands = [(a.view, a.element), (c.unwrap_or(d.view), d.element), (d.view, d.element)];
    d.view.is_dense()
        && operands
            .iter()
            .all(|(view, element)| view.suits_runs(*element, rows(a.element)) == Wide::Yes)
}

impl Direct {
    pub fn new([input_a, input_b, output]: [Element; 3], wide: bool) -> Self {
        Self {
            input_a,
            input_b,
            output,
            rows: rows(input_a),
            cols: 2,
            depth: 4,
            wide,
            threads: 128,
            shared_bytes: 0,
        }
    }

    /// The threads down and along one member's D.
    pub fn threads_for(&self, [m, n, _]: [u64; 3]) -> [u64; 2] {
        [m.div_ceil(self.rows.into()), n.div_ceil(self.cols.into())]
    }
}

pub(super) fn variants(types: [Element; 3]) -> impl Iterator<Item = Variant> {
    [false, true].map(|wide| Direct::new(types, wide).variant()).into_iter()
}

impl Gpu<'_> {
    /// For general factors, or a k of zero.
    pub(super) fn run_direct(&self, kernel: &Direct, matmul: &Matmul) -> Result<()> {
        let ([a, b], [row_threads, col_threads]) =
            (matmul.factors(), kernel.threads_for(matmul.size()));
        let threads = row_threads * col_threads * self.count as u64;
        let (epilogue, blocks) = (matmul.epilogue(), threads.div_ceil(kernel.threads.into()));
        self.launch(
            kernel,
            blocks,
            &Args { a, b, epilogue, blocks, threads, row_threads, col_threads },
        )
    }
}
