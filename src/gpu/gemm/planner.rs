//! Lists the plans for a problem, and ranks them. It launches nothing and asks no runtime.

use super::cost::Model;
use super::direct::Direct;
use super::plan::{Method, Plan};
use super::problem::Problem;
use super::repacking::Repacking;
use super::schedule::{Schedule, Tiling};
use super::split_bf16;
use super::split_bf16_wgmma::Slicing;
use super::tiled::{Form, Tiled};
use super::tuning::Tuning;
use super::unit::{Family, Unit};
use super::wgmma::{self, LARGEST_CLUSTER, LINE_BYTES, Store, Usage, Wgmma};
use super::wgmma_tiles::{self, Series};
use crate::gpu::arguments::Wide;
use crate::gpu::epilogue::split_bytes;
use crate::gpu::math_mode::Single;
use crate::gpu::target::Target;
use crate::heap;
use crate::status::Result;
use std::cmp::Ordering;

#[derive(Clone, Copy)]
pub(super) struct Planner<'a> {
    pub target: &'a Target,
    pub compute_units: u32,
    pub tuning: &'a Tuning,
    pub problem: &'a Problem,
}

/// A plan with its modelled time, in cycles.
pub(super) type Timed = (Plan, f32);

pub(super) fn by_rank((one, one_time): &Timed, (other, other_time): &Timed) -> Ordering {
    one.is_fallback.cmp(&other.is_fallback).then(one_time.total_cmp(other_time))
}

/// The schedules that a kernel has.
#[derive(Clone, Copy, Default)]
struct Splitting {
    whole: bool,
    /// The most times that split-K is to fill the compute units.
    split_k: u64,
    /// The most splits in a cluster, and the most workers that run at once.
    cluster_k: (u32, u64),
    /// The workers for stream-K.
    stream_k: u64,
}

