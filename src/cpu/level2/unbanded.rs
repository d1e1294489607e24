//! Solves or multiplies one column by a real triangle that has no band.
//!
//! The general kernel works out masks for each group of columns, and its masked stores hold up the
//! next unknown. Here the small groups take the longest columns, so that the rows beside every
//! group are whole vectors, and the same ones from group to group.

use super::group::{AXPYS, DOTS, is_lower};
use super::walk::{LOWER, WIDEST, starts};
use crate::cpu::kernel::Kernel;
use crate::cpu::simd::{Element, Lanes, horizontal_sums, opaque_add, opaque_offset, unroll};
use crate::view::{Rest, Shaped};
use std::ops::Range;

/// The vectors of rows that are taken from a column at a time. They hold at least [`WIDEST`] elements.
const RUN: usize = 4;

/// The triangle is `a`, whose columns are contiguous, or for [`DOTS`] its transpose. A vector of
/// the target must have at most [`WIDEST`] elements.
#[derive(Clone, Copy)]
pub(super) struct Unbanded<T> {
    pub a: Shaped<T>,
    pub x: *mut T,
    pub solve: bool,
}

/// The rows that a group's columns store outside its corner.
struct Beside {
    /// Those in the corners of other small groups.
    single: Range<usize>,
    /// A multiple of [`WIDEST`].
    whole: Range<usize>,
}

#[inline(always)]
unsafe fn everywhere<S: Lanes<T>, T: Element>(at: *const T) -> S {
    S::splat((*at).re())
}

/// An element of `x` in every lane, and back. If LLVM saw that the lanes are equal, or that only the first
/// is read, it would leave zeros in the others, where an Inf then raises the invalid flag.
#[inline(always)]
unsafe fn element<S: Lanes<T>, T: Element>(at: *const T) -> S {
    everywhere::<S, T>(at).ordered()
}

#[inline(always)]
unsafe fn number<S: Lanes<T>, T: Element>(vector: S) -> T {
    T::real(vector.ordered().first())
}

impl<T: Element> Unbanded<T> {
    /// Applies the block on the diagonal at `j` to its `W` elements, each in every lane of a vector.
    #[inline(always)]
    unsafe fn corner<S: Lanes<T>, const W: usize, const FORM: usize, const FILL: usize>(
        &self,
        columns: [*mut T; W],
        j: usize,
        x: &mut [S; W],
    ) {
        let unit = self.a.rest == Rest::UnitDiagonal;
        // An upper triangle, counted from its last row, is a lower one.
        let nth = |place: usize| if is_lower(FORM, FILL) { place } else { W - 1 - place };
        let at = |row: usize, col: usize| match FORM {
            AXPYS => columns[col].wrapping_add(j + row),
            _ => columns[row].wrapping_add(j + col),
        };
        if self.solve {
            unroll!(p < W => {
                let col = nth(p);
                if !unit {
                    x[col] = x[col].div(everywhere(at(col, col)));
                }
                unroll!(q < W => {
                    if q > p {
                        x[nth(q)] = everywhere::<S, T>(at(nth(q), col)).mul_sub_from(x[col], x[nth(q)]);
                    }
                });
            });
        } else {
            unroll!(back < W => {
                let (q, row) = (W - 1 - back, nth(W - 1 - back));
                if !unit {
                    x[row] = x[row].mul(everywhere(at(row, row)));
                }
                unroll!(p < W => {
                    if q > p {
                        x[row] = everywhere::<S, T>(at(row, nth(p))).mul_add(x[nth(p)], x[row]);
                    }
                });
            });
        }
    }

    /// Adds the columns times `by` to the rows beside them, the nearest first: the next group waits for those.
    #[inline(always)]
    unsafe fn down<S: Lanes<T>, const W: usize, const FILL: usize>(
        &self,
        columns: [*mut T; W],
        rows: Beside,
        by: [S; W],
    ) {
        for i in rows.single {
            let mut x: S = element(self.x.add(i));
            unroll!(w < W => { x = everywhere::<S, T>(columns[w].wrapping_add(i)).mul_add(by[w], x); });
            *self.x.add(i) = number(x);
        }
        let mut left = rows.whole;
        while left.len() >= RUN * S::LEN {
            self.add::<S, W, FILL>(columns, take(&mut left, RUN * S::LEN, FILL == LOWER), RUN, by);
        }
        while !left.is_empty() {
            self.add::<S, W, FILL>(
                columns,
                take(&mut left, WIDEST, FILL == LOWER),
                WIDEST / S::LEN,
                by,
            );
        }
    }

