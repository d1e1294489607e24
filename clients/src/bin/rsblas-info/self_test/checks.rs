//! The self-test's calls: enough to reach every family of kernels.

use super::compare;
use super::numbers::{BFloat, Half};
use crate::Result;
use rsblas::ffi::*;
use rsblas::{Complex, Handle};
use std::ffi::CStr;

const N: OperationFlag = 111;
const T: OperationFlag = 112;
const H: OperationFlag = 113;
const LOWER: FillFlag = 122;
const UNIT: DiagonalFlag = 132;
const LEFT: SideFlag = 141;
const F16: DatatypeFlag = 150;
const F32: DatatypeFlag = 151;
const I8: DatatypeFlag = 160;
const I32: DatatypeFlag = 162;
const BF16: DatatypeFlag = 168;
const GELU: i32 = 2;
const SPLIT_BF16: MathModeFlag = 100;
const SPLIT_INT8: MathModeFlag = 512;
const Z: Complex<f64> = Complex::new(2.0, -0.5);

type Check = fn(&Handle) -> Result;

/// `a`, `b` and `c` are arrays of the type that is given.
macro_rules! checks {
    (|$h:ident, $a:ident, $b:ident, $c:ident| $($name:literal $type:ty: $call:expr;)*) => {
        pub const ALL: &[(&str, Check)] = &[$(($name, |gpu| {
            #[allow(unused_variables)]
            // SAFETY: the sizes fit the arrays, which are in the handle's memory.
            compare::<$type>(gpu, |$h, [$a, $b, $c]| unsafe { $call })
        })),*];
    };
}

/// Runs `call` with its scalars in the handle's memory.
///
/// # Safety
/// The handle is live.
unsafe fn in_device_mode(h: *mut Handle, call: impl FnOnce() -> rsblas::Status) -> rsblas::Status {
    // SAFETY: the caller's promise.
    unsafe {
        rsblas_set_pointer_mode(h, 1);
        let status = call();
        rsblas_set_pointer_mode(h, 0);
        status
    }
}

/// Runs a product by its best plan that repacks a factor. A host handle has no plans.
///
/// # Safety
/// The handle is live.
unsafe fn repacking(h: *mut Handle, call: impl Fn() -> rsblas::Status) -> rsblas::Status {
    let (mut name, success) = ([0; 128], rsblas::Status::Success);
    // SAFETY: the caller's promise, and `name` has the size that is given.
    unsafe {
        if rsblas_set_plan(h, c"list".as_ptr()) == success && call() == success {
            let _ = (0..).find(|&rank| {
                rsblas_get_plan(h, rank, name.as_mut_ptr(), 128, &mut 0.0) != success
                    || CStr::from_ptr(name.as_ptr()).to_string_lossy().contains("repack")
            });
        }
        rsblas_set_plan(h, name.as_ptr());
        let status = call();
        rsblas_set_plan(h, std::ptr::null());
        status
    }
}

/// `gemm_ex` in place on square matrices. `types` are those of the factors, of C and of the sums.
///
/// # Safety
/// The handle is live, the arrays hold the matrices, and `S` is the type of the sums.
unsafe fn gemm_ex<E, S>(
    h: *mut Handle,
    [op_a, op_b]: [OperationFlag; 2],
    n: i32,
    [a, b, c]: [*mut E; 3],
    [factor, out, sum]: [DatatypeFlag; 3],
    scalars: [S; 2],
) -> rsblas::Status {
    let [alpha, beta] = scalars.each_ref().map(|scalar| std::ptr::from_ref(scalar).cast());
    let [a, b, c] = [a, b, c].map(<*mut E>::cast);
    // SAFETY: the caller's promise.
    unsafe {
        rsblas_gemm_ex(
            h, op_a, op_b, n, n, n, alpha, a, factor, n, b, factor, n, beta, c, out, n, c, out, n,
            sum, 0, 0, 0,
        )
    }
}

/// A layer with a bias and GELU, on square weights of order 64.
fn layer(n: i64, [a, b, c]: [*mut BFloat; 3]) -> MatmulDesc {
    let [alpha, beta] = [&16f32, &0.0].map(|scalar| std::ptr::from_ref(scalar).cast());
    let mut it = MatmulDesc { trans_a: T, m: 64, n, k: 64, alpha, beta, ..MatmulDesc::default() };
    (it.a, it.b, it.bias, it.d) = (a.cast(), b.cast(), b.cast(), c.cast());
    (it.a_type, it.b_type, it.bias_type, it.d_type) = (BF16, BF16, BF16, BF16);
    MatmulDesc { lda: 64, ldb: 64, ldd: 64, compute_type: F32, activation: GELU, ..it }
}

