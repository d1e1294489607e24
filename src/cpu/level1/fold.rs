//! The kernel of every sum over contiguous elements.

use super::direct::Direct;
use crate::cpu::simd::{Element, Lanes, Signs, advanced, sums, unroll};
use crate::cpu::system::is_intel;
use crate::cpu::target::{Kernel, Target};

/// The sum of `x y`.
pub(super) const DOT: usize = 0;
/// The sum of `|x|`, for reals.
pub(super) const MAGNITUDES: usize = 1;
/// The sum of `min(|x|, k)²`, for reals. A NaN counts as `k`.
pub(super) const CAPPED_SQUARES: usize = 2;
/// The sum of `(k x)²`, for reals.
pub(super) const SCALED_SQUARES: usize = 3;

/// Independent sums, which hide the latency of an addition.
const RING: usize = 4;

/// A part this long belongs to a vector that comes from memory.
const STREAM_BYTES: usize = 256 << 10;

pub(super) struct Fold<T> {
    len: usize,
    x: *const T,
    y: *const T,
    conj: (bool, bool),
    k: T,
    /// Each sum takes its own stretch, since several streams are prefetched faster than one.
    in_streams: bool,
}

#[inline(always)]
pub(super) unsafe fn sum<T: Element, const OP: usize>(
    len: usize,
    [x, y]: [*const T; 2],
    conj: (bool, bool),
    k: T,
) -> T {
    let (target, is_long) = (Target::current(), len * size_of::<T>() >= STREAM_BYTES);
    // A dot product would have eight streams, which AMD's cores fetch more slowly than two.
    let fold = Fold { len, x, y, conj, k, in_streams: is_long && (OP != DOT || is_intel()) };
    Kernel::<T, OP>::call_on(&fold, if is_long { target.narrow() } else { target })
}

impl<T: Element> Fold<T> {
    #[inline(always)]
    unsafe fn add<S: Lanes<T>, const OP: usize>(
        &self,
        sum: &mut [S; 2],
        i: isize,
        mask: Option<S::Mask>,
    ) {
        let (x, k) = (S::get_some(self.x.wrapping_offset(i), mask), S::splat(self.k.re()));
        if OP == DOT {
            let y = S::get_some(self.y.wrapping_offset(i), mask);
            sum[0] = x.mul_add(y, sum[0]);
            if T::COMPLEX {
                sum[1] = x.swap_pairs().mul_add(y, sum[1]);
            }
        } else if OP == MAGNITUDES {
            sum[0] = sum[0].add(x.abs());
        } else {
            let term = if OP == CAPPED_SQUARES { x.abs().min(k) } else { x.mul(k) };
            sum[0] = term.mul_add(term, sum[0]);
        }
    }

    #[inline(always)]
    unsafe fn total<S: Lanes<T>>(&self, [straight, crossed]: [S; 2]) -> T {
        let signs = Signs::new(self.conj.0, self.conj.1);
        sums::<S, T, 1>([if T::COMPLEX { signs.of_vectors(straight, crossed) } else { straight }])
            [0]
    }
}

impl<T: Element> Direct<T, DOT> for Fold<T> {
    #[inline(always)]
    fn new(len: usize, [x, y]: [*mut T; 2], conj: (bool, bool), _: [T; 2]) -> Self {
        Self { len, x, y, conj, k: T::ZERO, in_streams: false }
    }
}

impl<T: Element, const OP: usize> Kernel<T, OP> for Fold<T> {
    type Out = T;

    /// Starting before the first element, at an aligned address, only turns the ring of lanes. The
    /// halving at the end adds the same pairs however it is turned.
    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) -> T {
        let (len, turn) = (self.len as isize, (RING * S::LEN) as isize);
        // A complex dot product has a second, crossed sum.
        let mut ring = [[S::zero(); 2]; RING];
        let mut i = 0;
        if len <= 2 * turn {
            // Setting up the ring would take longer than one chain does.
            while i + (S::LEN as isize) < len {
                self.add::<S, OP>(&mut ring[0], i, None);
                i += S::LEN as isize;
            }
            self.add::<S, OP>(&mut ring[0], i, Some(S::leading((len - i) as usize)));
            return self.total(ring[0]);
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
            |at: *const T, count: isize| advanced(at.cast_mut(), count as usize).cast_const();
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

        let mut total = [S::zero(); 2];
        unroll!(kind < T::PARTS => {
            total[kind] = ring[0][kind].add(ring[2][kind]).add(ring[1][kind].add(ring[3][kind]));
        });
        self.total(total)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_dot_takes_each_term_once_in_one_stream_or_several() {
        let least = STREAM_BYTES / size_of::<f64>();
        let x: Vec<_> = (1..least + 100).map(|i| i as f64).collect();
        let y: Vec<_> = (1..least + 100).map(|i| (i % 7 + 1) as f64).collect();
        for (start, len) in
            (0..9).flat_map(|start| [0, 1, 15, 77].map(|more| (start, least + more)))
        {
            let (x, y) = (&x[start..][..len], &y[3..][..len]);
            let exact: f64 = x.iter().zip(y).map(|(x, y)| x * y).sum();
            for in_streams in [false, true] {
                let (x, y) = (x.as_ptr(), y.as_ptr());
                let fold = Fold { len, x, y, conj: (false, false), k: 0.0, in_streams };
                // SAFETY: both have `len` elements.
                let sum = unsafe { Kernel::<f64, DOT>::call_on(&fold, Target::current().narrow()) };
                assert_eq!(sum, exact, "{len} from {start}, in streams: {in_streams}");
            }
        }
    }
}
