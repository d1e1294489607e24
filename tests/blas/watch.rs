//! The logs of calls and the check for NaN and Inf. Both are settings of the whole process.

use crate::back_end::{BackEnd, Session};
use crate::call::{Arg, Call};
use crate::case::Case;
use crate::device_memory::{buffer, ok};
use crate::draw::Draw;
use crate::form::{Batching, Form};
use crate::operand::Storage;
use crate::oracle::Num;
use crate::routines::{self, Routine};
use libtest_mimic::{Failed, Trial};
use rsblas::ffi::*;
use rsblas::{Complex32, Status};
use std::ffi::CString;
use std::path::PathBuf;

/// All that a call must not read holds NaN, so its passing shows that the check skips that.
fn check_routine(session: &Session, routine: &Routine, seed: u64) -> Result<(), Failed> {
    let names: Vec<_> = routine.names().collect();
    let (precision, name) = &names[seed as usize % names.len()];
    let batching = [Batching::Strided, Batching::Pointers][seed as usize / 4 % 2];
    let (precision, form) = (*precision, Form::Handle { batching, wide: false });
    if !Form::all_of(name, true).contains(&form) {
        return Ok(());
    }
    let case = Case {
        sizes: if session.is_gpu { [3, 2, 1] } else { [3, 5, 2] },
        count: 2,
        seed,
        aligned: false,
        device_scalars: true,
        nulls: false,
    };
    let make = || {
        let member = |member| (routine.build)(&mut Draw::new(case, precision, form, member));
        Call { name, precision, form, case, members: (0..2).map(member).collect() }
    };
    let clean = make();
    clean.verify(session).map_err(|why| format!("{clean}: {why}"))?;
    // A host knows when a call has nothing to do.
    let idle = |(_, arg): &(_, Arg)| matches!(arg, Arg::Coef(coef) if !coef.matters() || coef.num.value == 1.0.into());
    for position in
        (0..clean.members[0].args.len()).filter(|_| !clean.members[0].args.iter().any(idle))
    {
        let mut call = make();
        let (argument, Arg::Array(array)) = &mut call.members[1].args[position] else { continue };
        let (argument, mut last) = (*argument, None);
        // A unit diagonal may be an output and no input, so it is the last choice.
        array.for_each_stored(|cell @ (i, j), offset| {
            if i != j || last.is_none() {
                last = Some((cell, offset));
            }
        });
        let skipped = matches!(array.storage, Storage::Vector { inc: ..=0 })
            && routine.family().starts_with("scal");
        let Some((cell, offset)) = last.filter(|_| array.read && !skipped && argument != "param")
        else {
            continue;
        };
        array.value[cell] = Num::real(f64::INFINITY);
        let wanted = format!("input {argument} holds Inf at element {offset} of member 1");
        match call.verify(session) {
            Err(why) if why.starts_with("status 13") && why.ends_with(&wanted) => {}
            other => return Err(format!("{call}: expected {wanted:?}, got {other:?}").into()),
        }
    }
    Ok(())
}

fn inputs(back_end: BackEnd) -> Result<(), Failed> {
    let session = back_end.open()?;
    ok(rsblas_set_check_numerics(4));
    // The tests of these two feed them numbers that are not finite.
    let plain = |it: &Routine| {
        it.behaviour == routines::MATCHES && !matches!(it.family(), "rotg" | "rotmg")
    };
    for routine in routines::all().into_iter().filter(plain) {
        // On the emulator, other types and options would each compile a kernel.
        (0..if back_end.is_gpu() { 1 } else { 24 })
            .try_for_each(|seed| check_routine(&session, &routine, seed))?;
    }
    Ok(())
}

