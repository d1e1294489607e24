//! The factorizations and solvers, by the residuals that LAPACK's own tests bound.

mod call;
mod dense;

use crate::back_end::BackEnd;
use crate::form::{Batching, Form, Precision};
use crate::random::{Random, mix};
use call::{Arg::*, Caller};
use dense::Dense;
use libtest_mimic::Trial;
use rsblas::Complex64;

/// LAPACK's bound on a residual, in units of the order times the rounding error.
const THRESHOLD: f64 = 30.0;
const NAN: Complex64 = Complex64::new(f64::NAN, f64::NAN);
const OPERATIONS: [usize; 3] = [111, 112, 113];
const UPPER: usize = 121;
const LOWER: usize = 122;

type Verdict = Result<(), String>;

struct Case<'a> {
    on: Caller<'a>,
    random: Random,
    /// A bound on the sizes.
    largest: usize,
}

fn require(holds: bool, what: impl std::fmt::Display) -> Verdict {
    if holds { Ok(()) } else { Err(what.to_string()) }
}

fn applied(trans: usize, a: &Dense) -> Dense {
    [Dense::clone, Dense::transpose, Dense::adjoint][trans - OPERATIONS[0]](a)
}

impl Case<'_> {
    fn epsilon(&self) -> f64 {
        if self.on.precision.double { f64::EPSILON / 2.0 } else { f64::from(f32::EPSILON) / 2.0 }
    }

    fn size(&mut self) -> usize {
        let least = self.random.pick(&[0, self.largest / 2, self.largest / 2]);
        least + self.random.below(self.largest + 1 - least)
    }

    fn each<V>(&mut self, mut make: impl FnMut(&mut Self) -> V) -> Vec<V> {
        (0..self.on.count).map(|_| make(self)).collect()
    }

    fn plain(&mut self, rows: usize, cols: usize) -> Dense {
        Dense::random(rows, cols, self.on.precision, &mut self.random)
    }

    /// Its singular values fall evenly from 1 to `least`.
    fn graded(&mut self, rows: usize, cols: usize, least: f64) -> Dense {
        let value = |i| least.powf(i as f64 / rows.min(cols) as f64);
        let values = Dense::identity(cols, rows).map(|i, _, x| x * value(i));
        let (precision, random) = (self.on.precision, &mut self.random);
        values.stirred(precision, random).adjoint().stirred(precision, random)
    }

    /// A power of two that takes a matrix of ordinary numbers near an end of the range, or one.
    fn scale(&mut self) -> f64 {
        let most = if self.on.precision.double { 900 } else { 76 };
        2f64.powi(self.random.pick(&[0, 0, most, -most]))
    }

    /// Random or ill-conditioned, and perhaps badly scaled.
    fn general(&mut self, rows: usize, cols: usize) -> Dense {
        let least = self.random.pick(&[0.5, self.epsilon().sqrt(), 1000.0 * self.epsilon()]);
        let a = if self.random.below(3) == 0 {
            self.plain(rows, cols)
        } else {
            self.graded(rows, cols, least)
        };
        let scale = self.scale();
        a.map(|_, _, x| x * scale).rounded(self.on.precision)
    }

    fn definite(&mut self, order: usize) -> Dense {
        let least = self.random.pick(&[0.5, (1000.0 * self.epsilon()).sqrt()]);
        let (root, scale) = (self.graded(order, order, least), self.scale());
        let a = root.times(&root.adjoint());
        a.map(|i, j, x| (x + a[(j, i)].conj()) * scale).rounded(self.on.precision)
    }

    /// `residual` is to be as small as rounding makes it, beside the product of these norms.
    fn is_small(&self, what: &str, residual: &Dense, order: usize, norms: &[&Dense]) -> Verdict {
        let size = residual.norm();
        let ratio =
            norms.iter().fold(size, |ratio, it| ratio / it.norm()) / order as f64 / self.epsilon();
        require(
            size == 0.0 || ratio < THRESHOLD,
            format_args!("{what} has a residual of {ratio:e}"),
        )
    }

    fn solves(&self, a: &Dense, x: &Dense, b: &Dense) -> Verdict {
        self.is_small("the solve", &a.times(x).minus(b), a.rows.max(a.cols), &[a, x])
    }

    /// With no `pivots`, the routines that do without.
    fn with_pivots(
        &self,
        name: &str,
        pivots: Option<&mut [Vec<i64>]>,
        args: Vec<call::Arg>,
        at: usize,
    ) -> Verdict {
        let name = name.replace('*', if pivots.is_some() { "" } else { "_npvt" });
        let mut args = args;
        args.splice(at..at, pivots.map(Pivots));
        self.on.call(&name, &mut args)
    }

    /// Gives the factors, the pivots and `info`.
    fn getrf(&self, a: &[Dense], pivoting: bool) -> Result<Lu, String> {
        let (m, n, mut factors) = (a[0].rows, a[0].cols, a.to_vec());
        let (mut pivots, mut info) =
            (pivoting.then(|| vec![vec![-7; m.min(n)]; a.len()]), vec![-7; a.len()]);
        let args = vec![Int(m), Int(n), Out(&mut factors), Info(&mut info)];
        self.with_pivots("getrf*", pivots.as_deref_mut(), args, 3)?;
        for (j, pivot) in pivots.iter().flatten().flat_map(|list| list.iter().enumerate()) {
            require(
                (j as i64 + 1..=m as i64).contains(pivot),
                format_args!("pivot {j} is {pivot}"),
            )?;
        }
        Ok(Lu { factors, pivots, info })
    }

    fn is_lu_of(&self, a: &Dense, lu: &Lu, member: usize) -> Verdict {
        let (factors, order) = (&lu.factors[member], a.rows.min(a.cols));
        let l = factors.corner(a.rows, order).unit_lower();
        let mut product = l.times(&factors.corner(order, a.cols).keeping(|i, j| i <= j));
        if let Some(pivots) = &lu.pivots {
            // Complex pivots are the largest by the sum of their components' sizes.
            let bound = if self.on.precision.complex { 1.415 } else { 1.0 };
            require(l.cells.iter().all(|x| x.norm() <= bound), "a pivot is not the largest")?;
            (0..order).rev().for_each(|j| product.swap_rows(j, pivots[member][j] as usize - 1));
        }
        self.is_small("P L U", &product.minus(a), a.cols, &[a])
    }

    /// One that needs no pivoting, unless it gets it.
    fn for_lu(&mut self, rows: usize, cols: usize, pivoting: bool) -> Dense {
        let dominant = |i, j, x| x + f64::from(i == j) * 2.0 * rows.max(cols) as f64;
        if pivoting {
            self.general(rows, cols)
        } else {
            self.plain(rows, cols).map(dominant).rounded(self.on.precision)
        }
    }

    fn potrf(&self, uplo: usize, a: &[Dense]) -> Result<(Vec<Dense>, Vec<i64>), String> {
        let is_stored = |i, j| if uplo == LOWER { i >= j } else { i <= j };
        // A diagonal's imaginary components are not read either.
        let stored = |i, j, x: Complex64| match (is_stored(i, j), i == j) {
            (true, true) => Complex64::new(x.re, f64::NAN),
            (true, false) => x,
            (false, _) => NAN,
        };
        let (mut factors, mut info): (Vec<_>, _) =
            (a.iter().map(|it| it.map(stored)).collect(), vec![-7; a.len()]);
        self.on
            .call("potrf", &mut [Int(uplo), Int(a[0].rows), Out(&mut factors), Info(&mut info)])?;
        let other = |it: &Dense| it.map(|i, j, x| if is_stored(i, j) { NAN } else { x });
        require(
            factors.iter().all(|it| other(it).cells.iter().all(|x| x.is_nan())),
            "potrf left its triangle",
        )?;
        Ok((factors, info))
    }

    fn is_cholesky_of(&self, a: &Dense, uplo: usize, factor: &Dense) -> Verdict {
        let l =
            if uplo == LOWER { factor.clone() } else { factor.adjoint() }.keeping(|i, j| i >= j);
        require(
            (0..l.rows).all(|i| l[(i, i)].re > 0.0 && l[(i, i)].im == 0.0),
            "the diagonal is not positive",
        )?;
        self.is_small("L Lᴴ", &l.times(&l.adjoint()).minus(a), a.rows, &[a])
    }
}

