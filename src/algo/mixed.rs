//! Work whose types are known only at run time.

use crate::backend::{Backend, LowPrecision, Map, Reduce, Routine};
use crate::element::Element;
use crate::scalar::Scalar;
use num_complex::{Complex32, Complex64};

pub(crate) enum Mixed {
    F32(Standard<f32>),
    F64(Standard<f64>),
    C32(Standard<Complex32>),
    C64(Standard<Complex64>),
    LowPrecision(Element, LowPrecision),
}

/// What an `_ex` routine comes to when its types are those of an ordinary one.
pub(crate) enum Standard<T: Scalar> {
    Map(Map<T>),
    Reduce(Reduce<T>),
}

impl Routine for Mixed {
    #[inline(never)]
    fn run<B: Backend>(&self, on: &B) -> Result<(), B::Error> {
        match self {
            Self::F32(work) => work.run(on),
            Self::F64(work) => work.run(on),
            Self::C32(work) => work.run(on),
            Self::C64(work) => work.run(on),
            Self::LowPrecision(element, work) => on.low_precision(*element, work),
        }
    }
}

impl<T: Scalar> Routine for Standard<T> {
    fn run<B: Backend>(&self, on: &B) -> Result<(), B::Error> {
        match *self {
            Self::Map(map) => on.map(map),
            Self::Reduce(reduce) => on.reduce(reduce),
        }
    }
}
