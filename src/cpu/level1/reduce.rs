//! Turns each [`Reduce`] into kernel calls, on slices that depend on the length alone.

use super::find::{self, Find};
use super::fold::{self, StridedFold};
use super::wide::{self, Wide};
use super::{ADJACENT, STRIDED};
use crate::backend::Reduce;
use crate::cpu::host::Host;
use crate::cpu::kernel::Kernel;
use crate::cpu::local::{chunks, place, slices_within};
use crate::cpu::simd::Element;
use crate::cpu::system::{pool, team};
use crate::cpu::target::Target;
use crate::cpu::tuning::{DIRECT_BYTES, FEW_ELEMENTS, tuning};
use crate::scalar::{Real, Scalar};
use crate::view::Vector;
use std::ops::Range;

const MOST_SLICES: usize = 64;
/// Strided complex numbers whose components are taken in turn go so many at a time, to stay in L1.
const RUN: usize = 256;

/// Joins, from left to right, `piece` of each of some ranges that cover `0..len`. An element is `bytes`
/// of operands.
#[inline(always)]
unsafe fn in_pieces<R: Copy + Sync>(
    (len, bytes): (usize, usize),
    piece: impl Fn(Range<usize>) -> R + Copy + Sync,
    join: impl Fn(R, R) -> R + Copy + Sync,
) -> R {
    if len * bytes < DIRECT_BYTES { piece(0..len) } else { in_slices((len, bytes), piece, join) }
}

/// The closures own what they use: each reference to follow is a cache line that a worker waits for.
#[inline(never)]
unsafe fn in_slices<R: Copy + Sync>(
    (len, bytes): (usize, usize),
    piece: impl Fn(Range<usize>) -> R + Copy + Sync,
    join: impl Fn(R, R) -> R + Copy + Sync,
) -> R {
    let slices = slices_within((len * bytes / tuning().thread_bytes).min(MOST_SLICES));
    let threads = pool::threads_to_read(len * bytes).min(slices);
    let mut results = [None; MOST_SLICES];
    let first = place(results.as_mut_ptr());
    team::split(threads, team::shares_to_move(len * bytes), slices, 1, move |own| {
        for slice in own {
            let range = pool::piece(len, 64, slices, slice);
            first.address(0).add(slice).write((!range.is_empty()).then(|| piece(range)));
        }
    });
    results[..slices].iter().flatten().copied().reduce(join).unwrap_or_else(|| piece(0..0))
}

/// The same elements, walked forwards in memory.
#[inline(always)]
fn forwards<T: Copy>(x: Vector<T>) -> Vector<T> {
    Vector {
        place: x.place.add(x.step.min(0) * x.len.saturating_sub(1) as isize),
        step: x.step.abs(),
        ..x
    }
}

/// Adds up `sum` of matching pieces of `x` and `y`.
#[inline(always)]
unsafe fn over_pairs<T: Element, R: Element>(
    [x, y]: [Vector<T>; 2],
    sum: impl Fn(Vector<T>, Vector<T>) -> R + Copy + Sync,
) -> R {
    let (x, y) = if x.step < 0 && y.step < 0 { (forwards(x), forwards(y)) } else { (x, y) };
    let piece = move |range: Range<usize>| sum(x.part(range.clone()), y.part(range));
    in_pieces((x.len, 2 * size_of::<T>()), piece, R::add)
}

#[inline(always)]
unsafe fn strided_sum<T: Element, const OP: usize>(x: Vector<T>, y: Vector<T>, k: T) -> T {
    Kernel::<T, OP>::call_on(&StridedFold::of(x, y, k), Target::current().half_width())
}

#[inline(always)]
unsafe fn dot<T: Element>(x: Vector<T>, y: Vector<T>) -> T {
    over_pairs([x, y], |x, y| match (x.step, y.step) {
        (1, 1) => fold::sum::<T, { fold::DOT }>(
            x.len,
            [x.at(0), y.at(0)],
            (x.is_conj(), y.is_conj()),
            T::ZERO,
        ),
        _ => strided_sum::<T, { fold::DOT }>(x, y, T::ZERO),
    })
}

/// The dot product of single-precision vectors, summed in double precision.
#[inline(always)]
pub(in crate::cpu) unsafe fn wide_dot(x: Vector<f32>, y: Vector<f32>) -> f64 {
    if x.len > FEW_ELEMENTS {
        return over_pairs([x, y], |x, y| Wide::sum::<{ wide::PRODUCTS }>(x, y));
    }
    (0..x.len).fold(0.0, |sum, i| sum + f64::from(*x.at(i)) * f64::from(*y.at(i)))
}

