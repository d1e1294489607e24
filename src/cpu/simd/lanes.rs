//! Vectors seen as elements and not as reals, and what moves data between their lanes.

use super::{Element, Simd, opaque_add, unroll};
use std::mem::MaybeUninit;
use std::ops::Range;

/// [`Simd`] counted in elements of `T`.
pub(in crate::cpu) trait Lanes<T: Element>: Simd<Real = T::Real> {
    /// The elements in a vector.
    const LEN: usize = Self::LANES / T::REALS;

    #[inline(always)]
    unsafe fn get(from: *const T) -> Self {
        Self::load(from.cast())
    }

    #[inline(always)]
    unsafe fn put(self, to: *mut T) {
        self.store(to.cast());
    }

    /// Elements that are `step` apart. With a constant zero, this is a broadcast.
    #[inline(always)]
    unsafe fn gather(from: *const T, step: isize) -> Self {
        let mut vector = MaybeUninit::<Self>::uninit();
        for at in 0..Self::LEN {
            let element = from.offset(at as isize * step);
            vector.as_mut_ptr().cast::<T>().add(at).copy_from_nonoverlapping(element, 1);
        }
        // LLVM would otherwise work on the pieces, padded with zeros that an Inf could meet.
        vector.assume_init().ordered()
    }

    /// The same, where the step may well be one.
    #[inline(always)]
    unsafe fn get_spaced(from: *const T, step: isize) -> Self {
        if step == 1 { Self::get(from) } else { Self::gather(from, step) }
    }

    #[inline(always)]
    unsafe fn put_spaced(self, to: *mut T, step: isize) {
        if step == 1 {
            return self.put(to);
        }
        for at in 0..Self::LEN {
            let element = (&raw const self).cast::<T>().add(at);
            to.offset(at as isize * step).copy_from_nonoverlapping(element, 1);
        }
    }

    /// The other lanes are worked out all the same. LLVM would leave anything in them, which could raise
    /// a flag.
    #[inline(always)]
    unsafe fn put_first(self, to: *mut T) {
        let all = self.ordered();
        to.copy_from_nonoverlapping((&raw const all).cast::<T>(), 1);
    }

    /// A bit for each lane of elements `from..to`, cut to `0..limit`.
    #[inline(always)]
    fn bits(from: isize, to: isize, limit: usize) -> u64 {
        let onwards =
            |element: isize| u64::MAX << (element.max(0).min(limit as isize) as usize * T::REALS);
        onwards(from) & !onwards(to)
    }

    /// The mask of elements `from..to`, cut to the vector.
    #[inline(always)]
    unsafe fn span(from: isize, to: isize) -> Self::Mask {
        Self::mask(Self::bits(from, to, Self::LEN) as u32)
    }

    /// The mask of the first `count` elements, which fit a vector.
    #[inline(always)]
    unsafe fn leading(count: usize) -> Self::Mask {
        Self::mask(!(u32::MAX << (count * T::REALS)))
    }

    /// For lanes that will be discarded. They hold quiet NaNs, which raise no flag whatever they
    /// meet; a zero times an Inf would raise invalid.
    #[inline(always)]
    unsafe fn get_some(from: *const T, mask: Option<Self::Mask>) -> Self {
        match mask {
            Some(mask) => Self::load_padded(from.cast(), mask),
            None => Self::get(from),
        }
    }

    /// For a sum across lanes, of which each factor has zeros outside the same mask.
    #[inline(always)]
    unsafe fn get_or_zero(from: *const T, mask: Option<Self::Mask>) -> Self {
        match mask {
            Some(mask) => Self::load_masked(from.cast(), mask),
            None => Self::get(from),
        }
    }

    #[inline(always)]
    unsafe fn put_some(self, to: *mut T, mask: Option<Self::Mask>) {
        match mask {
            Some(mask) => self.store_masked(to.cast(), mask),
            None => self.put(to),
        }
    }

    /// How many elements `at` lies past a vector boundary, or zero if no element is ever on one.
    #[inline(always)]
    fn misalignment(at: *const T) -> usize {
        let bytes = at.addr() % size_of::<Self>();
        if bytes.is_multiple_of(size_of::<T>()) { bytes / size_of::<T>() } else { 0 }
    }
}

