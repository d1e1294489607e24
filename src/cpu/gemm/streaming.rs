//! A run of equal tiles in one call, each of which prefetches for those after it. It serves operands
//! that are read from memory as they lie, and tiles too shallow to repay a call of their own.

use super::tile::{Tile, with_largest_tile};
use crate::cpu::kernel::{Entries, Kernel};
use crate::cpu::simd::{Element, Lanes, prefetch_vectors, unroll};
use crate::cpu::target::Target;

/// Tiles of the largest height or width, and what they are to prefetch.
pub(super) struct Streaming<'a, T> {
    /// The first of them.
    pub tile: &'a Tile<T>,
    pub count: usize,
    /// From one tile to the next.
    pub a_next: isize,
    pub b_next: isize,
    pub c_next: isize,
    /// Only a `c` that comes from memory is prefetched.
    pub c_from_memory: bool,
    /// The first step prefetches a column of the tile's height from here, and each later one from a step further.
    /// It moves on from tile to tile as the operands do.
    pub ahead: Option<*const T>,
    pub ahead_step: isize,
}

impl<T: Element> Streaming<'_, T> {
    #[inline(always)]
    pub unsafe fn compute(&self, target: Target) {
        macro_rules! sizes {
            ($($mv:literal $nr:literal),*) => { &const { [$(<Self as Kernel<T, $mv, $nr>>::ENTRIES),*] } };
        }
        let by_width: &[Entries<Self>] = sizes!(0 1, 0 2, 0 3, 0 4, 0 5, 0 6, 0 7, 0 8);
        let by_height: &[Entries<Self>] = sizes!(1 0, 2 0, 3 0);
        let kernel = match self.tile.rows == Tile::<T>::size(target).0 {
            true => &by_width[self.tile.cols * T::REALS - 1],
            false => &by_height[self.tile.vectors(target) - 1],
        };
        target.call(kernel, self);
    }

    #[inline(always)]
    unsafe fn sum<S: Lanes<T>, const MV: usize, const NR: usize>(&self, mask: Option<S::Mask>) {
        let Self { tile, count, a_next, b_next, c_next, c_from_memory, mut ahead, ahead_step } =
            *self;
        let (mut panels, mut c, columns) = (tile.panels, tile.c, tile.panels.columns());
        let copy = *tile;
        for _ in 0..count {
            let (mut acc, mut steps) = ([[S::zero(); MV]; NR], panels);
            if c_from_memory {
                unroll!(col < NR / T::REALS => { tile.prefetch_column::<S, MV>(c.wrapping_offset(c_next), col); });
            }
            if let Some(mut line) = ahead {
                ahead = Some(line.wrapping_offset(a_next + b_next));
                for _ in 0..steps.depth {
                    prefetch_vectors::<S, MV>(line);
                    line = line.wrapping_offset(ahead_step);
                    steps.step(&mut acc, columns, mask);
                }
            } else {
                for _ in 0..steps.depth {
                    steps.step(&mut acc, columns, mask);
                }
            }
            // A large tile reloads alpha and beta: holding them would spill accumulators.
            let has_room = 3 * MV * NR <= 2 * S::TARGET.tile().0 * S::TARGET.tile().1;
            let tile = if has_room { &copy } else { *std::hint::black_box(&tile) };
            Tile { c, ..*tile }.epilogue(acc, mask);
            (panels.a, panels.b) =
                (panels.a.wrapping_offset(a_next), panels.b.wrapping_offset(b_next));
            c = c.wrapping_offset(c_next);
        }
    }

    /// A size of zero stands for the target's largest.
    #[inline(always)]
    unsafe fn sized<
        S: Lanes<T>,
        const MV: usize,
        const NR: usize,
        const MOST_MV: usize,
        const MOST_NR: usize,
    >(
        &self,
    ) {
        if const { MV > MOST_MV || NR > MOST_NR || !NR.is_multiple_of(T::REALS) } {
            unreachable!("the target has no such tile");
        } else if const { MV == 0 } {
            self.sum::<S, MOST_MV, NR>(None);
        } else if const { MV < MOST_MV } && self.tile.rows == MV * S::LEN {
            self.sum::<S, MV, MOST_NR>(None);
        } else {
            self.sum::<S, MV, MOST_NR>(Some(S::leading(self.tile.rows - (MV - 1) * S::LEN)));
        }
    }
}

impl<T: Element, const MV: usize, const NR: usize> Kernel<T, MV, NR> for Streaming<'_, T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        with_largest_tile!(self.sized::<S, MV, NR>());
    }
}
