//! Each unit that this CPU has for short numbers, in blocks so small that a product takes several.

use super::block::Type::*;
use super::{ROUTINES, Types};
use crate::back_end::BackEnd;
use crate::form::Batching::Plain;
use crate::random::Random;
use libtest_mimic::{Failed, Trial};

const TUNING: &str = "low_precision_side=48,low_precision_kc=16,amx_work=0,has_fast_bf16=1,\
    gemm_thread_work=1024,thread_bytes=1024,thin_slice_depth=64,thin_slice_bytes=1";
const TYPES: [Types; 4] = [[Bf16, Bf16, F32], [I8, I32, I32], [F16, F32, F32], [E5m2, F16, F32]];

fn are_right(back_end: BackEnd, without: &str) -> Result<(), Failed> {
    // SAFETY: a CPU's test is alone in its process.
    unsafe {
        std::env::set_var("RSBLAS_CPU_WITHOUT", without);
        std::env::set_var("RSBLAS_CPU_TUNING", TUNING);
    }
    let (session, mut random) =
        (back_end.open()?, Random(crate::setting("RSBLAS_TEST_SEED").unwrap_or(0)));
    for (seed, types) in
        (0..crate::setting("RSBLAS_TEST_CASES").unwrap_or(96)).zip(TYPES.iter().cycle())
    {
        let most = random.pick(&[
            [110, 110, 150],
            [110, 110, 150],
            [5000, 4, 9],
            [4, 70, 5000],
            [400, 4, 900],
        ]);
        let sizes = most.map(|most| 1 + random.below(most));
        ROUTINES[0].run(&session, *types, sizes, (Plain, 1), seed)?;
    }
    super::small_numbers::bfloats_are_not_flushed(&session)
}

pub fn trials(back_end: BackEnd) -> Vec<Trial> {
    let lists: &[_] = match back_end {
        BackEnd::Cpu("avx512") => &["", "amx", "amx,bf16,dot"],
        BackEnd::Cpu("avx2" | "neon") => &["", "dot"],
        BackEnd::Cpu(_) => &[""],
        _ => &[],
    };
    let trial = |without: &'static str| {
        let rest = if without.is_empty() { "nothing" } else { without }.replace(',', "_");
        back_end.trial(
            &format!("settings_that_leave_out_{rest}_give_right_short_products"),
            move || are_right(back_end, without),
        )
    };
    lists.iter().copied().map(trial).collect()
}
