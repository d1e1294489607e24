//! Launches one block's kernels: `kernels/split_int8_*.hip`, the int8 products and the native one.

use super::RESIDUES;
use super::block::{CHOICE_BYTES, Layout};
use crate::gpu::arguments::{Coef, Element, View};
use crate::gpu::epilogue::Epilogue;
use crate::gpu::gemm::problem::Matmul;
use crate::gpu::kernel::{Kernel, Variant, choice, kernel, mirrored, suffix};
use crate::gpu::{Gpu, MathMode};
use crate::status::Result;
use std::fmt;

const THREADS: u32 = 256;
/// The rows whose norms a block finds.
const NORMED_ROWS: u64 = 16;

/// Where the kernels' `Choice` has its coefficients. The moduli follow the magnitudes' alpha.
const NATIVE_ALPHA: usize = 0;
const NATIVE_BETA: usize = 16;
const MAGNITUDES_ALPHA: usize = 32;

choice! {
    enum Step as "STEP_" {
        Norms,
        Scan,
        Choose,
    }
}

mirrored! {
    struct ChooseArgs {
        from: View,
        alpha: Coef,
        beta: Coef,
        choice: *mut u8,
        norms: *mut u8,
        blocks: u64,
        padded_rows: u64,
        turn: u32,
        most_moduli: u32,
        in_place: u32,
    }
}

mirrored! {
    struct CutArgs {
        from: View,
        choice: *mut u8,
        norms: *mut u8,
        to: *mut u8,
        blocks: u64,
        padded_rows: u64,
        padded_depth: u64,
        modulus_bytes: u64,
    }
}

mirrored! {
    struct RebuildArgs {
        epilogue: Epilogue,
        choice: *mut u8,
        row_norms: *mut u8,
        col_norms: *mut u8,
        residues: *mut u8,
        blocks: u64,
        padded_rows: u64,
        padded_cols: u64,
        modulus_bytes: u64,
    }
}

kernel! {
    struct Choose("split_int8_choose", ["lanes.hpp", "moduli.hpp"], ChooseArgs) {
        step: Step,
        element: Element,
    }
}

kernel! {
    struct Cut("split_int8_cut", ["moduli.hpp"], CutArgs) {
        element: Element,
        magnitudes: bool,
        tile_rows: u32,
        tile_depth: u32,
    }
}

kernel! {
    struct Rebuild("split_int8_rebuild", ["epilogue.hpp", "moduli.hpp"], RebuildArgs) {
        element: Element,
        tile_rows: u32,
        tile_cols: u32,
    }
}

impl Choose {
    fn new(step: Step, element: Element) -> Self {
        Self { step, element, threads: THREADS, shared_bytes: THREADS * 16 }
    }
}

impl Cut {
    fn new(element: Element, magnitudes: bool) -> Self {
        // With three planes for each modulus, lines that are written in parts would not stay in L2.
        let (tile_rows, tile_depth) = (if element.is_complex() { 8 } else { 32 }, 128);
        Self { element, magnitudes, tile_rows, tile_depth, threads: THREADS, shared_bytes: 0 }
    }
}

impl Rebuild {
    fn new(element: Element) -> Self {
        Self { element, tile_rows: 128, tile_cols: 8, threads: THREADS, shared_bytes: 0 }
    }
}

impl fmt::Display for Choose {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "split_int8_{}_{}", self.step, self.element.short_name())
    }
}

impl fmt::Display for Cut {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let magnitudes = suffix(self.magnitudes, "_magnitudes");
        write!(f, "split_int8_cut_{}{magnitudes}", self.element.short_name())
    }
}

impl fmt::Display for Rebuild {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "split_int8_rebuild_{}", self.element.short_name())
    }
}

pub(in crate::gpu::gemm) fn variants() -> impl Iterator<Item = Variant> {
    [Element::F64, Element::C64].into_iter().flat_map(|element| {
        let choose = Step::ALL.iter().map(move |step| Choose::new(*step, element).variant());
        let cut = [false, true].map(|magnitudes| Cut::new(element, magnitudes).variant());
        choose.chain(cut).chain([Rebuild::new(element).variant()])
    })
}

/// A block's product, and its arrays in the workspace.
struct Steps<'a> {
    gpu: &'a Gpu<'a>,
    matmul: &'a Matmul,
    most_moduli: u32,
    layout: Layout,
    choice: *mut u8,
    norms: [*mut u8; 2],
    /// Those of A, B and D. The magnitudes and their product come and go there first.
    residues: [*mut u8; 3],
}

