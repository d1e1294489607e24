//! Stands for the module `displaced` where no other library's symbols can bind to ours.

use std::ffi::{CStr, c_int};

pub(crate) fn forward_thread_count(_: &'static CStr, _: c_int) {}

pub(crate) fn follows_library_with(_: &'static CStr) -> bool {
    false
}

pub(crate) fn thread_limit() -> Option<usize> {
    None
}

pub(crate) fn overrule_thread_limit(_: bool) {}
