//! `symv` and `spmv` of a real matrix that is in cache, by squares of one vector's length.
//!
//! The general kernel works out masks for each group of columns, which at these orders takes longer
//! than the arithmetic. Here the diagonal's masks are constants, and `x` and the sums are padded to
//! whole vectors: at the end for a lower triangle and at the start for an upper one, so that only
//! the shortest columns make an incomplete group.

use super::walk::{LOWER, UPPER, WIDEST};
use crate::cpu::kernel::{Entries, Kernel, per_type};
use crate::cpu::local::Gemv;
use crate::cpu::simd::{Element, Lanes, horizontal_sums, opaque_offset, unroll};
use crate::cpu::system::scratch::{ROOM_BYTES, Room};
use crate::cpu::target::Target;
use crate::cpu::tuning::WIDE_SYMV_ORDER;
use crate::scalar::Scalar;
use crate::view::{Fill, Shaped};

/// `y = alpha a x + beta y`, where the vectors and the columns of `a` are contiguous.
#[derive(Clone, Copy)]
pub(super) struct Symmetric<T> {
    order: usize,
    fill: Fill,
    /// The stored columns that count, from the start of the padding. Both ends are rounded up to squares.
    cols: (usize, usize),
    a: *const T,
    col_step: isize,
    col_growth: isize,
    alpha: T,
    x: *const T,
    beta: T,
    y: *mut T,
}

// SAFETY: `a` and `x` are only read, and each thread has a `y` of its own from `Symmetric::slice`.
unsafe impl<T: Sync> Sync for Symmetric<T> {}

per_type! {
    fn kernels<T>() -> [Entries<Symmetric<T>>; 2] =
        [<Symmetric<T> as Kernel<T, LOWER>>::ENTRIES, <Symmetric<T> as Kernel<T, UPPER>>::ENTRIES]
}

impl<T: Scalar> Symmetric<T> {
    /// The product, if it is of this kind.
    #[inline(always)]
    pub(super) unsafe fn of(Gemv { alpha, a, x, beta, y }: Gemv<T>) -> Option<Self> {
        let order = y.len;
        let a: Shaped<T> = if a.is_by_columns() { a } else { a.transpose() };
        let suits = !T::COMPLEX
            && a.is_mirrored()
            && (1..=ROOM_BYTES / size_of::<T>()).contains(&order)
            && (a.diagonal, a.matrix.rows, a.matrix.cols) == (0, order, order)
            && a.highest - a.lowest >= order as isize - 1
            && x.is_contiguous()
            && y.is_contiguous()
            && alpha != T::ZERO;
        suits.then(|| {
            let (fill, col_step, col_growth) = (a.fill(), a.matrix.col_step, a.col_growth);
            let (a, x, y) = (a.matrix.at(0, 0), x.at(0), y.at(0));
            Self { order, fill, cols: (0, order), a, col_step, col_growth, alpha, x, beta, y }
        })
    }

    pub(super) fn bytes(&self) -> usize {
        self.order * self.order / 2 * size_of::<T>()
    }

    /// Sets `sums` to the terms of one of so many ranges of columns, which store about equally much.
    pub(super) fn slice(self, slices: usize, index: usize, sums: *mut T) -> Self {
        // The side of the triangle that holds so many slices.
        let side = |count: usize| (self.order * self.order * count / slices).isqrt();
        let edge = |index: usize| match self.fill {
            Fill::Upper => side(index),
            Fill::Lower => self.order - side(slices - index),
        };
        Self { cols: (edge(index), edge(index + 1)), beta: T::ZERO, y: sums, ..self }
    }

    #[inline(always)]
    pub(super) unsafe fn compute(&self) {
        let kernel = &kernels::<T>()[usize::from(self.fill == Fill::Upper)];
        let target = Target::current();
        let is_too_wide =
            self.order <= if target.len::<T>() > WIDEST { WIDE_SYMV_ORDER } else { 4 };
        if is_too_wide { target.half_width() } else { target }.call(kernel, self);
    }
}

/// One group of `W` columns: a whole square's, or half of them. Rows count from the start of the padding.
struct Group<S, T, const W: usize> {
    columns: [*const T; W],
    x: *const T,
    y: *mut T,
    multipliers: [S; W],
    dots: [S; W],
}

impl<S: Lanes<T>, T: Element, const W: usize> Group<S, T, W> {
    /// A square off the diagonal.
    #[inline(always)]
    unsafe fn square(&mut self, i: usize, rows: Option<S::Mask>) {
        let (x, mut terms) = (S::get(self.x.add(i)), S::zero());
        unroll!(w < W => {
            let a = S::get_some(self.columns[w].wrapping_add(i), rows);
            terms = if w == 0 { a.mul(self.multipliers[w]) } else { a.mul_add(self.multipliers[w], terms) };
            let dot = a.mul_add(x, self.dots[w]);
            self.dots[w] = if let Some(rows) = rows { dot.select(rows, self.dots[w]) } else { dot };
        });
        S::get(self.y.add(i)).add(terms).put(self.y.add(i));
    }

