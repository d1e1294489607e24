//! `sgemm` and `cgemm` from bf16 slices and in TF32, beside the same calls in the default mode.

use super::DEFAULT;
use super::problem::{ADJOINT, GAP, PLAIN, TRANSPOSED, same};
use crate::back_end::{BackEnd, Session};
use crate::device_memory::ok;
use crate::ex::large::plans;
use crate::random::Random;
use libtest_mimic::{Failed, Trial};
use rsblas::ffi::*;
use rsblas::{Complex32, Complex64};

const SPLIT: i32 = 100;
const TF32: i32 = 1;
type Problem = super::problem::Problem<f32>;

impl Problem {
    /// Entries have all 24 bits, and exponents within `spread` of zero.
    fn new(
        complex: bool,
        operations: [i32; 2],
        sizes: [usize; 3],
        count: usize,
        spread: usize,
    ) -> Self {
        let mut random = Random(spread as u64);
        Self::with(complex, operations, sizes, count, |_, _, _| {
            let exponent = (127 - spread + random.below(2 * spread + 1)) << 23;
            f32::from_bits((random.below(2) << 31 | exponent | random.below(1 << 23)) as u32)
        })
    }

    /// For each result, and then for a plain loop in single precision: the root of the mean square
    /// and the largest of the errors, each over the size of its entry's terms.
    fn errors(&self, [split, native]: [&[Complex32]; 2]) -> [[f64; 2]; 3] {
        let wide = |x: Complex32| Complex64::new(x.re.into(), x.im.into());
        let ([m, n, k], [alpha, beta], mut errors) =
            (self.sizes, self.coefficients, [[0f64; 2]; 3]);
        let cells = self.count * m * n;
        for (member, j, i) in (0..cells).map(|at| (at / (m * n), at / m % n, at % m)) {
            let (mut plain, mut sum, mut size) = (Complex32::ZERO, Complex64::ZERO, 0.0);
            for p in 0..k {
                let (a, b) = (self.entry(0, member, i, p), self.entry(1, member, p, j));
                let term = wide(a) * wide(b);
                (plain, sum, size) = (plain + a * b, sum + term, size + term.l1_norm());
            }
            let at = self.offset(2, member, i, j);
            let old = if beta == Complex32::ZERO { beta } else { self.arrays[2][at] };
            let kept = wide(beta) * wide(old);
            let (wanted, size) =
                (wide(alpha) * sum + kept, wide(alpha).l1_norm() * size + kept.l1_norm());
            for (got, [squares, worst]) in
                [split[at], native[at], alpha * plain + beta * old].into_iter().zip(&mut errors)
            {
                let error = (wide(got) - wanted).l1_norm() / size;
                (*squares, *worst) = (*squares + error * error, worst.max(error));
            }
        }
        errors.map(|[squares, worst]| [(squares / cells as f64).sqrt(), worst])
    }
}

/// Whether the GPU has matrix instructions for bf16.
fn has_the_mode(session: &Session) -> bool {
    // SAFETY: the session's handle is live.
    let name = unsafe { &*session.handle }.device_name();
    let target = name.rsplit(['(', ')']).nth(1).unwrap();
    rsblas::GpuKernel::all_for(target)
        .unwrap()
        .iter()
        .any(|it| it.name().starts_with("rsblas_split_bf16"))
}

