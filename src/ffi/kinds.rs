//! The kinds of argument: each one's C type on each door, and how it becomes a field of a call.
//!
//! A door is `fortran`, `cblas`, or one of the handle API's `plain`, `batched` and `strided`.
//!
//! | kind | meaning |
//! | --- | --- |
//! | `layout`, `operation`, `copy_operation`, `fill`, `diagonal`, `side` | an option |
//! | `int` | a size or a step |
//! | `coef`, `real_coef` | a scalar that the whole batch shares |
//! | `any_coef` | the same, whose type is an argument or has 16 bits |
//! | `datatype`, `algo`, `choice`, `bits` | a type; the hints that `gemm_ex` takes |
//! | `input`, `output`, `real_output`, `bfloats` | an array in each member |
//! | `number` | an input of one element, which CBLAS passes by value |
//! | `result`, `real_result`, `double_result`, `index` | one output for each member, side by side |

use crate::backend::Index;
use crate::op::{Diagonal, Flag, Layout, Operation, Side, Uplo};
use crate::view::Place;
use std::ffi::{c_char, c_int};

// C may pass any number for an enum. The headers show these names as the enums themselves.
/// Row-major (101) or column-major (102).
pub type LayoutFlag = c_int;
/// None (111), transpose (112) or conjugate transpose (113).
pub type OperationFlag = c_int;
/// Upper (121) or lower (122).
pub type FillFlag = c_int;
/// Non-unit (131) or unit (132).
pub type DiagonalFlag = c_int;
/// Left (141) or right (142).
pub type SideFlag = c_int;
/// An `rsblas_datatype`.
pub type DatatypeFlag = c_int;
/// Standard (0) or by solution index (1).
pub type AlgoFlag = c_int;

#[rustfmt::skip]
macro_rules! real {
    (Complex32) => { f32 };
    (Complex64) => { f64 };
    ($t:ident) => { $t };
}

/// What an array points at: CBLAS leaves complex ones untyped.
#[rustfmt::skip]
macro_rules! element {
    (cblas Complex32) => { std::ffi::c_void };
    (cblas Complex64) => { std::ffi::c_void };
    ($door:ident $t:ident) => { $t };
}

#[rustfmt::skip]
macro_rules! c_type {
    (fortran int $t:ident $int:ident) => { *const $int };
    ($door:ident int $t:ident $int:ident) => { $int };

    (cblas coef f32 $int:ident) => { f32 };
    (cblas coef f64 $int:ident) => { f64 };
    (cblas real_coef $t:ident $int:ident) => { real!($t) };
    ($door:ident coef $t:ident $int:ident) => { *const element!($door $t) };
    ($door:ident real_coef $t:ident $int:ident) => { *const real!($t) };

    ($door:ident any_coef $t:ident $int:ident) => { *const $t };
    ($door:ident datatype $t:ident $int:ident) => { $crate::ffi::DatatypeFlag };
    ($door:ident algo $t:ident $int:ident) => { $crate::ffi::AlgoFlag };
    ($door:ident choice $t:ident $int:ident) => { i32 };
    ($door:ident bits $t:ident $int:ident) => { u32 };

    // C converts an array of pointers of any type to these, and to no pointer to a pointer.
    (batched input c_void $int:ident) => { *const std::ffi::c_void };
    (batched output c_void $int:ident) => { *mut std::ffi::c_void };

    (cblas number $t:ident $int:ident) => { $t };
    ($door:ident number $t:ident $int:ident) => { c_type!($door input $t $int) };
    (batched input $t:ident $int:ident) => { *const *const $t };
    (batched output $t:ident $int:ident) => { *const *mut $t };
    (batched real_output $t:ident $int:ident) => { *const *mut real!($t) };
    ($door:ident input $t:ident $int:ident) => { *const element!($door $t) };
    ($door:ident output $t:ident $int:ident) => { *mut element!($door $t) };
    ($door:ident real_output $t:ident $int:ident) => { *mut real!($t) };

    ($door:ident bfloats $t:ident $int:ident) => { *const u16 };

    ($door:ident double_result $t:ident $int:ident) => { *mut f64 };
    ($door:ident result $t:ident $int:ident) => { *mut element!($door $t) };
    ($door:ident real_result $t:ident $int:ident) => { *mut real!($t) };
    ($door:ident index $t:ident $int:ident) => { *mut $int };

    (fortran $option:ident $t:ident $int:ident) => { *const std::ffi::c_char };
    ($door:ident layout $t:ident $int:ident) => { $crate::ffi::LayoutFlag };
    ($door:ident operation $t:ident $int:ident) => { $crate::ffi::OperationFlag };
    ($door:ident copy_operation $t:ident $int:ident) => { $crate::ffi::OperationFlag };
    ($door:ident fill $t:ident $int:ident) => { $crate::ffi::FillFlag };
    ($door:ident diagonal $t:ident $int:ident) => { $crate::ffi::DiagonalFlag };
    ($door:ident side $t:ident $int:ident) => { $crate::ffi::SideFlag };
}

