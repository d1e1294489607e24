//! The inner loop of products with a vector: a few adjacent columns, read once for one or two of them.
//!
//! It goes *down* the columns to add their multiples to a vector, and *across* a vector to take their
//! dot products with it. A symmetric matrix needs both.

use super::walk::{Edge, each_step, starts};
use crate::cpu::simd::{Element, LINE, Lanes, Signs, Simd, prefetch, sums, unroll};
use crate::cpu::system::is_intel;
use crate::view::Shaped;
use std::ops::Range;

pub(super) const DOWN: usize = 1;
pub(super) const ACROSS: usize = 2;
pub(super) const BOTH: usize = DOWN | ACROSS;

/// The cycles until a multiply-add's result can be used, and so the sums that keep one busy.
const LATENCY: usize = 4;
/// A larger matrix comes from beyond the second-level cache, which is faster a vector at a time.
pub(super) const NEAR_BYTES: usize = 2 << 20;
/// Dot products keep up with the third-level cache only without prefetches, so they fetch from this size.
/// It is also the least that [`comes_from_memory`].
const MEMORY_BYTES: usize = 12 << 20;
/// Intel's cores follow a longer column by themselves, and lose up to a sixth to prefetches.
const STREAM_BYTES: usize = 4 << 10;

/// Whether every block of a matrix of so many bytes is to be read as a large one is, however small
/// the block. AMD's cores otherwise lose a third or more.
#[inline(always)]
pub(in crate::cpu) fn comes_from_memory(bytes: usize) -> bool {
    bytes >= MEMORY_BYTES && !is_intel()
}

/// A matrix with contiguous columns, and the contiguous vectors that are indexed by its rows.
#[derive(Clone, Copy)]
pub(super) struct Columns<T> {
    /// Only its stored entries take part. Its conjugation is that of [`DOWN`].
    pub a: Shaped<T>,
    /// What [`DOWN`] adds to.
    pub y: *mut T,
    /// What [`ACROSS`] multiplies by.
    pub x: *const T,
    /// Whether [`ACROSS`] conjugates `a`, and `x`.
    pub conj_across: (bool, bool),
    /// Whether `a` is a block of a matrix that [`comes_from_memory`], or of a low one that
    /// [`super::low::is_far`]. It changes no bit.
    pub from_memory: bool,
}

struct Group<S, T, const W: usize, const WAYS: usize> {
    columns: [*mut T; W],
    y: *mut T,
    x: *const T,
    /// Each column's multiplier: the real part, and the imaginary.
    multipliers: [[S; 2]; W],
    signs: Signs<S>,
    dots: [[S; 2]; W],
    /// The rest of each column's ring of sums, `W` apart.
    waiting: [[S; 2]; LATENCY - 1],
    /// From a column to its like in the next group, if that is to be fetched.
    ahead: Option<isize>,
}

impl<S: Lanes<T>, T: Element, const W: usize, const WAYS: usize> Group<S, T, W, WAYS> {
    /// Whether the terms are summed in two chains, since one would wait on itself.
    const HALVES: bool = !T::COMPLEX && WAYS == BOTH && W > 4 && !S::TARGET.is_roomy();
    /// The sums that take turns in each dot product of a narrow group. As with the lanes, where the
    /// ring starts changes no bit.
    const RING: usize = if WAYS == ACROSS { LATENCY.div_ceil(W * T::PARTS) } else { 1 };
    /// The most vectors of rows in a step. The sums are the same as with one at a time.
    const VECTORS: usize = if S::TARGET.is_roomy() && !T::COMPLEX && W >= 4 { 2 } else { 1 };

