//! The options of a routine. CBLAS and rocBLAS give them the same numbers.

use super::argument::{Bad, Fault, Named};
use crate::scalar::Scalar;
use crate::view::{Fill, Matrix, Rest, Shaped};

/// An option as the caller gave it: any number at all.
pub(crate) type Flag = i32;

/// CBLAS's order of a matrix's elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    RowMajor = 101,
    ColumnMajor = 102,
}

/// What a routine applies to a matrix before using it, written op(A).
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// The matrix itself.
    None = 111,
    /// Its transpose.
    Transpose = 112,
    /// Its conjugate transpose.
    ConjugateTranspose = 113,
}

/// Which triangle of a matrix is stored.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uplo {
    /// The diagonal and what is above it.
    Upper = 121,
    /// The diagonal and what is below it.
    Lower = 122,
}

/// Whether a triangular matrix's diagonal is stored.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagonal {
    /// The diagonal is read.
    NonUnit = 131,
    /// The diagonal is taken as ones, and is not read.
    Unit = 132,
}

/// On which side of a product the special matrix stands.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// It is the first factor.
    Left = 141,
    /// It is the second factor.
    Right = 142,
}

impl Operation {
    /// The conjugate without a transpose, which only `omatcopy` and `imatcopy` take.
    pub(crate) const CONJUGATE: Flag = 114;

    /// The sizes of A, if op(A) is `rows` by `cols`.
    #[inline(always)]
    pub(super) fn sizes(self, rows: usize, cols: usize) -> (usize, usize) {
        if self == Self::None { (rows, cols) } else { (cols, rows) }
    }

    #[inline(always)]
    pub(super) fn of<T: Scalar>(self, a: Matrix<T>) -> Matrix<T> {
        if self == Self::None { a } else { a.transpose().conj_if(self.conjugates::<T>()) }
    }

    #[inline(always)]
    pub(super) fn of_shaped<T: Scalar>(self, a: Shaped<T>) -> Shaped<T> {
        if self == Self::None { a } else { a.transpose().conj_if(self.conjugates::<T>()) }
    }

    #[inline(always)]
    fn conjugates<T: Scalar>(self) -> bool {
        T::COMPLEX && self == Self::ConjugateTranspose
    }
}

/// Matches a flag against the numbers of an enum, or reports it as bad.
macro_rules! one_of {
    ($flag:ident, $expected:literal, $($number:expr => $choice:expr),+) => {
        match $flag.value {
            $(value if value == $number as Flag => Ok($choice),)+
            _ => Err($flag.unexpected($expected)),
        }
    };
}

impl Named<Flag> {
    #[inline(always)]
    pub fn unexpected(self, expected: &'static str) -> Bad {
        self.bad(Fault::Flag { value: self.value.into(), expected })
    }

    #[inline(always)]
    pub fn operation(self) -> Result<Operation, Bad> {
        one_of!(self, "none (111), transpose (112) or conjugate transpose (113)",
            Operation::None => Operation::None,
            Operation::Transpose => Operation::Transpose,
            Operation::ConjugateTranspose => Operation::ConjugateTranspose)
    }

    #[inline(always)]
    pub fn fill(self) -> Result<Fill, Bad> {
        one_of!(self, "upper (121) or lower (122)",
            Uplo::Upper => Fill::Upper, Uplo::Lower => Fill::Lower)
    }

    #[inline(always)]
    pub fn diagonal(self) -> Result<Rest, Bad> {
        one_of!(self, "non-unit (131) or unit (132)",
            Diagonal::NonUnit => Rest::Absent, Diagonal::Unit => Rest::UnitDiagonal)
    }

    #[inline(always)]
    pub fn side(self) -> Result<Side, Bad> {
        one_of!(self, "left (141) or right (142)",
            Side::Left => Side::Left, Side::Right => Side::Right)
    }
}

impl Layout {
    /// Whether the argument `layout` asks for row-major order.
    #[inline(always)]
    pub fn is_row_major(layout: Flag) -> Result<bool, Bad> {
        let layout = Named { name: "layout", value: layout };
        one_of!(layout, "row-major (101) or column-major (102)",
            Self::RowMajor => true, Self::ColumnMajor => false)
    }
}
