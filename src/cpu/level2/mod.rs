//! Products of a matrix of any shape with a vector, and updates of one by vectors.

mod gemv;
mod group;
mod low;
mod rank;
mod staggered;
mod stretch;
mod substitute;
mod symmetric;
mod unbanded;
mod walk;

pub(super) use gemv::{Product, gemv, serial_gemv, small_gemv};
pub(super) use group::comes_from_memory;
pub(super) use low::{Lows, lows};
pub(super) use rank::{Ranks, Update, rank_update, ranks, small_update};
pub(super) use stretch::{Stretches, stretches};
pub(super) use substitute::{column_order, on_column};
pub(super) use symmetric::{Symmetrics, symmetrics};

use super::system::scratch::{STACK_BYTES, Stack};

/// Room for a stretch of a strided vector. An engine has up to two.
const ROOM_BYTES: usize = STACK_BYTES / 2;
type Room = Stack<ROOM_BYTES>;
