//! Packed triangles, and the safe routines on them.

use super::call::Given::{Real, Whole};
use super::call::{Call, bare, by_type, opposite};
use super::residence::Access::{self, Read, Write};
use super::triangle::Triangle;
use super::vector::{Home, bad_size};
use super::{Diagonal, Handle, Uplo, Vector, VectorMut};
use crate::op::{Storage, signature::*};
use crate::scalar::Scalar;
use crate::status::Result;
use std::marker::PhantomData;

/// One triangle of a square matrix, stored with no gaps, to be read.
///
/// ```
/// use rsblas::{Handle, PackedMut, Uplo};
///
/// let (cpu, mut data, mut y) = (Handle::host(), [0.0; 6], [0.0; 3]);
/// let mut a = PackedMut::row_major(&mut data, Uplo::Upper, 3)?;
/// cpu.spr(1.0, &[1.0, 2.0, 3.0], &mut a)?;
/// cpu.spmv(1.0, &a, &[0.0, 1.0, 0.0], 0.0, &mut y)?;
/// assert_eq!(data, [1.0, 2.0, 3.0, 4.0, 6.0, 9.0]);
/// assert_eq!(y, [2.0, 4.0, 6.0]);
/// # Ok::<(), rsblas::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Packed<'a, T> {
    /// Its stored elements are borrowed for `'a`. A `PackedMut`'s is not conjugated.
    triangle: Triangle<T>,
    home: Home<'a>,
    borrow: PhantomData<&'a [T]>,
}

/// As [`Packed`], to be written too. A routine takes `&mut` of one, to leave it for later use.
///
/// ```compile_fail,E0502
/// # use rsblas::{Handle, PackedMut, Uplo};
/// let mut data = [1.0];
/// Handle::host().spr(1.0, &data, PackedMut::column_major(&mut data, Uplo::Upper, 1)?)?;
/// # Ok::<(), rsblas::Error>(())
/// ```
#[derive(Debug)]
pub struct PackedMut<'a, T>(Packed<'a, T>, PhantomData<&'a mut [T]>);

impl<'a, T: Scalar> Packed<'a, T> {
    /// The first `order * (order + 1) / 2` elements of `data`, which is contiguous, as the `uplo`
    /// part of one column after another.
    pub fn column_major(data: impl Into<Vector<'a, T>>, uplo: Uplo, order: usize) -> Result<Self> {
        let data = data.into().contiguous("a packed triangle")?;
        let len = data.len();
        if order.saturating_mul(order.saturating_add(1)) / 2 > len {
            return Err(bad_size(format!(
                "a packed triangle of order {order} does not fit in {len} elements"
            )));
        }
        let (storage, row_major, conjugated) = (Storage::Packed, false, false);
        let a = bare(data.view.place);
        let triangle = Triangle { storage, row_major, conjugated, uplo, order, k: 0, a, lda: 0 };
        Ok(Self { triangle, home: data.home, borrow: PhantomData })
    }

    /// As [`Self::column_major`], row after row.
    pub fn row_major(data: impl Into<Vector<'a, T>>, uplo: Uplo, order: usize) -> Result<Self> {
        Ok(Self::column_major(data, opposite(uplo), order)?.transpose())
    }

    /// The number of rows, and of columns.
    pub fn order(&self) -> usize {
        self.triangle.order
    }

    /// The transpose, which is the other triangle.
    pub fn transpose(self) -> Self {
        let (row_major, uplo) = (!self.triangle.row_major, opposite(self.triangle.uplo));
        Self { triangle: Triangle { row_major, uplo, ..self.triangle }, ..self }
    }

    /// The conjugate transpose.
    pub fn adjoint(self) -> Self {
        let conjugated = self.triangle.conjugated != T::COMPLEX;
        Self { triangle: Triangle { conjugated, ..self.transpose().triangle }, ..self }
    }
}

impl<'a, T: Scalar> PackedMut<'a, T> {
    /// As [`Packed::column_major`].
    pub fn column_major(
        data: impl Into<VectorMut<'a, T>>,
        uplo: Uplo,
        order: usize,
    ) -> Result<Self> {
        Ok(Self(Packed::column_major(data.into().0, uplo, order)?, PhantomData))
    }

    /// As [`Packed::row_major`].
    pub fn row_major(data: impl Into<VectorMut<'a, T>>, uplo: Uplo, order: usize) -> Result<Self> {
        Ok(Self(Packed::row_major(data.into().0, uplo, order)?, PhantomData))
    }

    /// The number of rows, and of columns.
    pub fn order(&self) -> usize {
        self.0.order()
    }
}