fn is_accurate(back_end: BackEnd) -> Result<(), Failed> {
    let (session, real_card) = (back_end.open()?, matches!(back_end, BackEnd::Gpu));
    let mut problems = vec![
        Problem {
            device_scalars: true,
            ..Problem::new(false, [PLAIN, PLAIN], [131, 129, 300], 1, 47)
        },
        Problem::new(true, [ADJOINT, TRANSPOSED], [129, 130, 139], 1, 20),
    ];
    if back_end.takes_all() {
        // This workspace takes a quarter of each member at a time.
        let mut in_blocks = Problem::new(false, [TRANSPOSED, TRANSPOSED], [140, 133, 128], 2, 0);
        (in_blocks.workspace, in_blocks.coefficients[1]) = (Some(1 << 19), Complex32::ZERO);
        in_blocks.arrays[2].fill(f32::NAN.into());
        // Terms of one sign, and a C that dwarfs them.
        let mut positive = Problem::new(false, [PLAIN, TRANSPOSED], [128, 128, 1030], 1, 1);
        positive.arrays.iter_mut().flatten().for_each(|x| x.re = x.re.abs());
        positive.arrays[2].iter_mut().step_by(2).for_each(|x| *x *= 1e5);
        let conjugated = Problem::new(true, [PLAIN, ADJOINT], [128, 131, 128], 1, 47);
        problems.extend([
            in_blocks,
            positive,
            Problem { device_scalars: true, workspace: Some(1 << 19), ..conjugated },
        ]);
    }
    if real_card {
        problems.extend(
            [0, 47].map(|spread| {
                Problem::new(spread > 0, [PLAIN, PLAIN], [300, 520, 4100], 1, spread)
            }),
        );
        // Every way in which a kernel can read its factors, with ragged edges.
        for bits in 0..16 {
            let [complex, aligned, first, second] = [1, 2, 4, 8].map(|bit| bits & bit != 0);
            let operations = [first, second].map(|it| if it { ADJOINT } else { PLAIN });
            let sizes = if aligned { [196, 132, 204] } else { [257, 131, 190] };
            problems.push(Problem::new(complex, operations, sizes, 2, 3 * bits));
        }
        // More tiles than compute units, so that a block takes several.
        problems.push(Problem::new(false, [PLAIN, TRANSPOSED], [300, 260, 130], 40, 10));
    }
    for (number, problem) in problems.iter().enumerate() {
        let (split, native) = (problem.run(&session, SPLIT)?, problem.run(&session, DEFAULT)?);
        assert_eq!(same(&split, &native), !has_the_mode(&session), "problem {number}");
        let (ld, _) = problem.layout(2);
        assert!(split.chunks(ld).all(|column| column[ld - GAP..].iter().all(|x| x.re.is_nan())));
        let [split, native, plain] = problem.errors([&split, &native]);
        println!("problem {number}: split {split:?}, default {native:?}, plain loop {plain:?}");
        // Hopper's default sums in double precision, which no sum in single precision comes near.
        let single = if real_card { plain } else { native };
        assert!(split[0] <= 2.0 * single[0] && split[1] <= 2.0 * single[1], "problem {number}");
    }
    Ok(())
}

fn leaves_extremes_to_the_default(back_end: BackEnd) -> Result<(), Failed> {
    let session = back_end.open()?;
    let extremes = [f32::NAN, f32::INFINITY, f32::MAX, 2f32.powi(48), -2f32.powi(-49), 1e-40];
    for complex in [false, true] {
        let usual = Problem {
            device_scalars: true,
            ..Problem::new(complex, [PLAIN, ADJOINT], [128, 128, 128], 1, 3)
        };
        let mut problems = vec![usual; extremes.len() + 3];
        for (number, (problem, value)) in problems.iter_mut().zip(extremes).enumerate() {
            let (array, corner) = (number % 2, number / 2 % 2 * 127);
            let at = problem.offset(array, 0, corner, corner);
            let entry = &mut problem.arrays[array][at];
            *(if complex { &mut entry.im } else { &mut entry.re }) = value;
        }
        let [.., infinite, zero, cramped] = &mut problems[..] else { unreachable!() };
        infinite.coefficients[0].re = f32::INFINITY;
        zero.coefficients[0] = Complex32::ZERO;
        zero.arrays[0].fill(f32::NAN.into());
        // Hopper needs room for its choice of a way only.
        cramped.workspace = Some(if matches!(back_end, BackEnd::Gpu) { 64 } else { 4096 });
        for (number, problem) in problems.iter().enumerate() {
            let (split, native) = (problem.run(&session, SPLIT)?, problem.run(&session, DEFAULT)?);
            assert!(same(&split, &native), "problem {number}, complex {complex}");
        }
    }
    Ok(())
}

