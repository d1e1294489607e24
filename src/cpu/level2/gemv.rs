//! `y = alpha a x + beta y`, for a general, banded, packed, triangular or mirrored `a`.

use super::gemv_block::GemvBlock;
use super::group::{AXPYS, BOTH, Columns, DOTS, prefetches};
use super::narrow::{self, is_narrow};
use super::short_columns::ShortColumns;
use super::symmetric::Symmetric;
use super::tiny::{self, is_tiny};
use super::walk::WIDEST;
use crate::cpu::level1::{Partials, axpby};
use crate::cpu::local::{Gemv, chunks, run_at, slices_within};
use crate::cpu::simd::{Element, LINE};
use crate::cpu::system::scratch::{self, ROOM_BYTES, Room, SHORT_BYTES, Stack};
use crate::cpu::system::{pool, team};
use crate::cpu::target::Target;
use crate::cpu::tuning::{DIRECT_BYTES, SHORT_COLUMN_VECTORS, tuning};
use crate::scalar::Scalar;
use crate::view::{Matrix, Rest, Shaped, Vector};
use std::ops::Range;

/// Whether the product is so small, and so free of copies, that it goes straight to a kernel.
#[inline(always)]
pub(in crate::cpu) unsafe fn is_direct_gemv<T: Scalar>(product: Gemv<T>) -> bool {
    let (Gemv { alpha, a, x, y, .. }, sweep) = (product, Sweep::new(product));
    let may_stagger = sweep.form == DOTS && !sweep.is_short;
    let bytes = if may_stagger { tuning().staggered_bytes.min(DIRECT_BYTES) } else { DIRECT_BYTES };
    Symmetric::of(product).is_some_and(|it| it.bytes() < DIRECT_BYTES)
        || !is_narrow(&a)
            && (1..bytes / size_of::<T>()).contains(&x.len.saturating_mul(y.len))
            && sweep.copies(y) == (false, false)
            && alpha != T::ZERO
            && a.rest != Rest::UnitDiagonal
}

/// For a product that [`is_direct_gemv`]. Both are inlined into the entry points.
#[inline(always)]
pub(in crate::cpu) unsafe fn direct_gemv<T: Scalar>(product: Gemv<T>) {
    let (Gemv { x, beta, y, .. }, sweep) = (product, Sweep::new(product));
    match Symmetric::of(product) {
        Some(symmetric) => symmetric.compute(),
        None => sweep.compute(sweep.a, false, (x.at(0), y.at(0)), x, beta, y),
    }
}

pub(in crate::cpu) unsafe fn gemv<T: Element>(product: &Gemv<T>) {
    let Gemv { alpha, a, x, beta, y } = *product;
    if alpha == T::ZERO || x.len == 0 || y.len == 0 {
        return scale(beta, y);
    }
    if is_narrow(&a) {
        return narrow::gemv(product);
    } else if is_tiny(&a) {
        tiny::gemv(product)
    } else if a.rest == Rest::UnitDiagonal || !through_copies(product) {
        by_columns(product)
    }
    if a.rest == Rest::UnitDiagonal {
        a.main_diagonal().for_each(|(i, j)| *y.at(i) = *y.at(i) + alpha.times(x.get(j)));
    }
}

/// Computes a product that only its short vectors' increments keep from going straight to a kernel.
#[inline(always)]
unsafe fn through_copies<T: Element>(product: &Gemv<T>) -> bool {
    let Gemv { x, beta, y, .. } = *product;
    if x.is_contiguous() && y.is_contiguous() || x.len.max(y.len) > SHORT_BYTES / size_of::<T>() {
        return false;
    }
    let mut rooms = (Stack::<SHORT_BYTES>::new(), Stack::<SHORT_BYTES>::new());
    let near = |of: Vector<T>, room: *mut T| {
        run_at(if of.is_contiguous() { of.at(0) } else { room }, of.len).conj_if(of.is_conj())
    };
    let own = Gemv { x: near(x, rooms.0.start()), y: near(y, rooms.1.start()), ..*product };
    if !is_direct_gemv(own) {
        return false;
    }
    x.gathered(own.x.at(0));
    if beta != T::ZERO {
        y.gathered(own.y.at(0));
    }
    direct_gemv(own);
    if !y.is_contiguous() {
        (0..y.len).for_each(|i| *y.at(i) = *own.y.at(i));
    }
    true
}

