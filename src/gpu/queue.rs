//! What a GPU handle holds: a device, the stream that its work goes to, and a workspace.

use super::device::{Device, lock};
use super::gemm::Planning;
use super::overdue::{Leftover, Overdue};
use super::readback::Readback;
use super::runtime::table::{Object, code};
use super::workspace::{OWN_BYTES, Own, Owned, Room};
use super::{Gpu, MathMode};
use crate::status::{Error, Result, Status};
use std::sync::Mutex;
use std::time::{Duration, Instant};

#[derive(Debug)]
pub(crate) struct Queue {
    pub device: &'static Device,
    settings: Mutex<Settings>,
    own: Owned<Mutex<Option<Own>>>,
    readback: Mutex<Option<Readback>>,
    overdue: Mutex<Overdue>,
    pub(super) planning: Mutex<Planning>,
}

#[derive(Clone, Copy, Debug)]
struct Settings {
    stream: Object,
    /// Counts the changes of stream. Addresses cannot show one: a new stream may get an old one's.
    stream_number: u64,
    /// Counts the calls that may have queued work.
    calls: u64,
    /// The caller's workspace and its size.
    workspace: Option<(*mut u8, usize)>,
    math_mode: MathMode,
}

// SAFETY: streams and device memory belong to no thread.
unsafe impl Send for Settings {}

/// A wait with a time limit spins for this long, and then sleeps this long between polls.
const POLL: Duration = Duration::from_micros(200);

impl Queue {
    /// On the current device's null stream.
    pub fn new() -> Result<Self> {
        let settings = Settings {
            stream: std::ptr::null_mut(),
            stream_number: 0,
            calls: 0,
            workspace: None,
            math_mode: MathMode::of_new_handles(),
        };
        let (overdue, device) = (Overdue::new()?, Device::current()?);
        let Leftover { own, readback, .. } = device.inherit();
        Ok(Self {
            device,
            settings: Mutex::new(settings),
            own: own.map(|own| Mutex::new(own.map(Own::handed_over))),
            readback: Mutex::new(readback),
            overdue: Mutex::new(overdue),
            planning: Mutex::default(),
        })
    }

    pub fn stream(&self) -> Object {
        lock(&self.settings).stream
    }

    /// # Safety
    /// The stream stays live for as long as calls are made with it set.
    pub unsafe fn set_stream(&self, stream: Object) -> Result<()> {
        let Device { runtime, ordinal, .. } = self.device;
        let owner = self.device.enter(|| {
            runtime.stream_device(stream).map_err(|failure| {
                let status = failure.status(code::may_be_fault(failure.code), Status::InvalidValue);
                failure.explain(status, "stream was refused: ")
            })
        })?;
        if let Some(owner) = owner.filter(|owner| owner != ordinal) {
            let message =
                format_args!("stream is of device {owner}, and the handle of device {ordinal}");
            return Err(Error::new(Status::WrongDevice, message));
        }
        let mut settings = lock(&self.settings);
        settings.stream = stream;
        settings.stream_number += 1;
        Ok(())
    }

    pub fn math_mode(&self) -> MathMode {
        lock(&self.settings).math_mode
    }

    pub fn set_math_mode(&self, mode: MathMode) {
        lock(&self.settings).math_mode = mode;
    }

    pub fn workspace_bytes(&self) -> usize {
        match *lock(&self.settings) {
            Settings { workspace: Some((_, bytes)), .. } => bytes,
            Settings { math_mode, .. } if math_mode.split_int8 => {
                OWN_BYTES + self.device.large_workspace_bytes()
            }
            _ => OWN_BYTES,
        }
    }

    /// # Safety
    /// A `start` that is not null is `bytes` of this device's memory, which only this handle's work
    /// uses until it is replaced and that work is done.
    pub unsafe fn set_workspace(&self, start: *mut u8, bytes: usize) {
        lock(&self.settings).workspace = (!start.is_null()).then_some((start, bytes));
    }

    /// Gives `work` a back end for a batch of `count`, with this queue's device current.
    pub fn run(
        &self,
        count: usize,
        device_pointers: bool,
        work: &dyn Fn(&Gpu) -> Result<()>,
    ) -> Result<()> {
        let Settings { stream, stream_number, workspace, math_mode, .. } = {
            let mut settings = lock(&self.settings);
            settings.calls += 1;
            *settings
        };
        let room = workspace.map_or(Room::OWN, |(start, bytes)| Room::given(start, bytes));
        let gpu = Gpu {
            device: self.device,
            stream,
            stream_number,
            room,
            own: &self.own,
            readback: &self.readback,
            planning: &self.planning,
            count,
            device_pointers,
            math_mode,
        };
        self.device.enter(|| work(&gpu))
    }

    /// Waits for the stream's work, and reports a fault that happened in it.
    pub fn synchronize(&self, limit: Option<Duration>) -> Result<()> {
        let Settings { stream, calls, .. } = *lock(&self.settings);
        let (runtime, start) = (self.device.runtime, Instant::now());
        let result = self.device.enter(|| {
            if runtime.is_capturing(stream)? {
                let message = "the stream is being captured, so there is no work to wait for";
                return Err(Error::new(Status::InvalidValue, message));
            }
            // The runtime's own wait may never end on a GPU that has faulted; a query always does.
            while !runtime.is_idle(stream)? {
                let waited = start.elapsed();
                match limit {
                    None => break,
                    Some(limit) if waited >= limit => {
                        lock(&self.overdue).note(self.device, stream, calls);
                        let message = format_args!("the GPU's work was not done after {limit:?}");
                        return Err(Error::new(Status::Timeout, message));
                    }
                    Some(_) if waited < POLL => std::hint::spin_loop(),
                    Some(_) => std::thread::sleep(POLL),
                }
            }
            Ok(runtime.wait_for_stream(stream)?)
        });
        if result.is_ok() {
            lock(&self.overdue).clear(stream);
        }
        result
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        self.device.retire(Leftover {
            overdue: std::mem::take(&mut lock(&self.overdue)),
            own: self.own.each_ref().map(|own| lock(own).take()),
            readback: lock(&self.readback).take(),
        });
    }
}
