//! Launches `kernels/gemm_hopper.hip`.

use super::Product;
use super::cost::{Feed, Shape};
use super::tiled::Schedule;
use crate::gpu::Gpu;
use crate::gpu::arguments::{Element, View, Wide};
use crate::gpu::kernel::{Source, Variant, source};
use crate::gpu::output::Output;
use crate::gpu::runtime::TensorMap;
use crate::gpu::target::Target;
use crate::status::Result;

static HOPPER: Source = source!(
    "gemm_hopper",
    ["output.hpp", "tile.hpp", "hopper.hpp", "ring.hpp"],
    ["IN", "OUT", "TILE_M", "TILE_N", "STAGES", "BUFFERS", "ORDER_A", "ORDER_B", "CLUSTER"]
);

/// The side of the square that one tensor copy brings, and so a panel's depth.
pub(super) const BOX: u32 = 64;
/// A wave's columns of C, and its shared memory when its lanes write them.
pub(super) const WAVE_N: u32 = 16;
pub(super) const STAGING_BYTES: u32 = WAVE_N * (BOX + 4) * 4;
/// The boxes of C that a wave can have on their way out. More would cost the largest tile a stage.
const BUFFERS: u32 = 2;
/// Enough to cover the memory's latency with the smallest tile.
const MOST_STAGES: u32 = 12;
/// A compute unit's multiply-adds in a cycle.
pub(super) const RATE: f32 = 2048.0;
/// The copy engine's coordinates are 32-bit, and reach a tile past the edge.
const LARGEST_SIZE: u64 = (1 << 31) - 1024;

/// `Job` in `kernels/ring.hpp`.
#[repr(C)]
pub(super) struct Job {
    output: Output,
    schedule: Schedule,
    k: u64,
    tiles: u64,
}

#[repr(C)]
struct Args {
    maps: [TensorMap; 3],
    job: Job,
    blocks: u64,
    batched: [u32; 2],
}

/// A block's part of C.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tile {
    pub m: u32,
    pub n: u32,
    /// Blocks that take tiles side by side, and fetch A once for all.
    pub cluster: u32,
}

pub(super) const TILES: &[Tile] = &[
    Tile { m: 256, n: 128, cluster: 2 },
    Tile { m: 192, n: 128, cluster: 2 },
    Tile { m: 256, n: 128, cluster: 1 },
    Tile { m: 192, n: 192, cluster: 1 },
    Tile { m: 128, n: 192, cluster: 1 },
    Tile { m: 128, n: 128, cluster: 1 },
    Tile { m: 64, n: 192, cluster: 1 },
    Tile { m: 128, n: 64, cluster: 1 },
    Tile { m: 64, n: 128, cluster: 1 },
    Tile { m: 64, n: 64, cluster: 1 },
];

impl Tile {
    /// The stages that fit beside `wave_bytes` for each wave's part of C, and the bytes of it all.
    fn stages(&self, target: &Target, wave_bytes: u32) -> (u32, u32) {
        // Each stage has two gates beside its panels.
        let (stage_bytes, other_bytes) =
            ((self.m + self.n) * BOX * 2 + 16, self.n / WAVE_N * wave_bytes);
        let stages = ((target.shared_bytes - other_bytes) / stage_bytes).min(MOST_STAGES);
        (stages, stages * stage_bytes + other_bytes)
    }

    pub fn shape(&self, target: &Target) -> Shape {
        let ahead = self.stages(target, STAGING_BYTES).0 - 1;
        let (size, units) = ([self.m, self.n * self.cluster, BOX], self.cluster);
        Shape {
            size,
            units,
            ahead,
            waves: 4,
            waves_k: 1,
            resident: 1,
            rate: RATE,
            feed: Feed::PRODUCER,
        }
    }

    fn variant(
        &self,
        target: &Target,
        [input, out]: [Element; 2],
        by_rows: [bool; 2],
        engine_writes: bool,
    ) -> Variant {
        let buffers = if engine_writes { BUFFERS } else { 0 };
        let wave_bytes = if engine_writes { BUFFERS * WAVE_N * BOX * 2 } else { STAGING_BYTES };
        let (stages, shared_bytes) = self.stages(target, wave_bytes);
        let [order_a, order_b] = by_rows.map(u32::from);
        let Self { m, n, cluster } = *self;
        let values = [input as u32, out as u32, m, n, stages, buffers, order_a, order_b, cluster];
        Variant::new(&HOPPER, &values, (self.n / BOX + 1) * 128, shared_bytes)
    }
}

