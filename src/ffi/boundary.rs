//! What every function of the handle API does on its way back to C.

use crate::log::{self, Topic};
use crate::status::{Error, Result, Status};
use std::cell::RefCell;
use std::ffi::c_char;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Room for a kernel compiler's complaint; a longer message is cut.
const MESSAGE_BYTES: usize = 2048;

thread_local! {
    // Unlike a `String`, an array has no destructor, so an exit handler can still use it.
    static LAST_MESSAGE: RefCell<[u8; MESSAGE_BYTES]> = const { RefCell::new([0; MESSAGE_BYTES]) };
}

/// Runs the body of the C function `name`, and turns a failure or a panic into its status.
#[inline(always)]
pub(super) fn status_of(name: &'static str, body: impl FnOnce() -> Result<()>) -> Status {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => Status::Success,
        Ok(Err(error)) => remember(name, error),
        Err(panic) => {
            let formatted = panic.downcast_ref::<String>().map(String::as_str);
            let text = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
            remember(
                name,
                Error::new(Status::InternalError, format_args!("{text}; please report this")),
            )
        }
    }
}

#[cold]
fn remember(name: &str, error: Error) -> Status {
    log::line(Topic::Error, format_args!("{name}: {error} ({})", error.status()));
    LAST_MESSAGE.with_borrow_mut(|message| {
        let mut room = &mut message[..MESSAGE_BYTES - 1];
        let _ = write!(room, "{name}: {error}");
        let written = MESSAGE_BYTES - 1 - room.len();
        let whole =
            str::from_utf8(&message[..written]).map_or_else(|cut| cut.valid_up_to(), str::len);
        message[whole] = 0;
    });
    error.status()
}

pub(super) fn last_message() -> *const c_char {
    LAST_MESSAGE.with(|message| message.as_ptr().cast())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::ffi::CStr;

    fn message() -> String {
        // SAFETY: the buffer always holds a terminated string.
        unsafe { CStr::from_ptr(last_message()) }.to_str().unwrap().to_owned()
    }

    #[test]
    fn a_panic_becomes_internal_error() {
        assert_eq!(status_of("rsblas_x", || panic!("step {}", 7)), Status::InternalError);
        assert_eq!(message(), "rsblas_x: step 7; please report this");
    }

    #[test]
    fn a_long_message_is_cut_between_characters() {
        let error = Error::new(Status::CompileFailed, "é".repeat(MESSAGE_BYTES));
        assert_eq!(status_of("rsblas_x", || Err(error)), Status::CompileFailed);
        assert_eq!(message().len(), MESSAGE_BYTES - 2);
    }
}
