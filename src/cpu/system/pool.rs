//! The worker threads.
//!
//! One caller at a time owns them; any other works alone, as does a call from inside a task. Each
//! worker has a mailbox on a cache line of its own. The owner takes back what a worker has not
//! picked up by the time its own share is done, so it never waits for one to be scheduled.

use super::count::{MOST_THREADS, forget_default, thread_count};
use super::{affinity, fenv, spawn};
use crate::cpu::simd::{LINE, prefetch};
use std::alloc::{Layout, alloc, dealloc};
use std::any::Any;
use std::ffi::c_void;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::ptr::null_mut;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU8, AtomicU32, AtomicUsize, fence};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// How long a worker looks out for the next job before it sleeps. It spans the gaps between the
/// calls of a factorization; waking a sleeper costs tens of microseconds.
const LINGER: Duration = Duration::from_millis(1);
/// How long a worker sleeps before it ends. Workers that stayed for ever would keep a process alive
/// after its own threads have all left by `pthread_exit`.
const RETIREMENT: Duration = Duration::from_secs(5);
/// Workers end from the last to the first; this is how often one looks whether its turn has come.
const TURN: Duration = Duration::from_millis(5);
/// Looks between offers of the CPU to other threads.
const SPINS: usize = 256;
/// The cache lines that are fetched ahead, of a job and of its closure.
const FIRST_LINES: usize = 2;

const IDLE: u8 = 0;
const POSTED: u8 = 1;
const RUNNING: u8 = 2;

#[derive(Default)]
#[repr(align(128))]
struct Mailbox {
    state: AtomicU8,
    job: AtomicPtr<c_void>,
    /// Where the job's closure keeps what it captured. It is only ever prefetched.
    captures: AtomicPtr<c_void>,
    /// The task that this worker starts with. Repeated calls then find their data in its cache.
    seat: usize,
    asleep: AtomicBool,
    bed: Mutex<()>,
    bell: Condvar,
}

struct Job<'a> {
    work: &'a dyn Fn(usize),
    tasks: usize,
    seats: usize,
    /// The next task that is nobody's first.
    next: AtomicUsize,
    modes: u32,
    flags: AtomicU32,
    panic: Mutex<Option<Box<dyn Any + Send>>>,
}

static OWNED: AtomicBool = AtomicBool::new(false);
static HIRED: AtomicUsize = AtomicUsize::new(0);
static MAILBOXES: [AtomicPtr<Mailbox>; MOST_THREADS] = [const { AtomicPtr::new(null_mut()) }; _];

/// The threads worth using on `work`, when each should get at least `share` of it.
#[inline(always)]
pub(in crate::cpu) fn threads_for(work: usize, share: usize) -> usize {
    if work < 2 * share { 1 } else { thread_count().min(work / share) }
}

/// Piece `index` of `0..len` cut into `pieces` even ones at multiples of `grain`.
#[inline]
pub(in crate::cpu) fn piece(len: usize, grain: usize, pieces: usize, index: usize) -> Range<usize> {
    let grains = len.div_ceil(grain);
    let edge = |index: usize| (grains * index / pieces * grain).min(len);
    edge(index)..edge(index + 1)
}

/// Runs `work` on one [`piece`] of `0..len` in each of up to `threads` threads.
///
/// # Safety
/// As for [`run`].
pub(in crate::cpu) unsafe fn split(
    threads: usize,
    len: usize,
    grain: usize,
    work: &dyn Fn(Range<usize>),
) {
    if threads <= 1 {
        return work(0..len);
    }
    let pieces = threads.min(len.div_ceil(grain));
    run(pieces, pieces, &move |index| work(piece(len, grain, pieces, index)));
}

/// Runs `work` on each of `0..count`, which all take about the same unknown time.
///
/// # Safety
/// As for [`run`].
pub(in crate::cpu) unsafe fn each_alike(count: usize, work: &dyn Fn(usize)) {
    /// The time that repays a thread. Work several times as long finds threads by itself.
    const SHARE_NANOS: usize = 4000;
    if count <= 2 {
        return (0..count).for_each(work);
    }
    let start = Instant::now();
    work(0);
    let (nanos, rest) = (start.elapsed().as_nanos() as usize, count - 1);
    let threads = threads_for(nanos.saturating_mul(rest), SHARE_NANOS);
    let is_uneven = nanos > 4 * SHARE_NANOS && rest < 4 * threads;
    split(if is_uneven { 1 } else { threads }, rest, 1, &|mine| {
        mine.for_each(|index| work(index + 1))
    });
}

