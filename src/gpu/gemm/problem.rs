//! A [`Matmul`] as the kernels take it, and the facts about it on which its plans depend.

use super::groups::Groups;
use crate::gpu::MathMode;
use crate::gpu::arguments::{Coef, Element, Order, View, Wide};
use crate::gpu::epilogue::Epilogue;
use crate::gpu::fusion::{Fusing, Fusion};
use crate::matmul::{self, Operand};
use std::borrow::Cow;
use std::ops::Range;

/// The room for row sums is that of tiles this wide.
pub(super) const SUMMED_COLS: u64 = 64;

/// A [`matmul::Matmul`] in the kernels' form, which may be fused and grouped. Its D is contiguous down
/// its columns, and its k is zero if the host knows that alpha is.
#[derive(Clone, Copy, Debug)]
pub(in crate::gpu) struct Matmul {
    pub alpha: Coef,
    pub a: Operand<View>,
    pub b: Operand<View>,
    pub beta: Coef,
    pub c: Option<View>,
    pub d: Operand<View>,
    pub tf32: bool,
    pub fusion: Option<Fusion>,
    pub(super) groups: Option<Groups>,
}

impl From<matmul::Matmul> for Matmul {
    fn from(product: matmul::Matmul) -> Self {
        Self::new(product, None).normalized()
    }
}

impl Matmul {
    pub(super) fn new(product: matmul::Matmul, fusion: Option<Fusion>) -> Self {
        let matmul::Matmul { alpha, a, b, beta, c, d, tf32 } = product;
        let [a, b, d] = [a, b, d].map(|it| Operand { element: it.element, view: it.view.into() });
        let (alpha, beta, c) = (alpha.into(), beta.into(), c.map(View::from));
        Self { alpha, a, b, beta, c, d, tf32, fusion, groups: None }
    }

    /// In place, from the types and the views of A, B and D.
    pub(super) fn of_views(types: [Element; 3], alpha: Coef, views: [View; 3], beta: Coef) -> Self {
        let [a, b, d] = [0, 1, 2].map(|at| Operand { element: types[at], view: views[at] });
        Self { alpha, a, b, beta, c: None, d, tf32: false, fusion: None, groups: None }.normalized()
    }

    pub(super) fn normalized(mut self) -> Self {
        if self.fusion.is_none() && self.d.view.is_by_rows() {
            self = self.transposed();
        }
        if self.alpha.is_zero() || self.a.view.cols == 0 {
            // Even an infinite alpha must not multiply a sum of no terms.
            (self.a.view.cols, self.b.view.rows, self.alpha) = (0, 0, Coef::ZERO);
        }
        self
    }

    /// Dᵀ = alpha Bᵀ Aᵀ + beta Cᵀ.
    pub(super) fn transposed(&self) -> Self {
        let [a, b, d] =
            [self.b, self.a, self.d].map(|it| Operand { view: it.view.transpose(), ..it });
        let (c, fusion) = (self.c.map(View::transpose), self.fusion.map(Fusion::transposed));
        Self { a, b, c, d, fusion, ..*self }
    }

    /// Of A, B and D.
    pub(super) fn types(&self) -> [Element; 3] {
        [self.a.element, self.b.element, self.d.element]
    }

    pub(super) fn fusing(&self) -> Fusing {
        self.fusion.as_ref().map_or(Fusing::Plain, Fusion::kind)
    }

    /// m, n and k.
    pub(super) fn size(&self) -> [u64; 3] {
        [self.d.view.rows, self.d.view.cols, self.a.view.cols]
    }

    /// A, and B transposed: kernels take both with k along their rows.
    pub(super) fn factors(&self) -> [View; 2] {
        [self.a.view, self.b.view.transpose()]
    }

    pub(super) fn with_factors(mut self, [a, b]: [View; 2]) -> Self {
        (self.a.view, self.b.view) = (a, b.transpose());
        self
    }

    /// The product that gives a block of a general D.
    pub(super) fn block(mut self, rows: &Range<u64>, cols: &Range<u64>) -> Self {
        let block = |whole: View| whole.rows_in(rows).cols_in(cols);
        (self.a.view, self.b.view) = (self.a.view.rows_in(rows), self.b.view.cols_in(cols));
        (self.c, self.d.view) = (self.c.map(block), block(self.d.view));
        Self { fusion: self.fusion.map(|it| it.block(rows, cols)), ..self }
    }

    /// The product that adds these terms of each sum, after those before them are in D.
    pub(super) fn terms(mut self, k: &Range<u64>) -> Self {
        (self.a.view, self.b.view) = (self.a.view.cols_in(k), self.b.view.rows_in(k));
        if k.start > 0 { Self { beta: Coef::ONE, c: None, ..self } } else { self }
    }

