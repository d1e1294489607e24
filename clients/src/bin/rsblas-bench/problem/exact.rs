//! Sums in twice the precision of `f64`, and the verdict on a result that should equal one.

use super::case::Case;
use super::element::Component;
use rsblas::Complex64;
use std::ops::{Add, Mul};

pub fn modulus(value: Complex64) -> f64 {
    value.re.hypot(value.im)
}

/// The power of two by which both sides of a case's equations are multiplied, so that the reference
/// stays in range where alpha or beta is near either end of `f64`'s.
pub fn scale(case: &Case) -> f64 {
    match case.alpha.l1_norm().max(case.beta.l1_norm()) {
        0.0 => 1.0,
        ..1e-100 => 2_f64.powi(600),
        1e100.. => 2_f64.powi(-600),
        _ => 1.0,
    }
}

/// A sum, with the sum of its terms' sizes, which is what rounding errors scale with.
#[derive(Clone, Copy, Default)]
pub struct Exact {
    pub value: Complex64,
    pub magnitude: f64,
}

/// A running sum and the rounding errors that it has dropped.
#[derive(Default)]
struct Compensated {
    sum: f64,
    dropped: f64,
}

impl Compensated {
    fn add_product(&mut self, a: f64, b: f64) {
        let product = a * b;
        if product != 0.0 {
            let sum = self.sum + product;
            let taken = sum - self.sum;
            self.dropped += (self.sum - (sum - taken)) + (product - taken) + a.mul_add(b, -product);
            self.sum = sum;
        }
    }
}

impl Exact {
    /// The sum of the products of the `depth` pairs that `factors` gives.
    pub fn dot(depth: usize, factors: impl Fn(usize) -> (Complex64, Complex64)) -> Self {
        let (mut re, mut im) = (Compensated::default(), Compensated::default());
        let mut magnitude = 0.0;
        for (a, b) in (0..depth).map(factors) {
            re.add_product(a.re, b.re);
            re.add_product(-a.im, b.im);
            im.add_product(a.re, b.im);
            im.add_product(a.im, b.re);
            magnitude += (a.norm_sqr() * b.norm_sqr()).sqrt();
        }
        Self { value: Complex64::new(re.sum + re.dropped, im.sum + im.dropped), magnitude }
    }
}

impl From<Complex64> for Exact {
    fn from(value: Complex64) -> Self {
        Self { value, magnitude: modulus(value) }
    }
}

impl Add for Exact {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { value: self.value + other.value, magnitude: self.magnitude + other.magnitude }
    }
}

impl Mul<Complex64> for Exact {
    type Output = Self;

    fn mul(self, factor: Complex64) -> Self {
        Self { value: self.value * factor, magnitude: self.magnitude * modulus(factor) }
    }
}

/// How the entries that were looked at compare with the reference.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// The largest difference, relative to the sum of the sizes of that entry's terms.
    pub error: f64,
    pub right: bool,
}

/// The rounding errors allowed, in units of the arithmetic's epsilon.
const ROUNDINGS: f64 = 16.0;

/// What matrix cores may lose, beyond the arithmetic's own rounding, in a sum of this size.
fn matrix_core_error(case: &Case, size: f64, magnitude: f64, walk: f64) -> f64 {
    const FP8_SUM_EPSILON: f64 = 1.0 / (1 << 14) as f64;
    const TF32_EPSILON: f64 = 1.0 / (1 << 10) as f64;
    if case.input.is_fp8() {
        // Within a run of 128 terms, each is cut off about 14 bits below the partial sum.
        ROUNDINGS * FP8_SUM_EPSILON * (magnitude + 4.0 * size)
    } else if case.allows_tf32() {
        // Cutting off the factors shrinks the whole sum a little, and each term at random.
        TF32_EPSILON * (4.0 * size + 8.0 * magnitude / walk).min(3.0 * magnitude)
    } else {
        0.0
    }
}

impl Verdict {
    pub const PERFECT: Self = Self { error: 0.0, right: true };

