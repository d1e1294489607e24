//! Work that only the host does, and the trait that lets it through the same interfaces as the rest.

use super::Survey;
use crate::backend::Routine;
use crate::cpu::{self, Host};
use crate::scalar::Scalar;
use crate::view::{Matrix, Place, Vector};

pub(crate) trait OnHost {
    fn run_on_host(&self);

    fn list_operands(&self, survey: &Survey);
}

impl<R: Routine> OnHost for R {
    #[inline(always)]
    fn run_on_host(&self) {
        let Ok(()) = self.run(&Host::SINGLE);
    }

    fn list_operands(&self, survey: &Survey) {
        let Ok(()) = self.run(survey);
    }
}

/// A dot product of single-precision vectors, summed in double precision.
pub(crate) struct WideDot {
    pub x: Vector<f32>,
    pub y: Vector<f32>,
    pub sum: WideSum,
}

pub(crate) enum WideSum {
    Double(Place<f64>),
    /// `start` is added before the one rounding.
    Single {
        start: f32,
        into: Place<f32>,
    },
}

impl OnHost for WideDot {
    fn list_operands(&self, survey: &Survey) {
        survey.reads(&[self.x.into(), self.y.into()]);
    }

    #[inline(always)]
    fn run_on_host(&self) {
        let dot = cpu::wide_dot(self.x, self.y);
        // SAFETY: the place is a writable number in host memory.
        unsafe {
            match self.sum {
                WideSum::Double(into) => *into.address(0) = dot,
                WideSum::Single { start, into } => {
                    *into.address(0) = (f64::from(start) + dot) as f32;
                }
            }
        }
    }
}

/// Replaces the column-major `a` by `alpha a` or its transpose, with the leading dimension `ld`.
pub(crate) struct InPlaceCopy<T> {
    pub alpha: T,
    pub a: Matrix<T>,
    pub transpose: bool,
    pub ld: usize,
}

impl<T: Scalar> OnHost for InPlaceCopy<T> {
    fn list_operands(&self, survey: &Survey) {
        if self.alpha != T::ZERO {
            survey.reads(&[self.a.into()]);
        }
    }

    fn run_on_host(&self) {
        // SAFETY: `imatcopy`'s caller vouches for the result's entries too.
        unsafe { cpu::transpose_in_place(self.alpha, self.a, self.transpose, self.ld) }
    }
}
