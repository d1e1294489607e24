//! Matrix products: which kernel takes which problem.

mod cost;
mod direct;
mod hopper;
mod hopper_parts;
mod parts;
mod proof;
mod repack;
mod tiled;
mod tiles;
mod unit;

use super::Gpu;
use super::arguments::{Element, View, Wide};
use super::kernel::Variant;
use super::output::Output;
use super::target::Target;
use crate::status::{Error, Result, Status};
use tiled::Form;
use unit::Unit;

/// `c = alpha a bᵀ + beta c`, where C is contiguous down its columns.
#[derive(Clone, Copy, Debug)]
pub(super) struct Product {
    input: Element,
    out: Element,
    a: View,
    /// Transposed, so that both factors have k along their rows.
    b: View,
    output: Output,
}

/// Up to this k, a C of at most half the smallest tile is not worth a tile.
const SHORT: u64 = 32;
/// Up to this m or n, or twice this for both, `wgmma`'s smallest tile is mostly padding, and `mma`
/// keeps up with the memory.
const THIN: u64 = 16;
/// Up to this k, moving C is all the work.
const SHALLOW: u64 = 4;
/// From this many multiply-adds on, the launches that repack cost less than they save.
const WORTH_REPACKING: u64 = 1 << 24;

impl Product {
    /// `output = alpha a b + beta output`.
    pub fn new(input: Element, out: Element, a: View, b: View, mut output: Output) -> Self {
        let (mut a, mut b) = (a, b.transpose());
        if output.c.is_by_rows() {
            (a, b, output.c) = (b, a, output.c.transpose());
        }
        if output.alpha.is_zero() || a.cols == 0 {
            (a.cols, b.cols, output) = (0, 0, output.with_no_sum());
        }
        // Kernels conjugate only B, and then the sum: conj(a) b is conj(a conj(b)).
        output.conj = a.conj.into();
        Self { input, out, a, b, output }
    }

    /// Whether only a triangle of C is wanted. It is then a whole square's.
    fn is_triangular(&self) -> bool {
        self.output.c.lowest == 0 || self.output.c.highest == 0
    }
}

pub(super) fn variants(target: &Target) -> Vec<Variant> {
    let mut all = Vec::new();
    for types @ [input, out] in Element::PRODUCTS {
        all.extend([false, true].map(|wide| direct::variant(input, out, wide)));
        let best = Unit::best(target, input);
        for unit in [best].into_iter().chain(best.family.needs_proof().then(|| Unit::plain(input)))
        {
            for form in Form::all(types, unit) {
                let fitting = tiles::of(&unit, input)
                    .iter()
                    .filter(|tile| form.shape(target, tile).is_some());
                all.extend(fitting.map(|tile| form.variant(target, tile)));
            }
        }
        all.extend(parts::variants(target, input));
        if hopper::takes(target, input) {
            all.extend(hopper::variants(target, types).chain([repack::variant()]));
        }
    }
    all
}

impl Gpu<'_> {
    pub(super) fn multiply(&self, product: &Product) -> Result<()> {
        let Product { input, a, b, .. } = product;
        let (m, n, k) = (a.rows, b.rows, a.cols);
        if m == 0 || n == 0 {
            return Ok(());
        }
        let general = !a.is_mirrored() && !b.is_mirrored();
        let unit = Unit::best(&self.device.target, *input);
        let tiny = k <= SHORT
            && tiles::of(&unit, *input)
                .iter()
                .all(|tile| m.saturating_mul(n) <= (tile.m * tile.n / 2).into());
        if k == 0 || general && (k <= SHALLOW || tiny) {
            return self.multiply_directly(product);
        }
        let thin = m.min(n) <= THIN && a.wide(*input).and(b.wide(*input)) == Wide::Yes;
        let padded = thin || m.max(n) <= 2 * THIN;
        if !padded && self.suits_hopper(product) && self.try_hopper(product)? {
            return Ok(());
        }
        self.multiply_with(unit, product)
    }

    /// Gives `false`, having done nothing, if another kernel should do the work.
    fn try_hopper(&self, product: &Product) -> Result<bool> {
        let Product { a, b, .. } = product;
        if !hopper::engine_takes(a) || !hopper::engine_takes(b) {
            let work = (a.rows * b.rows).saturating_mul(a.cols).saturating_mul(self.count as u64);
            return Ok(work >= WORTH_REPACKING && self.multiply_repacked(product)?);
        }
        let fitting = hopper::TILES.iter().filter(|tile| tile.cluster <= self.device.compute_units);
        let shapes = fitting.map(|tile| (tile, tile.shape(&self.device.target)));
        self.cheapest(product, shapes)
            .map_or(Ok(false), |(tile, splits)| self.multiply_on_hopper(product, tile, splits))
    }

    fn multiply_with(&self, unit: Unit, product: &Product) -> Result<()> {
        let (input, target, form) = (&product.input, &self.device.target, Form::of(product, unit));
        let shapes = tiles::of(&unit, *input)
            .iter()
            .filter_map(|tile| Some((tile, form.shape(target, tile)?)));
        let Some((tile, splits)) = self.cheapest(product, shapes) else {
            let message =
                format_args!("{} has too little shared memory for any GEMM tile", target.name);
            return Err(Error::new(Status::ArchMismatch, message));
        };
        let variant = form.variant(target, tile);
        if unit.family.needs_proof() && !self.trusts(&form, tile, &variant)? {
            return self.multiply_with(Unit::plain(*input), product);
        }
        match self.multiply_tiled(product, &variant, tile, splits)? {
            true => Ok(()),
            false => self.without_workspace().multiply_with(unit, product),
        }
    }
}
