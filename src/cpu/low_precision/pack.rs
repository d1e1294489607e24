//! Packs a block of a factor into panels of 32-bit words. A word holds one or several numbers that are
//! neighbours in k.
//!
//! A panel starts with a piece for its unit's notes. In one of A, all rows' words for one k follow each
//! other. In one of B, a piece of each column's words does, which is how AMX loads them.

use super::source::{Source, gather};
use super::{Factor, PIECE};
use crate::cpu::host::Host;
use crate::cpu::kernel::Kernel;
use crate::cpu::local::chunks;
use crate::cpu::simd::{LINE, Lanes, load_transposed, prefetch, unroll};
use crate::element::Bfloat;
use crate::view::Matrix;
use std::marker::PhantomData;
use std::mem::{MaybeUninit, transmute, zeroed};

type Words = [u32; PIECE];

/// How numbers become words. Its functions must be inlined into a kernel on the vectors `S`.
pub(super) trait Format {
    type Source: Source;
    /// The numbers in a word.
    const GROUP: usize;

    /// From numbers that lie along k.
    unsafe fn along<S: Lanes<f32>>(from: *const Self::Source) -> Words;

    /// From a piece of each of `GROUP` lines that lie across k.
    unsafe fn across<S: Lanes<f32>>(lines: [*const Self::Source; 4]) -> Words;
}

/// A word is an `f32`.
pub(super) struct Singles<T>(PhantomData<T>);

impl<T: Source> Format for Singles<T> {
    type Source = T;
    const GROUP: usize = 1;

    #[inline(always)]
    unsafe fn along<S: Lanes<f32>>(from: *const T) -> Words {
        transmute::<[f32; PIECE], Words>(T::widen::<S>(from))
    }

    #[inline(always)]
    unsafe fn across<S: Lanes<f32>>(lines: [*const T; 4]) -> Words {
        Self::along::<S>(lines[0])
    }
}

