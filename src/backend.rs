//! The few primitives that the CPU and the GPU each provide, and all routines are written over.
//!
//! Sizes always agree. A primitive accepts empty operands. Unless it says otherwise, a zero
//! coefficient means that what it multiplies is not read, and a coefficient of one does not
//! multiply (in complex arithmetic that would turn an Inf into a NaN).

use crate::coef::Coef;
use crate::element::Element;
use crate::fused::Fused;
use crate::matmul::{Matmul, Semiring};
use crate::panel::{Factorization, Info, Panel};
use crate::scalar::Scalar;
use crate::view::{Matrix, Place, Shaped, Vector};

/// A routine with its checked arguments, ready for either back end.
pub(crate) trait Routine: Sync {
    fn run<B: Backend>(&self, on: &B) -> Result<(), B::Error>;

    /// A failure of its runs that no back end reports, since the host cannot fail.
    fn outcome(&self) -> crate::status::Result<()> {
        Ok(())
    }
}

pub(crate) type Work<'a, B, T> = &'a dyn Fn(&B, Place<T>) -> Result<(), <B as Backend>::Error>;

pub(crate) trait Backend {
    /// The host's is `Infallible`, since a Fortran routine has no way to fail.
    type Error;

    fn map<T: Scalar>(&self, map: Map<T>) -> Result<(), Self::Error>;

    fn reduce<T: Scalar>(&self, reduce: Reduce<T>) -> Result<(), Self::Error>;

    fn gemv<T: Scalar>(&self, product: Gemv<T>) -> Result<(), Self::Error>;

    fn rank_update<T: Scalar>(&self, update: RankUpdate<T>) -> Result<(), Self::Error>;

    fn matmul(&self, product: Matmul) -> Result<(), Self::Error>;

    fn fused(&self, product: &Fused) -> Result<(), Self::Error>;

    fn semiring(&self, product: &Semiring) -> Result<(), Self::Error>;

    /// The largest order that [`Self::triangular`] takes for a problem like this one: at least 1.
    /// `algo` cuts a larger one down to it with `matmul` and `gemv`.
    fn triangular_block<T: Scalar>(&self, problem: &Triangular<T>) -> usize;

    fn triangular<T: Scalar>(&self, problem: Triangular<T>) -> Result<(), Self::Error>;

    /// The largest order that [`Self::invert_block`] takes.
    fn inverse_block<T: Scalar>(&self) -> usize {
        1
    }

    /// Inverts a triangle in full storage in place, apart from its diagonal, which stays. So at order
    /// one there is nothing to do.
    fn invert_block<T: Scalar>(&self, _: Shaped<T>) -> Result<(), Self::Error> {
        Ok(())
    }

    /// The most columns that a [`Panel`] with these rows is factored with: at least 8.
    fn panel_cols<T: Scalar>(&self, of: Factorization, rows: usize) -> usize;

    /// The highest order at which a [`Panel`] solves or inverts: at least 8.
    fn solve_order<T: Scalar>(&self) -> usize;

    /// Whether a rank-2k update of this order and depth is faster as one product, of copies.
    fn stacks_terms(&self, _order: usize, _depth: usize) -> bool {
        false
    }

    /// Adds a product of `T` and its mirror image to a triangle in place, if that is faster than two
    /// products. Tells whether it did.
    fn matmul_with_mirror_image<T: Scalar>(&self, _: Matmul) -> bool {
        false
    }

    /// Whether a step is known to have failed, so that the rest may be left out.
    fn has_failed(&self, _: Info) -> bool {
        false
    }

    /// The columns that LU is to factor beside an update, with this order left, if that pays.
    fn look_ahead_cols<T: Scalar>(&self, _order: usize) -> Option<usize> {
        None
    }

    /// A product of general matrices of `T` in place, and other work that shares no output with it.
    fn matmul_beside<T: Scalar>(
        &self,
        product: Matmul,
        other: &impl Routine,
    ) -> Result<(), Self::Error>
    where
        Self: Sized,
    {
        other.run(self)?;
        self.matmul(product)
    }

    fn panel<T: Scalar>(&self, step: &Panel<T>) -> Result<(), Self::Error>;

    /// Runs `work` with room for `len` elements in each member, and tells whether that could be had.
    fn with_room<T: Scalar>(&self, len: usize, work: Work<Self, T>) -> Result<bool, Self::Error>;

    fn low_precision(&self, element: Element, work: &LowPrecision) -> Result<(), Self::Error>;
}

