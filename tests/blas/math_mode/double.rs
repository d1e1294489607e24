//! `dgemm` and `zgemm` from int8 residues, against sums in twice the precision.

use super::problem::{ADJOINT, GAP, PLAIN, TRANSPOSED, same};
use super::{DEFAULT, double_routines};
use crate::back_end::{BackEnd, Session};
use crate::device_memory::ok;
use crate::random::Random;
use libtest_mimic::{Failed, Trial};
use rsblas::Complex64;
use rsblas::ffi::*;

type Problem = super::problem::Problem<f64>;

pub const SPLIT: i32 = 512;
/// The unit of rounding.
pub const UNIT: f64 = f64::EPSILON / 2.0;

/// A handle on which the mode takes products that are too small for it to pay.
pub fn open(back_end: BackEnd) -> Result<Session, Failed> {
    let session = back_end.open()?;
    // SAFETY: the handle is live.
    ok(unsafe { rsblas_set_plan(session.handle, c"split_int8".as_ptr()) });
    Ok(session)
}

/// Between -1 and 1, with all 53 bits.
pub fn uniform(random: &mut Random) -> f64 {
    let mut half = || random.below(1 << 30) as f64;
    (half() - 2f64.powi(29) + half() / 2f64.powi(30)) / 2f64.powi(29)
}

/// The sum of the products, as if in twice the precision.
pub fn precise_dot(pairs: impl Iterator<Item = (f64, f64)>) -> f64 {
    let (mut high, mut low) = (0.0, 0.0);
    for (x, y) in pairs {
        let (term, sum) = (x * y, high + x * y);
        let taken = sum - high;
        low += (high - (sum - taken)) + (term - taken) + x.mul_add(y, -term);
        high = sum;
    }
    high + low
}

/// Each makes a component from a uniform number, its array, its row or column of D, and its k.
type Data = fn(f64, usize, i32, i32) -> f64;

const UNIFORM: Data = |x, _, _, _| x;
const POSITIVE: Data = |x, _, _, _| x.abs();
const BADLY_SCALED: Data = |x, _, line, _| x * 2f64.powi(line * 97 % 801 - 400);
/// The norms alone cannot vouch for these three.
const GRADED: Data = |x, _, _, k| x * 0.5f64.powi(k % 64);
const HEAVY_TAILS: Data = |x, _, _, _| x.signum() / x.abs().max(1e-2);
const OPPOSED: Data = |x, array, _, k| if k % 2 == array as i32 { x / 64.0 } else { x };
/// Zero rows and columns, and subnormal entries among others.
const WITH_HOLES: Data = |x, _, line, k| match (line % 7, (line + k) % 5) {
    (3, _) => 0.0,
    (_, 0) => x * 1e-310,
    _ => x,
};

impl Problem {
    /// Alpha is one and C, which is not read, is NaN.
    fn of(
        data: Data,
        complex: bool,
        operations: [i32; 2],
        sizes: [usize; 3],
        count: usize,
    ) -> Self {
        let mut random = Random(sizes.iter().sum::<usize>() as u64);
        let problem = Self::with(complex, operations, sizes, count, |array, i, j| {
            let (line, k) = if array == 0 { (i, j) } else { (j, i) };
            if array == 2 {
                f64::NAN
            } else {
                data(uniform(&mut random), array, line as i32, k as i32)
            }
        });
        Self { coefficients: [Complex64::ONE, Complex64::ZERO], ..problem }
    }

    /// The second half of each sum takes nearly all of the first back.
    fn cancelling(mut self) -> Self {
        let [m, n, k] = self.sizes;
        for p in 0..k / 2 {
            for i in 0..m {
                let at = self.offset(0, 0, i, k / 2 + p);
                self.arrays[0][at] = -self.entry(0, 0, i, p) * (1.0 + (i % 2) as f64 * 1e-9);
            }
            for j in 0..n {
                let at = self.offset(1, 0, k / 2 + p, j);
                self.arrays[1][at] = self.entry(1, 0, p, j);
            }
        }
        self
    }

