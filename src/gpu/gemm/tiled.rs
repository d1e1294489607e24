//! `kernels/gemm.hip`: its variants, and its launch.

use super::groups::Product;
use super::problem::{Matmul, Problem, signature};
use super::repack::Repack;
use super::schedule::{Schedule, ScheduleArgs, Tiling};
use super::split_int8::RESIDUES;
use super::tiles::{self, Tile};
use super::unit::{Family, Unit};
use crate::fused::SCALED_DEPTH;
use crate::gpu::Gpu;
use crate::gpu::arguments::{Element, Order, Wide};
use crate::gpu::fusion::Fusing;
use crate::gpu::kernel::{Kernel, Variant, kernel, mirrored, suffix};
use crate::gpu::runtime::Vendor;
use crate::gpu::target::Target;
use crate::status::Result;
use std::fmt;

mirrored! {
    pub(super) struct Args {
        product: Product,
        schedule: ScheduleArgs,
        blocks: u64,
    }
}

kernel! {
    pub(super) struct Tiled(
        "gemm",
        [
            "epilogue.hpp", "activation.hpp", "fusion.hpp", "unit.hpp", "unit_nvidia.hpp", "unit_amd.hpp", "panel.hpp",
            "fragment.hpp", "scheduler.hpp", "stream_k.hpp", "staging.hpp",
        ],
        Args
    ) {
        input_a: Element,
        input_b: Element,
        output: Element,
        unit: Family,
        operand: Element,
        tile_m: u32,
        tile_n: u32,
        tile_k: u32,
        warps_m: u32,
        warps_n: u32,
        warps_k: u32,
        stages: u32,
        resident: u32,
        k_step: u32,
        k_run: u32,
        order_a: Order,
        order_b: Order,
        pad_a: u32,
        pad_b: u32,
        wide: Wide,
        conj_b: bool,
        stream_k: bool,
        reads_ahead: bool,
        unchecked: bool,
        transposes: bool,
        fusing: Fusing,
        grouped: bool,
    }
}

impl fmt::Display for Tiled {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let signature = signature(
            [self.input_a, self.input_b, self.output],
            Some([self.order_a, self.order_b]),
        );
        let wide = ["_unaligned", "", "_pointers"][self.wide as usize];
        let (conj, stream_k) = (suffix(self.conj_b, "_conj"), suffix(self.stream_k, "_streamk"));
        let (fusing, grouped) = (self.fusing.suffix(), suffix(self.grouped, "_grouped"));
        write!(f, "gemm_{signature}_{}{wide}{conj}{stream_k}{fusing}{grouped}", self.tile_name())
    }
}

impl Tiled {
    /// What tells it from the other kernels for one problem.
    pub fn tile_name(&self) -> impl fmt::Display {
        let Self { tile_m, tile_n, tile_k, warps_m, warps_n, warps_k, unit, operand, .. } = *self;
        fmt::from_fn(move |f| {
            write!(f, "{tile_m}x{tile_n}x{tile_k}_warps{warps_m}x{warps_n}x{warps_k}")?;
            write!(f, "_{unit}_{}", operand.short_name())
        })
    }

    /// The bytes of fragments that a block's warps read from one panel of each factor.
    pub fn fragment_bytes(&self) -> u32 {
        (self.tile_m * self.warps_n + self.tile_n * self.warps_m)
            * self.tile_k
            * self.input_a.bytes()
    }

    /// The blocks that fit on a compute unit.
    pub fn blocks_per_unit(&self, target: &Target) -> u32 {
        self.resident.min(target.unit_shared_bytes / self.shared_bytes)
    }

    pub fn tiling(&self, size: [u64; 3], count: u64, triangular: bool) -> Tiling {
        let entry = self.operand.accumulator().bytes() * (1 + u32::from(self.input_a.is_complex()));
        let tile_bytes = self.tile_m * self.tile_n * self.warps_k * entry;
        Tiling::new(size, count, triangular, [self.tile_m, self.tile_n, self.tile_k], tile_bytes)
    }
}

