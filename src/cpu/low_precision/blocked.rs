//! The loops around a unit's tiles. Threads take blocks of D in turn, and keep a block's sums in cache
//! while they go along k, so that each entry is rounded once.

use super::pack::{MOST_PIECES, Packing, Panels};
use super::unit::{Tile, Unit};
use super::{Factor, PIECE, Product};
use crate::cpu::local::chunks;
use crate::cpu::system::{level2_bytes, pool, scratch};
use crate::cpu::tuning::tuning;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Packing a number takes as long as about so many multiply-adds in single precision.
const PACKING_COST: usize = 16;

pub(super) unsafe fn compute(product: &Product) {
    let (m, n, k) = product.sizes();
    let work = m.saturating_mul(n).saturating_mul(k);
    let unit = Unit::best(product.factors.map(|it| it.element), work);
    let cost = (work / unit.speed).saturating_add(PACKING_COST * (m + n) * k);
    let threads = pool::threads_for(cost, tuning().gemm_thread_work / size_of::<f32>());
    let ([down, across], next) = (grid([m, n], unit.size, threads), AtomicUsize::new(0));
    let threads = threads.min(down * across);
    pool::run(threads, &|mut block| {
        while block < down * across {
            let rows = pool::piece(m, unit.size[0], down, block % down);
            Block { product, unit }
                .compute(rows, pool::piece(n, unit.size[1], across, block / down));
            block = threads + next.fetch_add(1, Relaxed);
        }
    });
}

/// The blocks down and across: near squares, of which each thread gets equally many, or plenty.
fn grid(sizes: [usize; 2], tile: [usize; 2], threads: usize) -> [usize; 2] {
    let mut counts = sizes.map(|size| size.div_ceil(tuning().low_precision_side));
    loop {
        let blocks = counts[0] * counts[1];
        let is_even = 8 * blocks >= 7 * blocks.next_multiple_of(threads);
        let cuttable = (0..2).filter(|at| counts[*at] < sizes[*at].div_ceil(tile[*at]));
        match cuttable.max_by_key(|at| sizes[*at] / counts[*at]) {
            Some(longer) if !is_even => counts[longer] += 1,
            _ => return counts,
        }
    }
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
    /// With one step along k, the sums of one panel of columns are all that there is to keep.
    keeps_all_sums: bool,
    pitch: usize,
    /// The words of A's panels, of B's and of the sums.
    lens: [usize; 3],
}

impl Block<'_> {
    fn room(&self, [rows, cols]: [usize; 2], most_words: usize) -> Room {
        let (Unit { size: [height, width], group, .. }, k) = (self.unit, self.product.sizes().2);
        let all = k.div_ceil(group);
        let words = all.div_ceil(all.div_ceil(most_words)).next_multiple_of(PIECE);
        let [down, across] = [rows.div_ceil(height), cols.div_ceil(width)];
        let [of_a, of_b] = [height, width].map(|rows| Panels::step(rows, words));
        // A block of A takes half of L2.
        let panels = down.div_ceil(down.div_ceil((level2_bytes() / 8 / of_a).max(1)));
        let (keeps_all_sums, pitch) = (all > words, (down * height) | PIECE);
        let sums = pitch * width * if keeps_all_sums { across } else { 1 };
        let lens = [panels * of_a, across * of_b, sums];
        Room { words, packed_rows: panels * height, keeps_all_sums, pitch, lens }
    }

    unsafe fn compute(&self, rows: Range<usize>, cols: Range<usize>) {
        let (room, size) =
            (self.room([rows.len(), cols.len()], tuning().low_precision_kc), self.unit.size);
        debug_assert!(room.words.max(room.packed_rows) <= MOST_PIECES * PIECE);
        let wanted = room.lens.iter().sum();
        scratch::with_room(wanted, |start, len| {
            (self.unit.session)(&mut || {
                if wanted <= len {
                    return self.compute_in(&room, start, rows.clone(), cols.clone());
                }
                // The stack holds one shallow tile.
                for cols in chunks(cols.clone(), size[1]) {
                    for rows in chunks(rows.clone(), size[0]) {
                        self.compute_in(&self.room(size, 2 * PIECE), start, rows, cols.clone());
                    }
                }
            });
        });
    }

    unsafe fn compute_in(
        &self,
        room: &Room,
        start: *mut u32,
        rows: Range<usize>,
        cols: Range<usize>,
    ) {
        let (Unit { size: [height, width], group, .. }, k) = (self.unit, self.product.sizes().2);
        let (for_b, all_sums) = (start.add(room.lens[0]), start.add(room.lens[0] + room.lens[1]));
        for depth in chunks(0..k, room.words * group) {
            let b = self.pack(1, cols.clone(), depth.clone(), for_b);
            for own in chunks(rows.clone(), room.packed_rows) {
                let a = self.pack(0, own.clone(), depth.clone(), start);
                for (j, cols) in chunks(cols.clone(), width).enumerate() {
                    let left = if room.keeps_all_sums { j * width } else { 0 };
                    let sums = all_sums.add(left * room.pitch + own.start - rows.start);
                    for i in 0..own.len().div_ceil(height) {
                        (self.unit.multiply)(&Tile {
                            a: a.panel(i),
                            b: b.panel(j),
                            words: a.words,
                            sums: sums.add(i * height),
                            pitch: room.pitch,
                            adds: depth.start > 0,
                        });
                    }
                    if depth.end == k {
                        self.product.epilogue.write(own.clone(), cols, Some((sums, room.pitch)));
                    }
                }
            }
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
