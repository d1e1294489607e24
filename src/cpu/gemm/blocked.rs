//! One thread's share of a product: the loops over NC, KC and MC, which pack what the plan says.

use super::block::{Block, Prefetch};
use super::pack::Packing;
use super::product::Product;
use super::tile::Tile;
use crate::cpu::local::chunks;
use crate::cpu::simd::Element;
use crate::cpu::system::{level2_bytes, scratch};
use crate::cpu::target::Target;
use crate::cpu::tuning::tuning;
use std::ops::Range;

/// What the whole problem decides. KC sets the order of the sums, so no thread's share may.
#[derive(Clone, Copy)]
pub(super) struct Blocks {
    pub target: Target,
    pub kc: usize,
    pub packs_a: bool,
    pub packs_b: bool,
    /// `b` could serve as it lies, and is packed only for the many rows of `a` that go over it.
    pub b_is_optional: bool,
    pub prefetch: Prefetch,
}

/// The largest size up to `most` that cuts `len` into even pieces, as a multiple of `grain`.
#[inline(always)]
pub(super) fn even(len: usize, most: usize, grain: usize) -> usize {
    if len <= most {
        len
    } else {
        len.div_ceil(len.div_ceil(most)).next_multiple_of(grain).min(most)
    }
}

impl Blocks {
    /// Computes these rows and columns of the product.
    #[inline(never)]
    pub unsafe fn compute<T: Element>(
        &self,
        product: &Product<T>,
        rows: Range<usize>,
        cols: Range<usize>,
    ) {
        let &Self { target, mut kc, packs_a, packs_b, prefetch, .. } = self;
        let (Product { alpha, a, b, beta, c }, k) = (product, product.a.matrix.cols);
        let (height, width) = Tile::<T>::size(target);
        let unpacked = |rows: &Range<usize>, cols: &Range<usize>, depth: &Range<usize>| {
            let a = a.matrix.block(rows.clone(), depth.clone());
            let b = b.matrix.block(depth.clone(), cols.clone());
            let beta = if depth.start == 0 { *beta } else { T::ONE };
            let whole = Tile::of(*alpha, a, b, beta, c.matrix.block(rows.clone(), cols.clone()));
            let span = whole.c_step.unsigned_abs().saturating_mul(whole.cols);
            let c_from_memory = span >= tuning().prefetch_c_bytes / size_of::<T>();
            let (a_next, b_next) = (height as isize, width as isize * b.col_step);
            Block { whole, a_next, b_next, prefetch, c_from_memory }
        };

        let (of_a, of_b) = (Packing::new::<T>(target, height), Packing::new::<T>(target, width));
        // A block of `a` takes half of L2, up to a bound.
        let most = tuning().a_block_bytes.min(level2_bytes() / 2) / size_of::<T>();
        let mut mc = even(rows.len(), (most / (kc * height)).max(1) * height, height);
        let a_room = |mc: usize| if packs_a { mc.div_ceil(height) * of_a.step } else { 0 };
        let b_room = if packs_b { cols.len().div_ceil(width) * of_b.step } else { 0 };
        let wanted = (a_room(mc) + b_room) * kc;
        scratch::with_room(wanted, |packed_a: *mut T, len| {
            if wanted > len && len * size_of::<T>() == scratch::STACK_BYTES {
                (mc, kc) = (height, kc.min(len / (of_a.step + of_b.step)));
            }
            let nc = match packs_b && wanted > len {
                true => even(cols.len(), (len / kc - a_room(mc)) / of_b.step * width, width),
                false => cols.len(),
            };
            let packed_b = packed_a.add(a_room(mc) * kc);
            for cols in chunks(cols, nc) {
                let stored = c.rows_in(&cols);
                for depth in chunks(0..k, kc) {
                    if packs_b {
                        of_b.block(&b.transpose(), cols.clone(), depth.clone(), packed_b);
                    }
                    for rows in chunks(rows.start.max(stored.start)..rows.end.min(stored.end), mc) {
                        let mut block = unpacked(&rows, &cols, &depth);
                        let panels = &mut block.whole.panels;
                        if packs_a {
                            of_a.block(a, rows.clone(), depth.clone(), packed_a);
                            (panels.a, panels.conj_a) = (packed_a, false);
                            panels.a_step = of_a.step as isize;
                            block.a_next = (of_a.step * depth.len()) as isize;
                        }
                        if packs_b {
                            (panels.b, panels.conj_b) = (packed_b, false);
                            (panels.b_row_step, panels.b_col_step) = (of_b.step as isize, 1);
                            block.b_next = (of_b.step * depth.len()) as isize;
                        }
                        block.compute_with_helpers(target, &c.block(rows, cols.clone()));
                    }
                }
            }
        });
    }
}
