//! Products computed as their transposes, in a copy of `c`.
//!
//! Where `b` lies by rows, the lanes can go along those. That fills them when `c` has few rows, and
//! a transposed `a` serves as it lies.

use super::blocked::Blocks;
use super::product::Product;
use super::tile::Tile;
use super::unpacked;
use crate::cpu::kernel::Kernel;
use crate::cpu::local::{chunks, matrix_at};
use crate::cpu::simd::Element;
use crate::cpu::system::{pool, scratch};
use crate::cpu::target::Target;
use crate::cpu::transfer::Transfer;
use crate::cpu::tuning::tuning;

/// Takes the transposed product, and the `blocks` for it. Without them it is computed unpacked.
#[inline(never)]
pub(super) unsafe fn compute<T: Element>(
    product: &Product<T>,
    blocks: Option<Blocks>,
    threads: usize,
) {
    let ((n, m, k), &Product { alpha, ref a, ref b, beta, ref c }) = (product.sizes(), product);
    let target = blocks.map_or(Target::current(), |it| it.target);
    let (len, height) = (target.len::<T>(), Tile::<T>::size(target).0);
    pool::split(threads, n, len, &|rows| {
        let all = target.vectors::<T>(rows.len()) * len;
        let wanted = (tuning().swapped_bytes / size_of::<T>()).min(m * all);
        scratch::with_room(wanted, |room: *mut T, capacity| {
            let step = match wanted.min(capacity) {
                fits if fits == m * all => all,
                fits if fits < m * height => fits / m / len * len,
                fits => fits / m / height * height,
            };
            for rows in chunks(rows, step) {
                let (a, own) = (a.block(rows.clone(), 0..k), c.matrix.block(rows, 0..m));
                let copy = matrix_at(room, own.rows, m, step);
                if beta != T::ZERO {
                    Transfer::plain(own, room, copy.col_step).call();
                }
                if let Some(blocks) = blocks {
                    let block = Product { alpha, a, b: *b, beta, c: copy.into() };
                    blocks.compute(&block, 0..copy.rows, 0..m);
                } else {
                    let mut tile = Tile::of(alpha, a.matrix, b.matrix, beta, copy);
                    unpacked::compute(&mut tile, 1, target.for_runs_of(copy.rows * size_of::<T>()));
                }
                Transfer::plain(copy.transpose(), own.at(0, 0), own.row_step).call();
            }
        });
    });
}
