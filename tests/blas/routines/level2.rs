//! Matrix-vector routines.

use super::level1::plant;
use super::{LARGE, Routine};
use crate::call::{Arg, Member};
use crate::case::Extent::{Matrix, Square};
use crate::draw::Kept::{self, Band, Full, Packed};
use crate::draw::{Coef, Draw};
use crate::operand::Structure::{self, General, Hermitian, Symmetric};
use crate::operand::{ALL, Operand};
use crate::oracle::{Mat, Num};

pub fn all() -> Vec<Routine> {
    let square = |pattern, letters, build| Routine::new(pattern, letters, Square, build);
    let large = |pattern, build| Routine { weight: 1, ..square(pattern, "sz", build).that(LARGE) };
    vec![
        Routine { weight: 30, ..Routine::new("?gemv", "sdcz", Matrix, |d| gemv(d, Full, false)) },
        Routine::new("?gemv", "sdcz", Matrix, |d| gemv(d, Full, true)).that("does_not_skip_zeros"),
        Routine::new("?gbmv", "sdcz", Matrix, |d| gemv(d, Band, false)),
        square("?symv", "sdcz", |d| symv(d, Full, Symmetric)),
        square("?sbmv", "sd", |d| symv(d, Band, Symmetric)),
        square("?spmv", "sd", |d| symv(d, Packed, Symmetric)),
        square("?hemv", "cz", |d| symv(d, Full, Hermitian)),
        square("?hbmv", "cz", |d| symv(d, Band, Hermitian)),
        square("?hpmv", "cz", |d| symv(d, Packed, Hermitian)),
        square("?trmv", "sdcz", |d| trmv(d, Full, false)),
        square("?tbmv", "sdcz", |d| trmv(d, Band, false)),
        square("?tpmv", "sdcz", |d| trmv(d, Packed, false)),
        square("?trsv", "sdcz", |d| trmv(d, Full, true)),
        square("?tbsv", "sdcz", |d| trmv(d, Band, true)),
        square("?tpsv", "sdcz", |d| trmv(d, Packed, true)),
        large("?trmv", |d| large_trmv(d, Full, false)),
        large("?tbmv", |d| large_trmv(d, Band, false)),
        large("?tpmv", |d| large_trmv(d, Packed, false)),
        Routine { weight: 2, ..large("?trsv", large_trsv) },
        Routine { letters: "sdz", weight: 3, ..large("?gemv", large_gemv) },
        Routine { letters: "sd", ..large("?symv", large_symv) },
        large("?tbsv", |d| large_trmv(d, Band, true)),
        large("?tpsv", |d| large_trmv(d, Packed, true)),
        Routine::new("ger: sger dger cgeru zgeru", "sdcz", Matrix, |d| ger(d, false)),
        Routine::new("?gerc", "cz", Matrix, |d| ger(d, true)),
        square("?syr", "sdcz", |d| syr(d, Full, Symmetric, false)),
        square("?spr", "sdcz", |d| syr(d, Packed, Symmetric, false)),
        square("?her", "cz", |d| syr(d, Full, Hermitian, false)),
        square("?hpr", "cz", |d| syr(d, Packed, Hermitian, false)),
        square("?syr2", "sdcz", |d| syr(d, Full, Symmetric, true)),
        square("?spr2", "sd", |d| syr(d, Packed, Symmetric, true)),
        square("?her2", "cz", |d| syr(d, Full, Hermitian, true)),
        square("?hpr2", "cz", |d| syr(d, Packed, Hermitian, true)),
    ]
}

/// The output of `alpha term + beta output`.
pub fn updated(mut output: Operand, alpha: Coef, term: &Mat, beta: Coef) -> Operand {
    let sum = term.combine(alpha.num, beta.num, &output.value);
    // A call that changes nothing may leave a diagonal's imaginary part, so that is zero here.
    if term.cells.iter().all(|x| (alpha.num * *x).is_zero()) && beta.num.value == 1.0.into() {
        output.structure = General;
    }
    output.read_if(beta.matters()).becomes(sum)
}

/// Makes one factor all zeros, and puts a NaN or an infinity in the other.
pub fn zeros_against_nan(d: &mut Draw, a: &mut Operand, b: &mut Operand) {
    let (zeros, other) = if d.options.pick(&[false, true]) { (a, b) } else { (b, a) };
    zeros.value = zeros.value.map(|_| Num::default());
    let value = d.data.pick(&[f64::NAN, f64::INFINITY]);
    plant(d, &mut other.value, value);
}

fn gemv(d: &mut Draw, kept: Kept, with_nan: bool) -> Member {
    d.ordinary |= with_nan;
    let ([m, n, k], trans, alpha, beta) = (d.sizes, d.operation(), d.alpha(false), d.beta(false));
    let (kl, ku) = (k % (m + 2), d.options.pick(&[0, 1, 5, k]) % (n + 2));
    let widths = if kept == Band { (kl.min(2 * n), ku.min(2 * m)) } else { (ALL, ALL) };
    let mut a = d.shaped((m, n), kept, widths, General).read_if(alpha.matters());
    let (rows, cols) = trans.sizes(m, n);
    let (mut x, y) = (d.vector(cols).read_if(alpha.matters()), d.vector(rows));
    if with_nan {
        zeros_against_nan(d, &mut a, &mut x);
    }
    let y = if cols == 0 { y } else { updated(y, alpha, &trans.of(&a).times(&x.value), beta) };
    let (kl, ku) = (Draw::width(kept, widths.0), Draw::width(kept, widths.1));
    args![trans, m, n, kl, ku, alpha, a, x, beta, y]
}

