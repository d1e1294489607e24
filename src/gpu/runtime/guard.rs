//! The launch guard: the one place that can reach the runtime's launch call.

use super::table::{Code, Entry, Object, Symbols, code, table};
use super::{Failure, Runtime, Vendor};
use crate::status::{Result, Status};
use std::ffi::{c_int, c_uint, c_void};

table! {
    struct HipLaunch {
        launch: "hipModuleLaunchKernel" (
            Object, c_uint, c_uint, c_uint, c_uint, c_uint, c_uint, c_uint, Object,
            *mut *mut c_void, *mut *mut c_void
        ) -> Code;
    }
}

table! {
    struct CudaLaunch {
        launch: "cudaLaunchKernelExC" (*const CudaConfig, Object, *mut *mut c_void) -> Code;
    }
}

/// `cudaLaunchConfig_t`.
#[repr(C)]
struct CudaConfig {
    grid: [c_uint; 3],
    block: [c_uint; 3],
    shared_bytes: usize,
    stream: Object,
    attributes: *const CudaAttribute,
    attribute_count: c_uint,
}

/// `cudaLaunchAttribute`.
#[repr(C, align(8))]
struct CudaAttribute {
    id: c_int,
    padding: c_int,
    value: [c_int; 16],
}

// `tests/rocm/headers.cpp` asserts the same numbers of CUDA's own structs.
#[cfg(target_pointer_width = "64")]
const _: () = {
    use std::mem::offset_of;
    assert!(offset_of!(CudaConfig, block) == 12 && offset_of!(CudaConfig, shared_bytes) == 24);
    assert!(offset_of!(CudaConfig, stream) == 32 && offset_of!(CudaConfig, attributes) == 40);
    assert!(offset_of!(CudaConfig, attribute_count) == 48 && size_of::<CudaConfig>() == 56);
    assert!(offset_of!(CudaAttribute, value) == 8 && size_of::<CudaAttribute>() == 72);
};

/// `cudaLaunchAttributeProgrammaticStreamSerialization` and `cudaLaunchAttributeClusterDimension`.
const DEPENDENT_LAUNCH_ID: c_int = 6;
const CLUSTER_ID: c_int = 4;

/// A runtime's launch function, private to this file.
pub(super) struct Launcher(VendorLaunch);

enum VendorLaunch {
    Hip(HipLaunch),
    Cuda(CudaLaunch),
}

impl Launcher {
    pub fn load(vendor: Vendor, symbols: Symbols) -> Result<Self, &'static str> {
        Ok(Self(match vendor {
            Vendor::Amd => VendorLaunch::Hip(HipLaunch::load(vendor, symbols)?),
            Vendor::Nvidia => VendorLaunch::Cuda(CudaLaunch::load(vendor, symbols)?),
        }))
    }
}

/// One launch of a kernel that takes one argument.
pub(crate) struct Launch<'a> {
    /// The kernel's name, for messages.
    pub name: &'a dyn std::fmt::Display,
    pub function: Object,
    pub grid: [u32; 2],
    pub threads: u32,
    pub shared_bytes: u32,
    /// The current device.
    pub device: i32,
    pub stream: Object,
    /// Programmatic dependent launch: the kernel may start before the previous one ends, and waits
    /// for it with `griddepcontrol.wait`.
    pub dependent_launch: bool,
    /// The blocks in a cluster. More than one needs a GPU that has dependent launch too.
    pub cluster: u32,
    pub argument: *const c_void,
}

impl Runtime {
    /// Launches a kernel on the current device, between two peeks at the last error.
    ///
    /// The peeks alone would miss a failure whose code equals a stale one, and the return code alone
    /// a failure that the runtime only records. Neither peek clears the caller's error.
    ///
    /// # Safety
    /// The function is loaded, and the argument is what it takes, with valid pointers inside.
    pub unsafe fn launch(&'static self, launch: &Launch) -> Result<()> {
        let peeked = |code| Failure { runtime: self, call: self.calls.peek_error.name, code };
        let before = self.peek();
        if code::may_be_fault(before) && self.has_faulted(launch.device) {
            let subject = format_args!("kernel {} was not launched: ", launch.name);
            return Err(peeked(before).explain(Status::DeviceError, subject));
        }
        // SAFETY: the caller's promise.
        let returned = unsafe { self.launch_unguarded(launch) };
        let after = self.peek();
        let failure = match returned {
            Err(failure) => failure,
            Ok(()) if after != code::SUCCESS && after != before => peeked(after),
            Ok(()) => return Ok(()),
        };
        // ROCm 6 also gives a fault's code for a block that is too large, so ask the GPU.
        let faulted = code::may_be_fault(failure.code) && self.has_faulted(launch.device);
        let status = match failure.code {
            code::INVALID_HANDLE => Status::WrongDevice,
            _ => failure.status(faulted, Status::LaunchFailed),
        };
        let Launch { name, grid: [x, y], threads, .. } = launch;
        Err(failure.explain(status, format_args!("kernel {name}, {x} x {y} blocks of {threads}: ")))
    }

    /// # Safety
    /// As for [`Self::launch`].
    unsafe fn launch_unguarded(&'static self, launch: &Launch) -> Result<(), Failure> {
        let &Launch { function, grid: [x, y], threads, shared_bytes, stream, .. } = launch;
        let mut arguments = [launch.argument.cast_mut()];
        let (arguments, none) = (arguments.as_mut_ptr(), std::ptr::null_mut());
        match &self.launcher.0 {
            // SAFETY: the caller's promise.
            VendorLaunch::Hip(hip) => self.check(&hip.launch, |call| unsafe {
                call(function, x, y, 1, threads, 1, 1, shared_bytes, stream, arguments, none)
            }),
            VendorLaunch::Cuda(cuda) => {
                let attribute = |id, first| {
                    let value = std::array::from_fn(|at| if at == 0 { first } else { 1 });
                    CudaAttribute { id, padding: 0, value }
                };
                let attributes = [
                    attribute(DEPENDENT_LAUNCH_ID, 1),
                    attribute(CLUSTER_ID, launch.cluster as c_int),
                ];
                let config = CudaConfig {
                    grid: [x, y, 1],
                    block: [threads, 1, 1],
                    shared_bytes: shared_bytes as usize,
                    stream,
                    attributes: attributes.as_ptr(),
                    attribute_count: u32::from(launch.dependent_launch)
                        + u32::from(launch.cluster > 1),
                };
                // SAFETY: the caller's promise.
                self.check(&cuda.launch, |call| unsafe { call(&config, function, arguments) })
            }
        }
    }
}