fn outputs(back_end: BackEnd) -> Result<(), Failed> {
    let (session, mut on_host) = (back_end.open()?, [Half { data: 0x3c00 }, Half { data: 0x7000 }]);
    let mut device = session.is_gpu.then(|| buffer::<u8>(&session, 4)).transpose()?;
    let x = device.as_mut().map_or(on_host.as_mut_ptr(), |device| device.as_mut_ptr().cast());
    device.iter_mut().try_for_each(|device| device.write(0, &[0, 0x3c, 0, 0x70]))?;
    let mut result = Half { data: 0 };
    // SAFETY: x has two elements, and the message is a C string.
    unsafe {
        for (mode, status) in
            [(0, Status::Success), (2, Status::Success), (4, Status::CheckNumericsFail)]
        {
            ok(rsblas_set_check_numerics(mode));
            assert_eq!(rsblas_hdot(session.handle, 2, x, 1, x, 1, &mut result), status);
        }
        let message = std::ffi::CStr::from_ptr(rsblas_last_error_message());
        assert_eq!(message, c"rsblas_hdot: output result holds Inf at element 0");
    }
    assert_eq!(rsblas_set_check_numerics(1), Status::InvalidValue);
    Ok(())
}

/// Starts a log in a new file.
fn start(log: i32) -> PathBuf {
    let path =
        PathBuf::from(format!("{}/log-{}-{log}", env!("CARGO_TARGET_TMPDIR"), std::process::id()));
    std::fs::write(&path, "").unwrap();
    let text = CString::new(path.to_str().unwrap()).unwrap();
    // SAFETY: both are C strings.
    unsafe {
        ok(rsblas_start_log(log, text.as_ptr()));
        assert_eq!(rsblas_start_log(log, c"elsewhere".as_ptr()), Status::InvalidValue);
    }
    path
}

fn finish(path: PathBuf) -> Result<Vec<String>, Failed> {
    let text = std::fs::read_to_string(&path)?;
    std::fs::remove_file(path)?;
    Ok(text.lines().map(String::from).collect())
}

fn host_logs() -> Result<(), Failed> {
    let (trace, bench) = (start(1), start(2));
    let (a, mut c, alpha) = ([0f32; 64].as_ptr(), [0f32; 64], Complex32::new(0.1, -2.0));
    let (c, alpha) = (c.as_mut_ptr(), (&raw const alpha).cast());
    // SAFETY: the arrays are long enough.
    unsafe {
        sscal_(&3, &0.1, c, &2);
        cblas_sgemm(101, 112, 111, 2, 3, 4, 1.0, a, 5, a, 6, 0.0, c, 7);
        cblas_cgemv(101, 111, 2, 3, alpha, a.cast(), 4, a.cast(), 1, alpha, c.cast(), -1);
        cblas_strsm(101, 141, 121, 112, 132, 2, 3, 1.0, a, 2, c, 3);
        cblas_sgemm_batch_strided(102, 111, 111, 1, 1, 1, 1.0, a, 1, 2, a, 1, 3, 0.0, c, 1, 4, 5);
        cblas_saxpby(2, 1.0, a, 1, 2.0, c, 1);
        cblas_somatcopy(101, 112, 2, 3, 1.0, a, 4, c, 5);
        cblas_cimatcopy(102, 114, 1, 2, alpha, c.cast(), 3, 3);
        cblas_dsdot(2, a, 1, a, 3);
        cblas_scopy(2, a, 0, c, 1);
        cblas_snrm2(2, a, -1);
        cblas_sscal(0, 2.0, c, 1);
    }
    let trace = finish(trace)?;
    assert_eq!(
        (trace.len(), &trace[0]),
        (12, &format!("rsblas: sscal_(n=3, alpha=0.1, x={c:p}, incx=2)"))
    );
    let wanted = [
        "-f scal -r f32_r -n 3 --alpha 0.1 --incx 2",
        "-f gemm -r f32_r --transposeB T --transposeA N -n 2 -m 3 -k 4 --alpha 1.0 --ldb 5 --lda 6 \
         --beta 0.0 --ldc 7",
        "-f gemv -r f32_c --transposeA T -n 2 -m 3 --alpha 0.1 --alphai -2.0 --lda 4 --incx 1 \
         --beta 0.1 --betai -2.0 --incy -1",
        "-f trsm -r f32_r --side R --uplo L --transposeA T --diag U -n 2 -m 3 --alpha 1.0 --lda 2 \
         --ldb 3",
        "-f gemm_strided_batched -r f32_r --transposeA N --transposeB N -m 1 -n 1 -k 1 --alpha 1.0 \
         --lda 1 --stride_a 2 --ldb 1 --stride_b 3 --beta 0.0 --ldc 1 --stride_c 4 --batch_count 5",
        "-f axpby -r f32_r -n 2 --alpha 1.0 --incx 1 --beta 2.0 --incy 1",
        "-f omatcopy -r f32_r --transposeA T -n 2 -m 3 --alpha 1.0 --lda 4 --ldb 5",
    ];
    let mut wanted = wanted.map(|flags| format!("rsblas-bench {flags}")).to_vec();
    wanted.push("# cblas_cimatcopy(layout=C, trans=R, rows=1, cols=2, lda=3, ldb=3)".into());
    wanted.push("rsblas-bench -f dsdot -r f32_r -n 2 --incx 1 --incy 3".into());
    wanted.push("# cblas_scopy(n=2, incx=0, incy=1)".into());
    wanted.push("# cblas_snrm2(n=2, incx=-1)".into());
    assert_eq!(finish(bench)?, wanted);
    Ok(())
}

