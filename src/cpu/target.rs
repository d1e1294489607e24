//! Chooses the instruction set at run time, and compiles each kernel once for each.

use super::simd::{Element, Float, Lanes};
use crate::scalar::Scalar;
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

const ALL: &[Target] = &[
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
            Self::Avx2 => is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma"),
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

    /// The vectors down and the real columns across the largest tile of sums that leaves registers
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
            () if vectors == down + 1 && self.is_roomy() => down * across / (down + 1),
            () => 0,
        }
    }

    /// Whether there are 32 vector registers and not 16.
    #[inline(always)]
    pub const fn is_roomy(self) -> bool {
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
    pub unsafe fn call<K, Out>(self, entries: &Entries<K, Out>, kernel: &K) -> Out {
        entries[self as usize](kernel)
    }

    /// AVX2 in place of AVX-512. It rounds each operation the same way.
    #[inline(always)]
    pub fn narrow(self) -> Self {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => Self::Avx2,
            _ => self,
        }
    }

    /// The target to use on runs of this many bytes: a short one would leave a wide vector half empty.
    #[inline(always)]
    pub fn for_runs_of(self, bytes: usize) -> Self {
        if bytes <= 32 { self.narrow() } else { self }
    }
}

pub(super) type ByTarget<F> = [F; ALL.len()];

/// A kernel's compiled code.
pub(super) type Entries<K, Out = ()> = ByTarget<unsafe fn(&K) -> Out>;

type RealOf<T> = <T as Scalar>::Real;

/// The arguments of a loop on vectors of `T`. `A` and `B` tell its variants apart.
///
/// # Safety
/// The pointers and views in a kernel are valid for all that it is documented to read and write.
pub(super) trait Kernel<T: Element, const A: usize = 0, const B: usize = 0>: Sized {
    type Out;

    /// Must be `#[inline(always)]`, with all that it calls on vectors, to get the target's features.
    unsafe fn run<S: Lanes<T>>(&self) -> Self::Out;

    const ENTRIES: Entries<Self, Self::Out> = [
        Self::on_portable,
        #[cfg(target_arch = "x86_64")]
        Self::on_avx2,
        #[cfg(target_arch = "x86_64")]
        Self::on_avx512,
        #[cfg(target_arch = "aarch64")]
        Self::on_neon,
    ];

    #[inline(always)]
    unsafe fn call(&self) -> Self::Out {
        self.call_on(Target::current())
    }

    #[inline(always)]
    unsafe fn call_on(&self, target: Target) -> Self::Out {
        target.call(&Self::ENTRIES, self)
    }

    #[inline(never)]
    unsafe fn on_portable(&self) -> Self::Out {
        self.run::<<RealOf<T> as Float>::Portable>()
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,fma")]
    unsafe fn on_avx2(&self) -> Self::Out {
        self.run::<<RealOf<T> as Float>::Avx2>()
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512f,avx512dq,avx512vl,bmi2")]
    unsafe fn on_avx512(&self) -> Self::Out {
        self.run::<<RealOf<T> as Float>::Avx512>()
    }

    #[cfg(target_arch = "aarch64")]
    #[inline(never)]
    unsafe fn on_neon(&self) -> Self::Out {
        self.run::<<RealOf<T> as Float>::Neon>()
    }
}
