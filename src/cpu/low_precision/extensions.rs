//! The instructions for short numbers that a CPU may have beyond its target's, and that may be used.

use crate::settings;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

#[derive(Clone, Copy)]
#[cfg_attr(not(all(target_arch = "x86_64", target_os = "linux")), expect(dead_code))]
pub(super) enum Extension {
    Amx,
    Bf16,
    /// VNNI, or Arm's dot products.
    Dot,
}

const NAMES: [&str; 3] = ["amx", "bf16", "dot"];

/// A bit for each that is left out, once that is known. Not a lock, which a forked child could inherit held.
static LEFT_OUT: AtomicU8 = AtomicU8::new(u8::MAX);

impl Extension {
    pub fn is_allowed(self) -> bool {
        if LEFT_OUT.load(Relaxed) == u8::MAX {
            let bit = |name: &str| Some(1 << NAMES.iter().position(|it| *it == name.trim())?);
            let bits =
                |list: &str| list.split(',').try_fold(0, |bits, name| Some(bits | bit(name)?));
            let asked = settings::read("RSBLAS_CPU_WITHOUT", "amx, bf16 or dot, with commas", bits);
            LEFT_OUT.store(asked.unwrap_or(0), Relaxed);
        }
        LEFT_OUT.load(Relaxed) >> self as u8 & 1 == 0
    }
}
