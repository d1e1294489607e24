//! Vectors of 256 bits with fused multiply-add, where a mask is a vector too.

use super::{Simd, Target, methods};
use std::arch::x86_64::*;

#[derive(Clone, Copy)]
pub(in crate::cpu) struct Singles(__m256);

#[derive(Clone, Copy)]
pub(in crate::cpu) struct Doubles(__m256d);

/// The same lanes twice: as a vector, and as a bit for each.
#[derive(Clone, Copy)]
pub(in crate::cpu) struct Mask(__m256i, u32);

/// Stores the lanes of a mask. On AMD a masked store takes up to 42 micro-operations, so the usual
/// mask, of the first few lanes, is done with plain stores of 16, 8 and 4 bytes.
#[inline(always)]
unsafe fn store_masked<R>(vector: __m256, to: *mut R, Mask(words, mut bits): Mask) {
    let lanes_in = |bytes: usize| (bytes / size_of::<R>()) as u32;
    let (mut to, mut half) = (to.cast::<f32>(), _mm256_castps256_ps128(vector));
    if bits + 1 == 1 << lanes_in(32) {
        return _mm256_storeu_ps(to, vector);
    }
    if bits & (bits + 1) != 0 {
        return match size_of::<R>() {
            4 => _mm256_maskstore_ps(to, words, vector),
            _ => _mm256_maskstore_pd(to.cast(), words, _mm256_castps_pd(vector)),
        };
    }
    if bits >> (lanes_in(16) - 1) != 0 {
        _mm_storeu_ps(to, half);
        (to, half, bits) = (to.add(4), _mm256_extractf128_ps(vector, 1), bits >> lanes_in(16));
    }
    if bits >> (lanes_in(8) - 1) != 0 {
        to.cast::<f64>().write_unaligned(_mm_cvtsd_f64(_mm_castps_pd(half)));
        (to, half, bits) = (to.add(2), _mm_movehl_ps(half, half), bits >> lanes_in(8));
    }
    if size_of::<R>() == 4 && bits != 0 {
        _mm_store_ss(to, half);
    }
}

/// Ones in each 32-bit word whose bit, as `owners` gives it, is set.
#[inline(always)]
unsafe fn words(bits: u32, owners: __m256i) -> __m256i {
    _mm256_cmpeq_epi32(_mm256_and_si256(_mm256_set1_epi32(bits as i32), owners), owners)
}

/// Ones, which make a quiet NaN, in the lanes outside the mask.
#[inline(always)]
unsafe fn others(mask: Mask) -> __m256i {
    _mm256_xor_si256(mask.0, _mm256_set1_epi32(-1))
}

/// [`Simd::ordered`].
#[inline]
#[target_feature(enable = "avx")]
unsafe fn ordered(mut vector: __m256) -> __m256 {
    std::arch::asm!("/* {} */", inout(ymm_reg) vector, options(nostack, preserves_flags));
    vector
}

/// [`Simd::exchange`] for blocks of this many bytes.
#[inline(always)]
unsafe fn exchange(a: __m256d, b: __m256d, bytes: usize) -> (__m256d, __m256d) {
    match bytes {
        16 => (_mm256_permute2f128_pd(a, b, 0x20), _mm256_permute2f128_pd(a, b, 0x31)),
        8 => (_mm256_unpacklo_pd(a, b), _mm256_unpackhi_pd(a, b)),
        _ => {
            let (a, b) = (_mm256_castpd_ps(a), _mm256_castpd_ps(b));
            let even = _mm256_blend_ps(a, _mm256_moveldup_ps(b), 0xaa);
            let odd = _mm256_blend_ps(_mm256_movehdup_ps(a), b, 0xaa);
            (_mm256_castps_pd(even), _mm256_castps_pd(odd))
        }
    }
}

impl Simd for Singles {
    type Real = f32;
    type Mask = Mask;
    const TARGET: Target = Target::Avx2;