    /// For the result and for a plain loop: the root of the mean square and the largest of the errors,
    /// each in units of rounding of its entry's |A||B|.
    fn errors(&self, result: &[Complex64]) -> [[f64; 2]; 2] {
        let ([m, n, k], mut errors) = (self.sizes, [[0f64; 2]; 2]);
        let cells = self.count * m * n;
        for (member, j, i) in (0..cells).map(|at| (at / (m * n), at / m % n, at % m)) {
            let pairs: Vec<_> = (0..k)
                .map(|p| (self.entry(0, member, i, p), self.entry(1, member, p, j)))
                .collect();
            let size: f64 = pairs.iter().map(|(a, b)| a.norm() * b.norm()).sum();
            let found =
                [result[self.offset(2, member, i, j)], pairs.iter().map(|(a, b)| a * b).sum()];
            for (got, [squares, worst]) in found.into_iter().zip(&mut errors) {
                let re = pairs.iter().flat_map(|(a, b)| [(a.re, b.re), (-a.im, b.im)]);
                let im = pairs.iter().flat_map(|(a, b)| [(a.re, b.im), (a.im, b.re)]);
                let re = precise_dot(re.chain([(got.re, -1.0)]));
                let error = re.hypot(precise_dot(im.chain([(got.im, -1.0)])));
                let error = if error == 0.0 { 0.0 } else { error / size / UNIT };
                (*squares, *worst) = (*squares + error * error, worst.max(error));
            }
        }
        errors.map(|[squares, worst]| [(squares / cells as f64).sqrt(), worst])
    }
}

fn is_accurate(back_end: BackEnd) -> Result<(), Failed> {
    let (session, small) = (open(back_end)?, [21, 19, 128]);
    let real = |data| Problem::of(data, false, [PLAIN, PLAIN], small, 1);
    let mut problems = vec![Problem::of(HEAVY_TAILS, false, [TRANSPOSED; 2], [37, 29, 125], 1)];
    if back_end.takes_all() {
        problems.extend([POSITIVE, BADLY_SCALED, GRADED, OPPOSED, WITH_HOLES].map(real));
        problems.push(Problem { device_scalars: true, ..real(UNIFORM).cancelling() });
        problems.push(Problem::of(BADLY_SCALED, true, [ADJOINT, PLAIN], [9, 7, 16], 1));
        // This workspace takes one member at a time, and half of its k.
        let in_blocks = Problem::of(UNIFORM, false, [PLAIN, TRANSPOSED], [5, 9, 200], 2);
        problems.push(Problem { workspace: Some(1 << 20), ..in_blocks });
    }
    if matches!(back_end, BackEnd::Gpu) {
        let all = [UNIFORM, POSITIVE, BADLY_SCALED, GRADED, HEAVY_TAILS, OPPOSED, WITH_HOLES];
        for (number, data) in all.into_iter().cycle().take(14).enumerate() {
            let operations = [number / 2, number / 4].map(|it| [PLAIN, ADJOINT][it % 2]);
            problems.push(Problem::of(data, number % 2 == 1, operations, [131, 70, 600], 2));
        }
        problems.push(Problem::of(POSITIVE, false, [PLAIN, PLAIN], [17, 33, 140_000], 1));
        problems.push(Problem::of(UNIFORM, false, [PLAIN, PLAIN], [2300, 2100, 16], 1));
        let in_blocks = Problem::of(UNIFORM, true, [PLAIN, ADJOINT], [260, 140, 300], 2);
        problems.push(Problem { workspace: Some(4 << 20), ..in_blocks });
    }
    for (number, problem) in problems.iter().enumerate() {
        let result = problem.run(&session, SPLIT)?;
        assert!(!same(&result, &problem.run(&session, DEFAULT)?), "problem {number} ran natively");
        if matches!(back_end, BackEnd::Gpu) || number == 0 {
            assert!(same(&result, &problem.run(&session, SPLIT)?), "problem {number} changed");
        }
        let (ld, _) = problem.layout(2);
        assert!(result.chunks(ld).all(|column| column[ld - GAP..].iter().all(|x| x.re.is_nan())));
        let [split, plain] = problem.errors(&result);
        println!("problem {number}: split {split:.2?}, plain loop {plain:.2?}");
        assert!(split[1] <= 4.0 * (problem.sizes[2] as f64).sqrt(), "problem {number}: {split:?}");
        assert!(split[0] <= 2.0 * plain[0], "problem {number}: {split:?} beside {plain:?}");
    }
    Ok(())
}

