//! Turns each [`Reduce`] into kernel calls, on slices that depend on the length alone.

use super::find::{self, Find};
use super::wide::{self, Wide};
use super::{fold, strided};
use crate::backend::Reduce;
use crate::cpu::host::Host;
use crate::cpu::kernel::Kernel;
use crate::cpu::local::{chunks, place, slices_within};
use crate::cpu::simd::Element;
use crate::cpu::system::pool;
use crate::cpu::system::scratch::Stack;
use crate::cpu::target::Target;
use crate::cpu::tuning::{DIRECT_BYTES, FEW_ADJACENT, FEW_STRIDED, tuning};
use crate::scalar::{Real, Scalar};
use crate::view::Vector;
use std::ops::Range;

const MOST_SLICES: usize = 64;
/// Strided elements are gathered this many at a time.
const GATHERED: usize = 256;
type Room = Stack<{ GATHERED * 16 }>;

/// Joins, from left to right, `piece` of each of some ranges that cover `0..len`. Unless the data is
/// `contiguous` they are at most [`GATHERED`] long. An element is `bytes` of operands.
#[inline(always)]
unsafe fn in_pieces<R: Copy + Sync>(
    (len, bytes, contiguous): (usize, usize, bool),
    piece: impl Fn(Range<usize>) -> R + Copy + Sync,
    join: impl Fn(R, R) -> R + Copy + Sync,
) -> R {
    if len * bytes < DIRECT_BYTES && (contiguous || len <= GATHERED) {
        return piece(0..len);
    }
    in_slices((len, bytes, contiguous), piece, join)
}

/// The closures own what they use: each reference to follow is a cache line that a worker waits for.
#[inline(never)]
unsafe fn in_slices<R: Copy + Sync>(
    (len, bytes, contiguous): (usize, usize, bool),
    piece: impl Fn(Range<usize>) -> R + Copy + Sync,
    join: impl Fn(R, R) -> R + Copy + Sync,
) -> R {
    let slices = slices_within((len * bytes / tuning().thread_bytes).min(MOST_SLICES));
    let threads = pool::threads_to_read(len * bytes).min(slices);
    let mut results = [None; MOST_SLICES];
    let first = place(results.as_mut_ptr());
    pool::run(threads, &move |thread| {
        for slice in pool::piece(slices, 1, threads, thread) {
            let pieces = chunks(
                pool::piece(len, 64, slices, slice),
                if contiguous { len } else { GATHERED },
            );
            first.address(0).add(slice).write(pieces.map(piece).reduce(join));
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

/// Adds up `sum` of each pair of contiguous runs of `x` and `y`, which is given their length and starts.
/// Strided reals go to `strided`, since gathering them takes as long as their products.
#[inline(always)]
unsafe fn over_pairs<T: Element, R: Element>(
    [x, y]: [Vector<T>; 2],
    sum: impl Fn(usize, [*const T; 2]) -> R + Copy + Sync,
    strided: impl Fn(Vector<T>, Vector<T>) -> R + Copy + Sync,
) -> R {
    let (x, y) = if x.step < 0 && y.step < 0 { (forwards(x), forwards(y)) } else { (x, y) };
    let contiguous = x.step == 1 && y.step == 1;
    let piece = move |range: Range<usize>| {
        let (x, y, mut rooms) = (x.part(range.clone()), y.part(range), (Room::new(), Room::new()));
        match contiguous || T::COMPLEX {
            true => sum(x.len, [x.gathered(rooms.0.start()), y.gathered(rooms.1.start())]),
            false => strided(x, y),
        }
    };
    in_pieces((x.len, 2 * size_of::<T>(), contiguous || !T::COMPLEX), piece, R::add)
}

#[inline(always)]
unsafe fn dot<T: Element>(x: Vector<T>, y: Vector<T>) -> T {
    let conj = (x.conj, y.conj);
    let sum = move |len, starts| fold::sum::<T, { fold::DOT }>(len, starts, conj, T::ZERO);
    over_pairs([x, y], sum, |x, y| strided::dot(&x, &y))
}

/// The dot product of single-precision vectors, summed in double precision.
#[inline(always)]
pub(in crate::cpu) unsafe fn wide_dot(x: Vector<f32>, y: Vector<f32>) -> f64 {
    #[inline(never)]
    unsafe fn of_many(x: Vector<f32>, y: Vector<f32>) -> f64 {
        let strided = |x, y| strided::sum(&x, &y, wide_product);
        over_pairs([x, y], |len, [x, y]| Wide { len, x, y }.sum::<{ wide::PRODUCTS }>(), strided)
    }
    match x.step == 1 && y.step == 1 {
        true if (FEW_ADJACENT..DIRECT_BYTES / 8).contains(&x.len) => {
            Wide { len: x.len, x: x.at(0), y: y.at(0) }.sum::<{ wide::PRODUCTS }>()
        }
        _ if x.len <= FEW_STRIDED => strided::sum(&x, &y, wide_product),
        _ => of_many(x, y),
    }
}

#[inline(always)]
fn wide_product<R: Real>(x: R, y: R) -> f64 {
    x.to_f64() * y.to_f64()
}

/// Adds up `sum` of each run of the real and imaginary components, which is given its start and length.
#[inline(always)]
unsafe fn over_reals<T: Element>(
    x: Vector<T>,
    sum: impl Fn(*const T::Real, usize) -> f64 + Copy + Sync,
) -> f64 {
    let x = forwards(x);
    let piece = move |range: Range<usize>| {
        let (mut room, len) = (Room::new(), range.len() * T::REALS);
        sum(x.part(range).gathered(room.start()).cast(), len)
    };
    in_pieces((x.len, size_of::<T>(), x.step == 1), piece, |left, right| left + right)
}

/// One of the sums over the real and imaginary components.
#[inline(always)]
unsafe fn sum_of_reals<T: Element, const OP: usize>(x: Vector<T>, k: f64) -> f64 {
    let (conj, k) = ((false, false), T::Real::from_f64(k));
    over_reals(x, move |x, len| fold::sum::<T::Real, OP>(len, [x, x], conj, k).to_f64())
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
        let squares = |x: *const f32, len| Wide { len, x, y: x }.sum::<{ wide::SQUARES }>();
        return over_reals(x, |x, len| squares(x.cast(), len)).sqrt();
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
        let mut room = Room::new();
        let (start, len) = (range.start, range.len());
        let (key, index) = Kernel::<T, WAY>::call_on(
            &Find { len, x: x.part(range).gathered(room.start()) },
            Target::for_stream_of(x.len * size_of::<T>()),
        );
        (key, start + index)
    };
    let join = |left: (T::Real, usize), right: (T::Real, usize)| {
        if right.0 > left.0 { right } else { left }
    };
    first_index(x, in_pieces((x.len, size_of::<T>(), x.step == 1), piece, join).1)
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
