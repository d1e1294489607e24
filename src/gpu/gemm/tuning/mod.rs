//! The numbers by which plans are ranked: one table for each family of GPUs. `rsblas-tune` refits a
//! table to the timings of `rsblas-bench --sweep-plans`; see `docs/tuning.md`.

mod amd;
mod ampere;
pub(in crate::gpu) mod file;
mod hopper;
mod portable;

use crate::gpu::target::{Architecture::*, Target};

/// Declares the table's entries, each with the value from which a fit starts.
macro_rules! tuning {
    ($($(#[$meta:meta])* $name:ident: $start:literal),* $(,)?) => {
        /// Times are in a compute unit's cycles, and bytes are for one compute unit in one cycle.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(in crate::gpu) struct Tuning { $($(#[$meta])* pub $name: f32),* }

        impl Tuning {
            const NOMINAL: Self = Self { $($name: $start),* };

            /// Each entry's name, its nominal value, and its value here.
            pub fn entries(&mut self) -> impl Iterator<Item = (&'static str, f32, &mut f32)> {
                [$((stringify!($name), Self::NOMINAL.$name, &mut self.$name)),*].into_iter()
            }
        }
    };
}

tuning! {
    /// Cycles in a microsecond. It only turns a modelled time into seconds.
    clock: 1700.0,
    /// From device memory.
    memory_bytes: 20.0,
    /// Ordering the use of the workspace, which keeps kernels from overlapping.
    workspace: 700.0,
    /// Split-K's second launch, and the bytes of partial sums that it gets through.
    split_k_launch: 3500.0,
    split_k_bytes: 3.6,
    /// Stream-K's trips to its counters, and the bytes of partial sums that it stores and loads.
    stream_k_latency: 3000.0,
    stream_k_stored: 40.0,
    stream_k_loaded: 40.0,

    /// The tiled kernel's multiply-adds in a cycle: by matrix instructions and by FMA.
    matrix_rate_8_bit: 2048.0,
    matrix_rate_16_bit: 1024.0,
    matrix_rate_f32: 128.0,
    matrix_rate_f64: 128.0,
    fma_rate: 128.0,
    fma_rate_f64: 32.0,
    /// The bytes of fragments that it reads from shared memory, for each of the two. And as `unhidden`,
    /// for those reads if they run a step ahead, and if not.
    fragment_bytes: 128.0,
    fma_fragment_bytes: 64.0,
    unhidden_fragments: 0.1,
    late_fragments: 0.3,
    /// Its time before any block starts, and a block's time before its first panel.
    launch: 2500.0,
    ramp: 580.0,
    /// The fraction of the shorter of multiplying and fetching that the longer does not hide, and the
    /// same for all of that beside the time that memory takes.
    unhidden: 0.31,
    unhidden_memory: 0.01,
    /// The bytes that it draws from L2 when all compute units do, and that it can ask for.
    l2_bytes: 44.0,
    asked_bytes: 27.0,
    fma_asked_bytes: 27.0,
    /// The bytes that asking for a panel's line costs beyond its own: always, if it starts inside a
    /// cache line, and if inside a sector.
    asked_start: 8.0,
    asked_line: 8.0,
    asked_sector: 16.0,
    /// What copying an element at a time adds to asking, times the element's bytes.
    unaligned: 2.0,
    /// From asking for a panel to having it from L2, and what memory adds.
    l2_latency: 1200.0,
    memory_latency: 960.0,
    /// The time between two panels in which a block multiplies nothing.
    pause: 31.0,
    /// On average this many warps stand at a barrier, which hurts when there are few.
    stalled_warps: 1.3,
    /// Wave quantization: the fraction of the last wave's empty places that is made up for, since the
    /// other blocks run faster; and the fraction of a compute unit's own empty places that costs as
    /// much as full ones.
    regained: 0.08,
    short_wave: 0.5,
    /// How much longer the main loop takes in a stream-K kernel.
    stream_k_slowdown: 1.03,
    /// The bytes of accumulators that a block takes through the epilogue.
    epilogue_bytes: 28.0,

    /// Beyond this k the direct kernel only stands by: its one chain of additions is less accurate
    /// than a tile's.
    direct_deepest: 64.0,
    /// Its fixed time, a warp's, and a warp's in each step: that, and more for each byte of a number.
    direct_ramp: 3000.0,
    direct_warp: 48.0,
    direct_step: 20.0,
    direct_step_bytes: 6.0,
    /// How much longer its accesses take if they are an element each, and if A lies by rows.
    direct_unaligned: 1.5,
    direct_strided: 4.5,
    /// Where A lies by rows, what each cache line that a warp's rows span adds to a step.
    direct_line: 4.0,
    /// A step's latency, and the warps that wait for it together.
    direct_latency: 800.0,
    direct_resident: 36.0,

    /// The `wgmma` kernel's entries of a tile in a cycle, for one panel; and the rows times lines of
    /// shared memory that its instructions read.
    wgmma_rate: 36.0,
    wgmma_operands: 70.0,
    /// How much the clock falls when all tensor cores are busy.
    throttling: 0.03,
    /// What adding up FP8 panel by panel costs one warpgroup, as a fraction of the panel's time.
    promotion: 0.43,
    /// The same where each column has a block scale of its own.
    scaled_promotion: 2.0,
    /// The least time of a panel, one warpgroup's pause between two, and what multicast adds.
    wgmma_least_panel: 188.0,
    wgmma_pause: 2.0,
    multicast_pause: 1.7,
    /// That pause where the warpgroup reads A into registers.
    register_pause: 260.0,
    /// As `unhidden`: for the reads of shared memory, for a panel's fetching, for its latency beside
    /// its bytes, for the time that memory takes, and for one block's share of that beside all blocks'.
    wgmma_unhidden_operands: 0.087,
    wgmma_unhidden: 0.225,
    tma_unhidden: 0.52,
    wgmma_unhidden_memory: 0.15,
    tma_unhidden_memory: 0.52,
    /// As `short_wave` and `regained`.
    wgmma_short_wave: 0.6,
    wgmma_regained: 0.057,
    /// The bytes that it moves from memory when all multiprocessors do, and that one can; and what a
    /// byte of C or D costs beside one of a factor.
    wgmma_memory_bytes: 24.0,
    tma_memory_bytes: 96.0,
    result_memory: 1.6,
    /// The bytes that TMA draws from L2 when all multiprocessors do, that it asks for on one, and that
    /// it receives from others. The three times add up.
    tma_l2_bytes: 105.0,
    tma_bytes: 380.0,
    multicast_bytes: 180.0,
    /// How much longer the first takes where k is split, since fewer requests are merged.
    asked_apart: 1.25,
    /// Its latency from L2, what memory adds, and what each doubling of the cluster does.
    tma_latency: 800.0,
    tma_memory_latency: 300.0,
    multicast_latency: 34.0,
    /// The further requests for a line that starts inside a cache line, and inside a sector.
    straddled_line: 0.24,
    straddled_sector: 0.44,
    /// The kernel's fixed time; the same if the next can start beside it; and what each doubling of
    /// the cluster adds.
    wgmma_ramp: 3800.0,
    wgmma_ramp_beside: 2660.0,
    cluster_ramp: 120.0,
    /// How much of an epilogue shows between two tiles, with one block on a multiprocessor and with two.
    lone_epilogue: 1.2,
    paired_epilogue: 0.44,
    /// An epilogue's fixed time, and its time for each byte: by TMA, in boxes of only eight columns,
    /// and if that loads C too.
    stored_epilogue: 650.0,
    stored_entry: 0.013,
    narrow_entry: 0.016,
    loaded_entry: 0.03,
    /// What an entry of a fused product adds: for GELU or SiLU, for its column's scale, and if it is
    /// staged.
    gated_entry: 0.06,
    scaled_entry: 0.025,
    fused_entry: 0.3,
    /// What a fused epilogue adds to a cluster's split-K, whose loads nothing hides.
    fused_cluster_k: 1500.0,
    /// A transposed product's epilogue: its fixed time, and its time for each byte.
    transposed_epilogue: 590.0,
    transposed_entry: 0.036,
    /// An epilogue that threads write: its fixed time, its time for each entry, and what reading C adds.
    staged_epilogue: 1200.0,
    staged_entry: 0.33,
    read_entry: 0.15,
    /// The epilogue of split-K in a cluster: its fixed time, and its time for each partial sum and for
    /// each entry that a block writes.
    cluster_k_epilogue: 1200.0,
    cluster_k_entry: 0.35,
    cluster_k_output: 0.06,
    /// How much more memory traffic there is when stream-K's workers are at different k.
    staggered_memory: 2.6,
    /// How much of a factor that is read once a block asks L2 for while the kernel ahead ends: this
    /// fraction of a multiprocessor's share of it, up to so many bytes in all.
    prefetched_share: 0.25,
    prefetched_bytes: 65536.0,
    /// The launch that repacks factors, and the bytes that it copies, or transposes.
    repack_launch: 4500.0,
    repack_bytes: 7.0,
    transposed_bytes: 7.0,

    /// The math mode `split_int8`: each of its launches, the bytes that it moves outside the int8
    /// products, and how much more the power limit slows those than a native product.
    split_int8_launch: 4000.0,
    split_int8_bytes: 12.0,
    split_int8_slowdown: 1.05,
}

impl Tuning {
    /// The name of the target's family, and its table.
    pub fn of(target: &Target) -> (&'static str, &'static Self) {
        let is_apu = ["gfx1103", "gfx115"].iter().any(|start| target.name.starts_with(start));
        match target.architecture {
            Hopper => ("hopper", &hopper::TUNING),
            Ampere => ("ampere", &ampere::TUNING),
            Portable => ("portable", &portable::TUNING),
            Gcn => ("gcn", &amd::GCN),
            Cdna2 => ("cdna2", &amd::CDNA2),
            Cdna3 => ("cdna3", &amd::CDNA3),
            Cdna4 => ("cdna4", &amd::CDNA4),
            Rdna2 => ("rdna2", &amd::RDNA2),
            Rdna3 if is_apu => ("rdna3_apu", &amd::RDNA3_APU),
            Rdna3 => ("rdna3", &amd::RDNA3),
            Rdna4 => ("rdna4", &amd::RDNA4),
        }
    }
}
