//! `y = alpha a x + beta y`, for a general, banded, packed, triangular or mirrored `a`.

use super::group::{ACROSS, BOTH, Columns, DOWN, comes_from_memory};
use super::low::{self, LOW_VECTORS, Low};
use super::staggered;
use super::stretch::Stretch;
use super::symmetric::Symmetric;
use super::walk::WIDEST;
use super::{ROOM_BYTES, Room};
use crate::cpu::level1::{SHARE, axpby, threads_to_read};
use crate::cpu::local::{chunks, parts_within, run_at};
use crate::cpu::simd::Element;
use crate::cpu::system::{pool, scratch};
use crate::cpu::target::Target;
use crate::scalar::Scalar;
use crate::view::{Fill, Rest, Shaped, Vector};
use std::ops::Range;

/// Longer columns are cut, so that the vector beside them stays in the second-level cache.
const STRETCH_BYTES: usize = 64 << 10;
/// The columns that a partial sum of columns should cover, to repay adding it.
const PART_DEPTH: usize = 64;
/// No shorter column is cut into partial dot products, which would not repay their sums across lanes.
const PART_BYTES: usize = 4 << 10;
/// A general matrix of fewer threads' shares does not repay passing sums of columns between cores.
const LEAST_PARTS: usize = 4;
/// With a `y` this long, each thread gets a long enough piece of every column.
const LONG_BYTES: usize = 64 << 10;

/// As [`crate::backend::Gemv`].
#[derive(Clone, Copy)]
pub(in crate::cpu) struct Product<T> {
    pub alpha: T,
    pub a: Shaped<T>,
    pub x: Vector<T>,
    pub beta: T,
    pub y: Vector<T>,
}

/// Computes the product if it is small and needs no copies, and says whether it did. This is
/// inlined into the entry points.
#[inline(always)]
pub(in crate::cpu) unsafe fn small_gemv<T: Scalar>(product: Product<T>) -> bool {
    if let Some(symmetric) = Symmetric::of(product).filter(|it| it.bytes() < 2 * SHARE) {
        symmetric.compute();
        return true;
    }
    let Product { alpha, a, x, beta, y } = product;
    let sweep = Sweep::new(product);
    let is_small = (1..2 * SHARE / size_of::<T>()).contains(&x.len.saturating_mul(y.len))
        && sweep.copies(y) == (false, false)
        && alpha != T::ZERO
        && a.rest != Rest::UnitDiagonal;
    if is_small {
        sweep.compute(sweep.a, (x.at(0), y.at(0)), x, beta, y);
    }
    is_small
}

pub(in crate::cpu) unsafe fn gemv<T: Element>(product: &Product<T>) {
    let Product { alpha, a, x, beta, y } = *product;
    if alpha == T::ZERO || x.len == 0 || y.len == 0 {
        return scale(beta, y);
    }
    let mut sweep = Sweep::new(*product);
    let bytes = sweep.a.entries() * size_of::<T>();
    sweep.from_memory =
        if sweep.is_low { low::is_far(sweep.ways, bytes) } else { comes_from_memory(bytes) };
    sweep.add_shared(Symmetric::of(*product), beta, y);
    if a.rest == Rest::UnitDiagonal {
        a.main_diagonal().for_each(|(i, j)| *y.at(i) = *y.at(i) + alpha.times(x.get(j)));
    }
}

/// For a plain `a`, on this thread. Cutting `y` at multiples of [`WIDEST`] changes no bit.
pub(in crate::cpu) unsafe fn serial_gemv<T: Element>(product: &Product<T>, from_memory: bool) {
    let sweep = Sweep { is_low: false, from_memory, ..Sweep::new(*product) };
    sweep.add(0..sweep.a.matrix.rows, 0..sweep.a.matrix.cols, product.beta, product.y);
}

unsafe fn scale<T: Element>(beta: T, y: Vector<T>) {
    axpby(T::ZERO, y, beta, y);
}

