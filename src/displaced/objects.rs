//! The loaded ELF objects: their code, their dependencies and the symbols that they define.
//!
//! The dynamic sections are read directly. Asking `dlopen` about every object would run
//! constructors out of turn if a constructor is our caller, and would wait for other threads' loads.

use crate::heap;
use crate::status::Result;
use libc::{Elf64_Sym, dl_phdr_info};
use std::ffi::{CStr, c_int, c_void};
use std::marker::PhantomData;
use std::ops::Range;
use std::ptr::NonNull;

const DT_NULL: usize = 0;
const DT_NEEDED: usize = 1;
const DT_HASH: usize = 4;
const DT_STRTAB: usize = 5;
const DT_SYMTAB: usize = 6;
const DT_SONAME: usize = 14;
const DT_GNU_HASH: usize = 0x6fff_fef5;

/// An object that stays mapped while it is borrowed.
pub(super) struct Object<'a>(dl_phdr_info, PhantomData<&'a ()>);

/// Visits the objects in the order of loading, the program first. Nothing is loaded or unloaded
/// meanwhile, so `visit` must not call the dynamic loader.
pub(super) fn for_each(mut visit: impl FnMut(Object) -> Result<()>) -> Result<()> {
    type Step<'a> = &'a mut dyn FnMut(Object) -> bool;
    unsafe extern "C" fn step(info: *mut dl_phdr_info, _: usize, data: *mut c_void) -> c_int {
        // SAFETY: the loader passes an object's description, and the pointer given below.
        unsafe { (*data.cast::<Step>())(Object(*info, PhantomData)).into() }
    }
    let mut result = Ok(());
    let mut stops: Step = &mut |object| {
        result = visit(object);
        result.is_err()
    };
    // SAFETY: `step` takes this pointer.
    unsafe { libc::dl_iterate_phdr(Some(step), (&raw mut stops).cast()) };
    result
}

/// The object that has `address` in it.
///
/// # Safety
/// It stays loaded while the result is used.
pub(super) unsafe fn containing<'a>(address: usize) -> Option<Object<'a>> {
    let mut found = None;
    let _ = for_each(|object| {
        if found.is_none() && object.addresses().contains(&address) {
            found = Some(Object(object.0, PhantomData));
        }
        Ok(())
    });
    found
}

/// The last component of a path.
fn file(path: &[u8]) -> &[u8] {
    path.rsplit(|&byte| byte == b'/').next().unwrap_or_default()
}

impl<'a> Object<'a> {
    /// Empty for the program itself.
    pub fn path(&self) -> &'a CStr {
        // SAFETY: the loader's name is a string.
        unsafe { CStr::from_ptr(self.0.dlpi_name) }
    }

    pub fn soname(&self) -> Option<&'a CStr> {
        self.entries(DT_SONAME).next().and_then(self.strings())
    }

    /// The libraries that it was linked to, in order.
    pub fn needed(&self) -> impl Iterator<Item = &'a CStr> {
        self.entries(DT_NEEDED).filter_map(self.strings())
    }

    /// Whether it was linked to a library of this name or path.
    pub fn needs(&self, name: &CStr) -> bool {
        self.needed().any(|needed| file(needed.to_bytes()) == file(name.to_bytes()))
    }

    /// From the start of its first segment to the end of its last.
    pub fn addresses(&self) -> Range<usize> {
        let whole = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        self.segments(libc::PT_LOAD).reduce(whole).unwrap_or_default()
    }

    /// Whether it is this library, or another copy of it.
    pub fn is_rsblas(&self) -> bool {
        self.is_this_copy() || self.defines(c"rsblas_set_num_threads")
    }

    pub fn is_this_copy(&self) -> bool {
        self.addresses().contains(&(Self::is_this_copy as *const ()).addr())
    }

    pub fn defines(&self, name: &CStr) -> bool {
        let Some(symbols) = self.table::<Elf64_Sym>(DT_SYMTAB) else { return false };
        let is_it = |index: u32| {
            // SAFETY: a hash table holds only indices of symbols.
            let symbol = unsafe { symbols.add(index as usize).read() };
            symbol.st_shndx != 0 && self.strings()(symbol.st_name as usize) == Some(name)
        };
        // SAFETY: each table has the format that its tag says.
        unsafe {
            match (self.table(DT_GNU_HASH), self.table(DT_HASH)) {
                (Some(table), _) => gnu_chain(table, name).any(is_it),
                (None, Some(table)) => system_v_chain(table, name).any(is_it),
                (None, None) => false,
            }
        }
    }

    fn segments(&self, kind: u32) -> impl Iterator<Item = Range<usize>> {
        // SAFETY: the loader gives this many headers.
        let all = unsafe { std::slice::from_raw_parts(self.0.dlpi_phdr, self.0.dlpi_phnum.into()) };
        all.iter().filter(move |header| header.p_type == kind).map(|header| {
            let start = self.0.dlpi_addr.wrapping_add(header.p_vaddr) as usize;
            start..start + header.p_memsz as usize
        })
    }

    /// The values of the dynamic section's entries with this tag.
    fn entries(&self, tag: usize) -> impl Iterator<Item = usize> {
        let section = self.segments(libc::PT_DYNAMIC).next().unwrap_or_default();
        // SAFETY: the section is mapped, and holds pairs of a tag and a value.
        let read = |at| unsafe { std::ptr::with_exposed_provenance::<[usize; 2]>(at).read() };
        let all = section.step_by(size_of::<[usize; 2]>()).map(read);
        all.take_while(|entry| entry[0] != DT_NULL).filter(move |it| it[0] == tag).map(|it| it[1])
    }

    fn table<T>(&self, tag: usize) -> Option<NonNull<T>> {
        let (at, base) = (self.entries(tag).next()?, self.0.dlpi_addr as usize);
        // The loader adds the base to these entries, unless the section is read-only.
        let at = if self.addresses().contains(&at) { at } else { at.wrapping_add(base) };
        NonNull::new(std::ptr::with_exposed_provenance_mut(at))
    }

    /// Gives the string at an offset that the object has into its own table of strings.
    fn strings(&self) -> impl Fn(usize) -> Option<&'a CStr> {
        let table = self.table(DT_STRTAB);
        // SAFETY: the offset is in the table.
        move |offset| table.map(|table| unsafe { CStr::from_ptr(table.add(offset).as_ptr()) })
    }
}

