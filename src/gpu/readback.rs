//! Brings a routine's scalar results to the host, through host memory that kernels write directly.

use super::Gpu;
use super::device::{Device, lock};
use super::kernel::mirrored;
use super::runtime::table::constant;
use super::runtime::{Failure, Vendor};
use crate::status::{Error, Result, Status};
use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicU64, Ordering::Acquire};
use std::time::{Duration, Instant};

/// The results come after the flag, aligned for any type.
const RESULTS_AT: usize = 16;
/// One page holds the results of all but large batches.
const LEAST_BYTES: usize = 4096;
/// How often the loop that polls the flag also queries the stream, so that a fault ends the loop.
const QUERY_INTERVAL: Duration = Duration::from_micros(50);

mirrored! {
    /// Where a kernel puts its results, as `kernels/reduce.hip` takes it.
    pub(super) struct Results {
        at: *mut u8,
        /// If not null, the kernel sets this to `signal` after its one result.
        done: *mut u64,
        signal: u64,
    }
}

/// Host memory that is mapped into a device: a flag, and then results.
#[derive(Debug)]
pub(super) struct Readback {
    device: &'static Device,
    on_host: *mut c_void,
    on_device: *mut c_void,
    bytes: usize,
    /// Whether the host sees a kernel's stores while it runs. Only then can the flag be polled.
    uncached: bool,
    signal: u64,
}

// SAFETY: the memory belongs to no thread.
unsafe impl Send for Readback {}
// SAFETY: as above; it is changed only through `&mut self`.
unsafe impl Sync for Readback {}

impl Readback {
    fn new(device: &'static Device, bytes: usize) -> Result<Self, Failure> {
        let runtime = device.runtime;
        let allocate = |flags, uncached| {
            let mut on_host = null_mut();
            // SAFETY: the output is a live local.
            runtime.check(&runtime.calls.host_malloc, |call| unsafe {
                call(&mut on_host, bytes, flags)
            })?;
            let mut this =
                Self { device, on_host, on_device: null_mut(), bytes, uncached, signal: 0 };
            // SAFETY: the memory was just allocated, with room for the flag.
            runtime.check(&runtime.calls.host_mapping, |call| unsafe {
                on_host.cast::<u64>().write(0);
                call(&mut this.on_device, on_host, 0)
            })?;
            Ok(this)
        };
        runtime.aside(device.ordinal, || {
            if runtime.vendor == Vendor::Nvidia {
                return allocate(constant::HOST_MAPPED, true);
            }
            // Older runtimes may take the flag and ignore it.
            let (major, minor, _) = runtime.version()?;
            let flags = constant::HOST_MAPPED | constant::HIP_HOST_UNCACHED;
            let uncached = ((major, minor) >= (7, 2)).then(|| allocate(flags, true).ok()).flatten();
            uncached.map_or_else(|| allocate(constant::HOST_MAPPED, false), Ok)
        })
    }

    fn is_signalled(&self) -> bool {
        // SAFETY: the memory starts with the flag, and is aligned to a page.
        unsafe { AtomicU64::from_ptr(self.on_host.cast()) }.load(Acquire) == self.signal
    }
}

impl Drop for Readback {
    fn drop(&mut self) {
        let (runtime, this) = (self.device.runtime, &*self);
        self.device.release(|| {
            let Self { on_host, .. } = *this;
            // SAFETY: the memory is ours, and the runtime waits for kernels before it frees.
            runtime.check(&runtime.calls.host_free, |free| unsafe { free(on_host) })
        });
    }
}

impl Gpu<'_> {
    /// Has `launch` compute `bytes` of results for `into`. In host pointer mode this waits for them.
    pub(super) fn deliver(
        &self,
        into: *mut u8,
        bytes: usize,
        launch: impl FnOnce(Results) -> Result<()>,
    ) -> Result<()> {
        if self.device_pointers {
            return launch(Results { at: into, done: null_mut(), signal: 0 });
        }
        let runtime = self.device.runtime;
        if runtime.is_capturing(self.stream)? {
            let message =
                "a result cannot go to the host during a graph capture; use device pointer mode";
            return Err(Error::new(Status::InvalidValue, message));
        }
        let mut slot = lock(self.readback);
        // The buffer is kept only after a success: after a failure a kernel might still write to it.
        let mut readback = match slot.take().filter(|old| old.bytes >= RESULTS_AT + bytes) {
            Some(readback) => readback,
            None => Readback::new(self.device, (RESULTS_AT + bytes).next_multiple_of(LEAST_BYTES))?,
        };
        readback.signal += 1;
        let polls = readback.uncached && self.count == 1;
        let done = if polls { readback.on_device.cast() } else { null_mut() };
        let at = readback.on_device.wrapping_byte_add(RESULTS_AT).cast();
        launch(Results { at, done, signal: readback.signal })?;

        let mut asked = Instant::now();
        while polls && !readback.is_signalled() {
            if asked.elapsed() >= QUERY_INTERVAL {
                if runtime.is_idle(self.stream)? {
                    break;
                }
                asked = Instant::now();
            }
            std::hint::spin_loop();
        }
        if !(polls && readback.is_signalled()) {
            runtime.wait_for_stream(self.stream)?;
        }
        // SAFETY: the kernel has written the results, and `into` was vouched for as host memory.
        unsafe {
            into.copy_from_nonoverlapping(readback.on_host.byte_add(RESULTS_AT).cast(), bytes)
        };
        *slot = Some(readback);
        Ok(())
    }
}
