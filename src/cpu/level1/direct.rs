//! Sends level 1 on short vectors straight to a kernel.
//!
//! All of this is inlined into the entry points, where the kind of operation is a constant.

use super::find::{self, Find};
use super::fold::{self, Fold};
use super::map::transform;
use super::reduce::{first_index, norm};
use super::strided;
use super::zip::{self, Zip};
use crate::backend::{Map, Reduce};
use crate::cpu::host::{Host, value};
use crate::cpu::kernel::{Direct, DirectEntries, Entries, Kernel, per_type};
use crate::cpu::local::run_at;
use crate::cpu::target::Target;
use crate::cpu::tuning::{DIRECT_BYTES, FEW_ADJACENT, FEW_STRIDED, SCALAR_NORM_BYTES};
use crate::scalar::{Real, Scalar};
use crate::view::Vector;

struct Short<T: Scalar> {
    scale: DirectEntries<T>,
    axpy: DirectEntries<T>,
    axpby: DirectEntries<T>,
    rotate: DirectEntries<T>,
    swap: DirectEntries<T>,
    dot: DirectEntries<T, T>,
    magnitudes: DirectEntries<T::Real, T::Real>,
    /// The largest, and the smallest.
    find: [Finding<T>; 2],
    norm: unsafe fn(*const T, usize) -> f64,
    /// These take any steps.
    strided_scale: Strided<T>,
    strided_axpy: Strided<T>,
    strided_axpby: Strided<T>,
    strided_rotate: Strided<T>,
    strided_swap: Strided<T>,
    strided_dot: unsafe fn(&Vector<T>, &Vector<T>) -> T,
}

type Finding<T> = Entries<Find<T>, (<T as Scalar>::Real, usize)>;
type Strided<T> = unsafe fn([&Vector<T>; 3], [T; 4]);

per_type! {
    fn kernels<T>() -> Short<T> = Short {
        scale: <Zip<T> as Direct<T, { zip::SCALE }>>::DIRECT,
        axpy: <Zip<T> as Direct<T, { zip::AXPY }>>::DIRECT,
        axpby: <Zip<T> as Direct<T, { zip::AXPBY }>>::DIRECT,
        rotate: <Zip<T> as Direct<T, { zip::ROTATE }>>::DIRECT,
        swap: <Zip<T> as Direct<T, { zip::SWAP }>>::DIRECT,
        dot: <Fold<T> as Direct<T, { fold::DOT }>>::DIRECT,
        magnitudes: <Fold<T::Real> as Direct<T::Real, { fold::MAGNITUDES }>>::DIRECT,
        find: [
            <Find<T> as Kernel<T, { find::LARGEST }>>::ENTRIES,
            <Find<T> as Kernel<T, { find::SMALLEST }>>::ENTRIES,
        ],
        // SAFETY: passed on to whoever calls the unsafe pointer.
        norm: |x, len| unsafe { norm(run_at(x, len)) },
        strided_scale: strided::apply::<T, { zip::SCALE }>,
        strided_axpy: strided::apply::<T, { zip::AXPY }>,
        strided_axpby: strided::apply::<T, { zip::AXPBY }>,
        strided_rotate: strided::apply::<T, { zip::ROTATE }>,
        strided_swap: strided::apply::<T, { zip::SWAP }>,
        strided_dot: strided::dot,
    }
}

/// Whether both are contiguous, not empty, and too short for threads.
#[inline(always)]
fn are_short<T>(x: Vector<T>, y: Vector<T>) -> bool {
    x.step == 1 && y.step == 1 && (1..DIRECT_BYTES / 2 / size_of::<T>()).contains(&y.len)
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
    kernel[Target::current() as usize](y.len, first, second, (x.conj, y.conj), c, s)
}