    pub(super) fn members_from(self, first: u64) -> Self {
        let [a, b, d] =
            [self.a, self.b, self.d].map(|it| Operand { view: it.view.members_from(first), ..it });
        let (c, fusion) =
            (self.c.map(|c| c.members_from(first)), self.fusion.map(|it| it.members_from(first)));
        Self { a, b, c, d, fusion, ..self }
    }

    /// Whether only a triangle of D is wanted. It is then a whole square's.
    pub(super) fn is_triangular(&self) -> bool {
        self.d.view.lowest == 0 || self.d.view.highest == 0
    }

    pub(super) fn epilogue(&self) -> Epilogue {
        // Kernels conjugate only B, and then the accumulator: conj(a) b is conj(a conj(b)).
        let (d, conj) = (self.d.view, self.a.view.conj.into());
        let plain = Epilogue::in_place(self.alpha, self.beta, d);
        Epilogue {
            c: self.c.unwrap_or(d),
            conj,
            fusion: self.fusion.unwrap_or(plain.fusion),
            ..plain
        }
    }

    /// What TMA would move beside D: an aux, or else a C that may be needed.
    pub(super) fn other(&self) -> Option<View> {
        let c = (!self.beta.is_zero()).then(|| self.c.unwrap_or(self.d.view));
        self.fusion.as_ref().filter(|it| it.has_aux()).map(|it| it.aux).or(c)
    }

    fn reads_c_or_aux(&self) -> bool {
        !self.beta.is_zero() || self.fusion.as_ref().is_some_and(|it| it.backward != 0)
    }

    /// Whether D's entries need nothing but a store in aligned runs of four down its columns.
    fn suits_transposed_store(&self) -> bool {
        let is_alone = |it: &Fusion| !it.has_aux() && it.row_sums.is_null();
        self.beta.is_zero()
            && !self.d.view.is_by_rows()
            && self.d.view.suits_runs(self.d.element, 4) == Wide::Yes
            && self.fusion.as_ref().is_none_or(is_alone)
    }

    /// Whether TMA can write D, and move the other matrix if the host knows that there is one.
    fn suits_tma_store(&self) -> bool {
        let element = self.d.element;
        let suits = |view: &View| {
            !view.is_by_rows() && view.wide(element) == Wide::Yes && tma_takes(view, element)
        };
        // One that all members share would need coordinates of its own.
        let suits_other =
            |it: View| suits(&it) && (it.batch_stride > 0) == (self.d.view.batch_stride > 0);
        let suits_fusion = |it: &Fusion| {
            let one_type = match (it.has_aux(), self.beta.is_zero()) {
                (true, without_c) => without_c && it.aux_type == it.d_type,
                (false, without_c) => without_c || it.c_type == it.d_type,
            };
            // Only the kernels that load also sum rows, and they have no block scales and no groups.
            let loads_suit = match self.reads_c_or_aux() {
                true => it.kind() == Fusing::Fused && self.groups.is_none(),
                false => it.row_sums.is_null(),
            };
            one_type && loads_suit && Element::fused_products().any(|types| types == self.types())
        };
        self.beta.is_known()
            && element != Element::I8
            && suits(&self.d.view)
            && self.other().is_none_or(suits_other)
            && self.fusion.as_ref().is_none_or(suits_fusion)
    }
}

/// `len` in ranges of `each`, and one for the rest.
pub(super) fn pieces(len: u64, each: u64) -> impl Iterator<Item = Range<u64>> {
    (0..len.div_ceil(each)).map(move |piece| piece * each..len.min((piece + 1) * each))
}

/// Whether TMA can read or write a general matrix as it lies.
pub(super) fn tma_takes(view: &View, element: Element) -> bool {
    let (lines, run) = (view.by_columns(), element.per_access());
    let whole_runs = View { rows: lines.rows.next_multiple_of(run.into()), row_step: 1, ..lines };
    let most = (1 << 40) / i64::from(element.bytes());
    (lines.row_step == 1 || lines.rows == 1)
        && (1..most).contains(&lines.col_step)
        && (0..most).contains(&lines.batch_stride)
        && whole_runs.suits_runs(element, run) == Wide::Yes
}

/// How a factor lies, with k along its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Factor {
    pub order: Order,
    pub wide: Wide,
    pub tma: bool,
    /// Neither of its steps is 1.
    pub scattered: bool,
    /// Its lines are a multiple of this many bytes apart: a power of two, up to a cache line's.
    pub line_alignment: u32,
    /// All members of the batch have the same one.
    pub shared: bool,
}

