//! The rotations that are found do what defines them.

use crate::dense::{ONE, ZERO};
use crate::rig::{Rig, assert_close, narrow, widen};
use crate::{Rounds, named};
use rsblas::{Complex64, ModifiedRotation, Plain, Real, Rotation, Scalar};

pub fn all<T: Scalar<Real: Plain> + Plain>() -> Rounds {
    if T::COMPLEX {
        return named![rotg_zeroes_the_second_number::<T>];
    }
    named![
        rotg_zeroes_the_second_number::<T>,
        rotmg_zeroes_the_second_number_and_keeps_the_weighted_length::<T::Real>,
        rotm_matches_the_oracle::<T::Real>,
    ]
}

fn rotg_zeroes_the_second_number<T: Scalar>(rig: &Rig) {
    let (a, b) = (rig.coefficient::<T>(), rig.coefficient::<T>());
    let Rotation { c, s, r } = rig.handle.rotg::<T>(narrow(a), narrow(b));
    let (c, s) = (widen(c), widen(s));
    assert_close(T::ONE, c * c + s * s.conj());
    assert_close(r, c * a + s * b);
    assert_close(T::ZERO, c * b - s.conj() * a);
}

fn rotmg_zeroes_the_second_number_and_keeps_the_weighted_length<T: Real>(rig: &Rig) {
    // The small weight is rescaled, which gives a matrix with no implied entry.
    let [d1, d2] = [(); 2].map(|()| rig.pick(&[ONE, ONE * 0.5, ONE * 3.0, ONE / 2f64.powi(26)]));
    let (x1, y1) = (rig.number::<T>(), rig.coefficient::<T>());
    let found: ModifiedRotation<T> =
        rig.handle.rotmg(narrow(d1), narrow(d2), narrow(x1), narrow(y1));
    let row = |i: usize| widen(found.h[i][0]) * x1 + widen(found.h[i][1]) * y1;
    assert_close(found.x1, row(0));
    assert_close(T::ZERO, row(1));
    // The rotation keeps every vector's weighted length. The identity's columns are the test.
    let weights = [widen(found.d1), widen(found.d2)];
    for (j, old) in [d1, d2].into_iter().enumerate() {
        let new: Complex64 = (0..2).map(|i| weights[i] * widen(found.h[i][j]).powi(2)).sum();
        assert_close(T::ONE, new / old);
    }
    assert!(y1 != ZERO || found.h == [[T::ONE, T::ZERO], [T::ZERO, T::ONE]]);
}

pub fn rotm_matches_the_oracle<T: Real + Plain>(rig: &Rig) {
    let n = rig.size();
    let (x, y, h) = (rig.dense::<T>(n, 1), rig.dense::<T>(n, 1), rig.dense::<T>(2, 2));
    let (mut u, mut v) = (rig.vector::<T>(&x), rig.vector::<T>(&y));
    let rows = [0, 1].map(|i| [0, 1].map(|j| narrow(h.at(i, j))));
    rig.handle.rotm(u.vector_mut(), v.vector_mut(), rows).unwrap();
    u.assert_is(&(x.times(h.at(0, 0)) + y.times(h.at(0, 1))));
    v.assert_is(&(x.times(h.at(1, 0)) + y.times(h.at(1, 1))));
}
