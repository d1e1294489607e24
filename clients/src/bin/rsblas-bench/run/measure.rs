//! What timing has in common on the CPU and on a GPU: rounds of calls, and their median.

use super::local::Local;
use crate::error::Result;
use crate::input::options::Timing;
use crate::input::task::Task;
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

/// rsblas's score, then each peer's.
pub type Scores = Vec<Result<Score>>;

/// The libraries being compared.
pub trait Field {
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

    /// The calls that fill a round, if each takes `seconds`.
    pub fn filling(&self, seconds: f64) -> usize {
        (self.round_seconds / seconds).ceil() as usize
    }

    /// The calls in a timed round.
    pub fn calls(&self, seconds: f64) -> usize {
        self.timing.iters.map_or(self.filling(seconds), usize::from)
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
