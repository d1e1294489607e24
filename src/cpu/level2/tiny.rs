//! Matrices of so few entries that setting up vectors would take longer than the work. They go one number
//! at a time, in any storage and at any increments.

use crate::cpu::local::{Gemv, RankUpdate};
use crate::cpu::simd::{Element, Float};
use crate::cpu::tuning::TINY_REALS;
use crate::scalar::Scalar;
use crate::view::{Rest, Shaped, Vector};

#[inline(always)]
pub(super) fn is_tiny<T: Scalar>(a: &Shaped<T>) -> bool {
    a.matrix.rows.max(a.matrix.cols) <= TINY_REALS >> usize::from(T::COMPLEX || a.is_mirrored())
}

/// Its elements, with its conjugation applied.
#[inline(always)]
unsafe fn copy_of<T: Element>(x: &Vector<T>) -> [T; TINY_REALS] {
    let mut copy = [T::ZERO; TINY_REALS];
    copy.iter_mut().take(x.len).enumerate().for_each(|(i, own)| *own = x.get(i));
    copy
}

/// Calls `visit` with the place and the address of each stored entry.
#[inline(always)]
unsafe fn each_entry<T: Element>(a: &Shaped<T>, mut visit: impl FnMut(usize, usize, *mut T)) {
    for j in 0..a.matrix.cols {
        let rows = a.stored_rows(j);
        let mut entry = a.at(rows.start, j);
        for i in rows {
            visit(i % TINY_REALS, j % TINY_REALS, entry);
            entry = entry.wrapping_offset(a.matrix.row_step + a.row_growth * i as isize);
        }
    }
}

/// Alpha is not zero. A unit diagonal is left out.
#[inline(never)]
pub(super) unsafe fn gemv<T: Element>(Gemv { alpha, a, x, beta, y }: &Gemv<T>) {
    let (x, mut sums) = (copy_of(x), [T::ZERO; TINY_REALS]);
    let (is_mirrored, is_hermitian) = (a.is_mirrored(), a.rest == Rest::Hermitian);
    each_entry(&a.without_special_diagonal(), |i, j, entry| {
        let entry = entry.read().conj_if(a.matrix.is_conj());
        sums[i] = sums[i] + entry.product(x[j]);
        if is_mirrored {
            sums[j] = sums[j] + entry.conj_if(is_hermitian).product(x[i]);
        }
    });
    for (i, mut sum) in sums.into_iter().enumerate().take(y.len) {
        if is_mirrored {
            let entry = a.at(i, i).read().conj_if(a.matrix.is_conj());
            sum = sum + if is_hermitian { x[i].scaled(entry.re()) } else { entry.product(x[i]) };
        }
        let product = alpha.times(sum);
        *y.at(i) = if *beta == T::ZERO { product } else { product + beta.times(*y.at(i)) };
    }
}

/// Alpha is not zero.
#[inline(never)]
pub(super) unsafe fn rank_update<T: Element>(update: &RankUpdate<T>) {
    let RankUpdate { alpha, x, y, mirrored, a } = update;
    let is_hermitian = T::COMPLEX && a.rest == Rest::Hermitian;
    let (down, mut across) = (copy_of(x), copy_of(y));
    across[..y.len].iter_mut().for_each(|it| *it = alpha.times_one_of::<1>(*it));
    each_entry(a, |i, j, entry| {
        if is_hermitian && i == j {
            // The imaginary component is not worked out, since it could raise a flag.
            let product = |x: T::Real, y| (x * y).unvectorized();
            let term =
                product(down[i].re(), across[i].re()) - product(down[i].im(), across[i].im());
            *entry = T::real((*entry).re() + if *mirrored { term + term } else { term });
        } else if *mirrored {
            *entry = *entry
                + down[i].product(across[j])
                + down[j].product(across[i]).conj_if(is_hermitian);
        } else {
            *entry = *entry + down[i].product(across[j]);
        }
    });
}
