//! The inner loop of products with a vector: a few adjacent columns, read once for one or two of them.
//!
//! Its form is `AXPYS`, which adds multiples of the columns to a vector, or `DOTS`, which takes their dot
//! products with one (BLIS's `axpyf` and `dotxf`). A symmetric matrix needs `BOTH`.

use super::walk::{Edge, LOWER, each_step, starts};
use crate::cpu::simd::{Element, LINE, Lanes, Signs, Simd, horizontal_sums, prefetch, unroll};
use crate::cpu::tuning::tuning;
use crate::view::Shaped;
use std::ops::Range;

pub(super) const AXPYS: usize = 1;
pub(super) const DOTS: usize = 2;
pub(super) const BOTH: usize = AXPYS | DOTS;

/// The cycles until a multiply-add's result can be used, and so the accumulators that keep one busy.
const LATENCY: usize = 4;

/// Whether a stored triangle, transposed for [`DOTS`], is a lower one.
pub(super) const fn is_lower(form: usize, fill: usize) -> bool {
    (form == AXPYS) == (fill == LOWER)
}

/// Whether to prefetch in the block `a` of a matrix that has `whole_bytes`.
#[inline(always)]
pub(super) fn prefetches<T: Copy>(a: &Shaped<T>, form: usize, whole_bytes: usize) -> bool {
    let (column, tuning) =
        (a.highest.abs_diff(a.lowest).min(a.matrix.rows) * size_of::<T>(), tuning());
    let least = if form == DOTS { tuning.prefetch_dots_bytes } else { tuning.prefetch_bytes };
    let from_memory = whole_bytes >= tuning.prefetch_whole_bytes || column * a.matrix.cols >= least;
    from_memory && !a.is_packed() && column < tuning.unprefetched_column_bytes
}

/// A matrix with contiguous columns, and the contiguous vectors that are indexed by its rows.
#[derive(Clone, Copy)]
pub(super) struct Columns<T> {
    /// Only its stored entries take part. Its conjugation is that of [`AXPYS`].
    pub a: Shaped<T>,
    /// What [`AXPYS`] adds to.
    pub y: *mut T,
    /// What [`DOTS`] multiplies by.
    pub x: *const T,
    /// Whether [`DOTS`] conjugates `a`, and `x`.
    pub conj_dots: (bool, bool),
    pub prefetches: bool,
    /// Whether a dot product has several accumulators. It changes the order of the sum, so it is only
    /// for a call whose columns make a single group.
    pub interleaves: bool,
}

struct Group<S, T, const W: usize, const FORM: usize> {
    columns: [*mut T; W],
    y: *mut T,
    x: *const T,
    /// Each column's multiplier: the real component, and the imaginary.
    multipliers: [[S; 2]; W],
    signs: Signs<S>,
    dots: [[S; 2]; W],
    /// Each column's other accumulators, `W` apart, which rotate with those in `dots`.
    waiting: [[S; 2]; LATENCY - 1],
    /// From a column to the same column of the next group, if that is to be prefetched.
    ahead: Option<isize>,
    interleaves: bool,
}

impl<S: Lanes<T>, T: Element, const W: usize, const FORM: usize> Group<S, T, W, FORM> {
    /// Whether the terms are summed in two chains, to hide the latency of eight in a row.
    const HALVES: bool = !T::COMPLEX && FORM == BOTH && W > 4 && !S::TARGET.has_32_registers();
    /// The accumulators of each dot product in a group of one or two real columns. Which of them
    /// comes first depends on alignment, and changes no bit.
    const RING: usize =
        if FORM == DOTS && W * T::REALS <= 2 { LATENCY / (W * T::REALS) } else { 1 };

