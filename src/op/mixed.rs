//! Vector routines whose types are arguments. With standard types each is its ordinary namesake.

use super::level1::{forward_length, vector};
use super::types::{combination, return_if_standard};
use super::{AnyNumber, Axpy, Call, Checked, Door, Dot, Flag, Nrm2, Rot, Scal};
use crate::algo::{Mixed, Standard};
use crate::backend::LowPrecision;
use crate::element::Element::{self, *};
use crate::scalar::Scalar;
use crate::view::Place;

/// `axpy_ex` and `haxpy`.
pub(crate) struct AxpyEx {
    pub n: i64,
    pub alpha: AnyNumber,
    pub alpha_type: Flag,
    pub x: Place<()>,
    pub x_type: Flag,
    pub incx: i64,
    pub y: Place<()>,
    pub y_type: Flag,
    pub incy: i64,
    pub execution_type: Flag,
}

/// The types of the vectors, of alpha and of execution. `scal_ex` has the last two as well.
const SCALED: [[Element; 3]; 11] = [
    [F32; 3],
    [F64; 3],
    [C32; 3],
    [C64; 3],
    [F16; 3],
    [F16, F16, F32],
    [F16, F32, F32],
    [Bf16, Bf16, F32],
    [Bf16, F32, F32],
    [C32, F32, C32],
    [C64, F64, C64],
];

impl Call for AxpyEx {
    type Routine = Mixed;
    const LEVEL: u8 = 1;

    fn check(&self, door: Door) -> Checked<Mixed> {
        let (x_type, y_type) = (named!(self.x_type), named!(self.y_type));
        let given = [x_type, y_type, named!(self.alpha_type), named!(self.execution_type)];
        let table = SCALED.map(|[x, alpha, execution]| [x, x, alpha, execution]);
        let [element, _, alpha_type, _] = combination(given, &table[..table.len() - 2])?;
        return_if_standard!(element, self.standard(door, alpha_type));
        if self.n <= 0 {
            return Ok(None);
        }
        let alpha = named!(self.alpha).coef(alpha_type, door)?;
        if alpha.is(0.0) {
            return Ok(None);
        }
        let x = vector(door, named!(self.x), self.n, self.incx)?;
        let y = vector(door, named!(self.y), self.n, self.incy)?;
        Ok(Some(Mixed::LowPrecision(element, LowPrecision::Axpy { alpha, x, y })))
    }
}

impl AxpyEx {
    fn standard<T: Scalar>(&self, door: Door, alpha_type: Element) -> Checked<Standard<T>> {
        let Self { n, incx, incy, .. } = *self;
        let (alpha, x, y) = (self.alpha.typed(alpha_type), self.x.cast(), self.y.cast());
        Ok(Axpy { n, alpha, x, incx, y, incy }.check(door)?.map(Standard::Map))
    }
}

/// `scal_ex`.
pub(crate) struct ScalEx {
    pub n: i64,
    pub alpha: AnyNumber,
    pub alpha_type: Flag,
    pub x: Place<()>,
    pub x_type: Flag,
    pub incx: i64,
    pub execution_type: Flag,
}

impl Call for ScalEx {
    type Routine = Mixed;
    const LEVEL: u8 = 1;

    fn check(&self, door: Door) -> Checked<Mixed> {
        let given = [named!(self.x_type), named!(self.alpha_type), named!(self.execution_type)];
        let [element, alpha_type, _] = combination(given, &SCALED)?;
        return_if_standard!(element, self.standard(door, alpha_type));
        if forward_length(self.n, self.incx) <= 0 {
            return Ok(None);
        }
        let alpha = named!(self.alpha).coef(alpha_type, door)?;
        if alpha.is(1.0) {
            return Ok(None);
        }
        let x = vector(door, named!(self.x), self.n, self.incx)?;
        Ok(Some(Mixed::LowPrecision(element, LowPrecision::Scale { alpha, x })))
    }
}

impl ScalEx {
    fn standard<T: Scalar>(&self, door: Door, alpha_type: Element) -> Checked<Standard<T>> {
        let (alpha, x) = (self.alpha.typed(alpha_type), self.x.cast());
        Ok(Scal { n: self.n, alpha, x, incx: self.incx }.check(door)?.map(Standard::Map))
    }
}

/// `rot_ex`.
pub(crate) struct RotEx {
    pub n: i64,
    pub x: Place<()>,
    pub x_type: Flag,
    pub incx: i64,
    pub y: Place<()>,
    pub y_type: Flag,
    pub incy: i64,
    pub c: AnyNumber,
    pub s: AnyNumber,
    pub cs_type: Flag,
    pub execution_type: Flag,
}

