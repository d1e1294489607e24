//! With the feature `hip-sys`, the HIP runtime's functions as the linker bound them.

use std::ffi::c_void;

macro_rules! linked {
    ($($name:ident)*) => {
        /// Only the address is taken. The crate's own signatures return a Rust enum, for which a
        /// newer runtime's code would be undefined behaviour.
        ///
        /// `None` for hiprtc and for what is newer than the crate, which are looked up by name.
        pub fn symbol(name: &str) -> Option<*mut c_void> {
            match name {
                $(stringify!($name) => Some(hip_sys::hiprt::$name as *mut c_void),)*
                _ => None,
            }
        }
    };
}

linked! {
    hipRuntimeGetVersion hipGetErrorName hipPeekAtLastError hipGetLastError
    hipGetDeviceCount hipGetDevice hipSetDevice hipDeviceGetAttribute hipGetDeviceProperties
    hipDeviceSynchronize hipMemGetInfo hipMalloc hipFree
    hipHostMalloc hipHostGetDevicePointer hipHostFree hipMemcpyAsync hipMemsetAsync
    hipMemcpy2DAsync hipStreamQuery hipStreamSynchronize hipStreamWaitEvent hipStreamIsCapturing
    hipThreadExchangeStreamCaptureMode hipEventCreateWithFlags hipEventRecord hipEventQuery
    hipEventDestroy hipModuleLoadData hipModuleGetFunction hipModuleUnload hipModuleLaunchKernel
}