/// All that picks a variant, apart from the unit and the tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct Form {
    types: [Element; 3],
    orders: [Order; 2],
    wide: Wide,
    conj_b: bool,
    fusing: Fusing,
    grouped: bool,
}

impl Form {
    pub fn of(problem @ &Problem { types, factors: [a, b], conj_b, fusing, .. }: &Problem) -> Self {
        let (orders, wide) = ([a.order, b.order], a.wide.and(b.wide));
        Self { types, orders, wide, conj_b, fusing, grouped: problem.is_grouped() }.compiled()
    }

    /// The form whose kernels serve this one.
    fn compiled(mut self) -> Self {
        // FP8 has twelve combinations of types, and is rare in a batch of pointers.
        if self.wide == Wide::IfAligned
            && (self.types[0].is_fp8() || self.fusing != Fusing::Plain && !self.grouped)
        {
            self.wide = Wide::No;
        }
        self.types[2] = self.fusing.output(self.types);
        self
    }

    /// All that `of` can give for these types.
    fn all(types: [Element; 3]) -> Vec<Self> {
        let mut all = Vec::new();
        for (fusing, grouped) in Fusing::all(types) {
            let may_mirror = fusing == Fusing::Plain && Element::SCALARS.contains(&types[0]);
            for orders in Order::ALL.iter().flat_map(|a| Order::ALL.iter().map(|b| [*a, *b])) {
                if orders.iter().filter(|it| **it == Order::Mirrored).count() > may_mirror.into() {
                    continue;
                }
                for &conj_b in &[false, true][..1 + usize::from(types[0].is_complex())] {
                    let form =
                        |&wide| Self { types, orders, wide, conj_b, fusing, grouped }.compiled();
                    all.extend(Wide::ALL.iter().map(form));
                }
            }
        }
        // The library lays residues out itself.
        all.retain(|form| types != RESIDUES || !form.is_rare());
        all
    }

    /// Whether its main loop, or the place of its operands, takes more registers than usual.
    fn is_encumbered(&self) -> bool {
        self.grouped || self.fusing == Fusing::BlockScaled
    }

    fn is_mirrored(&self) -> bool {
        self.orders.contains(&Order::Mirrored)
    }

    /// Programs give 8-bit factors along k and aligned, which is all that the vendors' fast kernels
    /// take.
    fn is_rare(&self) -> bool {
        self.types[0].bytes() == 1 && (self.orders != [Order::ByRows; 2] || self.wide != Wide::Yes)
    }

    /// The largest tiles of the longer types have no registers for both stream-K and short copies, and
    /// short types are repacked instead. Nor have they any for the epilogue of residues.
    fn may_stream(&self, tile: &Tile) -> bool {
        let (input, is_wide) = (self.types[0], self.wide == Wide::Yes);
        let short_copies =
            self.wide == Wide::No && (input == Element::F32 || tile.m < 128 && input.bytes() > 2);
        let is_usual = !self.is_mirrored() && !self.is_rare() && self.types != RESIDUES;
        is_usual && !self.is_encumbered() && (is_wide || short_copies)
    }

    /// The kernels with this unit, each with whether it has a stream-K version.
    pub fn kernels(self, target: &Target, unit: Unit) -> impl Iterator<Item = (Tiled, bool)> {
        // Before Ampere, a lane with 128 sums has no registers for short copies or a fused epilogue.
        let is_cramped = (1..80).contains(&target.capability)
            && unit.family == Family::Fma
            && (self.wide != Wide::Yes || self.fusing != Fusing::Plain);
        let tiles = tiles::of(target, unit, self.types[0]);
        // A full tile cannot share its sums among more warps.
        tiles.filter(move |tile| !(is_cramped && tile.is_full)).filter_map(move |mut tile| {
            if is_cramped && tile.m * tile.n >= 128 * 32 * tile.warps.iter().product::<u32>() {
                tile = Tile { warps: [tile.warps[0], 2 * tile.warps[1], 1], resident: 1, ..tile };
            }
            Some((self.kernel(target, unit, &tile)?, tile.streams && self.may_stream(&tile)))
        })
    }