    #[inline(always)]
    unsafe fn step(&mut self, i: isize, edge: Edge<S>) {
        let (rows, down, across) = (edge.rows(), WAYS & DOWN != 0, WAYS & ACROSS != 0);
        let count = if matches!(edge, Edge::Pair) { 2 } else { 1 };
        let mut x = [S::zero(); 2];
        unroll!(v < Self::VECTORS => {
            if across && v < count {
                x[v] = S::get_some(self.x.wrapping_offset(i).wrapping_add(v * S::LEN), rows);
            }
        });
        // The terms are summed apart from `y`, so that one group need not wait for the last.
        let mut terms = [[S::zero(); 2]; 2];
        unroll!(w < W => {
            let (stored, column) = (edge.stored::<T>(w..w + 1), self.columns[w].wrapping_offset(i));
            if let (Edge::None, Some(ahead)) = (edge, self.ahead) {
                prefetch::<true>(column.wrapping_offset(ahead));
            }
            unroll!(v < Self::VECTORS => {
                if v < count {
                    let a = S::get_some(column.wrapping_add(v * S::LEN), stored.or(rows));
                    unroll!(part < T::PARTS => {
                        if down {
                            let term = &mut terms[v][if Self::HALVES { w % 2 } else { part }];
                            *term = within(stored, a.mul_add(self.multipliers[w][part], *term), *term);
                        }
                        if across {
                            let (x, dot) = (if part == 0 { x[v] } else { x[v].swap_pairs() }, &mut self.dots[w][part]);
                            *dot = within(stored, a.mul_add(x, *dot), *dot);
                        }
                    });
                }
            });
            // This keeps the loads in their order.
            if count == 2 && down {
                terms[1][0] = terms[1][0].settled();
            } else if count == 2 {
                self.dots[w][0] = self.dots[w][0].settled();
            }
        });
        unroll!(at < (Self::RING - 1) * W => {
            unroll!(part < T::PARTS => {
                std::mem::swap(&mut self.dots[at % W][part], &mut self.waiting[at][part]);
            });
        });
        unroll!(v < Self::VECTORS => {
            if down && v < count {
                let (at, terms) = (self.y.wrapping_offset(i).wrapping_add(v * S::LEN), terms[v]);
                let y = S::get_some(at, rows);
                let term = match () {
                    () if T::COMPLEX => self.signs.of_splats(terms[0], terms[1]),
                    () if Self::HALVES => terms[0].add(terms[1]),
                    () => terms[0],
                };
                within(edge.stored::<T>(0..W), y.add(term), y).put_some(at, rows);
            }
        });
    }

    #[inline(always)]
    unsafe fn dot(&self, w: usize, part: usize) -> S {
        let (first, waiting) = (self.dots[w][part], &self.waiting);
        match Self::RING {
            1 => first,
            2 => first.add(waiting[w][part]),
            _ => first.add(waiting[1][part]).add(waiting[0][part].add(waiting[2][part])),
        }
    }
}

/// An absent entry is loaded as zero, whose product with a NaN must not count.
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
    pub unsafe fn group<S: Lanes<T>, const W: usize, const WAYS: usize, const SHAPE: usize>(
        &self,
        j: usize,
        rows: Range<usize>,
        multipliers: [T; W],
    ) -> [T; W] {
        if rows.is_empty() {
            return [T::ZERO; W];
        }
        let band = self.a.highest.abs_diff(self.a.lowest).min(self.a.matrix.rows);
        let bytes = band * self.a.matrix.cols * size_of::<T>();
        let is_far =
            self.from_memory || bytes >= if WAYS == ACROSS { MEMORY_BYTES } else { NEAR_BYTES };
        let fetches = size_of::<S>() == LINE
            && is_far
            && !self.a.is_packed()
            && !(is_intel() && band * size_of::<T>() >= STREAM_BYTES);
        let mut group = Group::<S, T, W, WAYS> {
            columns: starts(&self.a, j),
            y: self.y,
            x: self.x,
            multipliers: [[S::zero(); 2]; W],
            signs: Signs::new(self.a.matrix.conj, false),
            dots: [[S::zero(); 2]; W],
            waiting: [[S::zero(); 2]; LATENCY - 1],
            ahead: fetches.then_some(W as isize * self.a.matrix.col_step),
        };
        unroll!(w < W => {
            group.multipliers[w] = [S::splat(multipliers[w].re()), S::splat(multipliers[w].im())];
        });
        each_step::<S, T, W, SHAPE>(
            &self.a,
            (j, group.columns[0]),
            rows,
            Group::<S, T, W, WAYS>::VECTORS == 2 && bytes < NEAR_BYTES && !self.from_memory,
            #[inline(always)]
            |i, edge| group.step(i, edge),
        );
        if WAYS & ACROSS == 0 {
            return [T::ZERO; W];
        }
        let signs = Signs::new(self.conj_across.1, self.conj_across.0);
        let mut dots = [S::zero(); W];
        unroll!(w < W => {
            let (straight, crossed) = (group.dot(w, 0), group.dot(w, 1));
            dots[w] = if T::COMPLEX { signs.of_vectors(straight, crossed) } else { straight };
        });
        if const { W == 3 } {
            let totals = sums::<S, T, 4>(std::array::from_fn(|w| dots[w % W]));
            return std::array::from_fn(|w| totals[w]);
        }
        sums::<S, T, W>(dots)
    }
}