impl Planner<'_> {
    pub fn time(&self, plan: &Plan) -> f32 {
        Model::new(self.target, self.compute_units, self.tuning, self.problem).time(plan)
    }

    /// `None` only on a GPU with too little shared memory for any tile.
    pub fn best(&self) -> Option<Plan> {
        let mut best = None;
        self.each_plan(&mut |plan| {
            let timed = (plan, self.time(&plan));
            if best.as_ref().is_none_or(|best| by_rank(&timed, best).is_lt()) {
                best = Some(timed);
            }
        });
        best.map(|(plan, _)| plan)
    }

    /// All plans, the best first.
    pub fn ranked(&self) -> Result<Vec<Timed>> {
        let (mut all, mut listed) = (Vec::new(), Ok(()));
        self.each_plan(&mut |plan| {
            let timed = (plan, self.time(&plan));
            let rank = all.partition_point(|other| by_rank(other, &timed).is_le());
            if let Err(refusal) = heap::insert(&mut all, rank, timed) {
                listed = Err(refusal);
            }
        });
        listed.map(|()| all)
    }

    pub fn each_plan(&self, visit: &mut dyn FnMut(Plan)) {
        let problem = self.problem;
        if problem.size[2] == 0 {
            return visit(self.direct(false));
        }
        let slices =
            problem.math_mode.single == Single::SplitBf16 && split_bf16::is_fused(self.target);
        if slices {
            self.slicing_plans(visit);
        }
        let visit =
            &mut |plan: Plan| visit(Plan { is_fallback: plan.is_fallback || slices, ..plan });
        if wgmma::suits(self.target, problem) {
            Repacking::all(problem).for_each(|repacking| self.wgmma_plans(repacking, visit));
        }
        self.tiled_plans(visit);
        if !problem.is_mirrored() {
            visit(self.direct(problem.size[2] > self.tuning.direct_deepest as u64));
        }
    }

    fn direct(&self, is_fallback: bool) -> Plan {
        let method = Method::Direct(Direct::new(self.problem.types, self.problem.direct_wide));
        Plan { method, schedule: Schedule::Whole, workspace: 0, is_fallback }
    }

    fn tiled_plans(&self, visit: &mut dyn FnMut(Plan)) {
        let &Problem { size, count, triangular, types: [input, input_b, _], math_mode, .. } =
            self.problem;
        let (form, unit) = (
            Form::of(self.problem),
            Unit::best(self.target, [input, input_b], math_mode.flush_subnormals),
        );
        let fallback = form.fallback(self.target, unit).map(|kernel| (kernel, false));
        for (kernel, streams) in form.kernels(self.target, unit).chain(fallback) {
            if triangular && kernel.tile_m != kernel.tile_n {
                continue;
            }
            let workers = u64::from(self.compute_units * kernel.blocks_per_unit(self.target));
            // The stream-K kernels do not halve the long sums on a Hermitian diagonal.
            let streams = streams && !(triangular && input.is_complex());
            let splitting = Splitting {
                whole: true,
                split_k: 4,
                stream_k: if streams { workers } else { 0 },
                ..Splitting::default()
            };
            let tiling = kernel.tiling(size, count, triangular);
            self.each_schedule(
                &tiling,
                self.compute_units,
                splitting,
                &mut |schedule, workspace| {
                    let stream_k = matches!(schedule, Schedule::StreamK { .. });
                    let is_fallback = kernel.unit == Family::Fma && unit.family != Family::Fma;
                    visit(Plan {
                        method: Method::Tiled(Tiled { stream_k, ..kernel }),
                        schedule,
                        workspace,
                        is_fallback,
                    });
                },
            );
        }
    }

    fn wgmma_plans(&self, repacking: Repacking, visit: &mut dyn FnMut(Plan)) {
        let block = repacking.block_problem(self.problem);
        // Stream-K's tiles would differ from block to block.
        let streams = repacking.blocks(self.problem) == [1; 4];
        let own_store = match (block.tma_store, block.reads_c) {
            (true, false) => Store::Tma,
            (true, true) => Store::TmaWithC,
            (false, _) => Store::Threads,
        };
        for &store in Store::ALL {
            let whole = store == own_store || store == Store::Transposed && own_store == Store::Tma;
            if !whole && !matches!(store, Store::Threads | Store::Cluster) {
                continue;
            }
            let planner = Planner {
                problem: &if store == Store::Transposed { block.transposed() } else { block },
                ..*self
            };
            planner.each_wgmma(store, &mut |kernel| {
                let units = kernel.workers(self.compute_units);
                let most_splits =
                    if store == Store::Cluster { LARGEST_CLUSTER / kernel.sharers() } else { 0 };
                let splitting = Splitting {
                    whole,
                    split_k: (store == Store::Threads).into(),
                    cluster_k: (most_splits, (units * kernel.resident).into()),
                    stream_k: if whole && streams { units.into() } else { 0 },
                };
                let prefetched =
                    if repacking.copies() { [None; 2] } else { planner.prefetched(&kernel) };
                let method = Method::Wgmma(Usage { kernel, prefetched }, repacking);
                let tiling = kernel.tiling(planner.problem.size, block.count);
                planner.each_schedule(&tiling, units, splitting, &mut |schedule, workspace| {
                    visit(Plan {
                        method,
                        schedule,
                        workspace: workspace + repacking.workspace(),
                        is_fallback: false,
                    });
                });
            });
        }
    }

    /// A tile is no use if a narrower one covers D in as many columns of tiles, and a cluster none if
    /// one of its blocks would have nothing to do.
    fn each_wgmma(&self, store: Store, visit: &mut dyn FnMut(Wgmma)) {
        let &Problem { size: [m, n, _], types, factors, .. } = self.problem;
        for series @ &Series { cluster: [cluster_m, cluster_n], .. } in wgmma_tiles::of(store) {
            let mut narrower_needs = 0;
            for &width in series.widths {
                let needs = n.div_ceil((width * cluster_n).into());
                let idles = m <= (series.m * (cluster_m - 1)).into()
                    || n <= (width * (cluster_n - 1)).into();
                if needs == narrower_needs || idles {
                    continue;
                }
                let kernel = Wgmma::new(
                    self.target,
                    types,
                    factors.map(|it| it.order),
                    series,
                    width,
                    store,
                );
                if let Some(kernel) = kernel.filter(|it| it.workers(self.compute_units) > 0) {
                    narrower_needs = needs;
                    visit(kernel);
                }
            }
        }
    }

    fn prefetched(&self, kernel: &Wgmma) -> [Option<u32>; 2] {
        let &Problem { size, count, factors, .. } = self.problem;
        let (tile, cluster) =
            ([kernel.tile_m, kernel.tile_n], [kernel.cluster_m, kernel.cluster_n]);
        [(0, 1), (1, 0)].map(|(own, other)| {
            let read_once = size[other] <= (tile[other] * cluster[other]).into()
                && (count == 1 || !factors[own].shared);
            let bytes =
                size[own] as f32 * size[2] as f32 * count as f32 * kernel.operand_a.bytes() as f32;
            let share = self.tuning.prefetched_share * bytes / self.compute_units as f32;
            read_once
                .then(|| share.min(self.tuning.prefetched_bytes) as u32 / (tile[own] * LINE_BYTES))
        })
    }

    fn slicing_plans(&self, visit: &mut dyn FnMut(Plan)) {
        let &Problem { size, count, types: [input, ..], factors: [a, b], .. } = self.problem;
        let kernel = Slicing::new(input, [a.order, b.order], a.wide.and(b.wide) == Wide::Yes);
        let splitting = Splitting { whole: true, split_k: 4, ..Splitting::default() };
        self.each_schedule(
            &kernel.tiling(size, count),
            self.compute_units,
            splitting,
            &mut |schedule, workspace| {
                visit(Plan {
                    method: Method::Slicing(kernel),
                    schedule,
                    workspace,
                    is_fallback: false,
                });
            },
        );
    }

    /// The schedules worth trying on `units` compute units, each with its workspace.
    fn each_schedule(
        &self,
        tiling: &Tiling,
        units: u32,
        splitting: Splitting,
        visit: &mut dyn FnMut(Schedule, u64),
    ) {
        let &Problem { size: [m, n, _], count, types: [.., output], workspace, .. } = self.problem;
        let (tiles, split_bytes) = (tiling.tiles, split_bytes([m, n], count, output));
        // Candidates of one kind come in order, so a repeat follows what it repeats.
        let mut last = None;
        let mut offer = |schedule: Option<Schedule>| {
            if let Some(schedule) = schedule.filter(|it| last.replace(*it) != Some(*it)) {
                visit(schedule, tiling.workspace(schedule, split_bytes));
            }
        };
        offer(splitting.whole.then_some(Schedule::Whole));
        // Split-K is to fill each compute unit a whole number of times.
        for times in 1..=splitting.split_k {
            let splits =
                tiling.splits((times * u64::from(units) / tiles).min(workspace / split_bytes));
            offer((splits > 1).then_some(Schedule::SplitK(splits)));
        }
        let (most, at_once) = splitting.cluster_k;
        for wanted in
            [2, 3, 4, 5, 8].into_iter().filter(|it| *it <= (at_once / tiles).min(most.into()))
        {
            offer(
                Some(tiling.splits(wanted))
                    .filter(|splits| *splits > 1)
                    .map(Schedule::ClusterSplitK),
            );
        }
        // Stream-K takes the tiles of the last, partly filled wave: cut in equal pieces, or over all
        // workers. After whole waves it may take the last of those too, so that no tile has many peers.
        let workers = splitting.stream_k;
        if let Some(rest) = tiles.checked_rem(workers).filter(|rest| *rest > 0) {
            let pieces = (workers / rest).min(if tiles > workers { 4 } else { u64::MAX });
            offer(tiling.stream_k(rest, rest * pieces, workspace));
            offer(tiling.stream_k(
                if tiles > workers { rest + workers } else { rest },
                workers,
                workspace,
            ));
        }
    }
}
