//! Detects that `exit` has reached a vendor library's exit handlers, after which a call could crash.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub(crate) struct Teardown {
    begun: AtomicBool,
    watching: Once,
    note: extern "C" fn(),
}

macro_rules! teardown {
    ($name:ident) => {
        pub(crate) static $name: Teardown = {
            extern "C" fn note() {
                $name.begun.store(true, Relaxed);
            }
            Teardown { begun: AtomicBool::new(false), watching: Once::new(), note }
        };
    };
}

// The compiler is loaded after the runtime, and so is torn down before it.
teardown!(RUNTIME);
teardown!(COMPILER);

impl Teardown {
    /// Call it after the library has done some work, and so has registered its exit handlers.
    /// Handlers run in reverse order, so ours then runs before the library's.
    pub fn watch(&self) {
        // SAFETY: rsblas is never unloaded, so the handler stays valid.
        self.watching.call_once(|| _ = unsafe { libc::atexit(self.note) });
    }

    #[inline]
    pub fn has_begun(&self) -> bool {
        self.begun.load(Relaxed)
    }
}
