//! A product with few columns, which memory bounds. A is widened as it is read, where it lies.
//!
//! Bytes are summed in single precision too, in runs that are short enough to be exact.

use super::epilogue::Sums;
use super::source::{Source, gather};
use super::{PIECE, Product};
use crate::cpu::kernel::Kernel;
use crate::cpu::local::{chunks, slices_within};
use crate::cpu::simd::{Lanes, prefetch, unroll};
use crate::cpu::system::{pool, scratch, team};
use crate::cpu::tuning::tuning;
use crate::element::{Bfloat, Element, Half};
use crate::view::Matrix;
use std::mem::zeroed;
use std::ops::Range;

const MOST_COLS: usize = 4;
/// The products of bytes whose sum `f32` still holds.
const EXACT_TERMS: usize = 1024;
/// A block's extent along A's lines, which lets the hardware's prefetcher get going.
const LONG: usize = 4096;
/// The extent of a block that fits the stack.
const SHORT: usize = 256;
/// The columns of A that update the sums together.
const GROUP: usize = 4;
/// How far ahead they are prefetched.
const LEAD_BYTES: usize = 768;
const MOST_SLICES: usize = 64;

pub(super) fn suits(product: &Product) -> bool {
    let (a, (_, n, _)) = (product.factors[0], product.sizes());
    n <= MOST_COLS && !a.element.is_fp8() && (a.view.row_step == 1 || a.view.col_step == 1)
}

pub(super) unsafe fn compute(product: &Product) {
    match (product.factors[0].element, product.sizes().1) {
        (Element::F16, 1) => on_threads::<Half, 1>(product),
        (Element::F16, _) => on_threads::<Half, MOST_COLS>(product),
        (Element::Bf16, 1) => on_threads::<Bfloat, 1>(product),
        (Element::Bf16, _) => on_threads::<Bfloat, MOST_COLS>(product),
        (_, 1) => on_threads::<i8, 1>(product),
        _ => on_threads::<i8, MOST_COLS>(product),
    }
}

/// With fewer than `N` columns, the last is computed several times.
unsafe fn on_threads<T: Source, const N: usize>(product: &Product) {
    let [a, b] = product.factors.map(|it| product.host.matrix(it.view.cast::<T>()));
    let ((m, n, k), epilogue) = (product.sizes(), &product.epilogue);
    let dots = a.col_step == 1 && (a.row_step != 1 || m == 1);
    let (bytes, pitch) = (m * k * size_of::<T>(), m.next_multiple_of(4 * PIECE));
    let threads = pool::threads_to_move(bytes);
    // Pieces of columns are short streams from memory. Slices of k are long ones, and depend on the sizes alone.
    let worth = (k / tuning().thin_slice_depth).min(bytes / tuning().thin_slice_bytes);
    let slices = slices_within(worth.min(scratch::BLOCK_BYTES / 4 / (pitch * n)).min(MOST_SLICES));
    let Some(copies) = (!dots && slices > 1).then(scratch::Block::take).flatten() else {
        let (shares, grain) =
            if dots { (team::shares_to_move(bytes), GROUP) } else { (0, 4 * PIECE) };
        return team::split(threads, shares, m, grain, |rows| {
            by_blocks::<T, N>([a, b], dots, rows, &|rows, sums| {
                epilogue.write(rows, 0..n, Some(sums))
            })
        });
    };
    let copy = |slice, i, j| copies.start::<u32>().add((slice * n + j) * pitch + i);
    // Helpers take only whole slices, which keeps the streams long.
    let (shares, grain) =
        if slices >= 2 * threads { (team::shares_to_move(bytes), pitch) } else { (0, 4 * PIECE) };
    team::split(threads, shares, slices * pitch, grain, |own| {
        for slice in own.start / pitch..own.end.div_ceil(pitch) {
            let rows = own.start.saturating_sub(slice * pitch)..m.min(own.end - slice * pitch);
            let depth = pool::piece(k, PIECE, slices, slice);
            let factors = [a, b].map(|it| it.block(0..it.rows, depth.clone()));
            by_blocks::<T, N>(factors, false, rows, &|rows, (sums, height)| {
                (0..n).for_each(|j| {
                    copy(slice, rows.start, j).copy_from(sums.add(j * height), rows.len())
                });
            });
        }
    });
    pool::split(pool::threads_to_move(4 * slices * m * n), m, 4 * PIECE, &|rows| {
        for (slice, j) in (1..slices).flat_map(|slice| (0..n).map(move |j| (slice, j))) {
            let (sums, terms) = (copy(0, 0, j), copy(slice, 0, j));
            rows.clone().for_each(|i| *sums.add(i) = joined::<T>(*sums.add(i), *terms.add(i)));
        }
        epilogue.write(rows.clone(), 0..n, Some((copy(0, rows.start, 0), pitch)));
    });
}

