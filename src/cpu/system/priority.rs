//! The scheduling priority of workers, which a new thread inherits from the one that starts it.

pub(super) use os::{demotion, give_up_promotion};

#[cfg(target_os = "linux")]
mod os {
    use libc::{PRIO_PROCESS, c_int, pid_t, sched_param};

    #[derive(Clone, Copy)]
    struct Priority {
        policy: c_int,
        real_time: sched_param,
        nice: c_int,
    }

    impl Priority {
        /// Zero is the calling thread.
        fn of(thread: pid_t) -> Self {
            // SAFETY: zeros are a valid `sched_param`, and the calls write nothing else.
            unsafe {
                let policy = libc::sched_getscheduler(thread) & !libc::SCHED_RESET_ON_FORK;
                let nice = libc::getpriority(PRIO_PROCESS, thread as _);
                let mut real_time = std::mem::zeroed();
                if matches!(policy, libc::SCHED_FIFO | libc::SCHED_RR) {
                    libc::sched_getparam(thread, &mut real_time);
                }
                Self { policy, real_time, nice }
            }
        }

        /// A thread of higher rank gets less of a busy CPU.
        fn rank(self) -> c_int {
            match self.policy {
                libc::SCHED_FIFO | libc::SCHED_RR => -100 - self.real_time.sched_priority,
                libc::SCHED_IDLE => 100,
                policy => 2 * self.nice + c_int::from(policy == libc::SCHED_BATCH),
            }
        }
    }

    /// The main thread's when the library was loaded.
    // SAFETY: all zeros is the usual priority.
    static mut PROCESS: Priority = unsafe { std::mem::zeroed() };
    extern "C" fn remember() {
        // SAFETY: nothing else in the library runs before this returns.
        unsafe { PROCESS = Priority::of(libc::getpid()) };
    }
    #[used]
    #[unsafe(link_section = ".init_array")]
    static CONSTRUCTOR: extern "C" fn() = remember;

    /// How far this thread's priority is below the process's. Without privileges, neither it nor a
    /// thread that it starts can get back up.
    pub fn demotion() -> u32 {
        // SAFETY: `PROCESS` no longer changes.
        (Priority::of(0).rank() - unsafe { PROCESS }.rank()).max(0) as u32
    }

    /// Lowers this thread's priority to the process's, if it is above that.
    pub fn give_up_promotion() {
        // SAFETY: `PROCESS` no longer changes, and the calls only read it.
        unsafe {
            let process = PROCESS;
            if Priority::of(0).rank() < process.rank() {
                libc::sched_setscheduler(0, process.policy, &process.real_time);
                libc::setpriority(PRIO_PROCESS, 0, process.nice);
            }
        }
    }
}

/// On Windows a new thread starts at the process's priority.
#[cfg(not(target_os = "linux"))]
mod os {
    pub fn demotion() -> u32 {
        0
    }

    pub fn give_up_promotion() {}
}
