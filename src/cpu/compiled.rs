//! The one compiled copy of each engine for each element type.
//!
//! Callers are generic and may be in another crate. Going through these tables keeps them from
//! compiling the engines again, and takes them from a `Scalar` to a type that has kernels.

use super::gemm::small;
use super::gemm::tile::{self, Tile};
use super::simd::Element;
use super::target::Target;
use super::{Host, gemm, level1, level2, triangular};
use crate::backend::{Map, Reduce};
use crate::scalar::Scalar;
use num_complex::{Complex32, Complex64};
use std::any::Any;

pub(super) struct Compiled<T: Scalar> {
    pub map: unsafe fn(&Map<T>, Host),
    pub reduce: unsafe fn(&Reduce<T>, Host),
    pub in_place: unsafe fn(&level1::InPlace<T>),
    pub gemv: unsafe fn(&level2::Product<T>),
    pub rank_update: unsafe fn(&level2::Update<T>),
    pub gemm: unsafe fn(&gemm::Product<T>),
    pub triangular: unsafe fn(&triangular::Problem<T>),

    // A small call goes straight to a kernel, since setting up an engine would take it longer.
    pub short: level1::Short<T>,
    pub stretches: level2::Stretches<T>,
    pub lows: level2::Lows<T>,
    pub symmetrics: level2::Symmetrics<T>,
    pub ranks: level2::Ranks<T>,
    pub tiles: tile::BySize<T>,
    pub several_tiles: unsafe fn(&mut Tile<T>, isize, Target) -> bool,
}

const fn compile<T: Element>() -> Compiled<T> {
    Compiled {
        map: level1::map,
        reduce: level1::reduce,
        in_place: level1::in_place,
        gemv: level2::gemv,
        rank_update: level2::rank_update,
        gemm: gemm::gemm,
        triangular: triangular::triangular,
        short: level1::short(),
        stretches: level2::stretches(),
        lows: level2::lows(),
        symmetrics: level2::symmetrics(),
        ranks: level2::ranks(),
        tiles: tile::by_size(),
        several_tiles: small::several_tiles,
    }
}

static SINGLE: Compiled<f32> = compile();
static DOUBLE: Compiled<f64> = compile();
static COMPLEX: Compiled<Complex32> = compile();
static DOUBLE_COMPLEX: Compiled<Complex64> = compile();

#[inline(always)]
pub(super) fn compiled<T: Scalar>() -> &'static Compiled<T> {
    let table: &dyn Any = match T::LETTER {
        's' => &SINGLE,
        'd' => &DOUBLE,
        'c' => &COMPLEX,
        _ => &DOUBLE_COMPLEX,
    };
    // SAFETY: `Scalar` is sealed, and each of its types has a letter of its own.
    unsafe { &*std::ptr::from_ref(table).cast() }
}
