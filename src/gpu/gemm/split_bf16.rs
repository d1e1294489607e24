//! Single-precision products on the bf16 kernels, for the math mode that asks for it: launches
//! `kernels/split_bf16.hip`.
//!
//! A number is the exact sum of three bf16 slices. Of the nine products of two numbers' slices, six
//! matter. Hopper has a kernel that does it all. Elsewhere the six stand side by side along k: a block
//! of D is summed in the workspace, a k-slice at a time, and only then meets alpha and beta.
//!
//! That is wrong for a NaN, an Inf or an extreme exponent, and only the GPU sees the data. So both
//! ways are queued, and a scan of the factors gives one of them the coefficients of doing nothing.

use super::planning::Planning;
use super::problem::{Matmul, pieces};
use super::split_bf16_wgmma;
use super::unit::{Family, Unit};
use crate::gpu::arguments::{Coef, Element, View};
use crate::gpu::device::lock;
use crate::gpu::kernel::{Kernel, Variant, choice, kernel, mirrored};
use crate::gpu::map::{Op, Work};
use crate::gpu::math_mode::Single;
use crate::gpu::sweep::{Sweep, THREADS};
use crate::gpu::target::Target;
use crate::gpu::{Gpu, MathMode};
use crate::status::Result;
use std::fmt;
use std::ops::Range;

/// The products of slices that are kept.
pub(super) const TERMS: u64 = 6;
/// The real k of one k-slice. Matrix cores may truncate their sums, so that their error grows with
/// the length itself and not with its root; the k-slices' sums are added with rounding to nearest.
/// With an H100's cores, twice this gives 2.4 times a plain loop's error where a few terms dominate.
const K_SLICE: u64 = 128;
/// Blocks and k-slices are padded with zeros to a multiple of this, which suits 16-byte accesses.
const PAD: u64 = 8;
/// The least m, n and k: no smaller product fills one large tile.
const LEAST: u64 = 128;
/// The k that `in_range` in the kernel is safe for. The fused kernel's 32-bit sizes need that bound too.
const DEPTHS: Range<u64> = LEAST..1 << 29;
/// The workspace's alignment, which has room for the kernel's `Choice`.
const CHOICE_BYTES: usize = 256;

choice! {
    enum Step as "STEP_" {
        Choose,
        Scan,
        SliceA,
        SliceB,
    }
}

/// The numbers of the kernel's `Choice`, in order.
#[derive(Clone, Copy)]
enum Chosen {
    Sliced,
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

mirrored! {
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
}

kernel! {
    struct Prepare("split_bf16", ["sweep.hpp", "bf16_slices.hpp"], Args) {
        step: Step,
        element: Element,
        runs: u32,
    }
}

impl Prepare {
    fn new(step: Step, element: Element) -> Self {
        Self { step, element, runs: 4, threads: THREADS, shared_bytes: 0 }
    }
}

impl fmt::Display for Prepare {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "split_bf16_{}_{}", self.step, self.element.short_name())
    }
}

fn takes(target: &Target, element: Element) -> bool {
    matches!(element, Element::F32 | Element::C32)
        && Unit::best(target, [Element::Bf16; 2], true).family != Family::Fma
}

/// Whether one kernel slices and multiplies.
pub(super) fn is_fused(target: &Target) -> bool {
    target.capability == 90
}

pub(super) fn variants(target: &Target, element: Element) -> impl Iterator<Item = Variant> {
    let steps = if is_fused(target) { &Step::ALL[..2] } else { Step::ALL };
    let steps = steps.iter().map(move |step| Prepare::new(*step, element).variant());
    let fused = split_bf16_wgmma::variants(element).filter(|_| is_fused(target));
    steps.chain(fused).filter(move |_| takes(target, element))
}

/// The real numbers in an entry.
pub(super) fn reals(element: Element) -> u64 {
    1 + u64::from(element.is_complex())
}

/// The most of D that is summed at once in the workspace.
#[derive(Clone, Copy, Default)]
struct Block {
    size: [u64; 2],
    /// The workspace for a k-slice of A, for one of B and for the sums.
    bytes: [usize; 3],
}

impl Block {
    /// Halves D until it fits in `room`.
    fn fitting(matmul: &Matmul, count: usize, room: usize) -> Option<Self> {
        let mut size =
            [matmul.d.view.rows, matmul.d.view.cols].map(|len| len.next_multiple_of(PAD));
        loop {
            let (rows, cols) = (size[0] * reals(matmul.a.element), size[1]);
            let bytes =
                [(rows, 2 * TERMS * K_SLICE), (cols, 2 * TERMS * K_SLICE), (rows, 4 * cols)].map(
                    |(lines, each)| (lines.saturating_mul(each) as usize).saturating_mul(count),
                );
            if bytes.into_iter().fold(0, usize::saturating_add) <= room {
                return Some(Self { size, bytes });
            }
            let longer = &mut size[usize::from(cols > rows)];
            *longer = (*longer >= LEAST).then(|| longer.div_ceil(2).next_multiple_of(PAD))?;
        }
    }

    fn workspace(&self) -> usize {
        CHOICE_BYTES + self.bytes.iter().sum::<usize>()
    }
}

