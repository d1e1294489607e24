//! Learns that the process has loaded another shared object, at no cost to a call.

/// The C runtime's start-up code in each shared object calls this, if anything defines it, before
/// the object's constructors. It was meant for gprof, whose own definition in a program comes first.
#[unsafe(no_mangle)]
pub extern "C" fn __gmon_start__() {
    #[cfg(displaces)]
    crate::displaced::callers::mark_stale();
}
