//! Division of one number by another. A complex one overflows or underflows only if the quotient does.

use super::{Element, Float};
use crate::scalar::Real;
use std::ffi::c_int;

unsafe extern "C" {
    safe fn frexp(value: f64, exponent: &mut c_int) -> f64;
    safe fn ldexp(value: f64, exponent: c_int) -> f64;
}

/// Whether a product of two such numbers is far from both ends of the range, as that of any `f32`s is.
#[inline(always)]
fn is_moderate(value: f64) -> bool {
    let magnitude = value.abs().to_bits();
    (magnitude == 0) | (1023 - 448..1023 + 448).contains(&(magnitude >> 52))
}

/// `x / by`. A complex quotient that can be represented is exact if `by` is real, imaginary or equal
/// to `x`, or if the products of their components are exact.
#[inline(always)]
pub(in crate::cpu) fn quotient<T: Element>(x: T, by: T) -> T {
    if !T::COMPLEX {
        return T::real(x.re() / by.re());
    }
    let (a, b, c, d) = (x.re().to_f64(), x.im().to_f64(), by.re().to_f64(), by.im().to_f64());
    // Multiplying both by -i makes the divisor's real component the larger.
    let (a, b, c, d) = if c.abs() >= d.abs() { (a, b, c, d) } else { (b, -a, d, -c) };
    let (re, im) = if !(is_moderate(a) & is_moderate(b) & is_moderate(c) & is_moderate(d)) {
        extreme_quotient(a, b, c, d)
    } else if d == 0.0 {
        (a / c, b / c)
    } else {
        let norm = c * c + d * d;
        ((a * c + b * d) / norm, (b * c - a * d) / norm)
    };
    T::from_parts(Real::from_f64(re), Real::from_f64(im))
}

/// `(a + b i) / (c + d i)`, where `|c| >= |d|`, with the exponents kept apart as integers.
#[cold]
#[inline(never)]
fn extreme_quotient(a: f64, b: f64, c: f64, d: f64) -> (f64, f64) {
    if d == 0.0 || c.is_infinite() && d.is_finite() {
        return (a / c, b / c);
    }
    let product = |x: f64, y: f64| {
        let (mut of_x, mut of_y) = (0, 0);
        let fraction = (frexp(x, &mut of_x) * frexp(y, &mut of_y)).unvectorized();
        (fraction, if fraction == 0.0 { c_int::MIN / 4 } else { of_x + of_y })
    };
    let sum = |x: (f64, c_int), y: (f64, c_int)| {
        let exponent = x.1.max(y.1);
        // A term this much smaller only rounds the other.
        let aligned = |(fraction, own): (f64, c_int)| ldexp(fraction, (own - exponent).max(-200));
        (aligned(x) + aligned(y), exponent)
    };
    let norm = sum(product(c, c), product(d, d));
    let divided = |(fraction, exponent): (f64, c_int)| ldexp(fraction / norm.0, exponent - norm.1);
    (divided(sum(product(a, c), product(b, d))), divided(sum(product(b, c), product(-a, d))))
}