struct Lu {
    factors: Vec<Dense>,
    pivots: Option<Vec<Vec<i64>>>,
    info: Vec<i64>,
}

fn succeeded(info: &[i64]) -> Verdict {
    require(info.iter().all(|it| *it == 0), format_args!("info is {info:?}"))
}

fn getrf_gives_factors(case: &mut Case) -> Verdict {
    let (m, n) = (case.size(), case.size());
    factors_by_lu(case, m, n)
}

/// With more rows than a GPU's block has threads.
fn getrf_takes_tall_matrices(case: &mut Case) -> Verdict {
    let (m, n) = (250 + 4 * case.size(), case.size().min(30));
    case.on.count = case.on.count.min(2);
    factors_by_lu(case, m, n)
}

fn factors_by_lu(case: &mut Case, m: usize, n: usize) -> Verdict {
    let pivoting = case.random.below(4) > 0;
    let a = case.each(|case| case.for_lu(m, n, pivoting));
    let lu = case.getrf(&a, pivoting)?;
    succeeded(&lu.info)?;
    a.iter().enumerate().try_for_each(|(member, a)| case.is_lu_of(a, &lu, member))
}

fn getrs_and_getri_solve(case: &mut Case) -> Verdict {
    let (n, pivoting, trans) =
        (case.size(), case.random.below(4) > 0, case.random.pick(&OPERATIONS));
    let cols = [1, 1, 3, case.size()][case.random.below(4)];
    let (a, x) =
        (case.each(|case| case.for_lu(n, n, pivoting)), case.each(|case| case.plain(n, cols)));
    let product = |(a, x)| applied(trans, a).times(x).rounded(case.on.precision);
    let b: Vec<_> = a.iter().zip(&x).map(product).collect();
    let (Lu { mut factors, mut pivots, mut info }, mut x) = (case.getrf(&a, pivoting)?, b.clone());
    let args = vec![Int(trans), Int(n), Int(cols), In(&factors), Out(&mut x)];
    case.with_pivots("getrs*", pivots.as_deref_mut(), args, 4)?;

    let mut inverses = vec![Dense::from_fn(n, n, |_, _| NAN); a.len()];
    let args = vec![Int(n), In(&factors), Out(&mut inverses), Info(&mut info)];
    case.with_pivots("getri*_outofplace", pivots.as_deref_mut(), args, 2)?;
    info.fill(-7);
    case.with_pivots(
        "getri*",
        pivots.as_deref_mut(),
        vec![Int(n), Out(&mut factors), Info(&mut info)],
        2,
    )?;
    succeeded(&info)?;
    a.iter().enumerate().try_for_each(|(at, a)| {
        case.solves(&applied(trans, a), &x[at], &b[at])?;
        require(inverses[at].cells == factors[at].cells, "getri differs in place")?;
        case.is_small(
            "the inverse",
            &inverses[at].times(a).minus(&Dense::identity(n, n)),
            n,
            &[a, &inverses[at]],
        )
    })
}

