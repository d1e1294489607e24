//! Keeps the streams that use one buffer in order.
//!
//! The borrow checker orders the calls that use a buffer, but their work outlasts the borrows, and
//! two streams run side by side. So a buffer remembers the streams whose work on it may be
//! unfinished, and a call that would race with that work waits for the GPU first.

use crate::gpu::{Memory, Queue};
use crate::status::Result;
use std::ffi::c_void;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};

/// Work with equal values runs in order. An address would not do: a new stream may get an old one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stream {
    Null,
    /// From one call of `set_stream`.
    Numbered(u64),
    /// `hipStreamPerThread`, before the thread is known.
    PerThread,
    OfThread(ThreadId),
}

impl Stream {
    pub fn new(stream: *mut c_void) -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        match stream.addr() {
            0 => Self::Null,
            // HIP and CUDA agree on this number.
            2 => Self::PerThread,
            _ => Self::Numbered(NEXT.fetch_add(1, Relaxed)),
        }
    }

    pub fn on_this_thread(self) -> Self {
        if self == Self::PerThread { Self::OfThread(thread::current().id()) } else { self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Streams {
    #[default]
    None,
    One(Stream),
    Several,
}

impl Streams {
    fn has_other_than(self, stream: Stream) -> bool {
        self != Self::None && self != Self::One(stream)
    }

    fn add(&mut self, stream: Stream) {
        *self = if self.has_other_than(stream) { Self::Several } else { Self::One(stream) };
    }
}

#[derive(Debug, Default)]
struct Unfinished {
    readers: Streams,
    writers: Streams,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Access {
    Read,
    Write,
}

/// A buffer's memory, and the streams that may still be using it.
#[derive(Debug)]
pub(super) struct Residence {
    pub memory: Memory,
    unfinished: Mutex<Unfinished>,
}

impl Residence {
    pub fn new(memory: Memory) -> Self {
        Self { memory, unfinished: Mutex::default() }
    }

    fn lock(&self) -> MutexGuard<'_, Unfinished> {
        self.unfinished.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Before work is queued on `stream`, waits for other streams' work that it would race with.
    pub fn prepare(&self, queue: &Queue, stream: Stream, access: Access) -> Result<()> {
        // The lock is held through the wait, so that only work which the wait covers is forgotten.
        let mut unfinished = self.lock();
        let races = unfinished.writers.has_other_than(stream)
            || access == Access::Write && unfinished.readers.has_other_than(stream);
        // Captured work does not run now, and a wait would spoil the capture.
        if races && !queue.is_capturing()? {
            self.memory.wait_for_device()?;
            *unfinished = Unfinished::default();
        }
        Ok(())
    }

    /// After the work is queued, and before the borrow ends.
    pub fn record(&self, stream: Stream, access: Access) {
        let mut unfinished = self.lock();
        match access {
            Access::Read => unfinished.readers.add(stream),
            Access::Write => unfinished.writers.add(stream),
        }
    }
}
