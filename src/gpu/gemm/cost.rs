//! A small model of a plan's time, in a compute unit's cycles. Its constants are a [`Tuning`].

use super::direct::Direct;
use super::plan::{Method, Plan};
use super::problem::{Factor, Problem};
use super::repack::Repacking;
use super::schedule::{Schedule, Tiling};
use super::split_bf16::TERMS;
use super::split_bf16_wgmma::Slicing;
use super::tiled::Tiled;
use super::tuning::Tuning;
use super::unit::Family;
use super::wgmma::{LINE_BYTES, Store, Usage, clusters_at_once};
use crate::gpu::arguments::{Element, Order, Wide};
use crate::gpu::target::Target;

/// A compute unit issues from this many warps at once.
const SCHEDULERS: f32 = 4.0;

#[derive(Clone, Copy)]
pub(super) struct Model<'a> {
    target: &'a Target,
    units: f32,
    tuning: &'a Tuning,
    problem: &'a Problem,
}

/// The work of the busiest of some workers.
struct Load {
    /// Tiles or pieces of tiles for each worker, on average and at most.
    mean: f32,
    most: f32,
    panels: f32,
    /// The workers that have a piece of one tile.
    peers: f32,
}

impl Load {
    fn new(tiling: &Tiling, schedule: Schedule, workers: f32) -> Self {
        let (all, panels) = (tiling.tiles as f32, tiling.panels as f32);
        let split = |peers: f32| {
            let mean = all * peers / workers;
            Self { mean, most: mean.ceil(), panels: mean.ceil() * (panels / peers).ceil(), peers }
        };
        match schedule {
            Schedule::Whole => split(1.0),
            Schedule::SplitK(splits) | Schedule::ClusterSplitK(splits) => split(splits as f32),
            Schedule::StreamK { tiles, workers: streaming } => {
                let (tiles, streaming) = (tiles as f32, streaming as f32);
                let (whole, turns) =
                    (((all - tiles) / workers).ceil(), (streaming / workers).ceil());
                let uneven = if streaming % tiles == 0.0 { 0.0 } else { 1.0 };
                Self {
                    mean: whole + streaming / workers,
                    most: whole + turns * (tiles / streaming).ceil(),
                    panels: whole * panels + turns * (tiles * panels / streaming).ceil(),
                    peers: (streaming / tiles).max(1.0) + uneven,
                }
            }
        }
    }
}

/// The time of two things that run side by side, where some of the shorter is not hidden.
fn overlapped(one: f32, other: f32, unhidden: f32) -> f32 {
    one.max(other) + unhidden * one.min(other)
}

impl<'a> Model<'a> {
    pub fn new(
        target: &'a Target,
        compute_units: u32,
        tuning: &'a Tuning,
        problem: &'a Problem,
    ) -> Self {
        Self { target, units: compute_units as f32, tuning, problem }
    }

    pub fn time(&self, plan: &Plan) -> f32 {
        let borrowing = if plan.workspace > 0 { self.tuning.workspace } else { 0.0 };
        borrowing
            + match &plan.method {
                Method::Direct(kernel) => self.direct(kernel),
                Method::Tiled(kernel) => self.tiled(kernel, plan.schedule),
                Method::Slicing(kernel) => self.slicing(kernel, plan.schedule),
                Method::Wgmma(usage, repacking) => self.repacked(usage, repacking, plan.schedule),
            }
    }

    /// m, n, k and the batch's count.
    fn size(&self) -> [f32; 4] {
        let Problem { size: [m, n, k], count, .. } = *self.problem;
        [m, n, k, count].map(|size| size as f32)
    }

    /// The bytes of an element of a factor, and of an accumulator.
    fn bytes(&self) -> [f32; 2] {
        let [input, ..] = self.problem.types;
        [input, input.accumulator()].map(|it| it.bytes() as f32)
    }

    /// The time to move each operand once.
    fn memory(&self) -> f32 {
        let ([m, n, k, count], Problem { factors: [a, b], types, reads_c, .. }) =
            (self.size(), *self.problem);
        let copies = |factor: Factor| if factor.shared { 1.0 } else { count };
        let results = m * n * count * types[2].bytes() as f32 * if reads_c { 2.0 } else { 1.0 };
        ((m * copies(a) + n * copies(b)) * k * self.bytes()[0] + results)
            / (self.tuning.memory_bytes * self.units)
    }

    /// The second launch of split-K.
    fn split_k(&self, schedule: Schedule) -> f32 {
        let (Schedule::SplitK(splits), [m, n, _, count]) = (schedule, self.size()) else {
            return 0.0;
        };
        let bytes = m * n * count * self.bytes()[1] * splits as f32;
        self.tuning.split_k_launch + bytes / (self.tuning.split_k_bytes * self.units)
    }

    /// Leaving a piece's partial sums, of this size in each block, and adding up those of all peers.
    fn stream_k(&self, schedule: Schedule, load: &Load, bytes: f32) -> f32 {
        let Schedule::StreamK { .. } = schedule else { return 0.0 };
        let reads = if load.peers > 2.0 { load.peers } else { 1.0 };
        self.tuning.stream_k_latency
            + bytes * (1.0 / self.tuning.stream_k_stored + reads / self.tuning.stream_k_loaded)
    }

