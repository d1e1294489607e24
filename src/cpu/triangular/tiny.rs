//! Triangles so small, with so few right-hand sides, that filling vectors would take longer than the work.
//!
//! LAPACK's recursive factorizations end in these, so they are most of its calls.

use crate::cpu::local::Triangular;
use crate::cpu::simd::{Element, quotient, unroll};
use crate::cpu::tuning::{DIRECT_BYTES, SCALAR_SOLVE_COLUMNS};
use crate::view::{Fill, Rest};

#[inline(always)]
pub(super) fn suits<T: Element>(Triangular { t, b, .. }: &Triangular<T>) -> bool {
    let is_band = t.highest - t.lowest + 1 < b.rows as isize;
    // A complex division takes about four times as long.
    let is_narrow = b.rows <= 4 && b.cols * T::REALS * T::REALS <= SCALAR_SOLVE_COLUMNS;
    // Transposing such columns into vectors moves each number once more than the work does.
    let has_stubs =
        b.rows * T::REALS <= 2 && b.row_step == 1 && b.cols * size_of::<T>() <= DIRECT_BYTES;
    (is_narrow || has_stubs) && !is_band
}

/// For a problem that [`suits`] and is not empty. Alpha is not zero.
#[inline(always)]
pub(super) unsafe fn substitute<T: Element>(problem: &Triangular<T>) {
    match problem.b.rows {
        1 => of_order::<T, 1>(problem),
        2 => of_order::<T, 2>(problem),
        3 => of_order::<T, 3>(problem),
        _ => of_order::<T, 4>(problem),
    }
}

#[inline(never)]
unsafe fn of_order<T: Element, const N: usize>(&Triangular { solve, alpha, t, b }: &Triangular<T>) {
    // An upper triangle is a lower one, read backwards.
    let (first, sign) = if t.fill() == Fill::Lower { (0, 1) } else { (N - 1, -1) };
    let (has_diagonal, step) = (t.rest != Rest::UnitDiagonal, sign * b.row_step);
    let (nth, mut entries) = (|i: usize| first.abs_diff(i), [[T::ZERO; N]; N]);
    unroll!(i < N => {
        unroll!(k < N => {
            if k < i || k == i && has_diagonal {
                let at = if t.is_packed() { t.at(nth(i), nth(k)) } else { t.matrix.at(nth(i), nth(k)) };
                entries[i][k] = at.read().conj_if(t.matrix.is_conj());
            }
        });
    });
    let entry = |i: usize, k: usize| entries[i][k];
    for j in 0..b.cols {
        let (column, mut x) = (b.at(first, j), [T::ZERO; N]);
        unroll!(i < N => { x[i] = alpha.times_one_of::<N>(*column.offset(i as isize * step)); });
        unroll!(i < N => {
            let mut result = if has_diagonal && !solve { entry(i, i).product(x[i]) } else { x[i] };
            unroll!(k < N => {
                if k < i {
                    let term = entry(i, k).product(x[k]);
                    result = result + if solve { -term } else { term };
                }
            });
            if solve {
                result = if has_diagonal { quotient(result, entry(i, i)) } else { result };
                x[i] = result;
            }
            *column.offset(i as isize * step) = if solve { x[i] } else { result };
        });
    }
}
