//! The loops around a unit's tiles. Each thread takes a rectangle of D by blocks, and keeps a block's sums in
//! cache while it goes along k, so that each entry is rounded once.

use super::epilogue::Sums;
use super::pack::{MOST_PIECES, Packing, Panels};
use super::unit::{Tile, Unit};
use super::{Factor, PIECE, Product};
use crate::cpu::local::chunks;
use crate::cpu::system::{level2_bytes, pool, scratch, team};
use crate::cpu::tuning::tuning;
use std::ops::Range;

/// Packing a number takes as long as about so many multiply-adds in single precision.
const PACKING_COST: usize = 16;

pub(super) unsafe fn compute(product: &Product) {
    let (m, n, k) = product.sizes();
    let work = m.saturating_mul(n).saturating_mul(k);
    let unit = Unit::best(product.factors.map(|it| it.element), work);
    let cost = (work / unit.speed).saturating_add(PACKING_COST * (m + n) * k);
    let share = tuning().gemm_thread_work / size_of::<f32>();
    let threads = pool::threads_for(cost, share);
    let rectangle = |down: usize| {
        let (rows, cols) = (m.div_ceil(down), n.div_ceil(threads / down));
        let (rows, cols) =
            (rows.next_multiple_of(unit.size[0]), cols.next_multiple_of(unit.size[1]));
        rows * cols / unit.speed + PACKING_COST * (rows + cols)
    };
    let down = (1..=threads).min_by_key(|down| rectangle(*down)).unwrap_or(1);
    team::run(threads / down * down, cost / share, &|task| {
        let rows = pool::piece(m, unit.size[0], down, task % down);
        let cols = pool::piece(n, unit.size[1], threads / down, task / down);
        let side = tuning().low_precision_side;
        for rows in even_chunks(rows, side + side / 2, unit.size[0]) {
            for cols in
                even_chunks(cols.clone(), (side * side / rows.len()).min(2 * side), unit.size[1])
            {
                Block { product, unit }.compute(rows.clone(), cols);
            }
        }
    });
}

/// `range` in even pieces of whole `grain`s, which have about `most` or fewer.
fn even_chunks(
    range: Range<usize>,
    most: usize,
    grain: usize,
) -> impl Iterator<Item = Range<usize>> {
    let count = range.len().div_ceil(most).max(1);
    chunks(range.clone(), range.len().div_ceil(count).next_multiple_of(grain))
}

struct Block<'a> {
    product: &'a Product,
    unit: Unit,
}

/// The parts of a thread's scratch memory.
struct Room {
    /// KC in words, and MC.
    words: usize,
    packed_rows: usize,
    pitch: usize,
    /// The words of A's panels, of B's and of the sums.
    lens: [usize; 3],
}

/// The packed panels of some rows and columns of D at one depth.
struct Step {
    a: Panels,
    b: Panels,
    sums: Sums,
    rows: Range<usize>,
    cols: Range<usize>,
    depth: Range<usize>,
}

// SAFETY: the panels are only read, and each thread takes columns of its own.
unsafe impl Sync for Step {}

impl Block<'_> {
    fn room(&self, [rows, cols]: [usize; 2], most_words: usize) -> Room {
        let (Unit { size: [height, width], group, .. }, k) = (self.unit, self.product.sizes().2);
        let all = k.div_ceil(group);
        let words = all.div_ceil(all.div_ceil(most_words)).next_multiple_of(PIECE);
        let [down, across] = [rows.div_ceil(height), cols.div_ceil(width)];
        let of_a = Panels::step(height, words);
        // A block of A takes half of L2.
        let panels = down.div_ceil(down.div_ceil((level2_bytes() / 8 / of_a).max(1)));
        let pitch = (down * height) | PIECE;
        let lens = [panels * of_a, Panels::room(across, width, words), pitch * width * across];
        Room { words, packed_rows: panels * height, pitch, lens }
    }

    unsafe fn compute(&self, rows: Range<usize>, cols: Range<usize>) {
        let (room, size) =
            (self.room([rows.len(), cols.len()], tuning().low_precision_kc), self.unit.size);
        debug_assert!(room.words.max(room.packed_rows) <= MOST_PIECES * PIECE);
        let wanted = room.lens.iter().sum();
        scratch::with_room(wanted, |start, len| {
            if wanted <= len {
                return self.compute_in(&room, start, rows, cols);
            }
            // The stack holds one shallow tile.
            for cols in chunks(cols, size[1]) {
                for rows in chunks(rows.clone(), size[0]) {
                    self.compute_in(&self.room(size, 2 * PIECE), start, rows, cols.clone());
                }
            }
        });
    }

    unsafe fn compute_in(
        &self,
        room: &Room,
        start: *mut u32,
        rows: Range<usize>,
        cols: Range<usize>,
    ) {
        let (Unit { size: [_, width], group, session, .. }, k) =
            (self.unit, self.product.sizes().2);
        let (for_b, sums) = (start.add(room.lens[0]), start.add(room.lens[0] + room.lens[1]));
        for depth in chunks(0..k, room.words * group) {
            let b = self.pack(1, cols.clone(), depth.clone(), for_b);
            for own in chunks(rows.clone(), room.packed_rows) {
                let a = self.pack(0, own.clone(), depth.clone(), start);
                let sums = (sums.add(own.start - rows.start), room.pitch);
                let step = Step { a, b, sums, rows: own, cols: cols.clone(), depth: depth.clone() };
                team::offer_turns(cols.len().div_ceil(width), |panels| {
                    session(&mut || panels.clone().for_each(|j| self.multiply(&step, j)))
                });
            }
        }
    }

    /// Adds the terms of B's panel `j` to their sums, and after the last terms writes those columns of D.
    unsafe fn multiply(&self, step: &Step, j: usize) {
        let (&Step { a, b, sums: (sums, pitch), ref rows, ref cols, ref depth }, [height, width]) =
            (step, self.unit.size);
        let sums = sums.add(j * width * pitch);
        for i in 0..rows.len().div_ceil(height) {
            let (sums, adds) = (sums.add(i * height), depth.start > 0);
            (self.unit.multiply)(&Tile {
                a: a.panel(i),
                b: b.panel(j),
                words: a.words,
                sums,
                pitch,
                adds,
            });
        }
        if depth.end == self.product.sizes().2 {
            let left = cols.start + j * width;
            self.product.epilogue.write(
                rows.clone(),
                left..cols.end.min(left + width),
                Some((sums, pitch)),
            );
        }
    }

    /// Packs some rows of A, or if `at` is 1 of B transposed.
    unsafe fn pack(
        &self,
        at: usize,
        rows: Range<usize>,
        depth: Range<usize>,
        start: *mut u32,
    ) -> Panels {
        let (unit, Factor { element, view }) = (&self.unit, self.product.factors[at]);
        let words = depth.len().div_ceil(unit.group).next_multiple_of(unit.grain);
        let (to, count) = (Panels { start, is_b: at == 1, rows: unit.size[at], words }, rows.len());
        let from = Factor { element, view: view.block(rows, depth) };
        unit.packers[at](&Packing { host: self.product.host, from, to, flips: unit.flips[at] });
        if let Some(survey) = unit.surveys[at] {
            (0..count.div_ceil(to.rows)).for_each(|number| survey(&to, to.panel(number)));
        }
        to
    }
}
