//! A symmetric, Hermitian or triangular matrix times a vector: launches `kernels/symv.hip` where it can.

use super::Gpu;
use super::arguments::{Coef, Element, Unstored, View, Wide};
use super::kernel::{Source, Variant, source};
use super::output::Output;
use crate::status::Result;

static SYMV: Source =
    source!("symv", ["output.hpp"], ["TYPE", "EACH", "WIDE", "BY_ROWS", "BY_COLUMNS"]);
/// A block is a square of threads with this side.
const SIDE: u32 = 16;

#[repr(C)]
struct Args {
    a: View,
    x: View,
    output: Output,
    blocks: u64,
}

/// A thread's rows and columns: for enough blocks on small matrices, and for few shares on large ones.
fn sizes(element: Element) -> [u32; 2] {
    if element == Element::C64 { [2, 4] } else { [4, 8] }
}

/// `sums` says whether those along the stored rows, and those down the stored columns, count.
fn variant(element: Element, each: u32, wide: bool, sums: [bool; 2]) -> Variant {
    let shared_bytes = 2 * SIDE * (SIDE * each + 1) * element.bytes();
    let values = [element as u32, each, wide.into(), sums[0].into(), sums[1].into()];
    Variant::new(&SYMV, &values, SIDE * SIDE, shared_bytes)
}

pub(super) fn variants() -> impl Iterator<Item = Variant> {
    let forms = |element, each| {
        let all_sums = [[true, true], [true, false], [false, true]].into_iter();
        all_sums.flat_map(move |sums| [false, true].map(|wide| variant(element, each, wide, sums)))
    };
    Element::SCALARS
        .into_iter()
        .flat_map(move |element| sizes(element).into_iter().flat_map(move |it| forms(element, it)))
}

impl Gpu<'_> {
    /// `output = alpha a x + beta output`.
    pub(super) fn multiply_mirrored(
        &self,
        element: Element,
        a: View,
        x: View,
        output: Output,
    ) -> Result<()> {
        let mirror =
            View { conj: a.conj ^ u16::from(a.rest == Unstored::Hermitian), ..a.transpose() };
        let a_by_columns = if a.is_by_rows() { mirror } else { a };
        if self.multiply_by_tiles(element, a_by_columns, x, output)? {
            return Ok(());
        }
        self.multiply_vector(element, a, x, output)?;
        let mirror = View { rest: Unstored::NoDiagonal, ..mirror };
        self.multiply_vector(element, mirror, x, Output::new(output.alpha, Coef::ONE, output.c))
    }

    /// For a triangle, or a mirrored matrix that lies by columns. The output may be `x`.
    ///
    /// Gives `false`, having done nothing, for a band, for only one tile, or with too little workspace.
    pub(super) fn multiply_by_tiles(
        &self,
        element: Element,
        a: View,
        x: View,
        mut output: Output,
    ) -> Result<bool> {
        if ((a.highest - a.lowest) as u64) < a.rows.saturating_sub(1) {
            return Ok(false);
        }
        let (sums, a) = ([!a.is_by_rows(), a.is_by_rows() || a.is_mirrored()], a.by_columns());
        let wide = !a.is_packed() && a.wide(element) == Wide::Yes;
        let [small, large] = sizes(element);
        let tiles = |each: u32| a.rows.div_ceil((SIDE * each).into());
        // The kernel folds a triangle of tiles into a rectangle.
        let blocks = |each| (tiles(each) | 1) * tiles(each).div_ceil(2) * self.count as u64;
        let plenty = blocks(large) >= 16 * u64::from(self.device.compute_units);
        let most = self.most_splits(&output, element);
        let each = if plenty && tiles(large) > 1 || tiles(small) > most { large } else { small };
        if !(2..=most).contains(&tiles(each)) {
            return Ok(false);
        }
        output.conj = a.conj.into();
        self.in_splits(output, element, tiles(each) as u32, |output| {
            let blocks = blocks(each);
            self.launch(&variant(element, each, wide, sums), blocks, &Args { a, x, output, blocks })
        })
    }
}
