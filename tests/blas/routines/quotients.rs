//! Solves with diagonal matrices, whose results are single quotients and must be exact.

use super::Routine;
use crate::call::Member;
use crate::case::Extent;
use crate::draw::{Coef, Draw, Flag, Kept};
use crate::operand::{ALL, Operand, Structure};
use crate::oracle::{Mat, Num};

const EXACT: &str = "gives_exact_quotients";
const EXTREME: &str = "divides_near_the_ends_of_the_range";

pub fn all() -> Vec<Routine> {
    let routine = |pattern, letters, build| Routine::new(pattern, letters, Extent::Square, build);
    vec![
        routine("?trsv", "sdcz", |d| trsv(d, Kept::Full, ordinary)).that(EXACT),
        routine("?tbsv", "sdcz", |d| trsv(d, Kept::Band, ordinary)).that(EXACT),
        routine("?tpsv", "sdcz", |d| trsv(d, Kept::Packed, ordinary)).that(EXACT),
        routine("?trsm", "sdcz", |d| trsm(d, ordinary)).that(EXACT),
        routine("?trsv", "cz", |d| trsv(d, Kept::Full, extreme)).that(EXTREME),
        routine("?tbsv", "cz", |d| trsv(d, Kept::Band, extreme)).that(EXTREME),
        routine("?tpsv", "cz", |d| trsv(d, Kept::Packed, extreme)).that(EXTREME),
        routine("?trsm", "cz", |d| trsm(d, extreme)).that(EXTREME),
        routine("?trtri", "cz", trtri).that(EXTREME),
    ]
}

/// A dividend, a divisor and their quotient.
type Division = [Num; 3];

/// Many of these divisors, such as 49, times their rounded reciprocals are not one.
fn ordinary(d: &mut Draw) -> Division {
    let complex = d.precision.complex;
    let [re, im, other, last] = [(); 4].map(|()| d.data.below(200) as f64 - 99.0);
    let whole = |re: f64, im: f64| Num::new(re, if complex { im } else { 0.0 });
    let (by, quotient) = match d.data.below(4) {
        0 => (Num::real(49.0), Num::real(1.0)),
        1 => {
            (Some(d.number()).filter(|it| !it.is_zero()).unwrap_or(Num::real(3.0)), Num::real(1.0))
        }
        2 => (Num::real(2.0 * re + 1.0), whole(other, last)),
        _ => (whole(2.0 * re + 1.0, im), whole(other, last)),
    };
    [by * quotient, by, quotient]
}

/// The largest power of two. Twice it overflows.
fn huge(d: &Draw) -> f64 {
    2.0f64.powi(d.precision.max_exponent() - 1)
}

/// One for the whole call, since an extreme divisor changes how the others are divided by.
fn extreme(d: &mut Draw) -> Division {
    let (huge, new) = (huge(d), Num::new);
    let (tiny, root) = (1.0 / huge / 1024.0, (huge / 2.0).sqrt());
    let all = [
        [new(huge, 0.0), new(huge, huge), new(0.5, -0.5)],
        [new(1.25 * huge, 1.25 * huge), new(1.25 * huge, 1.25 * huge), new(1.0, 0.0)],
        [new(1.25 * huge, 1.25 * huge), new(1.0, 1.0), new(1.25 * huge, 0.0)],
        [new(-tiny, 7.0 * tiny), new(3.0 * tiny, 4.0 * tiny), new(1.0, 1.0)],
        [new(0.0, 2.0), new(root, root), new(1.0 / root, 1.0 / root)],
        [new(huge, 0.0), new(root, 1.0 / root), new(2.0 * root, -2.0 / root)],
    ];
    all[d.sizes[0] % all.len()]
}

fn diagonal(d: &mut Draw, kept: Kept, uplo: Flag, divisions: &[Division]) -> Operand {
    let n = divisions.len();
    let entry = |i: usize, j| if i == j { divisions[i][1] } else { Num::default() };
    Operand { value: Mat::from_fn(n, n, entry), ..d.triangle(n, kept, 2, uplo, Structure::General) }
}

/// `b` with the dividend of `division(i, j)` in each entry, which becomes its quotient.
fn divided(b: Operand, division: impl Fn(usize, usize) -> Division) -> Operand {
    let of =
        |at: usize| Mat::from_fn(b.value.rows, b.value.cols, |i, j| division(i, j)[at].exact());
    let (value, quotients) = (of(0), of(2));
    Operand { value, ..b }.becomes(quotients)
}

fn trsv(d: &mut Draw, kept: Kept, draw: fn(&mut Draw) -> Division) -> Member {
    let (uplo, trans, diag) =
        (d.uplo(), d.options.pick(&[Flag::NONE, Flag::TRANSPOSE]), Flag::NON_UNIT);
    let (n, k) = (1 + d.sizes[1] % 150, Draw::width(kept, 2));
    let divisions: Vec<_> = (0..n).map(|_| draw(d)).collect();
    let (a, x) = (diagonal(d, kept, uplo, &divisions), divided(d.vector(n), |i, _| divisions[i]));
    args![uplo, trans, diag, n, k, a, x]
}

fn trsm(d: &mut Draw, draw: fn(&mut Draw) -> Division) -> Member {
    let (side, uplo, diag) = (d.side(), d.uplo(), Flag::NON_UNIT);
    let trans = d.options.pick(&[Flag::NONE, Flag::TRANSPOSE]);
    let (order, other, left) = (1 + d.sizes[1] % 150, 1 + d.sizes[2] % 40, side == Flag::LEFT);
    let (m, n) = if left { (order, other) } else { (other, order) };
    let divisions: Vec<_> = (0..order).map(|_| draw(d)).collect();
    let a = diagonal(d, Kept::Full, uplo, &divisions);
    let b = divided(d.matrix((m, n)), |i, j| divisions[if left { i } else { j }]);
    let alpha = Coef { num: Num::real(1.0), real: false };
    args![side, uplo, trans, diag, m, n, alpha, a, b]
}

fn trtri(d: &mut Draw) -> Member {
    let (n, uplo, diag, huge) = (1 + d.sizes[1] % 70, d.uplo(), Flag::NON_UNIT, huge(d));
    let size = d.options.pick(&[huge, 1.0 / huge]);
    let division = [Num::real(1.0), Num::new(size, size), Num::new(0.5 / size, -0.5 / size)];
    let a = diagonal(d, Kept::Full, uplo, &vec![division; n]);
    let inverse =
        Mat::from_fn(n, n, |i, j| if i == j { division[2].exact() } else { Num::default() });
    let inv_a = d.shaped((n, n), Kept::Full, (ALL, ALL), Structure::General);
    let inv_a = inv_a.read_if(false).becomes(inverse);
    args![uplo, diag, n, a, inv_a]
}
