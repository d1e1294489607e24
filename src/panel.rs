//! The steps of the factorizations and solvers that a back end takes in one piece.
//!
//! `src/algo` cuts a problem down to these with `matmul` and `triangular`. Pivots, reflectors and
//! `info` are LAPACK's.

use crate::backend::Index;
use crate::scalar::Scalar;
use crate::view::{Fill, Matrix, Place, Rest, Shaped, Vector};

impl Index {
    fn add(self, count: usize) -> Self {
        match self {
            Self::I32(place) => Self::I32(place.add(count as isize)),
            Self::I64(place) => Self::I64(place.add(count as isize)),
        }
    }
}

/// For each row of a view, the row of the whole matrix that it is swapped with, counted from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pivots {
    pub list: Index,
    /// The whole matrix's rows above the view.
    pub first: usize,
}

impl Pivots {
    pub fn below(self, rows: usize) -> Self {
        Self { list: self.list.add(rows), first: self.first + rows }
    }
}

/// Takes the first column that fails, counted from 1, or 0.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Info {
    pub into: Index,
    /// The whole matrix's columns before the view. If there are any, `into` already has their outcome.
    pub first: usize,
}

impl Info {
    pub fn after(self, cols: usize) -> Self {
        Self { first: self.first + cols, ..self }
    }
}

/// How a square view holds a lower and an upper triangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Factored {
    /// P L U, where L has a unit diagonal.
    Lu,
    /// The transpose of that: the upper triangle has the unit diagonal, and P comes last.
    TransposedLu,
    /// L Lᴴ. Only the lower triangle is read.
    Cholesky,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Factors<T> {
    pub form: Factored,
    pub a: Matrix<T>,
    pub pivots: Option<Pivots>,
}

impl<T: Scalar> Factors<T> {
    /// The lower one and the upper one.
    pub fn triangles(&self) -> [Shaped<T>; 2] {
        let (a, of) = (self.a, Shaped::triangle);
        let (plain, unit) = (Rest::Absent, Rest::UnitDiagonal);
        match self.form {
            Factored::Lu => [of(a, Fill::Lower, unit), of(a, Fill::Upper, plain)],
            Factored::TransposedLu => [of(a, Fill::Lower, plain), of(a, Fill::Upper, unit)],
            Factored::Cholesky => {
                let lower = of(a, Fill::Lower, plain);
                [lower, lower.transpose().conj_if(T::COMPLEX)]
            }
        }
    }
}

/// `c = H c` for each `H = I - tau v vᴴ` in turn, or from the last if `backward`. The columns of `v`
/// start with a one on the diagonal, which is not read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reflection<T> {
    pub v: Matrix<T>,
    pub tau: Vector<T>,
    pub backward: bool,
    pub c: Matrix<T>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Factorization {
    Lu,
    Cholesky,
    Qr,
}

/// The first three have no more columns than the back end's `panel_cols`, and the next two no higher
/// order than its `solve_order`.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Panel<T: Scalar> {
    /// A zero pivot fails, and the work goes on.
    Lu {
        a: Matrix<T>,
        pivots: Option<Pivots>,
        info: Info,
    },
    /// On the lower triangle. The work ends at a pivot that is not positive.
    Cholesky {
        a: Matrix<T>,
        info: Info,
    },
    Qr {
        a: Matrix<T>,
        tau: Place<T>,
    },
    Solve {
        factors: Factors<T>,
        b: Matrix<T>,
    },
    /// `into` may be the very same view as the factors. A zero on their diagonal fails.
    Invert {
        factors: Factors<T>,
        into: Matrix<T>,
        info: Option<Info>,
    },
    Reflect(Reflection<T>),
    /// Swaps the first `count` rows with their pivots in turn, or from the last if `backward`. A pivot
    /// that is outside the view swaps nothing.
    Swap {
        a: Matrix<T>,
        pivots: Pivots,
        count: usize,
        backward: bool,
    },
    /// A zero fails.
    FindZero {
        x: Vector<T>,
        info: Info,
    },
}
