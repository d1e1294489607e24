//! The kernel of every operation that treats each element alone.

use super::strided::Strided;
use crate::cpu::kernel::{Direct, Kernel};
use crate::cpu::simd::{Element, Factor, LINE, Lanes, Signs, opaque_add, unroll};
use crate::cpu::target::Target;
use crate::cpu::tuning::tuning;
use crate::view::{Matrix, Vector};

/// `z = k[0] x`.
pub(super) const SCALE: usize = 0;
/// `z = k[0] x + y`, where `y` is not conjugated.
pub(super) const AXPY: usize = 1;
/// `z = k[0] x + k[1] y`.
pub(super) const AXPBY: usize = 2;
/// `x, z = k[0] x + k[1] y, k[2] x + k[3] y`, where `k[0]` and `k[3]` are real.
pub(super) const ROTATE: usize = 3;
/// `x, z = y, x`.
pub(super) const SWAP: usize = 4;
/// `z = x y`.
pub(super) const PRODUCT: usize = 5;
/// [`ROTATE`], where all four are real.
pub(super) const ROTATE_BY_REALS: usize = 6;

pub(super) const fn writes_x(op: usize) -> bool {
    matches!(op, ROTATE | ROTATE_BY_REALS | SWAP)
}

/// Vectors in one pass of a loop. All are loaded before any is stored.
const UNROLL: usize = 4;
/// The streams of a vector that is cut into several.
const STREAMS: usize = 4;
/// What a stream gets in its turn.
const TURN_BYTES: usize = 512;

/// Walks `len` adjacent elements of `N` operands by vectors: `store(at, mask, compute(at, mask))`. A
/// long walk first steps to where the last operand is on a vector boundary.
#[inline(always)]
pub(in crate::cpu) unsafe fn each_vector<S: Lanes<T>, T: Element, R: Copy, const N: usize>(
    mut len: usize,
    mut at: [*mut T; N],
    compute: impl Fn([*mut T; N], Option<S::Mask>) -> R,
    store: impl Fn([*mut T; N], Option<S::Mask>, R),
) {
    let nth = |mut at: [*mut T; N], vector: usize| {
        unroll!(operand < N => { at[operand] = at[operand].wrapping_add(vector * S::LEN); });
        at
    };
    let skip = |at: &mut [*mut T; N], count: usize| {
        unroll!(operand < N => { at[operand] = opaque_add(at[operand], count); });
    };
    if len >= 2 * UNROLL * S::LEN && S::misalignment(at[N - 1]) != 0 {
        let first = S::LEN - S::misalignment(at[N - 1]);
        store(at, Some(S::leading(first)), compute(at, Some(S::leading(first))));
        skip(&mut at, first);
        len -= first;
    }
    let end = nth(at, len / (UNROLL * S::LEN) * UNROLL)[N - 1];
    while at[N - 1] != end {
        let mut results = [compute(at, None); UNROLL];
        unroll!(i < UNROLL - 1 => { results[i + 1] = compute(nth(at, i + 1), None); });
        unroll!(i < UNROLL => { store(nth(at, i), None, results[i]); });
        skip(&mut at, UNROLL * S::LEN);
    }
    unroll!(vector < UNROLL - 1 => {
        if vector < len / S::LEN % UNROLL {
            store(at, None, compute(at, None));
            at = nth(at, 1);
        }
    });
    if !len.is_multiple_of(S::LEN) {
        let mask = Some(S::leading(len % S::LEN));
        store(at, mask, compute(at, mask));
    }
}

/// One of the operations above. `z` may be the very same as `x` or `y`.
pub(super) struct Zip<T> {
    len: usize,
    x: *mut T,
    y: *mut T,
    z: *mut T,
    conj: (bool, bool),
    k: [T; 4],
}

impl<T: Copy> Zip<T> {
    #[inline(always)]
    fn of(x: Vector<T>, y: Vector<T>, z: Vector<T>, k: [T; 4]) -> Self {
        Self { len: z.len, x: x.at(0), y: y.at(0), z: z.at(0), conj: (x.is_conj(), y.is_conj()), k }
    }
}

/// The result replaces `y`, and the constants are a rotation's cosine and sine.
impl<T: Element, const OP: usize> Direct<T, OP> for Zip<T> {
    #[inline(always)]
    fn new(len: usize, [x, y]: [*mut T; 2], conj: (bool, bool), [c, s]: [T; 2]) -> Self {
        Self { len, x, y, z: y, conj, k: [c, s, -s, c] }
    }
}

