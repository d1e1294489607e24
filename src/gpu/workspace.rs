//! Device memory that a routine borrows between its launches.
//!
//! It is the caller's if one was set. Otherwise it is the handle's own, made on first need, except
//! in a graph capture: a graph may outlive the handle or run beside it, so on NVIDIA it gets its
//! own, and on AMD none.

use super::Gpu;
use super::device::{Device, lock};
use super::memory::{Event, Memory};
use super::runtime::Failure;
use super::runtime::table::{CudaCalls, VendorCalls, constant};
use crate::log::{self, Topic};
use crate::status::Result;

/// The size of a handle's own workspace, and so the most that a routine asks for by default.
pub(crate) const OWN_BYTES: usize = 32 << 20;
/// Enough for any vector access, and for TMA.
const ALIGNMENT: usize = 256;

/// The workspace that a routine may still take.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room {
    /// `None` until memory has been found for it.
    start: Option<*mut u8>,
    pub bytes: usize,
    /// This call has the handle's lock, so no other thread's launches come between its own.
    locked: bool,
}

impl Room {
    pub const OWN: Self = Self { start: None, bytes: OWN_BYTES, locked: false };
    pub const NONE: Self = Self { start: None, bytes: 0, locked: false };

    pub fn given(start: *mut u8, bytes: usize) -> Self {
        let skipped = start.addr().wrapping_neg() % ALIGNMENT;
        let (start, bytes) = (Some(start.wrapping_add(skipped)), bytes.saturating_sub(skipped));
        Self { start, bytes, locked: false }
    }

    fn after(self, bytes: usize) -> Self {
        let bytes = bytes.next_multiple_of(ALIGNMENT).min(self.bytes);
        let start = self.start.map(|start| start.wrapping_add(bytes));
        Self { start, bytes: self.bytes - bytes, ..self }
    }
}

/// A handle's own workspace.
#[derive(Debug)]
pub(super) struct Own {
    memory: Memory,
    /// Marks the end of the last use, for a use on another stream to wait for.
    last_use: Event,
    /// The [`Gpu::stream_number`] of the last use.
    stream_number: u64,
}

impl Own {
    fn new(device: &'static Device, stream_number: u64) -> Result<Self, Failure> {
        let last_use = Event::new(device)?;
        Ok(Self { memory: Memory::new(device, OWN_BYTES)?, last_use, stream_number })
    }

    /// For a new handle, whose first use must wait for the old handle's last.
    pub fn handed_over(self) -> Self {
        Self { stream_number: u64::MAX, ..self }
    }
}

impl Gpu<'_> {
    /// Whether `bytes` of workspace can be had. The first time, this allocates the handle's own.
    pub(super) fn has_workspace(&self, bytes: usize) -> Result<bool> {
        let runtime = self.device.runtime;
        match self.room.start {
            _ if bytes > self.room.bytes => Ok(false),
            Some(_) => Ok(true),
            None if bytes == 0 => Ok(true),
            // HIP has no safe way for a graph to own memory. Its allocation nodes are reported to lose
            // stores, and `hipGraphExecUpdate` copies a graph's pointers without its user objects.
            None if runtime.is_capturing(self.stream)? => {
                Ok(matches!(runtime.vendor_calls, VendorCalls::Cuda(_)))
            }
            None => {
                let own = self.own_in(&mut lock(self.own)).map(drop);
                let report = |why: &_| {
                    log::line(Topic::Info, format_args!("going on with no workspace: {why}"))
                };
                Ok(own.inspect_err(report).is_ok())
            }
        }
    }

    /// Runs `work` on `bytes` of workspace, which [`Self::has_workspace`] has promised, with a back
    /// end that has the rest of it.
    pub(super) fn with_workspace(
        &self,
        bytes: usize,
        work: impl FnOnce(*mut u8, &Gpu) -> Result<()>,
    ) -> Result<()> {
        assert!(bytes <= self.room.bytes, "a plan takes more workspace than it asked for");
        let run = |start, room: Room| work(start, &Gpu { room: room.after(bytes), ..*self });
        let runtime = self.device.runtime;
        match (self.room.start, &runtime.vendor_calls) {
            _ if bytes == 0 => run(std::ptr::null_mut(), self.room),
            (Some(start), _) => {
                let _turn = (!self.room.locked).then(|| lock(self.own));
                run(start, Room { locked: true, ..self.room })
            }
            (None, VendorCalls::Cuda(cuda)) if runtime.is_capturing(self.stream)? => {
                self.in_graph(cuda, bytes, |start| run(start, self.room))
            }
            (None, _) => self
                .in_own(|start| run(start, Room { start: Some(start), locked: true, ..self.room })),
        }
    }

    fn in_graph(
        &self,
        cuda: &CudaCalls,
        bytes: usize,
        work: impl FnOnce(*mut u8) -> Result<()>,
    ) -> Result<()> {
        let (runtime, stream, mut start) = (self.device.runtime, self.stream, std::ptr::null_mut());
        // A failure here cannot be handled: it has spoiled the capture.
        // SAFETY: the output is a live local, and the stream is live.
        runtime.check(&cuda.malloc_async, |call| unsafe { call(&mut start, bytes, stream) })?;
        let result = work(start.cast());
        // SAFETY: the memory was allocated on this stream, and all that uses it is queued.
        let freed = runtime.check(&cuda.free_async, |free| unsafe { free(start, stream) });
        result.and(freed.map_err(From::from))
    }

    fn own_in<'a>(&self, slot: &'a mut Option<Own>) -> Result<&'a mut Own, Failure> {
        match slot {
            Some(own) => Ok(own),
            None => Ok(slot.insert(Own::new(self.device, self.stream_number)?)),
        }
    }

    fn in_own(&self, work: impl FnOnce(*mut u8) -> Result<()>) -> Result<()> {
        let stream = self.stream;
        // Held to the end, so that threads that share a handle do not interleave their launches.
        let mut slot = lock(self.own);
        let own = self.own_in(&mut slot)?;
        if own.stream_number != self.stream_number || stream == constant::STREAM_PER_THREAD {
            own.last_use.hold_back(stream)?;
            own.stream_number = self.stream_number;
        }
        let result = work(own.memory.start());
        let marked = own.last_use.record(stream);
        if marked.is_err() {
            // Without the event a later use could race with this one, so the memory is given up.
            *slot = None;
        }
        result.and(marked.map_err(From::from))
    }
}
