//! `kernels/gemm_wgmma.hip`: its variants, and its launch.

use super::groups::{Maps, TmaBox};
use super::problem::{Matmul, Problem, signature};
use super::repack::Repack;
use super::schedule::{Schedule, ScheduleArgs, Tiling};
use super::wgmma_tiles::{self, Series};
use crate::gpu::Gpu;
use crate::gpu::arguments::{Element, Order, View};
use crate::gpu::epilogue::Epilogue;
use crate::gpu::fusion::Fusing;
use crate::gpu::kernel::{Kernel, Layout, Variant, choice, kernel, mirrored, suffix};
use crate::gpu::math_mode::Single;
use crate::gpu::runtime::{Tensor, TensorMap};
use crate::gpu::target::Target;
use crate::status::{Error, Result, Status};
use std::fmt;

/// A panel is this many bytes deep, which is the length of a TMA box's lines.
pub(super) const LINE_BYTES: u32 = 128;
/// The rows of one `wgmma`, and of a box of a 16-bit factor that is not contiguous along k.
const WGMMA_M: u32 = 64;
/// Enough to cover the memory's latency with the smallest tile.
const MOST_STAGES: u32 = 12;
/// TMA's coordinates and the kernel's numbers of tiles are 32-bit, and reach a little past the end.
const LARGEST_SIZE: u64 = (1 << 31) - 1024;
/// The rows, or the columns, whose panels the tiles in flight are to share in L2.
const BAND: u32 = 2048;
/// The most blocks in a cluster that every Hopper runs.
pub(super) const LARGEST_CLUSTER: u32 = 8;

impl Layout for TensorMap {}

mirrored! {
    pub(super) struct Factor {
        /// For a whole box, and for one at the edge.
        maps: [TensorMap; 2],
        batched: u32,
        read_once: u32,
        prefetched: u32,
        turns_log: u32,
        cuts_log: u32,
    }
}

mirrored! {
    pub(super) struct Args {
        a: Factor,
        b: Factor,
        c: TensorMap,
        d: TensorMap,
        group_maps: *mut u8,
        epilogue: Epilogue,
        schedule: ScheduleArgs,
        blocks: u64,
        leaves_room: u32,
        down_log: u32,
        along_log: u32,
    }
}

choice! {
    /// The accumulators' way to D.
    pub(super) enum Store as "STORE_" {
        Tma,
        TmaWithC,
        /// For any C and D, and for split-K with a second launch.
        Threads,
        /// The kernel computes Dᵀ = Bᵀ Aᵀ. A tile's columns come in finer steps than its rows, so with
        /// few columns this can give every multiprocessor one tile, and no split of k.
        Transposed,
        /// Split-K within a cluster.
        Cluster,
    }
}

kernel! {
    pub(super) struct Wgmma(
        "gemm_wgmma",
        [
            "epilogue.hpp", "activation.hpp", "fusion.hpp", "scheduler.hpp", "stream_k.hpp", "staging.hpp", "hopper.hpp", "wgmma.hpp",
            "pipeline.hpp", "tma_load.hpp", "tma_store.hpp", "transposed_store.hpp", "cluster_split_k.hpp",
        ],
        Args
    ) {
        operand_a: Element,
        operand_b: Element,
        output: Element,
        order_a: Order,
        order_b: Order,
        tile_m: u32,
        tile_n: u32,
        consumers: u32,
        consumer_bytes: u32,
        stages: u32,
        resident: u32,
        store: Store,
        fusing: Fusing,
        grouped: bool,
    }
}

impl fmt::Display for Wgmma {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let signature = signature(
            [self.operand_a, self.operand_b, self.output],
            Some([self.order_a, self.order_b]),
        );
        let (fusing, grouped) = (self.fusing.suffix(), suffix(self.grouped, "_grouped"));
        write!(f, "gemm_{signature}_{}_{}{fusing}{grouped}", self.tile_name(), self.store)
    }
}

