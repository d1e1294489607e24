//! Times the one host library of this process, as a program that calls it in a loop would see it.
//!
//! Threads that have just started or woken often share a core, and the scheduler can take a second
//! to part them. Until then a call may be a thousand times slower, and steadily so: the case's own
//! times cannot tell this state from a slow routine. A probe whose usual time is known can.

use super::library::Library;
use super::local::Local;
use super::measure::{Libraries, Method, Score, Scores, median};
use crate::error::Result;
use crate::input::cases::case_of;
use crate::input::options::Timing;
use crate::input::task::Task;
use crate::problem::case::Case;
use std::time::Instant;

/// Long beside the scheduler's noise.
const ROUND_SECONDS: f64 = 0.015;
/// Fills the caches, and outlasts the spinning of OpenBLAS's threads where a case leaves them idle.
const WARM_UP_SECONDS: f64 = 0.12;
/// A faster call has waited for no other thread.
const THREADED_SECONDS: f64 = 10e-6;

/// Large enough for every library to share it among many threads.
const PROBE: &str = "-f gemm -r d --size 320";
/// A new process's first few hundred threaded calls can all be slow.
const LEARNING_CALLS: usize = 1000;
const LEARNING_SECONDS: [f64; 2] = [0.5, 6.0];
/// The latest calls whose median is the probe's time.
const WINDOW: usize = 9;
/// Threads that share a core take at least twice as long.
const SETTLED: f64 = 1.5;
const SETTLING_SECONDS: f64 = 2.0;

struct Probe {
    local: Local,
    /// Its time when every thread has a core, once that is known.
    usual: Option<f64>,
}

impl Probe {
    /// Calls until `is_done` accepts the calls' count, their total time and their latest median.
    fn run(&mut self, is_done: impl Fn(usize, f64, f64) -> bool) -> Result<f64> {
        let (start, mut times) = (Instant::now(), Vec::new());
        loop {
            times.push(self.local.time(0, 1)?.each());
            let latest = median(&times[times.len().saturating_sub(WINDOW)..]);
            if is_done(times.len(), start.elapsed().as_secs_f64(), latest) {
                return Ok(latest);
            }
        }
    }

    /// Returns when the library's threads are awake and spread over the cores.
    fn settle(&mut self) -> Result<()> {
        let Some(usual) = self.usual else {
            self.local.load(&case_of(PROBE)?, 0)?;
            let [least, most] = LEARNING_SECONDS;
            let learnt = |calls, spent, _| calls >= LEARNING_CALLS && spent > least || spent > most;
            self.usual = Some(self.run(learnt)?);
            return Ok(());
        };
        let latest = self.run(|calls, spent, latest| {
            calls >= WINDOW && latest < SETTLED * usual || spent > SETTLING_SECONDS
        })?;
        // The machine has become faster, or slower for good.
        if !(usual / SETTLED..usual * SETTLED).contains(&latest) {
            self.usual = Some(latest);
        }
        Ok(())
    }
}

pub struct Host {
    local: Local,
    /// None on one thread.
    probe: Option<Probe>,
    method: Method,
}

impl Host {
    pub fn new(library: Library, threads: usize, timing: Timing, verify: bool) -> Result<Self> {
        let probe = Probe { local: Local::new(None, vec![library.clone()])?, usual: None };
        Ok(Self {
            local: Local::new(None, vec![library])?,
            probe: (threads > 1).then_some(probe),
            method: Method::new(timing, verify, ROUND_SECONDS),
        })
    }

    /// Brings the library to its steady state, and gives the seconds that a call then takes.
    fn warm_up(&mut self) -> Result<f64> {
        let Self { local, probe, method } = self;
        let mut seconds = local.time(0, method.timing.cold_iters)?.each();
        if method.timing.cold_iters == 0 {
            return method.timing.iters.map_or_else(|| method.estimate(local, 0), |_| Ok(seconds));
        }
        if seconds < ROUND_SECONDS {
            seconds = method.estimate(local, 0)?;
        }
        if let Some(probe) = probe.as_mut().filter(|_| seconds > THREADED_SECONDS) {
            probe.settle()?;
        }
        let start = Instant::now();
        while start.elapsed().as_secs_f64() + seconds < WARM_UP_SECONDS {
            seconds = local.time(0, method.filling(seconds))?.each();
        }
        Ok(seconds)
    }

    pub fn score(&mut self, case: &Case) -> Result<Score> {
        let method = self.method;
        self.local.load(case, method.rotating(case, 0))?;
        let verdict = method.verify.then(|| self.local.check(0)).transpose()?;
        let mut seconds = self.warm_up()?;
        let count = method.rounds(seconds * method.calls(seconds) as f64);
        let mut rounds = Vec::new();
        loop {
            seconds = self.local.time(0, method.calls(seconds))?.each();
            rounds.push(seconds);
            let Some(first) = rounds.len().checked_sub(count) else { continue };
            let middle = median(&rounds[first..]);
            // While the rounds still get faster, the earliest give way to new ones.
            let rising = median(&rounds[first + count / 2..]) < 0.95 * middle;
            if !rising || first == 2 * count || method.timing.rounds.is_some() {
                return Ok(Score { seconds: middle, verdict });
            }
        }
    }
}

impl Libraries for Host {
    fn measure(&mut self, tasks: &[Task], starting: &dyn Fn(&Task)) -> Vec<Scores> {
        starting(&tasks[0]);
        vec![vec![self.score(&tasks[0].case)]]
    }
}