impl<'a, T: Copy> From<&'a PackedMut<'_, T>> for Packed<'a, T> {
    fn from(triangle: &'a PackedMut<'_, T>) -> Self {
        triangle.0
    }
}

impl<'a, T: Copy> From<&'a mut PackedMut<'_, T>> for PackedMut<'a, T> {
    fn from(triangle: &'a mut PackedMut<'_, T>) -> Self {
        Self(triangle.0, PhantomData)
    }
}

impl<'a> Call<'a> {
    fn packed<T: Scalar>(&mut self, a: Packed<'a, T>, access: Access) -> Result<Triangle<T>> {
        self.reaches("a", a.home, access).map(|()| a.triangle)
    }
}

/// # Level 2, on packed triangles
///
/// The view says which triangle is stored. [`Packed`] has an example.
impl Handle {
    /// As [`Self::symv`].
    pub fn spmv<'a, T: Scalar>(
        &self,
        alpha: T,
        a: impl Into<Packed<'a, T>>,
        x: impl Into<Vector<'a, T>>,
        beta: T,
        y: impl Into<VectorMut<'a, T>>,
    ) -> Result<()> {
        let mut call = self.call("spmv", &SPMV);
        let a = call.packed(a.into(), Read)?;
        call.symv(false, alpha, a, x.into(), beta, y.into())
    }

    /// As [`Self::hemv`].
    pub fn hpmv<'a, T: Scalar>(
        &self,
        alpha: T,
        a: impl Into<Packed<'a, T>>,
        x: impl Into<Vector<'a, T>>,
        beta: T,
        y: impl Into<VectorMut<'a, T>>,
    ) -> Result<()> {
        let mut call = self.call("hpmv", by_type::<T>(&SPMV, &HPMV));
        let a = call.packed(a.into(), Read)?;
        call.symv(true, alpha, a, x.into(), beta, y.into())
    }

    /// As [`Self::trmv`].
    pub fn tpmv<'a, T: Scalar>(
        &self,
        diagonal: Diagonal,
        a: impl Into<Packed<'a, T>>,
        x: impl Into<VectorMut<'a, T>>,
    ) -> Result<()> {
        let mut call = self.call("tpmv", &TPMV);
        let a = call.packed(a.into(), Read)?;
        call.triangular(false, diagonal, a, x.into())
    }

    /// As [`Self::trsv`].
    pub fn tpsv<'a, T: Scalar>(
        &self,
        diagonal: Diagonal,
        a: impl Into<Packed<'a, T>>,
        x: impl Into<VectorMut<'a, T>>,
    ) -> Result<()> {
        let mut call = self.call("tpsv", &TPSV);
        let a = call.packed(a.into(), Read)?;
        call.triangular(true, diagonal, a, x.into())
    }

    /// As [`Self::syr`].
    pub fn spr<'a, T: Scalar>(
        &self,
        alpha: T,
        x: impl Into<Vector<'a, T>>,
        a: impl Into<PackedMut<'a, T>>,
    ) -> Result<()> {
        let mut call = self.call("spr", &SPR);
        let a = call.packed(a.into().0, Write)?;
        call.syr(false, Whole(alpha), x.into(), None, a)
    }

    /// As [`Self::her`].
    pub fn hpr<'a, T: Scalar>(
        &self,
        alpha: T::Real,
        x: impl Into<Vector<'a, T>>,
        a: impl Into<PackedMut<'a, T>>,
    ) -> Result<()> {
        let mut call = self.call("hpr", by_type::<T>(&SPR, &HPR));
        let a = call.packed(a.into().0, Write)?;
        call.syr(true, Real(alpha), x.into(), None, a)
    }

    /// As [`Self::syr2`].
    pub fn spr2<'a, T: Scalar>(
        &self,
        alpha: T,
        x: impl Into<Vector<'a, T>>,
        y: impl Into<Vector<'a, T>>,
        a: impl Into<PackedMut<'a, T>>,
    ) -> Result<()> {
        let mut call = self.call("spr2", &SPR2);
        let a = call.packed(a.into().0, Write)?;
        call.syr(false, Whole(alpha), x.into(), Some(y.into()), a)
    }

    /// As [`Self::her2`].
    pub fn hpr2<'a, T: Scalar>(
        &self,
        alpha: T,
        x: impl Into<Vector<'a, T>>,
        y: impl Into<Vector<'a, T>>,
        a: impl Into<PackedMut<'a, T>>,
    ) -> Result<()> {
        let mut call = self.call("hpr2", by_type::<T>(&SPR2, &HPR2));
        let a = call.packed(a.into().0, Write)?;
        call.syr(true, Whole(alpha), x.into(), Some(y.into()), a)
    }
}
