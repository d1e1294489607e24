//! Scales and transposes a matrix in its own storage, writing only where the input or the result lies.

use super::matrices::{self, geam};
use crate::cpu::local::{chunks, matrix_at};
use crate::cpu::simd::Element;
use crate::cpu::system::scratch::{STACK_BYTES, Stack};
use crate::cpu::tuning::DIRECT_BYTES;
use crate::view::Matrix;

/// `alpha a`, or its transpose, replaces the column-major `a` with the leading dimension `ld`.
pub(in crate::cpu) struct InPlace<T> {
    pub alpha: T,
    pub a: Matrix<T>,
    pub transpose: bool,
    pub ld: usize,
}

pub(in crate::cpu) unsafe fn in_place<T: Element>(
    &InPlace { alpha, a, transpose, ld }: &InPlace<T>,
) {
    let (rows, cols) = if transpose { (a.cols, a.rows) } else { (a.rows, a.cols) };
    let to = Matrix::column_major(a.place, rows, cols, ld as isize);
    if rows == 0 || cols == 0 {
    } else if alpha == T::ZERO {
        assign(alpha, to, to);
    } else if !transpose {
        // Columns move towards the side that has been vacated.
        let moved = if to.col_step == a.col_step { 0 } else { cols };
        for j in (0..moved).map(|j| if to.col_step > a.col_step { cols - 1 - j } else { j }) {
            to.at(0, j).copy_from(a.at(0, j), rows);
        }
        if alpha != T::ONE || a.is_conj() {
            assign(alpha, to.conj_if(a.is_conj()), to);
        }
    } else {
        transposing(alpha, &a, &to);
    }
}

#[inline(always)]
unsafe fn assign<T: Element>(alpha: T, from: Matrix<T>, to: Matrix<T>) {
    match alpha != T::ZERO && to.rows * to.cols < DIRECT_BYTES / 2 / size_of::<T>() {
        true => matrices::assign(alpha, from, to),
        false => geam(alpha, from, T::ZERO, to, to),
    }
}

#[inline(never)]
unsafe fn transposing<T: Element>(alpha: T, &a: &Matrix<T>, &to: &Matrix<T>) {
    let (from, mut copy, mut room) = (a.transpose(), Vec::<T>::new(), Stack::<STACK_BYTES>::new());
    if a.rows * a.cols * size_of::<T>() <= STACK_BYTES {
        let kept = matrix_at(room.start(), to.rows, to.cols, to.rows);
        matrices::assign(T::ONE, from, kept);
        matrices::assign(alpha, kept, to);
    } else if a.rows == a.cols && a.col_step == to.col_step {
        let side = 1 << (STACK_BYTES / size_of::<T>()).isqrt().ilog2();
        for cols in chunks(0..a.cols, side) {
            for rows in chunks(cols.start..a.rows, side) {
                let kept = matrix_at(room.start(), rows.len(), cols.len(), side);
                let below = |of: Matrix<T>| of.block(rows.clone(), cols.clone());
                let above = |of: Matrix<T>| of.block(cols.clone(), rows.clone());
                matrices::assign(alpha, below(from), kept);
                if rows != cols {
                    matrices::assign(alpha, above(from), above(to));
                }
                matrices::assign(T::ONE, kept, below(to));
            }
        }
    } else if copy.try_reserve_exact(a.rows * a.cols).is_ok() {
        let kept = matrix_at(copy.as_mut_ptr(), to.rows, to.cols, to.rows);
        assign(alpha, from, kept);
        assign(T::ONE, kept, to);
    } else {
        follow_moves(a, to.col_step as usize);
        assign(alpha, to.conj_if(a.is_conj()), to);
    }
}

/// Transposes with no memory. Each element moves to a spot that may hold another, so the moves form
/// chains, which start at a spot that nothing moves to, and cycles, which start at their lowest.
unsafe fn follow_moves<T: Element>(a: Matrix<T>, ld: usize) {
    let old_ld = (a.col_step as usize).max(a.rows);
    let goes_to = |spot: usize| {
        let (i, j) = (spot % old_ld, spot / old_ld);
        (i < a.rows && j < a.cols).then(|| j + i * ld)
    };
    let moves = |start: usize| {
        std::iter::successors(goes_to(start), move |&spot| goes_to(spot).filter(|_| spot != start))
    };
    for start in (0..a.cols).flat_map(|j| (0..a.rows).map(move |i| i + j * old_ld)) {
        let starts_chain = start % ld >= a.cols || start / ld >= a.rows;
        if starts_chain || moves(start).find(|&spot| spot <= start) == Some(start) {
            let first = a.at(0, 0);
            moves(start).fold(*first.add(start), |carried, spot| first.add(spot).replace(carried));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn transposing_without_memory_moves_every_entry_and_spares_the_padding() {
        for (rows, cols, old_ld, ld) in
            [(5, 7, 5, 7), (5, 7, 9, 8), (6, 6, 6, 11), (1, 4, 3, 4), (9, 2, 9, 3)]
        {
            let mut data: Vec<f64> = (0..100).map(f64::from).collect();
            // SAFETY: both layouts fit the hundred elements.
            unsafe { follow_moves(matrix_at(data.as_mut_ptr(), rows, cols, old_ld), ld) };
            for (spot, &found) in data.iter().enumerate() {
                let (j, i) = (spot % ld, spot / ld);
                assert_eq!(
                    found as usize,
                    if i < rows && j < cols { i + j * old_ld } else { spot }
                );
            }
        }
    }
}
