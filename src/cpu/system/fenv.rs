//! The floating-point modes and exception flags of a thread.

use std::hint::black_box;

/// Elsewhere than on x86-64 and Arm both are zero, and a worker keeps the modes that it started with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Environment {
    /// Rounding, flushing and trapping.
    pub modes: u32,
    pub flags: u32,
}

const INVALID: u32 = 1;
const OVERFLOW: u32 = if cfg!(target_arch = "x86_64") { 8 } else { 4 };
const HELD: u32 = INVALID | OVERFLOW;

impl Environment {
    #[inline(always)]
    pub fn get() -> Self {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: this stores four bytes in `word`.
        unsafe {
            let mut word = 0u32;
            std::arch::asm!("stmxcsr [{}]", in(reg) &raw mut word, options(nostack, preserves_flags));
            Self { modes: word & !0x3f, flags: word & 0x3f }
        }
        #[cfg(target_arch = "aarch64")]
        // SAFETY: this only reads registers.
        unsafe {
            let (modes, flags): (u64, u64);
            std::arch::asm!("mrs {}, fpcr", "mrs {}, fpsr", out(reg) modes, out(reg) flags, options(nostack));
            Self { modes: modes as u32, flags: flags as u32 }
        }
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
        Self { modes: 0, flags: 0 }
    }

    pub fn set(self) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: the bits came from the register, and the kernels work under any modes.
        unsafe {
            std::arch::asm!("ldmxcsr [{}]", in(reg) &(self.modes | self.flags), options(nostack));
        }
        #[cfg(target_arch = "aarch64")]
        // SAFETY: as above.
        unsafe {
            let (modes, flags) = (u64::from(self.modes), u64::from(self.flags));
            std::arch::asm!("msr fpcr, {}", "msr fpsr, {}", in(reg) modes, in(reg) flags, options(nostack));
        }
    }
}

/// Holds back the invalid and overflow flags, and their traps, during work that discards some results.
pub(in crate::cpu) struct HeldFlags {
    before: Environment,
    during: Environment,
}

impl HeldFlags {
    pub fn new() -> Self {
        let (before, is_x86) = (Environment::get(), cfg!(target_arch = "x86_64"));
        let modes = if is_x86 { before.modes | HELD << 7 } else { before.modes & !(HELD << 8) };
        if modes == before.modes {
            return Self { before, during: before };
        }
        // A trap fires even if its flag is up already.
        let during = Environment { modes, flags: before.flags & !HELD };
        during.set();
        Self { before, during }
    }

    /// Raises them only if `kept` finds a NaN, and any number out of range, among the results.
    pub fn release(self, kept: impl FnOnce() -> (bool, bool)) {
        let (Self { before, during }, after) = (self, Environment::get().flags);
        let raised = after & !during.flags & HELD;
        let (has_nan, is_out_of_range) = if raised != 0 { kept() } else { (false, false) };
        if raised != 0 || during != before {
            Environment { flags: before.flags | after & !HELD, ..before }.set();
        }
        if raised & INVALID != 0 && has_nan {
            black_box(black_box(0.0) * f64::INFINITY);
        }
        if raised & OVERFLOW != 0 && is_out_of_range {
            black_box(black_box(2.0) * f64::MAX);
        }
    }
}