fn symv(d: &mut Draw, kept: Kept, structure: Structure) -> Member {
    let ([_, n, k], uplo, alpha, beta) = (d.sizes, d.uplo(), d.alpha(false), d.beta(false));
    let a = d.triangle(n, kept, k, uplo, structure).read_if(alpha.matters());
    let x = d.vector(n).read_if(alpha.matters());
    let (y, k) =
        (updated(d.vector(n), alpha, &a.value.times(&x.value), beta), Draw::width(kept, k));
    args![uplo, n, k, alpha, a, x, beta, y]
}

/// The right-hand side of a triangular routine, given its `product` with the triangle. For a solve
/// the roles are exchanged, so the answer is known.
pub fn triangular(b: Operand, alpha: Num, product: Mat, solve: bool) -> Operand {
    if solve {
        // The errors of all the other unknowns reach each one.
        let unknown = |i, j| Num { size: product[(i, j)].size.max(4.0), ..b.value[(i, j)] };
        let answer = Mat::from_fn(product.rows, product.cols, |i, j| alpha * unknown(i, j));
        Operand { value: product, ..b }.becomes(answer)
    } else {
        b.becomes(product.map(|x| alpha * x))
    }
}

fn trmv(d: &mut Draw, kept: Kept, solve: bool) -> Member {
    let ([_, n, k], uplo, trans, diag) = (d.sizes, d.uplo(), d.operation(), d.diag());
    let (a, x) = (d.triangular(n, kept, k, uplo, diag), d.vector(n));
    let product = trans.of(&a).times(&x.value);
    let (x, k) = (triangular(x, Num::real(1.0), product, solve), Draw::width(kept, k));
    args![uplo, trans, diag, n, k, a, x]
}

/// The usual cases all fit the largest triangle that the CPU takes whole.
fn large_trmv(d: &mut Draw, kept: Kept, solve: bool) -> Member {
    d.sizes[1] = 1030 + d.sizes[1] % 100;
    d.sizes[2] = d.options.pick(&[0, 1, 7, 100, 600]);
    trmv(d, kept, solve)
}

/// Every CPU solves a triangle with columns beyond 6 KiB by panels, if `x` is contiguous.
fn large_trsv(d: &mut Draw) -> Member {
    let n = if d.precision.double { 1030 } else { 1540 } + d.sizes[1] % 130;
    let (uplo, diag, inc) = (d.uplo(), d.diag(), d.options.pick(&[1, 1, 1, -2]));
    let trans = d.operation();
    let (a, x) = (d.triangular(n, Full, 0, uplo, diag), d.vector_by(n, inc));
    let product = trans.of(&a).times(&x.value);
    let x = triangular(x, Num::real(1.0), product, true);
    args![uplo, trans, diag, n, a, x]
}

fn large_gemv(d: &mut Draw) -> Member {
    let [m, n, _] = d.sizes;
    let least = if d.precision.double { 96 } else { 192 };
    (d.sizes[0], d.sizes[1]) = d.options.pick(&[
        // Columns of a few vectors, in more than one pass and more than one part.
        (1 + m % 70, 4100 + n % 100),
        // The CPU groups the columns that are aligned alike.
        (least + m % 200, 193 + n % 100),
        // Dot products that the CPU cuts into parts.
        (4100 + m % 100, 1 + n % 70),
    ]);
    gemv(d, Full, false)
}

/// Orders that the CPU cuts into parts, and takes by its widest squares.
fn large_symv(d: &mut Draw) -> Member {
    d.sizes[1] = 260 + d.sizes[1] % 500;
    symv(d, Full, Symmetric)
}

const KEEP: Coef = Coef { num: Num { value: rsblas::Complex64::ONE, size: 1.0 }, real: true };

fn ger(d: &mut Draw, conj: bool) -> Member {
    let ([m, n, _], alpha) = (d.sizes, d.alpha(false));
    let [x, y] = [m, n].map(|len| d.vector(len).read_if(alpha.matters()));
    let a = updated(d.matrix((m, n)), alpha, &x.value.times(&y.value.transpose(conj)), KEEP);
    args![m, n, alpha, x, y, a]
}

/// `x yᵀ`, and with `mirrored` what alpha must multiply to add that term's (conjugate) transpose.
pub fn rank_term(x: &Mat, y: &Mat, alpha: Coef, hermitian: bool, mirrored: bool) -> (Coef, Mat) {
    let term = x.times(&y.transpose(hermitian));
    if mirrored {
        (KEEP, term.combine(alpha.num, alpha.num.conj_if(hermitian), &term.transpose(hermitian)))
    } else {
        (alpha, term)
    }
}

fn syr(d: &mut Draw, kept: Kept, structure: Structure, mirrored: bool) -> Member {
    let hermitian = structure == Hermitian;
    let ([_, n, _], uplo, alpha) = (d.sizes, d.uplo(), d.alpha(hermitian && !mirrored));
    let [x, y] = [n, n].map(|len| d.vector(len).read_if(alpha.matters()));
    let second = if mirrored { &y } else { &x };
    let (factor, term) = rank_term(&x.value, &second.value, alpha, hermitian, mirrored);
    let a = updated(d.triangle(n, kept, 0, uplo, structure), factor, &term, KEEP);
    let y = if mirrored { y.into() } else { Arg::Omitted };
    args![uplo, n, alpha, x, y, a]
}
