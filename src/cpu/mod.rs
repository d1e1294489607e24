//! The CPU back end. `docs/cpu.md` explains its design.

// The engines are loops over raw views, under one contract: every view and pointer that an unsafe
// function here is given is valid for what it is documented to read and write, as `Place::new`
// demands of whoever made it. The safe functions in this file are where that is relied on.
#![allow(unsafe_op_in_unsafe_fn)]

mod activation;
mod fused;
mod gemm;
mod host;
mod kernel;
mod level1;
mod level2;
mod local;
mod low_precision;
mod panel;
mod semiring;
mod simd;
mod system;
mod target;
mod transfer;
mod triangular;
mod tuning;

pub(crate) use host::Host;
pub(crate) use panel::{SQUARED_ORDER, square_triangle, swap_rows};
pub(crate) use system::{set_local_thread_count, set_thread_count, thread_count};

use crate::backend::{
    Backend, Gemv, LowPrecision, Map, RankUpdate, Reduce, Routine, Triangular, Work,
};
use crate::coef::Coef;
use crate::element::Element;
use crate::fused::Fused;
use crate::matmul::{Matmul, Semiring};
use crate::panel::{Factorization, Info, Panel};
use crate::scalar::Scalar;
use crate::view::{Matrix, Shaped, Vector};
use host::value;
use num_complex::{Complex32, Complex64};
use std::convert::Infallible;

/// What takes a call that is too large to go straight to a kernel.
struct Engines<T: Scalar> {
    map: unsafe fn(&Map<T>, Host),
    reduce: unsafe fn(&Reduce<T>, Host),
    in_place: unsafe fn(&level1::InPlace<T>),
    gemv: unsafe fn(&Gemv<T, T>),
    rank_update: unsafe fn(&RankUpdate<T, T>),
    triangular: unsafe fn(&Triangular<T, T>),
    panel: unsafe fn(&Panel<T>, Host),
}

kernel::per_type! {
    fn engines<T>() -> Engines<T> = Engines {
        map: level1::map,
        reduce: level1::reduce,
        in_place: level1::in_place,
        gemv: level2::gemv,
        rank_update: level2::rank_update,
        triangular: triangular::triangular,
        panel: panel::panel,
    }
}

impl Host {
    /// Runs a routine on each member of a batch.
    #[inline(always)]
    pub fn run_batch(count: usize, routine: &impl Routine) {
        Self::each_member(count, |host| _ = routine.run(&host));
    }

    /// A product in place whose operands all have the type `T`.
    #[inline(always)]
    unsafe fn product<T: Scalar>(
        self,
        Matmul { alpha, a, b, beta, d, .. }: Matmul,
    ) -> gemm::Product<T> {
        let (alpha, beta) = (value(alpha.cast::<T>()), value(beta.cast::<T>()));
        let (a, b, c) =
            (self.shaped(a.view.cast()), self.shaped(b.view.cast()), self.shaped(d.view.cast()));
        gemm::Product { alpha, a, b, beta, c }
    }

    #[inline(always)]
    unsafe fn gemm<T: Scalar>(self, product: Matmul) {
        if let Some(c) = product.c {
            self.copy::<T>(c.matrix.cast(), product.d.view.matrix.cast());
        }
        gemm::gemm(self.product::<T>(product));
    }

    #[inline(never)]
    fn copy<T: Scalar>(self, a: Matrix<T>, c: Matrix<T>) {
        let Ok(()) = self.map(Map::Geam { alpha: Coef::ONE, a, beta: Coef::ZERO, b: c, c });
    }
}

// An engine gets a copy of its arguments, so that the direct path need not write them to memory.
impl Backend for Host {
    type Error = Infallible;