/// Sums that are exact show that only C's own NaN and Inf come through.
fn keeps_what_c_holds(back_end: BackEnd) -> Result<(), Failed> {
    let session = back_end.open()?;
    let mut problem = Problem::new(true, [PLAIN, PLAIN], [128, 128, 128], 1, 2);
    problem
        .arrays
        .iter_mut()
        .flatten()
        .for_each(|x| *x = Complex32::new(x.re.round(), x.im.round()));
    problem.arrays[2][..3]
        .copy_from_slice(&[f32::NAN, f32::INFINITY, f32::MAX].map(Complex32::from));
    for beta in [Complex32::ONE, Complex32::new(2.0, -1.0)] {
        problem.coefficients = [Complex32::new(0.5, 3.0), beta];
        assert!(same(&problem.run(&session, SPLIT)?, &problem.run(&session, DEFAULT)?));
    }
    Ok(())
}

/// TF32 keeps 11 bits of each factor, rounded to the nearest, and only in its own mode.
fn tf32_rounds_the_factors(back_end: BackEnd) -> Result<(), Failed> {
    let session = back_end.open()?;
    for operations in [[TRANSPOSED, PLAIN], [PLAIN, PLAIN], [PLAIN, TRANSPOSED]] {
        // With terms of one sign, truncation would show as an error of about 2⁻¹¹.
        let mut problem = Problem::new(false, operations, [700, 500, 1000], 1, 1);
        problem.arrays.iter_mut().flatten().for_each(|x| x.re = x.re.abs());
        let (fast, exact) = (problem.run(&session, TF32)?, problem.run(&session, DEFAULT)?);
        let [[_, fast], [_, exact], _] = problem.errors([&fast, &exact]);
        assert!(
            fast < 2f64.powi(-13) && exact < 2f64.powi(-18),
            "{operations:?}: {fast:e}, {exact:e}"
        );
    }
    Ok(())
}

fn plans_are_listed_and_forced(back_end: BackEnd) -> Result<(), Failed> {
    let (session, problem) =
        (back_end.open()?, Problem::new(false, [PLAIN; 2], [128, 128, 256], 1, 1));
    let listing = || assert!(same(&problem.run(&session, SPLIT).unwrap(), &problem.arrays[2]));
    for plan in plans(&session, listing).iter().take(3) {
        // SAFETY: the handle is live.
        ok(unsafe { rsblas_set_plan(session.handle, plan.as_ptr()) });
        let result = problem.run(&session, SPLIT)?;
        let [[_, largest], ..] = problem.errors([&result; 2]);
        assert!(largest < 2f64.powi(-18), "{plan:?}: {largest:e}");
    }
    Ok(())
}

pub fn trials(back_end: BackEnd) -> Vec<Trial> {
    let trial = |name, test: fn(BackEnd) -> Result<(), Failed>| {
        back_end.trial(&format!("math_mode_{name}"), move || test(back_end))
    };
    let accurate = trial("has_at_most_twice_the_error_of_single_precision", is_accurate);
    match back_end {
        BackEnd::Gpu | BackEnd::Emulated("gfx942") => [
            accurate,
            trial("leaves_extreme_factors_to_the_default", leaves_extremes_to_the_default),
            trial("plans_are_listed_and_forced", plans_are_listed_and_forced),
            trial("keeps_a_nan_or_an_inf_in_c", keeps_what_c_holds),
        ]
        .into_iter()
        .chain(
            matches!(back_end, BackEnd::Gpu)
                .then(|| trial("tf32_rounds_the_factors", tf32_rounds_the_factors)),
        )
        .collect(),
        BackEnd::Emulated("gfx1201" | "gfx1030") => vec![accurate],
        _ => Vec::new(),
    }
}
