//! The GPU back end: each primitive as launches of the kernels in `kernels/`.

mod arguments;
mod device;
mod gemm;
mod gemv;
mod givens;
mod kernel;
mod low_precision;
mod map;
mod memory;
mod output;
mod overdue;
mod queue;
mod rank_update;
mod readback;
mod reduce;
mod report;
mod runtime;
mod startup;
mod sweep;
mod symv;
mod target;
mod transfer;
mod trial;
mod triangular;
mod variants;
mod workspace;

pub(crate) use kernel::{Variant, cache_folder, precompile};
pub(crate) use memory::Memory;
pub(crate) use queue::{MathMode, Queue};
pub(crate) use report::describe_gpus;
pub(crate) use target::Target;
pub(crate) use transfer::Lines;
pub(crate) use variants::variants;

use crate::backend::{Backend, Gemv, LowPrecision, Map, RankUpdate, Reduce, Triangular};
use crate::matmul::Matmul;
use crate::scalar::Scalar;
use crate::status::{Error, Result};
use crate::view::Shaped;
use arguments::{Element, View};
use device::Device;
use gemm::Product;
use output::Output;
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
    own: &'a Mutex<Option<workspace::Own>>,
    readback: &'a Mutex<Option<readback::Readback>>,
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
        let (own, readback, room) = (&Mutex::default(), &Mutex::default(), workspace::Room::NONE);
        work(&Gpu {
            device,
            stream,
            stream_number: 0,
            room,
            own,
            readback,
            count: 1,
            device_pointers: true,
            math_mode: MathMode::Default,
        })
    }

    /// Launches `blocks` blocks of a kernel whose `Args` has the layout of `args`.
    fn launch<Args>(&self, variant: &Variant, blocks: u64, args: &Args) -> Result<()> {
        self.launch_untyped(variant, blocks, std::ptr::from_ref(args).cast())
    }

    fn launch_untyped(
        &self,
        variant: &Variant,
        blocks: u64,
        argument: *const std::ffi::c_void,
    ) -> Result<()> {
        let kernel = self.device.kernel(variant)?;
        let rows = u32::try_from(blocks.div_ceil(GRID_ROW)).unwrap_or(u32::MAX);
        let launch = Launch {
            name: variant,
            function: kernel.0,
            grid: [blocks.min(GRID_ROW) as u32, rows],
            threads: variant.threads,
            shared_bytes: variant.shared_bytes,
            device: self.device.ordinal,
            stream: self.stream,
            early_start: self.device.target.starts_early(),
            argument,
        };
        // SAFETY: each engine pairs a source with its `Args`, made from views that are vouched for.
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
        let (a, output) = (View::from(a), Output::new(alpha.into(), beta.into(), y.into()));
        match a.is_mirrored() {
            true => self.multiply_mirrored(Element::of::<T>(), a, x.into(), output),
            false => self.multiply_vector(Element::of::<T>(), a, x.into(), output),
        }
    }

    fn rank_update<T: Scalar>(&self, update: RankUpdate<T>) -> Result<()> {
        self.update_rank(update)
    }

    fn matmul(&self, Matmul { alpha, a, b, beta, c, d }: Matmul) -> Result<()> {
        if let Some(c) = c {
            // A copy moves bits, so any type of the right size serves.
            let like = if d.element == Element::I32 { Element::F32 } else { d.element };
            let (c, d) = (View::from(c), View::from(d.view));
            let copy = match Element::SCALARS.contains(&a.element) {
                true => map::Work::new(
                    map::Op::Combine,
                    [c, d, d],
                    &[beta.gate(1).into(), arguments::Coef::ZERO],
                ),
                false => map::Work::new(map::Op::Copy, [c, d, d], &[]),
            };
            self.map_elements(like, copy)?;
        }
        let output = Output::new(alpha.into(), beta.into(), d.view.into());
        let product = Product::new(a.element, d.element, a.view.into(), b.view.into(), output);
        if self.math_mode == MathMode::SplitBf16 && self.multiply_by_parts(&product)? {
            return Ok(());
        }
        self.multiply(&product)
    }

    fn low_precision(&self, element: Element, work: &LowPrecision) -> Result<()> {
        self.run_low_precision(element, work)
    }

    fn invert_block<T: Scalar>(&self, t: Shaped<T>) -> Result<bool> {
        self.invert_triangle(Element::of::<T>(), t.into())
    }

    fn triangular_block<T: Scalar>(&self, problem: &Triangular<T>) -> usize {
        if problem.b.cols == 1 { usize::MAX } else { self.diagonal_order(Element::of::<T>()) }
    }

    fn triangular<T: Scalar>(
        &self,
        Triangular { solve, alpha, t, b }: Triangular<T>,
    ) -> Result<()> {
        let (element, alpha) = (Element::of::<T>(), alpha.into());
        self.apply_triangle(triangular::Problem { element, solve, alpha, t: t.into(), b: b.into() })
    }
}
