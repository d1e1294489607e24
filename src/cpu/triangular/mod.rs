//! Solves or multiplies by a triangular block, by substitution.

mod copied;
mod diagonal;
mod long;
mod panel;
mod tiny;

use super::gemm::tile::Tile;
use super::kernel::Kernel;
use super::level1::axpby;
use super::level2;
use super::local::{Triangular, chunks, matrix_at};
use super::simd::Element;
use super::system::scratch;
use super::system::{level2_bytes, pool, team};
use super::target::Target;
use super::transfer::Transfer;
use super::tuning::tuning;
use crate::scalar::Scalar;
use crate::view::{Fill, Matrix, Rest, Shaped};
use diagonal::{Diagonal, ORDER};
use panel::Panel;
use std::mem::MaybeUninit;
use std::ops::Range;

/// The largest order that [`triangular`] takes in a problem like this.
#[inline(always)]
pub(super) fn largest_order<T: Scalar>(solve: bool, t: &Shaped<T>, b: &Matrix<T>) -> usize {
    match b.cols {
        1 if long::suits(solve, t, b) || copied::suits(solve, t, b) => b.rows,
        1 if level2::is_narrow_triangle(solve, t) => b.rows,
        1 => level2::COLUMN_ORDER,
        _ => ORDER,
    }
}

pub(super) unsafe fn triangular<T: Element>(problem: &Triangular<T>) {
    let Triangular { alpha, ref b, .. } = *problem;
    if b.rows == 0 || b.cols == 0 {
        return;
    }
    if alpha == T::ZERO {
        let b = if b.is_by_columns() { *b } else { b.transpose() };
        return (0..b.cols).for_each(|j| axpby(T::ZERO, b.column(j), T::ZERO, b.column(j)));
    }
    if tiny::suits(problem) {
        tiny::substitute(problem)
    } else if copied::suits(problem.solve, &problem.t, b) {
        copied::multiply(problem)
    } else {
        in_vectors(problem)
    }
}

#[inline(never)]
unsafe fn in_vectors<T: Element>(problem: &Triangular<T>) {
    let Triangular { solve, alpha, ref t, ref b } = *problem;
    assert!(b.rows <= largest_order(solve, t, b));
    if long::suits(solve, t, b) {
        return long::solve(problem);
    }
    let mut room = MaybeUninit::uninit();
    if let Some(panel) = (b.cols > 1).then(|| panel(problem, room.as_mut_ptr())).flatten() {
        let work = b.rows * (b.rows / 2 + 8) * b.cols * size_of::<T>() * T::REALS;
        let target = Target::current().for_runs_of(b.cols * size_of::<T>());
        let (share, len) = (tuning().trsm_thread_work, target.len::<T>());
        let (threads, work_on) =
            (pool::threads_for(work, share), |cols| apply(problem, panel, target, cols));
        if threads == 1 {
            return work_on(0..b.cols);
        }
        let pieces = threads.min(b.cols.div_ceil(len));
        let piece = |index| pool::piece(b.cols, len, pieces, index);
        team::each_piece(pieces, work / share, Tile::<T>::size(target).0, piece, work_on);
    } else {
        (0..b.cols).for_each(|j| level2::on_column(solve, alpha, t, b.column(j)));
    }
}

/// The triangle as a lower one, since an upper one is that read backwards, with its diagonal in
/// `room`. `None` if an entry there has no accurate reciprocal, and so must be divided by.
#[inline(always)]
unsafe fn panel<T: Element>(problem: &Triangular<T>, room: *mut Diagonal<T>) -> Option<Panel<T>> {
    let Matrix { rows: order, row_step, col_step, .. } = problem.t.matrix;
    let conj = problem.t.matrix.is_conj();
    let (first, sign) = if problem.t.fill() == Fill::Lower { (0, 1) } else { (order - 1, -1) };
    let (t, row_step, col_step) =
        (problem.t.matrix.at(first, first), sign * row_step, sign * col_step);
    let diagonal = (problem.t.rest != Rest::UnitDiagonal).then_some(room.cast_const());
    let entry = |j| t.offset(j as isize * (row_step + col_step)).read().conj_if(conj);
    if diagonal.is_some() && !Diagonal::prepare(room, problem.solve, (0..order).map(entry)) {
        return None;
    }
    let (x, alpha) = (std::ptr::null_mut(), problem.alpha);
    Some(Panel { order, x, x_step: sign, t, row_step, col_step, conj, diagonal, alpha })
}

/// Takes columns of `b` in the lanes of whole vectors, through a copy unless they lie so.
#[inline(always)]
unsafe fn apply<T: Element>(
    problem: &Triangular<T>,
    mut panel: Panel<T>,
    target: Target,
    cols: Range<usize>,
) {
    let (order, len, forwards) = (panel.order, target.len::<T>(), panel.x_step > 0);
    let height = Tile::<T>::size(target).0;
    let cached = order * cols.len() * size_of::<T>() <= level2_bytes() / 8;
    scratch::with_room(height.min(cols.len() + len - 1) * order, |room: *mut T, capacity| {
        let height =
            if height.min(cols.len() + len - 1) * order <= capacity { height } else { len };
        for cols in chunks(cols, height) {
            let vectors = target.vectors::<T>(cols.len());
            let (own, step) =
                (problem.b.block(0..order, cols).transpose(), (vectors * len) as isize);
            let mut apply_at = |x: *mut T, step: isize| {
                let last = x.offset((order as isize - 1) * step);
                (panel.x, panel.x_step) = if forwards { (x, step) } else { (last, -step) };
                panel.apply(target, problem.solve, vectors);
            };
            if order <= tuning().trsm_in_place_order
                && own.row_step == 1
                && own.rows == vectors * len
            {
                apply_at(own.at(0, 0), own.col_step);
                continue;
            }
            Transfer { padded: true, cached, ..Transfer::plain(own, room, step) }.call_on(target);
            apply_at(room, step);

            let copy = matrix_at(room, own.rows, order, step as usize);
            let back = match own.is_by_columns() {
                true => Transfer::plain(copy, own.at(0, 0), own.col_step),
                false => Transfer::plain(copy.transpose(), own.at(0, 0), own.row_step),
            };
            Transfer { cached: true, ..back }.call_on(target);
        }
    });
}
