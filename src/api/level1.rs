//! The safe routines on vectors.

use super::call::{Call, Given::Whole, by_type, int};
use super::{Handle, Vector, VectorMut};
use crate::backend::Index;
use crate::op::{self, signature::*};
use crate::scalar::Scalar;
use crate::status::Result;

impl<'a> Call<'a> {
    fn dot<T: Scalar>(mut self, conj: bool, x: Vector<'a, T>, y: Vector<'a, T>) -> Result<T> {
        let len = x.len();
        let ((x, incx), (y, incy)) = (self.vector("x", x, len)?, self.vector("y", y, len)?);
        let n = int(len);
        self.result(T::ZERO, |result| op::Dot { conj, n, x, incx, y, incy, result })
    }

    fn extremum<T: Scalar>(mut self, smallest: bool, x: Vector<'a, T>) -> Result<Option<usize>> {
        let (n, (x, incx)) = (int(x.len()), self.vector("x", x, x.len())?);
        let find = |into| op::Extremum { smallest, n, x, incx, result: Index::I64(into) };
        Ok((self.result(0, find)? as usize).checked_sub(1))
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
        let (mut call, x) = (self.call("copy", &COPY), x.into());
        let (len, n) = (x.len(), int(x.len()));
        let (x, incx) = call.vector("x", x, len)?;
        let (y, incy) = call.vector_mut("y", y.into(), len)?;
        call.start(&op::CopyOrSwap { swap: false, n, x, incx, y, incy })
    }

    /// Exchanges the elements of `x` and `y`.
    pub fn swap<'a, T: Scalar>(
        &self,
        x: impl Into<VectorMut<'a, T>>,
        y: impl Into<VectorMut<'a, T>>,
    ) -> Result<()> {
        let (mut call, x) = (self.call("swap", &SWAP), x.into());
        let (len, n) = (x.len(), int(x.len()));
        let (x, incx) = call.vector_mut("x", x, len)?;
        let (y, incy) = call.vector_mut("y", y.into(), len)?;
        call.start(&op::CopyOrSwap { swap: true, n, x, incx, y, incy })
    }

    /// `x = alpha x`. It multiplies even by zero, so a NaN stays.
    pub fn scal<'a, T: Scalar>(&self, alpha: T, x: impl Into<VectorMut<'a, T>>) -> Result<()> {
        let (mut call, x) = (self.call("scal", &SCAL), x.into());
        let len = x.len();
        let (x, incx) = call.vector_mut("x", x, len)?;
        call.run([Whole(alpha)], |[alpha]| op::Scal { n: int(len), alpha, x, incx })
    }

    /// `y += alpha x`.
    pub fn axpy<'a, T: Scalar>(
        &self,
        alpha: T,
        x: impl Into<Vector<'a, T>>,
        y: impl Into<VectorMut<'a, T>>,
    ) -> Result<()> {
        let (mut call, x) = (self.call("axpy", &AXPY), x.into());
        let (len, n) = (x.len(), int(x.len()));
        let (x, incx) = call.vector("x", x, len)?;
        let (y, incy) = call.vector_mut("y", y.into(), len)?;
        call.run([Whole(alpha)], |[alpha]| op::Axpy { n, alpha, x, incx, y, incy })
    }

    /// `y = alpha x + beta y`.
    pub fn axpby<'a, T: Scalar>(
        &self,
        alpha: T,
        x: impl Into<Vector<'a, T>>,
        beta: T,
        y: impl Into<VectorMut<'a, T>>,
    ) -> Result<()> {
        let (mut call, x) = (self.call("axpby", &AXPBY), x.into());
        let (len, n) = (x.len(), int(x.len()));
        let (x, incx) = call.vector("x", x, len)?;
        let (y, incy) = call.vector_mut("y", y.into(), len)?;
        call.run([alpha, beta].map(Whole), |[alpha, beta]| op::Axpby {
            n,
            alpha,
            x,
            incx,
            beta,
            y,
            incy,
        })
    }

    /// `xᵀ y`.
    pub fn dot<'a, T: Scalar>(
        &self,
        x: impl Into<Vector<'a, T>>,
        y: impl Into<Vector<'a, T>>,
    ) -> Result<T> {
        self.call("dot", by_type::<T>(&DOT, &DOTU)).dot(false, x.into(), y.into())
    }

    /// `xᴴ y`.
    pub fn dotc<'a, T: Scalar>(
        &self,
        x: impl Into<Vector<'a, T>>,
        y: impl Into<Vector<'a, T>>,
    ) -> Result<T> {
        self.call("dotc", by_type::<T>(&DOT, &DOTC)).dot(T::COMPLEX, x.into(), y.into())
    }

    /// The Euclidean norm. It overflows or underflows only if the norm itself does.
    pub fn nrm2<'a, T: Scalar>(&self, x: impl Into<Vector<'a, T>>) -> Result<T::Real> {
        let (mut call, x) = (self.call("nrm2", &NRM2), x.into());
        let (n, (x, incx)) = (int(x.len()), call.vector("x", x, x.len())?);
        call.result(T::Real::ZERO, |result| op::Nrm2 { n, x, incx, result })
    }

    /// The sum of `|re| + |im|` over the elements.
    pub fn asum<'a, T: Scalar>(&self, x: impl Into<Vector<'a, T>>) -> Result<T::Real> {
        let (mut call, x) = (self.call("asum", &ASUM), x.into());
        let (n, (x, incx)) = (int(x.len()), call.vector("x", x, x.len())?);
        call.result(T::Real::ZERO, |result| op::Asum { n, x, incx, result })
    }

    /// The index, from 0, of the first element with the largest `|re| + |im|`, if there is any.
    pub fn iamax<'a, T: Scalar>(&self, x: impl Into<Vector<'a, T>>) -> Result<Option<usize>> {
        self.call("iamax", &IAMAX).extremum(false, x.into())
    }

    /// The index, from 0, of the first element with the smallest `|re| + |im|`, if there is any.
    pub fn iamin<'a, T: Scalar>(&self, x: impl Into<Vector<'a, T>>) -> Result<Option<usize>> {
        self.call("iamin", &IAMIN).extremum(true, x.into())
    }
}
