//! The kernel that finds the first element of largest or smallest magnitude.

use super::ADJACENT;
use crate::cpu::kernel::Kernel;
use crate::cpu::simd::{Element, Lanes, unroll};
use crate::scalar::{Real, Scalar};

pub(super) const LARGEST: usize = 0;
pub(super) const SMALLEST: usize = 1;

/// Vectors between looks at whether the best has been beaten. Only the winning stretch is read twice.
const STRETCH: usize = 16;

/// Looks for the first element with the highest key: `|re| + |im|`, negated for [`SMALLEST`].
/// It passes over NaNs, and gives the key and the index, or minus infinity and zero.
pub(super) struct Find<T> {
    pub len: usize,
    pub x: *const T,
    pub step: isize,
}

impl<T: Element> Find<T> {
    #[inline(always)]
    fn lowest() -> T::Real {
        T::Real::from_f64(f64::NEG_INFINITY)
    }

    #[inline(always)]
    unsafe fn keys<S: Lanes<T>, const WAY: usize, const STEPS: usize>(&self, i: usize) -> S {
        let reals = match STEPS {
            ADJACENT => S::get(self.x.add(i)).abs(),
            _ => S::gather(self.x.offset(i as isize * self.step), self.step).abs(),
        };
        let magnitudes = if T::COMPLEX { reals.add(reals.swap_pairs()) } else { reals };
        if WAY == SMALLEST { magnitudes.mul(S::splat(-T::Real::ONE)) } else { magnitudes }
    }

    /// For fewer elements than fill a vector.
    #[inline(always)]
    unsafe fn one_by_one<const WAY: usize>(&self) -> (T::Real, usize) {
        (0..self.len).fold((Self::lowest(), 0), |best, i| {
            let element = *self.x.offset(i as isize * self.step);
            let (re, im) = (element.re().abs(), element.im().abs());
            let magnitude = if T::COMPLEX { re + im } else { re };
            let key = if WAY == SMALLEST { -magnitude } else { magnitude };
            if key > best.0 { (key, i) } else { best }
        })
    }
}

impl<T: Element, const WAY: usize, const STEPS: usize> Kernel<T, WAY, STEPS> for Find<T> {
    type Out = (T::Real, usize);

    /// The vectors at either end overlap their neighbours, since a key that is seen twice wins no more.
    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) -> Self::Out {
        let (len, stretch) = (self.len, STRETCH * S::LEN);
        let Some(last) = len.checked_sub(S::LEN) else { return self.one_by_one::<WAY>() };
        let mut best = S::splat(Self::lowest());
        let (mut i, mut winner) = (0, None);
        while i < len {
            let (start, mut highest) = (i, [best; 4]);
            if i + stretch > len || STEPS != ADJACENT {
                let end = last.min(i + stretch - S::LEN);
                while i < end {
                    highest[0] = self.keys::<S, WAY, STEPS>(i).max(highest[0]);
                    i += S::LEN;
                }
                (highest[0], i) = (self.keys::<S, WAY, STEPS>(end).max(highest[0]), end + S::LEN);
            } else {
                unroll!(turn < STRETCH / 4 => {
                    unroll!(at < 4 => {
                        highest[at] = self.keys::<S, WAY, STEPS>(i + (4 * turn + at) * S::LEN).max(highest[at]);
                    });
                });
                highest[0] = highest[0].max(highest[1]).max(highest[2].max(highest[3]));
                i += stretch - if i == 0 { S::misalignment(self.x) } else { 0 };
            }
            if highest[0].equal_lanes(best) != (1 << S::LANES) - 1 {
                (best, winner) = (highest[0], Some(start));
                unroll!(stage < S::LEN.ilog2() => {
                    let (even, odd) = best.exchange(best, T::REALS << stage);
                    best = even.max(odd);
                });
            }
        }
        let mut i = winner.unwrap_or(len);
        while i < len {
            let equal = self.keys::<S, WAY, STEPS>(i.min(last)).equal_lanes(best);
            if equal != 0 {
                return (best.first(), i.min(last) + equal.trailing_zeros() as usize / T::REALS);
            }
            i += S::LEN;
        }
        (Self::lowest(), 0)
    }
}
