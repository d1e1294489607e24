//! The finite list of all kernels that a target may launch.

use super::kernel::{Kernel, Variant};
use super::target::Target;
use super::{
    epilogue, factor_rows, fill, gemm, gemv, gemv_direct, givens, map, panel, rank_update, reduce,
    semiring, symv, triangle_small, triangular,
};
use std::collections::HashSet;

pub(crate) fn variants(target: &Target) -> Vec<Variant> {
    let mut all = gemm::variants(target);
    all.extend(epilogue::variants().chain([fill::FILL.variant()]));
    all.extend(gemv::variants(target).chain(symv::variants()).chain(triangular::variants(target)));
    all.extend(map::variants().chain(reduce::variants()).chain(panel::variants()));
    all.extend(rank_update::variants().chain(givens::variants()).chain(semiring::variants()));
    all.extend(gemv_direct::variants().chain(factor_rows::variants()));
    all.extend(triangle_small::variants(target));
    let mut seen = HashSet::new();
    all.retain(|variant| seen.insert(*variant));
    all
}
