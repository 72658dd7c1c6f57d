//! How a search ends, before the solver says anything about it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::faults) enum SearchEnd {
    /// It counted this many rolls to the goal.
    Arrived(i64),
    /// It ran out of squares, with its count at this.
    NoWayUp(i64),
    /// It would fill the memory, or never stop.
    Runaway,
    /// A roll from this square went past the end of its table.
    PastTheTable(usize),
}

impl SearchEnd {
    pub(super) fn of(rolls: Option<i64>) -> SearchEnd {
        rolls.map_or(SearchEnd::NoWayUp(0), SearchEnd::Arrived)
    }
}
