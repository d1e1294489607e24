//! Products of a matrix of any shape with a vector, and updates of one by vectors.

mod gemv;
mod gemv_block;
mod group;
mod narrow;
mod rank;
mod short_columns;
mod substitute;
mod symmetric;
mod tiny;
mod unbanded;
mod walk;

pub(super) use gemv::{direct_gemv, gemv, is_direct_gemv, serial_gemv};
pub(super) use narrow::{is_narrow_triangle, solve};
pub(super) use rank::rank_update;
pub(super) use substitute::{COLUMN_ORDER, on_column};
