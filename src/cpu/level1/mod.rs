//! Maps and reductions.

mod combine;
mod direct;
mod find;
mod fold;
mod givens;
mod in_place;
mod map;
mod matrices;
mod partials;
mod reduce;
mod strided;
mod wide;
mod zip;

pub(super) use combine::axpby;
pub(super) use direct::{
    direct_map, direct_reduce, is_direct_map, is_direct_reduce, short_strided_map,
};
pub(super) use in_place::{InPlace, in_place};
pub(super) use map::map;
pub(super) use partials::Partials;
pub(super) use reduce::{reduce, wide_dot};
pub(super) use zip::each_vector;

/// The variants of a kernel that takes a step of one, and any step.
const ADJACENT: usize = 0;
const STRIDED: usize = 1;
