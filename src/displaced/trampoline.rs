//! The first instructions of an entry point whose arguments depend on its caller's convention.
//!
//! They are assembly because only that sees the return address, and can pass on arguments whose
//! types are not known yet. While every caller has our convention they are one test and one jump.

use super::callers::convention_at;
use std::arch::naked_asm;

/// The body of a naked function. It jumps to the first `$other` whose `$differences` the caller has
/// all of, and otherwise to `$usual`.
#[cfg(target_arch = "x86_64")]
macro_rules! trampoline {
    ($usual:ident $(, $differences:expr => $other:ident)+) => {
        std::arch::naked_asm!(
            "test byte ptr [rip + {}], {}",
            "jz {}",
            "call {}",
            $(concat!("test al, {}\n", "jz {} # ", stringify!($other)),)+
            "jmp {}",
            sym $crate::displaced::callers::STATE,
            const $crate::displaced::callers::STALE $(| $differences)+,
            sym $usual,
            sym $crate::displaced::trampoline::differences_lacked,
            $(const $differences, sym $other,)+
            sym $usual,
        )
    };
}

/// Gives in `al` the differences that the trampoline's caller does not have, and keeps every
/// register that holds an argument. No routine has more than two floating-point ones.
#[cfg(target_arch = "x86_64")]
#[unsafe(naked)]
pub(crate) unsafe extern "C" fn differences_lacked() {
    naked_asm!(
        "push rdi; push rsi; push rdx; push rcx; push r8; push r9",
        "sub rsp, 16; movsd [rsp], xmm0; movsd [rsp + 8], xmm1",
        // Above those 64 bytes lie the trampoline's return address, and then its caller's.
        "mov rdi, [rsp + 72]",
        "call {}",
        "not al",
        "movsd xmm0, [rsp]; movsd xmm1, [rsp + 8]; add rsp, 16",
        "pop r9; pop r8; pop rcx; pop rdx; pop rsi; pop rdi",
        "ret",
        sym convention_at,
    )
}

/// As on x86-64. A conditional branch has too short a range to reach another function.
#[cfg(target_arch = "aarch64")]
macro_rules! trampoline {
    ($usual:ident $(, $differences:expr => $other:ident)+) => {
        std::arch::naked_asm!(
            "adrp x9, {}",
            "ldrb w9, [x9, :lo12:{}]",
            "mov w10, {}\n tst w9, w10\n b.ne 2f\n b {}",
            "2: mov x9, x30\n bl {}",
            $(concat!("mov w10, {}\n tst w11, w10\n b.ne 2f\n b {}\n 2: // ", stringify!($other)),)+
            "b {}",
            sym $crate::displaced::callers::STATE,
            sym $crate::displaced::callers::STATE,
            const $crate::displaced::callers::STALE $(| $differences)+,
            sym $usual,
            sym $crate::displaced::trampoline::differences_lacked,
            $(const $differences, sym $other,)+
            sym $usual,
        )
    };
}

/// As on x86-64, in `w11`. The caller's return address comes in `x9`, and goes back in `x30`.
#[cfg(target_arch = "aarch64")]
#[unsafe(naked)]
pub(crate) unsafe extern "C" fn differences_lacked() {
    naked_asm!(
        "stp x9, x30, [sp, -96]!",
        "stp x0, x1, [sp, 16]; stp x2, x3, [sp, 32]; stp x4, x5, [sp, 48]; stp x6, x7, [sp, 64]",
        "stp d0, d1, [sp, 80]",
        "mov x0, x9",
        "bl {}",
        "mvn w11, w0",
        "ldp x0, x1, [sp, 16]; ldp x2, x3, [sp, 32]; ldp x4, x5, [sp, 48]; ldp x6, x7, [sp, 64]",
        "ldp d0, d1, [sp, 80]",
        "ldp x30, x9, [sp], 96",
        "ret x9",
        sym convention_at,
    )
}

pub(crate) use trampoline;
