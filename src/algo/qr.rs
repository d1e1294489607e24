//! The QR factorization by Householder reflections, and least squares.

use super::blocks::{add_product, half, solve, subtract_product};
use crate::backend::{Backend, Map, Routine, Triangular};
use crate::coef::Coef;
use crate::panel::{Factorization, Info, Panel, Reflection};
use crate::scalar::Scalar;
use crate::status::{self, Error, Status};
use crate::view::{Fill, Matrix, Place, Rest, Shaped, Vector};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// The reflections that are applied together, and the columns that take them at a time.
const BLOCK: usize = 64;
const BLOCK_COLS: usize = 1024;
/// Fewer columns do not repay a block's own product.
const FEWEST_COLS: usize = 8;

/// `a = Q R` in place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Qr<T> {
    pub a: Matrix<T>,
    pub tau: Place<T>,
}

impl<T: Scalar> Qr<T> {
    /// `c = Qᴴ c`, or `c = Q c`. A conjugated `a` stands for the conjugate of Q.
    fn reflection(&self, adjoint: bool, c: Matrix<T>) -> Reflection<T> {
        let tau = Vector::new(self.tau, self.a.cols, 1);
        let tau = tau.conj_if(T::COMPLEX && adjoint != self.a.is_conj());
        Reflection { v: self.a, tau, backward: !adjoint, c }
    }
}

impl<T: Scalar> Routine for Qr<T> {
    fn run<B: Backend>(&self, on: &B) -> Result<(), B::Error> {
        let Self { mut a, mut tau } = *self;
        while a.rows > 0 && a.cols > on.panel_cols::<T>(Factorization::Qr, a.rows) {
            let split = half(a.cols).min(BLOCK).min(a.rows);
            let left = Self { a: a.block(0..a.rows, 0..split), tau };
            left.run(on)?;
            left.reflection(true, a.block(0..a.rows, split..a.cols)).run(on)?;
            (a, tau) = (a.block(split..a.rows, split..a.cols), tau.add(split as isize));
        }
        on.panel(&Panel::Qr { a, tau })
    }
}

impl<T: Scalar> Routine for Reflection<T> {
    fn run<B: Backend>(&self, on: &B) -> Result<(), B::Error> {
        let Self { v, tau, backward, c } = *self;
        let (blocks, order) = (v.cols.div_ceil(BLOCK), v.cols.min(BLOCK));
        let by_blocks = |on: &B, room| {
            (0..blocks).try_for_each(|number| {
                let first = BLOCK * if backward { blocks - 1 - number } else { number };
                let (rows, own) = (first..v.rows, first..v.cols.min(first + BLOCK));
                let (v, c) = (v.block(rows.clone(), own.clone()), c.block(rows, 0..c.cols));
                Self { v, tau: tau.part(own), backward, c }.as_products(on, room)
            })
        };
        let room = order * (order + c.cols.min(BLOCK_COLS));
        if c.cols >= FEWEST_COLS && order > 0 && on.with_room(room, &by_blocks)? {
            return Ok(());
        }
        on.panel(&Panel::Reflect(*self))
    }
}

impl<T: Scalar> Reflection<T> {
    /// Reflection j subtracts `v y` for `y = tau (vᴴ c - vᴴ Σ v' y')`, where the sum is over those
    /// before it. So all of Y is one triangular solve, which divides by no tau.
    fn as_products<B: Backend>(&self, on: &B, room: Place<T>) -> Result<(), B::Error> {
        let Self { v, tau, backward, c } = *self;
        let (order, adjoint) = (v.cols, |a: Matrix<T>| a.transpose().conj_if(T::COMPLEX));
        let v1 = Shaped::triangle(v.block(0..order, 0..order), Fill::Lower, Rest::UnitDiagonal);
        let v2 = v.block(order..v.rows, 0..order);
        let multiply = |t, b| Triangular { solve: false, alpha: Coef::ONE, t, b }.run(on);
        let add = |alpha, a, beta, c| on.map(Map::Geam { alpha, a, beta, b: c, c });
        // Replaces the first rows of a matrix by diag(tau) Vᴴ times all of it.
        let project = |top: Matrix<T>, rest| {
            multiply(v1.transpose().conj_if(T::COMPLEX), top)?;
            add_product(on, T::ONE, adjoint(v2), rest, top.into())?;
            on.map(Map::ScaleRows { x: tau, a: top, c: top })
        };
        let gram = Matrix::column_major(room, order, order, order as isize);
        add(Coef::ZERO, gram, Coef::ZERO, gram)?;
        on.map(Map::Invert { x: None, y: gram.diagonal() })?;
        multiply(v1, gram)?;
        project(gram, v2)?;
        let fill = if backward { Fill::Upper } else { Fill::Lower };
        (0..c.cols).step_by(BLOCK_COLS).try_for_each(|first| {
            let cols = first..c.cols.min(first + BLOCK_COLS);
            let y = Matrix { cols: cols.len(), ..gram.block(0..order, order..order) };
            let (c1, c2) = (c.block(0..order, cols.clone()), c.block(order..c.rows, cols));
            add(Coef::ONE, c1, Coef::ZERO, y)?;
            project(y, c2)?;
            solve(on, T::ONE, Shaped::triangle(gram, fill, Rest::UnitDiagonal), y)?;
            subtract_product(on, v2, y, c2.into())?;
            multiply(v1, y)?;
            add(Coef::Value(-T::ONE), y, Coef::ONE, c1)
        })
    }
}

/// The least-squares solution of `M x = b` for a tall M, or else the solution of least norm.
#[derive(Debug)]
pub(crate) struct LeastSquares<T> {
    /// It is no wider than tall, and is overwritten by its factors.
    pub a: Matrix<T>,
    /// M is the conjugate of `a`.
    pub conjugated: bool,
    /// M is the adjoint of that.
    pub adjoint: bool,
    /// It has the rows of `a`.
    pub b: Matrix<T>,
    pub info: Info,
    /// There was no room for the reflections' factors.
    pub is_starved: AtomicBool,
}

impl<T: Scalar> Routine for LeastSquares<T> {
    fn run<B: Backend>(&self, on: &B) -> Result<(), B::Error> {
        let Self { a, conjugated, adjoint, b, info, .. } = *self;
        let (order, cols) = (a.cols, 0..b.cols);
        let (top, rest) = (b.block(0..order, cols.clone()), b.block(order..b.rows, cols));
        let work = |on: &B, tau| {
            Qr { a, tau }.run(on)?;
            let q = Qr { a: a.conj_if(T::COMPLEX && conjugated), tau };
            let r = Shaped::triangle(q.a.block(0..order, 0..order), Fill::Upper, Rest::Absent);
            on.panel(&Panel::FindZero { x: r.matrix.diagonal(), info })?;
            if on.has_failed(info) {
                Ok(())
            } else if adjoint {
                solve(on, T::ONE, r.transpose().conj_if(T::COMPLEX), top)?;
                let (zero, c) = (Coef::ZERO, rest);
                on.map(Map::Geam { alpha: zero, a: c, beta: zero, b: c, c })?;
                q.reflection(false, b).run(on)
            } else {
                q.reflection(true, b).run(on)?;
                solve(on, T::ONE, r, top)
            }
        };
        self.is_starved.fetch_or(!on.with_room(order, &work)?, Relaxed);
        Ok(())
    }

    fn outcome(&self) -> status::Result<()> {
        let why = "there is no workspace for min(m, n) numbers for each member of the batch";
        if self.is_starved.load(Relaxed) {
            Err(Error::new(Status::MemoryError, why))
        } else {
            Ok(())
        }
    }
}
