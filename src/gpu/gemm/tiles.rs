//! The tiles that `kernels/gemm.hip` is compiled for.

use super::unit::{Family, Unit};
use crate::gpu::arguments::Element::{self, *};

/// A block's part of C, and how its waves share it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tile {
    pub m: u32,
    pub n: u32,
    /// A panel's depth.
    pub k: u32,
    /// Waves along m, n and k.
    pub waves: [u32; 3],
    /// Panels in shared memory, if it has room and copies are asynchronous.
    pub stages: u32,
    /// Blocks that the registers let share a compute unit.
    pub resident: u32,
}

const fn tile([m, n, k]: [u32; 3], waves: [u32; 3], stages: u32, resident: u32) -> Tile {
    Tile { m, n, k, waves, stages, resident }
}

// Each list has tiles for large products, of several sizes so that one fills its last round; then
// ones whose waves split k, for few tiles or a narrow C; and then ones of few waves, for batches of
// small matrices.

const MMA_F32: &[Tile] = &[
    tile([64, 64, 16], [2, 2, 1], 3, 3),
    tile([48, 48, 16], [1, 2, 1], 3, 4),
    tile([64, 32, 32], [2, 1, 2], 4, 3),
    tile([32, 32, 64], [1, 1, 4], 3, 3),
    tile([32, 16, 128], [1, 1, 8], 4, 1),
    tile([16, 64, 64], [1, 2, 2], 4, 2),
    tile([16, 16, 128], [1, 1, 4], 3, 3),
    tile([32, 32, 16], [1, 1, 1], 3, 12),
    tile([16, 16, 16], [1, 1, 1], 2, 16),
];
const MMA_F64: &[Tile] = &[
    tile([128, 128, 32], [2, 4, 1], 3, 1),
    tile([128, 112, 32], [4, 2, 1], 3, 1),
    tile([128, 80, 32], [4, 2, 1], 3, 1),
    tile([128, 64, 16], [4, 2, 1], 3, 2),
    tile([96, 96, 32], [2, 4, 1], 3, 1),
    tile([96, 64, 16], [2, 2, 1], 3, 2),
    tile([64, 64, 16], [2, 2, 1], 3, 3),
    tile([64, 48, 16], [2, 2, 1], 3, 3),
    tile([48, 48, 16], [1, 2, 1], 3, 5),
    tile([64, 64, 32], [2, 2, 2], 4, 1),
    tile([64, 48, 32], [2, 2, 2], 4, 1),
    tile([128, 32, 32], [4, 1, 2], 4, 1),
    tile([80, 32, 32], [1, 2, 4], 6, 1),
    tile([64, 32, 32], [2, 1, 2], 4, 2),
    tile([48, 32, 32], [1, 2, 4], 4, 2),
    tile([32, 32, 32], [1, 1, 4], 3, 3),
    tile([32, 16, 64], [1, 1, 8], 4, 1),
    tile([16, 64, 32], [1, 2, 2], 4, 2),
    tile([16, 16, 64], [1, 1, 4], 3, 3),
    tile([32, 32, 16], [2, 1, 1], 3, 8),
    tile([16, 16, 16], [1, 1, 1], 2, 16),
];
const MMA_C32: &[Tile] = &[
    tile([64, 64, 16], [2, 2, 1], 3, 2),
    tile([64, 16, 16], [4, 1, 1], 4, 2),
    tile([64, 8, 16], [4, 1, 1], 4, 2),
    tile([32, 32, 32], [2, 2, 2], 3, 1),
    tile([16, 16, 32], [1, 1, 4], 3, 3),
    tile([32, 32, 16], [2, 2, 1], 3, 3),
    tile([24, 24, 8], [1, 1, 1], 3, 12),
    tile([16, 16, 16], [1, 1, 1], 2, 12),
];
const MMA_C64: &[Tile] = &[
    tile([96, 64, 16], [4, 2, 1], 4, 1),
    tile([80, 64, 16], [2, 4, 1], 4, 1),
    tile([64, 48, 16], [2, 2, 1], 3, 2),
    tile([48, 48, 16], [2, 2, 1], 3, 2),
    tile([48, 32, 16], [2, 2, 1], 3, 3),
    tile([32, 32, 16], [2, 2, 1], 3, 3),
    tile([48, 48, 32], [2, 2, 2], 3, 1),
    tile([32, 32, 32], [2, 2, 2], 3, 1),
    tile([64, 16, 16], [4, 1, 1], 4, 2),
    tile([64, 8, 16], [4, 1, 1], 4, 2),
    tile([8, 64, 16], [1, 2, 2], 4, 2),
    tile([16, 16, 32], [1, 1, 4], 3, 3),
    tile([32, 32, 8], [2, 1, 1], 3, 6),
    tile([24, 24, 8], [1, 1, 1], 3, 10),
    tile([16, 16, 8], [1, 1, 1], 3, 16),
];

// The rest fit 64 KiB of shared memory, and 256 registers a lane on waves of either size.

const MATRIX_NARROW: &[Tile] = &[
    tile([128, 128, 32], [2, 4, 1], 4, 1),
    tile([64, 64, 64], [2, 2, 1], 4, 2),
    tile([32, 16, 128], [2, 1, 2], 4, 2),
    tile([16, 32, 128], [1, 2, 2], 4, 2),
    tile([32, 32, 32], [1, 1, 1], 2, 8),
];
const FOUR_BYTES: &[Tile] = &[
    tile([128, 128, 16], [2, 4, 1], 3, 1),
    tile([64, 64, 16], [2, 2, 1], 3, 2),
    tile([64, 16, 32], [2, 1, 2], 3, 2),
];
const EIGHT_BYTES: &[Tile] =
    &[tile([64, 64, 16], [2, 2, 1], 3, 2), tile([32, 16, 32], [2, 1, 2], 3, 2)];
const SIXTEEN_BYTES: &[Tile] =
    &[tile([32, 32, 16], [2, 2, 1], 3, 2), tile([32, 16, 16], [2, 1, 2], 3, 2)];

pub(super) fn of(unit: &Unit, element: Element) -> &'static [Tile] {
    match (unit.family, element) {
        (Family::Mma, F32) => MMA_F32,
        (Family::Mma, F64) => MMA_F64,
        (Family::Mma, C32) => MMA_C32,
        (Family::Mma, C64) => MMA_C64,
        (Family::Mma | Family::Mfma | Family::Wmma, F16 | Bf16 | I8) => MATRIX_NARROW,
        (_, F64 | C32) => EIGHT_BYTES,
        (_, C64) => SIXTEEN_BYTES,
        _ => FOUR_BYTES,
    }
}