/// The product with `a` turned so that its columns are contiguous, and without a diagonal that is special.
#[derive(Clone, Copy)]
struct Sweep<T> {
    alpha: T,
    a: Shaped<T>,
    x: Vector<T>,
    ways: usize,
    /// It sets the order of the sums, so the whole problem decides it.
    is_low: bool,
    /// See [`staggered`]. It changes no bit.
    is_staggered: bool,
    from_memory: bool,
}

impl<T: Scalar> Sweep<T> {
    #[inline(always)]
    fn new(Product { alpha, a, x, .. }: Product<T>) -> Self {
        let is_plain = a.is_plain();
        let (mut a, mut ways) = if a.is_by_columns() { (a, DOWN) } else { (a.transpose(), ACROSS) };
        if a.is_mirrored() {
            (a, ways) = (a.conj_if(ways == ACROSS && a.rest == Rest::Hermitian), BOTH);
        }
        match (a.rest, a.fill()) {
            (Rest::Absent, _) => {}
            (_, Fill::Lower) => a.highest -= 1,
            (_, Fill::Upper) => a.lowest += 1,
        }
        let (rows, cols) = (a.matrix.rows, a.matrix.cols);
        let is_low = is_plain && rows <= LOW_VECTORS * Target::current().len::<T>();
        let may_stagger = is_plain && ways == ACROSS && staggered::takes::<T>(rows, cols, is_low);
        Self {
            alpha,
            a,
            x,
            ways,
            is_low: is_low && !may_stagger,
            is_staggered: may_stagger && staggered::pays(&a.matrix),
            from_memory: false,
        }
    }

    /// Whether `x`, and `y`, has to go through a contiguous copy.
    #[inline(always)]
    fn copies(self, y: Vector<T>) -> (bool, bool) {
        (
            self.ways & ACROSS != 0 && !self.x.is_contiguous(),
            self.ways & DOWN != 0 && !y.is_contiguous(),
        )
    }

    /// `by_row` is the part of `x`, and of `y`, that goes with the rows of the block `a`.
    #[inline(always)]
    unsafe fn compute(
        self,
        a: Shaped<T>,
        by_row: (*mut T, *mut T),
        x: Vector<T>,
        beta: T,
        y: Vector<T>,
    ) {
        let conj_across = (a.matrix.conj ^ (a.rest == Rest::Hermitian), x.conj);
        let stretch = Stretch {
            columns: Columns {
                a,
                x: by_row.0,
                y: by_row.1,
                conj_across,
                from_memory: self.from_memory,
            },
            alpha: self.alpha,
            x,
            beta,
            y,
        };
        if self.is_low {
            Low(stretch).compute(self.ways)
        } else if self.is_staggered {
            staggered::compute(&stretch)
        } else {
            stretch.compute(self.ways)
        }
    }
}

impl<T: Element> Sweep<T> {
    /// Threads take pieces of `y`, or else parts of the sum, which depend on the sizes alone.
    #[inline(always)]
    unsafe fn add_shared(&self, symmetric: Option<Symmetric<T>>, beta: T, y: Vector<T>) {
        let (rows, cols) = (self.a.matrix.rows, self.a.matrix.cols);
        let entries = self.a.entries();
        let shares = entries * size_of::<T>() / SHARE;
        let threads = threads_to_read(entries * size_of::<T>());
        let stride = y.len.next_multiple_of(16);
        let most = (scratch::BLOCK_BYTES / size_of::<T>() / stride).min(32);
        let depth = if self.ways == ACROSS { PART_BYTES / size_of::<T>() } else { PART_DEPTH };
        let parts = parts_within((entries / y.len).div_ceil(depth).min(shares).min(most));
        let has_pieces = match self.ways {
            DOWN => y.len * size_of::<T>() >= LONG_BYTES,
            ACROSS => y.len >= parts.clamp(4, 16) * WIDEST,
            _ => false,
        };
        if self.ways == DOWN && parts > 1 && shares < LEAST_PARTS {
            return self.add(0..rows, 0..cols, beta, y);
        }
        let Some(block) = (parts > 1 && !has_pieces).then(scratch::Block::take).flatten() else {
            return match self.ways {
                DOWN => pool::split(threads, rows, 32, &|rows| self.add(rows, 0..cols, beta, y)),
                ACROSS => {
                    pool::split(threads, cols, WIDEST, &|cols| self.add(0..rows, cols, beta, y))
                }
                _ => self.add(0..rows, 0..cols, beta, y),
            };
        };
        let partial = |part: usize| run_at(block.start::<T>().add(part * stride), y.len);
        pool::split(threads, parts, 1, &|mine| {
            for part in mine {
                if let Some(whole) = symmetric {
                    whole.part(parts, part, partial(part).at(0)).compute();
                    continue;
                }
                let (rows, cols) = match self.ways {
                    ACROSS => (self.a.transpose().column_piece(64, parts, part), 0..cols),
                    _ => (0..rows, self.a.column_piece(WIDEST, parts, part)),
                };
                self.add(rows, cols, T::ZERO, partial(part));
            }
        });
        pool::split(
            pool::threads_for(parts * y.len * size_of::<T>(), SHARE),
            y.len,
            64,
            &|piece| {
                for part in 0..parts {
                    let beta = if part == 0 { beta } else { T::ONE };
                    axpby(T::ONE, partial(part).part(piece.clone()), beta, y.part(piece.clone()));
                }
            },
        );
    }

