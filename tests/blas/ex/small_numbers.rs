//! Every 8-bit number and every subnormal 16-bit one counts as a factor, with its own value.

use super::block::Type::{self, *};
use crate::back_end::{BackEnd, Session};
use crate::device_memory::ok;
use crate::emulator;
use libtest_mimic::{Failed, Trial};
use rsblas::DeviceBuffer;
use rsblas::ffi::{rsblas_gemm_ex, rsblas_set_math_mode};

/// Large enough for a tile of matrix instructions, and for every 8-bit pattern.
const SIDE: usize = 256;
const FLUSH_SUBNORMALS: i32 = 256;

/// Multiplies two squares, whose bits are given by A's row or B's column, and by k.
fn product(
    session: &Session,
    [of_a, of_b]: [Type; 2],
    a: impl Fn(usize, usize) -> u64,
    b: impl Fn(usize, usize) -> u64,
) -> Result<Vec<f32>, Failed> {
    let bytes = |element: Type, entry: &dyn Fn(usize, usize) -> u64| -> Vec<u8> {
        let entries = (0..SIDE * SIDE).map(|at| entry(at % SIDE, at / SIDE));
        entries.flat_map(|bits| bits.to_le_bytes().into_iter().take(element.bytes())).collect()
    };
    let mut arrays = [bytes(of_a, &a), bytes(of_b, &|k, j| b(j, k)), bytes(F32, &|_, _| 0)];
    // SAFETY: the session's handle is live.
    let send =
        |array: &Vec<u8>| DeviceBuffer::from_slice(unsafe { &*session.handle }, array).unwrap();
    let mut buffers = session.is_gpu.then(|| arrays.each_ref().map(send));
    let [a, b, d] = match &mut buffers {
        Some(buffers) => buffers.each_mut().map(|it| it.as_mut_ptr().cast()),
        None => arrays.each_mut().map(|it| it.as_mut_ptr().cast()),
    };
    let (n, [one, zero]) = (SIDE as i32, [&1f32, &0f32].map(|it| std::ptr::from_ref(it).cast()));
    // SAFETY: the arrays have these layouts, and outlast the wait for D.
    #[rustfmt::skip]
    ok(unsafe {
        rsblas_gemm_ex(
            session.handle, 111, 111, n, n, n, one, a, of_a as i32, n, b, of_b as i32, n,
            zero, d, F32 as i32, n, d, F32 as i32, n, F32 as i32, 0, 0, 0,
        )
    });
    let result = buffers.map_or(Ok(arrays[2].clone()), |[.., d]| d.to_vec())?;
    Ok(result.as_chunks().0.iter().map(|bytes| f32::from_le_bytes(*bytes)).collect())
}

/// A factor whose first k has the bit patterns up to 255, and the rest zeros.
fn patterns(row: usize, k: usize) -> u64 {
    if k == 0 { row as u64 } else { 0 }
}

/// `work` must launch a kernel with this unit and operand last, if the card is emulated. A kernel
/// that failed its trial would otherwise go unseen behind the one that takes its place.
fn runs_on(unit: Option<&str>, work: impl FnOnce() -> Result<(), Failed>) -> Result<(), Failed> {
    let Some(unit) = unit else { return work() };
    let kernels = emulator::kernels(work)?;
    let last = kernels.iter().rfind(|name| name.contains("_warps"));
    assert!(last.is_some_and(|name| name.contains(&format!("_{unit}"))), "{kernels:?}");
    Ok(())
}

/// Multiplies each of A's patterns by each of B's for FP8, and else by one number.
fn count(session: &Session, types @ [of_a, of_b]: [Type; 2]) -> Result<(), Failed> {
    // This keeps a subnormal bf16's product among the normal numbers of f32.
    let scale = of_b.encode(if of_a == Bf16 { 2f64.powi(20) } else { 2.0 });
    let b = |j, k| if of_b.bytes() == 1 || k > 0 { patterns(j, k) } else { scale };
    for (at, found) in product(session, types, patterns, b)?.into_iter().enumerate() {
        let (a, b) = (patterns(at % SIDE, 0), b(at / SIDE, 0));
        let wanted = (of_a.decode(a) * of_b.decode(b)) as f32;
        assert!(
            found == wanted || found.is_nan() && wanted.is_nan(),
            "{a:#x} times {b:#x} gave {found}, not {wanted}"
        );
    }
    Ok(())
}

/// Neither a subnormal factor, nor a subnormal sum of products of normal ones.
pub(super) fn bfloats_are_not_flushed(session: &Session) -> Result<(), Failed> {
    count(session, [Bf16; 2])?;
    // Each row has another exponent, and the two terms cancel but for their last bits.
    let (near_one, size) = (1.0 + 2f64.powi(-7), |row: usize| 2f64.powi(-30 - row as i32 / 4));
    let terms = |row, k, second: f64| match k {
        0 => Bf16.encode(near_one * size(row)),
        1 => Bf16.encode(second * size(row)),
        _ => 0,
    };
    let a = |i, k| terms(i, k, -1.0 - 2f64.powi(-6));
    for (at, found) in
        product(session, [Bf16; 2], a, |j, k| terms(j, k, 1.0))?.into_iter().enumerate()
    {
        let wanted = 2f64.powi(-14) * size(at % SIDE) * size(at / SIDE);
        assert!(wanted < 2f64.powi(-149) || found == wanted as f32, "{found:e}, not {wanted:e}");
    }
    Ok(())
}