/// The indices of the symbols in `name`'s bucket.
///
/// # Safety
/// `table` is a GNU hash table: four words of sizes, a Bloom filter, the buckets and the chains.
unsafe fn gnu_chain(table: NonNull<u32>, name: &CStr) -> impl Iterator<Item = u32> {
    let step = |hash: u32, &byte| hash.wrapping_mul(33).wrapping_add(u32::from(byte));
    let hash = name.to_bytes().iter().fold(5381, step);
    // SAFETY: the caller's promise.
    let word = move |at: u32| unsafe { table.add(at as usize).read() };
    let (bucket_count, first_hashed, buckets) = (word(0), word(1), 4 + 2 * word(2));
    let first = hash.checked_rem(bucket_count).map(|bucket| word(buckets + bucket));
    std::iter::successors(first.filter(|&index| index != 0), move |&index| {
        let is_last = word(buckets + bucket_count + index - first_hashed) & 1 == 1;
        (!is_last).then_some(index + 1)
    })
}

/// As [`gnu_chain`].
///
/// # Safety
/// `table` is a System V hash table: two words of sizes, the buckets and the chains.
unsafe fn system_v_chain(table: NonNull<u32>, name: &CStr) -> impl Iterator<Item = u32> {
    let hash = name.to_bytes().iter().fold(0u32, |hash, &byte| {
        let sum = (hash << 4).wrapping_add(byte.into());
        (sum ^ (sum >> 24 & 0xf0)) & 0x0fff_ffff
    });
    // SAFETY: the caller's promise.
    let word = move |at: u32| unsafe { table.add(at as usize).read() };
    let first = hash.checked_rem(word(0)).map(|bucket| word(2 + bucket));
    std::iter::successors(first, move |&index| Some(word(2 + word(0) + index)))
        .take_while(|&index| index != 0)
}

/// A copy of an object's name, which outlives the visit.
pub(super) struct Name(Vec<u8>);

impl Name {
    pub fn new(name: &CStr) -> Result<Self> {
        let mut bytes = heap::with_capacity(name.count_bytes() + 1)?;
        bytes.extend_from_slice(name.to_bytes_with_nul());
        Ok(Self(bytes))
    }

    pub fn is(&self, name: &CStr) -> bool {
        self.0 == name.to_bytes_with_nul()
    }

    pub fn file(&self) -> &[u8] {
        file(&self.0)
    }

    /// The library at this path, if it is still loaded. It is initialized when this returns.
    pub fn open(&self) -> Option<Opened> {
        // SAFETY: the name is terminated, and nothing new is loaded.
        let handle =
            unsafe { libc::dlopen(self.0.as_ptr().cast(), libc::RTLD_LAZY | libc::RTLD_NOLOAD) };
        NonNull::new(handle).map(Opened)
    }
}

/// A library that stays loaded for good.
pub(super) struct Opened(NonNull<c_void>);

impl Opened {
    /// The address of a symbol that the library defines.
    pub fn symbol(&self, name: &CStr) -> Option<NonNull<c_void>> {
        // SAFETY: the handle is open.
        NonNull::new(unsafe { libc::dlsym(self.0.as_ptr(), name.as_ptr()) })
    }
}
