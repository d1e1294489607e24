//! What each routine should have computed, by plain loops that share nothing with the library.

use super::case::{Case, ROTATION};
use super::element::{Component, Element};
use super::exact::{Exact, Verdict, scale};
use super::operand::Operand;
use super::routine::{Family, GE, Job, Storage, Structure};
use rsblas::Complex64;

/// The memory of a call that has run once. `operand` is a place in the case's list, and `index`
/// counts elements from the start of the first member.
pub trait Outcome {
    fn before(&self, operand: usize, index: usize) -> Complex64;
    fn after(&self, operand: usize, index: usize) -> Complex64;
    /// One of the numbers returned in host memory: a reduction's, or LAPACK's pivots or values.
    fn result(&self, element: Element, index: usize) -> Complex64;
    /// `sum`, which reads only inputs, or what it gave before for this member, row and column.
    fn remembered(&self, entry: [usize; 3], sum: impl FnOnce() -> Exact) -> Exact;
    /// LAPACK's `info`.
    fn info(&self) -> i32;
}

/// The multiplications that a check may spend. A problem that needs more is sampled.
const BUDGET: usize = 1 << 20;
/// The members of a batch that are looked at.
const MEMBERS: usize = 8;

/// Up to `count` indices below `len`: both ends, and the rest at an irrational spacing, so that
/// they fall on every position within a tile.
fn sample(len: usize, count: usize) -> Vec<usize> {
    if len <= count {
        return (0..len).collect();
    }
    let spread = (1..count - 1).map(|i| ((i as f64 * 0.618_033_988_75).fract() * len as f64) as _);
    [0, len - 1].into_iter().chain(spread).collect()
}

pub fn check(case: &Case, outcome: &impl Outcome) -> Verdict {
    let mut verdict = Verdict::PERFECT;
    let members = sample(case.batch, MEMBERS);
    for &member in &members {
        Member { case, outcome, member, budget: BUDGET / members.len() }.check(&mut verdict);
    }
    verdict
}

/// One problem of a batch.
struct Member<'a, O> {
    case: &'a Case,
    outcome: &'a O,
    member: usize,
    budget: usize,
}

