//! What a handle keeps about plans: those it has chosen, and the one that its owner forces.

use super::plan::Plan;
use super::planner::{Planner, Timed};
use super::problem::Problem;
use crate::gpu::Queue;
use crate::gpu::device::{Device, lock};
use crate::heap;
use crate::status::{Error, Result, Status};

/// The forced name that has a product note its plans, and launch nothing.
const LIST: &str = "list";
/// The one that has the math mode of that name take every product that it can, whatever that costs.
const SPLIT_INT8: &str = "split_int8";
/// After a forced name, it has the interim kernel compute that plan.
const INTERIM: &str = "_interim";
/// More than the different products in a model's layers, or in a recursive solve.
const REMEMBERED: usize = 64;

#[derive(Debug, Default)]
pub(in crate::gpu) struct Planning {
    /// A plan's name, `#` and a rank, or empty.
    forced: String,
    /// That plan, for the last problem that had it.
    found: Option<(Problem, Plan)>,
    listed: Vec<Timed>,
    /// With their ranks. Ranking takes longer than a launch does, and programs repeat their shapes.
    recent: Vec<(Problem, usize, Plan)>,
    oldest: usize,
}

pub(super) enum Choice {
    Best(Plan),
    Forced(Plan),
    /// The interim kernel is to stand in for it.
    Interim(Plan),
    OnlyListed,
}

impl<'a> Planner<'a> {
    pub fn on(device: &'a Device, problem: &'a Problem) -> Self {
        let Device { target, compute_units, tuning, .. } = device;
        Self { target, compute_units: *compute_units, tuning, problem }
    }
}

impl Planning {
    pub(super) fn only_lists(&self) -> bool {
        self.forced == LIST
    }

    pub(super) fn is_forced(&self) -> bool {
        !self.forced.is_empty() && !self.always_splits()
    }

    pub(super) fn always_splits(&self) -> bool {
        self.forced == SPLIT_INT8
    }

    pub(super) fn choose(&mut self, planner: &Planner) -> Result<Choice> {
        match self.forced.as_str() {
            "" | SPLIT_INT8 => self.best(planner),
            LIST => {
                self.listed = planner.ranked()?;
                Ok(Choice::OnlyListed)
            }
            // A product of no terms has one plan, whichever its owner has found best for its shape.
            name if name.starts_with('#') && planner.problem.size[2] == 0 => self.best(planner),
            name if name.starts_with('#') => {
                let rank = name[1..].parse().unwrap_or(usize::MAX);
                let none =
                    || Error::new(Status::NotImplemented, "this product has no plan of that rank");
                self.ranked(planner, rank)?.map(Choice::Forced).ok_or_else(none)
            }
            name => {
                let interim = name.strip_suffix(INTERIM);
                let (name, choice): (_, fn(_) -> _) =
                    interim.map_or((name, Choice::Forced), |name| (name, Choice::Interim));
                self.found.take_if(|(known, _)| known != planner.problem);
                if self.found.is_none() {
                    planner.each_plan(&mut |plan| {
                        if heap::text(plan).is_ok_and(|known| known == name) {
                            self.found = Some((*planner.problem, plan));
                        }
                    });
                }
                self.found.map(|(_, plan)| choice(plan)).ok_or_else(|| {
                    Error::new(
                        Status::NotImplemented,
                        format_args!("this product has no plan {name:?}"),
                    )
                })
            }
        }
    }

    /// The planner's choice, whatever is forced.
    pub(super) fn best(&mut self, planner: &Planner) -> Result<Choice> {
        self.ranked(planner, 0)?.map(Choice::Best).ok_or_else(|| {
            let name = &planner.target.name;
            let message = format_args!("{name} has too little shared memory for any GEMM tile");
            Error::new(Status::ArchMismatch, message)
        })
    }

    fn ranked(&mut self, planner: &Planner, rank: usize) -> Result<Option<Plan>> {
        let is_wanted =
            |known: &&(Problem, usize, Plan)| known.0 == *planner.problem && known.1 == rank;
        if let Some((.., plan)) = self.recent.iter().find(is_wanted) {
            return Ok(Some(*plan));
        }
        let found =
            if rank == 0 { planner.best() } else { planner.ranked()?.get(rank).map(|it| it.0) };
        let Some(plan) = found else { return Ok(None) };
        if self.recent.len() < REMEMBERED {
            // With no memory for it, the plan is only chosen again.
            let _ = heap::push(&mut self.recent, (*planner.problem, rank, plan));
        } else {
            self.recent[self.oldest] = (*planner.problem, rank, plan);
            self.oldest = (self.oldest + 1) % REMEMBERED;
        }
        Ok(Some(plan))
    }
}

impl Queue {
    /// Has later products run the plan of this name, or with an empty one the best.
    pub fn force_plan(&self, name: &str) -> Result<()> {
        let (forced, planning) = (heap::text(name)?, &mut lock(&self.planning));
        if name == LIST {
            planning.listed = Vec::new();
        }
        (planning.forced, planning.found) = (forced, None);
        Ok(())
    }

    /// Whether a product only notes its plans, and so need have no operands.
    pub fn only_lists(&self) -> bool {
        lock(&self.planning).only_lists()
    }

    /// The name and the modelled seconds of a plan for the product that was last listed.
    pub fn listed_plan(&self, rank: usize) -> Result<Option<(String, f64)>> {
        let Some(&(plan, cycles)) = lock(&self.planning).listed.get(rank) else { return Ok(None) };
        Ok(Some((heap::text(plan)?, f64::from(cycles / self.device.tuning.clock) * 1e-6)))
    }
}