/// The type of a result that a function returns by value.
#[rustfmt::skip]
macro_rules! returned {
    ($door:ident result $t:ident $int:ident) => { $t };
    ($door:ident real_result $t:ident $int:ident) => { real!($t) };
    ($door:ident double_result $t:ident $int:ident) => { f64 };
    (fortran index $t:ident $int:ident) => { $int };
    (cblas index $t:ident $int:ident) => { usize };
}

#[rustfmt::skip]
macro_rules! place {
    ($at:expr, batched) => { $crate::view::Place::new($at.cast(), $crate::view::Batch::Pointers) };
    ($at:expr, by $stride:expr) => {
        $crate::view::Place::new($at.cast(), $crate::view::Batch::Strided($stride as isize))
    };
    ($at:expr, $door:ident) => { place!($at, by 0) };
    ($at:expr, strided $stride:ident) => { place!($at, by $stride) };
}

/// An argument as the field of a call. It expands to unsafe operations.
#[rustfmt::skip]
macro_rules! field {
    (fortran int $t:ident $arg:ident) => { *$arg as i64 };
    ($door:ident int $t:ident $arg:ident) => { $arg as i64 };

    (cblas coef f32 $arg:ident) => { $crate::op::Number::whole(&raw const $arg) };
    (cblas coef f64 $arg:ident) => { $crate::op::Number::whole(&raw const $arg) };
    (cblas real_coef $t:ident $arg:ident) => { $crate::op::Number::real(&raw const $arg) };
    ($door:ident coef $t:ident $arg:ident) => { $crate::op::Number::whole($arg.cast()) };
    ($door:ident real_coef $t:ident $arg:ident) => { $crate::op::Number::real($arg) };

    ($door:ident any_coef $t:ident $arg:ident) => { $crate::op::AnyNumber::new($arg.cast()) };

    (cblas number $t:ident $arg:ident) => { place!(&raw const $arg, cblas) };
    ($door:ident number $t:ident $arg:ident $($by:ident)?) => { place!($arg, $door $($by)?) };
    ($door:ident input $t:ident $arg:ident $($by:ident)?) => { place!($arg, $door $($by)?) };
    ($door:ident output $t:ident $arg:ident $($by:ident)?) => { place!($arg, $door $($by)?) };
    ($door:ident real_output $t:ident $arg:ident $($by:ident)?) => { place!($arg, $door $($by)?) };
    ($door:ident bfloats $t:ident $arg:ident) => { place!($arg, $door) };

    ($door:ident double_result $t:ident $arg:ident) => { place!($arg, by 1) };
    ($door:ident result $t:ident $arg:ident) => { place!($arg, by 1) };
    ($door:ident real_result $t:ident $arg:ident) => { place!($arg, by 1) };
    ($door:ident index $t:ident $arg:ident) => {
        $crate::ffi::kinds::Width::index(
            $crate::view::Place::new($arg, $crate::view::Batch::Strided(1))
        )
    };

    (fortran $option:ident $t:ident $arg:ident) => { $crate::ffi::kinds::letter::$option(*$arg) };
    ($door:ident $option:ident $t:ident $arg:ident) => { $arg };
}

/// An integer type that can take the index of an element.
pub(super) trait Width: Sized {
    fn index(place: Place<Self>) -> Index;
}

impl Width for i32 {
    #[inline(always)]
    fn index(place: Place<Self>) -> Index {
        Index::I32(place)
    }
}

impl Width for i64 {
    #[inline(always)]
    fn index(place: Place<Self>) -> Index {
        Index::I64(place)
    }
}

/// Fortran's options by their first letters, in either case. Any other letter gives 0.
pub(super) mod letter {
    use super::*;

    macro_rules! letters {
        ($($kind:ident: $($letter:literal => $flag:expr),+;)+) => {$(
            #[inline(always)]
            pub fn $kind(letter: c_char) -> Flag {
                static FLAGS: [u8; 256] = {
                    let mut flags = [0; 256];
                    $(flags[$letter as usize] = $flag as u8;)+
                    $(flags[$letter.to_ascii_lowercase() as usize] = $flag as u8;)+
                    flags
                };
                FLAGS[letter as u8 as usize].into()
            }
        )+};
    }

    letters! {
        layout: b'R' => Layout::RowMajor, b'C' => Layout::ColumnMajor;
        operation: b'N' => Operation::None, b'T' => Operation::Transpose,
            b'C' => Operation::ConjugateTranspose;
        copy_operation: b'N' => Operation::None, b'T' => Operation::Transpose,
            b'C' => Operation::ConjugateTranspose, b'R' => Operation::CONJUGATE;
        fill: b'U' => Uplo::Upper, b'L' => Uplo::Lower;
        diagonal: b'N' => Diagonal::NonUnit, b'U' => Diagonal::Unit;
        side: b'L' => Side::Left, b'R' => Side::Right;
    }
}