impl Gpu<'_> {
    /// For a product whose [`Layout`] fits the workspace.
    pub(super) fn multiply_by_residues(&self, matmul: &Matmul, most_moduli: u32) -> Result<()> {
        let layout = Layout::of(matmul, self.count);
        // If it cannot be had, D must stay as it is.
        self.device.kernel(&Rebuild::new(matmul.a.element).variant())?;
        self.with_workspace(layout.bytes(), |choice, gpu| {
            let [of_a, of_b, a, b, d, _] = layout.offsets().map(|at| choice.wrapping_add(at));
            let (gpu, norms, residues) = (&gpu.with_usual_room(), [of_a, of_b], [a, b, d]);
            let steps = Steps { gpu, matmul, most_moduli, layout, choice, norms, residues };
            steps.choose_moduli()?;
            steps.multiply_residues()?;
            let [alpha, beta] = [NATIVE_ALPHA, NATIVE_BETA].map(|at| steps.coefficient(at));
            gpu.multiply(&Matmul { alpha, beta, ..*matmul }, MathMode::default())?;
            steps.rebuild()
        })
    }
}

impl Steps<'_> {
    fn coefficient(&self, at: usize) -> Coef {
        Coef::stored(self.choice.wrapping_add(at))
    }

    fn choose_moduli(&self) -> Result<()> {
        let (gpu, [m, n, _]) = (self.gpu, self.layout.size);
        let (factors, count) = (self.matmul.factors(), gpu.count as u64);
        gpu.fill(self.choice, (CHOICE_BYTES / size_of::<u32>()) as u64, &[0])?;
        for (at, factor) in factors.into_iter().enumerate() {
            self.step(Step::Norms, factor, at, self.layout.size[at] / NORMED_ROWS * count)?;
        }
        self.step(Step::Choose, factors[0], 0, 1)?;

        self.cut(true)?;
        let alpha = self.coefficient(MAGNITUDES_ALPHA);
        let magnitudes = self.layout.product(Element::I32, alpha, self.residues);
        gpu.multiply(&magnitudes, MathMode::default())?;
        let sums = View::contiguous(self.residues[2], m * n * count, 1);
        let blocks = sums.rows.div_ceil((16 * THREADS).into());
        self.step(Step::Scan, sums, 0, blocks.min((8 * gpu.device.compute_units).into()))?;
        self.step(Step::Choose, factors[0], 1, 1)
    }

    fn step(&self, step: Step, from: View, turn: usize, blocks: u64) -> Result<()> {
        let (&Self { choice, most_moduli, .. }, &Matmul { alpha, beta, .. }) = (self, self.matmul);
        let (norms, padded_rows, turn) = (self.norms[turn], self.layout.size[turn], turn as u32);
        let in_place = self.matmul.c.is_none().into();
        let args = ChooseArgs {
            from,
            alpha,
            beta,
            choice,
            norms,
            blocks,
            padded_rows,
            turn,
            most_moduli,
            in_place,
        };
        self.gpu.launch(&Choose::new(step, self.matmul.a.element), blocks, &args)
    }

    fn cut(&self, magnitudes: bool) -> Result<()> {
        let kernel = Cut::new(self.matmul.a.element, magnitudes);
        self.matmul.factors().into_iter().enumerate().try_for_each(|(at, from)| {
            let (padded_rows, padded_depth) = (self.layout.size[at], self.layout.size[2]);
            let tile = u64::from(kernel.tile_rows * kernel.tile_depth);
            let args = CutArgs {
                from,
                choice: self.choice,
                norms: self.norms[at],
                to: self.residues[at],
                blocks: padded_rows * padded_depth / tile * self.gpu.count as u64,
                padded_rows,
                padded_depth,
                modulus_bytes: self.layout.modulus_bytes()[at],
            };
            self.gpu.launch(&kernel, args.blocks, &args)
        })
    }

    fn multiply_residues(&self) -> Result<()> {
        self.cut(false)?;
        let gpu = Gpu { count: self.layout.products(), ..*self.gpu };
        (0..self.most_moduli as usize).try_for_each(|number| {
            let modulus = self.coefficient(MAGNITUDES_ALPHA + (1 + number) * size_of::<i32>());
            let arrays = [0, 1, 2].map(|at| {
                self.residues[at].wrapping_add(number * self.layout.modulus_bytes()[at] as usize)
            });
            gpu.multiply(&self.layout.product(RESIDUES[2], modulus, arrays), MathMode::default())
        })
    }

    fn rebuild(&self) -> Result<()> {
        let (&Matmul { alpha, beta, d, .. }, [padded_rows, padded_cols, _]) =
            (self.matmul, self.layout.size);
        let kernel = Rebuild::new(d.element);
        let tile = u64::from(kernel.tile_rows * kernel.tile_cols);
        let args = RebuildArgs {
            epilogue: Epilogue::in_place(alpha, beta, d.view),
            choice: self.choice,
            row_norms: self.norms[0],
            col_norms: self.norms[1],
            residues: self.residues[2],
            blocks: padded_rows * padded_cols / tile * self.gpu.count as u64,
            padded_rows,
            padded_cols,
            modulus_bytes: self.layout.modulus_bytes()[2],
        };
        self.gpu.launch(&kernel, args.blocks, &args)
    }
}
