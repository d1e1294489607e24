//! Turns each [`Map`] into the kernel that it needs, and shares a long one among threads.

use super::combine::{combine, copy, fill};
use super::{givens, matrices, zip};
use crate::backend::Map;
use crate::cpu::host::{Host, value};
use crate::cpu::simd::{Element, quotient};
use crate::cpu::system::{pool, team};
use crate::scalar::Scalar;
use crate::view::Vector;

/// Runs `work` on matching pieces of two vectors, which may be the same one. It should own what it
/// uses: each reference to follow is a cache line that a worker waits for.
#[inline(always)]
unsafe fn shared<T: Element>(
    mut x: Vector<T>,
    mut y: Vector<T>,
    work: impl Fn(Vector<T>, Vector<T>) + Sync,
) {
    if y.len == 0 {
        return;
    }
    if x.step == -1 && y.step == -1 && !x.may_alias(&y) {
        for v in [&mut x, &mut y] {
            *v = Vector { place: v.place.add(1 - v.len as isize), step: 1, ..*v };
        }
    }
    let bytes = y.len * size_of::<T>() * if x.at(0) == y.at(0) { 1 } else { 2 };
    let threads = pool::threads_to_move(bytes);
    if threads == 1 || x.may_alias(&y) {
        return work(x, y);
    }
    team::split(threads, team::shares_to_move(bytes), y.len, 64, move |piece| {
        work(x.part(piece.clone()), y.part(piece));
    });
}

#[inline(always)]
unsafe fn both<T: Element, const OP: usize>(x: Vector<T>, y: Vector<T>, k: [T; 4]) {
    shared(x, y, move |x, y| zip::apply::<T, OP>([x, y, y], k));
}

#[inline(always)]
unsafe fn scale<T: Element>(alpha: T, x: Vector<T>) {
    if alpha != T::ONE {
        both::<T, { zip::SCALE }>(x, x, [alpha; 4]);
    }
}

/// `rotm`'s matrix as a rotation of `y` and `x`: unlike `rot`, the reference stores `y` last, which shows
/// if it is `x`. The flag says which entries are implied, and those are not read.
#[inline(always)]
pub(super) unsafe fn transform<T: Scalar>(h: *const T) -> Option<[T; 4]> {
    let (flag, entry) = ((*h).re(), |at: usize| *h.add(at));
    match flag {
        _ if flag == -(T::ONE + T::ONE).re() => None,
        _ if flag < T::Real::ZERO => Some([entry(4), entry(2), entry(3), entry(1)]),
        _ if flag == T::Real::ZERO => Some([T::ONE, entry(2), entry(3), T::ONE]),
        _ => Some([entry(4), -T::ONE, T::ONE, entry(1)]),
    }
}

pub(in crate::cpu) unsafe fn map<T: Element>(map: &Map<T>, host: Host) {
    let (vector, matrix) = (|x| host.vector(x), |a| host.matrix(a));
    match *map {
        Map::Copy { x, y } => shared(vector(x), vector(y), |x, y| copy(x, y)),
        Map::Swap { x, y } => both::<T, { zip::SWAP }>(vector(x), vector(y), [T::ZERO; 4]),
        Map::Scale { alpha, x } => scale(value(alpha), vector(x)),
        Map::ScaleReal { alpha, x } => {
            vector(x).reals(x.step == 1).for_each(|x| scale(value(alpha), x))
        }
        Map::Axpby { alpha, x, beta, y } => {
            let (alpha, beta) = (value(alpha), value(beta));
            let x = if alpha == T::ZERO { y } else { x };
            shared(vector(x), vector(y), move |x, y| combine(alpha, x, beta, y, y));
        }
        Map::Rotate { x, y, c, s } => {
            let (c, s) = (T::real(value(c)), value(s));
            both::<T, { zip::ROTATE }>(vector(x), vector(y), [c, s, -s.conj(), c]);
        }
        Map::RotateReal { x, y, c, s } => {
            let (c, s) = (T::real(value(c)), T::real(value(s)));
            both::<T, { zip::ROTATE_BY_REALS }>(vector(x), vector(y), [c, s, -s, c]);
        }
        Map::Transform { x, y, h } => {
            if let Some(k) = (y.len > 0).then(|| transform(host.address(h))).flatten() {
                both::<T, { zip::ROTATE_BY_REALS }>(vector(y), vector(x), k);
            }
        }
        Map::Invert { x: None, y } => fill(vector(y), T::ONE),
        Map::Invert { x: Some(x), y } => {
            let (x, y) = (vector(x), vector(y));
            (0..y.len).for_each(|i| y.at(i).write(quotient(T::ONE, x.get(i))));
        }
        Map::Geam { alpha, a, beta, b, c } => {
            let (alpha, beta) = (value(alpha), value(beta));
            // An operand that is not read may be a null array of pointers.
            let used =
                |coefficient: T, operand| matrix(if coefficient == T::ZERO { c } else { operand });
            matrices::geam(alpha, used(alpha, a), beta, used(beta, b), matrix(c));
        }
        Map::ScaleRows { x, a, c } => matrices::scale_rows(vector(x), matrix(a), matrix(c)),
        Map::Givens { a, b, c, s, unit_sine } => {
            let [a, b, s] = [a, b, s].map(|at| host.address(at));
            givens::rotg(a, b, host.address(c), s, unit_sine);
        }
        Map::ModifiedGivens { d1, d2, x1, y1, h } => {
            givens::rotmg(
                [d1, d2, x1].map(|at| host.address(at)),
                *host.address(y1),
                host.address(h),
            );
        }
    }
}
