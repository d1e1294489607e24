//! Solves one column by a large triangle, a few of its contiguous columns or rows at a time.
//!
//! Such a triangle is beyond one core's cache. Halving it would read most of them in short pieces, and
//! leave one thread the large blocks on the diagonal.

use crate::cpu::level1::axpby;
use crate::cpu::level2;
use crate::cpu::local::{Gemv, Triangular, chunks};
use crate::cpu::simd::Element;
use crate::cpu::system::pool;
use crate::cpu::tuning::tuning;
use crate::view::{Fill, Matrix, Shaped, Vector};
use std::ops::Range;

/// The columns of a block on the diagonal, which one thread solves.
const WIDTH: usize = 128;
/// Threads take multiples of so many rows: whole cache lines of contiguous columns, or whole groups of
/// contiguous rows.
const COLUMNS_GRAIN: usize = 32;
const ROWS_GRAIN: usize = 8;

#[inline(always)]
pub(super) fn suits<T: Copy>(solve: bool, t: &Shaped<T>, b: &Matrix<T>) -> bool {
    solve
        && b.cols == 1
        && b.row_step == 1
        && b.rows > WIDTH
        && b.rows.saturating_mul(b.rows * size_of::<T>()) / 2 > tuning().trsv_panels_bytes
        && match t.matrix.row_step {
            1 => b.rows * size_of::<T>() > tuning().trsv_panels_column_bytes,
            _ => t.matrix.col_step == 1,
        }
        && t.highest - t.lowest >= b.rows as isize - 1
        && !t.is_packed()
}

#[inline(never)]
pub(super) unsafe fn solve<T: Element>(&Triangular { alpha, ref t, ref b, .. }: &Triangular<T>) {
    let x = b.column(0);
    if alpha != T::ONE {
        axpby(T::ZERO, x, alpha, x);
    }
    // The short block comes first, so that the threads' pieces need no masks.
    let (system, mut last) = (System { t, x }, 0..(x.len - 1) % WIDTH + 1);
    system.solve(last.clone());
    for next in chunks(last.end..x.len, WIDTH) {
        // Threads go along what is contiguous: the last block's columns, or a later block's rows.
        let (solved, later, grain) = match t.matrix.row_step {
            1 => (last.clone(), next.end..x.len, COLUMNS_GRAIN),
            _ => (0..last.end, next.end..x.len.min(next.end + WIDTH), ROWS_GRAIN),
        };
        system.step([last, next.clone(), solved, later], grain);
        last = next;
    }
}

/// Ranges count the unknowns in the order in which they are solved.
struct System<'a, T> {
    t: &'a Shaped<T>,
    x: Vector<T>,
}

impl<T: Element> System<'_, T> {
    fn indices(&self, range: Range<usize>) -> Range<usize> {
        match self.t.fill() {
            Fill::Lower => range,
            Fill::Upper => self.x.len - range.end..self.x.len - range.start,
        }
    }

    unsafe fn solve(&self, block: Range<usize>) {
        let block = self.indices(block);
        level2::on_column(
            true,
            T::ONE,
            &self.t.block(block.clone(), block.clone()),
            self.x.part(block),
        );
    }

    /// Takes the terms of the `solved` unknowns from `later` ones.
    unsafe fn eliminate(&self, solved: Range<usize>, later: Range<usize>) {
        if later.is_empty() {
            return;
        }
        let (rows, cols) = (self.indices(later), self.indices(solved));
        let a = self.t.matrix.block(rows.clone(), cols.clone()).into();
        let (x, y) = (self.x.part(cols), self.x.part(rows));
        let bytes = self.x.len.pow(2) / 2 * size_of::<T>();
        level2::serial_gemv(&Gemv { alpha: -T::ONE, a, x, beta: T::ONE, y }, bytes);
    }

    /// Takes the block `last` from the `next` and solves that, while threads take the `solved` from the
    /// `later` unknowns. The caller's share of those is smaller by the time that that solve takes.
    unsafe fn step(&self, [last, next, solved, later]: [Range<usize>; 4], grain: usize) {
        // Solving a block takes about as long as a square of entries does.
        let own = (last.len() + next.len()) * next.len();
        let entries = own + solved.len() * later.len();
        let threads = pool::threads_to_read(entries * size_of::<T>()).min(1 + later.len() / grain);
        let near = match threads {
            1 => later.len(),
            _ => (entries / threads).saturating_sub(own) / solved.len() / grain * grain,
        };
        let far = later.start + near;
        pool::run(threads, &|thread| {
            if thread == 0 {
                self.eliminate(last.clone(), next.clone());
                self.solve(next.clone());
                self.eliminate(solved.clone(), later.start..far);
            } else {
                let piece = pool::piece(later.end - far, grain, threads - 1, thread - 1);
                self.eliminate(solved.clone(), far + piece.start..far + piece.end);
            }
        });
    }
}