    #[inline(always)]
    fn map<T: Scalar>(&self, map: Map<T>) -> Result<(), Infallible> {
        // SAFETY: whoever made the places vouches for the views on them.
        unsafe {
            if level1::is_direct_map(map, *self) {
                level1::direct_map(map, *self)
            } else if !level1::short_strided_map(map, *self) {
                (engines().map)(&{ map }, *self)
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn reduce<T: Scalar>(&self, reduce: Reduce<T>) -> Result<(), Infallible> {
        // SAFETY: as in `map`.
        unsafe {
            match level1::is_direct_reduce(reduce) {
                true => level1::direct_reduce(reduce, *self),
                false => (engines().reduce)(&{ reduce }, *self),
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn gemv<T: Scalar>(&self, Gemv { alpha, a, x, beta, y }: Gemv<T>) -> Result<(), Infallible> {
        // SAFETY: as in `map`.
        unsafe {
            let (a, x, y) = (self.shaped(a), self.vector(x), self.vector(y));
            let product = Gemv { alpha: value(alpha), a, x, beta: value(beta), y };
            match level2::is_direct_gemv(product) {
                true => level2::direct_gemv(product),
                false => (engines().gemv)(&{ product }),
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn rank_update<T: Scalar>(&self, update: RankUpdate<T>) -> Result<(), Infallible> {
        let RankUpdate { alpha, x, y, mirrored, a } = update;
        // SAFETY: as in `map`.
        unsafe {
            let (x, y, a) = (self.vector(x), self.vector(y), self.shaped(a));
            let update = RankUpdate { alpha: value(alpha), x, y, mirrored, a };
            if update.is_direct() {
                update.apply_directly()
            } else {
                (engines().rank_update)(&{ update })
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn matmul(&self, product: Matmul) -> Result<(), Infallible> {
        // SAFETY: as in `map`. The match folds away wherever the caller's type is known.
        unsafe {
            match product.a.element {
                Element::F32 => self.gemm::<f32>(product),
                Element::F64 => self.gemm::<f64>(product),
                Element::C32 => self.gemm::<Complex32>(product),
                Element::C64 => self.gemm::<Complex64>(product),
                _ => self.low_precision_matmul(&{ product }),
            }
        }
        Ok(())
    }

    fn fused(&self, product: &Fused) -> Result<(), Infallible> {
        // SAFETY: as in `map`.
        unsafe { self.run_fused(product) };
        Ok(())
    }

    fn semiring(&self, product: &Semiring) -> Result<(), Infallible> {
        // SAFETY: as in `map`.
        unsafe { self.run_semiring(product) };
        Ok(())
    }

    #[inline(always)]
    fn panel_cols<T: Scalar>(&self, _: Factorization, rows: usize) -> usize {
        panel::panel_cols(rows)
    }

    fn solve_order<T: Scalar>(&self) -> usize {
        panel::SOLVE_ORDER
    }

    fn stacks_terms(&self, order: usize, depth: usize) -> bool {
        let tuning = tuning::tuning();
        (1..=tuning.stacked_depth).contains(&depth) && order / tuning.stacked_order >= depth.max(8)
    }

    #[inline(always)]
    fn matmul_with_mirror_image<T: Scalar>(&self, product: Matmul) -> bool {
        let (order, depth) = (product.a.view.matrix.rows, product.a.view.matrix.cols);
        let suits = depth > 0 && (1..=tuning::tuning().mirror_image_order).contains(&order);
        // SAFETY: as in `map`.
        suits && unsafe { gemm::with_mirror_image(self.product::<T>(product)) }
    }

    fn has_failed(&self, info: Info) -> bool {
        // SAFETY: as in `map`.
        unsafe { self.is_set(info) }
    }

    fn look_ahead_cols<T: Scalar>(&self, order: usize) -> Option<usize> {
        let tuning = tuning::tuning();
        let cols = (order / tuning.look_ahead_share).clamp(32, tuning.look_ahead_cols);
        (order >= tuning.look_ahead_order).then_some(cols / 16 * 16)
    }

    fn matmul_beside<T: Scalar>(
        &self,
        product: Matmul,
        other: &impl Routine,
    ) -> Result<(), Infallible> {
        // SAFETY: as in `map`.
        unsafe { gemm::beside(self.product::<T>(product), &|| _ = other.run(self)) };
        Ok(())
    }

    fn inverse_block<T: Scalar>(&self) -> usize {
        panel::SOLVE_ORDER
    }

    fn invert_block<T: Scalar>(&self, t: Shaped<T>) -> Result<(), Infallible> {
        // SAFETY: as in `map`.
        unsafe { panel::invert_triangle(self.shaped(t)) };
        Ok(())
    }

    fn panel<T: Scalar>(&self, step: &Panel<T>) -> Result<(), Infallible> {
        // SAFETY: as in `map`.
        unsafe { (engines().panel)(step, *self) };
        Ok(())
    }

    #[inline(never)]
    fn with_room<T: Scalar>(&self, len: usize, work: Work<Self, T>) -> Result<bool, Infallible> {
        let mut fits = false;
        system::scratch::with_room(len, |room, capacity| {
            // SAFETY: the room has so many elements.
            fits = len <= capacity && work(self, unsafe { local::place(room) }).is_ok();
        });
        Ok(fits)
    }

    fn low_precision(&self, element: Element, work: &LowPrecision) -> Result<(), Infallible> {
        // SAFETY: as in `map`.
        unsafe { low_precision::on_vectors(*self, element, work) };
        Ok(())
    }

    #[inline(always)]
    fn triangular_block<T: Scalar>(&self, problem: &Triangular<T>) -> usize {
        triangular::largest_order(problem.solve, &problem.t, &problem.b)
    }

    #[inline(always)]
    fn triangular<T: Scalar>(&self, problem: Triangular<T>) -> Result<(), Infallible> {
        let Triangular { solve, alpha, t, b } = problem;
        // SAFETY: as in `map`.
        unsafe {
            let (t, b) = (self.shaped(t), self.matrix(b));
            (engines().triangular)(&Triangular { solve, alpha: value(alpha), t, b });
        }
        Ok(())
    }
}

/// The instruction set in use, as `RSBLAS_CPU` names it.
pub(crate) fn target_name() -> &'static str {
    target::Target::current().name()
}

/// The dot product of two single-precision vectors that have no batch, summed in double precision.
#[inline(always)]
pub(crate) fn wide_dot(x: Vector<f32>, y: Vector<f32>) -> f64 {
    // SAFETY: whoever made the places vouches for the views on them.
    unsafe { level1::wide_dot(Host::SINGLE.vector(x), Host::SINGLE.vector(y)) }
}

/// Replaces the column-major `a`, which has no batch and may be a conjugated view, by `alpha a`, or
/// if `transpose` by its transpose. The result is column-major with the leading dimension `ld`.
///
/// # Safety
/// The result's entries are writable too.
pub(crate) unsafe fn transpose_in_place<T: Scalar>(
    alpha: T,
    a: Matrix<T>,
    transpose: bool,
    ld: usize,
) {
    let job = level1::InPlace { alpha, a: Host::SINGLE.matrix(a), transpose, ld };
    (engines().in_place)(&job);
}
