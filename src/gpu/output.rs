//! Where a product's sums go: straight into the result, or as shares into the workspace, for
//! `kernels/finish.hip` to add up.

use super::Gpu;
use super::arguments::{Coef, Element, View};
use super::kernel::{Source, Variant, source};
use crate::status::Result;

static FINISH: Source = source!("finish", ["output.hpp", "lanes.hpp"], ["OUT"]);
const THREADS: u32 = 256;
/// Each thread of the kernel adds about this many shares, if there are enough for more threads.
const SHARES_PER_THREAD: u32 = 8;

/// `Output` in `kernels/output.hpp`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub(super) struct Output {
    pub c: View,
    pub alpha: Coef,
    pub beta: Coef,
    shares: *mut u8,
    splits: u32,
    /// The sums are the conjugates of those wanted.
    pub conj: u32,
}

#[repr(C)]
struct FinishArgs {
    output: Output,
    shares: *mut u8,
    blocks: u64,
    blocks_per_member: u64,
    lanes_log: u32,
}

pub(super) fn finish_variant(out: Element) -> Variant {
    Variant::new(&FINISH, &[out as u32], THREADS, THREADS * out.accumulator().bytes())
}

impl Output {
    pub fn new(alpha: Coef, beta: Coef, c: View) -> Self {
        Self { c, alpha, beta, shares: std::ptr::null_mut(), splits: 1, conj: 0 }
    }

    /// For a sum of no terms, which even an infinite alpha must not multiply.
    pub fn with_no_sum(self) -> Self {
        Self { alpha: Coef::ZERO, ..self }
    }

    /// The workspace that each split takes.
    fn share_bytes(&self, out: Element, count: usize) -> u64 {
        let entries = self.c.rows.saturating_mul(self.c.cols).saturating_mul(count as u64);
        entries.saturating_mul(out.accumulator().bytes().into())
    }
}

impl Gpu<'_> {
    /// Into how many shares the workspace lets the sums of `output` be split: at least 1.
    pub(super) fn most_splits(&self, output: &Output, out: Element) -> u64 {
        (self.room.bytes as u64 / output.share_bytes(out, self.count).max(1)).max(1)
    }

    /// Has `launch` compute `output` in `splits` shares. Gives `false`, having done nothing, if the
    /// workspace for that could not be had.
    pub(super) fn in_splits(
        &self,
        output: Output,
        out: Element,
        splits: u32,
        launch: impl FnOnce(Output) -> Result<()>,
    ) -> Result<bool> {
        if splits == 1 {
            return launch(output).map(|()| true);
        }
        let bytes = output.share_bytes(out, self.count) * u64::from(splits);
        self.with_workspace(bytes as usize, |shares, _| {
            launch(Output { shares, splits, ..output })?;
            let slices = splits.div_ceil(SHARES_PER_THREAD).next_power_of_two().min(THREADS / 8);
            let lanes = THREADS / slices;
            let blocks_per_member = (output.c.rows * output.c.cols).div_ceil(lanes.into());
            let blocks = blocks_per_member * self.count as u64;
            let (output, lanes_log) = (Output { splits, ..output }, lanes.ilog2());
            let args = FinishArgs { output, shares, blocks, blocks_per_member, lanes_log };
            self.launch(&finish_variant(out), blocks, &args)
        })
    }
}
