//! Chooses the instruction set at run time.

use super::tuning::tuning;
use crate::{heap, settings};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// An instruction set that this build has kernels for, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

pub(super) const ALL: &[Target] = &[
    Target::Portable,
    #[cfg(target_arch = "x86_64")]
    Target::Avx2,
    #[cfg(target_arch = "x86_64")]
    Target::Avx512,
    #[cfg(target_arch = "aarch64")]
    Target::Neon,
];

/// An index into [`ALL`] once it is known. Not a lock, which a forked child could inherit held.
static CHOSEN: AtomicU8 = AtomicU8::new(u8::MAX);

impl Target {
    #[inline(always)]
    pub fn current() -> Self {
        ALL.get(usize::from(CHOSEN.load(Relaxed))).copied().unwrap_or_else(Self::choose)
    }

    #[cold]
    fn choose() -> Self {
        let usable = || ALL.iter().copied().filter(|target| target.is_present());
        let best = usable().next_back().unwrap_or(Self::Portable);
        if heap::headroom().is_err() {
            return best;
        }
        let expected = "one of avx512, avx2, neon and portable that this CPU has";
        let asked = |name: &str| usable().find(|target| target.name() == name);
        let target = settings::read("RSBLAS_CPU", expected, asked).unwrap_or(best);
        CHOSEN.store(target as u8, Relaxed);
        target
    }

    fn is_present(self) -> bool {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => {
                is_x86_feature_detected!("avx2")
                    && is_x86_feature_detected!("fma")
                    && is_x86_feature_detected!("f16c")
            }
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => {
                Self::Avx2.is_present()
                    && is_x86_feature_detected!("avx512f")
                    && is_x86_feature_detected!("avx512dq")
                    && is_x86_feature_detected!("avx512vl")
                    && is_x86_feature_detected!("bmi2")
            }
            _ => true,
        }
    }

    /// The name, the bytes in a vector, and [`Self::tile`].
    #[inline(always)]
    const fn facts(self) -> (&'static str, usize, (usize, usize)) {
        match self {
            Self::Portable => ("portable", 16, (2, 4)),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => ("avx2", 32, (2, 6)),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => ("avx512", 64, (3, 8)),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => ("neon", 16, (3, 8)),
        }
    }

    pub const fn name(self) -> &'static str {
        self.facts().0
    }

    #[inline(always)]
    pub const fn vector_bytes(self) -> usize {
        self.facts().1
    }

    /// The vectors down and the real columns across the largest tile of accumulators that leaves registers
    /// for one column of `a` and an entry of `b`.
    #[inline(always)]
    pub const fn tile(self) -> (usize, usize) {
        self.facts().2
    }

    /// The real columns of the widest tile with so many vectors down. With 32 registers, a tile may
    /// trade columns for one more vector. One vector takes eight columns to keep the multiply-adds busy.
    #[inline(always)]
    pub const fn most_columns(self, vectors: usize) -> usize {
        let (down, across) = self.tile();
        match () {
            () if vectors == 1 && !matches!(self, Self::Portable) => 8,
            () if vectors <= down => across,
            () if vectors == down + 1 && self.has_32_registers() => down * across / (down + 1),
            () => 0,
        }
    }

    /// Whether there are 32 vector registers and not 16.
    #[inline(always)]
    pub const fn has_32_registers(self) -> bool {
        self.tile().0 * self.tile().1 > 16
    }

    /// The elements in a vector.
    #[inline(always)]
    pub const fn len<T>(self) -> usize {
        self.vector_bytes() / size_of::<T>()
    }

    /// The vectors that so many elements take.
    #[inline(always)]
    pub const fn vectors<T>(self, count: usize) -> usize {
        (count + self.len::<T>() - 1) >> self.len::<T>().trailing_zeros()
    }

    #[inline(always)]
    pub unsafe fn call<K, Out>(
        self,
        entries: &[unsafe fn(&K) -> Out; ALL.len()],
        kernel: &K,
    ) -> Out {
        entries[self as usize](kernel)
    }

    /// AVX2 in place of AVX-512. It rounds each operation the same way.
    #[inline(always)]
    pub fn half_width(self) -> Self {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => Self::Avx2,
            _ => self,
        }
    }

    /// The target for a pass over so many bytes, where the result is the same on either.
    #[inline(always)]
    pub fn for_stream_of(bytes: usize) -> Self {
        if bytes < tuning().half_width_bytes {
            Self::current()
        } else {
            Self::current().half_width()
        }
    }

    /// The target to use on runs of this many bytes: a short one would leave a wide vector half empty.
    #[inline(always)]
    pub fn for_runs_of(self, bytes: usize) -> Self {
        if bytes <= 32 { self.half_width() } else { self }
    }
}
