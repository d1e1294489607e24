//! Makes TMA descriptors (tensor maps) for NVIDIA's Hopper, through the driver.

use super::Runtime;
use super::table::{Code, Entry, code};
use std::ffi::{c_char, c_int, c_uint, c_void};
use std::sync::OnceLock;

/// `CUtensorMap`.
#[repr(C, align(64))]
#[derive(Clone, Copy)]
pub(crate) struct TensorMap([u64; 16]);

type Find =
    unsafe extern "C" fn(*const c_char, *mut Option<Encode>, c_uint, u64, *mut c_int) -> Code;

/// `cuTensorMapEncodeTiled`.
#[rustfmt::skip]
type Encode = unsafe extern "C" fn(
    *mut TensorMap, c_int, c_uint, *mut c_void, *const u64, *const u64, *const u32, *const u32,
    c_int, c_int, c_int, c_int,
) -> Code;

/// The CUDA version whose signature `Encode` is.
const VERSION: c_uint = 12000;
const TYPE_UINT16: c_int = 1;
const SWIZZLE_128_BYTES: c_int = 3;
const L2_PROMOTION_128_BYTES: c_int = 2;

impl Runtime {
    fn encoder(&'static self) -> Option<Encode> {
        static ENCODE: OnceLock<Option<Encode>> = OnceLock::new();
        if ENCODE.get().is_none() {
            crate::heap::headroom().ok()?;
        }
        *ENCODE.get_or_init(|| {
            let symbols = &|name: &str| self.library.symbol(name);
            // SAFETY: that is the function's signature.
            let find =
                unsafe { Entry::<Find>::find(symbols, "cudaGetDriverEntryPointByVersion") }.ok()?;
            self.quietly(|| {
                let (name, mut encode) = (c"cuTensorMapEncodeTiled".as_ptr(), None);
                // SAFETY: the output is a live local, and the last one is optional.
                let code =
                    unsafe { (find.call)(name, &mut encode, VERSION, 0, std::ptr::null_mut()) };
                encode.filter(|_| code == code::SUCCESS)
            })
        })
    }

    /// A rank-3 map of 16-bit elements. `sizes` counts the elements of a line, the lines of a matrix
    /// and the matrices; `strides` gives the bytes between lines and between matrices. One TMA copy
    /// moves `box_lines` lines of 128 swizzled bytes.
    ///
    /// `None` if the driver refuses, in which case another kernel must do the work.
    pub fn tensor_map(
        &'static self,
        device: i32,
        start: *mut u8,
        sizes: [u64; 3],
        strides: [u64; 2],
        box_lines: u32,
    ) -> Option<TensorMap> {
        let (encode, mut map) = (self.encoder()?, TensorMap([0; 16]));
        let (extent, steps) = ([64, box_lines, 1], [1; 3]);
        let (sizes, strides) = (sizes.as_ptr(), strides.as_ptr());
        let (start, extent, steps) = (start.cast(), extent.as_ptr(), steps.as_ptr());
        let (kind, swizzle, l2) = (TYPE_UINT16, SWIZZLE_128_BYTES, L2_PROMOTION_128_BYTES);
        // SAFETY: the arrays have the lengths that rank 3 asks for, and `start` is not read.
        let mut call = || unsafe {
            encode(&mut map, kind, 3, start, sizes, strides, extent, steps, 0, swizzle, l2, 0)
        };
        let mut attempt = || call() == code::SUCCESS;
        // The driver needs a current context, which a new thread gets from `cudaSetDevice`.
        (attempt() || self.set_device(device).is_ok() && attempt()).then_some(map)
    }
}

impl TensorMap {
    /// For a kernel that does not use it.
    pub const UNUSED: Self = Self([0; 16]);
}
