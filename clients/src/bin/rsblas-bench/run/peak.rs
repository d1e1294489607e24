//! The most double-precision arithmetic that one core can do, measured.

use std::hint::black_box;
use std::time::Instant;

/// Independent sums: more than the multiply-add's latency times the units, fewer than the registers.
const CHAINS: usize = 12;
const STEPS: usize = 400_000;

/// Defines a function that does `CHAINS * STEPS` vector multiply-adds, and returns the lanes.
macro_rules! fma_loop {
    ($name:ident, $features:literal, $splat:ident, |$sum:ident, $x:ident| $step:expr) => {
        #[target_feature(enable = $features)]
        fn $name() -> usize {
            let $x = $splat(black_box(0.5));
            let mut sums = black_box([$x; CHAINS]);
            for _ in 0..STEPS {
                for slot in &mut sums {
                    let $sum = *slot;
                    *slot = $step;
                }
            }
            size_of_val(&black_box(sums)[0]) / size_of::<f64>()
        }
    };
}

#[cfg(target_arch = "x86_64")]
fn widest_fma_loop() -> Option<unsafe fn() -> usize> {
    use std::arch::x86_64::*;
    fma_loop!(avx512, "avx512f", _mm512_set1_pd, |sum, x| _mm512_fmadd_pd(x, x, sum));
    fma_loop!(avx2, "avx2,fma", _mm256_set1_pd, |sum, x| _mm256_fmadd_pd(x, x, sum));
    if is_x86_feature_detected!("avx512f") {
        return Some(avx512);
    }
    (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma")).then_some(avx2)
}

#[cfg(target_arch = "aarch64")]
fn widest_fma_loop() -> Option<unsafe fn() -> usize> {
    use std::arch::aarch64::*;
    fma_loop!(neon, "neon", vdupq_n_f64, |sum, x| vfmaq_f64(sum, x, x));
    std::arch::is_aarch64_feature_detected!("neon").then_some(neon)
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
fn widest_fma_loop() -> Option<unsafe fn() -> usize> {
    None
}

/// Operations a second, at the best of many short tries, if the CPU has vector multiply-adds.
pub fn core_flops() -> Option<f64> {
    let fma_loop = widest_fma_loop()?;
    let rate = |_| {
        let start = Instant::now();
        // SAFETY: `widest_fma_loop` has seen that the CPU has the instructions.
        let lanes = unsafe { fma_loop() };
        (2 * lanes * CHAINS * STEPS) as f64 / start.elapsed().as_secs_f64()
    };
    (0..50).map(rate).reduce(f64::max)
}