    methods! {
        fn splat(value: f32) -> Self = Self(_mm256_set1_ps(value));
        fn pairs(even: f32, odd: f32) -> Self = Self(_mm256_setr_ps(even, odd, even, odd, even, odd, even, odd));
        fn load(from: *const f32) -> Self = Self(_mm256_loadu_ps(from));
        fn store(self, to: *mut f32) = _mm256_storeu_ps(to, self.0);
        fn mask(bits: u32) -> Mask = Mask(words(bits, _mm256_setr_epi32(1, 2, 4, 8, 16, 32, 64, 128)), bits & 0xff);
        fn load_masked(from: *const f32, mask: Mask) -> Self = Self(_mm256_maskload_ps(from, mask.0));
        fn load_padded(from: *const f32, mask: Mask) -> Self =
            Self(_mm256_or_ps(Self::load_masked(from, mask).0, _mm256_castsi256_ps(others(mask))));
        fn store_masked(self, to: *mut f32, mask: Mask) = store_masked(self.0, to, mask);
        fn select(self, mask: Mask, other: Self) -> Self =
            Self(_mm256_blendv_ps(other.0, self.0, _mm256_castsi256_ps(mask.0)));
        fn add(self, other: Self) -> Self = Self(_mm256_add_ps(self.0, other.0));
        fn mul(self, other: Self) -> Self = Self(_mm256_mul_ps(self.0, other.0));
        fn div(self, by: Self) -> Self = Self(_mm256_div_ps(self.0, by.0));
        fn mul_add(self, by: Self, to: Self) -> Self = Self(_mm256_fmadd_ps(self.0, by.0, to.0));
        fn mul_sub_from(self, by: Self, from: Self) -> Self = Self(_mm256_fnmadd_ps(self.0, by.0, from.0));
        fn abs(self) -> Self = Self(_mm256_andnot_ps(_mm256_set1_ps(-0.0), self.0));
        fn max(self, other: Self) -> Self = Self(_mm256_max_ps(self.0, other.0));
        fn min(self, other: Self) -> Self = Self(_mm256_min_ps(self.0, other.0));
        fn swap_pairs(self) -> Self = Self(_mm256_permute_ps(self.0, 0xb1));
        fn exchange(self, other: Self, width: usize) -> (Self, Self) = {
            let (even, odd) = exchange(_mm256_castps_pd(self.0), _mm256_castps_pd(other.0), width * 4);
            (Self(_mm256_castpd_ps(even)), Self(_mm256_castpd_ps(odd)))
        };
        fn equal_lanes(self, other: Self) -> u32 =
            _mm256_movemask_ps(_mm256_cmp_ps(self.0, other.0, _CMP_EQ_OQ)) as u32;
        fn first(self) -> f32 = _mm256_cvtss_f32(self.0);
        fn ordered(self) -> Self = Self(ordered(self.0));
    }
}

impl Simd for Doubles {
    type Real = f64;
    type Mask = Mask;
    const TARGET: Target = Target::Avx2;

    methods! {
        fn splat(value: f64) -> Self = Self(_mm256_set1_pd(value));
        fn pairs(even: f64, odd: f64) -> Self = Self(_mm256_setr_pd(even, odd, even, odd));
        fn load(from: *const f64) -> Self = Self(_mm256_loadu_pd(from));
        fn store(self, to: *mut f64) = _mm256_storeu_pd(to, self.0);
        fn mask(bits: u32) -> Mask = Mask(words(bits, _mm256_setr_epi32(1, 1, 2, 2, 4, 4, 8, 8)), bits & 0xf);
        fn load_masked(from: *const f64, mask: Mask) -> Self = Self(_mm256_maskload_pd(from, mask.0));
        fn load_padded(from: *const f64, mask: Mask) -> Self =
            Self(_mm256_or_pd(Self::load_masked(from, mask).0, _mm256_castsi256_pd(others(mask))));
        fn store_masked(self, to: *mut f64, mask: Mask) = store_masked(_mm256_castpd_ps(self.0), to, mask);
        fn select(self, mask: Mask, other: Self) -> Self =
            Self(_mm256_blendv_pd(other.0, self.0, _mm256_castsi256_pd(mask.0)));
        fn add(self, other: Self) -> Self = Self(_mm256_add_pd(self.0, other.0));
        fn mul(self, other: Self) -> Self = Self(_mm256_mul_pd(self.0, other.0));
        fn div(self, by: Self) -> Self = Self(_mm256_div_pd(self.0, by.0));
        fn mul_add(self, by: Self, to: Self) -> Self = Self(_mm256_fmadd_pd(self.0, by.0, to.0));
        fn mul_sub_from(self, by: Self, from: Self) -> Self = Self(_mm256_fnmadd_pd(self.0, by.0, from.0));
        fn abs(self) -> Self = Self(_mm256_andnot_pd(_mm256_set1_pd(-0.0), self.0));
        fn max(self, other: Self) -> Self = Self(_mm256_max_pd(self.0, other.0));
        fn min(self, other: Self) -> Self = Self(_mm256_min_pd(self.0, other.0));
        fn swap_pairs(self) -> Self = Self(_mm256_permute_pd(self.0, 0x5));
        fn exchange(self, other: Self, width: usize) -> (Self, Self) = {
            let (even, odd) = exchange(self.0, other.0, width * 8);
            (Self(even), Self(odd))
        };
        fn equal_lanes(self, other: Self) -> u32 =
            _mm256_movemask_pd(_mm256_cmp_pd(self.0, other.0, _CMP_EQ_OQ)) as u32;
        fn first(self) -> f64 = _mm256_cvtsd_f64(self.0);
        fn ordered(self) -> Self = Self(_mm256_castps_pd(ordered(_mm256_castpd_ps(self.0))));
    }
}