    /// Scales the part of `y` that a block of `a` reaches, and adds the block's terms.
    unsafe fn add(&self, rows: Range<usize>, cols: Range<usize>, beta: T, y: Vector<T>) {
        let (gathers, scatters) = self.copies(y);
        let compute = |rows: Range<usize>, cols: Range<usize>, by_row, beta| {
            let a = self.a.block(rows, cols.clone());
            self.compute(a, by_row, self.x.part(cols.clone()), beta, y.part(cols));
        };
        let most = if gathers || scatters { ROOM_BYTES } else { STRETCH_BYTES } / size_of::<T>();
        if !gathers && !scatters && rows.len() <= most {
            return compute(rows.clone(), cols, (self.x.at(rows.start), y.at(rows.start)), beta);
        }
        if self.ways != DOWN {
            scale(beta, y.part(if self.ways == BOTH { rows.clone() } else { cols.clone() }));
        }
        let beta = if self.ways == DOWN { beta } else { T::ONE };
        let mut rooms = (Room::new(), Room::new());
        for rows in chunks(rows, most) {
            let (x, own) = (self.x.part(rows.clone()), y.part(rows.clone()));
            let x = if gathers { x.gathered(rooms.0.start()) } else { x.at(0) };
            // Skips the columns that a band has left behind, in whole groups. The diagonal counts.
            let reached = self.a.transpose().rows_in(&rows);
            let start =
                (reached.start.saturating_sub(1) / WIDEST * WIDEST).clamp(cols.start, cols.end);
            let cols = start..(reached.end + 1).next_multiple_of(WIDEST).clamp(start, cols.end);
            if scatters {
                let terms = run_at(rooms.1.start(), own.len);
                compute(rows, cols, (x, terms.at(0)), T::ZERO);
                axpby(T::ONE, terms, beta, own);
            } else {
                compute(rows, cols, (x, own.at(0)), beta);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpu::local::place;
    use crate::scalar::Real;
    use crate::view::Matrix;
    use crate::{Complex32, Complex64};

    #[test]
    fn reading_from_memory_changes_no_bit() {
        let order = 301;
        let entries: Vec<_> = (0..order * order).map(|i| (i as f64).sin()).collect();
        // SAFETY: the views lie within the entries.
        let (a, x) = unsafe {
            let a = Matrix::column_major(place(entries.as_ptr()), order, order, order as isize);
            (a, run_at(entries[5..].as_ptr(), order))
        };
        for a in [a, a.transpose()] {
            let [near, far] = [false, true].map(|from_memory| {
                let mut sums = vec![0.0; order];
                // SAFETY: the sums have a row's length, and nothing else uses them.
                unsafe {
                    let y = run_at(sums.as_mut_ptr(), order);
                    serial_gemv(&Product { alpha: 0.3, a: a.into(), x, beta: 1.0, y }, from_memory);
                }
                sums
            });
            assert!(near.iter().all(|sum| *sum != 0.0));
            assert_eq!(near, far);
        }
    }

    /// `y` after a product with the conjugate transpose of a matrix whose entries do not depend on `ld`.
    fn dots<T: Element>(
        [rows, cols, ld]: [usize; 3],
        step: isize,
        compute: impl Fn(Product<T>),
    ) -> Vec<T> {
        let wave = |at: f64| T::Real::from_f64(at.sin());
        let entry = |i: usize| T::from_parts(wave(i as f64), wave(i as f64 + 0.5));
        let entries: Vec<_> = (0..cols * ld).map(|i| entry(i / ld * rows + i % ld)).collect();
        let given: Vec<_> = (5..5 + 2 * rows.max(cols)).map(entry).collect();
        let mut sums = given.clone();
        // SAFETY: the views lie within the vectors, which nothing else uses.
        unsafe {
            let a = Matrix::column_major(place(entries.as_ptr()), rows, cols, ld as isize);
            let a = a.transpose().conj_if(T::COMPLEX).into();
            let x = Vector::new(place(given.as_ptr()), rows, step);
            let y = Vector::new(place(sums.as_mut_ptr()), cols, step);
            compute(Product { alpha: entry(1), a, x, beta: entry(2), y });
        }
        assert_ne!(sums, given);
        sums
    }

    /// Adds all of a product from [`dots`], on the path that `sweep` names.
    fn add_all<T: Element>(sweep: Sweep<T>, product: Product<T>) {
        let Matrix { rows, cols, .. } = sweep.a.matrix;
        // SAFETY: the views are valid, and both vectors have room for either length.
        unsafe { sweep.add(0..rows, 0..cols, product.beta, product.y) }
    }

    fn check_staggering<T: Element>() {
        let rows = 201;
        for ld in rows..rows + 8 {
            for (cols, step) in [(7, 1), (45, -2), (64, 1), (150, 1), (150, -2)] {
                let [adjacent, staggered] = [false, true].map(|is_staggered| {
                    dots::<T>([rows, cols, ld], step, |product| {
                        add_all(
                            Sweep { is_low: false, is_staggered, ..Sweep::new(product) },
                            product,
                        )
                    })
                });
                assert!(adjacent == staggered, "{}: {cols} columns, {ld} apart", T::LETTER);
            }
        }
    }

    #[test]
    fn staggering_columns_changes_no_bit() {
        check_staggering::<f32>();
        check_staggering::<f64>();
        check_staggering::<Complex32>();
        check_staggering::<Complex64>();
    }

    fn check_fetching<T: Element>() {
        for (rows, is_transposed) in
            [1, 3, 15, 61].into_iter().flat_map(|it| [(it, false), (it, true)])
        {
            let cols = 1203;
            let [near, far] = [false, true].map(|from_memory| {
                dots::<T>([rows, cols, rows + 1], 1, |mut product| {
                    if !is_transposed {
                        (product.a, product.x.len, product.y.len) =
                            (product.a.transpose(), cols, rows);
                    }
                    add_all(Sweep { is_low: true, from_memory, ..Sweep::new(product) }, product)
                })
            });
            assert!(near == far, "{}: {rows} rows, transposed: {is_transposed}", T::LETTER);
        }
    }

    #[test]
    fn prefetching_a_low_matrix_changes_no_bit() {
        check_fetching::<f32>();
        check_fetching::<f64>();
        check_fetching::<Complex32>();
        check_fetching::<Complex64>();
    }

    #[test]
    fn padding_columns_changes_no_bit() {
        for (rows, cols) in [(40, 200), (100, 64), (100, 90), (127, 300), (201, 150)] {
            // SAFETY: the product's views are valid.
            let by = |ld| dots::<f64>([rows, cols, ld], 1, |product| unsafe { gemv(&product) });
            for ld in rows + 1..rows + 8 {
                assert!(by(ld) == by(rows), "{rows}×{cols}, {ld} apart");
            }
        }
    }
}
