//! Device memory that a routine borrows between its launches.
//!
//! It is the caller's if one was set. Otherwise it is the handle's own, made on first need, except
//! in a graph capture: a graph may outlive the handle or run beside it, so on NVIDIA it gets its
//! own, and on AMD none. A handle has a second, large one of its own for the math mode `split_int8`.

use super::Gpu;
use super::device::{Device, lock};
use super::memory::{Event, Memory};
use super::runtime::Failure;
use super::runtime::table::{CudaCalls, VendorCalls, constant};
use crate::log::{self, Topic};
use crate::status::Result;
use std::sync::MutexGuard;

/// The size of a handle's own workspace, and so the most that a routine asks for by default.
pub(crate) const OWN_BYTES: usize = 32 << 20;
/// The large one is this fraction of the GPU's memory.
const LARGE_SHARE: usize = 16;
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
    owner: Owner,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Owner {
    Caller,
    Handle,
    /// The handle, as its large one.
    Large,
}

/// A handle's own workspaces, each from its first use on: the usual one, and the large one.
pub(super) type Owned<T> = [T; 2];

impl Room {
    pub const OWN: Self =
        Self { start: None, bytes: OWN_BYTES, locked: false, owner: Owner::Handle };
    pub const NONE: Self = Self { start: None, bytes: 0, locked: false, owner: Owner::Caller };

    pub fn given(start: *mut u8, bytes: usize) -> Self {
        let skipped = start.addr().wrapping_neg() % ALIGNMENT;
        let (start, bytes) = (Some(start.wrapping_add(skipped)), bytes.saturating_sub(skipped));
        Self { start, bytes, ..Self::NONE }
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
    fn new(device: &'static Device, bytes: usize, stream_number: u64) -> Result<Self, Failure> {
        let last_use = Event::new(device)?;
        Ok(Self { memory: Memory::new(device, bytes)?, last_use, stream_number })
    }

    /// For a new handle, whose first use must wait for the old handle's last.
    pub fn handed_over(self) -> Self {
        Self { stream_number: u64::MAX, ..self }
    }
}

impl Device {
    pub(super) fn large_workspace_bytes(&self) -> usize {
        self.memory_bytes / LARGE_SHARE / ALIGNMENT * ALIGNMENT
    }
}

impl Gpu<'_> {
    /// With the handle's large workspace, unless the caller has given one.
    pub(super) fn with_large_workspace(&self) -> Self {
        if self.room.owner != Owner::Handle {
            return *self;
        }
        let bytes = self.device.large_workspace_bytes();
        Self { room: Room { bytes, owner: Owner::Large, ..Room::NONE }, ..*self }
    }

    /// With no more room than plans usually have, so that they are the usual ones.
    pub(super) fn with_usual_room(&self) -> Self {
        Self { room: Room { bytes: self.room.bytes.min(OWN_BYTES), ..self.room }, ..*self }
    }

    /// Whoever holds both took the usual one first.
    fn lock_own(&self) -> MutexGuard<'_, Option<Own>> {
        lock(&self.own[usize::from(self.room.owner == Owner::Large)])
    }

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
                let own = self.own_in(&mut self.lock_own()).map(drop);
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
                let _turn = (!self.room.locked).then(|| self.lock_own());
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
        let is_large = self.room.owner == Owner::Large;
        let bytes = if is_large { self.device.large_workspace_bytes() } else { OWN_BYTES };
        match slot {
            Some(own) => Ok(own),
            None => Ok(slot.insert(Own::new(self.device, bytes, self.stream_number)?)),
        }
    }

    fn in_own(&self, work: impl FnOnce(*mut u8) -> Result<()>) -> Result<()> {
        let stream = self.stream;
        // Held to the end, so that threads that share a handle do not interleave their launches.
        let mut slot = self.lock_own();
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
