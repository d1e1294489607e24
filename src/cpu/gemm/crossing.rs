//! Adds sums that were made in a copy, since the diagonal crosses them, to the part that `c` stores.

use super::tile::Tile;
use crate::cpu::kernel::Kernel;
use crate::cpu::simd::{Element, Factor, Lanes, update_rows};

pub(super) struct Crossing<'a, T> {
    /// It may have any size.
    pub tile: &'a Tile<T>,
    /// The sums, in columns that are `step` apart.
    pub sums: *const T,
    pub step: usize,
    /// The lowest and the highest diagonal of the tile that `c` stores.
    pub diagonals: (isize, isize),
}

impl<T: Element> Kernel<T> for Crossing<'_, T> {
    type Out = ();

    /// This does the arithmetic of [`Tile::epilogue`], so it does not matter which tiles come here.
    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        let Self { tile, sums, step, diagonals: (lowest, highest) } = *self;
        let Tile { alpha, beta, c, c_step, rows, cols, .. } = *tile;
        let (by_alpha, by_beta) = (Factor::<S, T>::new(alpha, false), Factor::<S, T>::entry(beta));
        let (scales, adds, reads) = (alpha != T::ONE, beta == T::ONE, beta != T::ZERO);
        for j in 0..cols as isize {
            let (sums, c) = (sums.add(j as usize * step), c.wrapping_offset(j * c_step));
            let stored =
                (j - highest).max(0) as usize..(j - lowest + 1).clamp(0, rows as isize) as usize;
            update_rows::<S, T>(
                c,
                stored,
                #[inline(always)]
                |i, mask| {
                    let (sum, c) = (S::get_some(sums.add(i), mask), c.wrapping_add(i));
                    if adds {
                        return by_alpha.times_add(sum, S::get_some(c, mask));
                    }
                    let sum = if scales { by_alpha.times(sum) } else { sum };
                    if reads { by_beta.times_add(S::get_some(c, mask), sum) } else { sum }
                },
            );
        }
    }
}
