//! Makes a limit on threads hold for rsblas and for the libraries that it displaces.
//!
//! A call of OpenBLAS's setters binds to ours, and is passed on. A limit that is set in the other
//! library directly, as threadpoolctl sets it, never comes here, so we read that library's count.

use super::callers::is_surveyed;
use super::libraries::{self, BLIS_GETTER, GETTERS, Library, MKL_GETTER};
use super::objects;
use crate::settings;
use std::cell::Cell;
use std::ffi::{CStr, c_int, c_void};
use std::mem::transmute;
use std::ptr::NonNull;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicI32, AtomicPtr};

/// BLIS's returns 64 bits, of which these are the low ones.
type Getter = extern "C" fn() -> c_int;

/// MKL has no threads if it has loaded this layer.
const SEQUENTIAL_MKL: &[u8] = b"libmkl_sequential.";

/// The [`Getter`] of the library that we follow, or null.
static GETTER: AtomicPtr<c_void> = AtomicPtr::new(std::ptr::null_mut());
/// That library's count when rsblas was given a count of its own. It is no limit for us.
static OVERRULED: AtomicI32 = AtomicI32::new(0);

/// Calls the function `setter` of every other library that has one.
pub(crate) fn forward_thread_count(setter: &'static CStr, count: c_int) {
    thread_local!(static FORWARDING: Cell<Option<&'static CStr>> = const { Cell::new(None) });
    // One of OpenBLAS's setters calls another, which must be passed on too. A library that passes
    // the same one back to us must not get it again.
    let outer = FORWARDING.replace(Some(setter));
    if outer != Some(setter) {
        let _ = libraries::open_unseen(|object| object.defines(setter));
        for set in libraries::all().filter_map(|library| library.function(setter)) {
            // SAFETY: each setter takes an int.
            unsafe { transmute::<NonNull<c_void>, extern "C" fn(c_int)>(set)(count) };
        }
    }
    FORWARDING.set(outer);
}

/// The most threads that the displaced library may use, if that holds for us too.
pub(crate) fn thread_limit() -> Option<usize> {
    let count = displaced_count().filter(|&count| count > 0 && count != OVERRULED.load(Relaxed));
    count.map(|count| count as usize)
}

/// Sets aside the displaced library's present limit, or with `false` lets it hold again.
pub(crate) fn overrule_thread_limit(overrule: bool) {
    OVERRULED.store(displaced_count().filter(|_| overrule).unwrap_or(0), Relaxed);
}

fn displaced_count() -> Option<c_int> {
    let getter = is_surveyed().then(|| NonNull::new(GETTER.load(Acquire)))??;
    // SAFETY: it is a getter, whose library is kept loaded.
    Some(unsafe { call(getter) })
}

/// # Safety
/// It is a [`Getter`].
unsafe fn call(getter: NonNull<c_void>) -> c_int {
    // SAFETY: the caller's promise.
    unsafe { transmute::<NonNull<c_void>, Getter>(getter)() }
}

/// Follows the count of the first library that has threads.
pub(super) fn follow_displaced_library() {
    let is_own = || settings::read("RSBLAS_NUM_THREADS", "", |own| Some(own != "0")) == Some(true);
    // BLIS has one thread until it is given more, so at first a count of 1 is no limit.
    follow(|_| true, |getter, count| is_own() || getter == BLIS_GETTER && count == 1);
}

/// Whether another library has `setter`, and changes of its count hold for us. If none is followed
/// yet, that one is from now on.
pub(crate) fn follows_library_with(setter: &'static CStr) -> bool {
    let _ = libraries::open_unseen(|object| object.defines(setter));
    let has_setter = |library: &Library| library.function(setter).is_some();
    follow(has_setter, |_, _| true);
    !GETTER.load(Relaxed).is_null() && libraries::all().any(has_setter)
}

/// Follows the first `wanted` library that has threads, unless one is followed already. One that has
/// none always says 1. `overrules` says whether its present count is to be no limit.
fn follow(wanted: impl Fn(&Library) -> bool, overrules: impl Fn(&CStr, c_int) -> bool) {
    if !GETTER.load(Relaxed).is_null() {
        return;
    }
    for (name, has_threads) in GETTERS {
        for library in libraries::all().filter(|library| wanted(library)) {
            let Some(getter) = library.function(name) else { continue };
            // SAFETY: both are getters. MKL loads its threading layer in the first.
            let (count, threaded) = unsafe {
                let count = call(getter);
                match has_threads {
                    Some(ask) => (count, library.function(ask).is_none_or(|it| call(it) != 0)),
                    None => (count, name != MKL_GETTER || !has_sequential_mkl()),
                }
            };
            if threaded {
                if overrules(name, count) {
                    OVERRULED.store(count, Relaxed);
                }
                return GETTER.store(getter.as_ptr(), Release);
            }
        }
    }
}

fn has_sequential_mkl() -> bool {
    let mut found = false;
    let _ = objects::for_each(|object| {
        found |= object.soname().is_some_and(|name| name.to_bytes().starts_with(SEQUENTIAL_MKL));
        Ok(())
    });
    found
}
