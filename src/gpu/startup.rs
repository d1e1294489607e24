//! Checks that a GPU is up before a handle is made on it.

use super::device::lock;
use super::runtime::table::constant::{DEVICE_TO_HOST, HOST_TO_DEVICE, STREAM_PER_THREAD};
use super::runtime::table::{Attribute, code};
use super::runtime::{Failure, Runtime, on_another_thread};
use crate::heap;
use crate::log::{self, Topic};
use std::ffi::c_void;
use std::sync::Mutex;

struct History {
    warmed_up: bool,
    /// The integrated GPUs that work although their memory query fails.
    excused: Vec<i32>,
}

/// Checks that `device`, which is current, answers the memory query. Gives the bytes of its memory, or
/// zero if they are unknown.
///
/// On Windows "invalid value" from that query has two known causes. The runtime can come up before
/// the display driver, and a launch would then crash; freeing a null pointer starts the device. And
/// on an APU the query can fail for good while everything else works.
pub(super) fn check(runtime: &'static Runtime, device: i32) -> Result<usize, Failure> {
    static HISTORY: Mutex<History> = Mutex::new(History { warmed_up: false, excused: Vec::new() });
    let mut history = lock(&HISTORY);
    let mut answer = runtime.total_memory();
    if let Err(failure @ Failure { code: code::INVALID_VALUE, .. }) = answer
        && !std::mem::replace(&mut history.warmed_up, true)
    {
        log::line(Topic::Info, format_args!("{failure}; warming the runtime up to retry once"));
        // SAFETY: a null pointer frees nothing. Only the retry's result counts.
        let _ = runtime.check(&runtime.calls.free, |free| unsafe { free(std::ptr::null_mut()) });
        answer = runtime.total_memory();
        let outcome = if answer.is_ok() { "succeeded" } else { "failed" };
        log::line(Topic::Info, format_args!("the retry after the warm-up {outcome}"));
    }
    let Err(failure @ Failure { code: code::INVALID_VALUE, .. }) = answer else { return answer };
    if history.excused.contains(&device) {
        return Ok(0);
    }
    // The calling thread's own stream may be busy or in a capture.
    let works = || on_another_thread(|| runtime.aside(device, || copies_there_and_back(runtime)));
    if !matches!(runtime.attribute(Attribute::INTEGRATED, device), Ok(1)) || !works()? {
        return answer;
    }
    log::line(Topic::Info, format_args!("{failure}, but this integrated GPU works without it"));
    // With no memory for this note, the next handle only repeats the test.
    let _ = heap::push(&mut history.excused, device);
    Ok(0)
}

/// Whether a word survives a copy to fresh memory of the current device and back.
fn copies_there_and_back(runtime: &'static Runtime) -> Result<bool, Failure> {
    let (sent, mut received) = (0x0123_4567_89ab_cdef_u64, 0);
    let memory = runtime.malloc(size_of_val(&sent))?;
    let copy = |to: *mut c_void, from: *const c_void, kind| {
        // SAFETY: both ends hold a word, and the wait ends the copy before they go.
        runtime.check(&runtime.calls.copy_async, |copy| unsafe {
            copy(to, from, size_of_val(&sent), kind, STREAM_PER_THREAD)
        })?;
        runtime.wait_for_stream(STREAM_PER_THREAD)
    };
    let copied = copy(memory, (&raw const sent).cast(), HOST_TO_DEVICE)
        .and_then(|()| copy((&raw mut received).cast(), memory, DEVICE_TO_HOST));
    // SAFETY: the memory is ours.
    let freed = runtime.check(&runtime.calls.free, |free| unsafe { free(memory) });
    copied.and(freed).map(|()| received == sent)
}
