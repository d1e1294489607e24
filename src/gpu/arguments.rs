//! Operands and coefficients as kernels take them, with their types erased. `kernels/view.hpp` has
//! the other side.

use super::kernel::{choice, mirrored};
use crate::coef;
use crate::scalar::{Real, Scalar};
use crate::view::{Batch, Matrix, Place, Rest, Shaped, Vector};
use std::ops::Range;

pub(crate) use crate::element::Element;

mirrored! {
    /// The kernels' `Rest`.
    pub(super) enum Unstored {
        Absent,
        UnitDiagonal,
        Symmetric,
        Hermitian,
    }
}

mirrored! {
    pub(super) struct View {
        pub base: *mut u8,
        pub offset: i64,
        pub batch_stride: i64,
        pub rows: u64,
        pub cols: u64,
        pub row_step: i64,
        pub col_step: i64,
        pub lowest: i64,
        pub highest: i64,
        pub diagonal: i64,
        pub row_growth: i32,
        pub col_growth: i32,
        pub rest: Unstored,
        pub conj: u16,
        pub pointers: u16,
    }
}

impl<T: Copy> From<Shaped<T>> for View {
    #[inline]
    fn from(shaped: Shaped<T>) -> Self {
        let Matrix { place, rows, cols, row_step, col_step, .. } = shaped.matrix;
        let conj = shaped.matrix.is_conj();
        let (base, offset, batch) = place.into_raw();
        Self {
            base: base.cast(),
            offset: offset as i64,
            batch_stride: if let Batch::Strided(stride) = batch { stride as i64 } else { 0 },
            rows: rows as u64,
            cols: cols as u64,
            row_step: row_step as i64,
            col_step: col_step as i64,
            lowest: shaped.lowest as i64,
            highest: shaped.highest as i64,
            diagonal: shaped.diagonal as i64,
            row_growth: shaped.row_growth as i32,
            col_growth: shaped.col_growth as i32,
            rest: match shaped.rest {
                Rest::Absent => Unstored::Absent,
                Rest::UnitDiagonal => Unstored::UnitDiagonal,
                Rest::Symmetric => Unstored::Symmetric,
                Rest::Hermitian => Unstored::Hermitian,
            },
            conj: conj.into(),
            pointers: (batch == Batch::Pointers).into(),
        }
    }
}

impl<T: Copy> From<Matrix<T>> for View {
    #[inline]
    fn from(matrix: Matrix<T>) -> Self {
        Shaped::from(matrix).into()
    }
}

impl<T: Copy> From<Vector<T>> for View {
    #[inline]
    fn from(vector: Vector<T>) -> Self {
        vector.as_column().into()
    }
}

impl<T: Copy> From<Place<T>> for View {
    #[inline]
    fn from(place: Place<T>) -> Self {
        Vector::new(place, 1, 1).into()
    }
}

choice! {
    /// How far 16-byte accesses along a view's columns are known to suit it.
    pub(super) enum Wide as "WIDE_" {
        No,
        Yes,
        /// If a member's pointer, which only the kernel can see, is aligned.
        IfAligned,
    }
}

choice! {
    /// How a matrix lies in memory.
    pub(super) enum Order as "ORDER_" {
        ByColumns,
        ByRows,
        /// It is symmetric or Hermitian, and stores one triangle.
        Mirrored,
    }
}

impl Wide {
    pub fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::No, _) | (_, Self::No) => Self::No,
            (Self::Yes, Self::Yes) => Self::Yes,
            _ => Self::IfAligned,
        }
    }
}

impl View {
    /// General matrices at `start`, with no gap between their columns or between members.
    pub fn contiguous(start: *mut u8, rows: u64, cols: u64) -> Self {
        // SAFETY: the place is taken apart again at once.
        let place = unsafe { Place::new(start, Batch::Strided((rows * cols) as isize)) };
        Matrix::column_major(place, rows as usize, cols as usize, rows as isize).into()
    }

    /// For an operand that a launch does not have.
    pub fn none() -> Self {
        Self::contiguous(std::ptr::null_mut(), 0, 0)
    }

    /// With every entry taken as stored.
    pub fn general(self) -> Self {
        let Self { lowest, highest, diagonal, rest, .. } =
            Self::contiguous(self.base, self.rows, self.cols);
        Self { lowest, highest, diagonal, rest, ..self }
    }

    /// Some rows of a general matrix.
    pub fn rows_in(self, rows: &Range<u64>) -> Self {
        let offset = self.offset + rows.start as i64 * self.row_step;
        Self { offset, rows: rows.end - rows.start, ..self }
    }

    pub fn cols_in(self, cols: &Range<u64>) -> Self {
        self.transpose().rows_in(cols).transpose()
    }

    /// The batch without its members before `first`.
    pub fn members_from(self, first: u64) -> Self {
        let pointers = first as usize * usize::from(self.pointers) * size_of::<*mut u8>();
        let offset = self.offset.wrapping_add(self.batch_stride.wrapping_mul(first as i64));
        Self { base: self.base.wrapping_add(pointers), offset, ..self }
    }

    /// With the last row first. Which diagonals are stored is left for the caller to restate.
    pub fn reverse_rows(self) -> Self {
        let (last, growth) = (self.rows as i64 - 1, i64::from(self.row_growth));
        let offset = self.offset + last * self.row_step + growth * last * (last - 1) / 2;
        Self { offset, row_step: -self.row_step - growth * (last - 1), ..self }
    }