    #[inline(always)]
    unsafe fn step(&mut self, i: isize, edge: Edge<S>) {
        let (rows, down, across) = (edge.rows(), FORM & AXPYS != 0, FORM & DOTS != 0);
        let x = if across { S::get_or_zero(self.x.wrapping_offset(i), rows) } else { S::zero() };
        // The terms are summed apart from `y`, so that one group need not wait for the last.
        let mut terms = [S::zero(); 2];
        unroll!(w < W => {
            let (stored, column) = (edge.stored::<T>(w..w + 1), self.columns[w].wrapping_offset(i));
            if let (Edge::None, Some(ahead)) = (edge, self.ahead) {
                prefetch::<true>(column.wrapping_offset(ahead));
            }
            let padded = if down { stored.or(rows) } else { stored };
            let a = if padded.is_some() { S::get_some(column, padded) } else { S::get_or_zero(column, rows) };
            unroll!(component < T::REALS => {
                if down {
                    let term = &mut terms[if Self::HALVES { w % 2 } else { component }];
                    *term = within(stored, a.mul_add(self.multipliers[w][component], *term), *term);
                }
                if across {
                    let (x, dot) = (if component == 0 { x } else { x.swap_pairs() }, &mut self.dots[w][component]);
                    *dot = within(padded, a.mul_add(x, *dot), *dot);
                }
            });
        });
        unroll!(at < (Self::RING - 1) * W => {
            unroll!(component < T::REALS => {
                if self.interleaves {
                    std::mem::swap(&mut self.dots[at % W][component], &mut self.waiting[at][component]);
                }
            });
        });
        if down {
            let y = S::get_some(self.y.wrapping_offset(i), rows);
            let term = match () {
                () if T::COMPLEX => self.signs.of_splats(terms[0], terms[1]),
                () if Self::HALVES => terms[0].add(terms[1]),
                () => terms[0],
            };
            within(edge.stored::<T>(0..W), y.add(term), y)
                .put_some(self.y.wrapping_offset(i), rows);
        }
    }

    #[inline(always)]
    unsafe fn dot(&self, w: usize, component: usize) -> S {
        let (first, waiting) = (self.dots[w][component], &self.waiting);
        match Self::RING {
            1 => first,
            2 => first.add(waiting[w][component]),
            _ => first
                .add(waiting[1][component])
                .add(waiting[0][component].add(waiting[2][component])),
        }
    }
}

/// An absent entry is loaded as a NaN, which must not reach a sum.
#[inline(always)]
unsafe fn within<S: Simd>(stored: Option<S::Mask>, new: S, old: S) -> S {
    match stored {
        Some(stored) => new.select(stored, old),
        None => new,
    }
}

impl<T: Element> Columns<T> {
    /// Works on `rows` of `W` columns from `j`: adds them times `multipliers` to `y`, and returns
    /// their dot products with `x`.
    #[inline(always)]
    pub unsafe fn group<S: Lanes<T>, const W: usize, const FORM: usize, const SHAPE: usize>(
        &self,
        j: usize,
        rows: Range<usize>,
        multipliers: [T; W],
    ) -> [T; W] {
        if rows.is_empty() {
            return [T::ZERO; W];
        }
        let prefetches = size_of::<S>() == LINE && self.prefetches;
        let mut group = Group::<S, T, W, FORM> {
            columns: starts(&self.a, j),
            y: self.y,
            x: self.x,
            multipliers: [[S::zero(); 2]; W],
            signs: Signs::new(self.a.matrix.is_conj(), false),
            dots: [[S::zero(); 2]; W],
            waiting: [[S::zero(); 2]; LATENCY - 1],
            interleaves: self.interleaves,
            ahead: prefetches.then_some(W as isize * self.a.matrix.col_step),
        };
        unroll!(w < W => {
            group.multipliers[w] = [S::splat(multipliers[w].re()), S::splat(multipliers[w].im())];
        });
        each_step::<S, T, W, SHAPE>(
            &self.a,
            (j, group.columns[0]),
            rows,
            #[inline(always)]
            |i, edge| group.step(i, edge),
        );
        if FORM & DOTS == 0 {
            return [T::ZERO; W];
        }
        let signs = Signs::new(self.conj_dots.1, self.conj_dots.0);
        let mut dots = [S::zero(); W];
        unroll!(w < W => {
            let (straight, crossed) = (group.dot(w, 0), group.dot(w, 1));
            dots[w] = if T::COMPLEX { signs.of_vectors(straight, crossed) } else { straight };
        });
        if const { W == 3 } {
            let reduced = horizontal_sums::<S, T, 4>(std::array::from_fn(|w| dots[w % W]));
            return std::array::from_fn(|w| reduced[w]);
        }
        horizontal_sums::<S, T, W>(dots)
    }
}
