//! The kernel that sums products of single-precision numbers in double precision.

use crate::cpu::kernel::Kernel;
use crate::cpu::simd::{Lanes, horizontal_sums, unroll};

/// The sum of `x y`.
pub(super) const PRODUCTS: usize = 0;
/// The sum of `x²`.
pub(super) const SQUARES: usize = 1;

/// Accumulators. Each takes its own stretch, since several streams are prefetched faster than one.
const CHAINS: usize = 4;

pub(super) struct Wide {
    pub len: usize,
    pub x: *const f32,
    pub y: *const f32,
}

impl Wide {
    #[inline(always)]
    pub unsafe fn sum<const OP: usize>(&self) -> f64 {
        Kernel::<f64, OP>::call(self)
    }

    #[inline(always)]
    unsafe fn add<S: Lanes<f64>, const OP: usize>(&self, sum: S, i: usize) -> S {
        let x = widened::<S>(self.x.add(i));
        x.mul_add(if OP == SQUARES { x } else { widened(self.y.add(i)) }, sum)
    }
}

/// The compiler makes one instruction of this.
#[inline(always)]
unsafe fn widened<S: Lanes<f64>>(from: *const f32) -> S {
    let mut lanes = [0.0; 8];
    unroll!(lane < S::LEN => { lanes[lane] = f64::from(*from.add(lane)); });
    S::get(lanes.as_ptr())
}

impl<const OP: usize> Kernel<f64, OP> for Wide {
    type Out = f64;

    #[inline(always)]
    unsafe fn run<S: Lanes<f64>>(&self) -> f64 {
        let stretch = self.len / (CHAINS * S::LEN) * S::LEN;
        let (mut acc, mut i) = ([S::zero(); CHAINS], 0);
        while i < stretch {
            unroll!(at < CHAINS => { acc[at] = self.add::<S, OP>(acc[at], at * stretch + i); });
            i += S::LEN;
        }
        let mut total = acc[0].add(acc[1]).add(acc[2].add(acc[3]));
        i *= CHAINS;
        while i + S::LEN <= self.len {
            total = self.add::<S, OP>(total, i);
            i += S::LEN;
        }
        let term = |i| f64::from(*self.x.add(i)) * f64::from(*self.y.add(i));
        (i..self.len).fold(horizontal_sums::<S, f64, 1>([total])[0], |sum, i| sum + term(i))
    }
}
