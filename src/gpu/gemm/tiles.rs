//! The tiles that `kernels/gemm.hip` is compiled for.

use super::unit::Family;
use crate::gpu::arguments::Element::{self, *};

/// A block's part of D, and how its warps share it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tile {
    pub m: u32,
    pub n: u32,
    /// A panel's depth.
    pub k: u32,
    /// Warps along m, n and k.
    pub warps: [u32; 3],
    /// Panels in shared memory, if it has room and copies are asynchronous.
    pub stages: u32,
    /// Blocks that the registers let share a compute unit.
    pub resident: u32,
    /// It is also compiled for stream-K.
    pub streams: bool,
}

const fn tile([m, n, k]: [u32; 3], warps: [u32; 3], stages: u32, resident: u32) -> Tile {
    Tile { m, n, k, warps, stages, resident, streams: false }
}

impl Tile {
    const fn streaming(self) -> Self {
        Self { streams: true, ..self }
    }

    const fn deeper(self, times: u32) -> Self {
        Self { k: self.k * times, ..self }
    }
}

// Each list has tiles for large products, of several sizes so that one fills its last wave; then
// ones whose warps split k, for few tiles or a thin D; and then ones of few warps, for batches of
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
    tile([128, 128, 32], [2, 4, 1], 3, 1).streaming(),
    tile([128, 112, 32], [4, 2, 1], 3, 1),
    tile([128, 80, 32], [4, 2, 1], 3, 1),
    tile([128, 64, 16], [4, 2, 1], 3, 2),
    tile([96, 96, 32], [2, 4, 1], 3, 1).streaming(),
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
    tile([96, 64, 16], [4, 2, 1], 4, 1).streaming(),
    tile([80, 64, 16], [2, 4, 1], 4, 1).streaming(),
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

// The rest fit 64 KiB of shared memory, and 256 registers a lane on warps of either size.

const LOW_PRECISION: &[Tile] = &[
    tile([128, 128, 32], [2, 4, 1], 4, 1),
    tile([64, 64, 64], [2, 2, 1], 4, 2),
    tile([32, 16, 128], [2, 1, 2], 4, 2),
    tile([16, 32, 128], [1, 2, 2], 4, 2),
    tile([32, 32, 32], [1, 1, 1], 2, 8),
];
/// The large tile is deep enough for each thread to have 16 bytes of each panel to copy.
const AMD_I8: &[Tile] = &[
    LOW_PRECISION[0].deeper(2),
    LOW_PRECISION[1],
    LOW_PRECISION[2],
    LOW_PRECISION[3],
    LOW_PRECISION[4],
];
const FP8: &[Tile] = &[AMD_I8[0], AMD_I8[2]];
const FOUR_BYTES: &[Tile] = &[
    tile([128, 128, 16], [2, 4, 1], 3, 1),
    tile([64, 64, 16], [2, 2, 1], 3, 2),
    tile([64, 16, 32], [2, 1, 2], 3, 2),
];
/// A dot product takes a word where FMA takes a number.
const DOT_F16: &[Tile] =
    &[FOUR_BYTES[0].deeper(2), FOUR_BYTES[1].deeper(2), FOUR_BYTES[2].deeper(2)];
const DOT_I8: &[Tile] =
    &[FOUR_BYTES[0].deeper(4), FOUR_BYTES[1].deeper(4), FOUR_BYTES[2].deeper(4)];
const EIGHT_BYTES: &[Tile] =
    &[tile([64, 64, 16], [2, 2, 1], 3, 2).streaming(), tile([32, 16, 32], [2, 1, 2], 3, 2)];
const SIXTEEN_BYTES: &[Tile] =
    &[tile([32, 32, 16], [2, 2, 1], 3, 2), tile([32, 16, 16], [2, 1, 2], 3, 2)];

/// The one tile of the FMA loop that stands by where there is another unit.
pub(super) fn fallback(element: Element) -> Tile {
    let plain = |tile: &&Tile| tile.m == tile.n && tile.m <= 64;
    let tiles = of(Family::Fma, element);
    Tile { streams: false, ..*tiles.iter().find(plain).unwrap_or(&tiles[0]) }
}

pub(super) fn of(family: Family, element: Element) -> &'static [Tile] {
    match (family, element) {
        (Family::Mma, F32) => MMA_F32,
        (Family::Mma, F64) => MMA_F64,
        (Family::Mma, C32) => MMA_C32,
        (Family::Mma, C64) => MMA_C64,
        (Family::Dot, F16) => DOT_F16,
        (Family::Dot, I8) => DOT_I8,
        (Family::Mfma | Family::Wmma, I8) => AMD_I8,
        (Family::Mma | Family::Mfma | Family::Wmma, F16 | Bf16 | I8) => LOW_PRECISION,
        (Family::Mma | Family::Mfma | Family::Wmma, E4m3 | E5m2) => FP8,
        (_, F64 | C32) => EIGHT_BYTES,
        (_, C64) => SIXTEEN_BYTES,
        (_, E4m3 | E5m2) => &FOUR_BYTES[1..2],
        (_, F32 | F16 | Bf16 | I8 | I32) => FOUR_BYTES,
    }
}