fn potrf_and_potrs_solve(case: &mut Case) -> Verdict {
    let (n, uplo) = (case.size(), case.random.pick(&[LOWER, UPPER]));
    let cols = [1, 1, 3, case.size()][case.random.below(4)];
    let (a, x) = (case.each(|case| case.definite(n)), case.each(|case| case.plain(n, cols)));
    let b: Vec<_> = a.iter().zip(&x).map(|(a, x)| a.times(x).rounded(case.on.precision)).collect();
    let ((factors, info), mut x) = (case.potrf(uplo, &a)?, b.clone());
    succeeded(&info)?;
    case.on.call("potrs", &mut [Int(uplo), Int(n), Int(cols), In(&factors), Out(&mut x)])?;
    a.iter().enumerate().try_for_each(|(at, a)| {
        case.is_cholesky_of(a, uplo, &factors[at])?;
        case.solves(a, &x[at], &b[at])
    })
}

fn geqrf_gives_reflections(case: &mut Case) -> Verdict {
    let (m, n) = (case.size(), case.size());
    let a = case.each(|case| case.general(m, n));
    let (mut factors, mut tau) =
        (a.clone(), vec![Dense::from_fn(m.min(n), 1, |_, _| NAN); a.len()]);
    case.on.call("geqrf", &mut [Int(m), Int(n), Out(&mut factors), Tau(&mut tau)])?;
    for ((a, factors), tau) in a.iter().zip(&factors).zip(&tau) {
        let (v, mut q) = (factors.unit_lower(), Dense::identity(m, m));
        (0..m.min(n)).rev().for_each(|j| q.reflect(tau.cells[j], |i| v[(i, j)]));
        // LAPACK's choice of sign keeps the real component of a tau that reflects in 1 to 2.
        let is_usual = |tau: &Complex64| *tau == 0.0.into() || (0.999..=2.001).contains(&tau.re);
        require(tau.cells.iter().all(is_usual), "a reflection has the other sign")?;
        require((0..m.min(n)).all(|i| factors[(i, i)].im == 0.0), "R's diagonal is not real")?;
        case.is_small("Qᴴ Q", &q.adjoint().times(&q).minus(&Dense::identity(m, m)), m, &[])?;
        case.is_small("Q R", &q.times(&factors.keeping(|i, j| i <= j)).minus(a), m, &[a])?;
    }
    Ok(())
}

