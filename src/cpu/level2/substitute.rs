//! Solves or multiplies one column by a triangle in any storage, a group of its columns at a time.

use super::group::{ACROSS, Columns, DOWN};
use super::unbanded::Unbanded;
use super::walk::{Grouped, SHAPED, starts};
use super::{ROOM_BYTES, Room};
use crate::cpu::level1::axpby;
use crate::cpu::local::run_at;
use crate::cpu::simd::{Element, Lanes, unroll};
use crate::cpu::target::{Kernel, Target};
use crate::view::{Fill, Rest, Shaped, Vector};

/// The largest order that [`on_column`] takes: a strided column must fit its room.
pub(in crate::cpu) const fn column_order() -> usize {
    ROOM_BYTES / 16
}

/// `x = alpha t⁻¹ x`, or `x = alpha t x`, where alpha is not zero.
pub(in crate::cpu) unsafe fn on_column<T: Element>(
    solve: bool,
    alpha: T,
    t: &Shaped<T>,
    x: Vector<T>,
) {
    assert!(x.len <= column_order() || x.is_contiguous());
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
        call(&Unbanded { a, x: near.at(0), solve }, target.narrow(), down, a.fill());
    } else {
        let (x, conj_across) = (near.at(0), (a.matrix.conj, false));
        let columns = Columns { a, x, y: x, conj_across, from_memory: false };
        call(&Substitute { columns, solve }, target, down, a.fill());
    }
    if !x.is_contiguous() {
        axpby(T::ONE, near, T::ZERO, x);
    }
}

#[inline(always)]
unsafe fn call<T: Element, K>(kernel: &K, target: Target, down: bool, fill: Fill)
where
    K: Kernel<T, DOWN, LOWER, Out = ()> + Kernel<T, DOWN, UPPER, Out = ()>,
    K: Kernel<T, ACROSS, LOWER, Out = ()> + Kernel<T, ACROSS, UPPER, Out = ()>,
{
    match (down, fill) {
        (true, Fill::Lower) => Kernel::<T, DOWN, LOWER>::call_on(kernel, target),
        (true, Fill::Upper) => Kernel::<T, DOWN, UPPER>::call_on(kernel, target),
        (false, Fill::Lower) => Kernel::<T, ACROSS, LOWER>::call_on(kernel, target),
        (false, Fill::Upper) => Kernel::<T, ACROSS, UPPER>::call_on(kernel, target),
    }
}

pub(super) const LOWER: usize = 0;
const UPPER: usize = 1;

/// The triangle is the stored one, which has the fill `FILL`, or for [`ACROSS`] its transpose.
#[derive(Clone, Copy)]
struct Substitute<T> {
    columns: Columns<T>,
    solve: bool,
}

pub(super) const fn is_lower(ways: usize, fill: usize) -> bool {
    (ways == DOWN) == (fill == LOWER)
}

impl<T: Element> Substitute<T> {
    /// Applies the block on the diagonal at `j` to its `W` elements.
    #[inline(always)]
    unsafe fn corner<const W: usize, const WAYS: usize, const FILL: usize>(
        &self,
        j: usize,
        x: &mut [T; W],
    ) {
        let (a, columns) = (&self.columns.a, starts::<T, W>(&self.columns.a, j));
        let (unit, bands) = (a.rest == Rest::UnitDiagonal, (a.highest - a.lowest) as usize);
        // Counting from the triangle's point makes it a lower one.
        let nth = |place: usize| if is_lower(WAYS, FILL) { place } else { W - 1 - place };
        let entry = |row: usize, col: usize| {
            let (row, col) = if WAYS == DOWN { (row, col) } else { (col, row) };
            columns[col].wrapping_add(j + row).read().conj_if(a.matrix.conj)
        };
        if self.solve {
            unroll!(p < W => {
                let col = nth(p);
                x[col] = if unit { x[col] } else { x[col].over(entry(col, col)) };
                unroll!(q < W => {
                    if q > p && q - p <= bands {
                        x[nth(q)] = x[nth(q)] - entry(nth(q), col) * x[col];
                    }
                });
            });
        } else {
            unroll!(back < W => {
                let (q, row) = (W - 1 - back, nth(W - 1 - back));
                x[row] = if unit { x[row] } else { entry(row, row) * x[row] };
                unroll!(p < W => {
                    if q > p && q - p <= bands {
                        x[row] = x[row] + entry(row, nth(p)) * x[nth(p)];
                    }
                });
            });
        }
    }
}

impl<T: Element, const WAYS: usize, const FILL: usize> Grouped<T, WAYS, FILL> for Substitute<T> {
    // Each unknown waits for the last, so wider groups gain nothing.
    const WIDTH: (usize, usize) = (4, 1);

    #[inline(always)]
    unsafe fn group<S: Lanes<T>, const W: usize>(&self, j: usize) {
        let rows = if FILL == LOWER { j + W..self.columns.a.matrix.rows } else { 0..j };
        // Arrays are never copied whole here: LLVM would keep them in integer registers.
        let (own, mut x) = (self.columns.y.add(j), [T::ONE; W]);
        unroll!(w < W => { x[w] = *own.add(w); });
        if const { WAYS == DOWN } {
            self.corner::<W, WAYS, FILL>(j, &mut x);
            let mut multipliers = [T::ONE; W];
            unroll!(w < W => {
                multipliers[w] = if self.solve { -x[w] } else { *own.add(w) };
                *own.add(w) = x[w];
            });
            self.columns.group::<S, W, DOWN, SHAPED>(j, rows, multipliers);
        } else {
            let dots = self.columns.group::<S, W, ACROSS, SHAPED>(j, rows, [T::ONE; W]);
            if self.solve {
                unroll!(w < W => { x[w] = x[w] - dots[w]; });
            }
            self.corner::<W, WAYS, FILL>(j, &mut x);
            unroll!(w < W => { *own.add(w) = if self.solve { x[w] } else { x[w] + dots[w] }; });
        }
    }
}

impl<T: Element, const WAYS: usize, const FILL: usize> Kernel<T, WAYS, FILL> for Substitute<T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        let (order, forwards) = (self.columns.a.matrix.cols, is_lower(WAYS, FILL) == self.solve);
        Grouped::<T, WAYS, FILL>::each_group::<S>(self, order, forwards);
    }
}
