//! Level 1's routines that boil vectors down to a number.

use super::argument::Named;
use super::level1::{forward_length, vector};
use super::{Call, Checked, Door};
use crate::backend::{Index, Reduce};
use crate::scalar::Scalar;
use crate::view::Place;

/// `dot`, `dotu` and `dotc`.
pub(crate) struct Dot<T: Scalar> {
    pub conj: bool,
    pub n: i64,
    pub x: Place<T>,
    pub incx: i64,
    pub y: Place<T>,
    pub incy: i64,
    pub result: Place<T>,
}

impl<T: Scalar> Call for Dot<T> {
    type Routine = Reduce<T>;
    const LEVEL: u8 = 1;

    #[inline(always)]
    fn check(&self, door: Door) -> Checked<Self::Routine> {
        let x = vector(door, named!(self.x), self.n, self.incx)?.conj_if(self.conj);
        let y = vector(door, named!(self.y), self.n, self.incy)?;
        Ok(Some(Reduce::Dot { x, y, into: named!(self.result).needed(door)? }))
    }
}

/// `nrm2`.
pub(crate) struct Nrm2<T: Scalar> {
    pub n: i64,
    pub x: Place<T>,
    pub incx: i64,
    pub result: Place<T::Real>,
}

impl<T: Scalar> Call for Nrm2<T> {
    type Routine = Reduce<T>;
    const LEVEL: u8 = 1;

    #[inline(always)]
    fn check(&self, door: Door) -> Checked<Self::Routine> {
        let x = vector(door, named!(self.x), self.n, self.incx)?;
        Ok(Some(Reduce::Norm { x, into: named!(self.result).needed(door)? }))
    }
}

/// `asum`.
pub(crate) struct Asum<T: Scalar> {
    pub n: i64,
    pub x: Place<T>,
    pub incx: i64,
    pub result: Place<T::Real>,
}

impl<T: Scalar> Call for Asum<T> {
    type Routine = Reduce<T>;
    const LEVEL: u8 = 1;

    #[inline(always)]
    fn check(&self, door: Door) -> Checked<Self::Routine> {
        let x = vector(door, named!(self.x), forward_length(self.n, self.incx), self.incx)?;
        Ok(Some(Reduce::AbsSum { x, into: named!(self.result).needed(door)? }))
    }
}

/// `iamax`, or `iamin`.
pub(crate) struct Find<T: Scalar> {
    pub smallest: bool,
    pub n: i64,
    pub x: Place<T>,
    pub incx: i64,
    pub result: Index,
}

impl<T: Scalar> Call for Find<T> {
    type Routine = Reduce<T>;
    const LEVEL: u8 = 1;

    #[inline(always)]
    fn check(&self, door: Door) -> Checked<Self::Routine> {
        let x = vector(door, named!(self.x), forward_length(self.n, self.incx), self.incx)?;
        match self.result {
            Index::I32(value) => Named { name: "result", value }.needed(door).map(drop)?,
            Index::I64(value) => Named { name: "result", value }.needed(door).map(drop)?,
        }
        Ok(Some(Reduce::Find { x, smallest: self.smallest, into: self.result }))
    }
}
