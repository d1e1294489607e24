//! `symv`, `hemv` and their packed forms on a matrix that is in cache, by squares of one vector's length.
//!
//! The general kernel works out masks for each group of columns, which at these orders takes longer
//! than the arithmetic. Here the diagonal's masks are constants, and `x` and the sums are padded to
//! whole vectors: at the end for a lower triangle and at the start for an upper one, so that only
//! the shortest columns make an incomplete group.

use super::walk::{LOWER, UPPER, WIDEST};
use crate::cpu::kernel::{Entries, Kernel, per_type};
use crate::cpu::local::Gemv;
use crate::cpu::simd::{Element, Factor, Lanes, Signs, horizontal_sums, opaque_offset, unroll};
use crate::cpu::system::scratch::{ROOM_BYTES, Room};
use crate::cpu::target::Target;
use crate::cpu::tuning::WIDE_SYMV_ORDER;
use crate::scalar::Scalar;
use crate::view::{Fill, Rest, Shaped};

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
    is_hermitian: bool,
    /// Whether the stored entries are conjugated, and `x`.
    conj: (bool, bool),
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
        let is_hermitian = T::COMPLEX && a.rest == Rest::Hermitian;
        let a: Shaped<T> = if a.is_by_columns() { a } else { a.transpose().conj_if(is_hermitian) };
        let suits = a.is_mirrored()
            && (1..=ROOM_BYTES / size_of::<T>()).contains(&order)
            && (a.diagonal, a.matrix.rows, a.matrix.cols) == (0, order, order)
            && a.highest - a.lowest >= order as isize - 1
            && x.is_contiguous()
            && y.is_contiguous()
            && alpha != T::ZERO;
        if !suits {
            return None;
        }
        let (fill, col_step, col_growth) = (a.fill(), a.matrix.col_step, a.col_growth);
        let (cols, conj) = ((0, order), (a.matrix.is_conj(), x.is_conj()));
        let (a, x, y) = (a.matrix.at(0, 0), x.at(0), y.at(0));
        Some(Self {
            order,
            fill,
            cols,
            a,
            col_step,
            col_growth,
            is_hermitian,
            conj,
            alpha,
            x,
            beta,
            y,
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
        let reals = self.order << usize::from(T::COMPLEX);
        let is_too_wide =
            reals <= if target.len::<T::Real>() > WIDEST { WIDE_SYMV_ORDER } else { 4 };
        if is_too_wide { target.half_width() } else { target }.call(kernel, self);
    }
}

/// One group of `W` columns: a whole square's, or a part of them. Rows count from the start of the padding.
struct Group<S, T, const W: usize> {
    columns: [*const T; W],
    x: *const T,
    y: *mut T,
    /// A complex column has two of each, as [`Signs`] joins them.
    multipliers: [[S; 2]; W],
    dots: [[S; 2]; W],
    /// For the stored entries.
    signs: Signs<S>,
}

impl<S: Lanes<T>, T: Element, const W: usize> Group<S, T, W> {
    #[inline(always)]
    unsafe fn add_terms(&self, i: usize, [by_re, by_im]: [S; 2]) {
        let terms = if T::COMPLEX { self.signs.of_splats(by_re, by_im) } else { by_re };
        S::get(self.y.add(i)).add(terms).put(self.y.add(i));
    }

    /// A square off the diagonal.
    #[inline(always)]
    unsafe fn square(&mut self, i: usize, rows: Option<S::Mask>) {
        let (x, mut terms) = (S::get(self.x.add(i)), [S::zero(); 2]);
        unroll!(w < W => {
            let a = S::get_some(self.columns[w].wrapping_add(i), rows);
            unroll!(at < T::REALS => {
                let (by, dot) = (self.multipliers[w][at], self.dots[w][at]);
                terms[at] = if w == 0 { a.mul(by) } else { a.mul_add(by, terms[at]) };
                let new = a.mul_add(if at == 0 { x } else { x.swap_pairs() }, dot);
                self.dots[w][at] = if let Some(rows) = rows { new.select(rows, dot) } else { new };
            });
        });
        self.add_terms(i, terms);
    }

    /// The square on the diagonal, whose lanes have a bit in `present`. A diagonal entry counts in the
    /// lanes of `counted`.
    #[inline(always)]
    unsafe fn diagonal<const FILL: usize>(
        &mut self,
        i: usize,
        part: usize,
        present: u32,
        counted: u32,
    ) {
        let (x, mut terms) = (S::get(self.x.add(i)), [S::zero(); 2]);
        unroll!(w < W => {
            let (lane, all) = ((part * W + w) * T::REALS, !(u32::MAX << S::LANES));
            let beside = if FILL == UPPER { !(u32::MAX << lane) } else { u32::MAX << (lane + T::REALS) & all };
            let stored = beside | counted << lane;
            let a = S::get_some(self.columns[w].wrapping_add(i), Some(S::mask(stored & present)));
            // Masking the dot products instead would be faster, but the diagonal's product could overflow.
            let (mask, zero) = (S::mask(beside & present), S::zero());
            let (entries, x) = (a.select(mask, zero), x.select(mask, zero));
            unroll!(at < T::REALS => {
                // An absent entry is loaded as a NaN, which must not reach a sum.
                terms[at] = a.mul_add(self.multipliers[w][at], terms[at]).select(S::mask(stored), terms[at]);
                self.dots[w][at] = entries.mul_add(if at == 0 { x } else { x.swap_pairs() }, self.dots[w][at]);
            });
        });
        self.add_terms(i, terms);
    }
}