    fn direct(&self, kernel: &Direct) -> f32 {
        let (t, [.., k, count], [element, accumulator]) = (self.tuning, self.size(), self.bytes());
        let [down, along] = kernel.threads_for(self.problem.size).map(|it| it as f32);
        let warps = down * along * count / (self.target.warp as f32 * self.units);
        let steps = (k / kernel.depth as f32).ceil();
        let strided = self.problem.factors[0].order == Order::ByRows;
        let loads = if strided {
            t.direct_strided
        } else if kernel.wide {
            1.0
        } else {
            t.direct_unaligned
        };
        let step = t.direct_step * loads + t.direct_step_bytes * element.max(accumulator);
        let issue = warps
            * (t.direct_warp * if kernel.wide { 1.0 } else { t.direct_unaligned } + steps * step);
        let wait = steps * t.direct_latency * (warps / t.direct_resident).max(1.0);
        t.direct_ramp + overlapped(overlapped(issue, wait, t.unhidden), self.memory(), t.unhidden)
    }

    /// A compute unit's multiply-adds in a cycle.
    fn rate(&self, kernel: &Tiled) -> f32 {
        let t = self.tuning;
        let rate = match (kernel.unit, kernel.operand) {
            (Family::Fma, Element::F64) => t.fma_rate_f64,
            (Family::Fma, _) => t.fma_rate,
            (_, Element::F64 | Element::F32) => t.matrix_rate,
            _ => t.matrix_rate_low_precision,
        };
        if kernel.input_a.is_complex() { rate / 4.0 } else { rate }
    }

    fn tiled(&self, kernel: &Tiled, schedule: Schedule) -> f32 {
        let (t, [rows, cols, ..], [element, accumulator]) =
            (self.tuning, self.size(), self.bytes());
        let tiling = kernel.tiling(self.problem.size, self.problem.count, self.problem.triangular);
        let [m, n, k] = [kernel.tile_m, kernel.tile_n, kernel.tile_k].map(|size| size as f32);
        let load = Load::new(&tiling, schedule, self.units);
        let together = load.most.min(kernel.blocks_per_unit(self.target) as f32);

        let warps = together * (kernel.threads / self.target.warp) as f32;
        let turns = (warps / SCHEDULERS).ceil() * SCHEDULERS + t.stalled_warps;
        let multiply = m * n * k / self.rate(kernel) * turns / warps + t.pause / together;
        let short_copies = if kernel.wide == Wide::No { 1.0 + t.unaligned / element } else { 1.0 };
        let ask = (m + n) * k * element * short_copies / t.asked_bytes;
        // Rows past an edge are multiplied, but not fetched.
        let draw = (m.min(rows) + n.min(cols)) * k * element / t.l2_bytes * load.mean.min(1.0);
        // Of the tiles that share a panel, only the first waits for memory.
        let latency = t.l2_latency + t.memory_latency / (rows / m).min(cols / n).ceil();
        let panel = overlapped(multiply, ask.max(draw), t.unhidden)
            .max(latency / ((kernel.stages - 1) as f32 * together));

        let waves = (load.most / together).ceil();
        let quantized = match schedule {
            Schedule::StreamK { .. } => t.stream_k_slowdown,
            _ => {
                1.0 + (t.short_wave * (waves * together - load.most)
                    - t.regained * (load.most - load.mean.max(1.0)))
                    / load.most
            }
        };
        let body = overlapped(load.panels * quantized * panel, self.memory(), t.unhidden_memory);
        // After the first wave, other blocks work through most of a block's ramp.
        let ramps = t.ramp * (1.0 + (waves - 1.0) / together);
        let writes = load.most * m * n * kernel.warps_k as f32 * accumulator / t.epilogue_bytes;
        let reduction = self.split_k(schedule)
            + self.stream_k(schedule, &load, tiling.tile_bytes as f32 * together);
        t.launch + body + ramps + writes + reduction
    }

    fn slicing(&self, kernel: &Slicing, schedule: Schedule) -> f32 {
        let (t, tiling) = (self.tuning, kernel.tiling(self.problem.size, self.problem.count));
        let (load, entries) =
            (Load::new(&tiling, schedule, self.units), (kernel.tile_n * kernel.tile_n) as f32);
        let panel = TERMS as f32 * entries / t.wgmma_rate * (1.0 + t.throttling);
        t.wgmma_ramp
            + load.panels * panel
            + load.most * entries * t.staged_entry
            + self.split_k(schedule)
    }

    fn repacked(&self, usage: &Usage, repacking: &Repacking, schedule: Schedule) -> f32 {
        if !repacking.copies() {
            return self.oriented(usage, schedule);
        }
        let (t, [m, n, k, count], problem) =
            (self.tuning, self.size(), &repacking.block_problem(self.problem));
        let [down, along] = repacking.blocks(self.problem.size).map(|it| it as f32);
        let copied = |at: usize, rows: f32| if repacking.heights[at] > 0 { rows } else { 0.0 };
        // B is copied anew for each block of A, unless it fits whole.
        let rows = copied(0, m) + copied(1, n) * if along > 1.0 { down } else { 1.0 };
        let copies = rows * k * count * self.bytes()[0] / (t.repack_bytes * self.units);
        copies
            + down
                * along
                * (t.repack_launch + Model { problem, ..*self }.oriented(usage, schedule))
    }

