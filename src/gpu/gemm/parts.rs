//! Single-precision products on the bf16 kernels, for the math mode that asks for it: launches
//! `kernels/parts.hip`.
//!
//! A number is the exact sum of three bf16 parts. Of the nine products of two numbers' parts, six
//! matter. Hopper has a kernel that does it all. Elsewhere the six stand side by side along k: a block
//! of C is summed in the workspace, a slice of k at a time, and only then meets alpha and beta.
//!
//! That is wrong for a NaN, an Inf or an extreme exponent, and only the GPU sees the data. So both
//! ways are queued, and a scan of the factors gives one of them the coefficients of doing nothing.

use super::unit::{Family, Unit};
use super::{Product, hopper, hopper_parts};
use crate::gpu::Gpu;
use crate::gpu::arguments::{Coef, Element, View};
use crate::gpu::kernel::{Source, Variant, source};
use crate::gpu::map::{Op, Work};
use crate::gpu::output::Output;
use crate::gpu::sweep::{Sweep, THREADS};
use crate::gpu::target::Target;
use crate::status::Result;
use std::ops::Range;

static PARTS: Source = source!("parts", ["sweep.hpp", "terms.hpp"], ["STEP", "TYPE", "RUNS"]);
const RUNS: u32 = 4;
/// The products of parts that are kept.
pub(super) const TERMS: u64 = 6;
/// The real k of one slice. Matrix cores may truncate their sums, so that their error grows with
/// the length itself and not with its root; the slices' sums are added with rounding to nearest.
/// With an H100's cores, twice this gives 2.4 times a plain loop's error where a few terms dominate.
const SLICE: u64 = 128;
/// Blocks and slices are padded with zeros to a multiple of this, which suits 16-byte accesses.
const PAD: u64 = 8;
/// The least m, n and k: no smaller product fills one large tile.
const LEAST: u64 = 128;
/// The k that `in_range` in the kernel is safe for.
const DEPTHS: Range<u64> = LEAST..1 << 29;
/// The workspace's alignment, which has room for the kernel's `Choice`.
const CHOICE_BYTES: usize = 256;

/// `Step` in the kernel.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Choose,
    Scan,
    CutA,
    CutB,
}

/// The numbers of the kernel's `Choice`, in order.
#[derive(Clone, Copy)]
enum Chosen {
    ByParts,
    Alpha,
    Beta,
    NativeAlpha,
    NativeBeta,
}

impl Chosen {
    fn at(self, choice: *mut u8) -> Coef {
        Coef::stored(choice.wrapping_add(self as usize * Element::C32.bytes() as usize))
    }
}

impl Product {
    /// With the alpha and the beta that the scan gives to one of the two ways.
    fn with(mut self, coefficients: [Chosen; 2], choice: *mut u8) -> Self {
        [self.output.alpha, self.output.beta] = coefficients.map(|it| it.at(choice));
        self
    }
}

#[repr(C)]
struct Args {
    from: View,
    to: View,
    alpha: Coef,
    beta: Coef,
    choice: *mut u8,
    sweep: Sweep,
    blocks: u64,
    length: u64,
    depth: u64,
    along_k: u32,
}

fn variant(step: Step, element: Element) -> Variant {
    Variant::new(&PARTS, &[step as u32, element as u32, RUNS], THREADS, 0)
}

fn takes(target: &Target, element: Element) -> bool {
    matches!(element, Element::F32 | Element::C32)
        && Unit::best(target, Element::Bf16).family != Family::Fma
}

pub(super) fn variants(target: &Target, element: Element) -> impl Iterator<Item = Variant> {
    let mut all = vec![variant(Step::Choose, element), variant(Step::Scan, element)];
    match hopper::takes(target, Element::Bf16) {
        true => all.extend(hopper_parts::variants(element)),
        false => all.extend([Step::CutA, Step::CutB].map(|step| variant(step, element))),
    }
    all.into_iter().filter(move |_| takes(target, element))
}

/// The real numbers in an entry.
pub(super) fn reals(element: Element) -> u64 {
    1 + u64::from(element.is_complex())
}

fn pieces(len: u64, each: u64) -> impl Iterator<Item = Range<u64>> {
    (0..len.div_ceil(each)).map(move |piece| piece * each..len.min((piece + 1) * each))
}

/// The most of C that is summed at once.
#[derive(Clone, Copy)]
struct Block {
    size: [u64; 2],
    /// The workspace for a slice of A, for one of B and for the sums.
    bytes: [usize; 3],
}

impl Block {
    /// Halves C until it fits in `room`.
    fn fitting(Product { input, a, b, .. }: &Product, count: usize, room: usize) -> Option<Self> {
        let mut size = [a.rows, b.rows].map(|len| len.next_multiple_of(PAD));
        loop {
            let (rows, cols) = (size[0] * reals(*input), size[1]);
            let bytes = [(rows, 2 * TERMS * SLICE), (cols, 2 * TERMS * SLICE), (rows, 4 * cols)]
                .map(|(lines, each)| (lines.saturating_mul(each) as usize).saturating_mul(count));
            if bytes.into_iter().fold(0, usize::saturating_add) <= room {
                return Some(Self { size, bytes });
            }
            let longer = &mut size[usize::from(cols > rows)];
            *longer = (*longer >= LEAST).then(|| longer.div_ceil(2).next_multiple_of(PAD))?;
        }
    }
}