impl<T: Element, S: Simd<Real = T::Real>> Lanes<T> for S {}

/// Stores `new(i, mask)` at each vector of these rows of a short column. The last overlaps the one before
/// it, since a masked store is slow and holds up the next column's load. So it is computed first.
#[inline(always)]
pub(in crate::cpu) unsafe fn update_rows<S: Lanes<T>, T: Element>(
    column: *mut T,
    Range { mut start, end }: Range<usize>,
    new: impl Fn(usize, Option<S::Mask>) -> S,
) {
    if start + S::LEN <= end {
        let last = new(end - S::LEN, None);
        while start + S::LEN < end {
            new(start, None).put(column.wrapping_add(start));
            start += S::LEN;
        }
        last.put(column.wrapping_add(end - S::LEN));
    } else if start < end {
        let mask = Some(S::leading(end - start));
        new(start, mask).put_some(column.wrapping_add(start), mask);
    }
}

/// The sum of the elements of each of `N` vectors, where `N` is a power of two up to 8.
///
/// Each stage adds lanes that are half of what is left apart. Rotating a vector changes none of those
/// pairs, so a kernel may start at an aligned address and still give the same bits at any alignment.
#[inline(always)]
pub(in crate::cpu) unsafe fn horizontal_sums<S: Lanes<T>, T: Element, const N: usize>(
    terms: [S; N],
) -> [T; N] {
    // The stages interleave the vectors, so these are dealt out to leave the results side by side.
    let (count, each) = (N.div_ceil(S::LEN), N.min(S::LEN));
    let mut vectors = terms;
    unroll!(i < N => { vectors[i] = terms[i % count * each + i / count]; });
    unroll!(stage < S::LEN.ilog2() => {
        let (width, half) = (S::LANES >> (stage + 1), (N >> stage) / 2);
        unroll!(i < N.div_ceil(2) => {
            if i == 0 || i < half {
                let (even, odd) = vectors[i].exchange(vectors[i + half], width);
                vectors[i] = even.ordered().add(odd);
            }
        });
    });
    // Lanes outside an operand add a zero, which may or may not have reached a negative zero.
    unroll!(i < N.div_ceil(S::LEN) => { vectors[i] = vectors[i].add(S::zero()); });
    let mut reduced = [T::ZERO; N];
    unroll!(i < N => {
        reduced[i] = (&raw const vectors[i / each]).cast::<T>().add(i % each * (S::LEN / each)).read();
    });
    reduced
}

/// Transposes the square of elements in the first `S::LEN` vectors.
#[inline(always)]
pub(in crate::cpu) unsafe fn transpose<S: Lanes<T>, T: Element>(square: &mut [S; 16]) {
    exchange_stages::<S, T, 0>(square);
}

/// The transpose of the square whose vectors lie `step` apart.
#[inline(always)]
pub(in crate::cpu) unsafe fn load_transposed<S: Lanes<T>, T: Element>(
    mut upper: *mut T,
    step: isize,
) -> [S; 16] {
    if const { S::LEN == 1 } {
        return [S::get(upper); 16];
    }
    let (mut square, half) = ([S::zero(); 16], S::LEN / 2);
    let mut lower = upper.offset(half as isize * step);
    unroll!(i < S::LEN / 2 => {
        if i > 0 {
            (upper, lower) = (opaque_add(upper, step as usize), opaque_add(lower, step as usize));
        }
        (square[i], square[i + half]) = S::load_exchanged(upper.cast(), lower.cast());
    });
    exchange_stages::<S, T, 1>(&mut square);
    square
}

/// The stages of a transposition, which may go in any order, less the widest `DONE`.
#[inline(always)]
unsafe fn exchange_stages<S: Lanes<T>, T: Element, const DONE: u32>(square: &mut [S; 16]) {
    unroll!(stage < S::LEN.ilog2().saturating_sub(DONE) => {
        let apart = 1 << stage;
        unroll!(pair < S::LEN / 2 => {
            let i = pair / apart * 2 * apart + pair % apart;
            (square[i], square[i + apart]) = square[i].exchange(square[i + apart], apart * T::REALS);
        });
    });
}
