//! A shared library, and calls into it by name.

use crate::error::{Error, Result, fail};
use std::ffi::c_void;
use std::path::Path;

/// A shared library that stays loaded: few BLAS libraries survive unloading.
#[derive(Clone, Copy)]
pub struct Loaded(&'static libloading::Library);

impl Loaded {
    fn keep(library: impl Into<libloading::Library>) -> Self {
        Self(Box::leak(Box::new(library.into())))
    }

    /// This program, which exports the symbols of the rsblas in it.
    pub fn this() -> Result<Self> {
        #[cfg(unix)]
        return Ok(Self::keep(libloading::os::unix::Library::this()));
        #[cfg(not(unix))]
        fail!("rsblas-bench runs on Linux only");
    }

    /// Opens the first of `files` that loads. An `isolated` library looks for symbols in itself and
    /// its dependencies first; otherwise its calls to BLAS names would reach this program's.
    pub fn open(files: &[impl AsRef<Path>], isolated: bool) -> Result<Self> {
        let mut failures = Vec::new();
        for file in files.iter().map(AsRef::as_ref) {
            #[cfg(all(target_os = "linux", target_env = "gnu"))]
            let flags = libc::RTLD_LAZY | if isolated { libc::RTLD_DEEPBIND } else { 0 };
            #[cfg(all(target_os = "linux", target_env = "gnu"))]
            // SAFETY: running the initializers of the library that the user named is the point.
            let opened = unsafe { libloading::os::unix::Library::open(Some(file), flags) };
            #[cfg(not(all(target_os = "linux", target_env = "gnu")))]
            // SAFETY: as above.
            let (opened, _) = (unsafe { libloading::Library::new(file) }, isolated);
            match opened {
                Ok(library) => return Ok(Self::keep(library)),
                Err(error) => failures.push((file, error.to_string())),
            }
        }
        // A file that is there but broken says more than the names that were not found.
        let absent = |(file, why): &(&Path, String)| {
            why.starts_with(&format!("{}: cannot open", file.display()))
        };
        let telling = failures.into_iter().min_by_key(absent);
        Err(Error::Failed(telling.map(|(_, why)| why).unwrap_or_default()))
    }

    /// # Safety
    /// `T` is the symbol's type.
    pub unsafe fn get<T: Copy>(self, name: &str) -> Result<T> {
        // SAFETY: the caller's promise, and the library is never unloaded.
        let symbol = unsafe { self.0.get::<T>(name.as_bytes()) };
        symbol.map(|symbol| *symbol).map_err(|_| Error::Missing(format!("there is no {name}")))
    }

    /// Calls a function of up to ten pointers and integers, and gives its status.
    ///
    /// # Safety
    /// It takes these words, then at most zeros. As in `calls.rs`, extra arguments are ignored.
    pub unsafe fn call(self, name: &str, words: &[usize]) -> Result<i32> {
        type W = usize;
        type Function = unsafe extern "C" fn(W, W, W, W, W, W, W, W, W, W) -> i32;
        let [a, b, c, d, e, f, g, h, i, j] =
            std::array::from_fn(|at| words.get(at).copied().unwrap_or(0));
        // SAFETY: the caller's promise.
        unsafe { Ok(self.get::<Function>(name)?(a, b, c, d, e, f, g, h, i, j)) }
    }

    /// As [`Self::call`], for a function whose status must be success.
    pub unsafe fn require(self, name: &str, words: &[usize]) -> Result<()> {
        // SAFETY: the caller's promise.
        match unsafe { self.call(name, words) }? {
            0 => Ok(()),
            status => fail!("{name} returned status {status}"),
        }
    }

    pub fn address(self, name: &str) -> Result<*const c_void> {
        // SAFETY: any symbol is an address.
        unsafe { self.get(name) }
    }
}
