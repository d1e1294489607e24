//! A matrix times a vector: chooses the kernel, and plans and launches `kernels/gemv.hip`.

use super::Gpu;
use super::arguments::{Element, View, Wide};
use super::epilogue::{Epilogue, SplitKReduce};
use super::kernel::{Kernel, Variant, kernel, mirrored};
use super::runtime::Vendor;
use super::target::Target;
use crate::status::Result;
use Pattern::*;
use std::fmt;

/// Those of A and x, and of y.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Types {
    pub element: Element,
    pub output: Element,
}

impl Types {
    pub fn all() -> impl Iterator<Item = Self> {
        let halves = [Element::F16, Element::Bf16];
        let widened = halves.map(|element| Self { element, output: Element::F32 });
        Element::SCALARS.into_iter().chain(halves).map(Self::from).chain(widened)
    }
}

impl From<Element> for Types {
    fn from(element: Element) -> Self {
        Self { element, output: element }
    }
}

impl fmt::Display for Types {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.element.short_name())?;
        if self.output == self.element {
            Ok(())
        } else {
            write!(f, "_to_{}", self.output.short_name())
        }
    }
}

kernel! {
    /// How the kernel reads A.
    struct Gemv("gemv", ["elements.hpp", "epilogue.hpp", "lanes.hpp"], Args) {
        element: Element,
        output: Element,
        /// A is contiguous along its rows.
        dots: bool,
        wide: Wide,
        /// A thread's accesses in flight: from this many lines, and this many along each.
        lines: u32,
        runs: u32,
    }
}

impl fmt::Display for Gemv {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let &Self { element, output, dots, wide, lines, runs, threads, .. } = self;
        let (types, order) = (Types { element, output }, if dots { 't' } else { 'n' });
        let wide = ["", "_wide", "_pointers"][wide as usize];
        write!(f, "gemv_{types}_{order}_{lines}x{runs}_threads{threads}{wide}")
    }
}

mirrored! {
    struct Args {
        a: View,
        x: View,
        epilogue: Epilogue,
        blocks: u64,
        teams: u64,
        row_blocks: u64,
        depth: u64,
        team_log: u32,
        lanes_log: u32,
    }
}

/// How a block's threads lie over A. With dots, A is contiguous along its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pattern {
    Columns,
    /// Blocks of twice the size, so that few rows still make long stretches of each column.
    FewRows,
    LongDots,
    /// Rows share their loads of x, and the adding up at the end.
    ShortDots,
}

impl Gemv {
    fn new(target: &Target, types: Types, pattern: Pattern, wide: Wide) -> Self {
        let Types { element, output } = types;
        // More accesses make up for short ones. More threads would lack the registers to run at once.
        let short = wide == Wide::No && element.per_access() > 1;
        let (lines, runs) = match pattern {
            // gfx906 gives so large a block only 128 registers a thread.
            FewRows if short && target.vendor == Vendor::Amd => (8, 2),
            Columns | FewRows if short && element.bytes() == 2 => (8, 4),
            LongDots if short && element.bytes() == 2 => (4, 8),
            ShortDots if short && element.bytes() == 2 => (8, 2),
            Columns | FewRows if short => (4 * element.per_access(), 2),
            Columns | FewRows => (8, 1),
            LongDots => (1 + u32::from(short), 8),
            ShortDots => (4, 1),
        };
        let dots = matches!(pattern, LongDots | ShortDots);
        let threads = if pattern == FewRows { 512 } else { 256 };
        let kernel = Self { element, output, dots, wide, lines, runs, threads, shared_bytes: 0 };
        Self { shared_bytes: threads * kernel.sums() * element.accumulator().bytes(), ..kernel }
    }

    /// Whether A is read less than 16 bytes at a time.
    fn is_unaligned(&self) -> bool {
        self.wide == Wide::No && self.element.per_access() > 1
    }

    fn run(&self) -> u32 {
        if self.wide != Wide::No { self.element.per_access() } else { 1 }
    }

    /// The rows of A for which a thread keeps a sum.
    fn sums(&self) -> u32 {
        if self.dots { self.lines } else { self.runs * self.run() }
    }
}

