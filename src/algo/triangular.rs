//! Triangular products and solves: one recursion down to the back end's small block.

use crate::backend::{Backend, Gemv, Map, Routine, Triangular};
use crate::coef::Coef;
use crate::matmul::Matmul;
use crate::scalar::Scalar;
use crate::view::{Fill, Matrix, Rest, Shaped};
use std::ops::Range;

impl<T: Scalar> Routine for Triangular<T> {
    #[inline(always)]
    fn run<B: Backend>(&self, on: &B) -> Result<(), B::Error> {
        let block = on.triangular_block(self);
        if self.b.rows <= block { on.triangular(*self) } else { { *self }.in_halves(on, block) }
    }
}

impl<T: Scalar> Triangular<T> {
    fn in_halves<B: Backend>(&self, on: &B, block: usize) -> Result<(), B::Error> {
        let Self { solve, alpha, t, b } = *self;
        let (free, bound) = halves(&t, block);
        let rows = |rows: &Range<usize>| b.block(rows.clone(), 0..b.cols);
        let diagonal = |half: &Range<usize>, alpha| {
            Self { solve, alpha, t: t.block(half.clone(), half.clone()), b: rows(half) }.run(on)
        };
        let coupling = t.block(bound.clone(), free.clone());
        if solve {
            diagonal(&free, alpha)?;
            accumulate(on, alpha.gate(-1), &coupling, rows(&free), alpha, rows(&bound))?;
            diagonal(&bound, alpha.gate(1))
        } else {
            diagonal(&bound, alpha)?;
            accumulate(on, alpha, &coupling, rows(&free), Coef::ONE, rows(&bound))?;
            diagonal(&free, alpha)
        }
    }
}

/// Cuts a triangle's rows at a multiple of `block` near the middle: into the half that involves
/// only its own columns, and the half that involves both.
pub(super) fn halves<T: Scalar>(t: &Shaped<T>, block: usize) -> (Range<usize>, Range<usize>) {
    let order = t.matrix.rows;
    let middle = order.div_ceil(block) / 2 * block;
    match t.fill() {
        Fill::Lower => (0..middle, middle..order),
        Fill::Upper => (middle..order, 0..middle),
    }
}

/// `c = alpha a b + beta c`, where `a` is a block of a triangle that is clear of the diagonal.
// Inlined, its arguments would swell every frame of the recursion, and stacks may be small.
#[inline(never)]
fn accumulate<T: Scalar, B: Backend>(
    on: &B,
    alpha: Coef<T>,
    a: &Shaped<T>,
    b: Matrix<T>,
    beta: Coef<T>,
    c: Matrix<T>,
) -> Result<(), B::Error> {
    if b.cols > 1 {
        return on.matmul(Matmul::in_place(alpha, a.matrix, b, beta, c));
    }
    let (x, y) = (b.column(0), c.column(0));
    if let Some(dense) = a.dense() {
        return on.gemv(Gemv { alpha, a: dense.into(), x, beta, y });
    }
    // A band fills only a corner of the block. Beta is one there, so the other rows can be left.
    let stored = |shaped: Shaped<T>| {
        shaped.stored_rows(0).start..shaped.stored_rows(shaped.matrix.cols - 1).end
    };
    let (rows, cols) = (stored(*a), stored(a.transpose()));
    if rows.is_empty() || cols.is_empty() {
        return Ok(());
    }
    let a = Shaped { rest: Rest::Absent, ..a.block(rows.clone(), cols.clone()) };
    on.gemv(Gemv { alpha, a, x: x.part(cols), beta, y: y.part(rows) })
}

/// A triangular problem whose right-hand side may start out in another matrix.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TriangularFrom<T: Scalar> {
    pub from: Option<Matrix<T>>,
    pub problem: Triangular<T>,
}

impl<T: Scalar> Routine for TriangularFrom<T> {
    #[inline(always)]
    fn run<B: Backend>(&self, on: &B) -> Result<(), B::Error> {
        let Triangular { alpha, b: c, .. } = self.problem;
        if let Some(a) = self.from {
            on.map(Map::Geam { alpha: alpha.gate(1), a, beta: Coef::ZERO, b: c, c })?;
        }
        self.problem.run(on)
    }
}
