//! Copies to and from a GPU, and operands there that overlap or pass 2³¹ elements.

use crate::back_end::{BackEnd, Session};
use crate::emulator;
use libtest_mimic::{Failed, Trial};
use rsblas::ffi::*;
use rsblas::{DeviceBuffer, Handle, Status};
use std::ffi::c_void;
use std::ptr::{null, null_mut};

pub fn ok(status: Status) {
    // SAFETY: the message is a C string.
    assert_eq!(status, Status::Success, "{:?}", unsafe {
        std::ffi::CStr::from_ptr(rsblas_last_error_message())
    });
}

pub fn buffer<T: rsblas::Plain>(session: &Session, len: usize) -> rsblas::Result<DeviceBuffer<T>> {
    // SAFETY: the session's handle is live.
    DeviceBuffer::zeroed(unsafe { &*session.handle }, len)
}

fn copies(back_end: BackEnd) -> Result<(), Failed> {
    let session = back_end.open()?;
    let source: Vec<u8> = (0..4000).map(|at| (at % 251 + 1) as u8).collect();
    // The size of an element; rows and columns; and the steps on the host, the GPU and the host again.
    let cases = [
        (4, [1, 9], [1, 1, 1]),
        (3, [1, 9], [2, 5, 3]),
        (16, [5, 7], [5, 5, 6]),
        (1, [5, 7], [8, 6, 5]),
    ];
    for ((size, [rows, cols], [from, on, to]), queued) in
        cases.into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let (mut device, mut back) =
            (buffer::<u8>(&session, source.len())?, vec![0u8; source.len()]);
        let (x, y, z) = (
            source.as_ptr().cast(),
            device.as_mut_ptr().cast::<c_void>(),
            back.as_mut_ptr().cast(),
        );
        // SAFETY: each array is longer than any of the cases.
        let statuses = unsafe {
            match (rows, queued) {
                (1, false) => [
                    rsblas_set_vector(cols, size, x, from, y, on),
                    rsblas_get_vector(cols, size, y, on, z, to),
                ],
                (1, true) => [
                    rsblas_set_vector_async(cols, size, x, from, y, on, null_mut()),
                    rsblas_get_vector_async(cols, size, y, on, z, to, null_mut()),
                ],
                (_, false) => [
                    rsblas_set_matrix(rows, cols, size, x, from, y, on),
                    rsblas_get_matrix(rows, cols, size, y, on, z, to),
                ],
                (_, true) => [
                    rsblas_set_matrix_async(rows, cols, size, x, from, y, on, null_mut()),
                    rsblas_get_matrix_async(rows, cols, size, y, on, z, to, null_mut()),
                ],
            }
        };
        statuses.into_iter().for_each(ok);
        let laid_out = |step: i32| {
            let byte = |at: i32| {
                let (line, within) = (at / (step * size), at % (step * size));
                if line < cols && within < rows * size {
                    source[(line * from * size + within) as usize]
                } else {
                    0
                }
            };
            (0..source.len() as i32).map(byte).collect::<Vec<_>>()
        };
        assert_eq!(device.to_vec()?, laid_out(on));
        assert_eq!(back, laid_out(to));
    }
    Ok(())
}

fn bad_copies() -> Result<(), Failed> {
    let (x, y) = ([1u8; 8].as_ptr().cast(), null_mut());
    // SAFETY: none of these gets as far as a copy.
    unsafe {
        ok(rsblas_set_vector(0, 4, null(), 1, y, 1));
        ok(rsblas_get_matrix(3, 0, 4, null(), 3, y, 3));
        assert_eq!(rsblas_set_vector(2, 4, x, 1, y, 1), Status::InvalidPointer);
        let sizes = [
            rsblas_set_vector(-1, 4, x, 1, y, 1),
            rsblas_set_vector(2, 0, x, 1, y, 1),
            rsblas_get_vector(2, 4, x, 1, y, -1),
            rsblas_get_vector_64(2, 4, x, i64::MAX, y, 1),
            rsblas_set_matrix(3, 2, 4, x, 2, y, 3),
        ];
        assert_eq!(sizes, [Status::InvalidSize; 5]);
    }
    Ok(())
}

