//! The worker threads.
//!
//! One caller at a time owns them; any other works alone, as does a call from inside a task. Each
//! worker has a mailbox on a cache line of its own. The owner takes back what a worker has not
//! picked up by the time its own share is done, so it never waits for one to be scheduled.

use super::count::{MOST_THREADS, forget_default, thread_count};
use super::fenv::Environment;
use super::{affinity, priority, spawn};
use crate::cpu::tuning::tuning;
use crate::heap;
use std::any::Any;
use std::ffi::c_void;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::ptr::null_mut;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU8, AtomicU32, AtomicUsize, fence};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// The longest that a worker spins for the next job before it sleeps. It spans the gaps between the
/// calls of a factorization.
const LONGEST_SPIN: Duration = Duration::from_millis(1);
/// The shortest, which is about what waking a sleeper costs.
const SHORTEST_SPIN: Duration = Duration::from_micros(50);
/// How long a worker sleeps before it ends. Workers that stayed for ever would keep a process alive
/// after its own threads have all left by `pthread_exit`.
const IDLE_TIMEOUT: Duration = Duration::from_secs(5);
/// Workers end from the last to the first; this is how often one looks whether its turn has come.
const EXIT_POLL: Duration = Duration::from_millis(5);
/// The polls of a mailbox between two yields.
const SPINS: usize = 256;

const IDLE: u8 = 0;
const POSTED: u8 = 1;
const RUNNING: u8 = 2;

#[derive(Default)]
#[repr(align(128))]
struct Mailbox {
    state: AtomicU8,
    job: AtomicPtr<c_void>,
    /// The task that this worker starts with. Repeated calls then find their data in its cache.
    first_task: usize,
    asleep: AtomicBool,
    /// Holds whether the worker has been dismissed.
    lock: Mutex<bool>,
    wakeup: Condvar,
}

struct Job<'a> {
    work: &'a (dyn Fn(usize) + Sync),
    tasks: usize,
    team_size: usize,
    modes: u32,
    flags: AtomicU32,
    panic: Mutex<Option<Box<dyn Any + Send>>>,
}

static OWNED: AtomicBool = AtomicBool::new(false);
static WORKERS: AtomicUsize = AtomicUsize::new(0);
static SLEEPERS: AtomicUsize = AtomicUsize::new(0);
/// The worst [`priority::demotion`] that a worker inherited.
static DEMOTION: AtomicU32 = AtomicU32::new(0);
static MAILBOXES: [AtomicPtr<Mailbox>; MOST_THREADS] = [const { AtomicPtr::new(null_mut()) }; _];

/// The threads worth using on `work`, when each should get at least `share` of it. A call that
/// finds the pool in use is not cut up, since its pieces would only repeat each other's packing.
#[inline(always)]
pub(in crate::cpu) fn threads_for(work: usize, share: usize) -> usize {
    if work < 2 * share { 1 } else { threads_for_shares(work / share) }
}

fn threads_for_shares(shares: usize) -> usize {
    if OWNED.load(Relaxed) {
        return 1;
    }
    let (wanted, sleepers) = (thread_count().min(shares), SLEEPERS.load(Relaxed));
    let awake = 1 + WORKERS.load(Relaxed).saturating_sub(sleepers);
    let is_short = sleepers > 0 && wanted > awake && shares < tuning().waking_shares * wanted;
    if is_short && follows_a_pause() { awake } else { wanted }
}

/// Whether the last call that asked was so long ago that a worker would have gone back to sleep.
#[cold]
fn follows_a_pause() -> bool {
    static LAST: Mutex<Option<Instant>> = Mutex::new(None);
    let now = Instant::now();
    LAST.try_lock()
        .is_ok_and(|mut last| last.replace(now).is_none_or(|last| now - last > LONGEST_SPIN))
}

