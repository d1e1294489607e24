//! Products and solves with two or three matrices.

use super::argument::{Bad, Fault, Named, has_work};
use super::storage::{Triangle, mirror};
use super::{Call, Checked, Door, Flag, Number, Operation, Side};
use crate::algo::{Inverse, RankK, TriangularFrom};
use crate::backend::Triangular;
use crate::coef::Coef;
use crate::matmul::Matmul;
use crate::scalar::Scalar;
use crate::view::{Place, Rest, Shaped};

/// The coefficient of a sum of `k` terms. An empty sum is zero whatever alpha is.
#[inline(always)]
fn of_sum<T: Scalar>(door: Door, alpha: Named<Number<T>>, k: usize) -> Result<Coef<T>, Bad> {
    if k == 0 { Ok(Coef::ZERO) } else { alpha.coef(door) }
}

/// `gemm`, or with `triangle` `gemmt`, which has an `uplo` and no `m`.
pub(crate) struct Gemm<T: Scalar> {
    pub triangle: bool,
    pub uplo: Flag,
    pub trans_a: Flag,
    pub trans_b: Flag,
    pub m: i64,
    pub n: i64,
    pub k: i64,
    pub alpha: Number<T>,
    pub a: Place<T>,
    pub lda: i64,
    pub b: Place<T>,
    pub ldb: i64,
    pub beta: Number<T>,
    pub c: Place<T>,
    pub ldc: i64,
}

impl<T: Scalar> Call for Gemm<T> {
    type Routine = Matmul;
    const LEVEL: u8 = 3;

    #[inline(always)]
    fn check(&self, door: Door) -> Checked<Self::Routine> {
        let fill = if self.triangle { Some(named!(self.uplo).fill()?) } else { None };
        let trans_a = named!(self.trans_a).operation()?;
        let trans_b = named!(self.trans_b).operation()?;
        let m = if self.triangle { named!(self.n) } else { named!(self.m) }.size()?;
        let (n, k) = (named!(self.n).size()?, named!(self.k).size()?);
        let a = trans_a.of(door.matrix(self.a, named!(self.lda), trans_a.sizes(m, k))?);
        let b = trans_b.of(door.matrix(self.b, named!(self.ldb), trans_b.sizes(k, n))?);
        let c = door.matrix(self.c, named!(self.ldc), (m, n))?;
        let c = fill.map_or(c.into(), |fill| Shaped::triangle(c, fill, Rest::Symmetric));
        if m == 0 || n == 0 {
            return Ok(None);
        }
        let (alpha, beta) = (of_sum(door, named!(self.alpha), k)?, named!(self.beta).coef(door)?);
        let work = has_work(door, alpha, [named!(self.a), named!(self.b)], beta, named!(self.c))?;
        Ok(work.then_some(Matmul::in_place(alpha, a, b, beta, c)))
    }
}

/// `symm` and `hemm`.
pub(crate) struct Symm<T: Scalar> {
    pub hermitian: bool,
    pub side: Flag,
    pub uplo: Flag,
    pub m: i64,
    pub n: i64,
    pub alpha: Number<T>,
    pub a: Place<T>,
    pub lda: i64,
    pub b: Place<T>,
    pub ldb: i64,
    pub beta: Number<T>,
    pub c: Place<T>,
    pub ldc: i64,
}

impl<T: Scalar> Call for Symm<T> {
    type Routine = Matmul;
    const LEVEL: u8 = 3;

