//! Borrowed matrices, in the host's or a GPU's memory.

use super::vector::{Home, bad_size, within};
use super::{Vector, VectorMut};
use crate::scalar::Scalar;
use crate::status::Result;
use crate::view::{self, Place};
use std::marker::PhantomData;
use std::ops::Range;

/// A matrix in a slice or a [`DeviceBuffer`](super::DeviceBuffer), to be read.
///
/// Its columns or its rows are contiguous, and the operands of one call need not agree on which.
/// Transposing it and cutting it copy nothing.
///
/// ```
/// use rsblas::{Handle, Matrix};
///
/// let a = Matrix::row_major(&[1.0, 2.0, 3.0, 4.0, 5.0, 6.0], 2, 3)?;
/// let mut y = [0.0; 2];
/// Handle::host().gemv(1.0, a.block(0..2, 1..3)?.transpose(), &[1.0, 10.0], 0.0, &mut y)?;
/// assert_eq!(y, [52.0, 63.0]);
/// # Ok::<(), rsblas::Error>(())
/// ```
///
/// A view keeps its buffer alive:
///
/// ```compile_fail,E0505
/// # use rsblas::{DeviceBuffer, Handle, Matrix};
/// let gpu = Handle::gpu()?;
/// let buffer = DeviceBuffer::<f32>::zeroed(&gpu, 4)?;
/// let a = Matrix::column_major(&buffer, 2, 2)?;
/// drop(buffer);
/// gpu.nrm2(a.column(0)?)?;
/// # Ok::<(), rsblas::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Matrix<'a, T> {
    /// Its elements are distinct, and borrowed for `'a`. Only an `Operand`'s is conjugated.
    pub(super) view: view::Matrix<T>,
    pub(super) home: Home<'a>,
    borrow: PhantomData<&'a [T]>,
}

/// As [`Matrix`], to be written too. A routine takes `&mut` of one, to leave it for later use.
///
/// It cannot be an input of the call that writes it, but its parts can be split apart:
///
/// ```compile_fail,E0502
/// # use rsblas::{Handle, MatrixMut};
/// let mut data = [1.0; 4];
/// let mut c = MatrixMut::column_major(&mut data, 2, 2)?;
/// Handle::host().gemm(1.0, &c, &c, 0.0, &mut c)?;
/// # Ok::<(), rsblas::Error>(())
/// ```
#[derive(Debug)]
pub struct MatrixMut<'a, T>(pub(super) Matrix<'a, T>, PhantomData<&'a mut [T]>);

/// A routine's input matrix: a [`Matrix`], a reference to a [`MatrixMut`], or an
/// [adjoint](Matrix::adjoint).
#[derive(Clone, Copy, Debug)]
pub struct Operand<'a, T>(pub(super) Matrix<'a, T>);

impl<'a, T: Copy> Matrix<'a, T> {
    /// Checks that the steps are ones that the back ends take, which also keeps elements distinct.
    ///
    /// # Safety
    /// Each element is in `home`'s memory, and borrowed for `'a`.
    pub(super) unsafe fn new(
        place: Place<T>,
        (rows, cols): (usize, usize),
        steps: (isize, isize),
        home: Home<'a>,
    ) -> Result<Self> {
        // The leading dimension, if `lines` contiguous lines of `len` elements have these steps.
        let leading = |len: usize, along: isize, lines: usize, across: isize| {
            let across = if lines > 1 { across } else { len as isize };
            ((len == 1 || along == 1) && across >= len as isize).then_some(across)
        };
        let (row_step, col_step) = if rows == 0 || cols == 0 {
            (1, 1)
        } else if let Some(ld) = leading(rows, steps.0, cols, steps.1) {
            (1, ld)
        } else if let Some(ld) = leading(cols, steps.1, rows, steps.0) {
            (ld, 1)
        } else {
            return Err(bad_size(format!(
                "a {rows} by {cols} matrix has strides {steps:?}; expected 1 and at least {rows}, \
                 or at least {cols} and 1"
            )));
        };
        let view = view::Matrix { place, rows, cols, row_step, col_step, conj: view::Conj::NO };
        Ok(Self { view, home, borrow: PhantomData })
    }

    /// The first `rows * cols` elements of `data`, column after column.
    pub fn column_major(data: impl Into<Vector<'a, T>>, rows: usize, cols: usize) -> Result<Self> {
        Self::strided(data, rows, cols, 1, rows)
    }

    /// The first `rows * cols` elements of `data`, row after row.
    pub fn row_major(data: impl Into<Vector<'a, T>>, rows: usize, cols: usize) -> Result<Self> {
        Self::strided(data, rows, cols, cols, 1)
    }

    /// The elements `data[i * row_stride + j * col_stride]`, which must be in bounds. One stride is
    /// 1, and the other is a leading dimension: no less than the length of a contiguous line.
    pub fn strided(
        data: impl Into<Vector<'a, T>>,
        rows: usize,
        cols: usize,
        row_stride: usize,
        col_stride: usize,
    ) -> Result<Self> {
        let Vector { view: view::Vector { place, len, step, .. }, home, .. } = data.into();
        let span = |count: usize, stride| (count - 1).saturating_mul(stride);
        if rows > 0
            && cols > 0
            && span(rows, row_stride).saturating_add(span(cols, col_stride)) >= len
        {
            return Err(bad_size(format!(
                "a {rows} by {cols} matrix with strides ({row_stride}, {col_stride}) does not fit \
                 in {len} elements"
            )));
        }
        // This can wrap only along a side of at most one element, where the stride is not used.
        let step = |stride: usize| step.wrapping_mul(stride as isize);
        // SAFETY: they are elements of `data`.
        unsafe { Self::new(place, (rows, cols), (step(row_stride), step(col_stride)), home) }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.view.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.view.cols
    }

