//! A product that threads share while one of them has other work first: a factorization's look-ahead.

use super::blocked::Blocks;
use super::plan::{Plan, Route};
use super::product::Product;
use super::tile::Tile;
use crate::cpu::simd::Element;
use crate::cpu::system::pool;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Threads take ever fewer rows of `c` as they go, and so end together whenever the first joins in.
/// Each packs only its own rows of `a`.
pub(super) unsafe fn compute<T: Element>(product: &Product<T>, other: &(dyn Fn() + Sync)) {
    let (plan, (m, n, _)) = (Plan::new(product), product.sizes());
    let Plan { route: Route::Blocked(blocks), k_slices: 1, threads: threads @ 2.. } = plan else {
        other();
        return plan.execute(product);
    };
    let blocks = Blocks { packs_b: blocks.packs_b && !blocks.b_is_optional, ..blocks };
    let (grain, taken) = (2 * Tile::<T>::size(blocks.target).0, AtomicUsize::new(0));
    let end =
        |start: usize| m.min(start + ((m - start) / (threads + 1) + 1).next_multiple_of(grain));
    pool::run(threads, &|task| {
        if task == 0 {
            other();
        }
        while let Ok(start) =
            taken.fetch_update(Relaxed, Relaxed, |start| (start < m).then(|| end(start)))
        {
            blocks.compute(product, start..end(start), 0..n);
        }
    });
}
