//! What a case's call costs in work and traffic, and how often it can be repeated on the same data.

use super::case::Case;
use super::element::Component;
use super::exact::modulus;
use super::operand::Operand;
use super::routine::{Family, Job, Structure};
use rsblas::Complex64;

/// The most calls that any data has to survive without being written afresh.
pub const MOST_CALLS_ON_SAME_DATA: usize = 1 << 20;

impl Case {
    /// Real operations in one call, by the usual leading-term counts.
    pub fn flops(&self) -> f64 {
        let [m, n, k, order] = [self.m, self.n, self.k, self.order()].map(|size| size as f64);
        let stored = || self.operand("A").map_or(0.0, |(_, a)| a.entries());
        let real = match self.routine.family {
            Family::Copy | Family::Swap => 0.0,
            Family::Scal | Family::Asum | Family::Iamax | Family::Iamin => n,
            Family::Axpy | Family::Dot { .. } | Family::Nrm2 => 2.0 * n,
            Family::Rot | Family::Rotm => 6.0 * n,
            Family::Rotg | Family::Rotmg => 0.0,
            Family::Axpby => 3.0 * n,
            Family::Geam => 3.0 * m * n,
            Family::Dgmm | Family::Matcopy { .. } => m * n,
            Family::MatVec if self.routine.shape.0 != Structure::General => {
                4.0 * stored() - 2.0 * n
            }
            Family::MatVec | Family::Outer { .. } | Family::Rank1 => 2.0 * stored(),
            Family::TriVec { .. } => 2.0 * stored() - n,
            Family::Rank2 => 4.0 * stored(),
            Family::Gemm => 2.0 * m * n * k,
            Family::Symm => 2.0 * m * n * order,
            Family::Gemmt | Family::RankK | Family::RankKx => n * (n + 1.0) * k,
            Family::Rank2K => 2.0 * n * (n + 1.0) * k,
            Family::TriMat { .. } => m * n * order,
            Family::Trtri | Family::Lapack(Job::Cholesky) => n.powi(3) / 3.0,
            Family::Lapack(Job::Lu) => n.powi(3) * 2.0 / 3.0,
            Family::Lapack(Job::Qr) => n.powi(3) * 4.0 / 3.0,
            // Reduction, divide and conquer without deflation, and back-transformation.
            Family::Lapack(Job::Eigen) => n.powi(3) * 14.0 / 3.0,
        };
        let two_complex_factors = self.alpha_type.complex
            && !matches!(
                self.routine.family,
                Family::Nrm2 | Family::Asum | Family::Iamax | Family::Iamin
            )
            || self.routine.shape.0 == Structure::Hermitian;
        let per_real = if two_complex_factors { 4 } else { self.input.components() };
        real * per_real as f64 * self.batch as f64
    }

    /// The least memory traffic of one call.
    pub fn bytes(&self) -> f64 {
        let traffic = |operand: &Operand| {
            let passes = usize::from(operand.read) + usize::from(operand.written);
            let members = if operand.stride == 0 { self.batch.min(1) } else { self.batch };
            operand.entries() * (passes * operand.element.size()) as f64 * members as f64
        };
        self.operands.iter().map(traffic).sum()
    }

    /// How many calls in a row leave the output far from both overflow and subnormal numbers.
    pub fn calls_before_drift(&self) -> usize {
        let growth = match self.routine.family {
            Family::Rotg | Family::Rotmg | Family::Lapack(_) => return 1,
            Family::Scal | Family::TriMat { .. } | Family::Matcopy { in_place: true } => {
                modulus(self.alpha)
            }
            _ if !self.routine.takes("beta") => 1.0,
            // With nothing added, a small beta shrinks the output for ever.
            _ if self.alpha == Complex64::ZERO || self.flops() == 0.0 => modulus(self.beta),
            _ => modulus(self.beta).max(1.0),
        };
        let updates = self.operands.iter().any(|operand| operand.read && operand.written);
        let (spare_bits, most) = match self.output.component {
            Component::F16 if updates => (4.0, 128),
            Component::F64 => (500.0, MOST_CALLS_ON_SAME_DATA),
            _ => (50.0, MOST_CALLS_ON_SAME_DATA),
        };
        let bits_a_call = if growth == 0.0 { 0.0 } else { growth.log2().abs() };
        ((spare_bits / bits_a_call) as usize).clamp(1, most)
    }
}
