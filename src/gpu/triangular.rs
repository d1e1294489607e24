//! Work with a triangle: chooses the kernel, and launches `kernels/triangle_block.hip` for a matrix and
//! `kernels/triangle_chain.hip` for a vector.

use super::arguments::{Coef, Element, View};
use super::epilogue::Epilogue;
use super::kernel::{Kernel, Variant, kernel, mirrored, suffix};
use super::map::{Op, Work};
use super::target::Target;
use super::{Gpu, triangle_small};
use crate::status::Result;
use std::fmt;

kernel! {
    struct Block("triangle_block", ["division.hpp", "lanes.hpp", "diagonal.hpp"], BlockArgs) {
        element: Element,
        solve: bool,
        rows: u32,
        shaped: bool,
        cols: u32,
    }
}

kernel! {
    struct Chain("triangle_chain", ["division.hpp", "lanes.hpp", "diagonal.hpp"], ChainArgs) {
        element: Element,
        solve: bool,
        rows: u32,
        shaped: bool,
        dots: bool,
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let routine = if self.solve { "trsm" } else { "trmm" };
        write!(f, "{routine}_{}_{}x{}", self.element.short_name(), SUBWARP * self.rows, self.cols)
    }
}

impl fmt::Display for Chain {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (routine, element) =
            (if self.solve { "trsv" } else { "trmv" }, self.element.short_name());
        let (order, shaped) = (if self.dots { 't' } else { 'n' }, suffix(self.shaped, "_shaped"));
        write!(f, "{routine}_{element}_{order}_{}{shaped}", SUBWARP * self.rows)
    }
}

/// The lanes that share a column of a diagonal block.
const SUBWARP: u32 = 32;
/// With so many real or complex columns for each compute unit, a thread for each beats a subwarp.
const MANY_COLUMNS: [u64; 2] = [36, 18];
/// It does so up to this order. Beyond it the matrix cores are faster, with a recursion.
const SMALL_ORDER: usize = 64;

mirrored! {
    struct BlockArgs {
        t: View,
        b: View,
        alpha: Coef,
        blocks: u64,
        blocks_per_member: u64,
    }
}

mirrored! {
    struct ChainArgs {
        t: View,
        x: View,
        alpha: Coef,
        blocks: u64,
        bands: u64,
        mailbox: *mut u8,
    }
}

/// `b = alpha t⁻¹ b` or `b = alpha t b`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Problem {
    pub element: Element,
    pub solve: bool,
    pub alpha: Coef,
    pub t: View,
    pub b: View,
}

/// A diagonal block in shared memory.
#[derive(Clone, Copy, Debug)]
struct Diagonal {
    element: Element,
    /// A lane's rows.
    rows: u32,
    threads: u32,
    /// A subwarp's columns at a time.
    cols: u32,
}

impl Diagonal {
    fn smallest(element: Element) -> Self {
        Self { element, rows: 1, threads: 256, cols: if element.bytes() > 8 { 2 } else { 4 } }
    }

    /// With as many rows as leave room for the chain's other needs, up to `most`.
    fn fitting(element: Element, target: &Target, most: u32) -> Self {
        let sizes = [most, most / 2].map(|rows| Self { rows, ..Self::smallest(element) });
        let fitting = sizes.into_iter().find(|size| size.chain_bytes(true) <= target.shared_bytes);
        fitting.unwrap_or(Self::smallest(element))
    }

    /// A longer step would hold up the next band for longer than the steps that it saves.
    fn for_vector(element: Element, target: &Target) -> Self {
        Self::fitting(element, target, 2)
    }

    /// As large as registers allow. Until columns abound, each gets a subwarp to itself.
    fn for_matrix(element: Element, target: &Target, many_columns: bool) -> Self {
        let (threads, cols) =
            if many_columns && element.bytes() <= 8 { (512, 2) } else { (256, 1) };
        Self { threads, cols, ..Self::fitting(element, target, 4) }
    }

    fn order(&self) -> u32 {
        SUBWARP * self.rows
    }

    fn bytes(&self) -> u32 {
        self.order() * (self.order() + 1) * self.element.bytes()
    }

    fn chain_bytes(&self, dots: bool) -> u32 {
        let sums = if dots { 16 * self.order() } else { self.threads };
        self.bytes() + (sums + 3 * self.order()) * self.element.bytes()
    }

    fn block(&self, solve: bool) -> Block {
        let &Self { element, rows, threads, cols } = self;
        Block { element, solve, rows, shaped: false, cols, threads, shared_bytes: self.bytes() }
    }

    fn chain(&self, solve: bool, shaped: bool, dots: bool) -> Chain {
        let &Self { element, rows, threads, .. } = self;
        Chain { element, solve, rows, shaped, dots, threads, shared_bytes: self.chain_bytes(dots) }
    }
}

pub(super) fn variants(target: &Target) -> impl Iterator<Item = Variant> {
    Element::SCALARS.into_iter().flat_map(|element| {
        let (smallest, vector) =
            (Diagonal::smallest(element), Diagonal::for_vector(element, target));
        let [few, many] = [false, true].map(|many| Diagonal::for_matrix(element, target, many));
        let chains = [smallest, vector].into_iter().flat_map(|size| {
            (0..8)
                .map(move |bits| size.chain(bits & 1 != 0, bits & 2 != 0, bits & 4 != 0).variant())
        });
        let blocks = [smallest, few, many]
            .map(|size| [false, true].map(|solve| size.block(solve).variant()));
        chains.chain(blocks.into_iter().flatten())
    })
}

