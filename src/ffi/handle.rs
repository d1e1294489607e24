//! The C functions that make, set up and free a handle, and that explain a status.

use super::boundary::{last_message, status_of};
use crate::api::Handle;
use crate::heap;
use crate::status::{Error, Result, Status};
use std::ffi::{c_char, c_int, c_void};
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

/// Where scalar arguments and results are: 0 in host memory, 1 in the handle's device's.
pub type PointerModeFlag = c_int;

/// The handle behind a C pointer.
///
/// # Safety
/// `handle` is null or a live handle.
#[inline(always)]
pub(super) unsafe fn live<'a>(handle: *mut Handle) -> Result<&'a Handle> {
    // SAFETY: the caller's promise.
    unsafe { handle.as_ref() }.ok_or_else(|| Error::new(Status::InvalidHandle, "handle is null"))
}

/// Stores what `make` gives in the output argument `name`, after checking that it is there.
///
/// # Safety
/// `out` is null or writable.
pub(super) unsafe fn give<T>(
    name: &str,
    out: *mut T,
    make: impl FnOnce() -> Result<T>,
) -> Result<()> {
    if out.is_null() {
        return Err(Error::new(Status::InvalidPointer, format_args!("{name} is null")));
    }
    let value = make()?;
    // SAFETY: the caller's promise.
    unsafe { out.write(value) };
    Ok(())
}

/// Makes a handle that runs routines on the calling thread's current GPU, on that GPU's memory.
///
/// It never falls back to the CPU: with no GPU the status is `rsblas_status_no_device`, and
/// `rsblas_last_error_message` says what was looked for. It starts on the null stream, in host
/// pointer mode. Threads may share a handle.
///
/// # Safety
/// `handle` is null or writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsblas_create_handle(handle: *mut *mut Handle) -> Status {
    // SAFETY: the caller's promise.
    status_of("rsblas_create_handle", || unsafe {
        give("handle", handle, || heap::boxed(Handle::gpu()?).map(Box::into_raw))
    })
}

/// Makes a handle that runs routines on the CPU, on host memory.
///
/// # Safety
/// `handle` is null or writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsblas_create_host_handle(handle: *mut *mut Handle) -> Status {
    // SAFETY: the caller's promise.
    status_of("rsblas_create_host_handle", || unsafe {
        give("handle", handle, || heap::boxed(Handle::host()).map(Box::into_raw))
    })
}

/// Frees a handle. Its queued work still completes.
///
/// Freeing a workspace waits for the GPU. So after a fault, after a timeout and during exit, the
/// workspace is left to go with the process.
///
/// # Safety
/// `handle` is null or live, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsblas_destroy_handle(handle: *mut Handle) -> Status {
    // SAFETY: the caller's promise; handles are made by `Box`.
    status_of("rsblas_destroy_handle", || unsafe {
        live(handle)?;
        drop(Box::from_raw(handle));
        Ok(())
    })
}

/// Sends the handle's later work to a `hipStream_t` or `cudaStream_t`.
///
/// A stream of another GPU is `rsblas_status_wrong_device`. A host handle takes only null.
///
/// # Safety
/// `handle` is null or live. The stream stays live for as long as calls are made with it set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsblas_set_stream(handle: *mut Handle, stream: *mut c_void) -> Status {
    // SAFETY: the caller's promise.
    status_of("rsblas_set_stream", || unsafe { live(handle)?.set_stream(stream) })
}

/// Gives the handle's stream.
///
/// # Safety
/// `handle` is null or live, and `stream` null or writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsblas_get_stream(
    handle: *mut Handle,
    stream: *mut *mut c_void,
) -> Status {
    // SAFETY: the caller's promise.
    status_of("rsblas_get_stream", || unsafe {
        let handle = live(handle)?;
        give("stream", stream, || Ok(handle.stream()))
    })
}