/// Adds up `sum` of each piece of `x`.
#[inline(always)]
unsafe fn over_pieces<T: Element>(
    x: Vector<T>,
    sum: impl Fn(Vector<T>) -> f64 + Copy + Sync,
) -> f64 {
    let x = forwards(x);
    in_pieces((x.len, size_of::<T>()), move |range| sum(x.part(range)), |left, right| left + right)
}

/// One of the sums over the real and imaginary components.
#[inline(always)]
unsafe fn sum_of_reals<T: Element, const OP: usize>(x: Vector<T>, k: f64) -> f64 {
    let k = T::Real::from_f64(k);
    over_pieces(x, move |x| {
        if x.step == 1 {
            let (len, start) = (x.len * T::REALS, x.at(0).cast_const().cast());
            return fold::sum::<T::Real, OP>(len, [start; 2], (false, false), k).to_f64();
        }
        let sums = strided_sum::<T, OP>(x, x, T::real(k));
        sums.re().to_f64() + sums.im().to_f64()
    })
}

/// The sum of the squares of the components, which are single.
#[inline(always)]
unsafe fn wide_squares<T: Element>(x: Vector<T>) -> f64 {
    let of_reals = |x: Vector<T::Real>| {
        let x = Vector::new(x.place.cast(), x.len, x.step);
        Wide::sum::<{ wide::SQUARES }>(x, x)
    };
    let runs = chunks(0..x.len, if T::COMPLEX && x.step != 1 { RUN } else { x.len });
    runs.fold(0.0, |sum, run| x.part(run).reals(x.step == 1).map(of_reals).fold(sum, |a, b| a + b))
}

const fn two_to(exponent: i64) -> f64 {
    f64::from_bits(((1023 + exponent) as u64) << 52)
}

/// Squares are summed in double precision, whose range holds those of any single. Doubles are capped so
/// that they cannot overflow. If the sum shows that the cap may have been met, or that underflow may
/// matter, they are summed again, scaled by a power of two.
#[inline(always)]
pub(super) unsafe fn norm<T: Element>(x: Vector<T>) -> f64 {
    if const { size_of::<T::Real>() == 4 } {
        return over_pieces(x, |x| wide_squares(x)).sqrt();
    }
    // The cap leaves room for 2^40 terms. The scale brings the square of any number past the cap or
    // below the floor within range.
    let (cap, floor, scale) = (two_to(480), two_to(-450), two_to(560));
    let sum = sum_of_reals::<T, { fold::CAPPED_SQUARES }>(x, cap);
    if floor * floor <= sum && sum < cap * cap {
        return sum.sqrt();
    }
    rescaled_norm(x, if sum < 1.0 { scale } else { 1.0 / scale })
}

#[inline(never)]
unsafe fn rescaled_norm<T: Element>(x: Vector<T>, scale: f64) -> f64 {
    sum_of_reals::<T, { fold::SCALED_SQUARES }>(x, scale).sqrt() / scale
}

/// The index counted from 1, given the one `found` among the numbers. A NaN wins only as the first element.
#[inline(always)]
pub(super) unsafe fn first_index<T: Scalar>(x: Vector<T>, found: usize) -> usize {
    let first = x.get(0);
    if first.re().to_f64().is_nan() || first.im().to_f64().is_nan() { 1 } else { found + 1 }
}

#[inline(always)]
unsafe fn find<T: Element, const WAY: usize>(x: Vector<T>) -> usize {
    if x.len == 0 {
        return 0;
    }
    let piece = move |range: Range<usize>| {
        let find = &Find { len: range.len(), x: x.at(range.start), step: x.step };
        let target = Target::for_stream_of(x.len * size_of::<T>());
        let (key, index) = match x.step {
            1 => Kernel::<T, WAY, ADJACENT>::call_on(find, target),
            _ => Kernel::<T, WAY, STRIDED>::call_on(find, target.half_width()),
        };
        (key, range.start + index)
    };
    let join = |left: (T::Real, usize), right: (T::Real, usize)| {
        if right.0 > left.0 { right } else { left }
    };
    first_index(x, in_pieces((x.len, size_of::<T>()), piece, join).1)
}

pub(in crate::cpu) unsafe fn reduce<T: Element>(reduce: &Reduce<T>, host: Host) {
    match *reduce {
        Reduce::Dot { x, y, into } => host.address(into).write(dot(host.vector(x), host.vector(y))),
        Reduce::Norm { x, into } => host.address(into).write(Real::from_f64(norm(host.vector(x)))),
        Reduce::AbsSum { x, into } => {
            let sum = sum_of_reals::<T, { fold::MAGNITUDES }>(host.vector(x), 0.0);
            host.address(into).write(Real::from_f64(sum));
        }
        Reduce::Find { x, smallest, into } => {
            let x = host.vector(x);
            let index = if smallest {
                find::<T, { find::SMALLEST }>(x)
            } else {
                find::<T, { find::LARGEST }>(x)
            };
            host.write_index(into, index);
        }
    }
}
