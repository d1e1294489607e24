//! The vector operations that every kernel is written in, and one implementation for each target.
//!
//! A vector holds reals. Complex numbers lie in it as they do in memory, a pair of lanes each.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod complex;
mod lanes;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;

pub(super) use complex::{Factor, Signs};
pub(super) use lanes::{Lanes, load_transposed, sums, transpose};

use super::target::Target;
use crate::scalar::{Real, Scalar};

/// A vector register of one target.
///
/// # Safety
/// Every method needs a CPU that has the target. Pointers need only a real's alignment.
pub(super) trait Simd: Copy {
    type Real: Float;
    type Mask: Copy;
    const TARGET: Target;
    const LANES: usize = Self::TARGET.vector_bytes() / size_of::<Self::Real>();

    unsafe fn splat(value: Self::Real) -> Self;
    unsafe fn pairs(even: Self::Real, odd: Self::Real) -> Self;
    unsafe fn load(from: *const Self::Real) -> Self;
    unsafe fn store(self, to: *mut Self::Real);

    /// The lanes whose bits are set.
    unsafe fn mask(bits: u32) -> Self::Mask;
    /// The other lanes are zero, and their memory is not touched.
    unsafe fn load_masked(from: *const Self::Real, mask: Self::Mask) -> Self;
    unsafe fn store_masked(self, to: *mut Self::Real, mask: Self::Mask);
    /// `self` in the mask's lanes and `other` in the rest.
    unsafe fn select(self, mask: Self::Mask, other: Self) -> Self;

    unsafe fn add(self, other: Self) -> Self;
    unsafe fn mul(self, other: Self) -> Self;
    unsafe fn div(self, by: Self) -> Self;
    /// `self * by + to`.
    unsafe fn mul_add(self, by: Self, to: Self) -> Self;
    /// `from - self * by`.
    unsafe fn mul_sub_from(self, by: Self, from: Self) -> Self;
    unsafe fn abs(self) -> Self;
    /// The larger, or `other` where `self` is a NaN.
    unsafe fn max(self, other: Self) -> Self;
    /// The smaller, or `other` where `self` is a NaN.
    unsafe fn min(self, other: Self) -> Self;

    unsafe fn swap_pairs(self) -> Self;
    /// Trades the odd blocks of `self` for the even blocks of `other`, where a block is `width`
    /// lanes: a constant power of two below `LANES`. It is one stage of a transposition.
    unsafe fn exchange(self, other: Self, width: usize) -> (Self, Self);
    /// One bit for each lane that is equal in both.
    unsafe fn equal_lanes(self, other: Self) -> u32;
    unsafe fn first(self) -> Self::Real;

    /// Loads two vectors and exchanges their halves.
    #[inline(always)]
    unsafe fn load_exchanged(one: *const Self::Real, other: *const Self::Real) -> (Self, Self) {
        Self::load(one).exchange(Self::load(other), Self::LANES / 2)
    }

    /// The same vector, worked out before any later load. In an unrolled loop LLVM otherwise starts on
    /// the next step early, and moves sums to the stack to make room.
    #[inline(always)]
    unsafe fn settled(self) -> Self {
        self
    }

    #[inline(always)]
    unsafe fn zero() -> Self {
        Self::splat(Self::Real::ZERO)
    }
}

/// A real type, with its vector on each target.
pub(super) trait Float: Real {
    #[cfg(target_arch = "x86_64")]
    type Avx512: Simd<Real = Self>;
    #[cfg(target_arch = "x86_64")]
    type Avx2: Simd<Real = Self>;
    #[cfg(target_arch = "aarch64")]
    type Neon: Simd<Real = Self>;
    type Portable: Simd<Real = Self>;

    /// The smallest normal number.
    const TINY: Self;
    /// The distance from one to the next number.
    const EPSILON: Self;
}

macro_rules! float {
    ($real:ident, $vector:ident, $portable_lanes:literal) => {
        impl Float for $real {
            #[cfg(target_arch = "x86_64")]
            type Avx512 = avx512::$vector;
            #[cfg(target_arch = "x86_64")]
            type Avx2 = avx2::$vector;
            #[cfg(target_arch = "aarch64")]
            type Neon = neon::$vector;
            type Portable = portable::Array<$real, $portable_lanes>;

            const TINY: Self = $real::MIN_POSITIVE;
            const EPSILON: Self = $real::EPSILON;
        }
    };
}

float!(f32, Singles, 4);
float!(f64, Doubles, 2);

/// A scalar that the kernels can work on: any of the four.
pub(super) trait Element: Scalar<Real: Float> {
    /// The lanes that one element takes.
    const PARTS: usize = if Self::COMPLEX { 2 } else { 1 };

    #[inline(always)]
    fn conj_if(self, conj: bool) -> Self {
        if conj { self.conj() } else { self }
    }

