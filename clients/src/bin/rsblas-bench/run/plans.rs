//! Lists, forces and times the plans that rsblas has for a matrix product on a GPU.

use super::gpu::Gpu;
use super::measure::{Score, Scores};
use crate::error::{Result, fail};
use crate::input::task::Task;

/// The name under which a call only ranks its plans, and launches nothing.
const LIST: &str = "list";

pub struct Plan {
    pub name: String,
    /// The seconds that the planner expects it to take.
    pub modelled: f64,
}

/// One product's plans as the planner ranks them, each with its score, and the peers' scores.
pub struct Sweep {
    pub plans: Vec<(Plan, Result<Score>)>,
    pub peers: Scores,
}

impl Gpu {
    /// Makes rsblas use this plan from now on. An empty name returns to the planner's choice.
    pub fn force(&mut self, name: &str) -> Result<()> {
        if name == LIST {
            fail!("no plan is named {LIST}; --plans lists them");
        }
        self.local.forget_graphs();
        self.local.libraries[0].set_plan(name)
    }

    /// Loads a task, and gives its plans from the planner's choice down.
    pub fn plans(&mut self, task: &Task) -> Result<Vec<Plan>> {
        self.load(task)?;
        self.local.libraries[0].set_plan(LIST)?;
        let listed = self.local.call(0, 1).and_then(|()| self.local.libraries[0].listed_plans());
        self.force("").and(listed)
    }

    /// Times the peers, then each of the `most` best ranked plans.
    pub fn sweep(&mut self, task: &Task, most: usize) -> Result<Sweep> {
        let listed = self.plans(task)?;
        let peers = self.compare(&Vec::from_iter(1..self.local.libraries.len()), task.clock);
        let mut plans = Vec::new();
        for plan in listed.into_iter().take(most) {
            self.force(&plan.name)?;
            plans.push((plan, self.compare(&[0], task.clock).swap_remove(0)));
        }
        self.force("").map(|()| Sweep { plans, peers })
    }
}