fn device_scalars(back_end: BackEnd) -> Result<(), Failed> {
    let (session, trace) = (back_end.open()?, start(1));
    let mut numbers = buffer::<f32>(&session, 3)?;
    numbers.write(0, &[1.0, 2.0, -0.75])?;
    let x = numbers.as_mut_ptr();
    // SAFETY: x has two elements, and alpha follows them.
    unsafe {
        ok(rsblas_set_pointer_mode(session.handle, 1));
        ok(rsblas_scal_ex(session.handle, 2, x.add(2).cast(), 151, x.cast(), 151, 1, 151));
    }
    let wanted = format!(
        "rsblas: rsblas_scal_ex(n=2, alpha=-0.75, alpha_type=f32_r, x={x:p}, x_type=f32_r, incx=1, \
         execution_type=f32_r)"
    );
    assert_eq!(finish(trace)?, [wanted]);
    Ok(())
}

/// Neither a scalar on the device nor an operand can be looked at, and the capture must survive.
fn in_a_capture(back_end: BackEnd) -> Result<(), Failed> {
    let (session, trace) = (back_end.open()?, start(1));
    let mut numbers = buffer::<f32>(&session, 2)?;
    numbers.write(0, &[f32::NAN, 2.0])?;
    let x = numbers.as_mut_ptr();
    ok(rsblas_set_check_numerics(4));
    // SAFETY: the stream is live, x has one element, and alpha follows it.
    crate::emulator::capture(|stream| unsafe {
        ok(rsblas_set_stream(session.handle, stream));
        ok(rsblas_set_pointer_mode(session.handle, 1));
        ok(rsblas_sscal(session.handle, 1, x.add(1), x, 1));
    });
    let alpha = x.wrapping_add(1);
    assert_eq!(
        finish(trace)?,
        [format!("rsblas: rsblas_sscal(n=1, alpha=*{alpha:p}, x={x:p}, incx=1)")]
    );
    Ok(())
}

/// A real GPU's tests share one process, so it has none of these.
pub fn trials(back_end: BackEnd) -> Vec<Trial> {
    let trial = |name, test: fn(BackEnd) -> Result<(), Failed>| {
        back_end.trial(name, move || test(back_end))
    };
    let mut trials = match back_end {
        BackEnd::Cpu("portable") => {
            vec![trial("logs_describe_calls_on_every_interface", |_| host_logs())]
        }
        BackEnd::Emulated("gfx942") => vec![
            trial("logs_show_a_scalar_that_is_on_the_device", device_scalars),
            trial("logs_and_the_numerics_check_leave_a_capture_alone", in_a_capture),
        ],
        _ => return Vec::new(),
    };
    trials.push(trial("numerics_check_names_each_input_and_skips_what_is_not_read", inputs));
    trials.push(trial("numerics_check_names_an_output_that_overflowed", outputs));
    trials
}
