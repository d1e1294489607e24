//! The raw functions of the HIP and CUDA runtimes, in one table.

use super::Vendor;
use std::ffi::{c_char, c_int, c_uint, c_void};

/// A runtime's result. Never an enum: a newer runtime returns new values.
pub(crate) type Code = c_int;
/// A stream, an event, a module or a function.
pub(crate) type Object = *mut c_void;

/// Looks up a symbol's address.
pub(crate) type Symbols<'a> = &'a dyn Fn(&str) -> Option<*mut c_void>;

/// A function, with its name for messages.
#[derive(Clone, Copy)]
pub(crate) struct Entry<F> {
    pub name: &'static str,
    pub call: F,
}

impl<F> Entry<F> {
    /// # Safety
    /// `F` is the function pointer type of the symbol `name`.
    pub unsafe fn find(symbols: Symbols, name: &'static str) -> Result<Self, &'static str> {
        let address = symbols(name).ok_or(name)?;
        // SAFETY: the caller's promise.
        Ok(Self { name, call: unsafe { std::mem::transmute_copy(&address) } })
    }
}

/// Declares a struct of functions, each with its one name or its AMD and NVIDIA names. Loading it
/// fails with the first name that is missing.
macro_rules! table {
    ($(#[$doc:meta])* $vis:vis struct $table:ident {
        $($field:ident: $($name:literal)|+ ($($arg:ty),*) -> $result:ty;)*
    }) => {
        $(#[$doc])*
        $vis struct $table {
            $(pub $field: Entry<unsafe extern "C" fn($($arg),*) -> $result>,)*
        }

        impl $table {
            pub fn load(vendor: Vendor, symbols: Symbols) -> Result<Self, &'static str> {
                let pick = |names: &[&'static str]| names[vendor as usize % names.len()];
                // SAFETY: each name is declared with its own signature.
                unsafe { Ok(Self { $($field: Entry::find(symbols, pick(&[$($name),+]))?,)* }) }
            }
        }
    };
}
pub(crate) use table;

table! {
    /// What both runtimes have with the same signature.
    pub(crate) struct Calls {
        version: "hipRuntimeGetVersion" | "cudaRuntimeGetVersion" (*mut c_int) -> Code;
        error_name: "hipGetErrorName" | "cudaGetErrorName" (Code) -> *const c_char;
        peek_error: "hipPeekAtLastError" | "cudaPeekAtLastError" () -> Code;
        take_error: "hipGetLastError" | "cudaGetLastError" () -> Code;
        device_count: "hipGetDeviceCount" | "cudaGetDeviceCount" (*mut c_int) -> Code;
        get_device: "hipGetDevice" | "cudaGetDevice" (*mut c_int) -> Code;
        set_device: "hipSetDevice" | "cudaSetDevice" (c_int) -> Code;
        attribute: "hipDeviceGetAttribute" | "cudaDeviceGetAttribute"
            (*mut c_int, c_int, c_int) -> Code;
        device_synchronize: "hipDeviceSynchronize" | "cudaDeviceSynchronize" () -> Code;
        memory_info: "hipMemGetInfo" | "cudaMemGetInfo" (*mut usize, *mut usize) -> Code;
        malloc: "hipMalloc" | "cudaMalloc" (*mut *mut c_void, usize) -> Code;
        free: "hipFree" | "cudaFree" (*mut c_void) -> Code;
        host_malloc: "hipHostMalloc" | "cudaHostAlloc" (*mut *mut c_void, usize, c_uint) -> Code;
        host_mapping: "hipHostGetDevicePointer" | "cudaHostGetDevicePointer"
            (*mut *mut c_void, *mut c_void, c_uint) -> Code;
        host_free: "hipHostFree" | "cudaFreeHost" (*mut c_void) -> Code;
        copy_async: "hipMemcpyAsync" | "cudaMemcpyAsync"
            (*mut c_void, *const c_void, usize, c_int, Object) -> Code;
        copy_lines: "hipMemcpy2DAsync" | "cudaMemcpy2DAsync"
            (*mut c_void, usize, *const c_void, usize, usize, usize, c_int, Object) -> Code;
        set_async: "hipMemsetAsync" | "cudaMemsetAsync" (*mut c_void, c_int, usize, Object) -> Code;
        stream_query: "hipStreamQuery" | "cudaStreamQuery" (Object) -> Code;
        stream_synchronize: "hipStreamSynchronize" | "cudaStreamSynchronize" (Object) -> Code;
        stream_wait: "hipStreamWaitEvent" | "cudaStreamWaitEvent" (Object, Object, c_uint) -> Code;
        is_capturing: "hipStreamIsCapturing" | "cudaStreamIsCapturing" (Object, *mut c_int) -> Code;
        exchange_capture_mode:
            "hipThreadExchangeStreamCaptureMode" | "cudaThreadExchangeStreamCaptureMode"
            (*mut c_int) -> Code;
        event_create: "hipEventCreateWithFlags" | "cudaEventCreateWithFlags"
            (*mut Object, c_uint) -> Code;
        event_record: "hipEventRecord" | "cudaEventRecord" (Object, Object) -> Code;
        event_query: "hipEventQuery" | "cudaEventQuery" (Object) -> Code;
        event_destroy: "hipEventDestroy" | "cudaEventDestroy" (Object) -> Code;
        module_function: "hipModuleGetFunction" | "cudaLibraryGetKernel"
            (*mut Object, Object, *const c_char) -> Code;
        module_unload: "hipModuleUnload" | "cudaLibraryUnload" (Object) -> Code;
    }
}

table! {
    /// What only HIP has.
    pub(crate) struct HipCalls {
        module_load: "hipModuleLoadData" (*mut Object, *const c_void) -> Code;
    }
}

table! {
    /// What only CUDA has, or what is used only there.
    pub(crate) struct CudaCalls {
        driver_version: "cudaDriverGetVersion" (*mut c_int) -> Code;
        malloc_async: "cudaMallocAsync" (*mut *mut c_void, usize, Object) -> Code;
        free_async: "cudaFreeAsync" (*mut c_void, Object) -> Code;
        library_load: "cudaLibraryLoadData" (
            *mut Object, *const c_void, *mut c_int, *mut *mut c_void, c_uint,
            *mut c_int, *mut *mut c_void, c_uint
        ) -> Code;
        kernel_attribute: "cudaKernelSetAttributeForDevice" (Object, c_int, c_int, c_int) -> Code;
    }
}

pub(crate) enum VendorCalls {
    Hip(HipCalls),
    Cuda(CudaCalls),
}

/// Fills a property struct whose layout depends on the symbol's name.
pub(crate) type Properties = Entry<unsafe extern "C" fn(*mut c_void, c_int) -> Code>;
/// Tells a stream's device. HIP 5.2 has no such function.
pub(crate) type StreamDevice = Entry<unsafe extern "C" fn(Object, *mut c_int) -> Code>;

pub(crate) mod code {
    //! The results that rsblas tells apart. HIP and CUDA agree on them.
    use super::Code;

    pub const SUCCESS: Code = 0;
    pub const INVALID_VALUE: Code = 1;
    pub const OUT_OF_MEMORY: Code = 2;
    pub const INSUFFICIENT_DRIVER: Code = 35;
    pub const INVALID_DEVICE_POINTER: Code = 17;
    pub const INVALID_DEVICE_FUNCTION: Code = 98;
    pub const NO_DEVICE: Code = 100;
    pub const INVALID_IMAGE: Code = 200;
    pub const NO_BINARY_FOR_GPU: Code = 209;
    pub const INVALID_HANDLE: Code = 400;
    pub const NOT_READY: Code = 600;
    pub const LAUNCH_OUT_OF_RESOURCES: Code = 701;

    /// Whether the code may mean that the GPU has faulted: an uncorrectable memory or link error,
    /// a bad address or instruction, a watchdog, an assertion, or an unspecified launch failure.
    pub fn may_be_fault(code: Code) -> bool {
        matches!(code, 214 | 220 | 226 | 700 | 702 | 710 | 714..=719)
    }
}

pub(crate) mod constant {
    //! Arguments on which HIP and CUDA agree.
    use super::Object;
    use std::ffi::{c_int, c_uint};

    pub const HOST_TO_DEVICE: c_int = 1;
    pub const DEVICE_TO_HOST: c_int = 2;
    pub const CAPTURE_MODE_RELAXED: c_int = 2;
    pub const HOST_MAPPED: c_uint = 2;
    /// Only in HIP, from ROCm 7.2 on.
    pub const HIP_HOST_UNCACHED: c_uint = 0x1000_0000;
    pub const EVENT_DISABLE_TIMING: c_uint = 2;
    /// The last of the built-in streams, which belong to whichever device is current.
    pub const STREAM_PER_THREAD: Object = std::ptr::without_provenance_mut(2);
}

/// A device attribute's number in HIP and in CUDA.
#[derive(Clone, Copy)]
pub(crate) struct Attribute(pub [c_int; 2]);

impl Attribute {
    pub const COMPUTE_UNITS: Self = Self([63, 16]);
    pub const WARP_SIZE: Self = Self([87, 10]);
    /// The most shared memory that a block can have. On CUDA a kernel must opt in to get it.
    pub const SHARED_BYTES: Self = Self([74, 97]);
    pub const INTEGRATED: Self = Self([16, 18]);
    pub const MAJOR: Self = Self([23, 75]);
    pub const MINOR: Self = Self([61, 76]);
}
