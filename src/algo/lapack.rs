//! LAPACK's drivers, and its routines that only the host has.

use super::blocks::{Quarters, add_product, half};
use super::{Cholesky, Inverse, Lu, LuInverse, OnHost, Solve, Survey};
use crate::backend::{Backend, Routine, Triangular};
use crate::coef::Coef;
use crate::cpu::{self, Host};
use crate::panel::{Factored, Factors, Info, Panel, Pivots};
use crate::scalar::{Real, Scalar};
use crate::view::{Fill, Matrix, Place, Rest, Shaped};
use std::ops::Range;

/// The solve's factors are yet to be made.
pub(crate) struct FactorAndSolve<T> {
    pub solve: Solve<T>,
    pub info: Info,
}

impl<T: Scalar> Routine for FactorAndSolve<T> {
    fn run<B: Backend>(&self, on: &B) -> Result<(), B::Error> {
        let Self { solve: solve @ Solve { factors: Factors { form, a, pivots }, b }, info } = *self;
        match form {
            Factored::Cholesky => Cholesky { a: a.conj_if(a.is_conj()), info }.run(on)?,
            _ => Lu { a, pivots, info }.run(on)?,
        }
        if b.rows == 0 || b.cols == 0 || on.has_failed(info) { Ok(()) } else { solve.run(on) }
    }
}

/// `getri` needs none of LAPACK's workspace, and asks for the least that LAPACK accepts.
pub(crate) struct WithWorkspace<T> {
    pub inverse: Option<LuInverse<T>>,
    pub work: Place<T>,
    pub len: usize,
}

impl<T: Scalar> OnHost for WithWorkspace<T> {
    fn list_operands(&self, survey: &Survey) {
        self.inverse.iter().for_each(|it| it.list_operands(survey));
    }

    fn run_on_host(&self) {
        self.inverse.iter().for_each(OnHost::run_on_host);
        // SAFETY: the workspace has at least one element.
        unsafe {
            *self.work.address(0) = T::from_parts(Real::from_f64(self.len as f64), T::ZERO.re())
        };
    }
}

/// First `t = t⁻¹`, which fails at a zero on the diagonal. Then `t = Lᴴ L` or `U Uᴴ`, in its triangle.
pub(crate) struct TriangleInPlace<T: Scalar> {
    pub t: Shaped<T>,
    pub inverts: bool,
    pub squares: bool,
    pub info: Info,
}

impl<T: Scalar> OnHost for TriangleInPlace<T> {
    fn list_operands(&self, survey: &Survey) {
        let Ok(()) = survey.changes(&[self.t.into()]);
    }

    fn run_on_host(&self) {
        let (&Self { t, inverts, squares, info }, host) = (self, &Host::SINGLE);
        let is_unit = t.rest == Rest::UnitDiagonal;
        if inverts && !is_unit {
            let Ok(()) = host.panel(&Panel::FindZero { x: t.matrix.diagonal(), info });
            if host.has_failed(info) {
                return;
            }
        }
        if inverts {
            let Ok(()) = Inverse { t, into: t.matrix, in_place: true }.keeping_unit_diagonal(host);
        }
        if squares {
            square(if t.fill() == Fill::Lower { t.matrix } else { t.matrix.transpose() });
        }
    }
}

/// `a = Lᴴ L` in its lower triangle. `U Uᴴ` is the same on the transposed view.
fn square<T: Scalar>(a: Matrix<T>) {
    if a.rows <= cpu::SQUARED_ORDER {
        // SAFETY: the view is in host memory.
        return unsafe { cpu::square_triangle(a) };
    }
    let Quarters { a11, a21, a22, .. } = Quarters::of(a, half(a.rows));
    let adjoint = |a: Matrix<T>| a.transpose().conj_if(T::COMPLEX);
    let rest = if T::COMPLEX { Rest::Hermitian } else { Rest::Symmetric };
    square(a11);
    let Ok(()) = add_product(
        &Host::SINGLE,
        T::ONE,
        adjoint(a21),
        a21,
        Shaped::triangle(a11, Fill::Lower, rest),
    );
    let t = Shaped::triangle(adjoint(a22), Fill::Upper, Rest::Absent);
    Triangular { solve: false, alpha: Coef::ONE, t, b: a21 }.run_on_host();
    square(a22);
}

/// Swaps these rows with their pivots, which are `step` apart from the first row's on. With a negative
/// step it starts with the last row.
pub(crate) struct RowSwaps<T> {
    /// The number of its rows is not known.
    pub a: Matrix<T>,
    pub pivots: Pivots,
    pub rows: Range<usize>,
    pub step: isize,
}

impl<T: Scalar> OnHost for RowSwaps<T> {
    /// It moves numbers, and makes none.
    fn list_operands(&self, _: &Survey) {}

    fn run_on_host(&self) {
        // SAFETY: the caller of `laswp` vouches for each row that is named.
        unsafe { cpu::swap_rows(self.a, self.pivots, self.rows.clone(), self.step) }
    }
}
