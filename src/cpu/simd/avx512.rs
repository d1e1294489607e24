//! Vectors of 512 bits, with mask registers.

use super::{Simd, Target, methods};
use std::arch::x86_64::*;

#[derive(Clone, Copy)]
pub(in crate::cpu) struct Singles(__m512);

#[derive(Clone, Copy)]
pub(in crate::cpu) struct Doubles(__m512d);

/// The same vector, from an origin that the compiler cannot see.
///
/// LLVM 22 folds a masked load into an operation with the same mask, and may later split it off
/// again without the mask, which reads past the operand. Every masked load goes through here.
#[inline]
#[target_feature(enable = "avx512f")]
unsafe fn opaque(mut vector: __m512) -> __m512 {
    std::arch::asm!("/* {} */", inout(zmm_reg) vector, options(pure, nomem, nostack, preserves_flags));
    vector
}

/// [`Simd::ordered`].
#[inline]
#[target_feature(enable = "avx512f")]
unsafe fn ordered(mut vector: __m512) -> __m512 {
    std::arch::asm!("/* {} */", inout(zmm_reg) vector, options(nostack, preserves_flags));
    vector
}

/// [`Simd::exchange`] for blocks of this many bytes.
#[inline(always)]
unsafe fn exchange(a: __m512d, b: __m512d, bytes: usize) -> (__m512d, __m512d) {
    match bytes {
        32 => (_mm512_shuffle_f64x2(a, b, 0x44), _mm512_shuffle_f64x2(a, b, 0xee)),
        16 => (
            _mm512_permutex2var_pd(a, _mm512_setr_epi64(0, 1, 8, 9, 4, 5, 12, 13), b),
            _mm512_permutex2var_pd(a, _mm512_setr_epi64(2, 3, 10, 11, 6, 7, 14, 15), b),
        ),
        8 => (_mm512_unpacklo_pd(a, b), _mm512_unpackhi_pd(a, b)),
        _ => {
            let (a, b) = (_mm512_castpd_ps(a), _mm512_castpd_ps(b));
            let even = _mm512_mask_moveldup_ps(a, 0xaaaa, b);
            (_mm512_castps_pd(even), _mm512_castps_pd(_mm512_mask_movehdup_ps(b, 0x5555, a)))
        }
    }
}

/// Half a vector from each address. Inserting from memory leaves the one shuffle unit free, so
/// the compiler is kept from merging it with the shuffles that follow.
#[inline(always)]
unsafe fn halves<R>(low: *const R, high: *const R) -> __m512 {
    let low = _mm512_castps256_ps512(_mm256_loadu_ps(low.cast()));
    opaque(_mm512_insertf32x8(low, _mm256_loadu_ps(high.cast()), 1))
}

impl Simd for Singles {
    type Real = f32;
    type Mask = __mmask16;
    const TARGET: Target = Target::Avx512;

    methods! {
        fn splat(value: f32) -> Self = Self(_mm512_set1_ps(value));
        fn pairs(even: f32, odd: f32) -> Self = Self(_mm512_setr4_ps(even, odd, even, odd));
        fn load(from: *const f32) -> Self = Self(_mm512_loadu_ps(from));
        fn store(self, to: *mut f32) = _mm512_storeu_ps(to, self.0);
        fn mask(bits: u32) -> u16 = bits as u16;
        fn load_masked(from: *const f32, mask: u16) -> Self = Self(opaque(_mm512_maskz_loadu_ps(mask, from)));
        fn load_padded(from: *const f32, mask: u16) -> Self =
            Self(opaque(_mm512_mask_loadu_ps(Self::splat(f32::NAN).0, mask, from)));
        fn store_masked(self, to: *mut f32, mask: u16) = _mm512_mask_storeu_ps(to, mask, self.0);
        fn select(self, mask: u16, other: Self) -> Self = Self(_mm512_mask_blend_ps(mask, other.0, self.0));
        fn add(self, other: Self) -> Self = Self(_mm512_add_ps(self.0, other.0));
        fn mul(self, other: Self) -> Self = Self(_mm512_mul_ps(self.0, other.0));
        fn div(self, by: Self) -> Self = Self(_mm512_div_ps(self.0, by.0));
        fn mul_add(self, by: Self, to: Self) -> Self = Self(_mm512_fmadd_ps(self.0, by.0, to.0));
        fn mul_sub_from(self, by: Self, from: Self) -> Self = Self(_mm512_fnmadd_ps(self.0, by.0, from.0));
        fn abs(self) -> Self = Self(_mm512_abs_ps(self.0));
        fn max(self, other: Self) -> Self = Self(_mm512_max_ps(self.0, other.0));
        fn min(self, other: Self) -> Self = Self(_mm512_min_ps(self.0, other.0));
        fn swap_pairs(self) -> Self = Self(_mm512_permute_ps(self.0, 0xb1));
        fn exchange(self, other: Self, width: usize) -> (Self, Self) = {
            let (even, odd) = exchange(_mm512_castps_pd(self.0), _mm512_castps_pd(other.0), width * 4);
            (Self(_mm512_castpd_ps(even)), Self(_mm512_castpd_ps(odd)))
        };
        fn equal_lanes(self, other: Self) -> u32 = _mm512_cmp_ps_mask(self.0, other.0, _CMP_EQ_OQ).into();
        fn load_exchanged(one: *const f32, other: *const f32) -> (Self, Self) =
            (Self(halves(one, other)), Self(halves(one.add(8), other.add(8))));
        fn first(self) -> f32 = _mm512_cvtss_f32(self.0);
        fn ordered(self) -> Self = Self(ordered(self.0));
    }
}

