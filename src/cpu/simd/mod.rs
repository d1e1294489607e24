//! The vector operations that every kernel is written in, and one implementation for each target.
//!
//! A vector holds reals. Complex numbers lie in it as they do in memory, a pair of lanes each.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod complex;
mod division;
mod lanes;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;

pub(super) use complex::{Factor, Signs};
pub(super) use division::quotient;
pub(super) use lanes::{Lanes, horizontal_sums, load_transposed, transpose, update_rows};

use super::target::Target;
use crate::scalar::{Real, Scalar};
use std::arch::asm;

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
    /// The same with quiet NaNs in the other lanes.
    unsafe fn load_padded(from: *const Self::Real, mask: Self::Mask) -> Self;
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
    /// the next step early, and spills accumulators to make room. It also keeps what follows in its
    /// branch: computed ahead, that could raise a flag.
    unsafe fn ordered(self) -> Self;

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
    const NAN: Self;

    /// The same number, which LLVM cannot put in a vector with its neighbours. It would pad that
    /// vector, or both add and subtract in each lane, and an Inf would raise the invalid flag there.
    fn unvectorized(self) -> Self;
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
            const NAN: Self = $real::NAN;

            #[inline(always)]
            fn unvectorized(mut self) -> Self {
                // SAFETY: there is no instruction.
                unsafe {
                    #[cfg(target_arch = "x86_64")]
                    asm!("/* {} */", inout(xmm_reg) self, options(pure, nomem, nostack, preserves_flags));
                    #[cfg(target_arch = "aarch64")]
                    asm!("/* {:v} */", inout(vreg) self, options(pure, nomem, nostack, preserves_flags));
                }
                self
            }
        }
    };
}

float!(f32, Singles, 4);
float!(f64, Doubles, 2);

/// A scalar that the kernels can work on: any of the four.
pub(super) trait Element: Scalar<Real: Float> {
    /// The lanes that one element takes.
    const REALS: usize = if Self::COMPLEX { 2 } else { 1 };

    #[inline(always)]
    fn conj_if(self, conj: bool) -> Self {
        if conj { self.conj() } else { self }
    }

    #[inline(always)]
    fn real(re: Self::Real) -> Self {
        Self::from_parts(re, Self::Real::ZERO)
    }

    /// `self * other`, which raises no flag but those of its own arithmetic.
    #[inline(always)]
    fn product(self, other: Self) -> Self {
        if !Self::COMPLEX {
            return self * other;
        }
        let term = |a: Self::Real, b: Self::Real| (a * b).unvectorized();
        let re = term(self.re(), other.re()) - term(self.im(), other.im());
        let im = term(self.re(), other.im()) + term(self.im(), other.re());
        Self::from_parts(re.unvectorized(), im.unvectorized())
    }

    /// `self` as a coefficient of `value`: a complex one does not multiply, which keeps an Inf.
    #[inline(always)]
    fn times(self, value: Self) -> Self {
        if Self::COMPLEX && self == Self::ONE { value } else { self.product(value) }
    }

    /// [`Self::times`] for one of `N` values in a row, which LLVM may take as a vector only if they fill it.
    /// Singles never count as filling one, since it also takes them in pairs.
    #[inline(always)]
    fn times_one_of<const N: usize>(self, value: Self) -> Self {
        let (product, fill) = (self.times(value), size_of::<Self>() == 8 && N.is_multiple_of(2));
        if fill || Self::COMPLEX { product } else { Self::real(product.re().unvectorized()) }
    }

    #[inline(always)]
    fn scaled(self, by: Self::Real) -> Self {
        if !Self::COMPLEX {
            return Self::real(self.re() * by);
        }
        Self::from_parts((self.re() * by).unvectorized(), (self.im() * by).unvectorized())
    }

    /// The larger component's magnitude.
    #[inline(always)]
    fn largest_component(self) -> Self::Real {
        let (re, im) = (self.re().abs(), self.im().abs());
        if Self::COMPLEX && im > re { im } else { re }
    }
}

impl<T: Scalar<Real: Float>> Element for T {}

/// The bytes in a cache line.
pub(super) const LINE: usize = 64;

/// Prefetches a line into L1, or only into L2 for a use that is far off. Any address will do.
#[inline(always)]
pub(super) fn prefetch<const TO_L2: bool>(at: *const impl Sized) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _MM_HINT_T1, _mm_prefetch};
        if TO_L2 {
            _mm_prefetch(at.cast(), _MM_HINT_T1)
        } else {
            _mm_prefetch(at.cast(), _MM_HINT_T0)
        }
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch never faults.
    unsafe {
        if TO_L2 {
            asm!("prfm pldl2keep, [{}]", in(reg) at.addr(), options(nomem, nostack, preserves_flags));
        } else {
            asm!("prfm pldl1keep, [{}]", in(reg) at.addr(), options(nomem, nostack, preserves_flags));
        }
    }
    let _ = at;
}

/// Asks for `COUNT` adjacent vectors to be brought into L1.
#[inline(always)]
pub(super) fn prefetch_vectors<S, const COUNT: usize>(at: *const impl Sized) {
    unroll!(line < (COUNT * size_of::<S>()).div_ceil(LINE) => {
        prefetch::<false>(at.wrapping_byte_add(line * LINE));
    });
}

/// The same number, from an origin that the compiler cannot see. Given evenly spaced addresses, LLVM
/// works each out from the one before in every pass of a loop, though it has registers for them all.
#[inline(always)]
pub(super) fn opaque_offset(mut offset: isize) -> isize {
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    // SAFETY: there is no instruction.
    unsafe {
        asm!("/* {} */", inout(reg) offset, options(pure, nomem, nostack, preserves_flags));
    }
    offset
}

/// So many elements further, from an origin that the compiler cannot see. LLVM would otherwise reach
/// each vector by a base and an index, which takes Intel's cores two issue slots in place of one.
#[inline(always)]
#[allow(clippy::pointers_in_nomem_asm_block)]
pub(super) fn opaque_add<T>(from: *mut T, count: usize) -> *mut T {
    #[allow(unused_mut)]
    let mut at = from.wrapping_add(count);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: there is no instruction.
    unsafe {
        asm!("/* {} */", inout(reg) at, options(pure, nomem, nostack, preserves_flags));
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
