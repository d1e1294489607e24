//! Products and solves with two or three matrices.

use super::argument::{Bad, Fault, Named, has_work};
use super::storage::{Triangle, mirror};
use super::{Call, Checked, Flag, Interface, Number, Operation, Side};
use super::{Gemm, Symm, Syrk, Trmm, Trsm, Trtri};
use crate::algo::{Inverse, RankK, TriangularFrom};
use crate::backend::Triangular;
use crate::coef::Coef;
use crate::matmul::Matmul;
use crate::scalar::Scalar;
use crate::view::{Matrix, Place, Rest, Shaped};

/// The coefficient of a sum of `k` terms. An empty sum is zero whatever alpha is.
#[inline(always)]
fn of_sum<T: Scalar>(
    interface: Interface,
    alpha: Named<Number<T>>,
    k: usize,
) -> Result<Coef<T>, Bad> {
    if k == 0 { Ok(Coef::ZERO) } else { alpha.coef(interface) }
}

/// With `triangle` it is `gemmt`, which has an `uplo` and no `m`.
impl<T: Scalar> Call for Gemm<T> {
    type Routine = Matmul;
    const LEVEL: u8 = 3;

    #[inline(always)]
    fn check(&self, interface: Interface) -> Checked<Self::Routine> {
        let fill = if self.triangle { Some(named!(self.uplo).fill()?) } else { None };
        let trans_a = named!(self.trans_a).operation()?;
        let trans_b = named!(self.trans_b).operation()?;
        let m = if self.triangle { named!(self.n) } else { named!(self.m) }.size()?;
        let (n, k) = (named!(self.n).size()?, named!(self.k).size()?);
        let a = trans_a.of(interface.matrix(self.a, named!(self.lda), trans_a.sizes(m, k))?);
        let b = trans_b.of(interface.matrix(self.b, named!(self.ldb), trans_b.sizes(k, n))?);
        let c = interface.matrix(self.c, named!(self.ldc), (m, n))?;
        let c = fill.map_or(c.into(), |fill| Shaped::triangle(c, fill, Rest::Symmetric));
        if m == 0 || n == 0 {
            return Ok(None);
        }
        let (alpha, beta) =
            (of_sum(interface, named!(self.alpha), k)?, named!(self.beta).coef(interface)?);
        let work =
            has_work(interface, alpha, [named!(self.a), named!(self.b)], beta, named!(self.c))?;
        Ok(work.then_some(Matmul::in_place(alpha, a, b, beta, c)))
    }
}

impl<T: Scalar> Call for Symm<T> {
    type Routine = Matmul;
    const LEVEL: u8 = 3;

    #[inline(always)]
    fn check(&self, interface: Interface) -> Checked<Self::Routine> {
        let left = named!(self.side).side()? == Side::Left;
        let fill = named!(self.uplo).fill()?;
        let (m, n) = (named!(self.m).size()?, named!(self.n).size()?);
        let (order, rest) = (if left { m } else { n }, mirror(self.hermitian));
        let a = Triangle { order, fill, rest }.full(interface, self.a, named!(self.lda))?;
        let b = interface.matrix(self.b, named!(self.ldb), (m, n))?.into();
        let c = interface.matrix(self.c, named!(self.ldc), (m, n))?;
        if m == 0 || n == 0 {
            return Ok(None);
        }
        let (alpha, beta) =
            (named!(self.alpha).coef(interface)?, named!(self.beta).coef(interface)?);
        let work =
            has_work(interface, alpha, [named!(self.a), named!(self.b)], beta, named!(self.c))?;
        let (a, b) = if left { (a, b) } else { (b, a) };
        Ok(work.then_some(Matmul::in_place(alpha, a, b, beta, c)))
    }
}

/// What a rank-k update adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Terms {
    /// `A Aᵀ`: there is no `b`.
    Square,
    /// `A Bᵀ`.
    Product,
    /// `A Bᵀ + B Aᵀ`.
    Mirrored,
}

impl<T: Scalar> Call for Syrk<T> {
    type Routine = RankK<T>;
    const LEVEL: u8 = 3;

    #[inline(always)]
    fn check(&self, interface: Interface) -> Checked<Self::Routine> {
        let Self { hermitian, terms, .. } = *self;
        let fill = named!(self.uplo).fill()?;
        let trans = named!(self.trans).operation()?;
        if hermitian && trans == Operation::Transpose {
            return Err(named!(self.trans).unexpected("none (111) or conjugate transpose (113)"));
        } else if T::COMPLEX && !hermitian && trans == Operation::ConjugateTranspose {
            return Err(named!(self.trans).unexpected("none (111) or transpose (112)"));
        }
        let (order, k) = (named!(self.n).size()?, named!(self.k).size()?);
        let (second, ldb) = if terms == Terms::Square {
            (named!(self.a), named!(self.lda))
        } else {
            (named!(self.b), named!(self.ldb))
        };
        let a = trans.of(interface.matrix(self.a, named!(self.lda), trans.sizes(order, k))?);
        let b = trans.of(interface.matrix(second.value, ldb, trans.sizes(order, k))?);
        let c = Triangle { order, fill, rest: mirror(hermitian) }.full(
            interface,
            self.c,
            named!(self.ldc),
        )?;
        if order == 0 {
            return Ok(None);
        }
        let (alpha, beta) =
            (of_sum(interface, named!(self.alpha), k)?, named!(self.beta).coef(interface)?);
        let work = has_work(interface, alpha, [named!(self.a), second], beta, named!(self.c))?;
        Ok(work.then_some(RankK { alpha, a, b, mirrored: terms == Terms::Mirrored, beta, c }))
    }
}

