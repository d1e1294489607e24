//! A triangle's diagonal, prepared so that vectors are multiplied or divided by its entries.
//!
//! A division would hold up every unknown, and multiplying by a rounded reciprocal makes 49 / 49 less
//! than one. So a reciprocal has two terms, and `x high + x low` is rounded once: that is the exact
//! quotient if there is one. The terms have the same sign, so an Inf stays an Inf.

use crate::cpu::kernel::Kernel;
use crate::cpu::simd::{Element, Factor, Float, Lanes};
use crate::cpu::target::Target;
use crate::scalar::{Real, Scalar};
use std::mem::MaybeUninit;

/// The largest order for several right-hand sides. One vector of them must fit the stack's room.
pub(super) const ORDER: usize = 128;

#[repr(C, align(64))]
pub(super) struct Diagonal<T: Scalar> {
    /// The entries to multiply by. To divide by a complex one, a factor that makes it real.
    factors: [MaybeUninit<T>; ORDER],
    /// The real divisors, and then the first terms of their reciprocals.
    high: [MaybeUninit<T::Real>; ORDER],
    low: [MaybeUninit<T::Real>; ORDER],
}

impl<T: Element> Diagonal<T> {
    /// Gives `false` if an entry to solve by is so near an end of the range that its reciprocal would
    /// lose accuracy.
    #[inline(always)]
    pub unsafe fn prepare(
        this: *mut Self,
        solve: bool,
        entries: impl ExactSizeIterator<Item = T>,
    ) -> bool {
        let (order, zero) = (entries.len(), T::Real::ZERO);
        let least = T::Real::TINY / T::Real::EPSILON / T::Real::EPSILON;
        for (j, entry) in entries.enumerate() {
            if !solve {
                (*this).factors[j].write(entry);
            } else if !(least..=T::Real::ONE / least).contains(&entry.largest_component()) {
                return false;
            } else if T::COMPLEX {
                let factor = realizing_factor(entry);
                let is_lost = |it: T::Real| it.abs() < T::Real::TINY;
                let is_mixed = entry.re() != zero && entry.im() != zero;
                if is_mixed && (is_lost(factor.re()) || is_lost(factor.im())) {
                    return false;
                }
                (*this).factors[j].write(factor);
                (*this).high[j].write(entry.product(factor).re());
            } else {
                (*this).high[j].write(entry.re());
            }
        }
        if solve {
            let (high, low) = ((&raw mut (*this).high).cast(), (&raw mut (*this).low).cast());
            Reciprocals::<T::Real> { order, high, low }.call_on(Target::current().half_width());
        }
        true
    }

    #[inline(always)]
    pub unsafe fn factor<S: Lanes<T>>(&self, j: usize) -> Factor<S, T> {
        Factor::entry(self.factors.get_unchecked(j).assume_init())
    }

    /// `x` over entry `j`.
    #[inline(always)]
    pub unsafe fn divide<S: Lanes<T>>(&self, x: S, j: usize) -> S {
        let x = if T::COMPLEX { self.factor(j).times_unfused(x) } else { x };
        let high = S::splat(self.high.get_unchecked(j).assume_init());
        if const { matches!(S::TARGET, Target::Portable) } {
            return x.div(high);
        }
        x.mul_add(high, x.mul(S::splat(self.low.get_unchecked(j).assume_init())))
    }
}

/// A number whose product with `entry` is real, and between 1/16 and 1/2 in size. Multiplying a
/// dividend by it therefore cannot overflow unless the quotient does.
#[inline(always)]
fn realizing_factor<T: Element>(entry: T) -> T {
    let exponent = entry.largest_component().to_f64().to_bits() >> 52;
    let (scale, zero) = (T::Real::from_f64(f64::from_bits((2044 - exponent) << 52)), T::Real::ZERO);
    match () {
        () if entry.im() == zero => T::real(scale),
        () if entry.re() == zero => T::from_parts(zero, scale),
        () => entry.conj().scaled(scale).scaled(scale),
    }
}

/// Replaces each divisor in `high` by the two terms of its reciprocal. That takes a fused
/// multiply-add, so the portable target keeps the divisors.
struct Reciprocals<R> {
    order: usize,
    high: *mut R,
    low: *mut R,
}

impl<R: Float> Kernel<R> for Reciprocals<R> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<R>>(&self) {
        if const { matches!(S::TARGET, Target::Portable) } {
            return;
        }
        let (one, below_one) = (S::splat(R::ONE), S::splat(R::ONE - R::EPSILON - R::EPSILON));
        for j in (0..self.order).step_by(S::LEN) {
            let mask = S::leading(S::LEN.min(self.order - j));
            let divisor = S::get_some(self.high.add(j), Some(mask));
            let rounded = one.div(divisor);
            let high = rounded.mul(below_one);
            high.put(self.high.add(j));
            high.mul_sub_from(divisor, one).mul(rounded).put(self.low.add(j));
        }
    }
}
