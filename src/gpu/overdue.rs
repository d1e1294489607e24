//! Tracks the work that a wait has timed out on, which may never end.
//!
//! Freeing memory waits for the whole device. So a handle that is destroyed with such work pending
//! leaves its memory with the device. Once the work has ended, the next new handle takes that
//! memory over, or the next destroyed handle frees it.

use super::device::{Device, lock};
use super::memory::Event;
use super::readback::Readback;
use super::runtime::Runtime;
use super::runtime::table::Object;
use super::workspace::{Own, Owned};
use crate::heap;
use crate::status::Result;

/// The streams of one handle on which a wait has timed out.
#[derive(Debug, Default)]
pub(super) struct Overdue(Vec<Late>);

#[derive(Debug)]
struct Late {
    /// The stream's address. The stream itself may be destroyed at any time.
    stream: usize,
    /// Follows the late work. `None` if it could not be recorded; then only a wait ends the entry.
    end: Option<Event>,
    /// How many calls the handle had made when the event was recorded.
    calls: u64,
}

impl Late {
    fn has_ended(&self) -> bool {
        self.end.as_ref().is_some_and(Event::has_happened)
    }
}

impl Overdue {
    /// With room for one stream, so that a timeout can always be noted.
    pub fn new() -> Result<Self> {
        heap::with_capacity(1).map(Self)
    }

    /// Notes a timeout on `stream`, a stream of the current device, after `calls` calls.
    pub fn note(&mut self, device: &'static Device, stream: Object, calls: u64) {
        let Some(at) = self.place_of(stream.addr()) else { return };
        let late = &mut self.0[at];
        // An event is itself work. One for every poll would fill the queue of a stream that is
        // stuck, and would keep any other stream from ever looking idle.
        if late.end.is_some()
            && late.calls == calls
            && (!late.has_ended() || matches!(device.runtime.is_idle(stream), Ok(true)))
        {
            return;
        }
        let event = late.end.take().map_or_else(|| Event::new(device), Ok);
        let record = |event: Event| event.record(stream).map(|()| event);
        (late.end, late.calls) = (event.and_then(record).ok(), calls);
    }

    fn place_of(&mut self, stream: usize) -> Option<usize> {
        if let Some(at) = self.0.iter().position(|late| late.stream == stream) {
            return Some(at);
        }
        self.0.retain(|late| !late.has_ended());
        if heap::push(&mut self.0, Late { stream, end: None, calls: 0 }).is_err() {
            // The list is full, so it has an entry. Make that one last for ever.
            self.0[0] = Late { stream: usize::MAX, end: None, calls: 0 };
            return None;
        }
        Some(self.0.len() - 1)
    }

    /// Notes that all work on `stream` has ended.
    pub fn clear(&mut self, stream: Object) {
        self.0.retain(|late| late.stream != stream.addr());
    }

    fn has_ended(&self) -> bool {
        self.0.iter().all(Late::has_ended)
    }
}

/// What a destroyed handle held.
#[derive(Debug, Default)]
pub(super) struct Leftover {
    pub overdue: Overdue,
    pub own: Owned<Option<Own>>,
    pub readback: Option<Readback>,
}

impl Device {
    /// Frees what a handle held and what earlier handles left, unless that could wait for ever.
    pub(super) fn retire(&self, leftover: Leftover) {
        let mut earlier = lock(&self.leftovers);
        let has_ended = |leftover: &Leftover| leftover.overdue.has_ended();
        if Runtime::still_running().is_ok() && has_ended(&leftover) && earlier.iter().all(has_ended)
        {
            let freed = std::mem::take(&mut *earlier);
            drop(earlier);
            drop((freed, leftover));
        } else if earlier.try_reserve(1).is_ok() {
            earlier.push(leftover);
        } else {
            std::mem::forget(leftover);
        }
    }

    /// What an earlier handle left, if its work has ended by now, or else nothing.
    pub(super) fn inherit(&self) -> Leftover {
        let mut leftovers = lock(&self.leftovers);
        let ended = leftovers.iter().position(|leftover| leftover.overdue.has_ended());
        ended.map(|at| leftovers.swap_remove(at)).unwrap_or_default()
    }
}
