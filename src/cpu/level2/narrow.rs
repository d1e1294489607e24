//! Bands of so few diagonals that a column would not fill its vectors. They go by rows, at any increments:
//! a product with a row in each lane, and a solve one number at a time.

use crate::cpu::kernel::Kernel;
use crate::cpu::local::Gemv;
use crate::cpu::simd::{Element, Factor, Lanes, Signs, quotient};
use crate::cpu::system::pool;
use crate::cpu::target::Target;
use crate::cpu::tuning::{WIDEST_NARROW_BAND, tuning};
use crate::scalar::Scalar;
use crate::view::{Fill, Rest, Shaped, Vector};
use std::ops::Range;

#[inline(always)]
fn has_at_most<T: Scalar>(a: &Shaped<T>, most: impl Fn() -> usize) -> bool {
    let diagonals = (a.highest - a.lowest) as usize + 1;
    // The first test is a constant in the entry points of other storages.
    diagonals <= WIDEST_NARROW_BAND && diagonals <= most()
}

#[inline(always)]
pub(super) fn is_narrow<T: Scalar>(a: &Shaped<T>) -> bool {
    has_at_most(a, || tuning().narrow_band_diagonals)
}

#[inline(always)]
pub(in crate::cpu) fn is_narrow_triangle<T: Scalar>(solve: bool, t: &Shaped<T>) -> bool {
    let solves = || tuning().narrow_solve_reals >> usize::from(T::COMPLEX);
    if solve { has_at_most(t, solves) } else { is_narrow(t) }
}

/// Some rows of a product. `y` may be `x` if no row needs one that is done before it.
struct Rows<'a, T: Scalar> {
    product: &'a Gemv<T>,
    rows: Range<usize>,
    backwards: bool,
}

/// The rows that have an entry on every stored diagonal.
#[inline(always)]
fn whole_rows<T>(band: &Shaped<T>) -> Range<isize> {
    -band.lowest..band.matrix.cols as isize - band.highest
}

/// The diagonals that are stored, or their mirror image, and the signs that finish their sums.
struct Half<S, T>(Shaped<T>, Signs<S>);

impl<S: Lanes<T>, T: Element> Half<S, T> {
    /// The sums of a vector of whole rows from `i`, or if `LONE` that of row `i` in every lane.
    #[inline(always)]
    unsafe fn sums<const LONE: bool>(&self, i: usize, x: &Vector<T>) -> S {
        let Shaped { matrix: a, lowest, highest, .. } = self.0;
        let mut cols = i as isize + lowest..i as isize + highest + 1;
        if LONE {
            cols = cols.start.max(0)..cols.end.min(a.cols as isize);
        }
        let (mut entry, mut factor) = (a.at(i, cols.start as usize), x.at(cols.start as usize));
        let (mut straight, mut crossed) = (S::zero(), S::zero());
        for _ in cols {
            let entries = S::gather(entry, if LONE { 0 } else { a.row_step + a.col_step });
            let factors = S::get_spaced(factor, if LONE { 0 } else { x.step });
            straight = entries.mul_add(factors, straight);
            if T::COMPLEX {
                crossed = entries.swap_pairs().mul_add(factors, crossed);
            }
            (entry, factor) = (entry.wrapping_offset(a.col_step), factor.wrapping_offset(x.step));
        }
        if T::COMPLEX { self.1.of_vectors(straight, crossed) } else { straight }
    }
}

impl<T: Element> Rows<'_, T> {
    /// Whether the main diagonal is ones, or real, and so apart from the others.
    #[inline(always)]
    fn has_own_diagonal(a: &Shaped<T>) -> bool {
        a.rest == Rest::UnitDiagonal || T::COMPLEX && a.rest == Rest::Hermitian
    }

    /// As [`Half::sums`], so that a row gets the same bits either way.
    #[inline(always)]
    unsafe fn update<S: Lanes<T>, const LONE: bool>(
        Gemv { a, x, beta, y, .. }: &Gemv<T>,
        [stored, mirror]: &[Half<S, T>; 2],
        [by_alpha, by_beta]: [Factor<S, T>; 2],
        i: usize,
    ) {
        let (step, j) = (|step: isize| if LONE { 0 } else { step }, i as isize + a.diagonal);
        let mut sums = stored.sums::<LONE>(i, x);
        if a.is_mirrored() {
            sums = sums.add(mirror.sums::<LONE>(i, x));
        }
        if Self::has_own_diagonal(a) && (0..x.len as isize).contains(&j) {
            let mut terms = S::get_spaced(x.at(j as usize), step(x.step));
            if T::COMPLEX && a.rest == Rest::Hermitian {
                let along = step(a.matrix.row_step + a.matrix.col_step);
                let entries = S::gather(a.matrix.at(i, j as usize), along);
                terms = terms.mul(entries.exchange(entries, 1).0);
            }
            sums = Factor::<S, T>::new(T::ONE, x.is_conj()).times_add(terms, sums);
        }
        sums = by_alpha.times(sums);
        if *beta != T::ZERO {
            sums = by_beta.times_add(S::get_spaced(y.at(i), step(y.step)), sums);
        }
        if LONE { sums.put_first(y.at(i)) } else { sums.put_spaced(y.at(i), y.step) }
    }
}