checks! {
    |h, a, b, c|
    "saxpy" f32: rsblas_saxpy(h, 10_001, &2.0, a, 1, c, 1);
    "ddot" f64: in_device_mode(h, || rsblas_ddot(h, 100_001, a, 1, b, 1, c));
    "snrm2 to the host" f32: {
        let mut norm = 0.0;
        match rsblas_snrm2(h, 1001, a, 1, &mut norm) {
            rsblas::Status::Success => rsblas_saxpy(h, 100, &norm, a, 1, c, 1),
            failure => failure,
        }
    };
    "drotg" f64: in_device_mode(h, || rsblas_drotg(h, a, b, c, c.wrapping_add(1)));
    "sgemv" f32: rsblas_sgemv(h, N, 60, 2000, &2.0, a, 60, b, 1, &0.5, c, 1);
    "dgemv transposed" f64: rsblas_dgemv(h, T, 301, 70, &2.0, a, 302, b, 1, &0.5, c, 1);
    "dsymv" f64: rsblas_dsymv(h, LOWER, 201, &2.0, a, 202, b, 1, &0.5, c, 1);
    "sger" f32: rsblas_sger(h, 101, 37, &2.0, a, 1, b, 1, c, 104);
    "dtrmv" f64: rsblas_dtrmv(h, LOWER, N, UNIT, 201, a, 202, c, 1);
    "dtrsv" f64: rsblas_dtrsv(h, LOWER, N, UNIT, 201, a, 202, c, 1);
    "dtrsm" f64: rsblas_dtrsm(h, LEFT, LOWER, N, UNIT, 29, 21, &2.0, a, 30, c, 30);
    "dtrtri in place" f64: rsblas_dtrtri(h, LOWER, UNIT, 29, c, 30, c, 30);
    "dgeqrf" f64: rsblas_dgeqrf(h, 29, 12, c, 30, b);
    // A matrix times its transpose is positive definite, and needs no pivots.
    "dpotrf" f64: match rsblas_dsyrk(h, LOWER, N, 29, 400, &8.0, a, 29, &0.0, c, 30) {
        rsblas::Status::Success => rsblas_dpotrf(h, LOWER, 29, c, 30, b.cast()),
        failure => failure,
    };
    "dgetrf" f64: match rsblas_dgemm(h, N, T, 29, 29, 400, &8.0, a, 29, a, 29, &0.0, c, 30) {
        rsblas::Status::Success => rsblas_dgetrf_npvt(h, 29, 29, c, 30, b.cast()),
        failure => failure,
    };
    "ssymm" f32: rsblas_ssymm(h, LEFT, LOWER, 320, 296, &2.0, a, 320, b, 320, &0.5, c, 320);
    "sgemm small" f32: rsblas_sgemm(h, N, N, 7, 9, 11, &2.0, a, 8, b, 12, &0.5, c, 8);
    "sgemm" f32: rsblas_sgemm(h, N, T, 68, 36, 100, &2.0, a, 68, b, 36, &0.5, c, 68);
    // A host handle refuses the mode, and computes as usual.
    "sgemm from bf16 slices" f32: {
        rsblas_set_math_mode(h, SPLIT_BF16);
        let status = rsblas_sgemm(h, N, T, 130, 129, 131, &2.0, a, 130, b, 132, &0.5, c, 132);
        rsblas_set_math_mode(h, 0);
        status
    };
    "dgemm from int8 residues" f64: {
        rsblas_set_math_mode(h, SPLIT_INT8);
        rsblas_set_plan(h, c"split_int8".as_ptr());
        let status = rsblas_dgemm(h, N, T, 50, 49, 131, &2.0, a, 50, b, 52, &0.5, c, 52);
        rsblas_set_plan(h, c"".as_ptr());
        rsblas_set_math_mode(h, 0);
        status
    };
    "dgemm deep" f64: rsblas_dgemm(h, N, N, 24, 24, 1024, &2.0, a, 24, b, 1024, &0.5, c, 24);
    "zgemm" f64: rsblas_zgemm(h, H, N, 35, 33, 50, &Z, a.cast(), 50, b.cast(), 50, &Z, c.cast(), 35);
    "gemm_ex f16" Half: gemm_ex(h, [N, N], 72, [a, b, c], [F16, F16, F32], [16f32, 0.0]);
    "gemm_ex bf16" BFloat: gemm_ex(h, [T, N], 72, [a, b, c], [BF16, BF16, F32], [16f32, 0.5]);
    "gemm_ex i8" i32: gemm_ex(h, [N, T], 80, [a, b, c], [I8, I32, I32], [3i32, 2]);
    "gemm_ex unaligned" Half:
        repacking(h, || gemm_ex(h, [N, T], 97, [a, b, c], [F16, F16, F32], [16f32, 0.5]));
    "matmul" BFloat: rsblas_matmul(h, &layer(40, [a, b, c]));
    "matmul_grouped" BFloat: {
        let sizes = [17, 0, 40];
        let groups = MatmulGroups { n_each: sizes.as_ptr(), ..MatmulGroups::default() };
        rsblas_matmul_grouped(h, &MatmulDesc { batch_count: 3, ..layer(0, [a, b, c]) }, &groups)
    };
    "geam_ex" f32: {
        let (one, [a, b, c]) = (std::ptr::from_ref(&1f32).cast(), [a, b, c].map(|it| it.cast()));
        rsblas_geam_ex(h, N, N, 40, 30, 20, one, a, F32, 40, b, F32, 20, one, c, F32, 40, c, F32, 40, F32, 0)
    };
    "scal_ex bf16" BFloat:
        rsblas_scal_ex(h, 1001, std::ptr::from_ref(&3f32).cast(), F32, c.cast(), BF16, 1, F32);
}
