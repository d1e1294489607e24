//! The HIP or CUDA runtime that rsblas has loaded. The calls used here differ only in their prefix.

use super::loaded::Loaded;
use crate::error::{Result, fail};
use rsblas::Handle;

#[derive(Clone, Copy)]
pub struct Runtime {
    loaded: Loaded,
    prefix: &'static str,
}

impl Runtime {
    pub fn of(gpu: &Handle) -> Result<Self> {
        let (prefix, file) = match gpu.device_name().contains("(sm_") {
            true => ("cuda", "/libcudart"),
            false => ("hip", "/libamdhip64"),
        };
        let maps = std::fs::read("/proc/self/maps")?;
        let maps = String::from_utf8_lossy(&maps);
        let mut paths = maps.lines().filter_map(|line| Some(&line[line.find('/')?..]));
        let Some(path) = paths.find(|path| path.contains(file)) else {
            fail!("cannot find {} among the loaded libraries", &file[1..]);
        };
        Ok(Self { loaded: Loaded::open(&[path], false)?, prefix })
    }

    /// # Safety
    /// The function takes these words, then at most zeros, and returns a status.
    pub unsafe fn call(self, name: &str, words: &[usize]) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { self.loaded.require(&format!("{}{name}", self.prefix), words) }
    }

    /// Makes a GPU the current one, on which later handles are made.
    pub fn set_device(self, ordinal: usize) -> Result<()> {
        // SAFETY: the function's argument.
        unsafe { self.call("SetDevice", &[ordinal]) }
            .or_else(|error| fail!("there is no GPU {ordinal}: {error}"))
    }
}
