//! Launches `kernels/gemm_parts.hip`, which cuts single-precision factors into parts as it goes.

use super::Product;
use super::cost::{Feed, Shape};
use super::hopper::{BOX, Job, RATE, STAGING_BYTES, WAVE_N};
use super::parts::{TERMS, reals};
use crate::gpu::Gpu;
use crate::gpu::arguments::{Element, View, Wide};
use crate::gpu::kernel::{Source, Variant, source};
use crate::status::Result;

static GEMM_PARTS: Source = source!(
    "gemm_parts",
    ["output.hpp", "tile.hpp", "hopper.hpp", "ring.hpp", "terms.hpp"],
    ["TYPE", "IN", "TILE_M", "TILE_N", "STAGES", "ORDER_A", "ORDER_B", "WIDE"]
);

/// A tile's side in real numbers. Registers hold two sets of sums for no larger one.
const SIDE: u32 = 2 * BOX;
/// A stage has three parts of each factor, and two gates. Shared memory holds no more of them.
const STAGES: u32 = 2;
const STAGE_BYTES: u32 = 2 * 3 * SIDE * BOX * 2 + 16;

#[repr(C)]
struct Args {
    a: View,
    b: View,
    job: Job,
    blocks: u64,
}

fn shape(element: Element) -> Shape {
    let reals = reals(element) as u32;
    let rate = RATE / (TERMS as u32 * reals * reals) as f32;
    Shape {
        size: [SIDE / reals, SIDE, BOX / reals],
        units: 1,
        ahead: STAGES,
        waves: 4,
        waves_k: 1,
        resident: 1,
        rate,
        feed: Feed::PRODUCER,
    }
}

fn variant(element: Element, flags: [bool; 3]) -> Variant {
    let ([m, n, _], [order_a, order_b, wide]) = (shape(element).size, flags.map(u32::from));
    let values = [element as u32, Element::Bf16 as u32, m, n, STAGES, order_a, order_b, wide];
    Variant::new(&GEMM_PARTS, &values, 512, STAGES * STAGE_BYTES + SIDE / WAVE_N * STAGING_BYTES)
}

pub(super) fn variants(element: Element) -> impl Iterator<Item = Variant> {
    (0..8).map(move |bits| variant(element, [1, 2, 4].map(|bit| bits & bit != 0)))
}

impl Gpu<'_> {
    /// For general factors that are within the range of `super::parts`, or a zero alpha.
    pub(super) fn cut_and_multiply(&self, product: &Product) -> Result<()> {
        let &Product { input, a, b, .. } = product;
        let wide = a.wide(input).and(b.wide(input)) == Wide::Yes;
        let (variant, shape) =
            (variant(input, [a.is_by_rows(), b.is_by_rows(), wide]), shape(input));
        let splits = self.cheapest(product, [((), shape)].into_iter()).map_or(1, |((), it)| it);
        let done = self.in_staying_blocks(product, &shape, splits, |job, blocks| {
            self.launch(&variant, blocks, &Args { a, b, job, blocks })
        })?;
        if done { Ok(()) } else { self.without_workspace().cut_and_multiply(product) }
    }
}
