//! What the engines need from the process and the machine: threads, scratch memory and cache sizes.
//!
//! Nothing here keeps thread-local data or makes an allocation that aborts on failure, and all of
//! it works in a child forked at any moment.

mod affinity;
mod caches;
mod count;
mod fenv;
pub(super) mod pool;
pub(super) mod scratch;
mod spawn;

pub(super) use caches::{is_intel, level2_bytes};
pub(crate) use count::{set_thread_count, thread_count};