/// Says whether scalars such as alpha, and scalar results, are in host or in device memory. For a
/// host handle the two are the same.
///
/// # Safety
/// `handle` is null or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsblas_set_pointer_mode(
    handle: *mut Handle,
    pointer_mode: PointerModeFlag,
) -> Status {
    status_of("rsblas_set_pointer_mode", || {
        // SAFETY: the caller's promise.
        let handle = unsafe { live(handle) }?;
        if !matches!(pointer_mode, 0 | 1) {
            let message =
                format_args!("pointer_mode is {pointer_mode}, not 0 (host) or 1 (device)");
            return Err(Error::new(Status::InvalidValue, message));
        }
        handle.set_device_pointers(pointer_mode == 1);
        Ok(())
    })
}

/// Gives the handle's pointer mode.
///
/// # Safety
/// `handle` is null or live, and `pointer_mode` null or writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsblas_get_pointer_mode(
    handle: *mut Handle,
    pointer_mode: *mut PointerModeFlag,
) -> Status {
    // SAFETY: the caller's promise.
    status_of("rsblas_get_pointer_mode", || unsafe {
        let handle = live(handle)?;
        give("pointer_mode", pointer_mode, || Ok(handle.device_pointers().into()))
    })
}

/// With `on` other than 0, makes the handle follow rocBLAS where rsblas's rules differ, as the
/// stand-ins do: complex `rotg` with a = 0 gives c = 0, s = 1 and r = b; `rotm` with the flag -2 in
/// host memory takes null vectors; `geam` in place needs one layout even with a zero scalar; a
/// batched `scal` by one needs its x; and level 2, but for `gemv` and `ger`, has 32-bit sizes.
///
/// # Safety
/// `handle` is null or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsblas_follow_rocblas(handle: *mut Handle, on: c_int) -> Status {
    status_of("rsblas_follow_rocblas", || {
        // SAFETY: the caller's promise.
        unsafe { live(handle) }?.as_rocblas.store(on != 0, Relaxed);
        Ok(())
    })
}

/// Makes the handle's routines use `size` bytes of device memory at `workspace`, and no other.
///
/// With too little, even none, a routine takes a slower way. A null `workspace` goes back to the
/// handle's own, which is 32 MiB and allocated on first need. A host handle takes only null.
///
/// # Safety
/// `handle` is null or live. Nothing else uses the memory until it is replaced and the work queued
/// meanwhile is done, and the caller orders that work if it goes to several streams.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsblas_set_workspace(
    handle: *mut Handle,
    workspace: *mut c_void,
    size: usize,
) -> Status {
    // SAFETY: the caller's promise.
    status_of("rsblas_set_workspace", || unsafe { live(handle)?.set_workspace(workspace, size) })
}

/// Gives the most workspace in bytes that the handle's routines will use: zero for a host handle.
/// `rsblas_split_int8_math` adds a sixteenth of the GPU's memory to the handle's own.
///
/// # Safety
/// `handle` is null or live, and `size` null or writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsblas_get_workspace_size(
    handle: *mut Handle,
    size: *mut usize,
) -> Status {
    // SAFETY: the caller's promise.
    status_of("rsblas_get_workspace_size", || unsafe {
        let handle = live(handle)?;
        give("size", size, || Ok(handle.workspace_size()))
    })
}

/// Waits for the work on the handle's stream, and reports a fault that happened while it ran as
/// `rsblas_status_device_error`.
///
/// After `timeout_ms` milliseconds the status is `rsblas_status_timeout`. Zero only asks, and a
/// negative value waits without limit.
///
/// # Safety
/// `handle` is null or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsblas_synchronize(handle: *mut Handle, timeout_ms: i64) -> Status {
    let limit = u64::try_from(timeout_ms).ok().map(Duration::from_millis);
    // SAFETY: the caller's promise.
    status_of("rsblas_synchronize", || unsafe { live(handle) }?.synchronize(limit))
}

/// The name of a status, such as `"rsblas_status_success"`. The string is never freed.
#[unsafe(no_mangle)]
pub extern "C" fn rsblas_status_to_string(status: c_int) -> *const c_char {
    Status::name_of(status).as_ptr()
}

/// The calling thread's last failure in words, or `""` if it has had none. A success does not clear
/// it. The string lasts until the thread's next failure.
#[unsafe(no_mangle)]
pub extern "C" fn rsblas_last_error_message() -> *const c_char {
    last_message()
}