/// Runs `work` on each of `0..tasks`, on up to `threads` threads. A task's panic comes out here.
///
/// # Safety
/// Different tasks may run at the same time: none writes what another touches.
pub(in crate::cpu) unsafe fn run(threads: usize, tasks: usize, work: &dyn Fn(usize)) {
    let wanted = threads.min(tasks);
    if wanted <= 1 || !survives_forks() || OWNED.load(Relaxed) || OWNED.swap(true, Acquire) {
        return (0..tasks).for_each(work);
    }
    let workers = hire(wanted - 1);
    let mailboxes = || MAILBOXES[..workers].iter().map(|mailbox| &*mailbox.load(Relaxed));
    let (seats, flags) = (workers + 1, fenv::flags());
    let (next, modes) = (AtomicUsize::new(seats), fenv::modes());
    let job = Job { work, tasks, seats, next, modes, flags: flags.into(), panic: Mutex::new(None) };

    for mailbox in mailboxes() {
        mailbox.job.store((&raw const job).cast_mut().cast(), Relaxed);
        mailbox.captures.store(std::ptr::from_ref(work).cast_mut().cast(), Relaxed);
        mailbox.state.store(POSTED, Release);
    }
    // Pairs with `sleep`: either the worker sees the job, or this sees that it sleeps.
    fence(SeqCst);
    mailboxes().for_each(Mailbox::wake);

    job.work_from(0);
    for mailbox in mailboxes() {
        if mailbox.take(IDLE) {
            job.work_from(mailbox.seat);
        }
    }
    for mailbox in mailboxes() {
        while !mailbox.becomes(IDLE) {
            std::thread::yield_now();
        }
    }
    OWNED.store(false, Release);

    if job.flags.load(Relaxed) != flags {
        fenv::raise(job.flags.load(Relaxed));
    }
    if let Some(panic) = job.panic.into_inner().unwrap_or_else(PoisonError::into_inner) {
        resume_unwind(panic);
    }
}

impl Job<'_> {
    fn work_from(&self, seat: usize) {
        let share = AssertUnwindSafe(|| {
            let mut task = seat;
            while task < self.tasks {
                (self.work)(task);
                task = if self.tasks > self.seats {
                    self.next.fetch_add(1, Relaxed)
                } else {
                    self.tasks
                };
            }
        });
        if let Err(panic) = catch_unwind(share) {
            *self.panic.lock().unwrap_or_else(PoisonError::into_inner) = Some(panic);
        }
    }
}

impl Mailbox {
    /// Moves a posted job to `state`, unless the other side was first.
    fn take(&self, state: u8) -> bool {
        self.state.load(Relaxed) == POSTED
            && self.state.compare_exchange(POSTED, state, Acquire, Relaxed).is_ok()
    }

    /// Takes a posted job, and meanwhile fetches the lines that it starts with. Each comes from the
    /// owner's core, and would otherwise be asked for only when the one before had arrived.
    fn start(&self) -> bool {
        for start in [self.job.load(Relaxed), self.captures.load(Relaxed)] {
            (0..FIRST_LINES)
                .for_each(|line| prefetch::<false>(start.wrapping_byte_add(line * LINE)));
        }
        self.take(RUNNING)
    }

    /// Watches for `state` for a few microseconds.
    fn becomes(&self, state: u8) -> bool {
        (0..SPINS).any(|_| {
            let reached = self.state.load(Acquire) == state;
            if !reached {
                std::hint::spin_loop();
            }
            reached
        })
    }

    fn wake(&self) {
        if self.asleep.load(Relaxed) {
            let bed = self.bed.lock();
            self.asleep.store(false, Relaxed);
            drop(bed);
            self.bell.notify_one();
        }
    }

    /// Gives `false` if nobody woke it within `limit`.
    fn sleep(&self, limit: Duration) -> bool {
        let bed = self.bed.lock().unwrap_or_else(PoisonError::into_inner);
        self.asleep.store(true, Relaxed);
        fence(SeqCst);
        if self.state.load(Relaxed) == POSTED {
            self.asleep.store(false, Relaxed);
        }
        let _bed = self.bell.wait_timeout_while(bed, limit, |()| self.asleep.load(Relaxed));
        !self.asleep.swap(false, Relaxed)
    }