/// The sums have up to 50 bits, so the default is exact too. Only C's own NaN and Inf come through.
fn is_exact_on_integers(back_end: BackEnd) -> Result<(), Failed> {
    let (session, mut random) = (open(back_end)?, Random(1));
    for complex in [false, true] {
        let mut problem = Problem::with(complex, [PLAIN; 2], [33, 20, 64], 1, |_, _, _| {
            (uniform(&mut random) * 2f64.powi(20)).round()
        });
        problem.arrays[2][..2].copy_from_slice(&[f64::NAN, f64::INFINITY].map(Complex64::from));
        let imaginary = f64::from(complex);
        problem.coefficients = [Complex64::new(0.5, imaginary), Complex64::new(2.0, -imaginary)];
        assert!(same(&problem.run(&session, SPLIT)?, &problem.run(&session, DEFAULT)?));
    }
    Ok(())
}

fn leaves_the_rest_to_the_default(back_end: BackEnd) -> Result<(), Failed> {
    let session = open(back_end)?;
    let unfit: [Data; 6] = [
        |x, array, line, k| if (array, line, k) == (0, 4, 31) { f64::NAN } else { x },
        |x, array, line, k| if (array, line, k) == (1, 0, 0) { f64::INFINITY } else { x },
        |x, array, line, _| if (array, line) == (1, 2) { x * 1e200 } else { x },
        |x, array, line, _| if (array, line) == (0, 3) { x * 1e-310 } else { x },
        // Each row's large entries meet each column's small ones.
        |x, array, _, k| if k % 2 == array as i32 { x * 1e-6 } else { x },
        // Only in one entry of D.
        |x, array, line, k| if line == 1 && k % 2 == array as i32 { x * 1e-6 } else { x },
    ];
    for complex in [false, true].into_iter().take(1 + usize::from(matches!(back_end, BackEnd::Gpu)))
    {
        let of = |data| {
            let mut problem = Problem::of(data, complex, [PLAIN, ADJOINT], [5, 6, 32], 1);
            (problem.device_scalars, problem.coefficients[1]) = (true, 0.7.into());
            problem.arrays[2].fill(1e-7.into());
            problem
        };
        let [mut infinite, mut zero, mut cramped] = [UNIFORM, unfit[0], UNIFORM].map(of);
        infinite.coefficients[0].re = f64::INFINITY;
        zero.coefficients[0] = Complex64::ZERO;
        cramped.workspace = Some(1 << 19);
        for (number, problem) in
            unfit.map(of).iter().chain([&infinite, &zero, &cramped]).enumerate()
        {
            let (split, native) = (problem.run(&session, SPLIT)?, problem.run(&session, DEFAULT)?);
            assert!(same(&split, &native), "problem {number}, complex {complex}");
        }
    }
    Ok(())
}

fn is_only_for_large_products(back_end: BackEnd) -> Result<(), Failed> {
    let (session, problem) =
        (back_end.open()?, Problem::of(UNIFORM, false, [PLAIN; 2], [70, 60, 130], 1));
    let mut sizes = [0; 2];
    let mut results = [DEFAULT, SPLIT].into_iter().zip(&mut sizes).map(|(mode, size)| {
        let result = problem.run(&session, mode);
        // SAFETY: the handle is live.
        ok(unsafe { rsblas_get_workspace_size(session.handle, size) });
        result
    });
    assert!(same(&results.next().unwrap()?, &results.next().unwrap()?));
    assert!(sizes[0] == 32 << 20 && sizes[1] > 2 * sizes[0], "{sizes:?}");
    Ok(())
}

pub fn trials(back_end: BackEnd) -> Vec<Trial> {
    let trial = |name, test: fn(BackEnd) -> Result<(), Failed>| {
        back_end.trial(&format!("math_mode_split_int8_{name}"), move || test(back_end))
    };
    let accurate = trial("is_as_accurate_as_double_precision", is_accurate);
    match back_end {
        BackEnd::Gpu | BackEnd::Emulated("gfx942") => vec![
            accurate,
            trial("is_exact_on_integers", is_exact_on_integers),
            trial("leaves_what_it_cannot_vouch_for_to_the_default", leaves_the_rest_to_the_default),
            trial("has_a_large_workspace_and_leaves_small_products", is_only_for_large_products),
            trial("writes_only_a_rank_update_s_triangle", double_routines::keeps_to_a_triangle),
            trial("takes_c_into_another_d", double_routines::writes_another_d),
            trial("leaves_a_shared_c_to_be_spread", double_routines::spreads_a_shared_c),
            trial("solves_and_refines_as_the_default_does", double_routines::solves_and_refines),
        ],
        BackEnd::Emulated("gfx1201" | "gfx1030") => vec![accurate],
        _ => Vec::new(),
    }
}