fn gels_gives_least_squares_and_least_norms(case: &mut Case) -> Verdict {
    let (m, n, trans) = (case.size(), case.size(), case.random.pick(&OPERATIONS));
    let (cols, precision) = ([1, 1, 3, case.size()][case.random.below(4)], case.on.precision);
    let (rows, unknowns) = if trans == OPERATIONS[0] { (m, n) } else { (n, m) };
    let a = case.each(|case| case.graded(m, n, 0.1).rounded(precision));
    let mut wanted = Vec::new();
    let mut b: Vec<_> = (a.iter().map(|a| applied(trans, a)))
        .map(|a| {
            // The solution of least norm is a combination of the rows.
            wanted.push(a.adjoint().times(&case.plain(rows, cols)));
            let b = if rows > unknowns {
                case.plain(rows, cols)
            } else {
                a.times(&wanted[wanted.len() - 1])
            };
            Dense::from_fn(m.max(n), cols, |i, j| if i < rows { b[(i, j)] } else { NAN })
                .rounded(precision)
        })
        .collect();
    let (given, mut factors, mut info) = (b.clone(), a.clone(), vec![-7; a.len()]);
    case.on.call(
        "gels",
        &mut [
            Int(trans),
            Int(m),
            Int(n),
            Int(cols),
            Out(&mut factors),
            Out(&mut b),
            Info(&mut info),
        ],
    )?;
    succeeded(&info)?;
    a.iter().enumerate().try_for_each(|(at, a)| {
        let (a, x, b) =
            (applied(trans, a), b[at].corner(unknowns, cols), given[at].corner(rows, cols));
        if rows <= unknowns {
            return case.is_small(
                "the least norm",
                &x.minus(&wanted[at]),
                10 * unknowns,
                &[&wanted[at]],
            );
        }
        case.is_small(
            "the normal equations",
            &a.adjoint().times(&a.times(&x).minus(&b)),
            rows,
            &[&a, &b],
        )
    })
}