    /// Takes in one result, which should be `want`, a sum of `depth` terms. Both are multiplied
    /// by [`scale`].
    ///
    /// The worst-case bound, `depth` epsilons of the magnitude, exceeds the result itself in a deep
    /// sum of random numbers, and so would pass anything. This is the statistical bound: errors add
    /// up as a random walk whose steps scale with the partial sums.
    pub fn compare(&mut self, case: &Case, got: Complex64, want: Exact, depth: usize) {
        let (walk, size, scale) = ((depth.max(1) as f64).sqrt(), modulus(want.value), scale(case));
        let [compute, output] = [case.compute.component, case.output.component];
        let [[least, most], [least_stored, most_stored]] =
            [compute, output].map(|component| component.range().map(|end| end * scale));
        let arithmetic = ROUNDINGS * compute.epsilon() * (want.magnitude + walk * size)
            + matrix_core_error(case, size, want.magnitude, walk);
        // A library may round the partial sums of a split-K product to the output's type.
        let storage = output.epsilon() * (size + 2.0 * want.magnitude / walk);
        // Among subnormal numbers an error is absolute, and alpha may magnify it afterwards.
        let underflow = ROUNDINGS * walk * least * modulus(case.alpha).max(1.0) + least_stored;
        let tolerance =
            if compute == Component::I32 { 0.0 } else { arithmetic + storage + underflow };
        if !want.value.is_finite() {
            // The residual of a solution that has overflowed. Its entries are a few times alpha.
            return self.require(modulus(case.alpha * scale) > most / ROUNDINGS);
        }
        // Partial sums stray a few standard deviations. Once one overflows, a NaN may follow.
        let partial = want.magnitude.min(size + 4.0 * want.magnitude / walk) + tolerance;
        let distance = |got: f64, want: f64| match got {
            _ if compute == Component::I32 => (got - want) % 2_f64.powi(32),
            _ if !got.is_finite() && partial > most => 0.0,
            _ if got.is_infinite() && want * got.signum() + tolerance > most_stored => 0.0,
            _ => got - want,
        };
        let difference = distance(got.re, want.value.re).hypot(distance(got.im, want.value.im));
        self.require(difference <= tolerance);
        if difference != 0.0 {
            let error = difference / want.magnitude;
            self.error = self.error.max(if error.is_nan() { f64::INFINITY } else { error });
        }
    }

    pub fn require(&mut self, holds: bool) {
        self.right &= holds;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::cases::case_of;

    #[test]
    fn tf32_and_fp8_may_lose_what_matrix_cores_do_but_not_a_tile_of_the_sum() {
        let passes = |flags, error: f64| {
            let (want, mut verdict) =
                (Exact { value: 20.0.into(), magnitude: 1024.0 }, Verdict::PERFECT);
            verdict.compare(&case_of(flags).unwrap(), want.value + error, want, 4096);
            verdict.right
        };
        for flags in ["--math_mode 1", "-f gemm_ex -r f8 --c_type f32"] {
            assert!(passes(flags, 0.05) && !passes(flags, 2.0), "{flags}");
        }
        assert!(!passes("--math_mode 100", 0.05) && !passes("-r d --math_mode 1", 1e-6));
    }

    #[test]
    fn only_a_result_beyond_the_type_s_range_may_be_infinite_or_lose_digits() {
        let passes = |flags, got: f64, want: f64| {
            let (case, mut verdict) = (case_of(flags).unwrap(), Verdict::PERFECT);
            let [got, want] = [got, want].map(|value| Complex64::from(value * scale(&case)));
            verdict.compare(&case, got, want.into(), 1);
            verdict.right
        };
        let (half, inf) = ("-f gemm_ex -r h", f64::INFINITY);
        assert!(passes(half, inf, 70_000.0) && passes(half, -inf, -70_000.0));
        assert!(!passes(half, inf, 60_000.0) && !passes(half, -inf, 70_000.0));
        assert!(!passes(half, f64::NAN, 70_000.0) && !passes(half, 65_504.0, 70_000.0));
        assert!(
            passes("--alpha 1e-40", 1.00001e-40, 1e-40) && !passes("--alpha 1e-40", 0.0, 1e-40)
        );
        assert!(
            !passes("-r d --alpha 1e308", 1e307, 2e307)
                && !passes("-r d --alpha 1e308", inf, 2e307)
        );
        let wrapped = 3e9 - 2_f64.powi(32);
        assert!(
            passes("-f gemm_ex -r i8", wrapped, 3e9)
                && !passes("-f gemm_ex -r i8", wrapped + 1.0, 3e9)
        );
    }
}
