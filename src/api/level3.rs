//! The safe routines on matrices.
// The arguments are BLAS's own.
#![allow(clippy::too_many_arguments)]

use super::call::Given::{self, Real, Whole};
use super::call::{Array, Call, by_type, int, opposite};
use super::residence::Access::{Read, Write};
use super::{Diagonal, Handle, Matrix, MatrixMut, Operand, Side, Uplo};
use crate::op::{self, Flag, Operation, Terms, absent, signature::*};
use crate::scalar::Scalar;
use crate::status::Result;

/// The operands of a product, in BLAS's arguments.
pub(super) struct Operands<A, C> {
    /// m, n and k.
    pub sizes: [i64; 3],
    pub factors: [(Flag, Array<A>); 2],
    pub c: Array<C>,
}

impl<'a> Call<'a> {
    pub(super) fn product<A: Copy, C: Copy>(
        &mut self,
        a: Matrix<'a, A>,
        b: Matrix<'a, A>,
        c: Matrix<'a, C>,
    ) -> Result<Operands<A, C>> {
        let (m, n, k) = (a.rows(), b.cols(), a.cols());
        let (a, b) = (self.matrix("a", a, (m, k), Read)?, self.matrix("b", b, (k, n), Read)?);
        let c = self.matrix("c", c, (m, n), Write)?;
        let c = self.lay_out_as(c);
        Ok(Operands { sizes: [m, n, k].map(int), factors: self.factors([a, b]), c })
    }

