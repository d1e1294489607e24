//! Matrix products. `problem` describes one, `planner` ranks the plans for it with the model of `cost`
//! and a table of `tuning`, and `execute` runs the first plan that is available. The other modules
//! each know one kernel.

mod cost;
mod cost_wgmma;
mod direct;
mod execute;
mod fused;
mod groups;
mod interim;
mod mirror;
mod model;
mod plan;
mod planner;
mod planner_wgmma;
mod planning;
mod problem;
mod proof;
mod repack;
mod repacking;
mod route;
mod schedule;
mod split_bf16;
mod split_bf16_wgmma;
mod split_int8;
mod tiled;
mod tiles;
pub(super) mod tuning;
mod unit;
mod wgmma;
mod wgmma_tiles;

pub use model::{GpuModel, ModelledProduct};
pub(super) use planning::Planning;
pub(super) use split_int8::RESIDUES;

use super::arguments::Element;
use super::kernel::{Kernel, Variant};
use super::target::Target;

pub(super) fn variants(target: &Target) -> Vec<Variant> {
    let mut all = Vec::from(mirror::variants());
    for types in Element::PRODUCTS {
        all.extend(direct::variants(types).chain(split_bf16::variants(target, types[0])));
    }
    let only_fused = Element::fused_products().filter(|types| !Element::PRODUCTS.contains(types));
    for types in Element::PRODUCTS.into_iter().chain(only_fused) {
        all.extend(
            tiled::variants(target, types).into_iter().chain(wgmma::variants(target, types)),
        );
        all.extend(interim::variants(target, types));
    }
    if split_int8::has_the_mode(target) {
        all.extend(split_int8::variants().chain(direct::variants(RESIDUES)));
        all.extend(
            tiled::variants(target, RESIDUES).into_iter().chain(wgmma::variants(target, RESIDUES)),
        );
    }
    let with_maps = [false, wgmma::has_type(target, Element::F16)];
    all.extend(with_maps.map(|maps| groups::TableKernel::new(target, maps).variant()));
    all
}
