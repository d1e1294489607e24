//! Captures calls in a HIP or CUDA graph, and replays them.

use super::library::Loaded;
use crate::error::{Error, Result, fail};
use rsblas::Handle;

const STREAM_NON_BLOCKING: usize = 1;
/// The capture mode in which a library may still load a kernel or allocate.
const CAPTURE_RELAXED: usize = 2;

/// A stream of the runtime that rsblas has loaded. It lasts as long as the process.
#[derive(Clone, Copy)]
pub struct Stream {
    runtime: Loaded,
    /// `hip` or `cuda`. The calls that are used here differ in nothing else.
    prefix: &'static str,
    pub raw: usize,
}

fn out(slot: &mut usize) -> usize {
    std::ptr::from_mut(slot) as usize
}

impl Stream {
    pub fn new(gpu: &Handle) -> Result<Self> {
        let (prefix, file) = match gpu.device_name().contains("(sm_") {
            true => ("cuda", "/libcudart"),
            false => ("hip", "/libamdhip64"),
        };
        let maps = std::fs::read("/proc/self/maps")?;
        let maps = String::from_utf8_lossy(&maps);
        let paths = maps.lines().filter_map(|line| Some(&line[line.find('/')?..]));
        let Some(path) = paths.into_iter().find(|path| path.contains(file)) else {
            fail!("a graph needs {}, which is not loaded", &file[1..]);
        };
        let stream = Self { runtime: Loaded::open(&[path], false)?, prefix, raw: 0 };
        let mut raw = 0;
        // SAFETY: the function's arguments.
        unsafe { stream.call("StreamCreateWithFlags", [out(&mut raw), STREAM_NON_BLOCKING]) }?;
        Ok(Self { raw, ..stream })
    }

    /// # Safety
    /// The function takes these words, then at most zeros, and returns a status.
    unsafe fn call<const N: usize>(self, name: &str, words: [usize; N]) -> Result<()> {
        let name = format!("{}{name}", self.prefix);
        // SAFETY: the caller's promise.
        match unsafe { self.runtime.call(&name, &words) }? {
            0 => Ok(()),
            status => Err(Error::Failed(format!("{name} returned error {status}"))),
        }
    }

    /// The graph of what `queue` queues on this stream, which is `calls` calls.
    pub fn capture(self, calls: usize, queue: impl FnOnce() -> Result<()>) -> Result<Graph> {
        let (mut graph, mut executable) = (0, 0);
        // SAFETY: the functions' arguments. Zeros stand for CUDA's flags and for HIP's log.
        unsafe {
            self.call("StreamBeginCapture", [self.raw, CAPTURE_RELAXED])?;
            let queued = queue();
            let made = queued
                .and(self.call("StreamEndCapture", [self.raw, out(&mut graph)]))
                .and_then(|()| self.call("GraphInstantiate", [out(&mut executable), graph]));
            if graph != 0 {
                self.call("GraphDestroy", [graph])?;
            }
            // A spoiled capture's error must not be charged to the next library.
            made.inspect_err(|_| _ = self.call("GetLastError", []))?;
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
        unsafe { self.stream.call("GraphLaunch", [self.executable, self.stream.raw]) }
    }
}

impl Drop for Graph {
    fn drop(&mut self) {
        // SAFETY: the function's argument.
        let _ = unsafe { self.stream.call("GraphExecDestroy", [self.executable]) };
    }
}
