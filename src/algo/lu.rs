//! The LU factorization, and the solves and the inverse that use factors.

use super::blocks::{Quarters, half, solve, subtract_product};
use crate::backend::{Backend, Map, Routine};
use crate::coef::Coef;
use crate::matmul::Matmul;
use crate::panel::{Factored, Factorization, Factors, Info, Panel, Pivots};
use crate::scalar::Scalar;
use crate::view::{Fill, Matrix, Rest, Shaped};
use std::iter::successors;
use std::ops::Range;

/// `a = P L U` in place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lu<T> {
    pub a: Matrix<T>,
    pub pivots: Option<Pivots>,
    pub info: Info,
}

fn swap<T: Scalar, B: Backend>(
    on: &B,
    a: Matrix<T>,
    pivots: Option<Pivots>,
    count: usize,
    backward: bool,
) -> Result<(), B::Error> {
    pivots.map_or(Ok(()), |pivots| on.panel(&Panel::Swap { a, pivots, count, backward }))
}

impl<T: Scalar> Routine for Lu<T> {
    #[inline(always)]
    fn run<B: Backend>(&self, on: &B) -> Result<(), B::Error> {
        let Self { a, pivots, info } = *self;
        let (rows, cols) = (a.rows, a.cols);
        if rows == 0 || cols <= on.panel_cols::<T>(Factorization::Lu, rows) {
            return on.panel(&Panel::Lu { a, pivots, info });
        }
        match on.look_ahead_cols::<T>(cols) {
            Some(_) if rows >= cols => { *self }.looking_ahead(on),
            _ => { *self }.in_halves(on),
        }
    }
}

impl<T: Scalar> Lu<T> {
    /// From this row and column on, and with so many columns.
    fn part(&self, first: usize, cols: usize) -> Self {
        let a = self.a.block(first..self.a.rows, first..first + cols);
        Self { a, pivots: self.pivots.map(|it| it.below(first)), info: self.info.after(first) }
    }

    /// Blocks of columns from left to right. The next one is updated first, and is factored while the
    /// rest is updated. Each gets the later blocks' swaps at the end, in one pass.
    #[inline(never)]
    fn looking_ahead<B: Backend>(&self, on: &B) -> Result<(), B::Error> {
        let (rows, cols) = (self.a.rows, self.a.cols);
        let width = |first| on.look_ahead_cols::<T>(cols - first).unwrap_or(cols - first);
        let starts = || successors(Some(0), |first| Some(first + width(*first)));
        let blocks =
            || starts().map(|first| first..first + width(first)).take_while(|it| it.end < cols);
        self.part(0, width(0)).run(on)?;
        for Range { start, end } in blocks() {
            let (Self { a, pivots, .. }, next) = (self.part(start, cols - start), width(end));
            let Quarters { a11, a12, a21, a22 } = Quarters::of(a, end - start);
            swap(on, a.block(0..a.rows, a11.cols..a.cols), pivots, a11.cols, false)?;
            solve(on, T::ONE, Shaped::triangle(a11, Fill::Lower, Rest::UnitDiagonal), a12)?;
            let update = |own: Range<usize>| {
                let (b, c) = (a12.block(0..a12.rows, own.clone()), a22.block(0..a22.rows, own));
                Matmul::in_place(Coef::Value(-T::ONE), a21, b, Coef::ONE, c)
            };
            on.matmul(update(0..next))?;
            on.matmul_beside::<T>(update(next..a22.cols), &self.part(end, next))?;
        }
        blocks().try_for_each(|Range { start, end }| {
            let pivots = self.pivots.map(|it| it.below(end));
            swap(on, self.a.block(end..rows, start..end), pivots, cols - end, false)
        })
    }

