//! Launches `kernels/map.hip`: work on each element alone.

use super::Gpu;
use super::arguments::{Coef, Element, View, Wide};
use super::kernel::{Kernel, Variant, choice, kernel, mirrored, suffix};
use super::sweep::{Sweep, THREADS};
use crate::backend::Map;
use crate::coef;
use crate::scalar::Scalar;
use crate::status::{Error, Result, Status};
use crate::view::{Batch, Place};
use std::fmt;

kernel! {
    struct MapKernel("map", ["division.hpp", "elements.hpp", "sweep.hpp"], Args) {
        op: Op,
        element: Element,
        wide: bool,
        runs: u32,
    }
}

impl fmt::Display for MapKernel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "map_{}_{}{}", self.op, self.element.short_name(), suffix(self.wide, "_wide"))
    }
}

choice! {
    pub(super) enum Op as "OP_" {
        Copy,
        Swap,
        Scale,
        ScaleReal,
        Combine,
        Rotate,
        RotateReal,
        Transform,
        Multiply,
        Invert,
        Fill,
    }
}

mirrored! {
    struct Args {
        x: View,
        y: View,
        z: View,
        k: [Coef; 5],
        parameters: View,
        sweep: Sweep,
        blocks: u64,
        in_order: u32,
        runs: u32,
    }
}

/// `z = op(x, y)`. An operand that the operation does not have repeats another.
///
/// The arguments are completed where they lie, since copying them is a large part of a small call.
pub(super) struct Work {
    op: Op,
    args: Args,
}

impl Work {
    #[inline]
    pub fn new(op: Op, [x, y, z]: [View; 3], coefficients: &[Coef]) -> Self {
        let k = std::array::from_fn(|at| coefficients.get(at).copied().unwrap_or(Coef::ZERO));
        let parameters = View { base: std::ptr::null_mut(), ..x };
        let (sweep, blocks, in_order, runs) = Default::default();
        Self { op, args: Args { x, y, z, k, parameters, sweep, blocks, in_order, runs } }
    }
}

/// A strided output is written in parts of sectors, which must still be in the cache by then.
const STRIDED_RUNS: u32 = 4;

/// A thread's accesses: enough to keep 64 bytes of each operand in flight, within reason.
fn runs(element: Element, wide: bool) -> u32 {
    if wide || element.bytes() > 8 { 4 } else { 8 }
}

impl MapKernel {
    fn new(op: Op, element: Element, wide: bool) -> Self {
        Self { op, element, wide, runs: runs(element, wide), threads: THREADS, shared_bytes: 0 }
    }
}

pub(super) fn variants() -> impl Iterator<Item = Variant> {
    let low_precision = [Op::Scale, Op::Combine, Op::RotateReal]
        .map(|op| [(op, Element::F16), (op, Element::Bf16)]);
    let standard = Op::ALL.iter().flat_map(|op| Element::SCALARS.map(|element| (*op, element)));
    let pairs = standard.chain(low_precision.into_iter().flatten());
    pairs.flat_map(|(op, element)| {
        [false, true].map(|wide| MapKernel::new(op, element, wide).variant())
    })
}

