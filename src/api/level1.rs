//! The safe routines on vectors.

use super::call::Call;
use super::{Handle, Vector, VectorMut};
use crate::backend::{Index, Map, Reduce};
use crate::coef::Coef::Value;
use crate::scalar::Scalar;
use crate::status::Result;
use crate::view;

impl Call<'_> {
    /// Two vectors of one length.
    pub(super) fn pair<T: Copy>(&self, x: Vector<T>, y: Vector<T>) -> Result<[view::Vector<T>; 2]> {
        Ok([self.vector("x", x, x.len())?, self.vector("y", y, x.len())?])
    }

    fn axpby<T: Scalar>(&self, alpha: T, x: Vector<T>, beta: T, y: VectorMut<T>) -> Result<()> {
        let [x, y] = self.pair(x, y.0)?;
        self.run(y.len == 0, Map::Axpby { alpha: Value(alpha), x, beta: Value(beta), y })
    }

    fn dot<T: Scalar>(&self, conj: bool, x: Vector<T>, y: Vector<T>) -> Result<T> {
        let [x, y] = self.pair(x, y)?;
        self.result(x.len == 0, T::ZERO, |into| Reduce::Dot { x: x.conj_if(conj), y, into })
    }

    fn find<T: Scalar>(&self, smallest: bool, x: Vector<T>) -> Result<Option<usize>> {
        let x = self.vector("x", x, x.len())?;
        let find = |into| Reduce::Find { x, smallest, into: Index::I64(into) };
        Ok((self.result(x.len == 0, 0, find)? as usize).checked_sub(1))
    }
}

/// # Level 1
///
/// Two vectors must have the same length. On a GPU, a routine that gives a number waits for it.
///
/// ```
/// let (cpu, x, mut y) = (rsblas::Handle::host(), [1.0, -3.0], [1.0, 2.0]);
/// cpu.axpy(2.0, &x, &mut y)?;
/// assert_eq!(y, [3.0, -4.0]);
/// assert_eq!((cpu.dot(&x, &y)?, cpu.asum(&y)?, cpu.iamax(&y)?), (15.0, 7.0, Some(1)));
/// # Ok::<(), rsblas::Error>(())
/// ```
impl Handle {
    /// `y = x`.
    pub fn copy<'a, T: Scalar>(
        &self,
        x: impl Into<Vector<'a, T>>,
        y: impl Into<VectorMut<'a, T>>,
    ) -> Result<()> {
        let call = self.call("copy");
        let [x, y] = call.pair(x.into(), y.into().0)?;
        call.run(y.len == 0, Map::Copy { x, y })
    }

    /// Exchanges the elements of `x` and `y`.
    pub fn swap<'a, T: Scalar>(
        &self,
        x: impl Into<VectorMut<'a, T>>,
        y: impl Into<VectorMut<'a, T>>,
    ) -> Result<()> {
        let call = self.call("swap");
        let [x, y] = call.pair(x.into().0, y.into().0)?;
        call.run(y.len == 0, Map::Swap { x, y })
    }

    /// `x = alpha x`. It multiplies even by zero, so a NaN stays.
    pub fn scal<'a, T: Scalar>(&self, alpha: T, x: impl Into<VectorMut<'a, T>>) -> Result<()> {
        let (call, x) = (self.call("scal"), x.into().0);
        let x = call.vector("x", x, x.len())?;
        call.run(x.len == 0, Map::Scale { alpha: Value(alpha), x })
    }

    /// `y += alpha x`.
    pub fn axpy<'a, T: Scalar>(
        &self,
        alpha: T,
        x: impl Into<Vector<'a, T>>,
        y: impl Into<VectorMut<'a, T>>,
    ) -> Result<()> {
        self.call("axpy").axpby(alpha, x.into(), T::ONE, y.into())
    }

    /// `y = alpha x + beta y`.
    pub fn axpby<'a, T: Scalar>(
        &self,
        alpha: T,
        x: impl Into<Vector<'a, T>>,
        beta: T,
        y: impl Into<VectorMut<'a, T>>,
    ) -> Result<()> {
        self.call("axpby").axpby(alpha, x.into(), beta, y.into())
    }

    /// `xᵀ y`.
    pub fn dot<'a, T: Scalar>(
        &self,
        x: impl Into<Vector<'a, T>>,
        y: impl Into<Vector<'a, T>>,
    ) -> Result<T> {
        self.call("dot").dot(false, x.into(), y.into())
    }

    /// `xᴴ y`.
    pub fn dotc<'a, T: Scalar>(
        &self,
        x: impl Into<Vector<'a, T>>,
        y: impl Into<Vector<'a, T>>,
    ) -> Result<T> {
        self.call("dotc").dot(T::COMPLEX, x.into(), y.into())
    }

    /// The Euclidean norm. It overflows or underflows only if the norm itself does.
    pub fn nrm2<'a, T: Scalar>(&self, x: impl Into<Vector<'a, T>>) -> Result<T::Real> {
        let (call, x) = (self.call("nrm2"), x.into());
        let x = call.vector("x", x, x.len())?;
        call.result(x.len == 0, T::Real::ZERO, |into| Reduce::Norm { x, into })
    }

    /// The sum of `|re| + |im|` over the elements.
    pub fn asum<'a, T: Scalar>(&self, x: impl Into<Vector<'a, T>>) -> Result<T::Real> {
        let (call, x) = (self.call("asum"), x.into());
        let x = call.vector("x", x, x.len())?;
        call.result(x.len == 0, T::Real::ZERO, |into| Reduce::AbsSum { x, into })
    }

    /// The index, from 0, of the first element with the largest `|re| + |im|`, if there is any.
    pub fn iamax<'a, T: Scalar>(&self, x: impl Into<Vector<'a, T>>) -> Result<Option<usize>> {
        self.call("iamax").find(false, x.into())
    }

    /// The index, from 0, of the first element with the smallest `|re| + |im|`, if there is any.
    pub fn iamin<'a, T: Scalar>(&self, x: impl Into<Vector<'a, T>>) -> Result<Option<usize>> {
        self.call("iamin").find(true, x.into())
    }
}
