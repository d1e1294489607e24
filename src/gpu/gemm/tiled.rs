//! Launches `kernels/gemm.hip`.

use super::Product;
use super::cost::{Feed, Shape};
use super::tiles::Tile;
use super::unit::{Family, Unit};
use crate::gpu::Gpu;
use crate::gpu::arguments::{Element, View, Wide};
use crate::gpu::kernel::{Source, Variant, source};
use crate::gpu::output::Output;
use crate::gpu::target::Target;
use crate::status::Result;

#[rustfmt::skip]
static GEMM: Source = source!(
    "gemm",
    ["output.hpp", "unit.hpp", "unit_nvidia.hpp", "unit_amd.hpp", "panel.hpp", "tile.hpp"],
    [
        "IN", "OUT", "UNIT", "TILE_M", "TILE_N", "TILE_K", "WAVES_M", "WAVES_N", "WAVES_K", "STAGES",
        "RESIDENT", "K_STEP", "K_RUN", "ORDER_A", "ORDER_B", "PAD_A", "PAD_B", "WIDE", "CONJ_B",
    ]
);

/// `Schedule` in `kernels/tile.hpp`.
#[repr(C)]
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    row_tiles: u64,
    col_tiles: u64,
    depth: u64,
    side: u64,
}

impl Schedule {
    /// For tiles and panels of this size, which is square if C is a triangle. Also gives the splits,
    /// of those wanted, that are not empty.
    pub fn new(product: &Product, size: [u32; 3], splits: u64) -> (Self, u64) {
        let k = product.a.cols;
        let depth = k.div_ceil(splits).next_multiple_of(size[2].into());
        (Self { depth, ..Self::unsplit(product, size) }, k.div_ceil(depth))
    }

    pub fn unsplit(product: &Product, [m, n, _]: [u32; 3]) -> Self {
        let Product { a, b, .. } = product;
        let (row_tiles, col_tiles, side) =
            match (a.rows.div_ceil(m.into()), product.is_triangular()) {
                (side, true) => (side.div_ceil(2), side | 1, side),
                (row_tiles, false) => (row_tiles, b.rows.div_ceil(n.into()), 0),
            };
        Self { row_tiles, col_tiles, depth: a.cols, side }
    }

    pub fn tiles(&self) -> u64 {
        self.row_tiles * self.col_tiles
    }
}

#[repr(C)]
struct Args {
    a: View,
    b: View,
    output: Output,
    schedule: Schedule,
    blocks: u64,
}

/// How a factor lies in memory, by its number in `kernels/panel.hpp`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    ByColumns,
    ByRows,
    Mirrored,
}

/// All that picks a variant, apart from the tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct Form {
    pub input: Element,
    pub out: Element,
    pub unit: Unit,
    pub orders: [Order; 2],
    pub wide: Wide,
    pub conj_b: bool,
}

impl Form {
    pub fn of(product: &Product, unit: Unit) -> Self {
        let &Product { input, out, ref a, ref b, .. } = product;
        let order = |factor: &View| match factor.is_mirrored() {
            true => (Order::Mirrored, Wide::Yes),
            false if factor.is_by_rows() => (Order::ByRows, factor.wide(input)),
            false => (Order::ByColumns, factor.wide(input)),
        };
        let ((order_a, wide_a), (order_b, wide_b)) = (order(a), order(b));
        let conj_b = input.is_complex() && a.conj != b.conj;
        Self::new([input, out], unit, [order_a, order_b], wide_a.and(wide_b), conj_b)
    }

    fn new(
        [input, out]: [Element; 2],
        mut unit: Unit,
        orders: [Order; 2],
        wide: Wide,
        conj_b: bool,
    ) -> Self {
        if input == Element::C32 && (wide != Wide::Yes || orders.contains(&Order::Mirrored)) {
            // The addresses of its many narrow copies leave no registers for a deeper step.
            unit.k_step = 1;
        }
        Self { input, out, unit, orders, wide, conj_b }
    }

    /// All that `of` can give for these types.
    pub fn all([input, out]: [Element; 2], unit: Unit) -> Vec<Self> {
        use Order::*;
        let general = [ByColumns, ByRows];
        let mut orders: Vec<_> = general.iter().flat_map(|a| general.map(|b| [*a, b])).collect();
        if Element::SCALARS.contains(&input) {
            orders
                .extend(general.iter().flat_map(|other| [[Mirrored, *other], [*other, Mirrored]]));
        }
        let mut forms = Vec::new();
        for (orders, wide) in orders
            .into_iter()
            .flat_map(|orders| [Wide::No, Wide::Yes, Wide::IfAligned].map(|wide| (orders, wide)))
        {
            for conj_b in [false, true].into_iter().take(1 + usize::from(input.is_complex())) {
                forms.push(Self::new([input, out], unit, orders, wide, conj_b));
            }
        }
        forms
    }