impl Simd for Doubles {
    type Real = f64;
    type Mask = __mmask8;
    const TARGET: Target = Target::Avx512;

    methods! {
        fn splat(value: f64) -> Self = Self(_mm512_set1_pd(value));
        fn pairs(even: f64, odd: f64) -> Self = Self(_mm512_setr4_pd(even, odd, even, odd));
        fn load(from: *const f64) -> Self = Self(_mm512_loadu_pd(from));
        fn store(self, to: *mut f64) = _mm512_storeu_pd(to, self.0);
        fn mask(bits: u32) -> u8 = bits as u8;
        fn load_masked(from: *const f64, mask: u8) -> Self =
            Self(_mm512_castps_pd(opaque(_mm512_castpd_ps(_mm512_maskz_loadu_pd(mask, from)))));
        fn load_padded(from: *const f64, mask: u8) -> Self =
            Self(_mm512_castps_pd(opaque(_mm512_castpd_ps(_mm512_mask_loadu_pd(Self::splat(f64::NAN).0, mask, from)))));
        fn store_masked(self, to: *mut f64, mask: u8) = _mm512_mask_storeu_pd(to, mask, self.0);
        fn select(self, mask: u8, other: Self) -> Self = Self(_mm512_mask_blend_pd(mask, other.0, self.0));
        fn add(self, other: Self) -> Self = Self(_mm512_add_pd(self.0, other.0));
        fn mul(self, other: Self) -> Self = Self(_mm512_mul_pd(self.0, other.0));
        fn div(self, by: Self) -> Self = Self(_mm512_div_pd(self.0, by.0));
        fn mul_add(self, by: Self, to: Self) -> Self = Self(_mm512_fmadd_pd(self.0, by.0, to.0));
        fn mul_sub_from(self, by: Self, from: Self) -> Self = Self(_mm512_fnmadd_pd(self.0, by.0, from.0));
        fn abs(self) -> Self = Self(_mm512_abs_pd(self.0));
        fn max(self, other: Self) -> Self = Self(_mm512_max_pd(self.0, other.0));
        fn min(self, other: Self) -> Self = Self(_mm512_min_pd(self.0, other.0));
        fn swap_pairs(self) -> Self = Self(_mm512_permute_pd(self.0, 0x55));
        fn exchange(self, other: Self, width: usize) -> (Self, Self) = {
            let (even, odd) = exchange(self.0, other.0, width * 8);
            (Self(even), Self(odd))
        };
        fn equal_lanes(self, other: Self) -> u32 = _mm512_cmp_pd_mask(self.0, other.0, _CMP_EQ_OQ).into();
        fn load_exchanged(one: *const f64, other: *const f64) -> (Self, Self) = {
            let (low, high) = (halves(one, other), halves(one.add(4), other.add(4)));
            (Self(_mm512_castps_pd(low)), Self(_mm512_castps_pd(high)))
        };
        fn first(self) -> f64 = _mm512_cvtsd_f64(self.0);
        fn ordered(self) -> Self = Self(_mm512_castps_pd(ordered(_mm512_castpd_ps(self.0))));
    }
}
