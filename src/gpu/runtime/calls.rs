//! The runtime's calls, each checked and with its output as a value.

use super::table::{Attribute, Object, VendorCalls, code, constant};
use super::{Failure, Runtime, Vendor};
use std::ffi::{CStr, c_int, c_void};
use std::ptr::null_mut;

type Result<T> = std::result::Result<T, Failure>;

/// `cudaFuncAttributeMaxDynamicSharedMemorySize`.
const MAX_SHARED_BYTES: c_int = 8;
/// The first CUDA driver that serves `cudaStreamGetDevice`. All else that is called is in 12.0's.
const STREAM_DEVICE_DRIVER: c_int = 12080;
/// Room for any version's property struct; the largest so far has 1472 bytes.
const PROPERTY_BYTES: usize = 4096;
/// Where HIP's property struct has `gcnArchName` since ROCm 6, and before.
const ARCHITECTURE_AT: usize = 1160;
const OLD_ARCHITECTURE_AT: usize = 396;

/// A device's property struct, of which only two strings are read.
#[repr(C, align(8))]
pub(crate) struct Properties {
    bytes: [u8; PROPERTY_BYTES],
    architecture_at: usize,
}

impl Properties {
    /// The product's name and, in HIP, its architecture with features.
    pub fn names(&self) -> [&[u8]; 2] {
        let text = |at| CStr::from_bytes_until_nul(&self.bytes[at..]).unwrap_or_default();
        [0, self.architecture_at].map(|at| text(at).to_bytes())
    }
}

/// Calls a function whose first or last argument is its output, starting from `$empty`.
macro_rules! fetch {
    ($runtime:ident, $entry:expr, $out:ident = $empty:expr, ($($arg:expr),*)) => {{
        let mut value = $empty;
        let $out = &raw mut value;
        // SAFETY: the output is a live local, and the enclosing function vouches for the rest.
        $runtime.check($entry, |call| unsafe { call($($arg),*) }).map(|()| value)
    }};
}

impl Runtime {
    /// The major and minor version, and the whole number that the runtime gives.
    pub fn version(&'static self) -> Result<(u32, u32, u32)> {
        let whole = fetch!(self, &self.calls.version, out = 0, (out))? as u32;
        Ok(match self.vendor {
            Vendor::Amd => (whole / 10_000_000, whole / 100_000 % 100, whole),
            Vendor::Nvidia => (whole / 1000, whole / 10 % 100, whole),
        })
    }

    pub fn device_count(&'static self) -> Result<i32> {
        fetch!(self, &self.calls.device_count, out = 0, (out))
    }

    #[inline]
    pub fn current_device(&'static self) -> Result<i32> {
        fetch!(self, &self.calls.get_device, out = 0, (out))
    }

    pub(super) fn set_device(&'static self, device: i32) -> Result<()> {
        // SAFETY: the runtime checks the number.
        self.check(&self.calls.set_device, |call| unsafe { call(device) })
    }

    pub fn attribute(&'static self, attribute: Attribute, device: i32) -> Result<u32> {
        let number = attribute.0[self.vendor as usize];
        Ok(fetch!(self, &self.calls.attribute, out = 0, (out, number, device))? as u32)
    }

    pub fn properties(&'static self, device: i32) -> Result<Properties> {
        // A symbol's struct layout never changes, so its name tells where `gcnArchName` is.
        let architecture_at = match self.properties.name {
            "hipGetDevicePropertiesR0600" => ARCHITECTURE_AT,
            "hipGetDeviceProperties" => OLD_ARCHITECTURE_AT,
            _ => PROPERTY_BYTES,
        };
        let empty = Properties { bytes: [0; _], architecture_at };
        fetch!(self, &self.properties, out = empty, (out.cast(), device))
    }

    /// The current device's memory in bytes.
    pub fn total_memory(&'static self) -> Result<usize> {
        let mut free = 0;
        fetch!(self, &self.calls.memory_info, out = 0, (&mut free, out))
    }

