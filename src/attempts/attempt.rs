//! What every attempt's file declares.

use std::collections::VecDeque;

use crate::solver::{Flaw, Growth, Trace};
use crate::{Board, Outcome, Rules};

/// A port, and what is known of it. The differential tests measure every claim.
pub(crate) struct Attempt {
    /// The name that the command line takes.
    pub(crate) name: &'static str,
    /// What it is, in one line.
    pub(crate) summary: &'static str,
    /// The rules that it was written for.
    pub(crate) own_rules: Rules,
    /// Every way in which it fails. It is sound under rules that none of these lists.
    pub(crate) flaws: &'static [Flaw],
    pub(crate) solve: fn(&Board, &mut Trace) -> Outcome,
    /// For one that can run away: the same search, with its queue counted.
    pub(crate) growth: Option<fn(&Board) -> Growth>,
}

/// A queue of one entry, with room for a usual search. Growing it a step at a time would make
/// threads wait for each other inside the allocator.
pub(super) fn queue_of<T>(first: T) -> VecDeque<T> {
    let mut queue = VecDeque::with_capacity(56);
    queue.push_back(first);
    queue
}