    /// An upper triangle as a lower one, with both indices reversed.
    pub fn reversed(self) -> Self {
        let reversed = self.reverse_rows().transpose().reverse_rows().transpose();
        Self { lowest: -self.highest, highest: 0, ..reversed }
    }

    /// The view or its transpose, whichever has memory running down its columns.
    pub fn by_columns(self) -> Self {
        if self.is_by_rows() { self.transpose() } else { self }
    }

    pub fn is_packed(&self) -> bool {
        self.row_growth != 0 || self.col_growth != 0
    }

    pub fn transpose(self) -> Self {
        Self {
            rows: self.cols,
            cols: self.rows,
            row_step: self.col_step,
            col_step: self.row_step,
            lowest: -self.highest,
            highest: -self.lowest,
            diagonal: -self.diagonal,
            row_growth: self.col_growth,
            col_growth: self.row_growth,
            ..self
        }
    }

    pub fn is_mirrored(&self) -> bool {
        matches!(self.rest, Unstored::Symmetric | Unstored::Hermitian)
    }

    /// A mirrored matrix as it would be with the other triangle stored.
    pub fn mirror_image(self) -> Self {
        Self { conj: self.conj ^ u16::from(self.rest == Unstored::Hermitian), ..self.transpose() }
    }

    pub fn order(&self) -> Order {
        match () {
            () if self.is_mirrored() => Order::Mirrored,
            () if self.is_by_rows() => Order::ByRows,
            () => Order::ByColumns,
        }
    }

    /// Whether every entry is stored as it is, at constant steps.
    pub fn is_dense(&self) -> bool {
        let (first, last) = (1 - self.rows as i64, self.cols as i64 - 1);
        let plain = self.rest == Unstored::Absent || !(first..=last).contains(&self.diagonal);
        let whole = self.lowest <= first && self.highest >= last;
        plain && whole && !self.is_packed()
    }

    /// Whether memory runs along the rows rather than down the columns.
    pub fn is_by_rows(&self) -> bool {
        let (down, along) = (self.row_step == 1, self.col_step == 1);
        match (self.row_growth, self.col_growth) {
            (0, 0) if self.rows == 1 => along && self.cols > 1,
            (0, 0) => !down,
            (row_growth, _) => row_growth != 0,
        }
    }

    /// Whether accesses of `run` elements down the columns are aligned and end with them. A run is
    /// a power of two.
    pub fn suits_runs(&self, element: Element, run: u32) -> Wide {
        let col_step = if self.cols > 1 { self.col_step } else { 0 };
        let counts = self.rows as i64 | col_step | self.batch_stride;
        let base = if self.pointers == 0 { self.base.addr() as i64 } else { 0 };
        let start = base.wrapping_add(self.offset.wrapping_mul(element.bytes().into()));
        let contiguous = self.row_step == 1 || self.rows == 1 || run == 1;
        let alignment = (run * element.bytes()).min(16);
        if !contiguous || counts & i64::from(run - 1) != 0 || start & i64::from(alignment - 1) != 0
        {
            Wide::No
        } else if self.pointers == 0 {
            Wide::Yes
        } else {
            Wide::IfAligned
        }
    }

    /// [`Self::suits_runs`] for 16 bytes, in the direction in which memory runs.
    pub fn wide(&self, element: Element) -> Wide {
        self.by_columns().suits_runs(element, element.per_access())
    }
}

mirrored! {
    enum Reading {
        Value,
        Plain,
        Conjugate,
        Real,
        Gate,
        Half,
        Bfloat,
    }
}

mirrored! {
    pub(super) struct Coef {
        re: f64,
        im: f64,
        at: *const u8,
        reading: Reading,
    }
}

impl Coef {
    pub const ZERO: Self = Self::value(0.0, 0.0);
    pub const ONE: Self = Self::value(1.0, 0.0);

    pub const fn value(re: f64, im: f64) -> Self {
        Self { re, im, at: std::ptr::null(), reading: Reading::Value }
    }

    /// One that an earlier kernel leaves in device memory.
    pub fn stored(at: *const u8) -> Self {
        Self { at, reading: Reading::Plain, ..Self::ZERO }
    }

    /// A real coefficient, for a kernel whose type may be complex.
    pub fn of_real<R: Real>(coef: coef::Coef<R>) -> Self {
        match Self::from(coef) {
            known @ Self { reading: Reading::Value, .. } => known,
            stored => Self { reading: Reading::Real, ..stored },
        }
    }

    /// Whether the host knows its value.
    pub fn is_known(&self) -> bool {
        self.reading == Reading::Value
    }

    /// Whether the host knows that it is zero.
    pub fn is_zero(&self) -> bool {
        self.is_known() && self.re == 0.0 && self.im == 0.0
    }
}

impl<T: Scalar> From<coef::Coef<T>> for Coef {
    #[inline]
    fn from(coef: coef::Coef<T>) -> Self {
        let (at, reading) = match coef {
            coef::Coef::Value(value) => {
                return Self::value(value.re().to_f64(), value.im().to_f64());
            }
            coef::Coef::Device(at, reading) => (at.cast(), reading),
        };
        let (reading, re) = match reading {
            coef::Reading::Plain => (Reading::Plain, 0),
            coef::Reading::Conjugate => (Reading::Conjugate, 0),
            coef::Reading::Real => (Reading::Real, 0),
            coef::Reading::Gate(sign) => (Reading::Gate, sign),
            coef::Reading::Half => (Reading::Half, 0),
            coef::Reading::Bfloat => (Reading::Bfloat, 0),
        };
        Self { re: re.into(), im: 0.0, at, reading }
    }
}