    /// Adds the columns' multiples to so many vectors of `x` from row `i`. They go in the order in which
    /// their multipliers are solved, so that only the last multiply-add waits for the last division.
    #[inline(always)]
    unsafe fn add<S: Lanes<T>, const W: usize, const FILL: usize>(
        &self,
        columns: [*mut T; W],
        i: usize,
        vectors: usize,
        by: [S; W],
    ) {
        let (own, mut x) = (self.x.add(i), [S::zero(); RUN]);
        unroll!(v < RUN => { if v < vectors { x[v] = S::get(own.add(v * S::LEN)); } });
        unroll!(w < W => {
            let w = if FILL == LOWER { w } else { W - 1 - w };
            let column = opaque_add(columns[w], i);
            unroll!(v < RUN => { if v < vectors { x[v] = S::get(column.add(v * S::LEN)).mul_add(by[w], x[v]); } });
        });
        unroll!(v < RUN => { if v < vectors { x[v].put(own.add(v * S::LEN)); } });
    }

    /// The columns' dot products with the solved part of `x`. The rows nearest the diagonal go last, since
    /// their unknowns are the last to be ready.
    #[inline(always)]
    unsafe fn across<S: Lanes<T>, const W: usize, const FILL: usize>(
        &self,
        columns: [*mut T; W],
        rows: Beside,
    ) -> [S; W] {
        let mut dots = [S::zero(); W];
        let mut left = rows.whole;
        while !left.is_empty() {
            let i = take(&mut left, WIDEST, FILL != LOWER);
            unroll!(part < WIDEST / S::LEN => {
                let (i, x) = (i + part * S::LEN, S::get(self.x.add(i + part * S::LEN)));
                unroll!(w < W => { dots[w] = S::get(columns[w].wrapping_add(i)).mul_add(x, dots[w]); });
            });
        }
        let reduced = horizontal_sums::<S, T, W>(dots);
        unroll!(w < W => { dots[w] = S::splat(reduced[w].re()); });
        for i in rows.single {
            let x: S = element(self.x.add(i));
            unroll!(w < W => { dots[w] = everywhere::<S, T>(columns[w].wrapping_add(i)).mul_add(x, dots[w]); });
        }
        dots
    }

    /// Works on the `W` columns that come after `longer` ones.
    #[inline(always)]
    unsafe fn group<S: Lanes<T>, const W: usize, const FORM: usize, const FILL: usize>(
        &self,
        longer: usize,
    ) {
        let order = self.a.matrix.cols;
        let single = if W == WIDEST { 0 } else { order % WIDEST - longer - W };
        let j = if FILL == LOWER { longer } else { order - longer - W };
        let rows = match FILL {
            LOWER => Beside { single: j + W..j + W + single, whole: j + W + single..order },
            _ => Beside { single: j - single..j, whole: 0..j - single },
        };
        let (columns, own) = (starts::<T, W>(&self.a, j), self.x.add(j));
        let (mut x, minus) = ([S::zero(); W], S::splat((-T::ONE).re()));
        if const { FORM == DOTS } {
            let dots = self.across::<S, W, FILL>(columns, rows);
            unroll!(w < W => {
                x[w] = element(own.add(w));
                if self.solve {
                    x[w] = dots[w].ordered().mul_add(minus, x[w]);
                }
            });
            self.corner::<S, W, FORM, FILL>(columns, j, &mut x);
            unroll!(w < W => { *own.add(w) = number(if self.solve { x[w] } else { x[w].add(dots[w].ordered()) }); });
        } else {
            unroll!(w < W => { x[w] = element(own.add(w)); });
            self.corner::<S, W, FORM, FILL>(columns, j, &mut x);
            unroll!(w < W => {
                let new = number(x[w]);
                x[w] = if self.solve { x[w].mul(minus) } else { element(own.add(w)) };
                *own.add(w) = new;
            });
            self.down::<S, W, FILL>(columns, rows, x);
        }
    }
}

/// Removes so many rows from one end, and gives the first of them.
#[inline(always)]
fn take(rows: &mut Range<usize>, count: usize, from_start: bool) -> usize {
    let first = if from_start { rows.start } else { rows.end - count };
    *rows = if from_start { first + count..rows.end } else { rows.start..first };
    opaque_offset(first as isize) as usize
}

impl<T: Element, const FORM: usize, const FILL: usize> Kernel<T, FORM, FILL> for Unbanded<T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        if const { T::COMPLEX || S::LEN > WIDEST } {
            unreachable!("there is no such kernel");
        } else {
            // A copy, so that the stores are known not to change it.
            let (this, order) = (*self, self.a.matrix.cols);
            let (longest_first, spare) = ((FORM == AXPYS) == self.solve, order % WIDEST);
            let mut left = 0..order;
            while !left.is_empty() {
                // The small groups are the bits of `spare`, the highest first.
                let width = match longest_first {
                    true if left.start < spare => 1 << (spare - left.start).ilog2(),
                    false if left.end <= spare => 1 << left.end.trailing_zeros(),
                    _ => WIDEST,
                };
                let longer = if longest_first { left.start } else { left.end - width };
                match width {
                    1 => this.group::<S, 1, FORM, FILL>(longer),
                    2 => this.group::<S, 2, FORM, FILL>(longer),
                    4 => this.group::<S, 4, FORM, FILL>(longer),
                    _ => this.group::<S, WIDEST, FORM, FILL>(longer),
                }
                left = if longest_first { longer + width..left.end } else { left.start..longer };
            }
        }
    }
}
