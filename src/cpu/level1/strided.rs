//! Level 1 at any steps. It goes an element at a time and in order, which a zero step and overlapping
//! operands need.

use super::zip::{AXPBY, AXPY, ROTATE, Ready, SCALE, SWAP};
use crate::cpu::simd::{Element, Float, unroll};
use crate::scalar::Scalar;
use crate::view::Vector;

/// Calls `work` with each element's addresses, and with its place in a turn of four.
#[inline(always)]
unsafe fn each<T: Copy, const N: usize>(
    vectors: [&Vector<T>; N],
    mut work: impl FnMut([*mut T; N], usize),
) {
    let (len, steps, mut at) =
        (vectors[N - 1].len, vectors.map(|it| it.step), vectors.map(|it| it.at(0)));
    let mut next = std::convert::identity(
        #[inline(always)]
        |place: usize| {
            work(at, place);
            unroll!(operand < N => { at[operand] = at[operand].wrapping_offset(steps[operand]); });
        },
    );
    for _ in 0..len / 4 {
        unroll!(place < 4 => { next(place); });
    }
    for _ in 0..len % 4 {
        next(0);
    }
}

/// One of the operations of `zip.rs`.
#[inline(never)]
pub(super) unsafe fn apply<T: Element, const OP: usize>(
    vectors @ [x, y, _]: [&Vector<T>; 3],
    k: [T; 4],
) {
    type One<T> = <<T as Scalar>::Real as Float>::Portable;
    let ready = Ready::<One<T>, T, OP>::new((x.conj, y.conj), &k);
    each(
        vectors,
        #[inline(always)]
        |[x, y, z], _| match OP {
            // A complex number goes as a vector, which it fills by repeating itself.
            _ if T::COMPLEX => {
                let (new_x, new_z) = ready.compute([*x; 2].as_ptr(), [*y; 2].as_ptr(), None);
                *z = std::mem::transmute_copy(&new_z);
                if OP == ROTATE || OP == SWAP {
                    *x = std::mem::transmute_copy(&new_x);
                }
            }
            SCALE => *z = k[0] * *x,
            AXPY => *z = k[0] * *x + *y,
            AXPBY => *z = k[0] * *x + k[1] * *y,
            ROTATE => (*z, *x) = (k[3] * *y + k[2] * *x, k[0] * *x + k[1] * *y),
            SWAP => (*z, *x) = (*x, *y),
            _ => *z = *x * *y,
        },
    );
}

/// Rotates by a real cosine and sine.
pub(super) unsafe fn rotate<T: Element>(x: Vector<T>, y: Vector<T>, c: T::Real, s: T::Real) {
    each(
        [&x, &y],
        #[inline(always)]
        |[x, y], _| (*y, *x) = ((*y).scaled(c) - (*x).scaled(s), (*x).scaled(c) + (*y).scaled(s)),
    );
}

/// The sum of `term` of each pair of elements, in four chains.
#[inline(always)]
pub(super) unsafe fn sum<T: Element, R: Element>(
    x: &Vector<T>,
    y: &Vector<T>,
    term: impl Fn(T, T) -> R,
) -> R {
    let mut sums = [R::ZERO; 4];
    each(
        [x, y],
        #[inline(always)]
        |[x, y], place| sums[place] = sums[place] + term(*x, *y),
    );
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}

#[inline(never)]
pub(super) unsafe fn dot<T: Element>(x: &Vector<T>, y: &Vector<T>) -> T {
    if !T::COMPLEX {
        return sum(x, y, T::product);
    }
    // The four products of components are chains of their own.
    let mut sums = [T::ZERO.re(); 4];
    each(
        [x, y],
        #[inline(always)]
        |[x, y], _| {
            let ([a, b], [c, d]) =
                (x.cast::<[T::Real; 2]>().read(), y.cast::<[T::Real; 2]>().read());
            sums = [sums[0] + a * c, sums[1] + b * d, sums[2] + a * d, sums[3] + b * c];
        },
    );
    let signed = |negative: bool, sum: T::Real| (if negative { -sum } else { sum }).unvectorized();
    let re = sums[0].unvectorized() + signed(x.conj == y.conj, sums[1]);
    T::from_parts(re.unvectorized(), signed(y.conj, sums[2]) + signed(x.conj, sums[3]))
}
