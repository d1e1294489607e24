//! The kernels of every sum: over contiguous elements, and at any steps.

use crate::cpu::kernel::{Direct, Kernel};
use crate::cpu::simd::{Element, Lanes, Signs, horizontal_sums, opaque_add, unroll};
use crate::cpu::target::Target;
use crate::cpu::tuning::tuning;
use crate::scalar::Scalar;
use crate::view::Vector;

/// The sum of `x y`.
pub(super) const DOT: usize = 0;
// The others treat the real and the imaginary component as two reals, and sum them apart.
/// The sum of `|x|`.
pub(super) const MAGNITUDES: usize = 1;
/// The sum of `min(|x|, k)²`. A NaN counts as `k`.
pub(super) const CAPPED_SQUARES: usize = 2;
/// The sum of `(k x)²`.
pub(super) const SCALED_SQUARES: usize = 3;

/// Accumulators, which hide the latency of an addition.
const RING: usize = 4;

pub(super) struct Fold<T> {
    len: usize,
    x: *const T,
    y: *const T,
    conj: (bool, bool),
    k: T,
    /// Each accumulator takes its own stretch, since several streams are prefetched faster than one.
    in_streams: bool,
}

#[inline(always)]
pub(super) unsafe fn sum<T: Element, const OP: usize>(
    len: usize,
    [x, y]: [*const T; 2],
    conj: (bool, bool),
    k: T,
) -> T {
    let (target, bytes, tuning) = (Target::current(), len * size_of::<T>(), tuning());
    let is_long = bytes >= tuning.long_sum_bytes;
    let in_streams = if OP == DOT { bytes >= tuning.dot_streams_bytes } else { is_long };
    let fold = Fold { len, x, y, conj, k, in_streams };
    Kernel::<T, OP>::call_on(&fold, if is_long { target.half_width() } else { target })
}

impl<T: Element> Fold<T> {
    #[inline(always)]
    unsafe fn add<S: Lanes<T>, const OP: usize>(
        &self,
        sum: &mut [S; 2],
        i: isize,
        mask: Option<S::Mask>,
    ) {
        let x = S::get_or_zero(self.x.wrapping_offset(i), mask);
        let y = if OP == DOT { S::get_or_zero(self.y.wrapping_offset(i), mask) } else { x };
        add_terms::<S, T, OP>(sum, x, y, self.k);
    }
}

/// A complex dot product has a second, crossed sum.
#[inline(always)]
unsafe fn add_terms<S: Lanes<T>, T: Element, const OP: usize>(sum: &mut [S; 2], x: S, y: S, k: T) {
    if OP == DOT {
        sum[0] = x.mul_add(y, sum[0]);
        if T::COMPLEX {
            sum[1] = x.swap_pairs().mul_add(y, sum[1]);
        }
    } else if OP == MAGNITUDES {
        sum[0] = sum[0].add(x.abs());
    } else {
        let k = S::splat(k.re());
        let term = if OP == CAPPED_SQUARES { x.abs().min(k) } else { x.mul(k) };
        sum[0] = term.mul_add(term, sum[0]);
    }
}

#[inline(always)]
unsafe fn total<S: Lanes<T>, T: Element, const OP: usize>(sum: [S; 2], conj: (bool, bool)) -> T {
    let signs = Signs::new(conj.0, conj.1);
    let is_crossed = T::COMPLEX && OP == DOT;
    horizontal_sums::<S, T, 1>([if is_crossed { signs.of_vectors(sum[0], sum[1]) } else { sum[0] }])
        [0]
}

impl<T: Element, const OP: usize> Direct<T, OP> for Fold<T> {
    #[inline(always)]
    fn new(len: usize, [x, y]: [*mut T; 2], conj: (bool, bool), _: [T; 2]) -> Self {
        Self { len, x, y, conj, k: T::ZERO, in_streams: false }
    }
}

impl<T: Element, const OP: usize> Kernel<T, OP> for Fold<T> {
    type Out = T;