    #[inline(always)]
    fn real(re: Self::Real) -> Self {
        Self::from_parts(re, Self::Real::ZERO)
    }

    /// `self` as a coefficient of `value`: a complex one does not multiply, which keeps an Inf.
    #[inline(always)]
    fn times(self, value: Self) -> Self {
        if Self::COMPLEX && self == Self::ONE { value } else { self * value }
    }

    #[inline(always)]
    fn scaled(self, by: Self::Real) -> Self {
        Self::from_parts(self.re() * by, self.im() * by)
    }

    /// The larger part's magnitude.
    #[inline(always)]
    fn largest_part(self) -> Self::Real {
        let (re, im) = (self.re().abs(), self.im().abs());
        if Self::COMPLEX && im > re { im } else { re }
    }

    /// `self / by`. Smith's method squares nothing, so it works over the whole exponent range.
    #[inline(always)]
    fn over(self, by: Self) -> Self {
        if !Self::COMPLEX {
            return Self::real(self.re() / by.re());
        }
        // In single precision the two divisions would share a vector, whose spare lanes divide zero
        // by zero and raise the invalid flag.
        let (a, b) = (self.re().to_f64(), self.im().to_f64());
        let (c, d) = (by.re().to_f64(), by.im().to_f64());
        let (a, b, c, d) = if c.abs() >= d.abs() { (a, b, c, d) } else { (b, -a, d, -c) };
        let ratio = d / c;
        let divisor = c + d * ratio;
        let (re, im) = ((a + b * ratio) / divisor, (b - a * ratio) / divisor);
        Self::from_parts(Real::from_f64(re), Real::from_f64(im))
    }
}

impl<T: Scalar<Real: Float>> Element for T {}

/// The bytes in a cache line.
pub(super) const LINE: usize = 64;

/// Asks for a line to be brought into the first cache level, or only the second if it is `FAR` from
/// its use. Any address will do.
#[inline(always)]
pub(super) fn prefetch<const FAR: bool>(at: *const impl Sized) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _MM_HINT_T1, _mm_prefetch};
        if FAR {
            _mm_prefetch(at.cast(), _MM_HINT_T1)
        } else {
            _mm_prefetch(at.cast(), _MM_HINT_T0)
        }
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch never faults.
    unsafe {
        use std::arch::asm;
        if FAR {
            asm!("prfm pldl2keep, [{}]", in(reg) at.addr(), options(nomem, nostack, preserves_flags));
        } else {
            asm!("prfm pldl1keep, [{}]", in(reg) at.addr(), options(nomem, nostack, preserves_flags));
        }
    }
    let _ = at;
}

/// Asks for `COUNT` adjacent vectors to be brought into the first cache level.
#[inline(always)]
pub(super) fn prefetch_vectors<S, const COUNT: usize>(at: *const impl Sized) {
    unroll!(line < (COUNT * size_of::<S>()).div_ceil(LINE) => {
        prefetch::<false>(at.wrapping_byte_add(line * LINE));
    });
}

/// The same number, from an origin that the compiler cannot see. Given evenly spaced addresses, LLVM
/// works each out from the one before in every pass of a loop, though it has registers for them all.
#[inline(always)]
pub(super) fn unrelated(mut offset: isize) -> isize {
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    // SAFETY: there is no instruction.
    unsafe {
        std::arch::asm!("/* {} */", inout(reg) offset, options(pure, nomem, nostack, preserves_flags));
    }
    offset
}

/// So many elements further, from an origin that the compiler cannot see. LLVM would otherwise reach
/// each vector by a base and an index, which takes Intel's cores two issue slots in place of one.
#[inline(always)]
#[allow(clippy::pointers_in_nomem_asm_block)]
pub(super) fn advanced<T>(from: *mut T, count: usize) -> *mut T {
    #[allow(unused_mut)]
    let mut at = from.wrapping_add(count);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: there is no instruction.
    unsafe {
        std::arch::asm!("/* {} */", inout(reg) at, options(pure, nomem, nostack, preserves_flags));
    }
    at
}

/// Writes methods of [`Simd`] that are one expression each.
macro_rules! methods {
    ($(fn $name:ident($($arguments:tt)*) $(-> $result:ty)? = $body:expr;)*) => {
        $(#[inline(always)]
        unsafe fn $name($($arguments)*) $(-> $result)? {
            $body
        })*
    };
}
use methods;

/// Repeats `$body` for each `$index` below `$count`, a constant of at most 8. An array of vectors
/// stays in registers only if every index is a constant, and LLVM does not unroll large loops.
macro_rules! unroll {
    ($index:ident < $count:expr => $body:block) => {
        unroll!(@ $index, $count, $body, 0 1 2 3 4 5 6 7)
    };
    (@ $index:ident, $count:expr, $body:block, $($value:literal)*) => {
        $(if const { $value < $count } {
            let $index: usize = std::convert::identity($value);
            $body
        })*
    };
}
pub(super) use unroll;
