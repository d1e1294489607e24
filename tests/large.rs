//! The CPU's paths that only operands larger than the caches reach.
//!
//! Entries are small integers, so every sum is exact, and a product is checked by its action on a vector.

use rsblas::ffi::{
    cblas_dasum, cblas_daxpy, cblas_ddot, cblas_dgemm, cblas_dgemv, cblas_dsymv, cblas_dtrsv,
};

const COLUMN_MAJOR: i32 = 102;
const PLAIN: i32 = 111;
const TRANSPOSED: i32 = 112;
const UPPER: i32 = 121;
const LOWER: i32 = 122;
const UNIT: i32 = 132;
/// A triangle of this order has over 12 MiB.
const ORDER: usize = 1803;

fn integers(len: usize, seed: u64) -> Vec<f64> {
    let next = |state: &u64| Some(state.wrapping_mul(6364136223846793005).wrapping_add(1));
    let states = std::iter::successors(Some(seed), next).skip(2);
    states.take(len).map(|state| (state >> 60) as f64 - 7.0).collect()
}

/// `op(a) x`, where `op(a)` has `rows` rows and `a` has no padding.
fn times(a: &[f64], operation: i32, rows: usize, x: &[f64]) -> Vec<f64> {
    let (down, across) = if operation == PLAIN { (1, rows) } else { (x.len(), 1) };
    let row = |i| x.iter().enumerate().map(|(j, x)| a[i * down + j * across] * x).sum();
    (0..rows).map(row).collect()
}

fn twice_minus(x: &[f64], y: &[f64]) -> Vec<f64> {
    x.iter().zip(y).map(|(x, y)| 2.0 * x - y).collect()
}

#[test]
fn products_of_every_large_shape_are_exact() {
    let packed = [(803, 90, 1001), (130, 4203, 400), (2803, 150, 390), (1403, 2701, 400)];
    let thin =
        [(3001, 3, 700), (3001, 29, 700), (3, 1500, 2100), (23, 1500, 2100), (70, 2001, 300)];
    let deep_or_shallow = [(5, 7, 90001), (50, 41, 9001), (4001, 300, 3)];
    for &(m, n, k) in packed.iter().chain(&thin).chain(&deep_or_shallow) {
        let (a, b, before, x) =
            (integers(m * k, 1), integers(k * n, 2), integers(m * n, 3), integers(n, 4));
        for (op_a, op_b) in
            [(PLAIN, PLAIN), (PLAIN, TRANSPOSED), (TRANSPOSED, PLAIN), (TRANSPOSED, TRANSPOSED)]
        {
            let (lda, ldb) = (if op_a == PLAIN { m } else { k }, if op_b == PLAIN { k } else { n });
            let mut c = before.clone();
            // SAFETY: each matrix has the sizes that are passed.
            unsafe {
                let [m, n, k, lda, ldb] = [m, n, k, lda, ldb].map(|size| size as i32);
                let (a, b, c) = (a.as_ptr(), b.as_ptr(), c.as_mut_ptr());
                cblas_dgemm(COLUMN_MAJOR, op_a, op_b, m, n, k, 2.0, a, lda, b, ldb, -1.0, c, m);
            }
            let product = times(&a, op_a, m, &times(&b, op_b, k, &x));
            let wanted = twice_minus(&product, &times(&before, PLAIN, m, &x));
            assert!(times(&c, PLAIN, m, &x) == wanted, "{m} x {n} x {k}, operations {op_a} {op_b}");
        }
    }
}

#[test]
fn a_large_symmetric_matrix_multiplies_a_vector_exactly() {
    let n = ORDER;
    let (half, x, before) = (integers(n * n, 1), integers(n, 2), integers(n, 3));
    let whole: Vec<_> = (0..n * n).map(|at| half[at] + half[at / n + at % n * n]).collect();
    for uplo in [UPPER, LOWER] {
        let is_stored = |at: usize| if uplo == UPPER { at % n <= at / n } else { at % n >= at / n };
        let a: Vec<_> =
            (0..n * n).map(|at| if is_stored(at) { whole[at] } else { f64::NAN }).collect();
        let mut y = before.clone();
        // SAFETY: each operand has the sizes that are passed.
        unsafe {
            let (n, a, x, y) = (n as i32, a.as_ptr(), x.as_ptr(), y.as_mut_ptr());
            cblas_dsymv(COLUMN_MAJOR, uplo, n, 2.0, a, n, x, 1, -1.0, y, 1);
        }
        assert!(y == twice_minus(&times(&whole, PLAIN, n, &x), &before), "triangle {uplo}");
    }
}