    /// The FMA kernel that stands by, if this unit is another.
    pub fn fallback(self, target: &Target, unit: Unit) -> Option<Tiled> {
        let input = self.types[0];
        let kernel = self.kernel(target, Unit::fma(input), &tiles::fallback(input))?;
        (unit.family != Family::Fma).then_some(Tiled { unchecked: false, ..kernel })
    }

    /// Short copies need registers for their addresses: a compute unit has enough for 12 warps,
    /// or for 8 that widen what they gather from a mirrored factor, or copy for an oblong tile.
    fn resident(&self, target: &Target, unit: Unit, tile: &Tile) -> u32 {
        let warps = tile.warps.iter().product::<u32>();
        let widens = unit.family == Family::Mma && self.types[0] == Element::F32;
        if widens && (self.is_mirrored() || self.wide != Wide::Yes && tile.m != tile.n) {
            return tile.resident.min(8 / warps);
        }
        // Hopper's instructions take fewer, and there it pays to keep two large blocks.
        let roomy = self.wide == Wide::Yes
            || self.wide == Wide::No && target.capability == 90 && tile.m >= 128;
        // The full tiles' blocks were fitted there too. Elsewhere 12 warps of them spill.
        if tile.is_full && target.capability != 90 && target.vendor == Vendor::Nvidia {
            return tile.resident.min(8 / warps);
        }
        if roomy { tile.resident } else { tile.resident.min(12 / warps) }
    }

    /// Whether the tile is compiled for this form. Mirrored factors are rare enough to do with the
    /// plainest tiles. The most complex accumulators leave no registers for gathering, and the large
    /// oblong tiles none for copies of half a number.
    fn has(&self, unit: Unit, tile: &Tile) -> bool {
        let Tile { m, n, warps: [warps_m, warps_n, warps_k], .. } = *tile;
        let plain = m == n && m.is_power_of_two() && warps_m * warps_n >= 4 && warps_k == 1;
        let crowded = self.types[0].is_complex()
            && unit.family == Family::Mma
            && m * n >= 1024 * warps_m * warps_n;
        let (input, widens) = (self.types[0], self.types[0] != unit.operand);
        if tile.is_full
            && (self.wide != Wide::Yes || self.is_mirrored() || self.is_rare() || widens)
        {
            return false;
        }
        // Block scales double the accumulators, and `mma` sums FP8 in registers of its own.
        if tile.is_full && (self.is_encumbered() || input.is_fp8() && unit.family == Family::Mma)
            || self.fusing == Fusing::BlockScaled && m * n > 64 * 64
        {
            return false;
        }
        // Panels that are transposed wait in registers, of which such a tile has 24 for both.
        let held = (m + n) * tile.k / (32 * warps_m * warps_n);
        if tile.is_full && unit.transposes(input) && self.orders == [Order::ByRows; 2] && held > 24
        {
            return false;
        }
        // FP8 has twelve combinations of types.
        if input.is_fp8() && self.is_rare() && ![[64, 64], [32, 16]].contains(&[m, n]) {
            return false;
        }
        let halved = self.types[0] == Element::C64 && self.wide != Wide::Yes;
        if self.is_mirrored() { plain && !crowded } else { !(halved && m != n && m.min(n) >= 32) }
    }