impl Gpu<'_> {
    /// Computes a product from slices if it suits them.
    pub(super) fn multiply_with_bf16(&self, matmul: &Matmul) -> Result<()> {
        let only_lists = lock(self.planning).only_lists();
        match self.block_for_slices(matmul) {
            Some(_) if only_lists => self.multiply(matmul, self.math_mode),
            Some(block) if self.has_workspace(block.workspace())? => {
                self.multiply_both_ways(matmul, &block)
            }
            _ => self.multiply(matmul, MathMode { single: Single::Exact, ..self.math_mode }),
        }
    }

    /// `None` for a product or a GPU that slices are not for. The fused kernel's block is empty.
    fn block_for_slices(&self, matmul: &Matmul) -> Option<Block> {
        let ([m, n, k], target) = (matmul.size(), &self.device.target);
        let suits = takes(target, matmul.a.element)
            && [matmul.a, matmul.b, matmul.d].iter().all(|operand| operand.view.is_dense())
            && m.min(n) >= LEAST
            && m.max(n) < DEPTHS.end
            && DEPTHS.contains(&k);
        match () {
            () if !suits => None,
            () if is_fused(target) => Some(Block::default()),
            // Without that kernel, slices are not one plan but many products.
            () if lock(self.planning).is_forced() => None,
            () => Block::fitting(matmul, self.count, self.room.bytes.saturating_sub(CHOICE_BYTES)),
        }
    }

    fn multiply_both_ways(&self, matmul: &Matmul, block: &Block) -> Result<()> {
        self.with_workspace(CHOICE_BYTES, |choice, gpu| {
            let [a, b] = matmul.factors();
            for (step, factor) in [(Step::Choose, a), (Step::Scan, a), (Step::Scan, b)] {
                gpu.prepare_slices(step, matmul, choice, factor, factor)?;
            }
            // The first way always takes C into D, so the second works in place.
            let sliced = Matmul {
                alpha: Chosen::Alpha.at(choice),
                beta: Chosen::Beta.at(choice),
                ..*matmul
            };
            let native = Matmul {
                alpha: Chosen::NativeAlpha.at(choice),
                beta: Chosen::NativeBeta.at(choice),
                c: None,
                ..*matmul
            };
            if is_fused(&gpu.device.target) {
                gpu.multiply(&sliced, gpu.math_mode)?;
            } else {
                let [m, n, _] = matmul.size();
                gpu.with_workspace(block.bytes.iter().sum(), |start, gpu| {
                    let mut blocks = pieces(n, block.size[1]).flat_map(|cols| {
                        pieces(m, block.size[0]).map(move |rows| matmul.block(&rows, &cols))
                    });
                    blocks.try_for_each(|it| gpu.sum_block(&it, choice, start, block.bytes))
                })?;
            }
            gpu.multiply_by(Planning::best, &native, MathMode::default()).map(drop)
        })
    }

    fn sum_block(
        &self,
        matmul: &Matmul,
        choice: *mut u8,
        start: *mut u8,
        [a_bytes, b_bytes, _]: [usize; 3],
    ) -> Result<()> {
        let (input, [a, b], d) = (matmul.a.element, matmul.factors(), matmul.d.view);
        let [for_a, for_b, sums] = [0, a_bytes, a_bytes + b_bytes].map(|at| start.wrapping_add(at));
        let [rows, cols] = [a.rows, b.rows].map(|len| len.next_multiple_of(PAD));
        let (real_rows, sliced) = (rows * reals(input), Chosen::Sliced.at(choice));
        for k_slice in pieces(a.cols, K_SLICE / reals(input)) {
            let depth = (k_slice.end - k_slice.start).next_multiple_of(PAD) * reals(input) * TERMS;
            // The slices lie as their factor does, so that both are gone through in whole lines.
            let cut = |step, factor: View, at, rows| {
                let from = factor.cols_in(&k_slice);
                let to = match from.is_by_rows() {
                    true => View::contiguous(at, depth, rows).transpose(),
                    false => View::contiguous(at, rows, depth),
                };
                self.prepare_slices(step, matmul, choice, from, to).map(|()| to)
            };
            let (a, b) =
                (cut(Step::SliceA, a, for_a, real_rows)?, cut(Step::SliceB, b, for_b, cols)?);
            let beta = if k_slice.start == 0 { Coef::ZERO } else { sliced };
            let views = [a, b.transpose(), View::contiguous(sums, real_rows, cols)];
            let terms =
                Matmul::of_views([Element::Bf16, Element::Bf16, Element::F32], sliced, views, beta);
            // The scan has made sure that no slice is subnormal.
            self.multiply(&terms, MathMode { flush_subnormals: true, ..MathMode::default() })?;
        }
        let sums = View { rows: d.rows, cols: d.cols, ..View::contiguous(sums, rows, cols) };
        let coefficients = [Chosen::Alpha, Chosen::Beta].map(|it| it.at(choice));
        self.map_elements(
            input,
            Work::new(Op::Combine, [sums, matmul.c.unwrap_or(d), d], &coefficients),
        )
    }

    /// Launches one step on `factor`. Only slicing uses `to`.
    fn prepare_slices(
        &self,
        step: Step,
        matmul: &Matmul,
        choice: *mut u8,
        factor: View,
        to: View,
    ) -> Result<()> {
        let (kernel, from) = (Prepare::new(step, matmul.a.element), factor.by_columns());
        let [length, lines, depth] =
            [from.rows, from.cols, factor.cols].map(|len| len.next_multiple_of(PAD));
        let sweep = Sweep::new([length, lines], self.count, kernel.runs, THREADS);
        let blocks = if step == Step::Choose { 1 } else { sweep.blocks() };
        let (&Matmul { alpha, beta, .. }, along_k) = (matmul, factor.is_by_rows().into());
        self.launch(
            &kernel,
            blocks,
            &Args { from, to, alpha, beta, choice, sweep, blocks, length, depth, along_k },
        )
    }
}