/// Defines a format whose words are so many integers, which hold the numbers' bits.
macro_rules! grouped {
    ($(#[$doc:meta])* $name:ident: [$field:ty; $group:literal] from $source:ty, $bits:expr) => {
        $(#[$doc])*
        pub(super) struct $name;

        impl Format for $name {
            type Source = $source;
            const GROUP: usize = $group;

            #[inline(always)]
            unsafe fn along<S: Lanes<f32>>(from: *const $source) -> Words {
                let mut fields = [0; $group * PIECE];
                for (at, field) in fields.iter_mut().enumerate() {
                    *field = $bits(*from.add(at));
                }
                transmute::<[$field; $group * PIECE], Words>(fields)
            }

            #[inline(always)]
            unsafe fn across<S: Lanes<f32>>(lines: [*const $source; 4]) -> Words {
                let mut words = [0; PIECE];
                unroll!(line < $group => {
                    let numbers = lines[line].cast::<[$source; PIECE]>().read();
                    for (word, number) in words.iter_mut().zip(numbers) {
                        *word |= u32::from($bits(number)) << (line * 32 / $group);
                    }
                });
                words
            }
        }
    };
}

grouped!(#[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))] Bfloats: [u16; 2] from Bfloat, |it: Bfloat| it.data);
grouped!(#[doc = "Bytes, widened to 16 bits."] Shorts: [u16; 2] from i8, |it: i8| it as u16);
grouped!(Bytes: [u8; 4] from i8, |it: i8| it as u8);

/// Packed rows of a factor.
#[derive(Clone, Copy)]
pub(super) struct Panels {
    pub start: *mut u32,
    pub is_b: bool,
    /// The rows in a panel, and its depth in words.
    pub rows: usize,
    pub words: usize,
}

impl Panels {
    /// The words that so many panels need. Packing may write up to a piece of rows more.
    pub fn room(count: usize, rows: usize, words: usize) -> usize {
        (count * rows).next_multiple_of(PIECE).div_ceil(rows) * Self::step(rows, words)
    }

    /// The words from one panel to the next.
    pub fn step(rows: usize, words: usize) -> usize {
        PIECE + rows * words.next_multiple_of(PIECE)
    }

    #[inline(always)]
    pub unsafe fn panel(&self, number: usize) -> *mut u32 {
        self.start.add(number * Self::step(self.rows, self.words))
    }

    /// The words from a line's first piece to the next line's. A line of A is one word of all rows, and one of
    /// B is a row, which has this place in its panel.
    #[inline(always)]
    fn line_step(&self, place: usize) -> usize {
        match self.is_b {
            true if place + 1 < self.rows => PIECE,
            true => Self::step(self.rows, self.words) - place * PIECE,
            false => self.rows,
        }
    }

    /// How far from its first each of a line's pieces goes.
    #[inline(always)]
    fn piece(&self, piece: usize) -> usize {
        let (row, step) = (piece * PIECE, Self::step(self.rows, self.words));
        if self.is_b { row * self.rows } else { row / self.rows * step + row % self.rows }
    }
}

/// Fills whole panels. Rows past the factor's last repeat that one, and any further depth is zeros.
pub(super) struct Packing {
    pub host: Host,
    pub from: Factor,
    pub to: Panels,
    /// The bits to flip in each word.
    pub flips: u32,
}

pub(super) unsafe fn pack<F: Format>(packing: &Packing) {
    let from = packing.host.matrix(packing.from.view.cast());
    Pack::<F> { from, to: packing.to, flips: packing.flips }.call();
}

/// How many lines ahead the factor is prefetched. They are too short for the hardware to follow.
const LEAD: usize = 16;
/// The squares that are read together, which take a whole cache line of bytes that lie across k.
const SQUARES: usize = 4;
/// The most pieces in a line: no block has more rows, or more words.
pub(super) const MOST_PIECES: usize = 68;

struct Pack<F: Format> {
    from: Matrix<F::Source>,
    to: Panels,
    flips: u32,
}

impl<F: Format> Pack<F> {
    /// Calls `keep` with some pieces of a row, or unless `ALONG` of a word of all rows.
    #[inline(always)]
    unsafe fn read<S: Lanes<f32>, const ALONG: bool>(
        &self,
        line: usize,
        pieces: std::ops::Range<usize>,
        mut keep: impl FnMut(usize, Words),
    ) {
        let (Matrix { rows, cols, row_step, col_step, .. }, from) = (self.from, &self.from);
        let mut room = [[zeroed(); PIECE]; 4];
        for piece in pieces {
            let mut words = if ALONG {
                let (k, len) = (piece * PIECE * F::GROUP, PIECE * F::GROUP);
                let mut start = from.at(line.min(rows - 1), k).cast_const();
                if col_step != 1 || k + len > cols {
                    let room = &mut room.as_flattened_mut()[..len];
                    start = gather(room, start, col_step, cols.saturating_sub(k), false);
                }
                if (k * size_of::<F::Source>()).is_multiple_of(LINE) {
                    prefetch::<true>(from.at(line + LEAD, k));
                }
                F::along::<S>(start)
            } else {
                let (top, k) = ((piece * PIECE).min(rows - 1), line * F::GROUP);
                let mut starts = [from.at(top, k).cast_const(); 4];
                unroll!(at < F::GROUP => {
                    starts[at] = from.at(top, k + at);
                    if (top * size_of::<F::Source>()).is_multiple_of(LINE) {
                        prefetch::<true>(from.at(top, k + at + LEAD));
                    }
                });
                if top + PIECE > rows || k + F::GROUP > cols {
                    unroll!(at < F::GROUP => {
                        let len = if k + at < cols { rows - top } else { 0 };
                        starts[at] = gather(&mut room[at], starts[at], row_step, len, true);
                    });
                }
                F::across::<S>(starts)
            };
            for word in &mut words {
                *word ^= self.flips;
            }
            keep(piece, words);
        }
    }

    #[inline(always)]
    unsafe fn copy<S: Lanes<f32>, const ALONG: bool>(&self) {
        let to = self.to;
        let (rows, words) =
            (self.from.rows.next_multiple_of(to.rows), to.words.next_multiple_of(PIECE));
        let (lines, len) = if ALONG { (rows, words) } else { (words, rows) };
        let mut offsets = [0; MOST_PIECES];
        let offsets = &mut offsets[..if to.is_b { words } else { rows } / PIECE];
        offsets.iter_mut().enumerate().for_each(|(piece, offset)| *offset = to.piece(piece));
        let (mut next, mut place) = (to.start.add(PIECE), 0);
        let mut next_line = || {
            let start = next;
            next = next.wrapping_add(to.line_step(place));
            place = if place + 1 < to.rows { place + 1 } else { 0 };
            start
        };
        if ALONG == to.is_b {
            for line in 0..if ALONG { rows } else { to.words } {
                let start = next_line();
                self.read::<S, ALONG>(
                    line,
                    0..offsets.len(),
                    #[inline(always)]
                    |piece, words| *start.add(offsets[piece]).cast() = words,
                );
            }
            return;
        }
        // The panels lie the other way, so a few squares at a time are transposed.
        let mut squares = MaybeUninit::<[[Words; PIECE]; SQUARES]>::uninit();
        let squares = squares.as_mut_ptr().cast::<Words>();
        let groups = offsets.iter().enumerate().take(lines / PIECE);
        for pieces in chunks(0..len.div_ceil(PIECE), if to.is_b { SQUARES } else { MOST_PIECES }) {
            // A's lines are evenly spaced, so those of its first squares serve for the others.
            let mut starts = [[to.start; PIECE]; SQUARES];
            starts.as_flattened_mut().fill_with(&mut next_line);
            for (group, offset) in groups.clone() {
                for own in chunks(pieces.clone(), SQUARES) {
                    for line in 0..PIECE {
                        self.read::<S, ALONG>(
                            group * PIECE + line,
                            own.clone(),
                            #[inline(always)]
                            |piece, words| *squares.add(piece % SQUARES * PIECE + line) = words,
                        );
                    }
                    let offset = offset + (own.start - pieces.start) * PIECE * to.rows;
                    for (at, starts) in starts.iter().enumerate().take(own.len()) {
                        transpose::<S>(squares.add(at * PIECE).cast(), starts, offset);
                    }
                }
            }
        }
    }
}

/// Writes a square's columns at `offset` from their `starts`.
#[inline(always)]
unsafe fn transpose<S: Lanes<f32>>(square: *mut f32, starts: &[*mut u32; PIECE], offset: usize) {
    for (left, starts) in (0..PIECE).step_by(S::LEN).zip(starts.chunks_exact(S::LEN)) {
        for top in (0..PIECE).step_by(S::LEN) {
            let columns = load_transposed::<S, f32>(square.add(top * PIECE + left), PIECE as isize);
            unroll!(half < S::LEN.div_ceil(8) => {
                unroll!(at < if S::LEN < 8 { S::LEN } else { 8 } => {
                    columns[8 * half + at].put(starts[8 * half + at].add(offset + top).cast());
                });
            });
        }
    }
}

impl<F: Format> Kernel<f32> for Pack<F> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<f32>>(&self) {
        // A copy, so that the stores are known not to change it.
        let this = Self { ..*self };
        if this.from.row_step == 1 && this.from.rows > 1 {
            this.copy::<S, false>()
        } else {
            this.copy::<S, true>()
        }
    }
}
