//! What a fused product adds to the epilogue, as `kernels/fusion.hpp` takes it.

use super::arguments::{Element, View};
use super::gemm::RESIDUES;
use super::kernel::{choice, mirrored};
use crate::fused::{self, Fused};
use crate::view::Batch;
use std::ops::Range;
use std::ptr::{null, null_mut};

choice! {
    /// Which epilogue a kernel has.
    pub(super) enum Fusing as "FUSING_" {
        Plain,
        Fused,
        /// Fused, and its main loop applies block scales.
        BlockScaled,
    }
}

impl Fusing {
    /// Its part of a kernel's name.
    pub fn suffix(self) -> &'static str {
        ["", "_fused", "_block_scaled"][self as usize]
    }

    /// The kinds that a product of these types can be, each with whether it is grouped.
    pub fn all(types: [Element; 3]) -> impl Iterator<Item = (Self, bool)> + Clone {
        let fuses = Element::fused_products().any(|it| it == types);
        let kinds = Self::ALL.iter().flat_map(|kind| [(*kind, false), (*kind, true)]);
        kinds.filter(move |(kind, grouped)| match kind {
            Self::Plain => !grouped && (Element::PRODUCTS.contains(&types) || types == RESIDUES),
            Self::Fused => fuses,
            Self::BlockScaled => fuses && types[0].is_fp8(),
        })
    }

    /// The type of D that a kernel is compiled for. A fused one whose threads write D takes any.
    pub fn output(self, [input, _, output]: [Element; 3]) -> Element {
        if self == Self::Plain { output } else { input.accumulator() }
    }
}

mirrored! {
    pub(super) enum Stored { AsF32, AsF64, AsF16, AsBf16, AsE4m3, AsE5m2 }
}

impl From<Element> for Stored {
    fn from(element: Element) -> Self {
        match element {
            Element::F64 => Self::AsF64,
            Element::F16 => Self::AsF16,
            Element::Bf16 => Self::AsBf16,
            Element::E4m3 => Self::AsE4m3,
            Element::E5m2 => Self::AsE5m2,
            _ => Self::AsF32,
        }
    }
}

mirrored! {
    pub(super) enum Activation { Identity, Relu, Gelu, Silu }
}

mirrored! {
    pub(super) struct Broadcast {
        at: *const u8,
        batch_stride: i64,
        step: i64,
        k_step: i64,
        shift: u32,
        stored: Stored,
    }
}

impl Broadcast {
    const ABSENT: Self =
        Self { at: null(), batch_stride: 0, step: 0, k_step: 0, shift: 0, stored: Stored::AsF32 };

    fn after(self, numbers: i64) -> Self {
        let bytes = [4, 8, 2, 2, 1, 1][self.stored as usize];
        let at = self.at.wrapping_offset((numbers * bytes) as isize);
        if self.at.is_null() { self } else { Self { at, ..self } }
    }
}

impl From<Option<fused::Broadcast>> for Broadcast {
    fn from(numbers: Option<fused::Broadcast>) -> Self {
        let Some(fused::Broadcast { place, element, step, k_step, shift }) = numbers else {
            return Self::ABSENT;
        };
        let (base, offset, batch) = place.into_raw();
        let batch_stride = if let Batch::Strided(stride) = batch { stride as i64 } else { 0 };
        let (step, k_step, stored) = (step as i64, k_step as i64, element.into());
        Self { at: base.cast(), batch_stride, step, k_step, shift, stored }.after(offset as i64)
    }
}

mirrored! {
    pub(super) struct Fusion {
        pub scales: [Broadcast; 2],
        biases: [Broadcast; 2],
        pub aux: View,
        scale_c: *const f32,
        scale_d: *const f32,
        amax: *mut u8,
        pub row_sums: *mut u8,
        pub c_type: Stored,
        pub d_type: Stored,
        pub aux_type: Stored,
        activation: Activation,
        pub backward: u32,
        pub block_scales: u32,
    }
}

impl From<&Fused> for Fusion {
    fn from(fused: &Fused) -> Self {
        let (activations, plain) = (
            [Activation::Identity, Activation::Relu, Activation::Gelu, Activation::Silu],
            Self::of_type(fused.product.d.element),
        );
        Self {
            scales: fused.scales.map(Broadcast::from),
            biases: fused.biases.map(Broadcast::from),
            aux: fused.aux.map_or(plain.aux, |aux| aux.view.into()),
            scale_c: fused.scale_c.base(),
            scale_d: fused.scale_d.base(),
            amax: fused.amax.base().cast(),
            c_type: fused.c_element.into(),
            aux_type: fused.aux.map_or(plain.aux_type, |aux| aux.element.into()),
            activation: activations[fused.activation as usize],
            backward: fused.backward.into(),
            block_scales: fused.block_scales.into(),
            ..plain
        }
    }
}

impl Fusion {
    /// One that only gives C and D this type.
    pub fn of_type(element: Element) -> Self {
        let [c_type, d_type, aux_type] = [element.into(); 3];
        Self {
            scales: [Broadcast::ABSENT; 2],
            biases: [Broadcast::ABSENT; 2],
            aux: View::contiguous(null_mut(), 0, 0),
            scale_c: null(),
            scale_d: null(),
            amax: null_mut(),
            row_sums: null_mut(),
            c_type,
            d_type,
            aux_type,
            activation: Activation::Identity,
            backward: 0,
            block_scales: 0,
        }
    }

    pub fn with_row_sums(self, row_sums: *mut u8) -> Self {
        Self { row_sums, ..self }
    }

    /// With one scale for every block of both factors.
    pub fn with_block_scale(self, at: *const u8) -> Self {
        Self { scales: [Broadcast { at, ..Broadcast::ABSENT }; 2], block_scales: 1, ..self }
    }

    pub fn kind(&self) -> Fusing {
        if self.block_scales == 0 { Fusing::Fused } else { Fusing::BlockScaled }
    }

    pub fn has_aux(&self) -> bool {
        !self.aux.base.is_null()
    }

    pub fn is_gated(&self) -> bool {
        matches!(self.activation, Activation::Gelu | Activation::Silu)
    }

    pub fn own_scales(&self) -> [bool; 2] {
        self.scales.map(|it| it.step != 0 && it.shift == 0)
    }

    pub fn transposed(mut self) -> Self {
        self.scales.reverse();
        self.biases.reverse();
        Self { aux: self.aux.transpose(), ..self }
    }

    /// For a block of D, which starts at a multiple of any rows that share a scale.
    pub fn block(self, rows: &Range<u64>, cols: &Range<u64>) -> Self {
        let from = |pair: [Broadcast; 2]| {
            [(pair[0], rows), (pair[1], cols)]
                .map(|(it, range)| it.after((range.start >> it.shift) as i64 * it.step))
        };
        let aux = self.aux.rows_in(rows).cols_in(cols);
        Self { scales: from(self.scales), biases: from(self.biases), aux, ..self }
    }

    pub fn members_from(self, first: u64) -> Self {
        let from = |pair: [Broadcast; 2]| pair.map(|it| it.after(first as i64 * it.batch_stride));
        let aux = self.aux.members_from(first);
        Self { scales: from(self.scales), biases: from(self.biases), aux, ..self }
    }
}
