//! Small products with a symmetric factor or a triangular result, as general ones in a copy on the stack.
//! Packing, and the tiles that the diagonal crosses, would take longer than the arithmetic.

use super::{Product, gemm};
use crate::cpu::local::{clear_imaginary_diagonal, matrix_at, update_stored};
use crate::cpu::simd::Element;
use crate::cpu::system::scratch::{ROOM_BYTES, Room};
use crate::cpu::tuning::{TILE_DEPTH, TINY_SIZE, tuning};
use crate::view::{Rest, Shaped};

#[inline(always)]
pub(super) fn suits<T: Element>(product: &Product<T>) -> bool {
    let (m, n, k) = product.sizes();
    let order = if product.c.is_plain() { k } else { m };
    // The other triangle's arithmetic is wasted.
    let is_shallow = k <= TILE_DEPTH && m * T::REALS < TINY_SIZE;
    !product.is_plain()
        && (product.c.is_plain() || is_shallow)
        && (1..TINY_SIZE).contains(&order)
        && order * order * size_of::<T>() <= ROOM_BYTES
        && (1..tuning().gemm_thread_work).contains(&(m * n).saturating_mul(k * size_of::<T>()))
        && product.alpha != T::ZERO
}

#[inline(never)]
pub(super) unsafe fn compute<T: Element>(product: &Product<T>) {
    let (mut room, &Product { a, b, c, beta, .. }) = (Room::new(), product);
    if a.is_mirrored() {
        return gemm(Product { a: whole(&a, room.start()), ..*product });
    } else if b.is_mirrored() {
        return gemm(Product { b: whole(&b, room.start()), ..*product });
    }
    let order = c.matrix.rows;
    let sums = matrix_at(room.start(), order, order, order);
    clear_imaginary_diagonal(&c);
    update_stored(&c, product.discards(), || {
        gemm(Product { beta: T::ZERO, c: sums.into(), ..*product });
        for j in 0..order {
            for i in c.stored_rows(j) {
                let (entry, sum) = (c.matrix.at(i, j), *sums.at(i, j));
                *entry = if beta == T::ZERO { sum } else { sum + beta.times(*entry) };
            }
        }
    });
}

/// Both triangles of a mirrored matrix.
#[inline(always)]
unsafe fn whole<T: Element>(a: &Shaped<T>, room: *mut T) -> Shaped<T> {
    let (order, is_hermitian) = (a.matrix.rows, a.rest == Rest::Hermitian);
    let copy = matrix_at(room, order, order, order);
    for j in 0..order {
        for i in a.stored_rows(j) {
            let entry = *a.matrix.at(i, j);
            (*copy.at(j, i), *copy.at(i, j)) = (entry.conj_if(is_hermitian), entry);
        }
        if is_hermitian {
            *copy.at(j, j) = T::real((*copy.at(j, j)).re());
        }
    }
    copy.conj_if(a.matrix.conj).into()
}