#[inline(never)]
unsafe fn by_columns<T: Element>(product: &Gemv<T>) {
    let Gemv { a, beta, y, .. } = *product;
    let mut sweep = Sweep::new(*product);
    sweep.bytes = sweep.a.entries() * size_of::<T>();
    sweep.staggers = sweep.form == DOTS
        && (tuning().staggered_bytes..tuning().prefetch_bytes).contains(&sweep.bytes)
        && !sweep.is_short
        && a.is_plain()
        && Target::current().vector_bytes() == LINE;
    sweep.add_shared(Symmetric::of(*product), beta, y);
}

/// For a plain block of a matrix of so many bytes, on this thread. Cutting `y` changes no bit.
pub(in crate::cpu) unsafe fn serial_gemv<T: Element>(product: &Gemv<T>, bytes: usize) {
    let sweep = Sweep { is_short: false, interleaves: false, bytes, ..Sweep::new(*product) };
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
    form: usize,
    /// These two set the order of the sums, so the whole problem's sizes decide them.
    is_short: bool,
    interleaves: bool,
    /// These two change no bit: the whole matrix's size, and whether columns are grouped by alignment.
    bytes: usize,
    staggers: bool,
}

impl<T: Scalar> Sweep<T> {
    #[inline(always)]
    fn new(Gemv { alpha, a, x, .. }: Gemv<T>) -> Self {
        let is_plain = a.is_plain();
        let (mut a, mut form) = if a.is_by_columns() { (a, AXPYS) } else { (a.transpose(), DOTS) };
        if a.is_mirrored() {
            (a, form) = (a.conj_if(form == DOTS && a.rest == Rest::Hermitian), BOTH);
        }
        let a = a.without_special_diagonal();
        let is_short =
            is_plain && a.matrix.rows <= SHORT_COLUMN_VECTORS * Target::current().len::<T>();
        let interleaves = a.matrix.cols <= if T::COMPLEX { 1 } else { 2 };
        Self { alpha, a, x, form, is_short, interleaves, bytes: 0, staggers: false }
    }

    /// Whether `x`, and `y`, has to go through a contiguous copy.
    #[inline(always)]
    fn copies(self, y: Vector<T>) -> (bool, bool) {
        (
            self.form & DOTS != 0 && !self.x.is_contiguous(),
            self.form & AXPYS != 0 && !y.is_contiguous(),
        )
    }

    /// `by_row` is the part of `x`, and of `y`, that goes with the rows of the block `a`.
    #[inline(always)]
    unsafe fn compute(
        self,
        a: Shaped<T>,
        prefetches: bool,
        by_row: (*mut T, *mut T),
        x: Vector<T>,
        beta: T,
        y: Vector<T>,
    ) {
        let conj_dots = (a.matrix.is_conj() ^ (a.rest == Rest::Hermitian), x.is_conj());
        let Self { alpha, interleaves, .. } = self;
        let columns = Columns { a, x: by_row.0, y: by_row.1, conj_dots, prefetches, interleaves };
        let block = GemvBlock { columns, alpha, x, beta, y };
        if self.is_short {
            ShortColumns(block).compute(self.form)
        } else if self.staggers {
            staggered(&block)
        } else {
            block.compute(self.form)
        }
    }
}

/// Takes dot products by groups of columns that start at the same place in a cache line, since a group
/// can align only its first. They stay adjacent if over a quarter would be left over from groups of four.
#[inline(never)]
unsafe fn staggered<T: Scalar>(whole: &GemvBlock<T>) {
    let a = whole.columns.a.matrix;
    let period =
        LINE >> ((a.col_step as usize).wrapping_mul(size_of::<T>()) | LINE).trailing_zeros();
    let each = if a.cols % (4 * period) <= a.cols / 4 { a.cols / (4 * period) * 4 } else { 0 };
    let sets = (0..period).map(|first| (first..first + each, period as isize));
    for (cols, apart) in sets.chain([(period * each..a.cols, 1)]).filter(|it| !it.0.is_empty()) {
        let mut set = *whole;
        set.y = Vector { step: whole.y.step * apart, ..whole.y.part(cols.clone()) };
        set.columns.a = Matrix { col_step: a.col_step * apart, ..a.block(0..a.rows, cols) }.into();
        set.compute(DOTS);
    }
}

/// Gives threads multiples of `grain` columns, with equally many stored entries.
#[inline(always)]
fn in_pieces<T: Element>(
    a: &Shaped<T>,
    grain: usize,
    threads: usize,
    shares: usize,
    work: impl Fn(Range<usize>) + Sync,
) {
    let pieces = threads.min(a.matrix.cols.div_ceil(grain));
    team::each_piece(pieces, shares, grain, |index| a.column_piece(grain, pieces, index), work);
}

