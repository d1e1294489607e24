//! The logs and the check for NaN and Inf. They are settings of the process, so each test runs its
//! calls in a child.

use crate::{Tests, named};
use rsblas::{Complex64, Diagonal, Handle, Matrix, MatrixMut, Packed, Side, Status, Uplo, Vector};
use std::process::Command;

pub const ALL: Tests = named![
    calls_are_traced_with_blas_s_arguments,
    calls_are_logged_for_the_bench,
    a_nan_fails_a_call_if_asked,
    errors_are_logged,
];

/// What `calls` prints under a setting, or `None` in the child that makes them.
fn printed(test: &str, (setting, value): (&str, &str), calls: fn()) -> Option<String> {
    const CHILD: &str = "API_LOGS_CHILD";
    if std::env::var_os(CHILD).is_some() {
        calls();
        return None;
    }
    let mut child = Command::new(std::env::current_exe().unwrap());
    child.args(["--exact", &format!("logs::{test}")]).env(CHILD, "1").env(setting, value);
    let ran = child.output().unwrap();
    let [out, err] = [ran.stdout, ran.stderr].map(|text| String::from_utf8(text).unwrap());
    assert!(ran.status.success() && out.contains(" 1 passed"), "{out}{err}");
    Some(err)
}

fn some_calls() {
    let (on, ones, mut out) = (Handle::host(), [1.0f64; 12], [0.0; 12]);
    let by_columns = |rows, cols| Matrix::column_major(&ones, rows, cols).unwrap();
    let by_rows = |rows, cols| Matrix::row_major(&ones, rows, cols).unwrap();
    let mut c = MatrixMut::row_major(&mut out, 2, 3).unwrap();
    on.gemm(2.0, by_columns(2, 4), by_rows(4, 3), 0.0, &mut c).unwrap();
    on.trsm(Side::Left, Uplo::Lower, Diagonal::Unit, 1.0, by_rows(2, 2), &mut c).unwrap();
    on.symm(Side::Left, Uplo::Lower, 1.0, by_rows(2, 2), by_columns(2, 3), 0.0, &mut c).unwrap();
    let (one, mut y) = (Complex64::new(1.0, 0.0), [Complex64::new(0.0, 0.0); 3]);
    let ones = [one; 6];
    on.gemv(one, Matrix::column_major(&ones, 2, 3).unwrap().adjoint(), &ones[..2], one, &mut y)
        .unwrap();
    on.spmv(one, Packed::column_major(&ones, Uplo::Upper, 3).unwrap(), &ones[..3], one, &mut y)
        .unwrap();
    on.dot(&ones, &ones).unwrap();
    on.asum(Vector::from(&ones).reversed()).unwrap();
}

fn calls_are_traced_with_blas_s_arguments() {
    let test = "calls_are_traced_with_blas_s_arguments";
    let Some(log) = printed(test, ("RSBLAS_LOG", "trace"), some_calls) else { return };
    let lines: Vec<_> = log.lines().collect();
    let gemm =
        "rsblas: gemm(data_type=f64_r, layout=R, trans_a=T, trans_b=N, m=2, n=3, k=4, alpha=2.0";
    assert!(lines.len() == 7 && lines[0].starts_with(gemm), "{log}");
    assert!(lines[2].ends_with("ldc=3, b in the other layout)"), "{log}");
}

fn calls_are_logged_for_the_bench() {
    let test = "calls_are_logged_for_the_bench";
    let Some(log) = printed(test, ("RSBLAS_LOG", "bench"), some_calls) else { return };
    let wanted = [
        "rsblas-bench -f gemm -r f64_r --transposeB T --transposeA N -n 2 -m 3 -k 4 --alpha 2.0 \
         --ldb 2 --lda 3 --beta 0.0 --ldc 3",
        "rsblas-bench -f trsm -r f64_r --side R --uplo U --transposeA N --diag U -n 2 -m 3 \
         --alpha 1.0 --lda 2 --ldb 3",
        "# symm(data_type=f64_r, layout=R, side=L, uplo=L, m=2, n=3, lda=2, ldb=2, ldc=3, \
         b in the other layout)",
        "rsblas-bench -f gemv -r f64_c --transposeA C -m 2 -n 3 --alpha 1.0 --alphai 0.0 --lda 2 \
         --incx 1 --beta 1.0 --betai 0.0 --incy 1",
        "# spmv(data_type=f64_c, layout=C, uplo=U, n=3, incx=1, incy=1)",
        "rsblas-bench -f dotu -r f64_c -n 6 --incx 1 --incy 1",
        "# asum(data_type=f64_c, n=6, incx=-1)",
    ];
    assert_eq!(log.lines().collect::<Vec<_>>(), wanted);
}

fn a_nan_fails_a_call_if_asked() {
    printed("a_nan_fails_a_call_if_asked", ("RSBLAS_CHECK_NUMERICS", "fail"), || {
        let mut y = [1.0, 2.0];
        let error = Handle::host().axpy(1.0, &[0.0, f64::NAN], &mut y).unwrap_err();
        assert_eq!((error.status(), y), (Status::CheckNumericsFail, [1.0, 2.0]));
        assert_eq!(error.to_string(), "input x holds NaN at element 1");
    });
}

fn errors_are_logged() {
    let refused = || drop(Handle::host().copy(&[1.0, 2.0], &mut [0.0]).unwrap_err());
    let Some(log) = printed("errors_are_logged", ("RSBLAS_LOG", "error"), refused) else { return };
    assert!(log.starts_with("rsblas: copy: y has 1 elements; expected 2 ("), "{log}");
}
