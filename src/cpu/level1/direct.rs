//! Entries to the kernels on two short vectors that take their arguments in registers.
//!
//! A kernel's struct takes seven stores to fill, which queue behind those of the call before. That
//! holds up an `axpy` in the first-level cache by 7 ns on Intel's cores.

use crate::cpu::simd::{Element, Float};
use crate::cpu::target::{ByTarget, Kernel};
use crate::scalar::Scalar;

/// Takes the length, both starts, whether each is conjugated, and two constants.
pub(super) type Entries<T, Out = ()> =
    ByTarget<unsafe fn(usize, *mut T, *mut T, (bool, bool), T, T) -> Out>;

macro_rules! entry {
    ($(#[$attribute:meta])* $name:ident: $lanes:ident) => {
        $(#[$attribute])*
        unsafe fn $name(len: usize, x: *mut T, y: *mut T, conj: (bool, bool), c: T, s: T) -> Self::Out {
            Self::new(len, [x, y], conj, [c, s]).run::<<<T as Scalar>::Real as Float>::$lanes>()
        }
    };
}

pub(super) trait Direct<T: Element, const OP: usize>: Kernel<T, OP> {
    fn new(len: usize, starts: [*mut T; 2], conj: (bool, bool), constants: [T; 2]) -> Self;

    const DIRECT: Entries<T, Self::Out> = [
        Self::direct_portable,
        #[cfg(target_arch = "x86_64")]
        Self::direct_avx2,
        #[cfg(target_arch = "x86_64")]
        Self::direct_avx512,
        #[cfg(target_arch = "aarch64")]
        Self::direct_neon,
    ];

    entry!(direct_portable: Portable);
    #[cfg(target_arch = "x86_64")]
    entry!(#[target_feature(enable = "avx2,fma")] direct_avx2: Avx2);
    #[cfg(target_arch = "x86_64")]
    entry!(#[target_feature(enable = "avx512f,avx512dq,avx512vl,bmi2")] direct_avx512: Avx512);
    #[cfg(target_arch = "aarch64")]
    entry!(direct_neon: Neon);
}
