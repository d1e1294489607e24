//! The kernel of a deep product of one vector's rows and a few columns. Its tile would have too few
//! accumulators to hide a multiply-add's latency, so each entry has several, which alternate along k.

use super::tile::Tile;
use crate::cpu::kernel::{Entries, Kernel};
use crate::cpu::simd::{Element, Lanes, unroll};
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

const fn chain_count(cols: usize) -> usize {
    if cols == 4 { 2 } else { 4 }
}

impl<T: Element, const NR: usize> Kernel<T, NR> for Deep<'_, T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        if const { !NR.is_multiple_of(T::REALS) } {
            unreachable!("there is no such tile");
        } else {
            let (mut panels, mask) = (self.0.panels, Some(S::leading(self.0.rows)));
            let (mut chains, columns) = ([[[S::zero(); 1]; NR]; 4], panels.columns());
            for _ in 0..panels.depth / chain_count(NR) {
                unroll!(chain < chain_count(NR) => { panels.step(&mut chains[chain], columns, mask); });
            }
            let [mut acc, others @ ..] = chains;
            for _ in 0..panels.depth % chain_count(NR) {
                panels.step(&mut acc, columns, mask);
            }
            unroll!(chain < chain_count(NR) - 1 => {
                unroll!(j < NR => { acc[j][0] = acc[j][0].add(others[chain][j][0]); });
            });
            self.0.epilogue(acc, mask);
        }
    }
}
