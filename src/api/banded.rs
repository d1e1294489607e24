//! Band matrices, and the safe routines on them.

use super::call::{Call, Given::Whole, bare, by_type, int};
use super::residence::Access::Read;
use super::triangle::Triangle;
use super::vector::{Home, bad_size};
use super::{Diagonal, Handle, Matrix, Uplo, Vector, VectorMut};
use crate::op::{self, Flag, Operation, Storage, signature::*};
use crate::scalar::Scalar;
use crate::status::Result;
use crate::view::Place;
use std::marker::PhantomData;

/// A matrix of which only the diagonals near the main one are stored, to be read.
///
/// ```
/// use rsblas::{Banded, Diagonal, Handle, Uplo};
///
/// //  2  1  0
/// // -1  2  1
/// //  0 -1  2
/// let unused = f64::NAN;
/// let data = [unused, 2.0, 1.0, -1.0, 2.0, 1.0, -1.0, 2.0, unused];
/// let a = Banded::row_major(&data, 3, 3, 1, 1, 3)?;
///
/// let (cpu, mut y) = (Handle::host(), [0.0; 3]);
/// cpu.gbmv(1.0, a, &[1.0, 2.0, 3.0], 0.0, &mut y)?;
/// assert_eq!(y, [4.0, 6.0, 4.0]);
/// cpu.tbsv(Uplo::Upper, Diagonal::NonUnit, a, &mut y)?;
/// assert_eq!(y, [1.0, 2.0, 2.0]);
/// # Ok::<(), rsblas::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Banded<'a, T> {
    /// Its stored elements are borrowed for `'a`.
    place: Place<T>,
    ld: usize,
    row_major: bool,
    conjugated: bool,
    rows: usize,
    cols: usize,
    below: usize,
    above: usize,
    home: Home<'a>,
    borrow: PhantomData<&'a [T]>,
}

impl<'a, T: Scalar> Banded<'a, T> {
    /// BLAS's band storage, with `below` and `above` diagonals beside the main one: entry `(i, j)` is
    /// `data[above + i - j + j * ld]`.
    ///
    /// `data` is contiguous, and has `below + above + 1` elements for each column, `ld` apart.
    pub fn column_major(
        data: impl Into<Vector<'a, T>>,
        rows: usize,
        cols: usize,
        below: usize,
        above: usize,
        ld: usize,
    ) -> Result<Self> {
        let data = data.into().contiguous("a band")?;
        let diagonals = below.saturating_add(above).saturating_add(1);
        if ld < diagonals {
            return Err(bad_size(format!("a band of {diagonals} diagonals has an ld of {ld}")));
        }
        let place = Matrix::strided(data, diagonals, cols, 1, ld)?.view.place;
        // With no column, nothing has bounded the widths.
        let (below, above) = if cols == 0 { (0, 0) } else { (below, above) };
        // With at most one, nothing has bounded `ld`.
        let ld = if cols <= 1 { below + above + 1 } else { ld };
        let (row_major, conjugated, home, borrow) = (false, false, data.home, PhantomData);
        Ok(Self { place, ld, row_major, conjugated, rows, cols, below, above, home, borrow })
    }