    /// The transpose.
    pub fn transpose(self) -> Self {
        Self { view: self.view.transpose(), ..self }
    }

    /// The part where these rows and columns cross. They must be in bounds.
    pub fn block(self, rows: Range<usize>, cols: Range<usize>) -> Result<Self> {
        let (rows, cols) =
            (within(rows, self.rows(), "rows")?, within(cols, self.cols(), "columns")?);
        // An empty matrix may be so long that its corner has no address.
        let view = match rows.is_empty() || cols.is_empty() {
            true => self.view.block(0..rows.len(), 0..cols.len()),
            false => self.view.block(rows, cols),
        };
        Ok(Self { view, ..self })
    }

    /// Row `i`, which must be in bounds.
    pub fn row(self, i: usize) -> Result<Vector<'a, T>> {
        self.transpose().line(i, "row")
    }

    /// Column `j`, which must be in bounds.
    pub fn column(self, j: usize) -> Result<Vector<'a, T>> {
        self.line(j, "column")
    }

    fn line(self, j: usize, what: &str) -> Result<Vector<'a, T>> {
        if j >= self.cols() {
            return Err(bad_size(format!("there is no {what} {j} among {}", self.cols())));
        }
        // SAFETY: they are elements of this matrix.
        Ok(unsafe { Vector::new(self.view.column(j), self.home) })
    }
}

impl<'a, T: Scalar> Matrix<'a, T> {
    /// The conjugate transpose, as an input of a routine. For a real type it is the transpose.
    pub fn adjoint(self) -> Operand<'a, T> {
        Operand(Self { view: self.view.transpose().conj_if(T::COMPLEX), ..self })
    }
}

impl<'a, T: Copy> MatrixMut<'a, T> {
    /// # Safety
    /// The elements are writable, and borrowed exclusively for `'a`.
    #[cfg(feature = "ndarray")]
    pub(super) unsafe fn new(matrix: Matrix<'a, T>) -> Self {
        Self(matrix, PhantomData)
    }

    /// As [`Matrix::column_major`].
    pub fn column_major(
        data: impl Into<VectorMut<'a, T>>,
        rows: usize,
        cols: usize,
    ) -> Result<Self> {
        Ok(Self(Matrix::column_major(data.into().0, rows, cols)?, PhantomData))
    }

    /// As [`Matrix::row_major`].
    pub fn row_major(data: impl Into<VectorMut<'a, T>>, rows: usize, cols: usize) -> Result<Self> {
        Ok(Self(Matrix::row_major(data.into().0, rows, cols)?, PhantomData))
    }

    /// As [`Matrix::strided`].
    pub fn strided(
        data: impl Into<VectorMut<'a, T>>,
        rows: usize,
        cols: usize,
        row_stride: usize,
        col_stride: usize,
    ) -> Result<Self> {
        Ok(Self(Matrix::strided(data.into().0, rows, cols, row_stride, col_stride)?, PhantomData))
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.0.rows()
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.0.cols()
    }

    /// The transpose.
    pub fn transpose(self) -> Self {
        Self(self.0.transpose(), PhantomData)
    }

    /// As [`Matrix::block`].
    pub fn block(self, rows: Range<usize>, cols: Range<usize>) -> Result<Self> {
        Ok(Self(self.0.block(rows, cols)?, PhantomData))
    }

    /// As [`Matrix::row`].
    pub fn row(self, i: usize) -> Result<VectorMut<'a, T>> {
        // SAFETY: the borrow passes to the row.
        Ok(unsafe { VectorMut::new(self.0.row(i)?) })
    }

    /// As [`Matrix::column`].
    pub fn column(self, j: usize) -> Result<VectorMut<'a, T>> {
        // SAFETY: the borrow passes to the column.
        Ok(unsafe { VectorMut::new(self.0.column(j)?) })
    }

    /// The rows before `i`, and the others.
    pub fn split_rows(self, i: usize) -> Result<(Self, Self)> {
        let part = |rows| Self(self.0, PhantomData).block(rows, 0..self.cols());
        Ok((part(0..i)?, part(i..self.rows())?))
    }

    /// The columns before `j`, and the others.
    pub fn split_cols(self, j: usize) -> Result<(Self, Self)> {
        let part = |cols| Self(self.0, PhantomData).block(0..self.rows(), cols);
        Ok((part(0..j)?, part(j..self.cols())?))
    }

    /// A view of the same elements, after which this one can be used again.
    pub fn reborrow(&mut self) -> MatrixMut<'_, T> {
        MatrixMut(self.0, PhantomData)
    }
}

impl<'a, T: Copy> From<&'a MatrixMut<'_, T>> for Matrix<'a, T> {
    fn from(matrix: &'a MatrixMut<'_, T>) -> Self {
        matrix.0
    }
}

impl<'a, T: Copy> From<&'a mut MatrixMut<'_, T>> for MatrixMut<'a, T> {
    fn from(matrix: &'a mut MatrixMut<'_, T>) -> Self {
        matrix.reborrow()
    }
}

impl<'a, T> From<Matrix<'a, T>> for Operand<'a, T> {
    fn from(matrix: Matrix<'a, T>) -> Self {
        Self(matrix)
    }
}

impl<'a, T: Copy> From<&'a MatrixMut<'_, T>> for Operand<'a, T> {
    fn from(matrix: &'a MatrixMut<'_, T>) -> Self {
        Self(matrix.0)
    }
}
