//! Each routine at the sizes that break other libraries: long batches, empty sums and wide matrices.

use crate::back_end::{BackEnd, Session};
use crate::call::Call;
use crate::case::{Case, Extent};
use crate::device_memory::{buffer, ok};
use crate::draw::Draw;
use crate::emulator;
use crate::form::{Batching, Form};
use crate::routines::Routine;
use libtest_mimic::{Failed, Trial};
use rsblas::ffi::rsblas_set_workspace;

/// A long batch repeats this many members, a prime so that no power of two lines up with them.
const DISTINCT: usize = 7;

/// Checks one call. Its seed also picks the precision.
fn verify(
    session: &Session,
    routine: &Routine,
    (batching, count): (Batching, usize),
    sizes: [usize; 3],
    seed: u64,
) -> Result<(), Failed> {
    let names: Vec<_> = routine.names().collect();
    let (precision, name) = &names[seed as usize % names.len()];
    let form = Form::Handle { batching, wide: false };
    let case = Case { sizes, count, seed, aligned: false, device_scalars: true, nulls: false };
    let member = |member| {
        let mut draw = Draw::new(case, *precision, form, member);
        draw.ordinary = true;
        (routine.build)(&mut draw)
    };
    let members = (0..count.min(DISTINCT)).map(member).collect();
    let call = Call { name, precision: *precision, form, case, members };
    Ok(call.verify(session).map_err(|why| format!("{call}, {count} of them: {why}"))?)
}

fn long_batches(back_end: BackEnd, routine: &Routine) -> Result<(), Failed> {
    let session = back_end.open()?;
    let batchings = [Batching::Strided, Batching::Pointers, Batching::Strided];
    // The longest goes in the first precision, which has the smallest elements.
    let mut batches =
        batchings.into_iter().zip(back_end.long_batches().iter().copied()).zip([1, 3, 0]);
    batches.try_for_each(|(batch, seed)| verify(&session, routine, batch, [3, 2, 1], seed))
}

fn launches(back_end: BackEnd, routine: &Routine) -> Result<(), Failed> {
    let session = back_end.open()?;
    // The checks of a call make it twice.
    let launches = |batch| {
        emulator::launches(|| verify(&session, routine, batch, [3, 2, 1], 0)).map(|all| all / 2)
    };
    // The first use of a matrix kernel is preceded by its proof.
    launches((Batching::Strided, 19))?;
    let steps = match routine.family() {
        // Two terms, or a copy first.
        "syr2k" | "her2k" | "trmm" => 2,
        "trtri" => launches((Batching::Plain, 1))?,
        _ => 1,
    };
    for batching in [Batching::Strided, Batching::Pointers] {
        assert_eq!(launches((batching, 19))?, steps, "launches for {batching:?}");
    }
    Ok(())
}

fn empty_sums(back_end: BackEnd, routine: &Routine) -> Result<(), Failed> {
    let session = back_end.open()?;
    verify(&session, routine, (Batching::Plain, 1), [37, 21, 0], 0)?;
    verify(&session, routine, (Batching::Pointers, 2), [37, 21, 0], 4)
}

/// So many members that no block splits its k, which the diagonal's tile then takes in halves.
fn long_diagonals(back_end: BackEnd, routine: &Routine) -> Result<(), Failed> {
    let session = back_end.open()?;
    (0..2)
        .try_for_each(|seed| verify(&session, routine, (Batching::Strided, 300), [0, 3, 65], seed))
}

/// With up to 32 columns in a block, a GPU's are more than a grid's 65535 rows.
fn many_columns(back_end: BackEnd, routine: &Routine) -> Result<(), Failed> {
    let n = if matches!(back_end, BackEnd::Gpu) { 65536 * 32 + 1 } else { 65537 };
    let sizes = if routine.extent == Extent::SquareProduct { [0, 2, n] } else { [2, n, 5] };
    verify(&back_end.open()?, routine, (Batching::Plain, 1), sizes, 0)
}

/// A GPU writes out such a factor, and in this little workspace only by halves.
fn large_mirrored_factors(back_end: BackEnd, routine: &Routine) -> Result<(), Failed> {
    let (session, bytes) = (back_end.open()?, 400 << 10);
    let mut workspace = buffer::<u8>(&session, bytes)?;
    // SAFETY: the handle is live, and the workspace outlasts the calls' checks.
    ok(unsafe { rsblas_set_workspace(session.handle, workspace.as_mut_ptr().cast(), bytes) });
    (0..if matches!(back_end, BackEnd::Gpu) { 12 } else { 1 })
        .try_for_each(|seed| verify(&session, routine, (Batching::Plain, 1), [309, 317, 0], seed))
}

/// Enough members that several share a block, and each is too large for a thread to a row.
fn crowds(back_end: BackEnd, routine: &Routine) -> Result<(), Failed> {
    let (session, shapes) = (back_end.open()?, [[72, 60, 0], [21, 200, 0], [131, 52, 0]]);
    (0..if matches!(back_end, BackEnd::Gpu) { 24 } else { 4 }).try_for_each(|seed| {
        let batching = [Batching::Strided, Batching::Pointers][seed as usize / 2 % 2];
        verify(&session, routine, (batching, 19), shapes[seed as usize % 3], seed)
    })
}

/// For a routine of the handle API.
pub fn trials(back_end: BackEnd, routine: Routine) -> Vec<Trial> {
    let (family, emulated) = (routine.family(), matches!(back_end, BackEnd::Emulated(_)));
    let mut trials = Vec::new();
    let mut add = |behaviour, slow: bool, test: fn(BackEnd, &Routine) -> Result<(), Failed>| {
        let trial =
            back_end.trial(&format!("{family}_{behaviour}"), move || test(back_end, &routine));
        trials.push(if slow { trial.with_ignored_flag(true) } else { trial });
    };
    if back_end.long_batches().is_empty() {
        return trials;
    }
    // The emulator takes seconds for each, unless many members share a block.
    let slow = emulated && !matches!(family, "axpy" | "dot" | "gemm" | "ger");
    add("takes_long_batches", slow, long_batches);
    if emulated {
        add("launches_a_batch_at_once", false, launches);
    }
    if matches!(family, "gemm" | "gemmt") || family.contains("rk") || family.ends_with("r2k") {
        add("with_no_terms_scales_by_beta", false, empty_sums);
    }
    if matches!(family, "symm" | "hemm") && back_end.is_gpu() {
        add("takes_a_large_factor_in_little_workspace", false, large_mirrored_factors);
    }
    if family == "gemv" && back_end.is_gpu() {
        add("takes_many_members_of_middling_size", false, crowds);
    }
    if family == "herk" {
        add("sums_long_diagonals", false, long_diagonals);
    }
    if matches!(family, "gemv" | "ger" | "gemm" | "geam" | "dgmm" | "symm" | "trmm" | "trsm") {
        add("takes_very_many_columns", slow, many_columns);
    }
    trials
}