impl<T: Element> Symmetric<T> {
    #[inline(always)]
    unsafe fn by_squares<S: Lanes<T>, const W: usize, const FILL: usize>(&self) {
        let side = S::LEN;
        let padded = self.order.next_multiple_of(side);
        let (spare, all) = (padded - self.order, !(u32::MAX << S::LANES));
        // The vector with the padding, its real lanes, and the vectors without any.
        let (edge, present, whole) = match FILL {
            UPPER => (0, all << (spare * T::REALS) & all, spare.next_multiple_of(side)..padded),
            _ => (padded - side, all >> (spare * T::REALS), 0..self.order / side * side),
        };
        let (shift, mask) = (if FILL == UPPER { spare } else { 0 }, S::mask(present));

        let mut rooms = (Room::new(), Room::new());
        let (x, sums) = (rooms.0.start::<T>(), rooms.1.start::<T>());
        let (from, to) = (self.x.wrapping_sub(shift), self.y.wrapping_sub(shift));
        let (conjugate, mut i) = (Factor::<S, T>::new(T::ONE, true), 0);
        while i < padded {
            let given = S::get_some(from.wrapping_add(i), (!whole.contains(&i)).then_some(mask));
            if T::COMPLEX && self.conj.1 { conjugate.times(given) } else { given }.put(x.add(i));
            S::zero().put(sums.add(i));
            i += side;
        }

        let (mut j, last) =
            (self.cols.0.next_multiple_of(side), self.cols.1.next_multiple_of(side));
        let (signs, mirror_signs) = (
            Signs::new(self.conj.0, false),
            Signs::<S>::new(false, self.conj.0 ^ self.is_hermitian),
        );
        let counted = if T::COMPLEX && !self.is_hermitian { 3 } else { 1 };
        let alpha = Factor::<S, T>::new(self.alpha, false);
        let first = j as isize - shift as isize;
        let mut step = self.col_step + self.col_growth * first;
        let top = first * self.col_step + self.col_growth * (first * (first - 1) / 2);
        let mut column = self.a.wrapping_offset(top).wrapping_sub(shift);
        while j < last {
            let mut dots = [T::ZERO; 16];
            unroll!(part < S::LEN / W => {
                let zeros = [[S::zero(); 2]; W];
                let mut group = Group { columns: [column; W], x, y: sums, multipliers: zeros, dots: zeros, signs };
                unroll!(w < W => {
                    let by = self.alpha.times_one_of::<W>(*x.add(j + part * W + w));
                    (group.columns[w], group.multipliers[w]) = (column, [S::splat(by.re()), S::splat(by.im())]);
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
                    group.diagonal::<FILL>(j, part, all, counted);
                } else {
                    // Even with an empty mask, a load from an unmapped page is slow.
                    unroll!(w < W => {
                        if present >> ((part * W + w) * T::REALS) & 1 == 0 {
                            group.columns[w] = x;
                        }
                    });
                    group.diagonal::<FILL>(j, part, present, counted);
                }
                let mut joined = [S::zero(); W];
                unroll!(w < W => {
                    let [straight, crossed] = group.dots[w];
                    joined[w] = if T::COMPLEX { mirror_signs.of_vectors(straight, crossed) } else { straight };
                });
                dots[part * W..][..W].copy_from_slice(&horizontal_sums::<S, T, W>(joined));
            });
            alpha.times_add(S::get(dots.as_ptr()), S::get(sums.add(j))).put(sums.add(j));
            j += side;
        }

        let (beta, mut i) = (Factor::<S, T>::new(self.beta, false), 0);
        while i < padded {
            let (at, mask) = (to.wrapping_add(i), (!whole.contains(&i)).then_some(mask));
            let mut y = S::get(sums.add(i));
            if self.beta != T::ZERO {
                y = beta.times_add(S::get_some(at, mask), y);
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
        // A complex column takes four registers.
        if const { S::LEN >= WIDEST && !T::COMPLEX } {
            self.by_squares::<S, WIDEST, FILL>();
        } else if const { S::LEN >= 4 && (!T::COMPLEX || S::TARGET.has_32_registers()) } {
            self.by_squares::<S, 4, FILL>();
        } else if const { S::LEN >= 2 } {
            self.by_squares::<S, 2, FILL>();
        } else {
            self.by_squares::<S, 1, FILL>();
        }
    }
}
