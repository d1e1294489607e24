//! A matrix product on plain addresses.

use crate::cpu::simd::Element;
use crate::view::{Shaped, Vector};

/// `c = alpha a b + beta c`, as [`crate::matmul::Matmul`] describes it.
#[derive(Clone, Copy)]
pub(in crate::cpu) struct Product<T> {
    pub alpha: T,
    pub a: Shaped<T>,
    pub b: Shaped<T>,
    pub beta: T,
    pub c: Shaped<T>,
}

impl<T: Element> Product<T> {
    #[inline(always)]
    pub fn sizes(&self) -> (usize, usize, usize) {
        (self.c.matrix.rows, self.c.matrix.cols, self.a.matrix.cols)
    }

    #[inline(always)]
    pub fn transpose(&self) -> Self {
        Self { a: self.b.transpose(), b: self.a.transpose(), c: self.c.transpose(), ..*self }
    }

    /// The terms of one of so many k-slices.
    pub fn k_slice(&self, count: usize, index: usize) -> Self {
        let (m, n, k) = self.sizes();
        let depth = crate::cpu::system::pool::piece(k, 16, count, index);
        Self { a: self.a.block(0..m, depth.clone()), b: self.b.block(depth, 0..n), ..*self }
    }

    pub fn stored_column(&self, j: usize) -> Vector<T> {
        self.c.matrix.column(j).part(self.c.stored_rows(j))
    }
}
