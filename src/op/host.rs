//! Routines that only the Fortran and CBLAS interfaces have, because they mix types or reuse memory.

use super::argument::Named;
use super::level1::vector;
use super::{Bad, Call, Checked, Flag, Interface, Layout, Number, Operation};
use super::{Dsdot, Imatcopy, Omatcopy, Sdsdot};
use crate::algo::{InPlaceCopy, WideDot, WideSum};
use crate::coef::Coef;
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

    #[inline(always)]
    fn check(&self, interface: Interface) -> Checked<WideDot> {
        let x = vector(interface, named!(self.x), self.n, self.incx)?;
        let y = vector(interface, named!(self.y), self.n, self.incy)?;
        Ok(Some(WideDot { x, y, sum: WideSum::Double(named!(self.result).needed(interface)?) }))
    }
}

impl Call for Sdsdot<f32> {
    type Routine = WideDot;
    const LEVEL: u8 = 1;

    #[inline(always)]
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