impl<T: Element> Kernel<T> for Rows<'_, T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        let product @ Gemv { alpha, a, x, beta, .. } = *self.product;
        let beside = a.without_special_diagonal();
        let stored = if Self::has_own_diagonal(&a) { beside } else { a };
        let mirror = beside.transpose().conj_if(a.rest == Rest::Hermitian);
        let halves = [
            Half(stored, Signs::<S>::new(stored.matrix.is_conj(), x.is_conj())),
            Half(mirror, Signs::<S>::new(mirror.matrix.is_conj(), x.is_conj())),
        ];
        let factors = [Factor::new(alpha, false), Factor::new(beta, false)];
        let [own, other] = [whole_rows(&a), whole_rows(&mirror)];
        let whole =
            if a.is_mirrored() { own.start.max(other.start)..own.end.min(other.end) } else { own };
        let mut left = self.rows.clone();
        while !left.is_empty() {
            let first = |len: usize| if self.backwards { left.end - len } else { left.start };
            let is_whole = |i: isize| whole.start <= i && i + S::LEN as isize <= whole.end;
            let done = if left.len() >= S::LEN && is_whole(first(S::LEN) as isize) {
                Self::update::<S, false>(&product, &halves, factors, first(S::LEN));
                S::LEN
            } else {
                Self::update::<S, true>(&product, &halves, factors, first(1));
                1
            };
            if self.backwards { left.end -= done } else { left.start += done }
        }
    }
}

impl<T: Element> Rows<'_, T> {
    /// Wider vectors would be gathered no faster, and leave more lone rows.
    #[inline(always)]
    unsafe fn compute(&self) {
        self.call_on(Target::current().half_width());
    }
}

/// For an `a` that [`is_narrow`].
#[inline(never)]
pub(super) unsafe fn gemv<T: Element>(product: &Gemv<T>) {
    let Gemv { a, x, y, .. } = product;
    let entries = x.len.min(y.len) * (a.highest - a.lowest + 1) as usize;
    pool::split(pool::threads_to_move(entries * size_of::<T>()), y.len, 64, &|rows| {
        Rows { product, rows, backwards: false }.compute()
    });
}

/// `x = alpha t x`, for a `t` that [`is_narrow`].
#[inline(never)]
pub(super) unsafe fn multiply<T: Element>(alpha: T, t: &Shaped<T>, x: Vector<T>) {
    let product = &Gemv { alpha, a: *t, x, beta: T::ZERO, y: x };
    Rows { product, rows: 0..x.len, backwards: t.fill() == Fill::Lower }.compute();
}

/// `x = t⁻¹ x`, for a triangle that is not packed.
#[inline(always)]
pub(in crate::cpu) unsafe fn solve<T: Element>(t: &Shaped<T>, x: Vector<T>) {
    // An upper triangle is a lower one, read backwards.
    let (first, sign) = if t.fill() == Fill::Lower { (0, 1) } else { (x.len - 1, -1) };
    let (corner, start, a) = (t.matrix.at(first, first), x.at(first), &t.matrix);
    let (down, across, step) = (sign * a.row_step, sign * a.col_step, sign * x.step);
    let entry =
        |i: isize, k: isize| corner.offset(i * down + k * across).read().conj_if(a.is_conj());
    let unknown = |i: isize| start.offset(i * step);
    let (is_unit, bands) = (t.rest == Rest::UnitDiagonal, t.highest - t.lowest);
    let term = |i, k| entry(i, k).product(*unknown(k));
    // Each unknown waits for the last, which therefore stays in a register.
    let mut last = T::ZERO;
    for i in 0..x.len as isize {
        let mut rest = ((i - bands).max(0)..i - 1).fold(*unknown(i), |rest, k| rest - term(i, k));
        if i.min(bands) > 0 {
            rest = rest - entry(i, i - 1).product(last);
        }
        last = if is_unit { rest } else { quotient(rest, entry(i, i)) };
        *unknown(i) = last;
    }
}