/// Work on each element alone. With a zero step, the result is that of the sequential loop.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Map<T: Scalar> {
    /// `y = x`, bit for bit.
    Copy { x: Vector<T>, y: Vector<T> },
    /// `x, y = y, x`.
    Swap { x: Vector<T>, y: Vector<T> },
    /// `x = alpha x`, which multiplies even by zero.
    Scale { alpha: Coef<T>, x: Vector<T> },
    /// As `Scale`, on the real and imaginary components separately.
    ScaleReal { alpha: Coef<T::Real>, x: Vector<T> },
    /// `y = alpha x + beta y`.
    Axpby { alpha: Coef<T>, x: Vector<T>, beta: Coef<T>, y: Vector<T> },
    /// `x, y = c x + s y, c y - conj(s) x`, which multiplies even by zero.
    Rotate { x: Vector<T>, y: Vector<T>, c: Coef<T::Real>, s: Coef<T> },
    /// As `Rotate` with a real `s`, on the real and imaginary components separately.
    RotateReal { x: Vector<T>, y: Vector<T>, c: Coef<T::Real>, s: Coef<T::Real> },
    /// `rotm`, for real types. `h` is its five parameters, where the pointer mode says.
    Transform { x: Vector<T>, y: Vector<T>, h: Place<T> },
    /// `y = 1 / x`, or ones if there is no `x`. `y` may be the very same view as `x`.
    Invert { x: Option<Vector<T>>, y: Vector<T> },
    /// `c = alpha a + beta b`. `c` may be the very same view as `a` or as `b`.
    Geam { alpha: Coef<T>, a: Matrix<T>, beta: Coef<T>, b: Matrix<T>, c: Matrix<T> },
    /// `c = diag(x) a`. `c` may be the very same view as `a`.
    ScaleRows { x: Vector<T>, a: Matrix<T>, c: Matrix<T> },
    /// `rotg`, on single numbers that are where the pointer mode says. With `unit_sine`, a zero `a`
    /// gives `s = 1` and `r = b` in complex arithmetic too.
    Givens { a: Place<T>, b: Place<T>, c: Place<T::Real>, s: Place<T>, unit_sine: bool },
    /// `rotmg`, for real types, likewise.
    ModifiedGivens { d1: Place<T>, d2: Place<T>, x1: Place<T>, y1: Place<T>, h: Place<T> },
}

/// A vector boiled down to a number, which is zero for an empty one. It goes `into` a place that is
/// where the pointer mode says, and has stride 1 in a batch.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Reduce<T: Scalar> {
    /// The sum of `x y`, either of which may be a conjugated view.
    Dot { x: Vector<T>, y: Vector<T>, into: Place<T> },
    /// `nrm2`.
    Norm { x: Vector<T>, into: Place<T::Real> },
    /// `asum`.
    AbsSum { x: Vector<T>, into: Place<T::Real> },
    /// `iamax`, or `iamin` if `smallest`, counted from 1.
    Find { x: Vector<T>, smallest: bool, into: Index },
}

/// Where an index goes, in the caller's width.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Index {
    I32(Place<i32>),
    I64(Place<i64>),
}

/// `y = alpha a x + beta y`, for any shape of `a`. With no columns it is `y = beta y`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gemv<T: Scalar, C = Coef<T>> {
    pub alpha: C,
    pub a: Shaped<T>,
    pub x: Vector<T>,
    pub beta: C,
    pub y: Vector<T>,
}

/// `a += alpha x yᵀ` on the stored part of `a`, which is whole or a triangle, full or packed.
/// A Hermitian diagonal comes out real.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RankUpdate<T: Scalar, C = Coef<T>> {
    pub alpha: C,
    pub x: Vector<T>,
    pub y: Vector<T>,
    /// Also adds that term's transpose (`syr2`), conjugated if `a` is Hermitian (`her2`).
    pub mirrored: bool,
    pub a: Shaped<T>,
}

/// `b = alpha t⁻¹ b` by substitution, or `b = alpha t b`, in place. A zero alpha sets `b` to zero.
///
/// `t` is upper or lower. It may be banded or packed only if `b` is one column.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Triangular<T: Scalar, C = Coef<T>> {
    pub solve: bool,
    pub alpha: C,
    pub t: Shaped<T>,
    pub b: Matrix<T>,
}

/// Work on vectors of `F16` or `Bf16`. It is done in single precision or a wider one, and each
/// result is rounded once. A `Dot` may also be of `F32`, and then has a result of `F64`.
///
/// The views have no type, but count in elements. A coefficient's value fits an `f32`, and
/// that is the type of a `Plain` one on the device.
#[derive(Clone, Copy, Debug)]
pub(crate) enum LowPrecision {
    /// `x = alpha x`, which multiplies even by zero.
    Scale { alpha: Coef<f64>, x: Vector<()> },
    /// `y += alpha x`.
    Axpy { alpha: Coef<f64>, x: Vector<()>, y: Vector<()> },
    /// As [`Map::RotateReal`].
    Rotate { x: Vector<()>, y: Vector<()>, c: Coef<f64>, s: Coef<f64> },
    /// As [`Reduce::Dot`].
    Dot { x: Vector<()>, y: Vector<()>, into: Place<()> },
    /// As [`Reduce::Norm`].
    Norm { x: Vector<()>, into: Place<()> },
}
