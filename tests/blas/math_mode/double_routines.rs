//! The products from int8 residues inside other routines.

use super::DEFAULT;
use super::double::{SPLIT, UNIT, open, precise_dot, uniform};
use super::problem::PLAIN;
use crate::back_end::{BackEnd, Session};
use crate::device_memory::{buffer, ok};
use crate::random::Random;
use libtest_mimic::Failed;
use rsblas::DeviceBuffer;
use rsblas::ffi::*;

const UPPER: i32 = 121;
const LOWER: i32 = 122;

fn send(session: &Session, values: &[f64]) -> rsblas::Result<DeviceBuffer<f64>> {
    let mut memory = buffer(session, values.len())?;
    memory.write(0, values).map(|()| memory)
}

fn random_numbers(count: usize) -> Vec<f64> {
    let mut random = Random(count as u64);
    (0..count).map(|_| uniform(&mut random)).collect()
}

pub fn keeps_to_a_triangle(back_end: BackEnd) -> Result<(), Failed> {
    let session = open(back_end)?;
    let (n, k) = (if matches!(back_end, BackEnd::Gpu) { 700 } else { 140 }, 40);
    let (entries, old) = (random_numbers(n * k), random_numbers(n * n));
    for fill in [UPPER, LOWER] {
        let [split, native] = [SPLIT, DEFAULT].map(|mode| {
            let [mut a, mut c] = [&entries, &old].map(|values| send(&session, values).unwrap());
            let (at_a, at_c, n, k) = (a.as_mut_ptr(), c.as_mut_ptr(), n as i32, k as i32);
            // SAFETY: the arrays have these sizes, and outlast the wait for C.
            unsafe {
                ok(rsblas_set_math_mode(session.handle, mode));
                ok(rsblas_dsyrk(session.handle, fill, PLAIN, n, k, &1.0, at_a, n, &-2.0, at_c, n));
            }
            c.to_vec().unwrap()
        });
        assert!(split != native, "it ran natively");
        for (at, (i, j)) in (0..n * n).map(|at| (at, (at % n, at / n))) {
            if i != j && (i < j) != (fill == UPPER) {
                assert_eq!(split[at], old[at]);
                continue;
            }
            let terms = (0..k).map(|p| (entries[i + p * n], entries[j + p * n]));
            let terms = terms.chain([(old[at], -2.0)]);
            let size: f64 = terms.clone().map(|(x, y)| (x * y).abs()).sum();
            let error = precise_dot(terms.chain([(split[at], -1.0)])).abs();
            assert!(error <= 8.0 * UNIT * size, "({i}, {j}): {}", error / size / UNIT);
        }
    }
    Ok(())
}

/// Either way takes C into another D, and reads it only if beta is not zero.
pub fn writes_another_d(back_end: BackEnd) -> Result<(), Failed> {
    const F64: i32 = 152;
    let (session, n) = (open(back_end)?, 24);
    let whole: Vec<_> = random_numbers(n * n).iter().map(|x| (1e3 * x).round()).collect();
    for (beta, scale) in [(3.0, 1.0), (0.0, 1.0), (3.0, 2f64.powi(490))] {
        let (entries, nans) =
            (Vec::from_iter(whole.iter().map(|x| x * scale)), vec![f64::NAN; n * n]);
        let old = if beta == 0.0 { &nans } else { &whole };
        let mut arrays =
            [&entries, &whole, old, &nans].map(|values| send(&session, values).unwrap());
        let ([a, b, c, d], order) = (arrays.each_mut().map(|it| it.as_mut_ptr().cast()), n as i32);
        let coefficients = [1.0 / scale, beta];
        let [at_alpha, at_beta] = coefficients.each_ref().map(|it| std::ptr::from_ref(it).cast());
        // SAFETY: the arrays have these sizes, and outlast the wait for D.
        unsafe {
            ok(rsblas_set_math_mode(session.handle, SPLIT));
            #[rustfmt::skip]
            ok(rsblas_gemm_ex(
                session.handle, PLAIN, PLAIN, order, order, order, at_alpha, a, F64, order, b, F64, order,
                at_beta, c, F64, order, d, F64, order, F64, 0, 0, 0,
            ));
        }
        for (at, found) in arrays[3].to_vec()?.into_iter().enumerate() {
            let terms = (0..n).map(|p| whole[at % n + p * n] * whole[p + at / n * n]);
            assert_eq!(
                found,
                terms.sum::<f64>() + beta * whole[at],
                "beta {beta}, scale {scale:e}"
            );
        }
    }
    Ok(())
}

