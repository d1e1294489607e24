//! Every 8-bit number and every subnormal 16-bit one counts as a factor, with its own value.

use super::block::Type::{self, *};
use crate::back_end::{BackEnd, Session};
use crate::device_memory::ok;
use libtest_mimic::{Failed, Trial};
use rsblas::DeviceBuffer;
use rsblas::ffi::{rsblas_gemm_ex, rsblas_set_math_mode};

/// Large enough for a tile of matrix instructions.
const ROWS: usize = 256;
const SIDE: usize = 128;
const FLUSH_SUBNORMALS: i32 = 256;

/// A's first column has the bit patterns up to 255, and the rest is zeros. B's first row is `scale`.
/// Gives the first column of their product.
fn first_column(
    session: &Session,
    [of_a, of_b]: [Type; 2],
    scale: f64,
) -> Result<Vec<f32>, Failed> {
    let bytes = |element: Type, len, entry: &dyn Fn(usize) -> u64| -> Vec<u8> {
        (0..len).flat_map(|at| entry(at).to_le_bytes().into_iter().take(element.bytes())).collect()
    };
    let mut arrays = [
        bytes(of_a, ROWS * SIDE, &|at| if at < ROWS { at as u64 } else { 0 }),
        bytes(of_b, SIDE * SIDE, &|at| if at % SIDE == 0 { of_b.encode(scale) } else { 0 }),
        bytes(F32, ROWS * SIDE, &|_| 0),
    ];
    // SAFETY: the session's handle is live.
    let send =
        |array: &Vec<u8>| DeviceBuffer::from_slice(unsafe { &*session.handle }, array).unwrap();
    let mut buffers = session.is_gpu.then(|| arrays.each_ref().map(send));
    let [a, b, d] = match &mut buffers {
        Some(buffers) => buffers.each_mut().map(|it| it.as_mut_ptr().cast()),
        None => arrays.each_mut().map(|it| it.as_mut_ptr().cast()),
    };
    let ([m, side], [one, zero]) =
        ([ROWS, SIDE].map(|it| it as i32), [&1f32, &0f32].map(|it| std::ptr::from_ref(it).cast()));
    // SAFETY: the arrays have these layouts, and outlast the wait for D.
    #[rustfmt::skip]
    ok(unsafe {
        rsblas_gemm_ex(
            session.handle, 111, 111, m, side, side, one, a, of_a as i32, m, b, of_b as i32, side,
            zero, d, F32 as i32, m, d, F32 as i32, m, F32 as i32, 0, 0, 0,
        )
    });
    let result = buffers.map_or(Ok(arrays[2].clone()), |[.., d]| d.to_vec())?;
    Ok(result.as_chunks().0[..ROWS].iter().map(|bytes| f32::from_le_bytes(*bytes)).collect())
}

fn count(back_end: BackEnd, types: [Type; 2]) -> Result<(), Failed> {
    // This keeps a subnormal bf16's product among the normal numbers of f32.
    let (session, scale) = (back_end.open()?, if types[0] == Bf16 { 2f64.powi(20) } else { 2.0 });
    for (bits, found) in (0..).zip(first_column(&session, types, scale)?) {
        let wanted = (types[0].decode(bits) * scale) as f32;
        assert!(
            found == wanted || found.is_nan() && wanted.is_nan(),
            "{bits:#x} gave {found}, not {wanted}"
        );
    }
    Ok(())
}

/// That shows that the mode reaches the faster instructions, and that the emulator flushes as they do.
fn are_flushed_on_request(back_end: BackEnd) -> Result<(), Failed> {
    let session = back_end.open()?;
    // SAFETY: the handle is live.
    ok(unsafe { rsblas_set_math_mode(session.handle, FLUSH_SUBNORMALS) });
    assert_eq!(first_column(&session, [F16; 2], 2.0)?, [0.0; ROWS]);
    Ok(())
}

pub fn trials(back_end: BackEnd) -> Vec<Trial> {
    let pairs: &[_] = match back_end {
        BackEnd::Gpu | BackEnd::Cpu("portable") | BackEnd::Emulated("gfx90a") => {
            &[[F16; 2], [Bf16; 2], [E4m3, E5m2], [E5m2, E4m3]]
        }
        BackEnd::Emulated("gfx1030" | "gfx1100") => &[[E4m3, E5m2]],
        _ => &[],
    };
    let trial = |&types: &[Type; 2]| {
        let of_a = types[0];
        back_end.trial(&format!("gemm_ex_counts_every_small_{of_a:?}").to_lowercase(), move || {
            count(back_end, types)
        })
    };
    let flushing = matches!(back_end, BackEnd::Emulated("gfx90a")).then(|| {
        back_end.trial("gemm_ex_flushes_subnormals_on_request", move || {
            are_flushed_on_request(back_end)
        })
    });
    pairs.iter().map(trial).chain(flushing).collect()
}