/// Whether the target has this kernel for this type of factor.
pub(super) fn takes(target: &Target, input: Element) -> bool {
    target.capability == 90 && matches!(input, Element::F16 | Element::Bf16)
}

pub(super) fn variants(target: &Target, types: [Element; 2]) -> impl Iterator<Item = Variant> {
    let forms = if types[1].bytes() == 2 { 8 } else { 4 };
    let variant = move |tile: &Tile, bits| {
        tile.variant(target, types, [bits & 1 != 0, bits & 2 != 0], bits & 4 != 0)
    };
    TILES.iter().flat_map(move |tile| (0..forms).map(move |bits| variant(tile, bits)))
}

/// Whether the copy engine can read or write a matrix of 16-bit elements as it lies.
pub(super) fn engine_takes(view: &View) -> bool {
    let lines = view.by_columns();
    let whole_pieces = View { rows: lines.rows.next_multiple_of(8), ..lines };
    (lines.row_step == 1 || lines.rows == 1)
        && lines.col_step > 0
        && lines.batch_stride >= 0
        && View { row_step: 1, ..whole_pieces }.suits_runs(Element::F16, 8) == Wide::Yes
}

impl Gpu<'_> {
    /// Whether this kernel is for such a product, once its factors are where the engine takes them.
    pub(super) fn suits_hopper(&self, Product { input, a, b, .. }: &Product) -> bool {
        let sizes = [a.rows, b.rows, a.cols, self.count as u64];
        takes(&self.device.target, *input) && sizes.iter().all(|size| *size <= LARGEST_SIZE)
    }

    fn tensor_map(&self, view: &View, box_lines: u32) -> Option<TensorMap> {
        let View { base, offset, batch_stride, rows, cols, col_step, .. } = view.by_columns();
        // A stride that is never used must still be a multiple of 16 bytes.
        let line = if cols > 1 { col_step as u64 } else { rows.next_multiple_of(8) };
        let (members, stride) =
            if batch_stride > 0 { (self.count as u64, batch_stride as u64) } else { (1, line) };
        let (start, device) = (base.wrapping_offset(offset as isize * 2), self.device);
        device.runtime.tensor_map(
            device.ordinal,
            start,
            [rows, cols, members],
            [line * 2, stride * 2],
            box_lines,
        )
    }

    /// Gives `false`, having done nothing, if the driver refuses a factor or there is no workspace.
    pub(super) fn multiply_on_hopper(
        &self,
        product: &Product,
        tile: &Tile,
        splits: u64,
    ) -> Result<bool> {
        let &Product { input, out, a, b, output } = product;
        let (Some(map_a), Some(map_b)) = (self.tensor_map(&a, BOX), self.tensor_map(&b, BOX))
        else {
            return Ok(false);
        };
        let shape = tile.shape(&self.device.target);
        let (_, splits) = Schedule::new(product, shape.size, splits);
        let c = &output.c;
        let plain = splits == 1 && out.bytes() == 2 && output.beta.is_zero();
        let lies_well = !c.is_by_rows() && c.wide(out) == Wide::Yes && engine_takes(c);
        let map_c = (plain && lies_well).then(|| self.tensor_map(c, WAVE_N)).flatten();
        let by_rows = [a.is_by_rows(), b.is_by_rows()];
        let variant = tile.variant(&self.device.target, [input, out], by_rows, map_c.is_some());

        let maps = [map_a, map_b, map_c.unwrap_or(TensorMap::UNUSED)];
        let batched = [a, b].map(|factor| u32::from(factor.batch_stride > 0));
        self.in_staying_blocks(product, &shape, splits, |job, blocks| {
            self.launch(&variant, blocks, &Args { maps, job, blocks, batched })
        })
    }

    /// Has `launch` start a kernel of `kernels/ring.hpp` with this many blocks. Gives `false`, having
    /// done nothing, if the workspace for the splits could not be had.
    pub(super) fn in_staying_blocks(
        &self,
        product: &Product,
        shape: &Shape,
        splits: u64,
        launch: impl FnOnce(Job, u64) -> Result<()>,
    ) -> Result<bool> {
        let (schedule, splits) = Schedule::new(product, shape.size, splits);
        let (k, tiles) = (product.a.cols, schedule.tiles() * splits * self.count as u64);
        let clusters = tiles.min((self.device.compute_units / shape.units).max(1).into());
        self.in_splits(product.output, product.out, splits as u32, |output| {
            launch(Job { output, schedule, k, tiles }, clusters * u64::from(shape.units))
        })
    }
}