    /// With an `uplo`, it is `gemmt`.
    pub(super) fn gemm<T: Scalar>(
        mut self,
        uplo: Option<Uplo>,
        alpha: T,
        [a, b, c]: [Matrix<'a, T>; 3],
        beta: T,
    ) -> Result<()> {
        let Operands { sizes: [m, n, k], factors, c: (c_at, ldc) } = self.product(a, b, c)?;
        if uplo.is_some() {
            self.has_sizes("c", (c.rows(), c.cols()), (c.rows(), c.rows()))?;
        }
        let [(trans_a, (a, lda)), (trans_b, (b, ldb))] = factors;
        let (triangle, uplo) = (uplo.is_some(), uplo.map_or(0, |uplo| uplo as Flag));
        #[rustfmt::skip]
        let make = |[alpha, beta]: [_; 2]| op::Gemm {
            triangle, uplo, trans_a, trans_b, m, n, k, alpha, a, lda, b, ldb, beta, c: c_at, ldc,
        };
        self.run([alpha, beta].map(Whole), make)
    }

    fn symm<T: Scalar>(
        mut self,
        hermitian: bool,
        side: Side,
        uplo: Uplo,
        alpha: T,
        [a, b, c]: [Matrix<'a, T>; 3],
        beta: T,
    ) -> Result<()> {
        let (m, n) = (b.rows(), b.cols());
        let order = if side == Side::Left { m } else { n };
        let a = self.matrix("a", a, (order, order), Read)?;
        let (b, c) = (self.matrix("b", b, (m, n), Read)?, self.matrix("c", c, (m, n), Write)?);
        let (c, ldc) = self.lay_out_as(c);
        let [((a, lda), twist_a), ((b, ldb), twist_b)] =
            [a, b].map(|view| self.stored(view, Operation::None));
        (self.a, self.b) = (twist_a, twist_b);
        let (side, uplo, m, n) = (side as Flag, uplo as Flag, int(m), int(n));
        #[rustfmt::skip]
        let make = |[alpha, beta]: [_; 2]| op::Symm {
            hermitian, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc,
        };
        self.run([alpha, beta].map(Whole), make)
    }

    /// With a `b`, it is the update of rank 2k.
    fn syrk<T: Scalar>(
        mut self,
        hermitian: bool,
        uplo: Uplo,
        alpha: Given<T>,
        Operand(a): Operand<'a, T>,
        b: Option<Operand<'a, T>>,
        beta: Given<T>,
        c: MatrixMut<'a, T>,
    ) -> Result<()> {
        let (n, k) = (a.rows(), a.cols());
        let a = self.matrix("a", a, (n, k), Read)?;
        let b = b.map(|b| self.matrix("b", b.0, (n, k), Read)).transpose()?;
        let c = self.matrix("c", c.0, (n, n), Write)?;
        let (c, ldc) = self.lay_out_as(c);
        let trans = match self.operation_for(a) {
            Operation::None => Operation::None,
            _ if hermitian => Operation::ConjugateTranspose,
            _ => Operation::Transpose,
        };
        let terms = if b.is_some() { Terms::Mirrored } else { Terms::Square };
        let ((a, lda), twist_a) = self.stored(a, trans);
        let ((b, ldb), twist_b) = b.map_or(((absent(), 0), self.b), |b| self.stored(b, trans));
        (self.a, self.b) = (twist_a, twist_b);
        let (uplo, trans, n, k) = (uplo as Flag, trans as Flag, int(n), int(k));
        #[rustfmt::skip]
        let make = |[alpha, beta]: [_; 2]| op::Syrk {
            hermitian, terms, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc,
        };
        self.run([alpha, beta], make)
    }

    /// Multiplies by the triangular `a`, or with `solve` by its inverse.
    fn triangular_matrix<T: Scalar>(
        mut self,
        solve: bool,
        side: Side,
        uplo: Uplo,
        diagonal: Diagonal,
        alpha: T,
        a: Operand<'a, T>,
        b: MatrixMut<'a, T>,
    ) -> Result<()> {
        let (m, n) = (b.rows(), b.cols());
        let order = if side == Side::Left { m } else { n };
        let a = self.matrix("a", a.0, (order, order), Read)?;
        let b = self.matrix("b", b.0, (m, n), Write)?;
        let (b, ldb) = self.lay_out_as(b);
        let trans = self.operation_for(a);
        let ((a, lda), twist) = self.stored(a, trans);
        self.a = twist;
        // BLAS names the triangle before the transpose.
        let uplo = if trans == Operation::None { uplo } else { opposite(uplo) };
        let [side, uplo, trans, diag] =
            [side as Flag, uplo as Flag, trans as Flag, diagonal as Flag];
        let (m, n, alpha) = (int(m), int(n), [Whole(alpha)]);
        if solve {
            return self.run(alpha, |[alpha]| op::Trsm {
                side,
                uplo,
                trans,
                diag,
                m,
                n,
                alpha,
                a,
                lda,
                b,
                ldb,
            });
        }
        #[rustfmt::skip]
        let make = |[alpha]: [_; 1]| op::Trmm {
            side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, ..Default::default()
        };
        self.run(alpha, make)
    }
}

/// # Level 3
///
/// `uplo` is as in level 2. `side` says whether `a` stands to the left or to the right of `b`.
///
/// ```
/// use rsblas::{Diagonal, Handle, Matrix, MatrixMut, Side, Uplo};
///
/// let (cpu, mut data) = (Handle::host(), [0.0; 4]);
/// let l = Matrix::row_major(&[2.0, 0.0, 1.0, 4.0], 2, 2)?;
/// let mut b = MatrixMut::row_major(&mut data, 2, 2)?;
/// cpu.gemm(1.0, l, l.transpose(), 0.0, &mut b)?;
/// cpu.trsm(Side::Left, Uplo::Lower, Diagonal::NonUnit, 1.0, l, &mut b)?;
/// assert_eq!(data, [2.0, 1.0, 0.0, 4.0]);
/// # Ok::<(), rsblas::Error>(())
/// ```
impl Handle {
    /// `c = alpha a b + beta c`.
    pub fn gemm<'a, T: Scalar>(
        &self,
        alpha: T,
        a: impl Into<Operand<'a, T>>,
        b: impl Into<Operand<'a, T>>,
        beta: T,
        c: impl Into<MatrixMut<'a, T>>,
    ) -> Result<()> {
        self.call("gemm", &GEMM).gemm(None, alpha, [a.into().0, b.into().0, c.into().0], beta)
    }

    /// `c = alpha a b + beta c`, on one triangle of the square `c`.
    pub fn gemmt<'a, T: Scalar>(
        &self,
        uplo: Uplo,
        alpha: T,
        a: impl Into<Operand<'a, T>>,
        b: impl Into<Operand<'a, T>>,
        beta: T,
        c: impl Into<MatrixMut<'a, T>>,
    ) -> Result<()> {
        let operands = [a.into().0, b.into().0, c.into().0];
        self.call("gemmt", &GEMMT).gemm(Some(uplo), alpha, operands, beta)
    }

