//! The C functions for the arithmetic of a handle's matrix products.

use super::boundary::status_of;
use super::handle::{give, live};
use crate::api::Handle;
use crate::gpu::MathMode;
use crate::status::{Error, Status};
use std::ffi::c_int;

/// Default (0), TF32 (1) or split into bf16 (100), to which flushing subnormals (256) and splitting
/// into int8 (512) may be added.
pub type MathModeFlag = c_int;

/// Says which shortcuts the handle's matrix products may take. It starts as `RSBLAS_MATH_MODE`
/// says. A host handle takes only `rsblas_default_math`.
///
/// # Safety
/// `handle` is null or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsblas_set_math_mode(
    handle: *mut Handle,
    math_mode: MathModeFlag,
) -> Status {
    status_of("rsblas_set_math_mode", || {
        // SAFETY: the caller's promise.
        let queue = unsafe { live(handle) }?.on_gpu();
        let why = match (MathMode::numbered(math_mode), queue) {
            (None, _) => {
                "not 0 (default), 1 (tf32) or 100 (split_bf16), with or without 256 (flush_subnormals) and 512 (split_int8)"
            }
            (Some(mode), None) if mode != MathMode::default() => "which needs a GPU handle",
            (Some(mode), _) => {
                queue.inspect(|queue| queue.set_math_mode(mode));
                return Ok(());
            }
        };
        Err(Error::new(Status::InvalidValue, format_args!("math_mode is {math_mode}, {why}")))
    })
}

/// Gives the handle's math mode.
///
/// # Safety
/// `handle` is null or live, and `math_mode` null or writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsblas_get_math_mode(
    handle: *mut Handle,
    math_mode: *mut MathModeFlag,
) -> Status {
    // SAFETY: the caller's promise.
    status_of("rsblas_get_math_mode", || unsafe {
        let mode = live(handle)?.on_gpu().map_or(MathMode::default(), |queue| queue.math_mode());
        give("math_mode", math_mode, || Ok(mode.number()))
    })
}
