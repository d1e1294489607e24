//! Walks a matrix of any shape by groups of adjacent columns, and each group by vectors of rows.

use crate::cpu::simd::{Element, Lanes, Simd, unroll};
use crate::cpu::target::Target;
use crate::cpu::tuning::ALIGNED_COLUMN_BYTES;
use crate::view::Shaped;
use std::ops::Range;

/// Every entry is stored.
pub(super) const WHOLE: usize = 0;
pub(super) const SHAPED: usize = 1;

/// The most columns in a group. Cutting a matrix at multiples of it leaves the groups as they are.
pub(super) const WIDEST: usize = 8;

/// The stored triangle.
pub(super) const LOWER: usize = 0;
pub(super) const UPPER: usize = 1;

/// Which lanes of a step take part.
#[derive(Clone, Copy)]
pub(super) enum Edge<S: Simd> {
    None,
    /// The same ones in each column.
    Even(S::Mask),
    /// As bits: the rows that are worked on, and those stored in the first column, from [`WIDEST`]
    /// rows before the step. Each later column's are one row further.
    Ragged {
        rows: u32,
        window: u64,
    },
}

impl<S: Simd> Edge<S> {
    /// The rows that are worked on.
    #[inline(always)]
    pub unsafe fn rows(self) -> Option<S::Mask> {
        match self {
            Self::None => None,
            Self::Even(rows) => Some(rows),
            Self::Ragged { rows, .. } => Some(S::mask(rows)),
        }
    }

    /// Those that any of the group's `columns` stores, or `None` if each column stores them all.
    #[inline(always)]
    pub unsafe fn stored<T: Element>(self, columns: Range<usize>) -> Option<S::Mask> {
        let Self::Ragged { rows, window } = self else { return None };
        let mut bits = 0;
        unroll!(w < WIDEST => {
            if columns.start <= w && w < columns.end {
                bits |= (window >> ((WIDEST - w) * T::REALS)) as u32;
            }
        });
        Some(S::mask(rows & bits))
    }
}

/// Where row 0 of each of `W` columns from `j` would be.
#[inline(always)]
pub(super) fn starts<T: Copy, const W: usize>(a: &Shaped<T>, j: usize) -> [*mut T; W] {
    let growth = a.col_growth;
    let mut starts = [if growth == 0 { a.matrix.at(0, j) } else { a.at(0, j) }; W];
    unroll!(w < W - 1 => {
        starts[w + 1] = starts[w].wrapping_offset(a.matrix.col_step + growth * (j + w) as isize);
    });
    starts
}

/// Calls `step` with the first row of each vector that `W` columns from `j` store within `rows`.
///
/// In a long column those rows are at aligned addresses, if row 0 is at `start`.
#[inline(always)]
pub(super) unsafe fn each_step<S: Lanes<T>, T: Element, const W: usize, const SHAPE: usize>(
    a: &Shaped<T>,
    (j, start): (usize, *const T),
    rows: Range<usize>,
    mut step: impl FnMut(isize, Edge<S>),
) {
    let (len, last) = (S::LEN as isize, W as isize - 1);
    let rows = (rows.start as isize, rows.end as isize);
    let stored = (j as isize - a.highest, j as isize - a.lowest + 1);
    let clip = |first: isize, end: isize| {
        if SHAPE == SHAPED { (first.max(rows.0), end.min(rows.1)) } else { rows }
    };
    let (reached, common) = (clip(stored.0, stored.1 + last), clip(stored.0 + last, stored.1));
    if reached.0 >= reached.1 {
        return;
    }
    let shift = if reached.1 - reached.0 >= (ALIGNED_COLUMN_BYTES / size_of::<T>()) as isize {
        S::misalignment(start) as isize
    } else {
        0
    };
    let mut i = ((reached.0 + shift) & -len) - shift;
    while i < reached.1 {
        if i >= common.0 && i + len <= common.1 {
            while i + len <= common.1 {
                step(i, Edge::None);
                i += len;
            }
            continue;
        }
        let lanes = S::bits(rows.0 - i, rows.1 - i, S::LEN) as u32;
        if SHAPE == WHOLE || (i.max(rows.0) >= common.0 && (i + len).min(rows.1) <= common.1) {
            step(i, Edge::Even(S::mask(lanes)));
        } else {
            let before = i - WIDEST as isize;
            let window = S::bits(stored.0 - before, stored.1 - before, WIDEST + S::LEN);
            step(i, Edge::Ragged { rows: lanes, window });
        }
        i += len;
    }
}

/// The widest group, of at most `most` real columns that each take `each` registers. The portable
/// target is kept small instead.
const fn widest<S: Simd, T: Element>((most, each): (usize, usize)) -> usize {
    let registers = match S::TARGET {
        Target::Portable => 4,
        target if target.has_32_registers() => 16,
        _ => 8,
    };
    (if registers / each < most { registers / each } else { most }) / T::REALS
}

/// Work that is done a group of columns at a time. `A` and `B` tell its variants apart.
pub(super) trait Grouped<T: Element, const A: usize, const B: usize> {
    /// The most real columns that pay, and the registers that each takes.
    const WIDTH: (usize, usize);

    /// Whether a last three columns go together, which saves a thin matrix a second pass over its vector.
    const TAKES_THREE: bool = false;

    unsafe fn group<S: Lanes<T>, const W: usize>(&self, j: usize);

    /// Whether to take eight columns at once even if that spills registers, which keeps more of
    /// the hardware's prefetch streams busy.
    #[inline(always)]
    fn streams(&self) -> bool {
        false
    }

    /// Covers `0..cols`, from either end, with the widest groups that fit the registers.
    #[inline(always)]
    unsafe fn each_group<S: Lanes<T>>(&self, cols: usize, forwards: bool) {
        let mut done = 0;
        macro_rules! groups_of {
            ($width:literal) => {
                while cols - done >= $width {
                    self.group::<S, $width>(if forwards { done } else { cols - done - $width });
                    done += $width;
                }
            };
        }
        if const { widest::<S, T>(Self::WIDTH) == 8 }
            || const { widest::<S, T>(Self::WIDTH) == 4 && !T::COMPLEX } && self.streams()
        {
            groups_of!(8);
        }
        if const { widest::<S, T>(Self::WIDTH) >= 4 } {
            groups_of!(4);
        }
        if const { Self::TAKES_THREE && widest::<S, T>(Self::WIDTH) >= 4 } {
            groups_of!(3);
        }
        if const { widest::<S, T>(Self::WIDTH) > 1 } {
            groups_of!(2);
        }
        groups_of!(1);
    }
}
