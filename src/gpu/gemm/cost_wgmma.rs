//! The cost model of Hopper's `wgmma` kernels.

use super::cost::{Load, Model, overlapped};
use super::problem::Factor;
use super::repacking::Repacking;
use super::schedule::{Schedule, Tiling};
use super::split_bf16::TERMS;
use super::split_bf16_wgmma::Slicing;
use super::wgmma::{LINE_BYTES, Store, Usage, Wgmma, clusters_at_once};
use crate::gpu::arguments::Order;

impl Model<'_> {
    pub fn slicing(&self, kernel: &Slicing, schedule: Schedule) -> f32 {
        let (t, tiling) = (self.tuning, kernel.tiling(self.problem.size, self.problem.count));
        let (load, entries) =
            (Load::new(&tiling, schedule, self.units), (kernel.tile_n * kernel.tile_n) as f32);
        let panel = TERMS as f32 * entries / t.wgmma_rate * (1.0 + t.throttling);
        t.wgmma_ramp
            + load.panels * panel
            + load.most * entries * t.staged_entry
            + self.split_k(schedule)
    }

    pub fn repacked(&self, usage: &Usage, repacking: &Repacking, schedule: Schedule) -> f32 {
        if !repacking.copies() {
            return self.oriented(usage, schedule);
        }
        let (t, [m, n, k, count], problem) =
            (self.tuning, self.size(), &repacking.block_problem(self.problem));
        let blocks @ [down, along, ..] = repacking.blocks(self.problem).map(|it| it as f32);
        let copied = |at: usize, rows: f32| if repacking.bytes[at] > 0 { rows } else { 0.0 };
        // B is copied anew for each block of A, unless it fits whole.
        let rows = copied(0, m) + copied(1, n) * if along > 1.0 { down } else { 1.0 };
        let rate = if repacking.transposes { t.transposed_bytes } else { t.repack_bytes };
        let copies = rows * k * count * self.bytes()[0] / (rate * self.units);
        let each = t.repack_launch + Model { problem, ..*self }.oriented(usage, schedule);
        copies + blocks.iter().product::<f32>() * each
    }

    fn oriented(&self, usage: &Usage, schedule: Schedule) -> f32 {
        match usage.kernel.store == Store::Transposed {
            true => Model { problem: &self.problem.transposed(), ..*self }.wgmma(usage, schedule),
            false => self.wgmma(usage, schedule),
        }
    }

    fn wgmma(&self, Usage { kernel, .. }: &Usage, schedule: Schedule) -> f32 {
        let (t, tiling) = (self.tuning, kernel.tiling(self.problem.size, self.problem.count));
        let splits = if let Schedule::ClusterSplitK(splits) = schedule { splits } else { 1 };
        let cluster = splits * kernel.sharers();
        let workers = (clusters_at_once(cluster, self.units as u32) * splits).max(1);
        let load = Load::new(&tiling, schedule, workers as f32);
        let streams = matches!(schedule, Schedule::StreamK { .. });
        let together = if streams { 1.0 } else { load.most.min(kernel.resident as f32) };
        // Workers at different k share fewer panels, in L2 and on their way from it.
        let staggered =
            matches!(schedule, Schedule::StreamK { tiles, workers } if workers % tiles != 0);

        let multiply = self.multiplying(kernel, &tiling, &load, together);
        let fetch = self.fetching(kernel, &load, together, staggered || splits > 1);
        let panel = overlapped(multiply, fetch, t.wgmma_unhidden)
            + t.multicast_pause * (kernel.sharers() - 1) as f32;
        let epilogue = self.epilogue(kernel, splits);
        // With two blocks on a multiprocessor, one's epilogue runs beside the other's main loop.
        let between = (load.most - 1.0)
            * epilogue
            * if together > 1.0 { t.paired_epilogue } else { t.lone_epilogue };
        let rereads = staggered && tiling.col_tiles > 1 && tiling.row_tiles > 1;
        let memory =
            self.memory() * if rereads { t.staggered_memory } else { 1.0 } * t.wgmma_memory;
        let body = overlapped(load.panels * panel + between, memory, t.wgmma_unhidden_memory);

        let (ramp, crowding) = match kernel.resident as f32 > together {
            true => (t.wgmma_ramp_beside, 1.0 + t.crowding * load.mean.min(1.0).powi(2)),
            false => (t.wgmma_ramp, 1.0),
        };
        let tile_bytes = (kernel.tile_m * kernel.tile_n * 4) as f32;
        let reduction = self.split_k(schedule) + self.stream_k(schedule, &load, tile_bytes);
        ramp + t.cluster_ramp * (cluster as f32).log2() + body * crowding + epilogue + reduction
    }

    /// A panel's time in the tensor cores, or in the reads of shared memory that feed them.
    fn multiplying(&self, kernel: &Wgmma, tiling: &Tiling, load: &Load, together: f32) -> f32 {
        let (t, [rows, cols, _, count]) = (self.tuning, self.size());
        let [m, n] = [kernel.tile_m, kernel.tile_n].map(|it| it as f32);
        let warpgroups = kernel.consumers as f32 * together;
        let promotion =
            if kernel.operand_a.is_fp8() { 1.0 + t.promotion / warpgroups } else { 1.0 };
        let tensor = overlapped(
            m * n / t.wgmma_rate * promotion,
            m * (64.0 + n) / t.wgmma_operands,
            t.wgmma_unhidden_operands,
        );
        // Under load the clock falls.
        let real = rows * cols * count / (tiling.tiles as f32 * m * n * kernel.sharers() as f32);
        let throttled = tensor * (1.0 + t.throttling * real * load.mean / load.most);
        throttled.max(t.wgmma_least_panel / together) + t.wgmma_pause / warpgroups
    }

    /// A panel's time on its way into shared memory. Workers that are `apart` are at different k.
    fn fetching(&self, kernel: &Wgmma, load: &Load, together: f32, apart: bool) -> f32 {
        let (t, [rows, cols, ..], [a, b]) = (self.tuning, self.size(), self.problem.factors);
        let [m, n] = [kernel.tile_m, kernel.tile_n].map(|it| it as f32);
        // The lines that reach the multiprocessor, and those that it draws from L2. Rows past an edge
        // are multiplied, but not fetched.
        let lines = |factor: Factor, rows: f32, readers: f32, sharers: u32| {
            let rows =
                if factor.order == Order::ByRows { rows } else { (rows / 64.0).ceil() * 64.0 };
            // A line that starts inside a cache line, or inside a sector, takes more than one request.
            let more = |bytes, more| if factor.line_alignment < bytes { more } else { 0.0 };
            let requests =
                rows * (1.0 + more(128, t.straddled_line) + more(32, t.straddled_sector));
            // Requests for one line from several blocks are partly merged, even with no multicast.
            let unmerged = if apart { t.unmerged_apart } else { t.unmerged };
            let merged =
                unmerged + (1.0 - unmerged) / (readers.ceil() / sharers as f32).clamp(1.0, 8.0);
            let fetched = requests / sharers as f32;
            [fetched + t.received_line * (rows - rows / sharers as f32), fetched * merged]
        };
        let of_a = lines(a, m.min(rows), cols / n, kernel.cluster_n);
        let of_b = lines(b, n.min(cols), rows / m, kernel.cluster_m);
        let [arriving, drawn] = [0, 1].map(|at| (of_a[at] + of_b[at]) * LINE_BYTES as f32);
        // Of the tiles that share a panel, only the first waits for memory.
        let latency = t.tma_latency + t.tma_memory_latency / (rows / m).min(cols / n).ceil();
        let bandwidth = (drawn * load.mean.min(1.0) / t.tma_l2_bytes).max(arriving / t.tma_bytes);
        overlapped(bandwidth, latency / ((kernel.stages - 1) as f32 * together), t.tma_unhidden)
    }

    fn epilogue(&self, kernel: &Wgmma, splits: u32) -> f32 {
        let (t, [rows, cols, ..], bytes) = (self.tuning, self.size(), kernel.output.bytes() as f32);
        let (fixed, entry) = match kernel.store {
            Store::Tma => (t.stored_epilogue, t.stored_entry * bytes),
            Store::TmaWithC => (t.stored_epilogue, t.loaded_entry * bytes),
            Store::Threads if self.problem.reads_c => {
                (t.staged_epilogue, t.staged_entry + t.read_entry)
            }
            Store::Threads => (t.staged_epilogue, t.staged_entry),
            Store::Transposed => (t.transposed_epilogue, t.transposed_entry * bytes),
            Store::Cluster => {
                (t.cluster_k_epilogue, t.cluster_k_entry + t.cluster_k_output / splits as f32)
            }
        };
        let entries =
            (kernel.tile_m as f32).min(rows.max(64.0)) * (kernel.tile_n as f32).min(cols.max(8.0));
        fixed + entries * entry * (1.0 + t.lone_writer / kernel.consumers as f32)
    }
}
