//! Shows the results: as CSV or JSON, as Markdown tables, or as a plot.

pub mod console;
pub mod markdown;
pub mod plot;
pub mod records;
pub mod summary;

use crate::input::task::Task;
use crate::problem::routine::Form;
use crate::run::measure::{Scores, right_seconds, trouble};

/// What all the rows of a run share.
pub struct Setting {
    /// `cpu` or `gpu`, and its name.
    pub device: String,
    /// For the CPU: each library's threads, and one core's peak double-precision rate.
    pub threads: Option<usize>,
    pub core_flops: Option<f64>,
    /// rsblas, then the peers.
    pub libraries: Vec<String>,
    /// The places among them of those that a row's ratio is taken to: the peers that are not other
    /// builds of rsblas, if there are any.
    pub rivals: Vec<usize>,
    pub verified: bool,
}

impl Setting {
    /// The status of a call that went well.
    pub fn success(&self) -> &'static str {
        if self.verified { "verified" } else { "ok" }
    }

    pub fn title(&self) -> String {
        let threads = self.threads.map(|count| format!(", threads: {count}"));
        let peak = self
            .core_flops
            .map(|flops| format!(", one core's FMA peak: {} GFLOP/s in f64", figure(flops / 1e9)));
        let [threads, peak] = [threads, peak].map(Option::unwrap_or_default);
        format!("{}{threads}{peak}", self.device)
    }
}

/// A task, and how each library did.
pub struct Row {
    pub task: Task,
    pub scores: Scores,
}

/// Turns rows into text one at a time, so that a run that is cut short still shows something.
pub trait Table {
    fn head(&self) -> String;
    /// The text for the last of `rows`.
    fn row(&self, rows: &[Row]) -> String;
    fn foot(&self, rows: &[Row]) -> String;
}

/// A number to four figures, or to the unit if it is larger.
pub fn figure(value: f64) -> String {
    let decimals = if value == 0.0 { 0.0 } else { 3.0 - value.log10().floor() };
    format!("{value:.*}", decimals.clamp(0.0, 9.0) as usize)
}

impl Task {
    /// The unit that suits the task, and its figure when a call takes `seconds`.
    pub fn rate(&self, seconds: f64) -> (&'static str, f64) {
        match self.case.routine.is_level3() && self.case.form == Form::Plain {
            _ if self.clock.overhead().is_some() => ("µs", seconds * 1e6),
            true => ("GFLOP/s", self.case.flops() / seconds / 1e9),
            false => ("GB/s", self.case.bytes() / seconds / 1e9),
        }
    }
}

impl Row {
    pub fn seconds(&self, who: usize) -> Option<f64> {
        right_seconds(&self.scores[who])
    }

    /// rsblas's speed over that of the fastest of these peers.
    pub fn ratio(&self, peers: &[usize]) -> Option<f64> {
        let best = peers.iter().filter_map(|&who| self.seconds(who)).reduce(f64::min)?;
        Some(best / self.seconds(0)?)
    }

    /// What went wrong for each library.
    pub fn notes(&self, setting: &Setting) -> Vec<String> {
        let note = |(who, name)| Some(format!("{name}: {}", trouble(&self.scores[who])?));
        setting.libraries.iter().enumerate().filter_map(note).collect()
    }
}
