//! Makes a limit on threads hold for rsblas and for the libraries that it displaces.
//!
//! A call of OpenBLAS's setters binds to ours, and is passed on. A limit that is set in the other
//! library directly, as threadpoolctl sets it, never comes here, so we read that library's count.

use super::callers::is_surveyed;
use super::objects::{self, Object, others_defining};
use crate::settings;
use crate::status::Result;
use std::cell::Cell;
use std::ffi::{CStr, c_int, c_void};
use std::mem::transmute;
use std::ptr::NonNull;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicI32, AtomicPtr};

/// BLIS's returns 64 bits, of which these are the low ones.
type Getter = extern "C" fn() -> c_int;

/// Each library's function for its count, and the one that tells whether it has threads at all.
const GETTERS: [(&CStr, Option<&CStr>); 4] = [
    (c"openblas_get_num_threads", Some(c"openblas_get_parallel")),
    (c"openblas_get_num_threads64_", Some(c"openblas_get_parallel64_")),
    (MKL, None),
    (BLIS, None),
];
const MKL: &CStr = c"MKL_Get_Max_Threads";
/// BLIS has one thread until it is given more, so at first a count of 1 is no limit.
const BLIS: &CStr = c"bli_thread_get_num_threads";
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
        for library in others_defining(setter).iter().flatten().filter_map(|path| path.open()) {
            if let Some(set) = library.symbol(setter) {
                // SAFETY: each setter takes an int.
                unsafe { transmute::<NonNull<c_void>, extern "C" fn(c_int)>(set)(count) };
            }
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

pub(super) fn has_count(object: &Object) -> bool {
    GETTERS.iter().any(|(getter, _)| object.defines(getter))
}

/// Follows the count of the first library that has threads. One that has none always says 1.
pub(super) fn follow_displaced_library() -> Result<()> {
    if !GETTER.load(Relaxed).is_null() {
        return Ok(());
    }
    for (name, has_threads) in GETTERS {
        for library in others_defining(name)?.iter().filter_map(|path| path.open()) {
            let Some(getter) = library.symbol(name) else { continue };
            // SAFETY: both are getters. MKL loads its threading layer in the first.
            let (count, threaded) = unsafe {
                let count = call(getter);
                match has_threads {
                    Some(ask) => (count, library.symbol(ask).is_none_or(|it| call(it) != 0)),
                    None => (count, name != MKL || !has_sequential_mkl()?),
                }
            };
            if threaded {
                let own = settings::read("RSBLAS_NUM_THREADS", "", |own| Some(own != "0"));
                if own == Some(true) || name == BLIS && count == 1 {
                    OVERRULED.store(count, Relaxed);
                }
                GETTER.store(getter.as_ptr(), Release);
                std::mem::forget(library);
                return Ok(());
            }
        }
    }
    Ok(())
}

fn has_sequential_mkl() -> Result<bool> {
    let mut found = false;
    objects::for_each(|object| {
        found |= object.soname().is_some_and(|name| name.to_bytes().starts_with(SEQUENTIAL_MKL));
        Ok(())
    })?;
    Ok(found)
}
