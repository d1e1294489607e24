//! The safe routines that make and apply plane rotations.

use super::call::Given::{self, Whole};
use super::call::{bare, by_type, int};
use super::{Handle, VectorMut};
use crate::backend::Routine;
use crate::log;
use crate::op::{self, Entry, Flag, Interface, Layout, Signature, signature::*};
use crate::scalar::{Real, Scalar};
use crate::status::Result;
use crate::view::{Batch, Place};

/// What [`Handle::rotg`] finds: `c a + s b = r` and `c b - conj(s) a = 0`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rotation<T: Scalar> {
    /// The cosine.
    pub c: T::Real,
    /// The sine.
    pub s: T,
    /// What `a` becomes.
    pub r: T,
}

/// What [`Handle::rotmg`] finds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ModifiedRotation<T> {
    /// The matrix, by rows, as [`Handle::rotm`] takes it.
    pub h: [[T; 2]; 2],
    /// The new weight of the first row.
    pub d1: T,
    /// The new weight of the second row.
    pub d2: T,
    /// What `x1` becomes.
    pub x1: T,
}

/// The flag in BLAS's `param` which says that the other four numbers are the matrix, by columns.
const WHOLE_MATRIX: f64 = -1.0;

/// # Safety
/// The place is used only while `value` lives, and nothing else uses `value` meanwhile.
unsafe fn place<V, T>(value: &mut V) -> Place<T> {
    // SAFETY: the caller's promise.
    unsafe { Place::new(std::ptr::from_mut(value).cast::<T>(), Batch::Strided(0)) }
}

/// Runs a call that cannot fail on the host.
fn on_host(
    name: &'static str,
    signature: &'static Signature,
    call: impl op::Call<Routine: Routine>,
) {
    let mut run = || op::run_on_host(&call, Interface::HOST).expect("no argument is null");
    if log::may_watch_calls() {
        let (entry, layout) = (Entry { name, signature }, Layout::ColumnMajor as Flag);
        return op::watch_without_status(entry, layout, 1, &call, &mut run);
    }
    run();
}

/// # Plane rotations
///
/// A rotation is made on the host, whatever the handle.
///
/// ```
/// let (cpu, mut x, mut y) = (rsblas::Handle::host(), [3.0f64, 5.0], [4.0, 0.0]);
/// let rotation = cpu.rotg(x[0], y[0]);
/// cpu.rot(&mut x, &mut y, rotation.c, rotation.s)?;
/// assert_eq!(rotation.r, 5.0);
/// assert!((x[0] - 5.0).abs() < 1e-14 && y[0].abs() < 1e-14);
///
/// let (mut x, mut y) = ([4.0, 1.0], [2.0, 1.0]);
/// cpu.rotm(&mut x, &mut y, cpu.rotmg(1.0, 1.0, 4.0, 2.0).h)?;
/// assert_eq!((x, y), ([5.0, 1.5], [0.0, 0.5]));
/// # Ok::<(), rsblas::Error>(())
/// ```
impl Handle {
    /// The rotation that takes `(a, b)` to `(r, 0)`.
    pub fn rotg<T: Scalar>(&self, mut a: T, mut b: T) -> Rotation<T> {
        let (mut c, mut s) = (T::Real::ZERO, T::ZERO);
        // SAFETY: the host is done with them when it returns.
        let find = unsafe {
            op::Rotg::<T> { a: place(&mut a), b: place(&mut b), c: place(&mut c), s: place(&mut s) }
        };
        on_host("rotg", &ROTG, find);
        Rotation { c, s, r: a }
    }

    /// `x, y = c x + s y, c y - conj(s) x`.
    pub fn rot<'a, T: Scalar>(
        &self,
        x: impl Into<VectorMut<'a, T>>,
        y: impl Into<VectorMut<'a, T>>,
        c: T::Real,
        s: T,
    ) -> Result<()> {
        let (mut call, x) = (self.call("rot", by_type::<T>(&ROT, &ROT_BY_COMPLEX)), x.into());
        let (len, n) = (x.len(), int(x.len()));
        let (x, incx) = call.vector_mut("x", x, len)?;
        let (y, incy) = call.vector_mut("y", y.into(), len)?;
        call.run([Given::Real(c), Whole(s)], |[c, s]| op::Rot { n, x, incx, y, incy, c, s })
    }

    /// The modified rotation that takes `(x1, y1)`, with the weights `d1` and `d2`, to `(x1, 0)`, and
    /// keeps `d1 x1² + d2 y1²`. If a negative weight leaves none, the result is all zeros.
    pub fn rotmg<T: Real>(&self, d1: T, d2: T, x1: T, y1: T) -> ModifiedRotation<T> {
        let mut numbers = [d1, d2, x1, y1];
        // Only the entries that the flag does not imply are written. The rest are these, or the
        // identity's if there is nothing to do.
        let mut parameters = [T::ZERO, T::ONE, -T::ONE, T::ONE, T::ONE];
        // SAFETY: the host is done with them when it returns.
        let (first, param) = unsafe { (place::<_, T>(&mut numbers), place(&mut parameters)) };
        let [d1, d2, x1, y1] = [0, 1, 2, 3].map(|at| bare(first.add(at)));
        on_host("rotmg", &ROTMG, op::Rotmg { d1, d2, x1, y1, param });
        let ([flag, h11, h21, h12, h22], [d1, d2, x1, _]) = (parameters, numbers);
        let [h12, h21] = if flag.to_f64() < WHOLE_MATRIX { [T::ZERO; 2] } else { [h12, h21] };
        ModifiedRotation { h: [[h11, h12], [h21, h22]], d1, d2, x1 }
    }

    /// `x, y = h[0][0] x + h[0][1] y, h[1][0] x + h[1][1] y`, which multiplies even by zero.
    pub fn rotm<'a, T: Real>(
        &self,
        x: impl Into<VectorMut<'a, T>>,
        y: impl Into<VectorMut<'a, T>>,
        h: [[T; 2]; 2],
    ) -> Result<()> {
        let (mut call, x) = (self.call("rotm", &ROTM), x.into());
        let (len, n) = (x.len(), int(x.len()));
        let (x, incx) = call.vector_mut("x", x, len)?;
        let (y, incy) = call.vector_mut("y", y.into(), len)?;
        let mut parameters = [T::from_f64(WHOLE_MATRIX), h[0][0], h[1][0], h[0][1], h[1][1]];
        // SAFETY: either back end has read them when `start` returns.
        call.start(&op::Rotm { n, x, incx, y, incy, param: unsafe { place(&mut parameters) } })
    }
}
