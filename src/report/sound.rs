//! What is said of an attempt under rules for which it is right.

use super::assemble::FailureReport;
use crate::Rules;
use crate::attempts::Attempt;
use crate::board::samples::samples;
use crate::catalogue::Entry;
use crate::explain::Search;

pub(crate) struct SoundAttempt {
    pub(super) attempt: &'static Attempt,
    /// Its search on the first board of the judge's statement.
    pub(super) search: Search,
    /// What a hunt found under other rules.
    pub(super) elsewhere: Option<FailureReport>,
}

impl SoundAttempt {
    /// `None` for a solver that is not an attempt.
    pub(crate) fn new(
        entry: &Entry,
        rules: Rules,
        elsewhere: Option<FailureReport>,
    ) -> Option<Self> {
        let [board, _] = samples(rules);
        Some(SoundAttempt {
            attempt: entry.attempt()?,
            search: Search::new(entry, board)?,
            elsewhere,
        })
    }
}
