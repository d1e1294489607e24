//! OpenBLAS's extensions that no other interface has.

use super::argument::Named;
use super::level1::{forward_length, vector};
use super::{
    Axpy, Axpyc, Bad, Bgemm, Bgemv, Call, Checked, ExtremeValue, FromBfloat, GemmEx, Interface,
};
use super::{MixedGemv, Number, Sbdot, Sbgemm, Sbgemv, SignedExtremum, Sum, ToBfloat, absent};
use crate::algo::{Conversion, Outcome, Scan, ShortDot};
use crate::backend::Map;
use crate::element::{Bfloat, Element, Short};
use crate::matmul::Matmul;
use crate::scalar::{Real, Scalar};
use crate::view::{Place, Vector};

impl<T: Scalar> Call for Axpyc<T> {
    type Routine = Map<T>;
    const LEVEL: u8 = 1;

    fn check(&self, interface: Interface) -> Checked<Map<T>> {
        let Self { n, alpha, x, incx, y, incy } = *self;
        let mut map = Axpy { n, alpha, x, incx, y, incy }.check(interface)?;
        if let Some(Map::Axpby { x, .. }) = &mut map {
            *x = x.conj_if(true);
        }
        Ok(map)
    }
}

/// As for `asum`, it is empty unless the increment is positive.
fn scanned<T: Copy>(
    interface: Interface,
    x: Named<Place<T>>,
    n: i64,
    inc: i64,
) -> Result<Vector<T>, Bad> {
    vector(interface, x, forward_length(interface, n, inc), inc)
}

impl<T: Scalar> Call for Sum<T> {
    type Routine = Scan<T>;
    const LEVEL: u8 = 1;

    fn check(&self, interface: Interface) -> Checked<Scan<T>> {
        let x = scanned(interface, named!(self.x), self.n, self.incx)?;
        let into = Outcome::Sum(named!(self.result).needed(interface)?);
        Ok(Some(Scan { x, smallest: false, signed: true, into }))
    }
}

impl<T: Scalar> Call for ExtremeValue<T> {
    type Routine = Scan<T>;
    const LEVEL: u8 = 1;

    fn check(&self, interface: Interface) -> Checked<Scan<T>> {
        let x = scanned(interface, named!(self.x), self.n, self.incx)?;
        let into = Outcome::Value(named!(self.result).needed(interface)?);
        Ok(Some(Scan { x, smallest: self.smallest, signed: self.signed, into }))
    }
}

impl<T: Scalar> Call for SignedExtremum<T> {
    type Routine = Scan<T>;
    const LEVEL: u8 = 1;

    fn check(&self, interface: Interface) -> Checked<Scan<T>> {
        let x = scanned(interface, named!(self.x), self.n, self.incx)?;
        let into = Outcome::Index(named!(self.result).needed(interface)?);
        Ok(Some(Scan { x, smallest: self.smallest, signed: true, into }))
    }
}

impl Call for Sbdot<f32> {
    type Routine = ShortDot;
    const LEVEL: u8 = 1;

    fn check(&self, interface: Interface) -> Checked<ShortDot> {
        let x = vector(interface, named!(self.x), self.n, self.incx)?;
        let y = vector(interface, named!(self.y), self.n, self.incy)?;
        Ok(Some(ShortDot { x, y, into: named!(self.result).needed(interface)? }))
    }
}

impl<T: Real> Call for ToBfloat<T> {
    type Routine = Conversion<T>;
    const LEVEL: u8 = 1;

    fn check(&self, interface: Interface) -> Checked<Conversion<T>> {
        let wide = vector(interface, named!(self.x), self.n, self.incx)?;
        let short = vector(interface, named!(self.y), self.n, self.incy)?;
        Ok(Some(Conversion { wide, short, widens: false }))
    }
}

impl<T: Real> Call for FromBfloat<T> {
    type Routine = Conversion<T>;
    const LEVEL: u8 = 1;

    fn check(&self, interface: Interface) -> Checked<Conversion<T>> {
        let short = vector(interface, named!(self.x), self.n, self.incx)?;
        let wide = vector(interface, named!(self.y), self.n, self.incy)?;
        Ok(Some(Conversion { wide, short, widens: true }))
    }
}

impl Sbgemm<f32> {
    fn with_output(&self, interface: Interface, output: Element) -> Checked<Matmul> {
        let Self { trans_a, trans_b, m, n, k, lda, ldb, ldc, .. } = *self;
        let (a, b, c) = (self.a.cast(), self.b.cast(), self.c.cast());
        let (input, output) = (self.input.number(), output.number());
        #[rustfmt::skip]
        let general = GemmEx {
            trans_a, trans_b, m, n, k, alpha: self.alpha.into(), beta: self.beta.into(),
            a, a_type: input, lda, b, b_type: input, ldb, c, c_type: output, ldc,
            has_d: false, d: absent(), d_type: output, ldd: 0,
            compute_type: Element::F32.number(), algo: 0, solution_index: 0, flags: 0,
        };
        general.check(interface)
    }
}

impl Call for Sbgemm<f32> {
    type Routine = Matmul;
    const LEVEL: u8 = 3;

    fn check(&self, interface: Interface) -> Checked<Matmul> {
        self.with_output(interface, Element::F32)
    }
}

/// Has `check` see two bfloat16 scalars in single precision. A checked call keeps only their values.
fn widened(
    bits: [u16; 2],
    check: impl Fn(Number<f32>, Number<f32>) -> Checked<Matmul>,
) -> Checked<Matmul> {
    let [alpha, beta] = bits.map(|data| Bfloat { data }.widen());
    // SAFETY: both outlast the check.
    unsafe { check(Number::whole(&alpha), Number::whole(&beta)) }
}

impl Call for Bgemm {
    type Routine = Matmul;
    const LEVEL: u8 = 3;

    fn check(&self, interface: Interface) -> Checked<Matmul> {
        let Self { trans_a, trans_b, m, n, k, lda, ldb, ldc, .. } = *self;
        let (a, b, c, input) = (self.a.cast(), self.b.cast(), self.c.cast(), Element::Bf16);
        widened([self.alpha, self.beta], |alpha, beta| {
            #[rustfmt::skip]
            let single = Sbgemm { trans_a, trans_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, input };
            single.with_output(interface, input)
        })
    }
}

impl Sbgemv<f32> {
    fn with_output(&self, interface: Interface, output: Element) -> Checked<Matmul> {
        let Self { trans, m, n, alpha, lda, incx, beta, incy, .. } = *self;
        let (a, x, y, input) = (self.a.cast(), self.x.cast(), self.y.cast(), Element::Bf16);
        MixedGemv { trans, m, n, alpha, a, lda, x, incx, beta, y, incy, input, output }
            .check(interface)
    }
}

impl Call for Sbgemv<f32> {
    type Routine = Matmul;
    const LEVEL: u8 = 2;

    fn check(&self, interface: Interface) -> Checked<Matmul> {
        self.with_output(interface, Element::F32)
    }
}

impl Call for Bgemv {
    type Routine = Matmul;
    const LEVEL: u8 = 2;

    fn check(&self, interface: Interface) -> Checked<Matmul> {
        let Self { trans, m, n, lda, incx, incy, .. } = *self;
        let (a, x, y) = (self.a.cast(), self.x.cast(), self.y.cast());
        widened([self.alpha, self.beta], |alpha, beta| {
            Sbgemv { trans, m, n, alpha, a, lda, x, incx, beta, y, incy }
                .with_output(interface, Element::Bf16)
        })
    }
}
