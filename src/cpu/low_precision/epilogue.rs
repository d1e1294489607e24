//! `d = alpha sums + beta c`, rounded to D's type.

use super::PIECE;
use crate::cpu::host::Host;
use crate::cpu::kernel::Kernel;
use crate::cpu::simd::Lanes;
use crate::element::{Bfloat, Element, Half, Short};
use crate::view::Matrix;
use std::convert::identity;
use std::ops::{Add, Mul, Range};

#[derive(Clone, Copy)]
pub(super) struct Epilogue {
    pub host: Host,
    pub output: Element,
    pub alpha: f64,
    pub beta: f64,
    pub c: Matrix<()>,
    pub d: Matrix<()>,
}

/// Their start, and how far apart their columns are.
pub(super) type Sums = (*mut u32, usize);

impl Epilogue {
    pub fn transpose(self) -> Self {
        Self { c: self.c.transpose(), d: self.d.transpose(), ..self }
    }

    /// Writes a block of D. With no sums, alpha does not count.
    pub unsafe fn write(&self, rows: Range<usize>, cols: Range<usize>, sums: Option<Sums>) {
        let [c, d] = [self.c, self.d].map(|whole| whole.block(rows.clone(), cols.clone()));
        let block = Self { c, d, ..*self };
        match self.output {
            Element::F32 => block.write_as::<f32>(sums),
            Element::F16 => block.write_as::<Half>(sums),
            Element::Bf16 => block.write_as::<Bfloat>(sums),
            _ => block.write_as::<i32>(sums),
        }
    }

    unsafe fn write_as<T: Output>(&self, sums: Option<Sums>) {
        let [c, d] = [self.c, self.d].map(|it| self.host.matrix(it.cast::<T>()));
        let (alpha, beta, c) =
            (T::scalar(self.alpha), T::scalar(self.beta), (self.beta != 0.0).then_some(c));
        match sums {
            Some(sums) => Write { alpha, beta, c, d, sums }.call(),
            None => {
                (0..d.cols).flat_map(|j| (0..d.rows).map(move |i| (i, j))).for_each(|(i, j)| {
                    *d.at(i, j) = c.map_or(std::mem::zeroed(), |c| (*c.at(i, j)).scaled(beta));
                })
            }
        }
    }
}

trait Output: Copy {
    /// The type of the sums and of the coefficients.
    type Sum: Copy;
    fn scalar(value: f64) -> Self::Sum;
    fn product(alpha: Self::Sum, sum: Self::Sum) -> Self;
    fn scaled(self, beta: Self::Sum) -> Self;
    fn updated(self, alpha: Self::Sum, sum: Self::Sum, beta: Self::Sum) -> Self;
}

macro_rules! outputs {
    ($($type:ty: $sum:ty, $widen:expr, $round:expr, $multiply:expr, $add:expr;)*) => {$(
        impl Output for $type {
            type Sum = $sum;

            fn scalar(value: f64) -> $sum {
                value as $sum
            }

            #[inline(always)]
            fn product(alpha: $sum, sum: $sum) -> Self {
                $round($multiply(alpha, sum))
            }

            fn scaled(self, beta: $sum) -> Self {
                Self::product(beta, $widen(self))
            }

            #[inline(always)]
            fn updated(self, alpha: $sum, sum: $sum, beta: $sum) -> Self {
                $round($add($multiply(alpha, sum), $multiply(beta, $widen(self))))
            }
        }
    )*};
}

outputs! {
    f32: f32, identity, identity, f32::mul, f32::add;
    Half: f32, Half::widen, Half::round, f32::mul, f32::add;
    Bfloat: f32, Bfloat::widen, Bfloat::round, f32::mul, f32::add;
    i32: i32, identity, identity, i32::wrapping_mul, i32::wrapping_add;
}

struct Write<T: Output> {
    alpha: T::Sum,
    beta: T::Sum,
    c: Option<Matrix<T>>,
    d: Matrix<T>,
    sums: Sums,
}

impl<T: Output> Write<T> {
    /// So many neighbours, from (i, j) down.
    #[inline(always)]
    unsafe fn write<const N: usize>(&self, i: usize, j: usize) {
        let sums = self.sums.0.add(j * self.sums.1 + i).cast::<[T::Sum; N]>().read();
        let mut entries: [T; N] = std::mem::zeroed();
        if let Some(c) = &self.c {
            entries = c.at(i, j).cast::<[T; N]>().read();
            for (entry, sum) in entries.iter_mut().zip(sums) {
                *entry = entry.updated(self.alpha, sum, self.beta);
            }
        } else {
            for (entry, sum) in entries.iter_mut().zip(sums) {
                *entry = T::product(self.alpha, sum);
            }
        }
        self.d.at(i, j).cast::<[T; N]>().write(entries);
    }
}

impl<T: Output> Kernel<f32> for Write<T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<f32>>(&self) {
        let own = Self { ..*self };
        let is_contiguous = own.d.row_step == 1 && own.c.is_none_or(|c| c.row_step == 1);
        let whole = if is_contiguous { own.d.rows / PIECE * PIECE } else { 0 };
        for j in 0..own.d.cols {
            for i in (0..whole).step_by(PIECE) {
                own.write::<PIECE>(i, j);
            }
            for i in whole..own.d.rows {
                own.write::<1>(i, j);
            }
        }
    }
}
