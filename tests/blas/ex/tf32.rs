//! TF32 as `gemm_ex`'s compute type.

use super::block::Type::F32;
use crate::back_end::{BackEnd, Session};
use crate::device_memory::ok;
use libtest_mimic::{Failed, Trial};
use rsblas::DeviceBuffer;
use rsblas::ffi::rsblas_gemm_ex;

const TF32: i32 = 400;
/// TF32 makes it 1, whether it rounds or truncates. The sums of it below are exact in `f32`.
const FINE: f32 = 1.0 + 1.0 / 4096.0;

/// The mean term of an entry of (all `FINE`)ᵀ (all ones).
fn mean_term(session: &Session, side: usize, compute: i32) -> Result<f32, Failed> {
    let mut arrays = [FINE, 1.0, f32::NAN].map(|value| vec![value; side * side]);
    // SAFETY: the session's handle is live.
    let send =
        |array: &Vec<f32>| DeviceBuffer::from_slice(unsafe { &*session.handle }, array).unwrap();
    let mut buffers = session.is_gpu.then(|| arrays.each_ref().map(send));
    let [a, b, d] = match &mut buffers {
        Some(buffers) => buffers.each_mut().map(|it| it.as_mut_ptr().cast()),
        None => arrays.each_mut().map(|it| it.as_mut_ptr().cast()),
    };
    let (n, single, scalars) = (side as i32, F32 as i32, [1.0 / side as f32, 0.0]);
    let [alpha, beta] = scalars.each_ref().map(|it| std::ptr::from_ref(it).cast());
    // SAFETY: the arrays have these layouts, and outlast the wait for D.
    #[rustfmt::skip]
    ok(unsafe {
        rsblas_gemm_ex(
            session.handle, 112, 111, n, n, n, alpha, a, single, n, b, single, n, beta, d, single,
            n, d, single, n, compute, 0, 0, 0,
        )
    });
    let result = buffers.map_or(Ok(arrays[2].clone()), |[.., d]| d.to_vec())?;
    assert!(result.iter().all(|entry| *entry == result[0]));
    Ok(result[0])
}

fn rounds_on_hopper_alone(back_end: BackEnd) -> Result<(), Failed> {
    let session = back_end.open()?;
    // SAFETY: the session's handle is live.
    let hopper = unsafe { &*session.handle }.device_name().contains("(sm_90");
    let (side, wanted) = if hopper { (2048, 1.0) } else { (16, FINE) };
    assert_eq!(mean_term(&session, side, TF32)?, wanted);
    assert_eq!(mean_term(&session, side, F32 as i32)?, FINE);
    Ok(())
}

pub fn trial(back_end: BackEnd) -> Option<Trial> {
    let name = "gemm_ex_in_tf32_rounds_that_call_s_factors_on_hopper_alone";
    back_end.takes_all().then(|| back_end.trial(name, move || rounds_on_hopper_alone(back_end)))
}
