//! The kernel that sums products of single-precision numbers in double precision.

use super::{ADJACENT, STRIDED};
use crate::cpu::kernel::Kernel;
use crate::cpu::simd::{Lanes, horizontal_sums, unroll};
use crate::cpu::target::Target;
use crate::view::Vector;

/// The sum of `x y`.
pub(super) const PRODUCTS: usize = 0;
/// The sum of `x²`.
pub(super) const SQUARES: usize = 1;

/// Accumulators. Each takes its own stretch, since several streams are prefetched faster than one.
const CHAINS: usize = 4;

pub(super) struct Wide {
    len: usize,
    starts: [*const f32; 2],
    steps: [isize; 2],
}

impl Wide {
    #[inline(always)]
    pub unsafe fn sum<const OP: usize>(x: Vector<f32>, y: Vector<f32>) -> f64 {
        let wide = Self { len: x.len, starts: [x.at(0), y.at(0)], steps: [x.step, y.step] };
        match wide.steps {
            [1, 1] => Kernel::<f64, OP, ADJACENT>::call(&wide),
            _ => Kernel::<f64, OP, STRIDED>::call_on(&wide, Target::current().half_width()),
        }
    }

    #[inline(always)]
    unsafe fn element<const STEPS: usize>(&self, operand: usize, i: usize) -> f64 {
        let step = if STEPS == ADJACENT { 1 } else { self.steps[operand] };
        f64::from(*self.starts[operand].offset(i as isize * step))
    }

    /// Of adjacent elements the compiler makes one instruction.
    #[inline(always)]
    unsafe fn widened<S: Lanes<f64>, const STEPS: usize>(&self, operand: usize, i: usize) -> S {
        let mut lanes = [0.0; 8];
        unroll!(lane < S::LEN => { lanes[lane] = self.element::<STEPS>(operand, i + lane); });
        S::get(lanes.as_ptr())
    }

    #[inline(always)]
    unsafe fn add<S: Lanes<f64>, const OP: usize, const STEPS: usize>(
        &self,
        sum: S,
        i: usize,
    ) -> S {
        let x = self.widened::<S, STEPS>(0, i);
        x.mul_add(if OP == SQUARES { x } else { self.widened::<S, STEPS>(1, i) }, sum)
    }
}

impl<const OP: usize, const STEPS: usize> Kernel<f64, OP, STEPS> for Wide {
    type Out = f64;

    #[inline(always)]
    unsafe fn run<S: Lanes<f64>>(&self) -> f64 {
        // Gathering takes longer than a multiply-add's latency, so it needs only the one chain below.
        let stretch = if STEPS == ADJACENT { self.len / (CHAINS * S::LEN) * S::LEN } else { 0 };
        let (mut acc, mut i) = ([S::zero(); CHAINS], 0);
        while i < stretch {
            unroll!(at < CHAINS => { acc[at] = self.add::<S, OP, STEPS>(acc[at], at * stretch + i); });
            i += S::LEN;
        }
        let mut total = acc[0].add(acc[1]).add(acc[2].add(acc[3]));
        i *= CHAINS;
        while i + S::LEN <= self.len {
            total = self.add::<S, OP, STEPS>(total, i);
            i += S::LEN;
        }
        let term = |i| self.element::<STEPS>(0, i) * self.element::<STEPS>(1, i);
        (i..self.len).fold(horizontal_sums::<S, f64, 1>([total])[0], |sum, i| sum + term(i))
    }
}