#[inline(always)]
pub(in crate::cpu) unsafe fn is_direct_map<T: Scalar>(map: Map<T>, host: Host) -> bool {
    let (x, y, has_kernel) = match map {
        Map::Scale { alpha, x } => return are_short(x, x) && !alpha.is(T::ONE),
        Map::Copy { x, y } => (x, y, !x.conj),
        Map::Swap { x, y } => (x, y, true),
        Map::Axpby { alpha, x, beta, y } => {
            (x, y, !alpha.is(T::ZERO) && !beta.is(T::ZERO) && !y.conj)
        }
        Map::RotateReal { x, y, .. } => (x, y, !T::COMPLEX),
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
            let kernel = if beta.is(T::ONE) { &short.axpy } else { &short.axpby };
            call(kernel, host, x, y, [value(alpha), value(beta)]);
        }
        Map::RotateReal { x, y, c, s } => {
            let (c, s) = (T::from_parts(value(c), value(c)), T::from_parts(value(s), value(s)));
            call(&short.rotate, host, x, y, [c, s]);
        }
        _ => unreachable!("the map has no direct kernel"),
    }
}

#[inline(always)]
pub(in crate::cpu) fn is_direct_reduce<T: Scalar>(reduce: Reduce<T>) -> bool {
    match reduce {
        Reduce::Dot { x, y, .. } => are_short(x, y) || (1..=FEW_STRIDED).contains(&y.len),
        Reduce::Norm { x, .. } | Reduce::Find { x, .. } | Reduce::AbsSum { x, .. } => {
            are_short(x, x)
        }
    }
}

#[inline(always)]
pub(in crate::cpu) unsafe fn direct_reduce<T: Scalar>(reduce: Reduce<T>, host: Host) {
    let short = kernels::<T>();
    match reduce {
        Reduce::Dot { x, y, into } if !are_short(x, y) => {
            host.address(into).write((short.strided_dot)(&host.vector(x), &host.vector(y)));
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
            let (_, found) = Target::current()
                .call(&short.find[usize::from(smallest)], &Find { len: x.len, x: x.at(0) });
            host.write_index(into, first_index(x, found));
        }
        Reduce::AbsSum { x, into } => {
            let reals = run_at(host.address(x.place).cast(), x.len * (1 + usize::from(T::COMPLEX)));
            let sum = call(&short.magnitudes, Host::SINGLE, reals, reals, [T::ZERO.re(); 2]);
            host.address(into).write(sum);
        }
    }
}

/// Does a map that is not direct, if the engine's choices would take as long as its few elements.
#[inline(always)]
pub(in crate::cpu) unsafe fn few_strided_map<T: Scalar>(map: Map<T>, host: Host) -> bool {
    let (Map::Scale { x: y @ x, .. }
    | Map::Copy { x, y }
    | Map::Swap { x, y }
    | Map::Axpby { x, y, .. }
    | Map::RotateReal { x, y, .. }
    | Map::Transform { x, y, .. }) = map
    else {
        return false;
    };
    let most = if x.step == 1 && y.step == 1 { FEW_ADJACENT } else { FEW_STRIDED };
    if !(1..=most).contains(&y.len) {
        return false;
    }
    let (short, x, y) = (kernels(), host.vector(x), host.vector(y));
    let apply = |kernel: Strided<T>, k| kernel([&x, &y, &y], k);
    match map {
        Map::Copy { .. } => (0..y.len).for_each(|i| y.at(i).write(x.get(i))),
        Map::Swap { .. } => apply(short.strided_swap, [T::ZERO; 4]),
        Map::Scale { alpha, .. } if !alpha.is(T::ONE) => {
            apply(short.strided_scale, [value(alpha); 4])
        }
        Map::Axpby { alpha, beta, .. } if !alpha.is(T::ZERO) && !beta.is(T::ZERO) && !y.conj => {
            let kernel = if beta.is(T::ONE) { short.strided_axpy } else { short.strided_axpby };
            apply(kernel, [value(alpha), value(beta), T::ZERO, T::ZERO]);
        }
        Map::RotateReal { c, s, .. } if !T::COMPLEX => {
            let [c, s] = [c, s].map(|it| T::from_parts(value(it), value(it)));
            apply(short.strided_rotate, [c, s, -s, c]);
        }
        Map::Transform { h, .. } => {
            if let Some(k) = transform(host.address(h)) {
                (short.strided_rotate)([&y, &x, &x], k);
            }
        }
        _ => return false,
    }
    true
}
