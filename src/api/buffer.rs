//! An owned array in a GPU's memory.

use super::Handle;
use super::residence::Residence;
use crate::gpu::Memory;
use crate::heap;
use crate::status::{Error, Result, Status};
use num_complex::Complex;
use std::marker::PhantomData;

/// A type that can be copied to and from a GPU as its bytes.
///
/// # Safety
/// It has no padding, and any bytes are a value of it.
pub unsafe trait Plain: Copy {}

macro_rules! plain {
    // SAFETY: these are numbers.
    ($($number:ty),*) => { $(unsafe impl Plain for $number {})* };
}
plain!(u8, i8, u16, i16, u32, i32, u64, i64, usize, isize, f32, f64, Complex<f32>, Complex<f64>);

// SAFETY: a thin raw pointer is any address.
unsafe impl<T> Plain for *const T {}
// SAFETY: as above.
unsafe impl<T> Plain for *mut T {}

/// An array in a GPU's memory. Copying to or from it, and freeing it, wait for all the GPU's work.
///
/// Handles on different streams may share it. A routine first waits for the GPU if another stream
/// may still be writing the buffer, or reading one that the routine writes.
#[derive(Debug)]
pub struct DeviceBuffer<T> {
    pub(super) residence: Residence,
    len: usize,
    elements: PhantomData<T>,
}

impl<T: Plain> DeviceBuffer<T> {
    /// `len` zeros on the handle's GPU.
    pub fn zeroed(handle: &Handle, len: usize) -> Result<Self> {
        let device = handle.queue("a device buffer")?.device;
        let memory = Memory::zeroed(device, len.saturating_mul(size_of::<T>()))?;
        Ok(Self { residence: Residence::new(memory), len, elements: PhantomData })
    }

    /// A copy of `values` on the handle's GPU.
    pub fn from_slice(handle: &Handle, values: &[T]) -> Result<Self> {
        let mut buffer = Self::zeroed(handle, values.len())?;
        buffer.write(0, values)?;
        Ok(buffer)
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The device address of the first element.
    pub fn as_ptr(&self) -> *const T {
        self.residence.memory.start().cast()
    }

    /// The device address of the first element.
    pub fn as_mut_ptr(&mut self) -> *mut T {
        self.residence.memory.start().cast()
    }

    /// Copies `values` in, starting at element `offset`.
    pub fn write(&mut self, offset: usize, values: &[T]) -> Result<()> {
        let start = self.byte_offset(offset, values.len())?;
        // SAFETY: the range is in bounds, and `values` is only read.
        unsafe {
            self.residence.memory.copy(
                start,
                values.as_ptr().cast_mut().cast(),
                size_of_val(values),
                false,
            )
        }
    }

    /// Fills `values` with the elements from `offset` on.
    pub fn read(&self, offset: usize, values: &mut [T]) -> Result<()> {
        let start = self.byte_offset(offset, values.len())?;
        // SAFETY: the range is in bounds, and any bytes are a `T`.
        unsafe {
            self.residence.memory.copy(start, values.as_mut_ptr().cast(), size_of_val(values), true)
        }
    }

    /// A copy of all elements, or [`Status::MemoryError`] if the host has no room for it.
    pub fn to_vec(&self) -> Result<Vec<T>> {
        let mut values = heap::with_capacity(self.len)?;
        // SAFETY: any bytes are a `T`.
        values.resize(self.len, unsafe { std::mem::zeroed() });
        self.read(0, &mut values)?;
        Ok(values)
    }

    fn byte_offset(&self, offset: usize, count: usize) -> Result<usize> {
        if offset.checked_add(count).is_some_and(|end| end <= self.len) {
            return Ok(offset * size_of::<T>());
        }
        let message =
            format!("{count} elements from {offset} do not fit in a buffer of {}", self.len);
        Err(Error::new(Status::InvalidSize, message))
    }
}
