//! Adds a tile that the diagonal crosses, which was summed in a copy, to the part that `c` stores.

use super::tile::Tile;
use crate::cpu::kernel::Kernel;
use crate::cpu::simd::{Element, Factor, Lanes, unroll};

pub(super) struct Crossing<'a, T> {
    pub tile: &'a Tile<T>,
    /// The sums, in columns of the largest tile's height.
    pub sums: *const T,
    /// The lowest and the highest diagonal of the tile that `c` stores.
    pub diagonals: (isize, isize),
}

impl<T: Element> Kernel<T> for Crossing<'_, T> {
    type Out = ();

    /// This does the arithmetic of [`Tile::epilogue`], so it does not matter which tiles come here.
    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        let Tile { alpha, beta, c, c_step, rows, cols, .. } = *self.tile;
        let (by_alpha, by_beta) = (Factor::<S, T>::new(alpha, false), Factor::<S, T>::entry(beta));
        let (height, all) = (Tile::<T>::size(S::TARGET).0, !(u64::MAX << S::LANES));
        for j in 0..cols as isize {
            let stored = S::bits(j - self.diagonals.1, j - self.diagonals.0 + 1, rows);
            unroll!(i < S::TARGET.tile().0 => {
                let lanes = stored >> (i * S::LANES) & all;
                let c = c.wrapping_offset(j * c_step).wrapping_add(i * S::LEN);
                let update = std::convert::identity(#[inline(always)] |mask| {
                    let sum = S::get_some(self.sums.add(j as usize * height + i * S::LEN), mask);
                    let result = if beta == T::ONE {
                        by_alpha.times_add(sum, S::get_some(c, mask))
                    } else {
                        let sum = if alpha == T::ONE { sum } else { by_alpha.times(sum) };
                        if beta == T::ZERO { sum } else { by_beta.times_add(S::get_some(c, mask), sum) }
                    };
                    result.put_some(c, mask);
                });
                if lanes == all {
                    update(None);
                } else if lanes != 0 {
                    update(Some(S::mask(lanes as u32)));
                }
            });
        }
    }
}
