//! Sends level 1 on short vectors straight to a kernel.
//!
//! All of this is inlined into the entry points, where the kind of operation is a constant.

use super::find::{self, Find};
use super::fold::{self, Fold, StridedFold};
use super::map::transform;
use super::matrices::assign_few;
use super::reduce::{first_index, norm};
use super::strided::Strided;
use super::zip::{self, Columns, Zip};
use super::{ADJACENT, STRIDED};
use crate::backend::{Map, Reduce};
use crate::cpu::host::{Host, value};
use crate::cpu::kernel::{Direct, DirectEntries, Entries, Kernel, per_type};
use crate::cpu::local::run_at;
use crate::cpu::target::Target;
use crate::cpu::tuning::{DIRECT_BYTES, FEW_ELEMENTS, FEW_ENTRIES, SCALAR_NORM_BYTES};
use crate::scalar::{Real, Scalar};
use crate::view::Vector;

struct Short<T: Scalar> {
    scale: DirectEntries<T>,
    axpy: DirectEntries<T>,
    axpby: DirectEntries<T>,
    rotate: DirectEntries<T>,
    swap: DirectEntries<T>,
    columns: Entries<Columns<T>>,
    assign_few: unsafe fn(&Columns<T>),
    dot: DirectEntries<T, T>,
    magnitudes: DirectEntries<T::Real, T::Real>,
    /// The largest and the smallest, by steps.
    find: [[Finding<T>; 2]; 2],
    norm: unsafe fn(*const T, usize) -> f64,
    /// These take any steps. The maps are in the order of their numbers.
    strided: [Entries<Strided<T>>; 7],
    strided_dot: Entries<StridedFold<T>, T>,
    strided_magnitudes: Entries<StridedFold<T>, T>,
}

type Finding<T> = Entries<Find<T>, (<T as Scalar>::Real, usize)>;

per_type! {
    fn kernels<T>() -> Short<T> = Short {
        scale: <Zip<T> as Direct<T, { zip::SCALE }>>::DIRECT,
        axpy: <Zip<T> as Direct<T, { zip::AXPY }>>::DIRECT,
        axpby: <Zip<T> as Direct<T, { zip::AXPBY }>>::DIRECT,
        rotate: <Zip<T> as Direct<T, { zip::ROTATE_BY_REALS }>>::DIRECT,
        swap: <Zip<T> as Direct<T, { zip::SWAP }>>::DIRECT,
        columns: <Columns<T> as Kernel<T>>::ENTRIES,
        assign_few,
        dot: <Fold<T> as Direct<T, { fold::DOT }>>::DIRECT,
        magnitudes: <Fold<T::Real> as Direct<T::Real, { fold::MAGNITUDES }>>::DIRECT,
        find: [
            [
                <Find<T> as Kernel<T, { find::LARGEST }, ADJACENT>>::ENTRIES,
                <Find<T> as Kernel<T, { find::LARGEST }, STRIDED>>::ENTRIES,
            ],
            [
                <Find<T> as Kernel<T, { find::SMALLEST }, ADJACENT>>::ENTRIES,
                <Find<T> as Kernel<T, { find::SMALLEST }, STRIDED>>::ENTRIES,
            ],
        ],
        // SAFETY: passed on to whoever calls the unsafe pointer.
        norm: |x, len| unsafe { norm(run_at(x, len)) },
        strided: [
            <Strided<T> as Kernel<T, { zip::SCALE }>>::ENTRIES,
            <Strided<T> as Kernel<T, { zip::AXPY }>>::ENTRIES,
            <Strided<T> as Kernel<T, { zip::AXPBY }>>::ENTRIES,
            <Strided<T> as Kernel<T, { zip::ROTATE }>>::ENTRIES,
            <Strided<T> as Kernel<T, { zip::SWAP }>>::ENTRIES,
            <Strided<T> as Kernel<T, { zip::PRODUCT }>>::ENTRIES,
            <Strided<T> as Kernel<T, { zip::ROTATE_BY_REALS }>>::ENTRIES,
        ],
        strided_dot: <StridedFold<T> as Kernel<T, { fold::DOT }>>::ENTRIES,
        strided_magnitudes: <StridedFold<T> as Kernel<T, { fold::MAGNITUDES }>>::ENTRIES,
    }
}

/// Whether it is not empty, and too short for threads.
#[inline(always)]
fn is_short<T>(x: Vector<T>) -> bool {
    (1..DIRECT_BYTES / 2 / size_of::<T>()).contains(&x.len)
}

/// Whether both are that, and contiguous.
#[inline(always)]
fn are_short<T>(x: Vector<T>, y: Vector<T>) -> bool {
    x.step == 1 && y.step == 1 && is_short(y)
}