    /// Leaves the pool, if this is its last worker. As its owner meanwhile, it can be sent no job.
    fn retire(&self) -> bool {
        if HIRED.load(Relaxed) != self.seat || OWNED.swap(true, Acquire) {
            return false;
        }
        let left = HIRED.compare_exchange(self.seat, self.seat - 1, Relaxed, Relaxed).is_ok();
        OWNED.store(false, Release);
        left
    }

    /// Gives `false` if the worker has left the pool instead.
    fn await_job(&self) -> bool {
        let (mut since, mut patience) = (None, RETIREMENT);
        while !(self.becomes(POSTED) && self.start()) {
            if since.get_or_insert_with(Instant::now).elapsed() < LINGER {
                std::thread::yield_now();
            } else if self.sleep(patience) {
                (since, patience) = (None, RETIREMENT);
            } else if self.retire() {
                return false;
            } else {
                patience = TURN;
            }
        }
        true
    }
}

extern "C" fn serve(address: *mut c_void) -> *mut c_void {
    // SAFETY: only this worker frees its mailbox.
    let mailbox = unsafe { &*address.cast::<Mailbox>() };
    while mailbox.await_job() {
        // SAFETY: the owner keeps the job until this mailbox is idle again.
        let job = unsafe { &*mailbox.job.load(Relaxed).cast::<Job>() };
        let flags = job.flags.load(Relaxed);
        fenv::reset(job.modes, flags);
        job.work_from(mailbox.seat);
        if fenv::flags() != flags {
            job.flags.fetch_or(fenv::flags(), Relaxed);
        }
        mailbox.state.store(IDLE, Release);
    }
    // SAFETY: `hire` allocated it as a box would, and no owner looks at a worker that has left.
    drop(unsafe { Box::from_raw(address.cast::<Mailbox>()) });
    null_mut()
}

/// Starts workers until there are `wanted`, and says how many of those there are. For the owner.
unsafe fn hire(wanted: usize) -> usize {
    for (index, slot) in MAILBOXES[..wanted].iter().enumerate().skip(HIRED.load(Relaxed)) {
        let layout = Layout::new::<Mailbox>();
        let mailbox = alloc(layout).cast::<Mailbox>();
        if mailbox.is_null() {
            return index;
        }
        mailbox.write(Mailbox { seat: index + 1, ..Mailbox::default() });
        if !affinity::as_process(|| spawn::detached(serve, mailbox.cast())) {
            dealloc(mailbox.cast(), layout);
            return index;
        }
        slot.store(mailbox, Relaxed);
        HIRED.store(index + 1, Relaxed);
    }
    wanted
}

/// Sees to it that a forked child, which has neither the workers nor their owner, starts afresh.
fn survives_forks() -> bool {
    static ARRANGED: AtomicBool = AtomicBool::new(false);
    extern "C" fn forget_workers() {
        forget_default();
        HIRED.store(0, Relaxed);
        OWNED.store(false, Relaxed);
    }
    // Racing callers may each add the handler, which does no harm.
    if !ARRANGED.load(Acquire) && spawn::on_fork(forget_workers) {
        ARRANGED.store(true, Release);
    }
    ARRANGED.load(Acquire)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_task_runs_once() {
        for (threads, tasks) in [(1, 3), (2, 2), (3, 50), (8, 5)] {
            let runs: Vec<_> = (0..tasks).map(|_| AtomicUsize::new(0)).collect();
            // SAFETY: the tasks share only atomics.
            unsafe { run(threads, tasks, &|task| _ = runs[task].fetch_add(1, Relaxed)) };
            assert!(runs.iter().all(|count| count.load(Relaxed) == 1));
        }
    }

    #[test]
    fn a_panic_in_a_task_reaches_the_caller() {
        let work = |task| {
            std::thread::sleep(Duration::from_millis(if task == 0 { 50 } else { 0 }));
            assert_eq!(task, 0, "raised on purpose");
        };
        // SAFETY: the tasks share nothing.
        let panic = catch_unwind(|| unsafe { run(2, 2, &work) }).unwrap_err();
        assert!(panic.downcast_ref::<String>().unwrap().contains("raised on purpose"));
    }
}
