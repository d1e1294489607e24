//! Maps on whole matrices, whose operands may lie across each other.

use super::combine::combine;
use super::zip;
use crate::cpu::kernel::Kernel;
use crate::cpu::local::{chunks, matrix_at, run_at};
use crate::cpu::simd::Element;
use crate::cpu::system::scratch::{STACK_BYTES, Stack};
use crate::cpu::system::{pool, team};
use crate::cpu::transfer::Transfer;
use crate::cpu::tuning::FEW_ENTRIES;
use crate::view::{Matrix, Vector};
use std::ops::Range;

/// The room for one transposed patch.
const PATCH_BYTES: usize = STACK_BYTES / 2;
/// The bytes in a row of a patch: the two cache lines that are prefetched together.
const PATCH_ROW_BYTES: usize = 128;

/// Runs `work` on blocks of `c` that together cover it.
unsafe fn shared<T: Element>(c: &Matrix<T>, work: impl Fn(Range<usize>, Range<usize>) + Sync) {
    let bytes = 2 * c.rows * c.cols * size_of::<T>();
    let threads = pool::threads_to_move(bytes);
    if c.cols >= 32 * threads {
        team::split(threads, team::shares_to_move(bytes), c.cols, 16, |cols| work(0..c.rows, cols));
    } else {
        pool::split(threads, c.rows, 64, &|rows| work(rows, 0..c.cols));
    }
}

/// `patch` with contiguous columns: as it is, or else transposed into `room`.
unsafe fn by_columns<T: Element>(patch: Matrix<T>, room: *mut T) -> Matrix<T> {
    if patch.is_by_columns() {
        return patch;
    }
    Transfer::plain(patch, room, patch.rows as isize).call();
    matrix_at(room, patch.rows, patch.cols, patch.rows)
}

/// Calls `work(rows, j, columns)` on matching pieces of the columns of `c` and of the operands.
unsafe fn each_column<T: Element>(
    operands: [Matrix<T>; 2],
    c: Matrix<T>,
    work: impl Fn(Range<usize>, usize, [Vector<T>; 3]) + Sync,
) {
    let size = match operands.iter().all(Matrix::is_by_columns) {
        true => (c.rows, c.cols),
        false => (PATCH_BYTES / PATCH_ROW_BYTES, PATCH_ROW_BYTES / size_of::<T>()),
    };
    shared(&c, |rows, cols| {
        let mut rooms = [Stack::<PATCH_BYTES>::new(), Stack::new()];
        for cols in chunks(cols, size.1) {
            for rows in chunks(rows.clone(), size.0) {
                let patch = |of: Matrix<T>| of.block(rows.clone(), cols.clone());
                let [a, b] = [0, 1].map(|at| by_columns(patch(operands[at]), rooms[at].start()));
                for j in 0..cols.len() {
                    work(
                        rows.clone(),
                        cols.start + j,
                        [a.column(j), b.column(j), patch(c).column(j)],
                    );
                }
            }
        }
    });
}

/// `c = alpha a + beta b`. An operand with a zero coefficient lies as `c` does.
pub(super) unsafe fn geam<T: Element>(alpha: T, a: Matrix<T>, beta: T, b: Matrix<T>, c: Matrix<T>) {
    let [a, b, c] = [a, b, c].map(|view| if c.is_by_columns() { view } else { view.transpose() });
    if alpha != T::ZERO
        && beta == T::ZERO
        && c.row_step == 1
        && (a.row_step == 1 || a.col_step == 1)
    {
        return shared(&c, |rows, cols| {
            assign(alpha, a.block(rows.clone(), cols.clone()), c.block(rows, cols))
        });
    }
    each_column([a, b], c, |_, _, [a, b, c]| combine(alpha, a, beta, b, c));
}

/// `to = alpha from` on this thread. The columns of `to` are contiguous, and alpha is not zero.
pub(super) unsafe fn assign<T: Element>(alpha: T, from: Matrix<T>, to: Matrix<T>) {
    let is_gapless = |it: &Matrix<T>| it.cols == 1 || it.col_step == it.rows as isize;
    if to.rows * to.cols <= FEW_ENTRIES {
        assign_few(&zip::Columns { alpha, from, to });
    } else if from.is_by_columns() && is_gapless(&from) && is_gapless(&to) {
        let [x, z] =
            [from, to].map(|it| run_at(it.at(0, 0), it.rows * it.cols).conj_if(it.is_conj()));
        combine(alpha, x, T::ZERO, z, z);
    } else if from.is_by_columns() && (alpha != T::ONE || from.is_conj()) {
        zip::Columns { alpha, from, to }.call();
    } else if from.is_by_columns() {
        Transfer::plain(from, to.at(0, 0), to.col_step).call();
    } else if to.rows * to.cols * size_of::<T>() <= STACK_BYTES {
        Transfer { cached: true, ..Transfer::plain(from, to.at(0, 0), to.col_step) }.call();
        if alpha != T::ONE {
            assign(alpha, to, to);
        }
    } else {
        // A patch is scaled while it is in L1.
        let width = 2 * PATCH_ROW_BYTES / size_of::<T>();
        for cols in chunks(0..to.cols, width.max(PATCH_BYTES / size_of::<T>() / to.rows)) {
            for rows in chunks(0..to.rows, PATCH_BYTES / PATCH_ROW_BYTES) {
                let [from, to] = [from, to].map(|it| it.block(rows.clone(), cols.clone()));
                Transfer::plain(from, to.at(0, 0), to.col_step).call();
                if alpha != T::ONE {
                    assign(alpha, to, to);
                }
            }
        }
    }
}

/// The matrices may lie in any way. An alpha of one copies the bits, as the kernels do.
#[inline(always)]
pub(super) unsafe fn assign_few<T: Element>(&zip::Columns { alpha, from, to }: &zip::Columns<T>) {
    for j in 0..to.cols {
        for i in 0..to.rows {
            let entry = from.at(i, j).read().conj_if(from.is_conj());
            *to.at(i, j) = if alpha == T::ONE { entry } else { alpha.times_one_of::<1>(entry) };
        }
    }
}

/// `c = diag(x) a`.
pub(super) unsafe fn scale_rows<T: Element>(x: Vector<T>, a: Matrix<T>, c: Matrix<T>) {
    if !c.is_by_columns() {
        return each_column([a.transpose(), c.transpose()], c.transpose(), |_, i, [a, _, z]| {
            zip::apply::<T, { zip::SCALE }>([a, a, z], [x.get(i); 4]);
        });
    }
    let most = if x.is_contiguous() { x.len } else { PATCH_BYTES / size_of::<T>() };
    let mut room = Stack::<PATCH_BYTES>::new();
    for rows in chunks(0..c.rows, most) {
        let y =
            run_at(x.part(rows.clone()).gathered(room.start()), rows.len()).conj_if(x.is_conj());
        let (a, c) = (a.block(rows.clone(), 0..c.cols), c.block(rows, 0..c.cols));
        each_column([a, c], c, |rows, _, [x, _, z]| {
            zip::apply::<T, { zip::PRODUCT }>([x, y.part(rows), z], [T::ZERO; 4]);
        });
    }
}
