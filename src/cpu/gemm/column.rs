//! The kernels that do most of the work: a column of whole tiles in one call.

use super::tile::{Accumulators, Panels, Tile, with_largest_tile};
use crate::cpu::kernel::Kernel;
use crate::cpu::simd::{Element, LINE, Lanes, opaque_offset, prefetch, prefetch_vectors, unroll};
use crate::cpu::target::Target;

/// Steps between rounds of prefetches, which would stall the loop if they all came at once.
const ROUND: usize = 8;
/// How many steps early `a` is prefetched from L2.
const A_LEAD: usize = 6;

// Each layout of `b` has a kernel in which its steps are constants. Otherwise working out
// addresses takes issue slots from the multiply-adds.
const B_PACKED: usize = 0;
const B_BY_COLUMNS: usize = 1;
const B_BY_ROWS: usize = 2;
/// Any steps, in a loop that is not unrolled and prefetches no operand.
const PLAIN: usize = 3;

/// Tiles of the largest size, one below another, and what they prefetch for those that follow.
pub(super) struct Column<'a, T> {
    /// All of them, as if they were one.
    pub tiles: &'a Tile<T>,
    /// From one panel of `a` to the one below it.
    pub a_next: isize,
    /// The corner of the tile of `c` that comes after the last.
    pub next_c: *const T,
    /// Whether the plain loop prefetches `c`: if it is shallow and `c` comes from memory.
    pub prefetches_c: bool,
    /// The first tile prefetches `depth` adjacent elements from here, and each later one from a step further.
    pub ahead: *const T,
    pub ahead_step: isize,
}

/// The elements that a row of a packed panel of `b` takes.
#[inline(always)]
fn packed_width<T: Element>(target: Target) -> isize {
    super::pack::Packing::new::<T>(target, Tile::<T>::size(target).1).step as isize
}

impl<T: Element> Column<'_, T> {
    #[inline(always)]
    pub unsafe fn compute(&self, target: Target, is_unrolled: bool) {
        let Panels { b_row_step, b_col_step, .. } = self.tiles.panels;
        if !is_unrolled {
            Kernel::<T, PLAIN>::call_on(self, target);
        } else if b_col_step != 1 {
            Kernel::<T, B_BY_COLUMNS>::call_on(self, target);
        } else if b_row_step == packed_width::<T>(target) {
            Kernel::<T, B_PACKED>::call_on(self, target);
        } else {
            Kernel::<T, B_BY_ROWS>::call_on(self, target);
        }
    }

    #[inline(always)]
    unsafe fn each_tile<S: Lanes<T>, const LAYOUT: usize, const MV: usize, const NR: usize>(&self) {
        let Column { tiles, a_next, next_c, prefetches_c, mut ahead, ahead_step } = *self;
        let (height, mut panels) = (MV * S::LEN, tiles.panels);
        (panels.a_step, panels.b_row_step) = match LAYOUT {
            B_PACKED => (height as isize, packed_width::<T>(S::TARGET)),
            B_BY_COLUMNS => (height as isize, 1),
            B_BY_ROWS => (height as isize, panels.b_row_step),
            _ => (panels.a_step, panels.b_row_step),
        };
        let (mut c, last) = (tiles.c, tiles.c.wrapping_add(tiles.rows - height));
        let copy = *tiles;
        while c <= last {
            let below = c.wrapping_add(height);
            let next_c = if c == last { next_c } else { below };
            let acc = Self::sum::<S, LAYOUT, MV, NR>(&copy, panels, (next_c, prefetches_c), ahead);
            // Alpha and beta are reloaded for each tile: holding them would spill accumulators.
            let tiles = if LAYOUT == PLAIN { &copy } else { *std::hint::black_box(&tiles) };
            Tile { c, ..*tiles }.epilogue(acc, None);
            (c, ahead) = (below, ahead.wrapping_offset(ahead_step));
            panels.a = panels.a.wrapping_offset(a_next);
        }
    }

    #[inline(always)]
    unsafe fn sum<S: Lanes<T>, const LAYOUT: usize, const MV: usize, const NR: usize>(
        tile: &Tile<T>,
        mut panels: Panels<T>,
        (next_c, prefetches_c): (*const T, bool),
        mut ahead: *const T,
    ) -> Accumulators<S, MV, NR> {
        let mut acc = [[S::zero(); MV]; NR];
        if const { LAYOUT == PLAIN } {
            if prefetches_c {
                unroll!(col < NR / T::REALS => {
                    prefetch_vectors::<S, MV>(next_c.wrapping_offset(col as isize * tile.c_step).wrapping_add(MV * S::LEN - 1));
                });
            }
            panels.add_to(&mut acc, None);
            return acc;
        }
        let rounds = panels.depth / ROUND;
        let columns = match LAYOUT {
            B_BY_COLUMNS => panels.columns(),
            _ => std::array::from_fn(|j| j as isize),
        };
        for col in rounds..NR / T::REALS {
            tile.prefetch_column::<S, MV>(next_c, col);
        }
        for round in 0..rounds {
            if round < NR / T::REALS {
                tile.prefetch_column::<S, MV>(next_c, round);
            }
            unroll!(line < (ROUND * size_of::<T>()).div_ceil(LINE) => {
                prefetch::<true>(ahead.wrapping_byte_add(line * LINE));
            });
            ahead = ahead.wrapping_add(ROUND);
            unroll!(_step < ROUND => {
                prefetch_vectors::<S, MV>(panels.a.wrapping_add(A_LEAD * MV * S::LEN));
                panels.step(&mut acc, columns, None);
                unroll!(j < NR => { unroll!(i < MV => { acc[j][i] = acc[j][i].ordered(); }); });
            });
        }
        for _ in 0..opaque_offset((panels.depth % ROUND) as isize) {
            panels.step(&mut acc, columns, None);
        }
        acc
    }
}

impl<T: Element, const LAYOUT: usize> Kernel<T, LAYOUT> for Column<'_, T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        with_largest_tile!(self.each_tile::<S, LAYOUT>());
    }
}
