//! The size of a search's queue, roll by roll.

use super::outcome::Outcome;

/// It is counted, and not stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Growth {
    /// Entry `r` is the queue's length when its front first is `r` rolls from the start. Counting
    /// goes on past the limit, to the roll on which the search would end.
    pub(crate) by_roll: Vec<u64>,
    /// The longest that the queue was seen to be.
    pub(crate) peak: u64,
    /// Whether the search would go round a loop for ever.
    pub(crate) endless: bool,
    /// What the search would return, given all the memory that it wants.
    pub(crate) outcome: Outcome,
}

impl Growth {
    /// The entries of 8 bytes that fill the judges' 512 MB.
    pub(crate) const LIMIT: u64 = 64 << 20;

    pub(crate) fn runs_away(&self) -> bool {
        self.endless || self.peak > Growth::LIMIT
    }

    /// The outcome within the judges' memory.
    pub(crate) fn judged(self) -> Outcome {
        match self.runs_away() {
            true => Outcome::Runaway,
            false => self.outcome,
        }
    }

    /// Whether storing this queue would take more than a few seconds, for a search that looks
    /// through all these jumps for each entry.
    pub(crate) fn is_too_slow_to_store(&self, jumps: usize) -> bool {
        let fits = |&&length: &&u64| length <= Growth::LIMIT;
        let lengths = self.by_roll.iter().take_while(fits);
        lengths.sum::<u64>() * jumps as u64 > 8 * Growth::LIMIT
    }

    /// Whether the queue is long enough to put a slow language past its time limit.
    pub(crate) fn is_very_long(&self) -> bool {
        self.endless || self.peak > Growth::LIMIT / 256
    }
}