/// Room in a leading dimension for three matrices side by side.
const NEAR: i64 = 96;

/// Runs routines of every engine on three matrices of this order, which start 32 elements apart.
///
/// # Safety
/// The handle can reach `order` columns at `a`.
unsafe fn each_engine(handle: *mut Handle, a: *mut f32, order: i64, ld: i64) -> f32 {
    let (b, c, n, one, mut dot) = (a.wrapping_add(32), a.wrapping_add(64), order, &1.0, 0.0);
    let (plain, transposed, upper, unit, left) = (111, 112, 121, 132, 141);
    // SAFETY: the caller's promise.
    unsafe {
        ok(rsblas_sgemm_64(handle, plain, transposed, n, n, n, one, a, ld, b, ld, one, c, ld));
        ok(rsblas_sgemm_strided_batched_64(
            handle, plain, plain, 2, 1, 1, one, a, 2, ld, b, 1, ld, one, c, 2, ld, n,
        ));
        ok(rsblas_sgeam_64(handle, transposed, plain, n, n, one, a, ld, one, c, ld, c, ld));
        ok(rsblas_saxpy_64(handle, n, one, a, ld, c, -ld));
        ok(rsblas_sger_64(handle, n, n, one, a, ld, b, ld, c, ld));
        ok(rsblas_ssymv_64(handle, upper, n, one, a, ld, b, ld, one, c, ld));
        for trans in [plain, transposed] {
            ok(rsblas_sgemv_64(handle, trans, n, n, one, a, ld, b, -ld, one, c, ld));
        }
        ok(rsblas_strmv_64(handle, upper, plain, unit, n, a, ld, c, ld));
        ok(rsblas_strsm_64(handle, left, upper, plain, unit, n, n, one, a, ld, b, ld));
        ok(rsblas_sdot_64(handle, n, a, ld, c, ld, &mut dot));
    }
    dot
}

/// The data is small integers, so the host's results on close columns are the exact ones.
fn far_offsets(back_end: BackEnd) -> Result<(), Failed> {
    let (session, len) = (back_end.open()?, (1 << 31) + 4096);
    let mut memory =
        matches!(back_end, BackEnd::Gpu).then(|| buffer::<f32>(&session, len)).transpose()?;
    let far = memory
        .as_mut()
        .map_or_else(|| emulator::sparse_memory(4 * len).cast(), DeviceBuffer::as_mut_ptr);
    for order in [3, 20] {
        let ld = (1 << 31) / (order - 1) + 1;
        let mut wanted: Vec<f32> =
            (0..NEAR * order).map(|at| (crate::random::mix(at as u64) % 3) as f32 - 1.0).collect();
        let mut got = vec![0f32; wanted.len()];
        // SAFETY: both arrays have that many columns.
        unsafe {
            ok(rsblas_set_matrix_64(NEAR, order, 4, wanted.as_ptr().cast(), NEAR, far.cast(), ld));
            let dot = each_engine(&mut Handle::host(), wanted.as_mut_ptr(), order, NEAR);
            assert_eq!(each_engine(session.handle, far, order, ld), dot);
            ok(rsblas_get_matrix_64(NEAR, order, 4, far.cast(), ld, got.as_mut_ptr().cast(), NEAR));
        }
        assert_eq!(got, wanted);
    }
    Ok(())
}

