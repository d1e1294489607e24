//! Arm's vectors of 128 bits. They have no masks, so the edges go through the portable arrays.

use super::portable::{Array, Bits};
use super::{Simd, Target, methods};
use std::arch::aarch64::*;

#[derive(Clone, Copy)]
pub(in crate::cpu) struct Singles(float32x4_t);

#[derive(Clone, Copy)]
pub(in crate::cpu) struct Doubles(float64x2_t);

/// The methods that read the same for both types. Most treat the lanes one by one.
macro_rules! by_lane {
    ($real:ty, $lanes:literal) => {
        methods! {
            fn pairs(even: $real, odd: $real) -> Self = Self::load(Array::<$real, $lanes>::pairs(even, odd).lanes().as_ptr());
            fn mask(bits: u32) -> Bits = Array::<$real, $lanes>::mask(bits);
            fn load_masked(from: *const $real, mask: Bits) -> Self =
                Self::load(Array::<$real, $lanes>::load_masked(from, mask).lanes().as_ptr());
            fn load_padded(from: *const $real, mask: Bits) -> Self =
                Self::load(Array::<$real, $lanes>::load_padded(from, mask).lanes().as_ptr());
            fn store_masked(self, to: *mut $real, mask: Bits) = array::<_, $lanes>(self).store_masked(to, mask);
            fn select(self, mask: Bits, other: Self) -> Self =
                Self::load(array::<_, $lanes>(self).select(mask, array(other)).lanes().as_ptr());
            fn equal_lanes(self, other: Self) -> u32 = array::<_, $lanes>(self).equal_lanes(array(other));
            fn first(self) -> $real = array::<_, $lanes>(self).first();
            fn ordered(self) -> Self = {
                let mut vector = self.0;
                std::arch::asm!("/* {:v} */", inout(vreg) vector, options(nostack, preserves_flags));
                Self(vector)
            };
        }
    };
}

#[inline(always)]
unsafe fn array<S: Simd, const N: usize>(vector: S) -> Array<S::Real, N> {
    std::mem::transmute_copy(&vector)
}

impl Simd for Singles {
    type Real = f32;
    type Mask = Bits;
    const TARGET: Target = Target::Neon;

    by_lane!(f32, 4);
    methods! {
        fn splat(value: f32) -> Self = Self(vdupq_n_f32(value));
        fn load(from: *const f32) -> Self = Self(vld1q_f32(from));
        fn store(self, to: *mut f32) = vst1q_f32(to, self.0);
        fn add(self, other: Self) -> Self = Self(vaddq_f32(self.0, other.0));
        fn mul(self, other: Self) -> Self = Self(vmulq_f32(self.0, other.0));
        fn div(self, by: Self) -> Self = Self(vdivq_f32(self.0, by.0));
        fn mul_add(self, by: Self, to: Self) -> Self = Self(vfmaq_f32(to.0, self.0, by.0));
        fn mul_sub_from(self, by: Self, from: Self) -> Self = Self(vfmsq_f32(from.0, self.0, by.0));
        fn abs(self) -> Self = Self(vabsq_f32(self.0));
        fn max(self, other: Self) -> Self = Self(vmaxnmq_f32(self.0, other.0));
        fn min(self, other: Self) -> Self = Self(vminnmq_f32(self.0, other.0));
        fn swap_pairs(self) -> Self = Self(vrev64q_f32(self.0));
        fn exchange(self, other: Self, width: usize) -> (Self, Self) = if width == 1 {
            (Self(vtrn1q_f32(self.0, other.0)), Self(vtrn2q_f32(self.0, other.0)))
        } else {
            let low = vcombine_f32(vget_low_f32(self.0), vget_low_f32(other.0));
            (Self(low), Self(vcombine_f32(vget_high_f32(self.0), vget_high_f32(other.0))))
        };
    }
}

impl Simd for Doubles {
    type Real = f64;
    type Mask = Bits;
    const TARGET: Target = Target::Neon;

    by_lane!(f64, 2);
    methods! {
        fn splat(value: f64) -> Self = Self(vdupq_n_f64(value));
        fn load(from: *const f64) -> Self = Self(vld1q_f64(from));
        fn store(self, to: *mut f64) = vst1q_f64(to, self.0);
        fn add(self, other: Self) -> Self = Self(vaddq_f64(self.0, other.0));
        fn mul(self, other: Self) -> Self = Self(vmulq_f64(self.0, other.0));
        fn div(self, by: Self) -> Self = Self(vdivq_f64(self.0, by.0));
        fn mul_add(self, by: Self, to: Self) -> Self = Self(vfmaq_f64(to.0, self.0, by.0));
        fn mul_sub_from(self, by: Self, from: Self) -> Self = Self(vfmsq_f64(from.0, self.0, by.0));
        fn abs(self) -> Self = Self(vabsq_f64(self.0));
        fn max(self, other: Self) -> Self = Self(vmaxnmq_f64(self.0, other.0));
        fn min(self, other: Self) -> Self = Self(vminnmq_f64(self.0, other.0));
        fn swap_pairs(self) -> Self = Self(vextq_f64(self.0, self.0, 1));
        fn exchange(self, other: Self, _: usize) -> (Self, Self) =
            (Self(vtrn1q_f64(self.0, other.0)), Self(vtrn2q_f64(self.0, other.0)));
    }
}
