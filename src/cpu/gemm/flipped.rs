//! Products computed as their transposes, in a copy of `c`.
//!
//! Where `b` lies by rows, the lanes can go along those. That fills them when `c` has few rows, and
//! a transposed `a` serves as it lies.

use super::cost::Costs;
use super::serial::Plan;
use super::tile::Tile;
use super::{Product, small};
use crate::cpu::local::{chunks, place};
use crate::cpu::simd::Element;
use crate::cpu::system::pool;
use crate::cpu::system::scratch::{self, STACK_BYTES, Stack};
use crate::cpu::target::{Kernel, Target};
use crate::cpu::transfer::Transfer;
use crate::view::Matrix;

/// A shallower product cannot repay transposing `c`.
pub(super) const LEAST_DEPTH: usize = 8;
/// The most that a large product's copy takes, so that it stays in the second-level cache.
const COPY_BYTES: usize = 96 << 10;

/// Has `compute` update the transpose of `c` in `room`, whose columns are `step` apart.
#[inline(always)]
unsafe fn in_copy<T: Element>(
    c: Matrix<T>,
    beta: T,
    (room, step): (*mut T, usize),
    compute: impl FnOnce(Matrix<T>),
) {
    let copy = Matrix::column_major(place(room), c.cols, c.rows, step as isize);
    if beta != T::ZERO {
        Transfer::plain(c.transpose(), room, copy.col_step).call();
    }
    compute(copy);
    Transfer::plain(copy.transpose(), c.at(0, 0), c.col_step).call();
}

/// Computes a small product.
#[inline(never)]
pub(super) unsafe fn compute_small<T: Element>(whole: &Tile<T>, a_row_step: isize) {
    let (a, b, c) = whole.operands(a_row_step);
    let (mut room, target) = (Stack::<STACK_BYTES>::new(), Target::current());
    for cols in chunks(0..c.cols, 2 * small::LARGEST) {
        let step = target.vectors::<T>(cols.len()) * target.len::<T>();
        let most = (STACK_BYTES / size_of::<T>()) >> step.next_power_of_two().ilog2();
        let b = b.block(0..b.rows, cols.clone()).transpose();
        for rows in chunks(0..c.rows, most) {
            let a = a.block(rows.clone(), 0..a.cols).transpose();
            in_copy(c.block(rows, cols.clone()), whole.beta, (room.start(), step), |copy| {
                let mut tile = Tile::of(whole.alpha, b, a, whole.beta, copy);
                small::by_tiles(&mut tile, target.for_runs_of(copy.rows * size_of::<T>()));
            });
        }
    }
}

/// Computes the product if that is faster this way, and says whether it did.
#[inline(always)]
pub(super) unsafe fn compute<T: Element>(
    product: &Product<T>,
    threads: usize,
    parts: usize,
) -> bool {
    let ((m, n, k), Product { a, b, beta, c, .. }) = (product.sizes(), product);
    // With more rows, both ways pack a large `b`.
    let most_rows = match n.max(k) <= small::LARGEST {
        true => small::LARGEST,
        false => 4 * Tile::<T>::size(Target::current()).1,
    };
    let (target, a_by_rows) = (Target::current(), !a.matrix.is_by_columns());
    let costs = Costs { target, cols: n, depth: k, a_by_rows, b_by_rows: true, beta: *beta };
    let suits = b.matrix.col_step == 1
        && m <= most_rows
        && k >= LEAST_DEPTH
        && !a.is_mirrored()
        && !b.is_mirrored()
        && c.dense().is_some()
        && costs.flipped(m) < costs.straight(m);
    if suits {
        compute_large(product, threads, parts);
    }
    suits
}

#[inline(never)]
unsafe fn compute_large<T: Element>(product: &Product<T>, threads: usize, parts: usize) {
    let ((m, n, k), flipped) = (product.sizes(), product.transpose());
    let plan = Plan::new(&flipped, parts);
    let (len, height) = (plan.target.len::<T>(), Tile::<T>::size(plan.target).0);
    pool::split(threads, n, len, &|cols| {
        let wanted = (COPY_BYTES / size_of::<T>()).min(m * (cols.len() + len));
        scratch::with_room(wanted, |room: *mut T, capacity| {
            let most = wanted.min(capacity) / m;
            let step = if most > cols.len() || most < height {
                most / len * len
            } else {
                most / height * height
            };
            for cols in chunks(cols, step) {
                let a = flipped.a.block(cols.clone(), 0..k);
                let c = product.c.matrix.block(0..m, cols);
                in_copy(c, product.beta, (room, step), |copy| {
                    plan.compute(&Product { a, c: copy.into(), ..flipped }, 0..copy.rows, 0..m);
                });
            }
        });
    });
}