/// Adds two sums of products of `T`.
#[inline(always)]
fn joined<T>(one: u32, other: u32) -> u32 {
    match size_of::<T>() {
        1 => one.wrapping_add(other),
        _ => (f32::from_bits(one) + f32::from_bits(other)).to_bits(),
    }
}

/// Gives `finish` the sums of these rows, a block at a time.
unsafe fn by_blocks<T: Source, const N: usize>(
    [a, b]: [Matrix<T>; 2],
    dots: bool,
    rows: Range<usize>,
    finish: &dyn Fn(Range<usize>, Sums),
) {
    let fitting = |most: [usize; 2]| {
        [rows.len().min(most[0]), a.cols.min(most[1])].map(|it| it.next_multiple_of(PIECE))
    };
    let len = |[height, depth]: [usize; 2]| N * (2 * height + depth);
    let usual = fitting(if dots { [SHORT, LONG] } else { [LONG * MOST_COLS / N, EXACT_TERMS] });
    scratch::with_room(len(usual), |x: *mut f32, room| {
        let [height, deepest] = if len(usual) <= room { usual } else { fitting([SHORT; 2]) };
        let (partial, sums) = (x.add(N * deepest), x.add(N * (deepest + height)).cast());
        for rows in chunks(rows.clone(), height) {
            for depth in chunks(0..a.cols, deepest) {
                let (adds, b) = (depth.start > 0, b.block(0..b.rows, depth.clone()));
                let a = a.block(rows.clone(), depth);
                Block::<T, N> { a, b, dots, x, deepest, partial, sums, height, adds }.call();
            }
            finish(rows, (sums, height));
        }
    });
}

struct Block<T, const N: usize> {
    a: Matrix<T>,
    /// Transposed.
    b: Matrix<T>,
    /// A is contiguous along k.
    dots: bool,
    /// Room for B's columns, which are `deepest` apart.
    x: *mut f32,
    deepest: usize,
    /// The columns of both are `height` apart.
    partial: *mut f32,
    sums: *mut u32,
    height: usize,
    /// The product is added to the sums, and does not replace them.
    adds: bool,
}

/// Vector `at` of a piece.
#[inline(always)]
unsafe fn vector<S: Lanes<f32>>(piece: &[f32; PIECE], at: usize) -> S {
    S::get(piece.as_ptr().add(at * S::LEN))
}

impl<T: Source, const N: usize> Block<T, N> {
    const IS_INTEGER: bool = size_of::<T>() == 1;

    #[inline(always)]
    unsafe fn widen_b<S: Lanes<f32>>(&self) {
        let (b, mut room) = (self.b, [zeroed(); PIECE]);
        for j in 0..N {
            for k in (0..b.cols).step_by(PIECE) {
                let mut from = b.at(j.min(b.rows - 1), k).cast_const();
                if b.col_step != 1 || k + PIECE > b.cols {
                    from = gather(&mut room, from, b.col_step, b.cols - k, false);
                }
                *self.x.add(j * self.deepest + k).cast() = T::widen::<S>(from);
            }
        }
    }

    /// Adds the sum of some terms to an entry.
    #[inline(always)]
    unsafe fn add(&self, at: usize, terms: &[f32]) {
        let sum = self.sums.add(at);
        let old = if self.adds { *sum } else { 0 };
        *sum = match Self::IS_INTEGER {
            true => terms
                .iter()
                .fold(old, |sum, term| sum.wrapping_add(term.to_int_unchecked::<i32>() as u32)),
            false => terms.iter().fold(f32::from_bits(old), |sum, term| sum + term).to_bits(),
        };
    }