/// A kernel, and how a plan uses it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Usage {
    pub kernel: Wgmma,
    /// The blocks along m, which share B, and along n, which share A. They multicast to each other,
    /// and count as one worker with one large tile. Both are powers of two.
    pub cluster: [u32; 2],
    /// For each of its factors of which no panel is read twice, how many to prefetch while the kernel
    /// ahead ends.
    pub prefetched: [Option<u32>; 2],
}

/// Whether the kernel has these factors, for which it takes single precision as TF32.
pub(super) fn has_type(target: &Target, input: Element) -> bool {
    target.capability == 90 && (input.bytes() <= 2 || input == Element::F32)
}

/// Whether the kernel is for such a problem, once its factors are where it takes them.
pub(super) fn suits(target: &Target, problem: &Problem) -> bool {
    let &Problem { types: [input, ..], size, count, .. } = problem;
    let most_tiles = (size[0].div_ceil(WGMMA_M.into()) * size[1].div_ceil(8)).saturating_mul(count);
    has_type(target, input)
        && (input != Element::F32 || problem.math_mode.single == Single::Tf32)
        && !problem.is_mirrored()
        && !problem.triangular
        && size.iter().chain([&most_tiles]).all(|size| *size <= LARGEST_SIZE)
}

/// Whether the kernel takes its A, and its B, in either order, and not only along k.
pub(super) fn takes_any_order(input: Element) -> [bool; 2] {
    [input.bytes() >= 2, input.bytes() == 2]
}

/// All that picks a variant, apart from the tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct Form {
    pub types: [Element; 3],
    pub orders: [Order; 2],
    pub store: Store,
    pub fusing: Fusing,
    pub grouped: bool,
}

impl Wgmma {
    /// `None` if the tile does not suit the types or the orders.
    pub fn new(target: &Target, form: Form, series: &Series, tile_n: u32) -> Option<Self> {
        let Form {
            types: [operand_a, operand_b, own],
            orders: [order_a, order_b],
            store,
            fusing,
            grouped,
        } = form;
        let uses_tma = matches!(store, Store::Tma | Store::TmaWithC);
        let output = if uses_tma { own } else { fusing.output(form.types) };
        let &Series { m: tile_m, consumers, resident, .. } = series;
        // Each block costs a KiB beside its own, and each stage two mbarriers.
        let room = (target.shared_bytes + 1024) / resident - 1024;
        let b_lines =
            if order_b == Order::ByRows { tile_n } else { tile_n.next_multiple_of(WGMMA_M) };
        let panel_bytes = (tile_m + b_lines) * LINE_BYTES;
        let scale_bytes = if fusing == Fusing::BlockScaled { (tile_m + tile_n) * 4 } else { 0 };
        let stage_bytes = panel_bytes + scale_bytes + 16;
        // A consumer needs two buffers for TMA's stores, or room to stage its accumulators. It can use
        // enough for all of them.
        let (least, useful) = match store {
            Store::Tma | Store::TmaWithC => {
                let buffer = WGMMA_M * (tile_n * output.bytes()).min(LINE_BYTES);
                (
                    2 * buffer,
                    (tile_m / consumers * tile_n * output.bytes()).next_multiple_of(buffer),
                )
            }
            Store::Threads => (staging_bytes(tile_n.min(32)), staging_bytes(tile_n.min(64))),
            Store::Transposed | Store::Cluster => (0, 0),
        };
        let stages = (room.checked_sub(consumers * least)? / stage_bytes).min(MOST_STAGES);
        let spare = (room - stages * stage_bytes) / consumers / 1024 * 1024;
        let consumer_bytes = spare.min(useful.max(least));
        let holds_partials =
            store != Store::Cluster || tile_n * (tile_m + 4) * 4 <= stages * panel_bytes;
        // FP8 needs a second set of accumulators, for one `wgmma`, and a TF32 A may need registers.
        let (wgmmas, words) = (tile_m / consumers / WGMMA_M, words_of_a(operand_a, order_a));
        let accumulators =
            tile_n / 2 * (wgmmas + u32::from(operand_a.is_fp8())) + words * (wgmmas - 1);
        let most_accumulators = [192, 192, 96][consumers as usize - 1] - 32 * (resident - 1);
        // A fused epilogue holds a patch of entries, and each `wgmma`'s rows' scales and biases.
        let fits_fusion =
            fusing == Fusing::Plain || tile_n / 2 * wgmmas <= if consumers == 3 { 80 } else { 128 };
        // A narrow tile saves nothing if B comes in whole boxes.
        let fills_a_box = order_b == Order::ByRows || tile_n >= WGMMA_M;
        let exists = operand_a != Element::I8 || tile_n <= 32 || tile_n.is_multiple_of(16);
        (stages >= 2
            && !(uses_tma && output.bytes() == 1)
            && holds_partials
            && fills_a_box
            && exists
            && fits_fusion
            && accumulators <= most_accumulators)
            .then_some(Self {
                operand_a,
                operand_b,
                output,
                order_a,
                order_b,
                tile_m,
                tile_n,
                consumers,
                consumer_bytes,
                stages,
                resident,
                store,
                fusing,
                grouped,
                threads: (consumers + 1) * 128,
                shared_bytes: stages * stage_bytes + consumers * consumer_bytes,
            })
    }