impl Gpu<'_> {
    /// Gives `false`, having done nothing, for a product or a GPU that this way is not for.
    pub(in crate::gpu) fn multiply_by_parts(&self, product: &Product) -> Result<bool> {
        let Product { input, a, b, output, .. } = *product;
        let suits = takes(&self.device.target, input)
            && [a, b, output.c].iter().all(View::is_dense)
            && a.rows.min(b.rows) >= LEAST
            && DEPTHS.contains(&a.cols);
        if !suits {
            return Ok(false);
        }
        if hopper::takes(&self.device.target, Element::Bf16) {
            return self.with_workspace(CHOICE_BYTES, |choice, gpu| {
                gpu.scan(product, choice)?;
                gpu.cut_and_multiply(&product.with([Chosen::Alpha, Chosen::Beta], choice))?;
                gpu.multiply(&product.with([Chosen::NativeAlpha, Chosen::NativeBeta], choice))
            });
        }
        let room = self.room.bytes.saturating_sub(CHOICE_BYTES);
        let Some(block) = Block::fitting(product, self.count, room) else { return Ok(false) };
        self.with_workspace(CHOICE_BYTES, |choice, gpu| {
            let mut native = *product;
            gpu.with_workspace(block.bytes.iter().sum(), |start, gpu| {
                gpu.scan(product, choice)?;
                native = product.with([Chosen::NativeAlpha, Chosen::NativeBeta], choice);
                for cols in pieces(b.rows, block.size[1]) {
                    for rows in pieces(a.rows, block.size[0]) {
                        let mut part =
                            Product { a: a.rows_in(&rows), b: b.rows_in(&cols), ..*product };
                        part.output.c = output.c.rows_in(&rows).cols_in(&cols);
                        gpu.sum_block(&part, choice, start, block.bytes)?;
                    }
                }
                Ok(())
            })?;
            gpu.multiply(&native)
        })
    }

    /// Fills in the `choice`.
    fn scan(&self, product: &Product, choice: *mut u8) -> Result<()> {
        let steps = [(Step::Choose, product.a), (Step::Scan, product.a), (Step::Scan, product.b)];
        steps.into_iter().try_for_each(|(step, it)| self.prepare(step, product, choice, it, it))
    }

    fn sum_block(
        &self,
        product: &Product,
        choice: *mut u8,
        start: *mut u8,
        [a_bytes, b_bytes, _]: [usize; 3],
    ) -> Result<()> {
        let Product { input, a, b, output: Output { c, .. }, .. } = *product;
        let [for_a, for_b, sums] = [0, a_bytes, a_bytes + b_bytes].map(|at| start.wrapping_add(at));
        let [rows, cols] = [a.rows, b.rows].map(|len| len.next_multiple_of(PAD));
        let (real_rows, by_parts) = (rows * reals(input), Chosen::ByParts.at(choice));
        for slice in pieces(a.cols, SLICE / reals(input)) {
            let depth = (slice.end - slice.start).next_multiple_of(PAD) * reals(input) * TERMS;
            // The parts lie as their factor does, so that both are gone through in whole lines.
            let cut = |step, factor: View, at, rows| {
                let from = factor.cols_in(&slice);
                let to = match from.is_by_rows() {
                    true => View::contiguous(at, depth, rows).transpose(),
                    false => View::contiguous(at, rows, depth),
                };
                self.prepare(step, product, choice, from, to).map(|()| to)
            };
            let (a, b) = (cut(Step::CutA, a, for_a, real_rows)?, cut(Step::CutB, b, for_b, cols)?);
            let beta = if slice.start == 0 { Coef::ZERO } else { by_parts };
            let output = Output::new(by_parts, beta, View::contiguous(sums, real_rows, cols));
            self.multiply(&Product::new(Element::Bf16, Element::F32, a, b.transpose(), output))?;
        }
        let sums = View { rows: c.rows, cols: c.cols, ..View::contiguous(sums, rows, cols) };
        let coefficients = [Chosen::Alpha, Chosen::Beta].map(|it| it.at(choice));
        self.map_elements(input, Work::new(Op::Combine, [sums, c, c], &coefficients))
    }

    /// Launches one step on `factor`. Only a cut uses `to`.
    fn prepare(
        &self,
        step: Step,
        product: &Product,
        choice: *mut u8,
        factor: View,
        to: View,
    ) -> Result<()> {
        let (from, Output { alpha, beta, .. }) = (factor.by_columns(), product.output);
        let [length, lines, depth] =
            [from.rows, from.cols, factor.cols].map(|len| len.next_multiple_of(PAD));
        let sweep = Sweep::new([length, lines], self.count, RUNS, THREADS);
        let blocks = if step == Step::Choose { 1 } else { sweep.blocks() };
        let along_k = factor.is_by_rows().into();
        let args = Args { from, to, alpha, beta, choice, sweep, blocks, length, depth, along_k };
        self.launch(&variant(step, product.input), blocks, &args)
    }
}
