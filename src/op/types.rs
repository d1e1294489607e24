//! Types as arguments: which combinations exist, and scalars of any of them.

use super::argument::{Bad, Fault, Named};
use super::{Flag, Interface, Number};
use crate::coef::{Coef, Reading};
use crate::element::Element;
use crate::scalar::Scalar;
use std::ops::RangeInclusive;

/// rocBLAS's numbers for types, of which rsblas has only some.
const DATATYPES: RangeInclusive<Flag> = 150..=171;

/// `rsblas_datatype_tf32_r`, which is no type of any element: `gemm_ex` takes it for `f32_r` as its
/// compute type.
pub(super) const TF32: Flag = 400;

/// The type in which a call with this compute type has its scalars and its sums.
pub(super) fn summed_in(compute_type: Flag) -> Flag {
    if compute_type == TF32 { Element::F32.number() } else { compute_type }
}

/// The row of `table` that the arguments spell, or the first argument that leaves no row.
pub(super) fn combination<const N: usize>(
    given: [Named<Flag>; N],
    table: &[[Element; N]],
) -> Result<[Element; N], Bad> {
    if let Some(odd) = given.iter().find(|flag| !DATATYPES.contains(&flag.value)) {
        return Err(odd.unexpected("an rsblas_datatype"));
    }
    let mut longest = 0;
    for row in table {
        match row.iter().zip(&given).position(|(element, flag)| element.number() != flag.value) {
            None => return Ok(*row),
            Some(agreeing) => longest = longest.max(agreeing),
        }
    }
    Err(given[longest].bad(Fault::Unsupported(given[longest].value.into())))
}

/// If `$element` is a standard type `T`, returns from the caller with `$call.$method::<T>(..)`.
macro_rules! return_if_standard {
    ($element:expr, $call:ident . $method:ident $args:tt) => {
        match $element {
            Element::F32 => return Ok($call.$method $args?.map(Mixed::F32)),
            Element::F64 => return Ok($call.$method $args?.map(Mixed::F64)),
            Element::C32 => return Ok($call.$method $args?.map(Mixed::C32)),
            Element::C64 => return Ok($call.$method $args?.map(Mixed::C64)),
            _ => {}
        }
    };
}
pub(super) use return_if_standard;

/// A scalar argument whose type another argument gives.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AnyNumber(pub(super) *const u8);

impl AnyNumber {
    pub const ABSENT: Self = Self(std::ptr::null());

    /// # Safety
    /// As for [`Number::whole`], with the type that the call gives it.
    pub unsafe fn new(at: *const u8) -> Self {
        Self(at)
    }

    /// The scalar as an argument of a routine of type `T`. `element` is `T` or its real type.
    pub(super) fn typed<T: Scalar>(self, element: Element) -> Number<T> {
        // SAFETY: the promise of `new`.
        unsafe {
            match element == Element::of::<T>() {
                true => Number::whole(self.0.cast()),
                false => Number::real(self.0.cast()),
            }
        }
    }
}

impl From<Number<f32>> for AnyNumber {
    fn from(number: Number<f32>) -> Self {
        Self(number.at.cast())
    }
}

impl Named<AnyNumber> {
    /// The scalar as a coefficient of type `T`, which can hold any `element` exactly.
    pub fn coef<T: Scalar<Real = f64>>(
        self,
        element: Element,
        interface: Interface,
    ) -> Result<Coef<T>, Bad> {
        let AnyNumber(at) = self.value;
        let reading = match element {
            Element::F16 => Reading::Half,
            Element::Bf16 => Reading::Bfloat,
            _ => Reading::Plain,
        };
        if at.is_null() {
            Err(self.bad(Fault::Null))
        } else if interface.scalars_on_gpu {
            Ok(Coef::Device(at.cast(), reading))
        } else {
            // SAFETY: the promise of `AnyNumber::new`.
            let [re, im] = unsafe { element.read(at) };
            Ok(Coef::Value(T::from_parts(re, im)))
        }
    }
}
