//! The level 2 routines on one triangle of a square matrix, however that is stored.

use super::call::{Call, Given, Given::Whole, int, opposite};
use super::residence::Access;
use super::{Diagonal, Matrix, Uplo, Vector, VectorMut};
use crate::op::{self, Flag, Operation, Storage, absent};
use crate::scalar::Scalar;
use crate::status::Result;
use crate::view::Place;

/// A triangle in BLAS's arguments.
#[derive(Clone, Copy, Debug)]
pub(super) struct Triangle<T> {
    pub storage: Storage,
    pub row_major: bool,
    pub conjugated: bool,
    pub uplo: Uplo,
    pub order: usize,
    /// The diagonals of a band beside its main one.
    pub k: i64,
    pub a: Place<T>,
    pub lda: i64,
}

impl<'a> Call<'a> {
    /// One triangle of `a`, which must be square.
    pub(super) fn dense_triangle<T: Scalar>(
        &mut self,
        a: Matrix<'a, T>,
        uplo: Uplo,
        access: Access,
    ) -> Result<Triangle<T>> {
        let order = a.rows();
        let view = self.matrix("a", a, (order, order), access)?;
        let ((a, lda), row_major) = (self.lay_out_as(view), self.row_major);
        let (storage, conjugated) = (Storage::Full, view.is_conj());
        Ok(Triangle { storage, row_major, conjugated, uplo, order, k: 0, a, lda })
    }

    /// A real Hermitian matrix is symmetric.
    pub(super) fn symv<T: Scalar>(
        mut self,
        hermitian: bool,
        alpha: T,
        triangle: Triangle<T>,
        x: Vector<'a, T>,
        beta: T,
        y: VectorMut<'a, T>,
    ) -> Result<()> {
        let Triangle { storage, row_major, conjugated, uplo, order, k, a, lda } = triangle;
        (self.row_major, self.a.conjugated) = (row_major, conjugated);
        let ((x, incx), (y, incy)) = (self.vector("x", x, order)?, self.vector_mut("y", y, order)?);
        let (hermitian, uplo, n) = (hermitian && T::COMPLEX, uplo as Flag, int(order));
        #[rustfmt::skip]
        let make = |[alpha, beta]: [_; 2]| op::Symv {
            hermitian, storage, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy,
        };
        self.run([alpha, beta].map(Whole), make)
    }

    /// Multiplies by the triangle, or with `solve` by its inverse.
    pub(super) fn triangular<T: Scalar>(
        mut self,
        solve: bool,
        diagonal: Diagonal,
        triangle: Triangle<T>,
        x: VectorMut<'a, T>,
    ) -> Result<()> {
        let Triangle { storage, row_major, conjugated, uplo, order, k, a, lda } = triangle;
        // A conjugate is the conjugate transpose of the same memory read in the other layout.
        let (trans, uplo) = match conjugated {
            true => (Operation::ConjugateTranspose, opposite(uplo)),
            false => (Operation::None, uplo),
        };
        self.row_major = row_major != conjugated;
        let (n, (x, incx)) = (int(order), self.vector_mut("x", x, order)?);
        let [uplo, trans, diag] = [uplo as Flag, trans as Flag, diagonal as Flag];
        match solve {
            true => self.start(&op::Trsv { storage, uplo, trans, diag, n, k, a, lda, x, incx }),
            false => self.start(&op::Trmv { storage, uplo, trans, diag, n, k, a, lda, x, incx }),
        }
    }

    /// With a `y`, it is the update of rank 2.
    pub(super) fn syr<T: Scalar>(
        mut self,
        hermitian: bool,
        alpha: Given<T>,
        x: Vector<'a, T>,
        y: Option<Vector<'a, T>>,
        triangle: Triangle<T>,
    ) -> Result<()> {
        let Triangle { storage, row_major, uplo, order, a, lda, .. } = triangle;
        self.row_major = row_major;
        let (mirrored, (x, incx)) = (y.is_some(), self.vector("x", x, order)?);
        let (y, incy) = y.map_or(Ok((absent(), 0)), |y| self.vector("y", y, order))?;
        let (hermitian, uplo, n) = (hermitian && T::COMPLEX, uplo as Flag, int(order));
        #[rustfmt::skip]
        let make = |[alpha]: [_; 1]| op::Syr {
            hermitian, mirrored, storage, uplo, n, alpha, x, incx, y, incy, a, lda,
        };
        self.run([alpha], make)
    }
}
