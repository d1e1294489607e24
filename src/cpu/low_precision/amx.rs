//! Intel's matrix unit, for bf16 and for bytes. A tile is two by two of its registers.

use super::PIECE;
use super::extensions::Extension;
use super::pack::{Bytes, pack};
use super::unit::{Tile, Unit};
use super::x86::{BFLOATS, SIDE, may_flush, multiply_small_bfloats};
use crate::cpu::system::scratch::Stack;
use crate::element::Element;
use std::arch::asm;
use std::arch::x86_64::*;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

const OF_BFLOATS: Unit = Unit { speed: 8, multiply: multiply_bfloats, session, ..BFLOATS };
const OF_BYTES: Unit = Unit {
    group: 4,
    speed: 16,
    packers: [pack::<Bytes>; 2],
    surveys: [None; 2],
    multiply: multiply_bytes,
    ..OF_BFLOATS
};

/// For a CPU with AVX-512 BW.
pub(super) fn unit(element: Element) -> Option<Unit> {
    match element {
        Element::Bf16 if is_usable() => Some(OF_BFLOATS),
        Element::I8 if is_usable() => Some(OF_BYTES),
        _ => None,
    }
}

/// Asks Linux for the registers, once. It refuses if a thread's signal stack could not hold them.
fn is_usable() -> bool {
    const BF16_TILE_INT8: u32 = 1 << 22 | 1 << 24 | 1 << 25;
    const REQUEST_PERMISSION: libc::c_long = 0x1023;
    const TILE_DATA: libc::c_long = 18;
    const UNKNOWN: u8 = 2;
    static ANSWER: AtomicU8 = AtomicU8::new(UNKNOWN);
    if ANSWER.load(Relaxed) == UNKNOWN {
        let is_usable = Extension::Amx.is_allowed()
            && __cpuid_count(7, 0).edx & BF16_TILE_INT8 == BF16_TILE_INT8
            // SAFETY: the request takes no pointer.
            && unsafe { libc::syscall(libc::SYS_arch_prctl, REQUEST_PERMISSION, TILE_DATA) } == 0;
        ANSWER.store(is_usable.into(), Relaxed);
    }
    ANSWER.load(Relaxed) == 1
}

/// Releasing the registers afterwards keeps them out of context switches.
unsafe fn session(work: &mut dyn FnMut()) {
    // Palette 1, with 16 rows of 64 bytes in each of the eight registers.
    let mut shapes = [0_u8; 64];
    shapes[0] = 1;
    (0..8).for_each(|tile| (shapes[16 + 2 * tile], shapes[48 + tile]) = (64, 16));
    asm!("ldtilecfg [{}]", in(reg) shapes.as_ptr(), options(nostack, readonly));
    work();
    asm!("tilerelease", options(nostack, nomem));
}

/// Writes the product to columns that are `pitch` words apart, or if it `adds` adds it to them. A's panel
/// is prefetched from L2 two steps early.
macro_rules! product {
    ($instruction:literal, $tile:expr, $to:expr, $pitch:expr, $adds:expr) => {
        asm!(
            "tilezero tmm0", "tilezero tmm1", "tilezero tmm2", "tilezero tmm3",
            "test {adds}, {adds}", "jz 2f",
            "tileloadd tmm0, [{left} + {pitch}]", "tileloadd tmm1, [{left} + {pitch} + 64]",
            "tileloadd tmm2, [{right} + {pitch}]", "tileloadd tmm3, [{right} + {pitch} + 64]",
            "2:",
            "tileloadd tmm4, [{b} + {line}]",
            "tileloadd tmm6, [{a} + 2 * {line}]",
            concat!($instruction, " tmm0, tmm4, tmm6"),
            ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15", r"prefetcht0 [{a} + 4096 + 64 * \n]", ".endr",
            "tileloadd tmm7, [{a} + 2 * {line} + 64]",
            concat!($instruction, " tmm1, tmm4, tmm7"),
            "tileloadd tmm5, [{b} + {line} + 1024]",
            concat!($instruction, " tmm2, tmm5, tmm6"),
            ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15", r"prefetcht0 [{a} + 5120 + 64 * \n]", ".endr",
            concat!($instruction, " tmm3, tmm5, tmm7"),
            "add {a}, 2048", "add {b}, 2048", "sub {words}, 16", "jnz 2b",
            "tilestored [{left} + {pitch}], tmm0", "tilestored [{left} + {pitch} + 64], tmm1",
            "tilestored [{right} + {pitch}], tmm2", "tilestored [{right} + {pitch} + 64], tmm3",
            a = inout(reg) $tile.a.add(PIECE) => _,
            b = inout(reg) $tile.b.add(PIECE) => _,
            words = inout(reg) $tile.words => _,
            adds = in(reg) usize::from($adds),
            line = in(reg) 64_usize,
            left = in(reg) $to,
            right = in(reg) $to.add(PIECE * $pitch),
            pitch = in(reg) 4 * $pitch,
            options(nostack),
        )
    };
}

#[target_feature(enable = "avx512f")]
unsafe fn multiply_bfloats(tile: &Tile) {
    if may_flush(tile) {
        return multiply_small_bfloats(tile);
    }
    // The unit would flush a subnormal sum that it was given, so it never starts from the old ones.
    let mut room = Stack::<{ 4 * SIDE * SIDE }>::new();
    let (to, pitch) = if tile.adds { (room.start(), SIDE) } else { (tile.sums, tile.pitch) };
    product!("tdpbf16ps", tile, to, pitch, false);
    if tile.adds {
        for (j, i) in (0..SIDE).flat_map(|j| [(j, 0), (j, PIECE)]) {
            let sums = tile.sums.add(j * tile.pitch + i).cast::<__m512>();
            sums.write_unaligned(_mm512_add_ps(
                sums.read_unaligned(),
                *to.add(j * SIDE + i).cast(),
            ));
        }
    }
}

unsafe fn multiply_bytes(tile: &Tile) {
    product!("tdpbssd", tile, tile.sums, tile.pitch, tile.adds);
}