    /// What tells it from the other kernels for one problem.
    pub fn tile_name(&self) -> impl fmt::Display {
        let (Self { tile_m, tile_n, .. }, depth) = (*self, self.depth());
        let tf32 = suffix(self.operand_a == Element::F32, "_tf32");
        let pair = suffix(self.resident > 1, "_resident2");
        fmt::from_fn(move |f| write!(f, "{tile_m}x{tile_n}x{depth}_wgmma{tf32}{pair}"))
    }

    /// A panel's k, and the rows of a box of a factor that is not contiguous along k.
    pub fn depth(&self) -> u32 {
        LINE_BYTES / self.operand_a.bytes()
    }

    /// The columns that are multiplied in a group's last tile are a multiple of this.
    pub fn width_step(&self) -> u32 {
        if self.grouped && matches!(self.tile_n, 128 | 256) { self.tile_n / 4 } else { self.tile_n }
    }

    pub fn has_a_in_registers(&self) -> bool {
        words_of_a(self.operand_a, self.order_a) > 0
    }

    /// Whether a grid has about one block on each multiprocessor, with room for another.
    pub fn leaves_room(&self, blocks: u64, splits: u32, compute_units: u32) -> bool {
        let units = u64::from(compute_units);
        self.resident > 1 && splits == 1 && (units * 3 / 4..=units).contains(&blocks)
    }
}

/// A thread's registers for 64 rows of a panel of A.
fn words_of_a(operand: Element, order: Order) -> u32 {
    if operand == Element::F32 && order != Order::ByRows { 16 } else { 0 }
}

impl Usage {
    pub fn sharers(&self) -> u32 {
        self.cluster[0] * self.cluster[1]
    }

    /// The workers that run at once, with one block on each multiprocessor.
    pub fn workers(&self, compute_units: u32) -> u32 {
        clusters_at_once(self.sharers(), compute_units)
    }

    /// The product as the kernel computes it.
    pub fn oriented(&self, matmul: &Matmul) -> Matmul {
        if self.kernel.store == Store::Transposed { matmul.transposed() } else { *matmul }
    }

    /// A worker's rows and columns.
    pub fn tile(&self) -> [u32; 2] {
        [self.kernel.tile_m * self.cluster[0], self.kernel.tile_n * self.cluster[1]]
    }

    pub fn tiling(&self, size: [u64; 3], count: u64) -> Tiling {
        let [m, n] = self.tile();
        let tiling = Tiling::new(size, count, false, [m, n, self.kernel.depth()], m * n * 4);
        // Multiprocessors that are close merge their requests for one line best along a row of tiles.
        Tiling {
            band_rows: if size[1] <= BAND.into() { 1 } else { (BAND / m).min(16).into() },
            ..tiling
        }
    }
}

