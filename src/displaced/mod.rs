//! The other BLAS libraries in the process, whose symbols ours displace.
//!
//! A caller that was built for one of them keeps that library's calling convention, and a limit on
//! threads holds for both. The dynamic loader tells nobody whose symbol a call was meant for, so
//! this module works it out: [`objects`] reads what is loaded and what each object links to,
//! [`libraries`] opens each BLAS among them, [`probe`] finds its convention by calling it, and
//! [`callers`] keeps the answer for each range of code. An entry point asks only while some caller's
//! convention is not ours.

pub(crate) mod callers;
mod libraries;
mod objects;
pub(crate) mod probe;
mod threads;
pub(crate) mod trampoline;

pub(crate) use threads::{
    follows_library_with, forward_thread_count, overrule_thread_limit, thread_limit,
};
