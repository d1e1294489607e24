//! The safe routines on a matrix and vectors.

use super::call::Given::{Real, Whole};
use super::call::{Call, by_type, int};
use super::residence::Access::{Read, Write};
use super::{Diagonal, Handle, MatrixMut, Operand, Uplo, Vector, VectorMut};
use crate::op::{self, Flag, Operation, signature::*};
use crate::scalar::Scalar;
use crate::status::Result;

impl<'a> Call<'a> {
    fn ger<T: Scalar>(
        mut self,
        conj: bool,
        alpha: T,
        x: Vector<'a, T>,
        y: Vector<'a, T>,
        a: MatrixMut<'a, T>,
    ) -> Result<()> {
        let (rows, cols) = (a.rows(), a.cols());
        let ((x, incx), (y, incy)) = (self.vector("x", x, rows)?, self.vector("y", y, cols)?);
        let a = self.matrix("a", a.0, (rows, cols), Write)?;
        let (m, n, (a, lda)) = (int(rows), int(cols), self.lay_out_as(a));
        self.run([Whole(alpha)], |[alpha]| op::Ger { conj, m, n, alpha, x, incx, y, incy, a, lda })
    }
}

/// # Level 2
///
/// `uplo` names the triangle of the view as it is given, after any transposing. The other triangle
/// is neither used nor written, and a Hermitian diagonal is taken as real.
///
/// ```
/// use rsblas::{Handle, MatrixMut, Uplo};
///
/// let (cpu, mut data, mut y) = (Handle::host(), [0.0; 4], [0.0; 2]);
/// let mut a = MatrixMut::row_major(&mut data, 2, 2)?;
/// cpu.syr(Uplo::Lower, 1.0, &[1.0, 2.0], &mut a)?;
/// cpu.symv(Uplo::Lower, 1.0, &a, &[1.0, 1.0], 0.0, &mut y)?;
/// assert_eq!((data, y), ([1.0, 0.0, 2.0, 4.0], [3.0, 6.0]));
/// # Ok::<(), rsblas::Error>(())
/// ```
impl Handle {
    /// `y = alpha a x + beta y`. With no columns that is `y = beta y`.
    pub fn gemv<'a, T: Scalar>(
        &self,
        alpha: T,
        a: impl Into<Operand<'a, T>>,
        x: impl Into<Vector<'a, T>>,
        beta: T,
        y: impl Into<VectorMut<'a, T>>,
    ) -> Result<()> {
        let (mut call, Operand(a)) = (self.call("gemv", &GEMV), a.into());
        let a = call.matrix("a", a, (a.rows(), a.cols()), Read)?;
        let (x, incx) = call.vector("x", x.into(), a.cols)?;
        let (y, incy) = call.vector_mut("y", y.into(), a.rows)?;
        let (trans, a) = match a.is_conj() {
            true => (Operation::ConjugateTranspose as Flag, a.transpose()),
            false => (Operation::None as Flag, a),
        };
        let (m, n, (a, lda)) = (int(a.rows), int(a.cols), call.lay_out_as(a));
        #[rustfmt::skip]
        let make = |[alpha, beta]: [_; 2]| op::Gemv {
            trans, m, n, alpha, a, lda, x, incx, beta, y, incy, ..Default::default()
        };
        call.run([alpha, beta].map(Whole), make)
    }

    /// `y = alpha a x + beta y`, where `a` is symmetric.
    pub fn symv<'a, T: Scalar>(
        &self,
        uplo: Uplo,
        alpha: T,
        a: impl Into<Operand<'a, T>>,
        x: impl Into<Vector<'a, T>>,
        beta: T,
        y: impl Into<VectorMut<'a, T>>,
    ) -> Result<()> {
        let mut call = self.call("symv", &SYMV);
        let a = call.dense_triangle(a.into().0, uplo, Read)?;
        call.symv(false, alpha, a, x.into(), beta, y.into())
    }

    /// `y = alpha a x + beta y`, where `a` is Hermitian.
    pub fn hemv<'a, T: Scalar>(
        &self,
        uplo: Uplo,
        alpha: T,
        a: impl Into<Operand<'a, T>>,
        x: impl Into<Vector<'a, T>>,
        beta: T,
        y: impl Into<VectorMut<'a, T>>,
    ) -> Result<()> {
        let mut call = self.call("hemv", by_type::<T>(&SYMV, &HEMV));
        let a = call.dense_triangle(a.into().0, uplo, Read)?;
        call.symv(true, alpha, a, x.into(), beta, y.into())
    }

    /// `x = a x`, where `a` is triangular.
    pub fn trmv<'a, T: Scalar>(
        &self,
        uplo: Uplo,
        diagonal: Diagonal,
        a: impl Into<Operand<'a, T>>,
        x: impl Into<VectorMut<'a, T>>,
    ) -> Result<()> {
        let mut call = self.call("trmv", &TRMV);
        let a = call.dense_triangle(a.into().0, uplo, Read)?;
        call.triangular(false, diagonal, a, x.into())
    }

    /// `x = a⁻¹ x`, where `a` is triangular. A zero on its diagonal gives Inf or NaN.
    pub fn trsv<'a, T: Scalar>(
        &self,
        uplo: Uplo,
        diagonal: Diagonal,
        a: impl Into<Operand<'a, T>>,
        x: impl Into<VectorMut<'a, T>>,
    ) -> Result<()> {
        let mut call = self.call("trsv", &TRSV);
        let a = call.dense_triangle(a.into().0, uplo, Read)?;
        call.triangular(true, diagonal, a, x.into())
    }

    /// `a += alpha x yᵀ`.
    pub fn ger<'a, T: Scalar>(
        &self,
        alpha: T,
        x: impl Into<Vector<'a, T>>,
        y: impl Into<Vector<'a, T>>,
        a: impl Into<MatrixMut<'a, T>>,
    ) -> Result<()> {
        self.call("ger", by_type::<T>(&GER, &GERU)).ger(false, alpha, x.into(), y.into(), a.into())
    }

    /// `a += alpha x yᴴ`.
    pub fn gerc<'a, T: Scalar>(
        &self,
        alpha: T,
        x: impl Into<Vector<'a, T>>,
        y: impl Into<Vector<'a, T>>,
        a: impl Into<MatrixMut<'a, T>>,
    ) -> Result<()> {
        let call = self.call("gerc", by_type::<T>(&GER, &GERC));
        call.ger(T::COMPLEX, alpha, x.into(), y.into(), a.into())
    }

    /// `a += alpha x xᵀ`, where `a` is symmetric.
    pub fn syr<'a, T: Scalar>(
        &self,
        uplo: Uplo,
        alpha: T,
        x: impl Into<Vector<'a, T>>,
        a: impl Into<MatrixMut<'a, T>>,
    ) -> Result<()> {
        let mut call = self.call("syr", &SYR);
        let a = call.dense_triangle(a.into().0, uplo, Write)?;
        call.syr(false, Whole(alpha), x.into(), None, a)
    }

    /// `a += alpha x xᴴ`, where `a` is Hermitian.
    pub fn her<'a, T: Scalar>(
        &self,
        uplo: Uplo,
        alpha: T::Real,
        x: impl Into<Vector<'a, T>>,
        a: impl Into<MatrixMut<'a, T>>,
    ) -> Result<()> {
        let mut call = self.call("her", by_type::<T>(&SYR, &HER));
        let a = call.dense_triangle(a.into().0, uplo, Write)?;
        call.syr(true, Real(alpha), x.into(), None, a)
    }

    /// `a += alpha x yᵀ + alpha y xᵀ`, where `a` is symmetric.
    pub fn syr2<'a, T: Scalar>(
        &self,
        uplo: Uplo,
        alpha: T,
        x: impl Into<Vector<'a, T>>,
        y: impl Into<Vector<'a, T>>,
        a: impl Into<MatrixMut<'a, T>>,
    ) -> Result<()> {
        let mut call = self.call("syr2", &SYR2);
        let a = call.dense_triangle(a.into().0, uplo, Write)?;
        call.syr(false, Whole(alpha), x.into(), Some(y.into()), a)
    }

    /// `a += alpha x yᴴ + conj(alpha) y xᴴ`, where `a` is Hermitian.
    pub fn her2<'a, T: Scalar>(
        &self,
        uplo: Uplo,
        alpha: T,
        x: impl Into<Vector<'a, T>>,
        y: impl Into<Vector<'a, T>>,
        a: impl Into<MatrixMut<'a, T>>,
    ) -> Result<()> {
        let mut call = self.call("her2", by_type::<T>(&SYR2, &HER2));
        let a = call.dense_triangle(a.into().0, uplo, Write)?;
        call.syr(true, Whole(alpha), x.into(), Some(y.into()), a)
    }
}
