//! What timing has in common on the CPU and on a GPU: rounds of calls, and their median.

use super::data::footprint;
use super::local::Local;
use crate::error::{Error, Result};
use crate::input::options::Timing;
use crate::input::task::Task;
use crate::problem::case::Case;
use crate::problem::exact::Verdict;

/// One library's showing on one case.
#[derive(Clone, Copy)]
pub struct Score {
    pub seconds: f64,
    pub verdict: Option<Verdict>,
}

impl Score {
    pub fn is_wrong(&self) -> bool {
        self.verdict.is_some_and(|verdict| !verdict.right)
    }
}

/// The time of one call, if it ran. A wrong result has no speed.
pub fn right_seconds(score: &Result<Score>) -> Option<f64> {
    score.as_ref().ok().filter(|score| !score.is_wrong()).map(|score| score.seconds)
}

/// What went wrong, if anything did.
pub fn trouble(score: &Result<Score>) -> Option<Error> {
    match score {
        Ok(score) if score.is_wrong() => {
            Some(Error::Failed(format!("wrong result (error {:.1e})", score.verdict?.error)))
        }
        Ok(_) => None,
        Err(error) => Some(error.clone()),
    }
}

/// rsblas's score, then each peer's.
pub type Scores = Vec<Result<Score>>;

/// The libraries being compared.
pub trait Libraries {
    /// The scores of the first task, or of the first few. `starting` hears of each as it begins.
    fn measure(&mut self, tasks: &[Task], starting: &dyn Fn(&Task)) -> Vec<Scores>;
}

pub fn median(values: &[f64]) -> f64 {
    let mut values = values.to_vec();
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

/// How long and how many the rounds are.
#[derive(Clone, Copy)]
pub struct Method {
    pub timing: Timing,
    pub verify: bool,
    round_seconds: f64,
}

impl Method {
    pub fn new(timing: Timing, verify: bool, round_seconds: f64) -> Self {
        let round_seconds = if timing.quick { round_seconds / 2.0 } else { round_seconds };
        Self { timing, verify, round_seconds }
    }

    /// The bytes that copies of the operands are to fill, which is `usual_mib` if no flag says.
    pub fn rotating(&self, case: &Case, usual_mib: u32) -> usize {
        let Timing { rotating, flush_memory_size, flush_batch_count, .. } = self.timing;
        let copies = flush_batch_count.map(|count| (count as f64 * footprint(case)) as usize);
        let mib = |mib: u32| (mib as usize) << 20;
        rotating.map(mib).or(flush_memory_size).or(copies).unwrap_or(mib(usual_mib))
    }

    /// The calls that fill a round, if each takes `seconds`.
    pub fn filling(&self, seconds: f64) -> usize {
        (self.round_seconds / seconds).ceil() as usize
    }

    /// The calls in a timed round.
    pub fn calls(&self, seconds: f64) -> usize {
        self.timing.iters.map_or(self.filling(seconds), |calls| calls.max(1))
    }

    /// Slow calls vary less, so they get fewer rounds.
    pub fn rounds(&self, round_seconds: f64) -> usize {
        let (least, most) = if self.timing.quick { (1, 3) } else { (3, 7) };
        let affordable = (most as f64 * 1.5 * self.round_seconds / round_seconds) as usize;
        self.timing.rounds.map_or(affordable.clamp(least, most), usize::from)
    }

    /// Roughly the seconds that a call takes, from as few calls as tell.
    pub fn estimate(&self, local: &mut Local, who: usize) -> Result<f64> {
        let mut calls = 1;
        loop {
            let span = local.time(who, calls)?;
            if span.finished > self.round_seconds / 8.0 {
                return Ok(span.each());
            }
            calls = 8 * span.calls;
        }
    }
}
