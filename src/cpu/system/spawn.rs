//! The operating system's part in the pool: starting a thread, naming the caller, noticing its end or a fork.

pub(super) use os::{at_thread_exit, detached, on_fork, thread_tag};

pub(super) type Body = extern "C" fn(*mut std::ffi::c_void) -> *mut std::ffi::c_void;

/// `std::thread` would abort if memory ran out, so these call pthreads.
#[cfg(unix)]
mod os {
    use std::mem::MaybeUninit;
    use std::ptr::{null, null_mut};
    use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

    /// Starts a thread that runs `body(argument)`, and says whether it could.
    pub fn detached(body: super::Body, argument: *mut std::ffi::c_void) -> bool {
        let (mut blocked, mut before) = (MaybeUninit::uninit(), MaybeUninit::uninit());
        let mut thread = MaybeUninit::uninit();
        // SAFETY: each value is written by one call before the next reads it.
        unsafe {
            // The thread inherits this mask, so the program's signals go to its own threads.
            libc::sigfillset(blocked.as_mut_ptr());
            for fault in [libc::SIGSEGV, libc::SIGBUS, libc::SIGFPE, libc::SIGILL] {
                libc::sigdelset(blocked.as_mut_ptr(), fault);
            }
            libc::pthread_sigmask(libc::SIG_SETMASK, blocked.as_ptr(), before.as_mut_ptr());
            let started = libc::pthread_create(thread.as_mut_ptr(), null(), body, argument) == 0;
            libc::pthread_sigmask(libc::SIG_SETMASK, before.as_ptr(), null_mut());
            if started {
                libc::pthread_detach(thread.assume_init());
            }
            started
        }
    }

    /// Has `reset` run in the child of every later fork, unless that `is_arranged`, and says whether it
    /// is. Racing callers may each add the handler, which does no harm.
    pub fn on_fork(is_arranged: &AtomicBool, reset: unsafe extern "C" fn()) -> bool {
        // SAFETY: the library is never unmapped, so the handler stays valid.
        let add_handler = || unsafe { libc::pthread_atfork(None, None, Some(reset)) };
        if !is_arranged.load(SeqCst) && add_handler() == 0 {
            is_arranged.store(true, SeqCst);
        }
        is_arranged.load(SeqCst)
    }

    /// Has `last` run when this thread ends. Every caller gives the same function.
    pub fn at_thread_exit(last: fn()) {
        /// One more than the key, once there is one.
        static KEY: AtomicUsize = AtomicUsize::new(0);
        unsafe extern "C" fn call(last: *mut std::ffi::c_void) {
            std::mem::transmute::<*mut std::ffi::c_void, fn()>(last)();
        }
        let mut key = 0;
        // SAFETY: the key is valid, and its value is a function of a library that is never unmapped.
        unsafe {
            if KEY.load(SeqCst) == 0
                && libc::pthread_key_create(&mut key, Some(call)) == 0
                && KEY.compare_exchange(0, key as usize + 1, SeqCst, SeqCst).is_err()
            {
                libc::pthread_key_delete(key);
            }
            if let Some(key) = KEY.load(SeqCst).checked_sub(1) {
                libc::pthread_setspecific(key as libc::pthread_key_t, last as *const _);
            }
        }
    }

    /// A number that tells this thread from the others, as a hint.
    pub fn thread_tag() -> usize {
        // SAFETY: it has no precondition.
        unsafe { libc::pthread_self() as usize }
    }
}

#[cfg(not(unix))]
mod os {
    pub fn detached(body: super::Body, argument: *mut std::ffi::c_void) -> bool {
        let address = argument.expose_provenance();
        let run = move || {
            body(std::ptr::with_exposed_provenance_mut(address));
        };
        crate::heap::headroom().is_ok() && std::thread::Builder::new().spawn(run).is_ok()
    }

    pub fn on_fork(_: &std::sync::atomic::AtomicBool, _: unsafe extern "C" fn()) -> bool {
        true
    }

    pub fn at_thread_exit(last: fn()) {
        struct Last(std::cell::Cell<fn()>);
        impl Drop for Last {
            fn drop(&mut self) {
                self.0.get()();
            }
        }
        thread_local!(static LAST: Last = Last(std::cell::Cell::new(|| ())));
        _ = LAST.try_with(|own| own.0.set(last));
    }

    pub fn thread_tag() -> usize {
        thread_local!(static TAG: u8 = const { 0 });
        TAG.with(|tag| std::ptr::from_ref(tag).addr())
    }
}
