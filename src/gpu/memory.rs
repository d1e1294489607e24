//! Device memory and events that free themselves.

use super::device::Device;
use super::runtime::table::{Object, constant};
use super::runtime::{Failure, Runtime};
use crate::status::Result;
use std::ffi::c_void;

#[derive(Debug)]
pub(crate) struct Memory {
    device: &'static Device,
    start: *mut c_void,
}

// SAFETY: device memory belongs to no thread.
unsafe impl Send for Memory {}
// SAFETY: as above; changing it takes `&mut self` or a raw pointer.
unsafe impl Sync for Memory {}

impl Device {
    /// Frees an object with `free`, unless that could crash or wait for ever: at exit, or on a GPU
    /// that has faulted. Then it is left until the process ends.
    pub(super) fn release(&self, free: impl Fn() -> Result<(), Failure> + Sync) {
        if Runtime::still_running().is_ok() && !self.runtime.has_faulted(self.ordinal) {
            let _ = self.runtime.aside(self.ordinal, &free);
        }
    }
}

impl Memory {
    /// Memory with any contents.
    pub(super) fn new(device: &'static Device, bytes: usize) -> Result<Self, Failure> {
        let runtime = device.runtime;
        runtime.aside(device.ordinal, || Ok(Self { device, start: runtime.malloc(bytes.max(1))? }))
    }

    pub fn zeroed(device: &'static Device, bytes: usize) -> Result<Self> {
        Runtime::still_running()?;
        let (memory, runtime) = (Self::new(device, bytes)?, device.runtime);
        memory.between_waits(|stream| {
            // SAFETY: the memory has this size.
            runtime.check(&runtime.calls.set_async, |set| unsafe {
                set(memory.start, 0, bytes, stream)
            })
        })?;
        Ok(memory)
    }

    pub fn ordinal(&self) -> i32 {
        self.device.ordinal
    }

    pub fn start(&self) -> *mut u8 {
        self.start.cast()
    }

    /// Copies `bytes` bytes at `offset` to or from `host`, after all work on the device.
    ///
    /// # Safety
    /// Both ranges are in bounds, and the destination may be written.
    pub unsafe fn copy(
        &self,
        offset: usize,
        host: *mut u8,
        bytes: usize,
        to_host: bool,
    ) -> Result<()> {
        let (runtime, inside) = (self.device.runtime, self.start().wrapping_add(offset));
        let (to, from, kind) = match to_host {
            true => (host, inside, constant::DEVICE_TO_HOST),
            false => (inside, host, constant::HOST_TO_DEVICE),
        };
        // SAFETY: the caller's promise.
        self.between_waits(|stream| unsafe {
            runtime.check(&runtime.calls.copy_async, |copy| {
                copy(to.cast(), from.cast(), bytes, kind, stream)
            })
        })
    }

    /// Waits for all work on the device, on whatever stream.
    pub fn wait_for_device(&self) -> Result<()> {
        self.between_waits(|_| Ok(()))
    }

    /// Waits for the device, has `queue` submit work, and waits for that. Any stream may be using
    /// this memory.
    fn between_waits(&self, queue: impl FnOnce(Object) -> Result<(), Failure>) -> Result<()> {
        let (runtime, stream) = (self.device.runtime, std::ptr::null_mut());
        self.device.enter(|| {
            // A wait may never end on a GPU that has faulted, and a query reports the fault.
            runtime.is_idle(stream)?;
            runtime.wait_for_device()?;
            queue(stream)?;
            Ok(runtime.wait_for_stream(stream)?)
        })
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        let (runtime, this) = (self.device.runtime, &*self);
        self.device.release(|| {
            // SAFETY: the memory is ours, and the runtime waits for kernels before it frees.
            runtime.check(&runtime.calls.free, |free| unsafe { free(this.start().cast()) })
        });
    }
}

/// A point in a stream's work. It stays valid when the stream is destroyed.
#[derive(Debug)]
pub(super) struct Event {
    device: &'static Device,
    raw: Object,
}

// SAFETY: an event belongs to no thread.
unsafe impl Send for Event {}
// SAFETY: as above.
unsafe impl Sync for Event {}

impl Event {
    pub fn new(device: &'static Device) -> Result<Self, Failure> {
        let runtime = device.runtime;
        runtime.aside(device.ordinal, || Ok(Self { device, raw: runtime.create_event()? }))
    }

    fn raw(&self) -> Object {
        self.raw
    }

    /// Moves the event to the present end of `stream`.
    pub fn record(&self, stream: Object) -> Result<(), Failure> {
        let runtime = self.device.runtime;
        // SAFETY: the event is ours, and a handle's stream is live.
        runtime.check(&runtime.calls.event_record, |call| unsafe { call(self.raw, stream) })
    }

    /// Makes the later work of `stream` wait for the event.
    pub fn hold_back(&self, stream: Object) -> Result<(), Failure> {
        let runtime = self.device.runtime;
        // SAFETY: the event is ours, and a handle's stream is live.
        runtime.check(&runtime.calls.stream_wait, |call| unsafe { call(stream, self.raw, 0) })
    }

    /// Whether the work before the event is known to have ended. This never waits.
    pub fn has_happened(&self) -> bool {
        let runtime = self.device.runtime;
        // SAFETY: the event is ours.
        let ask = || runtime.check(&runtime.calls.event_query, |call| unsafe { call(self.raw()) });
        runtime.aside(self.device.ordinal, ask).is_ok()
    }
}

impl Drop for Event {
    fn drop(&mut self) {
        let (runtime, this) = (self.device.runtime, &*self);
        self.device.release(|| {
            // SAFETY: the event is ours.
            runtime.check(&runtime.calls.event_destroy, |call| unsafe { call(this.raw()) })
        });
    }
}
