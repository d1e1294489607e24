//! The math modes, beside the same calls in the default one.

mod double;
mod double_routines;
mod problem;
mod single;

use crate::back_end::BackEnd;
use crate::device_memory::ok;
use libtest_mimic::{Failed, Trial};
use rsblas::Status;
use rsblas::ffi::*;

const DEFAULT: i32 = 0;

fn is_set_and_read(back_end: BackEnd) -> Result<(), Failed> {
    const ALL: i32 = 100 + 256 + 512;
    let (session, mut mode) = (back_end.open()?, -1);
    // SAFETY: the handle is live.
    unsafe {
        ok(rsblas_get_math_mode(session.handle, &mut mode));
        assert_eq!(mode, DEFAULT);
        let taken = rsblas_set_math_mode(session.handle, ALL);
        assert_eq!(taken, if session.is_gpu { Status::Success } else { Status::InvalidValue });
        assert_eq!(rsblas_set_math_mode(session.handle, 2), Status::InvalidValue);
        ok(rsblas_get_math_mode(session.handle, &mut mode));
        assert_eq!(mode, if session.is_gpu { ALL } else { DEFAULT });
        ok(rsblas_set_math_mode(session.handle, DEFAULT));
        assert_eq!(
            rsblas_get_math_mode(session.handle, std::ptr::null_mut()),
            Status::InvalidPointer
        );
    }
    Ok(())
}

pub fn trials(back_end: BackEnd) -> Vec<Trial> {
    let mut all = single::trials(back_end);
    if let BackEnd::Cpu("portable") | BackEnd::Gpu | BackEnd::Emulated("gfx942") = back_end {
        all.push(back_end.trial("math_mode_is_set_and_read", move || is_set_and_read(back_end)));
    }
    all.into_iter().chain(double::trials(back_end)).collect()
}
