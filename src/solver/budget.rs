//! A limit on the runs that one job, such as shrinking, may spend.

use std::time::{Duration, Instant};

/// Runs are counted and not timed, so that a busy machine changes no result. This clock is only
/// for a solver so slow that the count would take hours.
const BACKSTOP: Duration = Duration::from_secs(300);

/// The limit that ended a job early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Runs,
    Clock,
}

pub(crate) struct Budget {
    left: u64,
    backstop: Instant,
}

impl Budget {
    /// `cost` is in runs of a solver in memory. [`Cost`](super::Cost) converts other runs.
    pub(crate) fn new(cost: u64) -> Budget {
        Budget {
            left: cost,
            backstop: Instant::now() + BACKSTOP,
        }
    }

    pub(crate) fn spend(&mut self, cost: u64) {
        self.left = self.left.saturating_sub(cost);
    }

    /// The limit that has been reached, if one has.
    pub(crate) fn limit_reached(&self) -> Option<Limit> {
        match self.left {
            0 => Some(Limit::Runs),
            _ => (Instant::now() >= self.backstop).then_some(Limit::Clock),
        }
    }
}
