//! Turns a pointer and a leading dimension into a view, in row-major or column-major layout.

use super::argument::{Bad, Named};
use super::{Interface, Twist};
use crate::view::{Conj, Fill, Matrix, Place, Rest, Shaped, Vector};

/// How a level 2 routine's matrix is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Storage {
    Full,
    Band,
    Packed,
}

impl Interface {
    /// Whether the matrix with this leading dimension is row-major, and whether it is conjugated.
    #[inline(always)]
    fn storage_of(self, ld: Named<i64>) -> (bool, bool) {
        let twist = match ld.name {
            "lda" => self.a,
            "ldb" => self.b,
            _ => Twist::NONE,
        };
        (self.row_major ^ twist.other_layout, twist.conjugated)
    }

    #[inline(always)]
    pub(super) fn vector<T: Copy>(
        self,
        place: Place<T>,
        len: usize,
        increment: isize,
    ) -> Vector<T> {
        Vector::new(self.place(place), len, increment)
    }

    #[inline(always)]
    pub(super) fn matrix<T: Copy>(
        self,
        place: Place<T>,
        ld: Named<i64>,
        (rows, cols): (usize, usize),
    ) -> Result<Matrix<T>, Bad> {
        let (row_major, conj) = self.storage_of(ld);
        let line = if row_major { cols } else { rows };
        let ld = ld.at_least((line as i64).max(i64::from(!self.allows_zero_ld)))?;
        let (row_step, col_step) = if row_major { (ld, 1) } else { (1, ld) };
        Ok(Matrix { place: self.place(place), rows, cols, row_step, col_step, conj: Conj::NO }
            .conj_if(conj))
    }

    /// A row-major band is the column-major band of the transpose.
    #[inline(always)]
    pub(super) fn band<T: Copy>(
        self,
        place: Place<T>,
        ld: Named<i64>,
        (rows, cols): (usize, usize),
        (below, above): (usize, usize),
        rest: Rest,
    ) -> Result<Shaped<T>, Bad> {
        let (row_major, conj) = self.storage_of(ld);
        let ld = ld.at_least((below as i64).saturating_add(above as i64).saturating_add(1))?;
        let place = self.place(place);
        let band = if row_major {
            Shaped::band(Matrix::column_major(place, cols, rows, ld), above, below, rest)
                .transpose()
        } else {
            Shaped::band(Matrix::column_major(place, rows, cols, ld), below, above, rest)
        };
        Ok(band.conj_if(conj))
    }
}

/// The shape of one triangle of a square matrix, without its address.
#[derive(Clone, Copy)]
pub(super) struct Triangle {
    pub order: usize,
    pub fill: Fill,
    pub rest: Rest,
}

impl Triangle {
    #[inline(always)]
    pub fn full<T: Copy>(
        self,
        interface: Interface,
        a: Place<T>,
        ld: Named<i64>,
    ) -> Result<Shaped<T>, Bad> {
        Ok(Shaped::triangle(
            interface.matrix(a, ld, (self.order, self.order))?,
            self.fill,
            self.rest,
        ))
    }

    /// Only a band has a use for `k`, and a packed triangle has none for `ld`.
    #[inline(always)]
    pub fn stored<T: Copy>(
        self,
        interface: Interface,
        storage: Storage,
        k: usize,
        a: Place<T>,
        ld: Named<i64>,
    ) -> Result<Shaped<T>, Bad> {
        let Self { order, fill, rest } = self;
        let (upper, a) = (fill == Fill::Upper, interface.place(a));
        let (row_major, conj) = interface.storage_of(ld);
        match storage {
            Storage::Full => self.full(interface, a, ld),
            Storage::Band => {
                interface.band(a, ld, (order, order), if upper { (0, k) } else { (k, 0) }, rest)
            }
            Storage::Packed if row_major => {
                let other = if upper { Fill::Lower } else { Fill::Upper };
                Ok(Shaped::packed(a, order, other, rest).transpose().conj_if(conj))
            }
            Storage::Packed => Ok(Shaped::packed(a, order, fill, rest).conj_if(conj)),
        }
    }
}

/// What stands across the diagonal of a symmetric or a Hermitian matrix.
#[inline(always)]
pub(super) fn mirror(hermitian: bool) -> Rest {
    if hermitian { Rest::Hermitian } else { Rest::Symmetric }
}
