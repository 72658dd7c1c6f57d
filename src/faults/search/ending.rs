//! How a search ends, before the solver says anything about it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::faults) enum Ending {
    /// It counted this many rolls to the goal.
    Arrived(i64),
    /// It ran out of squares, with its count at this.
    NoWayUp(i64),
    /// It would fill the memory, or never stop.
    Runaway,
}

impl Ending {
    pub(super) fn of(rolls: Option<i64>) -> Ending {
        rolls.map_or(Ending::NoWayUp(0), Ending::Arrived)
    }
}