impl Gpu<'_> {
    pub(super) fn map_scalars<T: Scalar>(&self, map: Map<T>) -> Result<()> {
        let real = Coef::of_real;
        let work = match map {
            Map::Copy { x, y } => Work::new(Op::Copy, [x, y, y].map(View::from), &[]),
            Map::Swap { x, y } => Work::new(Op::Swap, [x, y, y].map(View::from), &[]),
            Map::Scale { alpha, x } => Work::new(Op::Scale, [x.into(); 3], &[alpha.into()]),
            Map::ScaleReal { alpha, x } => Work::new(Op::ScaleReal, [x.into(); 3], &[real(alpha)]),
            Map::Axpby { alpha, x, beta, y } => {
                Work::new(Op::Combine, [x, y, y].map(View::from), &[alpha.into(), beta.into()])
            }
            Map::Rotate { x, y, c, s } => {
                Work::new(Op::Rotate, [x, y, y].map(View::from), &[real(c), s.into()])
            }
            Map::RotateReal { x, y, c, s } => {
                Work::new(Op::RotateReal, [x, y, y].map(View::from), &[real(c), real(s)])
            }
            Map::Transform { y, .. } if y.len == 0 => return Ok(()),
            Map::Transform { x, y, h } => self.transform([x, y, y].map(View::from), h)?,
            Map::Invert { x: Some(x), y } => Work::new(Op::Invert, [x, y, y].map(View::from), &[]),
            Map::Invert { x: None, y } => Work::new(Op::Fill, [y.into(); 3], &[Coef::ONE]),
            Map::Geam { alpha, a, beta, b, c } => {
                Work::new(Op::Combine, [a, b, c].map(View::from), &[alpha.into(), beta.into()])
            }
            Map::ScaleRows { x, a, c } => {
                let x = View { cols: c.cols as u64, col_step: 0, ..x.into() };
                Work::new(Op::Multiply, [x, a.into(), c.into()], &[])
            }
            Map::Givens { a, b, c, s, .. } => {
                return self.construct_rotation(map, &[a.into(), b.into(), c.into(), s.into()]);
            }
            Map::ModifiedGivens { d1, d2, x1, y1, h } => {
                return self.construct_rotation(map, &[d1, d2, x1, y1, h].map(View::from));
            }
        };
        self.map_elements(Element::of::<T>(), work)
    }

    /// `rotm`, whose parameters go by value if they are on the host.
    fn transform<T: Scalar>(&self, operands: [View; 3], h: Place<T>) -> Result<Work> {
        if self.device_pointers {
            let mut work = Work::new(Op::Transform, operands, &[]);
            work.args.parameters = h.into();
            return Ok(work);
        }
        if self.count > 1 && h.batch() != Batch::Strided(0) {
            let message = "a batch with parameters for each member needs device pointer mode";
            return Err(Error::new(Status::NotImplemented, message));
        }
        // SAFETY: in host pointer mode, `h` is five numbers in host memory.
        let values = unsafe { h.address(0).cast::<[T; 5]>().read() };
        Ok(Work::new(Op::Transform, operands, &values.map(|value| coef::Coef::Value(value).into())))
    }

    pub(super) fn map_elements(&self, element: Element, mut work: Work) -> Result<()> {
        let (op, args) = (work.op, &mut work.args);
        if args.z.cols > 1 && args.z.is_by_rows() {
            [args.x, args.y, args.z] = [args.x, args.y, args.z].map(View::transpose);
        }
        let operands @ [x, _, z] = [&args.x, &args.y, &args.z];
        if z.rows == 0 || z.cols == 0 {
            return Ok(());
        }
        let writes_x = matches!(op, Op::Swap | Op::Rotate | Op::RotateReal | Op::Transform);
        let in_order = z.rows > 1 && (z.row_step == 0 || writes_x && x.row_step == 0);
        let run = element.per_access();
        let wide =
            !in_order && operands.iter().all(|view| view.suits_runs(element, run) == Wide::Yes);
        let is_strided = |view: &View| view.row_step.abs() > 1;
        let runs = match is_strided(z) || writes_x && is_strided(x) {
            true => STRIDED_RUNS,
            false => runs(element, wide),
        };
        let each = runs * if wide { run } else { 1 };
        // With several columns in a block, an operand that runs along its rows is read in whole sectors.
        let crossed = z.cols > 1 && operands.into_iter().any(View::is_by_rows);
        let rows = if in_order { 1 } else { z.rows };
        let lanes = if crossed { (64 / element.bytes()).max(8) } else { THREADS };
        let sweep = Sweep::new([rows, z.cols], self.count, each, lanes);
        (args.sweep, args.blocks, args.in_order) = (sweep, sweep.blocks(), in_order.into());
        args.runs = runs;
        self.launch(&MapKernel::new(op, element, wide), args.blocks, args)
    }
}