/// The kernel that has nothing to do in place must not take a C that all members share for D.
pub fn spreads_a_shared_c(back_end: BackEnd) -> Result<(), Failed> {
    const F64: i32 = 152;
    let (session, n, k) = (back_end.open()?, 40, 80);
    let (first, stride) = (random_numbers((n * n) as usize), i64::from(n * n));
    let mut both = send(&session, &[first.clone(), vec![0.0; first.len()]].concat())?;
    let (mut scalars, mut factor) =
        (send(&session, &[0.0, 1.0])?, buffer::<f64>(&session, (n * k) as usize)?);
    let (alpha, a, d) =
        (scalars.as_mut_ptr(), factor.as_mut_ptr().cast(), both.as_mut_ptr().cast());
    // SAFETY: the arrays have these sizes, and outlast the wait for D.
    unsafe {
        ok(rsblas_set_pointer_mode(session.handle, 1));
        #[rustfmt::skip]
        ok(rsblas_gemm_strided_batched_ex(
            session.handle, PLAIN, PLAIN, n, n, k, alpha.cast(), a, F64, n, 0, a, F64, k, 0,
            alpha.add(1).cast(), d, F64, n, 0, d, F64, n, stride, 2, F64, 0, 0, 0,
        ));
    }
    assert!(both.to_vec()? == first.repeat(2));
    Ok(())
}

/// The factors, the backward error of their first solution, and the steps of refinement
/// until the solution stops changing.
fn refine(
    session: &Session,
    mode: i32,
    a: &[f64],
    b: &[f64],
) -> Result<(Vec<f64>, f64, usize), Failed> {
    let (handle, n, order) = (session.handle, b.len(), b.len() as i32);
    let (mut factors, mut pivots, mut info) =
        (send(session, a)?, buffer::<i32>(session, n)?, buffer::<i32>(session, 1)?);
    let (lu, pivots) = (factors.as_mut_ptr(), pivots.as_mut_ptr());
    // SAFETY: the arrays have these sizes, and outlast the waits.
    unsafe {
        ok(rsblas_set_math_mode(handle, mode));
        ok(rsblas_dgetrf(handle, order, order, lu, order, pivots, info.as_mut_ptr()));
    }
    assert_eq!(info.to_vec()?, [0]);
    let largest = |values: &[f64]| values.iter().fold(0f64, |most, x| most.max(x.abs()));
    let (mut x, mut backward_error) = (vec![0f64; n], f64::NAN);
    for step in 0..20 {
        let row = |i: usize| {
            (0..n).map(|j| (-a[i + j * n], x[j])).chain([(b[i], 1.0)]).collect::<Vec<_>>()
        };
        let residual: Vec<_> = (0..n).map(|i| precise_dot(row(i).into_iter())).collect();
        if step == 1 {
            backward_error = largest(&residual) / (n as f64 * largest(&x));
        }
        let mut change = send(session, &residual)?;
        // SAFETY: as above.
        ok(unsafe {
            rsblas_dgetrs(handle, PLAIN, order, 1, lu, order, pivots, change.as_mut_ptr(), order)
        });
        let change = change.to_vec()?;
        x.iter_mut().zip(&change).for_each(|(x, change)| *x += change);
        if largest(&change) <= 2.0 * UNIT * largest(&x) {
            return Ok((factors.to_vec()?, backward_error, step));
        }
    }
    Err("the refinement does not converge".into())
}

pub fn solves_and_refines(back_end: BackEnd) -> Result<(), Failed> {
    let session = open(back_end)?;
    let n = if matches!(back_end, BackEnd::Gpu) { 1500 } else { 90 };
    // The last column nearly repeats the first, so that a solve gains only a few digits.
    let (mut a, b) = (random_numbers(n * n), random_numbers(n));
    (0..n).for_each(|i| a[(n - 1) * n + i] = a[i] + 1e-9 * a[(n - 1) * n + i]);
    let (factors, error, steps) = refine(&session, SPLIT, &a, &b)?;
    let (native_factors, native_error, native_steps) = refine(&session, DEFAULT, &a, &b)?;
    println!("backward errors {error:e} and {native_error:e}, steps {steps} and {native_steps}");
    assert!(factors != native_factors, "it ran natively");
    assert!(error <= UNIT.max(2.0 * native_error) && (2..=native_steps + 1).contains(&steps));
    Ok(())
}