    #[inline(never)]
    fn in_halves<B: Backend>(&self, on: &B) -> Result<(), B::Error> {
        let (Self { a, pivots, .. }, Matrix { rows, cols, .. }) = (*self, self.a);
        let split = if rows < cols { rows } else { half(cols) };
        let Quarters { a11, a12, a21, a22 } = Quarters::of(a, split);
        self.part(0, split).run(on)?;
        swap(on, a.block(0..rows, split..cols), pivots, split, false)?;
        solve(on, T::ONE, Shaped::triangle(a11, Fill::Lower, Rest::UnitDiagonal), a12)?;
        if split == rows {
            return Ok(());
        }
        subtract_product(on, a21, a12, a22.into())?;
        let rest = self.part(split, cols - split);
        rest.run(on)?;
        swap(on, a21, rest.pivots, cols - split, false)
    }
}

/// Overwrites `b` with the solution.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Solve<T> {
    pub factors: Factors<T>,
    pub b: Matrix<T>,
}

impl<T: Scalar> Routine for Solve<T> {
    #[inline]
    fn run<B: Backend>(&self, on: &B) -> Result<(), B::Error> {
        let Self { factors, b } = *self;
        if b.rows <= on.solve_order::<T>() {
            return on.panel(&Panel::Solve { factors, b });
        }
        let pivots_of = |form| factors.pivots.filter(|_| factors.form == form);
        swap(on, b, pivots_of(Factored::Lu), b.rows, false)?;
        factors.triangles().into_iter().try_for_each(|t| solve(on, T::ONE, t, b))?;
        swap(on, b, pivots_of(Factored::TransposedLu), b.rows, true)
    }
}

/// The inverse of P L U. It needs no workspace, even in place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LuInverse<T> {
    pub factors: Factors<T>,
    /// `None` in place.
    pub into: Option<Matrix<T>>,
    pub info: Info,
}

impl<T: Scalar> Routine for LuInverse<T> {
    fn run<B: Backend>(&self, on: &B) -> Result<(), B::Error> {
        let Self { factors: factors @ Factors { a, pivots, .. }, into, info } = *self;
        let c = into.unwrap_or(a);
        if a.rows <= on.solve_order::<T>() {
            return on.panel(&Panel::Invert { factors, into: c, info: Some(info) });
        }
        on.panel(&Panel::FindZero { x: a.diagonal(), info })?;
        if on.has_failed(info) {
            return Ok(());
        } else if into.is_some() {
            on.map(Map::Geam { alpha: Coef::ONE, a, beta: Coef::ZERO, b: c, c })?;
        }
        invert(on, c)?;
        swap(on, c.transpose(), pivots, c.rows, true)
    }
}

/// Replaces L and U by U⁻¹ L⁻¹. With Y and Z for the corners of those two inverses, that is
/// `[(L₁₁ U₁₁)⁻¹ + Y Z, Y L₂₂⁻¹; U₂₂⁻¹ Z, (L₂₂ U₂₂)⁻¹]`.
fn invert<T: Scalar, B: Backend>(on: &B, a: Matrix<T>) -> Result<(), B::Error> {
    let factors = |a| Factors { form: Factored::Lu, a, pivots: None };
    if a.rows <= on.solve_order::<T>() {
        return on.panel(&Panel::Invert { factors: factors(a), into: a, info: None });
    }
    let Quarters { a11, a12: y, a21: z, a22 } = Quarters::of(a, half(a.rows));
    let ([l11, u11], [l22, u22]) = (factors(a11).triangles(), factors(a22).triangles());
    // Y has the opposite sign until its last solve.
    solve(on, T::ONE, u11, y)?;
    solve(on, T::ONE, u22.transpose(), y.transpose())?;
    solve(on, -T::ONE, l22, z)?;
    solve(on, T::ONE, l11.transpose(), z.transpose())?;
    invert(on, a11)?;
    subtract_product(on, y, z, a11.into())?;
    solve(on, -T::ONE, l22.transpose(), y.transpose())?;
    solve(on, T::ONE, u22, z)?;
    invert(on, a22)
}
