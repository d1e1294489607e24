//! The types of the factors, and how a piece of each is widened to single precision.

use super::PIECE;
use crate::cpu::simd::Lanes;
use crate::element::{Bfloat, Half, Short, widen_e4m3, widen_e5m2};

/// Zero has no bit set in any of them.
pub(super) trait Source: Copy + Sync {
    fn to_f32(self) -> f32;

    /// Must be inlined into a kernel on the vectors `S`.
    #[inline(always)]
    unsafe fn widen<S: Lanes<f32>>(from: *const Self) -> [f32; PIECE] {
        one_by_one(from)
    }
}

#[inline(always)]
unsafe fn one_by_one<T: Source>(from: *const T) -> [f32; PIECE] {
    let mut wide = [0.0; PIECE];
    for (wide, stored) in wide.iter_mut().zip(from.cast::<[T; PIECE]>().read()) {
        *wide = stored.to_f32();
    }
    wide
}

impl Source for Half {
    #[inline(always)]
    fn to_f32(self) -> f32 {
        Short::widen(self)
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    unsafe fn widen<S: Lanes<f32>>(from: *const Self) -> [f32; PIECE] {
        use std::arch::x86_64::*;
        use std::mem::transmute;
        let eight = |at: usize| from.add(at).cast::<__m128i>().read_unaligned();
        match S::LEN {
            16 => transmute::<__m512, [f32; PIECE]>(_mm512_cvtph_ps(
                from.cast::<__m256i>().read_unaligned(),
            )),
            8 => transmute::<[__m256; 2], [f32; PIECE]>([
                _mm256_cvtph_ps(eight(0)),
                _mm256_cvtph_ps(eight(8)),
            ]),
            _ => one_by_one(from),
        }
    }
}

impl Source for Bfloat {
    #[inline(always)]
    fn to_f32(self) -> f32 {
        Short::widen(self)
    }
}

impl Source for i8 {
    #[inline(always)]
    fn to_f32(self) -> f32 {
        self.into()
    }
}

/// An 8-bit number with so many bits of fraction.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Fp8<const FRACTION: u32>(u8);

impl<const FRACTION: u32> Source for Fp8<FRACTION> {
    #[inline(always)]
    fn to_f32(self) -> f32 {
        if FRACTION == 3 { widen_e4m3(self.0) } else { widen_e5m2(self.0) }
    }
}

/// Fills `room` with `len` elements that are `step` apart, and then with the last again if it `repeats`,
/// or else with zeros. Unlike a zero, a repeat raises no flag of its own when it meets an Inf.
#[inline(never)]
pub(super) unsafe fn gather<T: Source>(
    room: &mut [T],
    from: *const T,
    step: isize,
    len: usize,
    repeats: bool,
) -> *const T {
    let (given, rest) = room.split_at_mut(len.min(room.len()));
    for (at, element) in given.iter_mut().enumerate() {
        *element = *from.offset(at as isize * step);
    }
    rest.fill(given.last().copied().filter(|_| repeats).unwrap_or(std::mem::zeroed()));
    room.as_ptr()
}
