//! Updates of rank one and two on the stored part of a matrix.

use super::tiny;
use super::walk::{Edge, Grouped, SHAPED, WHOLE, each_step, starts};
use crate::cpu::kernel::{Entries, Kernel, per_type};
use crate::cpu::local::{
    RankUpdate, chunks, clear_imaginary_diagonal, holding_flags, run_at, update_stored,
};
use crate::cpu::simd::{Element, Factor, Lanes, unroll, update_rows};
use crate::cpu::system::scratch::{ROOM_BYTES, Room, SHORT_BYTES, Stack};
use crate::cpu::system::{pool, team};
use crate::cpu::target::Target;
use crate::cpu::tuning::{DIRECT_BYTES, LONE_COLUMN_BYTES, TINY_REALS};
use crate::scalar::{Real, Scalar};
use crate::view::{Rest, Shaped, Vector};
use std::ops::Range;

impl<T: Scalar> RankUpdate<T> {
    /// Whether it is so small, and so free of copies, that it goes straight to a kernel.
    #[inline(always)]
    pub(in crate::cpu) fn is_direct(self) -> bool {
        (1..DIRECT_BYTES / size_of::<T>()).contains(&self.x.len.saturating_mul(self.y.len))
            && Terms::new(self).is_contiguous()
            && self.alpha != T::ZERO
    }

    #[inline(always)]
    pub(in crate::cpu) unsafe fn apply_directly(self) {
        let terms = Terms::new(self);
        update_stored(&self.a, self.may_discard_nan(), || terms.compute());
    }

    /// Whether the imaginary component of a Hermitian diagonal, which is discarded, could come out NaN.
    /// It cannot if products of three factors stay in range.
    #[inline(always)]
    unsafe fn may_discard_nan(&self) -> bool {
        let most = T::Real::from_f64(if size_of::<T::Real>() == 4 { 1e12 } else { 1e100 });
        let is_large = |it: T| (it.re().abs() > most) | (it.im().abs() > most);
        let has_large = |x: Vector<T>| (0..x.len).fold(false, |any, i| any | is_large(*x.at(i)));
        T::COMPLEX
            && self.a.rest == Rest::Hermitian
            && (is_large(self.alpha) || has_large(self.x) || self.mirrored && has_large(self.y))
    }
}

/// `alpha down acrossᵀ`.
#[derive(Clone, Copy)]
struct Term<T> {
    alpha: T,
    down: Vector<T>,
    across: Vector<T>,
}

/// Adds the first `rank` terms to `a`, whose columns are contiguous.
#[derive(Clone, Copy)]
struct Terms<T> {
    terms: [Term<T>; 2],
    rank: usize,
    a: Shaped<T>,
}

per_type! {
    /// For a general matrix, and for a shaped one by rank. They need each `down` to be contiguous.
    fn kernels<T>() -> [Entries<Terms<T>>; 3] = [
        <Terms<T> as Kernel<T, 1, WHOLE>>::ENTRIES,
        <Terms<T> as Kernel<T, 1, SHAPED>>::ENTRIES,
        <Terms<T> as Kernel<T, 2, SHAPED>>::ENTRIES,
    ]
}

pub(in crate::cpu) unsafe fn rank_update<T: Element>(update: &RankUpdate<T>) {
    if update.alpha == T::ZERO || update.x.len == 0 || update.y.len == 0 {
        return;
    }
    let RankUpdate { x, y, .. } = *update;
    if x.len.max(y.len) <= TINY_REALS / 2 {
        return tiny::rank_update(update);
    } else if x.len.max(y.len) > SHORT_BYTES / size_of::<T>()
        || x.len * y.len * size_of::<T>() >= DIRECT_BYTES
    {
        return on_threads(update);
    }
    let mut rooms = (Stack::<SHORT_BYTES>::new(), Stack::<SHORT_BYTES>::new());
    let near = |of: Vector<T>, room| run_at(of.gathered(room), of.len).conj_if(of.is_conj());
    let (mirrored, x_runs_down) = (update.mirrored, update.a.is_by_columns());
    let x = if mirrored || x_runs_down { near(x, rooms.0.start()) } else { x };
    let y = if mirrored || !x_runs_down { near(y, rooms.1.start()) } else { y };
    RankUpdate { x, y, ..*update }.apply_directly();
}

#[inline(never)]
unsafe fn on_threads<T: Element>(update: &RankUpdate<T>) {
    let all = Terms::new(*update);
    let (a, rows, cols) = (&all.a, all.a.matrix.rows, all.a.matrix.cols);
    holding_flags(a, update.may_discard_nan(), || {
        let bytes = a.entries() * size_of::<T>();
        let (threads, shares) = (pool::threads_to_move(bytes), team::shares_to_move(bytes));
        if cols < 4 * threads {
            team::split(threads, shares, rows, 64, |rows| all.add(rows, 0..cols));
        } else {
            let piece = |index| a.column_piece(4, threads, index);
            team::each_piece(threads, shares, 4, piece, |cols| all.add(0..rows, cols));
        }
    });
}

