//! Routines that only the Fortran and CBLAS interfaces have, because they mix types or reuse memory.

use super::argument::Named;
use super::level1::vector;
use super::{Bad, Call, Checked, Flag, Interface, Layout, Number, Operation, absent};
use super::{Dsdot, GemmEx, Imatcopy, Omatcopy, Sbgemm, Sdsdot};
use crate::algo::{InPlaceCopy, WideDot, WideSum};
use crate::coef::Coef;
use crate::element::Element;
use crate::matmul::Matmul;
use crate::scalar::Scalar;

/// The value of a scalar on an interface whose scalars are on the host.
#[inline(always)]
fn value<T: Scalar>(number: Named<Number<T>>) -> Result<T, Bad> {
    match number.coef(Interface::HOST)? {
        Coef::Value(value) => Ok(value),
        Coef::Device(..) => unreachable!("the host has no scalars on a device"),
    }
}

impl Call for Dsdot<f32> {
    type Routine = WideDot;
    const LEVEL: u8 = 1;

    fn check(&self, interface: Interface) -> Checked<WideDot> {
        let x = vector(interface, named!(self.x), self.n, self.incx)?;
        let y = vector(interface, named!(self.y), self.n, self.incy)?;
        Ok(Some(WideDot { x, y, sum: WideSum::Double(named!(self.result).needed(interface)?) }))
    }
}

impl Call for Sdsdot<f32> {
    type Routine = WideDot;
    const LEVEL: u8 = 1;

    fn check(&self, interface: Interface) -> Checked<WideDot> {
        let start = value(named!(self.alpha))?;
        let x = vector(interface, named!(self.x), self.n, self.incx)?;
        let y = vector(interface, named!(self.y), self.n, self.incy)?;
        Ok(Some(WideDot {
            x,
            y,
            sum: WideSum::Single { start, into: named!(self.result).needed(interface)? },
        }))
    }
}

impl Call for Sbgemm<f32> {
    type Routine = Matmul;
    const LEVEL: u8 = 3;

    fn check(&self, interface: Interface) -> Checked<Matmul> {
        let Self { trans_a, trans_b, m, n, k, lda, ldb, ldc, .. } = *self;
        let (a, b, c) = (self.a.cast(), self.b.cast(), self.c.cast());
        let (low, single) = (Element::Bf16.number(), Element::F32.number());
        #[rustfmt::skip]
        let general = GemmEx {
            trans_a, trans_b, m, n, k, alpha: self.alpha.into(), beta: self.beta.into(),
            a, a_type: low, lda, b, b_type: low, ldb, c, c_type: single, ldc,
            has_d: false, d: absent(), d_type: single, ldd: 0,
            compute_type: single, algo: 0, solution_index: 0, flags: 0,
        };
        general.check(interface)
    }
}

impl<T: Scalar> Call for Imatcopy<T> {
    type Routine = InPlaceCopy<T>;
    const LEVEL: u8 = 3;

    #[inline(always)]
    fn check(&self, interface: Interface) -> Checked<Self::Routine> {
        let Self { layout, trans, rows, cols, alpha, a, lda, ldb } = *self;
        let (result, _) =
            Omatcopy { layout, trans, rows, cols, alpha, a, lda, b: a, ldb }.views(interface)?;
        if rows == 0 || cols == 0 {
            return Ok(None);
        }
        let alpha = value(named!(self.alpha))?;
        named!(self.a).needed(interface)?;
        let transpose = trans != Operation::None as Flag && trans != Operation::CONJUGATE;
        // A row-major matrix is its column-major transpose, before and after.
        let a =
            if transpose == Layout::is_row_major(layout)? { result } else { result.transpose() };
        Ok(Some(InPlaceCopy { alpha, a, transpose, ld: ldb as usize }))
    }
}