impl Factor {
    fn of(view: &View, element: Element, has_maps: bool) -> Self {
        let (order, line) =
            (view.order(), view.by_columns().col_step.wrapping_mul(element.bytes().into()));
        Self {
            order,
            // A mirrored factor is gathered by elements, however the other is copied.
            wide: if order == Order::Mirrored { Wide::Yes } else { view.wide(element) },
            tma: has_maps && tma_takes(view, element),
            scattered: view.by_columns().rows > 1 && view.by_columns().row_step != 1,
            line_alignment: 1 << (line | 128).trailing_zeros(),
            shared: view.batch_stride == 0 && view.pointers == 0,
        }
    }
}

/// All that the planner knows of a product. It holds no address, so equal problems share a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Problem {
    pub size: [u64; 3],
    pub count: u64,
    /// Of A, B and D.
    pub types: [Element; 3],
    pub factors: [Factor; 2],
    pub conj_b: bool,
    pub triangular: bool,
    /// Unless the host knows that beta is zero, and there is no aux to read.
    pub reads_c: bool,
    pub fusing: Fusing,
    /// Whether the activation is GELU or SiLU.
    pub is_gated: bool,
    /// Whether each of D's rows has a scale of its own, and whether each column has.
    pub own_scales: [bool; 2],
    pub sums_rows: bool,
    /// If it is grouped, whether m varies and whether n does.
    pub ragged: Option<[bool; 2]>,
    pub tma_store: bool,
    pub transposed_store: bool,
    /// Whether a thread of the direct kernel can take its rows of A, C and D in one access.
    pub direct_wide: bool,
    pub math_mode: MathMode,
    /// The bytes that a plan may take.
    pub workspace: u64,
}

impl Problem {
    pub fn of(matmul: &Matmul, count: u64, math_mode: MathMode, workspace: u64) -> Self {
        let matmul = matmul
            .groups
            .as_ref()
            .map_or(Cow::Borrowed(matmul), |it| Cow::Owned(it.typical(matmul)));
        let ([a, b], types, fusion) = (matmul.factors(), matmul.types(), matmul.fusion.as_ref());
        // A single line lies in both orders, and the groups' tensor maps take only the one that is given.
        let has_maps = matmul.groups.is_none() || !matmul.size().contains(&1);
        let factor = |view, element| Factor::of(view, element, has_maps);
        Self {
            size: matmul.size(),
            count,
            types,
            factors: [factor(&a, types[0]), factor(&b, types[1])],
            conj_b: types[0].is_complex() && a.conj != b.conj,
            triangular: matmul.is_triangular(),
            reads_c: matmul.reads_c_or_aux(),
            fusing: matmul.fusing(),
            is_gated: fusion.is_some_and(Fusion::is_gated),
            own_scales: fusion.map_or([false; 2], Fusion::own_scales),
            sums_rows: fusion.is_some_and(|it| !it.row_sums.is_null()),
            ragged: matmul.groups.as_ref().map(Groups::ragged),
            tma_store: matmul.suits_tma_store(),
            transposed_store: matmul.suits_transposed_store(),
            direct_wide: super::direct::can_be_wide(&matmul),
            math_mode,
            workspace,
        }
    }

    /// With the factors swapped. Its D lies by rows.
    pub fn transposed(&self) -> Self {
        let Self { size: [m, n, k], types: [of_a, of_b, of_d], factors: [a, b], .. } = *self;
        let own_scales = [self.own_scales[1], self.own_scales[0]];
        Self { size: [n, m, k], types: [of_b, of_a, of_d], factors: [b, a], own_scales, ..*self }
    }

    pub fn is_grouped(&self) -> bool {
        self.ragged.is_some()
    }

    /// Whether a tile of this width leaves no more row sums than there is room for.
    pub fn suits_width(&self, tile_n: u32) -> bool {
        !self.sums_rows
            || self.size[1].div_ceil(tile_n.into()) <= self.size[1].div_ceil(SUMMED_COLS)
    }

    pub fn is_mirrored(&self) -> bool {
        self.factors.iter().any(|factor| factor.order == Order::Mirrored)
    }
}

/// A product's types and layout in a kernel's name, such as `bf16_tn` or `e4m3_e5m2_to_f32_tn`. A
/// mirrored factor is an `s`.
pub(super) fn signature(
    [a, b, d]: [Element; 3],
    orders: Option<[Order; 2]>,
) -> impl std::fmt::Display {
    std::fmt::from_fn(move |f| {
        f.write_str(a.short_name())?;
        if b != a {
            write!(f, "_{}", b.short_name())?;
        }
        if d != a {
            write!(f, "_to_{}", d.short_name())?;
        }
        orders.map_or(Ok(()), |[a, b]| {
            write!(f, "_{}{}", ['n', 't', 's'][a as usize], ['t', 'n', 's'][b as usize])
        })
    })
}
