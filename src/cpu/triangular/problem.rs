//! A triangular problem on plain addresses.

use crate::view::{Matrix, Shaped};

/// As [`crate::backend::Triangular`].
pub(in crate::cpu) struct Problem<T> {
    pub solve: bool,
    pub alpha: T,
    pub t: Shaped<T>,
    pub b: Matrix<T>,
}