    /// As [`Self::column_major`], row after row: entry `(i, j)` is `data[below + j - i + i * ld]`.
    pub fn row_major(
        data: impl Into<Vector<'a, T>>,
        rows: usize,
        cols: usize,
        below: usize,
        above: usize,
        ld: usize,
    ) -> Result<Self> {
        Ok(Self::column_major(data, cols, rows, above, below, ld)?.transpose())
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The transpose.
    pub fn transpose(self) -> Self {
        let Self { row_major, rows, cols, below, above, .. } = self;
        Self { row_major: !row_major, rows: cols, cols: rows, below: above, above: below, ..self }
    }

    /// The conjugate transpose.
    pub fn adjoint(self) -> Self {
        Self { conjugated: self.conjugated != T::COMPLEX, ..self.transpose() }
    }
}

impl<'a> Call<'a> {
    /// The diagonals of one triangle of `band`, which must be square.
    fn half_band<T: Scalar>(&mut self, band: Banded<'a, T>, uplo: Uplo) -> Result<Triangle<T>> {
        let Banded { place, ld, row_major, conjugated, rows: order, below, above, .. } = band;
        self.reaches("a", band.home, Read)?;
        self.has_sizes("a", (order, band.cols), (order, order))?;
        let (k, unused) = if uplo == Uplo::Upper { (above, below) } else { (below, above) };
        // The upper diagonals come first in a column, and the lower ones in a row.
        let skipped = if (uplo == Uplo::Upper) == row_major { unused } else { 0 };
        let (k, a, lda) = (int(k), bare(place.add(skipped as isize)), int(ld));
        Ok(Triangle { storage: Storage::Band, row_major, conjugated, uplo, order, k, a, lda })
    }
}

/// # Level 2, on band matrices
///
/// A routine with an `uplo` takes a square band, and uses only the diagonals of that triangle. The
/// others need not be stored. [`Banded`] has an example.
impl Handle {
    /// As [`Self::gemv`].
    pub fn gbmv<'a, T: Scalar>(
        &self,
        alpha: T,
        a: Banded<'a, T>,
        x: impl Into<Vector<'a, T>>,
        beta: T,
        y: impl Into<VectorMut<'a, T>>,
    ) -> Result<()> {
        let mut call = self.call("gbmv", &GBMV);
        call.reaches("a", a.home, Read)?;
        let (x, incx) = call.vector("x", x.into(), a.cols)?;
        let (y, incy) = call.vector_mut("y", y.into(), a.rows)?;
        let (trans, a) = match a.conjugated {
            true => (Operation::ConjugateTranspose as Flag, a.adjoint()),
            false => (Operation::None as Flag, a),
        };
        call.row_major = a.row_major;
        let ([m, n, kl, ku, lda], a) =
            ([a.rows, a.cols, a.below, a.above, a.ld].map(int), bare(a.place));
        #[rustfmt::skip]
        let make = |[alpha, beta]: [_; 2]| op::Gemv {
            band: true, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy,
        };
        call.run([alpha, beta].map(Whole), make)
    }

    /// As [`Self::symv`].
    pub fn sbmv<'a, T: Scalar>(
        &self,
        uplo: Uplo,
        alpha: T,
        a: Banded<'a, T>,
        x: impl Into<Vector<'a, T>>,
        beta: T,
        y: impl Into<VectorMut<'a, T>>,
    ) -> Result<()> {
        let mut call = self.call("sbmv", &SBMV);
        let a = call.half_band(a, uplo)?;
        call.symv(false, alpha, a, x.into(), beta, y.into())
    }

    /// As [`Self::hemv`].
    pub fn hbmv<'a, T: Scalar>(
        &self,
        uplo: Uplo,
        alpha: T,
        a: Banded<'a, T>,
        x: impl Into<Vector<'a, T>>,
        beta: T,
        y: impl Into<VectorMut<'a, T>>,
    ) -> Result<()> {
        let mut call = self.call("hbmv", by_type::<T>(&SBMV, &HBMV));
        let a = call.half_band(a, uplo)?;
        call.symv(true, alpha, a, x.into(), beta, y.into())
    }

    /// As [`Self::trmv`].
    pub fn tbmv<'a, T: Scalar>(
        &self,
        uplo: Uplo,
        diagonal: Diagonal,
        a: Banded<'a, T>,
        x: impl Into<VectorMut<'a, T>>,
    ) -> Result<()> {
        let mut call = self.call("tbmv", &TBMV);
        let a = call.half_band(a, uplo)?;
        call.triangular(false, diagonal, a, x.into())
    }

    /// As [`Self::trsv`].
    pub fn tbsv<'a, T: Scalar>(
        &self,
        uplo: Uplo,
        diagonal: Diagonal,
        a: Banded<'a, T>,
        x: impl Into<VectorMut<'a, T>>,
    ) -> Result<()> {
        let mut call = self.call("tbsv", &TBSV);
        let a = call.half_band(a, uplo)?;
        call.triangular(true, diagonal, a, x.into())
    }
}
