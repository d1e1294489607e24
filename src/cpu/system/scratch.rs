//! Scratch memory: a little on the stack, or a block of one fixed size that is kept for the next call.
//!
//! A few blocks are kept for good. The others go back to the system when their last user ends, or
//! when they have lain idle for a while. A thread that runs only while there are any sees to that.

use super::count::MOST_THREADS;
use super::spawn::{self, at_thread_exit, thread_tag};
use std::alloc::{Layout, alloc, dealloc};
use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ptr::null_mut;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicUsize};
use std::time::Duration;

/// The size of a block. Only the pages that get used take memory.
pub(in crate::cpu) const BLOCK_BYTES: usize = 6 << 20;
/// What an engine may put on the stack, so that two of them nested fit a 64 KiB one.
pub(in crate::cpu) const STACK_BYTES: usize = 16 << 10;

/// Huge pages spread a packed block evenly over the cache's sets, and spare the TLB.
const HUGE_PAGE: usize = 2 << 20;
// SAFETY: the alignment is a power of two and the size is small.
const LAYOUT: Layout = unsafe { Layout::from_size_align_unchecked(BLOCK_BYTES, HUGE_PAGE) };

/// Blocks beyond this many at once are freed after use.
const KEPT: usize = MOST_THREADS;
/// The blocks that outlive their users, so that a thread which makes one call and ends finds one ready.
const PERMANENT: usize = 8;
/// The others are freed after one to two of these unused. A new block's page faults take under 1% of that.
const SWEEP_INTERVAL: Duration = Duration::from_millis(250);
/// The last user of a slot whose block has been freed.
const NOBODY: usize = 1;

#[repr(align(128))]
struct Slot {
    taken: AtomicBool,
    /// Whether the block has been used since the last sweep.
    is_recent: AtomicBool,
    memory: AtomicPtr<u8>,
}

static SLOTS: [Slot; KEPT] = [const { Slot::empty() }; KEPT];
/// Whether a thread will make another sweep.
static SWEEPING: AtomicBool = AtomicBool::new(false);
/// Who had each slot last, and so has it in cache. Apart from the slots, since it seldom changes.
static LAST_USERS: [AtomicUsize; KEPT] = [const { AtomicUsize::new(0) }; KEPT];

impl Slot {
    const fn empty() -> Self {
        let (taken, is_recent) = (AtomicBool::new(false), AtomicBool::new(false));
        Self { taken, is_recent, memory: AtomicPtr::new(null_mut()) }
    }

    fn claim(&self) -> bool {
        !self.taken.load(Relaxed) && !self.taken.swap(true, Acquire)
    }

    fn is_idle(&self) -> bool {
        !self.taken.load(Relaxed) && !self.memory.load(Relaxed).is_null()
    }
}

/// The slots that have ever been used, each with its last user.
fn users() -> impl Iterator<Item = (usize, usize)> {
    LAST_USERS.iter().map(|user| user.load(Relaxed)).take_while(|&user| user != 0).enumerate()
}

/// [`BLOCK_BYTES`] of uninitialized memory.
pub(in crate::cpu) struct Block {
    memory: *mut u8,
    /// [`KEPT`] if it has none.
    slot: usize,
}

// SAFETY: a shared block only gives its address.
unsafe impl Sync for Block {}

impl Block {
    /// `None` if no memory can be had.
    pub fn take() -> Option<Self> {
        let me = thread_tag();
        let own = users().find(|&(slot, user)| user == me && SLOTS[slot].claim());
        let slot = own.map_or_else(|| claim_another(me), |(slot, _)| slot);
        let kept = SLOTS.get(slot).map(|it| it.memory.load(Relaxed)).filter(|it| !it.is_null());
        let block = Self { memory: kept.unwrap_or_else(allocate), slot };
        (!block.memory.is_null()).then_some(block)
    }

    #[inline(always)]
    pub fn start<T>(&self) -> *mut T {
        self.memory.cast()
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        let Some(slot) = SLOTS.get(self.slot) else { return free(self.memory, KEPT) };
        // A sweep that this misses finds the block, and so is followed by another.
        if slot.memory.load(Relaxed).is_null() {
            slot.memory.store(self.memory, SeqCst);
        }
        if self.slot >= PERMANENT && !SWEEPING.load(SeqCst) && !start_sweeping() {
            return free(self.memory, self.slot);
        }
        slot.is_recent.store(true, Relaxed);
        slot.taken.store(false, Release);
    }
}

