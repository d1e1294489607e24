//! Strided views of host or device memory.
//!
//! A view is an address, sizes and steps, so transposing, conjugating and cutting are free. It has
//! no lifetime: whoever makes a [`Place`] vouches for every view on it until the call returns.
//! Only back ends look through one.

mod dense;
mod place;
mod shaped;

pub(crate) use dense::{Conj, Matrix, Vector};
pub(crate) use place::{Batch, Place};
pub(crate) use shaped::{Entry, Fill, Rest, Shaped};
