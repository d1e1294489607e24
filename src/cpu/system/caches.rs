//! The size of the cache that the blocks are cut to.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// For a CPU that does not say. Arm's server cores have at least this.
const USUAL: usize = 1 << 20;

/// The bytes in one core's L2 cache.
#[inline]
pub(in crate::cpu) fn level2_bytes() -> usize {
    static BYTES: AtomicUsize = AtomicUsize::new(0);
    if BYTES.load(Relaxed) == 0 {
        BYTES.store(ask().unwrap_or(USUAL).clamp(256 << 10, 2 << 20), Relaxed);
    }
    BYTES.load(Relaxed)
}

#[cfg(target_arch = "x86_64")]
#[cold]
fn ask() -> Option<usize> {
    use std::arch::x86_64::{__cpuid, __cpuid_count};
    // Intel's leaf is right under hypervisors that make up the older one. It is empty on AMD.
    let caches = (0..if __cpuid(0).eax >= 4 { 4 } else { 0 }).map(|index| __cpuid_count(4, index));
    let described = caches.filter(|cache| cache.eax >> 5 & 7 == 2).map(|cache| {
        let fields = [cache.ebx >> 22, cache.ebx >> 12 & 0x3ff, cache.ebx & 0xfff, cache.ecx];
        fields.iter().map(|&field| field as usize + 1).product()
    });
    described.chain([(__cpuid(0x8000_0006).ecx >> 16) as usize * 1024]).find(|&bytes| bytes > 0)
}

#[cfg(not(target_arch = "x86_64"))]
fn ask() -> Option<usize> {
    None
}
