//! Work stealing, for tasks of equal size that do not take equally long, as on cores that other work shares.
//!
//! A task offers the turns of its inner loops on a board. A thread that has finished its own task takes
//! turns from the others' boards, and so works on what they have packed.
//!
//! Work is counted in shares, each of which repays a thread. Work of no shares gets no helpers.

use super::count::MOST_THREADS;
use super::pool;
use crate::cpu::tuning::tuning;
use std::cell::Cell;
use std::ops::Range;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicUsize};

/// A thread takes this fraction of the turns that are left, so that all end together: guided scheduling.
const BITE: usize = 4;
/// With fewer turns of an inner loop left, their owner has done them before a helper has fetched the operands.
const LEAST_TURNS: usize = 3;

struct Loop<'a> {
    turns: usize,
    work: &'a (dyn Fn(Range<usize>) + Sync),
}

#[repr(align(128))]
struct Board {
    is_claimed: AtomicBool,
    /// The loop lives while it has turns left, or helpers who took one.
    offered: AtomicPtr<Loop<'static>>,
    turns_left: AtomicUsize,
    /// The fewest turns that a helper comes for.
    least: AtomicUsize,
    helpers: AtomicUsize,
}

static BOARDS: [Board; MOST_THREADS] = [const { Board::empty() }; _];
/// One team at a time has the boards. A child that is forked meanwhile goes without.
static IN_USE: AtomicBool = AtomicBool::new(false);
thread_local!(static OWN: Cell<Option<&'static Board>> = const { Cell::new(None) });

/// Runs its closure when it is dropped, which a panic does too.
struct Finally<F: FnMut()>(F);

impl<F: FnMut()> Drop for Finally<F> {
    fn drop(&mut self) {
        (self.0)()
    }
}

/// Whether the work is long enough for helping to repay its cost, and that of data changing caches.
#[inline(always)]
fn is_long(tasks: usize, shares: usize) -> bool {
    tasks > 1 && shares >= tuning().helped_shares.saturating_mul(tasks)
}

/// The shares in moving so many bytes.
#[inline(always)]
pub(in crate::cpu) fn shares_to_move(bytes: usize) -> usize {
    bytes / tuning().thread_bytes
}

/// As [`pool::split`], for work of so many `shares`.
#[inline(always)]
pub(in crate::cpu) fn split(
    threads: usize,
    shares: usize,
    len: usize,
    grain: usize,
    work: impl Fn(Range<usize>) + Sync,
) {
    if threads <= 1 {
        return work(0..len);
    }
    let pieces = threads.min(len.div_ceil(grain));
    each_piece(pieces, shares, grain, move |index| pool::piece(len, grain, pieces, index), work);
}

/// Runs `work` on each `piece` that is not empty. Helpers may cut one at multiples of `grain` from its start.
#[inline(always)]
pub(in crate::cpu) fn each_piece(
    pieces: usize,
    shares: usize,
    grain: usize,
    piece: impl Fn(usize) -> Range<usize> + Sync,
    work: impl Fn(Range<usize>) + Sync,
) {
    let is_helped = is_long(pieces, shares);
    run(pieces, shares, &move |index| match piece(index) {
        own if own.is_empty() => {}
        own if is_helped => offer_piece(own, shares / pieces, grain, &work),
        own => work(own),
    });
}

fn offer_piece(
    own: Range<usize>,
    shares: usize,
    grain: usize,
    work: &(dyn Fn(Range<usize>) + Sync),
) {
    let turn = own.len().div_ceil(shares.max(1)).next_multiple_of(grain);
    let edge = |turns: usize| own.end.min(own.start + turns * turn);
    offer(own.len().div_ceil(turn), 1, |turns| work(edge(turns.start)..edge(turns.end)));
}

/// As [`pool::run`], for tasks that call [`offer_turns`], and are so many `shares` in all.
pub(in crate::cpu) fn run(tasks: usize, shares: usize, task: &(dyn Fn(usize) + Sync)) {
    if !is_long(tasks, shares) || IN_USE.swap(true, Acquire) {
        return pool::run(tasks, task);
    }
    let (boards, running) = (&BOARDS[..tasks], AtomicUsize::new(0));
    let _vacate = Finally(|| {
        boards.iter().for_each(|board| board.is_claimed.store(false, Relaxed));
        IN_USE.store(false, Release);
    });
    pool::run(tasks, &|first| {
        let from_own = || (first..tasks).chain(0..first);
        for index in from_own().filter(|index| boards[*index].claim()) {
            running.fetch_add(1, Relaxed);
            OWN.set(Some(&boards[index]));
            let _leave = Finally(|| {
                OWN.set(None);
                running.fetch_sub(1, Relaxed);
            });
            task(index);
        }
        pool::wait_until(|| {
            from_own().for_each(|index| boards[index].help());
            running.load(Relaxed) == 0
        });
    });
}

/// Runs `work` on pieces that cover `0..turns`. In a task of [`run`], other threads may take some.
#[inline(always)]
pub(in crate::cpu) fn offer_turns(turns: usize, work: impl Fn(Range<usize>) + Sync) {
    offer(turns, LEAST_TURNS, work);
}

#[inline(always)]
fn offer(turns: usize, least: usize, work: impl Fn(Range<usize>) + Sync) {
    match (turns >= least && IN_USE.load(Relaxed)).then(|| OWN.take()).flatten() {
        Some(board) => {
            board.least.store(least, Relaxed);
            board.offer(&Loop { turns, work: &work });
            OWN.set(Some(board));
        }
        None => work(0..turns),
    }
}

impl Board {
    const fn empty() -> Self {
        Self {
            is_claimed: AtomicBool::new(false),
            offered: AtomicPtr::new(std::ptr::null_mut()),
            turns_left: AtomicUsize::new(0),
            least: AtomicUsize::new(1),
            helpers: AtomicUsize::new(0),
        }
    }

    fn claim(&self) -> bool {
        !self.is_claimed.load(Relaxed) && !self.is_claimed.swap(true, Relaxed)
    }

    fn offer(&self, offered: &Loop) {
        self.offered.store(std::ptr::from_ref(offered).cast_mut().cast(), Relaxed);
        self.turns_left.store(offered.turns, Release);
        let _withdraw = Finally(|| {
            self.turns_left.swap(0, AcqRel);
            pool::wait_until(|| self.helpers.load(Acquire) == 0);
        });
        self.take_turns();
    }

    fn help(&self) {
        if self.turns_left.load(Relaxed) >= self.least.load(Relaxed) {
            let _leave = Finally(|| _ = self.helpers.fetch_sub(1, Release));
            self.helpers.fetch_add(1, Relaxed);
            self.take_turns();
        }
    }

    /// For the owner, or a thread that counts among the helpers.
    fn take_turns(&self) {
        let mut bite = 0;
        while let Ok(left) = self.turns_left.fetch_update(AcqRel, Relaxed, |left| {
            bite = left.div_ceil(BITE * (1 + self.helpers.load(Relaxed)));
            (left > 0).then_some(left - bite)
        }) {
            // SAFETY: the owner sees that these turns are taken, and so waits for this thread.
            let Loop { turns, work } = unsafe { &*self.offered.load(Relaxed) };
            work(turns - left..turns - left + bite);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::panic::catch_unwind;
    use std::time::Duration;

    #[test]
    fn each_turn_runs_once_and_before_its_loop_ends() {
        let runs: Vec<_> = (0..3 * 50).map(|_| AtomicUsize::new(0)).collect();
        run(3, usize::MAX, &|task| {
            let own = &runs[50 * task..][..50];
            for round in 1..=20 * task {
                offer_turns(own.len(), |turns| {
                    std::thread::sleep(Duration::from_micros(20));
                    own[turns].iter().for_each(|count| _ = count.fetch_add(1, Relaxed));
                });
                assert!(own.iter().all(|count| count.load(Relaxed) == round));
            }
        });
        assert_eq!(runs.iter().map(|count| count.load(Relaxed)).sum::<usize>(), 50 * 60);
    }

    #[test]
    fn a_split_covers_its_range_once_in_whole_grains() {
        let runs: Vec<_> = (0..1003).map(|_| AtomicUsize::new(0)).collect();
        split(3, 1 << 20, runs.len(), 4, |own| {
            assert_eq!(own.start % 4, 0);
            std::thread::sleep(Duration::from_micros(own.start as u64));
            runs[own].iter().for_each(|count| _ = count.fetch_add(1, Relaxed));
        });
        assert!(runs.iter().all(|count| count.load(Relaxed) == 1));
    }

    #[test]
    fn a_panic_in_a_turn_reaches_the_caller() {
        let work = |task| {
            offer_turns(40 * task, |turns| {
                std::thread::sleep(Duration::from_millis(1));
                assert!(!turns.contains(&20), "raised on purpose");
            })
        };
        assert!(catch_unwind(|| run(2, usize::MAX, &work)).is_err());
    }
}
