//! The Cholesky factorization.

use super::blocks::{Quarters, half, solve, subtract_product};
use crate::backend::{Backend, Routine};
use crate::panel::{Factorization, Info, Panel};
use crate::scalar::Scalar;
use crate::view::{Fill, Matrix, Rest, Shaped};

/// `a = L Lᴴ` in its lower triangle. `Uᴴ U` is the same on the transposed view.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cholesky<T> {
    pub a: Matrix<T>,
    pub info: Info,
}

impl<T: Scalar> Routine for Cholesky<T> {
    fn run<B: Backend>(&self, on: &B) -> Result<(), B::Error> {
        let Self { a, info } = *self;
        if a.cols <= on.panel_cols::<T>(Factorization::Cholesky, a.rows) {
            return on.panel(&Panel::Cholesky { a, info });
        }
        let split = half(a.cols);
        let Quarters { a11, a21, a22, .. } = Quarters::of(a, split);
        Self { a: a11, info }.run(on)?;
        if on.has_failed(info) {
            return Ok(());
        }
        let l11 = Shaped::triangle(a11, Fill::Lower, Rest::Absent);
        solve(on, T::ONE, l11.conj_if(T::COMPLEX), a21.transpose())?;
        let rest = if T::COMPLEX { Rest::Hermitian } else { Rest::Symmetric };
        let adjoint = a21.transpose().conj_if(T::COMPLEX);
        subtract_product(on, a21, adjoint, Shaped::triangle(a22, Fill::Lower, rest))?;
        Self { a: a22, info: info.after(split) }.run(on)
    }
}