#[test]
fn a_large_triangle_is_solved_exactly() {
    let (n, entries, wanted) = (ORDER, integers(ORDER * ORDER, 1), integers(ORDER, 2));
    for uplo in [UPPER, LOWER] {
        let is_stored = |at: usize| if uplo == UPPER { at % n < at / n } else { at % n > at / n };
        let [whole, a] = [0.0, f64::NAN].map(|rest| {
            (0..n * n).map(|at| if is_stored(at) { entries[at] } else { rest }).collect::<Vec<_>>()
        });
        for operation in [PLAIN, TRANSPOSED] {
            let terms = times(&whole, operation, n, &wanted);
            let mut x: Vec<_> = terms.iter().zip(&wanted).map(|(sum, own)| sum + own).collect();
            // SAFETY: each operand has the sizes that are passed.
            unsafe {
                let (n, a, x) = (n as i32, a.as_ptr(), x.as_mut_ptr());
                cblas_dtrsv(COLUMN_MAJOR, uplo, operation, UNIT, n, a, n, x, 1);
            }
            assert!(x == wanted, "triangle {uplo}, operation {operation}");
        }
    }
}

#[test]
fn a_dot_that_streams_from_memory_has_the_same_bits_at_any_alignment() {
    let len = 2_200_003;
    let mut x: Vec<_> = (0..len + 8).map(|i| f64::from(i).sin()).collect();
    let y: Vec<_> = (0..len).map(|i| f64::from(i).cos()).collect();
    let dots: [_; 8] = std::array::from_fn(|start| {
        // SAFETY: both vectors have the length that is passed.
        let dot = unsafe { cblas_ddot(len, x[start..].as_ptr(), 1, y.as_ptr(), 1) };
        x.rotate_right(1);
        dot
    });
    assert_eq!(dots, [dots[0]; 8]);
}

#[test]
fn long_columns_and_long_rows_multiply_a_vector_exactly() {
    for (m, n) in [(50001, 21), (21, 50001), (9001, 203)] {
        let a = integers(m * n, 1);
        for (operation, rows, cols) in [(PLAIN, m, n), (TRANSPOSED, n, m)] {
            let (x, mut y) = (integers(cols, 2), integers(rows, 3));
            let wanted = twice_minus(&times(&a, operation, rows, &x), &y);
            // SAFETY: each operand has the sizes that are passed.
            unsafe {
                let (m, n, a, x, y) = (m as i32, n as i32, a.as_ptr(), x.as_ptr(), y.as_mut_ptr());
                cblas_dgemv(COLUMN_MAJOR, operation, m, n, 2.0, a, m, x, 1, -1.0, y, 1);
            }
            assert!(y == wanted, "{m} x {n}, operation {operation}");
        }
    }
}

#[test]
fn vectors_that_stream_from_memory_are_summed_and_updated_exactly() {
    let len = 5_000_003;
    let (x, mut y) = (integers(len, 1), integers(len, 2));
    let (dot, sum) = (times(&x, PLAIN, 1, &y)[0], x.iter().map(|x| x.abs()).sum::<f64>());
    let wanted = twice_minus(&x, &y);
    // SAFETY: both vectors have the length that is passed.
    unsafe {
        assert_eq!(cblas_ddot(len as i32, x.as_ptr(), 1, y.as_ptr(), 1), dot);
        assert_eq!(cblas_dasum(len as i32, x.as_ptr(), 1), sum);
        cblas_daxpy(len as i32, -2.0, x.as_ptr(), 1, y.as_mut_ptr(), 1);
    }
    assert!(y.iter().zip(&wanted).all(|(y, wanted)| *y == -wanted));
}
