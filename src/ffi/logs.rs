//! The C functions that turn on the logs of calls and the check for NaN and Inf.

use super::boundary::status_of;
use crate::log::{self, Topic};
use crate::status::{Error, Status};
use std::ffi::{CStr, c_char, c_int};
use std::fmt;

/// Trace (1), bench (2) or profile (4).
pub type LogFlag = c_int;
/// Off (0), warn (2) or fail (4).
pub type CheckFlag = c_int;

/// Starts a log for the whole process, as `RSBLAS_LOG` does.
///
/// Its lines are appended to the file `path`. With null they go where they went before, which at
/// first is standard error. A log cannot be moved from one file to another.
///
/// # Safety
/// `path` is null or a string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsblas_start_log(log: LogFlag, path: *const c_char) -> Status {
    status_of("rsblas_start_log", || {
        let topic = Topic::OF_CALLS.into_iter().find(|topic| *topic as c_int == log);
        let topic =
            topic.ok_or_else(|| unexpected("log", log, "1 (trace), 2 (bench) or 4 (profile)"))?;
        // SAFETY: the caller's promise.
        let path = (!path.is_null()).then(|| unsafe { CStr::from_ptr(path) }.to_str());
        let path = path.transpose().map_err(|_| unexpected("path", "given", "in UTF-8"))?;
        log::start(topic, path)
    })
}

/// Says for the whole process whether routines look for NaN and Inf in what they read and write, as
/// `RSBLAS_CHECK_NUMERICS` does.
#[unsafe(no_mangle)]
pub extern "C" fn rsblas_set_check_numerics(mode: CheckFlag) -> Status {
    status_of("rsblas_set_check_numerics", || {
        log::set_check(match mode {
            0 => None,
            2 => Some(Topic::WarnOfNumerics),
            4 => Some(Topic::FailOnNumerics),
            _ => return Err(unexpected("mode", mode, "0 (off), 2 (warn) or 4 (fail)")),
        });
        Ok(())
    })
}

fn unexpected(name: &str, value: impl fmt::Display, expected: &str) -> Error {
    Error::new(Status::InvalidValue, format_args!("{name} is {value}, not {expected}"))
}
