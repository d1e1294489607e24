//! The safe routines on matrices.
// The arguments are BLAS's own.
#![allow(clippy::too_many_arguments)]

use super::call::{Call, hermitian, triangular, whole};
use super::{Diagonal, Handle, Matrix, MatrixMut, Operand, Side, Uplo};
use crate::algo::RankK;
use crate::backend::{Map, Triangular};
use crate::coef::Coef::{self, Value};
use crate::matmul::Matmul;
use crate::scalar::Scalar;
use crate::status::Result;
use crate::view::{self, Rest};

/// The coefficient of a sum of `k` terms. An empty sum is zero whatever alpha is.
pub(super) fn of_sum<T: Scalar>(alpha: T, k: usize) -> Coef<T> {
    if k == 0 { Coef::ZERO } else { Value(alpha) }
}

pub(super) fn is_empty<T>(matrix: view::Matrix<T>) -> bool {
    matrix.rows == 0 || matrix.cols == 0
}

impl Call<'_> {
    /// The factors of a product, and where it goes.
    pub(super) fn product<A: Copy, C: Copy>(
        &self,
        a: Matrix<A>,
        b: Matrix<A>,
        c: Matrix<C>,
    ) -> Result<(view::Matrix<A>, view::Matrix<A>, view::Matrix<C>)> {
        let (m, n, k) = (a.rows(), b.cols(), a.cols());
        Ok((self.matrix("a", a, m, k)?, self.matrix("b", b, k, n)?, self.matrix("c", c, m, n)?))
    }

    fn symm<T: Scalar>(
        &self,
        side: Side,
        part: (Uplo, Rest),
        alpha: T,
        a: Operand<T>,
        b: Operand<T>,
        beta: T,
        c: MatrixMut<T>,
    ) -> Result<()> {
        let (m, n, left) = (b.0.rows(), b.0.cols(), side == Side::Left);
        let a = self.triangle("a", a.0, if left { m } else { n }, part)?;
        let (b, c) = (self.matrix("b", b.0, m, n)?.into(), self.matrix("c", c.0, m, n)?);
        let (a, b) = if left { (a, b) } else { (b, a) };
        self.run(is_empty(c), Matmul::in_place(Value(alpha), a, b, Value(beta), c))
    }

    /// With a `b`, it is the rank-2k form.
    fn syrk<T: Scalar>(
        &self,
        part: (Uplo, Rest),
        alpha: T,
        a: Operand<T>,
        b: Option<Operand<T>>,
        beta: T,
        c: MatrixMut<T>,
    ) -> Result<()> {
        let (n, k, mirrored) = (a.0.rows(), a.0.cols(), b.is_some());
        let (a, b) = (self.matrix("a", a.0, n, k)?, self.matrix("b", b.unwrap_or(a).0, n, k)?);
        let c = self.triangle("c", c.0, n, part)?;
        self.run(n == 0, RankK { alpha: of_sum(alpha, k), a, b, mirrored, beta: Value(beta), c })
    }

    fn trmm<T: Scalar>(
        &self,
        solve: bool,
        side: Side,
        part: (Uplo, Rest),
        alpha: T,
        a: Operand<T>,
        b: MatrixMut<T>,
    ) -> Result<()> {
        let (m, n, left) = (b.rows(), b.cols(), side == Side::Left);
        let t = self.triangle("a", a.0, if left { m } else { n }, part)?;
        let b = self.matrix("b", b.0, m, n)?;
        let (t, b) = if left { (t, b) } else { (t.transpose(), b.transpose()) };
        self.run(is_empty(b), Triangular { solve, alpha: Value(alpha), t, b })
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
        let call = self.call("gemm");
        let (a, b, c) = call.product(a.into().0, b.into().0, c.into().0)?;
        let (alpha, beta) = (of_sum(alpha, a.cols), Value(beta));
        call.run(is_empty(c), Matmul::in_place(alpha, a, b, beta, c))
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
        let (call, c) = (self.call("gemmt"), c.into().0);
        let (a, b, _) = call.product(a.into().0, b.into().0, c)?;
        let c = call.triangle("c", c, a.rows, (uplo, Rest::Symmetric))?;
        let (alpha, beta) = (of_sum(alpha, a.cols), Value(beta));
        call.run(a.rows == 0, Matmul::in_place(alpha, a, b, beta, c))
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
        let (call, Operand(a)) = (self.call("geam"), a.into());
        let like_a = |name, matrix| call.matrix(name, matrix, a.rows(), a.cols());
        let (a, b, c) = (like_a("a", a)?, like_a("b", b.into().0)?, like_a("c", c.into().0)?);
        call.run(is_empty(c), Map::Geam { alpha: Value(alpha), a, beta: Value(beta), b, c })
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
        let part = (uplo, Rest::Symmetric);
        self.call("symm").symm(side, part, alpha, a.into(), b.into(), beta, c.into())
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
        let part = (uplo, hermitian::<T>());
        self.call("hemm").symm(side, part, alpha, a.into(), b.into(), beta, c.into())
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
        self.call("syrk").syrk((uplo, Rest::Symmetric), alpha, a.into(), None, beta, c.into())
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
        let part = (uplo, hermitian::<T>());
        self.call("herk").syrk(part, whole(alpha), a.into(), None, whole(beta), c.into())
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
        let part = (uplo, Rest::Symmetric);
        self.call("syr2k").syrk(part, alpha, a.into(), Some(b.into()), beta, c.into())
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
        let part = (uplo, hermitian::<T>());
        self.call("her2k").syrk(part, alpha, a.into(), Some(b.into()), whole(beta), c.into())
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
        self.call("trmm").trmm(false, side, (uplo, triangular(diagonal)), alpha, a.into(), b.into())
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
        self.call("trsm").trmm(true, side, (uplo, triangular(diagonal)), alpha, a.into(), b.into())
    }
}
