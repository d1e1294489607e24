//! Linear combinations of vectors on one thread, which the other engines build on.

use super::zip;
use crate::cpu::simd::Element;
use crate::view::Vector;

/// `z = alpha x + beta y` on this thread. What a zero coefficient multiplies is not read.
#[inline(always)]
pub(super) unsafe fn combine<T: Element>(
    alpha: T,
    x: Vector<T>,
    beta: T,
    y: Vector<T>,
    z: Vector<T>,
) {
    let (alpha, x, beta, y) =
        if alpha == T::ZERO { (beta, y, alpha, x) } else { (alpha, x, beta, y) };
    let k = [alpha, beta, T::ZERO, T::ZERO];
    if alpha == T::ZERO {
        fill(z, T::ZERO);
    } else if beta == T::ONE && !y.is_conj() {
        zip::apply::<T, { zip::AXPY }>([x, y, z], k);
    } else if beta != T::ZERO {
        zip::apply::<T, { zip::AXPBY }>([x, y, z], k);
    } else if alpha != T::ONE || x.is_conj() {
        zip::apply::<T, { zip::SCALE }>([x, x, z], k);
    } else if x.at(0) != z.at(0) || x.step != z.step {
        copy(x, z);
    }
}

/// `y = alpha x + beta y` on this thread.
#[inline]
pub(in crate::cpu) unsafe fn axpby<T: Element>(alpha: T, x: Vector<T>, beta: T, y: Vector<T>) {
    combine(alpha, x, beta, y, y);
}

pub(super) unsafe fn fill<T: Element>(z: Vector<T>, value: T) {
    if z.step == 1 {
        (0..z.len).for_each(|i| z.at(0).add(i).write(value));
    } else {
        (0..z.len).for_each(|i| z.at(i).write(value));
    }
}

/// Whether a loop that copies the contiguous `x` to `z` reads what it has written, as `memmove` does not.
#[inline(always)]
fn repeats<T: Copy>(x: Vector<T>, z: Vector<T>) -> bool {
    z.at(0) > x.at(0) && z.is_shift_of(&x)
}

pub(super) unsafe fn copy<T: Element>(x: Vector<T>, z: Vector<T>) {
    if x.step == 1 && z.step == 1 && z.len > 0 && !x.is_conj() && !repeats(x, z) {
        z.at(0).copy_from(x.at(0), z.len);
    } else {
        (0..z.len).for_each(|i| z.at(i).write(x.get(i)));
    }
}
