//! Adds up the partial sums that the slices of a product have left, in the slices' order.

use super::axpby;
use super::zip::each_vector;
use crate::cpu::kernel::Kernel;
use crate::cpu::local::run_at;
use crate::cpu::simd::{Element, Lanes};
use crate::view::Vector;

/// Contiguous vectors that are `stride` apart. Other cores have written them, so a vector of each is
/// added in one loop, where their cache misses overlap.
#[derive(Clone, Copy)]
pub(in crate::cpu) struct Partials<T> {
    pub first: *mut T,
    pub len: usize,
    pub stride: usize,
    pub count: usize,
}

impl<T: Element> Partials<T> {
    /// `y = sums + beta y`. The sums replace the first slice's.
    pub unsafe fn add_to(&self, beta: T, y: Vector<T>) {
        self.call();
        axpby(T::ONE, run_at(self.first, self.len), beta, y);
    }
}

impl<T: Element> Kernel<T> for Partials<T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        let Self { first, len, stride, count } = *self;
        each_vector::<S, T, S, 1>(
            len,
            [first],
            #[inline(always)]
            |[at], mask| {
                let mut sum = S::get_some(at, mask);
                for slice in 1..count {
                    sum = sum.add(S::get_some(at.add(slice * stride), mask));
                }
                sum
            },
            #[inline(always)]
            |[at], mask, sum| sum.put_some(at, mask),
        );
    }
}