impl<O: Outcome> Member<'_, O> {
    fn find(&self, name: char) -> (usize, &Operand) {
        let found = self.case.operands.iter().enumerate().find(|(_, operand)| operand.name == name);
        found.expect("an operand of this routine")
    }

    fn old(&self, name: char, i: usize, j: usize) -> Complex64 {
        let (place, operand) = self.find(name);
        operand.entry(i, j, |at| self.outcome.before(place, self.member * operand.stride + at))
    }

    fn now(&self, name: char, i: usize, j: usize) -> Complex64 {
        let (place, operand) = self.find(name);
        let start = self.member * operand.stride;
        operand.afterwards().entry(i, j, |at| self.outcome.after(place, start + at))
    }

    /// An entry of an input, after the transposition `trans`.
    fn op(&self, trans: char, name: char, i: usize, j: usize) -> Complex64 {
        match trans {
            'N' => self.old(name, i, j),
            'T' => self.old(name, j, i),
            _ => self.old(name, j, i).conj(),
        }
    }

    /// The entries of `operand` to look at, when each costs `depth` multiplications.
    fn grid(&self, operand: &Operand, depth: usize) -> Vec<(usize, usize)> {
        let count = self.budget / depth.max(8);
        let wide = (count / operand.rows.max(1)).max(count.isqrt());
        let cols = sample(operand.cols, wide.max(3));
        let rows = sample(operand.rows, (count / cols.len().max(1)).max(3));
        cols.iter().flat_map(|&j| rows.iter().map(move |&i| (i, j))).collect()
    }

    /// The length of the sum behind each entry of the output.
    fn depth(&self) -> usize {
        match self.case.routine.family {
            Family::MatVec | Family::TriVec { .. } => self.find('x').1.rows,
            Family::Gemm | Family::Gemmt | Family::RankK | Family::RankKx => self.case.k,
            Family::Rank2K => 2 * self.case.k,
            Family::Symm | Family::TriMat { .. } => self.case.order(),
            Family::Trtri => self.case.n,
            _ => 1,
        }
    }

    fn check(&self, verdict: &mut Verdict) {
        if let Family::Lapack(job) = self.case.routine.family {
            return self.check_job(job, verdict);
        }
        if self.case.routine.takes("inout") {
            return self.check_rotation(verdict);
        }
        if let Some(element) = self.case.result_type() {
            return self.check_reduction(self.outcome.result(element, self.member), verdict);
        }
        // BLAS returns at once from a matrix with no rows or columns, whatever beta is.
        if self.case.routine.family == Family::MatVec && self.depth() == 0 {
            return;
        }
        let depth = self.depth();
        for (place, output) in self.case.operands.iter().enumerate().filter(|(_, o)| o.written) {
            let (name, output) = (output.name, output.afterwards());
            for (i, j) in self.grid(output, depth) {
                if output.index(i, j).is_some() {
                    let (got, want) = self.both_sides(name, i, j);
                    // A Hermitian result's diagonal is real by definition.
                    let real = output.shape.0 == Structure::Hermitian && i == j;
                    let value = if real { want.value.re.into() } else { want.value };
                    verdict.compare(self.case, got, Exact { value, ..want }, depth);
                } else if output.shape.1 == Storage::Full
                    && self.case.routine.family != Family::Trtri
                {
                    let at = self.member * output.stride + i + j * output.step as usize;
                    verdict
                        .require(self.outcome.after(place, at) == self.outcome.before(place, at));
                }
            }
        }
    }

    /// The two sides of the equation that defines entry (`i`, `j`) of the output `out`, times
    /// [`scale`].
    fn both_sides(&self, out: char, i: usize, j: usize) -> (Complex64, Exact) {
        let &Case { alpha, beta, trans_a, trans_b, k, .. } = self.case;
        let (depth, scale) = (self.depth(), scale(self.case));
        let (alpha, beta, now) = (alpha * scale, beta * scale, |i, j| self.now(out, i, j) * scale);
        if let Family::Matcopy { .. } = self.case.routine.family {
            return (now(i, j), Exact::from(self.op(trans_a, 'A', i, j)) * alpha);
        }
        let old = Exact::from(self.old(out, i, j));
        let kept = old * scale.into();
        let (x, y) = (|i| self.old('x', i, 0), |i| self.old('y', i, 0));
        let hermitian = self.case.routine.shape.0 == Structure::Hermitian;
        let mirror = |value: Complex64| if hermitian { value.conj() } else { value };
        let a = |i, j| self.op(trans_a, 'A', i, j);
        // A times `other`, on the side that the case names.
        let sided = |other: &dyn Fn(usize, usize) -> Complex64| match self.case.side {
            'L' => Exact::dot(depth, |l| (a(i, l), other(l, j))),
            _ => Exact::dot(depth, |l| (other(i, l), a(l, j))),
        };
        let gram = |left, right| {
            Exact::dot(k, |l| (self.op(trans_a, left, i, l), mirror(self.op(trans_a, right, j, l))))
        };
        let product = |right: &dyn Fn(usize) -> Complex64| {
            let sum = || Exact::dot(depth, |l| (a(i, l), right(l)));
            self.outcome.remembered([self.member, i, j], sum) * alpha + old * beta
        };
        let want = match self.case.routine.family {
            Family::Scal => old * alpha,
            Family::Copy => x(i).into(),
            Family::Axpy => Exact::from(x(i)) * alpha + kept,
            Family::Axpby => Exact::from(x(i)) * alpha + old * beta,
            Family::Swap => if out == 'x' { y(i) } else { x(i) }.into(),
            Family::Rot | Family::Rotm => {
                let other = if out == 'x' { y(i) } else { -x(i) };
                old * ROTATION.0.into() + Exact::from(other) * ROTATION.1.into()
            }
            Family::MatVec => product(&x),
            Family::TriVec { solve: true } | Family::TriMat { solve: true } => {
                return ((old * alpha).value, sided(&now));
            }
            Family::TriVec { .. } | Family::TriMat { .. } => {
                sided(&|i, j| self.old(out, i, j)) * alpha
            }
            Family::Outer { conjugate } => {
                Exact::from(x(i)) * if conjugate { y(j).conj() } else { y(j) } * alpha + kept
            }
            Family::Rank1 => Exact::from(x(i)) * mirror(x(j)) * alpha + kept,
            Family::Rank2 => {
                let first = Exact::from(x(i)) * mirror(y(j)) * alpha;
                first + Exact::from(y(i)) * mirror(x(j)) * mirror(alpha) + kept
            }
            Family::Geam => {
                Exact::from(a(i, j)) * alpha + Exact::from(self.op(trans_b, 'B', i, j)) * beta
            }
            Family::Dgmm => Exact::from(a(i, j)) * x(if self.case.side == 'L' { i } else { j }),
            Family::Trtri => {
                return (f64::from(i == j).into(), sided(&now));
            }
            Family::Gemm | Family::Gemmt => product(&|l| self.op(trans_b, 'B', l, j)),
            Family::Symm => sided(&|i, j| self.old('B', i, j)) * alpha + old * beta,
            Family::RankK => gram('A', 'A') * alpha + old * beta,
            Family::RankKx => gram('A', 'B') * alpha + old * beta,
            Family::Rank2K => gram('A', 'B') * alpha + gram('B', 'A') * mirror(alpha) + old * beta,
            other => unreachable!("{other:?} has a check of its own"),
        };
        (now(i, j), want)
    }

    fn check_reduction(&self, got: Complex64, verdict: &mut Verdict) {
        let n = self.case.n;
        let x = |i| self.old('x', i, 0);
        let size = |i| Complex64::from(x(i).l1_norm());
        let (got, want, depth) = match self.case.routine.family {
            Family::Dot { conjugate } => {
                let left = |i| if conjugate { x(i).conj() } else { x(i) };
                let start =
                    if self.case.routine.takes("alpha") { self.case.alpha } else { 0.0.into() };
                (got, Exact::dot(n, |i| (left(i), self.old('y', i, 0))) + start.into(), n)
            }
            Family::Nrm2 => (got * got.re.abs(), Exact::dot(n, |i| (x(i).conj(), x(i))), n),
            Family::Asum => (got, Exact::dot(n, |i| (size(i), 1.0.into())), n),
            _ if !(1.0..=n as f64).contains(&got.re) => {
                return verdict.require(n == 0 && got.re == 0.0);
            }
            // Sizes that differ by a rounding may tie in the library's precision.
            family => {
                let pick = if family == Family::Iamax { f64::max } else { f64::min };
                let best = (0..n).map(|i| size(i).re).fold(size(0).re, pick);
                (size(got.re as usize - 1), Complex64::from(best).into(), 1)
            }
        };
        verdict.compare(self.case, got, want, depth);
    }

    /// A rotation must keep the length of the pair that it was made for, and zero its second part.
    fn check_rotation(&self, verdict: &mut Verdict) {
        let (old, now) = (self.case.inout_values(), |i| self.outcome.result(self.case.input, i));
        let mut equal = |got, terms: [(Complex64, Complex64); 2]| {
            verdict.compare(self.case, got, Exact::dot(2, |i| terms[i]), 2);
        };
        let (zero, one) = (Complex64::ZERO, Complex64::ONE);
        if self.case.routine.family == Family::Rotg {
            let (cos, sin) = (Complex64::from(now(2).re), now(3));
            equal(one, [(cos, cos), (sin, sin.conj())]);
            equal(now(0), [(cos, old[0]), (sin, old[1])]);
            return equal(zero, [(-sin.conj(), old[0]), (cos, old[1])]);
        }
        let [h11, h21, h12, h22] = match now(4).re {
            0.0 => [one, now(6), now(7), one],
            1.0 => [now(5), -one, one, now(8)],
            _ => [5, 6, 7, 8].map(now),
        };
        equal(now(0) * now(2) * now(2), [(old[0], old[2] * old[2]), (old[1], old[3] * old[3])]);
        equal(now(2), [(h11, old[2]), (h12, old[3])]);
        equal(zero, [(h21, old[2]), (h22, old[3])]);
    }

    fn check_job(&self, job: Job, verdict: &mut Verdict) {
        verdict.require(self.outcome.info() == 0);
        let (n, (place, a)) = (self.case.n, self.find('A'));
        let whole = Operand { shape: GE, below: n, above: n, ..a.clone() };
        let now = |i, j| whole.entry(i, j, |at| self.outcome.after(place, at));
        let old = |i, j| self.old('A', i, j);
        let mut source_row: Vec<_> = (0..n).collect();
        for i in (0..n).filter(|_| job == Job::Lu) {
            let pivot = self.outcome.result(Element::real(Component::I32), i).re as usize;
            source_row.swap(i, pivot.clamp(1, n) - 1);
        }
        for (i, j) in self.grid(a, 2 * n) {
            let shared = i.min(j) + 1;
            let (got, want) = match job {
                Job::Lu => {
                    let lower = |l| if l == i { 1.0.into() } else { now(i, l) };
                    (old(source_row[i], j), Exact::dot(shared, |l| (lower(l), now(l, j))))
                }
                Job::Cholesky => {
                    let factor = |i, l| self.now('A', i, l);
                    (old(i, j), Exact::dot(shared, |l| (factor(i, l), factor(j, l))))
                }
                // Q is orthogonal, so the columns of R have the same products as those of A.
                Job::Qr => {
                    let of_r = Exact::dot(shared, |l| (now(l, i), now(l, j)));
                    (of_r.value, Exact::dot(n, |l| (old(l, i), old(l, j))))
                }
                Job::Eigen => {
                    let value = |l| self.outcome.result(a.element, l);
                    (old(i, j), Exact::dot(n, |l| (now(i, l) * value(l), now(j, l))))
                }
            };
            // A factorization is accurate in norm, which a small entry's own terms understate.
            let magnitude = want.magnitude.max(1.0) * (n as f64).sqrt();
            verdict.compare(self.case, got, Exact { magnitude, ..want }, n);
        }
    }
}
