//! Sends level 1 on short contiguous vectors straight to a kernel.
//!
//! All of this is inlined into the entry points, where the kind of operation is a constant.

use super::SHARE;
use super::direct::{self, Direct};
use super::find::{self, Find};
use super::fold::{self, Fold};
use super::reduce::{first_index, norm};
use super::zip::{self, Zip};
use crate::backend::{Map, Reduce};
use crate::cpu::compiled::compiled;
use crate::cpu::local::run_at;
use crate::cpu::simd::Element;
use crate::cpu::target::{Entries, Kernel, Target};
use crate::cpu::{Host, value};
use crate::scalar::{Real, Scalar};
use crate::view::Vector;

/// Beyond this, converting a vector at a time repays the call of a kernel.
const FEW_BYTES: usize = 64;

pub(in crate::cpu) struct Short<T: Scalar> {
    scale: direct::Entries<T>,
    axpy: direct::Entries<T>,
    rotate: direct::Entries<T>,
    swap: direct::Entries<T>,
    dot: direct::Entries<T, T>,
    largest: Entries<Find<T>, (T::Real, usize)>,
    norm: unsafe fn(*const T, usize) -> f64,
}

pub(in crate::cpu) const fn short<T: Element>() -> Short<T> {
    Short {
        scale: <Zip<T> as Direct<T, { zip::SCALE }>>::DIRECT,
        axpy: <Zip<T> as Direct<T, { zip::AXPY }>>::DIRECT,
        rotate: <Zip<T> as Direct<T, { zip::ROTATE }>>::DIRECT,
        swap: <Zip<T> as Direct<T, { zip::SWAP }>>::DIRECT,
        dot: <Fold<T> as Direct<T, { fold::DOT }>>::DIRECT,
        largest: <Find<T> as Kernel<T, { find::LARGEST }>>::ENTRIES,
        // SAFETY: passed on to whoever calls the unsafe pointer.
        norm: |x, len| unsafe { norm(run_at(x, len)) },
    }
}

/// Whether both are contiguous, not empty, and too short for threads.
#[inline(always)]
fn are_short<T>(x: Vector<T>, y: Vector<T>) -> bool {
    x.step == 1 && y.step == 1 && (1..SHARE / size_of::<T>()).contains(&y.len)
}

/// Whether squaring the parts one by one, in double precision, takes less time than reaching a kernel.
#[inline(always)]
fn has_few_singles<T: Scalar>(x: Vector<T>) -> bool {
    size_of::<T::Real>() == 4 && x.len <= FEW_BYTES / size_of::<T>()
}

#[inline(always)]
unsafe fn call<T: Scalar, Out>(
    kernel: &direct::Entries<T, Out>,
    host: Host,
    x: Vector<T>,
    y: Vector<T>,
    [c, s]: [T; 2],
) -> Out {
    let (first, second) = (host.address(x.place), host.address(y.place));
    kernel[Target::current() as usize](y.len, first, second, (x.conj, y.conj), c, s)
}

/// Does the map if it is short, and says whether it did.
#[inline(always)]
pub(in crate::cpu) unsafe fn short_map<T: Scalar>(map: Map<T>, host: Host) -> bool {
    let short = &compiled::<T>().short;
    match map {
        Map::Copy { x, y } if are_short(x, y) && !x.conj => {
            host.address(y.place).copy_from(host.address(x.place), y.len);
        }
        Map::Swap { x, y } if are_short(x, y) => call(&short.swap, host, x, y, [T::ZERO; 2]),
        Map::Scale { alpha, x } if are_short(x, x) && !alpha.is(T::ONE) => {
            call(&short.scale, host, x, x, [value(alpha); 2]);
        }
        Map::Axpby { alpha, x, beta, y }
            if are_short(x, y) && beta.is(T::ONE) && !alpha.is(T::ZERO) =>
        {
            call(&short.axpy, host, x, y, [value(alpha); 2]);
        }
        Map::RotateReal { x, y, c, s } if are_short(x, y) && !T::COMPLEX => {
            let (c, s) = (T::from_parts(value(c), value(c)), T::from_parts(value(s), value(s)));
            call(&short.rotate, host, x, y, [c, s]);
        }
        _ => return false,
    }
    true
}

/// Does the reduction if it is short, and says whether it did.
#[inline(always)]
pub(in crate::cpu) unsafe fn short_reduce<T: Scalar>(reduce: Reduce<T>, host: Host) -> bool {
    let short = &compiled::<T>().short;
    match reduce {
        Reduce::Dot { x, y, into } if are_short(x, y) => {
            host.address(into).write(call(&short.dot, host, x, y, [T::ZERO; 2]));
        }
        Reduce::Norm { x, into } if are_short(x, x) && has_few_singles(x) => {
            let parts = host.address(x.place).cast::<T::Real>();
            let parts =
                (0..x.len * (1 + usize::from(T::COMPLEX))).map(|i| (*parts.add(i)).to_f64());
            host.address(into)
                .write(Real::from_f64(parts.fold(0.0, |sum, part| sum + part * part).sqrt()));
        }
        Reduce::Norm { x, into } if are_short(x, x) => {
            host.address(into).write(Real::from_f64((short.norm)(host.address(x.place), x.len)));
        }
        Reduce::Find { x, smallest: false, into } if are_short(x, x) => {
            let x = host.vector(x);
            let (_, found) =
                Target::current().call(&short.largest, &Find { len: x.len, x: x.at(0) });
            host.write_index(into, first_index(x, found));
        }
        _ => return false,
    }
    true
}