    /// The square on the diagonal, whose rows and columns have a bit in `present`. It ends the group.
    #[inline(always)]
    unsafe fn diagonal<const FILL: usize>(
        &mut self,
        i: usize,
        half: usize,
        present: u32,
        alpha: S,
    ) {
        let (x, mut terms) = (S::get(self.x.add(i)), S::get(self.y.add(i)));
        unroll!(w < W => {
            let (col, all) = (half * W + w, !(u32::MAX << S::LEN));
            let beside = if FILL == UPPER { !(u32::MAX << col) } else { u32::MAX << (col + 1) & all };
            let stored = beside | 1 << col;
            let a = S::get_some(self.columns[w].wrapping_add(i), Some(S::mask(stored & present)));
            // An absent entry is loaded as a NaN, which must not reach a sum.
            terms = a.mul_add(self.multipliers[w], terms).select(S::mask(stored), terms);
            // Masking the result instead would be faster, but the diagonal's product could overflow.
            let (mask, zero) = (S::mask(beside & present), S::zero());
            self.dots[w] = a.select(mask, zero).mul_add(x.select(mask, zero), self.dots[w]);
        });
        let reduced = horizontal_sums::<S, T, W>(self.dots);
        if const { W == S::LEN } {
            return S::get(reduced.as_ptr()).mul_add(alpha, terms).put(self.y.add(i));
        }
        terms.put(self.y.add(i));
        let own = self.y.add(i + half * W);
        unroll!(w < W => { *own.add(w) = *own.add(w) + reduced[w].scaled(alpha.first()); });
    }
}

impl<T: Element> Symmetric<T> {
    #[inline(always)]
    unsafe fn by_squares<S: Lanes<T>, const W: usize, const FILL: usize>(&self) {
        let side = S::LEN;
        let padded = self.order.next_multiple_of(side);
        let (spare, all) = (padded - self.order, !(u32::MAX << side));
        // The vector with the padding, its real lanes, and the vectors without any.
        let (edge, present, whole) = match FILL {
            UPPER => (0, all << spare & all, spare.next_multiple_of(side)..padded),
            _ => (padded - side, all >> spare, 0..self.order / side * side),
        };
        let (shift, mask) = (if FILL == UPPER { spare } else { 0 }, S::mask(present));

        let mut rooms = (Room::new(), Room::new());
        let (x, sums) = (rooms.0.start::<T>(), rooms.1.start::<T>());
        let (from, to) = (self.x.wrapping_sub(shift), self.y.wrapping_sub(shift));
        let mut i = 0;
        while i < padded {
            S::get_some(from.wrapping_add(i), (!whole.contains(&i)).then_some(mask)).put(x.add(i));
            S::zero().put(sums.add(i));
            i += side;
        }

        let (mut j, last) =
            (self.cols.0.next_multiple_of(side), self.cols.1.next_multiple_of(side));
        let alpha = S::splat(self.alpha.re());
        let first = j as isize - shift as isize;
        let mut step = self.col_step + self.col_growth * first;
        let top = first * self.col_step + self.col_growth * (first * (first - 1) / 2);
        let mut column = self.a.wrapping_offset(top).wrapping_sub(shift);
        while j < last {
            unroll!(half < S::LEN / W => {
                let zeros = [S::zero(); W];
                let mut group = Group { columns: [column; W], x, y: sums, multipliers: zeros, dots: zeros };
                unroll!(w < W => {
                    (group.columns[w], group.multipliers[w]) = (column, S::splat((*x.add(j + half * W + w)).re()).mul(alpha));
                    (column, step) = (column.wrapping_offset(opaque_offset(step)), step + self.col_growth);
                });
                if whole.contains(&j) {
                    let (mut i, end) = if FILL == UPPER { (whole.start, j) } else { (j + side, whole.end) };
                    while i < end {
                        group.square(i, None);
                        i += side;
                    }
                    if spare > 0 {
                        group.square(edge, Some(mask));
                    }
                    group.diagonal::<FILL>(j, half, all, alpha);
                } else {
                    // Even with an empty mask, a load from an unmapped page is slow.
                    unroll!(w < W => {
                        if present >> (half * W + w) & 1 == 0 {
                            group.columns[w] = x;
                        }
                    });
                    group.diagonal::<FILL>(j, half, present, alpha);
                }
            });
            j += side;
        }

        let (beta, mut i) = (S::splat(self.beta.re()), 0);
        while i < padded {
            let (at, mask) = (to.wrapping_add(i), (!whole.contains(&i)).then_some(mask));
            let mut y = S::get(sums.add(i));
            if self.beta != T::ZERO {
                y = S::get_some(at, mask).mul_add(beta, y);
            }
            y.put_some(at, mask);
            i += side;
        }
    }
}

impl<T: Element, const FILL: usize> Kernel<T, FILL> for Symmetric<T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        if const { T::COMPLEX } {
            unreachable!("there is no such kernel");
        } else if const { S::LEN >= WIDEST } {
            self.by_squares::<S, WIDEST, FILL>();
        } else if const { S::LEN == 4 } {
            self.by_squares::<S, 4, FILL>();
        } else {
            self.by_squares::<S, 2, FILL>();
        }
    }
}
