//! A small model of a tiled product's time, by which a tile and a split of k are picked.
//!
//! Times are in a compute unit's cycles. The constants were fitted on an H100, to timings of every
//! tile and split on some 8000 random shapes, so as to make the pick as near to the best as can be.

use super::Product;
use super::tiled::Schedule;
use crate::gpu::Gpu;
use crate::gpu::arguments::{Element, View};

/// The part of the shorter of multiplying and fetching that the longer does not hide.
const UNHIDDEN: f32 = 0.31;
/// What memory adds to a panel's latency, and its bytes in a cycle for each compute unit.
const MEMORY_LATENCY: f32 = 960.0;
const MEMORY_BYTES: f32 = 15.0;
/// A compute unit issues from this many waves at once.
const SCHEDULERS: f32 = 4.0;
/// The part of the last round's empty places that is made up for, since the rest run faster.
const REGAINED: f32 = 0.08;
/// A compute unit that finishes early takes a whole round of blocks, not its share of a short one.
/// This part of the difference shows.
const CLUMPED: f32 = 0.5;
/// A block's time before its first panel, and what each other block of its cluster adds.
const RAMP: f32 = 580.0;
const CLUSTER_RAMP: f32 = 2900.0;
/// Bytes of sums that a block adds up and writes in a cycle.
const SUM_BYTES: f32 = 28.0;
/// The second launch of a split product, and the bytes of shares that it gets through in a cycle.
const FINISH: f32 = 5200.0;
const SHARE_BYTES: f32 = 3.6;

/// How a kernel brings its panels to the waves that multiply.
#[derive(Clone, Copy, Debug)]
pub(super) struct Feed {
    /// Bytes in a cycle that a compute unit draws from L2, when all do.
    l2_bytes: f32,
    /// What it draws beyond that if a factor's lines start within a cache line, and within a sector.
    straddling: [f32; 2],
    /// Bytes in a cycle that it can ask for, those past an edge included.
    asked_bytes: f32,
    /// From asking for a panel to having it from L2.
    latency: f32,
    /// The time between two panels in which a block multiplies nothing.
    pause: f32,
    /// On average this many waves stand at a barrier, which hurts when there are few.
    stalled_waves: f32,
}

impl Feed {
    /// The waves that multiply also copy.
    pub const SAME_WAVES: Self = Self {
        l2_bytes: 44.0,
        straddling: [0.0, 0.0],
        asked_bytes: 27.0,
        latency: 1200.0,
        pause: 31.0,
        stalled_waves: 1.3,
    };
    /// A producer runs ahead of them.
    pub const PRODUCER: Self = Self {
        l2_bytes: 53.0,
        straddling: [0.25, 0.63],
        asked_bytes: f32::INFINITY,
        latency: 0.0,
        pause: 120.0,
        stalled_waves: 0.37,
    };

    /// The bytes drawn from L2 for each element of a factor.
    fn drawn(&self, factor: &View, element: Element) -> f32 {
        let line = factor.by_columns().col_step.wrapping_mul(element.bytes().into());
        let more = |kind: usize, bytes| if line % bytes == 0 { 0.0 } else { self.straddling[kind] };
        element.bytes() as f32 * (1.0 + more(0, 128) + more(1, 32))
    }
}

/// What the model knows of a tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    /// Rows, columns, and a panel's depth.
    pub size: [u32; 3],
    /// Compute units that share the tile's columns.
    pub units: u32,
    /// Panels on their way while one is multiplied.
    pub ahead: u32,
    /// A block's waves that multiply, and how many of them keep a sum for each entry.
    pub waves: u32,
    pub waves_k: u32,
    /// Blocks that share a compute unit.
    pub resident: u32,
    /// The compute unit's multiply-adds in a cycle.
    pub rate: f32,
    pub feed: Feed,
}

impl Gpu<'_> {
    /// The candidate with the least time, and its split of k.
    pub(super) fn cheapest<T>(
        &self,
        product: &Product,
        candidates: impl Iterator<Item = (T, Shape)>,
    ) -> Option<(T, u64)> {
        let most_splits = self.most_splits(&product.output, product.out);
        let usable = candidates
            .filter(|(_, Shape { size: [m, n, _], .. })| m == n || !product.is_triangular());
        let costs =
            usable.map(|(tile, shape)| (self.best_split(product, &shape, most_splits), tile));
        costs
            .min_by(|(one, _), (other, _)| one.0.total_cmp(&other.0))
            .map(|((_, splits), tile)| (tile, splits))
    }

    fn best_split(&self, product: &Product, shape: &Shape, most_splits: u64) -> (f32, u64) {
        let Product { input, out, a, b, .. } = product;
        let (sharing, count, feed) = (shape.units as f32, self.count as f32, &shape.feed);
        let all_units = self.device.compute_units as f32;
        let units = all_units / sharing;
        let [m, n, k] = shape.size.map(|size| size as f32);
        let tiles = Schedule::unsplit(product, shape.size).tiles() as f32 * count;
        let (rows, cols, depth) = (a.rows as f32, b.rows as f32, a.cols as f32);
        let panels = (depth / k).ceil();
        let (element, result) = (input.bytes() as f32, out.accumulator().bytes() as f32);
        let ask = (m + n / sharing) * k * element / feed.asked_bytes;
        // Rows past an edge are multiplied, but not fetched.
        let drawn = m.min(rows) * feed.drawn(a, *input) + n.min(cols) * feed.drawn(b, *input);
        let draw = drawn * k / (feed.l2_bytes * sharing);
        // Of the tiles that share a panel, only the first waits for memory.
        let latency = feed.latency + MEMORY_LATENCY / (rows / m).min(cols / n).ceil();
        let bytes = ((rows + cols) * depth + rows * cols) * element * count;
        let memory = bytes / (MEMORY_BYTES * all_units);
        let write = m * n * shape.waves_k as f32 * result / (SUM_BYTES * sharing);
        let share = rows * cols * count * result / (SHARE_BYTES * all_units);

        let time = |splits: f32| {
            let load = tiles * splits / units;
            let each = load.ceil();
            let together = each.min(shape.resident as f32);
            let waves = together * shape.waves as f32;
            let turns = (waves / SCHEDULERS).ceil() * SCHEDULERS + feed.stalled_waves;
            let multiply =
                m * n * k / (shape.rate * sharing) * turns / waves + feed.pause / together;
            let fetch = ask.max(draw * load.min(1.0));
            let panel = multiply.max(fetch) + UNHIDDEN * multiply.min(fetch);
            let panel = panel.max(latency / (shape.ahead as f32 * together));
            let rounds = (each / together).ceil();
            let blocks =
                each - REGAINED * (each - load.max(1.0)) + CLUMPED * (rounds * together - each);
            let body = (blocks * (panels / splits).ceil() * panel).max(memory);
            // After the first round, other blocks work through most of a block's ramp.
            let ramps = RAMP * (1.0 + (rounds - 1.0) / together);
            let ends = ramps + CLUSTER_RAMP * (sharing - 1.0) + each * write;
            let finish = if splits > 1.0 { FINISH + share * splits } else { 0.0 };
            (body + ends + finish, splits as u64)
        };
        // The splits worth trying fill each compute unit a whole number of times.
        let most = panels.min(most_splits as f32);
        let filling = (1..=4).map(|times| (times as f32 * units / tiles).floor().min(most));
        let others = filling.filter(|splits| *splits > 1.0).map(time);
        others.fold(time(1.0), |best, other| if other.0 < best.0 { other } else { best })
    }
}
