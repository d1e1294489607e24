//! Small products with a symmetric factor or a triangular result, as general ones in a copy.
//! Packing, and the tiles that the diagonal crosses, would take longer than the arithmetic.

use super::crossing::Crossing;
use super::{Product, gemm};
use crate::cpu::kernel::Kernel;
use crate::cpu::level1::axpby;
use crate::cpu::local::{clear_imaginary_diagonal, matrix_at, run_at, update_stored};
use crate::cpu::simd::Element;
use crate::cpu::system::scratch::{self, ROOM_BYTES, Room};
use crate::cpu::target::Target;
use crate::cpu::transfer::Transfer;
use crate::cpu::tuning::{TILE_DEPTH, TINY_SIZE, tuning};
use crate::view::{Matrix, Rest, Shaped};

#[inline(always)]
pub(super) fn suits<T: Element>(product: &Product<T>) -> bool {
    let (m, n, k) = product.sizes();
    let order = if product.c.is_plain() { k } else { m };
    // The other triangle's arithmetic is wasted, but so it is in the tiles that cover a tiny one.
    let is_tiny = !product.c.is_plain() && m * T::REALS <= tuning().tiny_triangle_reals;
    let is_shallow = product.c.is_plain() || k <= TILE_DEPTH && m * T::REALS < TINY_SIZE;
    let work = (m * n).saturating_mul(k * size_of::<T>());
    !product.is_plain()
        && (is_tiny || is_shallow && work < tuning().gemm_thread_work)
        && work > 0
        && order < TINY_SIZE
        && order * order * size_of::<T>() <= ROOM_BYTES
        && product.alpha != T::ZERO
}

#[inline(never)]
pub(super) unsafe fn compute<T: Element>(product: &Product<T>) {
    let (mut room, &Product { a, b, c, .. }) = (Room::new(), product);
    if a.is_mirrored() {
        return gemm(Product { a: whole(&a, room.start()), ..*product });
    } else if b.is_mirrored() {
        return gemm(Product { b: whole(&b, room.start()), ..*product });
    }
    let order = c.matrix.rows;
    let sums = matrix_at(room.start(), order, order, order);
    update_stored(&c, product.discards(), || {
        gemm(Product { alpha: T::ONE, beta: T::ZERO, c: sums.into(), ..*product });
        add_to_triangle(product, sums);
    });
}

/// `c = alpha a b + (alpha a b)ᵀ + beta c`, with a conjugate transpose if `c` is Hermitian, from one
/// general product. Tells whether there was room.
pub(super) unsafe fn with_mirror_image<T: Element>(product: &Product<T>) -> bool {
    let (c, order, mut fits) = (product.c, product.c.matrix.rows, false);
    scratch::with_room(2 * order * order, |room: *mut T, capacity| {
        fits = 2 * order * order <= capacity;
        if fits {
            let [terms, sums] =
                [0, order * order].map(|at| matrix_at(room.add(at), order, order, order));
            let whole = |of: Matrix<T>| run_at(of.at(0, 0), order * order);
            update_stored(&c, T::COMPLEX && c.rest == Rest::Hermitian, || {
                gemm(Product { beta: T::ZERO, c: terms.into(), ..*product });
                let image = terms.transpose().conj_if(c.rest == Rest::Hermitian);
                Transfer { cached: true, ..Transfer::plain(image, sums.at(0, 0), order as isize) }
                    .call();
                axpby(T::ONE, whole(terms), T::ONE, whole(sums));
                add_to_triangle(&Product { alpha: T::ONE, ..*product }, sums);
            });
        }
    });
    fits
}

/// `c = alpha sums + beta c`, where it is stored.
#[inline(always)]
unsafe fn add_to_triangle<T: Element>(product: &Product<T>, sums: Matrix<T>) {
    let (c, tile) = (&product.c, &product.tile());
    clear_imaginary_diagonal(c);
    Crossing { tile, sums: sums.at(0, 0), step: sums.rows, diagonals: (c.lowest, c.highest) }
        .call_on(Target::current().for_runs_of(sums.rows * size_of::<T>()));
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
    copy.conj_if(a.matrix.is_conj()).into()
}