    /// `c = alpha a + beta b`. It also copies and transposes.
    pub fn geam<'a, T: Scalar>(
        &self,
        alpha: T,
        a: impl Into<Operand<'a, T>>,
        beta: T,
        b: impl Into<Operand<'a, T>>,
        c: impl Into<MatrixMut<'a, T>>,
    ) -> Result<()> {
        let (mut call, Operand(a)) = (self.call("geam", &GEAM), a.into());
        let sizes = (a.rows(), a.cols());
        let (a, b) =
            (call.matrix("a", a, sizes, Read)?, call.matrix("b", b.into().0, sizes, Read)?);
        let c = call.matrix("c", c.into().0, sizes, Write)?;
        let (m, n, (c, ldc)) = (int(sizes.0), int(sizes.1), call.lay_out_as(c));
        let [(trans_a, (a, lda)), (trans_b, (b, ldb))] = call.factors([a, b]);
        #[rustfmt::skip]
        let make = |[alpha, beta]: [_; 2]| op::Geam {
            trans_a, trans_b, m, n, alpha, a, lda, beta, b, ldb, c, ldc,
        };
        call.run([alpha, beta].map(Whole), make)
    }

    /// `c = alpha a b + beta c` or `c = alpha b a + beta c`, where `a` is symmetric.
    pub fn symm<'a, T: Scalar>(
        &self,
        side: Side,
        uplo: Uplo,
        alpha: T,
        a: impl Into<Operand<'a, T>>,
        b: impl Into<Operand<'a, T>>,
        beta: T,
        c: impl Into<MatrixMut<'a, T>>,
    ) -> Result<()> {
        let call = self.call("symm", &SYMM);
        call.symm(false, side, uplo, alpha, [a.into().0, b.into().0, c.into().0], beta)
    }

    /// `c = alpha a b + beta c` or `c = alpha b a + beta c`, where `a` is Hermitian.
    pub fn hemm<'a, T: Scalar>(
        &self,
        side: Side,
        uplo: Uplo,
        alpha: T,
        a: impl Into<Operand<'a, T>>,
        b: impl Into<Operand<'a, T>>,
        beta: T,
        c: impl Into<MatrixMut<'a, T>>,
    ) -> Result<()> {
        let call = self.call("hemm", by_type::<T>(&SYMM, &HEMM));
        call.symm(T::COMPLEX, side, uplo, alpha, [a.into().0, b.into().0, c.into().0], beta)
    }

    /// `c = alpha a aᵀ + beta c`, where `c` is symmetric.
    pub fn syrk<'a, T: Scalar>(
        &self,
        uplo: Uplo,
        alpha: T,
        a: impl Into<Operand<'a, T>>,
        beta: T,
        c: impl Into<MatrixMut<'a, T>>,
    ) -> Result<()> {
        let call = self.call("syrk", &SYRK);
        call.syrk(false, uplo, Whole(alpha), a.into(), None, Whole(beta), c.into())
    }

    /// `c = alpha a aᴴ + beta c`, where `c` is Hermitian.
    pub fn herk<'a, T: Scalar>(
        &self,
        uplo: Uplo,
        alpha: T::Real,
        a: impl Into<Operand<'a, T>>,
        beta: T::Real,
        c: impl Into<MatrixMut<'a, T>>,
    ) -> Result<()> {
        let call = self.call("herk", by_type::<T>(&SYRK, &HERK));
        call.syrk(T::COMPLEX, uplo, Real(alpha), a.into(), None, Real(beta), c.into())
    }

    /// `c = alpha a bᵀ + alpha b aᵀ + beta c`, where `c` is symmetric.
    pub fn syr2k<'a, T: Scalar>(
        &self,
        uplo: Uplo,
        alpha: T,
        a: impl Into<Operand<'a, T>>,
        b: impl Into<Operand<'a, T>>,
        beta: T,
        c: impl Into<MatrixMut<'a, T>>,
    ) -> Result<()> {
        let call = self.call("syr2k", &SYR2K);
        call.syrk(false, uplo, Whole(alpha), a.into(), Some(b.into()), Whole(beta), c.into())
    }

    /// `c = alpha a bᴴ + conj(alpha) b aᴴ + beta c`, where `c` is Hermitian.
    pub fn her2k<'a, T: Scalar>(
        &self,
        uplo: Uplo,
        alpha: T,
        a: impl Into<Operand<'a, T>>,
        b: impl Into<Operand<'a, T>>,
        beta: T::Real,
        c: impl Into<MatrixMut<'a, T>>,
    ) -> Result<()> {
        let call = self.call("her2k", by_type::<T>(&SYR2K, &HER2K));
        call.syrk(T::COMPLEX, uplo, Whole(alpha), a.into(), Some(b.into()), Real(beta), c.into())
    }

    /// `b = alpha a b` or `b = alpha b a`, where `a` is triangular.
    pub fn trmm<'a, T: Scalar>(
        &self,
        side: Side,
        uplo: Uplo,
        diagonal: Diagonal,
        alpha: T,
        a: impl Into<Operand<'a, T>>,
        b: impl Into<MatrixMut<'a, T>>,
    ) -> Result<()> {
        let call = self.call("trmm", &TRMM);
        call.triangular_matrix(false, side, uplo, diagonal, alpha, a.into(), b.into())
    }

    /// `b = alpha a⁻¹ b` or `b = alpha b a⁻¹`, where `a` is triangular. A zero on its diagonal gives
    /// Inf or NaN.
    pub fn trsm<'a, T: Scalar>(
        &self,
        side: Side,
        uplo: Uplo,
        diagonal: Diagonal,
        alpha: T,
        a: impl Into<Operand<'a, T>>,
        b: impl Into<MatrixMut<'a, T>>,
    ) -> Result<()> {
        let call = self.call("trsm", &TRSM);
        call.triangular_matrix(true, side, uplo, diagonal, alpha, a.into(), b.into())
    }
}
