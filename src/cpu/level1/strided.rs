//! The operations of `zip.rs` at any steps. Elements that are zero steps apart, or operands that overlap,
//! go one at a time and in order. An element gets the same bits at any length and step: LAPACK's eigenvalues
//! would otherwise depend on whether the vectors are wanted.

use super::zip::{Ready, SCALE, writes_x};
use crate::cpu::kernel::Kernel;
use crate::cpu::simd::{Element, Lanes, unroll};
use crate::cpu::tuning::FEW_ELEMENTS;
use crate::scalar::Scalar;
use crate::view::Vector;

pub(super) struct Strided<T> {
    len: usize,
    /// Of `x`, `y` and `z`.
    starts: [*mut T; 3],
    steps: [isize; 3],
    conj: (bool, bool),
    k: [T; 4],
    in_order: bool,
}

impl<T: Scalar> Strided<T> {
    #[inline(always)]
    pub fn of(vectors @ [x, y, z]: [Vector<T>; 3], k: [T; 4]) -> Self {
        // So few would not repay finding out.
        let in_order = z.len < FEW_ELEMENTS || z.may_alias(&x) || z.may_alias(&y);
        let (starts, steps) = (vectors.map(|it| it.at(0)), vectors.map(|it| it.step));
        Self { len: z.len, starts, steps, conj: (x.is_conj(), y.is_conj()), k, in_order }
    }
}

impl<T: Element, const OP: usize> Kernel<T, OP> for Strided<T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        let Self { mut len, starts: mut at, steps, in_order, .. } = *self;
        let ready = Ready::<S, T, OP>::new(self.conj, &self.k);
        let skip = |at: &mut [*mut T; 3], count: usize| {
            unroll!(i < 3 => { at[i] = at[i].wrapping_offset(count as isize * steps[i]); });
        };
        while !in_order && len >= S::LEN {
            let x = S::get_spaced(at[0], steps[0]);
            let (x, z) = ready.of(x, if OP == SCALE { x } else { S::get_spaced(at[1], steps[1]) });
            z.put_spaced(at[2], steps[2]);
            if writes_x(OP) {
                x.put_spaced(at[0], steps[0]);
            }
            skip(&mut at, S::LEN);
            len -= S::LEN;
        }
        for _ in 0..len {
            let x = S::gather(at[0], 0);
            let (x, z) = ready.of(x, if OP == SCALE { x } else { S::gather(at[1], 0) });
            z.put_first(at[2]);
            if writes_x(OP) {
                x.put_first(at[0]);
            }
            skip(&mut at, 1);
        }
    }
}
