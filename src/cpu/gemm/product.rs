//! A matrix product on plain addresses.

use super::tile::Tile;
use crate::scalar::Scalar;
use crate::view::{Rest, Shaped, Vector};

/// `c = alpha a b + beta c`, as [`crate::matmul::Matmul`] describes it.
#[derive(Clone, Copy)]
pub(in crate::cpu) struct Product<T> {
    pub alpha: T,
    pub a: Shaped<T>,
    pub b: Shaped<T>,
    pub beta: T,
    pub c: Shaped<T>,
}

impl<T: Scalar> Product<T> {
    /// A plain product as if it were one tile, which leaves out the row step of `a`.
    #[inline(always)]
    pub fn tile(&self) -> Tile<T> {
        Tile::of(self.alpha, self.a.matrix, self.b.matrix, self.beta, self.c.matrix)
    }

    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        self.a.is_plain() && self.b.is_plain() && self.c.is_plain()
    }

    /// Whether entries outside a triangular `c` get computed whose floating-point flags must be discarded.
    /// In `syrk` they equal stored entries, so their flags are right as they are.
    #[inline(always)]
    pub fn discards(&self) -> bool {
        let Self { a, b, c, .. } = self;
        !c.is_plain() && (c.rest == Rest::Hermitian || a.at(0, 0) != b.at(0, 0))
    }

    #[inline(always)]
    pub fn sizes(&self) -> (usize, usize, usize) {
        (self.c.matrix.rows, self.c.matrix.cols, self.a.matrix.cols)
    }

    #[inline(always)]
    pub fn transpose(&self) -> Self {
        Self { a: self.b.transpose(), b: self.a.transpose(), c: self.c.transpose(), ..*self }
    }

    #[inline(always)]
    pub fn transpose_if(&self, transpose: bool) -> Self {
        if transpose { self.transpose() } else { *self }
    }

    /// The terms of one of so many k-slices.
    #[inline(always)]
    pub fn k_slice(&self, count: usize, index: usize) -> Self {
        let (m, n, k) = self.sizes();
        let depth = crate::cpu::system::pool::piece(k, 16, count, index);
        Self { a: self.a.block(0..m, depth.clone()), b: self.b.block(depth, 0..n), ..*self }
    }

    pub fn stored_column(&self, j: usize) -> Vector<T> {
        self.c.matrix.column(j).part(self.c.stored_rows(j))
    }
}
