//! The GPU back end: each primitive as launches of the kernels in `kernels/`.

mod arguments;
mod device;
mod epilogue;
mod factor_rows;
mod fill;
mod fusion;
mod gemm;
mod gemv;
mod gemv_direct;
mod givens;
mod integers;
mod kernel;
mod low_precision;
mod map;
mod math_mode;
mod memory;
mod overdue;
mod panel;
mod queue;
mod rank_update;
mod readback;
mod reduce;
mod report;
mod runtime;
mod semiring;
mod startup;
mod sweep;
mod symv;
mod target;
mod transfer;
mod trial;
mod triangle_small;
mod triangular;
mod variants;
mod workspace;

pub use gemm::{GpuModel, ModelledProduct};
pub(crate) use kernel::{Variant, cache_folder, precompile};
pub(crate) use math_mode::MathMode;
pub(crate) use memory::Memory;
pub(crate) use queue::Queue;
pub(crate) use report::describe_gpus;
pub(crate) use target::Target;
pub(crate) use transfer::Lines;
pub(crate) use variants::variants;

use crate::backend::{Backend, Gemv, LowPrecision, Map, RankUpdate, Reduce, Triangular, Work};
use crate::fused::Fused;
use crate::matmul::{Matmul, Semiring};
use crate::panel::{Factorization, Panel};
use crate::scalar::Scalar;
use crate::status::{Error, Result};
use crate::view::{Batch, Place, Shaped};
use arguments::{Element, View};
use device::Device;
use epilogue::Epilogue;
use kernel::Kernel;
use runtime::Launch;
use runtime::table::Object;
use std::sync::Mutex;

/// Runs primitives on all members of a batch at once, on one stream of the current device.
#[derive(Clone, Copy)]
pub(crate) struct Gpu<'a> {
    device: &'static Device,
    stream: Object,
    /// Changes whenever the handle's stream is set.
    stream_number: u64,
    room: workspace::Room,
    own: &'a workspace::Owned<Mutex<Option<workspace::Own>>>,
    readback: &'a Mutex<Option<readback::Readback>>,
    planning: &'a Mutex<gemm::Planning>,
    count: usize,
    /// Scalar results, and the numbers of a rotation, are in device memory.
    device_pointers: bool,
    math_mode: MathMode,
}

/// The blocks in one row of a grid. `KERNEL` in `kernels/platform.hpp` unfolds them.
const GRID_ROW: u64 = 1 << 21;

impl Gpu<'_> {
    /// Gives `work` a back end that belongs to no handle, for one problem and with no workspace.
    fn lone<R>(device: &'static Device, stream: Object, work: impl FnOnce(&Gpu) -> R) -> R {
        let (own, readback, room) = (&Default::default(), &Mutex::default(), workspace::Room::NONE);
        work(&Gpu {
            device,
            stream,
            stream_number: 0,
            room,
            own,
            readback,
            planning: &Mutex::default(),
            count: 1,
            device_pointers: true,
            math_mode: MathMode::default(),
        })
    }

    fn launch<K: Kernel>(&self, kernel: &K, blocks: u64, args: &K::Args) -> Result<()> {
        self.launch_clusters(kernel, blocks, 1, args)
    }

    /// With less shared memory than the kernel may have, so that more blocks run at once.
    fn launch_in<K: Kernel>(
        &self,
        kernel: &K,
        shared_bytes: u32,
        blocks: u64,
        args: &K::Args,
    ) -> Result<()> {
        self.launch_untyped(
            &kernel.variant(),
            shared_bytes,
            blocks,
            1,
            std::ptr::from_ref(args).cast(),
        )
    }

    /// Launches `blocks` blocks in all, in clusters of `cluster`.
    fn launch_clusters<K: Kernel>(
        &self,
        kernel: &K,
        blocks: u64,
        cluster: u32,
        args: &K::Args,
    ) -> Result<()> {
        let variant = kernel.variant();
        self.launch_untyped(
            &variant,
            variant.shared_bytes,
            blocks,
            cluster,
            std::ptr::from_ref(args).cast(),
        )
    }

    fn launch_untyped(
        &self,
        variant: &Variant,
        shared_bytes: u32,
        blocks: u64,
        cluster: u32,
        argument: *const std::ffi::c_void,
    ) -> Result<()> {
        let kernel = self.device.kernel(variant)?;
        let rows = u32::try_from(blocks.div_ceil(GRID_ROW)).unwrap_or(u32::MAX);
        let launch = Launch {
            name: variant,
            function: kernel.0,
            grid: [blocks.min(GRID_ROW) as u32, rows],
            threads: variant.threads,
            shared_bytes,
            device: self.device.ordinal,
            stream: self.stream,
            cluster,
            dependent_launch: self.device.target.has_dependent_launch(),
            argument,
        };
        // SAFETY: the argument has the kernel's type, and is made from views that are vouched for.
        unsafe { self.device.runtime.launch(&launch) }
    }
}

