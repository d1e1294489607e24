//! Arm's dot products of bytes.

use super::extensions::Extension;
use super::pack::{Bytes, pack};
use super::unit::{Arithmetic, Tile, Unit};
use crate::cpu::target::Target;
use crate::element::Element;
use std::arch::aarch64::*;
use std::arch::{asm, is_aarch64_feature_detected};

const DOTS: Unit = Unit {
    size: [16, 6],
    group: 4,
    speed: 4,
    packers: [pack::<Bytes>; 2],
    multiply,
    ..Unit::INTEGERS
};

pub(super) fn best(element: Element, _work: usize) -> Option<Unit> {
    let suits = element == Element::I8 && Target::current() == Target::Neon;
    (suits && Extension::Dot.is_allowed() && is_aarch64_feature_detected!("dotprod"))
        .then_some(DOTS)
}

#[target_feature(enable = "dotprod")]
unsafe fn multiply(tile: &Tile) {
    let step = |mut sums: uint32x4_t, a: uint32x4_t, b: uint32x4_t| {
        asm!(
            "sdot {0:v}.4s, {1:v}.16b, {2:v}.16b",
            inout(vreg) sums, in(vreg) a, in(vreg) b,
            options(pure, nomem, nostack, preserves_flags),
        );
        sums
    };
    let (start, splat, add) =
        (|_| vdupq_n_u32(0), |word| vdupq_n_u32(word), |a, b| vaddq_u32(a, b));
    tile.on_vectors::<_, 4, 6>([0, 6], Arithmetic(start, splat, step, add));
}
