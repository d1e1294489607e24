//! Borrowed vectors, in the host's or a GPU's memory.

use super::residence::Residence;
use super::{DeviceBuffer, Plain};
use crate::status::{Error, Result, Status};
use crate::view::{self, Batch, Place};
use std::marker::PhantomData;
use std::ops::Range;

/// The buffer that has a view's elements, or `None` for host memory.
pub(super) type Home<'a> = Option<&'a Residence>;

/// Evenly spaced elements of a slice or of a [`DeviceBuffer`], to be read.
///
/// A reference to a slice, an array, a `Vec` or a `DeviceBuffer` converts into one, so a routine
/// takes those as they are.
///
/// ```
/// use rsblas::{Handle, Vector};
///
/// let data = [1.0, 2.0, 3.0, 4.0, 5.0];
/// let odd = Vector::strided(&data, 3, 2)?;
/// assert_eq!(Handle::host().dot(odd.reversed(), &[100.0, 10.0, 1.0])?, 531.0);
/// assert!(Vector::strided(&data, 4, 2).is_err());
/// # Ok::<(), rsblas::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Vector<'a, T> {
    /// Its elements are distinct, and borrowed for `'a`. It is not conjugated.
    pub(super) view: view::Vector<T>,
    pub(super) home: Home<'a>,
    borrow: PhantomData<&'a [T]>,
}

/// As [`Vector`], to be written too. A routine takes `&mut` of one, to leave it for later use.
///
/// The borrow checker keeps an output apart from every other operand:
///
/// ```compile_fail,E0502
/// let mut x = [1.0, 2.0];
/// rsblas::Handle::host().axpy(2.0, &x, &mut x);
/// ```
#[derive(Debug)]
pub struct VectorMut<'a, T>(pub(super) Vector<'a, T>, PhantomData<&'a mut [T]>);

#[cold]
pub(super) fn bad_size(message: String) -> Error {
    Error::new(Status::InvalidSize, message)
}

/// Refuses a stride of zero, which would make several elements the same one.
pub(super) fn distinct(len: usize, has_stride: bool) -> Result<()> {
    if len <= 1 || has_stride {
        return Ok(());
    }
    Err(bad_size(format!("a vector of {len} elements has stride 0")))
}

/// Checks that `range` is within `len` of `what`.
pub(super) fn within(range: Range<usize>, len: usize, what: &str) -> Result<Range<usize>> {
    if range.start <= range.end && range.end <= len {
        return Ok(range);
    }
    Err(bad_size(format!("{range:?} is not a range of {len} {what}")))
}

impl<'a, T: Copy> Vector<'a, T> {
    /// # Safety
    /// The view's elements are distinct, in `home`'s memory, and borrowed for `'a`.
    pub(super) unsafe fn new(view: view::Vector<T>, home: Home<'a>) -> Self {
        // With one element the step may be any number, which could overflow later arithmetic.
        let step = if view.len > 1 { view.step } else { 1 };
        Self { view: view::Vector { step, ..view }, home, borrow: PhantomData }
    }

    /// # Safety
    /// As for [`Self::new`], of `len` elements that lie `step` apart from `first` on.
    pub(super) unsafe fn at(first: *const T, len: usize, step: isize, home: Home<'a>) -> Self {
        // SAFETY: the caller's promise.
        unsafe {
            let place = Place::new(first, Batch::Strided(0));
            Self::new(view::Vector { place, len, step, conj: view::Conj::NO }, home)
        }
    }

    /// The `len` elements `data[i * stride]`. They must be distinct and in bounds.
    pub fn strided(data: impl Into<Self>, len: usize, stride: usize) -> Result<Self> {
        let data: Self = data.into();
        distinct(len, stride != 0)?;
        if len > 0 && (len - 1).saturating_mul(stride) >= data.len() {
            let there = data.len();
            return Err(bad_size(format!("{len} elements {stride} apart do not fit in {there}")));
        }
        let step = data.view.step.wrapping_mul(stride as isize);
        // SAFETY: they are distinct elements of `data`.
        Ok(unsafe { Self::new(view::Vector { len, step, ..data.view }, data.home) })
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.view.len
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The elements in `range`, which must be in bounds.
    pub fn part(self, range: Range<usize>) -> Result<Self> {
        Ok(Self { view: self.view.part(within(range, self.len(), "elements")?), ..self })
    }

    /// Checks that there are no gaps, as the storage of `what` needs.
    pub(super) fn contiguous(self, what: &str) -> Result<Self> {
        match self.view.step {
            step if step == 1 || self.len() <= 1 => {
                Ok(Self { view: view::Vector { step: 1, ..self.view }, ..self })
            }
            step => Err(bad_size(format!("the elements of {what} have stride {step}; expected 1"))),
        }
    }

    /// The same elements, last first.
    pub fn reversed(self) -> Self {
        let last = self.view.part(self.len().saturating_sub(1)..self.len());
        Self { view: view::Vector { place: last.place, step: -last.step, ..self.view }, ..self }
    }
}

impl<'a, T: Copy> VectorMut<'a, T> {
    /// # Safety
    /// The elements are writable, and borrowed exclusively for `'a`.
    pub(super) unsafe fn new(vector: Vector<'a, T>) -> Self {
        Self(vector, PhantomData)
    }

    /// As [`Vector::strided`].
    pub fn strided(data: impl Into<Self>, len: usize, stride: usize) -> Result<Self> {
        Ok(Self(Vector::strided(data.into().0, len, stride)?, PhantomData))
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// As [`Vector::part`].
    pub fn part(self, range: Range<usize>) -> Result<Self> {
        Ok(Self(self.0.part(range)?, PhantomData))
    }

    /// The same elements, last first.
    pub fn reversed(self) -> Self {
        Self(self.0.reversed(), PhantomData)
    }

    /// A view of the same elements, after which this one can be used again.
    pub fn reborrow(&mut self) -> VectorMut<'_, T> {
        VectorMut(self.0, PhantomData)
    }
}

/// Makes both kinds of vector from each kind of contiguous storage.
macro_rules! contiguous {
    ($([$($generics:tt)*] $data:ident: $storage:ty => $home:expr;)+) => {$(
        impl<'a, $($generics)*> From<&'a $storage> for Vector<'a, T> {
            fn from($data: &'a $storage) -> Self {
                // SAFETY: these are the elements of `data`.
                unsafe { Self::at($data.as_ptr(), $data.len(), 1, $home) }
            }
        }

        impl<'a, $($generics)*> From<&'a mut $storage> for VectorMut<'a, T> {
            fn from($data: &'a mut $storage) -> Self {
                let (len, first) = ($data.len(), $data.as_mut_ptr());
                // SAFETY: these are the elements of `data`, which is borrowed exclusively.
                unsafe { Self::new(Vector::at(first, len, 1, $home)) }
            }
        }
    )+};
}

contiguous! {
    [T: Copy] data: [T] => None;
    [T: Copy, const N: usize] data: [T; N] => None;
    [T: Copy] data: Vec<T> => None;
    [T: Plain] data: DeviceBuffer<T> => Some(&data.residence);
}

impl<'a, T: Copy> From<&'a VectorMut<'_, T>> for Vector<'a, T> {
    fn from(vector: &'a VectorMut<'_, T>) -> Self {
        vector.0
    }
}

impl<'a, T: Copy> From<&'a mut VectorMut<'_, T>> for VectorMut<'a, T> {
    fn from(vector: &'a mut VectorMut<'_, T>) -> Self {
        vector.reborrow()
    }
}