/// The types of x, of y, of c and s, and of execution.
const ROTATED: [[Element; 4]; 8] = [
    [F32; 4],
    [F64; 4],
    [C32; 4],
    [C64; 4],
    [C32, C32, F32, C32],
    [C64, C64, F64, C64],
    [F16, F16, F16, F32],
    [Bf16, Bf16, Bf16, F32],
];

impl Call for RotEx {
    type Routine = Mixed;
    const LEVEL: u8 = 1;

    fn check(&self, door: Door) -> Checked<Mixed> {
        let (x_type, y_type) = (named!(self.x_type), named!(self.y_type));
        let given = [x_type, y_type, named!(self.cs_type), named!(self.execution_type)];
        let [element, _, cs_type, _] = combination(given, &ROTATED)?;
        return_if_standard!(element, self.standard(door, cs_type));
        if self.n <= 0 {
            return Ok(None);
        }
        let x = vector(door, named!(self.x), self.n, self.incx)?;
        let y = vector(door, named!(self.y), self.n, self.incy)?;
        let (c, s) = (named!(self.c).coef(cs_type, door)?, named!(self.s).coef(cs_type, door)?);
        Ok(Some(Mixed::LowPrecision(element, LowPrecision::Rotate { x, y, c, s })))
    }
}

impl RotEx {
    fn standard<T: Scalar>(&self, door: Door, cs_type: Element) -> Checked<Standard<T>> {
        let Self { n, incx, incy, .. } = *self;
        let (x, y) = (self.x.cast(), self.y.cast());
        let (c, s) = (self.c.typed(cs_type), self.s.typed(cs_type));
        Ok(Rot { n, x, incx, y, incy, c, s }.check(door)?.map(Standard::Map))
    }
}

/// `dot_ex`, `dotc_ex`, `hdot` and `bfdot`.
pub(crate) struct DotEx {
    pub conj: bool,
    pub n: i64,
    pub x: Place<()>,
    pub x_type: Flag,
    pub incx: i64,
    pub y: Place<()>,
    pub y_type: Flag,
    pub incy: i64,
    pub result: Place<()>,
    pub result_type: Flag,
    pub execution_type: Flag,
}

/// The types of x, of y, of the result and of execution.
const DOTTED: [[Element; 4]; 7] = [
    [F32; 4],
    [F64; 4],
    [C32; 4],
    [C64; 4],
    [F16; 4],
    [F16, F16, F16, F32],
    [Bf16, Bf16, Bf16, F32],
];

impl Call for DotEx {
    type Routine = Mixed;
    const LEVEL: u8 = 1;

    fn check(&self, door: Door) -> Checked<Mixed> {
        let (x_type, y_type) = (named!(self.x_type), named!(self.y_type));
        let given = [x_type, y_type, named!(self.result_type), named!(self.execution_type)];
        let [element, ..] = combination(given, &DOTTED)?;
        return_if_standard!(element, self.standard(door));
        let x = vector(door, named!(self.x), self.n, self.incx)?;
        let y = vector(door, named!(self.y), self.n, self.incy)?;
        let into = named!(self.result).needed(door)?;
        Ok(Some(Mixed::LowPrecision(element, LowPrecision::Dot { x, y, into })))
    }
}

impl DotEx {
    fn standard<T: Scalar>(&self, door: Door) -> Checked<Standard<T>> {
        let Self { conj, n, incx, incy, .. } = *self;
        let (x, y, result) = (self.x.cast(), self.y.cast(), self.result.cast());
        let dot = Dot { conj: conj && T::COMPLEX, n, x, incx, y, incy, result };
        Ok(dot.check(door)?.map(Standard::Reduce))
    }
}

/// `nrm2_ex`.
pub(crate) struct Nrm2Ex {
    pub n: i64,
    pub x: Place<()>,
    pub x_type: Flag,
    pub incx: i64,
    pub result: Place<()>,
    pub result_type: Flag,
    pub execution_type: Flag,
}

impl Call for Nrm2Ex {
    type Routine = Mixed;
    const LEVEL: u8 = 1;

    fn check(&self, door: Door) -> Checked<Mixed> {
        let given = [named!(self.x_type), named!(self.result_type), named!(self.execution_type)];
        let table = [F32, F64, C32, C64, F16, Bf16].map(|x| [x, x.real(), x.real().accumulator()]);
        let [element, ..] = combination(given, &table)?;
        return_if_standard!(element, self.standard(door));
        let x = vector(door, named!(self.x), self.n, self.incx)?;
        let into = named!(self.result).needed(door)?;
        Ok(Some(Mixed::LowPrecision(element, LowPrecision::Norm { x, into })))
    }
}

impl Nrm2Ex {
    fn standard<T: Scalar>(&self, door: Door) -> Checked<Standard<T>> {
        let (x, result) = (self.x.cast(), self.result.cast());
        Ok(Nrm2 { n: self.n, x, incx: self.incx, result }.check(door)?.map(Standard::Reduce))
    }
}
