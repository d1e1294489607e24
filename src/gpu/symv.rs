//! A large symmetric, Hermitian or triangular matrix times a vector: launches `kernels/symv.hip`.

use super::Gpu;
use super::arguments::{Element, View, Wide};
use super::epilogue::{Epilogue, SplitKReduce};
use super::kernel::{Kernel, Variant, kernel, mirrored, suffix};
use crate::status::Result;
use std::fmt;

/// A block is a square of threads with this side.
const SIDE: u32 = 16;

mirrored! {
    struct Args {
        a: View,
        x: View,
        epilogue: Epilogue,
        blocks: u64,
    }
}

kernel! {
    struct Symv("symv", ["epilogue.hpp"], Args) {
        element: Element,
        /// A thread's rows and columns.
        each: u32,
        wide: bool,
        /// Whether the sums along the stored rows, and those down the stored columns, count.
        by_rows: bool,
        by_columns: bool,
    }
}

impl Symv {
    fn new(element: Element, each: u32, wide: bool, [by_rows, by_columns]: [bool; 2]) -> Self {
        let shared_bytes = 2 * SIDE * (SIDE * each + 1) * element.bytes();
        Self { element, each, wide, by_rows, by_columns, threads: SIDE * SIDE, shared_bytes }
    }
}

impl fmt::Display for Symv {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (rows, cols) = (suffix(self.by_rows, "n"), suffix(self.by_columns, "t"));
        let (element, wide) = (self.element.short_name(), suffix(self.wide, "_wide"));
        write!(f, "symv_{element}_{rows}{cols}_{}{wide}", SIDE * self.each)
    }
}

/// A thread's rows and columns: for enough blocks on small matrices, and for few partial sums on large ones.
fn sizes(element: Element) -> [u32; 2] {
    if element == Element::C64 { [2, 4] } else { [4, 8] }
}

pub(super) fn variants() -> impl Iterator<Item = Variant> {
    let forms = |element, each| {
        let all_sums = [[true, true], [true, false], [false, true]].into_iter();
        all_sums.flat_map(move |sums| {
            [false, true].map(|wide| Symv::new(element, each, wide, sums).variant())
        })
    };
    Element::SCALARS
        .into_iter()
        .flat_map(move |element| sizes(element).into_iter().flat_map(move |it| forms(element, it)))
}

pub(super) struct Plan {
    kernel: Symv,
    /// It lies by columns.
    a: View,
    /// On a side of it.
    tiles: u32,
    blocks: u64,
}

impl Gpu<'_> {
    /// For a triangle or a mirrored matrix. There is no plan for a band, for only one tile, or with too
    /// little workspace.
    pub(super) fn plan_symv(
        &self,
        element: Element,
        a: View,
        epilogue: &Epilogue,
    ) -> Result<Option<Plan>> {
        if ((a.highest - a.lowest) as u64) < a.rows.saturating_sub(1) {
            return Ok(None);
        }
        let a = if a.is_mirrored() && a.is_by_rows() { a.mirror_image() } else { a };
        let (sums, a) = ([!a.is_by_rows(), a.is_by_rows() || a.is_mirrored()], a.by_columns());
        let wide = !a.is_packed() && a.wide(element) == Wide::Yes;
        let [small, large] = sizes(element);
        let tiles = |each: u32| a.rows.div_ceil((SIDE * each).into());
        // The kernel folds a triangle of tiles into a rectangle.
        let blocks = |each| (tiles(each) | 1) * tiles(each).div_ceil(2) * self.count as u64;
        let plenty = blocks(large) >= 16 * u64::from(self.device.compute_units);
        let most = self.most_splits(epilogue, element);
        let each = if plenty && tiles(large) > 1 || tiles(small) > most { large } else { small };
        let fits = (2..=most).contains(&tiles(each))
            && self.can_split_k(epilogue, element, tiles(each) as u32)?;
        let kernel = Symv::new(element, each, wide, sums);
        Ok(fits.then(|| Plan { kernel, a, tiles: tiles(each) as u32, blocks: blocks(each) }))
    }

    /// The result may go to `x`.
    pub(super) fn run_symv(&self, plan: &Plan, x: View, epilogue: Epilogue) -> Result<()> {
        let &Plan { kernel, a, tiles, blocks } = plan;
        self.split_k(
            Epilogue { conj: a.conj.into(), ..epilogue },
            SplitKReduce::plain(kernel.element),
            tiles,
            |epilogue| self.launch(&kernel, blocks, &Args { a, x, epilogue, blocks }),
        )
    }
}