impl<T: Scalar> Terms<T> {
    #[inline(always)]
    fn new(RankUpdate { alpha, x, y, mirrored, a }: RankUpdate<T>) -> Self {
        let (a, down, across) = if a.is_by_columns() { (a, x, y) } else { (a.transpose(), y, x) };
        let conj = a.rest == Rest::Hermitian;
        let mirrored_alpha = if conj { alpha.conj() } else { alpha };
        let mirror =
            Term { alpha: mirrored_alpha, down: across.conj_if(conj), across: down.conj_if(conj) };
        Self { terms: [Term { alpha, down, across }, mirror], rank: 1 + usize::from(mirrored), a }
    }

    #[inline(always)]
    fn is_contiguous(&self) -> bool {
        self.terms[0].down.is_contiguous() && (self.rank == 1 || self.terms[1].down.is_contiguous())
    }

    #[inline(always)]
    unsafe fn compute(&self) {
        // A masked store holds up the next column's load, and narrow vectors need fewer of them.
        let run = self.a.matrix.rows * size_of::<T>() / if self.a.is_plain() { 4 } else { 1 };
        let target = Target::current().for_runs_of(run);
        let kind = if self.a.is_plain() && self.rank == 1 { 0 } else { self.rank };
        target.call(&kernels::<T>()[kind], self);
    }

    unsafe fn add(&self, rows: Range<usize>, cols: Range<usize>) {
        let mut rooms = [Room::new(), Room::new()];
        for rows in chunks(
            rows,
            if self.is_contiguous() { usize::MAX } else { ROOM_BYTES / size_of::<T>() },
        ) {
            let mut block = Self { a: self.a.block(rows.clone(), cols.clone()), ..*self };
            for (term, room) in block.terms[..self.rank].iter_mut().zip(&mut rooms) {
                let down = term.down.part(rows.clone());
                term.down = run_at(down.gathered(room.start()), down.len).conj_if(down.is_conj());
                term.across = term.across.part(cols.clone());
            }
            block.compute();
            // Another thread would have to fetch each of these lines from this one's cache.
            clear_imaginary_diagonal(&block.a);
        }
    }
}

impl<T: Element> Terms<T> {
    /// Each column starts at its first stored row. The arithmetic is that of a group.
    #[inline(always)]
    unsafe fn by_lone_columns<S: Lanes<T>, const RANK: usize, const SHAPE: usize>(&self) {
        let Self { terms, a, .. } = *self;
        let mut column = a.at(0, 0);
        for j in 0..a.matrix.cols {
            let mut by = [Factor::<S, T>::entry(T::ZERO); RANK];
            unroll!(term < RANK => {
                let Term { alpha, down, across } = &terms[term];
                by[term] = Factor::entry_of(alpha.times_one_of::<1>(across.get(j)), down.is_conj());
            });
            update_rows::<S, T>(
                column,
                if SHAPE == WHOLE { 0..a.matrix.rows } else { a.stored_rows(j) },
                #[inline(always)]
                |i, mask| {
                    let mut sum = S::get_some(column.wrapping_add(i), mask);
                    unroll!(term < RANK => {
                        sum = by[term].times_add(S::get_some(terms[term].down.at(0).add(i), mask), sum);
                    });
                    sum
                },
            );
            column = column.wrapping_offset(a.matrix.col_step + a.col_growth * j as isize);
        }
    }
}

impl<T: Element, const RANK: usize, const SHAPE: usize> Grouped<T, RANK, SHAPE> for Terms<T> {
    const WIDTH: (usize, usize) = (4, RANK);

    #[inline(always)]
    unsafe fn group<S: Lanes<T>, const W: usize>(&self, j: usize) {
        let mut by = [[Factor::<S, T>::entry(T::ZERO); RANK]; W];
        let mut from = [std::ptr::null_mut(); RANK];
        unroll!(term < RANK => {
            let Term { alpha, down, across } = &self.terms[term];
            from[term] = down.at(0);
            unroll!(w < W => { by[w][term] = Factor::entry_of(alpha.times_one_of::<W>(across.get(j + w)), down.is_conj()); });
        });
        let columns =
            starts::<T, W>(&if SHAPE == WHOLE { self.a.matrix.into() } else { self.a }, j);
        each_step::<S, T, W, SHAPE>(
            &self.a,
            (j, columns[0]),
            0..self.a.matrix.rows,
            #[inline(always)]
            |i, edge: Edge<S>| {
                let (mut down, mut sums) = ([S::zero(); RANK], [S::zero(); W]);
                unroll!(term < RANK => { down[term] = S::get_some(from[term].wrapping_offset(i), edge.rows()); });
                unroll!(w < W => {
                    sums[w] = S::get_some(columns[w].wrapping_offset(i), edge.stored::<T>(w..w + 1).or(edge.rows()));
                    unroll!(term < RANK => { sums[w] = by[w][term].times_add(down[term], sums[w]); });
                });
                unroll!(w < W => {
                    sums[w].put_some(columns[w].wrapping_offset(i), edge.stored::<T>(w..w + 1).or(edge.rows()));
                });
            },
        );
    }
}

impl<T: Element, const RANK: usize, const SHAPE: usize> Kernel<T, RANK, SHAPE> for Terms<T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        if self.a.matrix.rows <= LONE_COLUMN_BYTES / size_of::<T>() {
            return self.by_lone_columns::<S, RANK, SHAPE>();
        }
        Grouped::<T, RANK, SHAPE>::each_group::<S>(self, self.a.matrix.cols, true);
    }
}