    /// `None` if the form lacks the tile, or the target has too little shared memory for it.
    fn kernel(&self, target: &Target, mut unit: Unit, tile: &Tile) -> Option<Tiled> {
        let &Self {
            types: [input_a, input_b, output],
            orders: [order_a, order_b],
            wide,
            conj_b,
            fusing,
            grouped,
        } = self;
        if input_a == Element::C32 && (wide != Wide::Yes || self.is_mirrored()) {
            // The addresses of its many short copies leave no registers for a deeper step.
            unit.k_step = 1;
        }
        let transposes = unit.transposes(input_a);
        let panel = |rows: u32, order| {
            let along_k = order == Order::ByRows && !transposes;
            let (lines, length) = if along_k { (rows, tile.k) } else { (tile.k, rows) };
            let line_bytes = length * input_a.bytes();
            // Neighbours in k are stored to different banks.
            let padding = match transposes && order == Order::ByRows {
                true => 16,
                false => unit.padding(input_a, along_k, line_bytes),
            };
            (padding, lines * (line_bytes + padding))
        };
        let ((pad_a, a_bytes), (pad_b, b_bytes)) = (panel(tile.m, order_a), panel(tile.n, order_b));
        // Copies through registers need exactly two stages.
        let whole_words = wide != Wide::No || input_a.bytes() >= 4;
        let asynchronous = target.copies_asynchronously() && whole_words && !self.is_mirrored();
        let stages = if asynchronous { tile.stages } else { 2 }
            .min(target.shared_bytes / (a_bytes + b_bytes));
        let [warps_m, warps_n, warps_k] = tile.warps;
        let threads = warps_m * warps_n * warps_k * target.warp;
        let steps = tile.k / (warps_k * unit.k_lanes * unit.k_step);
        // `Copier` in `kernels/panel.hpp` holds up to eight pieces in registers.
        let piece = if wide == Wide::No { input_a.bytes() } else { 16 };
        let few_pieces = tile.m.max(tile.n) * tile.k * input_a.bytes() <= 8 * piece * threads;
        // FP64's tensor cores leave time for the checks, and its tiles no registers for a second loop.
        let is_fast = input_a.bytes() <= 4 && unit.operand != Element::F64
            || unit.family == Family::Mfma && input_a == Element::F64;
        let unchecked = is_fast
            && tile.m.min(tile.n) >= 64
            && few_pieces
            && (wide == Wide::Yes || wide == Wide::No && input_a == Element::F32)
            && !self.is_mirrored()
            && fusing != Fusing::BlockScaled;
        // A panel must not span two blocks of scales.
        let suits_scales = fusing != Fusing::BlockScaled || tile.k as usize <= SCALED_DEPTH;
        (suits_scales && stages >= 2 && self.has(unit, tile)).then(|| Tiled {
            input_a,
            input_b,
            output,
            unit: unit.family,
            operand: unit.operand,
            tile_m: tile.m,
            tile_n: tile.n,
            tile_k: tile.k,
            warps_m,
            warps_n,
            warps_k,
            stages,
            resident: self.resident(target, unit, tile),
            k_step: unit.k_step,
            k_run: unit.k_run(input_a),
            order_a,
            order_b,
            pad_a,
            pad_b,
            wide,
            conj_b,
            stream_k: false,
            // With one step, AMD's compiler would move every fragment from register to register.
            reads_ahead: tile.reads_ahead && (steps > 1 || unit.family == Family::Mma),
            unchecked,
            transposes,
            fusing,
            grouped,
            threads,
            shared_bytes: stages * (a_bytes + b_bytes),
        })
    }
}

pub(super) fn variants(target: &Target, types: [Element; 3]) -> Vec<Variant> {
    let repack = (types[0].bytes() <= 2).then(|| Repack::new(types[0], false).variant());
    let mut all = Vec::from_iter(repack);
    for (form, flush) in Form::all(types).into_iter().flat_map(|form| [(form, false), (form, true)])
    {
        let unit = Unit::best(target, [types[0], types[1]], flush);
        for (kernel, streams) in form.kernels(target, unit) {
            all.extend([kernel, Tiled { stream_k: streams, ..kernel }].map(|it| it.variant()));
        }
        all.extend(form.fallback(target, unit).map(|kernel| kernel.variant()));
    }
    all
}

impl Gpu<'_> {
    pub(super) fn run_tiled(
        &self,
        kernel: &Tiled,
        schedule: Schedule,
        matmul: &Matmul,
    ) -> Result<()> {
        let ([a, b], count) = (matmul.factors(), self.count as u64);
        let tiling = kernel.tiling(matmul.size(), count, matmul.is_triangular());
        self.run_scheduled(matmul, &tiling, schedule, |epilogue, schedule| {
            let schedule =
                self.with_table(matmul, schedule, [kernel.tile_m, kernel.tile_n], None)?;
            let (product, blocks) = (Product { a, b, epilogue }, schedule.workers());
            self.launch(kernel, blocks, &Args { product, schedule, blocks })
        })
    }
}