#[inline(always)]
fn has_few_reals<T: Scalar>(x: Vector<T>) -> bool {
    !T::COMPLEX && x.len <= FEW_ELEMENTS
}

/// Wider vectors would be gathered no faster.
#[inline(always)]
unsafe fn call_strided<K, Out>(entries: &Entries<K, Out>, kernel: K) -> Out {
    Target::current().half_width().call(entries, &kernel)
}

/// Whether squaring the reals one by one, in double precision, takes less time than reaching a kernel.
#[inline(always)]
fn has_few_singles<T: Scalar>(x: Vector<T>) -> bool {
    size_of::<T::Real>() == 4 && x.len <= SCALAR_NORM_BYTES / size_of::<T>()
}

#[inline(always)]
unsafe fn call<T: Scalar, Out>(
    kernel: &DirectEntries<T, Out>,
    host: Host,
    x: Vector<T>,
    y: Vector<T>,
    [c, s]: [T; 2],
) -> Out {
    let (first, second) = (host.address(x.place), host.address(y.place));
    kernel[Target::current() as usize](y.len, first, second, (x.is_conj(), y.is_conj()), c, s)
}

#[inline(always)]
pub(in crate::cpu) unsafe fn is_direct_map<T: Scalar>(map: Map<T>, host: Host) -> bool {
    let (x, y, has_kernel) = match map {
        Map::Scale { alpha, x } => return are_short(x, x) && !alpha.is(T::ONE),
        Map::Copy { x, y } => (x, y, !x.is_conj()),
        Map::Swap { x, y } => (x, y, true),
        Map::Axpby { alpha, x, beta, y } => {
            let copies = alpha.is(T::ONE) && beta.is(T::ZERO);
            (x, y, !alpha.is(T::ZERO) && !copies && !y.is_conj())
        }
        Map::RotateReal { x, y, .. } => (x, y, true),
        Map::Geam { alpha, a, beta, c, .. } => {
            let (entries, by_columns) = (c.rows * c.cols, a.row_step == 1 && c.row_step == 1);
            let most = if by_columns && !alpha.is(T::ONE) {
                DIRECT_BYTES / 2 / size_of::<T>()
            } else {
                FEW_ENTRIES
            };
            return !alpha.is(T::ZERO) && beta.is(T::ZERO) && (1..=most).contains(&entries);
        }
        _ => return false,
    };
    has_kernel && are_short(x, y) && !host.vector(y).is_shift_of(&host.vector(x))
}

#[inline(always)]
pub(in crate::cpu) unsafe fn direct_map<T: Scalar>(map: Map<T>, host: Host) {
    let short = kernels::<T>();
    match map {
        Map::Copy { x, y } => host.address(y.place).copy_from(host.address(x.place), y.len),
        Map::Swap { x, y } => call(&short.swap, host, x, y, [T::ZERO; 2]),
        Map::Scale { alpha, x } => call(&short.scale, host, x, x, [value(alpha); 2]),
        Map::Axpby { alpha, x, beta, y } => {
            let kernel = match () {
                () if beta.is(T::ONE) => &short.axpy,
                () if beta.is(T::ZERO) => &short.scale,
                () => &short.axpby,
            };
            call(kernel, host, x, y, [value(alpha), value(beta)]);
        }
        Map::RotateReal { x, y, c, s } => {
            let (c, s) = (T::from_parts(value(c), value(c)), T::from_parts(value(s), value(s)));
            call(&short.rotate, host, x, y, [c, s]);
        }
        Map::Geam { alpha, a, c, .. } => {
            let (alpha, from, to) = (value(alpha), host.matrix(a), host.matrix(c));
            match to.rows * to.cols <= FEW_ENTRIES {
                true => (short.assign_few)(&Columns { alpha, from, to }),
                false => Target::current().call(&short.columns, &Columns { alpha, from, to }),
            }
        }
        _ => unreachable!("the map has no direct kernel"),
    }
}

#[inline(always)]
pub(in crate::cpu) fn is_direct_reduce<T: Scalar>(reduce: Reduce<T>) -> bool {
    match reduce {
        Reduce::Dot { x, .. } | Reduce::Find { x, .. } | Reduce::AbsSum { x, .. } => is_short(x),
        Reduce::Norm { x, .. } => are_short(x, x),
    }
}

