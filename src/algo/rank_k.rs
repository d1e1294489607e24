//! Rank-k and rank-2k updates, as products into a triangle.

use crate::backend::{Backend, Map, Routine};
use crate::coef::Coef;
use crate::matmul::Matmul;
use crate::scalar::Scalar;
use crate::view::{Matrix, Rest, Shaped};

/// `c = alpha a bᵀ + beta c`, with conjugate transposes if `c` is Hermitian.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RankK<T: Scalar> {
    pub alpha: Coef<T>,
    pub a: Matrix<T>,
    pub b: Matrix<T>,
    /// Also adds the transpose of the first term.
    pub mirrored: bool,
    pub beta: Coef<T>,
    pub c: Shaped<T>,
}

impl<T: Scalar> Routine for RankK<T> {
    #[inline(always)]
    fn run<B: Backend>(&self, on: &B) -> Result<(), B::Error> {
        let Self { alpha, a, b, mirrored, beta, c } = *self;
        let hermitian = c.rest == Rest::Hermitian;
        let term = |alpha, left: Matrix<T>, right: Matrix<T>, beta| {
            let right = right.transpose().conj_if(hermitian);
            Matmul::in_place(alpha, left, right, beta, c)
        };
        let (first, has_two) = (term(alpha, a, b, beta), mirrored && !alpha.is(T::ZERO));
        if has_two
            && (on.matmul_with_mirror_image::<T>(first)
                || on.stacks_terms(a.rows, a.cols) && { *self }.stacked(on)?)
        {
            return Ok(());
        }
        on.matmul(first)?;
        if has_two {
            // Each term drops its diagonal's imaginary component, and those would have cancelled.
            on.matmul(term(if hermitian { alpha.conj() } else { alpha }, b, a, Coef::ONE))?;
        }
        Ok(())
    }
}

impl<T: Scalar> RankK<T> {
    /// Both terms as `[alpha a, alpha b] [b, a]ᵀ`. Tells whether there was room.
    #[inline(never)]
    fn stacked<B: Backend>(&self, on: &B) -> Result<bool, B::Error> {
        let (Self { alpha, a, b, beta, c, .. }, Matrix { rows: n, cols: k, .. }) = (*self, self.a);
        let hermitian = c.rest == Rest::Hermitian;
        let other = if hermitian { alpha.conj() } else { alpha };
        on.with_room(4 * n * k, &|on, room| {
            let all = Matrix::column_major(room, n, 4 * k, n as isize);
            let parts = [(alpha, a), (other, b), (Coef::ONE, b), (Coef::ONE, a)];
            for (at, (alpha, a)) in parts.into_iter().enumerate() {
                let c = all.block(0..n, at * k..(at + 1) * k);
                on.map(Map::Geam { alpha, a, beta: Coef::ZERO, b: c, c })?;
            }
            let right = all.block(0..n, 2 * k..4 * k).transpose().conj_if(hermitian);
            on.matmul(Matmul::in_place(Coef::ONE, all.block(0..n, 0..2 * k), right, beta, c))
        })
    }
}