impl Backend for Gpu<'_> {
    type Error = Error;

    fn map<T: Scalar>(&self, map: Map<T>) -> Result<()> {
        self.map_scalars(map)
    }

    fn reduce<T: Scalar>(&self, reduce: Reduce<T>) -> Result<()> {
        self.reduce_scalars(reduce)
    }

    fn gemv<T: Scalar>(&self, Gemv { alpha, a, x, beta, y }: Gemv<T>) -> Result<()> {
        let (a, epilogue) =
            (View::from(a), Epilogue::in_place(alpha.into(), beta.into(), y.into()));
        self.multiply_vector(Element::of::<T>().into(), a, x.into(), epilogue)
    }

    fn rank_update<T: Scalar>(&self, update: RankUpdate<T>) -> Result<()> {
        self.update_rank(update)
    }

    fn matmul(&self, matmul: Matmul) -> Result<()> {
        self.multiply_plain(&matmul.into())
    }

    fn fused(&self, product: &Fused) -> Result<()> {
        self.multiply_fused(product)
    }

    fn semiring(&self, product: &Semiring) -> Result<()> {
        self.run_semiring(product)
    }

    fn panel_cols<T: Scalar>(&self, of: Factorization, rows: usize) -> usize {
        panel::panel_cols(of, Element::of::<T>(), rows)
    }

    fn solve_order<T: Scalar>(&self) -> usize {
        triangle_small::most_order(&self.device.target, Element::of::<T>())
    }

    fn panel<T: Scalar>(&self, step: &Panel<T>) -> Result<()> {
        self.run_panel(step)
    }

    fn with_room<T: Scalar>(&self, len: usize, work: Work<Self, T>) -> Result<bool> {
        // Members stay aligned.
        let len = len.next_multiple_of(4);
        let bytes = len.saturating_mul(size_of::<T>()).saturating_mul(self.count);
        if !self.has_workspace(bytes)? {
            return Ok(false);
        }
        self.with_workspace(bytes, |start, rest| {
            // SAFETY: the workspace has so many elements for each member.
            let room = unsafe { Place::new(start.cast(), Batch::Strided(len as isize)) };
            work(&Self { room: rest.room, ..*self }, room)
        })?;
        Ok(true)
    }

    fn low_precision(&self, element: Element, work: &LowPrecision) -> Result<()> {
        self.run_low_precision(element, work)
    }

    fn inverse_block<T: Scalar>(&self) -> usize {
        self.small_order(Element::of::<T>())
    }

    fn invert_block<T: Scalar>(&self, t: Shaped<T>) -> Result<()> {
        self.invert_triangle(Element::of::<T>(), t.into())
    }

    fn triangular_block<T: Scalar>(&self, problem: &Triangular<T>) -> usize {
        self.diagonal_order(Element::of::<T>(), &problem.b.into())
    }

    fn triangular<T: Scalar>(
        &self,
        Triangular { solve, alpha, t, b }: Triangular<T>,
    ) -> Result<()> {
        let (element, alpha) = (Element::of::<T>(), alpha.into());
        self.apply_triangle(triangular::Problem { element, solve, alpha, t: t.into(), b: b.into() })
    }
}
