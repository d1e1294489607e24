//! Where an operand starts, in each member of a batch.

/// How to find an operand in each member of a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Batch {
    /// Members lie this many elements apart. A plain call is a batch of one with stride 0.
    Strided(isize),
    /// The base is an array with one pointer per member.
    Pointers,
}

/// The address of an element, for each member of a batch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place<T> {
    base: *mut T,
    /// Elements from the start of a member. It is kept apart from the base because the host cannot
    /// add it to pointers that are stored on a device.
    offset: isize,
    batch: Batch,
}

// SAFETY: a place is only an address. Back ends give their threads disjoint parts of an output.
unsafe impl<T: Send> Send for Place<T> {}
// SAFETY: as above.
unsafe impl<T: Sync> Sync for Place<T> {}

impl<T> Place<T> {
    /// # Safety
    /// Each element of each view made on this place is readable by the back end that gets the view,
    /// in each member, wherever the routine is defined to read it. An output is writable too, and
    /// overlaps no other operand unless the routine allows that.
    #[inline(always)]
    pub unsafe fn new(base: *const T, batch: Batch) -> Self {
        Self { base: base.cast_mut(), offset: 0, batch }
    }

    /// The place `elements` further on.
    #[inline(always)]
    pub fn add(self, elements: isize) -> Self {
        Self { offset: self.offset.wrapping_add(elements), ..self }
    }

    /// The same base as another type, whose elements the offset and the stride then count.
    #[inline(always)]
    pub fn cast<U>(self) -> Place<U> {
        Place { base: self.base.cast(), offset: self.offset, batch: self.batch }
    }

    #[inline(always)]
    pub fn is_null(&self) -> bool {
        self.base.is_null()
    }

    #[inline(always)]
    pub fn base(self) -> *mut T {
        self.base
    }

    #[inline(always)]
    pub fn batch(self) -> Batch {
        self.batch
    }

    /// The base, the offset and the batching, for a kernel's arguments.
    #[inline(always)]
    pub fn into_raw(self) -> (*mut T, isize, Batch) {
        (self.base, self.offset, self.batch)
    }

    /// The address in one member.
    ///
    /// # Safety
    /// The batch has this member, and an array of pointers is in host memory.
    #[inline(always)]
    pub unsafe fn address(self, member: usize) -> *mut T {
        let start = match self.batch {
            Batch::Strided(by) => self.base.wrapping_offset(by.wrapping_mul(member as isize)),
            // SAFETY: the caller vouches for the array.
            Batch::Pointers => unsafe { *self.base.cast::<*mut T>().add(member) },
        };
        start.wrapping_offset(self.offset)
    }
}