/// Does an operation on vectors at any steps.
#[inline(always)]
pub(super) unsafe fn apply<T: Element, const OP: usize>([x, y, z]: [Vector<T>; 3], k: [T; 4]) {
    let zip = Zip::of(x, y, z, k);
    let bytes = z.len * size_of::<T>();
    if x.step != 1 || y.step != 1 || z.step != 1 || z.is_shift_of(&x) || z.is_shift_of(&y) {
        Kernel::<T, OP>::call_on(&Strided::of([x, y, z], k), Target::current().half_width());
    } else if bytes >= tuning().map_streams_bytes {
        zip.in_streams::<OP>();
    } else {
        Kernel::<T, OP>::call_on(&zip, Target::for_stream_of(bytes));
    }
}

/// The constants of an operation, in vectors.
#[derive(Clone, Copy)]
pub(super) struct Ready<S, T, const OP: usize>([Factor<S, T>; 4], Signs<S>);

impl<S: Lanes<T>, T: Element, const OP: usize> Ready<S, T, OP> {
    #[inline(always)]
    pub unsafe fn new(conj: (bool, bool), k: &[T; 4]) -> Self {
        let factors = if OP == ROTATE {
            [
                Factor::real(k[0].re()),
                Factor::entry(k[1]),
                Factor::entry(k[2]),
                Factor::real(k[3].re()),
            ]
        } else if OP == ROTATE_BY_REALS {
            [
                Factor::real(k[0].re()),
                Factor::real(k[1].re()),
                Factor::real(k[2].re()),
                Factor::real(k[3].re()),
            ]
        } else {
            let (of_x, of_y) = (Factor::new(k[0], conj.0), Factor::new(k[1], conj.1));
            [of_x, of_y, of_x, of_y]
        };
        Self(factors, Signs::new(conj.0, conj.1))
    }

    #[inline(always)]
    unsafe fn compute(self, x: *const T, y: *const T, mask: Option<S::Mask>) -> (S, S) {
        let x = S::get_some(x, mask);
        self.of(x, if OP == SCALE { x } else { S::get_some(y, mask) })
    }

    /// The new `x` and `z`.
    #[inline(always)]
    pub unsafe fn of(self, x: S, y: S) -> (S, S) {
        let k = self.0;
        match OP {
            SCALE => (x, k[0].times(x)),
            AXPY => (x, k[0].times_add(x, y)),
            AXPBY => (x, k[0].times_add(x, k[1].times(y))),
            ROTATE | ROTATE_BY_REALS => {
                (k[0].times_add(x, k[1].times(y)), k[3].times_add(y, k[2].times(x)))
            }
            SWAP => (y, x),
            _ if T::COMPLEX => {
                let (re, im) = y.exchange(y, 1);
                (x, self.1.of_splats(x.mul(re), x.mul(im)))
            }
            _ => (x, x.mul(y)),
        }
    }

    #[inline(always)]
    unsafe fn store(x: *mut T, z: *mut T, mask: Option<S::Mask>, results: (S, S)) {
        results.1.put_some(z, mask);
        if writes_x(OP) {
            results.0.put_some(x, mask);
        }
    }
}

impl<T: Element> Zip<T> {
    #[inline(never)]
    unsafe fn in_streams<const OP: usize>(&self) {
        let part = |start: usize, len: usize| {
            let [x, y, z] = [self.x, self.y, self.z].map(|at| at.add(start));
            Kernel::<T, OP>::call(&Self { len, x, y, z, ..*self });
        };
        let (head, turn) =
            (self.z.addr().wrapping_neg() % LINE / size_of::<T>(), TURN_BYTES / size_of::<T>());
        let stream = (self.len - head) / (STREAMS * turn) * turn;
        part(0, head);
        for start in (head..head + stream).step_by(turn) {
            (0..STREAMS).for_each(|index| part(start + index * stream, turn));
        }
        let done = head + STREAMS * stream;
        part(done, self.len - done);
    }
}

impl<T: Element, const OP: usize> Kernel<T, OP> for Zip<T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        let ready = Ready::<S, T, OP>::new(self.conj, &self.k);
        let Self { len, x, y, z, .. } = *self;
        each_vector::<S, T, _, 3>(
            len,
            [x, y, z],
            #[inline(always)]
            |[x, y, _], mask| ready.compute(x, y, mask),
            #[inline(always)]
            |[x, _, z], mask, results| Ready::<S, T, OP>::store(x, z, mask, results),
        );
    }
}

/// `to = alpha from`, where the columns of both are contiguous. They may be the very same.
pub(super) struct Columns<T> {
    pub alpha: T,
    pub from: Matrix<T>,
    pub to: Matrix<T>,
}

impl<T: Element> Kernel<T> for Columns<T> {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<T>>(&self) {
        let Self { alpha, from, to } = *self;
        for j in 0..to.cols {
            let zip = Zip::of(from.column(j), to.column(j), to.column(j), [alpha; 4]);
            Kernel::<T, SCALE>::run::<S>(&zip);
        }
    }
}