/// The threads worth using to move so many bytes.
#[inline(always)]
pub(in crate::cpu) fn threads_to_move(bytes: usize) -> usize {
    threads_for(bytes, tuning().thread_bytes)
}

/// The same if their sums have to come back.
#[inline(always)]
pub(in crate::cpu) fn threads_to_read(bytes: usize) -> usize {
    if bytes < tuning().threaded_read_bytes { 1 } else { threads_to_move(bytes) }
}

/// Piece `index` of `0..len` cut into `pieces` even ones at multiples of `grain`.
#[inline]
pub(in crate::cpu) fn piece(len: usize, grain: usize, pieces: usize, index: usize) -> Range<usize> {
    let grains = len.div_ceil(grain);
    let edge = |index: usize| (grains * index / pieces * grain).min(len);
    edge(index)..edge(index + 1)
}

/// Runs `work` on one [`piece`] of `0..len` in each of up to `threads` threads.
#[inline]
pub(in crate::cpu) fn split(
    threads: usize,
    len: usize,
    grain: usize,
    work: &(dyn Fn(Range<usize>) + Sync),
) {
    if threads <= 1 {
        return work(0..len);
    }
    let pieces = threads.min(len.div_ceil(grain));
    run(pieces, &move |index| work(piece(len, grain, pieces, index)));
}

/// Runs `work` on each of `0..count`, which all take about the same unknown time.
pub(in crate::cpu) fn each_alike(count: usize, work: &(dyn Fn(usize) + Sync)) {
    if count <= 2 {
        return (0..count).for_each(work);
    }
    let start = Instant::now();
    work(0);
    let (nanos, rest) = (start.elapsed().as_nanos() as usize, count - 1);
    let threads = threads_for(nanos.saturating_mul(rest), tuning().thread_nanos);
    // A long member finds threads by itself.
    let is_uneven = nanos > 4 * tuning().thread_nanos && rest < 4 * threads;
    split(if is_uneven { 1 } else { threads }, rest, 1, &|mine| {
        mine.for_each(|index| work(index + 1))
    });
}

/// Runs `work` on each of `0..tasks`, with a thread for each if they can be had. A task's panic comes
/// out here.
pub(in crate::cpu) fn run(tasks: usize, work: &(dyn Fn(usize) + Sync)) {
    if tasks <= 1 || !survives_forks() || OWNED.load(Relaxed) || OWNED.swap(true, Acquire) {
        return (0..tasks).for_each(work);
    }
    // SAFETY: this thread owns the pool.
    let workers = unsafe { start_workers(tasks - 1) };
    // SAFETY: no worker leaves while the pool has an owner.
    let mailboxes =
        || MAILBOXES[..workers].iter().map(|mailbox| unsafe { &*mailbox.load(Relaxed) });
    let (team_size, Environment { modes, flags }) = (workers + 1, Environment::get());
    let job = Job { work, tasks, team_size, modes, flags: flags.into(), panic: Mutex::new(None) };

    for mailbox in mailboxes() {
        mailbox.job.store((&raw const job).cast_mut().cast(), Relaxed);
        mailbox.state.store(POSTED, Release);
    }
    // Pairs with `sleep`: either the worker sees the job, or this sees that it sleeps.
    fence(SeqCst);
    mailboxes().for_each(Mailbox::wake);

    job.work_from(0);
    for mailbox in mailboxes() {
        if mailbox.take(IDLE) {
            job.work_from(mailbox.first_task);
        }
    }
    for mailbox in mailboxes() {
        wait_until(|| mailbox.is(IDLE));
    }
    OWNED.store(false, Release);

    if job.flags.load(Relaxed) != flags {
        Environment { modes, flags: Environment::get().flags | job.flags.load(Relaxed) }.set();
    }
    if let Some(panic) = job.panic.into_inner().unwrap_or_else(PoisonError::into_inner) {
        resume_unwind(panic);
    }
}

