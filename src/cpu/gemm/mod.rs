//! Matrix products. `plan.rs` chooses a route, and this file follows it.

mod beside;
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
mod shaped;
mod streaming;
mod swapped;
pub(super) mod tile;
mod unpacked;

pub(super) use product::Product;

use super::kernel::per_type;
use super::level1::{Partials, axpby};
use super::level2;
use super::local::{Gemv, clear_imaginary_diagonal, matrix_at, update_stored};
use super::simd::Element;
use super::system::{pool, scratch, team};
use super::target::Target;
use crate::scalar::Scalar;
use crate::view::Shaped;
use blocked::Blocks;
use plan::{Plan, Route, Start};
use tile::Tile;

/// What takes a product of more than one tile. A tiny one is passed as a tile and the row step of `a`,
/// which take a quarter of the stores.
struct Drivers<T> {
    tiny: unsafe fn(&mut Tile<T>, isize, Target),
    planned: unsafe fn(&Product<T>),
    beside: unsafe fn(&Product<T>, &(dyn Fn() + Sync)),
    with_mirror_image: unsafe fn(&Product<T>) -> bool,
}

per_type! {
    fn drivers<T>() -> Drivers<T> = Drivers {
        tiny: unpacked::compute,
        planned,
        beside: beside::compute,
        with_mirror_image: shaped::with_mirror_image,
    }
}

/// This is inlined into the entry points, where most of it folds away.
#[inline(always)]
pub(super) unsafe fn gemm<T: Scalar>(product: Product<T>) {
    let product = product.transpose_if(!product.c.is_by_columns());
    let a_row_step = product.a.matrix.row_step;
    match plan::start(&product) {
        Start::OneTile(target) => product.tile().compute(target),
        Start::Tiny(target) => (drivers().tiny)(&mut product.tile(), a_row_step, target),
        Start::Planned => (drivers().planned)(&{ product }),
    }
}

/// Computes a general product while one thread first does the `other` work.
pub(super) unsafe fn beside<T: Scalar>(product: Product<T>, other: &(dyn Fn() + Sync)) {
    (drivers().beside)(&product.transpose_if(!product.c.is_by_columns()), other);
}

/// Adds a product and its mirror image to a triangle, and tells whether there was room.
pub(super) unsafe fn with_mirror_image<T: Scalar>(product: Product<T>) -> bool {
    (drivers().with_mirror_image)(&product.transpose_if(!product.c.is_by_columns()))
}

unsafe fn planned<T: Element>(product: &Product<T>) {
    if shaped::suits(product) {
        shaped::compute(product)
    } else {
        Plan::new(product).execute(product)
    }
}

impl Plan {
    #[inline(always)]
    unsafe fn execute<T: Element>(&self, product: &Product<T>) {
        let c = &product.c;
        if c.matrix.rows == 0 || c.matrix.cols == 0 {
            return;
        }
        clear_imaginary_diagonal(c);
        update_stored(
            c,
            product.discards(),
            #[inline(always)]
            || match self.k_slices {
                1 => follow(self.route, product, self.threads),
                _ => self.split_k(&{ *product }),
            },
        );
    }

    /// Sums each k-slice in a copy of `c`, and then adds the copies in order.
    #[inline(never)]
    unsafe fn split_k<T: Element>(self, product: &Product<T>) {
        let Some(block) = scratch::Block::take() else {
            return follow(self.route, product, self.threads);
        };
        let ((m, n, _), count) = (product.sizes(), self.k_slices);
        let stride = plan::slice_stride(m, n);
        let partial = |slice: usize| block.start::<T>().add(slice * stride);
        // With fewer k-slices than threads, each is cut between its rows too.
        let height = |blocks: Blocks| Tile::<T>::size(blocks.target).0;
        let down = match self.route {
            Route::Blocked(blocks) => (self.threads / count).clamp(1, m.div_ceil(height(blocks))),
            _ => 1,
        };
        team::split(self.threads, plan::shares(product), count * down, 1, |tasks| {
            for (slice, piece) in tasks.map(|task| (task / down, task % down)) {
                let c = Shaped { matrix: matrix_at(partial(slice), m, n, m), ..product.c };
                let terms = Product { beta: T::ZERO, c, ..product.k_slice(count, slice) };
                match self.route {
                    Route::Blocked(blocks) => {
                        blocks.compute(&terms, pool::piece(m, height(blocks), down, piece), 0..n)
                    }
                    route => follow(route, &terms, 1),
                }
            }
        });
        pool::split(pool::threads_to_move(count * m * n * size_of::<T>()), m * n, 16, &|own| {
            for j in own.start / m..own.end.div_ceil(m) {
                let stored = product.c.stored_rows(j);
                let top = stored.start.max(own.start.saturating_sub(j * m));
                let rows = top..stored.end.min(own.end - j * m).max(top);
                Partials { first: partial(0).add(j * m + top), len: rows.len(), stride, count }
                    .add_to(product.beta, product.c.matrix.column(j).part(rows));
            }
        });
    }
}

/// What is not inlined here gets a copy of the product, so that the other routes keep it in registers.
#[inline(always)]
unsafe fn follow<T: Element>(route: Route, product: &Product<T>, threads: usize) {
    let ((m, n, k), &Product { alpha, beta, .. }) = (product.sizes(), product);
    match route {
        Route::Scale => {
            let product = *product;
            (0..n).map(|j| product.stored_column(j)).for_each(|y| axpby(T::ZERO, y, beta, y))
        }
        Route::Gemv { transposed } => {
            let Product { a, b, c, .. } = product.transpose_if(transposed);
            let (x, y) = (b.matrix.column(0), c.matrix.column(0));
            level2::gemv(&Gemv { alpha, a, x, beta, y });
        }
        Route::Dots { transposed, from_memory } => {
            dots::compute(product.transpose_if(transposed), from_memory, threads)
        }
        Route::Swapped(blocks) => swapped::compute(&product.transpose(), blocks, threads),
        Route::Deep => deep::Deep(&product.tile()).compute(unpacked::target::<T>(m, k)),
        Route::Unpacked => unpacked::compute(
            &mut product.tile(),
            product.a.matrix.row_step,
            unpacked::target::<T>(m, k),
        ),
        Route::Blocked(blocks) if threads == 1 => blocks.compute(&{ *product }, 0..m, 0..n),
        Route::Blocked(blocks) => on_threads(&{ *product }, blocks, threads),
    }
}

/// Each thread takes a rectangle of `c`, and packs for itself.
#[inline(never)]
unsafe fn on_threads<T: Element>(product: &Product<T>, blocks: Blocks, threads: usize) {
    let (down, across, blocks) = plan::grid(product, blocks, threads);
    let (len, width) = (blocks.target.len::<T>(), Tile::<T>::size(blocks.target).1);
    team::run(down * across, plan::shares(product), &|task| {
        let cols = product.c.column_piece(width, across, task / down);
        let lines = product.c.block(0..product.sizes().0, cols.clone()).transpose();
        blocks.compute(product, lines.column_piece(len, down, task % down), cols);
    });
}
