//! A routine's scalar argument, such as alpha, whose value may be known only to the GPU.

use crate::scalar::{Real, Scalar};

/// A scalar argument. Only a GPU back end is ever given one that is `Device`.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Coef<T: Scalar> {
    Value(T),
    /// In device memory, to be read when the kernel runs.
    Device(*const T::Real, Reading),
}

// SAFETY: the host never reads through the address.
unsafe impl<T: Scalar> Sync for Coef<T> {}

/// How a kernel turns a number in device memory into a coefficient.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    Plain,
    Conjugate,
    /// Only a real component is stored, as for `herk`.
    Real,
    /// Zero if the number is zero, else this sign.
    Gate(i8),
    /// It is stored in 16 bits. Only low-precision work has these two.
    Half,
    Bfloat,
}

impl<T: Scalar> Coef<T> {
    pub const ZERO: Self = Self::Value(T::ZERO);
    pub const ONE: Self = Self::Value(T::ONE);

    /// Whether the host knows that it equals `value`.
    #[inline(always)]
    pub fn is(self, value: T) -> bool {
        matches!(self, Self::Value(known) if known == value)
    }

    /// The same coefficient in a type that holds its value. What is on the device keeps its type.
    #[inline(always)]
    pub fn cast<U: Scalar>(self) -> Coef<U> {
        let part = |part: T::Real| U::Real::from_f64(part.to_f64());
        match self {
            Self::Value(value) => Coef::Value(U::from_parts(part(value.re()), part(value.im()))),
            Self::Device(at, reading) => Coef::Device(at.cast(), reading),
        }
    }

    #[inline(always)]
    pub fn conj(self) -> Self {
        match self {
            Self::Value(value) => Self::Value(value.conj()),
            Self::Device(at, Reading::Plain) => Self::Device(at, Reading::Conjugate),
            Self::Device(at, Reading::Conjugate) => Self::Device(at, Reading::Plain),
            real => real,
        }
    }

    /// `sign` (1 or -1), or zero if `self` is zero. The later steps of a routine take this as
    /// their coefficient, so that they too read no input when an alpha on the device is zero.
    #[inline(always)]
    pub fn gate(self, sign: i8) -> Self {
        match self {
            Self::Value(value) if value == T::ZERO => Self::ZERO,
            Self::Value(_) => Self::Value(if sign < 0 { -T::ONE } else { T::ONE }),
            Self::Device(at, _) => Self::Device(at, Reading::Gate(sign)),
        }
    }
}