/// Whether something comes true within a few microseconds.
#[inline(always)]
fn soon(is_true: impl Fn() -> bool) -> bool {
    (0..SPINS).any(|_| {
        let reached = is_true();
        if !reached {
            std::hint::spin_loop();
        }
        reached
    })
}

/// Spins, and yields now and then, since the awaited thread may need this core.
#[inline(always)]
pub(super) fn wait_until(is_true: impl Fn() -> bool) {
    while !soon(&is_true) {
        std::thread::yield_now();
    }
}

impl Job<'_> {
    fn work_from(&self, first_task: usize) {
        let share = || (first_task..self.tasks).step_by(self.team_size).for_each(self.work);
        if let Err(panic) = catch_unwind(AssertUnwindSafe(share)) {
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

    fn is(&self, state: u8) -> bool {
        self.state.load(Acquire) == state
    }

    fn wake(&self) {
        if self.asleep.load(Relaxed) {
            let lock = self.lock.lock();
            self.asleep.store(false, Relaxed);
            drop(lock);
            self.wakeup.notify_one();
        }
    }

    /// Tells the worker to end. It frees the mailbox once it has seen this under the lock.
    unsafe fn dismiss(this: *const Self) {
        let mut lock = (*this).lock.lock().unwrap_or_else(PoisonError::into_inner);
        *lock = true;
        (*this).wakeup.notify_one();
    }

    /// Gives whether a job woke it within `limit`, or `None` if it has been dismissed.
    fn sleep(&self, limit: Duration) -> Option<bool> {
        let lock = self.lock.lock().unwrap_or_else(PoisonError::into_inner);
        self.asleep.store(true, Relaxed);
        fence(SeqCst);
        if self.state.load(Relaxed) == POSTED {
            self.asleep.store(false, Relaxed);
        }
        let sleeps_on = |dismissed: &mut bool| !*dismissed && self.asleep.load(Relaxed);
        SLEEPERS.fetch_add(1, Relaxed);
        let woken = self.wakeup.wait_timeout_while(lock, limit, sleeps_on);
        SLEEPERS.fetch_sub(1, Relaxed);
        let (dismissed, _) = woken.unwrap_or_else(PoisonError::into_inner);
        (!*dismissed).then(|| !self.asleep.swap(false, Relaxed))
    }

    /// Leaves the pool, if this is its last worker. As its owner meanwhile, it can be sent no job.
    fn retire(&self) -> bool {
        if WORKERS.load(Relaxed) != self.first_task || OWNED.swap(true, Acquire) {
            return false;
        }
        let left = std::ptr::eq(MAILBOXES[self.first_task - 1].load(Relaxed), self)
            && WORKERS
                .compare_exchange(self.first_task, self.first_task - 1, Relaxed, Relaxed)
                .is_ok();
        OWNED.store(false, Release);
        left
    }

    /// Gives `false` if the worker has left the pool instead.
    fn await_job(&self, spin: &mut Duration) -> bool {
        let (mut since, mut timeout) = (None, IDLE_TIMEOUT);
        while !(soon(|| self.is(POSTED)) && self.take(RUNNING)) {
            let start = *since.get_or_insert_with(Instant::now);
            if start.elapsed() < *spin {
                std::thread::yield_now();
                continue;
            }
            match self.sleep(timeout) {
                Some(true) => {
                    *spin = next_spin(*spin, start.elapsed());
                    (since, timeout) = (None, IDLE_TIMEOUT);
                }
                Some(false) if !self.retire() => timeout = EXIT_POLL,
                _ => return false,
            }
        }
        true
    }
}

/// How long to spin after a `gap` between jobs that this `spin` did not bridge.
fn next_spin(spin: Duration, gap: Duration) -> Duration {
    if gap < LONGEST_SPIN { 2 * gap } else { spin / 2 }.clamp(SHORTEST_SPIN, LONGEST_SPIN)
}

extern "C" fn worker_main(address: *mut c_void) -> *mut c_void {
    // SAFETY: only this worker frees its mailbox.
    let mailbox = unsafe { &*address.cast::<Mailbox>() };
    priority::give_up_promotion();
    let mut spin = LONGEST_SPIN;
    while mailbox.await_job(&mut spin) {
        // SAFETY: the owner keeps the job until this mailbox is idle again.
        let job = unsafe { &*mailbox.job.load(Relaxed).cast::<Job>() };
        let callers = Environment { modes: job.modes, flags: job.flags.load(Relaxed) };
        if Environment::get() != callers {
            callers.set();
        }
        job.work_from(mailbox.first_task);
        let flags = Environment::get().flags;
        if flags != callers.flags {
            job.flags.fetch_or(flags, Relaxed);
        }
        mailbox.state.store(IDLE, Release);
    }
    // SAFETY: `start_workers` boxed it, and no owner looks at a worker that has left.
    drop(unsafe { Box::from_raw(address.cast::<Mailbox>()) });
    null_mut()
}

/// Starts workers until there are `wanted`, and says how many of those there are. For the owner.
///
/// Workers cannot raise a low priority that they inherited, so a caller with a higher one replaces them.
unsafe fn start_workers(wanted: usize) -> usize {
    if DEMOTION.load(Relaxed) > 0 && priority::demotion() < DEMOTION.load(Relaxed) {
        for mailbox in &MAILBOXES[..WORKERS.swap(0, Relaxed)] {
            Mailbox::dismiss(mailbox.load(Relaxed));
        }
        DEMOTION.store(0, Relaxed);
    }
    for (index, slot) in MAILBOXES[..wanted].iter().enumerate().skip(WORKERS.load(Relaxed)) {
        let mailbox = heap::boxed(Mailbox { first_task: index + 1, ..Mailbox::default() });
        let Ok(mailbox) = mailbox.map(Box::into_raw) else { return index };
        if !affinity::as_process(|| spawn::detached(worker_main, mailbox.cast())) {
            drop(Box::from_raw(mailbox));
            return index;
        }
        slot.store(mailbox, Relaxed);
        WORKERS.store(index + 1, Relaxed);
        DEMOTION.fetch_max(priority::demotion(), Relaxed);
    }
    wanted
}

/// Sees to it that a forked child, which has neither the workers nor their owner, starts afresh.
fn survives_forks() -> bool {
    static ARRANGED: AtomicBool = AtomicBool::new(false);
    extern "C" fn forget_workers() {
        forget_default();
        WORKERS.store(0, Relaxed);
        SLEEPERS.store(0, Relaxed);
        OWNED.store(false, Relaxed);
    }
    spawn::on_fork(&ARRANGED, forget_workers)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_task_runs_once() {
        for tasks in [1, 2, 8, 5] {
            let runs: Vec<_> = (0..tasks).map(|_| AtomicUsize::new(0)).collect();
            run(tasks, &|task| _ = runs[task].fetch_add(1, Relaxed));
            assert!(runs.iter().all(|count| count.load(Relaxed) == 1));
        }
    }

    #[test]
    fn a_worker_spins_only_across_gaps_that_it_can_bridge() {
        let (long, short) = (Duration::from_millis(2), Duration::from_micros(300));
        let idle = (0..5).fold(LONGEST_SPIN, |spin, _| next_spin(spin, long));
        assert!(idle == SHORTEST_SPIN && next_spin(idle, short) > short);
    }

    #[test]
    fn a_panic_in_a_task_reaches_the_caller() {
        let work = |task| {
            std::thread::sleep(Duration::from_millis(if task == 0 { 50 } else { 0 }));
            assert_eq!(task, 0, "raised on purpose");
        };
        let panic = catch_unwind(|| run(2, &work)).unwrap_err();
        assert!(panic.downcast_ref::<String>().unwrap().contains("raised on purpose"));
    }
}
