//! Where a product's accumulators go: through the epilogue into D, or with split-K into the workspace,
//! for `kernels/split_k_reduce.hip` to add up.

use super::Gpu;
use super::arguments::{Coef, Element, View};
use super::fusion::{Fusing, Fusion};
use super::gemm::RESIDUES;
use super::kernel::{Kernel, Variant, kernel, mirrored};
use crate::status::Result;
use std::fmt;

const THREADS: u32 = 256;
/// Each thread of the reduction adds about this many partial sums, if there are enough for more threads.
const PARTIALS_PER_THREAD: u32 = 8;

mirrored! {
    /// `d = alpha accumulator + beta c`.
    pub(super) struct Epilogue {
        pub c: View,
        pub d: View,
        pub alpha: Coef,
        pub beta: Coef,
        pub partials: *mut u8,
        pub splits: u32,
        /// The accumulators are the conjugates of those wanted.
        pub conj: u32,
        /// Only a fused kernel reads it.
        pub fusion: Fusion,
    }
}

mirrored! {
    pub(super) struct Args {
        epilogue: Epilogue,
        partials: *mut u8,
        blocks: u64,
        blocks_per_member: u64,
        lanes_log: u32,
    }
}

kernel! {
    pub(super) struct SplitKReduce(
        "split_k_reduce",
        ["epilogue.hpp", "activation.hpp", "fusion.hpp", "lanes.hpp"],
        Args
    ) {
        output: Element,
        fusing: Fusing,
    }
}

impl SplitKReduce {
    pub fn new(types: [Element; 3], fusing: Fusing) -> Self {
        let output = fusing.output(types);
        let fusing = if fusing == Fusing::Plain { fusing } else { Fusing::Fused };
        Self {
            output,
            fusing,
            threads: THREADS,
            shared_bytes: THREADS * output.accumulator().bytes(),
        }
    }

    pub fn plain(element: Element) -> Self {
        Self::new([element; 3], Fusing::Plain)
    }
}

impl fmt::Display for SplitKReduce {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "split_k_reduce_{}{}", self.output.short_name(), self.fusing.suffix())
    }
}

pub(super) fn variants() -> impl Iterator<Item = Variant> {
    let plain = Element::PRODUCTS.into_iter().chain([RESIDUES]).map(|types| (types, Fusing::Plain));
    let all = plain.chain(Element::fused_products().map(|types| (types, Fusing::Fused)));
    all.map(|(types, fusing)| SplitKReduce::new(types, fusing).variant())
}

impl Epilogue {
    pub fn in_place(alpha: Coef, beta: Coef, d: View) -> Self {
        let (partials, fusion) = (std::ptr::null_mut(), Fusion::of_type(Element::F32));
        Self { c: d, d, alpha, beta, partials, splits: 1, conj: 0, fusion }
    }

    /// For a sum of no terms, which even an infinite alpha must not multiply.
    pub fn with_no_sum(self) -> Self {
        Self { alpha: Coef::ZERO, ..self }
    }
}

/// The workspace that each split of k takes, for `count` results of this size and type.
pub(super) fn split_bytes([rows, cols]: [u64; 2], count: u64, output: Element) -> u64 {
    let entries = rows.saturating_mul(cols).saturating_mul(count);
    entries.saturating_mul(output.accumulator().bytes().into()).max(1)
}

impl Gpu<'_> {
    fn split_bytes(&self, Epilogue { d, .. }: &Epilogue, output: Element) -> u64 {
        split_bytes([d.rows, d.cols], self.count as u64, output)
    }

    /// The most splits of k that the workspace's size allows: at least 1.
    pub(super) fn most_splits(&self, epilogue: &Epilogue, output: Element) -> u64 {
        (self.room.bytes as u64 / self.split_bytes(epilogue, output)).max(1)
    }

    /// Whether the workspace for that many, which [`Self::most_splits`] allows, can be had.
    pub(super) fn can_split_k(
        &self,
        epilogue: &Epilogue,
        output: Element,
        splits: u32,
    ) -> Result<bool> {
        Ok(splits == 1
            || self.has_workspace(self.split_bytes(epilogue, output) as usize * splits as usize)?)
    }

    /// Has `launch` compute the product with k in `splits`, and then adds those up.
    pub(super) fn split_k(
        &self,
        epilogue: Epilogue,
        reduce: SplitKReduce,
        splits: u32,
        launch: impl FnOnce(Epilogue) -> Result<()>,
    ) -> Result<()> {
        if splits == 1 {
            return launch(epilogue);
        }
        let bytes = self.split_bytes(&epilogue, reduce.output) * u64::from(splits);
        self.with_workspace(bytes as usize, |partials, _| {
            launch(Epilogue { partials, splits, ..epilogue })?;
            let teams = splits.div_ceil(PARTIALS_PER_THREAD).next_power_of_two().min(THREADS / 8);
            let lanes = THREADS / teams;
            let blocks_per_member = (epilogue.d.rows * epilogue.d.cols).div_ceil(lanes.into());
            let blocks = blocks_per_member * self.count as u64;
            let (epilogue, lanes_log) = (Epilogue { splits, ..epilogue }, lanes.ilog2());
            let args = Args { epilogue, partials, blocks, blocks_per_member, lanes_log };
            self.launch(&reduce, blocks, &args)
        })
    }
}
