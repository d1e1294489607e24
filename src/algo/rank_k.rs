//! Rank-k and rank-2k updates, as products into a triangle.

use crate::backend::{Backend, Routine};
use crate::coef::Coef;
use crate::matmul::Matmul;
use crate::scalar::Scalar;
use crate::view::{Matrix, Rest, Shaped};

/// `c = alpha a bᵀ + beta c`, with conjugate transposes if `c` is Hermitian.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RankK<T: Scalar> {
    pub alpha: Coef<T>,
    pub a: Matrix<T>,
    pub b: Matrix<T>,
    /// Also adds the transpose of the first term.
    pub mirrored: bool,
    pub beta: Coef<T>,
    pub c: Shaped<T>,
}

impl<T: Scalar> Routine for RankK<T> {
    #[inline(always)]
    fn run<B: Backend>(&self, on: &B) -> Result<(), B::Error> {
        let Self { alpha, a, b, mirrored, beta, c } = *self;
        let hermitian = c.rest == Rest::Hermitian;
        let term = |alpha, left: Matrix<T>, right: Matrix<T>, beta| {
            let right = right.transpose().conj_if(hermitian);
            Matmul::in_place(alpha, left, right, beta, c)
        };
        on.matmul(term(alpha, a, b, beta))?;
        if mirrored && !alpha.is(T::ZERO) {
            // Each term drops its diagonal's imaginary component, and those would have cancelled.
            on.matmul(term(if hermitian { alpha.conj() } else { alpha }, b, a, Coef::ONE))?;
        }
        Ok(())
    }
}