/// Below this, a second launch costs more than a poor use of the memory does.
const WORTH_SPLITTING_BYTES: u64 = 12 << 20;
/// Unless a block has this many accesses to make, which take it longer than a launch.
const SLOW_BLOCK_ACCESSES: u64 = 12 << 10;
/// The threads that a compute unit runs at once, whatever the kernel's registers.
const RESIDENT: u64 = 512;
/// So many members, of up to so many bytes, are taken by teams that are smaller than a block.
const CROWD: u64 = 16;
const CROWD_MEMBER_BYTES: u64 = 4 << 20;
/// Matrices of up to so many entries go to `gemv_direct`: alone, and in a crowd.
const DIRECT_ENTRIES: [u64; 2] = [4096, 256];
/// So do unaligned ones with rows this short, which would not fill a thread's accesses.
const SHORT_ROWS: u64 = 48;
/// Up to this, reading a mirrored matrix's triangle twice costs less than `symv`'s second launch.
const ONE_LAUNCH_BYTES: u64 = 8 << 20;

pub(super) fn variants(target: &Target) -> impl Iterator<Item = Variant> {
    Types::all().flat_map(move |types| {
        [Columns, FewRows, LongDots, ShortDots].into_iter().flat_map(move |pattern| {
            Wide::ALL.iter().map(move |wide| Gemv::new(target, types, pattern, *wide).variant())
        })
    })
}

#[derive(Clone, Copy, Debug)]
struct Plan {
    kernel: Gemv,
    /// The threads that share some rows of a member, and those of them along a line of A.
    team: u32,
    lanes: u32,
    splits: u32,
}

impl Plan {
    /// A team's rows of A, and the columns that it takes in one step.
    fn block(&self) -> (u64, u64) {
        let Gemv { dots, lines, runs, .. } = self.kernel;
        let (along, across) =
            (self.lanes * runs * self.kernel.run(), self.team / self.lanes * lines);
        if dots { (across.into(), along.into()) } else { (along.into(), across.into()) }
    }

    /// Several teams to a block, each as small as still fills the GPU.
    fn in_teams(self, a: &View, count: u64, units: u64) -> Self {
        let least = Self { team: self.lanes, ..self };
        let (rows, step) = least.block();
        let threads = a.rows.div_ceil(rows) * count * u64::from(self.lanes);
        let across =
            if self.kernel.dots { 1 } else { (units * 2 * RESIDENT / threads).min(a.cols / step) };
        Self { team: (self.lanes * floor(across) as u32).min(self.kernel.threads), ..self }
    }

    fn new(gpu: &Gpu, types: Types, a: &View, x: &View, epilogue: &Epilogue) -> Self {
        let (element, dots, width) = (types.element, a.is_by_rows(), a.cols);
        let of_x = if dots { x.suits_runs(element, element.per_access()) } else { Wide::Yes };
        let wide = a.wide(element).and(of_x);
        let plan = |(pattern, lanes): (Pattern, u64)| {
            let kernel = Gemv::new(&gpu.device.target, types, pattern, wide);
            Self { kernel, team: kernel.threads, lanes: lanes.clamp(1, 256) as u32, splits: 1 }
        };
        let (units, count) = (u64::from(gpu.device.compute_units), gpu.count as u64);
        let usual = plan((Columns, 32)).kernel;
        let bytes = (a.rows * count).saturating_mul(width).saturating_mul(element.bytes().into());
        // A block takes at least a row, or four accesses of each column.
        let long = if dots {
            SLOW_BLOCK_ACCESSES * u64::from(usual.run())
        } else {
            SLOW_BLOCK_ACCESSES / 4
        };
        let may_split = bytes >= WORTH_SPLITTING_BYTES || width >= long;

        let is_crowd = count >= CROWD && bytes / count <= CROWD_MEMBER_BYTES;
        let plan = match dots {
            true => plan(for_dots(&plan((LongDots, 1)).kernel, width, a.rows * count, units)),
            false if is_crowd => plan((Columns, column_lanes(&usual, a.rows))),
            false => plan(for_columns(&usual, [a.rows, width, count], units, bytes, width >= long)),
        };
        let plan = if is_crowd { plan.in_teams(a, count, units) } else { plan };
        let (rows, step) = plan.block();
        let threads = a.rows.div_ceil(rows) * count * u64::from(plan.team);
        let most = if may_split { gpu.most_splits(epilogue, types.output) } else { 1 };
        let splits = (units * RESIDENT / threads).min(width / step).clamp(1, most);
        Self { splits: splits as u32, ..plan }
    }
}

/// The largest power of two that is not above `n`, or 1.
pub(super) fn floor(n: u64) -> u64 {
    1 << n.max(1).ilog2()
}

