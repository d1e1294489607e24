//! Adds sums that were made in a copy, since the diagonal crosses them, to the part that `c` stores.

use super::tile::Tile;
use crate::cpu::kernel::Kernel;
use crate::cpu::simd::{Element, Factor, Lanes};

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

    /// This does the arithmetic of [`Tile::epilogue`], so it does not matter which tiles come here. A
    /// column starts at its first stored row, since only a mask of the leading lanes is cheap to store.
    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        let Self { tile, sums, step, diagonals: (lowest, highest) } = *self;
        let Tile { alpha, beta, c, c_step, rows, cols, .. } = *tile;
        let (by_alpha, by_beta) = (Factor::<S, T>::new(alpha, false), Factor::<S, T>::entry(beta));
        let (scales, adds, reads) = (alpha != T::ONE, beta == T::ONE, beta != T::ZERO);
        for j in 0..cols as isize {
            let (sums, c) = (sums.add(j as usize * step), c.wrapping_offset(j * c_step));
            let update = std::convert::identity(
                #[inline(always)]
                |i: isize, mask| {
                    let (sum, c) = (S::get_some(sums.offset(i), mask), c.wrapping_offset(i));
                    let result = if adds {
                        by_alpha.times_add(sum, S::get_some(c, mask))
                    } else {
                        let sum = if scales { by_alpha.times(sum) } else { sum };
                        if reads { by_beta.times_add(S::get_some(c, mask), sum) } else { sum }
                    };
                    result.put_some(c, mask);
                },
            );
            let (mut i, end) = ((j - highest).max(0), (j - lowest + 1).min(rows as isize));
            while i + S::LEN as isize <= end {
                update(i, None);
                i += S::LEN as isize;
            }
            if i < end {
                update(i, Some(S::leading((end - i) as usize)));
            }
        }
    }
}