    /// Sets the calling thread's capture mode, and gives the old one.
    pub(super) fn exchange_capture_mode(&'static self, mode: c_int) -> Result<c_int> {
        fetch!(self, &self.calls.exchange_capture_mode, out = mode, (out))
    }

    pub fn wait_for_device(&'static self) -> Result<()> {
        // SAFETY: the function has no preconditions.
        self.check(&self.calls.device_synchronize, |call| unsafe { call() })
    }

    pub fn malloc(&'static self, bytes: usize) -> Result<*mut c_void> {
        fetch!(self, &self.calls.malloc, out = null_mut(), (out, bytes))
    }

    pub fn create_event(&'static self) -> Result<Object> {
        let flags = constant::EVENT_DISABLE_TIMING;
        fetch!(self, &self.calls.event_create, out = null_mut(), (out, flags))
    }

    /// Loads a code object on the current device and gives its kernel `name`. The module is never
    /// unloaded: queued work and captured graphs may outlive every handle.
    ///
    /// # Safety
    /// `image` is a whole code object from this vendor's compiler, and outlives the module.
    pub unsafe fn load_kernel(
        &'static self,
        image: &[u8],
        name: &CStr,
        shared_bytes: u32,
        device: i32,
    ) -> Result<Object> {
        let image = image.as_ptr().cast();
        let module = match &self.vendor_calls {
            VendorCalls::Hip(hip) => fetch!(self, &hip.module_load, out = null_mut(), (out, image)),
            VendorCalls::Cuda(cuda) => {
                let (keys, values) = (null_mut(), null_mut());
                let load = &cuda.library_load;
                fetch!(self, load, out = null_mut(), (out, image, keys, values, 0, keys, values, 0))
            }
        }?;
        let find = &self.calls.module_function;
        let found = fetch!(self, find, out = null_mut(), (out, module, name.as_ptr()));
        let ready = found.and_then(|function| {
            if let VendorCalls::Cuda(cuda) = &self.vendor_calls {
                // SAFETY: the function was just loaded.
                self.check(&cuda.kernel_attribute, |call| unsafe {
                    call(function, MAX_SHARED_BYTES, shared_bytes as c_int, device)
                })?;
            }
            Ok(function)
        });
        if ready.is_err() {
            // SAFETY: nothing else has seen the module.
            let _ = self.check(&self.calls.module_unload, |call| unsafe { call(module) });
        }
        ready
    }
}

/// Calls on a stream. Whoever sets a handle's stream promises to keep it live.
impl Runtime {
    /// Whether all work on the stream is done.
    pub fn is_idle(&'static self, stream: Object) -> Result<bool> {
        // SAFETY: the stream is live.
        match self.check(&self.calls.stream_query, |call| unsafe { call(stream) }) {
            Err(Failure { code: code::NOT_READY, .. }) => Ok(false),
            other => other.map(|()| true),
        }
    }

    pub fn wait_for_stream(&'static self, stream: Object) -> Result<()> {
        // SAFETY: the stream is live.
        self.check(&self.calls.stream_synchronize, |call| unsafe { call(stream) })
    }

    pub fn is_capturing(&'static self, stream: Object) -> Result<bool> {
        Ok(fetch!(self, &self.calls.is_capturing, out = 0, (stream, out))? != 0)
    }

    /// The stream's device, if it has one of its own and the runtime can tell.
    pub fn stream_device(&'static self, stream: Object) -> Result<Option<i32>> {
        let own = self.stream_device.as_ref().filter(|_| stream > constant::STREAM_PER_THREAD);
        let Some(entry) = own else { return Ok(None) };
        // In CUDA the question is an error under an older driver, and it spoils a capture.
        if let VendorCalls::Cuda(cuda) = &self.vendor_calls
            && (self.is_capturing(stream)?
                || fetch!(self, &cuda.driver_version, out = 0, (out))? < STREAM_DEVICE_DRIVER)
        {
            return Ok(None);
        }
        fetch!(self, entry, out = 0, (stream, out)).map(Some)
    }
}