    /// The padding of each factor's panel, and the bytes of one stage.
    fn stage(&self, tile: &Tile) -> ([u32; 2], u32) {
        let panel = |rows: u32, order| {
            let along_k = order == Order::ByRows;
            let (lines, length) = if along_k { (rows, tile.k) } else { (tile.k, rows) };
            let line_bytes = length * self.input.bytes();
            let padding = self.unit.padding(self.input, along_k, line_bytes);
            (padding, lines * (line_bytes + padding))
        };
        let (a, b) = (panel(tile.m, self.orders[0]), panel(tile.n, self.orders[1]));
        ([a.0, b.0], a.1 + b.1)
    }

    /// The stages of this size that the tile gets. Copies through registers need exactly two.
    fn stages(&self, target: &Target, tile: &Tile, stage_bytes: u32) -> u32 {
        let whole_words = self.wide != Wide::No || self.input.bytes() >= 4;
        let asynchronous = target.copies_asynchronously() && whole_words && !self.is_mirrored();
        if asynchronous { tile.stages } else { 2 }.min(target.shared_bytes / stage_bytes)
    }

    fn is_mirrored(&self) -> bool {
        self.orders.contains(&Order::Mirrored)
    }

    /// Narrow copies need registers for their addresses: a compute unit has enough for 12 waves,
    /// or for 8 that gather a mirrored factor and also widen it.
    fn resident(&self, target: &Target, tile: &Tile) -> u32 {
        let waves = tile.waves.iter().product::<u32>();
        if self.is_mirrored() && self.unit.family == Family::Mma && self.input == Element::F32 {
            return tile.resident.min(8 / waves);
        }
        // Hopper's instructions take fewer, and there it pays to keep two large blocks.
        let roomy = self.wide == Wide::Yes
            || self.wide == Wide::No && target.capability == 90 && tile.m >= 128;
        if roomy { tile.resident } else { tile.resident.min(12 / waves) }
    }

    /// Whether the tile is compiled for this form. Mirrored factors are rare enough to do with the
    /// plainest tiles. The most complex sums leave no registers for gathering, and the large oblong
    /// tiles none for copies of half a number.
    fn has(&self, tile: &Tile) -> bool {
        let Tile { m, n, waves: [waves_m, waves_n, waves_k], .. } = *tile;
        let plain = m == n && m.is_power_of_two() && waves_m * waves_n >= 4 && waves_k == 1;
        let crowded = self.input.is_complex()
            && self.unit.family == Family::Mma
            && m * n >= 1024 * waves_m * waves_n;
        let halved = self.input == Element::C64 && self.wide != Wide::Yes;
        if self.is_mirrored() { plain && !crowded } else { !(halved && m != n && m.min(n) >= 32) }
    }

    /// `None` if the form lacks the tile, or the target has too little shared memory for it.
    pub fn shape(&self, target: &Target, tile: &Tile) -> Option<Shape> {
        let (_, stage_bytes) = self.stage(tile);
        let stages = Some(self.stages(target, tile, stage_bytes))
            .filter(|stages| *stages >= 2 && self.has(tile))?;
        let resident =
            self.resident(target, tile).min(target.shared_bytes / (stages * stage_bytes));
        Some(Shape {
            size: [tile.m, tile.n, tile.k],
            units: 1,
            ahead: stages - 1,
            waves: tile.waves.iter().product(),
            waves_k: tile.waves[2],
            resident,
            rate: self.unit.rate,
            feed: Feed::SAME_WAVES,
        })
    }

    /// For a tile that has a [`Self::shape`].
    pub fn variant(&self, target: &Target, tile: &Tile) -> Variant {
        let &Self { input, out, unit, orders, wide, conj_b } = self;
        let (&Tile { m, n, k, mut waves, .. }, resident) = (tile, self.resident(target, tile));
        // More threads than this would halve the registers that a lane can have.
        if waves.iter().product::<u32>() * target.wave > 256 && target.wave == 64 {
            waves[1] /= 2;
        }
        let (padding, stage_bytes) = self.stage(tile);
        let stages = self.stages(target, tile, stage_bytes);
        #[rustfmt::skip]
        let values = [
            input as u32, out as u32, unit.family as u32, m, n, k, waves[0], waves[1], waves[2], stages,
            resident, unit.k_step, unit.k_run(input), orders[0] as u32, orders[1] as u32,
            padding[0], padding[1], wide as u32, conj_b.into(),
        ];
        Variant::new(
            &GEMM,
            &values,
            waves.iter().product::<u32>() * target.wave,
            stages * stage_bytes,
        )
    }
}

impl Gpu<'_> {
    /// Computes the product by tiles, with k cut into `splits`. Gives `false`, having done nothing,
    /// if the workspace for that could not be had.
    pub(super) fn multiply_tiled(
        &self,
        product: &Product,
        variant: &Variant,
        tile: &Tile,
        splits: u64,
    ) -> Result<bool> {
        let &Product { a, b, output, out, .. } = product;
        let (schedule, splits) = Schedule::new(product, [tile.m, tile.n, tile.k], splits);
        let blocks = schedule.tiles() * splits * self.count as u64;
        self.in_splits(output, out, splits as u32, |output| {
            self.launch(variant, blocks, &Args { a, b, output, schedule, blocks })
        })
    }
}
