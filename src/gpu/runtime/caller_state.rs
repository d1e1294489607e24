//! Calls the runtime so as to leave the caller's last error, current device and capture as they were.

use super::table::{Code, Entry, code, constant};
use super::{Failure, Runtime, exit};
use crate::heap;
use crate::status::{Error, Result, Status};

impl Runtime {
    /// Makes one call through the table.
    #[inline]
    pub(in crate::gpu) fn check<F: Copy>(
        &'static self,
        entry: &Entry<F>,
        call: impl FnOnce(F) -> Code,
    ) -> Result<(), Failure> {
        match call(entry.call) {
            code::SUCCESS => Ok(()),
            code => Err(Failure { runtime: self, call: entry.name, code }),
        }
    }

    pub(super) fn peek(&self) -> Code {
        // SAFETY: the function has no preconditions.
        unsafe { (self.calls.peek_error.call)() }
    }

    /// Runs `work`, whose failures rsblas handles itself, and leaves the caller's last error as it
    /// was. An error cannot be put back, but it is per thread: so if one is pending, `work` runs
    /// on a thread of its own, and must choose its device.
    pub fn quietly<R: Send>(&'static self, work: impl Fn() -> R + Sync) -> R {
        if self.peek() != code::SUCCESS {
            return on_another_thread(work);
        }
        let result = work();
        // SAFETY: the function has no preconditions.
        unsafe { (self.calls.take_error.call)() };
        result
    }

    /// Like [`Self::quietly`], with `device` current and in relaxed capture mode, so that `work` may
    /// allocate during a graph capture.
    pub fn aside<R: Send, E: Send + From<Failure>>(
        &'static self,
        device: i32,
        work: impl Fn() -> Result<R, E> + Sync,
    ) -> Result<R, E> {
        self.quietly(|| {
            self.on_device(device, || {
                let mode = self.exchange_capture_mode(constant::CAPTURE_MODE_RELAXED)?;
                let result = work();
                self.restore(|| self.exchange_capture_mode(mode).map(drop))?;
                result
            })
        })
    }

    /// Runs `work` with `device` current, and then makes the caller's current again.
    #[inline]
    pub fn on_device<R, E: From<Failure>>(
        &'static self,
        device: i32,
        work: impl FnOnce() -> Result<R, E>,
    ) -> Result<R, E> {
        let callers = self.current_device()?;
        if callers == device {
            return work();
        }
        self.set_device(device)?;
        let result = work();
        let restored = self.restore(|| self.set_device(callers));
        result.and_then(|value| Ok(restored.map(|()| value)?))
    }

    /// Restores the caller's device or capture mode, and tries again if that fails.
    fn restore(&self, put_back: impl Fn() -> Result<(), Failure>) -> Result<(), Failure> {
        put_back().or_else(|_| put_back())
    }

    /// Whether `device` is in an error state. This never waits for the device.
    pub fn has_faulted(&'static self, device: i32) -> bool {
        self.health(device).is_err()
    }

    /// Fails with the code of the error state that `device` is in, if any.
    pub fn health(&'static self, device: i32) -> Result<(), Failure> {
        // A new thread's default stream is empty and not capturing, so querying it is always safe.
        // On ROCm 6 that thread also keeps these calls from overwriting the caller's last error.
        let ask = || self.aside(device, || self.is_idle(constant::STREAM_PER_THREAD));
        on_another_thread(ask)
            .err()
            .filter(|failure| code::may_be_fault(failure.code))
            .map_or(Ok(()), Err)
    }

    /// Fails once the runtime may have been torn down, when a call to it could crash.
    #[inline]
    pub fn still_running() -> Result<()> {
        match exit::RUNTIME.has_begun() {
            true => Err(Error::new(Status::NoDevice, "the GPU runtime has shut down for exit")),
            false => Ok(()),
        }
    }
}

/// A compiler needs far more stack than a caller's thread may have.
const STACK_BYTES: usize = 16 << 20;

/// Runs `work` on a new thread and waits for it, or runs it here if no thread can be started.
pub(crate) fn on_another_thread<R: Send>(work: impl Fn() -> R + Sync) -> R {
    if heap::headroom().is_err() {
        return work();
    }
    std::thread::scope(|scope| {
        match std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, &work) {
            Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(_) => work(),
        }
    })
}