/// Fills a square matrix of more than 2³¹ elements, and then treats it as one vector.
fn many_elements(back_end: BackEnd) -> Result<(), Failed> {
    const ORDER: usize = 46_343;
    let (session, n, len) = (back_end.open()?, ORDER as i64, ORDER * ORDER);
    let (mut matrix, mut vectors) =
        (buffer::<f32>(&session, len)?, buffer::<f32>(&session, 9 * ORDER)?);
    vectors.write(0, &vec![1.0; 8 * ORDER])?;
    let (handle, a, ones, all) =
        (session.handle, matrix.as_mut_ptr(), vectors.as_mut_ptr(), len as i64);
    let (sums, mut index, mut value) = (ones.wrapping_add(8 * ORDER), 0, 0.0);
    // SAFETY: the operands have these sizes.
    unsafe {
        ok(rsblas_sgemm_64(handle, 111, 112, n, n, 8, &0.25, ones, n, ones, n, &0.0, a, n));
        ok(rsblas_sger_64(handle, n, n, &1.0, ones, 1, ones, 1, a, n));
        ok(rsblas_sscal_64(handle, all, &2.0, a, 1));
        for trans in [111, 112] {
            ok(rsblas_sgemv_64(handle, trans, n, n, &1.0, a, n, ones, 1, &0.0, sums, 1));
            assert!(vectors.to_vec()?[8 * ORDER..].iter().all(|&sum| sum == 6.0 * n as f32));
        }
        ok(rsblas_sscal_64(handle, all, &0.0, a, 1));
        matrix.write(len - 2, &[-4.0, 3.0])?;
        ok(rsblas_isamax_64(handle, all, a, 1, &mut index));
        assert_eq!(index, all - 1);
        ok(rsblas_snrm2_64(handle, all, a, 1, &mut value));
        assert_eq!(value, 5.0);
        ok(rsblas_sdot_64(handle, all, a, 1, a, 1, &mut value));
        assert_eq!(value, 25.0);
    }
    Ok(())
}

/// The host has the reference's results, which `tests/process` checks.
fn overlapping_vectors(back_end: BackEnd) -> Result<(), Failed> {
    const N: i32 = 3000;
    let session = back_end.open()?;
    let mut memory = buffer::<f64>(&session, 2 * N as usize + 200)?;
    let steps = [[1, 1], [-1, -1], [2, 2], [1, -1], [-2, 1]];
    for (routine, [incx, incy]) in (0..5).flat_map(|routine| steps.map(|it| (routine, it))) {
        for shift in [-70, -1, 0, 1, 2] {
            // SAFETY: both vectors lie within the array.
            let call = |handle, start: *mut f64| unsafe {
                let (x, y) = (start.add(100), start.offset(100 + shift));
                ok(match routine {
                    0 => rsblas_dcopy(handle, N, x, incx, y, incy),
                    1 => rsblas_dswap(handle, N, x, incx, y, incy),
                    2 => rsblas_daxpy(handle, N, &-1.0, x, incx, y, incy),
                    3 => rsblas_drot(handle, N, x, incx, y, incy, &0.0, &1.0),
                    _ => rsblas_drotm(
                        handle,
                        N,
                        x,
                        incx,
                        y,
                        incy,
                        [-1.0, 0.0, -1.0, 1.0, 0.0].as_ptr(),
                    ),
                });
            };
            let mut wanted = Vec::from_iter((0..memory.len()).map(|at| (at * 7 % 23) as f64));
            memory.write(0, &wanted)?;
            call(&mut Handle::host(), wanted.as_mut_ptr());
            call(session.handle, memory.as_mut_ptr());
            assert!(
                memory.to_vec()? == wanted,
                "routine {routine}, steps {incx} and {incy}, shift {shift}"
            );
        }
    }
    Ok(())
}

pub fn trials(back_end: BackEnd) -> Vec<Trial> {
    if !back_end.is_gpu() || back_end.long_batches().is_empty() {
        return Vec::new();
    }
    let huge = back_end
        .trial("operands_may_have_more_than_2_to_the_31_elements", move || many_elements(back_end));
    vec![
        back_end.trial("set_and_get_move_only_the_elements", move || copies(back_end)),
        back_end.trial("set_and_get_refuse_bad_sizes_and_pointers", bad_copies),
        back_end.trial("overlapping_vectors_get_the_sequential_loop_s_result", move || {
            overlapping_vectors(back_end)
        }),
        back_end.trial("offsets_may_pass_2_to_the_31", move || far_offsets(back_end)),
        if matches!(back_end, BackEnd::Gpu) { huge } else { huge.with_ignored_flag(true) },
    ]
}