#[inline(always)]
pub(in crate::cpu) unsafe fn direct_reduce<T: Scalar>(reduce: Reduce<T>, host: Host) {
    let short = kernels::<T>();
    match reduce {
        Reduce::Dot { x, y, into } if !are_short(x, y) => {
            let (x, y) = (host.vector(x), host.vector(y));
            host.address(into).write(match has_few_reals(x) {
                true => (0..x.len).fold(T::ZERO, |sum, i| sum + *x.at(i) * *y.at(i)),
                false => call_strided(&short.strided_dot, StridedFold::of(x, y, T::ZERO)),
            });
        }
        Reduce::Dot { x, y, into } => {
            host.address(into).write(call(&short.dot, host, x, y, [T::ZERO; 2]));
        }
        Reduce::Norm { x, into } if has_few_singles(x) => {
            let reals = host.address(x.place).cast::<T::Real>();
            let reals =
                (0..x.len * (1 + usize::from(T::COMPLEX))).map(|i| (*reals.add(i)).to_f64());
            host.address(into).write(Real::from_f64(
                reals.fold(0.0, |sum, component| sum + component * component).sqrt(),
            ));
        }
        Reduce::Norm { x, into } => {
            host.address(into).write(Real::from_f64((short.norm)(host.address(x.place), x.len)));
        }
        Reduce::Find { x, smallest, into } => {
            let x = host.vector(x);
            let (kernels, find) =
                (&short.find[usize::from(smallest)], Find { len: x.len, x: x.at(0), step: x.step });
            let (_, found) = match x.step {
                1 => Target::current().call(&kernels[ADJACENT], &find),
                _ => call_strided(&kernels[STRIDED], find),
            };
            host.write_index(into, first_index(x, found));
        }
        Reduce::AbsSum { x, into } if x.step != 1 => {
            let x = host.vector(x);
            let sums = call_strided(&short.strided_magnitudes, StridedFold::of(x, x, T::ZERO));
            host.address(into).write(sums.re() + sums.im());
        }
        Reduce::AbsSum { x, into } => {
            let reals = run_at(host.address(x.place).cast(), x.len * (1 + usize::from(T::COMPLEX)));
            let sum = call(&short.magnitudes, Host::SINGLE, reals, reals, [T::ZERO.re(); 2]);
            host.address(into).write(sum);
        }
    }
}

/// An operation whose result replaces `y`.
#[inline(always)]
unsafe fn apply_strided<T: Scalar, const OP: usize>(x: Vector<T>, y: Vector<T>, k: [T; 4]) {
    call_strided(&kernels().strided[OP], Strided::of([x, y, y], k));
}

/// Does a map on short strided vectors, or on few elements, and tells whether it was one.
#[inline(always)]
pub(in crate::cpu) unsafe fn short_strided_map<T: Scalar>(map: Map<T>, host: Host) -> bool {
    let (Map::Scale { x: y @ x, .. }
    | Map::Copy { x, y }
    | Map::Swap { x, y }
    | Map::Axpby { x, y, .. }
    | Map::RotateReal { x, y, .. }
    | Map::Transform { x, y, .. }) = map
    else {
        return false;
    };
    // The engine turns two vectors that both run backwards into contiguous ones.
    if !is_short(y) || x.step == y.step && x.step.abs() == 1 && y.len > FEW_ELEMENTS {
        return false;
    }
    let (x, y) = (host.vector(x), host.vector(y));
    match map {
        Map::Copy { .. } => (0..y.len).for_each(|i| y.at(i).write(x.get(i))),
        Map::Swap { .. } if y.len <= FEW_ELEMENTS => (0..y.len).for_each(|i| x.at(i).swap(y.at(i))),
        Map::Swap { .. } => apply_strided::<T, { zip::SWAP }>(x, y, [T::ZERO; 4]),
        Map::Scale { alpha, .. } if !alpha.is(T::ONE) => {
            apply_strided::<T, { zip::SCALE }>(x, y, [value(alpha); 4])
        }
        Map::Axpby { alpha, beta, .. }
            if !alpha.is(T::ZERO) && !beta.is(T::ZERO) && !y.is_conj() =>
        {
            let k = [value(alpha), value(beta), T::ZERO, T::ZERO];
            match beta.is(T::ONE) {
                true => apply_strided::<T, { zip::AXPY }>(x, y, k),
                false => apply_strided::<T, { zip::AXPBY }>(x, y, k),
            }
        }
        Map::RotateReal { c, s, .. } => {
            let [c, s] = [c, s].map(|it| T::from_parts(value(it), value(it)));
            apply_strided::<T, { zip::ROTATE_BY_REALS }>(x, y, [c, s, -s, c]);
        }
        Map::Transform { h, .. } => {
            if let Some(k) = transform(host.address(h)) {
                apply_strided::<T, { zip::ROTATE_BY_REALS }>(y, x, k);
            }
        }
        _ => return false,
    }
    true
}
