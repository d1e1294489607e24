//! Maps and reductions.

mod direct;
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

use super::system::{is_intel, pool};
use super::target::Target;

/// The bytes of operands that repay a thread, in an engine that is bound by moving them.
pub(super) const SHARE: usize = 64 << 10;
/// A longer vector comes from memory, which feeds narrow loads faster than wide ones on AMD.
const STREAM_BYTES: usize = 4 << 20;

/// The threads worth using to read so many bytes. On Intel's servers it takes a microsecond to start
/// one and get its sums back, which is more than it saves on the shortest.
#[inline(always)]
pub(super) fn threads_to_read(bytes: usize) -> usize {
    if bytes < 3 * SHARE && is_intel() { 1 } else { pool::threads_for(bytes, SHARE) }
}

/// The target for a vector of so many bytes, where the result is the same on either.
#[inline(always)]
fn target_for(bytes: usize) -> Target {
    if bytes < STREAM_BYTES || is_intel() { Target::current() } else { Target::current().narrow() }
}