    fn oriented(&self, usage: &Usage, schedule: Schedule) -> f32 {
        match usage.kernel.store == Store::Transposed {
            true => Model { problem: &self.problem.transposed(), ..*self }.wgmma(usage, schedule),
            false => self.wgmma(usage, schedule),
        }
    }

    fn wgmma(&self, Usage { kernel, .. }: &Usage, schedule: Schedule) -> f32 {
        let (t, [rows, cols, ..], problem) = (self.tuning, self.size(), self.problem);
        let tiling = kernel.tiling(problem.size, problem.count);
        let [m, n, sharers] = [kernel.tile_m, kernel.tile_n, kernel.sharers()].map(|it| it as f32);
        let splits = if let Schedule::ClusterSplitK(splits) = schedule { splits } else { 1 };
        let cluster = splits * kernel.sharers();
        let load = Load::new(
            &tiling,
            schedule,
            (clusters_at_once(cluster, self.units as u32) * splits).max(1) as f32,
        );
        let busy = load.mean.min(1.0);
        let together = if let Schedule::StreamK { .. } = schedule {
            1.0
        } else {
            load.most.min(kernel.resident as f32)
        };

        // A panel's time in the tensor cores, or in the reads of shared memory that feed them. Under
        // load the clock falls.
        let promotion = if kernel.operand_a.is_fp8() {
            1.0 + t.promotion / (kernel.consumers as f32 * together)
        } else {
            1.0
        };
        let tensor = (m * n / t.wgmma_rate * promotion).max(m * (64.0 + n) / t.wgmma_operands);
        let real =
            (rows * cols * problem.count as f32 / (tiling.tiles as f32 * m * n * sharers)).min(1.0);
        let multiply = tensor * (1.0 + t.throttling * busy * real)
            + t.wgmma_pause / (kernel.consumers as f32 * together);
        // Rows past an edge are multiplied, but not fetched. A line that starts inside a cache line,
        // or inside a sector, draws more than its own bytes.
        let drawn = |factor: Factor, rows: f32| {
            let more = |bytes, more| if factor.line_alignment < bytes { more } else { 0.0 };
            rows * LINE_BYTES as f32
                * (1.0 + more(128, t.straddled_line) + more(32, t.straddled_sector))
        };
        let ([a, b], [cluster_m, cluster_n]) =
            (problem.factors, [kernel.cluster_m, kernel.cluster_n].map(|it| it as f32));
        // Requests for one line from several blocks are partly merged, even with no multicast.
        let shared = |sharers: f32, tiles: f32| {
            (t.unmerged + (1.0 - t.unmerged) / tiles.ceil().min(8.0)).min(1.0 / sharers)
        };
        let drawn = drawn(a, m.min(rows)) * shared(cluster_n, cols / n)
            + drawn(b, n.min(cols)) * shared(cluster_m, rows / m);
        let fetch = (drawn * busy / t.tma_l2_bytes).max((m + n) * LINE_BYTES as f32 / t.tma_bytes);
        let latency = t.tma_latency / ((kernel.stages - 1) as f32 * together);
        let panel = overlapped(multiply, fetch.max(latency), t.wgmma_unhidden)
            + t.multicast_pause * (sharers - 1.0);

        let entries = m * n.min(cols.max(8.0));
        let entry = match kernel.store {
            Store::Tma => t.stored_entry * kernel.output.bytes() as f32,
            Store::TmaWithC => t.loaded_entry * kernel.output.bytes() as f32,
            Store::Threads if problem.reads_c => t.staged_entry + t.read_entry,
            Store::Threads => t.staged_entry,
            Store::Transposed => t.transposed_entry,
            Store::Cluster => t.cluster_k_entry,
        };
        let epilogue = t.wgmma_epilogue + entries * entry;
        // With two blocks on a multiprocessor, one's epilogue runs beside the other's main loop.
        let between =
            (load.most - 1.0) * epilogue * if together > 1.0 { t.paired_epilogue } else { 1.0 };
        // Workers at different k share fewer panels in L2.
        let staggered =
            matches!(schedule, Schedule::StreamK { tiles, workers } if workers % tiles != 0);
        let rereads = if staggered && cols > n * cluster_n { t.staggered_memory } else { 1.0 };
        let body = overlapped(
            load.panels * panel + between,
            self.memory() * rereads,
            t.wgmma_unhidden_memory,
        );

        let leaves_room = kernel.resident as f32 > together;
        let body = if leaves_room { body * t.crowding } else { body };
        let ramp = if leaves_room { t.wgmma_ramp_beside } else { t.wgmma_ramp }
            + t.cluster_ramp * (cluster as f32).log2();
        let reduction = self.split_k(schedule) + self.stream_k(schedule, &load, m * n * 4.0);
        ramp + body + epilogue + reduction
    }
}
