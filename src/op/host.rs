//! Routines that only the Fortran and CBLAS doors have, because they mix types or reuse memory.

use super::argument::Named;
use super::level1::vector;
use super::{Bad, Call, Checked, Door, Flag, GemmEx, Layout, Number, Omatcopy, Operation, absent};
use crate::algo::{InPlaceCopy, WideDot, WideSum};
use crate::coef::Coef;
use crate::element::Element;
use crate::matmul::Matmul;
use crate::scalar::Scalar;
use crate::view::Place;

/// The value of a scalar on a door whose scalars are on the host.
#[inline(always)]
fn value<T: Scalar>(number: Named<Number<T>>) -> Result<T, Bad> {
    match number.coef(Door::HOST)? {
        Coef::Value(value) => Ok(value),
        Coef::Device(..) => unreachable!("the host has no scalars on a device"),
    }
}

/// `dsdot`.
pub(crate) struct Dsdot<T> {
    pub n: i64,
    pub x: Place<T>,
    pub incx: i64,
    pub y: Place<T>,
    pub incy: i64,
    pub result: Place<f64>,
}

impl Call for Dsdot<f32> {
    type Routine = WideDot;
    const LEVEL: u8 = 1;

    fn check(&self, door: Door) -> Checked<WideDot> {
        let x = vector(door, named!(self.x), self.n, self.incx)?;
        let y = vector(door, named!(self.y), self.n, self.incy)?;
        Ok(Some(WideDot { x, y, sum: WideSum::Double(named!(self.result).needed(door)?) }))
    }
}

/// `sdsdot`.
pub(crate) struct Sdsdot<T: Scalar> {
    pub n: i64,
    pub alpha: Number<T>,
    pub x: Place<T>,
    pub incx: i64,
    pub y: Place<T>,
    pub incy: i64,
    pub result: Place<T>,
}

impl Call for Sdsdot<f32> {
    type Routine = WideDot;
    const LEVEL: u8 = 1;

    fn check(&self, door: Door) -> Checked<WideDot> {
        let start = value(named!(self.alpha))?;
        let x = vector(door, named!(self.x), self.n, self.incx)?;
        let y = vector(door, named!(self.y), self.n, self.incy)?;
        Ok(Some(WideDot {
            x,
            y,
            sum: WideSum::Single { start, into: named!(self.result).needed(door)? },
        }))
    }
}

/// `sbgemm`.
pub(crate) struct Sbgemm<T: Scalar> {
    pub trans_a: Flag,
    pub trans_b: Flag,
    pub m: i64,
    pub n: i64,
    pub k: i64,
    pub alpha: Number<T>,
    pub a: Place<u16>,
    pub lda: i64,
    pub b: Place<u16>,
    pub ldb: i64,
    pub beta: Number<T>,
    pub c: Place<T>,
    pub ldc: i64,
}

impl Call for Sbgemm<f32> {
    type Routine = Matmul;
    const LEVEL: u8 = 3;

    fn check(&self, door: Door) -> Checked<Matmul> {
        let Self { trans_a, trans_b, m, n, k, lda, ldb, ldc, .. } = *self;
        let (a, b, c) = (self.a.cast(), self.b.cast(), self.c.cast());
        let (narrow, wide) = (Element::Bf16.number(), Element::F32.number());
        #[rustfmt::skip]
        let general = GemmEx {
            trans_a, trans_b, m, n, k, alpha: self.alpha.into(), beta: self.beta.into(),
            a, a_type: narrow, lda, b, b_type: narrow, ldb, c, c_type: wide, ldc,
            has_d: false, d: absent(), d_type: wide, ldd: 0,
            compute_type: wide, algo: 0, solution_index: 0, flags: 0,
        };
        general.check(door)
    }
}

/// `imatcopy`.
pub(crate) struct Imatcopy<T: Scalar> {
    pub layout: Flag,
    pub trans: Flag,
    pub rows: i64,
    pub cols: i64,
    pub alpha: Number<T>,
    pub a: Place<T>,
    pub lda: i64,
    pub ldb: i64,
}

impl<T: Scalar> Call for Imatcopy<T> {
    type Routine = InPlaceCopy<T>;
    const LEVEL: u8 = 3;

    #[inline(always)]
    fn check(&self, door: Door) -> Checked<Self::Routine> {
        let Self { layout, trans, rows, cols, alpha, a, lda, ldb } = *self;
        let (result, _) =
            Omatcopy { layout, trans, rows, cols, alpha, a, lda, b: a, ldb }.views(door)?;
        if rows == 0 || cols == 0 {
            return Ok(None);
        }
        let alpha = value(named!(self.alpha))?;
        named!(self.a).needed(door)?;
        let transpose = trans != Operation::None as Flag && trans != Operation::CONJUGATE;
        // A row-major matrix is its column-major transpose, before and after.
        let a =
            if transpose == Layout::is_row_major(layout)? { result } else { result.transpose() };
        Ok(Some(InPlaceCopy { alpha, a, transpose, ld: ldb as usize }))
    }
}