impl Problem {
    /// The same problem with a lower triangle.
    fn lower(self) -> Self {
        if self.t.highest == 0 {
            return self;
        }
        Self { t: self.t.reversed(), b: self.b.reverse_rows(), ..self }
    }

    /// Whether a lower triangle is banded or packed.
    pub fn is_shaped(&self) -> bool {
        self.t.is_packed() || (-self.t.lowest as u64) < self.t.rows - 1
    }
}

impl Gpu<'_> {
    /// Whether there are enough columns like those of `b`, in all members, for a thread to take each.
    fn has_many_columns(&self, element: Element, b: &View) -> bool {
        let (count, units) = (self.count as u64, u64::from(self.device.compute_units));
        count >= 2 * units
            || b.cols * count >= MANY_COLUMNS[usize::from(element.is_complex())] * units
    }

    /// The highest order for `triangle_small`.
    pub(super) fn small_order(&self, element: Element) -> usize {
        triangle_small::most_order(&self.device.target, element).min(SMALL_ORDER)
    }

    /// The largest order that [`Self::apply_triangle`] takes with such a `b`.
    pub(super) fn diagonal_order(&self, element: Element, b: &View) -> usize {
        match b.cols {
            1 => usize::MAX,
            _ if self.has_many_columns(element, b) => self.small_order(element),
            _ => Diagonal::for_matrix(element, &self.device.target, false).order() as usize,
        }
    }

    pub(super) fn apply_triangle(&self, problem: Problem) -> Result<()> {
        let Problem { element, t, b, .. } = problem;
        let (target, subwarps) = (&self.device.target, 8 * u64::from(self.device.compute_units));
        let size = match b.cols {
            _ if t.rows <= SUBWARP.into() => Diagonal::smallest(element),
            1 => Diagonal::for_vector(element, target),
            cols => Diagonal::for_matrix(element, target, cols * self.count as u64 > subwarps),
        };
        match b.cols {
            _ if b.rows == 0 => Ok(()),
            0 => Ok(()),
            _ if self.has_many_columns(element, &b)
                && b.rows as usize <= self.small_order(element) =>
            {
                self.apply_small_triangle(&problem.lower())
            }
            1 if !problem.solve && t.rows > size.order().into() => self.long_trmv(problem, size),
            1 => self.chain(problem, size),
            _ => self.one_block(problem.lower(), size),
        }
    }

    fn one_block(&self, Problem { solve, alpha, t, b, .. }: Problem, size: Diagonal) -> Result<()> {
        // Each block reads the whole triangle, so there are no more of them than can run at once.
        let resident =
            (self.device.target.shared_bytes / size.bytes()).min(4) * self.device.compute_units;
        let most = u64::from(resident).div_ceil(self.count as u64);
        let blocks_per_member =
            b.cols.div_ceil((size.threads / SUBWARP * size.cols).into()).min(most);
        let blocks = blocks_per_member * self.count as u64;
        self.launch(
            &size.block(solve),
            blocks,
            &BlockArgs { t, b, alpha, blocks, blocks_per_member },
        )
    }

    /// A product in place, which takes a workspace to be done in parallel: by tiles, or else as
    /// `gemv` on a copy of the vector.
    fn long_trmv(&self, problem: Problem, size: Diagonal) -> Result<()> {
        let Problem { element, alpha, t, b, .. } = problem;
        let epilogue = Epilogue::in_place(alpha, Coef::ZERO, b);
        if let Some(plan) = self.plan_symv(element, t, &epilogue)? {
            return self.run_symv(&plan, b, epilogue);
        }
        let bytes = (b.rows as usize * element.bytes() as usize).saturating_mul(self.count);
        if !self.has_workspace(bytes)? {
            return self.chain(problem, size);
        }
        self.with_workspace(bytes, |start, gpu| {
            let copy = View::contiguous(start, b.rows, 1);
            gpu.map_elements(element, Work::new(Op::Copy, [b, copy, copy], &[]))?;
            gpu.multiply_vector(element.into(), t, copy, epilogue)
        })
    }

    fn chain(&self, problem: Problem, size: Diagonal) -> Result<()> {
        let lower @ Problem { element, solve, alpha, t, b: x } = problem.lower();
        let kernel = size.chain(solve, lower.is_shaped(), problem.t.is_by_rows());
        let (count, bands) = (self.count as u64, t.rows.div_ceil(size.order().into()));
        let alone = ChainArgs { t, x, alpha, blocks: count, bands, mailbox: std::ptr::null_mut() };

        let worth_sharing = solve && bands > 1 && count < self.device.compute_units.into();
        let words = 1 + count * t.rows * u64::from(element.bytes() / 4);
        if !worth_sharing || !self.has_workspace(words as usize * 8)? {
            return self.launch(&kernel, count, &alone);
        }
        self.with_workspace(words as usize * 8, |mailbox, gpu| {
            let zeros = Work::new(Op::Fill, [View::contiguous(mailbox, words, 1); 3], &[]);
            Gpu { count: 1, ..*gpu }.map_elements(Element::F64, zeros)?;
            let blocks = count * bands;
            gpu.launch(&kernel, blocks, &ChainArgs { blocks, mailbox, ..alone })
        })
    }
}
