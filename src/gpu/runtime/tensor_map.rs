//! Describes a matrix to Hopper's TMA, through the driver.

use super::Runtime;
use super::table::{Code, Entry, code};
use std::ffi::{c_char, c_int, c_uint, c_void};
use std::sync::OnceLock;

/// `CUtensorMap`.
#[repr(C, align(64))]
#[derive(Clone, Copy, Debug)]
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
const TYPE_UINT8: c_int = 0;
const TYPE_UINT16: c_int = 1;
const TYPE_UINT32: c_int = 2;
const TYPE_TFLOAT32: c_int = 11;
const SWIZZLE_128_BYTES: c_int = 3;
const L2_PROMOTION_128_BYTES: c_int = 2;

/// Elements in lines, in matrices, in a batch. A box is `box_lines` lines of 128 swizzled bytes.
pub(crate) struct Tensor {
    pub start: *mut u8,
    pub element_bytes: u32,
    /// Loads round single precision to TF32, which `wgmma` would truncate.
    pub rounds_to_tf32: bool,
    pub sizes: [u64; 3],
    /// The bytes from one line, and from one matrix, to the next.
    pub strides: [u64; 2],
    pub box_lines: u32,
}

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

    /// Whether the driver makes tensor maps.
    pub fn has_tensor_maps(&'static self) -> bool {
        self.encoder().is_some()
    }

    /// `None` if the driver refuses.
    pub fn tensor_map(&'static self, device: i32, tensor: &Tensor) -> Option<TensorMap> {
        let (encode, mut map) = (self.encoder()?, TensorMap::UNUSED);
        let (extent, steps) = ([128 / tensor.element_bytes, tensor.box_lines, 1], [1; 3]);
        let (sizes, strides) = (tensor.sizes.as_ptr(), tensor.strides.as_ptr());
        let (start, extent, steps) = (tensor.start.cast(), extent.as_ptr(), steps.as_ptr());
        let kind = match tensor.element_bytes {
            1 => TYPE_UINT8,
            2 => TYPE_UINT16,
            _ if tensor.rounds_to_tf32 => TYPE_TFLOAT32,
            _ => TYPE_UINT32,
        };
        let (swizzle, l2) = (SWIZZLE_128_BYTES, L2_PROMOTION_128_BYTES);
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