/// The triangular matrix of `trsm` or `trmm`, and the sizes of the other one.
struct TriangularFactor<T> {
    /// op(A).
    t: Shaped<T>,
    on_the_left: bool,
    sizes: (usize, usize),
}

impl<T: Scalar> TriangularFactor<T> {
    #[inline(always)]
    fn check(
        interface: Interface,
        [side, uplo, trans, diag]: [Named<Flag>; 4],
        [m, n, lda]: [Named<i64>; 3],
        a: Place<T>,
    ) -> Result<Self, Bad> {
        let on_the_left = side.side()? == Side::Left;
        let (fill, trans, rest) = (uplo.fill()?, trans.operation()?, diag.diagonal()?);
        let (m, n) = (m.size()?, n.size()?);
        let triangle = Triangle { order: if on_the_left { m } else { n }, fill, rest };
        let t = trans.of_shaped(triangle.full(interface, a, lda)?);
        Ok(Self { t, on_the_left, sizes: (m, n) })
    }

    /// The problem with the triangle on the left: `B T` is the transpose of `Tᵀ Bᵀ`.
    #[inline(always)]
    fn problem(&self, solve: bool, alpha: Coef<T>, b: Matrix<T>) -> Triangular<T> {
        let Self { t, on_the_left, .. } = *self;
        let (t, b) = if on_the_left { (t, b) } else { (t.transpose(), b.transpose()) };
        Triangular { solve, alpha, t, b }
    }
}

impl<T: Scalar> Call for Trsm<T> {
    type Routine = Triangular<T>;
    const LEVEL: u8 = 3;

    #[inline(always)]
    fn check(&self, interface: Interface) -> Checked<Self::Routine> {
        let flags = [named!(self.side), named!(self.uplo), named!(self.trans), named!(self.diag)];
        let sizes = [named!(self.m), named!(self.n), named!(self.lda)];
        let factor = TriangularFactor::check(interface, flags, sizes, self.a)?;
        let b = interface.matrix(self.b, named!(self.ldb), factor.sizes)?;
        if b.rows == 0 || b.cols == 0 {
            return Ok(None);
        }
        let alpha = named!(self.alpha).coef(interface)?;
        has_work(interface, alpha, [named!(self.a), named!(self.b)], Coef::ZERO, named!(self.b))?;
        Ok(Some(factor.problem(true, alpha, b)))
    }
}

/// Only with `out_of_place` is there a `c`, which takes the result.
impl<T: Scalar> Call for Trmm<T> {
    type Routine = TriangularFrom<T>;
    const LEVEL: u8 = 3;

    #[inline(always)]
    fn check(&self, interface: Interface) -> Checked<Self::Routine> {
        let flags = [named!(self.side), named!(self.uplo), named!(self.trans), named!(self.diag)];
        let sizes = [named!(self.m), named!(self.n), named!(self.lda)];
        let factor = TriangularFactor::check(interface, flags, sizes, self.a)?;
        let (output, ldc) = if self.out_of_place {
            (named!(self.c), named!(self.ldc))
        } else {
            (named!(self.b), named!(self.ldb))
        };
        let from = interface.matrix(self.b, named!(self.ldb), factor.sizes)?;
        let into = interface.matrix(output.value, ldc, factor.sizes)?;
        if into.rows == 0 || into.cols == 0 {
            return Ok(None);
        }
        let alpha = named!(self.alpha).coef(interface)?;
        has_work(interface, alpha, [named!(self.a), named!(self.b)], Coef::ZERO, output)?;
        let in_place = output.is(self.b);
        if in_place && ldc.value != self.ldb {
            return Err(named!(self.b).bad(Fault::TrmmOverlap));
        }
        let from = (!in_place).then_some(if factor.on_the_left { from } else { from.transpose() });
        Ok(Some(TriangularFrom { from, problem: factor.problem(false, alpha, into) }))
    }
}

impl<T: Scalar> Call for Trtri<T> {
    type Routine = Inverse<T>;
    const LEVEL: u8 = 3;

    #[inline(always)]
    fn check(&self, interface: Interface) -> Checked<Self::Routine> {
        let fill = named!(self.uplo).fill()?;
        let rest = named!(self.diag).diagonal()?;
        let order = named!(self.n).size()?;
        let t = Triangle { order, fill, rest }.full(interface, self.a, named!(self.lda))?;
        let into = interface.matrix(self.inv_a, named!(self.ld_inv_a), (order, order))?;
        if order == 0 {
            return Ok(None);
        }
        named!(self.a).needed(interface)?;
        let in_place = named!(self.a).is(named!(self.inv_a).needed(interface)?);
        if in_place && self.lda != self.ld_inv_a {
            return Err(named!(self.a).bad(Fault::Overlap));
        }
        Ok(Some(Inverse { t, into, in_place }))
    }
}