/// Its part of a plan's name.
impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.kernel.tile_name())?;
        if self.sharers() > 1 {
            write!(f, "_cluster{}x{}", self.cluster[0], self.cluster[1])?;
        }
        f.write_str(suffix(self.kernel.store == Store::Transposed, "_transposed"))
    }
}

/// A cluster stays within one group of multiprocessors. The groups differ from card to card; these
/// explain what fitted on all that were tried, where eight more multiprocessors take only pairs.
pub(super) fn clusters_at_once(blocks: u32, compute_units: u32) -> u32 {
    const GROUPS: [u32; 8] = [18, 18, 16, 16, 16, 16, 16, 8];
    match blocks {
        ..=2 => compute_units / blocks,
        _ => GROUPS.iter().map(|group| group / blocks).sum::<u32>() * compute_units / 132,
    }
}

/// The shared memory of `write_by_threads` in `kernels/pipeline.hpp`, for so many columns at a time.
pub(super) fn staging_bytes(cols: u32) -> u32 {
    (cols * (WGMMA_M + 4) * 4).next_multiple_of(1024)
}

pub(super) fn variants(target: &Target, types: [Element; 3]) -> Vec<Variant> {
    if !has_type(target, types[0]) {
        return Vec::new();
    }
    let [of_a, of_b] = takes_any_order(types[0])
        .map(|any| &[Order::ByRows, Order::ByColumns][..1 + usize::from(any)]);
    let mut all =
        Vec::from([true, false].map(|transposes| Repack::new(types[0], transposes).variant()));
    for orders in of_a.iter().flat_map(|a| of_b.iter().map(|b| [*a, *b])) {
        for (&store, (fusing, grouped)) in
            Store::ALL.iter().flat_map(|it| Fusing::all(types).map(move |kind| (it, kind)))
        {
            let form = Form { types, orders, store, fusing, grouped };
            for series in wgmma_tiles::of(form) {
                let kernels =
                    series.widths.iter().filter_map(|n| Wgmma::new(target, form, series, *n));
                all.extend(kernels.map(|kernel| kernel.variant()));
            }
        }
    }
    all
}

