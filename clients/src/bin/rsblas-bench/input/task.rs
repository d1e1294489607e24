//! A case to run, and what is timed.

use crate::problem::case::Case;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// The work of calls made back to back.
    Work,
    /// The work of calls replayed from a GPU graph, which leaves out the host's time to queue them.
    Graph,
    /// The host's time to queue a call.
    Queueing,
    /// A call that waits for a number that goes to the host.
    Latency,
    /// A fresh process's handle and first call, with an empty or a filled kernel cache.
    FirstCall { cached: bool },
}

impl Clock {
    /// What is timed, if that is an overhead and not the work.
    pub fn overhead(self) -> Option<&'static str> {
        match self {
            Self::Work | Self::Graph => None,
            Self::Queueing => Some("host time per call"),
            Self::Latency => Some("time to the result"),
            Self::FirstCall { cached: false } => Some("handle and first call, cold"),
            Self::FirstCall { cached: true } => Some("handle and first call, warm"),
        }
    }
}

#[derive(Clone)]
pub struct Task {
    pub case: Case,
    pub clock: Clock,
    /// Its kind in a suite.
    pub kind: Option<&'static str>,
    /// How often a replayed log has it.
    pub count: Option<usize>,
}

impl From<Case> for Task {
    fn from(case: Case) -> Self {
        Self { case, clock: Clock::Work, kind: None, count: None }
    }
}
