//! Matrix products: picks a path by the shape, and shares the work among threads.

mod block;
mod column;
mod cost;
mod crossing;
mod deep;
mod dot_tile;
mod dots;
mod flipped;
pub(super) mod pack;
mod serial;
pub(super) mod small;
mod streaming;
mod team;
pub(super) mod tile;

use super::level1::axpby;
use super::level2;
use super::local::{clear_imaginary_diagonal, parts_within, place, run_at};
use super::simd::Element;
use super::system::{pool, scratch};

use crate::view::{Matrix, Shaped, Vector};

use dots::Dots;
use serial::Plan;
use tile::{Panels, Tile};

/// The multiply-adds, weighted as in [`work`], that repay a thread.
const SHARE: usize = 1 << 19;
/// The multiply-adds that take as long as updating an entry of `c` in the second-level cache.
const UPDATE: usize = 4;
/// The multiply-adds that are lost when two threads write the same cache line of `c`.
const SHARED_LINE: usize = 4096;
/// Up to this size a lone column goes by tiles. Under [`dots::LEAST_DEPTH`] it then gets the bits
/// that it would have among others, which LAPACK's testers compare. Beyond it, `gemv` is much faster.
const SAME_AS_TILES: usize = 64;
/// A product with no more entries than this may be cut along its depth.
const FEW_ENTRIES: usize = 128 * 128;
/// The least depth of such a part, which repays adding it to the others.
const PART_DEPTH: usize = 512;

/// `c = alpha a b + beta c`, as [`crate::matmul::Matmul`] describes it.
#[derive(Clone, Copy)]
pub(super) struct Product<T> {
    pub alpha: T,
    pub a: Shaped<T>,
    pub b: Shaped<T>,
    pub beta: T,
    pub c: Shaped<T>,
}

impl<T: Copy> Tile<T> {
    /// The columns of `a` and `c` must be contiguous.
    #[inline(always)]
    fn of(alpha: T, a: Matrix<T>, b: Matrix<T>, beta: T, c: Matrix<T>) -> Self {
        let panels = Panels {
            depth: a.cols,
            a: a.at(0, 0),
            a_step: a.col_step,
            b: b.at(0, 0),
            b_row_step: b.row_step,
            b_col_step: b.col_step,
            conj_a: a.conj,
            conj_b: b.conj,
        };
        Self { panels, alpha, beta, c: c.at(0, 0), c_step: c.col_step, rows: c.rows, cols: c.cols }
    }
}

/// Multiply-adds times the bytes of a real. A thin product counts as wider: it waits for memory.
#[inline(always)]
fn work<T: Element>(entries: usize, (m, n, k): (usize, usize, usize)) -> usize {
    let terms = (entries + 4 * (m + n)).saturating_mul(k * T::PARTS);
    terms.saturating_add(entries * UPDATE).saturating_mul(size_of::<T>())
}

pub(super) unsafe fn gemm<T: Element>(product: &Product<T>) {
    let transposed;
    let product = if product.c.is_by_columns() {
        product
    } else {
        transposed = product.transpose();
        &transposed
    };
    let (m, n, k) = product.sizes();
    if m == 0 || n == 0 {
        return;
    }
    clear_imaginary_diagonal(&product.c);
    if k == 0 || product.alpha == T::ZERO {
        for j in 0..n {
            let column = product.stored_column(j);
            axpby(T::ZERO, column, product.beta, column);
        }
    } else if n == 1 && m.max(k) > SAME_AS_TILES && product.b.dense().is_some() {
        product.as_gemv();
    } else if m == 1 && n.max(k) > SAME_AS_TILES && product.a.dense().is_some() {
        product.transpose().as_gemv();
    } else if !product.compute_in_parts() {
        product.compute(pool::threads_for(product.work(), SHARE), 1);
    }
    clear_imaginary_diagonal(&product.c);
}

impl<T: Element> Product<T> {
    #[inline(always)]
    fn sizes(&self) -> (usize, usize, usize) {
        (self.c.matrix.rows, self.c.matrix.cols, self.a.matrix.cols)
    }

    #[inline(always)]
    fn work(&self) -> usize {
        let (m, n, k) = self.sizes();
        let entries = if self.c.lowest == 0 || self.c.highest == 0 { m * n / 2 } else { m * n };
        work::<T>(entries, (m, n, k))
    }

    fn transpose(&self) -> Self {
        Self { a: self.b.transpose(), b: self.a.transpose(), c: self.c.transpose(), ..*self }
    }