fn failures_stay_in_their_own_member(case: &mut Case) -> Verdict {
    let n = case.size().max(1);
    let (spoiled, at, uplo) =
        (case.random.below(case.on.count), case.random.below(n), case.random.pick(&[LOWER, UPPER]));
    let (good, mut expected) = (case.each(|case| case.definite(n)), vec![0; case.on.count]);
    expected[spoiled] = at as i64 + 1;
    let with = |change: &dyn Fn(usize, usize, Complex64) -> Complex64| {
        let mut all = good.clone();
        all[spoiled] = all[spoiled].map(change);
        all
    };
    let others = || (0..good.len()).filter(|member| *member != spoiled);
    let reports = |name, info: &[i64]| {
        require(info == expected, format_args!("{name} gave {info:?} for {expected:?}"))
    };

    // The last column is zero too, and must not take the first one's place.
    let singular = with(&|_, j, x| if j == at || j == n - 1 { 0.0.into() } else { x });
    let mut lu = case.getrf(&singular, true)?;
    reports("getrf", &lu.info)?;
    (0..good.len()).try_for_each(|member| case.is_lu_of(&singular[member], &lu, member))?;
    let args = vec![Int(n), Out(&mut lu.factors), Info(&mut lu.info)];
    case.with_pivots("getri*", lu.pivots.as_deref_mut(), args, 2)?;
    reports("getri", &lu.info)?;
    let (mut a, mut b) = (singular.clone(), case.each(|case| case.plain(n, 1)));
    case.on.call(
        "gels",
        &mut [
            Int(OPERATIONS[0]),
            Int(n),
            Int(n),
            Int(1),
            Out(&mut a),
            Out(&mut b),
            Info(&mut lu.info),
        ],
    )?;
    reports("gels", &lu.info)?;

    let case = &*case;
    for pivot in [-good[spoiled][(at, at)], NAN] {
        let (factors, info) =
            case.potrf(uplo, &with(&|i, j, x| if (i, j) == (at, at) { pivot } else { x }))?;
        reports("potrf", &info)?;
        others()
            .try_for_each(|member| case.is_cholesky_of(&good[member], uplo, &factors[member]))?;
    }
    for poison in [NAN, f64::INFINITY.into()] {
        let lu =
            case.getrf(&with(&|i, j, x| if (i + j) % 3 == at % 3 { poison } else { x }), true)?;
        others().try_for_each(|member| case.is_lu_of(&good[member], &lu, member))?;
    }
    Ok(())
}

pub fn trials(back_end: BackEnd) -> Vec<Trial> {
    macro_rules! named {
        ($($test:ident),+) => { [$((stringify!($test), $test as fn(&mut Case) -> Verdict)),+] };
    }
    let tests = named![
        getrf_gives_factors,
        getrf_takes_tall_matrices,
        getrs_and_getri_solve,
        potrf_and_potrs_solve,
        geqrf_gives_reflections,
        gels_gives_least_squares_and_least_norms,
        failures_stay_in_their_own_member
    ];
    // The emulator compiles each kernel, so its cards share the types.
    let (precisions, bounds): (&[_], &[usize]) = match back_end {
        BackEnd::Emulated("gfx942") => (&[(true, true)], &[5, 14, 70]),
        BackEnd::Emulated("gfx1100") => (&[(false, false)], &[5, 14, 130]),
        BackEnd::Emulated(_) => return Vec::new(),
        _ => (
            &[(false, false), (true, false), (false, true), (true, true)],
            &[2, 5, 9, 9, 18, 18, 35, 35, 70, 150],
        ),
    };
    let rounds = crate::setting("RSBLAS_TEST_CASES").map_or(bounds.len(), |it| it as usize);
    let trial = |(name, test): (&'static str, fn(&mut Case) -> Verdict)| {
        back_end.trial(&format!("solvers_{name}"), move || {
            let session = &back_end.open()?;
            for (&(double, complex), round) in
                precisions.iter().flat_map(|it| (0..rounds).map(move |n| (it, n)))
            {
                let precision = Precision { double, complex };
                let text = format!("{back_end}{name}{precision:?}{round}");
                let seed = crate::setting("RSBLAS_TEST_SEED").unwrap_or(0);
                let mut random =
                    Random(text.bytes().fold(seed, |seed, byte| mix(seed ^ u64::from(byte))));
                let (largest, form) =
                    (bounds[round % bounds.len()], random.pick(&Form::all_of("dgetrf", true)));
                let is_plain = matches!(form, Form::Handle { batching: Batching::Plain, .. });
                let count = if is_plain { 1 } else { 2 + random.below(200 / largest) };
                test(&mut Case { on: Caller { session, precision, form, count }, random, largest })
                    .map_err(|why| format!("round {round} of {precision:?}, {form:?}: {why}"))?;
            }
            Ok(())
        })
    };
    tests.map(trial).into()
}
