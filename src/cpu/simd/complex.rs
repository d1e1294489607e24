//! Complex products on vectors of pairs. For a real type they come down to one instruction.

use super::{Element, Simd};
use crate::scalar::Scalar;
use std::marker::PhantomData;

#[inline(always)]
fn sign<R: Scalar>(negative: bool) -> R {
    if negative { -R::ONE } else { R::ONE }
}

/// One number, ready to multiply vectors of elements.
#[derive(Clone, Copy)]
pub(in crate::cpu) struct Factor<S, T> {
    /// Multiplies the vector as it is.
    straight: S,
    /// Multiplies the vector with its components swapped.
    crossed: S,
    /// There is no crossed term, whose zero would turn an Inf into a NaN. So for a coefficient of one.
    is_real: bool,
    /// Whether `is_real` is known only at run time.
    is_coefficient: bool,
    element: PhantomData<T>,
}

impl<S: Simd, T: Element<Real = S::Real>> Factor<S, T> {
    /// Multiplies by an entry of an operand, whatever its value.
    #[inline(always)]
    pub unsafe fn entry(value: T) -> Self {
        let (straight, crossed) = (S::splat(value.re()), S::pairs(-value.im(), value.im()));
        Self { straight, crossed, is_real: false, is_coefficient: false, element: PhantomData }
    }

    /// Multiplies both components by a real.
    #[inline(always)]
    pub unsafe fn real(value: S::Real) -> Self {
        Self { is_real: true, ..Self::entry(T::real(value)) }
    }

    /// As [`Self::entry`], after conjugating the vector if `conj`.
    #[inline(always)]
    pub unsafe fn entry_of(value: T, conj: bool) -> Self {
        let mut factor = Self::entry(value);
        if T::COMPLEX && conj {
            factor.straight = S::pairs(value.re(), -value.re());
            factor.crossed = S::splat(value.im());
        }
        factor
    }

    /// Multiplies by a coefficient, after conjugating the vector if `conj`.
    #[inline(always)]
    pub unsafe fn new(value: T, conj: bool) -> Self {
        Self { is_real: value == T::ONE, is_coefficient: true, ..Self::entry_of(value, conj) }
    }

    #[inline(always)]
    pub unsafe fn times(self, vector: S) -> S {
        self.cross(vector, vector.mul(self.straight))
    }

    /// Rounds both terms of a complex product, so that equal ones cancel exactly.
    #[inline(always)]
    pub unsafe fn times_unfused(self, vector: S) -> S {
        vector.mul(self.straight).add(vector.swap_pairs().mul(self.crossed))
    }

    #[inline(always)]
    pub unsafe fn times_add(self, vector: S, to: S) -> S {
        self.cross(vector, vector.mul_add(self.straight, to))
    }

    #[inline(always)]
    pub unsafe fn times_sub_from(self, vector: S, from: S) -> S {
        let rest = vector.mul_sub_from(self.straight, from);
        if self.crosses() { vector.swap_pairs().mul_sub_from(self.crossed(), rest) } else { rest }
    }

    /// LLVM would otherwise work out the crossed term before it knows whether there is one.
    #[inline(always)]
    unsafe fn crossed(self) -> S {
        if self.is_coefficient { self.crossed.ordered() } else { self.crossed }
    }

    #[inline(always)]
    fn crosses(self) -> bool {
        T::COMPLEX && !self.is_real
    }

    #[inline(always)]
    unsafe fn cross(self, vector: S, sum: S) -> S {
        if self.crosses() { vector.swap_pairs().mul_add(self.crossed(), sum) } else { sum }
    }
}

/// Turns two real sums into a sum of complex products `a b`.
///
/// An inner loop keeps the four real products apart, so that it has no shuffle and no case for
/// conjugation. Both come in here, once.
#[derive(Clone, Copy)]
pub(in crate::cpu) struct Signs<S>(S, S);

impl<S: Simd> Signs<S> {
    #[inline(always)]
    pub unsafe fn new(conj_a: bool, conj_b: bool) -> Self {
        Self(S::pairs(S::Real::ONE, sign(conj_a)), S::pairs(sign(conj_a == conj_b), sign(conj_b)))
    }

    /// From the sums of `a * splat(b.re)` and of `a * splat(b.im)`.
    #[inline(always)]
    pub unsafe fn of_splats(self, by_re: S, by_im: S) -> S {
        by_im.swap_pairs().mul_add(self.1, by_re.mul(self.0))
    }

    /// From the sums of `a * b` and of `a.swap_pairs() * b`.
    #[inline(always)]
    pub unsafe fn of_vectors(self, straight: S, crossed: S) -> S {
        let (by_re, by_im_swapped) = straight.exchange(crossed, 1);
        by_im_swapped.mul_add(self.1, by_re.mul(self.0))
    }
}
