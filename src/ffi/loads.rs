//! Learns that the process has loaded another shared object, at no cost to a call.

/// The C runtime's start-up code in each shared object calls this, if anything defines it, before
/// the object's constructors. It was meant for gprof, whose own definition in a program comes first.
#[unsafe(no_mangle)]
#[cfg_attr(displaces, unsafe(naked))]
pub unsafe extern "C" fn __gmon_start__() {
    // The return address tells which object it is.
    #[cfg(all(displaces, target_arch = "x86_64"))]
    std::arch::naked_asm!("mov rdi, [rsp]; jmp {}", sym crate::displaced::callers::note_load);
    #[cfg(all(displaces, target_arch = "aarch64"))]
    std::arch::naked_asm!("mov x0, x30; b {}", sym crate::displaced::callers::note_load);
}