/// Says whether there is a thread that sweeps.
#[cold]
fn start_sweeping() -> bool {
    static ARRANGED: AtomicBool = AtomicBool::new(false);
    extern "C" fn forget_sweeper() {
        SWEEPING.store(false, SeqCst);
    }
    let has_sweeper = spawn::on_fork(&ARRANGED, forget_sweeper)
        && (SWEEPING.swap(true, SeqCst) || spawn::detached(sweep, null_mut()));
    if !has_sweeper {
        forget_sweeper();
    }
    has_sweeper
}

extern "C" fn sweep(_: *mut c_void) -> *mut c_void {
    loop {
        std::thread::sleep(SWEEP_INTERVAL);
        free_idle(|slot| !SLOTS[slot].is_recent.swap(false, Relaxed));
        SWEEPING.store(false, SeqCst);
        let is_done = SLOTS[PERMANENT..].iter().all(|slot| slot.memory.load(SeqCst).is_null());
        if is_done || SWEEPING.swap(true, SeqCst) {
            return null_mut();
        }
    }
}

/// Claims a slot for the thread `me`, if possible one with a block, or gives [`KEPT`].
fn claim_another(me: usize) -> usize {
    let idle = users().map(|user| user.0).filter(|&slot| SLOTS[slot].is_idle());
    let Some(slot) = idle.chain(0..KEPT).find(|&slot| SLOTS[slot].claim()) else { return KEPT };
    LAST_USERS[slot].store(me, Relaxed);
    if slot >= PERMANENT {
        at_thread_exit(|| free_idle(|slot| LAST_USERS[slot].load(Relaxed) == thread_tag()));
    }
    slot
}

/// Frees the blocks that are neither permanent nor in use, and whose slot `is_due`.
fn free_idle(is_due: impl Fn(usize) -> bool) {
    for (index, slot) in SLOTS.iter().enumerate().skip(PERMANENT) {
        if slot.is_idle() && is_due(index) && slot.claim() {
            free(slot.memory.load(Relaxed), index);
        }
    }
}

/// Frees the block, if any, of a slot that this thread has claimed, and gives up the slot.
#[cold]
fn free(memory: *mut u8, slot: usize) {
    if !memory.is_null() {
        // SAFETY: it came from `allocate`, and nothing else points to it.
        unsafe {
            // The C library may keep freed memory resident.
            #[cfg(target_os = "linux")]
            libc::madvise(memory.cast(), BLOCK_BYTES, libc::MADV_DONTNEED);
            dealloc(memory, LAYOUT);
        }
    }
    if slot < KEPT {
        LAST_USERS[slot].store(NOBODY, Relaxed);
        SLOTS[slot].memory.store(null_mut(), Relaxed);
        SLOTS[slot].taken.store(false, Release);
    }
}

#[cold]
fn allocate() -> *mut u8 {
    // SAFETY: the size is not zero.
    let memory = unsafe { alloc(LAYOUT) };
    #[cfg(target_os = "linux")]
    if !memory.is_null() {
        // SAFETY: the range is ours, and the advice changes no contents.
        unsafe { libc::madvise(memory.cast(), BLOCK_BYTES, libc::MADV_HUGEPAGE) };
    }
    memory
}

/// Uninitialized room on the stack, aligned for any vector.
#[repr(C, align(64))]
pub(in crate::cpu) struct Stack<const BYTES: usize>([MaybeUninit<u8>; BYTES]);

impl<const BYTES: usize> Stack<BYTES> {
    #[inline(always)]
    pub fn new() -> Self {
        Self([const { MaybeUninit::uninit() }; BYTES])
    }

    #[inline(always)]
    pub fn start<T>(&mut self) -> *mut T {
        self.0.as_mut_ptr().cast()
    }
}

/// Room for a stretch of a strided vector. An engine has up to two.
pub(in crate::cpu) const ROOM_BYTES: usize = STACK_BYTES / 2;
pub(in crate::cpu) type Room = Stack<ROOM_BYTES>;

/// Room for a short vector. Two of them take less than a page, which spares a frame its probes.
pub(in crate::cpu) const SHORT_BYTES: usize = 1536;

/// Calls `work` with room and the count of elements that it holds: a block if `wanted` elements do
/// not fit the stack and memory can be had, else [`STACK_BYTES`].
#[inline(always)]
pub(in crate::cpu) fn with_room<T>(wanted: usize, work: impl FnOnce(*mut T, usize)) {
    let mut stack = Stack::<STACK_BYTES>::new();
    let block = if wanted > STACK_BYTES / size_of::<T>() { Block::take() } else { None };
    let (start, bytes) =
        block.as_ref().map_or((stack.start(), STACK_BYTES), |block| (block.start(), BLOCK_BYTES));
    work(start, bytes / size_of::<T>());
}