    /// `R` rows at once. Each entry has a sum for each lane of a piece, whatever the target.
    #[inline(always)]
    unsafe fn dots<S: Lanes<f32>, const R: usize>(&self, rows: Range<usize>) {
        let (a, whole) = (self.a, self.a.cols / PIECE * PIECE);
        let (mut starts, mut room) = ([a.at(0, 0).cast_const(); R], [[zeroed(); PIECE]; R]);
        let mut tails = starts;
        unroll!(r < R => {
            starts[r] = a.at((rows.start + r).min(rows.end - 1), 0);
            if whole < a.cols {
                tails[r] = gather(&mut room[r], starts[r].add(whole), 1, a.cols - whole, false);
            }
        });
        let mut sums = [[[S::zero(); 4]; N]; R];
        let (mut x, ahead) = (self.x, R as isize * a.row_step);
        for (starts, len) in [(starts, whole), (tails, a.cols - whole)] {
            for k in (0..len).step_by(PIECE) {
                unroll!(r < R => {
                    prefetch::<true>(starts[r].wrapping_add(k).wrapping_offset(ahead));
                    let entries = T::widen::<S>(starts[r].add(k));
                    unroll!(j < N => {
                        unroll!(v < PIECE / S::LEN => {
                            let factor = S::get(x.add(j * self.deepest + k + v * S::LEN));
                            sums[r][j][v] = vector::<S>(&entries, v).mul_add(factor, sums[r][j][v]);
                        });
                    });
                });
            }
            x = x.add(whole);
        }
        let mut lanes = [[[0.0; PIECE]; N]; R];
        unroll!(r < R => {
            unroll!(j < N => {
                unroll!(v < PIECE / S::LEN => { sums[r][j][v].put(lanes[r][j].as_mut_ptr().add(v * S::LEN)); });
            });
        });
        for (i, columns) in rows.zip(&lanes) {
            for (j, lanes) in columns.iter().enumerate() {
                // Four lanes of bytes are still exact together.
                let quarter =
                    |at: usize| (lanes[at] + lanes[at + 8]) + (lanes[at + 4] + lanes[at + 12]);
                self.add(j * self.height + i, &[quarter(0), quarter(1), quarter(2), quarter(3)]);
            }
        }
    }

    /// Adds the terms of `G` columns from `k` on to the partial sums.
    #[inline(always)]
    unsafe fn columns<S: Lanes<f32>, const G: usize>(&self, k: usize) {
        let (a, partial, height) = (self.a, self.partial, self.height);
        let (whole, mut factors) = (a.rows / PIECE * PIECE, [[S::zero(); N]; G]);
        let (mut starts, mut room) = ([a.at(0, 0).cast_const(); G], [[zeroed(); PIECE]; G]);
        let mut tails = starts;
        unroll!(g < G => {
            starts[g] = a.at(0, k + g);
            if whole < a.rows {
                tails[g] = gather(&mut room[g], starts[g].add(whole), 1, a.rows - whole, true);
            }
            unroll!(j < N => { factors[g][j] = S::splat(*self.x.add(j * self.deepest + k + g)); });
        });
        let lead = whole.min(LEAD_BYTES / size_of::<T>());
        let to_next_group = G as isize * a.col_step - whole as isize;
        for (starts, len, partial) in
            [(starts, whole, partial), (tails, a.rows - whole, partial.add(whole))]
        {
            for i in (0..len).step_by(PIECE) {
                let mut entries = [[0.0; PIECE]; G];
                let ahead = (i + lead) as isize + if i + lead < whole { 0 } else { to_next_group };
                unroll!(g < G => {
                    prefetch::<false>(starts[g].wrapping_offset(ahead));
                    entries[g] = T::widen::<S>(starts[g].add(i));
                });
                unroll!(v < PIECE / S::LEN => {
                    unroll!(j < N => {
                        let place = partial.add(j * height + i + v * S::LEN);
                        let mut sum = S::get(place);
                        unroll!(g < G => { sum = vector::<S>(&entries[g], v).mul_add(factors[g][j], sum); });
                        sum.put(place);
                    });
                });
            }
        }
    }
}

impl<T: Source, const N: usize> Kernel<f32> for Block<T, N> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<f32>>(&self) {
        let Matrix { rows, cols, .. } = self.a;
        self.widen_b::<S>();
        if self.dots && const { N == 1 || S::LEN == PIECE } {
            for rows in chunks(0..rows, GROUP) {
                self.dots::<S, GROUP>(rows);
            }
        } else if self.dots {
            for row in 0..rows {
                self.dots::<S, 1>(row..row + 1);
            }
        } else {
            self.partial.write_bytes(0, N * self.height);
            for k in (0..cols / GROUP * GROUP).step_by(GROUP) {
                self.columns::<S, GROUP>(k);
            }
            for k in cols / GROUP * GROUP..cols {
                self.columns::<S, 1>(k);
            }
            for at in (0..N).flat_map(|j| j * self.height..j * self.height + rows) {
                self.add(at, &[*self.partial.add(at)]);
            }
        }
    }
}
