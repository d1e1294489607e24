//! The kernel of a deep product of one vector's rows and a few columns. Its tile would have too few
//! accumulators to hide a multiply-add's latency, so each entry has several, which alternate along k.

use super::tile::Tile;
use crate::cpu::kernel::{Entries, Kernel};
use crate::cpu::simd::{Element, Lanes};
use crate::cpu::target::Target;
use crate::cpu::tuning::tuning;

/// The accumulators that keep the multiply-adds busy.
const ACCUMULATORS: usize = 8;

pub(super) struct Deep<'a, T>(pub &'a Tile<T>);

#[inline(always)]
pub(super) fn suits<T: Element>(target: Target, rows: usize, cols: usize, depth: usize) -> bool {
    depth > tuning().chains_depth
        && rows <= target.len::<T>()
        && cols * T::REALS <= ACCUMULATORS / 2
}

impl<T: Element> Deep<'_, T> {
    #[inline(always)]
    pub unsafe fn compute(&self, target: Target) {
        macro_rules! widths {
            ($($nr:literal)*) => { &const { [$(<Self as Kernel<T, $nr>>::ENTRIES),*] } };
        }
        let kernels: &[Entries<Self>] = widths!(1 2 3 4);
        target.call(&kernels[self.0.cols * T::REALS - 1], self);
    }
}

impl<T: Element, const NR: usize> Kernel<T, NR> for Deep<'_, T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        if const { !NR.is_multiple_of(T::REALS) } {
            unreachable!("there is no such tile");
        } else {
            let (mask, chains) = (Some(S::leading(self.0.rows)), if NR == 4 { 2 } else { 4 });
            self.0.epilogue(self.0.panels.sum_in_chains::<S, 1, NR>(chains, mask, |_| ()), mask);
        }
    }
}
