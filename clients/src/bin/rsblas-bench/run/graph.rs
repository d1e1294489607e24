//! Captures calls in a HIP or CUDA graph, and replays them.

use super::runtime::Runtime;
use crate::error::Result;

const STREAM_NON_BLOCKING: usize = 1;
/// The capture mode in which a library may still load a kernel or allocate.
const CAPTURE_RELAXED: usize = 2;

/// A stream that lasts as long as the process.
#[derive(Clone, Copy)]
pub struct Stream {
    runtime: Runtime,
    pub raw: usize,
}

fn out(slot: &mut usize) -> usize {
    std::ptr::from_mut(slot) as usize
}

impl Stream {
    pub fn new(runtime: Runtime) -> Result<Self> {
        let mut raw = 0;
        // SAFETY: the function's arguments.
        unsafe { runtime.call("StreamCreateWithFlags", &[out(&mut raw), STREAM_NON_BLOCKING]) }?;
        Ok(Self { runtime, raw })
    }

    /// The graph of what `queue` queues on this stream, which is `calls` calls.
    pub fn capture(self, calls: usize, queue: impl FnOnce() -> Result<()>) -> Result<Graph> {
        let (runtime, mut graph, mut executable) = (self.runtime, 0, 0);
        // SAFETY: the functions' arguments. Zeros stand for CUDA's flags and for HIP's log.
        unsafe {
            runtime.call("StreamBeginCapture", &[self.raw, CAPTURE_RELAXED])?;
            let queued = queue();
            let made = queued
                .and(runtime.call("StreamEndCapture", &[self.raw, out(&mut graph)]))
                .and_then(|()| runtime.call("GraphInstantiate", &[out(&mut executable), graph]));
            if graph != 0 {
                runtime.call("GraphDestroy", &[graph])?;
            }
            // A spoiled capture's error must not be charged to the next library.
            made.inspect_err(|_| _ = runtime.call("GetLastError", &[]))?;
        }
        Ok(Graph { stream: self, executable, calls })
    }
}

pub struct Graph {
    stream: Stream,
    executable: usize,
    pub calls: usize,
}

impl Graph {
    /// # Safety
    /// The memory that the calls were given is still there.
    pub unsafe fn launch(&self) -> Result<()> {
        // SAFETY: the function's arguments, and the caller's promise.
        unsafe { self.stream.runtime.call("GraphLaunch", &[self.executable, self.stream.raw]) }
    }
}

impl Drop for Graph {
    fn drop(&mut self) {
        // SAFETY: the function's argument.
        let _ = unsafe { self.stream.runtime.call("GraphExecDestroy", &[self.executable]) };
    }
}
