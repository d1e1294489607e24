//! Maps and reductions.

mod find;
mod fold;
mod givens;
mod in_place;
mod map;
mod matrices;
mod reduce;
mod short;
mod wide;
mod zip;

pub(super) use in_place::{InPlace, in_place};
pub(super) use map::{axpby, map};
pub(super) use reduce::{reduce, wide_dot};
pub(super) use short::{Short, short, short_map, short_reduce};
pub(super) use zip::each_vector;

use super::target::Target;

/// The bytes of operands that repay a thread, in an engine that is bound by moving them.
pub(super) const SHARE: usize = 64 << 10;
/// A longer vector comes from memory, which feeds narrow loads faster than wide ones on AMD.
const STREAM_BYTES: usize = 4 << 20;

/// The target for a vector of so many bytes, where the result is the same on either.
#[inline(always)]
fn target_for(bytes: usize) -> Target {
    if bytes < STREAM_BYTES { Target::current() } else { Target::current().narrow() }
}