    fn stored_column(&self, j: usize) -> Vector<T> {
        self.c.matrix.column(j).part(self.c.stored_rows(j))
    }

    unsafe fn as_gemv(&self) {
        let (x, y) = (self.b.matrix.column(0), self.c.matrix.column(0));
        level2::gemv(&level2::Product { alpha: self.alpha, a: self.a, x, beta: self.beta, y });
    }

    /// Gives each thread a rectangle of `c`. They share nothing, and so never wait for each other.
    /// This is one of so many `parts` of the depth, which together decide what comes from memory.
    unsafe fn compute(&self, threads: usize, parts: usize) {
        if let Some(dots) = Dots::new(self) {
            return pool::split(threads, dots.c.rows, dot_tile::ROWS, &|rows| {
                dots.compute(rows, parts)
            });
        }
        if flipped::compute(self, threads, parts) {
            return;
        }
        let ((m, n, _), plan) = (self.sizes(), Plan::new(self, parts));
        if threads == 1 {
            return plan.compute(self, 0..m, 0..n);
        }
        if team::compute(self, plan, threads) {
            return;
        }
        let grain = (plan.target.len::<T>(), Tile::<T>::size(plan.target).1);
        let most_rows = |down: usize| m.div_ceil(down).next_multiple_of(grain.0);
        // The time of the largest rectangle: its entries, and fetching its rows of `a` and columns of `b`.
        let time = |&(down, across): &(usize, usize)| {
            let rows = most_rows(down);
            let cols = n.div_ceil(across).next_multiple_of(grain.1);
            let plan = plan.for_rows::<T>(rows);
            let fetch = |packs: bool| if packs { 16 } else { 8 };
            let shared_lines = if down > 1 { cols * SHARED_LINE / plan.depth } else { 0 };
            shared_lines + rows * cols + rows * fetch(plan.packs_a) + cols * fetch(plan.packs_b)
        };
        let grids = (1..=threads).map(|down| (down, threads / down));
        let (down, across) = grids.min_by_key(time).unwrap_or((1, 1));
        let plan = plan.for_rows::<T>(most_rows(down));
        pool::run(threads, down * across, &|task| {
            let cols = self.c.column_piece(grain.1, across, task / down);
            let rows = self.c.block(0..m, cols.clone()).transpose().column_piece(
                grain.0,
                down,
                task % down,
            );
            plan.compute(self, rows, cols);
        });
    }

    /// Cuts a deep product of few entries along its depth, and says whether it did. The parts depend
    /// on the sizes alone.
    unsafe fn compute_in_parts(&self) -> bool {
        let (m, n, k) = self.sizes();
        if k < 2 * PART_DEPTH || m * n > FEW_ENTRIES || self.a.is_mirrored() || self.b.is_mirrored()
        {
            return false;
        }
        // Parts start on cache lines of their own.
        let stride = (m * n).next_multiple_of(16);
        let most = (scratch::BLOCK_BYTES / size_of::<T>() / stride).min(64);
        // Each part starts its streams from memory afresh, so there are many only if they are long.
        let shares = self.work() / SHARE;
        let worth = shares.min(8).max(shares / 4);
        let parts = parts_within((k / PART_DEPTH.max(2 * m.max(n))).min(worth).min(most));
        let Some(block) = (parts > 1).then(scratch::Block::take).flatten() else { return false };
        let partial = |part: usize| block.start::<T>().add(part * stride);

        pool::split(pool::threads_for(self.work(), SHARE), parts, 1, &|mine| {
            for part in mine {
                let depth = pool::piece(k, 16, parts, part);
                let c = Shaped {
                    matrix: Matrix::column_major(place(partial(part)), m, n, m as isize),
                    ..self.c
                };
                let (a, b) = (self.a.block(0..m, depth.clone()), self.b.block(depth, 0..n));
                Self { alpha: self.alpha, a, b, beta: T::ZERO, c }.compute(1, parts);
            }
        });
        pool::split(pool::threads_for(parts * m * n * size_of::<T>(), 64 << 10), n, 1, &|cols| {
            for j in cols {
                let (column, start) = (self.stored_column(j), j * m + self.c.stored_rows(j).start);
                for part in 0..parts {
                    let beta = if part == 0 { self.beta } else { T::ONE };
                    axpby(T::ONE, run_at(partial(part).add(start), column.len), beta, column);
                }
            }
        });
        true
    }
}