/// That shows that the mode reaches the faster instructions, and that the emulator flushes as they do.
fn are_flushed_on_request(back_end: BackEnd) -> Result<(), Failed> {
    let (session, two) = (back_end.open()?, F16.encode(2.0));
    // SAFETY: the handle is live.
    ok(unsafe { rsblas_set_math_mode(session.handle, FLUSH_SUBNORMALS) });
    assert!(product(&session, [F16; 2], patterns, |_, _| two)?.iter().all(|it| *it == 0.0));
    Ok(())
}

/// A sum of 14 bits would lose the ones that come 128 terms after the first, which is 2¹⁶.
fn outlast_a_large_term(session: &Session) -> Result<(), Failed> {
    let [large, one] = [256.0, 1.0].map(|it| E4m3.encode(it));
    let entry = |_, k| match k {
        0 => large,
        1..128 => 0,
        _ => one,
    };
    let sums = product(session, [E4m3; 2], entry, entry)?;
    assert_eq!(sums.into_iter().find(|sum| *sum != 65536.0 + 128.0), None);
    Ok(())
}

fn short_sums_fail_the_trial(back_end: BackEnd) -> Result<(), Failed> {
    // SAFETY: an emulated card's test is alone in its process.
    unsafe {
        std::env::set_var("HIPEMU_SHORT_FP8_SUMS", "1");
        // The cache may hold a pass.
        std::env::set_var("RSBLAS_CACHE_DIR", "/dev/null/none");
    }
    let session = back_end.open()?;
    runs_on(Some("fma"), || outlast_a_large_term(&session))
}

/// The types that a back end is tried with, and the unit that an emulated card is to use for them.
fn cases(back_end: BackEnd) -> Vec<([Type; 2], Option<&'static str>)> {
    let (halves, mixed) = ([[F16; 2], [Bf16; 2]], [[E4m3, E5m2], [E5m2, E4m3]]);
    let (e4m3, e5m2) = ([[E4m3; 2], mixed[0]], [[E5m2; 2], mixed[1]]);
    let groups: &[(&[_], _)] = match back_end {
        BackEnd::Gpu | BackEnd::Cpu("portable") => &[(&halves, ""), (&e4m3, ""), (&e5m2, "")],
        BackEnd::Emulated("gfx90a") => &[(&halves, "mfma_f32"), (&mixed[1..], "mfma_bf16")],
        BackEnd::Emulated("gfx942") => &[(&e4m3[..1], "mfma_e4m3"), (&mixed[..1], "mfma_bf16")],
        BackEnd::Emulated("gfx950") => &[(&e4m3, "mfma_e4m3"), (&e5m2, "mfma_e5m2")],
        BackEnd::Emulated("gfx1030") => &[(&halves[..1], "dot_f16"), (&mixed[..1], "fma")],
        BackEnd::Emulated("gfx1100") => &[(&mixed[..1], "wmma_bf16")],
        BackEnd::Emulated("gfx1170") => &[(&mixed[..1], "wmma_e4m3")],
        BackEnd::Emulated("gfx1201") => &[(&e4m3, "wmma_e4m3"), (&e5m2, "wmma_e5m2")],
        _ => &[],
    };
    let mut cases = Vec::new();
    for &(pairs, unit) in groups {
        cases.extend(pairs.iter().map(|types| (*types, (!unit.is_empty()).then_some(unit))));
    }
    cases
}

pub fn trials(back_end: BackEnd) -> Vec<Trial> {
    let mut trials = Vec::new();
    for (types @ [a, b], unit) in cases(back_end) {
        let name = format!("gemm_ex_counts_every_small_{a:?}_times_{b:?}").to_lowercase();
        trials.push(back_end.trial(&name, move || {
            let session = back_end.open()?;
            runs_on(unit, || count(&session, types))
        }));
    }
    type Test = fn(BackEnd) -> Result<(), Failed>;
    let (name, test): (_, Test) = match back_end {
        BackEnd::Emulated("gfx90a") => ("flushes_subnormals_on_request", are_flushed_on_request),
        BackEnd::Emulated("gfx1201") => ("shuns_short_fp8_sums", short_sums_fail_the_trial),
        BackEnd::Gpu => ("keeps_small_fp8_terms", |on| outlast_a_large_term(&on.open()?)),
        _ => return trials,
    };
    trials.push(back_end.trial(&format!("gemm_ex_{name}"), move || test(back_end)));
    trials
}
