//! Vectors as plain arrays of 128 bits, which the compiler maps to whatever the CPU is sure to have.

use super::{Float, Simd, Target, methods, unroll};
use std::{hint::select_unpredictable, marker::PhantomData, mem::transmute_copy};

#[cfg(target_arch = "x86_64")]
type Register = std::arch::x86_64::__m128;
#[cfg(target_arch = "aarch64")]
type Register = std::arch::aarch64::float32x4_t;
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
type Register = [u64; 2];

#[derive(Clone, Copy)]
pub(in crate::cpu) struct Array<R, const N: usize>(Register, PhantomData<R>);

/// A bit for each lane.
#[derive(Clone, Copy)]
pub(in crate::cpu) struct Bits(u32);

impl Bits {
    #[inline(always)]
    fn has(self, lane: usize) -> bool {
        self.0 >> lane & 1 != 0
    }
}

/// The same register, from an origin that the compiler cannot see. LLVM would otherwise regroup its lanes
/// in vectors with padding, or both add and subtract in each, and an Inf would raise invalid there.
macro_rules! opaque {
    ($register:expr, $($option:ident),*) => {{
        #[allow(unused_mut)]
        let mut register: Register = $register;
        #[cfg(target_arch = "x86_64")]
        std::arch::asm!("/* {} */", inout(xmm_reg) register, options($($option,)* nostack, preserves_flags));
        #[cfg(target_arch = "aarch64")]
        std::arch::asm!("/* {:v} */", inout(vreg) register, options($($option,)* nostack, preserves_flags));
        Array(register, PhantomData)
    }};
}

/// The vector whose lane `$i` is `$value`.
macro_rules! lanes {
    ($i:ident => $value:expr) => {{
        opaque!(
            transmute_copy(&std::array::from_fn::<R, N, _>(
                #[inline(always)]
                |$i| $value
            )),
            pure,
            nomem
        )
    }};
}

/// Arithmetic on each lane. On x86-64 it names the instruction: left to choose which operand to overwrite,
/// LLVM moves every accumulator of a tile to another register in each step.
macro_rules! each_lane {
    ($a:ident $op:tt $b:ident, $name:literal) => {{
        #[cfg(target_arch = "x86_64")]
        {
            let mut result = $a;
            match N {
                4 => std::arch::asm!(concat!($name, "ps {}, {}"), inout(xmm_reg) result.0, in(xmm_reg) $b.0, options(pure, nomem, nostack)),
                _ => std::arch::asm!(concat!($name, "pd {}, {}"), inout(xmm_reg) result.0, in(xmm_reg) $b.0, options(pure, nomem, nostack)),
            }
            result
        }
        #[cfg(not(target_arch = "x86_64"))]
        lanes!(i => $a.lanes()[i] $op $b.lanes()[i])
    }};
}

impl<R: Copy, const N: usize> Array<R, N> {
    #[inline(always)]
    pub unsafe fn lanes(self) -> [R; N] {
        transmute_copy(&self.0)
    }
}

impl<R: Float, const N: usize> Simd for Array<R, N> {
    type Real = R;
    type Mask = Bits;
    const TARGET: Target = Target::Portable;

    // A lane outside a mask is sent to a spare number, which takes less code than a branch.
    methods! {
        fn splat(value: R) -> Self = Self(transmute_copy(&[value; N]), PhantomData);
        fn pairs(even: R, odd: R) -> Self = lanes!(i => [even, odd][i % 2]);
        fn load(from: *const R) -> Self = Self(from.cast::<Register>().read_unaligned(), PhantomData);
        fn store(self, to: *mut R) = to.cast::<Register>().write_unaligned(self.0);
        fn mask(bits: u32) -> Bits = Bits(bits);
        fn load_masked(from: *const R, mask: Bits) -> Self =
            lanes!(i => *select_unpredictable(mask.has(i), from.wrapping_add(i), &R::ZERO));
        fn load_padded(from: *const R, mask: Bits) -> Self =
            lanes!(i => *select_unpredictable(mask.has(i), from.wrapping_add(i), &R::NAN));
        fn store_masked(self, to: *mut R, mask: Bits) = {
            let mut spare = R::ZERO;
            unroll!(i < N => {
                *select_unpredictable(mask.has(i), to.wrapping_add(i), &raw mut spare) = self.lanes()[i];
            });
        };
        fn select(self, mask: Bits, other: Self) -> Self =
            lanes!(i => if mask.has(i) { self.lanes()[i] } else { other.lanes()[i] });
        fn add(self, other: Self) -> Self = each_lane!(self + other, "add");
        fn mul(self, other: Self) -> Self = each_lane!(self * other, "mul");
        fn div(self, by: Self) -> Self = each_lane!(self / by, "div");
        fn mul_add(self, by: Self, to: Self) -> Self = to.add(by.mul(self));
        fn mul_sub_from(self, by: Self, from: Self) -> Self = {
            let product = self.mul(by);
            each_lane!(from - product, "sub")
        };
        fn abs(self) -> Self = lanes!(i => self.lanes()[i].abs());
        fn max(self, other: Self) -> Self =
            lanes!(i => if self.lanes()[i] > other.lanes()[i] { self.lanes()[i] } else { other.lanes()[i] });
        fn min(self, other: Self) -> Self =
            lanes!(i => if self.lanes()[i] < other.lanes()[i] { self.lanes()[i] } else { other.lanes()[i] });
        fn swap_pairs(self) -> Self = lanes!(i => self.lanes()[i ^ 1]);
        fn exchange(self, other: Self, width: usize) -> (Self, Self) = (
            lanes!(i => if i & width == 0 { self.lanes()[i] } else { other.lanes()[i ^ width] }),
            lanes!(i => if i & width == 0 { self.lanes()[i ^ width] } else { other.lanes()[i] }),
        );
        fn equal_lanes(self, other: Self) -> u32 = {
            let mut bits = 0;
            unroll!(i < N => { bits |= u32::from(self.lanes()[i] == other.lanes()[i]) << i; });
            bits
        };
        fn first(self) -> R = self.lanes()[0];
        fn ordered(self) -> Self = opaque!(self.0, nomem);
    }
}