impl Gpu<'_> {
    /// For a grouped product, the kernel that makes its table fills the address and the sizes in.
    fn tensor_map(
        &self,
        view: Option<&View>,
        element: Element,
        is_factor: bool,
        box_lines: u32,
    ) -> Result<TensorMap> {
        // The driver lets TMA read ahead in a tensor that it knows to be large, so this one is small.
        let any = View {
            batch_stride: 0,
            ..View::contiguous(std::ptr::without_provenance_mut(256), 1, 1)
        };
        let View { base, offset, batch_stride, rows, cols, col_step, .. } =
            view.unwrap_or(&any).by_columns();
        // A stride that is never used must still be a multiple of 16 bytes.
        let line = if cols > 1 { col_step as u64 } else { rows.next_multiple_of(16) };
        let (members, stride) =
            if batch_stride > 0 { (self.count as u64, batch_stride as u64) } else { (1, line) };
        let tensor = Tensor {
            start: base.wrapping_offset(offset as isize * element.bytes() as isize),
            element_bytes: element.bytes(),
            rounds_to_tf32: is_factor && element == Element::F32,
            sizes: [rows, cols, members],
            strides: [line, stride].map(|step| step * u64::from(element.bytes())),
            box_lines,
        };
        let refused =
            || Error::new(Status::LaunchFailed, "the driver refused to describe an operand to TMA");
        self.device.runtime.tensor_map(self.device.ordinal, &tensor).ok_or_else(refused)
    }

    /// How the blocks that share the panels of the kernel's A, or with `at` 1 of its B, fetch them.
    fn factor(&self, usage: &Usage, at: usize, matmul: &Matmul) -> Result<(Factor, TmaBox)> {
        let (kernel, view, sharers) = (&usage.kernel, &matmul.factors()[at], usage.cluster[1 - at]);
        let (element, order, rows) = [
            (kernel.operand_a, kernel.order_a, kernel.tile_m),
            (kernel.operand_b, kernel.order_b, kernel.tile_n),
        ][at];
        let (depth, along_k) = (kernel.depth(), order == Order::ByRows);
        let boxes = if along_k { 1 } else { rows.div_ceil(depth) };
        let turns_log = (boxes | sharers).trailing_zeros();
        let cuts = sharers >> turns_log;
        let (len, shape) = match along_k {
            true => (view.rows, TmaBox { lines: rows / cuts, step: 1, cuts: 1 }),
            false => (view.cols, TmaBox { lines: depth, step: depth / 4, cuts }),
        };
        let rest =
            ((len % u64::from(shape.lines)) as u32).next_multiple_of(shape.step) / shape.cuts;
        let map = |lines| self.tensor_map((!kernel.grouped).then_some(view), element, true, lines);
        let whole = map(shape.lines / shape.cuts)?;
        let factor = Factor {
            maps: [whole, if rest == 0 || kernel.grouped { whole } else { map(rest)? }],
            batched: (view.batch_stride > 0 && !kernel.grouped).into(),
            read_once: usage.prefetched[at].is_some().into(),
            // An alpha on the device may be zero, and then the factor need not exist.
            prefetched: usage.prefetched[at].filter(|_| matmul.alpha.is_known()).unwrap_or(0),
            turns_log,
            cuts_log: cuts.ilog2(),
        };
        Ok((factor, shape))
    }

    /// For factors that TMA takes, in the kernel's orders, and a product that is
    /// [oriented](Usage::oriented).
    pub(super) fn run_wgmma(
        &self,
        usage: &Usage,
        schedule: Schedule,
        matmul: &Matmul,
    ) -> Result<()> {
        let kernel = &usage.kernel;
        let ((a, box_a), (b, box_b)) =
            (self.factor(usage, 0, matmul)?, self.factor(usage, 1, matmul)?);
        let tma_store = matches!(kernel.store, Store::Tma | Store::TmaWithC);
        let box_cols =
            (1 << kernel.tile_n.trailing_zeros()).min(LINE_BYTES / kernel.output.bytes());
        let result = |view: Option<View>| {
            let map = |view| {
                self.tensor_map((!kernel.grouped).then_some(&view), kernel.output, false, box_cols)
            };
            view.filter(|_| tma_store).map(map).transpose()
        };
        let (c, d) = (result(matmul.other())?, result(Some(matmul.d.view))?);
        let units = usage.workers(self.device.compute_units);
        let (most_workers, splits) = match schedule {
            Schedule::Whole | Schedule::SplitK(_) => (units * kernel.resident, 1),
            Schedule::ClusterSplitK(splits) => (u32::MAX, splits),
            Schedule::StreamK { .. } => (units, 1),
        };
        let tiling = usage.tiling(matmul.size(), self.count as u64);
        self.run_scheduled(matmul, &tiling, schedule, |epilogue, schedule| {
            let maps = kernel
                .grouped
                .then(|| Maps { factors: [(a.maps[0], box_a), (b.maps[0], box_b)], d });
            let schedule = self.with_table(matmul, schedule, usage.tile(), maps)?;
            let blocks = schedule.workers().min(most_workers.into()) * u64::from(usage.sharers());
            let args = Args {
                a,
                b,
                c: c.unwrap_or(TensorMap::UNUSED),
                d: d.unwrap_or(TensorMap::UNUSED),
                group_maps: matmul.groups.as_ref().map_or(std::ptr::null_mut(), |it| it.memory),
                epilogue,
                schedule,
                blocks,
                leaves_room: (kernel.leaves_room(blocks, splits, self.device.compute_units)).into(),
                down_log: usage.cluster[0].ilog2(),
                along_log: usage.cluster[1].ilog2(),
            };
            self.launch_clusters(kernel, blocks, usage.sharers() * splits, &args)
        })
    }
}