/// The pattern and the lanes for `dots` rows in all. `long` is the kernel for long ones.
fn for_dots(long: &Gemv, width: u64, dots: u64, units: u64) -> (Pattern, u64) {
    let (runs, lines) = (width / u64::from(long.run()), u64::from(long.lines));
    if runs < 24 * lines {
        // Fewer than 4 lanes read scraps of lines.
        return (ShortDots, runs.div_ceil(8).max(runs.div_ceil(2).min(4)).next_power_of_two());
    }
    let one_step = (runs / u64::from(long.runs)).next_power_of_two();
    let lanes = match floor(units * RESIDENT * lines / dots) {
        // The blocks take several waves. Shorter ones leave less of the last wave empty.
        ..16 => (one_step / 4).clamp(4, 32),
        // Among rows that fill the second-level cache, several to a block share their loads of x.
        at_once if runs >= 2048 && dots >= 16 && runs * dots >= 1 << 23 => at_once.min(64),
        at_once => at_once.min(one_step),
    };
    (LongDots, lanes)
}

/// The most lanes down columns of so many `rows` of which few are idle.
fn column_lanes(kernel: &Gemv, rows: u64) -> u64 {
    let wanted = rows.div_ceil(kernel.sums().into());
    let is_busy = |lanes: &u64| 4 * wanted >= 3 * wanted.next_multiple_of(*lanes);
    [32, 16].into_iter().find(is_busy).unwrap_or(wanted.next_power_of_two().min(16))
}

/// The pattern and the lanes for `count` general matrices that are contiguous down their `rows`.
/// They have `bytes` in all, and are `long` if a block would be slow to cross one.
fn for_columns(
    kernel: &Gemv,
    size: [u64; 3],
    units: u64,
    bytes: u64,
    long: bool,
) -> (Pattern, u64) {
    let ([rows, cols, count], each) = (size, u64::from(kernel.sums()));
    let all = rows.div_ceil(each).next_power_of_two();
    let most = if kernel.is_unaligned() && cols > kernel.lines.into() { all.min(128) } else { all };
    // As few lanes as make at most two blocks for each compute unit, so that all run at once.
    let filling = (rows * count).div_ceil(each * 2 * units).next_power_of_two();
    match filling {
        _ if filling >= all.min(128) => (Columns, filling.min(most)),
        // So few lanes would read scraps of cache lines. The fewer they are, the sooner a split pays.
        ..4 if long || bytes >= filling * WORTH_SPLITTING_BYTES => (Columns, all.min(32)),
        4 if kernel.is_unaligned() && bytes >= 8 * WORTH_SPLITTING_BYTES => (Columns, all.min(32)),
        _ => (FewRows, (2 * filling).max(4).min(all)),
    }
}

impl Gpu<'_> {
    /// `y = alpha a x + beta y`, for any shape of `a`.
    pub(super) fn multiply_vector(
        &self,
        types: Types,
        a: View,
        x: View,
        mut epilogue: Epilogue,
    ) -> Result<()> {
        if a.rows == 0 {
            return Ok(());
        }
        if a.cols == 0 {
            epilogue = epilogue.with_no_sum();
        }
        epilogue.conj = a.conj.into();
        let (element, count) = (types.element, self.count as u64);
        let entries = a.rows.saturating_mul(a.cols);
        let is_short = !a.is_by_rows()
            && a.cols <= SHORT_ROWS
            && element.bytes() > 2
            && a.wide(element) == Wide::No;
        if a.is_mirrored()
            && a.rows > 64
            && entries.saturating_mul(count * u64::from(element.bytes())) > ONE_LAUNCH_BYTES
            && let Some(plan) = self.plan_symv(element, a, &epilogue)?
        {
            self.run_symv(&plan, x, epilogue)
        } else if !a.is_dense()
            || is_short
            || entries <= DIRECT_ENTRIES[usize::from(count >= CROWD)]
        {
            self.multiply_directly(types, a, x, epilogue)
        } else {
            self.stream(types, a, x, epilogue)
        }
    }

    fn stream(&self, types: Types, a: View, x: View, epilogue: Epilogue) -> Result<()> {
        let mut plan = Plan::new(self, types, &a, &x, &epilogue);
        if !self.can_split_k(&epilogue, types.output, plan.splits)? {
            plan.splits = 1;
        }
        let (rows, step) = plan.block();
        let depth = a.cols.div_ceil(plan.splits.into()).max(1).next_multiple_of(step);
        let splits = a.cols.div_ceil(depth).max(1);
        let (row_blocks, lanes_log) = (a.rows.div_ceil(rows), plan.lanes.ilog2());
        let (teams, team_log) = (row_blocks * splits * self.count as u64, plan.team.ilog2());
        let blocks = teams.div_ceil((plan.kernel.threads / plan.team).into());
        self.split_k(epilogue, SplitKReduce::plain(types.output), splits as u32, |epilogue| {
            let args =
                Args { a, x, epilogue, blocks, teams, row_blocks, depth, team_log, lanes_log };
            self.launch(&plan.kernel, blocks, &args)
        })
    }
}
