//! Vectors as plain arrays of 128 bits, which the compiler maps to whatever the CPU is sure to have.

use super::{Float, Simd, Target, methods, unroll};
use std::hint::select_unpredictable;

#[derive(Clone, Copy)]
pub(in crate::cpu) struct Array<R, const N: usize>(pub [R; N]);

/// A bit for each lane.
#[derive(Clone, Copy)]
pub(in crate::cpu) struct Bits(u32);

impl Bits {
    #[inline(always)]
    fn has(self, lane: usize) -> bool {
        self.0 >> lane & 1 != 0
    }
}

/// The vector whose lane `$i` is `$value`.
macro_rules! lanes {
    ($i:ident => $value:expr) => {{
        let mut lanes = [R::ZERO; N];
        unroll!($i < N => { lanes[$i] = $value; });
        Array(lanes)
    }};
}

/// The same lanes, held in one register. LLVM would otherwise regroup them in vectors with padding, or
/// both add and subtract in each, and an Inf would raise the invalid flag there.
macro_rules! whole {
    ($vector:expr, $($option:ident),*) => {{
        #[allow(unused_mut)]
        let mut vector: Self = $vector;
        #[cfg(target_arch = "x86_64")]
        {
            let mut register: std::arch::x86_64::__m128 = std::mem::transmute_copy(&vector);
            std::arch::asm!("/* {} */", inout(xmm_reg) register, options($($option,)* nostack, preserves_flags));
            vector = std::mem::transmute_copy(&register);
        }
        #[cfg(target_arch = "aarch64")]
        {
            let mut register: std::arch::aarch64::float32x4_t = std::mem::transmute_copy(&vector);
            std::arch::asm!("/* {:v} */", inout(vreg) register, options($($option,)* nostack, preserves_flags));
            vector = std::mem::transmute_copy(&register);
        }
        vector
    }};
    ($vector:expr) => {
        whole!($vector, pure, nomem)
    };
}

impl<R: Float, const N: usize> Simd for Array<R, N> {
    type Real = R;
    type Mask = Bits;
    const TARGET: Target = Target::Portable;

    // A lane outside a mask is sent to a spare number, which takes less code than a branch.
    methods! {
        fn splat(value: R) -> Self = Self([value; N]);
        fn pairs(even: R, odd: R) -> Self = whole!(lanes!(i => [even, odd][i % 2]));
        fn load(from: *const R) -> Self = Self(from.cast::<[R; N]>().read());
        fn store(self, to: *mut R) = to.cast::<[R; N]>().write(self.0);
        fn mask(bits: u32) -> Bits = Bits(bits);
        fn load_masked(from: *const R, mask: Bits) -> Self =
            whole!(lanes!(i => *select_unpredictable(mask.has(i), from.wrapping_add(i), &R::ZERO)));
        fn load_padded(from: *const R, mask: Bits) -> Self =
            whole!(lanes!(i => *select_unpredictable(mask.has(i), from.wrapping_add(i), &R::NAN)));
        fn store_masked(self, to: *mut R, mask: Bits) = {
            let mut spare = R::ZERO;
            unroll!(i < N => {
                *select_unpredictable(mask.has(i), to.wrapping_add(i), &raw mut spare) = self.0[i];
            });
        };
        fn select(self, mask: Bits, other: Self) -> Self =
            whole!(lanes!(i => if mask.has(i) { self.0[i] } else { other.0[i] }));
        fn add(self, other: Self) -> Self = whole!(lanes!(i => self.0[i] + other.0[i]));
        fn mul(self, other: Self) -> Self = whole!(lanes!(i => self.0[i] * other.0[i]));
        fn div(self, by: Self) -> Self = whole!(lanes!(i => self.0[i] / by.0[i]));
        fn mul_add(self, by: Self, to: Self) -> Self = self.mul(by).add(to);
        fn mul_sub_from(self, by: Self, from: Self) -> Self = {
            let product = self.mul(by);
            whole!(lanes!(i => from.0[i] - product.0[i]))
        };
        fn abs(self) -> Self = lanes!(i => self.0[i].abs());
        fn max(self, other: Self) -> Self =
            lanes!(i => if self.0[i] > other.0[i] { self.0[i] } else { other.0[i] });
        fn min(self, other: Self) -> Self =
            lanes!(i => if self.0[i] < other.0[i] { self.0[i] } else { other.0[i] });
        fn swap_pairs(self) -> Self = lanes!(i => self.0[i ^ 1]);
        fn exchange(self, other: Self, width: usize) -> (Self, Self) = (
            lanes!(i => if i & width == 0 { self.0[i] } else { other.0[i ^ width] }),
            lanes!(i => if i & width == 0 { self.0[i ^ width] } else { other.0[i] }),
        );
        fn equal_lanes(self, other: Self) -> u32 = {
            let mut bits = 0;
            unroll!(i < N => { bits |= u32::from(self.0[i] == other.0[i]) << i; });
            bits
        };
        fn first(self) -> R = self.0[0];
        fn ordered(self) -> Self = whole!(self, nomem);
    }
}