    /// Starting before the first element, at an aligned address, only rotates the accumulators' lanes.
    /// The horizontal sum adds the same pairs under any rotation.
    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) -> T {
        let (len, turn) = (self.len as isize, (RING * S::LEN) as isize);
        let mut ring = [[S::zero(); 2]; RING];
        let mut i = 0;
        if len <= 2 * turn {
            // Setting up four accumulators would take longer than one chain does.
            while i + (S::LEN as isize) < len {
                self.add::<S, OP>(&mut ring[0], i, None);
                i += S::LEN as isize;
            }
            self.add::<S, OP>(&mut ring[0], i, Some(S::leading((len - i) as usize)));
            return total::<S, T, OP>(ring[0], self.conj);
        } else if self.in_streams {
            let (quarter, step) = (len / turn * S::LEN as isize, S::LEN as isize);
            while i < quarter {
                unroll!(at < RING => { self.add::<S, OP>(&mut ring[at], at as isize * quarter + i, None); });
                i += step;
            }
            i *= RING as isize;
        } else {
            i -= S::misalignment(self.x) as isize;
        }
        if i < 0 {
            unroll!(at < RING => {
                let mask = (at == 0).then_some(S::span(-i, S::LEN as isize));
                self.add::<S, OP>(&mut ring[at], i + (at * S::LEN) as isize, mask);
            });
            i += turn;
        }
        let further =
            |at: *const T, count: isize| opaque_add(at.cast_mut(), count as usize).cast_const();
        let mut rest = Self { x: further(self.x, i), y: further(self.y, i), ..*self };
        let whole = (len - i) & -turn;
        let end = rest.x.wrapping_offset(whole);
        while rest.x != end {
            unroll!(at < RING => { rest.add::<S, OP>(&mut ring[at], (at * S::LEN) as isize, None); });
            (rest.x, rest.y) = (further(rest.x, turn), further(rest.y, turn));
        }
        i += whole;
        unroll!(at < RING => {
            let i = i + (at * S::LEN) as isize;
            if i + S::LEN as isize <= len {
                self.add::<S, OP>(&mut ring[at], i, None);
            } else if i < len {
                self.add::<S, OP>(&mut ring[at], i, Some(S::leading((len - i) as usize)));
            }
        });

        let mut sum = [S::zero(); 2];
        unroll!(kind < T::REALS => {
            sum[kind] = ring[0][kind].add(ring[2][kind]).add(ring[1][kind].add(ring[3][kind]));
        });
        total::<S, T, OP>(sum, self.conj)
    }
}

/// One of the sums at any steps.
pub(super) struct StridedFold<T> {
    len: usize,
    starts: [*mut T; 2],
    steps: [isize; 2],
    conj: (bool, bool),
    k: T,
}

impl<T: Scalar> StridedFold<T> {
    #[inline(always)]
    pub fn of(x: Vector<T>, y: Vector<T>, k: T) -> Self {
        let (starts, steps) = ([x.at(0), y.at(0)], [x.step, y.step]);
        Self { len: x.len, starts, steps, conj: (x.is_conj(), y.is_conj()), k }
    }
}

impl<T: Element, const OP: usize> Kernel<T, OP> for StridedFold<T> {
    type Out = T;

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) -> T {
        let Self { len, starts: [mut x, mut y], steps: [x_step, y_step], conj, k } = *self;
        let (mut sum, mut other) = ([S::zero(); 2], [S::zero(); 2]);
        for _ in 0..len / S::LEN {
            let of_x = S::get_spaced(x, x_step);
            let of_y = if OP == DOT { S::get_spaced(y, y_step) } else { of_x };
            add_terms::<S, T, OP>(&mut sum, of_x, of_y, k);
            (sum, other) = (other, sum);
            x = x.wrapping_offset(S::LEN as isize * x_step);
            y = y.wrapping_offset(S::LEN as isize * y_step);
        }
        let (first, zero) = (S::leading(1), S::zero());
        for _ in 0..len % S::LEN {
            let (of_x, of_y) = (S::gather(x, 0), S::gather(y, 0));
            add_terms::<S, T, OP>(&mut sum, of_x.select(first, zero), of_y.select(first, zero), k);
            (sum, other) = (other, sum);
            (x, y) = (x.wrapping_offset(x_step), y.wrapping_offset(y_step));
        }
        total::<S, T, OP>([sum[0].add(other[0]), sum[1].add(other[1])], conj)
    }
}