    #[inline(always)]
    fn check(&self, door: Door) -> Checked<Self::Routine> {
        let left = named!(self.side).side()? == Side::Left;
        let fill = named!(self.uplo).fill()?;
        let (m, n) = (named!(self.m).size()?, named!(self.n).size()?);
        let (order, rest) = (if left { m } else { n }, mirror(self.hermitian));
        let a = Triangle { order, fill, rest }.full(door, self.a, named!(self.lda))?;
        let b = door.matrix(self.b, named!(self.ldb), (m, n))?.into();
        let c = door.matrix(self.c, named!(self.ldc), (m, n))?;
        if m == 0 || n == 0 {
            return Ok(None);
        }
        let (alpha, beta) = (named!(self.alpha).coef(door)?, named!(self.beta).coef(door)?);
        let work = has_work(door, alpha, [named!(self.a), named!(self.b)], beta, named!(self.c))?;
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

/// `syrk`, `syrkx`, `syr2k`, `herk`, `herkx` and `her2k`.
pub(crate) struct Syrk<T: Scalar> {
    pub hermitian: bool,
    pub terms: Terms,
    pub uplo: Flag,
    pub trans: Flag,
    pub n: i64,
    pub k: i64,
    pub alpha: Number<T>,
    pub a: Place<T>,
    pub lda: i64,
    pub b: Place<T>,
    pub ldb: i64,
    pub beta: Number<T>,
    pub c: Place<T>,
    pub ldc: i64,
}

impl<T: Scalar> Call for Syrk<T> {
    type Routine = RankK<T>;
    const LEVEL: u8 = 3;

    #[inline(always)]
    fn check(&self, door: Door) -> Checked<Self::Routine> {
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
        let a = trans.of(door.matrix(self.a, named!(self.lda), trans.sizes(order, k))?);
        let b = trans.of(door.matrix(second.value, ldb, trans.sizes(order, k))?);
        let c = Triangle { order, fill, rest: mirror(hermitian) }.full(
            door,
            self.c,
            named!(self.ldc),
        )?;
        if order == 0 {
            return Ok(None);
        }
        let (alpha, beta) = (of_sum(door, named!(self.alpha), k)?, named!(self.beta).coef(door)?);
        let work = has_work(door, alpha, [named!(self.a), second], beta, named!(self.c))?;
        Ok(work.then_some(RankK { alpha, a, b, mirrored: terms == Terms::Mirrored, beta, c }))
    }
}

/// `trmm` and `trsm`. Only with `out_of_place` is there a `c`, which takes the result.
pub(crate) struct Trmm<T: Scalar> {
    pub solve: bool,
    pub out_of_place: bool,
    pub side: Flag,
    pub uplo: Flag,
    pub trans: Flag,
    pub diag: Flag,
    pub m: i64,
    pub n: i64,
    pub alpha: Number<T>,
    pub a: Place<T>,
    pub lda: i64,
    pub b: Place<T>,
    pub ldb: i64,
    pub c: Place<T>,
    pub ldc: i64,
}

impl<T: Scalar> Call for Trmm<T> {
    type Routine = TriangularFrom<T>;
    const LEVEL: u8 = 3;

    #[inline(always)]
    fn check(&self, door: Door) -> Checked<Self::Routine> {
        let left = named!(self.side).side()? == Side::Left;
        let fill = named!(self.uplo).fill()?;
        let trans = named!(self.trans).operation()?;
        let rest = named!(self.diag).diagonal()?;
        let (m, n) = (named!(self.m).size()?, named!(self.n).size()?);
        let triangle = Triangle { order: if left { m } else { n }, fill, rest };
        let t = trans.of_shaped(triangle.full(door, self.a, named!(self.lda))?);
        let (output, ldc) = if self.out_of_place {
            (named!(self.c), named!(self.ldc))
        } else {
            (named!(self.b), named!(self.ldb))
        };
        let from = door.matrix(self.b, named!(self.ldb), (m, n))?;
        let into = door.matrix(output.value, ldc, (m, n))?;
        if m == 0 || n == 0 {
            return Ok(None);
        }
        let alpha = named!(self.alpha).coef(door)?;
        has_work(door, alpha, [named!(self.a), named!(self.b)], Coef::ZERO, output)?;
        let in_place = output.is(self.b);
        if in_place && ldc.value != self.ldb {
            return Err(named!(self.b).bad(Fault::TrmmOverlap));
        }
        // On the right, `B T` is the transpose of `Tᵀ Bᵀ`.
        let (t, from, b) = if left {
            (t, from, into)
        } else {
            (t.transpose(), from.transpose(), into.transpose())
        };
        let problem = Triangular { solve: self.solve, alpha, t, b };
        Ok(Some(TriangularFrom { from: (!in_place).then_some(from), problem }))
    }
}

/// `trtri`.
pub(crate) struct Trtri<T: Scalar> {
    pub uplo: Flag,
    pub diag: Flag,
    pub n: i64,
    pub a: Place<T>,
    pub lda: i64,
    pub inv_a: Place<T>,
    pub ld_inv_a: i64,
}

impl<T: Scalar> Call for Trtri<T> {
    type Routine = Inverse<T>;
    const LEVEL: u8 = 3;

    #[inline(always)]
    fn check(&self, door: Door) -> Checked<Self::Routine> {
        let fill = named!(self.uplo).fill()?;
        let rest = named!(self.diag).diagonal()?;
        let order = named!(self.n).size()?;
        let t = Triangle { order, fill, rest }.full(door, self.a, named!(self.lda))?;
        let into = door.matrix(self.inv_a, named!(self.ld_inv_a), (order, order))?;
        if order == 0 {
            return Ok(None);
        }
        named!(self.a).needed(door)?;
        let in_place = named!(self.a).is(named!(self.inv_a).needed(door)?);
        if in_place && self.lda != self.ld_inv_a {
            return Err(named!(self.a).bad(Fault::Overlap));
        }
        Ok(Some(Inverse { t, into, in_place }))
    }
}
