//! `d = alpha sums + beta c`, rounded to D's type.

use super::PIECE;
use super::source::Source;
use crate::cpu::host::Host;
use crate::cpu::kernel::Kernel;
use crate::cpu::local::chunks;
use crate::cpu::simd::Lanes;
use crate::element::{Bfloat, Element, Half, Short};
use crate::view::Matrix;
use std::convert::identity;
use std::num::Wrapping;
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
            _ => block.write_as::<Wrapping<i32>>(sums),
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
                    *d.at(i, j) =
                        c.map_or(std::mem::zeroed(), |c| T::round(beta * (*c.at(i, j)).widen()));
                })
            }
        }
    }
}

/// The functions on a piece must be inlined into a kernel on the vectors `S`.
trait Output: Copy {
    /// The type of the sums and of the coefficients.
    type Sum: Copy + Add<Output = Self::Sum> + Mul<Output = Self::Sum>;
    fn scalar(value: f64) -> Self::Sum;
    fn widen(self) -> Self::Sum;
    fn round(sum: Self::Sum) -> Self;

    #[inline(always)]
    unsafe fn widen_piece<S: Lanes<f32>>(piece: [Self; PIECE]) -> [Self::Sum; PIECE] {
        each(piece, Self::widen)
    }

    #[inline(always)]
    unsafe fn round_piece<S: Lanes<f32>>(sums: [Self::Sum; PIECE]) -> [Self; PIECE] {
        each(sums, Self::round)
    }
}

/// Unlike an array's `map`, this is sure to be inlined.
#[inline(always)]
fn each<T: Copy, U: Copy>(piece: [T; PIECE], convert: impl Fn(T) -> U) -> [U; PIECE] {
    let mut converted = [convert(piece[0]); PIECE];
    for (to, from) in converted.iter_mut().zip(piece) {
        *to = convert(from);
    }
    converted
}

macro_rules! output {
    ($type:ty: $sum:ty, $scalar:expr, $widen:expr, $round:expr $(, $($more:item)*)?) => {
        impl Output for $type {
            type Sum = $sum;

            fn scalar(value: f64) -> $sum {
                $scalar(value)
            }

            #[inline(always)]
            fn widen(self) -> $sum {
                $widen(self)
            }

            #[inline(always)]
            fn round(sum: $sum) -> Self {
                $round(sum)
            }

            $($($more)*)?
        }
    };
}

output!(Wrapping<i32>: Self, |it| Wrapping(it as i32), identity, identity);
output!(f32: f32, |it| it as f32, identity, identity);
output! {
    Bfloat: f32, |it| it as f32, Short::widen, Short::round,

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    unsafe fn round_piece<S: Lanes<f32>>(sums: [f32; PIECE]) -> [Self; PIECE] {
        if S::LEN < 8 { each(sums, Short::round) } else { super::x86::round_to_bfloats(sums) }
    }
}
output! {
    Half: f32, |it| it as f32, Short::widen, Short::round,

    #[inline(always)]
    unsafe fn widen_piece<S: Lanes<f32>>(piece: [Self; PIECE]) -> [f32; PIECE] {
        <Self as Source>::widen::<S>(piece.as_ptr())
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    unsafe fn round_piece<S: Lanes<f32>>(sums: [f32; PIECE]) -> [Self; PIECE] {
        if S::LEN < 8 { each(sums, Short::round) } else { super::x86::round_to_halves(sums) }
    }
}

struct Write<T: Output> {
    alpha: T::Sum,
    beta: T::Sum,
    c: Option<Matrix<T>>,
    d: Matrix<T>,
    sums: Sums,
}

impl<T: Output> Write<T> {
    /// So many entries from (i, j) down, which are `ADJACENT` only if they fill a piece. All are rounded as
    /// a piece is, so a NaN's bits and the flags do not depend on where a block ends.
    #[inline(always)]
    unsafe fn piece<S: Lanes<f32>, const ADJACENT: bool>(&self, i: usize, j: usize, len: usize) {
        let sums = self.sums.0.add(j * self.sums.1 + i).cast();
        let mut results = each(read::<T::Sum, ADJACENT>(sums, 1, len), |sum| self.alpha * sum);
        if let Some(c) = &self.c {
            let entries = T::widen_piece::<S>(read::<T, ADJACENT>(c.at(i, j), c.row_step, len));
            for (result, entry) in results.iter_mut().zip(entries) {
                *result = *result + self.beta * entry;
            }
        }
        let rounded = T::round_piece::<S>(results);
        if ADJACENT {
            self.d.at(i, j).cast::<[T; PIECE]>().write(rounded);
        } else {
            (i..i + len).zip(rounded).for_each(|(i, entry)| *self.d.at(i, j) = entry);
        }
    }
}

/// A short piece is filled up with its first element, which raises no flag of its own.
#[inline(always)]
unsafe fn read<T: Copy, const ADJACENT: bool>(
    from: *const T,
    step: isize,
    len: usize,
) -> [T; PIECE] {
    if ADJACENT {
        return from.cast::<[T; PIECE]>().read();
    }
    let mut piece = [*from; PIECE];
    (1..len).for_each(|at| piece[at] = *from.offset(at as isize * step));
    piece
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
                own.piece::<S, true>(i, j, PIECE);
            }
            for rows in chunks(whole..own.d.rows, PIECE) {
                own.piece::<S, false>(rows.start, j, rows.len());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpu::local::matrix_at;

    /// Every exponent, with fractions at and beside the midpoints of both types.
    fn rounds_alike_in_any_place<T: Output<Sum = f32>>() {
        let tails = [0, 1, 0xfff, 0x1000, 0x1001, 0x3000, 0x7fff, 0x8000, 0x8001, 0xffff];
        let heads = (0..=u16::MAX).map(|head| u32::from(head) << 16);
        let mut sums: Vec<_> = heads.flat_map(|head| tails.map(|tail| head | tail)).collect();
        let [in_pieces, alone] = [sums.len(), 1].map(|rows| {
            let mut results = vec![T::round(0.0); sums.len()];
            // SAFETY: both matrices have that many entries, with no gaps.
            unsafe {
                let d = matrix_at(results.as_mut_ptr(), rows, sums.len() / rows, rows);
                Write { alpha: 1.0, beta: 0.0, c: None, d, sums: (sums.as_mut_ptr(), rows) }.call();
            }
            results.into_iter().map(|it| it.widen().to_bits()).collect::<Vec<_>>()
        });
        assert!(in_pieces == alone);
        for (sum, got) in sums.into_iter().zip(alone) {
            let wanted = T::round(f32::from_bits(sum)).widen();
            assert!(
                got == wanted.to_bits() || f32::from_bits(got).is_nan() && wanted.is_nan(),
                "{sum:x}"
            );
        }
    }

    #[test]
    fn results_round_to_nearest_even_wherever_they_lie() {
        rounds_alike_in_any_place::<Half>();
        rounds_alike_in_any_place::<Bfloat>();
    }
}
