//! Solves or multiplies one column by a triangle in any storage, a group of its columns at a time.

use super::group::{AXPYS, Columns, DOTS, is_lower, prefetches};
use super::narrow::{self, is_narrow_triangle};
use super::unbanded::Unbanded;
use super::walk::{Grouped, LOWER, SHAPED, UPPER, starts};
use crate::cpu::kernel::Kernel;
use crate::cpu::level1::axpby;
use crate::cpu::local::run_at;
use crate::cpu::simd::{Element, Lanes, quotient, unroll};
use crate::cpu::system::scratch::{ROOM_BYTES, Room};
use crate::cpu::target::Target;
use crate::view::{Fill, Rest, Shaped, Vector};

/// The largest order that [`on_column`] takes: a strided column must fit its room.
pub(in crate::cpu) const COLUMN_ORDER: usize = ROOM_BYTES / 16;

/// `x = alpha t⁻¹ x`, or `x = alpha t x`, where alpha is not zero.
pub(in crate::cpu) unsafe fn on_column<T: Element>(
    solve: bool,
    alpha: T,
    t: &Shaped<T>,
    x: Vector<T>,
) {
    if is_narrow_triangle(solve, t) {
        if !solve {
            return narrow::multiply(alpha, t, x);
        } else if alpha != T::ONE {
            axpby(T::ZERO, x, alpha, x);
        }
        return narrow::solve(t, x);
    }
    assert!(x.len <= COLUMN_ORDER || x.is_contiguous());
    let mut room = Room::new();
    let near = run_at(x.gathered(room.start()), x.len);
    if alpha != T::ONE {
        axpby(T::ZERO, near, alpha, near);
    }
    let down = t.is_by_columns();
    let a = if down { *t } else { t.transpose() };
    let target = Target::current();
    if !T::COMPLEX && a.highest - a.lowest >= x.len as isize - 1 {
        // Each unknown waits for a division, which takes longer in a wide vector.
        call(&Unbanded { a, x: near.at(0), solve }, target.half_width(), down, a.fill());
    } else {
        let (x, conj_dots) = (near.at(0), (a.matrix.is_conj(), false));
        let prefetches = prefetches(&a, if down { AXPYS } else { DOTS }, 0);
        let columns = Columns { a, x, y: x, conj_dots, prefetches, interleaves: false };
        call(&Substitute { columns, solve }, target, down, a.fill());
    }
    if !x.is_contiguous() {
        axpby(T::ONE, near, T::ZERO, x);
    }
}

#[inline(always)]
unsafe fn call<T: Element, K>(kernel: &K, target: Target, down: bool, fill: Fill)
where
    K: Kernel<T, AXPYS, LOWER, Out = ()> + Kernel<T, AXPYS, UPPER, Out = ()>,
    K: Kernel<T, DOTS, LOWER, Out = ()> + Kernel<T, DOTS, UPPER, Out = ()>,
{
    match (down, fill) {
        (true, Fill::Lower) => Kernel::<T, AXPYS, LOWER>::call_on(kernel, target),
        (true, Fill::Upper) => Kernel::<T, AXPYS, UPPER>::call_on(kernel, target),
        (false, Fill::Lower) => Kernel::<T, DOTS, LOWER>::call_on(kernel, target),
        (false, Fill::Upper) => Kernel::<T, DOTS, UPPER>::call_on(kernel, target),
    }
}

/// The triangle is the stored one, which has the fill `FILL`, or for [`DOTS`] its transpose.
#[derive(Clone, Copy)]
struct Substitute<T> {
    columns: Columns<T>,
    solve: bool,
}

impl<T: Element> Substitute<T> {
    /// Applies the block on the diagonal at `j` to its `W` elements.
    #[inline(always)]
    unsafe fn corner<const W: usize, const FORM: usize, const FILL: usize>(
        &self,
        j: usize,
        x: &mut [T; W],
    ) {
        let (a, columns) = (&self.columns.a, starts::<T, W>(&self.columns.a, j));
        let (unit, bands) = (a.rest == Rest::UnitDiagonal, (a.highest - a.lowest) as usize);
        // An upper triangle, counted from its last row, is a lower one.
        let nth = |place: usize| if is_lower(FORM, FILL) { place } else { W - 1 - place };
        let entry = |row: usize, col: usize| {
            let (row, col) = if FORM == AXPYS { (row, col) } else { (col, row) };
            columns[col].wrapping_add(j + row).read().conj_if(a.matrix.is_conj())
        };
        if self.solve {
            unroll!(p < W => {
                let col = nth(p);
                x[col] = if unit { x[col] } else { quotient(x[col], entry(col, col)) };
                unroll!(q < W => {
                    if q > p && q - p <= bands {
                        x[nth(q)] = x[nth(q)] - entry(nth(q), col).product(x[col]);
                    }
                });
            });
        } else {
            unroll!(back < W => {
                let (q, row) = (W - 1 - back, nth(W - 1 - back));
                x[row] = if unit { x[row] } else { entry(row, row).product(x[row]) };
                unroll!(p < W => {
                    if q > p && q - p <= bands {
                        x[row] = x[row] + entry(row, nth(p)).product(x[nth(p)]);
                    }
                });
            });
        }
    }
}

impl<T: Element, const FORM: usize, const FILL: usize> Grouped<T, FORM, FILL> for Substitute<T> {
    // Each unknown waits for the last, so wider groups gain nothing.
    const WIDTH: (usize, usize) = (4, 1);

    #[inline(always)]
    unsafe fn group<S: Lanes<T>, const W: usize>(&self, j: usize) {
        let rows = if FILL == LOWER { j + W..self.columns.a.matrix.rows } else { 0..j };
        // Arrays are never copied whole here: LLVM would keep them in integer registers.
        let (own, mut x) = (self.columns.y.add(j), [T::ONE; W]);
        unroll!(w < W => { x[w] = *own.add(w); });
        if const { FORM == AXPYS } {
            self.corner::<W, FORM, FILL>(j, &mut x);
            let mut multipliers = [T::ONE; W];
            unroll!(w < W => {
                multipliers[w] = if self.solve { -x[w] } else { *own.add(w) };
                *own.add(w) = x[w];
            });
            self.columns.group::<S, W, AXPYS, SHAPED>(j, rows, multipliers);
        } else {
            let dots = self.columns.group::<S, W, DOTS, SHAPED>(j, rows, [T::ONE; W]);
            // Given short branches, LLVM would both add and subtract, and an Inf would raise invalid.
            if self.solve {
                unroll!(w < W => { x[w] = x[w] - dots[w]; });
                self.corner::<W, FORM, FILL>(j, &mut x);
            } else {
                self.corner::<W, FORM, FILL>(j, &mut x);
                unroll!(w < W => { x[w] = x[w] + dots[w]; });
            }
            unroll!(w < W => { *own.add(w) = x[w]; });
        }
    }
}

impl<T: Element, const FORM: usize, const FILL: usize> Kernel<T, FORM, FILL> for Substitute<T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        let (order, forwards) = (self.columns.a.matrix.cols, is_lower(FORM, FILL) == self.solve);
        Grouped::<T, FORM, FILL>::each_group::<S>(self, order, forwards);
    }
}
