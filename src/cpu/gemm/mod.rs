//! Matrix products. `plan.rs` chooses a route, and this file follows it.

mod block;
mod blocked;
mod column;
mod cost;
mod crossing;
mod deep;
mod dot_tile;
mod dots;
mod pack;
mod plan;
mod product;
mod streaming;
mod swapped;
pub(super) mod tile;
mod unpacked;

pub(super) use plan::Plan;
pub(super) use product::Product;

use super::kernel::per_type;
use super::level1::axpby;
use super::level2;
use super::local::{clear_imaginary_diagonal, place, run_at, update_stored};
use super::simd::Element;
use super::system::{pool, scratch};
use super::target::Target;
use crate::scalar::Scalar;
use crate::view::{Matrix, Rest, Shaped};
use blocked::Blocks;
use plan::Route;
use tile::Tile;

per_type!(fn tiny_kernel<T>() -> unsafe fn(&mut Tile<T>, isize, Target) = unpacked::compute);

/// Computes the product if it is too small to be worth a plan, and says whether it did. This is
/// inlined into the entry points, where most of it folds away.
#[inline(always)]
pub(super) unsafe fn direct_gemm<T: Scalar>(Product { alpha, a, b, beta, c }: Product<T>) -> bool {
    if !(a.is_plain() && b.is_plain() && c.is_plain()) {
        return false;
    }
    let (a, b, c) = (a.matrix, b.matrix, c.matrix);
    let (a, b, c) =
        if c.row_step == 1 { (a, b, c) } else { (b.transpose(), a.transpose(), c.transpose()) };
    if c.row_step != 1 || alpha == T::ZERO {
        return false;
    }
    let target = unpacked::target::<T>(c.rows, a.cols);
    if plan::is_one_tile(target, &a, &b) {
        Tile::of(alpha, a, b, beta, c).compute(target);
    } else if plan::is_tiny(&a, &b) {
        tiny_kernel::<T>()(&mut Tile::of(alpha, a, b, beta, c), a.row_step, target);
    } else {
        return false;
    }
    true
}

pub(super) unsafe fn gemm<T: Element>(product: &Product<T>) {
    let product = if product.c.is_by_columns() { product } else { &product.transpose() };
    Plan::new(product, true).execute(product);
}

impl Plan {
    /// The product is the one that was planned, or one with fewer rows or columns.
    #[inline(always)]
    pub(super) unsafe fn execute<T: Element>(&self, product: &Product<T>) {
        let Product { a, b, c, .. } = product;
        if c.matrix.rows == 0 || c.matrix.cols == 0 {
            return;
        }
        // A tile on the diagonal also sums what is not stored. Only in `syrk` does that mirror what is.
        let discards = !c.is_plain() && (c.rest == Rest::Hermitian || a.at(0, 0) != b.at(0, 0));
        clear_imaginary_diagonal(c);
        update_stored(c, discards, || match self.k_slices {
            1 => follow(&self.route, product, self.threads),
            _ => self.split_k(product),
        });
    }

    /// Sums each k-slice in a copy of `c`, and then adds the copies in order.
    #[inline(never)]
    unsafe fn split_k<T: Element>(&self, product: &Product<T>) {
        let Some(block) = scratch::Block::take() else {
            return follow(&self.route, product, self.threads);
        };
        let ((m, n, _), count) = (product.sizes(), self.k_slices);
        let partial = |slice: usize| block.start::<T>().add(slice * plan::slice_stride(m, n));
        pool::split(self.threads, count, 1, &|slices| {
            for slice in slices {
                let matrix = Matrix::column_major(place(partial(slice)), m, n, m as isize);
                let c = Shaped { matrix, ..product.c };
                follow(
                    &self.route,
                    &Product { beta: T::ZERO, c, ..product.k_slice(count, slice) },
                    1,
                );
            }
        });
        pool::split(pool::threads_to_move(count * m * n * size_of::<T>()), n, 1, &|cols| {
            for j in cols {
                let (column, start) =
                    (product.stored_column(j), j * m + product.c.stored_rows(j).start);
                for slice in 0..count {
                    let beta = if slice == 0 { product.beta } else { T::ONE };
                    axpby(T::ONE, run_at(partial(slice).add(start), column.len), beta, column);
                }
            }
        });
    }
}

#[inline(never)]
unsafe fn follow<T: Element>(route: &Route, product: &Product<T>, threads: usize) {
    let ((m, n, k), &Product { alpha, beta, .. }) = (product.sizes(), product);
    let tile = || Tile::of(alpha, product.a.matrix, product.b.matrix, beta, product.c.matrix);
    match *route {
        Route::Scale => {
            (0..n).map(|j| product.stored_column(j)).for_each(|y| axpby(T::ZERO, y, beta, y))
        }
        Route::Gemv { transposed } => {
            let Product { a, b, c, .. } = if transposed { product.transpose() } else { *product };
            let (x, y) = (b.matrix.column(0), c.matrix.column(0));
            level2::gemv(&level2::Product { alpha, a, x, beta, y });
        }
        Route::Dots { transposed, from_memory } => {
            pool::split(threads, if transposed { n } else { m }, dot_tile::ROWS, &|lines| {
                dots::compute(product, transposed, from_memory, lines)
            })
        }
        Route::Swapped(blocks) => swapped::compute(product, blocks, threads),
        Route::Deep => deep::Deep(&tile()).compute(unpacked::target::<T>(m, k)),
        Route::Unpacked => {
            unpacked::compute(&mut tile(), product.a.matrix.row_step, unpacked::target::<T>(m, k))
        }
        Route::Blocked(blocks) if threads == 1 => blocks.compute(product, 0..m, 0..n),
        Route::Blocked(blocks) => on_threads(product, blocks, threads),
    }
}

/// Each thread takes a rectangle of `c`, and so never waits for another.
#[inline(never)]
unsafe fn on_threads<T: Element>(product: &Product<T>, blocks: Blocks, threads: usize) {
    let (down, across, blocks) = plan::grid(product, blocks, threads);
    let (len, width) = (blocks.target.len::<T>(), Tile::<T>::size(blocks.target).1);
    pool::run(threads, down * across, &|task| {
        let cols = product.c.column_piece(width, across, task / down);
        let lines = product.c.block(0..product.sizes().0, cols.clone()).transpose();
        blocks.compute(product, lines.column_piece(len, down, task % down), cols);
    });
}
