//! The helper functions that Netlib's library exports beside its routines.

#[cfg(displaces)]
use crate::displaced::{probe::DOUBLE_RESULT, trampoline::trampoline};
use num_complex::{Complex32, Complex64};
use std::ffi::{c_char, c_void};

/// Whether two letters are the same, ignoring case. The result fills its register, so it suits
/// logical values of either width.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lsame_(a: *const c_char, b: *const c_char) -> isize {
    // SAFETY: each points at a letter.
    unsafe { (*a as u8).eq_ignore_ascii_case(&(*b as u8)).into() }
}

/// `lsame_`, for a program whose logical values are 64-bit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lsame_64_(a: *const c_char, b: *const c_char) -> i64 {
    // SAFETY: the caller's arguments are passed on.
    unsafe { lsame_(a, b) as i64 }
}

unsafe extern "C" fn scabs1(z: *const c_void) -> f32 {
    // SAFETY: it points at a complex number.
    unsafe { *z.cast::<Complex32>() }.l1_norm()
}

unsafe fn dcabs1(z: *const c_void) -> f64 {
    // SAFETY: it points at a complex number.
    unsafe { *z.cast::<Complex64>() }.l1_norm()
}

#[cfg(displaces)]
unsafe extern "C" fn scabs1_f2c(z: *const c_void) -> f64 {
    // SAFETY: it points at a complex number.
    unsafe { scabs1(z) }.into()
}

/// |re| + |im| of a complex number.
#[cfg(displaces)]
#[unsafe(no_mangle)]
#[unsafe(naked)]
pub unsafe extern "C" fn scabs1_(z: *const c_void) -> f32 {
    trampoline!(scabs1, DOUBLE_RESULT => scabs1_f2c)
}

/// |re| + |im| of a complex number.
#[cfg(not(displaces))]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scabs1_(z: *const c_void) -> f32 {
    // SAFETY: it points at a complex number.
    unsafe { scabs1(z) }
}

/// |re| + |im| of a complex number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scabs1_64_(z: *const c_void) -> f32 {
    // SAFETY: it points at a complex number.
    unsafe { scabs1(z) }
}

/// |re| + |im| of a complex number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cblas_scabs1(z: *const c_void) -> f32 {
    // SAFETY: it points at a complex number.
    unsafe { scabs1(z) }
}

/// |re| + |im| of a complex number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cblas_scabs1_64(z: *const c_void) -> f32 {
    // SAFETY: it points at a complex number.
    unsafe { scabs1(z) }
}

/// |re| + |im| of a complex number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cblas_scabs164_(z: *const c_void) -> f32 {
    // SAFETY: it points at a complex number.
    unsafe { scabs1(z) }
}

/// Stores |re| + |im| of a complex number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scabs1sub_(z: *const Complex32, result: *mut f32) {
    // SAFETY: both point at numbers.
    unsafe { *result = scabs1(z.cast()) }
}

/// |re| + |im| of a complex number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dcabs1_(z: *const c_void) -> f64 {
    // SAFETY: it points at a complex number.
    unsafe { dcabs1(z) }
}

/// |re| + |im| of a complex number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dcabs1_64_(z: *const c_void) -> f64 {
    // SAFETY: it points at a complex number.
    unsafe { dcabs1(z) }
}

/// |re| + |im| of a complex number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cblas_dcabs1(z: *const c_void) -> f64 {
    // SAFETY: it points at a complex number.
    unsafe { dcabs1(z) }
}

/// |re| + |im| of a complex number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cblas_dcabs1_64(z: *const c_void) -> f64 {
    // SAFETY: it points at a complex number.
    unsafe { dcabs1(z) }
}

/// |re| + |im| of a complex number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cblas_dcabs164_(z: *const c_void) -> f64 {
    // SAFETY: it points at a complex number.
    unsafe { dcabs1(z) }
}

/// Stores |re| + |im| of a complex number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dcabs1sub_(z: *const Complex64, result: *mut f64) {
    // SAFETY: both point at numbers.
    unsafe { *result = dcabs1(z.cast()) }
}
