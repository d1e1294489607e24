//! What the engines need from the process and the machine: threads, scratch memory and cache sizes.
//!
//! Nothing here makes an allocation that aborts on failure, and all of it works in a child forked
//! at any moment.

mod affinity;
mod caches;
mod count;
pub(super) mod fenv;
pub(super) mod pool;
mod priority;
pub(super) mod scratch;
mod spawn;
pub(super) mod team;

pub(super) use caches::level2_bytes;
pub(crate) use count::{set_local_thread_count, set_thread_count, thread_count};