impl<T: Element> Sweep<T> {
    /// Threads take pieces of `y`, or else slices of the sum, which depend on the sizes alone.
    #[inline(always)]
    unsafe fn add_shared(&self, symmetric: Option<Symmetric<T>>, beta: T, y: Vector<T>) {
        let (Matrix { rows, cols, .. }, tuning) = (self.a.matrix, tuning());
        if self.bytes < 2 * tuning.thread_bytes {
            return self.add(0..rows, 0..cols, beta, y);
        }
        let (threads, stride) = (pool::threads_to_read(self.bytes), y.len.next_multiple_of(16));
        let shares = team::shares_to_move(self.bytes);
        let most = (scratch::BLOCK_BYTES / size_of::<T>() / stride).min(shares);
        let least = if self.form == DOTS {
            tuning.gemv_slice_bytes
        } else {
            tuning.gemv_slice_cols * size_of::<T>()
        };
        let slices = slices_within((self.bytes / y.len).div_ceil(least).min(most).min(32));
        let has_pieces = match self.form {
            AXPYS => y.len * size_of::<T>() >= tuning.gemv_long_y_bytes,
            DOTS => y.len >= slices.clamp(4, 16) * WIDEST,
            _ => false,
        };
        if self.form == AXPYS && slices > 1 && self.bytes < tuning.gemv_sliced_bytes {
            return self.add(0..rows, 0..cols, beta, y);
        }
        let Some(block) = (slices > 1 && !has_pieces).then(scratch::Block::take).flatten() else {
            return match self.form {
                // Helpers would cut the columns too short.
                AXPYS if !self.is_short => in_pieces(&self.a.transpose(), 32, threads, 0, |rows| {
                    self.add(rows, 0..cols, beta, y)
                }),
                DOTS => in_pieces(&self.a, WIDEST, threads, shares, |cols| {
                    self.add(0..rows, cols, beta, y)
                }),
                _ => self.add(0..rows, 0..cols, beta, y),
            };
        };
        let partial = |slice: usize| run_at(block.start::<T>().add(slice * stride), y.len);
        team::split(threads, shares, slices, 1, |mine| {
            for slice in mine {
                if let Some(whole) = symmetric {
                    whole.slice(slices, slice, partial(slice).at(0)).compute();
                    continue;
                }
                let (rows, cols) = match self.form {
                    DOTS => (self.a.transpose().column_piece(64, slices, slice), 0..cols),
                    _ => (0..rows, self.a.column_piece(WIDEST, slices, slice)),
                };
                self.add(rows, cols, T::ZERO, partial(slice));
            }
        });
        pool::split(pool::threads_to_move(slices * y.len * size_of::<T>()), y.len, 64, &|piece| {
            let first = partial(0).at(piece.start);
            Partials { first, len: piece.len(), stride, count: slices }.add_to(beta, y.part(piece));
        });
    }

    fn prefetches(&self, block: &Shaped<T>) -> bool {
        let least = match self.form {
            _ if !self.is_short => return prefetches(block, self.form, self.bytes),
            AXPYS => tuning().prefetch_short_bytes,
            _ => tuning().prefetch_short_dots_bytes,
        };
        self.bytes >= least
    }

    /// Scales the part of `y` that a block of `a` reaches, and adds the block's terms.
    unsafe fn add(&self, rows: Range<usize>, cols: Range<usize>, beta: T, y: Vector<T>) {
        let (gathers, scatters) = self.copies(y);
        let compute = |rows: Range<usize>, cols: Range<usize>, by_row, beta| {
            let a = self.a.block(rows, cols.clone());
            self.compute(
                a,
                self.prefetches(&a),
                by_row,
                self.x.part(cols.clone()),
                beta,
                y.part(cols),
            );
        };
        let most = if gathers || scatters { ROOM_BYTES } else { tuning().gemv_block_bytes }
            / size_of::<T>();
        if !gathers && !scatters && rows.len() <= most {
            return compute(rows.clone(), cols, (self.x.at(rows.start), y.at(rows.start)), beta);
        }
        if self.form != AXPYS {
            scale(beta, y.part(if self.form == BOTH { rows.clone() } else { cols.clone() }));
        }
        let beta = if self.form == AXPYS { beta } else { T::ONE };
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
